//! Where each well of a crowd stands. All lengths are in device pixels.

use fourfall_engine::Well;

/// Each well has a tile, with a margin round it and perhaps a name below.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tiling {
    pub cell: i32,
    /// The height of a name's line, or 0 if the wells are too small for names.
    pub line: i32,
    columns: i32,
    count: i32,
    /// The first tile's corner.
    start: (i32, i32),
}

/// In CSS pixels.
const LARGEST_CELL: f64 = 22.0;
const NARROWEST_NAMED: f64 = 34.0;
const LINES: (f64, f64) = (13.0, 20.0);

impl Tiling {
    /// The largest wells that fit, in the middle of the room. `ratio` is device pixels to CSS ones.
    pub fn new(count: usize, (width, height): (i32, i32), ratio: f64) -> Self {
        let count = count.max(1) as i32;
        let with = |cell: i32| {
            let mut tiling = Self { cell, line: 0, columns: 1, count, start: (0, 0) };
            if f64::from(tiling.size().0) >= NARROWEST_NAMED * ratio {
                tiling.line = f64::from(2 * cell).clamp(LINES.0 * ratio, LINES.1 * ratio) as i32;
            }
            let (across, down) = tiling.size();
            let rows = divide_up(count, (width / across).max(1));
            tiling.columns = divide_up(count, rows);
            tiling.start = ((width - tiling.columns * across) / 2, (height - rows * down) / 2);
            tiling
        };
        let fits = |tiling: &Self| tiling.start.0 >= 0 && tiling.start.1 >= 0;
        (2..=(LARGEST_CELL * ratio) as i32).rev().map(with).find(fits).unwrap_or_else(|| with(1))
    }

    /// Between a tile's edge and its well. The meter and the ring are in it.
    pub const fn margin(self) -> i32 {
        self.cell
    }

    pub const fn size(self) -> (i32, i32) {
        let (width, height) = (Well::WIDTH as i32 * self.cell, Well::VISIBLE as i32 * self.cell);
        (width + 2 * self.margin(), height + 2 * self.margin() + self.line)
    }

    /// A tile's top-left corner.
    pub const fn corner(self, index: usize) -> (i32, i32) {
        let (column, row) = (index as i32 % self.columns, index as i32 / self.columns);
        (self.start.0 + column * self.size().0, self.start.1 + row * self.size().1)
    }

    pub fn under(self, (x, y): (i32, i32)) -> Option<usize> {
        let (across, down) = self.size();
        (0..self.count as usize).find(|&index| {
            let (left, top) = self.corner(index);
            (left..left + across).contains(&x) && (top..top + down).contains(&y)
        })
    }
}

const fn divide_up(number: i32, by: i32) -> i32 {
    (number + by - 1) / by
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_well_is_whole_and_can_be_clicked() {
        for (room, ratio) in [((600, 700), 1.0), ((186, 1200), 2.625), ((110, 720), 2.0)] {
            for count in 1..=99 {
                let tiling = Tiling::new(count, room, ratio);
                let (across, down) = tiling.size();
                for index in 0..count {
                    let (left, top) = tiling.corner(index);
                    let (right, bottom) = (left + across, top + down);
                    assert!(left >= 0 && top >= 0 && right <= room.0 && bottom <= room.1);
                    assert_eq!(tiling.under((left, top)), Some(index));
                    assert_eq!(tiling.under((right - 1, bottom - 1)), Some(index));
                }
                assert_eq!(tiling.under((-1, -1)), None);
            }
        }
    }

    #[test]
    fn six_stand_in_two_rows_with_names_and_the_smallest_have_none() {
        let six = Tiling::new(6, (600, 700), 1.0);
        assert_eq!((six.columns, six.cell, six.line), (3, 15, 20));
        assert_eq!(Tiling::new(99, (186, 1200), 2.625).line, 0);
    }
}
