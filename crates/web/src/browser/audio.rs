//! Sound effects and the tune: short, soft and synthesised, so there are no files to load.

use fourfall_app::{Music, Sound};
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextState, GainNode, OscillatorType};

use crate::tune;

#[derive(Default)]
pub struct Audio {
    allowed: bool,
    context: Option<AudioContext>,
    /// The volume control of the tune, which loops from when it is first heard.
    tune: Option<GainNode>,
}

/// Notes, one after another, each fading out.
struct Phrase<'a> {
    wave: OscillatorType,
    /// In semitones from the A above middle C.
    notes: &'a [i8],
    transposed: i8,
    gap_ms: u16,
    lasts_ms: u16,
    /// From 0 to 100.
    loudness: u8,
}

impl Audio {
    /// Starting the device takes a moment, so that is done as a game starts, not at its first move.
    pub fn allow(&mut self, is_needed_now: bool, music: Option<Music>) {
        self.allowed = true;
        if is_needed_now {
            self.running();
        }
        if music.is_some() && self.tune.is_none() {
            self.set_music(music);
        }
    }

    /// For a round that begins with no key pressed. It stays silent until it is allowed.
    pub fn prepare(&mut self) {
        self.context = self.context.take().or_else(|| AudioContext::new().ok());
    }

    /// Lets the device sleep until the next sound.
    pub fn rest(&self) {
        _ = self.context.as_ref().map(AudioContext::suspend);
    }

    pub fn play(&mut self, sound: Sound, volume: u32) {
        if let Some(context) = self.running() {
            _ = play(context, &phrase(sound), volume);
        }
    }

    pub fn set_music(&mut self, music: Option<Music>) {
        let volume = music.map_or(0, |music| music.volume);
        if volume > 0 {
            let context = self.running().cloned();
            self.tune = self.tune.take().or_else(|| start_tune(&context?).ok());
        }
        if let Some(tune) = &self.tune {
            tune.gain().set_value(volume as f32 / 100.0);
        }
    }

    fn running(&mut self) -> Option<&AudioContext> {
        if !self.allowed {
            return None;
        }
        self.prepare();
        let context = self.context.as_ref()?;
        if context.state() != AudioContextState::Running {
            _ = context.resume();
        }
        Some(context)
    }
}

fn start_tune(context: &AudioContext) -> Result<GainNode, JsValue> {
    let samples = tune::samples();
    let buffer = context.create_buffer(1, samples.len() as u32, tune::SAMPLES_A_SECOND as f32)?;
    buffer.copy_to_channel(&samples, 0)?;
    let (source, volume) = (context.create_buffer_source()?, context.create_gain()?);
    source.set_buffer(Some(&buffer));
    source.set_loop(true);
    source.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    source.start()?;
    Ok(volume)
}

fn phrase(sound: Sound) -> Phrase<'static> {
    use OscillatorType::{Sine, Triangle};
    const CHORD: &[i8] = &[3, 7, 10, 15, 19, 22];
    const SCALE: [i8; 7] = [0, 2, 4, 5, 7, 9, 11];
    let (wave, notes, gap_ms, lasts_ms, loudness): (_, &[i8], _, _, _) = match sound {
        Sound::Move => (Sine, &[-2], 0, 35, 14),
        Sound::Turn | Sound::Count => (Sine, &[5], 0, 50, 16),
        Sound::Land => (Triangle, &[-17], 0, 50, 20),
        Sound::Lock => (Triangle, &[-16, -23], 14, 90, 48),
        Sound::Hold => (Sine, &[-2, 3], 45, 70, 20),
        Sound::Clear { rows, spin, .. } => {
            (Triangle, &CHORD[..usize::from(rows.min(4) + 1 + u8::from(spin))], 45, 240, 30)
        }
        Sound::Spin(_) => (Sine, &[3, 15], 30, 120, 20),
        Sound::BackToBack(_) => (Sine, &[22], 0, 420, 12),
        Sound::Surge | Sound::Sent(_) => (Triangle, &[-21, -14, -9, -2, 3], 55, 260, 26),
        Sound::Level => (Sine, &[15, 19, 22, 27], 90, 320, 22),
        Sound::Garbage | Sound::Incoming(_) | Sound::Warning | Sound::Danger => {
            (Triangle, &[-26, -24], 50, 140, 50)
        }
        Sound::Won | Sound::PerfectClear | Sound::NewBest => {
            (Triangle, &[3, 7, 10, 15, 10, 15], 100, 380, 30)
        }
        Sound::Paired => (Sine, &[10, 15, 22, 10, 15, 22], 130, 420, 36),
        Sound::Lost => (Triangle, &[-2, -6, -9, -14], 140, 380, 34),
    };
    let transposed = match sound {
        Sound::Clear { combo, .. } => combo.saturating_sub(1).min(12) as i8,
        Sound::Spin(kind) => SCALE[kind as usize],
        Sound::BackToBack(chain) => SCALE[chain.clamp(1, 7) as usize - 1],
        _ => 0,
    };
    Phrase { wave, notes, transposed, gap_ms, lasts_ms, loudness }
}

fn play(context: &AudioContext, phrase: &Phrase, volume: u32) -> Result<(), JsValue> {
    let mut start = context.current_time();
    for &note in phrase.notes {
        let end = start + f64::from(phrase.lasts_ms) / 1000.0;
        let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
        oscillator.set_type(phrase.wave);
        oscillator.detune().set_value(100.0 * f32::from(note + phrase.transposed));
        let gain = envelope.gain();
        gain.set_value_at_time(f32::from(phrase.loudness) * volume as f32 / 10_000.0, start)?;
        gain.exponential_ramp_to_value_at_time(0.0005, end)?;
        oscillator
            .connect_with_audio_node(&envelope)?
            .connect_with_audio_node(&context.destination())?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(end)?;
        start += f64::from(phrase.gap_ms) / 1000.0;
    }
    Ok(())
}
