//! Windows' console does not mark a paste, or a file dropped on it: the text comes as keys, which
//! would play the game. They come all at once, though, as no hand could type them.

use std::{collections::HashSet, io, time::Duration};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

/// Fewer different letters than this at once may be fingers, or a held key.
const FEWEST_LETTERS: usize = 4;
/// A long paste arrives in parts, with no more than this between them.
const LONGEST_GAP: Duration = Duration::from_millis(30);

/// `first` and the events that came with it, or else the paste that they spell. `next_within`
/// gives another event if one comes in time.
///
/// Where pastes are usually marked, keys that come at once are more likely from a slow connection,
/// so there they must also look like a path or a link.
pub fn gather(
    first: Event,
    mut next_within: impl FnMut(Duration) -> io::Result<Option<Event>>,
    marks_pastes: bool,
) -> io::Result<Vec<Event>> {
    let is_paste = |text: &String| {
        text.chars().collect::<HashSet<_>>().len() >= FEWEST_LETTERS
            && (!marks_pastes || text.contains(['/', '\\', '#', '@']))
    };
    let mut events = vec![first];
    while let Some(event) = next_within(Duration::ZERO)? {
        events.push(event);
    }
    if text_of(&events).filter(is_paste).is_none() {
        return Ok(events);
    }
    while let Some(event) = next_within(LONGEST_GAP)? {
        events.push(event);
    }
    Ok(text_of(&events).map_or(events, |text| vec![Event::Paste(text)]))
}

/// `None` if any of them is a key that types nothing.
fn text_of(events: &[Event]) -> Option<String> {
    let mut text = String::new();
    // Dropping a file also gives the window the focus.
    for key in events.iter().filter(|event| **event != Event::FocusGained) {
        let key = key.as_key_event()?;
        let letter = letter_of(key)?;
        // A letter that the layout lacks comes as an Alt code, which is only a release.
        if !key.is_release() || !(letter.is_ascii() || text.ends_with(letter)) {
            text.push(letter);
        }
    }
    Some(text)
}

fn letter_of(key: KeyEvent) -> Option<char> {
    // AltGr, which types \ and @ on many layouts, is reported as Ctrl with Alt.
    let is_shortcut = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    match key.code {
        KeyCode::Char(letter) if !is_shortcut => Some(letter),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

/// Against a stand-in for Windows' console: the events that crossterm 0.29 makes of its records.
#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use crossterm::event::KeyEventKind::{Press, Release};

    use super::*;

    /// As on a German layout, which has a key for ü and none for é.
    fn keys(text: &str) -> Vec<Event> {
        let events_of = |letter: char| {
            let (modifiers, kinds) = match letter {
                '\\' | '@' => (KeyModifiers::CONTROL | KeyModifiers::ALT, &[Press, Release][..]),
                'A'..='Z' | ':' | '"' => (KeyModifiers::SHIFT, &[Press, Release][..]),
                'é' => (KeyModifiers::NONE, &[Release][..]),
                _ => (KeyModifiers::NONE, &[Press, Release][..]),
            };
            let code = KeyCode::Char(letter);
            kinds
                .iter()
                .map(move |&kind| Event::Key(KeyEvent::new_with_kind(code, modifiers, kind)))
        };
        text.chars().flat_map(events_of).collect()
    }

    /// What is first gathered from parts that each come at once, `gap` ms apart.
    fn gathered(parts: &[&str], gap: u64) -> Vec<Event> {
        let waits = || [Duration::from_millis(gap)].into_iter().chain([Duration::ZERO; 999]);
        let mut coming: VecDeque<_> =
            parts.iter().flat_map(|part| waits().zip(keys(part))).collect();
        let (_, first) = coming.pop_front().unwrap();
        let next_within = |patience| {
            Ok(coming.pop_front_if(|(wait, _)| *wait <= patience).map(|(_, event)| event))
        };
        gather(first, next_within, false).unwrap()
    }

    #[test]
    fn a_dropped_path_or_pasted_text_is_one_paste_even_in_parts() {
        for parts in [&[r#""C:\Users\Renée Müller\"#, r#"r.json""#][..], &["try this"]] {
            assert_eq!(gathered(parts, 5), [Event::Paste(parts.concat())]);
        }
    }

    #[test]
    fn quick_fingers_and_a_held_key_stay_keys() {
        assert_eq!(gathered(&["z", "x", "c", "r", " "], 5), keys("z"));
        assert_eq!(gathered(&["zx "], 0), keys("zx "));
        assert_eq!(gathered(&["pppppppp"], 0), keys("pppppppp"));
    }
}
