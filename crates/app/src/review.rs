//! A game under review. The bot judges a piece at a time, so results stream in.

use fourfall_bot::{Reply, Request, Review, Turn};
use fourfall_engine::Replay;

use crate::{App, Effect, screens::Screen};

#[derive(Debug)]
pub struct Reviewing {
    pub turns: Vec<Turn>,
    /// Of as many pieces as have been judged.
    pub review: Review,
    /// The piece that the player chose. Until then, the worst so far is shown.
    pub chosen: Option<usize>,
    asked: u32,
}

impl Reviewing {
    pub fn shown(&self) -> usize {
        self.chosen.or_else(|| Some(self.review.mistakes().first()?.0)).unwrap_or(0)
    }
}

impl App {
    pub(crate) fn review(&mut self, replay: Replay) {
        let turns = Turn::all(&replay);
        if turns.is_empty() {
            return self.tell("No piece was placed, so there is nothing to review.".into());
        }
        let reviewing = Reviewing { turns, review: Review(Vec::new()), chosen: None, asked: 0 };
        self.go_to(Screen::Review(Box::new(reviewing)));
        self.judge_next();
    }

    fn judge_next(&mut self) {
        let id = self.fresh_number();
        if let Screen::Review(reviewing) = &mut self.screen
            && let Some(turn) = reviewing.turns.get(reviewing.review.0.len())
        {
            reviewing.asked = id;
            self.effects.push(Effect::Ask(Request::Judge(id, Box::new(turn.clone()))));
        }
    }

    /// Hands the bot's reply to whatever asked for it. With none, the bot has failed.
    pub(crate) fn hear(&mut self, reply: Option<Reply>) {
        match (reply, &mut self.screen, &mut self.session) {
            (Some(Reply::Verdict(id, verdict)), Screen::Review(reviewing), _)
                if id == reviewing.asked =>
            {
                reviewing.review.0.push(verdict);
                self.judge_next();
            }
            (Some(Reply::Verdict(id, verdict)), _, Some(session)) => {
                session.advice.hear_verdict(id, &verdict)
            }
            (Some(Reply::Move(answer)), _, Some(session)) => {
                session.advice.hear_hint(&answer);
                session.sides.iter_mut().for_each(|side| side.hear(&answer));
            }
            (Some(_), ..) => {}
            (None, _, session) => {
                for session in session.iter_mut().filter(|session| session.is_live()) {
                    session.sides.iter_mut().for_each(|side| side.forget());
                    session.pause();
                }
                self.tell(
                    "The bot could not be loaded. Check the connection, and try again.".into(),
                );
            }
        }
    }

    pub(crate) fn show_piece(&mut self, index: impl FnOnce(usize) -> usize) {
        if let Screen::Review(reviewing) = &mut self.screen {
            reviewing.chosen = Some(index(reviewing.shown()).min(reviewing.turns.len() - 1));
        }
    }

    pub(crate) fn try_again(&mut self) {
        let Screen::Review(reviewing) = &self.screen else { return };
        let (turn, verdict) =
            (&reviewing.turns[reviewing.shown()], reviewing.review.0.get(reviewing.shown()));
        if let Some(setup) = turn.start.clone() {
            self.practise(setup, verdict.map(|verdict| (verdict.cost, turn.aim)));
        }
    }
}
