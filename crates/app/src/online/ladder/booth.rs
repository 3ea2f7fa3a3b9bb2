//! The player's own line to a ladder, through any number of connections.

use std::mem;

use fourfall_protocol::{
    Caller, FromLadder, Greeting, Key, Reason, ToClient, ToLadder, decode_bundle, encode,
};

use crate::{
    network::{Channel, Outgoing},
    online::{
        Farewell, Health, Server,
        line::{Line, Step},
    },
    time::{Clock, MINUTE},
};

pub struct Booth {
    pub server: Server,
    pub caller: Caller,
    pub greeting: Greeting,
    /// From when a code gets this device a key, until the server has said whose that is.
    pub is_added_device: bool,
    line: Line,
    is_greeted: bool,
    /// Each is asked on every connection, until it is answered.
    questions: Vec<ToLadder>,
    needed_at: Clock,
    outgoing: Vec<Outgoing>,
}

/// The next run's seed then comes in one trip.
const KEPT_FOR: Clock = 2 * MINUTE;

impl Booth {
    pub fn new(server: Server, greeting: Greeting, now: Clock) -> Self {
        Self {
            server,
            caller: Caller::new(greeting.clone()),
            greeting,
            is_added_device: false,
            line: Line::new(now),
            is_greeted: false,
            questions: Vec::new(),
            needed_at: now,
            outgoing: Vec::new(),
        }
    }

    pub const fn key(&self) -> Option<Key> {
        if let Greeting::Back(key) = self.greeting { Some(key) } else { None }
    }

    pub const fn health(&self, now: Clock) -> Health {
        self.line.health(now)
    }

    pub const fn keep(&mut self, now: Clock) {
        self.needed_at = now;
    }

    pub const fn is_idle(&self, now: Clock) -> bool {
        now >= self.needed_at + KEPT_FOR
    }

    /// Whether the player has asked for something, and is waiting to hear.
    pub fn is_awaited(&self) -> bool {
        self.key().is_none() || self.questions.iter().any(|it| !matches!(it, ToLadder::AskAbout(_)))
    }

    pub fn ask(&mut self, question: ToLadder) {
        if !self.questions.contains(&question) {
            if self.is_greeted {
                self.caller.say(question.clone());
            }
            self.questions.push(question);
        }
    }

    /// It has its answer. False if it was not asked.
    pub fn take_question(&mut self, question: &ToLadder) -> bool {
        self.questions.extract_if(.., |asked| asked == question).count() > 0
    }

    pub fn forget_questions(&mut self) {
        self.questions.clear();
    }

    pub fn opened(&mut self, now: Clock) {
        self.line.opened(now);
        self.caller.connected();
    }

    pub fn receive(&mut self, bytes: &[u8], now: Clock) -> Result<Vec<FromLadder>, Farewell> {
        use Reason::{NoSuchRoom, Stopping, TooSlow, Unavailable};
        let mut news = Vec::new();
        let hear = |message| self.hear(message, now).map(|more| news.extend(more));
        match decode_bundle(bytes).and_then(|all| all.into_iter().try_for_each(hear)) {
            Ok(()) => Ok(news),
            // If this booth is gone, another will do.
            Err(reason @ (NoSuchRoom | Stopping | TooSlow | Unavailable)) => {
                self.dropped(Some(reason), now).map(|()| news)
            }
            Err(reason) => Err(Farewell::Refused(reason)),
        }
    }

    pub fn dropped(&mut self, reason: Option<Reason>, now: Clock) -> Result<(), Farewell> {
        self.is_greeted = false;
        self.outgoing.push(Outgoing::Close(Channel::Booth));
        self.line.dropped(reason, now)
    }

    pub fn update(&mut self, now: Clock) -> Result<(), Farewell> {
        match self.line.step(now) {
            Some(Step::Open) => {
                let address = self.server.booth_socket(self.caller.booth());
                self.outgoing.push(Outgoing::Open(Channel::Booth, address));
            }
            Some(Step::Ping) => self.caller.ping(),
            Some(Step::Drop) => return self.dropped(None, now),
            None => {}
        }
        Ok(())
    }

    pub fn take_outgoing(&mut self, now: Clock) -> Vec<Outgoing> {
        if self.line.is_open() {
            let messages = self.caller.take_messages(now);
            self.outgoing
                .extend(messages.iter().map(|it| Outgoing::Send(Channel::Booth, encode(it))));
        }
        mem::take(&mut self.outgoing)
    }

    pub fn hang_up(mut self, now: Clock) -> Vec<Outgoing> {
        let mut outgoing = self.take_outgoing(now);
        outgoing.push(Outgoing::Close(Channel::Booth));
        outgoing
    }

    pub fn next_wake(&self, now: Clock) -> Clock {
        self.line.next_wake(now)
    }

    fn hear(&mut self, message: ToClient, now: Clock) -> Result<Vec<FromLadder>, Reason> {
        self.line.heard(&message, now);
        match message {
            ToClient::Ladder(FromLadder::Resumed(_)) if !self.is_greeted => {
                self.is_greeted = true;
                self.questions.iter().for_each(|question| self.caller.say(question.clone()));
            }
            // It crossed the player's leaving of the queue.
            ToClient::Ladder(FromLadder::Paired { .. }) if !self.caller.is_queued() => {
                return Ok(Vec::new());
            }
            _ => {}
        }
        self.caller.hear(now, message)
    }
}
