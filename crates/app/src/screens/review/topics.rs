//! What a review has under each topic: a chart, and the pieces that are worth a look.

use fourfall_bot::Verdict;

use super::Action;
use crate::{
    coach::{Reviewing, Topic},
    cycle::cycle,
    screens::{parts::study, training},
    shell::{Context, Control},
    study::Habit,
    view::{Bar, Style, Tone, reasons},
    words::{self, format},
};

/// A piece in a list.
struct Entry {
    index: usize,
    label: String,
    value: String,
    tone: Tone,
}

const LISTED: usize = 5;
const GOOD_MOVES_LISTED: usize = 3;
const MOST_BARS: usize = 120;

pub fn chart(reviewing: &Reviewing) -> Control<Action> {
    let (pieces, shown) = (reviewing.decisions.len(), reviewing.shown());
    let (notes, verdicts) = (&reviewing.study.notes, &reviewing.review.verdicts);
    let chart = |label, bar: &dyn Fn(usize) -> (u32, Tone)| {
        Control::new(Style::Chart(bars(pieces, shown, bar)), label)
    };
    match (reviewing.topic, reviewing.focus.as_ref().map(|focus| focus.habit)) {
        (Topic::Time, _) | (Topic::Focus, Some(Habit::Hesitation)) => {
            study::timeline(&reviewing.study, Some(shown))
        }
        (Topic::Finesse, _) | (Topic::Focus, Some(Habit::Finesse)) => {
            chart(words::extra_keys_chart(), &|index| match &notes[index].fault {
                Some(fault) => (fault.extra().saturating_mul(25), Tone::Bad),
                None => (0, Tone::Plain),
            })
        }
        (Topic::Moves | Topic::Focus, _) => {
            chart(words::cost_chart(), &|index| match verdicts.get(index) {
                Some(verdict) if verdict.mistake.is_some() => (verdict.cost / 4, Tone::Bad),
                Some(verdict) if verdict.good.is_some() => (25, Tone::Good),
                verdict => (verdict.map_or(0, |verdict| verdict.cost / 4), Tone::Plain),
            })
            .value(verdicts.get(shown).map_or_else(String::new, cost))
        }
    }
}

fn cost(verdict: &Verdict) -> String {
    match verdict.cost {
        Verdict::MOST.. => words::cost_shown_is_the_game(),
        cost => words::cost_shown(format::tenths((cost + 5) / 10)),
    }
}

/// In a long game, each bar is the tallest of several pieces.
fn bars(pieces: usize, shown: usize, of_piece: &dyn Fn(usize) -> (u32, Tone)) -> Vec<Bar> {
    let share = pieces.div_ceil(MOST_BARS);
    let bar = |from: usize| {
        let own = from..(from + share).min(pieces);
        let (height, tone) = own.clone().map(of_piece).max_by_key(|it| it.0).unwrap_or_default();
        let (height, is_shown) = (height.min(100) as u8, own.contains(&shown));
        if is_shown {
            Bar { height: height.max(10), tone: Tone::Accent }
        } else {
            Bar { height, tone }
        }
    };
    (0..pieces).step_by(share).map(bar).collect()
}

