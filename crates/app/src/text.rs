//! Numbers and names as the player reads them.

use fourfall_engine::{Mode, Ms};

use crate::Now;

pub const fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "Classic",
        Mode::EasySpin => "Easy Spin",
        Mode::Marathon => "Marathon",
        Mode::Sprint => "Sprint",
        Mode::Ultra => "Ultra",
        Mode::Dig => "Dig",
        Mode::Zen => "Zen",
        Mode::Versus => "Versus",
        _ => "Practice",
    }
}

/// 48,210
pub fn number(number: impl Into<u64>) -> String {
    fn grouped(number: u64) -> String {
        if number < 1000 {
            number.to_string()
        } else {
            format!("{},{:03}", grouped(number / 1000), number % 1000)
        }
    }
    grouped(number.into())
}

/// 1 line, 2 lines
pub fn count(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
}

/// 2.41
pub fn hundredths(hundredths: u64) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

/// 2:41, or 1:02:41
pub fn time(time: Ms) -> String {
    let seconds = time.max(0) as u64 / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// 2:41.073
pub fn exact_time(ms: Ms) -> String {
    format!("{}.{:03}", time(ms), ms.max(0) as u64 % 1000)
}

/// −1.204 when ahead, +1.204 when behind.
pub fn time_gap(gap: i64) -> String {
    let size = gap.unsigned_abs();
    format!("{}{}.{:03}", if gap <= 0 { '−' } else { '+' }, size / 1000, size % 1000)
}

/// 167 ms · 10.0 F, at 60 frames a second.
pub fn ms_and_frames(ms: u32) -> String {
    let tenths = (ms * 6 + 5) / 10;
    format!("{ms} ms · {}.{} F", tenths / 10, tenths % 10)
}

/// How long ago a date was, which needs no time zone.
pub fn ago(date: i64, now: Now) -> String {
    match now.date.saturating_sub(date).max(0) as u64 / 60_000 {
        0 => "just now".into(),
        minutes @ ..60 => format!("{minutes} min ago"),
        minutes @ ..1440 => count(minutes / 60, "hour") + " ago",
        minutes => count(minutes / 1440, "day") + " ago",
    }
}

/// For the names of files: it sorts by date, and differs from one second to the next.
pub fn stamp(now: Now) -> i64 {
    now.date / 1000
}
