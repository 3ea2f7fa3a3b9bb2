//! A game that was played by another program's rules. Its keys move nothing here: its pieces and
//! its garbage do what they did there, and only clears, points and the goal are our own.

use alloc::{string::String, sync::Arc, vec, vec::Vec};

use super::{Buffer, Game, Motion, Phase, Play, Rest};
use crate::{
    Attack, Button, Event, Facing, Kind, Loss, Ms, Piece, Spin, Time, Turn, Well, ms, versus::Meter,
};

/// What a game that was played in another program has in place of our falling, handling and
/// garbage.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// That program's name: one line of up to [`Design::LONGEST_NAME`](crate::Design::LONGEST_NAME)
    /// characters.
    pub from: String,
    /// Whether it comes to the totals that were recorded there.
    pub is_exact: bool,
    /// What happened, in time order, from 0. At one instant, these come before the inputs.
    pub deeds: Arc<[(Ms, Deed)]>,
}

/// One thing that happened in an [`Imported`] game. One that cannot be done is skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deed {
    /// The piece moves there. With none in play the next appears there, or loses if it cannot.
    Place {
        /// How far it is turned.
        facing: Facing,
        /// Its leftmost column.
        left: u8,
        /// Its lowest row.
        bottom: u8,
    },
    /// The piece is put aside. The one that was held, if any, is the next to appear.
    Hold,
    /// It is hard-dropped, and scores as this.
    Drop(Spin),
    /// It locks where it lands, and scores as this.
    Lock(Spin),
    /// Garbage rises, and lifts the piece if it must.
    Rise {
        /// How many rows.
        rows: u8,
        /// The column of their hole.
        hole: u8,
    },
    /// So many rows now wait in the meter.
    Meter(u8),
    /// The last piece locked too high, which loses.
    TopOut,
}

impl Imported {
    /// A game from the program of this name.
    pub fn new(from: String, is_exact: bool, deeds: Vec<(Ms, Deed)>) -> Self {
        Self { from, is_exact, deeds: deeds.into() }
    }
}

/// The deeds of a game, and how far through them it is.
#[derive(Clone, Debug)]
pub(super) struct Script {
    deeds: Arc<[(Ms, Deed)]>,
    done: u32,
    /// It has come out of hold, and has not yet appeared.
    swapped: Option<Kind>,
}

impl Script {
    pub fn new(imported: &Imported) -> Self {
        Self { deeds: imported.deeds.clone(), done: 0, swapped: None }
    }

    pub fn due(&self) -> Option<Time> {
        self.deeds.get(self.done as usize).map(|&(at, _)| ms(at))
    }

    fn take(&mut self) -> Option<Deed> {
        let &(_, deed) = self.deeds.get(self.done as usize)?;
        self.done += 1;
        Some(deed)
    }
}

impl Game {
    pub(super) fn do_next_deed(&mut self) {
        let Some(deed) = self.script.as_mut().and_then(Script::take) else { return };
        match (deed, self.phase) {
            (Deed::Place { facing, left, bottom }, Phase::InPlay(play)) => {
                self.carry_to(play, posed(play.piece, facing, left, bottom));
            }
            (Deed::Place { facing, left, bottom }, _) => {
                let swapped = self.script.as_mut().and_then(|script| script.swapped.take());
                let kind = swapped.unwrap_or_else(|| self.dealer.deal());
                self.show(posed(self.rules.unturned(kind), facing, left, bottom));
            }
            (Deed::Hold, Phase::InPlay(play)) => self.swap(play.piece.kind()),
            (Deed::Drop(spin), Phase::InPlay(play)) => {
                let piece = self.well.landing(play.piece);
                let rows = self.score_drop(play, piece, 2);
                self.report(Event::HardDropped { piece, rows });
                self.leave(Play { piece, spin, ..play });
            }
            (Deed::Lock(spin), Phase::InPlay(play)) => {
                self.leave(Play { piece: self.well.landing(play.piece), spin, ..play });
            }
            (Deed::Hold | Deed::Drop(_) | Deed::Lock(_), _) => {}
            (Deed::Rise { rows, hole }, _) => self.lift(rows, hole),
            (Deed::Meter(rows), _) => self.set_meter(rows),
            (Deed::TopOut, _) => self.lose(Loss::LockedAbove),
        }
    }

    fn show(&mut self, piece: Piece) {
        if !self.well.fits(piece) {
            return self.lose(Loss::NoRoom);
        }
        let rest = Rest { lowest_row: piece.bottom(), ..Rest::default() };
        let (appeared, motion) = (self.now, Motion::Resting);
        self.report(Event::Appeared(piece));
        self.settle(Play { piece, appeared, motion, rest, spin: Spin::None, soft_rows: 0 });
    }

    /// It is reported as the move of ours that it is most like.
    fn carry_to(&mut self, play: Play, piece: Piece) {
        if !self.well.fits(piece) {
            return;
        }
        if piece.facing() != play.piece.facing() {
            self.report(Event::Turned);
            self.move_to(play, piece, Spin::None);
        } else if piece.left() != play.piece.left() {
            self.shift_to(play, piece);
        } else if self.keys.is_down(Button::Soft) {
            self.soft_drop_to(play, piece);
        } else {
            self.report(Event::Fell);
            self.lower_to(play, piece);
        }
    }

    fn swap(&mut self, kind: Kind) {
        let held = self.hold.replace(kind);
        self.script.iter_mut().for_each(|script| script.swapped = held);
        self.hold_used = true;
        self.report(Event::Held);
        self.await_a_piece();
    }

    fn leave(&mut self, play: Play) {
        self.join_well(play);
        if self.has_reached_goal() { self.win() } else { self.await_a_piece() }
    }

    /// Only a deed ends this wait.
    fn await_a_piece(&mut self) {
        self.phase = Phase::Waiting { until: self.now, buffer: Buffer::default() };
    }

    fn lift(&mut self, rows: u8, hole: u8) {
        let rows = rows.min(Well::HEIGHT as u8);
        self.raise(&vec![hole % Well::WIDTH as u8; rows.into()]);
        let Phase::InPlay(play) = self.phase else { return };
        let mut lifted = (0..=rows as i8).map(|up| play.piece.moved((0, up)));
        match lifted.find(|&piece| self.well.fits(piece)) {
            Some(piece) => self.settle(Play { piece, ..play }),
            None => {
                self.await_a_piece();
                self.lose(Loss::PushedOut);
            }
        }
    }

    /// Rows join as a new attack, and leave oldest first.
    fn set_meter(&mut self, rows: u8) {
        let waiting = self.meter().fold(0, |rows: u8, attack| rows.saturating_add(attack.rows));
        (rows..waiting).for_each(|_| _ = self.meter.take_row(Ms::MAX));
        let joined = Attack { at: self.time(), rows: rows.saturating_sub(waiting), hole: 0 };
        self.meter = Meter::new(&self.meter().chain([joined]).collect::<Vec<_>>());
    }
}

fn posed(mut piece: Piece, facing: Facing, left: u8, bottom: u8) -> Piece {
    while piece.facing() != facing {
        piece = piece.turned_about_pivot(Turn::Clockwise);
    }
    // Any further out would fit no better.
    let (left, bottom) = (left.min(Well::WIDTH as u8), bottom.min(Well::HEIGHT as u8));
    piece.moved((left as i8 - piece.left(), bottom as i8 - piece.bottom()))
}
