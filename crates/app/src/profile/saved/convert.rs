//! Between the saved types and the live ones.

use fourfall_bot::{Aim, Drill, Opener, Puzzle, Reason, ReasonKind, Stakes};
use fourfall_engine::Mode;

use super::{Unreadable, v1, v2};
use crate::{
    input::{Chord, Command},
    profile::{Record, Table},
    settings::Settings,
};

impl From<v1::Settings> for Settings {
    fn from(saved: v1::Settings) -> Self {
        let mut settings = Self {
            last_mode: saved.mode.as_deref().and_then(Mode::from_word),
            numbers: saved.values.into_iter().collect(),
            ..Self::default()
        };
        for (name, keys) in saved.keys {
            match Command::named(&name) {
                Some(command) => settings.keys.restore(command, &keys),
                None => settings.unknown_keys.push((name, keys)),
            }
        }
        settings
    }
}

impl From<&Settings> for v1::Settings {
    fn from(settings: &Settings) -> Self {
        let named = |(command, keys): &(Command, Vec<Chord>)| {
            (command.name(), keys.iter().map(Chord::to_string).collect())
        };
        let known = settings.keys.changes().iter().map(named);
        Self {
            mode: settings.last_mode.map(|mode| mode.word().into()),
            values: settings.numbers.clone().into_iter().collect(),
            keys: settings.unknown_keys.iter().cloned().chain(known).collect(),
        }
    }
}

impl TryFrom<v1::Record> for Record {
    type Error = Unreadable;

    fn try_from(saved: v1::Record) -> Result<Self, Unreadable> {
        let v1::Record { mode, goal, seed, date, won, time, score, lines, pieces, splits, bot } =
            saved;
        let table = Table { mode: Mode::from_word(&mode).ok_or(Unreadable::Newer)?, goal };
        let (id, bot) = (String::new(), (bot > 0).then_some(bot));
        Ok(Self { id, table, seed, date, won, time, score, lines, pieces, splits, bot })
    }
}

impl From<&Record> for v1::Record {
    fn from(record: &Record) -> Self {
        let &Record { table, seed, date, won, time, score, lines, pieces, bot, .. } = record;
        let (mode, goal) = (table.mode.word().into(), table.goal);
        let (splits, bot) = (record.splits.clone(), bot.unwrap_or(0));
        Self { mode, goal, seed, date, won, time, score, lines, pieces, splits, bot }
    }
}

/// Converts both ways between two enums whose variants have the same names, and no fields.
macro_rules! same_variants {
    ($saved:ty, $live:ty: $($variant:ident)*) => {
        impl From<$saved> for $live {
            fn from(saved: $saved) -> Self {
                match saved { $(<$saved>::$variant => Self::$variant,)* }
            }
        }

        impl From<$live> for $saved {
            fn from(live: $live) -> Self {
                match live { $(<$live>::$variant => Self::$variant,)* }
            }
        }
    };
}

same_variants!(v1::Aim, Aim: Survive Score Sprint Dig Attack);
same_variants!(v1::Opener, Opener: Tki DtCannon PerfectClear);
same_variants!(v2::ReasonKind, ReasonKind:
    MissedSpin MissedQuad CoveredWell LeftHoles CoveredGarbage NeedsIs StackedHigher);

impl From<v2::Stakes> for Stakes {
    fn from(v2::Stakes { aim, incoming, to_go, fallen }: v2::Stakes) -> Self {
        Self { aim: aim.into(), incoming, to_go, fallen }
    }
}

impl From<Stakes> for v2::Stakes {
    fn from(Stakes { aim, incoming, to_go, fallen }: Stakes) -> Self {
        Self { aim: aim.into(), incoming, to_go, fallen }
    }
}

impl From<v2::Challenge> for Puzzle {
    fn from(saved: v2::Challenge) -> Self {
        let drill = match saved.goal {
            v1::Goal::TSpin => Drill::TSpin,
            v1::Goal::Dig => Drill::Dig,
            v1::Goal::PerfectClear => Drill::PerfectClear,
            v1::Goal::Opener(opener) => Drill::Opener(opener.into()),
        };
        Self { drill, pieces: saved.pieces }
    }
}

impl From<Puzzle> for v2::Challenge {
    fn from(puzzle: Puzzle) -> Self {
        let goal = match puzzle.drill {
            Drill::TSpin => v1::Goal::TSpin,
            Drill::Dig => v1::Goal::Dig,
            Drill::PerfectClear => v1::Goal::PerfectClear,
            Drill::Opener(opener) => v1::Goal::Opener(opener.into()),
        };
        Self { goal, pieces: puzzle.pieces }
    }
}

impl From<v2::Reason> for Reason {
    fn from(v2::Reason { kind, count }: v2::Reason) -> Self {
        match kind {
            v2::ReasonKind::MissedSpin => Self::MissedSpin(count),
            v2::ReasonKind::MissedQuad => Self::MissedQuad,
            v2::ReasonKind::CoveredWell => Self::CoveredWell,
            v2::ReasonKind::LeftHoles => Self::LeftHoles(count),
            v2::ReasonKind::CoveredGarbage => Self::CoveredGarbage,
            v2::ReasonKind::NeedsIs => Self::NeedsIs(count),
            v2::ReasonKind::StackedHigher => Self::StackedHigher(count),
        }
    }
}

impl From<Reason> for v2::Reason {
    fn from(reason: Reason) -> Self {
        let count = match reason {
            Reason::MissedSpin(count)
            | Reason::LeftHoles(count)
            | Reason::NeedsIs(count)
            | Reason::StackedHigher(count) => count,
            Reason::MissedQuad | Reason::CoveredWell | Reason::CoveredGarbage => 0,
        };
        Self { kind: reason.kind().into(), count }
    }
}
