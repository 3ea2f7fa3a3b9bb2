//! The screens. Each is a function from the store to a [`Page`].

mod about;
mod coach;
mod help;
mod menu;
mod play;
mod records;
mod settings;
mod watch;

use fourfall_engine::{Block, Well};

pub use self::{help::LENGTH as HELP_LENGTH, menu::MODES};
use crate::{
    App, Hint, Page, Row, Style, action::Action, bindings::Command, coach::Editor, fumen,
    records::Table, session::Session, viewer::Viewer,
};

#[derive(Debug)]
pub enum Screen {
    Menu,
    /// The store's own game: counting down, playing, paused or over.
    Play,
    Watch(Box<Viewer>),
    Review,
    Drills,
    Editor(Box<Editor>),
    /// With the page that is showing.
    Fumen(Vec<fumen::Diagram>, usize),
    Records(Table),
    Replays,
    Settings,
    /// With the game in which the handling is being tried.
    Handling(Option<Box<Session>>),
    Controls,
    /// Waiting for a key to bind.
    Capture(Command),
    /// With the picture that is showing.
    Help(usize),
    About,
}

impl Screen {
    pub fn page(&self, app: &App) -> Page {
        match (self, &app.session) {
            (Self::Play, Some(session)) => play::page(app, session),
            (Self::Menu | Self::Play, _) => menu::page(app),
            (Self::Watch(viewer), _) => watch::page(app, viewer),
            (Self::Records(table), _) => records::table(app, *table),
            (Self::Review, _) => {
                app.coach.reviewing.as_ref().map_or_else(|| menu::page(app), coach::review)
            }
            (Self::Drills, _) => coach::drills(app),
            (Self::Editor(editor), _) => coach::editor(app, editor),
            (Self::Fumen(pages, index), _) => coach::fumen(pages, *index),
            (Self::Replays, _) => records::replays(app),
            (Self::Settings, _) => settings::page(app),
            (Self::Handling(trial), _) => settings::handling(app, trial.as_deref()),
            (Self::Controls, _) => settings::controls(app),
            (Self::Capture(command), _) => settings::capture(app, *command),
            (Self::Help(index), _) => help::page(app, *index),
            (Self::About, _) => about::page(),
        }
    }
}

/// A screen of rows, with a way back.
fn sheet(screen: &'static str, title: &str, mut rows: Vec<Row>) -> Page {
    let mut hints = vec![Hint::new("↑ ↓", "choose")];
    if rows.iter().any(|row| row.dial.is_some()) {
        hints.push(Hint::new("← →", "change"));
    }
    hints.extend([Hint::new("Enter", "select"), Hint::new("Esc", "back")]);
    rows.push(Row::does(Style::Nav, "Back", Action::Back));
    Page { screen, title: title.into(), rows, hints, escape: Some(Action::Back), ..Page::default() }
}

/// From rows with spaces between them, the top one first.
fn well_of(picture: &str) -> Well {
    let mut well = Well::EMPTY;
    for (y, row) in (0..).zip(picture.rsplit(' ')) {
        for (x, letter) in (0..).zip(row.chars()) {
            well.set((x, y), Block::from_letter(letter));
        }
    }
    well
}
