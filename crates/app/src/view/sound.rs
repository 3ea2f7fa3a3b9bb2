//! Which events are heard. How each sounds is up to the front end.

use fourfall_engine::{Event, Kind, Outcome, Spin};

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
    /// Each piece's has a pitch of its own.
    Spin(Kind),
    /// It rises with the chain.
    BackToBack(u32),
    Surge,
    /// The well has been cleared of everything.
    PerfectClear,
    Level,
    /// An attack of so many rows leaves.
    Sent(u8),
    /// One arrives in the meter.
    Incoming(u8),
    /// What is in the meter will rise with the next piece that clears nothing.
    Warning,
    Garbage,
    /// The stack has come near the top.
    Danger,
    /// A second of the countdown.
    Count,
    /// It is heard in place of `Won` or `Lost`.
    NewBest,
    Won,
    Lost,
    /// An opponent has been found, for a player who may be looking elsewhere.
    Paired,
}

/// What the music should be doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Music {
    /// From 1 to 100.
    pub volume: u32,
    /// It differs from game to game, and chooses the piece.
    pub seed: u32,
    /// How far the game has sped up, from 0 to 100.
    pub pace: u8,
    pub is_in_danger: bool,
}

impl Sound {
    /// Each sound once, however many times it happened in so short a time.
    pub(crate) fn of_all<'a>(events: impl Iterator<Item = &'a Event>) -> Vec<Self> {
        let mut sounds = Vec::new();
        for sound in events.flat_map(|event| Self::of(event).into_iter().chain(Self::over(event))) {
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

    /// What is heard over a lock's own sound.
    fn over(event: &Event) -> Vec<Self> {
        let Event::Locked { piece, clear, .. } = event else { return Vec::new() };
        let sounds = [
            (clear.spin != Spin::None).then_some(Self::Spin(piece.kind())),
            clear.back_to_back.then_some(Self::BackToBack(clear.chain)),
            (clear.surge > 0).then_some(Self::Surge),
            clear.emptied.then_some(Self::PerfectClear),
        ];
        sounds.into_iter().flatten().collect()
    }
}
