//! Text is drawn in the dark theme's true colours. They are then swapped for the chosen theme's,
//! and everything is reduced to what the terminal has.

use std::{collections::HashMap, env};

use fourfall_app::palette::{Colour, DARK, Palette, Tone};
use fourfall_engine::Kind;
use ratatui::{buffer::Buffer, style::Color};

pub enum Colours {
    True,
    /// With the matches found so far, since finding one is slow.
    Indexed(HashMap<Color, Color>),
    Sixteen,
    None,
}

/// The nearest of sixteen would give L and O the same yellow, so these are chosen.
const SIXTEEN: [(Colour, Color); 12] = [
    (DARK.page, Color::Black),
    (DARK.line, Color::DarkGray),
    (DARK.dim, Color::Gray),
    (DARK.text, Color::White),
    (DARK.garbage, Color::DarkGray),
    (DARK.piece(Kind::I), Color::LightCyan),
    (DARK.piece(Kind::O), Color::LightYellow),
    (DARK.piece(Kind::T), Color::LightMagenta),
    (DARK.piece(Kind::S), Color::LightGreen),
    (DARK.piece(Kind::Z), Color::LightRed),
    (DARK.piece(Kind::J), Color::LightBlue),
    (DARK.piece(Kind::L), Color::Yellow),
];

impl Colours {
    pub fn of_this_terminal() -> Self {
        // crossterm knows Windows' console, but never looks at TERM if COLORTERM is set at all.
        let term = env::var("TERM").unwrap_or_default();
        match crossterm::style::available_color_count() {
            _ if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) => Self::None,
            u16::MAX => Self::True,
            _ if ["direct", "truecolor", "24bit"].iter().any(|sign| term.contains(sign)) => {
                Self::True
            }
            count if count == 256 || term.contains("256") => Self::Indexed(HashMap::new()),
            _ => Self::Sixteen,
        }
    }

    /// Whether there are enough to fade and to light edges with.
    pub const fn are_many(&self) -> bool {
        matches!(self, Self::True | Self::Indexed(_))
    }

    pub fn reduce(&mut self, buffer: &mut Buffer, theme: &Palette) {
        let themed = |colour: Color| {
            let named = DARK.named().iter().position(|&(_, dark)| Color::from_u32(dark) == colour);
            named.map_or(colour, |index| Color::from_u32(theme.named()[index].1))
        };
        // Neighbours nearly always match, so the last answer is kept.
        let mut last = [(Color::Reset, Color::Reset); 2];
        for cell in &mut buffer.content {
            for (colour, last) in [&mut cell.fg, &mut cell.bg].into_iter().zip(&mut last) {
                if *colour != last.0 {
                    *last = (*colour, self.nearest(themed(*colour), theme));
                }
                *colour = last.1;
            }
        }
    }

    fn nearest(&mut self, colour: Color, theme: &Palette) -> Color {
        let Color::Rgb(red, green, blue) = colour else { return colour };
        match self {
            Self::True => colour,
            Self::Indexed(found) => *found.entry(colour).or_insert_with(|| {
                Color::Indexed(anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue)).0)
            }),
            Self::Sixteen => {
                let distance = |&(other, _): &(Colour, Color)| -> u32 {
                    let channels = [0, red, green, blue].into_iter().zip(other.to_be_bytes());
                    channels.map(|(own, other)| u32::from(own.abs_diff(other)).pow(2)).sum()
                };
                // Another theme's pieces and tones have the colours of the dark theme's.
                let pieces = Kind::ALL.map(|kind| (theme.piece(kind), DARK.piece(kind)));
                let tones = [Tone::Good, Tone::Bad, Tone::Spin, Tone::Quad];
                let pairs =
                    pieces.into_iter().chain(tones.map(|it| (theme.tone(it), DARK.tone(it))));
                let themes = pairs.filter_map(|(own, dark)| {
                    SIXTEEN.into_iter().find(|named| named.0 == dark).map(|named| (own, named.1))
                });
                SIXTEEN
                    .into_iter()
                    .chain(themes)
                    .min_by_key(distance)
                    .map_or(colour, |(_, named)| named)
            }
            Self::None => Color::Reset,
        }
    }
}
