//! Who plays what in a bar, by its section, the pace and the danger.

use std::ops::Range;

use super::{
    notation::{self, Chord},
    pieces::{BARS_A_STRAIN, Piece, Section, Section::*},
    synth::{Note, Voice},
    voices::*,
};

/// The paces at which parts join, in sections that would not have them.
const SHAKER_FROM: u8 = 20;
const ARPEGGIO_FROM: u8 = 45;
const CHORUS_FROM: u8 = 70;

/// Each part has an octave of its own, beginning at these, so that they do not muddy each other.
const BASS_FROM: u8 = 40;
const CHORDS_FROM: u8 = 55;
const ALARM_FROM: u8 = 72;

/// The whole band is turned down by this, so that at equal volumes the sounds are heard over it.
const BEHIND: f32 = 0.65;

pub struct Band {
    pub piece: &'static Piece,
    pub section: Section,
    /// Its number in the strain, and how it is written.
    pub bar: (usize, &'static str),
    /// The part of the bar to play.
    pub steps: Range<usize>,
    pub step_seconds: f32,
    pub pace: u8,
    pub is_in_danger: bool,
    pub notes: Vec<Note>,
}

impl Band {
    pub fn play(mut self) -> Vec<Note> {
        let (chords, melody) = notation::bar(self.bar.1);
        self.melody(melody, &chords);
        self.harmony(&chords);
        self.bass(&chords);
        self.drums();
        self.notes
    }

    fn melody(&mut self, melody: &str, chords: &[Chord]) {
        let [lead, answer] = self.piece.leads;
        let voice = match self.section {
            Intro => return,
            Verse | Chorus => lead,
            Answer | Build => answer,
            Breakdown => &BELL,
        };
        for note in notation::notes(melody).0 {
            if !self.steps.contains(&note.step) {
                continue;
            }
            self.add(voice, note.pitch, note.step, note.steps, 0.115);
            // An echo, which gives the band a room to play in.
            let delay = self.piece.steps_a_beat / 2 + 1;
            self.add(voice, note.pitch, note.step + delay, note.steps.min(2), 0.02);
            // The second voice leaves passing notes alone.
            let chord = chords[note.step / self.span(chords)];
            let under = (0..note.pitch - 2).rev().find(|&pitch| chord.has(pitch));
            if let Some(under) = under.filter(|_| self.is_full() && chord.has(note.pitch)) {
                self.add(answer, under, note.step, note.steps, 0.045);
            }
        }
    }

    fn harmony(&mut self, chords: &[Chord]) {
        if self.is_in_danger {
            self.pattern(chords, "8151", &PLUCK, ALARM_FROM, 0.04);
        }
        match self.section {
            Intro | Verse | Answer => {
                self.pattern(chords, self.piece.chords, &KEYS, CHORDS_FROM, 0.045);
            }
            Chorus => self.pattern(chords, "x---------------", &PAD, CHORDS_FROM, 0.03),
            Breakdown | Build => self.pattern(chords, "x---------------", &PAD, CHORDS_FROM, 0.04),
        }
        if !matches!(self.section, Verse | Breakdown) || self.pace >= ARPEGGIO_FROM {
            let loudness = if self.section == Intro { 0.09 } else { 0.045 };
            self.pattern(chords, self.piece.arpeggio, &PLUCK, CHORDS_FROM, loudness);
        }
    }

    fn bass(&mut self, chords: &[Chord]) {
        let pattern = match self.section {
            _ if self.is_in_danger => "1",
            Breakdown => "1---------------",
            Build => "1.",
            _ => self.piece.bass[usize::from(self.is_full())],
        };
        self.pattern(chords, pattern, &BASS, BASS_FROM, 0.11);
    }

    fn drums(&mut self) {
        let is_last_bar = self.bar.0 == BARS_A_STRAIN - 1;
        let is_last_beat = is_last_bar && self.steps.end == self.steps_a_bar();
        let pattern = match self.section {
            // A heartbeat.
            _ if self.is_in_danger => &"kkh.h."[..self.piece.steps_a_beat],
            Breakdown => return,
            Build if is_last_bar => "r",
            Build if self.bar.0 >= BARS_A_STRAIN / 2 => &"k.r.r."[..self.piece.steps_a_beat],
            Build => &"k.h.h."[..self.piece.steps_a_beat],
            _ if is_last_beat => &"srtttt"[..self.piece.steps_a_beat],
            _ => self.piece.drums[usize::from(self.is_full())],
        };
        for step in self.steps.clone() {
            self.drum(pattern.as_bytes()[step % pattern.len()], step);
        }
        if self.section == Chorus && self.bar.0 == 0 && self.steps.start == 0 {
            self.add(&CYMBAL, 114, 0, 6, 0.09);
        }
    }

    fn drum(&mut self, sign: u8, step: usize) {
        if matches!(sign, b'k' | b'S') {
            self.add(&KICK, 33, step, 1, 0.2);
        }
        match sign {
            b's' | b'S' => {
                self.add(&SNARE, 98, step, 1, 0.19);
                self.add(&TOM, 55, step, 1, 0.06);
            }
            // A roll swells through the bar.
            b'r' => self.add(&SNARE, 98, step, 1, 0.05 + 0.007 * step as f32),
            b't' => self.add(&TOM, 57 - 2 * (step - self.steps.start) as u8, step, 1, 0.12),
            b'h' => self.add(&HAT, 118, step, 1, 0.11),
            b'o' => self.add(&SNARE, 118, step, 1, 0.085),
            b'.' if self.pace >= SHAKER_FROM => self.add(&HAT, 116, step, 1, 0.055),
            _ => {}
        }
    }

    fn pattern(
        &mut self,
        chords: &[Chord],
        pattern: &str,
        voice: &'static Voice,
        lowest: u8,
        loudness: f32,
    ) {
        let span = self.span(chords);
        for step in self.steps.clone() {
            let Some((sign, steps)) = notation::strike(pattern, step, span) else { continue };
            let chord = chords[step / span];
            if sign == b'x' {
                for pitch in (lowest..lowest + 12).filter(|&pitch| chord.has(pitch)) {
                    self.add(voice, pitch, step, steps, loudness);
                }
            } else {
                self.add(voice, chord.degree(sign, lowest), step, steps, loudness);
            }
        }
    }

    /// A note is let go a little early, so that the next is heard to begin.
    fn add(&mut self, voice: &'static Voice, pitch: u8, step: usize, steps: usize, loudness: f32) {
        let late = (step % 2) as f32 * self.piece.swing;
        let start = ((step - self.steps.start) as f32 + late) * self.step_seconds;
        let held = (steps as f32 - 0.3) * self.step_seconds;
        self.notes.push(Note { voice, pitch, start, held, loudness: BEHIND * loudness });
    }

    fn is_full(&self) -> bool {
        self.section == Chorus || self.pace >= CHORUS_FROM
    }

    /// How many steps each chord has.
    fn span(&self, chords: &[Chord]) -> usize {
        self.steps_a_bar() / chords.len()
    }

    fn steps_a_bar(&self) -> usize {
        self.piece.beats_a_bar * self.piece.steps_a_beat
    }
}
