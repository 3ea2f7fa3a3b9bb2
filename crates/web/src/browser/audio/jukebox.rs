//! Hands the music to the device a beat at a time, shortly before each is due.

use std::mem;

use fourfall_app::Music;
use wasm_bindgen::prelude::*;
use web_sys::GainNode;

use super::speaker::Speaker;
use crate::sound::Player;

/// In seconds. The page may stall for this long with no gap in the music.
const AHEAD: f64 = 0.25;

pub struct Jukebox {
    player: Player,
    /// The settings have music of their own, and a paused game's must outlast a visit to them.
    last_player: Player,
    /// While it plays. Each start has a new one, so that what has faded out stays out.
    channel: Option<GainNode>,
    /// By the device's clock.
    next_beat: f64,
}

impl Default for Jukebox {
    fn default() -> Self {
        let player = Player::new(0);
        Self { player, last_player: player, channel: None, next_beat: 0.0 }
    }
}

impl Jukebox {
    pub fn follow(&mut self, speaker: &Speaker, music: Option<Music>) -> Result<(), JsValue> {
        let goes_on = music.is_some_and(|music| music.seed == self.player.seed);
        if let Some(channel) = self.channel.take_if(|_| !goes_on) {
            speaker.fade(&channel, 0);
            self.player.go_back();
        }
        let Some(music) = music else { return Ok(()) };
        if !goes_on {
            mem::swap(&mut self.player, &mut self.last_player);
        }
        if self.player.seed != music.seed {
            self.player = Player::new(music.seed);
        }
        match &self.channel {
            Some(channel) => speaker.fade(channel, music.volume),
            None => (self.channel, self.next_beat) = (Some(speaker.channel(music.volume)?), 0.0),
        }
        Ok(())
    }

    /// Gives the seconds until it should be called again, unless it cannot play.
    pub fn play_on(&mut self, speaker: &Speaker, music: Music) -> Option<f64> {
        let (channel, now) = (self.channel.as_ref()?, speaker.soonest());
        // The device's clock moves in jumps, so a timer that is on time may seem early.
        if self.next_beat < now + 1.5 * AHEAD {
            let beat = self.player.next_beat(music);
            let at = self.next_beat.max(now);
            speaker.play(&speaker.buffer(&beat.samples()).ok()?, channel, at).ok()?;
            self.next_beat = at + f64::from(beat.seconds);
        }
        Some(self.next_beat - now - AHEAD)
    }
}
