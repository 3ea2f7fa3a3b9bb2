//! What a screen is: its own state, its own actions, and a form that leads from one to the other.

use std::any::TypeId;

use fourfall_bot::Reply;
use fourfall_engine::Cell;

use super::{Context, Form, Place, form::Trigger};
use crate::{
    input::{Chord, Key},
    online::Battle,
    play::{Games, Session, Viewer},
    profile::News,
    time::Wake,
    view::Page,
};

/// Most screens need only the first three items.
pub trait Screen: AnyScreen {
    type Action
    where
        Self: Sized;

    fn form(&self, context: &Context) -> Form<Self::Action>
    where
        Self: Sized;

    fn act(&mut self, action: Self::Action, context: &mut Context) -> Go
    where
        Self: Sized;

    /// Brings whatever moves up to the clock, and passes on what has happened. It is called
    /// before and after each message.
    fn update(&mut self, _context: &mut Context) {}

    fn next_wake(&self, _context: &Context) -> Wake {
        Wake::Never
    }

    /// Stops whatever moves: the player has gone away, or to another screen.
    fn pause(&mut self) {}

    /// What `screens/places.rs` opens it again from.
    fn place(&self, context: &Context) -> Place {
        Place::named(self.page(context).name)
    }

    /// The game on it that the keys play.
    fn session<'a>(&'a self, _games: &'a Games) -> Option<&'a Session> {
        None
    }

    fn session_mut<'a>(&'a mut self, _games: &'a mut Games) -> Option<&'a mut Session> {
        None
    }

    /// Whether it shows a room's round, which then has the keys.
    fn shows_battle(&self) -> bool {
        false
    }

    /// Whose well is large, if the round is on it or behind its menu.
    fn seat_in_view(&self, _battle: Battle) -> Option<usize> {
        None
    }

    /// The replay on it.
    fn viewer(&self) -> Option<&Viewer> {
        None
    }

    /// Takes a key before the bindings or the rows can, or else gives `None`.
    fn take_key(&mut self, _stroke: Stroke, _context: &mut Context) -> Option<Go> {
        None
    }

    /// The player has typed the name that it asked for.
    fn take_name(&mut self, _name: &str, _context: &mut Context) -> Go {
        Go::Stay
    }

    /// A server has given the text at this address or, with `None`, has not.
    fn take_fetched(&mut self, _address: &str, _text: Option<&str>, _context: &mut Context) -> Go {
        Go::Stay
    }

    /// A finger or mouse has come down on a cell of the well, or has been dragged on to it.
    fn paint(&mut self, _cell: Cell, _begins: bool) {}

    /// This well of its crowd was clicked.
    fn pick(&mut self, _well: usize, _context: &mut Context) -> Go {
        Go::Stay
    }

    /// The archive has answered something that a screen asked of it.
    fn read(&mut self, _news: News, _context: &mut Context) -> Go {
        Go::Stay
    }

    /// The bot has replied or, with `None`, has failed.
    fn hear(&mut self, _reply: Option<&Reply>, _context: &mut Context) -> Go {
        Go::Stay
    }
}

/// Where to go after an action.
#[must_use]
pub enum Go {
    Stay,
    /// Stay, though the screen's place is no longer the same.
    Changed,
    /// The same, and select this row.
    ChangedTo(usize),
    /// Stay, and select this row or else the screen's first choice.
    ToRow(Option<usize>),
    /// With this screen behind it.
    To(Box<dyn Screen>),
    /// With only the first screen behind it.
    Only(Box<dyn Screen>),
    Back,
    Home,
}

impl Go {
    pub fn to(screen: impl Screen + 'static) -> Self {
        Self::To(Box::new(screen))
    }

    pub fn only(screen: impl Screen + 'static) -> Self {
        Self::Only(Box::new(screen))
    }
}

#[derive(Clone, Copy)]
pub enum Stroke<'a> {
    /// `shortcut` is the same key by its letter, and not its position.
    Down {
        chord: &'a Chord,
        shortcut: &'a Key,
        repeat: bool,
    },
    Up(&'a Key),
}

/// A screen as the stack works it, whatever the type of its actions. Every screen has this.
pub trait AnyScreen {
    fn page(&self, context: &Context) -> Page;
    fn answers_to(&self, trigger: Trigger, context: &Context) -> bool;
    fn trigger(&mut self, trigger: Trigger, context: &mut Context) -> Option<Go>;
    fn kind(&self) -> TypeId;
}

impl<S: Screen + 'static> AnyScreen for S {
    fn page(&self, context: &Context) -> Page {
        self.form(context).into_page()
    }

    fn answers_to(&self, trigger: Trigger, context: &Context) -> bool {
        self.form(context).into_action(trigger).is_some()
    }

    fn trigger(&mut self, trigger: Trigger, context: &mut Context) -> Option<Go> {
        let action = self.form(context).into_action(trigger)?;
        Some(self.act(action, context))
    }

    fn kind(&self) -> TypeId {
        TypeId::of::<S>()
    }
}
