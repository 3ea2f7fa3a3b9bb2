//! What must hold of whatever either reader of other games' replays takes.

use fourfall_formats::{
    games,
    incoming::{self, Found},
};

/// It is refused in one printable line, or its games can be listed, read back and played.
pub fn check(text: &str) {
    match fourfall_import::read(text) {
        Err(why) => assert!(!why.to_string().contains(char::is_control)),
        Ok(games) => {
            games.iter().for_each(|game| _ = game.replay.play().state());
            assert_eq!(incoming::read(&games::write(&games)), Ok(Found::Games(games)));
        }
    }
}
