//! Fumen, version 115: the text in which players exchange positions.
//!
//! It is a stream of base-64 digits, lowest first. Each page has a field, as runs of differences
//! from the field before, then a piece with some flags, then perhaps a comment.

mod comment;
mod digits;
mod quiz;

use std::fmt;

use fourfall_bot::about_centre;
use fourfall_engine::{Block, Cell, Game, Kind, Mode, Setup, Well};

use self::{
    digits::{Digits, Space},
    quiz::Quiz,
};

/// One page of a fumen.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    /// The well before the piece locks.
    pub well: Well,
    pub piece: Option<(Kind, [Cell; 4])>,
    /// If not, the page only shows the piece on its way.
    pub locks: bool,
    pub comment: String,
}

/// A game of Practice from the first of these pages. Its pieces are those of a quiz comment, or
/// else those that the pages place.
pub fn setup(pages: &[Diagram]) -> Setup {
    let mut setup = Setup::new(Mode::Practice, 0);
    if let Some(first) = pages.first() {
        setup.board = first.well.clone();
        setup.board.clear_full_rows();
        let quiz = quiz::pieces(&first.comment).filter(|(_, queue)| !queue.is_empty());
        (setup.hold, setup.queue) = quiz.unwrap_or_else(|| (None, placed(pages)));
    }
    setup
}

/// A piece counts once, however many pages show it on its way.
fn placed(pages: &[Diagram]) -> Vec<Kind> {
    let (mut kinds, mut on_its_way) = (Vec::new(), None);
    for page in pages {
        let Some((kind, _)) = page.piece else { continue };
        if on_its_way != Some(kind) {
            kinds.push(kind);
        }
        on_its_way = (!page.locks).then_some(kind);
    }
    kinds
}

/// Why a fumen cannot be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Error {
    BadCharacter,
    TooManyPages,
    CutShort,
    DamagedWell,
    PieceOutside,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::BadCharacter => "it has a character that no fumen has",
            Self::TooManyPages => "it has more than the limit of 10,000 pages",
            Self::CutShort => "it is cut short",
            Self::DamagedWell => "one of its wells is damaged",
            Self::PieceOutside => "one of its pieces is outside the well",
        })
    }
}

impl std::error::Error for Error {}

/// The comment that gives a setup's held piece and its whole queue, or at least the previews.
pub fn quiz(setup: &Setup) -> String {
    let game = Game::new(setup);
    let shown = game.piece().map(|piece| piece.kind()).into_iter().chain(game.next());
    let queue = setup.queue.iter().copied().chain(shown.skip(setup.queue.len()));
    let hold: String = setup.hold.map(Kind::letter).into_iter().collect();
    quiz::comment(&hold, &queue.map(Kind::letter).collect::<String>())
}

/// A mark is one of these letters, for the editor's three views, and then a version.
const VIEWS: [char; 6] = ['v', 'm', 'd', 'V', 'M', 'D'];
const VERSION: &str = "115@";
const OLD_VERSIONS: [&str; 5] = ["110@", "105@", "100@", "095@", "090@"];
/// Each may have thousands of pages, and only one is wanted.
const MOST_TRIED: usize = 8;
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// By their numbers in a field.
const BLOCKS: &[u8; 9] = b".ILOZTJSG";
const ROWS: usize = 23;
/// From the top left, with one more row under the floor, which can be made to rise.
const CELLS: usize = 10 * (ROWS + 1);
const MOST_PAGES: usize = 10_000;

/// The flags above a piece, as multiples of its largest value.
const PIECE_VALUES: u32 = 8 * 4 * CELLS as u32;
const RISES: u32 = 1;
const MIRRORS: u32 = 2;
const IS_COLOURED: u32 = 4;
const HAS_COMMENT: u32 = 8;
const STAYS_UNLOCKED: u32 = 16;

type Field = [u8; CELLS];

/// The pages of each fumen in a text that has no percent escapes, or why it cannot be read.
pub(crate) fn all(text: &str) -> impl Iterator<Item = Result<Vec<Diagram>, Error>> {
    after_marks(text, VERSION)
        .take(MOST_TRIED)
        .map(|code| read(code, Space::WasPlus).or_else(|_| read(code, Space::IsGap)))
}

pub(crate) fn has_old(text: &str) -> bool {
    OLD_VERSIONS.iter().any(|version| after_marks(text, version).next().is_some())
}

fn after_marks<'a>(text: &'a str, version: &'a str) -> impl Iterator<Item = &'a str> {
    let marks = text.match_indices(version).filter(|&(at, _)| text[..at].ends_with(VIEWS));
    marks.map(|(at, _)| &text[at + version.len()..])
}

