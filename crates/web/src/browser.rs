//! The page's one loop: a message goes to the app, what changed is drawn, and the page sleeps
//! until the app next wants waking.

mod alarm;
mod audio;
mod bot;
mod canvas;
mod crash;
mod crowd;
mod dialog;
mod dom;
mod files;
mod gamepads;
mod history;
mod import;
mod input;
mod language;
mod network;
mod scripts;
mod storage;

use std::{cell::RefCell, mem};

use fourfall_app::{App, Clock, Device, Effect, Message, Now, Page, Scene, Wake};
use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Document, Event, EventTarget, HtmlElement, Window};

use self::{alarm::Alarm, audio::Audio, canvas::Canvas, crowd::Crowd, dom::Mounted};
use crate::view;

struct Site {
    app: App,
    /// What is on the screen.
    page: Page,
    dom: Mounted,
    wells: Vec<Canvas>,
    crowd: Option<Crowd>,
    audio: Audio,
    alarm: Alarm,
}

thread_local! {
    static SITE: RefCell<Option<Site>> = const { RefCell::new(None) };
    static WINDOW: Window = web_sys::window().unwrap_throw();
}

const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

pub fn start() {
    crash::watch_for_panics();
    let entropy = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
    let mut app = App::new(Box::new(storage::Local), device(), now(clock()), entropy);
    app.handle(now(clock()), Message::Located(network::locate()));
    let root = document().get_element_by_id("app").unwrap_throw();
    SITE.set(Some(Site {
        app,
        page: Page::default(),
        dom: Mounted::in_place_of(&root),
        wells: Vec::new(),
        crowd: None,
        audio: Audio::default(),
        alarm: Alarm::new(),
    }));
    input::listen_to_player();
    files::listen_for_files();
    gamepads::listen_for_gamepads();
    storage::listen_to_other_tabs();
    listen_to_surroundings();
    resize();
    history::start();
}

fn listen_to_surroundings() {
    let window = window();
    listen(&window, "resize", |_| resize());
    listen(&window, "blur", |event| _ = send(event, Message::Away));
    listen(&window, "pagehide", |event| _ = send(event, Message::Away));
    listen(&document(), "visibilitychange", |event| _ = send(event, Message::Away));
    listen(&window, "languagechange", |event| _ = send(event, Message::DeviceChanged(device())));
    if let Ok(Some(query)) = window.match_media(REDUCED_MOTION) {
        listen(&query, "change", |event| _ = send(event, Message::DeviceChanged(device())));
    }
}

fn device() -> Device {
    let holds = |query| matches!(window().match_media(query), Ok(Some(list)) if list.matches());
    Device {
        calm: holds(REDUCED_MOTION),
        touch: holds("(pointer: coarse)"),
        language: language::of_browser(),
        ..Device::default()
    }
}

/// The style sheet sizes cells in whole device pixels, for which it needs their ratio.
fn resize() {
    _ = root().style().set_property("--ratio", &window().device_pixel_ratio().to_string());
    canvas::start_afresh();
}

/// A message takes its time from its event, however late the page hears of it.
fn send(event: &Event, message: Message) -> bool {
    send_at(event.time_stamp(), message)
}

/// Effects run once the site is no longer borrowed, since other people's listeners may call back.
fn send_at(time: f64, message: Message) -> bool {
    let Some((was_used, effects)) = with_site(|site| site.handle(now(time), message)) else {
        return false;
    };
    history::keep_in_step();
    effects.into_iter().for_each(carry_out);
    was_used
}

fn tell(notice: String) {
    send_at(clock(), Message::Notice(notice));
}

fn carry_out(effect: Effect) {
    match effect {
        Effect::Sound(sound, volume) => _ = with_site(|site| site.audio.play(sound, volume)),
        Effect::Announce(event, score) => scripts::announce(&event, score),
        Effect::Share(link) => files::share(link),
        Effect::Copy(text) => files::copy(text),
        Effect::SaveFile { name, text } => _ = files::save(&name, &text),
        Effect::PickFile => _ = files::pick(),
        Effect::AskForText => dialog::ask_for_text(),
        Effect::AskForName { question, name, longest } => {
            dialog::ask_for_line(&question, &name, longest)
        }
        Effect::Ask(question) => bot::ask(&question),
        Effect::Import(text) => import::start(&text),
        Effect::AskForServer(address) => dialog::ask_for_server(&address),
        Effect::FetchCatalogue(of) => language::fetch(of),
        Effect::Network(outgoing) => network::carry(outgoing),
        Effect::Quit => {}
    }
}

