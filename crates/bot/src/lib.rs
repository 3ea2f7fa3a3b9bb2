//! Internal to Fourfall: finds placements, searches, and plays through the player's own buttons.
//!
//! The app uses only the plain data here, and [`Hands`]. Nothing in it calls [`reply`], so the
//! page is built without the search, which runs in a worker or a thread. `docs/bot.md` has more.

mod board;
mod choice;
mod drills;
mod finder;
mod hands;
mod judge;
mod lanes;
mod levels;
mod openers;
mod perft;
mod play;
mod position;
mod reasons;
mod requests;
mod review;
mod search;
mod solver;
mod weights;

pub use board::{Board, Placement, about_centre};
pub use choice::{Choice, SPINS};
pub use drills::{Challenge, Goal};
pub use finder::Places;
pub use hands::Hands;
pub use levels::{Answer, LEVELS, Level, Question, answer};
pub use openers::Opener;
pub use perft::perft;
pub use play::{Contest, Player, hole, play};
pub use position::Position;
pub use reasons::Reason;
pub use requests::{Reply, Request, reply};
pub use review::{Mistake, Review, Stakes, Turn, Verdict};
pub use search::{MOST_NODES, Outlook, search};
pub use solver::{PATIENCE, Solution, solve};
pub use weights::{Aim, Weights};
