//! Gamepads of any mapping, as keys. This is handed what each one reads now, and says what changed.

mod axes;
#[cfg(test)]
mod tests;

use fourfall_app::{Key, Message, PadButton, Press, Source};

use self::axes::Axes;

/// In the order of the standard layout.
const BUTTONS: [PadButton; 16] = {
    use PadButton::*;
    [A, B, X, Y, LB, RB, LT, RT, Back, Start, LS, RS, Up, Down, Left, Right]
};
/// Menus repeat a held direction, as a keyboard would. In ms.
const REPEAT_DELAY: f64 = 350.0;
const REPEAT_GAP: f64 = 70.0;

#[derive(Clone)]
pub struct Reading {
    /// Its place in the browser's list, which it keeps while it is connected.
    pub slot: usize,
    pub buttons: Vec<bool>,
    pub axes: Vec<f64>,
}

/// The one that was pressed last comes first, and those never pressed come last.
#[derive(Default)]
pub struct Pads(Vec<Pad>);

#[derive(Default)]
struct Pad {
    slot: usize,
    axes: Axes,
    down: Vec<Down>,
    was_pressed: bool,
}

struct Down {
    press: Press,
    next_repeat: f64,
}

impl Pads {
    /// Losing a gamepad pauses if it is among the last to be pressed, one for each of `wells`.
    pub fn read(&mut self, readings: &[Reading], wells: usize, now: f64) -> Vec<Message> {
        let is_lost = |pad: &Pad| readings.iter().all(|reading| reading.slot != pad.slot);
        let must_pause = self.0.iter().take(wells).any(|pad| pad.was_pressed && is_lost(pad));
        let lost = self.0.extract_if(.., |pad| is_lost(pad));
        let mut messages: Vec<_> = lost.flat_map(|pad| pad.down).map(Down::release).collect();
        messages.extend(must_pause.then_some(Message::Away));
        for reading in readings {
            let known = self.0.iter().position(|pad| pad.slot == reading.slot);
            let mut pad = match known {
                Some(place) => self.0.remove(place),
                None => Pad { slot: reading.slot, ..Pad::default() },
            };
            // Of the two in use, the one that was connected first is the left player's.
            let partner = self.0.first();
            let number = u8::from(partner.is_some_and(|partner| partner.slot > pad.slot));
            let is_pressed_now = pad.read(reading, number, now, &mut messages);
            let place = if is_pressed_now { 0 } else { known.unwrap_or(self.0.len()) };
            self.0.insert(place, pad);
        }
        messages
    }
}

impl Pad {
    /// Says whether anything has just gone down.
    fn read(
        &mut self,
        reading: &Reading,
        number: u8,
        now: f64,
        messages: &mut Vec<Message>,
    ) -> bool {
        let pressed = (0..=u8::MAX).zip(&reading.buttons).filter(|(_, is_down)| **is_down);
        let mut keys: Vec<Key> = pressed.map(|(number, _)| button(number)).collect();
        keys.extend(self.axes.read(&reading.axes, now));

        let released = self.down.extract_if(.., |down| !keys.contains(&down.press.key));
        messages.extend(released.map(Down::release));
        for down in &mut self.down {
            if down.press.key.direction().is_some() && now >= down.next_repeat {
                down.next_repeat = now + REPEAT_GAP;
                messages.push(Message::KeyDown(Press { repeat: true, ..down.press.clone() }));
            }
        }
        let held = self.down.len();
        for key in keys {
            if self.down.iter().all(|down| down.press.key != key) {
                let press = Press { gamepad: number, ..Press::plain(key) };
                messages.push(Message::KeyDown(press.clone()));
                self.down.push(Down { press, next_repeat: now + REPEAT_DELAY });
                self.was_pressed = true;
            }
        }
        self.down.len() > held
    }
}

impl Down {
    fn release(self) -> Message {
        Message::Up(Source::Key(self.press.key, self.press.gamepad))
    }
}

fn button(number: u8) -> Key {
    BUTTONS.get(usize::from(number)).map_or(Key::ExtraButton(number), |&name| Key::Pad(name))
}
