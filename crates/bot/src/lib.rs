//! Internal to Fourfall: finds placements, searches, and plays through the player's own buttons.
//!
//! The app uses only the plain data here, and [`Hands`]. Nothing in it calls [`reply`], so the
//! page is built without the search, which runs in a worker or a thread. `docs/bot.md` has more.

mod board;
mod finder;
mod hands;
mod judge;
mod lanes;
mod levels;
mod perft;
mod play;
mod position;
mod reasons;
mod requests;
mod review;
mod search;
mod weights;

pub use board::{Board, Placement, about_centre};
pub use finder::Places;
pub use hands::Hands;
pub use levels::{Answer, LEVELS, Level, Question, answer};
pub use perft::perft;
pub use play::{Contest, Player, hole, play};
pub use position::Position;
pub use reasons::Reason;
pub use requests::{Reply, Request, reply};
pub use review::{Mistake, Review, Turn, Verdict};
pub use search::{Choice, MOST_NODES, Outlook, search};
pub use weights::{Aim, Weights};
