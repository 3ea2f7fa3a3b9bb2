//! Any replay that is read comes back the same from its JSON and its link, and can be played.

#![no_main]

use fourfall_engine::Replay;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(replay) = Replay::read(text) {
        assert_eq!(Replay::read(&replay.to_json()).as_ref(), Ok(&replay));
        assert_eq!(Replay::read(&replay.to_link()).as_ref(), Ok(&replay));
        replay.play_to(30_000).state();
    }
});
