//! Practice: hints, trying a mistake again, and positions to share.

use fourfall_bot::{
    Aim, Answer, Choice, Decision, Position, Puzzle as Challenge, Question, Request, Stakes,
    Verdict,
};
use fourfall_engine::{Event, Mode, Ms, Replay, Setup};
use serde::{Deserialize, Serialize};

use crate::{App, Effect, Tone, fumen, screens::Screen, session::Session, versus::STRONGEST};

/// What a game of Practice is for, as it is saved with the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Task {
    #[default]
    Free,
    Finesse,
    /// A better place for a piece that cost this much, if it has been judged.
    Retry {
        cost: Option<u32>,
        stakes: Stakes,
        puzzle: Option<Puzzle>,
    },
    Drill(Challenge),
}

/// A mistake that has come back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub review: String,
    pub index: usize,
    pub reason: String,
    /// There has been no hint and no wrong try, so getting it right will retire it.
    pub is_unaided: bool,
}

/// What the coach has to say about the piece in play.
#[derive(Debug, Default)]
pub struct Advice {
    pub task: Task,
    /// The ids of the replies that are awaited: about this piece, and about the retried one.
    pub(super) asked: Option<u32>,
    judged: Option<u32>,
    /// Where the piece should go. The solver knows before it is asked.
    pub(super) best: Option<Choice>,
    pub(super) wants_hint: bool,
    pub remark: Option<(&'static str, Tone)>,
}

impl Task {
    #[inline(never)]
    pub fn parse(text: &str) -> Result<Self, String> {
        serde_json::from_str(text).map_err(|_| "its drill is damaged".into())
    }

    #[inline(never)]
    pub fn spelt(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    fn note_help(&mut self) {
        if let Self::Retry { puzzle: Some(puzzle), .. } = self {
            puzzle.is_unaided = false;
        }
    }
}

impl Advice {
    pub fn hint(&self) -> Option<Choice> {
        self.best.filter(|_| self.wants_hint)
    }

    pub(super) fn hear_hint(&mut self, answer: &Answer) {
        if self.asked.take_if(|id| *id == answer.id).is_some() {
            self.best = answer.choice;
        }
    }
}

impl App {
    #[inline(never)]
    pub(crate) fn practise(&mut self, mut setup: Setup, task: Task) {
        setup.handling = self.settings.handling(setup.rule_set());
        let mut session = Session::new(Replay::new(setup), None, self.fresh_id());
        (session.advice.task, session.keeps_seed) = (task, true);
        // The game that was on stays saved, if it is unfinished.
        self.pause();
        let paused = self.session.take_if(|it| it.is_paused() && it.setup().mode != Mode::Practice);
        self.coach.set_aside = paused.or(self.coach.set_aside.take());
        self.start(session, 0);
    }

    /// The same position and task from the start, unless it is only the menu's empty well.
    #[inline(never)]
    pub(crate) fn practise_again(&mut self) -> bool {
        let is_own = |it: &&Session| it.keeps_seed || it.setup().board.height() > 0;
        let again = self.session.as_ref().filter(is_own);
        let again = again.map(|it| (it.setup().clone(), it.advice.task.clone()));
        again.map(|(setup, task)| self.practise(setup, task)).is_some()
    }

    /// Undoes (-1) or redoes (1) a piece.
    #[inline(never)]
    pub(crate) fn travel(&mut self, by: isize) {
        let Some(session) = &mut self.session else { return };
        session.sides[0].travel(by);
        session.saved_at = session.run().game.time();
        session.resume(self.now.clock, 0);
        self.carry_on();
    }

    /// Play has begun, resumed or jumped, so whatever was asked before is void.
    #[inline(never)]
    pub(crate) fn take_up_practice(&mut self) {
        self.session.iter_mut().for_each(|session| session.advice.judged = None);
        self.look_afresh();
        self.judge_retry();
    }

    /// Forgets what was said of the last piece.
    fn look_afresh(&mut self) {
        let Some(Session { advice, .. }) = &mut self.session else { return };
        let (task, judged) = (std::mem::take(&mut advice.task), advice.judged);
        *advice = Advice { task, judged, ..Advice::default() };
        self.ask_solver();
    }

