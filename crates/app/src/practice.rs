//! Practice: undo, hints, trying a mistake again, and positions to share.

use fourfall_bot::{Aim, Answer, Choice, Position, Question, Request, Turn, Verdict};
use fourfall_engine::{Button, Game, Input, Mode, Replay, Route, Setup};

use crate::{
    App, Effect, Tone, bindings::Command, fumen, screens::Screen, session::Session,
    versus::STRONGEST,
};

/// What the coach has to say about the piece in play, or has been asked.
#[derive(Debug, Default)]
pub struct Advice {
    /// The id of the hint or the verdict that is awaited.
    asked: Option<u32>,
    pub hint: Option<Choice>,
    /// For a mistake that is being tried again: what it cost, and what the game was played for.
    retried: Option<(u32, Aim)>,
    pub verdict: Option<(&'static str, Tone)>,
}

impl App {
    pub(crate) fn practise(&mut self, mut setup: Setup, retried: Option<(u32, Aim)>) {
        setup.handling = self.settings.handling(setup.rule_set());
        let mut session = Session::new(Replay::new(setup), None, self.fresh_id());
        session.advice.retried = retried;
        // The game that was on stays saved, if it is unfinished.
        self.pause();
        self.session.take_if(|it| it.is_paused() && it.setup().mode != Mode::Practice);
        self.start(session, 0);
    }

    /// The same position from its start, if it is one of the player's own.
    pub(crate) fn practise_again(&mut self) -> bool {
        let is_own =
            |it: &&Session| it.setup().mode == Mode::Practice && it.setup().board.height() > 0;
        let again =
            self.session.as_ref().filter(is_own).map(|it| (it.setup().clone(), it.advice.retried));
        again.map(|(setup, retried)| self.practise(setup, retried)).is_some()
    }

    pub(crate) fn is_practising(&self) -> bool {
        let is_practice =
            |it: &Session| it.setup().mode == Mode::Practice && it.is_live() && !it.is_watched();
        matches!(self.screen, Screen::Play) && self.session.as_ref().is_some_and(is_practice)
    }

    /// Undoes (-1) or redoes (1) a piece.
    pub(crate) fn travel(&mut self, by: isize) {
        let Some(session) = &mut self.session else { return };
        session.sides[0].travel(by);
        session.advice = Advice { retried: session.advice.retried, ..Advice::default() };
        session.saved_at = session.run().game.time();
        session.resume(self.now.clock, 0);
        self.press_held_buttons();
    }

    pub(crate) fn ask_for_hint(&mut self) {
        let id = self.fresh_number();
        let Some(session) = self.session.as_mut().filter(|it| it.run().game.piece().is_some())
        else {
            return;
        };
        let aim = session.advice.retried.map_or(Aim::of(session.setup()), |(_, aim)| aim);
        let position = Position::of(&session.run().game);
        session.advice.asked = Some(id);
        self.effects.push(Effect::Ask(Request::Move(Question {
            id,
            position,
            aim,
            level: STRONGEST - 1,
        })));
    }

    /// A piece has locked: its hint is spent and, if it was the retried one, it is judged.
    pub(crate) fn follow_practice(&mut self) {
        let id = self.fresh_number();
        let Some(session) = &mut self.session else { return };
        let retried = session.advice.retried;
        session.advice = Advice { retried, ..Advice::default() };
        if let (Some((_, aim)), 1) = (retried, session.run().game.tally().pieces)
            && let Some(mut turn) = Turn::all(&session.replay()).pop()
        {
            (turn.aim, session.advice.asked) = (aim, Some(id));
            self.effects.push(Effect::Ask(Request::Judge(id, Box::new(turn))));
        }
    }

    pub(crate) fn share_position(&mut self, as_fumen: bool) {
        let Some(session) = &self.session else { return };
        let game = &session.run().game;
        self.effects.push(if as_fumen {
            Effect::Copy(fumen::write(game.well(), &fumen::quiz(game)))
        } else {
            Effect::Share(Replay::new(game.carried_on(session.setup().clone())).to_link())
        });
    }

    /// The keys that the hint takes from where the piece is now.
    pub(crate) fn keys_to(&self, game: &Game, hint: Choice) -> Option<String> {
        let mut game = game.clone();
        let hold = (hint.hold && game.can_hold()).then_some(Button::Hold);
        hold.inspect(|&hold| _ = game.input(game.time(), Input::Tap(hold)));
        let route =
            Route::shortest(game.rules(), game.well(), game.piece()?, hint.cells, hint.spin())?;
        let name = |button| match button {
            Button::WallLeft => "hold ".to_owned() + &self.hint(Command::Button(Button::Left)).keys,
            Button::WallRight => {
                "hold ".to_owned() + &self.hint(Command::Button(Button::Right)).keys
            }
            Button::Floor => "hold ".to_owned() + &self.hint(Command::Button(Button::Soft)).keys,
            _ => self.hint(Command::Button(button)).keys,
        };
        let buttons = hold
            .into_iter()
            .chain(route.steps.iter().map(|step| step.button))
            .chain([Button::Drop]);
        Some(buttons.map(name).collect::<Vec<_>>().join(", "))
    }
}

impl Advice {
    pub fn hear_hint(&mut self, answer: &Answer) {
        if self.asked.take_if(|id| *id == answer.id).is_some() {
            self.hint = answer.choice;
        }
    }

    pub fn hear_verdict(&mut self, id: u32, verdict: &Verdict) {
        if let (Some(_), Some((before, _))) =
            (self.asked.take_if(|asked| *asked == id), self.retried)
        {
            self.verdict = Some(match verdict.cost {
                0 => ("The best", Tone::Good),
                cost if cost < before && verdict.mistake.is_none() => ("Better", Tone::Good),
                cost if cost < before => ("A bit better", Tone::Accent),
                _ => ("No better", Tone::Bad),
            });
        }
    }
}
