//! The music, as it is written. Every key has C, D, E, G and A, which the sounds are made of.

use self::{Section::*, Strain::*};
use super::{synth::Voice, voices::*};

pub struct Piece {
    #[cfg(not(target_arch = "wasm32"))]
    pub name: &'static str,
    /// At no pace.
    pub beats_a_minute: f32,
    pub beats_a_bar: usize,
    pub steps_a_beat: usize,
    /// How late every other step is, as a part of one.
    pub swing: f32,
    /// Who has the melody, and who answers.
    pub leads: [&'static Voice; 2],
    /// Patterns, which go round until the bar is full. The second is for a chorus.
    pub bass: [&'static str; 2],
    pub drums: [&'static str; 2],
    pub chords: &'static str,
    pub arpeggio: &'static str,
    pub strains: [&'static str; 4],
    pub form: &'static [(Strain, Section)],
}

pub const BARS_A_STRAIN: usize = 8;

#[derive(Clone, Copy)]
pub enum Strain {
    A,
    B,
    C,
    D,
}

/// How the band plays a strain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    /// Its second half, with no melody.
    Intro,
    Verse,
    /// The other lead has the melody, over the arpeggio.
    Answer,
    /// Everyone, with a second voice under the melody.
    Chorus,
    /// Bells over long chords, and no drums.
    Breakdown,
    /// The drums come back, and gather to a roll.
    Build,
}

#[rustfmt::skip]
const SONG: &[(Strain, Section)] = &[
    (A, Intro), (A, Verse), (A, Answer), (B, Chorus), (D, Verse), (C, Answer), (B, Chorus),
    (C, Breakdown), (D, Build), (B, Chorus), (A, Chorus), (D, Answer), (A, Breakdown),
];
#[rustfmt::skip]
const DANCE: &[(Strain, Section)] = &[
    (A, Intro), (A, Verse), (A, Answer), (B, Verse), (B, Chorus), (D, Verse), (D, Answer),
    (B, Chorus), (C, Breakdown), (C, Build), (A, Chorus), (B, Chorus), (A, Breakdown),
];
/// Its bars are half as long.
#[rustfmt::skip]
const JIG: &[(Strain, Section)] = &[
    (A, Intro), (A, Verse), (A, Answer), (B, Verse), (B, Chorus), (C, Verse), (C, Answer),
    (D, Verse), (D, Chorus), (A, Answer), (A, Chorus), (C, Breakdown), (D, Breakdown), (A, Build),
    (B, Chorus), (B, Answer), (D, Answer), (C, Chorus), (A, Chorus), (B, Chorus), (A, Breakdown),
];

pub static PIECES: [Piece; 5] = [FREEFALL, COUNTY_DOWN, PAPER_KITES, SWALLOWTAIL, NIGHT_SHIFT];

/// In A minor.
const FREEFALL: Piece = Piece {
    #[cfg(not(target_arch = "wasm32"))]
    name: "freefall",
    beats_a_minute: 126.0,
    beats_a_bar: 4,
    steps_a_beat: 4,
    swing: 0.0,
    leads: [&REED, &KEYS],
    bass: ["1-.1--1.1-.1--5.", "1.8."],
    drums: ["k.h.s.h.k.k.s.h.", "k.o.S.o."],
    chords: "x-.x--..",
    arpeggio: "1.5.8.5.3.5.8.5.",
    strains: [
        "Am: e3 d c2 de | F: c3 A A2 zc | C: e3 g e2 dc | G: d6 z2 | \
         Am: e3 d c2 de | F: a3 g f2 ec | Dm G: d2 fe d2 cB | Am: A6 z2",
        "F: a2 ga z c'2 a | G: g3 d d2 eg | Em: g2 eg z b2 g | Am: a3 e e2 de | \
         F: f2 ef z a2 f | G: g2 fg z b2 g | C: c'3 b g2 e2 | Em: g3 e B2 z2",
        "Dm: f4 d2 ef | Am: e6 c2 | F: A4 c2 f2 | C: e6 z2 | \
         Dm: f4 a2 gf | Am: e4 c2 e2 | F: f3 e c2 A2 | G: B4 d4",
        "Am: Acea ecde | F: fcAc f2 ef | C: gece gedc | G: BdGB d2 z2 | \
         Am: Acea eceg | F: afcf a2 gf | Dm G: fdAf dBGB | Am: c2 A2 A2 z2",
    ],
    form: SONG,
};

/// In E minor. Strains A and B are the Irish air "Star of the County Down".
const COUNTY_DOWN: Piece = Piece {
    #[cfg(not(target_arch = "wasm32"))]
    name: "county-down",
    beats_a_minute: 132.0,
    beats_a_bar: 4,
    steps_a_beat: 4,
    swing: 0.0,
    leads: [&FLUTE, &REED],
    bass: ["1--.5--.", "1-.15-.18-.15-3-"],
    drums: ["k.h.s.hh", "k.hks.h.k.hks.o."],
    chords: "..x.",
    arpeggio: "1.358.5.",
    strains: [
        "Em: e2 e2 e2 de | G D: g2 g2 a2 ga | Em: b2 ag e2 ed | D: d6 Bd | \
         Em: e2 e2 e2 de | G D: g2 g2 a2 ga | Em Bm: b2 ag d2 d2 | Em: e6 z2",
        "G: d'2 b2 b2 ag | D: a2 a2 a2 ga | Em: b2 ag e2 ed | Bm: B6 Bd | \
         Em: e2 e2 e2 de | G D: g2 g2 a2 ga | Em Bm: b2 ag d2 d2 | Em: e6 z2",
        "C: e4 g2 e2 | G: d6 B2 | Am: c4 e2 a2 | Em: g6 z2 | \
         C: g4 c'2 g2 | G: b4 g2 d2 | Am: e3 d c2 e2 | D: d4 ^f4",
        "Em: eBeg b2 ge | C: ecea g2 e2 | G: dBdg b2 ag | D: ^fdAd ^f2 a2 | \
         Em: geBe gabg | C: c'geg c'2 ba | G D: bgdg a^fd^f | Em: e2 B2 e2 z2",
    ],
    form: DANCE,
};

/// In F major.
const PAPER_KITES: Piece = Piece {
    #[cfg(not(target_arch = "wasm32"))]
    name: "paper-kites",
    beats_a_minute: 118.0,
    beats_a_bar: 4,
    steps_a_beat: 4,
    swing: 0.1,
    leads: [&KEYS, &FLUTE],
    bass: ["1----.1.5----.5.", "1-.1..8.5-.5..8."],
    drums: ["k.h.s.hk..k.s.h.", "k.hhs.hk.hk.s.o."],
    chords: "..x-..x.",
    arpeggio: "8.53",
    strains: [
        "F: A c2 f z fef | C: g3 e c2 z2 | Dm: A d2 f z fef | Bb: d3 c _B2 z2 | \
         F: A c2 f z fga | C: g3 e c2 de | Bb C: f2 df e2 g2 | F: f6 z2",
        "Bb: d2 f2 _b3 a | C: g2 e2 c3 d | Am: e2 a2 agec | Dm: d3 e f2 z2 | \
         Gm: d2 g2 _b3 a | C: g2 e2 c'3 _b | F Dm: a2 fa agfd | C: g4 e2 z2",
        "Dm: a6 f2 | Am: e6 c2 | Bb: d4 f2 d2 | F: c6 z2 | \
         Gm: _B4 d2 g2 | Dm: f4 a4 | Bb: _b3 a f2 d2 | C: e4 g4",
        "F: f/g/a fc Acfa | C: g/a/g ec Gceg | Dm: f/g/a fd Adfa | Bb: _bafd _B2 z2 | \
         F: f/g/a fc Acfa | C: c'geg c'_bag | Bb C: fd_Bd eceg | F: f2 c2 f2 z2",
    ],
    form: SONG,
};

/// In A Dorian, and six-eight. Strains A and B are the Irish "Swallowtail Jig".
const SWALLOWTAIL: Piece = Piece {
    #[cfg(not(target_arch = "wasm32"))]
    name: "swallowtail",
    beats_a_minute: 104.0,
    beats_a_bar: 2,
    steps_a_beat: 6,
    swing: 0.0,
    leads: [&FLUTE, &KEYS],
    bass: ["1---..5---..", "1--.1.5--.8."],
    drums: ["k...h.s...h.", "k.h.k.s.h.o."],
    chords: "....x.",
    arpeggio: "1.5.8.3.5.8.",
    strains: [
        "Am: cAA eAA | Am: cAc edc | G: BGG dGG | G: g^fg dcB | \
         Am: cAA eAA | Am: cAc e2^f | G: g^fg dcB | Am: cAA A3",
        "Am: e^fg a2b | Am: a2b age | Am: e^fg a2b | Am G: age g3 | \
         Am: e^fg a2b | Am: a2b age | G: g^fg dcB | Am: cAA A3",
        "C: e3 g3 | G: d3 B2d | Am: c3 e2a | Em: g3 e3 | \
         C: e3 g2a | D: a3 ^f2d | Em G: e2g d2B | Am: A6",
        "Am: aee cee | D: a^f^f d^f^f | C: gee ceg | G: bag d3 | \
         Am: aee cea | D: a^fd Ad^f | C G: gec dBG | Am: A3 A2z",
    ],
    form: JIG,
};

/// In D Dorian.
const NIGHT_SHIFT: Piece = Piece {
    #[cfg(not(target_arch = "wasm32"))]
    name: "night-shift",
    beats_a_minute: 106.0,
    beats_a_bar: 4,
    steps_a_beat: 4,
    swing: 0.2,
    leads: [&BRASS, &REED],
    bass: ["1--...1..1.5-.8.", "1-.8..1.1-.8.58."],
    drums: ["k.h.s.h.hkk.s.h.", "k.hks.hh.hk.s.o."],
    chords: "x--...x-...x-...",
    arpeggio: ".85.",
    strains: [
        "Dm: d z/d/ z/c/d f d/c/ z/A/c | G: d3/B/ zG B2 z2 | \
         Dm: d z/d/ z/c/d f g/a/ z/g/f | G: g3 d B2 z2 | \
         F: a3/a3/g f2 c2 | C: g3/g3/f e2 c2 | Am: e3/d3/c A2 ce | Dm: d4 z4",
        "F: a2 c'2 a3/g3/f | G: g2 b2 g3/f3/d | Am: e3 g a2 ge | Dm: f3/e3/d A2 z2 | \
         F: a2 c'2 a3/g3/f | G: g2 b2 d'3/b3/g | Am: a3 g e2 ce | Am: a4 z4",
        "F: c4 f2 a2 | Em: g6 e2 | Dm: f4 d2 A2 | Am: c4 e4 | \
         F: c4 f2 a2 | G: b6 g2 | C: g4 e2 c2 | Am: e6 z2",
        "Dm: a/g/f d/f/ z/a/ z2 fd | G: b/a/g d/g/ z/b/ z2 gd | \
         Dm: a/g/f d/f/ z/a/ z2 c'a | G: b3/g3/d g2 z2 | \
         F: f/g/a c'a f3/c3/f | C: e/f/g c'g e3/c3/e | Am: a3/e3/c A c/d/ ec | Dm: d2 A d z4",
    ],
    form: SONG,
};
