//! What a lesson is: a few steps, each a setup, a goal and its words. The last is its check.

mod course;

use fourfall_bot::{Drill, Puzzle};
use fourfall_engine::{Attack, Kind, Mode, Setup};

pub use self::course::LESSONS;
use crate::{
    play::{Exercise, Task},
    profile::Progress,
    view::Scene,
    words::Words,
};

pub struct Lesson {
    /// In saved progress, and in a saved game.
    pub id: &'static str,
    pub name: Words,
    pub steps: &'static [Step],
    /// What to take away, once it is passed.
    pub moral: Words,
}

pub struct Step {
    pub words: Words,
    /// The player is told how each is done on their own device.
    pub moves: &'static [Move],
    drill: Drill,
    /// Its rows from the top, with spaces between them.
    well: &'static str,
    queue: &'static str,
    /// Hold is out of the way until a step wants it. Then so many of its pieces are spare.
    spare: Option<u8>,
    held: Option<Kind>,
    /// Rows in the meter.
    incoming: u8,
}

#[derive(Clone, Copy)]
pub enum Move {
    Shift,
    Turn,
    TurnBack,
    Drop,
    Lower,
    Hold,
    ToWall,
    Hint,
}

/// A step, and where it stands in the course.
#[derive(Clone, Copy)]
pub struct Stop {
    lesson: usize,
    pub step: usize,
}

impl Step {
    const fn new(words: Words, drill: Drill, well: &'static str, queue: &'static str) -> Self {
        Self { words, moves: &[], drill, well, queue, spare: None, held: None, incoming: 0 }
    }

    const fn by(self, moves: &'static [Move]) -> Self {
        Self { moves, ..self }
    }

    const fn with_hold(self, spare: u8) -> Self {
        Self { spare: Some(spare), ..self }
    }

    const fn holding(self, kind: Kind) -> Self {
        Self { held: Some(kind), ..self.with_hold(0) }
    }

    const fn against(self, incoming: u8) -> Self {
        Self { incoming, ..self }
    }

    fn setup(&self) -> Setup {
        let mut setup = Setup::version_2(Mode::Practice, 0);
        setup.board = Scene::of_picture(self.well).well;
        setup.queue = self.queue.chars().filter_map(Kind::from_letter).collect();
        (setup.hold, setup.changes.hold) = (self.held, self.spare.is_none().then_some(false));
        setup.garbage.extend((self.incoming > 0).then_some(Attack {
            at: 0,
            rows: self.incoming,
            hole: 0,
        }));
        setup
    }
}

impl Stop {
    pub fn first_of(id: &str) -> Option<Self> {
        Some(Self { lesson: LESSONS.iter().position(|lesson| lesson.id == id)?, step: 0 })
    }

    /// The start of each lesson.
    pub fn starts() -> impl Iterator<Item = Self> {
        (0..LESSONS.len()).map(|lesson| Self { lesson, step: 0 })
    }

    /// The start of the first lesson that has not been passed.
    pub fn due(progress: &Progress) -> Option<Self> {
        Self::starts().find(|start| !progress.has_passed(start.lesson().id))
    }

    /// `None` for a drill, or for a lesson that only another version has.
    pub fn of(exercise: &Exercise) -> Option<Self> {
        let (id, step) = exercise.lesson.as_ref()?;
        let stop = Self { step: *step, ..Self::first_of(id)? };
        (stop.step < stop.lesson().steps.len()).then_some(stop)
    }

    pub const fn lesson(self) -> &'static Lesson {
        &LESSONS[self.lesson]
    }

    /// Its lesson's, from 1.
    pub const fn number(self) -> usize {
        self.lesson + 1
    }

    pub const fn step(self) -> &'static Step {
        &self.lesson().steps[self.step]
    }

    pub const fn is_check(self) -> bool {
        self.step + 1 == self.lesson().steps.len()
    }

    /// The next step or, after a check, the next lesson.
    pub fn next(self) -> Option<Self> {
        match self.is_check() {
            true => Self::starts().nth(self.lesson + 1),
            false => Some(Self { step: self.step + 1, ..self }),
        }
    }

    /// As a game of Practice. Only a check has no outlines.
    pub fn game(self) -> (Setup, Task) {
        let step = self.step();
        let pieces = step.queue.len() as u8 - step.spare.unwrap_or(0);
        let exercise = Exercise {
            lesson: Some((self.lesson().id.into(), self.step)),
            ..Exercise::new(Puzzle { drill: step.drill, pieces }, !self.is_check())
        };
        (step.setup(), Task::Drill(exercise))
    }
}
