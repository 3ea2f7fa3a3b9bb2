//! What a game shows of its player: where the time went, and the one thing to work on. It is all
//! counted from what happened, with no search, so it is ready as the game ends.

mod fault;
mod habit;
mod journal;
mod phrases;
mod surface;

use std::cmp::Reverse;

use fourfall_bot::Aim;
use fourfall_engine::{Game, Goal, Ms, Setup, Spins};

pub use self::{
    fault::{Fault, Keys},
    habit::{Habit, Habits, Trend},
    journal::{Journal, Note},
};

#[derive(Debug)]
pub struct Study {
    /// One for each piece.
    pub notes: Vec<Note>,
    /// The median of their thinking.
    pub usual_thinking: Ms,
    /// Another program's game may have none, and then nothing is said of finesse.
    pub has_keys: bool,
    has_spins: bool,
    aim: Aim,
    /// Whether playing faster would make it a better game.
    is_hurried: bool,
}

/// A habit, as one game shows it.
#[derive(Debug)]
pub struct Finding {
    pub habit: Habit,
    /// Of pieces, lines or ms, as the habit is counted.
    count: u32,
    out_of: u32,
    /// The indices of the pieces that show it, in order.
    pub pieces: Vec<usize>,
}

/// A pause is so many times the usual thinking, and at least so much longer.
const PAUSE_TIMES: Ms = 3;
const PAUSE_BEYOND: Ms = 600;
/// A shorter game shows no habit.
const FEWEST_PIECES: usize = 8;

impl Study {
    /// `game` is at its end.
    pub fn new(journal: &Journal, setup: &Setup, game: &Game) -> Self {
        let (notes, aim) = (journal.notes.clone(), Aim::of(setup));
        let mut thinking: Vec<Ms> = notes.iter().map(|note| note.thinking).collect();
        thinking.sort_unstable();
        Self {
            usual_thinking: thinking.get(thinking.len() / 2).copied().unwrap_or(0),
            is_hurried: matches!(aim, Aim::Sprint | Aim::Attack | Aim::Master)
                || matches!(game.goal(), Goal::Time(_) | Goal::Garbage(_)),
            notes,
            has_keys: journal.has_keys,
            has_spins: game.rules_in_force().as_changes().spins != Some(Spins::None),
            aim,
        }
    }

    /// The habit that is furthest from good play, for what this game is played for.
    pub fn focus(&self) -> Option<Finding> {
        let weighed = self.findings().map(|finding| (self.weight_of(&finding), finding));
        let worst = weighed.min_by_key(|&(weight, _)| Reverse(weight));
        worst.filter(|&(weight, _)| weight > 0).map(|(_, finding)| finding)
    }

    /// What the records keep of it.
    pub fn habits(&self) -> Habits {
        Habits {
            focus: self.focus().map(|finding| finding.habit),
            rates: self.findings().map(|finding| (finding.habit, finding.rate())).collect(),
        }
    }

    pub const fn is_too_short(&self) -> bool {
        self.notes.len() < FEWEST_PIECES
    }

    pub fn thinking(&self) -> Ms {
        self.notes.iter().map(|note| note.thinking).sum()
    }

    pub fn moving(&self) -> Ms {
        self.notes.iter().map(|note| note.moving).sum()
    }

    pub fn is_pause(&self, note: &Note) -> bool {
        note.thinking >= (PAUSE_TIMES * self.usual_thinking).max(self.usual_thinking + PAUSE_BEYOND)
    }

    /// The indices of their pieces, the longest first.
    pub fn pauses(&self) -> Vec<usize> {
        let mut pauses = self.pieces_with(&|note| self.is_pause(note));
        pauses.sort_unstable_by_key(|&index| (Reverse(self.notes[index].thinking), index));
        pauses
    }

    /// The indices of their pieces, in order.
    pub fn faults(&self) -> Vec<usize> {
        self.pieces_with(&|note| note.fault.is_some())
    }

    fn findings(&self) -> impl Iterator<Item = Finding> {
        let habits = Habit::ALL.into_iter().filter(|_| !self.is_too_short());
        habits.filter_map(|habit| self.finding(habit))
    }

    fn pieces_with(&self, test: &dyn Fn(&Note) -> bool) -> Vec<usize> {
        (0..self.notes.len()).filter(|&index| test(&self.notes[index])).collect()
    }
}

impl Finding {
    /// In per cent. Lower is better.
    pub fn rate(&self) -> u32 {
        (100 * u64::from(self.count) / u64::from(self.out_of.max(1))) as u32
    }
}
