//! One stay in one room, through any number of connections.

use std::mem;

use fourfall_bot::Answer;
use fourfall_engine::{Event, Input, RuleSet};
use fourfall_protocol::{
    Aim, Code, Guest, Heard, Key, Member, MemberId, Name, Player, Reason, RoomView, ToClient,
    ToServer, decode_bundle, encode,
};

use super::{
    Battle, Farewell, Health, Server,
    battle::Wells,
    invitation::Invitation,
    line::{Line, Step},
    remarks::Remarks,
};
use crate::{
    network::{Channel, Outgoing},
    play::Requests,
    settings::{Settings, table::PHRASES},
    time::Clock,
};

pub struct Visit {
    pub server: Server,
    /// There is none until the server has made the room.
    pub code: Option<Code>,
    pub invitation: Option<Invitation>,
    pub remarks: Remarks,
    /// Why it is over, if it is.
    pub farewell: Option<Farewell>,
    /// Of the rated match that the player accepted by coming.
    pub opponent: Option<Player>,
    /// Before the page was reloaded.
    pub was_contender: bool,
    /// The page's own address.
    site: Option<String>,
    guest: Guest,
    line: Line,
    /// Of the guest's round.
    wells: Wells,
    happenings: Vec<Happening>,
    outgoing: Vec<Outgoing>,
}

/// What the screens have to act on.
#[derive(Debug)]
pub enum Happening {
    /// The room has let the player in, and its code is known.
    Entered,
    RoundBegan,
    /// In the player's own well.
    Played(Vec<Event>),
    RoundEnded,
    Parted(Farewell),
}

impl Visit {
    pub(super) fn new(
        server: Server,
        code: Option<Code>,
        site: Option<String>,
        key: Key,
        name: Name,
        now: Clock,
    ) -> Self {
        Self {
            server,
            code,
            invitation: None,
            remarks: Remarks::default(),
            farewell: None,
            opponent: None,
            was_contender: false,
            site,
            guest: Guest::new(key, name, RuleSet::Modern.rules().handling()),
            line: Line::new(now),
            wells: Wells::default(),
            happenings: Vec::new(),
            outgoing: Vec::new(),
        }
    }

    /// For as long as the player is in it.
    pub fn room(&self) -> Option<&RoomView> {
        self.guest.room().filter(|_| self.farewell.is_none())
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.room()?.members.iter().find(|member| member.id == id)
    }

    /// The player.
    pub fn own(&self) -> Option<&Member> {
        self.member(self.guest.id()?)
    }

    /// A rated room obeys no host.
    pub fn is_host(&self) -> bool {
        self.room().is_some_and(|room| !room.is_rated && Some(room.host) == self.guest.id())
    }

    /// As it last stood, even if the player has been parted from it, and who they were in it.
    pub fn last_seen(&self) -> Option<(&RoomView, MemberId)> {
        self.guest.room().zip(self.guest.id())
    }

    /// Whether the player is, or was, one side of its rated match.
    pub fn is_contender(&self) -> bool {
        self.last_seen().map_or(self.opponent.is_some() || self.was_contender, |(room, own)| {
            room.members.iter().any(|member| member.id == own && member.rating.is_some())
        })
    }

    pub const fn has_had_a_round(&self) -> bool {
        self.guest.round().is_some() || self.was_contender
    }

    /// Whether the server lost the room, or the player lost the server, in the middle of a match.
    pub fn was_cut_short(&self) -> bool {
        use {
            Farewell::{Refused, ServerGone},
            Reason::{NoSuchRoom, Stopping, Unavailable},
        };
        matches!(self.farewell, Some(ServerGone | Refused(NoSuchRoom | Stopping | Unavailable)))
            && self.guest.room().map_or(self.was_contender, |room| room.is_in_match)
    }

    pub const fn health(&self, now: Clock) -> Health {
        self.line.health(now)
    }

