//! How a lock looks. A single is quiet, and each feat adds a light of its own.

use fourfall_engine::{Clear, Kind, Ms, Piece, Spin, Well};

use super::{
    Motion, attacks,
    light::{self, Sparks},
    progress,
};
use crate::view::{
    Ink, Patch, Scene, Tone,
    patch::{CELL, Point, WELL_HEIGHT, WELL_WIDTH, corner_of},
};

#[derive(Clone, Copy, Debug)]
pub struct Lock {
    pub piece: Piece,
    pub clear: Clear,
    /// The rows that it sent.
    pub sent: u8,
    /// Of the four rows from the piece's lowest.
    are_full: [bool; 4],
    flashes: bool,
}

/// As long as Classic's wait.
pub const WAITING_WIPE: Ms = 400;
/// Where play goes straight on, the light lies over the rows that have fallen, and must soon go.
const QUICK_WIPE: Ms = 250;
const FEAT: Ms = 600;
const PERFECT_CLEAR: Ms = 1200;
/// Clears in a row.
const LONG_COMBO: u32 = 4;

impl Lock {
    /// `well` has the piece in it, and the rows that it filled.
    pub fn new(piece: Piece, well: &Well, clear: Clear, sent: u8, flashes: bool) -> Self {
        let are_full = [0, 1, 2, 3].map(|up| clear.rows > 0 && well.is_full(piece.bottom() + up));
        Self { piece, clear, sent, are_full, flashes }
    }

    /// Whether it has a name.
    pub const fn is_notable(self) -> bool {
        self.is_difficult() || self.clear.combo > 1 || self.clear.emptied || self.clear.surge > 0
    }

    const fn is_difficult(self) -> bool {
        self.clear.rows == 4 || self.is_spin()
    }

    const fn is_spin(self) -> bool {
        !matches!(self.clear.spin, Spin::None)
    }

    /// Of the piece.
    pub fn middle(self) -> Point {
        let corners = self.piece.cells().map(corner_of);
        let (x, y) =
            corners.iter().fold((0, 0), |sum, corner| (sum.0 + corner.0, sum.1 + corner.1));
        (x / 4 + CELL / 2, y / 4 + CELL / 2)
    }

    pub fn moves_for(self) -> Ms {
        let own = match self.clear {
            Clear { emptied: true, .. } => PERFECT_CLEAR,
            _ if self.is_difficult() || self.clear.combo >= LONG_COMBO => FEAT,
            Clear { rows: 1.., .. } => QUICK_WIPE,
            _ => 0,
        };
        if self.sent > 0 { own.max(attacks::FLIGHT) } else { own }
    }

    /// If play `is_waiting` for its rows, they are still in the scene's well.
    pub fn draw(self, age: Ms, is_waiting: bool, motion: Motion, scene: &mut Scene) {
        self.wipe(age, is_waiting, motion, scene);
        if let Some(progress) = progress(age, FEAT) {
            self.light(progress, scene);
            if motion == Motion::Full {
                self.sparks(progress, scene);
            }
        }
        if self.is_difficult() && self.clear.rows > 0 {
            light::shake(6 + 4 * i32::from(self.clear.rows), age, motion, scene);
        }
        if let Some(progress) = progress(age, PERFECT_CLEAR).filter(|_| self.clear.emptied) {
            perfect_clear(progress, motion, scene);
        }
    }

    fn ink(self) -> Ink {
        Ink::Tone(match self.clear.rows {
            _ if self.is_spin() => Tone::Spin,
            4 => Tone::Quad,
            _ => Tone::Plain,
        })
    }

    fn full_rows(self) -> impl Iterator<Item = i32> {
        let rows = (i32::from(self.piece.bottom())..).zip(self.are_full);
        rows.filter(|&(_, is_full)| is_full).map(|(row, _)| CELL * row)
    }

