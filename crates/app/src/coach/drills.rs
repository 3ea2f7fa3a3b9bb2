//! The drills' games, most of which the bot makes from a seed, and what is kept of each try.

use fourfall_bot::{Drill, Opener, Opening, Puzzle, Reply, Request};
use fourfall_engine::{Mode, Replay, Setup};

use super::Stop;
use crate::{
    play::{Exercise, Requests, Session, Task},
    profile::Profile,
    settings::{
        Settings,
        table::{DIFFICULTY, MIRRORED, OUTLINES},
    },
};

/// A puzzle that the bot has been asked for.
#[derive(Debug)]
pub struct AwaitedPuzzle {
    id: u32,
    pub exercise: Exercise,
}

impl AwaitedPuzzle {
    pub fn ask(drill: Drill, settings: &Settings, requests: &mut Requests) -> Self {
        let exercise = exercise(drill, settings);
        Self { id: requests.ask(|id| Request::Puzzle(id, exercise.puzzle)), exercise }
    }

    /// Its game of Practice, if this reply has it.
    pub fn answer(&self, reply: &Reply) -> Option<(Setup, Task)> {
        match reply {
            Reply::Puzzle(id, link) if *id == self.id => {
                Some((Replay::read(link).ok()?.setup, Task::Drill(self.exercise.clone())))
            }
            _ => None,
        }
    }
}

pub const fn opener(opener: Opener) -> Drill {
    Drill::Opener(Opening { opener, is_mirrored: false, is_whole: true })
}

/// A drill, as the player's options make it.
pub fn exercise(drill: Drill, settings: &Settings) -> Exercise {
    let by_difficulty = match drill {
        Drill::Finesse => return Exercise::finesse(),
        Drill::Opener(Opening { opener, .. }) => {
            let opening = Opening { opener, is_mirrored: settings.get(&MIRRORED), is_whole: true };
            let puzzle = Puzzle { drill: Drill::Opener(opening), pieces: opening.pieces() };
            return Exercise::new(puzzle, settings.get(&OUTLINES));
        }
        Drill::PerfectClear => [3, 6, 10],
        Drill::Quad => [3, 4, 5],
        Drill::Flat => [7, 10, 14],
        _ => [2, 3, 4],
    };
    Exercise::new(
        Puzzle { drill, pieces: by_difficulty[settings.get(&DIFFICULTY) as usize] },
        false,
    )
}

/// It needs nothing of the bot. With hold, an awkward piece could be put off for good.
pub fn finesse(seed: u32) -> (Setup, Task) {
    let mut setup = Setup::version_2(Mode::Practice, seed);
    setup.changes.hold = Some(false);
    (setup, Task::Drill(Exercise::finesse()))
}

/// A try counts against a drill at its first slip, so that giving up does not hide that.
pub fn note_slip(session: &mut Session, profile: &mut Profile) {
    if let Task::Drill(exercise) = &mut session.task
        && exercise.slips != 0
        && !std::mem::replace(&mut exercise.is_counted, true)
        && let Some(name) = rate_name(exercise)
    {
        profile.change_progress(|progress| progress.add_try(name, false));
    }
}

pub(super) fn note_solved(exercise: &Exercise, profile: &mut Profile) {
    match (Stop::of(exercise), rate_name(exercise)) {
        (Some(stop), _) if stop.is_check() => {
            profile.change_progress(|progress| progress.pass(stop.lesson().id));
        }
        (None, Some(name)) if !exercise.is_counted => {
            profile.change_progress(|progress| progress.add_try(name, exercise.slips == 0));
        }
        (None, None) if exercise.lesson.is_none() => profile.change_progress(|progress| {
            progress.best_finesse = progress.best_finesse.max(exercise.score());
        }),
        _ => {}
    }
}

/// What its success rate is saved under. Each way of setting a drill has its own. Finesse has a
/// score instead, and a lesson is only passed.
pub fn rate_name(exercise: &Exercise) -> Option<String> {
    let Puzzle { drill, pieces } = exercise.puzzle;
    let name = match drill {
        _ if exercise.lesson.is_some() => return None,
        Drill::TSpin => "t-spin",
        Drill::Dig => "dig",
        Drill::PerfectClear => "perfect-clear",
        Drill::Flat => "flat",
        Drill::Quad => "quad",
        Drill::Opener(Opening { opener: Opener::Tki, .. }) => "tki",
        Drill::Opener(Opening { opener: Opener::DtCannon, .. }) => "dt-cannon",
        Drill::Opener(Opening { opener: Opener::PerfectClear, .. }) => "perfect-clear-opener",
        _ => return None,
    };
    let is_mirrored = matches!(drill, Drill::Opener(Opening { is_mirrored: true, .. }));
    let mirrored = if is_mirrored { "-mirrored" } else { "" };
    let outlined = if exercise.is_outlined { "-outlined" } else { "" };
    Some(format!("{name}-{pieces}{mirrored}{outlined}"))
}
