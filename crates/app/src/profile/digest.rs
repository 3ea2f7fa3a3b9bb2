//! All that the menu and Records show of one table, in a size that does not grow with it.
//! Its games may be added in any order.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{Record, Table, saved::v2};
use crate::{modes::Measure, study::Habit};

#[derive(Clone, Debug)]
pub struct Digest {
    pub table: Table,
    pub games: u64,
    /// Best first. Games on seeds that the player could know beforehand are kept apart.
    pub best: Vec<Record>,
    pub best_on_known_seeds: Vec<Record>,
    /// The best game on each of the known seeds last played.
    pub by_seed: Vec<Record>,
    /// Newest first.
    pub latest: Vec<Record>,
    /// The best merit among the games before those, apart from known seeds.
    pub earlier_best: Option<i64>,
    /// Rounds won and lost, by the bot's level.
    pub rounds: BTreeMap<u8, (u64, u64)>,
    /// Newest first.
    pub reviewed: Vec<v2::Reviewed>,
}

const BEST: usize = 10;
const SEEDS: usize = 10;
const LATEST: usize = 60;

impl Digest {
    pub const fn new(table: Table) -> Self {
        Self {
            table,
            games: 0,
            best: Vec::new(),
            best_on_known_seeds: Vec::new(),
            by_seed: Vec::new(),
            latest: Vec::new(),
            earlier_best: None,
            rounds: BTreeMap::new(),
            reviewed: Vec::new(),
        }
    }

    pub fn add(&mut self, record: Record) {
        self.games += 1;
        if let Some(level) = record.bot {
            let (won, lost) = self.rounds.entry(level).or_default();
            *(if record.won { won } else { lost }) += 1;
        }
        if record.merit().is_some() {
            self.rank(&record);
        }
        self.latest.insert(self.latest.partition_point(|other| other.date > record.date), record);
        if let Some(oldest) = self.latest.drain(LATEST.min(self.latest.len())..).next() {
            self.earlier_best =
                self.earlier_best.max(oldest.merit().filter(|_| !oldest.known_seed));
        }
    }

    /// `date` is its game's.
    pub fn add_review(&mut self, date: i64, review: &v2::Review) {
        let reviewed =
            v2::Reviewed { date, accuracy: review.accuracy, kinds: review.kinds.clone() };
        self.reviewed.insert(self.reviewed.partition_point(|other| other.date > date), reviewed);
        self.reviewed.truncate(LATEST);
    }

    /// The best ten among games of the same sort.
    pub fn ranking(&self, known_seed: bool) -> &[Record] {
        if known_seed { &self.best_on_known_seeds } else { &self.best }
    }

    pub fn best_on_seed(&self, seed: u32) -> Option<&Record> {
        let candidates =
            self.records().filter(|record| record.seed == seed && record.merit().is_some());
        candidates.min_by_key(|record| standing(record))
    }

    /// The mean merit of the last so many games, once there are so many. Like the best, it leaves
    /// out known seeds and unfinished races. Levels and grades have none.
    pub fn mean(&self, count: usize) -> Option<i64> {
        let games = self.latest.iter().filter(|record| !record.known_seed);
        let merits: Vec<i64> = games.filter_map(Record::merit).take(count).collect();
        let has_mean = !matches!(self.table.measure(), Measure::BotLevel | Measure::Grade);
        let sum = merits.iter().copied().fold(0, i64::saturating_add);
        (has_mean && merits.len() == count).then(|| sum / count as i64)
    }

    /// In the latest games that could show a habit, newest first.
    pub fn rates(&self, habit: Habit) -> Vec<u32> {
        self.latest.iter().filter_map(|record| record.habits.rate(habit)).collect()
    }

    /// The habit that the last ten games have most often named, if they have more than once.
    pub fn usual_habit(&self) -> Option<Habit> {
        let named = || self.latest.iter().take(10).filter_map(|record| record.habits.focus);
        let times = |&habit: &Habit| named().filter(|&other| other == habit).count();
        named().min_by_key(|habit| Reverse(times(habit))).filter(|habit| times(habit) > 1)
    }

    /// Every one that it holds, some more than once.
    pub fn records(&self) -> impl Iterator<Item = &Record> {
        [&self.latest, &self.best, &self.best_on_known_seeds, &self.by_seed].into_iter().flatten()
    }

    fn rank(&mut self, record: &Record) {
        let best = if record.known_seed { &mut self.best_on_known_seeds } else { &mut self.best };
        best.insert(
            best.partition_point(|other| standing(other) <= standing(record)),
            record.clone(),
        );
        best.truncate(BEST);
        if record.known_seed {
            let same_seed = self.by_seed.extract_if(.., |other| other.seed == record.seed);
            if let Some(best) = same_seed.chain([record.clone()]).min_by_key(standing) {
                let newer = self.by_seed.partition_point(|other| other.date >= best.date);
                self.by_seed.insert(newer, best);
            }
            self.by_seed.truncate(SEEDS);
        }
    }
}

/// Lower is better. Of two equal games, the earlier is the better.
fn standing(record: &Record) -> (Reverse<Option<i64>>, i64) {
    (Reverse(record.merit()), record.date)
}
