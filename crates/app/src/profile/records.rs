//! Finished games, as far as they are kept in mind. The rest are read from the archive when wanted.

use fourfall_engine::{Game, Grade, Mode, Ms, RuleSet, Setup};

use super::{Digest, Grading, saved::v2};
use crate::{
    modes::{self, Family, MODES, Measure, custom},
    settings::table::STRONGEST,
    study::Habits,
};

/// One game's summary.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The same as it had in progress.
    pub id: String,
    pub table: Table,
    /// A custom game's.
    pub name: String,
    pub seed: u32,
    /// When it ended, in ms since 1970.
    pub date: i64,
    pub won: bool,
    pub time: Ms,
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub longest_combo: u32,
    /// The rule set that was chosen, unless it was the usual one.
    pub rules: Option<RuleSet>,
    /// Under Master's rules: with the level that was reached.
    pub grade: Option<(Grade, u32)>,
    /// The time at each 10 lines.
    pub splits: Vec<Ms>,
    /// The level of the bot that it was against.
    pub bot: Option<u8>,
    /// Whether its opponent won. In a draw, or a round that was left, neither did.
    pub other_won: bool,
    /// Whether the player could know its pieces beforehand.
    pub known_seed: bool,
    pub round: Option<Round>,
    pub habits: Habits,
}

/// What a record adds if its game was played in a room.
#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub mode: Mode,
    pub place: u8,
    pub players: u8,
    /// The best placed of the others.
    pub met: Vec<String>,
}

/// The games that are compared with one another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Table {
    pub mode: Mode,
    /// For a custom game, a number that stands for all of its rules.
    pub goal: u32,
    /// League scores for more spins, so its scores are ranked apart. Its times are not.
    pub is_league: bool,
}

#[derive(Debug, Default)]
pub struct Records {
    digests: Vec<Digest>,
    /// `None` until the archive has answered.
    totals: Option<v2::Totals>,
    /// The one whose replay was last fetched, which may be in no digest.
    pub(super) last_fetched: Option<Record>,
}

/// So many rounds in a row, all won or all lost, make the game suggest another level.
const RUN: usize = 3;

impl Round {
    pub const MOST_NAMED: usize = 2;
}

impl Record {
    pub fn mode(&self) -> Mode {
        self.round.as_ref().map_or(self.table.mode, |round| round.mode)
    }

    /// Whether it is the record of a game that has been played to its end.
    pub fn is_of(&self, setup: &Setup, game: &Game) -> bool {
        (self.mode(), self.seed, self.time, self.score, self.pieces)
            == (setup.mode, setup.seed, game.time(), game.tally().score, game.tally().pieces)
    }

    /// What the mode is played for, with higher better. An unfinished race has none.
    pub fn merit(&self) -> Option<i64> {
        match self.table.measure() {
            Measure::Score => self.score.try_into().ok(),
            Measure::Time => self.won.then_some(-i64::from(self.time)),
            Measure::Lines => Some(self.lines.into()),
            Measure::Survival => Some(self.time.into()),
            Measure::Combo => Some(self.longest_combo.into()),
            Measure::Grade => {
                self.grade.map(|(grade, level)| Grading { grade, level, time: self.time }.merit())
            }
            Measure::BotLevel => self.bot.filter(|_| self.won).map(i64::from),
        }
    }
}

impl Table {
    /// Every round in a room, whatever was played. No mode has a goal of 0, and with no bot's level
    /// beaten, none of these games is ranked.
    pub const ROOMS: Self = Self { mode: Mode::Versus, goal: 0, is_league: false };

    pub fn of(setup: &Setup) -> Self {
        if setup.mode == Mode::Custom {
            return Self::under(None, setup.mode, custom::table_number(setup));
        }
        // Both versions share a table, which has the goal that version 1 wrote.
        let is_usual = setup.goal == Setup::version_2(setup.mode, 0).goal;
        let goal = if is_usual { Setup::new(setup.mode, 0).goal } else { setup.goal };
        Self::under(Some(setup.rule_set()), setup.mode, goal)
    }

    pub fn under(rules: Option<RuleSet>, mode: Mode, goal: u32) -> Self {
        let spec = modes::of(mode);
        let ranks_scores = spec.family == Family::Solo && spec.measure == Measure::Score;
        let rules = rules.and_then(|rules| spec.chosen_rules(rules));
        Self { mode, goal, is_league: ranks_scores && rules == Some(RuleSet::League) }
    }

    /// But for those of custom games.
    fn all() -> Vec<Self> {
        let mut tables = Vec::new();
        for spec in
            MODES.iter().filter(|spec| spec.family != Family::Practice && spec.mode != Mode::Custom)
        {
            let usual = Self::of(&Setup::new(spec.mode, 0));
            match spec.goals {
                [] => tables.push(usual),
                goals => tables.extend(goals.iter().map(|&goal| Self { goal, ..usual })),
            }
            let league = Self::under(Some(RuleSet::League), usual.mode, usual.goal);
            tables.extend(league.is_league.then_some(league));
        }
        tables
    }

