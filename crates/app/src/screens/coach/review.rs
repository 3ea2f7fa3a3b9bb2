//! The coach's review of a game.

use fourfall_bot::{Choice, Mistake};
use fourfall_engine::{Block, Well};

use super::{beside, row};
use crate::{
    Bar, Hint, Look, Page, Row, Scene, Style, Tone,
    action::Dial,
    coach::{Lesson, Reviewing},
    text,
};

const MISTAKES_LISTED: usize = 5;
const MOST_BARS: usize = 120;

#[inline(never)]
pub fn page(reviewing: &Reviewing) -> Page {
    let (Reviewing { turns, review, .. }, shown) = (reviewing, reviewing.shown());
    let (mistakes, turn) = (review.mistakes(), &turns[shown]);
    let piece =
        format!("{} · {} · {}", shown + 1, turn.played.kind.letter(), text::time(turn.time));
    let mut rows = vec![
        summary(reviewing, mistakes.len()),
        Row::new(Style::Chart(bars(reviewing)), "What each piece cost"),
        Row::new(Style::Choice, "Piece").value(piece).dial(Dial::Piece),
        Row::new(Style::Text, &sentence(reviewing)),
        row(Style::Primary, "Try again from here", Lesson::Practise),
        match (reviewing.mistake(), reviewing.line_shown) {
            (None, _) => {
                let costliest =
                    (0..review.verdicts.len()).max_by_key(|&index| review.verdicts[index].cost);
                let worst = mistakes.first().map(|it| it.0).or(costliest).unwrap_or(shown);
                row(Style::Button, "Go to the worst piece", Lesson::ShowPiece(worst))
            }
            (Some(_), 0) => row(Style::Button, "Show the line", Lesson::ShowLine),
            (Some(mistake), count) if count > mistake.line.len() => {
                row(Style::Button, "Back to the mistake", Lesson::ShowLine)
            }
            (Some(_), _) => row(Style::Button, "Next in the line", Lesson::ShowLine),
        }
        .key("KeyL"),
    ];
    for &(index, mistake) in mistakes.iter().take(MISTAKES_LISTED) {
        let label = format!("{} · {}", index + 1, mistake.reason);
        rows.push(
            row(Style::Item, &label, Lesson::ShowPiece(index)).value(text::time(turns[index].time)),
        );
    }

    let mut scene = Scene::still(turn.start.as_ref().map_or(Well::EMPTY, |it| it.board.clone()));
    match (reviewing.mistake(), reviewing.line_shown) {
        (None, _) => scene.marks = vec![(turn.played.cells, Look::Piece(turn.played.kind))],
        (Some(it), 0) => {
            scene.marks = vec![(turn.played.cells, Look::Played), (it.better.cells, Look::Better)]
        }
        (Some(mistake), count) => line(mistake).take(count).for_each(|it| add(&mut scene, it)),
    }
    let hints = [("← →", "piece"), ("↑ ↓", "choose"), ("Enter", "select"), ("Esc", "back")];
    Page {
        hints: hints.map(|(keys, label)| Hint::new(keys, label)).into(),
        ..beside("review", &["Review · ", &reviewing.table.name()].concat(), scene, rows)
    }
}

fn summary(reviewing @ Reviewing { turns, review, .. }: &Reviewing, mistakes: usize) -> Row {
    let (judged, pieces) = (review.verdicts.len() as u32, turns.len() as u32);
    if reviewing.is_done() {
        let finesse = 100 - 100 * reviewing.finesse_faults / pieces;
        let [mistakes, pieces] =
            [text::count(mistakes as u64, "mistake"), text::count(pieces.into(), "piece")];
        let title = Row::new(Style::Title, "Accuracy").value(format!("{}%", review.accuracy()));
        title.note(format!("{mistakes} in {pieces} · finesse {finesse}%"))
    } else if reviewing.asked.is_some() {
        let progress = Style::Progress { value: judged, most: pieces };
        Row::new(progress, "Judging").value(format!("piece {} of {pieces}", judged + 1))
    } else {
        row(Style::Primary, "Go on with the review", Lesson::GoOn)
    }
}

fn sentence(reviewing: &Reviewing) -> String {
    let Some(mistake) = reviewing.mistake() else {
        let is_judged = reviewing.shown() < reviewing.review.verdicts.len();
        return if is_judged { "Nothing wrong with this one." } else { "Not judged yet." }.into();
    };
    let name = |it: Choice| {
        format!("the {}{}", it.kind.letter(), if it.hold { ", after a hold," } else { "" })
    };
    match line(mistake).take(reviewing.line_shown).last() {
        None => {
            format!(
                "{} Better is {} where the + signs are.",
                mistake.sentence(),
                name(mistake.better)
            )
        }
        Some(last) => {
            let (count, length) = (reviewing.line_shown, 1 + mistake.line.len());
            format!("The better line, {count} of {length}: {} goes here.", name(last))
        }
    }
}

fn line(mistake: &Mistake) -> impl Iterator<Item = Choice> {
    [mistake.better].into_iter().chain(mistake.line.iter().copied())
}

/// The rows that a piece fills stay until the next one comes, so that they can be seen.
fn add(scene: &mut Scene, choice: Choice) {
    scene.well.clear_full_rows();
    for cell in choice.cells {
        scene.well.set(cell, Some(Block::Piece(choice.kind)));
    }
    scene.marks = vec![(choice.cells, Look::Plain)];
}

/// In a long game, each bar is the worst of several pieces.
fn bars(reviewing: &Reviewing) -> Vec<Bar> {
    let (share, shown) = (reviewing.turns.len().div_ceil(MOST_BARS), reviewing.shown());
    let bar = |index: usize| {
        let verdicts = reviewing.review.verdicts.iter().skip(index * share).take(share);
        let tone = match verdicts.clone().any(|verdict| verdict.mistake.is_some()) {
            _ if index == shown / share => Tone::Accent,
            true => Tone::Bad,
            false => Tone::Plain,
        };
        let cost = verdicts.map(|verdict| verdict.cost).max().unwrap_or(0);
        Bar { height: (cost / 25).min(100) as u8, tone }
    };
    (0..reviewing.turns.len().div_ceil(share)).map(bar).collect()
}
