//! Finished games. Each has keys of its own, so two copies of the game never write the same one.

use std::{cmp::Reverse, collections::BTreeSet};

use fourfall_engine::{Mode, Ms, Setup};

use crate::{
    modes::{self, Family, MODES, Measure},
    settings::table::STRONGEST,
};

/// One game's summary.
#[derive(Clone, Debug)]
pub struct Record {
    /// What its keys end with.
    pub id: String,
    pub table: Table,
    pub seed: u32,
    /// When it ended, in ms since 1970.
    pub date: i64,
    pub won: bool,
    pub time: Ms,
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    /// The time at each 10 lines.
    pub splits: Vec<Ms>,
    /// The level of the bot that it was against.
    pub bot: Option<u8>,
}

/// The games that are compared with one another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Table {
    pub mode: Mode,
    pub goal: u32,
}

/// Every record, oldest first.
#[derive(Debug, Default)]
pub struct Records(Vec<Record>);

/// So many of each table's best are never removed.
const BEST: usize = 10;
/// So many rounds in a row, all won or all lost, make the game suggest another level.
const RUN: usize = 3;

impl Record {
    /// What the mode is played for, with higher better. An unfinished race has none.
    pub fn merit(&self) -> Option<i64> {
        match self.table.measure() {
            Measure::Score => self.score.try_into().ok(),
            Measure::Time => self.won.then_some(-i64::from(self.time)),
            Measure::Lines => Some(self.lines.into()),
            Measure::BotLevel => self.bot.filter(|_| self.won).map(i64::from),
        }
    }
}

impl Table {
    pub const fn of(setup: &Setup) -> Self {
        Self { mode: setup.mode, goal: setup.goal }
    }

    pub fn all() -> Vec<Self> {
        let mut tables = Vec::new();
        for spec in MODES.iter().filter(|spec| spec.family != Family::Practice) {
            let usual = Self::of(&Setup::new(spec.mode, 0));
            match spec.goals {
                [] => tables.push(usual),
                goals => tables.extend(goals.iter().map(|&goal| Self { goal, ..usual })),
            }
        }
        tables
    }

    pub fn measure(self) -> Measure {
        modes::of(self.mode).measure
    }
}

impl FromIterator<Record> for Records {
    fn from_iter<I: IntoIterator<Item = Record>>(records: I) -> Self {
        let mut records = Vec::from_iter(records);
        records.sort_by_key(|record| record.date);
        Self(records)
    }
}

impl Records {
    pub(super) fn add(&mut self, record: Record) {
        self.0.push(record);
    }

    /// Oldest first.
    pub fn all(&self) -> &[Record] {
        &self.0
    }

    pub fn in_table(&self, table: Table) -> impl DoubleEndedIterator<Item = &Record> {
        self.0.iter().filter(move |record| record.table == table)
    }

    /// The best ten, best first. Of two equal games, the earlier is the better.
    pub fn best(&self, table: Table) -> Vec<&Record> {
        let mut best: Vec<&Record> = self.ranked(table).collect();
        best.sort_by_key(|record| Reverse(record.merit()));
        best.truncate(BEST);
        best
    }

    pub fn very_best(&self, table: Table) -> Option<&Record> {
        self.ranked(table).min_by_key(|record| Reverse(record.merit()))
    }

    /// Those that are in no table's best ten, oldest first.
    pub fn ordinary(&self) -> Vec<&Record> {
        let best = Table::all().into_iter().flat_map(|table| self.best(table));
        let best: BTreeSet<&String> = best.map(|record| &record.id).collect();
        self.0.iter().filter(|record| !best.contains(&record.id)).collect()
    }

    /// Rounds won and lost against a level of the bot.
    pub fn against(&self, level: u8) -> (usize, usize) {
        let rounds = self.0.iter().filter(|record| record.bot == Some(level));
        let won = rounds.clone().filter(|record| record.won).count();
        (won, rounds.count() - won)
    }

    /// The level above or below the one last played, if the latest rounds all went one way.
    pub fn suggested_level(&self) -> Option<u8> {
        let rounds = self.0.iter().rev().filter_map(|record| Some((record.bot?, record.won)));
        let latest: Vec<(u8, bool)> = rounds.take(RUN).collect();
        let &(level, won) = latest.get(RUN - 1)?;
        let next = if won { level.saturating_add(1) } else { level - 1 };
        (latest == [(level, won); RUN] && (1..=STRONGEST).contains(&next)).then_some(next)
    }

    fn ranked(&self, table: Table) -> impl Iterator<Item = &Record> {
        self.in_table(table).filter(|record| record.merit().is_some())
    }
}
