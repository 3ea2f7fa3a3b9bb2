//! If the program panics, the loader is handed the cause and the game, to offer as a bug report.

use std::cell::RefCell;

use fourfall_app::App;
use fourfall_engine::Replay;
use js_sys::Array;
use web_sys::{CustomEvent, CustomEventInit};

use super::document;

thread_local! {
    /// A copy, since a panic leaves the store borrowed, and perhaps half changed.
    static LAST_SEEN: RefCell<Option<Replay>> = const { RefCell::new(None) };
}

pub fn remember(app: &App) {
    let mut replay = LAST_SEEN.take().unwrap_or_else(|| app.replay());
    app.copy_replay(&mut replay);
    LAST_SEEN.set(Some(replay));
}

pub fn watch_for_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let replay = LAST_SEEN.take().map(|replay| replay.to_json());
        let init = CustomEventInit::new();
        init.set_detail(&Array::of2(&panic.to_string().into(), &replay.into()));
        if let Ok(event) = CustomEvent::new_with_event_init_dict("panic", &init) {
            _ = document().dispatch_event(&event);
        }
    }));
}
