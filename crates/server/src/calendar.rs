//! Dates, in UTC, counted from the start of 1970.

use std::time::SystemTime;

pub const DAY: i64 = 86_400;

pub fn ms() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as i64
}

/// In seconds.
pub fn date() -> i64 {
    ms() / 1000
}

pub fn today() -> i64 {
    date() / DAY
}

/// The Monday on or before a day. 1970 began on a Thursday.
pub const fn week_of(day: i64) -> i64 {
    day - (day + 3) % 7
}

#[test]
fn a_week_runs_from_monday_to_sunday() {
    // The first of January 2024 was a Monday.
    assert_eq!([19_722, 19_723, 19_729, 19_730].map(week_of), [19_716, 19_723, 19_723, 19_730]);
}
