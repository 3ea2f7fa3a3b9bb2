//! What TETR.IO's clears send. It decides which garbage is cancelled, and so which rises.

use fourfall_engine::Spin;

use super::{options::Growing, random::Random};

pub struct Attacks {
    pub multiplier: Growing,
    pub combos: Combos,
    /// Whether back-to-back is worth more in a long chain.
    pub chains_grow: bool,
    /// Breaking a chain longer than the first number sends the difference, and the second.
    pub surge: Option<(u32, u32)>,
    pub for_emptying: f64,
    /// What emptying the well adds to the chain.
    pub chain_for_emptying: u32,
    /// Whether that alone earns back-to-back's rows.
    pub emptying_chain_sends: bool,
    /// Whether a difficult clear's own link comes on top of it.
    pub emptying_chain_adds: bool,
    /// Whether a difficult clear of garbage sends one more.
    pub pays_for_digging: bool,
    pub rounds_by_chance: bool,
    pub most: Option<u32>,
}

#[derive(Clone, Copy)]
pub enum Combos {
    Multiply,
    /// From a combo's second clear on.
    Add(&'static [u8]),
}

impl Combos {
    pub const NAMED: &[(&str, Self)] = &[
        ("multiplier", Self::Multiply),
        ("classic guideline", Self::Add(&[0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5])),
        ("modern guideline", Self::Add(&[0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4])),
        ("none", Self::Add(&[0])),
    ];
}

#[derive(Clone, Copy)]
pub struct Clear {
    pub rows: u8,
    pub spin: Spin,
    pub has_dug: bool,
    pub has_emptied: bool,
}

/// Clears in a row, and difficult clears in a row.
#[derive(Default)]
pub struct Streak {
    combo: u32,
    chain: u32,
}

/// Far more than can wait in a meter.
const MOST_ROWS: f64 = 10_000.0;

impl Attacks {
    /// A lock's attacks, in order: any surge in thirds, the clear's own, and an empty well's.
    pub fn of(&self, clear: Clear, streak: &mut Streak, frame: u32, dice: &mut Random) -> Vec<u32> {
        if clear.rows == 0 {
            streak.combo = 0;
            return Vec::new();
        }
        let multiplier = self.multiplier.at(frame);
        let is_difficult = clear.rows >= 4 || clear.spin != Spin::None;
        let for_emptying = if clear.has_emptied { self.chain_for_emptying } else { 0 };
        let links = match self.emptying_chain_adds {
            true => for_emptying + u32::from(is_difficult),
            false => for_emptying.max(is_difficult.into()),
        };
        let mut attacks =
            if links == 0 { self.surge(streak.chain, multiplier) } else { Vec::new() };
        streak.chain = if links == 0 { 0 } else { streak.chain.saturating_add(links) };
        streak.combo += 1;

        let mut rows = plain(clear);
        if streak.chain > 1 && (self.emptying_chain_sends || links > for_emptying) {
            rows += self.for_chain(streak.chain - 1);
        }
        let rows = self.rounded(self.in_combo(rows, streak.combo - 1) * multiplier, dice);
        let rows = rows + u32::from(self.pays_for_digging && clear.has_dug && is_difficult);
        attacks.push(rows.min(self.most.unwrap_or(rows)));
        if clear.has_emptied {
            attacks.push(self.rounded(self.for_emptying * multiplier, dice));
        }
        attacks
    }

    fn surge(&self, chain: u32, multiplier: f64) -> Vec<u32> {
        let Some((from, base)) = self.surge.filter(|&(from, _)| chain > from) else {
            return Vec::new();
        };
        let rows =
            ((f64::from(chain - from) + f64::from(base)) * multiplier).min(MOST_ROWS).floor();
        let third = (rows / 3.0).round();
        vec![third as u32, third as u32, (rows - 2.0 * third) as u32]
    }

    fn for_chain(&self, back_to_backs: u32) -> f64 {
        if !self.chains_grow || back_to_backs == 1 {
            return 1.0;
        }
        let level = (f64::from(back_to_backs) * 0.8).ln_1p();
        1.0 + level.floor() + (1.0 + level.fract()) / 3.0
    }

    fn in_combo(&self, rows: f64, clears_before: u32) -> f64 {
        let before = f64::from(clears_before);
        match (self.combos, clears_before as usize) {
            (_, 0) => rows,
            (Combos::Multiply, 1) => rows * 1.25,
            (Combos::Multiply, _) => (rows * (1.0 + 0.25 * before)).max((1.25 * before).ln_1p()),
            (Combos::Add(table), nth) => rows + f64::from(table[nth.min(table.len()) - 1]),
        }
    }

    fn rounded(&self, rows: f64, dice: &mut Random) -> u32 {
        let part = rows.fract();
        let goes_up = self.rounds_by_chance && part > 0.0 && dice.fraction() < part;
        rows.min(MOST_ROWS) as u32 + u32::from(goes_up)
    }
}

fn plain(Clear { rows, spin, .. }: Clear) -> f64 {
    let table = if spin == Spin::Full { [0, 2, 4, 6, 10] } else { [0, 0, 1, 2, 4] };
    table[usize::from(rows.min(4))].into()
}
