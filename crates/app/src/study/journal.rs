//! A note of each piece, taken from a game's events as they happen.

use fourfall_engine::{Block, Cell, Clear, Event, Kind, Ms, Piece, Spin, Well};

use super::{Fault, surface::Surface};

#[derive(Debug, Default)]
pub struct Journal {
    pub(super) notes: Vec<Note>,
    pub(super) has_keys: bool,
    turn: Option<Turn>,
    holes: Vec<Hole>,
}

#[derive(Clone, Debug)]
pub struct Note {
    /// The piece that was placed.
    pub kind: Kind,
    /// The wait for its first move, and any long wait between two.
    pub thinking: Ms,
    /// The rest of its time in play.
    pub moving: Ms,
    pub fault: Option<Fault>,
    /// The empty cells that it covered, in the well as it found it, but for those of a plan.
    pub holes: Vec<Cell>,
    pub(super) clear: Clear,
    /// Whether it had a place on top of the stack that left no hole.
    pub(super) had_a_place: bool,
    /// In the stack that it left, unless that was part of a plan.
    pub(super) cliffs: u8,
    pub(super) had_garbage: bool,
    /// The garbage rows that it cleared.
    pub(super) dug: u8,
}

/// The time of the piece in play, so far.
#[derive(Clone, Copy, Debug)]
struct Turn {
    began: Ms,
    last_moved: Ms,
    thinking: Ms,
    /// Whether this very piece has been moved, and not only one that was held.
    is_moving: bool,
}

/// A cell that is still covered.
#[derive(Debug)]
struct Hole {
    cell: Cell,
    /// The index of the piece that covered it, and where it was then.
    made_by: usize,
    made_at: Cell,
}

/// Fingers take this long between keys, or for a held key to repeat. Any more is thought.
const BETWEEN_KEYS: Ms = 300;
/// A hole that is open again within so many pieces was meant to be.
const SKIM: usize = 3;
/// So many pieces before a spin or a perfect clear may have been building it.
const PLAN: usize = 10;

impl Journal {
    /// `fault` is that of a piece that this event locks.
    pub fn follow(&mut self, at: Ms, event: &Event, fault: Option<Fault>) {
        let at = at.max(0);
        match (event, &mut self.turn) {
            (Event::Appeared(_), None) => {
                self.turn = Some(Turn { began: at, last_moved: at, thinking: 0, is_moving: false });
            }
            (
                Event::Shifted | Event::Turned | Event::SoftDropped | Event::HardDropped { .. },
                Some(turn),
            ) => turn.note_move(at),
            (Event::Held, Some(turn)) => {
                turn.note_move(at);
                turn.is_moving = false;
            }
            (Event::Locked { piece, before, clear, .. }, _) => {
                self.note(at, *piece, before, *clear, fault);
            }
            (&Event::GarbageRose(rows), _) => {
                for Hole { cell: (_, y), .. } in &mut self.holes {
                    *y = y.saturating_add_unsigned(rows);
                }
            }
            (Event::Pressed(_), _) => self.has_keys = true,
            (Event::WellEmptied, _) => self.holes.clear(),
            _ => {}
        }
    }

    fn note(&mut self, at: Ms, piece: Piece, before: &Well, clear: Clear, fault: Option<Fault>) {
        let turn = self.turn.take();
        let thinking = turn.map_or(0, |turn| turn.thinking_until(at));
        let (surface, mut locked) = (Surface::of(before), before.clone());
        locked.add(piece);
        let mut after = locked.clone();
        after.clear_full_rows();

        let (holes, made_by) = (surface.covered_by(piece), self.notes.len());
        self.holes.extend(holes.iter().map(|&cell| Hole { cell, made_by, made_at: cell }));
        self.notes.push(Note {
            kind: piece.kind(),
            thinking,
            moving: turn.map_or(0, |turn| at - turn.began - thinking),
            fault,
            holes,
            clear,
            had_a_place: surface.has_a_place_for(piece.kind()),
            cliffs: Surface::of(&after).cliffs(),
            had_garbage: garbage_rows(before) > 0,
            dug: garbage_rows(before) - garbage_rows(&after),
        });
        self.look_back(&locked, Surface::of(&after), clear);
    }

    /// What looked careless was a plan, if this piece has made it pay. `locked` still has its full
    /// rows, and `surface` has not.
    fn look_back(&mut self, locked: &Well, surface: Surface, clear: Clear) {
        let Self { notes, holes, .. } = self;
        let is_spin = clear.spin != Spin::None && clear.rows > 0;
        holes.retain_mut(|Hole { cell, made_by, made_at }| {
            let is_filled = locked.get(*cell).is_some();
            cell.1 -= (0..cell.1).filter(|&y| locked.is_full(y)).count() as i8;
            let is_open = !surface.covers(*cell);
            if is_filled || (is_open && (is_spin || notes.len() <= *made_by + 1 + SKIM)) {
                notes[*made_by].holes.retain(|hole| hole != made_at);
            }
            !is_filled && !is_open
        });
        for note in notes.iter_mut().rev().take(PLAN).filter(|_| is_spin || clear.emptied) {
            note.cliffs = 0;
            note.holes.retain(|_| !clear.emptied);
        }
    }
}

impl Turn {
    fn note_move(&mut self, at: Ms) {
        let allowed = if self.is_moving { BETWEEN_KEYS } else { 0 };
        self.thinking += (at - self.last_moved - allowed).max(0);
        (self.last_moved, self.is_moving) = (at, true);
    }

    /// A piece that has been steered, and then left to fall, is moving.
    const fn thinking_until(self, lock: Ms) -> Ms {
        self.thinking + if self.is_moving { 0 } else { lock - self.last_moved }
    }
}

fn garbage_rows(well: &Well) -> u8 {
    let has_garbage = |&y: &i8| (0..Well::WIDTH).any(|x| well.get((x, y)) == Some(Block::Garbage));
    (0..well.height()).filter(has_garbage).count() as u8
}
