//! What a room plays.

use fourfall_engine::{Mode, Setup};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// Versus, or a solo mode to race. Each round gives it a seed, and each seat its handling.
    #[serde(with = "crate::wire::setup")]
    pub game: Box<Setup>,
    /// The rounds that win a match.
    pub first_to: u8,
    /// Whether the server's list of rooms shows this one.
    pub is_listed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadOptions {
    /// Version 1 can be farmed and stalled.
    OldRules,
    /// A race needs a mode that ends.
    Endless,
    /// Only other players attack.
    HasGarbage,
    FirstTo,
}

impl Options {
    pub const MOST_WINS: u8 = 20;

    pub fn check(&self) -> Result<(), BadOptions> {
        Self::check_game(&self.game)?;
        (1..=Self::MOST_WINS).contains(&self.first_to).then_some(()).ok_or(BadOptions::FirstTo)
    }

    pub(crate) fn check_game(game: &Setup) -> Result<(), BadOptions> {
        if game.version() < 2 {
            Err(BadOptions::OldRules)
        } else if matches!(game.mode, Mode::Zen | Mode::Practice) {
            Err(BadOptions::Endless)
        } else if !game.garbage.is_empty() || game.imported.is_some() {
            Err(BadOptions::HasGarbage)
        } else {
            Ok(())
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self { game: Setup::version_2(Mode::Versus, 0).into(), first_to: 1, is_listed: false }
    }
}