/// The choice of topic, and what is under it.
pub fn rows(reviewing: &Reviewing, context: &Context) -> Vec<Control<Action>> {
    let choice = Control::new(Style::Choice, words::look_at()).value(match reviewing.topic {
        Topic::Moves => words::topic_moves(),
        Topic::Focus => words::topic_focus(),
        Topic::Time => words::topic_time(),
        Topic::Finesse => words::finesse(),
    });
    let mut rows = vec![choice.on_step(Action::StepTopic)];
    let (focus, entries) = (reviewing.focus.as_ref(), entries(reviewing));
    let if_none = |text| entries.is_empty().then(|| Control::new(Style::Text, text));
    match reviewing.topic {
        Topic::Moves => rows.extend(focus.map(|focus| {
            Control::does(Style::Door(None), focus.habit.heading(), Action::StepTopic(1))
        })),
        Topic::Focus => {
            let table = reviewing.is_recorded.then_some(reviewing.table);
            rows.push(study::advice(&reviewing.study, focus, table, context));
            rows.extend(
                focus.map(|it| training::button(it.habit, Action::Train(it.habit), context)),
            );
        }
        Topic::Time => {
            rows.extend(study::splits(&reviewing.splits, &reviewing.best_splits));
            rows.extend(if_none(words::no_pauses()));
        }
        Topic::Finesse if reviewing.study.has_keys => rows.extend(if_none(words::no_faults())),
        Topic::Finesse => {}
    }
    rows.extend(page_of(entries, reviewing.list_page));
    if reviewing.topic == Topic::Moves {
        rows.extend(good_moves(reviewing).map(row));
    }
    rows
}

/// The piece that a topic opens on.
pub fn first_piece(reviewing: &Reviewing) -> Option<usize> {
    entries(reviewing).first().map(|entry| entry.index)
}

fn entries(reviewing: &Reviewing) -> Vec<Entry> {
    let (study, review) = (&reviewing.study, &reviewing.review);
    let cases = |habit, pieces: &[usize]| {
        pieces.iter().map(|&index| timed(reviewing, index, study.in_brief(habit, index))).collect()
    };
    match reviewing.topic {
        Topic::Moves => {
            let turn = reviewing.turning_point();
            let label = match reviewing.duel {
                Some(_) => words::the_turning_point,
                None => words::where_it_was_lost,
            };
            let mistakes = review.mistakes().into_iter().filter(|&(index, _)| Some(index) != turn);
            (turn.map(|index| timed(reviewing, index, label())).into_iter())
                .chain(mistakes.map(|(at, it)| timed(reviewing, at, reasons::headline(it.reason))))
                .collect()
        }
        Topic::Focus => {
            reviewing.focus.as_ref().map_or_else(Vec::new, |it| cases(it.habit, &it.pieces))
        }
        Topic::Time => cases(Habit::Hesitation, &study.pauses()),
        Topic::Finesse => cases(Habit::Finesse, &study.faults()),
    }
}

fn good_moves(reviewing: &Reviewing) -> impl Iterator<Item = Entry> {
    let best = reviewing.review.good_moves().into_iter().take(GOOD_MOVES_LISTED);
    best.map(|(index, good)| {
        let praise = reasons::praise(good);
        Entry {
            tone: Tone::Good,
            ..timed(reviewing, index, praise.trim_end_matches(['.', '。']).into())
        }
    })
}

fn timed(reviewing: &Reviewing, index: usize, label: String) -> Entry {
    Entry { index, label, value: format::time(reviewing.decisions[index].time), tone: Tone::Plain }
}

/// A few at a time, going round. The way to the next few comes first, so that it stays put.
fn page_of(entries: Vec<Entry>, page: usize) -> impl Iterator<Item = Control<Action>> {
    let (all, pages) = (entries.len(), entries.len().div_ceil(LISTED).max(1));
    let from = page % pages * LISTED;
    let step = move |step: i32| Action::ListPage(cycle(page % pages, step, pages));
    let range = words::range_of(from + 1, (from + LISTED).min(all), all);
    let turner = Control::new(Style::Choice, words::pieces()).value(range).on_step(step);
    (pages > 1)
        .then_some(turner)
        .into_iter()
        .chain(entries.into_iter().skip(from).take(LISTED).map(row))
}

/// Selecting it has shown it already, so Enter goes on to try it.
fn row(Entry { index, label, value, tone }: Entry) -> Control<Action> {
    Control::does(Style::Item, words::side_by_side(index + 1, label), Action::Show(index))
        .on_select(Action::Show(index))
        .on_confirm(Action::TryAgain)
        .value(value)
        .tone(tone)
}
