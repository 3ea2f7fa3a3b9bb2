//! The rule sets. They share one mechanism, so they are values of one type, made of smaller ones.

mod attack;
mod changes;
mod design;
mod drawings;
mod grade;
mod levels;
mod mode;
mod piece;
mod scoring;
mod timing;
mod turning;
mod well;

use serde::{Deserialize, Serialize};

pub use attack::Sending;
pub use changes::{Changes, Dealing};
pub use design::Design;
pub(crate) use grade::Checkpoints;
pub use grade::Grade;
pub(crate) use levels::Levels;
pub(crate) use mode::Terms;
pub use mode::{Goal, Mode};
pub use piece::{Cell, Facing, Kind, Piece, Turn};
pub(crate) use scoring::Scoring;
pub use scoring::{Clear, Momentum, Spin, Streak, Tally};
pub(crate) use timing::{Repeats, Restarts, SoftDrop};
use timing::{Speed, Wait, master_frames, retro_frames};
use turning::{Entry, Turning};
pub use turning::{Kicks, Spins};
pub use well::{Block, Well};

use crate::{Button, Handling, Time, ms};

/// Everything in which the rule sets differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) dealing: Dealing,
    pub(crate) previews: u8,
    hold: bool,
    /// The first level at which there is no ghost.
    pub(crate) ghost_below: u32,

    entry: Entry,
    turning: Turning,
    kicks: Kicks,
    half_turn: bool,
    /// A turn key that is down turns a piece before it appears.
    pub(crate) early_turn: bool,

    pub(crate) levels: Levels,
    speed: Speed,
    /// The first piece stays up at least so long.
    pub(crate) first_hang: Time,
    /// With none, a piece locks when its fall is blocked.
    pub(crate) rest: Option<Time>,
    pub(crate) restarts: Restarts,
    wait: Wait,
    /// On top of `wait`.
    clear_wait: Time,

    /// Hard drop, and the keys that go to a wall or the floor.
    leaps: bool,
    pub(crate) soft_drop: SoftDrop,
    handling: Handling,
    /// Key timing that the player's handling cannot change.
    pub(crate) fixed_repeats: Option<Repeats>,

    spins: Spins,
    pub(crate) scoring: Scoring,
    sending: Sending,
}

const CLASSIC: Rules = Rules {
    dealing: Dealing::Random,
    previews: 1,
    hold: true,
    ghost_below: u32::MAX,
    entry: Entry::Inside,
    turning: Turning::AboutPivotCell,
    kicks: Kicks::Classic,
    half_turn: false,
    early_turn: false,
    levels: Levels::FromOne,
    speed: Speed::ByLevel,
    first_hang: 0,
    rest: Some(ms(400)),
    restarts: Restarts::UntilRestedInAll(ms(4000)),
    wait: Wait::Fixed(0),
    clear_wait: ms(400),
    leaps: true,
    soft_drop: SoftDrop::NeverLocks,
    handling: Handling::repeating(150, 50, 150, 50),
    fixed_repeats: None,
    spins: Spins::None,
    scoring: Scoring::ByRows([40, 100, 300, 1200]),
    sending: Sending::Modern,
};

const EASY_SPIN: Rules = Rules {
    hold: false,
    entry: Entry::Above,
    turning: Turning::TightBox,
    kicks: Kicks::None,
    speed: Speed::Fixed(ms(500)),
    rest: Some(ms(500)),
    restarts: Restarts::AlwaysAndTheFall,
    clear_wait: 0,
    scoring: Scoring::ByRows([1, 4, 9, 16]),
    ..CLASSIC
};

const MODERN: Rules = Rules {
    dealing: Dealing::Bags,
    previews: 5,
    entry: Entry::AboveThenLower,
    turning: Turning::SquareBox,
    kicks: Kicks::Srs,
    half_turn: true,
    rest: Some(ms(500)),
    restarts: Restarts::Times(15),
    clear_wait: 0,
    handling: Handling::repeating(167, 33, 0, 25),
    spins: Spins::T,
    scoring: Scoring::Modern,
    ..CLASSIC
};

const LEAGUE: Rules =
    Rules { kicks: Kicks::SrsPlus, spins: Spins::All, sending: Sending::League, ..MODERN };

