//! The names of what a lock achieved, as they are called out and spoken.

use fourfall_engine::{Clear, Kind, Rules, Spin};

use super::Tone;
use crate::words;

/// There are none for a plain lock.
pub fn of(kind: Kind, clear: Clear, rules: &Rules) -> Vec<(String, Tone)> {
    let mut feats = Vec::new();
    match clear.spin {
        Spin::None if clear.rows == 4 => feats.push((words::callout_quad(), Tone::Quad)),
        Spin::None => {}
        Spin::Mini => {
            feats.push((words::callout_mini(kind.letter().to_string(), clear.rows), Tone::Spin));
        }
        Spin::Full => feats.push((words::callout_t_spin(clear.rows), Tone::Spin)),
    }
    if !rules.scores_streaks() {
        return feats;
    }
    if clear.emptied {
        feats.push((words::callout_perfect_clear(), Tone::Good));
    }
    if clear.back_to_back {
        feats.push(chain(clear.chain));
    }
    if clear.surge > 0 {
        feats.push((words::callout_surge(clear.surge), Tone::Accent));
    }
    if clear.combo > 1 {
        feats.push((words::callout_combo(clear.combo - 1), Tone::Plain));
    }
    feats
}

/// So many back-to-backs in a row.
pub fn chain(length: u32) -> (String, Tone) {
    (words::callout_back_to_back(length), Tone::Accent)
}
