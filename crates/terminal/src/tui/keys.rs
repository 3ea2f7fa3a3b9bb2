//! The terminal's keys, by the positions that browsers give them, so that one set of bindings
//! serves both.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, ModifierKeyCode};
use fourfall_app::{Code, Key, Press};

pub fn translate(event: KeyEvent) -> Option<Press> {
    let key = match event.code {
        KeyCode::Char(letter @ ('a'..='z' | 'A'..='Z')) => {
            Key::named(&format!("Key{}", letter.to_ascii_uppercase()))
        }
        KeyCode::Char(digit @ '0'..='9') => Key::named(&format!("Digit{digit}")),
        KeyCode::F(number) => Key::named(&format!("F{number}")),
        KeyCode::Char(sign) => position_of_sign(sign)
            .map_or_else(|| Key::Other(sign.to_uppercase().collect()), Key::Keyboard),
        other => Key::Keyboard(position(other)?),
    };
    Some(Press {
        ctrl: event.modifiers.contains(KeyModifiers::CONTROL),
        alt: event.modifiers.contains(KeyModifiers::ALT),
        meta: event.modifiers.contains(KeyModifiers::SUPER),
        repeat: event.is_repeat(),
        ..Press::plain(key)
    })
}

const fn position_of_sign(sign: char) -> Option<Code> {
    Some(match sign {
        ' ' => Code::Space,
        ',' => Code::Comma,
        '.' => Code::Period,
        '/' => Code::Slash,
        ';' => Code::Semicolon,
        '\'' => Code::Quote,
        '[' => Code::BracketLeft,
        ']' => Code::BracketRight,
        '\\' => Code::Backslash,
        '`' => Code::Backquote,
        '-' => Code::Minus,
        '=' | '+' => Code::Equal,
        _ => return None,
    })
}

const fn position(code: KeyCode) -> Option<Code> {
    Some(match code {
        KeyCode::Left => Code::ArrowLeft,
        KeyCode::Right => Code::ArrowRight,
        KeyCode::Up => Code::ArrowUp,
        KeyCode::Down => Code::ArrowDown,
        KeyCode::Enter => Code::Enter,
        KeyCode::Esc => Code::Escape,
        KeyCode::Tab => Code::Tab,
        KeyCode::Backspace => Code::Backspace,
        KeyCode::Delete => Code::Delete,
        KeyCode::Insert => Code::Insert,
        KeyCode::Home => Code::Home,
        KeyCode::End => Code::End,
        KeyCode::PageUp => Code::PageUp,
        KeyCode::PageDown => Code::PageDown,
        KeyCode::Modifier(ModifierKeyCode::LeftShift) => Code::ShiftLeft,
        KeyCode::Modifier(ModifierKeyCode::RightShift) => Code::ShiftRight,
        KeyCode::Modifier(ModifierKeyCode::LeftControl) => Code::ControlLeft,
        KeyCode::Modifier(ModifierKeyCode::RightControl) => Code::ControlRight,
        KeyCode::Modifier(ModifierKeyCode::LeftAlt) => Code::AltLeft,
        KeyCode::Modifier(ModifierKeyCode::RightAlt) => Code::AltRight,
        _ => return None,
    })
}
