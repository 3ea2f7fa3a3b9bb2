//! Keeps a canvas showing a [`Scene`].

mod fills;
mod picture;

use fourfall_app::{Message, Preferences, Scene};
use fourfall_engine::Well;
use js_sys::JSON;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, ResizeObserver};

pub use self::fills::{Area, Fill};
use super::{clock, document, send_at, window, with_site};

pub struct Canvas {
    /// It may reach the screen between any two strokes, so it is only given finished pixels.
    front: Surface,
    /// Out of sight, where those are made.
    back: Surface,
    /// In whole device pixels, so that every edge is sharp.
    cell: i32,
    preferences: Preferences,
    shown: Option<Scene>,
    fills: Vec<Fill>,
}

pub struct Surface {
    pub element: HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
}

/// Such a canvas goes to the screen without the rest of the page, which is sooner and cheaper. It
/// must be opaque, or some systems show it as black.
const FRONT: &str = r#"{"desynchronized":true,"alpha":false}"#;
const BACK: &str = r#"{"alpha":false}"#;

thread_local! {
    /// A well takes the room that is left, which can change while the window's size does not.
    static SIZES: ResizeObserver = {
        let on_resize = Closure::<dyn Fn()>::new(|| {
            if with_site(|site| site.is_stretched()) == Some(true) {
                start_afresh();
            }
        });
        ResizeObserver::new(on_resize.into_js_value().unchecked_ref()).unwrap_throw()
    };
    static ON_RESTORED: Closure<dyn Fn()> = Closure::new(start_afresh);
}

/// Sizes and paints every well anew.
pub fn start_afresh() {
    with_site(|site| site.forget_canvases());
    send_at(clock(), Message::Tick);
}

impl Canvas {
    /// Each canvas on the page, sized to match its place there.
    pub fn all(preferences: Preferences) -> Vec<Self> {
        let found = document().query_selector_all(".well canvas").unwrap_throw();
        (0..found.length())
            .filter_map(|index| Self::new(found.get(index)?.unchecked_into(), preferences))
            .collect()
    }

    fn new(element: HtmlCanvasElement, preferences: Preferences) -> Option<Self> {
        let cell = cell_to_fit(&element);
        let hidden = document().create_element("canvas").ok()?.unchecked_into();
        let size = (whole(cell).right, whole(cell).bottom);
        let (front, back) = (Surface::on_page(element, size)?, Surface::new(hidden, size, BACK)?);
        Some(Self { front, back, cell, preferences, shown: None, fills: Vec::new() })
    }

    pub fn is_stretched(&self) -> bool {
        cell_to_fit(&self.front.element) != self.cell
    }

    /// Only the part that has changed is painted, which is mostly a piece and its ghost.
    pub fn show(&mut self, scene: &Scene) {
        if self.shown.as_ref() == Some(scene) {
            return;
        }
        let fills = picture::of(scene, self.cell, self.preferences);
        let changed = fills::difference(&self.fills, &fills);
        if let Some(area) = changed.and_then(|area| area.within(whole(self.cell))) {
            self.back.paint(&fills, area);
            self.front.copy(&self.back, area);
        }
        (self.shown, self.fills) = (Some(scene.clone()), fills);
    }
}

/// Some browsers limit the memory of all canvases, and are slow to free that of unused ones.
impl Drop for Canvas {
    fn drop(&mut self) {
        self.back.element.set_width(0);
    }
}

fn cell_to_fit(element: &HtmlCanvasElement) -> i32 {
    let width = element.get_bounding_client_rect().width() * window().device_pixel_ratio();
    (width / f64::from(Well::WIDTH) + 0.5) as i32
}

/// In device pixels.
pub fn size_on_screen(element: &Element) -> (i32, i32) {
    let (area, ratio) = (element.get_bounding_client_rect(), window().device_pixel_ratio());
    ((area.width() * ratio).round() as i32, (area.height() * ratio).round() as i32)
}

fn whole(cell: i32) -> Area {
    Area {
        left: 0,
        top: 0,
        right: cell * i32::from(Well::WIDTH),
        bottom: cell * i32::from(Scene::ROWS),
    }
}

impl Surface {
    pub fn on_page(element: HtmlCanvasElement, size: (i32, i32)) -> Option<Self> {
        SIZES.with(|sizes| sizes.observe(&element));
        Self::new(element, size, FRONT)
    }

    fn new(element: HtmlCanvasElement, (width, height): (i32, i32), options: &str) -> Option<Self> {
        element.set_width(width as u32);
        element.set_height(height as u32);
        // A context that the system took away comes back blank.
        _ = ON_RESTORED.with(|listener| {
            let listener = listener.as_ref().unchecked_ref();
            element.add_event_listener_with_callback("contextrestored", listener)
        });
        let context = element.get_context_with_context_options("2d", &JSON::parse(options).ok()?);
        Some(Self { context: context.ok()??.unchecked_into(), element })
    }

    pub fn paint(&self, fills: &[Fill], area: Area) {
        let mut ink = None;
        for fill in fills {
            let Some(part) = fill.area.within(area) else { continue };
            if ink.replace(fill.ink) != Some(fill.ink) {
                self.context.set_fill_style_str(&format!("#{:08x}", fill.ink));
            }
            let [x, y, width, height] = part.measures();
            self.context.fill_rect(x, y, width, height);
        }
    }

    fn copy(&self, from: &Self, area: Area) {
        let [x, y, width, height] = area.measures();
        _ = self
            .context
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &from.element,
                x,
                y,
                width,
                height,
                x,
                y,
                width,
                height,
            );
    }
}
