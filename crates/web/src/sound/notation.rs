//! Reads the notation, which `docs/sound.md` describes. Times are in steps, two to a quaver.

/// A note as it is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Written {
    pub pitch: u8,
    pub step: usize,
    pub steps: usize,
}

/// Notes in a little of ABC notation, such as `A2 c^f [ceg]3/ z/`, and the step at which they end.
pub fn notes(text: &str) -> (Vec<Written>, usize) {
    let mut text = text.as_bytes();
    let (mut notes, mut step) = (Vec::new(), 0);
    while !text.is_empty() {
        let first = notes.len();
        if take(&mut text, b' ') {
            continue;
        }
        let is_chord = take(&mut text, b'[');
        loop {
            notes.extend(pitch(&mut text).map(|pitch| Written { pitch, step, steps: 0 }));
            if !is_chord || take(&mut text, b']') {
                break;
            }
        }
        let quavers = (1..=9).find(|&count| take(&mut text, b'0' + count)).unwrap_or(1);
        let steps = usize::from(if take(&mut text, b'/') { quavers } else { 2 * quavers });
        notes[first..].iter_mut().for_each(|note| note.steps = steps);
        step += steps;
    }
    (notes, step)
}

/// `None` for a rest.
fn pitch(text: &mut &[u8]) -> Option<u8> {
    let (is_sharp, is_flat) = (take(text, b'^'), take(text, b'_'));
    let letter = *text.split_off_first().filter(|&&letter| letter != b'z')?;
    let mut pitch = semitones(letter) + if letter.is_ascii_lowercase() { 72 } else { 60 };
    while take(text, b'\'') {
        pitch += 12;
    }
    while take(text, b',') {
        pitch -= 12;
    }
    Some(pitch + u8::from(is_sharp) - u8::from(is_flat))
}

fn take(text: &mut &[u8], sign: u8) -> bool {
    text.first() == Some(&sign) && text.split_off_first().is_some()
}

/// Up from C.
fn semitones(letter: u8) -> u8 {
    [9, 11, 0, 2, 4, 5, 7][usize::from(letter.to_ascii_uppercase() - b'A')]
}

/// Chords, which share the bar equally, and a melody: `Dm G: d2 fe d2 cB`.
pub fn bar(text: &str) -> (Vec<Chord>, &str) {
    let (names, melody) = text.split_once(':').unwrap_or_default();
    (names.split(' ').filter(|name| !name.is_empty()).map(Chord::named).collect(), melody)
}

#[derive(Clone, Copy)]
pub struct Chord {
    root: u8,
    is_minor: bool,
}

impl Chord {
    /// Such as `C`, `Am` or `Bb`.
    fn named(name: &str) -> Self {
        let name = name.as_bytes();
        let root = semitones(name[0]) - u8::from(name.get(1) == Some(&b'b'));
        Self { root, is_minor: name.last() == Some(&b'm') }
    }

    /// A pattern's `1`, `3`, `5` or `8`, over a root that is in the octave from `lowest`.
    pub fn degree(self, sign: u8, lowest: u8) -> u8 {
        let root = lowest + (self.root + 12 - lowest % 12) % 12;
        match sign {
            b'3' => root + if self.is_minor { 3 } else { 4 },
            b'5' => root + 7,
            b'8' => root + 12,
            _ => root,
        }
    }

    pub fn has(self, pitch: u8) -> bool {
        b"135".iter().any(|&sign| self.degree(sign, 0) % 12 == pitch % 12)
    }
}

/// What a pattern such as `1-.5` strikes at a step, and how many steps that is held. Where the chord
/// changes, which is every `span` steps, a held note is struck again.
pub fn strike(pattern: &str, step: usize, span: usize) -> Option<(u8, usize)> {
    let sign = |step: usize| pattern.as_bytes()[step % pattern.len()];
    let chord_began = step - step % span;
    let struck = if step == chord_began {
        (0..=step).rev().map(sign).find(|&sign| sign != b'-')?
    } else {
        sign(step)
    };
    let held = (step + 1..chord_began + span).take_while(|&step| sign(step) == b'-').count();
    (struck != b'.' && struck != b'-').then_some((struck, 1 + held))
}
