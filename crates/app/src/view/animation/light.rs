//! The parts that animations are made of. Each takes its progress, from 0 to 99.

use fourfall_engine::Ms;

use super::{Motion, progress};
use crate::view::{
    Ink, Patch, Scene,
    patch::{CELL, Point, WELL_HEIGHT, WELL_WIDTH},
};

const SHAKE: Ms = 140;

/// Sparks that are thrown from somewhere, and fall.
pub struct Sparks<'a> {
    /// They start anywhere in a rectangle with this lower left corner and this size.
    pub corner: Point,
    pub size: (i32, i32),
    /// The furthest that one is thrown, sideways and upwards.
    pub throw: (i32, i32),
    pub count: i32,
    pub inks: &'a [Ink],
}

impl Sparks<'_> {
    pub fn at(self, progress: i32) -> impl Iterator<Item = Patch> {
        let Self { corner: (left, bottom), size: (width, height), throw, count, inks } = self;
        (0..count).map(move |spark| {
            let share = |of, which| scattered(spark, which) * of / 100;
            let (across, up) = (share(2 * throw.0, 0) - throw.0, share(throw.1, 1));
            let fall = progress * progress * (throw.1 + CELL) / 25_000;
            let x = left + share(width, 2) + across * eased(progress) / 100;
            let y = bottom + share(height, 3) + up * eased(progress) / 100 - fall;
            let ink = inks[spark as usize * inks.len() / count as usize];
            Patch::square((x, y), 12 + share(16, 4), ink, 2 * (100 - progress))
        })
    }
}

/// A number from 0 to 99 for one of a spark's measures. Multiples of a square root
/// scatter evenly.
fn scattered(spark: i32, which: usize) -> i32 {
    const ROOTS: [i32; 5] = [414, 732, 236, 646, 317];
    (spark + 1) * ROOTS[which] % 1000 / 10
}

/// Quick at first, and slow at last.
pub const fn eased(progress: i32) -> i32 {
    100 - (100 - progress) * (100 - progress) / 100
}

/// A square outline that grows from a point, to `reach` each way.
pub fn ring((x, y): Point, reach: i32, ink: Ink, progress: i32) -> [Patch; 4] {
    let (half, line) = (CELL + (reach - CELL) * eased(progress) / 100, 14);
    let side = |corner, size| Patch::new(corner, size, ink, (100 - progress) * 4 / 5);
    [
        side((x - half, y - half), (2 * half, line)),
        side((x - half, y + half - line), (2 * half, line)),
        side((x - half, y - half + line), (line, 2 * (half - line))),
        side((x + half - line, y - half + line), (line, 2 * (half - line))),
    ]
}

/// A band of light that goes up the well, with a tail.
pub fn sweep(ink: Ink, progress: i32) -> impl Iterator<Item = Patch> {
    const TAIL: i32 = 6;
    let head = (WELL_HEIGHT + TAIL * CELL) * progress / 100;
    (1..=TAIL).map(move |row| Patch::band(head - row * CELL, CELL, ink, 4 * (TAIL + 1 - row)))
}

/// A glow inside both walls, up to `height`.
pub fn glow(ink: Ink, height: i32, opacity: i32) -> impl Iterator<Item = Patch> {
    [15, 35, 60, 90].into_iter().flat_map(move |width| {
        [0, WELL_WIDTH - width].map(|left| Patch::new((left, 0), (width, height), ink, opacity / 4))
    })
}

/// Knocks the whole well down by so many hundredths of a cell, and lets it come back.
pub fn shake(knock: i32, age: Ms, motion: Motion, scene: &mut Scene) {
    if let Some(progress) = progress(age, SHAKE).filter(|_| motion == Motion::Full) {
        scene.shake = scene.shake.max((knock * (100 - progress) / 100) as u8);
    }
}
