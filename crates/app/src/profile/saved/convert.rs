//! Between the saved types and the live ones.

use fourfall_bot::{Aim, Drill, Opener, Opening, Puzzle, Reason, ReasonKind, Skill, Stakes};
use fourfall_engine::{Grade, Mode, Replay, RuleSet};

use super::{Unreadable, v1, v2};
use crate::{
    custom::CustomGame,
    input::{Chord, Command},
    profile::{Digest, Record, Round, Shelved, Table},
    settings::Settings,
    study::{Habit, Habits},
};

impl From<v1::Settings> for Settings {
    fn from(saved: v1::Settings) -> Self {
        let mut settings =
            Self { last_mode: saved.mode.as_deref().and_then(Mode::from_word), ..Self::default() };
        settings.numbers.extend(saved.values);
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

/// With its id.
impl TryFrom<(String, v2::Record)> for Record {
    type Error = Unreadable;

    fn try_from((id, saved): (String, v2::Record)) -> Result<Self, Unreadable> {
        let v2::Record {
            seed, known_seed, date, won, other_won, time, score, lines, pieces, ..
        } = saved;
        let rules = saved.rules.as_deref().map(rule_set).transpose()?;
        let grade = saved.grade.map(grade).transpose()?;
        let table = table(&saved.mode, saved.goal, rules)?;
        let bot = (saved.bot > 0).then_some(saved.bot);
        let splits = saved.splits;
        let rate = |(word, rate): &(String, u32)| Some((Habit::from_word(word)?, *rate));
        let habits = Habits {
            focus: saved.focus.as_deref().and_then(Habit::from_word),
            rates: saved.habits.iter().filter_map(rate).collect(),
        };
        Ok(Self {
            id,
            table,
            name: saved.name,
            longest_combo: saved.longest_combo,
            seed,
            known_seed,
            date,
            won,
            other_won,
            time,
            score,
            lines,
            pieces,
            splits,
            bot,
            rules,
            grade,
            round: saved.round.map(Round::try_from).transpose()?,
            habits,
        })
    }
}

impl From<&Record> for v2::Record {
    fn from(record: &Record) -> Self {
        let &Record { seed, known_seed, date, won, other_won, time, score, lines, pieces, .. } =
            record;
        let (mode, goal) = (record.table.mode.word().into(), record.table.goal);
        let (splits, bot) = (record.splits.clone(), record.bot.unwrap_or(0));
        Self {
            mode,
            goal,
            name: record.name.clone(),
            longest_combo: record.longest_combo,
            seed,
            known_seed,
            date,
            won,
            other_won,
            time,
            score,
            lines,
            pieces,
            splits,
            bot,
            rules: record.rules.map(|rules| rules.word().into()),
            grade: record.grade.map(|(grade, level)| (grade.word().into(), level)),
            round: record.round.clone().map(Into::into),
            focus: record.habits.focus.map(|habit| habit.word().into()),
            habits: record
                .habits
                .rates
                .iter()
                .map(|&(it, rate)| (it.word().into(), rate))
                .collect(),
        }
    }
}

impl TryFrom<v2::Round> for Round {
    type Error = Unreadable;

    fn try_from(v2::Round { mode, place, players, met }: v2::Round) -> Result<Self, Unreadable> {
        Ok(Self { mode: Mode::from_word(&mode).ok_or(Unreadable::Newer)?, place, players, met })
    }
}

impl From<Round> for v2::Round {
    fn from(Round { mode, place, players, met }: Round) -> Self {
        Self { mode: mode.word().into(), place, players, met }
    }
}

impl TryFrom<v2::Digest> for Digest {
    type Error = Unreadable;

    fn try_from(saved: v2::Digest) -> Result<Self, Unreadable> {
        let live =
            |records: Vec<_>| records.into_iter().map(Record::try_from).collect::<Result<_, _>>();
        Ok(Self {
            table: table(&saved.mode, saved.goal, saved.is_league.then_some(RuleSet::League))?,
            games: saved.games,
            best: live(saved.best)?,
            best_on_known_seeds: live(saved.best_on_known_seeds)?,
            by_seed: live(saved.by_seed)?,
            latest: live(saved.latest)?,
            earlier_best: saved.earlier_best,
            rounds: saved.rounds,
            reviewed: saved.reviewed,
        })
    }
}

impl From<&Digest> for v2::Digest {
    fn from(digest: &Digest) -> Self {
        let saved = |records: &[Record]| {
            records.iter().map(|record| (record.id.clone(), record.into())).collect()
        };
        Self {
            mode: digest.table.mode.word().into(),
            goal: digest.table.goal,
            is_league: digest.table.is_league,
            games: digest.games,
            best: saved(&digest.best),
            best_on_known_seeds: saved(&digest.best_on_known_seeds),
            by_seed: saved(&digest.by_seed),
            latest: saved(&digest.latest),
            earlier_best: digest.earlier_best,
            rounds: digest.rounds.clone(),
            reviewed: digest.reviewed.clone(),
        }
    }
}

/// With its id.
impl TryFrom<(&str, v2::Custom)> for Shelved {
    type Error = Unreadable;

    fn try_from((id, saved): (&str, v2::Custom)) -> Result<Self, Unreadable> {
        let replay = Replay::read(&saved.link).map_err(Unreadable::Replay)?;
        let game = CustomGame::in_replay(&replay).ok_or(Unreadable::Damaged)?;
        Ok(Self { id: id.into(), game, date: saved.date })
    }
}

/// One that this version does not have is a newer version's.
fn table(mode: &str, goal: u32, rules: Option<RuleSet>) -> Result<Table, Unreadable> {
    let table = Mode::from_word(mode).map(|mode| Table::under(rules, mode, goal));
    table.filter(|table| table.is_offered()).ok_or(Unreadable::Newer)
}

fn rule_set(word: &str) -> Result<RuleSet, Unreadable> {
    RuleSet::ALL.iter().copied().find(|rules| rules.word() == word).ok_or(Unreadable::Newer)
}

fn grade((word, level): (String, u32)) -> Result<(Grade, u32), Unreadable> {
    Ok((Grade::from_word(&word).ok_or(Unreadable::Damaged)?, level))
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

same_variants!(v2::Aim, Aim: Survive Score Sprint Dig Attack Retro Master Combo);
same_variants!(v1::Opener, Opener: Tki DtCannon PerfectClear);
same_variants!(v2::ReasonKind, ReasonKind:
    MissedSpin MissedQuad CoveredWell LeftHoles CoveredGarbage NeedsIs StackedHigher BrokeCombo
    ToppedOut MissedFinish MissedPerfectClear SpoiltSlot MissedTuck SealedOverhang BuriedHole
    MissedDig MissedClear RoughStack BlockedEntry);

impl From<v2::Stakes> for Stakes {
    fn from(v2::Stakes { aim, incoming, to_go, falling, skill }: v2::Stakes) -> Self {
        let live = |v2::Skill { spins, twists, gap }| Skill { spins, twists, gap: gap.into() };
        let skill = skill.map(live).unwrap_or_default();
        Self { aim: aim.into(), incoming, to_go, falling, skill }
    }
}

impl From<Stakes> for v2::Stakes {
    fn from(Stakes { aim, incoming, to_go, falling, skill }: Stakes) -> Self {
        let Skill { spins, twists, gap } = skill;
        let skill = gap.try_into().ok().map(|gap| v2::Skill { spins, twists, gap });
        Self { aim: aim.into(), incoming, to_go, falling, skill }
    }
}

impl From<v2::Challenge> for Puzzle {
    fn from(saved: v2::Challenge) -> Self {
        let drill = match saved.goal {
            v1::Goal::TSpin => Drill::TSpin,
            v1::Goal::Dig => Drill::Dig,
            v1::Goal::PerfectClear => Drill::PerfectClear,
            v1::Goal::Opener(opener) => Drill::Opener(Opening {
                opener: opener.into(),
                is_mirrored: false,
                is_whole: false,
            }),
        };
        Self { drill, pieces: saved.pieces }
    }
}

impl From<v2::Goal> for Drill {
    fn from(saved: v2::Goal) -> Self {
        match saved {
            v2::Goal::TSpin => Self::TSpin,
            v2::Goal::Dig => Self::Dig,
            v2::Goal::PerfectClear => Self::PerfectClear,
            v2::Goal::Clean => Self::Clean,
            v2::Goal::Flat => Self::Flat,
            v2::Goal::Quad => Self::Quad,
            v2::Goal::Combo => Self::Combo,
            v2::Goal::Cancel => Self::Cancel,
            v2::Goal::Finesse => Self::Finesse,
            v2::Goal::Opener { opener, is_mirrored, is_whole } => {
                Self::Opener(Opening { opener: opener.into(), is_mirrored, is_whole })
            }
        }
    }
}

impl From<Drill> for v2::Goal {
    fn from(drill: Drill) -> Self {
        match drill {
            Drill::TSpin => Self::TSpin,
            Drill::Dig => Self::Dig,
            Drill::PerfectClear => Self::PerfectClear,
            Drill::Clean => Self::Clean,
            Drill::Flat => Self::Flat,
            Drill::Quad => Self::Quad,
            Drill::Combo => Self::Combo,
            Drill::Cancel => Self::Cancel,
            Drill::Finesse => Self::Finesse,
            Drill::Opener(Opening { opener, is_mirrored, is_whole }) => {
                Self::Opener { opener: opener.into(), is_mirrored, is_whole }
            }
        }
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
            v2::ReasonKind::BrokeCombo => Self::BrokeCombo,
            v2::ReasonKind::ToppedOut => Self::ToppedOut,
            v2::ReasonKind::BlockedEntry => Self::BlockedEntry,
            v2::ReasonKind::MissedFinish => Self::MissedFinish,
            v2::ReasonKind::MissedPerfectClear => Self::MissedPerfectClear(count),
            v2::ReasonKind::SpoiltSlot => Self::SpoiltSlot(count),
            v2::ReasonKind::MissedTuck => Self::MissedTuck,
            v2::ReasonKind::SealedOverhang => Self::SealedOverhang,
            v2::ReasonKind::BuriedHole => Self::BuriedHole,
            v2::ReasonKind::MissedDig => Self::MissedDig,
            v2::ReasonKind::MissedClear => Self::MissedClear(count),
            v2::ReasonKind::RoughStack => Self::RoughStack,
        }
    }
}

impl From<Reason> for v2::Reason {
    fn from(reason: Reason) -> Self {
        let count = match reason {
            Reason::MissedSpin(count)
            | Reason::LeftHoles(count)
            | Reason::NeedsIs(count)
            | Reason::MissedPerfectClear(count)
            | Reason::SpoiltSlot(count)
            | Reason::MissedClear(count)
            | Reason::StackedHigher(count) => count,
            Reason::MissedQuad
            | Reason::CoveredWell
            | Reason::CoveredGarbage
            | Reason::ToppedOut
            | Reason::BlockedEntry
            | Reason::MissedFinish
            | Reason::MissedTuck
            | Reason::SealedOverhang
            | Reason::BuriedHole
            | Reason::MissedDig
            | Reason::RoughStack
            | Reason::BrokeCombo => 0,
        };
        Self { kind: reason.kind().into(), count }
    }
}
