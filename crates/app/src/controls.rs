//! Where each key goes: to the game, to the rows, or to the binding being set.

use fourfall_engine::{Button, Input};

use crate::{
    App, Clock,
    action::{Action, Dial},
    bindings::Command,
    coach::Lesson,
    screens::Screen,
    session::Session,
    settings::Setting,
};

/// A key or gamepad button going down.
#[derive(Clone, Debug, Default)]
pub struct Key {
    /// Its position, named as browsers do: `ArrowLeft`, `KeyZ`. A gamepad's begin with `Pad`,
    /// and end with `#` unless it is the last one connected.
    pub code: String,
    pub ctrl: bool,
    pub alt: bool,
    pub meta: bool,
    /// The system is repeating it.
    pub repeat: bool,
}

/// A key or finger that is down, and the button that it holds.
#[derive(Debug)]
pub(crate) struct Held {
    source: String,
    side: usize,
    button: Button,
}

/// Systems repeat a held key at least this often, in ms, and no player drops pieces so fast.
const SLOWEST_REPEAT: Clock = 110;

impl Key {
    pub fn plain(code: &str) -> Self {
        Self { code: code.into(), ..Self::default() }
    }
}

fn is_modifier(code: &str) -> bool {
    ["Control", "Alt", "Meta"].iter().any(|modifier| code.starts_with(modifier))
}

impl App {
    pub(crate) fn key_down(&mut self, key: &Key) -> bool {
        let name = self.name_of(key);
        if let Screen::Capture(command) = self.screen {
            // A modifier may be the start of a chord, so it is bound when it comes up.
            if !key.repeat && !is_modifier(&key.code) {
                self.capture(command, &name);
            }
            return true;
        }
        if matches!(self.screen, Screen::Editor(_)) && self.paint_with_key(&name) {
            return true;
        }
        let (side, command) = self.command_for(&key.code, &name);
        if let Some(Command::Button(button)) = command {
            if self.is_hammering(button == Button::Drop) {
                return true;
            }
            if self.device.taps_only {
                self.tap_unless_held(button);
            } else if button.repeats() || !key.repeat {
                self.button_down(&key.code, side, button);
            }
            if self.takes_buttons() {
                return true;
            }
        }
        let is_for_menus = !self.takes_buttons() && (name == "Enter" || name.starts_with("Arrow"));
        if let Some(action) =
            command.filter(|_| !is_for_menus).and_then(|command| self.action_for(command))
        {
            if !key.repeat {
                self.perform(action);
            }
            return true;
        }
        // A game key is kept from the browser even when idle, or Space would press a button.
        self.navigate(&name, key.repeat) || matches!(command, Some(Command::Button(_)))
    }

    pub(crate) fn key_up(&mut self, source: &str) -> bool {
        match self.screen {
            Screen::Capture(command) if is_modifier(source) => self.capture(command, source),
            // macOS reports no release for a key that comes up while Command is down.
            _ if source.starts_with("Meta") => self.release_all(),
            _ => {}
        }
        let Some(index) = self.held.iter().position(|held| held.source == source) else {
            return false;
        };
        let Held { side, button, .. } = self.held.remove(index);
        if button.repeats() && !self.is_held(side, button) {
            self.send(side, Input::Release(button));
        }
        true
    }

    /// A button that does not repeat is recorded as a tap, which halves its share of a link.
    pub(crate) fn button_down(&mut self, source: &str, side: usize, button: Button) {
        if self.held.iter().any(|held| held.source == source) {
            return;
        }
        if !button.repeats() {
            self.send(side, Input::Tap(button));
        } else if !self.is_held(side, button) {
            self.send(side, Input::Press(button));
        }
        self.held.push(Held { source: source.into(), side, button });
    }

    pub(crate) fn tap(&mut self, button: Button) {
        self.send(0, Input::Tap(button));
    }

    /// With no releases, a held key is a stream of taps. That suits every button but hard drop.
    fn tap_unless_held(&mut self, button: Button) {
        let now = self.now.clock;
        let is_repeat = button == Button::Drop
            && self.last_drop.replace(now).is_some_and(|last| now - last < SLOWEST_REPEAT);
        if !is_repeat {
            self.tap(button);
        }
    }

