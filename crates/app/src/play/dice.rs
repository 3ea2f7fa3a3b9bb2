//! Seeds and ids.

#[derive(Debug)]
pub struct Dice(u32);

impl Dice {
    /// `entropy` is any number that differs from run to run.
    pub const fn new(entropy: u32) -> Self {
        Self(entropy)
    }

    /// A number that will not come up again in this run. The engine does the real scrambling.
    pub const fn roll(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9);
        self.0
    }

    /// A name that no other game has, on this device or any that its data is merged with.
    pub fn name(&mut self, date: i64) -> String {
        format!("{}-{}", date.max(0), self.roll())
    }
}
