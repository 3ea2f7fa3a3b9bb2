//! Each sound but the knocks, as a few lines of notes.
//!
//! They keep to C, D, E, G and A, of which no two clash. Those that come with a clear begin after
//! it and in another octave, so that each can be told apart.

use fourfall_app::Sound;

use super::{
    notation,
    synth::{self, Note, Voice},
    voices::*,
};

pub const SCALE: [u8; 5] = [0, 2, 4, 7, 9];
const LONG_COMBO: u32 = 5;

pub fn samples(sound: Sound) -> Vec<f32> {
    synth::mix(&notes(sound))
}

fn notes(sound: Sound) -> Vec<Note> {
    let mut score = Score { notes: Vec::new(), quaver_ms: 50, raised: 0 };
    match sound {
        Sound::Move | Sound::Turn | Sound::Land => &mut score,
        Sound::Lock => score.line(&TOM, 19, "A,").line(&HAT, 12, "g'"),
        Sound::Hold => score.quavers(40).line(&PLUCK, 6, "eA"),
        Sound::Clear { rows, spin, combo } => score.clear(rows, spin, combo),
        Sound::Spin(kind) => score.raised(kind as u32).quavers(35).line(&SWOOP, 9, "A e"),
        Sound::BackToBack(chain) => score.back_to_back(chain),
        Sound::Surge => score
            .line(&BRASS, 11, "z2 C G c g [cgc']5")
            .line(&WHOOSH, 22, "z2 c'''7")
            .line(&KICK, 22, "z6 C,,2"),
        Sound::PerfectClear => score
            .quavers(60)
            .line(&BELL, 10, "z4 cegc' dgad' egc'e'")
            .line(&HORN, 15, "z8 [DGd]2 z6 [CGeg]8")
            .line(&GLASS, 7, "z8 z8 g'c''e'g' c''e''g'c'' e''2")
            .line(&KICK, 20, "z8 G,,,2 z6 C,,2")
            .line(&CYMBAL, 14, "z8 z8 g'''9"),
        Sound::Level => score.quavers(80).line(&FLUTE, 19, "z5 Gce g2 e c'4"),
        Sound::Sent(rows) => score
            .raised(rows.min(10).into())
            .line(&WHOOSH, 18 + rows.min(10), "z3 c'4")
            .line(&SWOOP, 7 + rows.min(10) / 3, "z5 G"),
        // A thump for each row, up to six.
        Sound::Incoming(rows) => score.quavers(65).line(
            &DIVE,
            16 + rows.min(6) / 2,
            &"AGEDCC"[..usize::from(rows.clamp(1, 6))],
        ),
        Sound::Warning => score.quavers(55).line(&REED, 11, "[ad']z2 [ad']"),
        Sound::Garbage => score.line(&GRAVEL, 38, "c3").line(&TOM, 18, "D,G,C"),
        Sound::Danger => {
            score.quavers(110).line(&BRASS, 12, "[Ad][GA] [Ad][GA]2").line(&KICK, 18, "A,,, z A,,,")
        }
        Sound::Count => score.line(&REED, 13, "g2"),
        Sound::Paired => score.quavers(110).line(&BELL, 17, "gc'g' z gc'g'2"),
        Sound::Won => score
            .quavers(100)
            .line(&BRASS, 14, "Gce [eg]2 e")
            .line(&HORN, 13, "z6 [C,egc']5")
            .line(&BASS, 13, "C,2 z G,2")
            .line(&CYMBAL, 8, "z6 g'''6"),
        Sound::NewBest => score
            .quavers(100)
            .line(&BRASS, 17, "GGG [Ec]3 ccc [Ge]3 [Ad]2 [da]2")
            .line(&HORN, 18, "z8 z8 [C,egc']7")
            .line(&BASS, 15, "z3 C,3 z3 A,,3 D,2 G,,2")
            .line(&GLASS, 9, "z8 z8 c'/e'/g'/c''/ e'/g'/c''/e''/ g'c''e''")
            .line(&KICK, 18, "z3 C,, z5 C,, z6 C,,")
            .line(&CYMBAL, 12, "z8 z8 g'''9"),
        Sound::Lost => score.quavers(160).line(&KEYS, 16, "edc").line(&HORN, 9, "z3 [A,,EA]4"),
    };
    score.notes
}

struct Score {
    notes: Vec<Note>,
    quaver_ms: u8,
    /// By so many notes of the scale.
    raised: u32,
}

impl Score {
    /// More rows are more notes. A spin's slide and turn about, where a plain clear's are struck.
    fn clear(&mut self, rows: u8, spin: bool, combo: u32) -> &mut Self {
        if rows >= 4 || spin && rows >= 2 {
            self.line(&KICK, 22, "C,,2");
        }
        match (rows, spin) {
            (4.., _) => self.line(&HORN, 11, "[CGe]3").line(&CYMBAL, 10, "g'''5"),
            (3, true) => self.line(&PAD, 8, "[A,EA]8").line(&CYMBAL, 10, "z4 g'''5"),
            (2, true) => self.line(&PAD, 7, "[A,E]6"),
            _ => self,
        };
        self.raised(combo.clamp(1, 6) - 1);
        match (rows, spin) {
            (..=1, false) => self.line(&MARIMBA, 18, "c"),
            (2, false) => self.line(&MARIMBA, 18, "ce"),
            (3, false) => self.line(&MARIMBA, 19, "ceg"),
            (4.., _) => self.line(&BELL, 13, "Gcegc'2"),
            (..=1, true) => self.line(&SWOOP, 15, "z2 Ae2"),
            (2, true) => self.line(&SWOOP, 16, "z2 eAa3"),
            (3, true) => self.line(&SWOOP, 16, "z2 eAaec'3"),
        };
        if combo >= LONG_COMBO {
            // It goes on climbing, and lengthens, when the clear's own notes have stopped.
            let more = (combo - LONG_COMBO).min(4);
            let run = &"z4 g a c'd'e'g'a'"[..9 + 2 * more as usize];
            self.raised(more).quavers(35).line(&GLASS, 8, run);
        }
        self
    }

    /// Two bells, which climb with the chain. A long one has more.
    fn back_to_back(&mut self, chain: u32) -> &mut Self {
        let bells = match chain {
            ..4 => "z4 g z/ g",
            4..8 => "z4 g z/ g z/ [gd']",
            8.. => "z4 g z/ g z/ [gd'] z/ [d'g']",
        };
        self.raised(chain.clamp(1, 6)).quavers(60).line(&GLASS, 9, bells)
    }

    fn quavers(&mut self, ms: u8) -> &mut Self {
        self.quaver_ms = ms;
        self
    }

    fn raised(&mut self, notes: u32) -> &mut Self {
        self.raised = notes;
        self
    }

    /// Loudness is in hundredths of full scale.
    fn line(&mut self, voice: &'static Voice, loudness: u8, text: &str) -> &mut Self {
        let step = f32::from(self.quaver_ms) / 2000.0;
        for note in notation::notes(text).0 {
            let mut scale = (note.pitch..u8::MAX).filter(|pitch| SCALE.contains(&(pitch % 12)));
            self.notes.push(Note {
                voice,
                pitch: scale.nth(self.raised as usize).unwrap_or(note.pitch),
                start: note.step as f32 * step,
                held: note.steps as f32 * step,
                loudness: f32::from(loudness) / 100.0,
            });
        }
        self
    }
}
