//! What is held down, and so which inputs a game gets. A button stays down until the last of
//! its keys and fingers is up.

use fourfall_engine::{Button, Input};

use super::{Chord, Key, Press};
use crate::time::Clock;

/// Something that can hold a button down.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// With the gamepad that it is on, as in a [`Press`].
    Key(Key, u8),
    /// A finger or mouse, by the front end's number for it.
    Pointer(i32),
    /// One that stands for holding a button, until the piece locks or the next appears.
    Gesture,
    Script(Button),
}

#[derive(Debug, Default)]
pub struct Held {
    down: Vec<Hold>,
    /// When the drop key was last heard, on a device that reports no releases.
    last_drop: Option<Clock>,
}

#[derive(Debug)]
struct Hold {
    source: Source,
    seat: usize,
    button: Button,
}

/// Systems repeat a held key at least this often, in ms, and no player drops pieces so fast.
const SLOWEST_REPEAT: Clock = 110;

impl Held {
    /// Each of its keys presses a button that does not repeat, even if another is holding it.
    pub fn press(&mut self, source: Source, seat: usize, button: Button) -> Option<Input> {
        if self.has(&source) {
            return None;
        }
        let is_repeating = button.repeats() && self.is_down(seat, button);
        self.down.push(Hold { source, seat, button });
        (!is_repeating).then_some(Input::Press(button))
    }

    /// Gives the seat with the input.
    pub fn release(&mut self, source: &Source) -> Option<(usize, Input)> {
        let index = self.down.iter().position(|hold| hold.source == *source)?;
        let Hold { seat, button, .. } = self.down.remove(index);
        (!self.is_down(seat, button)).then_some((seat, Input::Release(button)))
    }

    pub fn release_all(&mut self) -> Vec<(usize, Input)> {
        self.down.drain(..).map(|hold| (hold.seat, Input::Release(hold.button))).collect()
    }

    /// Keys that repeat, and are down when play starts or resumes, count from then.
    pub fn press_again(&self) -> Vec<(usize, Input)> {
        let repeating = self.down.iter().filter(|hold| hold.button.repeats());
        repeating.map(|hold| (hold.seat, Input::Press(hold.button))).collect()
    }

    /// With no releases, a held key is a stream of taps. That suits every button but hard drop.
    pub fn tap_without_release(&mut self, button: Button, now: Clock) -> Option<Input> {
        let is_repeat = button == Button::Drop
            && self.last_drop.replace(now).is_some_and(|last| now - last < SLOWEST_REPEAT);
        (!is_repeat).then_some(Input::Tap(button))
    }

    pub fn has(&self, source: &Source) -> bool {
        self.down.iter().any(|hold| hold.source == *source)
    }

    pub fn is_down(&self, seat: usize, button: Button) -> bool {
        self.down.iter().any(|hold| (hold.seat, hold.button) == (seat, button))
    }

    /// By the key's position. A modifier that is itself playing, or is the key pressed, does not
    /// count as one.
    pub fn chord(&self, press: &Press) -> Chord {
        let is_busy = |key: Key| key == press.key || self.has(&Source::Key(key, 0));
        let modifies = |keys: [Key; 2]| !keys.into_iter().any(is_busy);
        Chord {
            key: press.key.clone(),
            ctrl: press.ctrl && modifies(Key::CTRL),
            alt: press.alt && modifies(Key::ALT),
            meta: press.meta && modifies(Key::META),
            shift: false,
        }
    }
}
