//! The terminal's keys, by the positions that browsers give them, so that one set of bindings
//! serves both.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers, ModifierKeyCode};
use fourfall_app::{Code, Key, Press};

/// Layouts of other alphabets, by the keys that they share with `LATIN`. A space is a key that has
/// no letter of its own.
const LATIN: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";
const OTHER_ALPHABETS: [&str; 5] = [
    "йцукенгшщзхъфывапролджэячсмитьбю",
    // Where Ukrainian and Belarusian differ from Russian.
    "        ў  ї і        є",
    " ςερτυθιοπ  ασδφγηξκλ  ζχψωβνμ",
    "  קראטוןםפ  שדגכעיחלךף זסבהנמצתץ",
    "ضصثقفغعهخحجدشسيبلاتنمكطئءؤر ىةوز",
];

/// Windows reports a held key's repeats as more presses. Only the last key to go down repeats.
#[derive(Default)]
pub struct Repeats {
    last_down: Option<Key>,
}

impl Repeats {
    /// The event, as a terminal that marks repeats would have given it.
    pub fn mark(&mut self, mut event: KeyEvent) -> KeyEvent {
        let key = translate(event).map(|press| press.key);
        if event.is_release() {
            self.last_down.take_if(|down| Some(&*down) == key.as_ref());
        } else if key.is_some() && key == self.last_down {
            event.kind = KeyEventKind::Repeat;
        } else {
            self.last_down = key;
        }
        event
    }
}

/// What a key may be bound as. A terminal gives letters and not positions, so a letter of another
/// alphabet stands for itself first, and then for the Latin letter on the same key.
pub fn readings(event: KeyEvent) -> Vec<Press> {
    let in_latin = event.code.as_char().and_then(latin_for);
    let in_latin = in_latin.map(|letter| KeyEvent { code: KeyCode::Char(letter), ..event });
    [Some(event), in_latin].into_iter().flatten().filter_map(translate).collect()
}

fn latin_for(letter: char) -> Option<char> {
    let letter = letter.to_lowercase().next().filter(|letter| !letter.is_ascii())?;
    let mut pairs = OTHER_ALPHABETS.iter().flat_map(|layout| layout.chars().zip(LATIN.chars()));
    pairs.find_map(|(own, latin)| (own == letter).then_some(latin))
}

fn translate(event: KeyEvent) -> Option<Press> {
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
        shift: event.modifiers.contains(KeyModifiers::SHIFT),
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
