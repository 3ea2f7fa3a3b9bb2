//! The colours, as `0xRRGGBB`. The pieces are the only saturated things on the screen.

use fourfall_engine::{Block, Kind};

use crate::Tone;

pub type Colour = u32;

pub const PAGE: Colour = 0x11131a;
pub const WELL: Colour = 0x090a0f;
pub const PANEL: Colour = 0x191c26;
pub const LINE: Colour = 0x2a2e3d;
pub const TEXT: Colour = 0xeeeae2;
pub const DIM: Colour = 0x9aa0b4;
/// For the one thing to press next.
pub const ACCENT: Colour = 0xffc94d;
pub const WHITE: Colour = 0xffffff;

pub const fn block(block: Block) -> Colour {
    match block {
        Block::Piece(kind) => piece(kind),
        Block::Garbage => 0x596075,
    }
}

pub const fn piece(kind: Kind) -> Colour {
    match kind {
        Kind::I => 0x3fd0e6,
        Kind::O => 0xffd447,
        Kind::T => 0xb678f2,
        Kind::S => 0x5fd67a,
        Kind::Z => 0xf4626e,
        Kind::J => 0x5689f5,
        Kind::L => 0xff9a47,
    }
}

pub const fn tone(tone: Tone) -> Colour {
    match tone {
        Tone::Plain => TEXT,
        Tone::Accent => ACCENT,
        Tone::Good => piece(Kind::S),
        Tone::Bad => piece(Kind::Z),
        Tone::Spin => piece(Kind::T),
        Tone::Quad => piece(Kind::I),
    }
}

/// `percent` of the way from one colour to another.
pub fn mix(from: Colour, to: Colour, percent: u32) -> Colour {
    let channel = |shift: u32| {
        let (from, to) = (from >> shift & 255, to >> shift & 255);
        ((from * (100 - percent) + to * percent) / 100) << shift
    };
    channel(16) | channel(8) | channel(0)
}
