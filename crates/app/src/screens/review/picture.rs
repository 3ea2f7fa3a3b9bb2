//! The wells of a review: the piece that is showing, with all that its player could see.

use fourfall_bot::{Choice, Position};
use fourfall_engine::{Block, Well};

use crate::{
    coach::{Reviewing, Topic},
    study::Habit,
    view::{Board, Figure, Look, Scene, Size},
    words,
};

pub fn boards(reviewing: &Reviewing) -> Vec<Board> {
    [own(reviewing)].into_iter().chain(other(reviewing)).collect()
}

fn own(reviewing: &Reviewing) -> Board {
    let decision = &reviewing.decisions[reviewing.shown()];
    let Position { hold, can_hold, rule_set, incoming, .. } = decision.position;
    let rules = decision.position.rules();
    let mut board = Board {
        has_hold: rules.has_hold(),
        hold,
        can_hold,
        next: decision.position.queue.clone(),
        rules: rule_set,
        ..Board::bare(Scene { meter: meter(incoming), ..Scene::still(decision.well()) })
    };
    mark(&mut board.scene, decision.played, reviewing);
    for &choice in reviewing.line().iter().take(reviewing.line_shown) {
        place(choice, &mut board);
    }
    // The first of the queue is in play, and is drawn where it appeared, unless that hides a mark.
    let in_play = (!board.next.is_empty()).then(|| board.next.remove(0));
    let scene = &mut board.scene;
    let is_marked = |cell| scene.marks.iter().any(|(cells, _)| cells.contains(&cell));
    scene.piece = in_play
        .and_then(|kind| rules.enter(kind, &scene.well))
        .filter(|piece| !piece.cells().into_iter().any(is_marked));
    board
}

fn mark(scene: &mut Scene, played: Choice, reviewing: &Reviewing) {
    scene.marks = match reviewing.better() {
        Some(better) => vec![(played.cells, Look::Played), (better.cells, Look::Better)],
        None => vec![(played.cells, Look::Piece(played.kind))],
    };
    scene.shaded = match (reviewing.topic, reviewing.habit_shown(), reviewing.mistake()) {
        (_, Some(Habit::Holes), _) => reviewing.study.notes[reviewing.shown()].holes.clone(),
        (Topic::Moves, _, Some(mistake)) => mistake.cells.clone(),
        _ => Vec::new(),
    };
}

/// The rows that a piece fills stay until the next one comes, so that they can be seen.
fn place(choice: Choice, Board { scene, hold, next, .. }: &mut Board) {
    scene.well.clear_full_rows();
    for cell in choice.cells {
        scene.well.set(cell, Some(Block::Piece(choice.kind)));
    }
    (scene.marks, scene.shaded) = (vec![(choice.cells, Look::Plain)], Vec::new());
    let mut deal = || (!next.is_empty()).then(|| next.remove(0));
    let in_play = deal();
    if in_play != Some(choice.kind) && std::mem::replace(hold, in_play).is_none() {
        deal();
    }
}

fn other(reviewing: &Reviewing) -> Option<Board> {
    let duel = reviewing.duel.as_ref()?;
    let moment = &duel.moments[reviewing.shown()];
    let name = duel.name.clone().unwrap_or_else(words::the_opponent);
    Some(Board {
        left: vec![Figure::new(Size::Normal, name, String::new())],
        ..Board::bare(Scene { meter: meter(moment.incoming), ..Scene::still(moment.well.clone()) })
    })
}

fn meter(incoming: u8) -> (u8, u8) {
    let rows = incoming.min(Well::VISIBLE as u8);
    (rows, rows)
}
