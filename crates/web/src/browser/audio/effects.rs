//! Plays sounds, and keeps what it made for the next time.

use fourfall_app::Sound;
use wasm_bindgen::prelude::*;
use web_sys::{AudioBuffer, AudioParam, BiquadFilterType, GainNode};

use super::speaker::{Speaker, gain};
use crate::sound::{self, Knock};

/// Combos make hundreds of different sounds.
const MOST_KEPT: usize = 48;
/// They take the longest to make, and come in the frames that have the most to do.
const MADE_AHEAD: [Sound; 3] =
    [Sound::Clear { rows: 4, spin: false, combo: 1 }, Sound::PerfectClear, Sound::NewBest];

#[derive(Default)]
pub struct Effects {
    channel: Option<GainNode>,
    volume: u32,
    hammers: Vec<Hammer>,
    buffers: Vec<(Sound, AudioBuffer)>,
}

/// The input of a knock's filter. Each step in it, up or down, is one knock.
struct Hammer {
    knock: Knock,
    height: AudioParam,
    is_up: bool,
}

impl Effects {
    pub fn play(&mut self, speaker: &Speaker, sound: Sound, volume: u32) -> Result<(), JsValue> {
        let channel = match &self.channel {
            Some(channel) if volume != self.volume => {
                channel.gain().set_value(gain(volume));
                channel
            }
            Some(channel) => channel,
            None => self.channel.insert(speaker.channel(volume)?),
        };
        self.volume = volume;
        if let Some(knock) = Knock::of(sound) {
            match self.hammers.iter_mut().find(|hammer| hammer.knock == knock) {
                Some(hammer) => hammer.strike(),
                None => self.hammers.push_mut(Hammer::new(speaker, channel, knock)?).strike(),
            }
            return Ok(());
        }
        let channel = channel.clone();
        speaker.play(self.buffer(speaker, sound)?, &channel, 0.0)
    }

    pub fn prepare(&mut self, speaker: &Speaker) {
        for sound in MADE_AHEAD {
            _ = self.buffer(speaker, sound);
        }
    }

    fn buffer(&mut self, speaker: &Speaker, sound: Sound) -> Result<&AudioBuffer, JsValue> {
        if let Some(index) = self.buffers.iter().position(|(kept, _)| *kept == sound) {
            return Ok(&self.buffers[index].1);
        }
        if self.buffers.len() == MOST_KEPT {
            self.buffers.truncate(MADE_AHEAD.len());
        }
        Ok(&self.buffers.push_mut((sound, speaker.buffer(&sound::samples(sound))?)).1)
    }
}

impl Hammer {
    fn new(speaker: &Speaker, channel: &GainNode, knock: Knock) -> Result<Self, JsValue> {
        let filter = speaker.context.create_biquad_filter()?;
        filter.set_type(BiquadFilterType::Bandpass);
        filter.frequency().set_value(knock.hertz);
        filter.q().set_value(knock.ring);
        let source = speaker.context.create_constant_source()?;
        source.connect_with_audio_node(&filter)?.connect_with_audio_node(channel)?;
        source.start()?;
        Ok(Self { knock, height: source.offset(), is_up: false })
    }

    fn strike(&mut self) {
        self.is_up = !self.is_up;
        self.height.set_value(if self.is_up { self.knock.ring * self.knock.loudness } else { 0.0 });
    }
}
