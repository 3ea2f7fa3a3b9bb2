//! The tune: sixteen bars of our own, as one loop of samples.

pub const SAMPLES_A_SECOND: u32 = 16_000;
const QUAVER: usize = 4400;

/// A letter for each quaver, in semitones up from `a`. A dot lets the last note ring.
const MELODY: &str = "m.p.t.r.p.m.k.m.h...k.m.p...m...\
                      m.p.t.w.y.w.t.r.p...r.p.m.......\
                      y.w.t.w.t.r.p.r.m...p.r.t...r...\
                      p.r.t.p.r.p.m.k.h...k...m.......";
const BASS: &str = "m...t...i...p...d...k...k...r...\
                    m...t...i...p...k...r...m...t...\
                    i...p...d...k...f...m...h...o...\
                    i...p...k...r...h...o...m...t...";

pub fn samples() -> Vec<f32> {
    let mut samples = vec![0.0; MELODY.len() * QUAVER];
    for (voice, pitch_of_a, loudness) in [(MELODY, 220.0, 0.16), (BASS, 55.0, 0.2)] {
        for (quaver, note) in voice.bytes().enumerate().filter(|&(_, note)| note != b'.') {
            let pitch = (b'a'..note).fold(pitch_of_a, |pitch: f32, _| pitch * 1.059_463);
            add_note(&mut samples, quaver * QUAVER, pitch, loudness);
        }
    }
    samples
}

/// A triangle wave that swells quickly and fades slowly. What rings past the end comes round.
fn add_note(samples: &mut [f32], start: usize, pitch: f32, loudness: f32) {
    const LENGTH: usize = 5 * QUAVER;
    for age in 0..LENGTH {
        let phase = (age as f32 * pitch / SAMPLES_A_SECOND as f32).fract();
        let (swell, left) = ((age as f32 / 200.0).min(1.0), 1.0 - age as f32 / LENGTH as f32);
        samples[(start + age) % samples.len()] +=
            loudness * swell * left * left * left * (4.0 * (phase - 0.5).abs() - 1.0);
    }
}

#[test]
fn the_voices_are_as_long_as_each_other_and_the_loop_neither_clips_nor_clicks() {
    let samples = samples();
    let loudest = samples.iter().fold(0.0, |most: f32, sample| most.max(sample.abs()));
    assert_eq!(MELODY.len(), BASS.len());
    assert!((0.2..0.8).contains(&loudest), "{loudest}");
    assert!((samples[0] - samples[samples.len() - 1]).abs() < 0.02);
}