/// `None` while the site is busy, which is only when its own drawing fires an event.
fn with_site<T>(act: impl FnOnce(&mut Site) -> T) -> Option<T> {
    SITE.with(|site| site.try_borrow_mut().ok()?.as_mut().map(act))
}

impl Site {
    fn handle(&mut self, now: Now, message: Message) -> (bool, Vec<Effect>) {
        let last_page = self.page.name;
        // In a full room these come hundreds of times a second.
        let waits_for_a_frame = matches!(message, Message::Network(_) | Message::Reply(_));
        let was_used = self.app.handle(now, message);
        if waits_for_a_frame {
            self.alarm.set(Wake::NextFrame);
        } else {
            self.draw();
            self.alarm.set(self.app.next_wake());
        }
        let effects = self.app.take_effects();
        let has_moved = effects.iter().any(|effect| matches!(effect, Effect::Announce(..)));
        if has_moved || self.page.name != last_page {
            crash::remember(&self.app);
        }
        (was_used, effects)
    }

    fn draw(&mut self) {
        let mut page = self.app.page();
        // Most keys and frames change only what is on the canvases, which is no concern of the DOM.
        for (shown, new) in self.page.boards.iter_mut().zip(&page.boards) {
            let outside = |scene: &Scene| (scene.faded, scene.meter, scene.walls);
            if outside(&shown.scene) == outside(&new.scene) {
                shown.scene.clone_from(&new.scene);
            }
        }
        let (crowd, old_crowd) = (mem::take(&mut page.crowd), mem::take(&mut self.page.crowd));
        let is_new_crowd = crowd.len() != old_crowd.len();
        if is_new_crowd {
            self.forget_canvases();
        }
        if is_new_crowd || page != self.page {
            page.crowd = crowd;
            self.turn_to(page);
        } else {
            self.page.crowd = crowd;
        }
        self.paint();
    }

    /// Everything but the canvases.
    fn turn_to(&mut self, page: Page) {
        self.dom.patch(view::page(&page));
        let screen = |page: &Page| (page.name, page.live, page.is_ending);
        let is_new_screen = screen(&page) != screen(&self.page);
        if is_new_screen || page.preferences != self.page.preferences {
            self.forget_canvases();
        }
        if page.preferences != self.page.preferences || self.page == Page::default() {
            dom::dress(page.preferences);
            storage::note_theme(page.preferences.palette.name);
        }
        // A round may begin while a name is being typed.
        if is_new_screen && page.live {
            dialog::close();
        }
        let selected = page.selected.filter(|_| !page.is_ending);
        if is_new_screen || page.selected != self.page.selected {
            dom::focus_row(selected, is_new_screen);
        } else if selected.is_some() {
            dom::return_focus(selected);
        }
        if page.music != self.page.music {
            self.audio.set_music(page.music);
        }
        if is_new_screen && page.live && page.countdown.is_some() && page.preferences.is_audible {
            self.audio.prepare();
        }
        if is_new_screen && page.is_home {
            self.audio.rest(page.preferences.is_audible);
        }
        self.page = page;
    }

    fn paint(&mut self) {
        let Page { boards, crowd, preferences, .. } = &self.page;
        if self.wells.len() != boards.len() {
            self.wells = Canvas::all(*preferences);
        }
        for (canvas, board) in self.wells.iter_mut().zip(boards) {
            canvas.show(&board.scene);
        }
        if self.crowd.is_none() && !crowd.is_empty() {
            self.crowd = Crowd::find(crowd.len(), preferences.palette);
        }
        self.crowd.iter_mut().for_each(|canvas| canvas.show(crowd));
    }

    /// They are found, sized and painted anew at the next drawing.
    fn forget_canvases(&mut self) {
        self.wells.clear();
        self.crowd = None;
    }

    fn is_stretched(&self) -> bool {
        self.wells.iter().any(Canvas::is_stretched) || self.crowd.iter().any(Crowd::is_stretched)
    }
}

/// The listener is not passive, so it may prevent the browser's own action.
fn listen(target: &EventTarget, kind: &str, listener: fn(&Event)) {
    let listener = Closure::<dyn Fn(Event)>::new(move |event| listener(&event)).into_js_value();
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    _ = target.add_event_listener_with_callback_and_add_event_listener_options(
        kind,
        listener.unchecked_ref(),
        &options,
    );
}

fn now(clock: f64) -> Now {
    Now { clock: clock as Clock, date: js_sys::Date::now() as i64 }
}

fn clock() -> f64 {
    window().performance().expect("the browser should have a clock").now()
}

fn window() -> Window {
    WINDOW.with(Window::clone)
}

fn document() -> Document {
    window().document().unwrap_throw()
}

fn root() -> HtmlElement {
    document().document_element().unwrap_throw().unchecked_into()
}
