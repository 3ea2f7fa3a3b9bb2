//! `fourfall review` and `fourfall fumen`.

mod study;

use std::fmt::Write;

use anyhow::{Context, Result};
use fourfall_app::{reasons, study_of};
use fourfall_bot::{Decision, Review};
use fourfall_engine::{Block, Cell, Well};
use fourfall_formats::{fumen::Diagram, incoming};
use serde_json::json;

use super::{progress, replays};

/// The picture has the few that mattered most. The JSON has them all.
const MISTAKES_SHOWN: usize = 5;

pub fn review(source: &str, json: bool) -> Result<String> {
    let replay = replays::open(source)?;
    let decisions = Decision::all_to_review(&replay).with_context(|| {
        format!("the game is too long to review: the limit is {} pieces", Review::MOST_PIECES)
    })?;
    let bar = progress::counting(decisions.len() as u32, "pieces");
    let verdicts = decisions.iter().map(|decision| decision.judge(Decision::NODES));
    let review = Review { verdicts: bar.wrap_iter(verdicts).collect() };
    drop(bar);
    let (mistakes, study) = (review.mistakes(), study_of(&replay));
    if json {
        let mistakes = mistakes.iter().map(|&(index, mistake)| {
            let (played, better) = (decisions[index].played.cells, mistake.better.cells);
            json!({"piece": index + 1, "played": played, "better": better, "reason": reasons::sentence(mistake)})
        });
        let mut all =
            json!({"accuracy": review.accuracy(), "mistakes": mistakes.collect::<Vec<_>>()});
        study::json(&study).into_iter().for_each(|(name, value)| all[name] = value);
        return Ok(all.to_string());
    }
    let mut text = format!(
        "Accuracy {}%. Mistakes: {} in {} pieces.",
        review.accuracy(),
        mistakes.len(),
        decisions.len()
    );
    text += &study::text(&study);
    for (index, mistake) in mistakes.into_iter().take(MISTAKES_SHOWN) {
        let (decision, well) = (&decisions[index], decisions[index].well());
        write!(
            text,
            "\n\nPiece {}: {}\n\n played        better",
            index + 1,
            reasons::sentence(mistake)
        )?;
        let top = decision
            .played
            .cells
            .iter()
            .chain(&mistake.better.cells)
            .fold(well.height(), |top, (_, y)| top.max(y + 1));
        for y in (0..top).rev() {
            let [played, better] = [decision.played, mistake.better]
                .map(|choice| row(&well, y, &choice.cells, '@').replace(char::is_alphabetic, "#"));
            write!(text, "\n|{played}|  |{better}|")?;
        }
        for (index, next) in mistake.line.iter().enumerate() {
            let [(left, _), .., (right, _)] = next.cells.map(|(x, y)| (x + 1, y));
            let columns = if left == right {
                format!("column {left}")
            } else {
                format!("columns {left}-{right}")
            };
            write!(
                text,
                "{}{} in {columns}",
                if index == 0 { "\n\nThen " } else { ", " },
                next.kind.letter()
            )?;
        }
    }
    Ok(text)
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