    pub(super) fn ask_for_hint(&mut self) {
        let id = self.fresh_number();
        let Some(session) = &mut self.session else { return };
        session.advice.wants_hint = true;
        if session.advice.judged.is_none() {
            session.advice.task.note_help();
        }
        let mut position = Position::of(&session.run().game);
        let aim = match session.advice.task {
            Task::Drill(_) => return,
            Task::Retry { stakes, .. } if session.run().game.tally().pieces == 0 => {
                stakes.put_on(&mut position);
                stakes.aim
            }
            Task::Retry { stakes, .. } => stakes.aim,
            Task::Free | Task::Finesse => Aim::of(session.setup()),
        };
        if session.run().game.piece().is_some() {
            session.advice.asked = Some(id);
            self.ask(Request::Move(Question { id, position, aim, level: STRONGEST - 1 }));
        }
    }

    /// Looks at what the player has just done.
    #[inline(never)]
    pub(crate) fn follow_practice(&mut self, events: &[(Ms, Event)]) {
        let Some(Session { advice, .. }) = &mut self.session else { return };
        let lock = events.iter().find_map(|(_, event)| match event {
            Event::Locked { piece, clear, .. } => Some((*piece, *clear)),
            _ => None,
        });
        let has_held = events.iter().any(|(_, event)| *event == Event::Held);
        match (lock, &mut advice.best) {
            (Some((piece, clear)), _) => {
                self.look_afresh();
                self.judge_retry();
                self.judge_drill(piece, clear);
            }
            (None, Some(best)) if has_held && best.hold => best.hold = false,
            (None, _) if has_held => self.look_afresh(),
            (None, _) => {}
        }
    }

    fn judge_retry(&mut self) {
        let id = self.fresh_number();
        if let Some(session) = self.session.as_mut().filter(|it| it.run().game.tally().pieces == 1)
            && let Task::Retry { stakes, .. } = session.advice.task
            && let Some(mut turn) = Decision::all(&session.replay()).pop()
        {
            turn.set_stakes(stakes);
            session.advice.judged = Some(id);
            self.ask(Request::Judge(id, Box::new(turn)));
        }
    }

    pub(super) fn hear_of_retry(&mut self, id: u32, verdict: &Verdict) {
        let advice = self.session.as_mut().map(|session| &mut session.advice);
        let Some(advice) = advice.filter(|advice| advice.judged == Some(id)) else { return };
        advice.judged = None;
        let Task::Retry { cost: before, puzzle, .. } = advice.task.clone() else { return };
        let (_, tone) = *advice.remark.insert(match (verdict.cost, before, &verdict.mistake) {
            (0, ..) => ("The best", Tone::Good),
            (_, None, None) => ("A sound place", Tone::Good),
            (_, None, Some(_)) => ("A mistake", Tone::Bad),
            (cost, Some(before), _) if cost >= before => ("No better", Tone::Bad),
            (.., None) => ("Better", Tone::Good),
            (.., Some(_)) => ("A bit better", Tone::Accent),
        });
        match puzzle {
            Some(puzzle) if tone == Tone::Good => {
                self.note_puzzle(&puzzle, puzzle.is_unaided);
                self.finish();
            }
            _ => advice.task.note_help(),
        }
    }

    /// What is in the well on the screen, as a game of Practice.
    pub(super) fn position_shown(&self) -> Setup {
        let mut setup = match (&self.screen, &self.session) {
            (Screen::Editor(editor), _) => editor.setup.clone(),
            (Screen::Fumen(pages, index), _) => pages[*index].setup(),
            (Screen::Play, Some(session)) => session.run().game.carried_on(session.setup().clone()),
            _ => Setup::new(Mode::Practice, self.now.date as u32),
        };
        setup.board.clear_full_rows();
        setup
    }

    pub(super) fn share_position(&mut self, as_fumen: bool) {
        let start = Replay::new(self.position_shown());
        self.effects.push(match as_fumen {
            true => Effect::Copy(fumen::write(&start.setup.board, &fumen::quiz(&start.play()))),
            false => Effect::Share(start.to_link()),
        });
    }
}
