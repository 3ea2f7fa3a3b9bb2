//! The latest games of any mode, and ways to open someone else's.

use super::parts::results;
use crate::{
    shell::{Context, Control, Form, Go, Screen},
    view::{Effect, Style},
    words,
};

pub struct Replays;

#[derive(Clone)]
pub enum Action {
    OpenFile,
    Paste,
    /// The record with this id.
    Watch(String),
    Back,
}

const LISTED: usize = 50;

impl Screen for Replays {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let other_way = if context.device.terminal { String::new() } else { words::or_drop() };
        let mut rows = vec![
            Control::does(Style::Item, words::open_replay_file(), Action::OpenFile)
                .value(other_way),
            Control::does(Style::Item, words::paste_link(), Action::Paste),
        ];
        let records = context.records().all();
        if !records.is_empty() {
            rows.push(Control::new(Style::Heading, words::latest_games()));
        }
        for record in records.iter().rev().take(LISTED) {
            let label =
                format!("{} · {}", results::table_name(record.table), results::result(record));
            rows.push(results::row(label, record, Action::Watch, context));
        }
        Form::sheet("replays", words::replays(), rows, Action::Back)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::OpenFile => context.effects.push(Effect::PickFile),
            Action::Paste => context.effects.push(Effect::AskForText),
            Action::Watch(id) => return results::watch(&id, context),
            Action::Back => return Go::Back,
        }
        Go::Stay
    }
}
