//! What a reader notes as it plays, and the replay that this becomes.

use fourfall_engine::{Button, Deed, Imported, Input, Kind, Ms, Piece, Replay, Setup};

use crate::Error;

/// Within one ms, our engine does all the deeds and then all the keys. Whatever came in another
/// order is put a ms later, so that each key still belongs to its own piece.
#[derive(Default)]
pub struct Transcript {
    /// The reader's clock.
    pub now: Ms,
    inputs: Vec<(Ms, Input)>,
    deeds: Vec<(Ms, Deed)>,
    next_deed_from: Ms,
    shown: Option<Piece>,
    meter: u8,
    down: Vec<Button>,
}

/// For the previews, and for trying the last pieces again.
const SPARE_PIECES: usize = 21;

impl Transcript {
    /// A key goes just before now if it can, so that what it does is on time.
    pub fn key(&mut self, input: Input) {
        let last_deed = self.deeds.last().map_or(0, |&(at, _)| at);
        let last_key = self.inputs.last().map_or(0, |&(at, _)| at);
        let (at, button) = ((self.now - 1).max(last_deed).max(last_key), input.button());
        // Our engine would ignore a second press.
        if self.down.contains(&button) && input != Input::Release(button) {
            self.inputs.push((at, Input::Release(button)));
        }
        self.down.retain(|&down| down != button);
        self.down.extend((input == Input::Press(button)).then_some(button));
        self.inputs.push((at, input));
        self.next_deed_from = self.next_deed_from.max(at + 1);
    }

    pub fn deed(&mut self, deed: Deed) {
        self.next_deed_from = self.next_deed_from.max(self.now);
        self.deeds.push((self.next_deed_from, deed));
    }

    /// It is left there for a ms, so that the coach sees each piece as it came.
    pub fn appear(&mut self, piece: Piece) {
        self.shown = None;
        self.place(piece);
        self.next_deed_from += 1;
    }

    /// Nothing is noted if it has not moved.
    pub fn place(&mut self, piece: Piece) {
        if self.shown.replace(piece) != Some(piece) {
            let (left, bottom) = (piece.left() as u8, piece.bottom() as u8);
            self.deed(Deed::Place { facing: piece.facing(), left, bottom });
        }
    }

    /// Rows with these holes, the first to rise first.
    pub fn rise(&mut self, holes: &[u8]) {
        for alike in holes.chunk_by(u8::eq) {
            self.deed(Deed::Rise { rows: alike.len() as u8, hole: alike[0] });
        }
    }

    pub fn meter(&mut self, rows: u32) {
        let rows = rows.try_into().unwrap_or(u8::MAX);
        if std::mem::replace(&mut self.meter, rows) != rows {
            self.deed(Deed::Meter(rows));
        }
    }

    /// Moves the last deed on to this time.
    pub fn put_off_last_deed(&mut self, until: Ms) {
        if let Some((at, _)) = self.deeds.last_mut() {
            *at = until.max(*at);
            self.next_deed_from = self.next_deed_from.max(*at);
        }
    }

    pub const fn is_too_long(&self) -> bool {
        self.inputs.len() + self.deeds.len() > Replay::MOST_INPUTS
            || self.now > Replay::LATEST
            || self.next_deed_from > Replay::LATEST
    }

    /// It ends now, and is not exact until the reader says so. `pieces` are all that the game
    /// deals, from its first.
    pub fn into_replay(
        self,
        from: &str,
        mut setup: Setup,
        pieces: impl Iterator<Item = Kind>,
    ) -> Result<Replay, Error> {
        if self.is_too_long() {
            return Err(Error::TooLong);
        }
        let is_lock = |(_, deed): &&(Ms, Deed)| matches!(deed, Deed::Drop(_) | Deed::Lock(_));
        let wanted = self.deeds.iter().filter(is_lock).count() + SPARE_PIECES;
        setup.queue = pieces.take(wanted.next_multiple_of(Kind::ALL.len())).collect();
        setup.imported = Some(Imported::new(from.into(), false, self.deeds));
        let mut replay = Replay::new(setup);
        (replay.inputs, replay.end) = (self.inputs, self.now.max(self.next_deed_from));
        Ok(replay)
    }
}

pub fn mark_exact(replay: &mut Replay) {
    replay.setup.imported.iter_mut().for_each(|imported| imported.is_exact = true);
}

/// Its keys and deeds together.
pub fn length(replay: &Replay) -> usize {
    replay.inputs.len() + replay.setup.imported.as_ref().map_or(0, |imported| imported.deeds.len())
}
