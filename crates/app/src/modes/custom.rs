//! What a custom game shows and records, which depends on what it is played for.

use fourfall_engine::{Design, Goal, Mode, Setup};

use super::{CLASSIC, Measure, ModeSpec, Readout};
use crate::{custom::CustomGame, words};

pub const FOR_SCORE: ModeSpec = ModeSpec {
    mode: Mode::Custom,
    name: words::mode_custom,
    phrase: words::mode_custom_phrase,
    sentence: words::mode_custom_sentence,
    apply_options: |settings, setup| *setup = settings.custom.setup(setup.seed),
    readouts: &[Readout::RisingLevel, Readout::Lines, Readout::Time],
    ..CLASSIC
};

const AGAINST_THE_CLOCK: ModeSpec =
    ModeSpec { counts_down: true, restarts_at_once: true, ..FOR_SCORE };

type Suits = fn(&Design) -> bool;

/// A table's number ends with the place of its kind here, so the order never changes.
const KINDS: &[(Suits, ModeSpec)] = &[
    (
        |design| matches!(design.goal, Goal::Lines(_) | Goal::Garbage(_)),
        ModeSpec {
            measure: Measure::Time,
            lead: Readout::ExactTime,
            readouts: &[Readout::Pieces, Readout::Lines, Readout::Pace],
            ..AGAINST_THE_CLOCK
        },
    ),
    (
        |design| design.walls,
        ModeSpec {
            measure: Measure::Combo,
            lead: Readout::Combo,
            readouts: &[Readout::LongestCombo, Readout::Lines, Readout::Time],
            ..AGAINST_THE_CLOCK
        },
    ),
    (|design| matches!(design.goal, Goal::Time(_)), AGAINST_THE_CLOCK),
    (
        // Garbage rises only at a lock, so if nothing fell a player could wait for ever.
        |design| design.garbage_every.is_some() && design.falling,
        ModeSpec {
            counts_down: true,
            measure: Measure::Survival,
            lead: Readout::ExactTime,
            readouts: &[Readout::RisingLevel, Readout::Lines, Readout::Pieces],
            ..FOR_SCORE
        },
    ),
    (
        |design| design.fade.is_some(),
        ModeSpec {
            measure: Measure::Lines,
            lead: Readout::Lines,
            readouts: &[Readout::RisingLevel, Readout::Pieces, Readout::Time],
            ..FOR_SCORE
        },
    ),
    (|_| true, FOR_SCORE),
];

/// How many kinds a table's number has room for.
const ROOM: u32 = 8;

pub fn spec(design: &Design) -> &'static ModeSpec {
    &KINDS[kind(design)].1
}

/// What tells its table of records from those of other rules, and says how to rank it.
pub fn table_number(setup: &Setup) -> u32 {
    CustomGame::of(setup).checksum() / ROOM * ROOM + kind(&setup.design) as u32
}

/// `None` for a kind of a newer version.
pub fn measure_of_table(number: u32) -> Option<Measure> {
    KINDS.get((number % ROOM) as usize).map(|(_, spec)| spec.measure)
}

/// The first that suits it.
fn kind(design: &Design) -> usize {
    KINDS.iter().take_while(|(suits, _)| !suits(design)).count()
}
