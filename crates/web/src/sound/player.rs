//! Goes through the pieces a beat at a time, at the game's pace.

use fourfall_app::Music;

use super::{
    band::Band,
    pieces::{BARS_A_STRAIN, PIECES, Piece},
    synth::{self, Note},
};

/// How much faster it is at full pace, and in danger.
const HURRY: f32 = 0.3;
const FRIGHT: f32 = 0.06;
const SECONDS_BETWEEN_PIECES: f32 = 1.5;
/// An intro is the second half of its strain.
const FIRST_BAR: usize = BARS_A_STRAIN / 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Player {
    pub seed: u32,
    piece: usize,
    bar: usize,
    beat: usize,
    /// As it was when the bar began.
    pace: u8,
}

/// The notes that begin in a beat, which ring on into those after it.
pub struct Beat {
    pub notes: Vec<Note>,
    /// Until the next begins.
    pub seconds: f32,
}

impl Player {
    pub fn new(seed: u32) -> Self {
        Self {
            seed,
            piece: (seed % PIECES.len() as u32) as usize,
            bar: FIRST_BAR,
            beat: 0,
            pace: 0,
        }
    }

    pub fn piece(&self) -> &'static Piece {
        &PIECES[self.piece]
    }

    pub fn next_beat(&mut self, music: Music) -> Beat {
        if self.beat == 0 {
            self.pace = music.pace;
        }
        let piece = self.piece();
        let fright = if music.is_in_danger { FRIGHT } else { 0.0 };
        let haste = 1.0 + HURRY * f32::from(self.pace) / 100.0 + fright;
        let seconds = 60.0 / (piece.beats_a_minute * haste);
        let ((strain, section), bar) =
            (piece.form[self.bar / BARS_A_STRAIN], self.bar % BARS_A_STRAIN);
        let band = Band {
            piece,
            section,
            bar: (bar, piece.strains[strain as usize].split('|').nth(bar).unwrap_or_default()),
            steps: self.beat * piece.steps_a_beat..(self.beat + 1) * piece.steps_a_beat,
            step_seconds: seconds / piece.steps_a_beat as f32,
            pace: self.pace,
            is_in_danger: music.is_in_danger,
            notes: Vec::new(),
        };
        Beat { notes: band.play(), seconds: seconds + self.move_on() }
    }

    /// Gives the length of any silence on the way.
    fn move_on(&mut self) -> f32 {
        self.beat = (self.beat + 1) % self.piece().beats_a_bar;
        self.bar += usize::from(self.beat == 0);
        if self.bar < self.piece().form.len() * BARS_A_STRAIN {
            return 0.0;
        }
        (self.piece, self.bar) = ((self.piece + 1) % PIECES.len(), FIRST_BAR);
        SECONDS_BETWEEN_PIECES
    }

    /// For going on after a pause: to the start of the bar that was last played from.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn go_back(&mut self) {
        if self.beat == 0 {
            self.bar = (self.bar - 1).max(FIRST_BAR);
        }
        self.beat = 0;
    }
}

impl Beat {
    pub fn samples(&self) -> Vec<f32> {
        synth::mix(&self.notes)
    }
}
