//! The messages of the Tetris Bot Protocol: one JSON object to a line.

use std::{
    fmt,
    io::{self, BufRead, Read},
};

use fourfall_bot::{Bag, Bitboard, Placement, Position, about_centre};
use fourfall_engine::{Changes, Kind, RuleSet, Spin};
use serde::{Deserialize, Serialize, de::IgnoredAny};

/// Far longer than any real message.
const LONGEST_LINE: u64 = 1 << 20;

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    Rules {
        /// The `type` of the randomizer that each `start` will have.
        #[serde(skip_deserializing)]
        randomizer: String,
    },
    Start(Start),
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: Move,
    },
    NewPiece {
        piece: char,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    Info {
        #[serde(default)]
        name: String,
        #[serde(default)]
        version: String,
        #[serde(default)]
        author: String,
        #[serde(default)]
        features: Vec<String>,
    },
    Ready,
    Error,
    Suggestion {
        moves: Vec<Move>,
        #[serde(skip_deserializing)]
        move_info: MoveInfo,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Start {
    /// The bottom row first.
    pub board: Vec<[Option<String>; 10]>,
    /// The piece in play first.
    pub queue: Vec<char>,
    pub hold: Option<char>,
    pub combo: u32,
    pub back_to_back: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub randomizer: Option<Randomizer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fourfall: Option<Extras>,
}

/// What the protocol has no words for. Other bots pass it over.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Extras {
    pub rules: RuleSet,
    pub level: u32,
    /// Back-to-backs in a row.
    pub chain: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Randomizer {
    /// What is left of the bag after the last piece of the queue. It is never empty.
    SevenBag { bag_state: Vec<char> },
    /// Anything else. The bot can do without it.
    #[serde(untagged, skip_serializing)]
    Unknown(IgnoredAny),
}

#[derive(Debug, Default, Serialize)]
pub struct MoveInfo {
    pub nodes: u64,
    pub nps: f64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Move {
    pub location: Location,
    pub spin: Spin,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Location {
    #[serde(rename = "type")]
    pub piece: char,
    orientation: Orientation,
    /// Of the piece's centre cell.
    x: i8,
    y: i8,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Orientation {
    North,
    East,
    South,
    West,
}

/// Why a message that could be read cannot be followed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Error {
    NotAPiece(char),
    MoveOutside,
    NotPlayable(Kind),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAPiece(letter) => write!(f, "{letter} is not a piece"),
            Self::MoveOutside => f.write_str("the move is outside the well"),
            Self::NotPlayable(kind) => {
                write!(f, "{} is not a piece that can be played", kind.letter())
            }
        }
    }
}

impl std::error::Error for Error {}

impl Start {
    pub fn position(&self) -> Result<Position, Error> {
        let mut board = Bitboard::default();
        for (y, row) in self.board.iter().take(32).enumerate() {
            for (column, cell) in board.0.iter_mut().zip(row) {
                *column |= u32::from(cell.is_some()) << y;
            }
        }
        let rule_set = self.fourfall.map_or(RuleSet::Modern, |extras| extras.rules);
        Ok(Position {
            rule_set,
            changes: Changes::default(),
            falling: self.fourfall.map(|extras| extras.level),
            gap: 0,
            chain: self.fourfall.map_or(0, |extras| extras.chain),
            walls: false,
            columns: board.0,
            queue: self.queue.iter().map(|&piece| kind(piece)).collect::<Result<_, _>>()?,
            bag: self.randomizer.as_ref().and_then(Randomizer::bag),
            hold: self.hold.map(kind).transpose()?,
            can_hold: rule_set.rules().has_hold(),
            combo: self.combo,
            back_to_back: self.back_to_back,
            incoming: 0,
            garbage: 0,
            to_go: None,
        })
    }
}

impl Randomizer {
    pub fn of(bag: Bag) -> Self {
        Self::SevenBag { bag_state: bag.kinds().into_iter().map(Kind::letter).collect() }
    }

    fn bag(&self) -> Option<Bag> {
        let Self::SevenBag { bag_state } = self else { return None };
        let kinds: Option<Vec<Kind>> = bag_state.iter().copied().map(Kind::from_letter).collect();
        Some(Bag::of(&kinds?))
    }
}

impl Move {
    pub fn made_in(self, position: &Position) -> Result<Position, Error> {
        let placement = self.placement().ok_or(Error::MoveOutside)?;
        position.after(placement).ok_or(Error::NotPlayable(placement.kind))
    }

    pub fn of(placement: Placement) -> Self {
        use Orientation::{East, North, South, West};
        let orientation = [North, East, South, West][usize::from(placement.facing)];
        let (own, from_centre) =
            (placement.cells()[0], about_centre(placement.kind, placement.facing)[0]);
        let (x, y) = (own.0 - from_centre.0, own.1 - from_centre.1);
        let location = Location { piece: placement.kind.letter(), orientation, x, y };
        Self { location, spin: placement.spin }
    }

    /// `None` unless it names a piece and lies in the well. Bots name the same cells by different
    /// orientations, so its cells are what to compare.
    pub fn placement(self) -> Option<Placement> {
        let Location { piece, orientation, x, y } = self.location;
        let kind = Kind::from_letter(piece)?;
        let cells = about_centre(kind, orientation as u8)
            .map(|(dx, dy)| (x.saturating_add(dx), y.saturating_add(dy)));
        let (x, y) = (cells[0].0 as u8, cells.iter().map(|&(_, y)| y).min()? as u8);
        let is_inside = cells.iter().all(|(x, y)| (0..10).contains(x) && (0..32).contains(y));
        is_inside.then_some(Placement { kind, facing: orientation as u8, x, y, spin: self.spin })
    }
}

pub fn kind(letter: char) -> Result<Kind, Error> {
    Kind::from_letter(letter).ok_or(Error::NotAPiece(letter))
}

/// Each line that is not blank. One that is too long comes cut short, and so fails to parse.
pub fn lines(mut input: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
    let next = move || {
        let mut line = String::new();
        match input.by_ref().take(LONGEST_LINE).read_line(&mut line) {
            Ok(0) => None,
            read => Some(read.map(|_| line.trim_start_matches('\u{feff}').into())),
        }
    };
    std::iter::from_fn(next)
        .filter(|line: &io::Result<String>| !line.as_ref().is_ok_and(|line| line.trim().is_empty()))
}
