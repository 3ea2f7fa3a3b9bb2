//! The instruments.

use super::synth::{
    Colour::{Hiss, Tone},
    Voice,
};

const PLAIN: Voice = Voice {
    colour: Tone { ratio: 1.0, first: 0.0, then: 0.0 },
    attack: 0.003,
    fade: 0.3,
    release: 0.08,
    bend: 1.0,
    settle: 0.05,
};

// Those that hold a note.

/// Hollow, like a soft square wave.
pub static REED: Voice = Voice {
    colour: Tone { ratio: 2.001, first: 1.5, then: 0.9 },
    attack: 0.008,
    fade: 0.9,
    settle: 0.12,
    ..PLAIN
};
pub static BRASS: Voice = Voice {
    colour: Tone { ratio: 1.0, first: 2.0, then: 1.2 },
    attack: 0.015,
    fade: 0.8,
    release: 0.12,
    settle: 0.15,
    ..PLAIN
};
/// For a fanfare, whose last chord should die away and not stop.
pub static HORN: Voice = Voice { release: 0.6, ..BRASS };
pub static FLUTE: Voice = Voice {
    colour: Tone { ratio: 1.0, first: 1.2, then: 0.8 },
    attack: 0.02,
    fade: 1.4,
    bend: 0.985,
    settle: 0.025,
    ..PLAIN
};
/// Its ratio is a little out, which makes it shimmer.
pub static PAD: Voice = Voice {
    colour: Tone { ratio: 2.004, first: 0.3, then: 1.0 },
    attack: 0.12,
    fade: 2.5,
    release: 0.25,
    settle: 0.5,
    ..PLAIN
};
/// A phone's speaker has no bass, so the overtones must carry it.
pub static BASS: Voice = Voice {
    colour: Tone { ratio: 2.0, first: 2.6, then: 1.3 },
    attack: 0.005,
    fade: 0.7,
    release: 0.04,
    settle: 0.1,
    ..PLAIN
};

// Those that are struck or plucked.

pub static KEYS: Voice =
    Voice { colour: Tone { ratio: 1.0, first: 2.0, then: 0.8 }, fade: 0.5, settle: 0.12, ..PLAIN };
pub static PLUCK: Voice = Voice {
    colour: Tone { ratio: 2.0, first: 1.5, then: 0.3 },
    fade: 0.18,
    release: 0.12,
    ..PLAIN
};
pub static MARIMBA: Voice = Voice {
    colour: Tone { ratio: 3.0, first: 0.9, then: 0.05 },
    fade: 0.12,
    release: 0.22,
    settle: 0.025,
    ..PLAIN
};
pub static BELL: Voice = Voice {
    colour: Tone { ratio: 3.0, first: 0.6, then: 0.1 },
    fade: 0.45,
    release: 0.45,
    settle: 0.15,
    ..PLAIN
};
/// For the highest notes, whose overtones would be shrill.
pub static GLASS: Voice = Voice { fade: 0.2, release: 0.3, ..PLAIN };

// Those that slide to their note.

pub static SWOOP: Voice = Voice {
    colour: Tone { ratio: 2.0, first: 1.8, then: 0.6 },
    bend: 0.5,
    settle: 0.02,
    release: 0.14,
    ..PLAIN
};
pub static DIVE: Voice = Voice {
    colour: Tone { ratio: 1.0, first: 1.0, then: 2.2 },
    fade: 0.1,
    bend: 2.0,
    settle: 0.02,
    ..PLAIN
};

// Drums and noises.

pub static KICK: Voice = Voice {
    colour: Tone { ratio: 1.0, first: 1.6, then: 0.0 },
    fade: 0.07,
    bend: 4.0,
    settle: 0.016,
    ..PLAIN
};
pub static TOM: Voice = Voice {
    colour: Tone { ratio: 1.5, first: 2.4, then: 0.9 },
    fade: 0.045,
    bend: 1.6,
    settle: 0.015,
    ..PLAIN
};
pub static SNARE: Voice = Voice { colour: Hiss { focus: 0.55 }, fade: 0.055, ..PLAIN };
pub static HAT: Voice = Voice { colour: Hiss { focus: 0.6 }, fade: 0.02, release: 0.02, ..PLAIN };
pub static CYMBAL: Voice = Voice { colour: Hiss { focus: 0.55 }, release: 0.25, ..PLAIN };
pub static WHOOSH: Voice = Voice {
    colour: Hiss { focus: 0.9 },
    attack: 0.08,
    release: 0.15,
    bend: 0.15,
    settle: 0.15,
    ..PLAIN
};
pub static GRAVEL: Voice = Voice { colour: Hiss { focus: 0.9 }, fade: 0.12, bend: 0.6, ..PLAIN };
