//! The coach: reviews, Practice and its drills, and the editor.
//!
//! The page downloads this part after the game itself. Each way in is `#[inline(never)]`, and is
//! listed in xtask's `split.rs`.

mod drills;
mod editor;
mod practice;
mod review;
mod reviews;

use fourfall_bot::{Drill, Puzzle as Challenge, Reply, Request};
use fourfall_engine::{Kind, Mode, Setup};

pub use self::{
    drills::{name_of, orders_for},
    editor::Editor,
    practice::{Advice, Task},
    review::Reviewing,
    reviews::{REVIEW, Reviews, Summary},
};
use crate::{App, Effect, action::Dial, screens::Screen, session::Session};

#[derive(Debug, Default)]
pub struct Coach {
    /// It outlives its screen, to come back to after trying a piece again.
    pub reviewing: Option<Reviewing>,
    pub reviews: Reviews,
    /// A paused game that Practice has taken the place of, until the player is back on the menu.
    pub set_aside: Option<Session>,
    /// The puzzle that the bot is making, by its request's id.
    pub awaited: Option<(u32, Challenge)>,
}

/// What a row can ask of the coach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lesson {
    Review,
    BackToReview,
    /// Ask the bot again, after it has failed.
    GoOn,
    ShowPiece(usize),
    ShowLine,
    /// Practise the position that is showing.
    Practise,
    Hint,
    Share {
        as_fumen: bool,
    },
    Drills,
    Finesse,
    Drill(Drill),
    NextMistake,
    ForgetMistake,
    Edit,
    PaintWithKeys,
    /// Add a piece to the editor's queue, or take the last one off.
    Queue(Option<Kind>),
    EmptyWell,
}

impl App {
    #[inline(never)]
    pub(crate) fn teach(&mut self, lesson: Lesson) {
        match lesson {
            Lesson::Review => self.replay_shown().into_iter().for_each(|it| self.review(it)),
            Lesson::BackToReview => self.open_review(),
            Lesson::GoOn => self.judge_next(),
            Lesson::ShowPiece(index) => self.show_piece(&|_| index),
            Lesson::ShowLine => self.show_line(),
            Lesson::Practise => match &self.screen {
                Screen::Review => self.try_again(),
                _ => self.practise(self.position_shown(), Task::Free),
            },
            Lesson::Hint => self.ask_for_hint(),
            Lesson::Share { as_fumen } => self.share_position(as_fumen),
            Lesson::Drills => self.open_drills(),
            Lesson::Finesse => {
                let setup = Setup::new(Mode::Practice, self.fresh_number());
                self.practise(setup, Task::Finesse);
            }
            Lesson::Drill(goal) => self.ask_for_puzzle(goal),
            Lesson::ForgetMistake => self.forget_mistake(),
            Lesson::NextMistake => self.next_mistake(),
            Lesson::Edit => {
                self.go_to(Screen::Editor(Box::new(Editor::new(self.position_shown()))))
            }
            Lesson::PaintWithKeys => self.edit(&|it| it.is_painting ^= true),
            Lesson::Queue(kind) => self.edit(&|it| it.queue(kind)),
            Lesson::EmptyWell => self.edit(&Editor::empty),
        }
    }

    #[inline(never)]
    pub(crate) fn turn_coachs_dial(&mut self, dial: Dial, step: i32) {
        let stepped = |index: usize| index.saturating_add_signed(step as isize);
        match (dial, &mut self.screen) {
            (Dial::Brush, Screen::Editor(editor)) => editor.step_brush(step),
            (Dial::Hold, Screen::Editor(editor)) => editor.step_hold(step),
            (_, Screen::Fumen(pages, index)) => *index = stepped(*index).min(pages.len() - 1),
            _ => self.show_piece(&stepped),
        }
    }

    /// Hands the bot's reply to whatever asked for it.
    #[inline(never)]
    pub(crate) fn hear(&mut self, reply: Reply) {
        match reply {
            Reply::Move(answer) => {
                for session in self.session.iter_mut() {
                    session.advice.hear_hint(&answer);
                    session.sides.iter_mut().for_each(|side| side.hear(&answer));
                }
            }
            Reply::Verdict(id, verdict) => {
                self.hear_of_retry(id, &verdict);
                self.hear_of_review(id, verdict);
            }
            Reply::Puzzle(id, link) => self.hear_puzzle(id, &link),
            Reply::Solution(id, solution) => self.hear_solution(id, solution),
        }
    }

    /// The bot has failed, so nothing that it was asked will be answered.
    pub(crate) fn miss_bot(&mut self) {
        self.coach.awaited = None;
        self.coach.reviewing.iter_mut().for_each(|it| it.asked = None);
        for session in self.session.iter_mut().filter(|session| session.is_live()) {
            session.sides.iter_mut().for_each(|side| side.forget());
            session.pause();
        }
        self.tell(
            "The bot could not be loaded, or has stopped. Check the connection, and try again."
                .into(),
        );
    }

    fn ask(&mut self, request: Request) {
        self.effects.push(Effect::Ask(request));
    }
}
