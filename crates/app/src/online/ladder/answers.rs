//! What comes of each thing that a booth says. The server is a stranger, so only an answer that was
//! asked for can change what is saved.

use std::mem;

use fourfall_protocol::{
    DEVICE_CODE_MINUTES, FromLadder, Greeting, Key, Player, Refusal, ToLadder,
};

use super::{Ladder, LadderNews, Offer, TO_ACCEPT, Trouble};
use crate::{
    profile::Profile,
    settings::table::RANKED,
    time::{Clock, MINUTE},
};

impl Ladder {
    pub(super) fn hear(&mut self, message: FromLadder, profile: &mut Profile, now: Clock) {
        let Some(booth) = &mut self.booth else { return };
        match message {
            FromLadder::Key(key) => self.take_key(key, profile, now),
            FromLadder::You(player) => self.take_player(player, profile),
            // Its answer may have been lost with a connection.
            FromLadder::Deleted | FromLadder::Refused(Refusal::UnknownKey)
                if booth.take_question(&ToLadder::Delete) =>
            {
                profile.forget_pass(booth.server.as_str());
                profile.change_settings(|settings| settings.set(&RANKED, false));
                self.hang_up(None, now);
                (self.you, self.device_code, self.offer) = (None, None, None);
                self.news.push(LadderNews::Deleted);
            }
            FromLadder::Refused(why @ (Refusal::NameIsTaken | Refusal::Trouble)) => {
                if booth.is_awaited() || booth.caller.is_queued() {
                    self.news.push(LadderNews::Trouble(Trouble::Refused(why)));
                }
                booth.forget_questions();
            }
            FromLadder::Refused(why) => self.hang_up(Some(Trouble::Refused(why)), now),
            FromLadder::DeviceCode(code) if booth.take_question(&ToLadder::AskForDeviceCode) => {
                self.device_code = Some((code, now + Clock::from(DEVICE_CODE_MINUTES) * MINUTE));
            }
            FromLadder::Paired { room, opponent } => {
                let (server, lapses_at) = (booth.server.clone(), now + TO_ACCEPT);
                self.offer = Some(Offer { server, room, opponent, is_new: true, lapses_at });
            }
            FromLadder::Counted { room, change }
                if booth.take_question(&ToLadder::AskAbout(room)) =>
            {
                if let Some(inquiry) = self.inquiry.as_mut().filter(|it| it.room == room) {
                    inquiry.answer = Some(change);
                    self.news.push(LadderNews::Counted(change));
                }
            }
            FromLadder::Seed { run, seed } => {
                self.attempt.iter_mut().for_each(|attempt| attempt.take_seed(run, seed));
            }
            FromLadder::Judged { run, judgement } => {
                if !self.attempt.as_mut().is_some_and(|attempt| attempt.judge(run, judgement)) {
                    self.news.extend(judgement.ok().map(LadderNews::Placed));
                }
            }
            FromLadder::Resumed(_)
            | FromLadder::Deleted
            | FromLadder::DeviceCode(_)
            | FromLadder::Counted { .. } => {}
        }
    }

    fn take_key(&mut self, key: Key, profile: &mut Profile, now: Clock) {
        let Some(booth) = &mut self.booth else { return };
        let server = booth.server.clone();
        profile.reload_passes();
        match (&booth.greeting, profile.key_to(server.as_str())) {
            (Greeting::Back(_), _) => {}
            // Another tab made a player at the same moment, and one is enough.
            (Greeting::New(_), Some(first)) => {
                let is_queued = booth.caller.is_queued();
                booth.caller.say(ToLadder::Delete);
                self.dial(&server, Greeting::Back(first), now);
                self.queue(is_queued);
            }
            _ => {
                profile.keep_pass(server.as_str(), key, "");
                booth.is_added_device = matches!(booth.greeting, Greeting::NewDevice(_));
                booth.greeting = Greeting::Back(key);
                self.device_code = None;
            }
        }
    }

    fn take_player(&mut self, player: Player, profile: &mut Profile) {
        let Some((key, booth)) = self.booth.as_mut().and_then(|it| Some((it.key()?, it))) else {
            return;
        };
        let (server, name) = (booth.server.as_str(), player.name.clone());
        let known = profile.name_at(server);
        if known.as_ref() != Some(&name) {
            profile.keep_pass(server, key, name.as_str());
        }
        // The operator or another device may have done it.
        let was_renamed = known.is_some_and(|known| known != name);
        if mem::take(&mut booth.is_added_device) {
            self.news.push(LadderNews::DeviceAdded(name));
        } else if booth.take_question(&ToLadder::Rename(name.clone())) || was_renamed {
            self.news.push(LadderNews::Renamed(name));
        }
        self.you = Some(player);
    }
}
