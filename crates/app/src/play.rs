//! Games being played and watched.

mod bot;
mod dice;
mod finesse;
mod games;
mod ghost;
mod history;
mod keeper;
mod lead;
mod lineup;
mod requests;
#[allow(dead_code)]
mod round;
mod run;
mod seat;
mod series;
mod session;
mod stats;
mod task;
mod viewer;

#[allow(unused_imports)]
pub use self::round::{keep_round, round_seen_from};
pub use self::{
    games::Games,
    ghost::Ghost,
    keeper::Elsewhere,
    lead::{Lead, Unit},
    lineup::Lineup,
    requests::Requests,
    run::{Run, Side},
    series::Series,
    session::{Ending, Phase, Session, SessionEvent},
    task::{Comeback, Task},
    viewer::Viewer,
};
