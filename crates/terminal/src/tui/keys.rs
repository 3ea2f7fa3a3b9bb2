//! The terminal's keys, under the names that browsers give them, so that one set of bindings
//! serves both.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, ModifierKeyCode};
use fourfall_app::Key;

pub fn translate(event: KeyEvent) -> Option<Key> {
    let code = match event.code {
        KeyCode::Char(letter @ ('a'..='z' | 'A'..='Z')) => {
            format!("Key{}", letter.to_ascii_uppercase())
        }
        KeyCode::Char(digit @ '0'..='9') => format!("Digit{digit}"),
        KeyCode::F(number) => format!("F{number}"),
        KeyCode::Char(sign) => {
            name_of_sign(sign).map_or_else(|| sign.to_uppercase().collect(), String::from)
        }
        other => name(other)?.into(),
    };
    Some(Key {
        code,
        ctrl: event.modifiers.contains(KeyModifiers::CONTROL),
        alt: event.modifiers.contains(KeyModifiers::ALT),
        meta: event.modifiers.contains(KeyModifiers::SUPER),
        repeat: event.is_repeat(),
    })
}

const fn name_of_sign(sign: char) -> Option<&'static str> {
    Some(match sign {
        ' ' => "Space",
        ',' => "Comma",
        '.' => "Period",
        '/' => "Slash",
        ';' => "Semicolon",
        '\'' => "Quote",
        '[' => "BracketLeft",
        ']' => "BracketRight",
        '\\' => "Backslash",
        '`' => "Backquote",
        '-' => "Minus",
        '=' | '+' => "Equal",
        _ => return None,
    })
}

const fn name(code: KeyCode) -> Option<&'static str> {
    Some(match code {
        KeyCode::Left => "ArrowLeft",
        KeyCode::Right => "ArrowRight",
        KeyCode::Up => "ArrowUp",
        KeyCode::Down => "ArrowDown",
        KeyCode::Enter => "Enter",
        KeyCode::Esc => "Escape",
        KeyCode::Tab => "Tab",
        KeyCode::Backspace => "Backspace",
        KeyCode::Delete => "Delete",
        KeyCode::Insert => "Insert",
        KeyCode::Home => "Home",
        KeyCode::End => "End",
        KeyCode::PageUp => "PageUp",
        KeyCode::PageDown => "PageDown",
        KeyCode::Modifier(ModifierKeyCode::LeftShift) => "ShiftLeft",
        KeyCode::Modifier(ModifierKeyCode::RightShift) => "ShiftRight",
        KeyCode::Modifier(ModifierKeyCode::LeftControl) => "ControlLeft",
        KeyCode::Modifier(ModifierKeyCode::RightControl) => "ControlRight",
        KeyCode::Modifier(ModifierKeyCode::LeftAlt) => "AltLeft",
        KeyCode::Modifier(ModifierKeyCode::RightAlt) => "AltRight",
        _ => return None,
    })
}
