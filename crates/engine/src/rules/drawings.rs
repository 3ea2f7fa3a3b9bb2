//! Pieces whose states are drawn, because no turn about a point would give them.

use crate::Cell;

/// For each kind and each facing, its cells as offsets from the middle of its box.
pub(crate) type Drawings = [[[Cell; 4]; 4]; 7];

/// Each as it appears, and then clockwise.
#[rustfmt::skip]
pub(super) static RETRO: Drawings = [
    states(&[".... ..X.",
             ".... ..X.",
             "XXXX ..X.",
             ".... ..X."]),
    states(&["...",
             "XX.",
             "XX."]),
    states(&["... .X. .X. .X.",
             "XXX XX. XXX .XX",
             ".X. .X. ... .X."]),
    states(&["... .X.",
             ".XX .XX",
             "XX. ..X"]),
    states(&["... ..X",
             "XX. .XX",
             ".XX .X."]),
    states(&["... .X. X.. .XX",
             "XXX .X. XXX .X.",
             "..X XX. ... .X."]),
    states(&["... XX. ..X .X.",
             "XXX .X. XXX .X.",
             "X.. .X. ... .XX"]),
];

#[rustfmt::skip]
pub(super) static MASTER: Drawings = [
    states(&[".... ..X.",
             "XXXX ..X.",
             ".... ..X.",
             ".... ..X."]),
    states(&["...",
             ".XX",
             ".XX"]),
    states(&["... .X. ... .X.",
             "XXX XX. .X. .XX",
             ".X. .X. XXX .X."]),
    states(&["... X..",
             ".XX XX.",
             "XX. .X."]),
    states(&["... ..X",
             "XX. .XX",
             ".XX .X."]),
    states(&["... .X. ... .XX",
             "XXX .X. X.. .X.",
             "..X XX. XXX .X."]),
    states(&["... XX. ... .X.",
             "XXX .X. ..X .X.",
             "X.. .X. XXX .XX"]),
];

/// Reads square boxes that stand side by side. With fewer than four, they come round again.
const fn states(rows: &[&str]) -> [[Cell; 4]; 4] {
    let boxes = (rows[0].len() + 1) / (rows.len() + 1);
    [state(rows, 0), state(rows, 1 % boxes), state(rows, 2 % boxes), state(rows, 3 % boxes)]
}

const fn state(rows: &[&str], nth: usize) -> [Cell; 4] {
    let (size, middle) = (rows.len(), rows.len() as i8 / 2);
    let (mut cells, mut found, mut place) = ([(0, 0); 4], 0, 0);
    while place < size * size {
        let (row, column) = (place / size, place % size);
        if rows[row].as_bytes()[nth * (size + 1) + column] == b'X' {
            cells[found] = (column as i8 - middle, middle - row as i8);
            found += 1;
        }
        place += 1;
    }
    assert!(found == 4, "a piece has four cells");
    cells
}
