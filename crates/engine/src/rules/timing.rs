//! How long things take: falling, resting, the waits between pieces, and held keys.

use crate::{Handling, Piece, Rules, Time, ms};

pub(super) const fn retro_frames(frames: Time) -> Time {
    frames * 16_639
}

pub(super) const fn master_frames(frames: Time) -> Time {
    frames * 16_667
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Speed {
    ByLevel,
    Retro,
    Master,
    Fixed(Time),
}

/// What restarts the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Restarts {
    /// Any move, until it has rested so long in all.
    UntilRestedInAll(Time),
    /// Any move, which restarts the fall too.
    AlwaysAndTheFall,
    /// So many moves after touching down, afresh at each new lowest row.
    Times(u8),
    OnlyByFalling,
}

/// The wait after every lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wait {
    Fixed(Time),
    ByHeight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SoftDrop {
    NeverLocks,
    /// A blocked step locks the piece. A new piece or a sideways key ends the drop.
    OnePieceOnly,
    /// A piece has no rest while the key is down.
    LocksAtOnce,
}

/// How held keys repeat: each pair is the delay, and then the time between repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Repeats {
    pub sideways: (Time, Time),
    pub down: (Time, Time),
    /// Left and right share a charge, which a wall fills and which stands still between pieces.
    pub keeps_charge: bool,
}

/// (0.8 − 0.007 × (level − 1)) ^ (level − 1) seconds, in µs, for levels 1 to 20.
const TIME_PER_ROW: [u32; 20] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];

/// Frames a row, from each level on.
#[rustfmt::skip]
const RETRO_FRAMES: [(u16, u16); 15] = [
    (0, 48), (1, 43), (2, 38), (3, 33), (4, 28), (5, 23), (6, 18), (7, 13), (8, 8), (9, 6),
    (10, 5), (13, 4), (16, 3), (19, 2), (29, 1),
];

/// 256ths of a row a frame, from each level on.
#[rustfmt::skip]
const MASTER_SPEEDS: [(u16, u16); 30] = [
    (0, 4), (30, 6), (35, 8), (40, 10), (50, 12), (60, 16), (70, 32), (80, 48), (90, 64),
    (100, 80), (120, 96), (140, 112), (160, 128), (170, 144),
    (200, 4), (220, 32), (230, 64), (233, 96), (236, 128), (239, 160), (243, 192), (247, 224),
    (251, 256),
    (300, 512), (330, 768), (360, 1024), (400, 1280), (420, 1024), (450, 768),
    (500, WHOLE_WELL_IN_A_FRAME),
];
const WHOLE_WELL_IN_A_FRAME: u16 = 20 * 256;

impl Rules {
    /// How long a piece takes to fall a row at `level`. At 0 it falls instantly.
    pub fn microseconds_per_row(&self, level: u32) -> u32 {
        self.time_per_row(level) as u32
    }

    /// At 0, a piece is on the stack as it appears and after every move.
    pub(crate) fn time_per_row(&self, level: u32) -> Time {
        let from_level = |table: &[(u16, u16)]| {
            table[table.partition_point(|&(from, _)| u32::from(from) <= level) - 1].1
        };
        match self.speed {
            Speed::ByLevel => TIME_PER_ROW[level.clamp(1, 20) as usize - 1].into(),
            Speed::Retro => retro_frames(from_level(&RETRO_FRAMES).into()),
            Speed::Master => match from_level(&MASTER_SPEEDS) {
                WHOLE_WELL_IN_A_FRAME => 0,
                speed => master_frames(256) / Time::from(speed),
            },
            Speed::Fixed(time) => time,
        }
    }

    /// From the lock of `piece`, which cleared so many `rows`, until the next appears.
    pub(crate) fn wait_after(&self, piece: Piece, rows: u8) -> Time {
        let wait = match self.wait {
            Wait::Fixed(time) => time,
            Wait::ByHeight => retro_frames(match piece.middle().1 {
                ..=1 => 10,
                2..=5 => 12,
                6..=9 => 14,
                10..=13 => 16,
                14.. => 18,
            }),
        };
        if rows > 0 { wait + self.clear_wait } else { wait }
    }
}

impl Repeats {
    pub(crate) const fn of(handling: Handling) -> Self {
        Self {
            sideways: (ms(handling.das as i32), ms(handling.arr as i32)),
            down: (ms(handling.soft_das as i32), ms(handling.soft_arr as i32)),
            keeps_charge: false,
        }
    }

    pub(super) const fn as_handling(self) -> Handling {
        const fn nearest(time: Time) -> u16 {
            ((time + 500) / 1000) as u16
        }
        let Self { sideways: (das, arr), down: (soft_das, soft_arr), .. } = self;
        Handling::repeating(nearest(das), nearest(arr), nearest(soft_das), nearest(soft_arr))
    }
}
