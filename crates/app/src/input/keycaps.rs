//! What is printed on the player's own keyboard.

use std::collections::HashMap;

use super::{Chord, Code, Key, Press};

/// As far as the front end has told, or the keys pressed have shown. The rest are as in the US.
#[derive(Debug, Default)]
pub struct Keycaps(HashMap<Code, char>);

impl Keycaps {
    pub fn replace(&mut self, layout: Vec<(Code, char)>) {
        self.0.clear();
        for (code, typed) in layout {
            self.note(code, typed);
        }
    }

    /// Keyboards for other scripts carry the US letters too, and every number row has its digits.
    fn note(&mut self, code: Code, typed: char) {
        let is_latin = matches!(typed, '!'..='~' | '¡'..='ɏ');
        if is_latin && !["Digit", "Numpad"].iter().any(|kind| code.to_string().starts_with(kind)) {
            let mut capitals = typed.to_uppercase();
            self.0.insert(code, capitals.next().filter(|_| capitals.len() == 0).unwrap_or(typed));
        }
    }

    pub fn learn(&mut self, press: &Press) {
        if let (&Key::Keyboard(code), Some(typed)) = (&press.key, press.typed)
            && !(press.shift || press.ctrl || press.alt || press.meta)
        {
            self.note(code, typed);
        }
    }

    pub fn label(&self, chord: &Chord) -> String {
        match chord.key {
            Key::Keyboard(code) if let Some(&printed) = self.0.get(&code) => {
                Chord { key: Key::Letter(printed), ..*chord }.label()
            }
            _ => chord.label(),
        }
    }
}
