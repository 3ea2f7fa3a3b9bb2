//! Everything that is heard, as samples. It uses nothing of the browser, so its tests are native.

mod band;
mod effects;
#[cfg(not(target_arch = "wasm32"))]
pub mod files;
mod knocks;
mod notation;
mod pieces;
mod player;
mod synth;
#[cfg(test)]
mod tests;
mod voices;

pub use self::{effects::samples, knocks::Knock, player::Player};

pub const SAMPLES_A_SECOND: f32 = 24_000.0;
/// How far over full scale the mix may go before `limited` has no more to give.
pub const HEADROOM: f32 = 2.0;
const LIMITED_FROM: f32 = 0.7;

/// The last thing that the mix goes through: a peak is rounded off, and never reaches full scale.
pub fn limited(sample: f32) -> f32 {
    let over = (sample.abs().min(HEADROOM) - LIMITED_FROM).max(0.0);
    (sample.abs().min(LIMITED_FROM) + over / (1.0 + 3.0 * over)).copysign(sample)
}
