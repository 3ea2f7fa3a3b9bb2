//! The rules of Fourfall, a falling-block puzzle game.
//!
//! A [`Game`] is a pure function of its [`Setup`] and its timed [`Input`]s. It has no clock and
//! does no I/O: tell it the time, and it tells you what happened.
//!
//! ```
//! use fourfall_engine::{Button, Event, Game, Input, Mode, Setup};
//!
//! let mut game = Game::new(&Setup::new(Mode::Classic, 7));
//! game.input(100, Input::Press(Button::Left));
//! game.advance(600); // The held key repeats, as far as the wall.
//! assert_eq!(game.piece().unwrap().left(), 0);
//!
//! let mut events = game.input(600, Input::Tap(Button::Drop));
//! assert!(events.any(|(_, event)| matches!(event, Event::Locked { .. })));
//! ```
//!
//! A [`Replay`] is that setup and those inputs, as JSON or as a link.
//!
//! ```
//! use fourfall_engine::Replay;
//!
//! let replay = Replay::read(
//!     r#"{"fourfall": 1, "mode": "classic", "board": ["GGG....GGG"], "queue": "I",
//!         "inputs": [[0, "drop"]]}"#,
//! )?;
//! assert_eq!(replay.play().tally().score, 40);
//! # Ok::<(), fourfall_engine::ReadError>(())
//! ```
//!
//! A [`Playback`] plays a replay a step at a time. A [`Match`] plays any number of games against
//! each other.

#![no_std]
#![deny(clippy::float_arithmetic, missing_docs)]

extern crate alloc;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

mod game;
mod replay;
mod route;
mod rules;
mod versus;

pub use game::{
    Button, Deed, Event, Events, Game, Handling, Imported, Input, Loss, Outcome, Setup, State,
};
pub use replay::{Entrant, Playback, ReadError, Replay};
pub use route::{Route, Step};
pub use rules::{
    Block, Cell, Changes, Clear, Dealing, Design, Facing, Goal, Grade, Kicks, Kind, Mode, Momentum,
    Piece, RuleSet, Rules, Sending, Spin, Spins, Streak, Tally, Turn, Well,
};
pub use versus::{Attack, Match, MatchEvent};

/// Milliseconds since play began. The countdown is before that, so its times are negative.
pub type Ms = i32;

/// The game's own clock is finer than its inputs', because falling speeds are not whole ms.
type Time = i64;

const fn ms(ms: Ms) -> Time {
    ms as Time * 1000
}

const fn rounded_up(time: Time) -> Ms {
    (time + 999).div_euclid(1000) as Ms
}
