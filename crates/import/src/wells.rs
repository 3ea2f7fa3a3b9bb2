//! What both readers do to a well.

use fourfall_engine::{Block, Well};

/// Pushes in a garbage row from below. False if that pushed a cell out of the top.
pub fn raise(well: &mut Well, hole: u8) -> bool {
    let height = well.height();
    for y in (0..=height).rev() {
        for x in 0..Well::WIDTH {
            // Below the floor, every cell counts as garbage.
            well.set((x, y), well.get((x, y - 1)));
        }
    }
    well.set((hole as i8, 0), None);
    height < Well::HEIGHT
}

/// Whether a row that has garbage in it is full.
pub fn is_garbage_full(well: &Well) -> bool {
    let has_garbage = |y| (0..Well::WIDTH).any(|x| well.get((x, y)) == Some(Block::Garbage));
    (0..well.height()).any(|y| well.is_full(y) && has_garbage(y))
}

/// Empties this row, and all above it.
pub fn cut_off(well: &mut Well, row: i8) {
    for y in row..well.height() {
        (0..Well::WIDTH).for_each(|x| well.set((x, y), None));
    }
}