const RETRO: Rules = Rules {
    dealing: Dealing::Retro,
    hold: false,
    ghost_below: 0,
    entry: Entry::InsideLeaningRight,
    turning: Turning::AsDrawn(&drawings::RETRO),
    kicks: Kicks::None,
    levels: Levels::Retro,
    speed: Speed::Retro,
    first_hang: retro_frames(96),
    rest: None,
    restarts: Restarts::OnlyByFalling,
    wait: Wait::ByHeight,
    clear_wait: retro_frames(18),
    leaps: false,
    soft_drop: SoftDrop::OnePieceOnly,
    fixed_repeats: Some(Repeats {
        sideways: (retro_frames(16), retro_frames(6)),
        down: (0, retro_frames(2)),
        keeps_charge: true,
    }),
    scoring: Scoring::Retro,
    ..CLASSIC
};

const MASTER: Rules = Rules {
    dealing: Dealing::Master,
    hold: false,
    ghost_below: 100,
    turning: Turning::AsDrawn(&drawings::MASTER),
    kicks: Kicks::Master,
    early_turn: true,
    levels: Levels::Master,
    speed: Speed::Master,
    rest: Some(master_frames(30)),
    restarts: Restarts::OnlyByFalling,
    wait: Wait::Fixed(master_frames(30)),
    clear_wait: master_frames(41),
    leaps: false,
    soft_drop: SoftDrop::LocksAtOnce,
    fixed_repeats: Some(Repeats {
        sideways: (master_frames(15), master_frames(1)),
        down: (0, master_frames(1)),
        keeps_charge: false,
    }),
    scoring: Scoring::Master,
    ..CLASSIC
};

/// The name of a set of [`Rules`]. It is serialised as its [word](Self::word).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RuleSet {
    /// Random pieces, four kicks and coyote time.
    Classic,
    /// No kicks, and a piece that is being moved stays where it is.
    EasySpin,
    /// Bags, SRS, T-spins and combos.
    Modern,
    /// Modern with SRS+, spins for every piece, a combo multiplier and surge.
    League,
    /// In the style of the NES game.
    Retro,
    /// In the style of the arcade game, up to instant falling.
    Master,
}

impl RuleSet {
    /// All of them.
    pub const ALL: &[Self] =
        &[Self::Classic, Self::EasySpin, Self::Modern, Self::League, Self::Retro, Self::Master];

    /// Its name in a replay.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::EasySpin => "easy-spin",
            Self::Modern => "modern",
            Self::League => "league",
            Self::Retro => "retro",
            Self::Master => "master",
        }
    }

    /// The rules themselves.
    pub const fn rules(self) -> &'static Rules {
        match self {
            Self::Classic => &CLASSIC,
            Self::EasySpin => &EASY_SPIN,
            Self::Modern => &MODERN,
            Self::League => &LEAGUE,
            Self::Retro => &RETRO,
            Self::Master => &MASTER,
        }
    }

    /// The first version of the replay format that has it.
    pub(crate) const fn since(self) -> u8 {
        match self {
            Self::Classic | Self::EasySpin | Self::Modern => 1,
            Self::League | Self::Retro | Self::Master => 2,
        }
    }
}

impl Rules {
    /// The key timing that these rules come with. If it is [fixed](Self::has_fixed_handling),
    /// this is to the nearest ms.
    pub const fn handling(&self) -> Handling {
        match self.fixed_repeats {
            Some(repeats) => repeats.as_handling(),
            None => self.handling,
        }
    }

    /// Whether a setup's own handling is ignored.
    pub const fn has_fixed_handling(&self) -> bool {
        self.fixed_repeats.is_some()
    }

    /// Whether a button does anything.
    pub const fn has(&self, button: Button) -> bool {
        match button {
            Button::Left | Button::Right | Button::Soft | Button::Cw | Button::Ccw => true,
            Button::Drop | Button::WallLeft | Button::WallRight | Button::Floor => self.leaps,
            Button::Flip => self.half_turn,
            Button::Hold => self.hold,
        }
    }

    /// Whether holding a button down does more than tapping it.
    pub const fn heeds_holding(&self, button: Button) -> bool {
        button.repeats() || (self.early_turn && matches!(button, Button::Cw | Button::Ccw))
    }

    /// Whether a piece can be held.
    pub const fn has_hold(&self) -> bool {
        self.hold
    }

    /// Whether there is a half turn.
    pub const fn has_half_turn(&self) -> bool {
        self.half_turn
    }

    /// Whether spins, back-to-back, combos and an empty well score as they do in Modern.
    pub const fn scores_streaks(&self) -> bool {
        matches!(self.scoring, Scoring::Modern)
    }
}
