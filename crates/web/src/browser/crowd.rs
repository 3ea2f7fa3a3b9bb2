//! Keeps one canvas showing the other players' wells. Only the cells that change are painted.

mod tile;

use std::rc::Rc;

use fourfall_app::{Rival, palette::Palette};
use wasm_bindgen::prelude::*;
use web_sys::PointerEvent;

use self::tile::Tile;
use super::{
    canvas::{self, Area, Fill, Surface},
    document, window,
};
use crate::tiling::Tiling;

pub struct Crowd {
    surface: Surface,
    size: (i32, i32),
    tiling: Tiling,
    palette: &'static Palette,
    shown: Rc<[Rival]>,
}

impl Crowd {
    /// For so many wells, if the page has a place for them.
    pub fn find(count: usize, palette: &'static Palette) -> Option<Self> {
        let element = document().query_selector(".crowd canvas").ok()??;
        let size = canvas::size_on_screen(&element);
        let surface = Surface::on_page(element.unchecked_into(), size)?;
        let whole = Area::new((0, 0), size);
        surface.paint(&[Fill::solid(whole, palette.page)], whole);
        let tiling = Tiling::new(count, size, window().device_pixel_ratio());
        Some(Self { surface, size, tiling, palette, shown: Rc::default() })
    }

    pub fn is_stretched(&self) -> bool {
        canvas::size_on_screen(&self.surface.element) != self.size
    }

    pub fn show(&mut self, crowd: &Rc<[Rival]>) {
        if Rc::ptr_eq(crowd, &self.shown) {
            return;
        }
        let (mut frames, mut cells, mut names) = (Vec::new(), Vec::new(), Vec::new());
        for (index, rival) in crowd.iter().enumerate() {
            let tile = Tile::new(self.tiling, index, rival, self.palette);
            let kept = self.shown.get(index).filter(|old| tile.has_the_frame_of(old));
            if kept.is_none() {
                tile.frame(&mut frames);
                names.push(tile);
            }
            tile.changes(kept, &mut cells);
        }
        // No two of these overlap, and each change of ink costs more than a stroke.
        cells.sort_unstable_by_key(|fill| fill.ink);
        let whole = Area::new((0, 0), self.size);
        self.surface.paint(&frames, whole);
        self.surface.paint(&cells, whole);
        names.iter().for_each(|tile| tile.write_name(&self.surface.context));
        self.shown = crowd.clone();
    }

    pub fn well_under(&self, pointer: &PointerEvent) -> Option<usize> {
        let ratio = window().device_pixel_ratio();
        let pixels = |offset: i32| (f64::from(offset) * ratio) as i32;
        self.tiling.under((pixels(pointer.offset_x()), pixels(pointer.offset_y())))
    }
}
