//! The player's dealings with a server's ladder: who they are, the queue, and their runs. A booth
//! is called when one of those needs it, and let go a while after.

mod answers;
mod attempt;
mod booth;

use std::mem;

use fourfall_protocol::{
    CONFIRM_WITHIN, Change, Code, Greeting, Name, Placing, Player, Refusal, ToLadder,
};

pub use self::attempt::{Attempt, Stage, Withdrawal};
use self::booth::Booth;
use super::{Farewell, Health, Server};
use crate::{
    network::Outgoing,
    play::Session,
    profile::Profile,
    time::{Clock, MINUTE},
};

#[derive(Default)]
pub struct Ladder {
    booth: Option<Booth>,
    /// As the last booth gave them.
    pub you: Option<Player>,
    /// Why the last booth ended, unless it was let go.
    pub trouble: Option<Trouble>,
    pub offer: Option<Offer>,
    /// With the time when it stops working.
    pub device_code: Option<(Code, Clock)>,
    attempt: Option<Attempt>,
    inquiry: Option<Inquiry>,
    news: Vec<LadderNews>,
    outgoing: Vec<Outgoing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Parted(Farewell),
    Refused(Refusal),
}

/// A rated match, which the player accepts by joining its room.
pub struct Offer {
    pub server: Server,
    pub room: Code,
    pub opponent: Player,
    /// Until the player has been called to it.
    pub is_new: bool,
    lapses_at: Clock,
}

/// Whether a rated match counted, when its room could not say.
struct Inquiry {
    server: Server,
    room: Code,
    answer: Option<Option<Change>>,
    ask_at: Clock,
    tries_left: u8,
}

/// What the player is to be told, whichever screen is showing.
pub enum LadderNews {
    /// It stopped something that the player had asked for.
    Trouble(Trouble),
    /// The same, when that was a place in the queue.
    OutOfQueue(Trouble),
    DeviceAdded(Name),
    Renamed(Name),
    Deleted,
    OfferLapsed,
    Counted(Option<Change>),
    /// A run that the player has already gone on from.
    Placed(Placing),
}

/// The room's own time began before the news of it came.
const TO_ACCEPT: Clock = CONFIRM_WITHIN - 2000;
const INQUIRE_EVERY: Clock = 5000;
const MOST_INQUIRIES: u8 = 24;

impl Ladder {
    /// Makes sure of a booth there. With no `name`, it makes no player for a device that has none.
    pub fn call(&mut self, server: &Server, name: Option<Name>, profile: &mut Profile, now: Clock) {
        if let Some(booth) = self.booth.as_mut().filter(|booth| booth.server == *server) {
            return booth.keep(now);
        }
        // Another tab may have made one.
        profile.reload_passes();
        let back = profile.key_to(server.as_str()).map(Greeting::Back);
        if let Some(greeting) = back.or(name.map(Greeting::New)) {
            self.dial(server, greeting, now);
        }
    }

    /// This device becomes the player whose other device showed the code.
    pub fn add_this_device(&mut self, server: &Server, code: Code, now: Clock) {
        self.dial(server, Greeting::NewDevice(code), now);
    }

    /// Whether this device has a player there, or is getting one.
    pub fn has_player(&self, server: &Server, profile: &Profile) -> bool {
        profile.key_to(server.as_str()).is_some()
            || self.booth.as_ref().is_some_and(|booth| booth.server == *server)
    }

    /// Of the booth that has been called.
    pub fn ask(&mut self, question: ToLadder) {
        if let Some(booth) = &mut self.booth {
            booth.ask(question);
        }
    }

    pub fn queue(&mut self, is_queued: bool) {
        if let Some(booth) = &mut self.booth {
            booth.caller.say(ToLadder::Queue(is_queued));
        }
    }

    /// How the connection stands, while the player is in the queue.
    pub fn in_queue(&self, now: Clock) -> Option<Health> {
        self.booth.as_ref().filter(|booth| booth.caller.is_queued()).map(|booth| booth.health(now))
    }

    /// The booth is let go, so that the next one gives the rating that the match leaves.
    pub fn accept(&mut self, now: Clock) -> Option<Offer> {
        self.hang_up(None, now);
        self.you = None;
        self.offer.take()
    }

    /// It is asked once for each room, and again until it answers.
    pub fn inquire(&mut self, server: &Server, room: Code, now: Clock) {
        if self.inquiry.as_ref().is_none_or(|inquiry| inquiry.room != room) {
            let (server, tries_left) = (server.clone(), MOST_INQUIRIES);
            self.inquiry = Some(Inquiry { server, room, answer: None, ask_at: now, tries_left });
        }
    }

    /// The inner `None` means that the match there did not count.
    pub fn answer_about(&self, room: Code) -> Option<Option<Change>> {
        self.inquiry.as_ref().filter(|inquiry| inquiry.room == room)?.answer
    }

    pub fn attempt_in(&self, session: &Session) -> Option<&Attempt> {
        self.attempt.as_ref().filter(|attempt| attempt.is_in(session))
    }