    pub fn is_offered(self) -> bool {
        if self.mode == Mode::Custom {
            return custom::measure_of_table(self.goal).is_some();
        }
        let mode = modes::of(self.mode);
        let is_usual = || self.goal == Setup::new(self.mode, 0).goal;
        let has_goal = mode.goals.contains(&self.goal) || is_usual();
        self == Self::ROOMS || (mode.family != Family::Practice && has_goal)
    }

    pub fn measure(self) -> Measure {
        let own = custom::measure_of_table(self.goal).filter(|_| self.mode == Mode::Custom);
        own.unwrap_or(modes::of(self.mode).measure)
    }
}

impl Records {
    pub fn of(&self, table: Table) -> Option<&Digest> {
        self.digests.iter().find(|digest| digest.table == table)
    }

    /// Those of the modes, and then those that have records: rooms, and custom games, the last
    /// played first.
    pub fn tables(&self) -> Vec<Table> {
        let mut custom: Vec<&Digest> = Vec::new();
        let date = |digest: &Digest| digest.latest.first().map(|record| record.date);
        for digest in self.digests.iter().filter(|digest| digest.table.mode == Mode::Custom) {
            custom.insert(custom.partition_point(|other| date(other) > date(digest)), digest);
        }
        let played = self.of(Table::ROOMS).into_iter().chain(custom);
        Table::all().into_iter().chain(played.map(|digest| digest.table)).collect()
    }

    /// The game to measure another of the same sort against.
    pub fn best(&self, table: Table, known_seed: bool) -> Option<&Record> {
        self.of(table)?.ranking(known_seed).first()
    }

    /// Whether it is known that no game has ever been finished.
    pub const fn are_none(&self) -> bool {
        self.totals.is_some() && self.digests.is_empty()
    }

    /// Of one table, or of all.
    pub fn count(&self, table: Option<Table>) -> u64 {
        let digests =
            self.digests.iter().filter(|digest| table.is_none_or(|table| table == digest.table));
        digests.map(|digest| digest.games).sum()
    }

    pub fn newest(&self) -> Option<&Record> {
        self.digests
            .iter()
            .filter_map(|digest| digest.latest.first())
            .max_by_key(|record| record.date)
    }

    pub fn find(&self, test: impl Fn(&Record) -> bool) -> Option<&Record> {
        self.last_fetched
            .iter()
            .chain(self.digests.iter().flat_map(Digest::records))
            .find(|record| test(record))
    }

    pub const fn last_fetched(&self) -> Option<&Record> {
        self.last_fetched.as_ref()
    }

    /// How many mistakes from reviews are due at this date.
    pub fn to_solve(&self, date: i64) -> u64 {
        let all = self.totals.as_ref().map_or(0, |totals| totals.to_solve);
        all.saturating_sub(self.rests(date).count() as u64)
    }

    /// When each of the others will be.
    pub fn rests(&self, date: i64) -> impl Iterator<Item = i64> {
        self.totals.iter().flat_map(|totals| &totals.rests).copied().filter(move |&end| end > date)
    }

    /// The level above or below the one last played, if the latest rounds all went one way.
    pub fn suggested_level(&self) -> Option<u8> {
        let games = self.digests.iter().flat_map(|digest| &digest.latest);
        let rounds = games.filter_map(|record| Some((record.bot?, record.won)));
        let latest: Vec<(u8, bool)> = rounds.take(RUN).collect();
        let &(level, won) = latest.get(RUN - 1)?;
        let next = if won { level.saturating_add(1) } else { level - 1 };
        (latest == [(level, won); RUN] && (1..=STRONGEST).contains(&next)).then_some(next)
    }

    pub(super) fn revision(&self) -> Option<u64> {
        self.totals.as_ref().map(|totals| totals.revision)
    }

    /// Shows a game at once, before the archive has it.
    pub(super) fn add(&mut self, record: Record) {
        let mut digest = self.of(record.table).cloned().unwrap_or(Digest::new(record.table));
        digest.add(record);
        self.put(digest);
    }

    pub(super) fn replace(&mut self, totals: v2::Totals, digests: Vec<Digest>) {
        (self.totals, self.digests) = (Some(totals), digests);
    }

    /// Takes in a commit of our own. If another copy has committed too, the revision stays behind,
    /// so that the next look at the archive reads every digest.
    pub(super) fn update(&mut self, totals: v2::Totals, changed: Vec<Digest>) {
        changed.into_iter().for_each(|digest| self.put(digest));
        if self.revision().is_some_and(|known| known + 1 == totals.revision) {
            self.totals = Some(totals);
        }
    }

    fn put(&mut self, digest: Digest) {
        self.digests.retain(|other| other.table != digest.table);
        self.digests.push(digest);
    }
}
