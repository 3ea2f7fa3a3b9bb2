//! Presets of handling, and its numbers as other games show them.

use super::{
    Settings,
    table::{ARR, DAS, MODERN, SDF, SOFT_ARR, SOFT_DAS},
};
use crate::words::{self, Words};

/// Whose way of showing the numbers is used. They are kept in ms, whichever it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Units {
    Fourfall,
    /// Frames to a tenth, and soft drop as a factor.
    Tetrio,
    /// Ms, and soft drop as one of five speeds.
    Jstris,
}

pub struct Preset {
    pub name: Words,
    /// DAS, ARR, and soft drop's DAS and ARR.
    times: [u16; 4],
}

pub static PRESETS: [Preset; 4] = [
    Preset { name: words::preset_relaxed, times: [233, 50, 0, 50] },
    Preset { name: words::preset_standard, times: STANDARD },
    Preset { name: words::preset_quick, times: [133, 10, 0, 8] },
    Preset { name: words::preset_expert, times: [100, 0, 0, 0] },
];

/// Its place among them.
pub const STANDARD_PRESET: usize = 1;

const STANDARD: [u16; 4] = {
    let own = MODERN;
    [own.das, own.arr, own.soft_das, own.soft_arr]
};

/// The ms for a row at each of Jstris's speeds of soft drop.
pub const JSTRIS_SPEEDS: [u16; 5] = [50, 17, 8, 6, 0];
/// TETR.IO's slowest factor, and the one that it shows as ∞.
const SLOWEST_FACTOR: u32 = 5;
pub const INSTANT_FACTOR: u32 = 41;

impl Settings {
    /// Its place among the presets, if the handling is one of them.
    pub fn preset(&self) -> Option<usize> {
        let times = [&DAS, &ARR, &SOFT_DAS, &SOFT_ARR].map(|setting| self.get(setting));
        PRESETS.iter().position(|preset| preset.times == times)
    }

    pub fn set_preset(&mut self, place: usize) {
        for (setting, ms) in
            [&DAS, &ARR, &SOFT_DAS, &SOFT_ARR].into_iter().zip(PRESETS[place].times)
        {
            self.set(setting, ms);
        }
    }

    /// The other games' soft drop has no delay of its own.
    pub fn set_soft_drop(&mut self, ms_a_row: u16) {
        self.set(&SOFT_DAS, 0);
        self.set(&SOFT_ARR, ms_a_row);
    }

    /// Several factors come to the same ms, so the one that was last given is preferred.
    pub fn soft_drop_factor(&self) -> u32 {
        let error = |&factor: &u32| ms_of_factor(factor).abs_diff(self.get(&SOFT_ARR));
        let given = self.get(&SDF).max(SLOWEST_FACTOR);
        [given]
            .into_iter()
            .chain(SLOWEST_FACTOR..=INSTANT_FACTOR)
            .min_by_key(error)
            .unwrap_or(given)
    }

    pub fn set_soft_drop_factor(&mut self, factor: u32) {
        let factor = factor.clamp(SLOWEST_FACTOR, INSTANT_FACTOR);
        self.set(&SDF, factor);
        self.set_soft_drop(ms_of_factor(factor));
    }

    /// The place of the nearest of Jstris's.
    pub fn soft_drop_speed(&self) -> usize {
        let error = |&place: &usize| JSTRIS_SPEEDS[place].abs_diff(self.get(&SOFT_ARR));
        (0..JSTRIS_SPEEDS.len()).min_by_key(error).unwrap_or(0)
    }
}

/// At its usual gravity, TETR.IO's soft drop goes a twentieth of a row a frame, times the factor.
const fn ms_of_factor(factor: u32) -> u16 {
    if factor == INSTANT_FACTOR { 0 } else { ((1000 + 3 * factor / 2) / (3 * factor)) as u16 }
}

/// At 60 frames a second.
pub const fn ms_of_tenths(tenths_of_a_frame: u32) -> u32 {
    tenths_of_a_frame.saturating_mul(10).saturating_add(3) / 6
}
