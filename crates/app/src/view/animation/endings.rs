//! How a game ends, before its result is shown.

use fourfall_engine::{Block, Kind, Ms, Well};

use super::{Motion, clears::fountain, light, progress};
use crate::{
    view::{
        Ink, Patch, Scene, Tone,
        patch::{CELL, WELL_HEIGHT},
    },
    words,
};

#[derive(Clone, Copy, Debug)]
pub enum End {
    Lost,
    Won,
    /// Won or lost, no game of the player's was better.
    Best,
}

impl End {
    pub const fn lasts(self) -> Ms {
        match self {
            Self::Lost | Self::Won => 1000,
            Self::Best => 1600,
        }
    }

    pub fn title(self) -> (String, Tone) {
        match self {
            Self::Lost => (words::game_over(), Tone::Bad),
            Self::Won => (words::finished(), Tone::Good),
            Self::Best => (words::callout_new_best(), Tone::Accent),
        }
    }

    pub fn draw(self, age: Ms, motion: Motion, scene: &mut Scene) {
        let Some(progress) = progress(age, self.lasts()) else { return };
        let (gold, green) = (Ink::Tone(Tone::Accent), Ink::Tone(Tone::Good));
        let has_sparks = motion == Motion::Full;
        scene.walls = Some(self.title().1);
        match self {
            Self::Lost => {
                go_out(progress, scene);
                light::shake(30, age, motion, scene);
            }
            Self::Won => {
                scene.over.extend(light::sweep(green, progress));
                scene.over.extend(fountain(&[green], progress).step_by(2).filter(|_| has_sparks));
            }
            Self::Best => {
                scene.over.push(Patch::band(0, WELL_HEIGHT, Ink::Well, progress.min(20) * 3));
                scene.over.extend(light::glow(gold, WELL_HEIGHT, 100 - progress));
                let inks = Kind::ALL.map(|kind| [Ink::Piece(kind), gold]).concat();
                for late in [0, 20, 40].into_iter().filter(|_| has_sparks) {
                    let burst = super::progress(progress - late, 60);
                    scene.over.extend(burst.into_iter().flat_map(|burst| fountain(&inks, burst)));
                }
            }
        }
    }
}

/// The stack turns to stone and darkens, from the top down.
fn go_out(progress: i32, scene: &mut Scene) {
    let lowest = (i32::from(Scene::ROWS) * (60 - progress) / 60).max(0);
    for y in lowest as i8..scene.well.height() {
        for x in 0..Well::WIDTH {
            scene.well.set((x, y), scene.well.get((x, y)).map(|_| Block::Garbage));
        }
    }
    scene.over.push(Patch::band(CELL * lowest, WELL_HEIGHT, Ink::Well, 45));
}
