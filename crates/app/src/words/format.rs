//! Numbers, times and names as the player reads them.

use fourfall_engine::{Ms, RuleSet};

use crate::{time::Now, words};

/// 48,210
pub fn number(value: impl Into<u64>) -> String {
    match value.into() {
        small @ ..1000 => small.to_string(),
        large => {
            let separator = words::thousands_separator();
            format!("{}{separator}{:03}", number(large / 1000), large % 1000)
        }
    }
}

/// 2.41
pub fn hundredths(hundredths: u64) -> String {
    format!("{}{}{:02}", hundredths / 100, words::decimal_separator(), hundredths % 100)
}

/// 2.4
pub fn tenths(tenths: u32) -> String {
    format!("{}{}{}", number(tenths / 10), words::decimal_separator(), tenths % 10)
}

/// 4.9 s, or 0.35 s
pub fn seconds(ms: Ms) -> String {
    words::seconds_short(match ms.unsigned_abs() {
        short @ ..995 => hundredths(u64::from(short + 5) / 10),
        long => tenths((long + 50) / 100),
    })
}

/// 2:41, or 1:02:41
pub fn time(time: Ms) -> String {
    let seconds = time.max(0) / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// .073
pub fn thousandths(ms: Ms) -> String {
    format!(".{:03}", ms.max(0) % 1000)
}

/// 2:41.073
pub fn exact_time(ms: Ms) -> String {
    time(ms) + &thousandths(ms)
}

/// −1.204 when ahead, +1.204 when behind.
pub fn time_gap(gap: i64) -> String {
    let size = gap.unsigned_abs();
    let (sign, point) = (if gap <= 0 { '−' } else { '+' }, words::decimal_separator());
    format!("{sign}{}{point}{:03}", size / 1000, size % 1000)
}

/// −1.2 when ahead, +1.2 when behind.
pub fn short_gap(gap: Ms) -> String {
    format!("{}{}", if gap <= 0 { '−' } else { '+' }, tenths((gap.unsigned_abs() + 50) / 100))
}

/// 167 ms · 10.0 F, at 60 frames a second.
pub fn ms_and_frames(ms: u16) -> String {
    words::ms_and_frames(ms.to_string(), tenths(tenths_of_a_frame(ms)))
}

pub const fn tenths_of_a_frame(ms: u16) -> u32 {
    (ms as u32 * 6 + 5) / 10
}

/// How long ago a date was, which needs no time zone.
pub fn ago(date: i64, now: Now) -> String {
    match now.date.saturating_sub(date) / 60_000 {
        ..1 => words::just_now(),
        minutes @ ..60 => words::minutes_ago(minutes),
        minutes @ ..1440 => words::hours_ago(minutes / 60),
        minutes => words::days_ago(minutes / 1440),
    }
}

/// 2nd
pub fn place(place: impl Into<u32>) -> String {
    let place = place.into();
    let is_in_the_teens = place / 10 % 10 == 1;
    words::ordinal(place, if is_in_the_teens { 0 } else { place % 10 })
}

/// Easy Spin
pub fn rules(rules: RuleSet) -> String {
    words::rules_name(rules.word())
}

/// a, b, c
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().reduce(words::list_of_two).unwrap_or_default()
}

/// Whole sentences, one after another.
pub fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().reduce(words::two_sentences).unwrap_or_default()
}
