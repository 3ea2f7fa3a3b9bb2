//! Every game, a page at a time, and ways to open someone else's.

use super::parts::results;
use crate::{
    cycle::cycle_through,
    profile::{Errand, Listing, News, Table},
    shell::{Context, Control, Form, Go, Screen},
    view::{Effect, Style},
    words,
};

pub struct Replays {
    /// With none, it lists the games of every mode.
    table: Option<Table>,
    /// What each page after the first begins after, as far as the one that is showing.
    pages: Vec<String>,
    listing: Option<Listing>,
}

#[derive(Clone)]
pub enum Action {
    OpenFile,
    Paste,
    StepTable(i32),
    /// To newer games (-1) or older ones (1).
    StepPage(i32),
    /// The record with this id.
    Watch(String),
    Back,
}

pub fn open(table: Option<Table>, context: &mut Context) -> Go {
    let replays = Replays { table, pages: Vec::new(), listing: None };
    replays.ask(context);
    Go::to(replays)
}

impl Replays {
    fn ask(&self, context: &mut Context) {
        context.profile.ask(Errand::List(self.table, self.pages.last().cloned()));
    }

    fn games(&self, listing: &Listing, context: &Context) -> Vec<Control<Action>> {
        let table =
            self.table.map_or_else(words::all_modes, |table| results::table_name(table, context));
        let mut rows = vec![
            Control::new(Style::Heading, words::your_games()),
            Control::new(Style::Choice, words::mode()).value(table).on_step(Action::StepTable),
        ];
        let has_pages = listing.next.is_some() || !self.pages.is_empty();
        if has_pages {
            let games = context.records().count(self.table);
            let page =
                words::place_of(self.pages.len() + 1, games.div_ceil(Listing::LENGTH as u64));
            rows.push(
                Control::new(Style::Choice, words::page_of_games())
                    .value(page)
                    .on_step(Action::StepPage),
            );
        }
        for record in &listing.records {
            rows.push(results::row(results::named_result(record), record, Action::Watch, context));
        }
        if listing.next.is_some() {
            rows.push(Control::does(Style::Item, words::older_games(), Action::StepPage(1)));
        }
        rows
    }
}

/// Of the choice of page.
const PAGE_ROW: usize = 4;

impl Screen for Replays {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let can_drop = !context.device.terminal && !context.device.touch;
        let other_way = if can_drop { words::or_drop() } else { String::new() };
        let mut rows = vec![
            Control::does(Style::Item, words::open_replay_file(), Action::OpenFile)
                .value(other_way)
                .note(words::replay_file_note()),
            Control::does(Style::Item, words::paste_link(), Action::Paste)
                .note(words::paste_link_note()),
        ];
        if let Some(listing) = self.listing.as_ref().filter(|_| !context.records().are_none()) {
            rows.extend(self.games(listing, context));
        }
        Form::sheet("replays", words::replays(), rows, Action::Back)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::OpenFile => context.effects.push(Effect::PickFile),
            Action::Paste => context.effects.push(Effect::AskForText),
            Action::StepTable(step) => {
                let tables = context.records().tables().into_iter().map(Some);
                let choices: Vec<Option<Table>> = [None].into_iter().chain(tables).collect();
                (self.table, self.pages) = (cycle_through(&choices, self.table, step), Vec::new());
                self.ask(context);
            }
            Action::StepPage(step) => {
                let older = self.listing.as_ref().and_then(|listing| listing.next.clone());
                if step < 0 {
                    self.pages.pop();
                } else if older.as_ref() != self.pages.last() {
                    self.pages.extend(older);
                }
                self.ask(context);
                return Go::ToRow(Some(PAGE_ROW));
            }
            Action::Watch(id) => context.profile.ask(Errand::FetchReplay(id)),
            Action::Back => return Go::Back,
        }
        Go::Stay
    }

    fn read(&mut self, news: News, context: &mut Context) -> Go {
        match news {
            News::Listing(listing) => self.listing = Some(listing),
            News::Replay(replay) => return results::watch(replay, context),
            _ => {}
        }
        Go::Stay
    }
}
