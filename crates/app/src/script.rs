//! What scripts and the command line can ask of the game, as `docs/formats.md` describes.

use fourfall_engine::{Game, Input, Mode, Replay, Setup, State};

use crate::{App, Now, records::Table, screens::Screen, session::Session};

impl App {
    /// The name of the screen, and the state of the game on or behind it.
    pub fn state(&self) -> (&'static str, State) {
        let state = match (&self.screen, self.session_shown().or(self.session.as_ref())) {
            (Screen::Watch(viewer), _) => viewer.run().game.state(),
            (_, Some(session)) => session.run().game.state(),
            (_, None) => Game::new(&self.replay().setup).state(),
        };
        (self.page().screen, state)
    }

    /// The game on or behind the screen so far, or else the chosen mode before it starts.
    pub fn replay(&self) -> Replay {
        let unstarted = || Replay::new(self.chosen_setup(self.fixed_seed().unwrap_or(0)));
        self.replay_shown().unwrap_or_else(unstarted)
    }

    /// The same, as far as the player's own side goes. Copying a growing game into the same place
    /// at every move does not scatter the memory, as a new copy each time would.
    pub fn copy_replay(&self, to: &mut Replay) {
        match self.session_shown() {
            Some(session) => session.sides[0].copy_replay(to),
            None => *to = self.replay(),
        }
    }

    /// Starts a live game at once, from the end of `replay`.
    pub fn start_from(&mut self, now: Now, replay: Replay) {
        self.pass_time(now);
        let setup = &replay.setup;
        let mut plain = Setup::new(setup.mode, setup.seed);
        (plain.level, plain.handling, plain.goal) = (setup.level, setup.handling, setup.goal);
        let is_in_a_table = Table::all().contains(&Table::of(setup));
        let ranked = is_in_a_table && replay == Replay::new(plain);
        // With garbage of its own and no opponent, a game of Versus has nobody on the other side.
        let is_a_match =
            setup.mode == Mode::Versus && (setup.garbage.is_empty() || replay.opponent.is_some());
        let mut session =
            Session::new(replay, is_a_match.then(|| self.new_match()), self.fresh_id());
        session.ranked = ranked;
        self.start(session, 0);
        self.settle();
    }

    /// Presses or releases a button, which keeps the game out of the records.
    pub fn scripted_input(&mut self, now: Now, input: Input) {
        self.pass_time(now);
        if let Some(session) = self.session_shown_mut().filter(|session| session.is_live()) {
            session.ranked = false;
        }
        let source = ["script-", input.button().word()].concat();
        if let Input::Press(button) | Input::Tap(button) = input {
            match input {
                Input::Tap(_) if !self.is_held(0, button) => self.tap(button),
                _ => self.button_down(&source, 0, button),
            }
        }
        if !matches!(input, Input::Press(_)) {
            self.key_up(&source);
        }
        self.settle();
    }

    /// Starts a mode as the menu would.
    pub fn play(&mut self, now: Now, mode: Mode, seed: Option<u32>) {
        self.pass_time(now);
        self.choose(mode);
        self.chosen_seed = seed;
        self.start_chosen();
        self.settle();
    }

    /// Plays a replay from its start.
    pub fn show(&mut self, now: Now, replay: Replay) {
        self.pass_time(now);
        self.watch(replay);
    }

    /// Shows a replay, stopped at its end.
    pub fn show_end_of(&mut self, now: Now, replay: Replay) {
        let end = replay.end;
        self.show(now, replay);
        self.with_viewer(|viewer, now| {
            viewer.pause();
            viewer.seek(end, now);
        });
        self.settle();
    }
}
