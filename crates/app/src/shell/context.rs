//! The state that outlives any one screen. Each part owns its own.

use fourfall_engine::Event;

use super::{
    cues::Cues,
    language::Fetching,
    notice::{self, Notice},
};
use crate::{
    coach::Coach,
    input::{Device, Held, Keycaps, Typing},
    online::Online,
    play::{Games, Requests},
    profile::{Profile, Records, Storage},
    settings::{
        Settings,
        table::{EFFECTS, REDUCED_MOTION, VOLUME},
    },
    time::Now,
    view::{Effect, Motion, Sound},
};

pub struct Context {
    pub now: Now,
    pub device: Device,
    pub profile: Profile,
    pub games: Games,
    pub coach: Coach,
    pub online: Online,
    pub requests: Requests,
    pub held: Held,
    pub keycaps: Keycaps,
    pub typing: Typing,
    pub notice: Notice,
    pub cues: Option<Cues>,
    pub fetching: Fetching,
    pub effects: Vec<Effect>,
}

impl Context {
    pub fn new(storage: Box<dyn Storage>, device: Device, now: Now, entropy: u32) -> Self {
        let mut profile = Profile::open(storage);
        let games = Games::restore(&mut profile, entropy, !device.terminal && !device.touch);
        Self {
            now,
            device,
            profile,
            games,
            coach: Coach::default(),
            online: Online::default(),
            requests: Requests::new(entropy),
            held: Held::default(),
            keycaps: Keycaps::default(),
            typing: Typing::default(),
            notice: Notice::default(),
            cues: None,
            fetching: Fetching::default(),
            effects: Vec::new(),
        }
    }

    pub const fn settings(&self) -> &Settings {
        self.profile.settings()
    }

    pub const fn records(&self) -> &Records {
        self.profile.records()
    }

    /// Whether nothing may shake or flash.
    pub fn is_calm(&self) -> bool {
        self.device.calm || self.settings().get(&REDUCED_MOTION)
    }

    pub fn motion(&self) -> Motion {
        if self.is_calm() { Motion::Still } else { self.settings().get(&EFFECTS) }
    }

    pub fn tell(&mut self, text: String) {
        self.notice.show(text, self.now.clock);
    }

    pub fn play_sounds<'a>(&mut self, events: impl Iterator<Item = &'a Event>) {
        Sound::of_all(events).into_iter().for_each(|sound| self.play_sound(sound));
    }

    pub fn play_sound(&mut self, sound: Sound) {
        if let volume @ 1.. = self.settings().volume(&VOLUME) {
            self.effects.push(Effect::Sound(sound, volume));
        }
    }

    /// Any room is told, so that the others do not wait.
    pub fn quit(&mut self) {
        self.online.leave(self.now.clock);
        self.collect();
        self.effects.push(Effect::Quit);
    }

    /// Passes on what the parts have for the server, the bot and the player.
    pub fn collect(&mut self) {
        let outgoing = self.online.take_outgoing(self.now.clock);
        self.effects.extend(outgoing.into_iter().map(Effect::Network));
        self.effects.extend(self.requests.take().into_iter().map(Effect::Ask));
        // What is wrong at the start can wait to be said in the player's language.
        if matches!(self.fetching, Fetching::Awaited(_)) {
            return;
        }
        let problems = self.profile.desk.problems.take_untold();
        if !problems.is_empty() {
            self.tell(notice::of_problems(&problems));
        }
        if let Some(refusal) = self.games.refusal.take() {
            self.tell(notice::of_refusal(refusal));
        }
    }
}
