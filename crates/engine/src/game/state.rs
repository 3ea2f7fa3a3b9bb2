//! The public state format.

use alloc::{string::String, vec::Vec};

use serde::Serialize;

use crate::{Cell, Game, Grade, Kind, Ms, Outcome, Piece};

/// A game at one instant, to be serialised. `docs/formats.md` describes its fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct State {
    time: Ms,
    status: &'static str,
    board: Vec<String>,
    piece: Option<InPlay>,
    ghost: Option<[Cell; 4]>,
    hold: Option<char>,
    next: String,
    score: u64,
    lines: u32,
    level: u32,
    pieces: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct InPlay {
    kind: char,
    cells: [Cell; 4],
}

impl State {
    pub(crate) fn of(game: &Game) -> Self {
        let tally = game.tally();
        Self {
            time: game.time().max(0),
            status: game.outcome().map_or("playing", Outcome::word),
            board: game.well().spelt(),
            piece: game
                .piece()
                .map(|piece| InPlay { kind: piece.kind().letter(), cells: piece.cells() }),
            ghost: game.ghost().map(Piece::cells),
            hold: game.hold().map(Kind::letter),
            next: game.next().map(Kind::letter).collect(),
            score: tally.score,
            lines: tally.lines,
            level: tally.level,
            pieces: tally.pieces,
            grade: game.grade().map(Grade::word),
        }
    }
}

impl Outcome {
    /// Its name as a state's `status`.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}