    /// Asks for a new game's seed, and streams the game. It never makes the game wait.
    pub fn follow(&mut self, mut session: Option<&mut Session>, now: Clock) {
        let Some(Booth { caller, .. }) = &mut self.booth else { return };
        if let Some(attempt) = &mut self.attempt {
            attempt.follow(session.as_deref_mut(), caller, now);
        }
        if let Some(attempt) = session.and_then(|session| Attempt::begin(session, caller, now)) {
            self.attempt = Some(attempt);
        }
    }

    pub fn update(&mut self, profile: &mut Profile, now: Clock) {
        if self.offer.take_if(|offer| offer.lapses_at <= now).is_some() {
            self.news.push(LadderNews::OfferLapsed);
        }
        self.device_code.take_if(|(_, until)| *until <= now);
        if let Some(inquiry) =
            self.inquiry.as_mut().filter(|it| it.next_try().is_some_and(|at| at <= now))
        {
            (inquiry.ask_at, inquiry.tries_left) = (now + INQUIRE_EVERY, inquiry.tries_left - 1);
            let (server, room) = (inquiry.server.clone(), inquiry.room);
            self.call(&server, None, profile, now);
            self.ask(ToLadder::AskAbout(room));
        }
        let Some(booth) = &mut self.booth else { return };
        if booth.caller.is_queued() || self.attempt.as_ref().is_some_and(Attempt::is_under_way) {
            booth.keep(now);
        }
        // Another tab has deleted the player, or has become another.
        let is_stale =
            booth.key().is_some_and(|key| profile.key_to(booth.server.as_str()) != Some(key));
        match booth.update(now) {
            Err(farewell) => self.hang_up(Some(Trouble::Parted(farewell)), now),
            Ok(()) if is_stale || booth.is_idle(now) => self.hang_up(None, now),
            Ok(()) => {}
        }
    }

    pub fn take_news(&mut self) -> Vec<LadderNews> {
        mem::take(&mut self.news)
    }

    pub(super) fn opened(&mut self, now: Clock) {
        self.booth.iter_mut().for_each(|booth| booth.opened(now));
    }

    pub(super) fn dropped(&mut self, now: Clock) {
        if let Some(Err(farewell)) = self.booth.as_mut().map(|booth| booth.dropped(None, now)) {
            self.hang_up(Some(Trouble::Parted(farewell)), now);
        }
    }

    pub(super) fn receive(&mut self, bytes: &[u8], profile: &mut Profile, now: Clock) {
        match self.booth.as_mut().map(|booth| booth.receive(bytes, now)) {
            Some(Ok(messages)) => messages.into_iter().for_each(|it| self.hear(it, profile, now)),
            Some(Err(farewell)) => self.hang_up(Some(Trouble::Parted(farewell)), now),
            None => {}
        }
    }

    pub(super) fn take_outgoing(&mut self, now: Clock) -> Vec<Outgoing> {
        self.outgoing.extend(self.booth.iter_mut().flat_map(|booth| booth.take_outgoing(now)));
        mem::take(&mut self.outgoing)
    }

    pub(super) fn next_wake(&self, now: Clock) -> Option<Clock> {
        let wakes = [
            self.booth.as_ref().map(|booth| booth.next_wake(now)),
            self.attempt.as_ref().and_then(|attempt| attempt.next_wake(now)),
            self.offer.as_ref().map(|offer| now + (offer.lapses_at - now - 1) % 1000 + 1),
            self.device_code.map(|(_, until)| now + (until - now - 1) % MINUTE + 1),
            self.inquiry.as_ref().and_then(Inquiry::next_try),
        ];
        wakes.into_iter().flatten().min()
    }

    fn dial(&mut self, server: &Server, greeting: Greeting, now: Clock) {
        self.hang_up(None, now);
        (self.you, self.trouble) = (None, None);
        self.booth = Some(Booth::new(server.clone(), greeting, now));
    }

    fn hang_up(&mut self, trouble: Option<Trouble>, now: Clock) {
        let Some(booth) = self.booth.take() else { return };
        self.news.extend(trouble.and_then(|trouble| news_of(trouble, &booth)));
        self.attempt.iter_mut().for_each(|attempt| attempt.lose_booth(trouble));
        self.outgoing.extend(booth.hang_up(now));
        self.trouble = trouble;
    }
}

impl Offer {
    pub const SECONDS: u32 = TO_ACCEPT as u32 / 1000;

    pub const fn seconds_left(&self, now: Clock) -> u32 {
        ((self.lapses_at - now) as u32).div_ceil(1000)
    }
}

impl Inquiry {
    fn next_try(&self) -> Option<Clock> {
        (self.answer.is_none() && self.tries_left > 0).then_some(self.ask_at)
    }
}

/// A run says for itself what became of it, and an inquiry tries again.
fn news_of(trouble: Trouble, booth: &Booth) -> Option<LadderNews> {
    match booth.caller.is_queued() {
        true => Some(LadderNews::OutOfQueue(trouble)),
        false => booth.is_awaited().then_some(LadderNews::Trouble(trouble)),
    }
}
