//! When the audio device may run, and what it is asked to play.

mod effects;
mod jukebox;
mod speaker;

use fourfall_app::{Music, Sound};
use wasm_bindgen::prelude::*;

use self::{effects::Effects, jukebox::Jukebox, speaker::Speaker};
use super::{window, with_site};

/// Time for the music to fade and the longest sound to end.
const SLEEP_AFTER_MS: i32 = 3000;

#[derive(Default)]
pub struct Audio {
    is_allowed: bool,
    speaker: Option<Speaker>,
    effects: Effects,
    music: Option<Music>,
    jukebox: Jukebox,
    /// The number that cancels it.
    timer: Option<i32>,
}

impl Audio {
    /// Starting the device takes a moment, so that is done as a game starts, not at its first move.
    pub fn allow(&mut self, is_needed_now: bool, music: Option<Music>) {
        self.is_allowed = true;
        if is_needed_now {
            self.wake();
        }
        if music.is_some() {
            self.set_music(music);
        }
    }

    /// For a round that begins with no key pressed. It stays silent until it is allowed.
    pub fn prepare(&mut self) {
        if self.speaker.is_none() {
            self.speaker = Speaker::new().ok().inspect(|speaker| self.effects.prepare(speaker));
        }
    }

    /// Lets the device sleep until the next sound. If it is not yet open, that is done first, since
    /// it stalls the page, which matters less at the menu than as a game starts.
    pub fn rest(&mut self, is_audible: bool) {
        if self.music.is_none() && (is_audible || self.speaker.is_some()) {
            self.set_timer(Some(if self.speaker.is_some() { SLEEP_AFTER_MS } else { 0 }));
        }
    }

    pub fn play(&mut self, sound: Sound, volume: u32) {
        self.wake();
        if let Some(speaker) = self.speaker.as_ref().filter(|_| self.is_allowed) {
            _ = self.effects.play(speaker, sound, volume);
        }
    }

    pub fn set_music(&mut self, music: Option<Music>) {
        if !self.is_allowed {
            return;
        }
        if music.is_some() {
            self.wake();
        }
        let Some(speaker) = self.speaker.as_ref().filter(|_| music != self.music) else { return };
        _ = self.jukebox.follow(speaker, music);
        self.music = music;
        self.set_timer(music.map(|_| 0));
    }

    fn wake(&mut self) {
        if !self.is_allowed {
            return;
        }
        self.prepare();
        self.speaker.iter().for_each(Speaker::wake);
        if self.music.is_none() {
            self.set_timer(None);
        }
    }

    /// The one timer is for the next beat, or with no music, for sleep.
    fn ring(&mut self) {
        self.timer = None;
        self.prepare();
        let Some(speaker) = &self.speaker else { return };
        match self.music {
            Some(music) => {
                let wait = self.jukebox.play_on(speaker, music);
                self.set_timer(wait.map(|seconds| (1000.0 * seconds) as i32));
            }
            None => speaker.sleep(),
        }
    }

    fn set_timer(&mut self, ms: Option<i32>) {
        thread_local! {
            static RING: Closure<dyn Fn()> = Closure::new(|| _ = with_site(|site| site.audio.ring()));
        }
        if let Some(timer) = self.timer {
            window().clear_timeout_with_handle(timer);
        }
        self.timer = ms.and_then(|ms| {
            RING.with(|ring| {
                let ring = ring.as_ref().unchecked_ref();
                window().set_timeout_with_callback_and_timeout_and_arguments_0(ring, ms).ok()
            })
        });
    }
}
