//! What a player has shown that they can do, over a whole game.

use fourfall_engine::{Button, Event, Kind, Ms, Piece, Spin, Well};
use serde::{Deserialize, Serialize};

/// The time between a quick player's keys.
pub const HUMAN_GAP: Ms = 80;
/// A longer time between keys is thought, and not the fingers.
const SLOWEST_GAP: Ms = 200;
/// Fewer gaps than this say nothing of a player's speed.
const ENOUGH_GAPS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Skill {
    /// They have cleared rows with a T-spin, so may be told to build one, or to kick a T in.
    pub spins: bool,
    /// They have turned some other piece in under a roof.
    pub twists: bool,
    /// The time between their keys, when they hurry.
    pub gap: Ms,
}

impl Default for Skill {
    /// That of a practised player.
    fn default() -> Self {
        Self { spins: true, twists: true, gap: HUMAN_GAP }
    }
}

/// Sees each event of a game.
#[derive(Default)]
pub struct Watcher {
    spins: bool,
    twists: bool,
    gaps: Vec<Ms>,
    /// Of the piece in play.
    last_press: Option<Ms>,
    has_just_turned: bool,
}

impl Watcher {
    pub fn see(&mut self, at: Ms, event: &Event) {
        match event {
            Event::Appeared(_) => (self.last_press, self.has_just_turned) = (None, false),
            Event::Pressed(button) if Button::finesse_cost(*button) > 0 => {
                self.gaps.extend(self.last_press.replace(at).map(|last| at - last));
            }
            Event::Turned => self.has_just_turned = true,
            Event::Shifted => self.has_just_turned = false,
            Event::Locked { piece, before, clear, .. } => {
                let is_twist = self.has_just_turned && is_under_roof(*piece, before);
                self.twists |= is_twist && piece.kind() != Kind::T;
                self.spins |= clear.spin == Spin::Full && clear.rows > 0;
            }
            _ => {}
        }
    }

    pub fn skill(self) -> Skill {
        let is_within = |most| self.gaps.iter().filter(|&&gap| gap <= most).count();
        let is_quartile =
            |&gap: &Ms| self.gaps.len() < ENOUGH_GAPS || 4 * is_within(gap) >= self.gaps.len();
        let gap = (HUMAN_GAP..SLOWEST_GAP).step_by(20).find(is_quartile).unwrap_or(SLOWEST_GAP);
        Skill { spins: self.spins, twists: self.twists, gap }
    }
}

pub fn is_under_roof(piece: Piece, well: &Well) -> bool {
    let has_roof = |&(x, y): &(i8, i8)| (y..Well::HEIGHT).any(|y| well.get((x, y)).is_some());
    piece.cells().iter().any(has_roof)
}
