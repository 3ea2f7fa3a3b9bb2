//! The coach's screens, and what it adds to others.

mod drills;
mod positions;
mod practice;
mod review;

pub use self::{
    drills::{accuracy, page as drills},
    positions::{editor, fumen},
    practice::advise,
    review::page as review,
};
use super::sheet;
use crate::{Board, Layout, Page, Row, Scene, Style, action::Action, coach::Lesson};

fn row(style: Style, label: &str, lesson: Lesson) -> Row {
    Row::does(style, label, Action::Coach(lesson))
}

fn beside(screen: &'static str, title: &str, scene: Scene, rows: Vec<Row>) -> Page {
    Page { layout: Layout::Beside, boards: vec![Board::bare(scene)], ..sheet(screen, title, rows) }
}

fn ways_to_share() -> [Row; 2] {
    [("Copy a link", false), ("Copy a fumen", true)]
        .map(|(label, as_fumen)| row(Style::Button, label, Lesson::Share { as_fumen }))
}
