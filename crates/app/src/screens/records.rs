//! Each mode's best and latest games.

mod figures;

use super::{
    parts::{results, study},
    replays, training,
};
use crate::{
    cycle::cycle_through,
    modes,
    profile::{Digest, Errand, News, Table},
    shell::{Context, Control, Form, Go, Screen},
    study::Habit,
    view::{Bar, Style, Tone},
    words,
};

pub struct RecordsScreen {
    table: Table,
}

#[derive(Clone)]
pub enum Action {
    StepTable(i32),
    /// The record with this id.
    Watch(String),
    AllGames,
    Train(Habit),
    Back,
}

const RECENT: usize = 10;

/// At the table of the mode that is chosen or, if that has no games, of the last game played.
pub fn open(context: &mut Context) -> Go {
    context.profile.reload();
    let settings = context.settings();
    let chosen = Table::of(&modes::of(settings.mode()).setup(settings, 0));
    let last_played = context.records().newest().map(|record| record.table);
    let table = match (context.records().of(chosen), last_played) {
        (None, Some(last_played)) => last_played,
        _ if chosen.is_offered() => chosen,
        _ => context.records().tables()[0],
    };
    Go::to(RecordsScreen { table })
}

pub fn of(table: Table, context: &mut Context) -> Go {
    context.profile.reload();
    Go::to(RecordsScreen { table })
}

impl Screen for RecordsScreen {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let choice = Control::new(Style::Choice, words::mode())
            .value(results::table_name(self.table, context));
        let mut rows = vec![choice.on_step(Action::StepTable)];
        match context.records().of(self.table) {
            Some(digest) => {
                rows.extend(figures::of(digest));
                rows.extend(habit(digest, context));
                rows.extend(games(digest, context));
            }
            None => rows.push(Control::new(Style::Text, words::no_games())),
        }
        let sheet = Form::sheet("records", words::records(), rows, Action::Back);
        Form { sideways: Some(Action::StepTable), ..sheet }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::StepTable(step) => {
                self.table = cycle_through(&context.records().tables(), self.table, step)
            }
            Action::Watch(id) => context.profile.ask(Errand::FetchReplay(id)),
            Action::AllGames => return replays::open(Some(self.table), context),
            Action::Train(habit) => return training::open(habit, context),
            Action::Back => return Go::Back,
        }
        Go::Stay
    }

    fn read(&mut self, news: News, context: &mut Context) -> Go {
        match news {
            News::Replay(replay) => results::watch(replay, context),
            _ => Go::Stay,
        }
    }
}

/// The one that the recent games have most often named, and how it is going.
fn habit(digest: &Digest, context: &Context) -> Vec<Control<Action>> {
    let Some(habit) = digest.usual_habit() else { return Vec::new() };
    let rates = digest.rates(habit);
    let most = rates.iter().copied().max().unwrap_or(0);
    let bar = |&rate: &u32| Bar {
        height: (100 * u64::from(rate) / u64::from(most.max(1))) as u8,
        tone: Tone::Plain,
    };
    let chart = Control::new(Style::Chart(rates.iter().rev().map(bar).collect()), habit.measure())
        .value(words::chart_range("0", habit.rate_in_words(most)))
        .note(words::less_is_better());
    let advice = Control::new(Style::Advice, habit.heading()).value(words::in_most_recent_games());
    let advice = study::with_trend(advice, Some(habit), digest);
    let train = training::button(habit, Action::Train(habit), context);
    // Finesse has a chart whatever the habit is.
    (habit != Habit::Finesse).then_some(chart).into_iter().chain([advice, train]).collect()
}

fn games(digest: &Digest, context: &Context) -> Vec<Control<Action>> {
    let game = |label, record| results::row(label, record, Action::Watch, context);
    let mut rows = Vec::new();
    for (heading, known_seed) in [(words::best(), false), (words::best_on_known_seeds(), true)] {
        let best = digest.ranking(known_seed);
        rows.extend((!best.is_empty()).then(|| Control::new(Style::Heading, heading)));
        for (place, record) in (1..).zip(best) {
            rows.push(game(format!("{place}.  {}", results::result(record)), record));
        }
    }
    rows.push(Control::new(Style::Heading, words::recent()));
    let label = if digest.table == Table::ROOMS { results::named_result } else { results::result };
    rows.extend(digest.latest.iter().take(RECENT).map(|record| game(label(record), record)));
    if digest.games > RECENT as u64 {
        rows.push(Control::does(Style::Item, words::all_games(digest.games), Action::AllGames));
    }
    rows
}
