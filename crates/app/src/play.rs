//! Games being played and watched.

mod bot;
mod dice;
mod finesse;
mod games;
mod history;
mod keeper;
mod lineup;
mod requests;
mod run;
mod seat;
mod series;
mod session;
mod stats;
mod task;
mod viewer;

pub use self::{
    games::Games,
    keeper::Elsewhere,
    lineup::Lineup,
    requests::Requests,
    run::{Run, Side},
    series::Series,
    session::{Ending, Phase, Session, SessionEvent},
    task::{Comeback, Task},
    viewer::Viewer,
};
