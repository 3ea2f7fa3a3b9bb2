//! Each mode's best and latest games.

use std::collections::BTreeMap;

use super::{
    parts::{results, study},
    replays, training,
};
use crate::{
    cycle::cycle_through,
    modes::{self, Measure},
    profile::{Digest, Errand, News, Record, Round, Table},
    shell::{Context, Control, Form, Go, Screen},
    study::Habit,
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
                rows.extend(figures(digest));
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

fn figures(digest: &Digest) -> Vec<Control<Action>> {
    let chart = match digest.table.measure() {
        _ if digest.table == Table::ROOMS => chart_of_places(digest),
        Measure::BotLevel => chart_of_rounds(digest),
        _ => chart_of_merits(digest),
    };
    let rounds = digest.rounds.iter().map(|(&level, &(won, lost))| {
        Control::new(Style::Fact, words::level_number(level)).value(words::won_and_lost(won, lost))
    });
    chart.into_iter().chain(accuracy(digest)).chain(rounds).collect()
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
    let advice = Control::new(Style::Advice, habit.heading()).value(words::in_most_recent_games());
    vec![
        Control::new(Style::Chart(rates.iter().rev().map(bar).collect()), habit.measure())
            .value(words::chart_range(habit.rate_in_words(most)))
            .note(words::less_is_better()),
        study::with_trend(advice, Some(habit), digest),
        training::button(habit, Action::Train(habit), context),
    ]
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

/// A bar for each of the latest finished games. Those that set a new best stand out.
fn chart_of_merits(digest: &Digest) -> Option<Control<Action>> {
    let (mut best, mut games) = (digest.earlier_best, Vec::new());
    for record in digest.latest.iter().rev() {
        let Some(merit) = record.merit() else { continue };
        let is_new_best = !record.known_seed && Some(merit) > best;
        if is_new_best {
            best = Some(merit);
        }
        games.push((
            merit.unsigned_abs().min(1 << 50),
            if is_new_best { Tone::Good } else { Tone::Plain },
        ));
    }
    let note = match digest.table.measure() {
        Measure::Time => words::lower_is_better(),
        _ => words::higher_is_better(),
    };
    Some(chart(digest.table, &games)?.note(note))
}

/// A bar for each of the latest rounds against the bot, as high as its level.
fn chart_of_rounds(digest: &Digest) -> Option<Control<Action>> {
    let round = |record: &Record| {
        Some((record.bot?.into(), if record.won { Tone::Good } else { Tone::Bad }))
    };
    let rounds: Vec<(u64, Tone)> = digest.latest.iter().rev().filter_map(round).collect();
    Some(chart(digest.table, &rounds)?.note(words::green_won_red_lost()))
}

/// A bar for each of the latest rounds in rooms, as high as the share of the others not above it.
fn chart_of_places(digest: &Digest) -> Option<Control<Action>> {
    let bar = |&Round { place, players, .. }: &Round| {
        let (below, others) = (players.saturating_sub(place.max(1)), players.max(2) - 1);
        let height = (100 * u32::from(below) / u32::from(others)) as u8;
        Bar { height, tone: if place == 1 { Tone::Good } else { Tone::Plain } }
    };
    let rounds = digest.latest.iter().rev().filter_map(|record| record.round.as_ref());
    let bars: Vec<Bar> = rounds.map(bar).collect();
    let label = (bars.len() > 1).then(|| words::last_games(bars.len()))?;
    Some(Control::new(Style::Chart(bars), label).note(words::higher_place_is_better()))
}

fn chart(table: Table, games: &[(u64, Tone)]) -> Option<Control<Action>> {
    let most = games.iter().map(|&(size, _)| size).max().filter(|_| games.len() > 1)?;
    let bars =
        games.iter().map(|&(size, tone)| Bar { height: (100 * size / most.max(1)) as u8, tone });
    let chart = Control::new(Style::Chart(bars.collect()), words::last_games(games.len()));
    Some(chart.value(words::chart_range(results::merit(table, most as i64))))
}

/// Over the latest games that have been reviewed.
fn accuracy(digest: &Digest) -> Vec<Control<Action>> {
    let Some(last) = digest.reviewed.first() else { return Vec::new() };
    let accuracies = digest.reviewed.iter().rev().map(|review| review.accuracy.min(100));
    let bars = accuracies.map(|height| Bar { height, tone: Tone::Plain }).collect();
    let chart = Control::new(Style::Chart(bars), words::accuracy_chart());

    let mut counts: BTreeMap<_, u32> = BTreeMap::new();
    for (&kind, &count) in digest.reviewed.iter().flat_map(|review| &review.kinds) {
        let sum = counts.entry(kind).or_default();
        *sum = sum.saturating_add(count);
    }
    let all: u64 = counts.values().copied().map(u64::from).sum();
    let commonest = counts.into_iter().max_by_key(|&(_, count)| count).map(|(kind, count)| {
        let value = words::commonest_value(reasons::habit(kind.into()), count, all);
        Control::new(Style::Fact, words::commonest_mistake()).value(value)
    });
    [chart.value(words::last_accuracy(last.accuracy))].into_iter().chain(commonest).collect()
}
