//! An attack is seen to leave, with its number, and to arrive.

use fourfall_engine::{Game, Ms};

use super::{Motion, clears::Lock, light::eased, progress};
use crate::view::{
    Tone,
    patch::{CELL, Point, WELL_HEIGHT, WELL_WIDTH},
};

/// An attack's rows, as a number in flight. It may be outside the well.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub rows: u8,
    pub tone: Tone,
    /// A dotted line joins these.
    pub from: Point,
    pub at: Point,
    /// From 0 to 100.
    pub opacity: u8,
}

pub const FLIGHT: Ms = 600;
/// No longer than an attack waits in the meter.
const LANDING: Ms = 400;

/// From the clear, out through the right wall, where the opponents are.
pub fn leaving(lock: Lock, age: Ms, motion: Motion) -> Option<Shot> {
    let progress = progress(age, FLIGHT).filter(|_| lock.sent > 0)?;
    let from @ (wall, height) = (WELL_WIDTH, lock.middle().1.min(WELL_HEIGHT / 2));
    // It keeps low, under the queue and the figures.
    let low = height.min(3 * CELL);
    let way = [(wall + CELL, low), (wall + 4 * CELL, low + 2 * CELL)];
    Some(flying(lock.sent, Tone::Accent, from, way, progress, motion))
}

/// Down to the top of the meter.
pub fn arriving(game: &Game, motion: Motion) -> Option<Shot> {
    let progress = progress(last_arrival(game)?, LANDING)?;
    let rows_since = |since| {
        let attacks = game.meter().filter(|attack| attack.at >= since);
        attacks.fold(0, |rows, attack| attack.rows.saturating_add(rows))
    };
    let top = (CELL * i32::from(rows_since(0))).min(WELL_HEIGHT / 2) + CELL / 2;
    let way = [(-CELL, top + 4 * CELL), (-CELL, top)];
    Some(flying(rows_since(game.time() - LANDING), Tone::Bad, way[0], way, progress, motion))
}

/// How long until an arrival looks different.
pub fn next_change(game: &Game, motion: Motion) -> Option<Ms> {
    let left = Some(LANDING - last_arrival(game)?).filter(|&left| left > 0)?;
    Some(if motion == Motion::Still { left } else { 0 })
}

/// How long ago it was.
fn last_arrival(game: &Game) -> Option<Ms> {
    game.meter().last().filter(|_| game.outcome().is_none()).map(|attack| game.time() - attack.at)
}

fn flying(
    rows: u8,
    tone: Tone,
    from: Point,
    way: [Point; 2],
    progress: i32,
    motion: Motion,
) -> Shot {
    let progress = if motion == Motion::Still { 50 } else { progress };
    let between = |start, end| start + (end - start) * eased(progress) / 100;
    let at = (between(way[0].0, way[1].0), between(way[0].1, way[1].1));
    Shot { rows, tone, from, at, opacity: (4 * (100 - progress)).min(100) as u8 }
}
