//! The rows that a clear sends.

use serde::{Deserialize, Serialize};

use crate::{Clear, Rules, Spin, Spins};

/// Whose table says what a clear sends. It is serialised as its word in a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Sending {
    /// Nothing is sent, and so nothing is cancelled.
    None,
    /// A combo adds rows.
    Modern,
    /// A combo multiplies them, and a broken chain surges.
    League,
}

/// League: with at least so many clears before it in a combo, a clear sends at least 1, 2, 3 …
/// These are where ln(1 + 1.25 n) passes each whole number.
#[rustfmt::skip]
const LEAST_IN_A_COMBO: [u32; 22] = [
    2, 6, 16, 43, 118, 322, 877, 2384, 6482, 17_621, 47_899, 130_204, 353_930, 962_083, 2_615_214,
    7_108_888, 19_323_962, 52_527_975, 142_785_840, 388_132_156, 1_055_052_587, 2_867_930_277,
];

/// League: a shorter chain of back-to-backs does not surge.
const SHORTEST_SURGE: u32 = 4;

impl Sending {
    /// All of them.
    pub const ALL: &[Self] = &[Self::None, Self::Modern, Self::League];

    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Modern => "modern",
            Self::League => "league",
        }
    }
}

impl Rules {
    /// What a clear sends, apart from any surge. `dug` is whether it cleared garbage.
    #[inline]
    pub(super) fn rows_sent(&self, clear: Clear, dug: bool) -> u8 {
        let for_rows: u8 = match clear.spin {
            Spin::None => [0, 0, 1, 2, 4],
            Spin::Mini if self.spins == Spins::All => [0, 0, 1, 2, 4],
            Spin::Mini => [0, 0, 1, 0, 0],
            Spin::Full => [0, 2, 4, 6, 0],
        }[usize::from(clear.rows.min(4))];
        let plain = for_rows + u8::from(clear.back_to_back);
        match self.sending {
            Sending::None => 0,
            Sending::Modern if clear.emptied => 10,
            Sending::Modern => {
                plain + [0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5][clear.combo.min(12) as usize]
            }
            Sending::League => league(plain, clear, dug),
        }
    }

    /// What a clear also sends for breaking a chain of so many back-to-backs.
    #[inline]
    pub(super) fn surge(&self, chain: u32) -> u8 {
        let surges = self.sending == Sending::League && chain >= SHORTEST_SURGE;
        if surges { capped(chain.into()) } else { 0 }
    }
}

fn league(plain: u8, clear: Clear, dug: bool) -> u8 {
    let before = clear.combo.saturating_sub(1);
    let multiplied = u64::from(plain) * (4 + u64::from(before)) / 4;
    let least = LEAST_IN_A_COMBO.partition_point(|&from| from <= before) as u64;
    let for_emptying = if clear.emptied { 5 } else { 0 };
    let for_digging = u64::from(dug && (clear.rows == 4 || clear.spin != Spin::None));
    capped(multiplied.max(least) + for_emptying + for_digging)
}

fn capped(rows: u64) -> u8 {
    rows.try_into().unwrap_or(u8::MAX)
}

impl Clear {
    /// The rows that it sends in Versus, before any cancel.
    #[inline]
    pub fn attack(self) -> u8 {
        self.own_attack.saturating_add(self.surge)
    }

    /// The same as separate attacks: its own, and then a surge's three.
    pub(crate) fn attacks(self) -> [u8; 4] {
        let surge = self.attack() - self.own_attack;
        let third = |nth: u8| surge / 3 + u8::from(nth < surge % 3);
        [self.own_attack, third(0), third(1), third(2)]
    }

    /// The same clear, sending so many thousandths of its rows, rounded down.
    pub(crate) fn multiplied(self, thousandths: u32) -> Self {
        let times = |rows: u8| capped(u64::from(rows) * u64::from(thousandths) / 1000);
        Self { own_attack: times(self.own_attack), surge: times(self.surge), ..self }
    }
}
