//! The audio device, behind a limiter.

use wasm_bindgen::prelude::*;
use web_sys::{AudioBuffer, AudioContext, AudioContextState, AudioNode, GainNode, WaveShaperNode};

use crate::sound::{HEADROOM, SAMPLES_A_SECOND, limited};

/// In seconds, to get two thirds of the way.
const FADE: f64 = 0.1;

pub struct Speaker {
    pub context: AudioContext,
    limiter: WaveShaperNode,
}

impl Speaker {
    pub fn new() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let limiter = context.create_wave_shaper()?;
        let mut curve = [0.0; 257];
        for (index, point) in curve.iter_mut().enumerate() {
            *point = limited(HEADROOM * (index as f32 / 128.0 - 1.0));
        }
        limiter.set_curve_opt_f32_slice(Some(&mut curve));
        limiter.connect_with_audio_node(&context.destination())?;
        Ok(Self { context, limiter })
    }

    pub fn wake(&self) {
        if self.context.state() != AudioContextState::Running {
            _ = self.context.resume();
        }
    }

    pub fn sleep(&self) {
        _ = self.context.suspend();
    }

    /// A way in, with a volume control of its own.
    pub fn channel(&self, volume: u32) -> Result<GainNode, JsValue> {
        let channel = self.context.create_gain()?;
        channel.gain().set_value(gain(volume));
        channel.connect_with_audio_node(&self.limiter)?;
        Ok(channel)
    }

    pub fn fade(&self, channel: &GainNode, volume: u32) {
        _ = channel.gain().set_target_at_time(gain(volume), self.soonest(), FADE);
    }

    /// The device is ahead of the clock that the page reads, and what began in its past would jump.
    pub fn soonest(&self) -> f64 {
        self.context.current_time() + 0.06
    }

    pub fn buffer(&self, samples: &[f32]) -> Result<AudioBuffer, JsValue> {
        let buffer = self.context.create_buffer(1, samples.len() as u32, SAMPLES_A_SECOND)?;
        buffer.copy_to_channel(samples, 0)?;
        Ok(buffer)
    }

    /// A time that has passed means now.
    pub fn play(&self, buffer: &AudioBuffer, channel: &AudioNode, at: f64) -> Result<(), JsValue> {
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(buffer));
        source.connect_with_audio_node(channel)?;
        source.start_with_when(at)
    }
}

/// The limiter takes nothing over 1, so the mix reaches it turned down.
pub fn gain(volume: u32) -> f32 {
    volume as f32 / (100.0 * HEADROOM)
}
