//! `fourfall review` and `fourfall fumen`.

mod study;

use std::fmt::Write;

use anyhow::{Context, Result};
use fourfall_app::{reasons, study_of};
use fourfall_bot::{Choice, Decision, Mistake, Review};
use fourfall_engine::{Block, Cell, Well};
use fourfall_formats::{fumen::Diagram, incoming};
use serde_json::{Value, json};

use super::{progress, replays};

/// The picture has the few that mattered most. The JSON has them all.
const MISTAKES_SHOWN: usize = 5;
const GOOD_MOVES_SHOWN: usize = 3;

pub fn review(source: &str, json: bool) -> Result<String> {
    let replay = replays::open(source)?;
    let decisions = Decision::all_to_review(&replay).with_context(|| {
        format!("the game is too long to review: the limit is {} pieces", Review::MOST_PIECES)
    })?;
    let bar = progress::counting(decisions.len() as u32, "pieces");
    let verdicts = decisions.iter().map(|decision| decision.judge(Decision::NODES));
    let review = Review { verdicts: bar.wrap_iter(verdicts).collect() };
    drop(bar);
    let study = study_of(&replay);
    if json {
        let mut all = as_json(&review, &decisions);
        study::json(&study).into_iter().for_each(|(name, value)| all[name] = value);
        return Ok(all.to_string());
    }
    let (accuracy, mistakes, pieces) =
        (review.accuracy(), review.mistakes().len(), decisions.len());
    let head = format!("Accuracy {accuracy}%. Mistakes: {mistakes} in {pieces} pieces.");
    Ok([vec![head + &study::text(&study)], paragraphs(&review, &decisions)].concat().join("\n\n"))
}

fn as_json(review: &Review, decisions: &[Decision]) -> Value {
    let mistake = |(index, mistake): (usize, &Mistake)| {
        json!({
            "piece": index + 1,
            "played": decisions[index].played.cells,
            "better": mistake.better.cells,
            "reason": reasons::sentence(mistake),
            "principle": reasons::lesson(mistake.reason),
            "cells": mistake.cells,
            "cost": review.verdicts[index].cost,
        })
    };
    let good = |(index, good)| json!({"piece": index + 1, "reason": reasons::praise(good)});
    json!({
        "accuracy": review.accuracy(),
        "mistakes": review.mistakes().into_iter().map(mistake).collect::<Vec<_>>(),
        "good": review.good_moves().into_iter().map(good).collect::<Vec<_>>(),
        "lost_at": review.lost_at().map(|index| index + 1),
        "costs": review.verdicts.iter().map(|verdict| verdict.cost).collect::<Vec<_>>(),
    })
}

fn paragraphs(review: &Review, decisions: &[Decision]) -> Vec<String> {
    let mut parts = Vec::new();
    for (index, mistake) in review.mistakes().into_iter().take(MISTAKES_SHOWN) {
        let weight = match review.lost_at() == Some(index) {
            true => reasons::lost_here(),
            false => reasons::cost(review.verdicts[index].cost),
        };
        let (sentence, lesson) = (reasons::sentence(mistake), reasons::lesson(mistake.reason));
        parts.push(format!("Piece {}: {sentence} {weight}\n{lesson}", index + 1));
        parts.push(picture(&decisions[index], mistake));
        let line: Vec<String> = mistake.line.iter().map(place_in_words).collect();
        parts.extend((!line.is_empty()).then(|| format!("Then {}", line.join(", "))));
    }
    let good = review.good_moves().into_iter().take(GOOD_MOVES_SHOWN);
    parts.extend(
        good.map(|(index, good)| format!("Piece {}: {}", index + 1, reasons::praise(good))),
    );
    parts
}

/// What the player could see, and both placements. The cells that matter are marked `!`.
fn picture(decision: &Decision, mistake: &Mistake) -> String {
    let (well, position) = (decision.well(), &decision.position);
    let next: String = decision.next().iter().map(|kind| kind.letter()).collect();
    let in_view = [
        decision.in_play().map(|kind| format!("in play {}", kind.letter())),
        position.hold.map(|kind| format!("hold {}", kind.letter())),
        (!next.is_empty()).then(|| format!("next {next}")),
        (position.incoming > 0).then(|| format!("meter {}", position.incoming)),
    ];
    let in_view: Vec<String> = in_view.into_iter().flatten().collect();
    let mut lines = vec![format!(" {}", in_view.join(", ")), " played        better".into()];
    let placed = decision.played.cells.iter().chain(&mistake.better.cells);
    for y in (0..placed.fold(well.height(), |top, (_, y)| top.max(y + 1))).rev() {
        let row = |choice: Choice, shaded: &[Cell]| -> String {
            let letter = |x| match well.get((x, y)) {
                _ if choice.cells.contains(&(x, y)) => '@',
                Some(_) => '#',
                None if shaded.contains(&(x, y)) => '!',
                None => '.',
            };
            (0..Well::WIDTH).map(letter).collect()
        };
        let (played, better) = (row(decision.played, &mistake.cells), row(mistake.better, &[]));
        lines.push(format!("|{played}|  |{better}|"));
    }
    lines.join("\n")
}

fn place_in_words(choice: &Choice) -> String {
    let (kind, [(left, _), .., (right, _)]) = (choice.kind.letter(), choice.cells);
    match left == right {
        true => format!("{kind} in column {}", left + 1),
        false => format!("{kind} in columns {}-{}", left + 1, right + 1),
    }
}

pub fn fumen(text: &str, json: bool) -> Result<String> {
    let pages = replays::read(text, "the fumen", |text| Ok(incoming::fumen(text)?))?;
    if json {
        let pages = pages.iter().map(|Diagram { well, piece, comment, .. }| {
            let piece = piece.map(|(kind, cells)| json!({"kind": kind.letter(), "cells": cells}));
            json!({"board": well.spelt(), "piece": piece, "comment": comment})
        });
        return Ok(escape_controls(&json!({"pages": pages.collect::<Vec<_>>()}).to_string()));
    }
    let mut text = String::new();
    for (number, Diagram { well, piece, comment, .. }) in (1..).zip(&pages) {
        let (letter, cells) =
            piece.as_ref().map_or(('.', &[][..]), |(kind, cells)| (kind.letter(), cells));
        writeln!(
            text,
            "{}",
            format!("Page {number}  {}", comment.replace(char::is_control, " ")).trim_end()
        )?;
        for y in (0..cells.iter().fold(well.height(), |top, (_, y)| top.max(y + 1))).rev() {
            writeln!(text, "|{}|", row(well, y, cells, letter.to_ascii_lowercase()))?;
        }
        text += "+----------+\n\n";
    }
    Ok(text.trim_end().into())
}

/// JSON lets DEL and the controls after it go unescaped, and a terminal would obey them.
fn escape_controls(json: &str) -> String {
    let escaped = |letter: char| match letter.is_control() {
        true => format!("\\u{:04x}", u32::from(letter)),
        false => letter.into(),
    };
    json.chars().map(escaped).collect()
}

fn row(well: &Well, y: i8, marked: &[Cell], mark: char) -> String {
    let letter = |x| {
        if marked.contains(&(x, y)) { mark } else { well.get((x, y)).map_or('.', Block::letter) }
    };
    (0..Well::WIDTH).map(letter).collect()
}
