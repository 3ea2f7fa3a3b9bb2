//! Which events are heard. How each sounds is up to the front end.

use fourfall_engine::{Event, Outcome, Spin};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Move,
    Turn,
    Land,
    Lock,
    Hold,
    /// It rises with the combo, which is 1 for a clear on its own.
    Clear {
        rows: u8,
        spin: bool,
        combo: u32,
    },
    Level,
    Garbage,
    Won,
    Lost,
}

impl Sound {
    /// Each sound once, however many times it happened in so short a time.
    pub(crate) fn of_all<'a>(events: impl Iterator<Item = &'a Event>) -> Vec<Self> {
        let mut sounds = Vec::new();
        for sound in events.filter_map(Self::of) {
            if !sounds.contains(&sound) {
                sounds.push(sound);
            }
        }
        sounds
    }

    fn of(event: &Event) -> Option<Self> {
        Some(match event {
            Event::Shifted => Self::Move,
            Event::Turned => Self::Turn,
            Event::Landed => Self::Land,
            Event::Held => Self::Hold,
            Event::Locked { clear, .. } if clear.rows > 0 => {
                Self::Clear { rows: clear.rows, spin: clear.spin != Spin::None, combo: clear.combo }
            }
            Event::Locked { .. } => Self::Lock,
            Event::LevelRose => Self::Level,
            Event::GarbageRose(_) | Event::WellEmptied => Self::Garbage,
            Event::Ended(Outcome::Won) => Self::Won,
            Event::Ended(Outcome::Lost) => Self::Lost,
            _ => return None,
        })
    }
}