/// There is no checksum or length. A fumen ends where a page ends with a word, and what follows is
/// not a field, which other words all but never are.
fn read(code: &str, space: Space) -> Result<Vec<Diagram>, Error> {
    let mut digits = Digits::new(code, space);
    let (mut pages, mut field, mut unchanged) = (Vec::new(), [0; CELLS], 0);
    let (mut comment, mut quiz) = (String::new(), None);
    loop {
        let may_end = !pages.is_empty() && digits.is_at_break();
        unchanged = match unchanged {
            0 => match read_field(&mut digits, &mut field) {
                Err(_) if may_end => return Ok(pages),
                read => read?,
            },
            // Other readers forgive pages that are promised and missing. A guess must fit exactly.
            _ if space == Space::IsGap && digits.is_at_end() => return Ok(pages),
            _ => unchanged - 1,
        };
        if pages.len() == MOST_PAGES {
            return Err(Error::TooManyPages);
        }
        let action = digits.take(3)?;
        let (piece, flags) = (piece(action)?, action / PIECE_VALUES);
        if flags & HAS_COMMENT != 0 {
            comment = comment::read(&mut digits)?;
            quiz = Quiz::read(&comment);
        } else if let Some(quiz) = &quiz {
            comment = quiz.to_comment();
        }
        let locks = flags & STAYS_UNLOCKED == 0;
        pages.push(Diagram { well: well(&field), piece, locks, comment: comment.clone() });
        if locks {
            if let Some(quiz) = &mut quiz {
                quiz.play(piece.map(|(kind, _)| kind));
            }
            lock(&mut field, piece, flags);
        }
    }
}

/// One page. A fumen has 23 rows, so anything higher is left out.
pub fn write(well: &Well, comment: &str) -> String {
    let block = |index: usize| well.get(((index % 10) as i8, (ROWS - 1 - index / 10) as i8));
    let field: Field =
        std::array::from_fn(
            |index| if index < 10 * ROWS { block(index).map_or(0, number) } else { 0 },
        );
    let mut text = format!("v{VERSION}");
    let mut put = |value: u32, count: u32| {
        text.extend((0..count).map(|place| DIGITS[(value >> (6 * place)) as usize % 64] as char))
    };
    for run in field.chunk_by(|a, b| a == b) {
        put((u32::from(run[0]) + 8) * CELLS as u32 + run.len() as u32 - 1, 2);
    }
    if field == [0; CELLS] {
        put(0, 1);
    }
    put(PIECE_VALUES * (IS_COLOURED + if comment.is_empty() { 0 } else { HAS_COMMENT }), 3);
    if !comment.is_empty() {
        comment::write(comment, &mut put);
    }
    text
}

/// Applies a page's differences, and gives how many more pages have none.
fn read_field(digits: &mut Digits, field: &mut Field) -> Result<u32, Error> {
    let mut rest = &mut field[..];
    while !rest.is_empty() {
        let value = digits.take(2)? as usize;
        let (change, length) = ((value / CELLS) as i8 - 8, value % CELLS + 1);
        for cell in rest.split_off_mut(..length).ok_or(Error::DamagedWell)? {
            *cell = cell
                .checked_add_signed(change)
                .filter(|&number| number <= 8)
                .ok_or(Error::DamagedWell)?;
        }
        if (change, length) == (0, CELLS) {
            return digits.take(1);
        }
    }
    Ok(0)
}

fn piece(action: u32) -> Result<Option<(Kind, [Cell; 4])>, Error> {
    let Some(kind) = Kind::from_letter(BLOCKS[action as usize % 8].into()) else { return Ok(None) };
    let (quarters, place) = ([2, 1, 0, 3][action as usize / 8 % 4], action as usize / 32 % CELLS);
    // Facings with the same cells share a place, so for some the place is beside the centre.
    let (dx, dy) = match (kind, quarters) {
        (Kind::O, 3) => (1, -1),
        (Kind::O | Kind::I, 2) | (Kind::Z, 3) => (1, 0),
        (Kind::O | Kind::S | Kind::Z, 0) | (Kind::I, 3) => (0, -1),
        (Kind::S, 1) => (-1, 0),
        _ => (0, 0),
    };
    let (x, y) = ((place % 10) as i8 + dx, ROWS as i8 - 1 - (place / 10) as i8 + dy);
    let cells = about_centre(kind, quarters).map(|(dx, dy)| (x + dx, y + dy));
    let is_inside = cells.iter().all(|(x, y)| (0..10).contains(x) && *y >= 0);
    if is_inside { Ok(Some((kind, cells))) } else { Err(Error::PieceOutside) }
}

fn lock(field: &mut Field, piece: Option<(Kind, [Cell; 4])>, flags: u32) {
    if let Some((kind, cells)) = piece {
        // A piece may stick out of the top, and loses those cells.
        for (x, y) in cells.into_iter().filter(|&(_, y)| y < ROWS as i8) {
            field[10 * (ROWS - 1 - y as usize) + x as usize] = number(Block::Piece(kind));
        }
    }
    for start in (0..10 * ROWS).step_by(10) {
        if !field[start..start + 10].contains(&0) {
            field.copy_within(..start, 10);
            field[..10].fill(0);
        }
    }
    if flags & RISES != 0 {
        field.copy_within(10.., 0);
        field[10 * ROWS..].fill(0);
    }
    if flags & MIRRORS != 0 {
        field[..10 * ROWS].chunks_mut(10).for_each(<[u8]>::reverse);
    }
}

fn well(field: &Field) -> Well {
    let mut well = Well::EMPTY;
    for (y, row) in (0..).zip(field[..10 * ROWS].rchunks(10)) {
        for (x, &number) in (0..).zip(row) {
            well.set((x, y), Block::from_letter(BLOCKS[usize::from(number)].into()));
        }
    }
    well
}

fn number(block: Block) -> u8 {
    BLOCKS.iter().position(|&letter| char::from(letter) == block.letter()).unwrap_or(0) as u8
}
