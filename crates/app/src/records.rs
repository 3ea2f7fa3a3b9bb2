//! Finished games. Each has keys of its own, so two copies of the game never write the same one.

use fourfall_engine::{Mode, Ms, Outcome, Replay, Setup};
use serde::{Deserialize, Serialize};

use crate::{
    coach::REVIEW,
    round,
    run::Run,
    settings::DIG_GOALS,
    store::{self, Loaded, Store},
    text,
};

/// One game's summary, as it is saved.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    /// What its keys end with.
    #[serde(skip)]
    pub id: String,
    pub mode: String,
    pub goal: u32,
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
    /// The level of the bot that it was against, or 0.
    #[serde(default)]
    pub bot: u8,
}

/// The games that are compared with one another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Table {
    pub mode: Mode,
    goal: u32,
}

/// Every record, oldest first.
#[derive(Debug, Default)]
pub struct Records(Vec<Record>);

pub const RECORD: &str = "record-";
pub const REPLAY: &str = "replay-";
/// So many of each table's best are never removed.
pub const BEST: usize = 10;

impl Record {
    pub fn of(setup: &Setup, run: &Run, id: String, date: i64) -> Self {
        let tally = run.game.tally();
        Self {
            id,
            mode: setup.mode.word().into(),
            goal: setup.goal,
            seed: setup.seed,
            date,
            won: run.game.outcome() == Some(Outcome::Won),
            time: run.game.time(),
            score: tally.score,
            lines: tally.lines + run.earlier_lines,
            pieces: tally.pieces,
            splits: run.stats.splits.clone(),
            bot: 0,
        }
    }

    pub fn table(&self) -> Option<Table> {
        Some(Table { mode: Mode::from_word(&self.mode)?, goal: self.goal })
    }

    /// What the mode is played for, with higher better. An unfinished race has none.
    pub fn merit(&self) -> Option<i64> {
        match self.table()?.mode {
            Mode::Sprint | Mode::Dig => self.won.then_some(-i64::from(self.time)),
            Mode::Zen => Some(self.lines.into()),
            Mode::Versus => (self.won && self.bot > 0).then_some(self.bot.into()),
            _ => self.score.try_into().ok(),
        }
    }

    /// Its merit, in the mode's own unit.
    pub fn result(&self) -> String {
        match (self.table(), self.merit()) {
            (_, Some(_)) if self.bot > 0 => format!("Beat level {}", self.bot),
            _ if self.bot > 0 => format!("Lost to level {}", self.bot),
            (Some(Table { mode: Mode::Versus, .. }), _) => "Two people".into(),
            (Some(table), Some(merit)) => table.spell(merit),
            _ => "Unfinished".into(),
        }
    }
}

impl Table {
    pub fn of(setup: &Setup) -> Self {
        Self { mode: setup.mode, goal: setup.goal }
    }

    pub fn all() -> Vec<Self> {
        let goals = |mode| if mode == Mode::Dig { &DIG_GOALS[..] } else { &DIG_GOALS[..1] };
        let modes = Mode::ALL.iter().copied().filter(|&mode| mode != Mode::Practice);
        modes.flat_map(|mode| goals(mode).iter().map(move |&goal| Self { mode, goal })).collect()
    }

    pub fn stepped(self, step: i32) -> Self {
        let all = Self::all();
        let index = all.iter().position(|&table| table == self).unwrap_or(0);
        all[round(index, step, all.len())]
    }

    pub fn name(self) -> String {
        match self.mode {
            Mode::Dig => format!("Dig {}", self.goal),
            mode => text::mode_name(mode).into(),
        }
    }

    pub fn is_race(self) -> bool {
        matches!(self.mode, Mode::Sprint | Mode::Dig)
    }

    /// A merit, or the gap between two, in the mode's own unit.
    pub fn spell(self, merit: i64) -> String {
        match self.mode {
            _ if self.is_race() => text::exact_time(merit.unsigned_abs() as Ms),
            Mode::Versus => format!("level {merit}"),
            Mode::Zen => text::count(merit.unsigned_abs(), "line"),
            _ => text::number(merit.unsigned_abs()),
        }
    }
}

impl Records {
    pub fn load(store: &mut Store) -> Self {
        let mut records = Self::default();
        for key in store.keys(RECORD) {
            if let Loaded::Found(record) = store.load(&key, store::parse) {
                let record = Record { id: key[RECORD.len()..].into(), ..record };
                records.0.insert(records.0.partition_point(|it| it.date <= record.date), record);
            }
        }
        records
    }

    pub fn add(&mut self, store: &mut Store, record: Record, replay: &Replay) {
        let (id, summary) = (record.id.clone(), store::spell(&record));
        self.0.push(record);
        self.save_making_room(store, &[RECORD, &id].concat(), summary);
        self.save_making_room(store, &[REPLAY, &id].concat(), store::spell(&replay.to_link()));
    }

    pub fn replay(store: &mut Store, id: &str) -> Result<Replay, String> {
        match store.load(&[REPLAY, id].concat(), parse_replay) {
            Loaded::Found(replay) => Ok(replay),
            Loaded::Missing => Err("That game's replay was removed when space ran short.".into()),
            Loaded::Unreadable => Err("That game's replay cannot be read.".into()),
        }
    }

    /// Oldest first.
    pub fn all(&self) -> &[Record] {
        &self.0
    }

    pub fn in_table(&self, table: Table) -> impl DoubleEndedIterator<Item = &Record> {
        self.0
            .iter()
            .filter(move |record| record.goal == table.goal && record.mode == table.mode.word())
    }

    /// The best ten, best first. Of two equal games, the earlier is the better.
    pub fn best(&self, table: Table) -> Vec<&Record> {
        let mut best: Vec<(i64, &Record)> = Vec::new();
        for (merit, record) in self.in_table(table).filter_map(|it| Some((it.merit()?, it))) {
            best.insert(best.partition_point(|&(other, _)| other >= merit), (merit, record));
            best.truncate(BEST);
        }
        best.into_iter().map(|(_, record)| record).collect()
    }

    /// When space runs short, old ordinary replays go first, then their reviews and summaries, and
    /// the best games never.
    pub fn save_making_room(&self, store: &mut Store, key: &str, text: String) {
        let mut spare: Option<std::vec::IntoIter<String>> = None;
        store.save(key, &text, &mut |store| {
            let spare = spare.get_or_insert_with(|| self.spare_keys().into_iter());
            let Some(old) = spare.find(|old| old != key && store.takes_space(old)) else {
                return false;
            };
            store.remove(&old);
            store.report(
                "Storage is full, so old replays are making way. Your best games stay.".into(),
            );
            true
        });
    }

    fn spare_keys(&self) -> Vec<String> {
        let best: Vec<&Record> =
            Table::all().into_iter().flat_map(|table| self.best(table)).collect();
        let ordinary = self.0.iter().filter(|record| best.iter().all(|best| best.id != record.id));
        let keys = |prefix: &'static str| ordinary.clone().map(move |it| [prefix, &it.id].concat());
        keys(REPLAY).chain(keys(REVIEW)).chain(keys(RECORD)).collect()
    }
}

pub fn parse_replay(text: &str) -> Result<Replay, String> {
    Replay::read(&store::parse::<String>(text)?).map_err(|error| error.to_string())
}
