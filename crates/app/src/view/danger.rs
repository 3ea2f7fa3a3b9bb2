//! When a well is in danger, and how that is shown.

use fourfall_engine::{Attack, Block, Cell, Game, Goal, Ms, Well};

use super::{
    Ink, Motion, Patch, Scene, Tone,
    animation::light,
    patch::{CELL, WELL_HEIGHT},
};

/// Rows of stack and waiting garbage together.
const DANGEROUS: u8 = 16;
const BETWEEN_WALLS: [i8; 4] = [3, 4, 5, 6];
/// The strengths of the glow in one beat of its pulse, each for `PULSE_STEP`.
const PULSE: [i32; 8] = [28, 40, 52, 60, 52, 40, 28, 20];
const PULSE_STEP: Ms = 125;

/// The garbage rows that are ready to rise, and all that wait.
pub fn meter(game: &Game) -> (u8, u8) {
    let rows_by = |time: Ms| {
        let attacks = game.meter().take(Well::VISIBLE as usize).filter(|attack| attack.at <= time);
        attacks.fold(0, |rows, attack| attack.rows.saturating_add(rows)).min(Well::VISIBLE as u8)
    };
    (rows_by(game.time() - Attack::WAIT), rows_by(Ms::MAX))
}

pub fn is_in_danger(game: &Game) -> bool {
    let well = game.well();
    // Walls stand high by design, so between them only the middle counts.
    let height = match game.has_walls() {
        true => (0..well.height())
            .rfind(|&y| BETWEEN_WALLS.into_iter().any(|x| well.get((x, y)).is_some())),
        false => Some(well.height() - 1),
    };
    let can_be_lost = game.outcome().is_none() && game.goal() != Goal::Endless;
    can_be_lost && (height.unwrap_or(-1) + 1) as u8 + meter(game).1 >= DANGEROUS
}

pub fn draw(game: &Game, motion: Motion, scene: &mut Scene) {
    let red = Ink::Tone(Tone::Bad);
    scene.meter = meter(game);
    if let rising @ 1.. = scene.meter.0.min(Attack::MOST_AT_ONCE)
        && game.outcome().is_none()
    {
        let height = CELL * i32::from(rising);
        scene.over.push(Patch::band(0, height, red, 14));
        scene.over.push(Patch::band(height - 8, 8, red, 70));
    }
    if is_in_danger(game) {
        let beat = if pulses(game, motion) { game.time().max(0) / PULSE_STEP } else { 1 };
        scene.behind.extend(light::glow(red, WELL_HEIGHT, PULSE[beat as usize % PULSE.len()]));
        (scene.walls, scene.entry) = (Some(Tone::Bad), entry(game));
    }
}

/// How long until the pulse next changes, or garbage is ready.
pub fn next_change(game: &Game, motion: Motion) -> Option<Ms> {
    let now = game.time();
    let pulse = (pulses(game, motion) && is_in_danger(game)).then(|| PULSE_STEP - now % PULSE_STEP);
    let ripens = game.meter().map(|attack| attack.at + Attack::WAIT - now).find(|&left| left > 0);
    pulse.into_iter().chain(ripens).min()
}

/// Where nothing falls, there is no hurry.
fn pulses(game: &Game, motion: Motion) -> bool {
    motion == Motion::Full && game.falls()
}

/// The cells that the next piece needs. One that appears above the well steps down into it if it
/// can, so it is given a well with no room for that.
fn entry(game: &Game) -> Option<[Cell; 4]> {
    let (kind, rules) = (game.next().next()?, game.rules_in_force());
    let mut brimful = Well::EMPTY;
    (0..Well::WIDTH).for_each(|x| brimful.set((x, Well::VISIBLE - 1), Some(Block::Garbage)));
    Some(rules.enter(kind, &brimful).or_else(|| rules.enter(kind, &Well::EMPTY))?.cells())
}
