//! A code's stream of bits: for each action 12 of time and 4 of kind, and for some a few more.

use base64::{Engine, engine::general_purpose::STANDARD};
use fourfall_engine::{Ms, Replay, Turn, Well};

use crate::Error;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// A key is pressed: -1 is left, and 1 is right.
    Shift(i8),
    /// A held key repeats.
    Repeat(i8),
    ToWall(i8),
    Turn(Turn),
    /// Every lock is written so, whether or not it was by a key.
    Drop,
    /// Soft drop's key goes down, or comes up.
    Soft,
    Fall,
    Hold,
    Garbage {
        rows: u8,
        hole: u8,
    },
    Meter(u8),
    /// The corner of the piece's box goes to this column and this row from the top.
    Jump {
        x: i8,
        y: i8,
    },
}

/// The clock goes round at this, and the one number above it ends the stream.
const ROUND: u32 = 4094;
const END: u32 = 4095;

pub fn read(base64: &str) -> Result<Vec<(Ms, Action)>, Error> {
    let bytes = STANDARD.decode(base64).map_err(|_| Error::Damaged("moves"))?;
    let mut bits = Bits { bytes: &bytes, at: 0 };
    let (mut actions, mut now) = (Vec::new(), 0);
    while let Some(clock) = bits.take(12).ok().filter(|&clock| clock != END) {
        now += (clock + ROUND - now % ROUND) % ROUND;
        match bits.action()? {
            Read::Action(action) => actions.push((now as Ms, action)),
            Read::Idle(time) => now += time,
        }
        if now > Replay::LATEST as u32 || actions.len() > Replay::MOST_INPUTS {
            return Err(Error::TooLong);
        }
    }
    if actions.is_empty() { Err(Error::NoGames) } else { Ok(actions) }
}

enum Read {
    Action(Action),
    /// So many ms go by, which may be more than the clock can show.
    Idle(u32),
}

struct Bits<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Bits<'_> {
    fn action(&mut self) -> Result<Read, Error> {
        Ok(Read::Action(match self.take(4)? {
            0 => Action::Shift(-1),
            1 => Action::Shift(1),
            2 => Action::ToWall(-1),
            3 => Action::ToWall(1),
            4 => Action::Turn(Turn::Anticlockwise),
            5 => Action::Turn(Turn::Clockwise),
            6 => Action::Turn(Turn::Half),
            7 => Action::Drop,
            8 => Action::Soft,
            9 => Action::Fall,
            10 => Action::Hold,
            11 => match (self.take(5)? as u8, self.take(4)? as u8) {
                (rows, hole) if hole < Well::WIDTH as u8 => Action::Garbage { rows, hole },
                _ => return Err(Error::Damaged("garbage")),
            },
            12 => return Err(Error::Uses("solid garbage".into())),
            13 => Action::Meter(self.take(5)? as u8),
            14 => Action::Repeat(if self.take(1)? == 0 { -1 } else { 1 }),
            _ => return self.rare_action(),
        }))
    }

    fn rare_action(&mut self) -> Result<Read, Error> {
        let unplayable = match self.take(4)? {
            0 => return Ok(Read::Idle(self.take(16)?)),
            2 => {
                let (x, y) = (self.take(4)? as i8 - 3, self.take(5)? as i8 - 12);
                return Ok(Read::Action(Action::Jump { x, y }));
            }
            1 => "a change of pieces",
            3 => "a change of randomizer",
            4 => "a change to the well",
            5 => "wide garbage",
            _ => return Err(Error::Damaged("moves")),
        };
        Err(Error::Uses(unplayable.into()))
    }

    /// Highest first.
    fn take(&mut self, count: usize) -> Result<u32, Error> {
        let places = self.at..self.at + count;
        self.at += count;
        let bit = |at: usize| Some(u32::from(self.bytes.get(at / 8)? >> (7 - at % 8) & 1));
        places
            .into_iter()
            .try_fold(0, |number, at| Some(number << 1 | bit(at)?))
            .ok_or(Error::CutShort)
    }
}