    /// Keys that are down when play starts or resumes count from then.
    pub(crate) fn press_held_buttons(&mut self) {
        for index in 0..self.held.len() {
            let Held { side, button, .. } = self.held[index];
            if button.repeats() {
                self.send(side, Input::Press(button));
            }
        }
    }

    pub(crate) fn release_all(&mut self) {
        for held in std::mem::take(&mut self.held) {
            if held.button.repeats() {
                self.send(held.side, Input::Release(held.button));
            }
        }
    }

    pub(crate) fn is_held(&self, side: usize, button: Button) -> bool {
        self.held.iter().any(|held| (held.side, held.button) == (side, button))
    }

    fn send(&mut self, side: usize, input: Input) {
        if let Some(session) = self.session_shown_mut() {
            session.input(side, input);
        }
    }

    pub(crate) fn takes_buttons(&self) -> bool {
        self.session_shown().is_some_and(|session| session.is_live())
    }

    /// Keys still being hammered when a game ends must not touch its result.
    pub(crate) fn is_hammering(&mut self, is_drop: bool) -> bool {
        let now = self.now.clock;
        self.session_shown_mut().is_some_and(|session| session.is_hammered(now, is_drop))
    }

    /// Such as `KeyZ` or `Ctrl+KeyZ`. A modifier that is itself playing does not count as one.
    fn name_of(&self, key: &Key) -> String {
        let modifiers =
            [(key.ctrl, "Control", "Ctrl+"), (key.alt, "Alt", "Alt+"), (key.meta, "Meta", "Meta+")];
        let mut name = String::new();
        for (down, code, prefix) in modifiers {
            let plays = self.held.iter().any(|held| held.source.starts_with(code));
            if down && !plays && !key.code.starts_with(code) {
                name += prefix;
            }
        }
        name + key.code.trim_end_matches('#')
    }

    /// What a key does, and to which side. Two people have keys of their own, and a gamepad each.
    fn command_for(&self, code: &str, name: &str) -> (usize, Option<Command>) {
        let command = self.settings.keys.command(name);
        if !self.session_shown().is_some_and(Session::is_for_two) {
            return (0, command);
        }
        match (self.settings.keys.command_for_two(name), command) {
            (Some(Command::ForTwo(side, button)), _) => (side, Some(Command::Button(button))),
            (_, Some(Command::Button(_))) if code.starts_with("Pad") => {
                (usize::from(!code.ends_with('#')), command)
            }
            // A stray finger must not end the other player's round.
            (_, Some(Command::Button(_) | Command::Restart)) if self.takes_buttons() => (0, None),
            _ => (0, command),
        }
    }

    fn capture(&mut self, command: Command, name: &str) {
        if name != "Escape" {
            self.change_settings(&|it| it.keys.toggle(command, name));
        }
        self.go_back();
    }

    fn action_for(&self, command: Command) -> Option<Action> {
        let session = self.session_shown();
        match (command, &self.screen) {
            (Command::Mute, _) => Some(Action::Turn(Dial::Setting(Setting::Sound))),
            (Command::Pause, Screen::Handling(Some(_))) => Some(Action::Try),
            (Command::Pause, Screen::Play) if self.takes_buttons() => Some(Action::Pause),
            (Command::Pause, Screen::Play) if session?.is_paused() => Some(Action::Resume),
            (Command::Undo, _) if self.is_practising() => Some(Action::Travel(-1)),
            (Command::Redo, _) if self.is_practising() => Some(Action::Travel(1)),
            (Command::Hint, _) if self.is_practising() => Some(Action::Coach(Lesson::Hint)),
            (Command::SayHeights | Command::SayLanding, Screen::Play)
                if self.takes_buttons() && session?.is_unhurried() =>
            {
                Some(Action::ReadOut(command))
            }
            (Command::Restart, Screen::Play) => Some(Action::Restart),
            _ => None,
        }
    }
}
