//! The coach's review of a game, and the pages of a fumen.

use fourfall_engine::Well;

use super::sheet;
use crate::{
    Bar, Board, Layout, Page, Row, Scene, Style, Tone,
    action::{Action, Dial},
    fumen,
    review::Reviewing,
    text,
};

const MISTAKES_LISTED: usize = 5;
const MOST_BARS: usize = 120;

pub fn page(reviewing: &Reviewing) -> Page {
    let (Reviewing { turns, review, .. }, shown) = (reviewing, reviewing.shown());
    let (mistakes, turn) = (review.mistakes(), &turns[shown]);
    let mistake = review.0.get(shown).and_then(|verdict| verdict.mistake.as_ref());
    let progress = match review.0.len() {
        judged if judged < turns.len() => {
            format!("Judging piece {} of {}", judged + 1, turns.len())
        }
        _ => format!(
            "{} in {}",
            text::count(mistakes.len() as u64, "mistake"),
            text::count(turns.len() as u64, "piece")
        ),
    };
    let sentence = match mistake {
        Some(mistake) => mistake.sentence() + " Red was played, and green is better.",
        None if shown < review.0.len() => "Nothing wrong with this one.".into(),
        None => "Not judged yet.".into(),
    };
    let mut rows = vec![
        Row::new(Style::Title, "Accuracy").value(format!("{}%", review.accuracy())).note(progress),
        Row::new(Style::Chart(bars(reviewing)), "What each piece cost"),
        Row::new(Style::Choice, "Piece")
            .value(format!("{} · {}", shown + 1, text::time(turn.time)))
            .dial(Dial::Piece),
        Row::new(Style::Text, &sentence),
        Row::does(Style::Primary, "Try again from here", Action::TryAgain),
    ];
    for &(index, mistake) in mistakes.iter().take(MISTAKES_LISTED) {
        let label = format!("{} · {}", index + 1, mistake.reason);
        rows.push(
            Row::does(Style::Item, &label, Action::ShowPiece(index))
                .value(text::time(turns[index].time)),
        );
    }

    let mut scene =
        Scene::still(turn.start.as_ref().map_or(Well::EMPTY, |start| start.board.clone()));
    scene.marks.push((turn.played.cells, if mistake.is_some() { Tone::Bad } else { Tone::Plain }));
    scene.marks.extend(mistake.map(|mistake| (mistake.better.cells, Tone::Good)));
    Page {
        layout: Layout::Beside,
        boards: vec![Board::bare(scene)],
        ..sheet("review", "Review", rows)
    }
}

/// The chart fills from the left as pieces are judged, so it is the progress bar too. In a long
/// game, each bar is the worst of several pieces.
fn bars(reviewing: &Reviewing) -> Vec<Bar> {
    let (share, shown) = (reviewing.turns.len().div_ceil(MOST_BARS), reviewing.shown());
    let bar = |index: usize| {
        let verdicts = reviewing.review.0.iter().skip(index * share).take(share);
        let tone = match verdicts.clone().any(|verdict| verdict.mistake.is_some()) {
            _ if index == shown / share => Tone::Accent,
            true => Tone::Bad,
            false => Tone::Plain,
        };
        verdicts
            .map(|verdict| verdict.cost)
            .max()
            .map(|cost| Bar { height: (cost / 25).min(100) as u8, tone })
    };
    (0..MOST_BARS).map_while(bar).collect()
}

pub fn fumen(pages: &[fumen::Page], index: usize) -> Page {
    let page = &pages[index];
    let rows = vec![
        Row::new(Style::Choice, "Page")
            .value(format!("{} of {}", index + 1, pages.len()))
            .dial(Dial::Piece),
        Row::does(Style::Primary, "Practise from here", Action::TryAgain),
        Row::new(Style::Text, &page.comment),
    ];
    let mut scene = Scene::still(page.well.clone());
    scene.marks.extend(page.piece.map(|(_, cells)| (cells, Tone::Plain)));
    Page {
        layout: Layout::Beside,
        boards: vec![Board::bare(scene)],
        ..sheet("fumen", "Fumen", rows)
    }
}
