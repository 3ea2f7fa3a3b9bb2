//! How a table's latest games have gone, as charts and figures.

use std::collections::BTreeMap;

use super::Action;
use crate::{
    modes::Measure,
    profile::{Digest, Record, Round, Table},
    screens::parts::results,
    shell::Control,
    study::Habit,
    view::{Bar, Style, Tone, reasons},
    words::{self, format},
};

/// There is a mean of each of so many games.
const MEANS: [usize; 2] = [5, 12];

pub fn of(digest: &Digest) -> Vec<Control<Action>> {
    let mut rows = Vec::new();
    rows.extend(match digest.table.measure() {
        _ if digest.table == Table::ROOMS => chart_of_places(digest),
        Measure::BotLevel => chart_of_rounds(digest),
        _ => trend_of_merits(digest),
    });
    rows.extend(MEANS.into_iter().filter_map(|count| {
        Some(fact(words::mean_of_last(count), results::merit(digest.table, digest.mean(count)?)))
    }));
    rows.extend(share_finished(digest));
    rows.extend(digest.rounds.iter().map(|(&level, &(won, lost))| {
        fact(words::level_number(level), words::won_and_lost(won, lost))
    }));
    rows.extend(speed(digest).into_iter().chain(finesse(digest)).chain(accuracy(digest)));
    rows
}

fn fact(label: String, value: String) -> Control<Action> {
    Control::new(Style::Fact, label).value(value)
}

/// Of the latest finished games. Those that set a new best stand out.
fn trend_of_merits(digest: &Digest) -> Option<Control<Action>> {
    let (mut best, mut games) = (digest.earlier_best, Vec::new());
    for record in digest.latest.iter().rev() {
        let Some(merit) = record.merit() else { continue };
        let is_new_best = !record.known_seed && Some(merit) > best;
        if is_new_best {
            best = Some(merit);
        }
        let tone = if is_new_best { Tone::Good } else { Tone::Plain };
        games.push((merit.unsigned_abs().min(1 << 50), tone));
    }
    let note = match digest.table.measure() {
        Measure::Time => words::lower_and_green(),
        _ => words::higher_and_green(),
    };
    let in_words = |size| results::merit(digest.table, size as i64);
    Some(trend(words::last_games(games.len()), &games, in_words)?.note(note))
}

/// Only a race can be left unfinished.
fn share_finished(digest: &Digest) -> Option<Control<Action>> {
    let is_race = digest.table.measure() == Measure::Time;
    let started = Some(digest.latest.len()).filter(|&started| is_race && started > 1)?;
    let finished = digest.latest.iter().filter(|record| record.won).count();
    let share = words::share_finished_value(100 * finished / started, finished, started);
    Some(fact(words::share_finished(), share))
}

fn speed(digest: &Digest) -> Option<Control<Action>> {
    let hundredths = |record: &Record| {
        let speed = (100_000 * u64::from(record.pieces)).checked_div(record.time.try_into().ok()?);
        Some((speed?, Tone::Plain))
    };
    let games: Vec<_> = digest.latest.iter().rev().filter_map(hundredths).collect();
    trend(words::pieces_a_second(), &games, format::hundredths)
}

fn finesse(digest: &Digest) -> Option<Control<Action>> {
    let faults = digest.rates(Habit::Finesse).into_iter().rev();
    let games: Vec<_> = faults.map(|rate| (100 - u64::from(rate.min(100)), Tone::Plain)).collect();
    trend(words::finesse_trend(), &games, words::percent)
}

/// It spans from the least to the most, so that a small gain can be seen.
fn trend(
    label: String,
    games: &[(u64, Tone)],
    in_words: impl Fn(u64) -> String,
) -> Option<Control<Action>> {
    let sizes = || games.iter().map(|&(size, _)| size).filter(|_| games.len() > 1);
    let (least, most) = (sizes().min()?, sizes().max()?);
    let point = |&(size, tone): &(u64, Tone)| {
        let height = (100 * (size - least)).checked_div(most - least).unwrap_or(50);
        Bar { height: height as u8, tone }
    };
    let row = Control::new(Style::Trend(games.iter().map(point).collect()), label);
    Some(row.value(words::chart_range(in_words(least), in_words(most))))
}

/// A bar for each of the latest rounds against the bot, as high as its level.
fn chart_of_rounds(digest: &Digest) -> Option<Control<Action>> {
    let rounds = || digest.latest.iter().rev().filter_map(|it| Some((u32::from(it.bot?), it.won)));
    let highest = rounds().map(|(level, _)| level).max()?;
    let bar = |(level, won)| Bar {
        height: (100 * level / highest.max(1)) as u8,
        tone: if won { Tone::Good } else { Tone::Bad },
    };
    let bars: Vec<Bar> = rounds().map(bar).collect();
    let label = (bars.len() > 1).then(|| words::last_games(bars.len()))?;
    let range = words::chart_range("0", results::merit(digest.table, highest.into()));
    Some(Control::new(Style::Chart(bars), label).value(range).note(words::green_won_red_lost()))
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
