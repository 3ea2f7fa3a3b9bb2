//! Games being played and watched.

mod bot;
mod dice;
mod exercise;
mod finesse;
mod games;
mod ghost;
mod history;
mod keeper;
mod lead;
mod lineup;
mod recording;
mod requests;
mod round;
mod run;
mod seat;
mod series;
mod session;
mod stats;
mod task;
mod viewer;

pub use self::{
    bot::BotPlayer,
    exercise::Exercise,
    games::Games,
    ghost::Ghost,
    keeper::Elsewhere,
    lead::{Lead, Unit},
    lineup::Lineup,
    recording::as_recorded,
    requests::Requests,
    round::keep_round,
    run::{Run, Side, study_of},
    series::Series,
    session::{Ending, Phase, Session, SessionEvent},
    task::{Comeback, Task},
    viewer::Viewer,
};
