//! Master's grades.

use core::ops::RangeInclusive;

use crate::Ms;

/// A grade, from 9 up to 1, then S1 up to S9, and then GM. A better one compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade(u8);

/// Each grade, and the points that earn it.
#[rustfmt::skip]
const GRADES: [(&str, u64); 18] = [
    ("9", 0), ("8", 400), ("7", 800), ("6", 1400), ("5", 2000), ("4", 3500), ("3", 5500),
    ("2", 8000), ("1", 12_000),
    ("S1", 16_000), ("S2", 22_000), ("S3", 30_000), ("S4", 40_000), ("S5", 52_000),
    ("S6", 66_000), ("S7", 82_000), ("S8", 100_000), ("S9", 120_000),
];

/// GM needs each of these levels to be reached with so many points, by then.
const CHECKPOINTS: [(u32, u64, Ms); 3] =
    [(300, 12_000, clock(4, 15)), (500, 40_000, clock(7, 30)), (999, 126_000, clock(13, 30))];

const fn clock(minutes: Ms, seconds: Ms) -> Ms {
    (minutes * 60 + seconds) * 1000
}

impl Grade {
    const GRAND_MASTER: Self = Self(GRADES.len() as u8);

    /// Its name: `9`, `S1` or `GM`.
    pub fn word(self) -> &'static str {
        GRADES.get(usize::from(self.0)).map_or("GM", |&(word, _)| word)
    }

    /// The grade with exactly this name.
    pub fn from_word(word: &str) -> Option<Self> {
        (0..=Self::GRAND_MASTER.0).map(Self).find(|grade| grade.word() == word)
    }

    /// How many grades are below it.
    pub const fn rank(self) -> u8 {
        self.0
    }

    /// The grade that has so many below it, or else the highest.
    pub fn of_rank(rank: u8) -> Self {
        Self(rank).min(Self::GRAND_MASTER)
    }

    /// The points that earn the next grade, if points alone do.
    pub fn next_at(self) -> Option<u64> {
        GRADES.get(usize::from(self.0) + 1).map(|&(_, points)| points)
    }
}

/// How many of GM's checkpoints a game has met.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Checkpoints(usize);

impl Checkpoints {
    /// The game has just come through these `levels`.
    pub fn pass(&mut self, levels: &RangeInclusive<u32>, score: u64, time: Ms) {
        let is_met = |&&(level, points, by): &&(u32, u64, Ms)| {
            levels.contains(&level) && score >= points && time <= by
        };
        self.0 += CHECKPOINTS.iter().filter(is_met).count();
    }

    pub fn grade(self, score: u64) -> Grade {
        if self.0 == CHECKPOINTS.len() {
            return Grade::GRAND_MASTER;
        }
        Grade(GRADES.partition_point(|&(_, points)| points <= score) as u8 - 1)
    }
}

#[test]
fn a_checkpoint_is_missed_by_one_point_or_one_ms() {
    let met = |level, score, time| {
        let mut checkpoints = Checkpoints::default();
        checkpoints.pass(&(level - 1..=level), score, time);
        checkpoints.0
    };
    for (level, score, time) in
        [(300, 12_000, 255_000), (500, 40_000, 450_000), (999, 126_000, 810_000)]
    {
        assert_eq!(
            [met(level, score, time), met(level, score - 1, time), met(level, score, time + 1)],
            [1, 0, 0]
        );
    }
}
