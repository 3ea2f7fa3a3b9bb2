//! Turns notes into samples. Each begins and ends in silence, so they can be laid over each other
//! anywhere with no click.

use std::sync::LazyLock;

use super::SAMPLES_A_SECOND;

#[derive(Clone, Copy)]
pub struct Note {
    pub voice: &'static Voice,
    /// In semitones, with middle C at 60.
    pub pitch: u8,
    /// In seconds.
    pub start: f32,
    pub held: f32,
    pub loudness: f32,
}

/// An instrument. Its times are in seconds.
pub struct Voice {
    pub colour: Colour,
    pub attack: f32,
    /// How long it takes to fall to about a third.
    pub fade: f32,
    /// How long it rings once it is let go.
    pub release: f32,
    /// It starts at this multiple of its pitch.
    pub bend: f32,
    /// How long its bend and its first brightness last.
    pub settle: f32,
}

#[derive(Clone, Copy)]
pub enum Colour {
    /// A sine wave, whose phase is pushed to and fro by another at `ratio` times its pitch. The
    /// harder the push, in radians, the brighter it is: `first` to begin with, and `then` after.
    Tone { ratio: f32, first: f32, then: f32 },
    /// A band of noise round the pitch, from wide at 0 to a whistle near 1.
    Hiss { focus: f32 },
}

/// Pitch and brightness change only once in so many samples.
const BLOCK: usize = 32;
const BLOCK_SECONDS: f32 = BLOCK as f32 / SAMPLES_A_SECOND;
/// A phase is a `u32`, which goes round once in this much.
const TURN: f32 = 4_294_967_296.0;
const SINE_PEAK: f32 = 32_767.0;

pub fn mix(notes: &[Note]) -> Vec<f32> {
    let end = notes.iter().map(|note| note.first_sample() + note.blocks() * BLOCK).max();
    let mut samples = vec![0.0; end.unwrap_or(0) + 1];
    for note in notes {
        note.add_to(&mut samples[note.first_sample()..]);
    }
    samples
}

pub fn hertz(pitch: u8) -> f32 {
    (0..pitch).fold(8.175_799, |hertz, _| hertz * 1.059_463_1)
}

impl Note {
    fn first_sample(&self) -> usize {
        (self.start * SAMPLES_A_SECOND) as usize
    }

    fn blocks(&self) -> usize {
        ((self.held + self.voice.release) / BLOCK_SECONDS) as usize + 1
    }

    fn add_to(&self, samples: &mut [f32]) {
        let (voice, blocks) = (self.voice, self.blocks());
        let turns = hertz(self.pitch) / SAMPLES_A_SECOND;
        let mut wave = Wave { noise: u32::from(self.pitch), ..Wave::default() };
        let (mut faded, mut unsettled) = (self.loudness, 1.0);
        for (index, block) in samples.as_chunks_mut().0[..blocks].iter_mut().enumerate() {
            let risen = ((index + 1) as f32 * BLOCK_SECONDS / voice.attack).min(1.0);
            let left = ((blocks - index - 1) as f32 * BLOCK_SECONDS / voice.release).min(1.0);
            let level = faded * risen * left * left;
            let turns = turns * (1.0 + (voice.bend - 1.0) * unsettled);
            match voice.colour {
                Colour::Tone { ratio, first, then } => {
                    wave.tone(block, level, turns, ratio, then + (first - then) * unsettled);
                }
                Colour::Hiss { focus } => wave.hiss(block, level, turns, focus),
            }
            faded *= 1.0 - BLOCK_SECONDS / voice.fade;
            unsettled *= 1.0 - BLOCK_SECONDS / voice.settle;
        }
    }
}

/// Where a note has got to, between blocks. Over each, it slides to a new level.
///
/// The loops count for themselves: in a build for size, an iterator is a call for each sample.
#[derive(Default)]
struct Wave {
    level: f32,
    phases: (u32, u32),
    noise: u32,
    filter: (f32, f32),
}

impl Wave {
    fn tone(&mut self, block: &mut [f32; BLOCK], to: f32, turns: f32, ratio: f32, push: f32) {
        let sine = &*SINE;
        let steps = ((turns * TURN) as u32, (turns * ratio * TURN) as u32);
        let push = (push * (TURN / std::f32::consts::TAU / SINE_PEAK)) as i32;
        let slope = (to - self.level) / (BLOCK as f32 * SINE_PEAK);
        let (mut level, (mut phase, mut pusher)) = (self.level / SINE_PEAK, self.phases);
        let mut at = 0;
        while at < BLOCK {
            let pushed = (sine[(pusher >> 20) as usize] as i32).wrapping_mul(push);
            block[at] += level * sine[(phase.wrapping_add(pushed as u32) >> 20) as usize] as f32;
            (phase, pusher) = (phase.wrapping_add(steps.0), pusher.wrapping_add(steps.1));
            level += slope;
            at += 1;
        }
        (self.level, self.phases) = (to, (phase, pusher));
    }

    /// White noise through a two-pole band-pass filter.
    fn hiss(&mut self, block: &mut [f32; BLOCK], to: f32, turns: f32, focus: f32) {
        let cosine = f32::from(SINE[((turns + 0.25) * 4096.0) as usize % 4096]) / SINE_PEAK;
        let (pull, damping) = (cosine * (1.0 + focus), focus);
        let gain = (1.0 - focus).sqrt() / TURN;
        let slope = (to - self.level) / BLOCK as f32;
        let (mut level, mut noise, (mut last, mut before)) = (self.level, self.noise, self.filter);
        let mut at = 0;
        while at < BLOCK {
            noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let next = noise as i32 as f32 * gain + pull * last - damping * before;
            block[at] += level * (next - before);
            (last, before) = (next, last);
            level += slope;
            at += 1;
        }
        (self.level, self.noise, self.filter) = (to, noise, (last, before));
    }
}

/// One turn, traced by a point going round a circle, since `sin` would add kilobytes to the page.
static SINE: LazyLock<Box<[i16; 4096]>> = LazyLock::new(|| {
    const STEP: f32 = std::f32::consts::TAU / 4096.0;
    let (mut table, mut x, mut y) = (Box::new([0; 4096]), SINE_PEAK, 0.0);
    for entry in table.iter_mut() {
        *entry = y as i16;
        y += STEP * x;
        x -= STEP * y;
    }
    table
});
