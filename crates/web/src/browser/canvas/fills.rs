//! A picture as a list of filled rectangles, so that two can be compared before either is painted.

use fourfall_app::palette::Colour;

/// In device pixels. The right and bottom edges are outside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fill {
    pub area: Area,
    /// As `0xRRGGBBAA`.
    pub ink: u32,
}

/// An area outside which two pictures are the same, unless they are the same everywhere.
pub fn difference(old: &[Fill], new: &[Fill]) -> Option<Area> {
    let is_same = |(old, new): &(&Fill, &Fill)| old == new;
    let first = old.iter().zip(new).take_while(is_same).count();
    let (old, new) = (&old[first..], &new[first..]);
    let last = old.iter().rev().zip(new.iter().rev()).take_while(is_same).count();
    let differing = old[..old.len() - last].iter().chain(&new[..new.len() - last]);
    differing.map(|fill| fill.area).reduce(Area::around)
}

impl Fill {
    pub const fn solid(area: Area, colour: Colour) -> Self {
        Self { area, ink: colour << 8 | 0xff }
    }
}

impl Area {
    pub const fn new((left, top): (i32, i32), (width, height): (i32, i32)) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// By so much on every side.
    pub const fn grown(self, by: i32) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left - by, top: top - by, right: right + by, bottom: bottom + by }
    }

    pub fn within(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }

    fn around(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        let (right, bottom) = (self.right.max(other.right), self.bottom.max(other.bottom));
        Self { left, top, right, bottom }
    }

    /// Its left, top, width and height, as a canvas takes them.
    pub fn measures(self) -> [f64; 4] {
        [self.left, self.top, self.right - self.left, self.bottom - self.top].map(f64::from)
    }
}
