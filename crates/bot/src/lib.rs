//! Internal to Fourfall: finds placements, searches, and plays through the player's own buttons.
//!
//! The app uses the plain data here and what is quick, such as [`Hands`]. It never calls [`reply`],
//! so the page is built without the search, which runs in a worker or a thread. `docs/bot.md` has
//! more.

mod bag;
mod choice;
mod coach;
mod contest;
mod drills;
mod finder;
mod hands;
mod levels;
mod play;
mod position;
mod requests;
mod search;

pub use bag::Bag;
pub use choice::Choice;
pub use coach::{
    Decision, Good, HUMAN_GAP, Mistake, Principle, Reason, ReasonKind, Review, Skill, Stakes,
    Verdict,
};
pub use contest::Contest;
pub use drills::{
    Drill, Foul, Lock, Opener, Opening, PATIENCE, Puzzle, Ruling, Solution, Stage, finesse_outline,
    solve,
};
pub use finder::{Bitboard, Finder, Placement, Places, about_centre, perft};
pub use hands::Hands;
pub use levels::{Answer, LEVELS, Level, Question, answer};
pub use play::{Bot, play};
pub use position::Position;
pub use requests::{Reply, Request, reply};
pub use search::{Aim, MOST_NODES, Outlook, Rival, Weights, rivals, search, worth};
