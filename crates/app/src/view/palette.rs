//! The colours, as `0xRRGGBB`, and the patterns that stand in for them.

use fourfall_engine::{Block, Kind};

pub type Colour = u32;

/// What a piece of text or a bar means, which a palette turns into a colour.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Accent,
    Good,
    Bad,
    Spin,
    Quad,
}

#[derive(Debug, PartialEq)]
pub struct Palette {
    pub name: &'static str,
    pub page: Colour,
    pub well: Colour,
    pub panel: Colour,
    pub line: Colour,
    /// Behind the text of a main button that is not selected.
    quiet: Colour,
    pub text: Colour,
    pub dim: Colour,
    /// For the one thing to press next.
    pub accent: Colour,
    pub garbage: Colour,
    pieces: [Colour; 7],
    /// Good, bad, spin and quad. They colour text, so they must be readable on the page.
    tones: [Colour; 4],
}

pub const WHITE: Colour = 0xffffff;

/// The pieces are the only saturated things on the screen.
pub const DARK: Palette = Palette {
    name: "dark",
    page: 0x11131a,
    well: 0x090a0f,
    panel: 0x191c26,
    line: 0x2a2e3d,
    quiet: 0x2a2e3d,
    text: 0xeeeae2,
    dim: 0x9aa0b4,
    accent: 0xffc94d,
    garbage: 0x596075,
    pieces: [0x3fd0e6, 0xffd447, 0xb678f2, 0x5fd67a, 0xf4626e, 0x5689f5, 0xff9a47],
    tones: [0x5fd67a, 0xf4626e, 0xb678f2, 0x3fd0e6],
};

const LIGHT: Palette = Palette {
    name: "light",
    page: 0xf3f1ec,
    well: 0xfefefd,
    panel: 0xe6e3db,
    line: 0xc2beb2,
    quiet: 0xc2beb2,
    text: 0x1b1d26,
    dim: 0x525769,
    accent: 0x2b4fc7,
    garbage: 0x8b90a1,
    pieces: [0x12a5bf, 0xe0ac00, 0x9a54e0, 0x2fae51, 0xe5434f, 0x3a6fe3, 0xf07d1a],
    tones: [0x136c2e, 0xb81f30, 0x7534c2, 0x056577],
};

const CONTRAST: Palette = Palette {
    name: "contrast",
    page: 0x000000,
    well: 0x000000,
    panel: 0x161616,
    line: 0x8c8c8c,
    quiet: 0x4d4d4d,
    text: 0xffffff,
    dim: 0xe0e0e0,
    accent: 0xffe500,
    garbage: 0xa8a8a8,
    pieces: [0x00f0ff, 0xfff200, 0xe07bff, 0x2bff5a, 0xff5d5d, 0x6b9bff, 0xffa31a],
    tones: [0x2bff5a, 0xff8a8a, 0xe79bff, 0x00f0ff],
};

/// In the order of their setting.
pub static THEMES: [Palette; 3] = [DARK, LIGHT, CONTRAST];

impl Palette {
    pub const fn block(&self, block: Block) -> Colour {
        match block {
            Block::Piece(kind) => self.piece(kind),
            Block::Garbage => self.garbage,
        }
    }

    pub const fn piece(&self, kind: Kind) -> Colour {
        self.pieces[kind as usize]
    }

    pub const fn tone(&self, tone: Tone) -> Colour {
        match tone {
            Tone::Plain => self.text,
            Tone::Accent => self.accent,
            Tone::Good => self.tones[0],
            Tone::Bad => self.tones[1],
            Tone::Spin => self.tones[2],
            Tone::Quad => self.tones[3],
        }
    }

    /// Each colour that is not a piece's, by name.
    pub const fn named(&self) -> [(&'static str, Colour); 13] {
        let &Self { page, well, panel, line, quiet, text, dim, accent, garbage, .. } = self;
        let [good, bad, spin, quad] = self.tones;
        [
            ("page", page),
            ("well", well),
            ("panel", panel),
            ("line", line),
            ("quiet", quiet),
            ("text", text),
            ("dim", dim),
            ("accent", accent),
            ("garbage", garbage),
            ("good", good),
            ("bad", bad),
            ("spin", spin),
            ("quad", quad),
        ]
    }
}

/// What tells a block apart with no colour: rectangles, as left, top, width and height in tenths
/// of a cell.
pub const fn pattern(block: Block) -> &'static [[u8; 4]] {
    match block {
        Block::Piece(Kind::I) => &[[2, 4, 6, 2]],
        Block::Piece(Kind::O) => &[[2, 2, 6, 2], [2, 6, 6, 2], [2, 4, 2, 2], [6, 4, 2, 2]],
        Block::Piece(Kind::T) => &[[2, 2, 6, 2], [4, 4, 2, 4]],
        Block::Piece(Kind::S) => &[[2, 6, 2, 2], [4, 4, 2, 2], [6, 2, 2, 2]],
        Block::Piece(Kind::Z) => &[[2, 2, 2, 2], [6, 2, 2, 2], [2, 6, 2, 2], [6, 6, 2, 2]],
        Block::Piece(Kind::J) => &[[4, 2, 2, 6]],
        Block::Piece(Kind::L) => &[[2, 2, 2, 6], [4, 6, 4, 2]],
        Block::Garbage => &[[4, 4, 2, 2]],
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
