//! Drills: finesse, puzzles from a seed, and openers. The solver watches over each piece.

use fourfall_bot::{Choice, Drill, Opener, Position, Puzzle as Challenge, Request, Solution};
use fourfall_engine::{Clear, Piece, Replay};

use super::{Reviews, Task};
use crate::{App, Tone, screens::Screen, settings::Setting, text};

pub const fn name_of(goal: Drill) -> &'static str {
    match goal {
        Drill::TSpin => "T-spins",
        Drill::Dig => "Digging",
        Drill::PerfectClear => "Perfect clears",
        Drill::Opener(Opener::Tki) => "TKI",
        Drill::Opener(Opener::DtCannon) => "DT cannon",
        Drill::Opener(Opener::PerfectClear) => "Perfect-clear opener",
    }
}

/// What the player is to do, with so many pieces left.
pub fn orders_for(goal: Drill, left: u8) -> String {
    let within = text::count(left.into(), "piece");
    match goal {
        Drill::TSpin => format!("Clear two rows with a T-spin, within {within}."),
        Drill::Dig => format!("Clear all the garbage, within {within}."),
        Drill::PerfectClear => format!("Empty the well, within {within}."),
        Drill::Opener(_) => "Put each piece in its outline.".into(),
    }
}

impl App {
    pub(super) fn open_drills(&mut self) {
        if matches!(self.screen, Screen::Play) {
            self.quit_to_menu();
        }
        self.coach.reviews = Reviews::load(&mut self.store);
        if !matches!(self.screen, Screen::Drills) {
            self.go_to(Screen::Drills);
        }
    }

    pub(super) fn ask_for_puzzle(&mut self, goal: Drill) {
        let by_difficulty = match goal {
            Drill::TSpin | Drill::Dig => [2, 3, 4],
            Drill::PerfectClear => [3, 6, 10],
            Drill::Opener(_) => [7; 3],
        };
        let pieces = by_difficulty[self.settings.get(Setting::Difficulty) as usize];
        let (id, challenge) = (self.fresh_number(), Challenge { drill: goal, pieces });
        self.coach.awaited = Some((id, challenge));
        self.ask(Request::Puzzle(id, challenge));
    }

    pub(super) fn hear_puzzle(&mut self, id: u32, link: &str) {
        if let Some((_, challenge)) = self.coach.awaited.take_if(|(asked, _)| *asked == id)
            && let Ok(replay) = Replay::read(link)
        {
            self.practise(replay.setup, Task::Drill(challenge));
        }
    }

    pub(super) fn ask_solver(&mut self) {
        let id = self.fresh_number();
        if let Some(session) = &mut self.session
            && let Task::Drill(Challenge { drill: goal, pieces }) = session.advice.task
        {
            let (game, advice) = (&session.sides[0].run.game, &mut session.advice);
            let pieces = u32::from(pieces).saturating_sub(game.tally().pieces) as u8;
            (advice.asked, advice.wants_hint) = (Some(id), matches!(goal, Drill::Opener(_)));
            let request =
                Request::Solve(id, Position::foreseen(game), Challenge { drill: goal, pieces });
            self.ask(request);
        }
    }

    pub(super) fn hear_solution(&mut self, id: u32, solution: Solution) {
        let Some(session) =
            self.session.as_mut().filter(|it| it.advice.asked == Some(id) && !it.is_over())
        else {
            return;
        };
        let (has_begun, advice) = (session.run().game.tally().pieces > 0, &mut session.advice);
        match solution {
            Solution::Found(line) => {
                advice.best = line.first().copied();
                let goes_well = has_begun && !advice.wants_hint;
                advice.remark =
                    advice.remark.or(goes_well.then_some(("Still possible", Tone::Good)));
            }
            Solution::Impossible => advice.remark = Some(("No way now: undo", Tone::Bad)),
            Solution::Unknown => advice.remark = Some(("Too soon to tell", Tone::Plain)),
        }
    }

    /// A piece has locked. That may be the goal met, or a piece to take back.
    pub(super) fn judge_drill(&mut self, piece: Piece, clear: Clear) {
        let Some(session) = &self.session else { return };
        let (game, choice) = (&session.run().game, Choice::locked(piece, clear.spin, false));
        match session.advice.task {
            Task::Finesse if session.run().stats.ends_in_a_fault => {
                self.take_back("Too many keys");
                for session in self.session.iter_mut() {
                    let hold =
                        session.run().game.piece().is_some_and(|it| it.kind() != piece.kind());
                    session.advice.best = Some(Choice::locked(piece, clear.spin, hold));
                    session.advice.wants_hint = true;
                }
            }
            Task::Drill(Challenge { drill: goal, pieces }) => {
                let Some(left) = u32::from(pieces).checked_sub(game.tally().pieces) else { return };
                let has_garbage = Position::of(game).garbage > 0;
                match goal {
                    Drill::Opener(opener) if !opener.allows(choice, clear.rows, left as u8) => {
                        self.take_back("Not there")
                    }
                    _ if goal.is_met(clear, has_garbage, left as u8) => self.finish(),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn take_back(&mut self, why: &'static str) {
        self.travel(-1);
        for session in self.session.iter_mut() {
            session.sides[0].forget_undone();
            session.advice.remark = Some((why, Tone::Bad));
        }
    }
}
