//! Saved data, as an export and as the items in it, and then the screens that show it.

#![no_main]

use fourfall_app::{App, Device, Key, Memory, Message, Now, Press, Storage};
use serde_json::value::RawValue;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let storage = Memory::default();
    for line in text.lines() {
        let item = serde_json::from_str::<(String, &RawValue)>(line.trim_end_matches(','));
        _ = item.map(|(key, item)| storage.write(&key, item.get()));
    }
    let mut app = App::new(Box::new(storage), Device::default(), Now::default(), 1);
    let mut send = |message| app.handle(Now::default(), message);
    for code in ["Enter", "Space", "Escape"] {
        send(Message::KeyDown(Press::plain(Key::named(code))));
    }
    send(Message::Open(text.into()));
    for path in
        ["Records", "Replays", "Settings > Handling", "Settings > Controls", "Drills > Your"]
    {
        app.handle(Now::default(), Message::Address("#mode=sprint".into()));
        for label in path.split(" > ") {
            let row = app.page().rows.iter().position(|row| row.label.starts_with(label));
            app.handle(Now::default(), row.map_or(Message::Tick, Message::Activate));
        }
        app.page();
    }
});
