//! Versus: the rows that wait beside the well.

use alloc::{sync::Arc, vec::Vec};

use crate::Ms;

/// Garbage rows sent by the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// When they arrive in the meter.
    pub at: Ms,
    /// How many.
    pub rows: u8,
    /// The column of their hole.
    pub hole: u8,
}

impl Attack {
    /// How long rows wait before they can rise.
    pub const WAIT: Ms = 500;
    /// The most rows that rise after one piece.
    pub const MOST_AT_ONCE: u8 = 8;
}

/// Every attack of the game, arrived or not, and how far through them we are.
#[derive(Clone, Debug)]
pub(crate) struct Meter {
    /// Shared, so that copying a game is cheap however long it has run.
    attacks: Arc<Vec<Attack>>,
    oldest: usize,
    gone_from_oldest: u8,
}

impl Meter {
    pub fn new(attacks: &[Attack]) -> Self {
        let attacks = attacks.iter().copied().filter(|attack| attack.rows > 0).collect();
        Self { attacks: Arc::new(attacks), oldest: 0, gone_from_oldest: 0 }
    }

    pub fn add(&mut self, attack: Attack) {
        if attack.rows > 0 {
            Arc::make_mut(&mut self.attacks).push(attack);
        }
    }

    pub fn attacks(&self) -> &[Attack] {
        &self.attacks
    }

    /// What is left of each attack that is not yet over, oldest first.
    pub fn left(&self) -> impl Iterator<Item = Attack> {
        self.attacks[self.oldest..].iter().enumerate().map(|(index, &attack)| {
            let gone = if index == 0 { self.gone_from_oldest } else { 0 };
            Attack { rows: attack.rows - gone, ..attack }
        })
    }

    /// Takes the oldest row, if it arrived in time, and gives its hole.
    pub fn take_row(&mut self, arrived_by: Ms) -> Option<u8> {
        let attack = self.left().next().filter(|attack| attack.at <= arrived_by)?;
        self.gone_from_oldest += 1;
        if attack.rows == 1 {
            (self.oldest, self.gone_from_oldest) = (self.oldest + 1, 0);
        }
        Some(attack.hole)
    }
}
