//! Trying keys on the piece in play, by the game's own rules, without ever letting it lock.

use alloc::vec::Vec;

use super::{Game, Keys, Phase, Play, Way, timers::Timer};
use crate::{
    Button, Goal, Input, Kind, Mode, Ms, Piece, Rules, Setup, Spin, Time, Well, ms, rounded_up,
};

/// A copy of a game, which is put back to a [`Moment`] before each key is tried.
pub(crate) struct Trial {
    game: Game,
    gap: Time,
    /// What the last key took.
    inputs: Vec<(Ms, Input)>,
}

/// All that a key can change.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    play: Play,
    now: Time,
    /// When the hands can press again.
    ready: Time,
}

impl Moment {
    pub const fn piece(self) -> Piece {
        self.play.piece
    }

    pub const fn spin(self) -> Spin {
        self.play.spin
    }
}

impl Trial {
    /// From where `game` stands, with no key down, for hands that need `gap` ms between presses.
    pub fn of(game: &Game, gap: Ms) -> Option<(Self, Moment)> {
        let Phase::InPlay(play) = game.phase else { return None };
        let mut game = game.clone();
        game.keys = Keys::new(&game.rules, game.keys.handling);
        (game.terms.goal, game.terms.margin, game.garbage_due) = (Goal::Survive, false, None);
        game.script = None;
        let start = Moment { play, now: game.now, ready: ms(game.time_rounded_up()) };
        Some((Self { game, gap: ms(gap.max(0)), inputs: Vec::new() }, start))
    }

    /// From a piece that does not fall by itself, at time 0.
    pub fn at_leisure(rules: &Rules, well: &Well, piece: Piece) -> Option<(Self, Moment)> {
        let mut game = Game::new(&Setup::new(Mode::Practice, 0));
        game.run_timers(0);
        let Phase::InPlay(play) = game.phase else { return None };
        (game.rules, game.well) = (*rules, well.clone());
        game.phase = Phase::InPlay(Play { piece, ..play });
        Self::of(&game, 0).filter(|_| well.fits(piece))
    }

    /// From the moment that a piece appears, in a game at `level`. It is not the game's first.
    pub fn on_appearing(
        rules: &Rules,
        level: u32,
        well: &Well,
        kind: Kind,
        gap: Ms,
    ) -> Option<(Self, Moment)> {
        let mut game = Game::new(&Setup::new(Mode::EasySpin, 0));
        (game.rules, game.well, game.now) = (*rules, well.clone(), 0);
        (game.tally.level, game.tally.pieces) = (level, 1);
        game.bring_in(kind);
        Self::of(&game, gap)
    }

    pub const fn well(&self) -> &Well {
        &self.game.well
    }

    /// The inputs that the last [`Self::after`] took.
    pub fn inputs(&self) -> &[(Ms, Input)] {
        &self.inputs
    }

    /// The moment after `button` is pressed, as soon as the hands are ready. `None` if it would do
    /// nothing, or the piece would lock first.
    pub fn after(&mut self, from: Moment, button: Button) -> Option<Moment> {
        (self.game.phase, self.game.now) = (Phase::InPlay(from.play), from.now);
        self.game.events.clear();
        self.inputs.clear();
        self.wait_until(from.ready)?;

        let before = self.play()?.piece;
        let lowers = matches!(button, Button::Soft | Button::Floor);
        match button {
            _ if lowers && !self.has_room(Way::Down) => return None,
            _ if self.game.rules.has(button) => self.apply(Input::Tap(button)),
            Button::WallLeft => self.hold_to_wall(Button::Left, Way::Left)?,
            Button::WallRight => self.hold_to_wall(Button::Right, Way::Right)?,
            Button::Floor => {
                while self.has_room(Way::Down) {
                    self.apply(Input::Tap(Button::Soft));
                }
            }
            _ => return None,
        }
        // Lowering stands for waiting too, so the next press may come just as the piece arrives.
        let (play, now) = (self.play()?, self.game.now);
        let ready = if lowers { now } else { now + self.gap };
        (play.piece != before).then_some(Moment { play, now, ready })
    }

    /// For rules with no key that does it at once.
    fn hold_to_wall(&mut self, button: Button, way: Way) -> Option<()> {
        self.apply(Input::Press(button));
        let mut in_play = Some(());
        while in_play.is_some() && self.has_room(way) {
            in_play =
                self.game.next_timer().and_then(|(at, _)| self.wait_until(ms(rounded_up(at))));
        }
        self.apply(Input::Release(button));
        in_play
    }

    /// `None` if the piece would lock by then.
    fn wait_until(&mut self, until: Time) -> Option<()> {
        while let Some((at, timer)) = self.game.next_timer().filter(|&(at, _)| at <= until) {
            match timer {
                Timer::Fall if self.has_room(Way::Down) => self.game.run_timer(at, timer),
                Timer::Repeat(_) => self.game.run_timer(at, timer),
                _ => return None,
            }
        }
        if until > self.game.now {
            self.game.run_timers(until);
        }
        Some(())
    }

    fn apply(&mut self, input: Input) {
        self.inputs.push((self.game.time(), input));
        self.game.apply(input);
    }

    fn has_room(&self, way: Way) -> bool {
        self.play().is_some_and(|play| self.game.has_room(play.piece, way))
    }

    const fn play(&self) -> Option<Play> {
        match self.game.phase {
            Phase::InPlay(play) => Some(play),
            _ => None,
        }
    }
}
