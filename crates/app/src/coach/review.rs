//! A game under review. The bot judges a piece at a time, so results stream in.

use fourfall_bot::{Decision, Mistake, Request, Review, Verdict};
use fourfall_engine::Replay;

use super::Task;
use crate::{App, records::Table, run::Run, screens::Screen};

#[derive(Debug)]
pub struct Reviewing {
    /// What its summary's key ends with.
    pub id: String,
    pub table: Table,
    pub finesse_faults: u32,
    pub turns: Vec<Decision>,
    /// Of as many pieces as have been judged.
    pub review: Review,
    /// The piece that the player chose. Until then, the worst so far is shown.
    chosen: Option<usize>,
    /// How many pieces of the better line are on the well.
    pub line_shown: usize,
    /// The id of the verdict that is awaited.
    pub asked: Option<u32>,
}

impl Reviewing {
    pub fn shown(&self) -> usize {
        self.chosen.or_else(|| Some(self.review.mistakes().first()?.0)).unwrap_or(0)
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        self.review.verdicts.get(self.shown())?.mistake.as_ref()
    }

    pub const fn is_done(&self) -> bool {
        self.review.verdicts.len() == self.turns.len()
    }
}

impl App {
    pub(super) fn review(&mut self, replay: Replay) {
        let (turns, run) = (Decision::all(&replay), Run::at_end_of(&replay));
        if turns.is_empty() {
            return self.tell("No piece was placed, so there is nothing to review.".into());
        }
        let id = self.id_of_review(&replay, &run.game);
        if self.coach.reviewing.as_ref().is_none_or(|last| last.id != id) {
            self.coach.reviewing = Some(Reviewing {
                id,
                table: Table::of(&replay.setup),
                finesse_faults: run.stats.faults,
                turns,
                review: Review { verdicts: Vec::new() },
                chosen: None,
                line_shown: 0,
                asked: None,
            });
        }
        self.open_review();
    }

    pub(super) fn open_review(&mut self) {
        self.go_to(Screen::Review);
        self.judge_next();
    }

    pub(super) fn judge_next(&mut self) {
        let id = self.fresh_number();
        if let Some(reviewing) = &mut self.coach.reviewing
            && let Some(turn) = reviewing.turns.get(reviewing.review.verdicts.len()).cloned()
        {
            reviewing.asked = Some(id);
            self.ask(Request::Judge(id, Box::new(turn)));
        }
    }

    /// It goes on while the player tries a piece again, and waits if they leave for anything else.
    pub(super) fn hear_of_review(&mut self, id: u32, verdict: Verdict) {
        let Some(reviewing) = self.coach.reviewing.as_mut().filter(|it| it.asked == Some(id))
        else {
            return;
        };
        reviewing.asked = None;
        reviewing.review.verdicts.push(verdict);
        if reviewing.is_done() {
            self.keep_review();
        } else if matches!(self.screen, Screen::Review) || self.is_practising() {
            self.judge_next();
        }
    }

    pub(super) fn show_piece(&mut self, index: &dyn Fn(usize) -> usize) {
        if let Some(reviewing) = &mut self.coach.reviewing {
            reviewing.chosen = Some(index(reviewing.shown()).min(reviewing.turns.len() - 1));
            reviewing.line_shown = 0;
        }
    }

    /// One more piece of it, and after the last the mistake again.
    pub(super) fn show_line(&mut self) {
        if let Some(reviewing) = &mut self.coach.reviewing {
            let length = reviewing.mistake().map_or(0, |mistake| 1 + mistake.line.len());
            reviewing.chosen = Some(reviewing.shown());
            reviewing.line_shown = (reviewing.line_shown + 1) % (length + 1);
        }
    }

    pub(super) fn try_again(&mut self) {
        self.show_piece(&|index| index);
        let Some(reviewing) = &self.coach.reviewing else { return };
        let turn = &reviewing.turns[reviewing.shown()];
        let cost = reviewing.review.verdicts.get(reviewing.shown()).map(|verdict| verdict.cost);
        let task = Task::Retry { cost, stakes: turn.stakes(), puzzle: None };
        if let Some(setup) = turn.start.clone() {
            self.practise(setup, task);
        }
    }
}