    /// The rows light up, and part from the middle.
    fn wipe(self, age: Ms, is_waiting: bool, motion: Motion, scene: &mut Scene) {
        let lasts = if is_waiting { WAITING_WIPE } else { QUICK_WIPE };
        let Some(progress) = progress(age, lasts) else { return };
        let half = WELL_WIDTH / 2;
        let gone = (half * (progress - 25) / 70).clamp(0, half);
        let brightest = match motion {
            Motion::Full if self.is_difficult() => 85,
            _ if is_waiting => 60,
            _ => 25 + 10 * i32::from(self.clear.rows),
        };
        for bottom in self.full_rows() {
            let part =
                |left, width, ink, opacity| Patch::new((left, bottom), (width, CELL), ink, opacity);
            if self.flashes {
                let opacity = brightest * (200 - progress) / 200;
                let lit = |left| part(left, half - gone, Ink::Tone(Tone::Plain), opacity);
                let tinted = |left| part(left, half - gone, self.ink(), opacity / 2);
                scene.over.extend([0, half + gone].map(lit));
                scene.over.extend([0, half + gone].map(tinted));
            }
            scene.over.extend(is_waiting.then(|| part(half - gone, 2 * gone, Ink::Well, 100)));
        }
    }

    /// A beam up a quad's column, rings round a spin, and the walls for a chain or a combo.
    fn light(self, progress: i32, scene: &mut Scene) {
        let (Clear { rows, combo, chain, back_to_back, .. }, left) = (self.clear, 100 - progress);
        if rows == 4 {
            let (x, bottom) = (self.middle().0, CELL * i32::from(self.piece.bottom()));
            let beam = |width: i32| {
                let size = (width, WELL_HEIGHT - bottom);
                Patch::new((x - width / 2, bottom), size, Ink::Tone(Tone::Quad), left / 5)
            };
            scene.behind.extend([CELL, CELL * left / 150].map(beam));
        }
        let rings = if self.is_spin() { i32::from(rows.max(1)) } else { 0 };
        for ring in 1..=rings {
            scene.over.extend(light::ring(self.middle(), CELL + 130 * ring, self.ink(), progress));
        }
        if back_to_back {
            let opacity = (40 + 10 * chain.min(6) as i32) * left / 100;
            scene.behind.extend(light::glow(Ink::Tone(Tone::Accent), WELL_HEIGHT, opacity));
            scene.walls = scene.walls.or(Some(Tone::Accent));
        } else if combo >= LONG_COMBO {
            let height = (2 * CELL * combo.min(10) as i32) * light::eased(progress) / 100;
            scene.over.extend(light::glow(Ink::Tone(Tone::Plain), height, left));
        }
    }

    fn sparks(self, progress: i32, scene: &mut Scene) {
        let Clear { rows, combo, chain, back_to_back, .. } = self.clear;
        let Some(bottom) = self.full_rows().next() else { return };
        let (corner, size) = ((0, bottom), (WELL_WIDTH, CELL * i32::from(rows)));
        let mut throw = |count: u32, up, ink| {
            let sparks =
                Sparks { corner, size, throw: (CELL, up), count: count as i32, inks: &[ink] };
            scene.over.extend(sparks.at(progress));
        };
        if self.is_difficult() {
            throw(8 + 6 * u32::from(rows), 4 * CELL, self.ink());
        }
        if back_to_back {
            throw(5 * chain.min(5), 7 * CELL, Ink::Tone(Tone::Accent));
        }
        if combo >= LONG_COMBO {
            throw(2 * combo.min(12), CELL * combo.min(12) as i32, Ink::Piece(self.piece.kind()));
        }
    }
}

/// Light fills the empty well, with a fountain of every colour.
fn perfect_clear(progress: i32, motion: Motion, scene: &mut Scene) {
    let green = Ink::Tone(Tone::Good);
    scene.behind.push(Patch::band(0, WELL_HEIGHT, green, (100 - progress) / 6));
    scene.behind.extend(light::sweep(green, progress));
    if motion == Motion::Full {
        scene.behind.extend(fountain(&Kind::ALL.map(Ink::Piece), progress));
    }
    scene.walls = Some(Tone::Good);
}

pub fn fountain(inks: &[Ink], progress: i32) -> impl Iterator<Item = Patch> {
    let (corner, size) = ((2 * CELL, 0), (6 * CELL, 2 * CELL));
    Sparks { corner, size, throw: (3 * CELL, 24 * CELL), count: 84, inks }.at(progress)
}