    /// The round under way, or the last one.
    pub fn battle(&self) -> Option<Battle<'_>> {
        Some(Battle::new(self.guest.round().filter(|_| self.farewell.is_none())?, &self.wells))
    }

    pub(super) fn say(&mut self, message: ToServer) {
        self.guest.say(message);
    }

    pub(super) fn input(&mut self, input: Input, now: Clock) {
        self.wells.input(&mut self.guest, input, now);
    }

    pub(super) fn aim(&mut self, aim: Aim) {
        self.wells.aim_at(aim, &mut self.guest);
    }

    pub(super) fn hear_bot(&mut self, answer: &Answer) {
        self.wells.hear_bot(answer, &self.guest);
    }

    pub fn take_happenings(&mut self) -> Vec<Happening> {
        let played = Some(self.wells.take_own_events()).filter(|events| !events.is_empty());
        played.map(Happening::Played).into_iter().chain(self.happenings.drain(..)).collect()
    }

    /// `player` is this device's key to the ladder of the room's server.
    pub(super) fn opened(&mut self, player: Option<Key>, now: Clock) {
        self.line.opened(now);
        self.guest.player = player;
        self.guest.connected();
        self.wells.aim_again(&mut self.guest);
    }

    pub(super) fn receive(&mut self, bytes: &[u8], settings: &Settings, now: Clock) {
        if self.farewell.is_some() {
            return;
        }
        let hear = |message| self.hear(message, settings, now);
        match decode_bundle(bytes).and_then(|all| all.into_iter().try_for_each(hear)) {
            Ok(()) => {}
            Err(reason @ (Reason::TooSlow | Reason::Unavailable)) => {
                self.dropped(Some(reason), now)
            }
            Err(reason) => self.part(Farewell::Refused(reason)),
        }
    }

    pub(super) fn dropped(&mut self, reason: Option<Reason>, now: Clock) {
        if self.farewell.is_none() {
            self.outgoing.push(Outgoing::Close(Channel::Room));
            if let Err(farewell) = self.line.dropped(reason, now) {
                self.part(farewell);
            }
        }
    }

    pub(super) fn update(&mut self, settings: &Settings, requests: &mut Requests, now: Clock) {
        if self.farewell.is_some() {
            return;
        }
        match self.line.step(now) {
            Some(Step::Open) => {
                self.outgoing.push(Outgoing::Open(Channel::Room, self.server.socket(self.code)))
            }
            Some(Step::Ping) => {
                self.guest.say(ToServer::Ping);
                self.tell_handling(settings);
            }
            Some(Step::Drop) => self.dropped(None, now),
            None => {}
        }
        self.wells.update(&mut self.guest, requests, now);
    }

    pub(super) fn take_outgoing(&mut self, now: Clock) -> Vec<Outgoing> {
        if self.line.is_open() && self.farewell.is_none() {
            let messages = self.guest.take_messages(now);
            self.outgoing.extend(
                messages.iter().map(|message| Outgoing::Send(Channel::Room, encode(message))),
            );
        }
        mem::take(&mut self.outgoing)
    }

    pub(super) fn leave(mut self, now: Clock) -> Vec<Outgoing> {
        self.guest.say(ToServer::Leave);
        let mut outgoing = self.take_outgoing(now);
        outgoing.push(Outgoing::Close(Channel::Room));
        outgoing
    }

    pub(super) fn next_wake(&self, now: Clock) -> Option<Clock> {
        let others = [self.remarks.next_wake(now), self.wells.next_wake(&self.guest, now)];
        let wake = others.into_iter().flatten().fold(self.line.next_wake(now), Clock::min);
        self.farewell.is_none().then_some(wake)
    }

    fn hear(&mut self, message: ToClient, settings: &Settings, now: Clock) -> Result<(), Reason> {
        self.line.heard(&message, now);
        let is_room = matches!(message, ToClient::Room(_));
        if let (ToClient::Room(new), Some(old), Some(own)) =
            (&message, self.guest.room(), self.guest.id())
        {
            self.remarks.note_change(old, new, own, now);
        }
        match self.guest.hear(now, message)? {
            Heard::Nothing if is_room => self.settle_in(settings),
            Heard::Nothing | Heard::Pong => {}
            Heard::RoundBegan => {
                self.wells.begin(&mut self.guest, now);
                self.happenings.push(Happening::RoundBegan);
            }
            Heard::Played(seat, events) => self.wells.follow(&self.guest, seat, events, now),
            Heard::RoundEnded => {
                self.wells.end(&mut self.guest, now);
                self.happenings.push(Happening::RoundEnded);
            }
            Heard::Said(member, phrase) => {
                if let Some(speaker) =
                    self.member(member).filter(|_| settings.get(&PHRASES)).cloned()
                {
                    self.remarks.note_phrase(&speaker, phrase, now);
                }
            }
        }
        Ok(())
    }

    /// The room has said how it stands.
    fn settle_in(&mut self, settings: &Settings) {
        if let (None, Some(code)) = (&self.invitation, self.guest.code()) {
            let (site, outside) = (self.site.as_deref(), self.guest.outside_address());
            self.invitation = Some(Invitation::new(code, &self.server, site, outside));
            self.code = Some(code);
            self.happenings.push(Happening::Entered);
        }
        self.wells.note_wins(&self.guest);
        self.tell_handling(settings);
    }

    /// It depends on the room's rules. The guest sends it only if it has changed.
    fn tell_handling(&mut self, settings: &Settings) {
        if let Some(handling) = self.guest.room().map(|room| settings.handling(&room.options.game))
        {
            self.guest.say(ToServer::Handle(handling));
        }
    }

    fn part(&mut self, farewell: Farewell) {
        self.farewell = Some(farewell);
        self.outgoing.push(Outgoing::Close(Channel::Room));
        self.happenings.push(Happening::Parted(farewell));
    }
}
