//! Each mode's best and latest games.

use super::parts::results;
use crate::{
    cycle::cycle_through,
    modes::{self, Measure},
    profile::{Record, Table},
    settings::table::STRONGEST,
    shell::{Context, Control, Form, Go, Screen},
    view::{Bar, Style, Tone, reasons},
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
    Back,
}

const RECENT: usize = 10;
const CHARTED: usize = 60;

/// At the table of the mode that is chosen.
pub fn open(context: &mut Context) -> Go {
    context.profile.reload();
    context.coach.reviews.reload(&mut context.profile);
    let settings = context.settings();
    Go::to(RecordsScreen { table: Table::of(&modes::of(settings.mode()).setup(settings, 0)) })
}

impl Screen for RecordsScreen {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let (table, records) = (self.table, context.records());
        let game = |label, record| results::row(label, record, Action::Watch, context);
        let choice = Control::new(Style::Choice, words::mode()).value(results::table_name(table));
        let mut rows = vec![choice.on_step(Action::StepTable)];
        rows.extend(chart(table, context));
        rows.extend(accuracy(table, context));
        if table.measure() == Measure::BotLevel {
            rows.extend((1..=STRONGEST).filter_map(|level| rounds_against(level, context)));
        }
        let best = records.best(table);
        if !best.is_empty() {
            rows.push(Control::new(Style::Heading, words::best()));
        }
        for (place, record) in (1..).zip(best) {
            rows.push(game(format!("{place}.  {}", results::result(record)), record));
        }
        rows.push(match records.in_table(table).next() {
            Some(_) => Control::new(Style::Heading, words::recent()),
            None => Control::new(Style::Text, words::no_games()),
        });
        let recent = records.in_table(table).rev().take(RECENT);
        rows.extend(recent.map(|record| game(results::result(record), record)));
        let sheet = Form::sheet("records", words::records(), rows, Action::Back);
        Form { sideways: Some(Action::StepTable), ..sheet }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::StepTable(step) => {
                self.table = cycle_through(&Table::all(), self.table, step);
                Go::Stay
            }
            Action::Watch(id) => results::watch(&id, context),
            Action::Back => Go::Back,
        }
    }
}

/// A bar for each of the latest finished games. Those that set a new best stand out.
fn chart(table: Table, context: &Context) -> Option<Control<Action>> {
    let (mut best, mut games) = (i64::MIN, Vec::new());
    for merit in context.records().in_table(table).filter_map(Record::merit) {
        let tone = if merit > best { Tone::Good } else { Tone::Plain };
        games.push((merit.unsigned_abs().min(1 << 50), tone));
        best = best.max(merit);
    }
    let games = &games[games.len().saturating_sub(CHARTED)..];
    let most = games.iter().map(|&(size, _)| size).max().filter(|_| games.len() > 1)?;
    let bars =
        games.iter().map(|&(size, tone)| Bar { height: (100 * size / most.max(1)) as u8, tone });
    let note = match table.measure() {
        Measure::Time => words::lower_is_better(),
        _ => words::higher_is_better(),
    };
    let chart = Control::new(Style::Chart(bars.collect()), words::last_games(games.len()));
    Some(chart.value(words::chart_range(results::merit(table, most as i64))).note(note))
}

/// Over the latest games that have been reviewed.
fn accuracy(table: Table, context: &Context) -> Vec<Control<Action>> {
    let reviews = &context.coach.reviews;
    let reviewed = context.records().in_table(table).rev();
    let reviewed = reviewed.filter_map(|record| Some((record, reviews.accuracy(record)?)));
    let (latest, accuracies): (Vec<&Record>, Vec<u8>) = reviewed.take(CHARTED).unzip();
    let Some(&last) = accuracies.first() else { return Vec::new() };
    let bars = accuracies
        .iter()
        .rev()
        .map(|&accuracy| Bar { height: accuracy.min(100), tone: Tone::Plain });
    let chart = Control::new(Style::Chart(bars.collect()), words::accuracy_chart());
    let commonest = reviews.commonest(&latest).map(|(kind, count, all)| {
        Control::new(Style::Fact, words::commonest_mistake()).value(words::commonest_value(
            reasons::habit(kind),
            count,
            all,
        ))
    });
    [chart.value(words::last_accuracy(last))].into_iter().chain(commonest).collect()
}

fn rounds_against(level: u8, context: &Context) -> Option<Control<Action>> {
    let (won, lost) = context.records().against(level);
    let row = Control::new(Style::Fact, words::level_number(level));
    (won + lost > 0).then(|| row.value(words::won_and_lost(won, lost)))
}
