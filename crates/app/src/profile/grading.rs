//! How games of Master are ranked: by grade, then by level, and then by time.

use fourfall_engine::{Grade, Ms, Replay};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grading {
    pub grade: Grade,
    pub level: u32,
    pub time: Ms,
}

const LEVELS: i64 = 1000;
const TIMES: i64 = Replay::LATEST as i64 + 1;

impl Grading {
    /// All three as one number, with higher better.
    pub fn merit(self) -> i64 {
        let level = i64::from(self.level).min(LEVELS - 1);
        let time_to_spare = i64::from(Replay::LATEST - self.time.clamp(0, Replay::LATEST));
        (i64::from(self.grade.rank()) * LEVELS + level) * TIMES + time_to_spare
    }

    pub fn of_merit(merit: i64) -> Self {
        Self {
            grade: Grade::of_rank((merit / TIMES / LEVELS) as u8),
            level: (merit / TIMES % LEVELS) as u32,
            time: Replay::LATEST - (merit % TIMES) as Ms,
        }
    }
}

#[test]
fn a_grade_beats_any_level_and_a_level_any_time() {
    let worst_first = [
        ("9", 0, Replay::LATEST),
        ("9", 999, 0),
        ("8", 0, Replay::LATEST),
        ("S9", 998, 0),
        ("S9", 999, Replay::LATEST),
        ("GM", 999, 700_001),
        ("GM", 999, 700_000),
    ]
    .map(|(word, level, time)| Grading { grade: Grade::from_word(word).unwrap(), level, time });
    assert!(worst_first.is_sorted_by(|worse, better| worse.merit() < better.merit()));
    assert_eq!(worst_first.map(|grading| Grading::of_merit(grading.merit())), worst_first);
}
