//! Playing with other people. Like the rest of the app it has no socket: it says what to send, and
//! is told what came. It goes on whichever screen is showing.

mod address;
mod battle;
mod directory;
mod invitation;
mod ladder;
mod line;
pub mod names;
mod remarks;
mod visit;

use fourfall_bot::Answer;
use fourfall_engine::Input;
use fourfall_protocol::{Aim, Code, Key, Name, Order, RoomView, ToServer};

pub use self::{
    address::Server,
    battle::Battle,
    directory::{Directory, Listed},
    invitation::Invitation,
    ladder::{Ladder, LadderNews, Offer, Stage, Trouble, Withdrawal},
    line::{Farewell, Health},
    remarks::phrase_in_words,
    visit::{Happening, Visit},
};
use crate::{
    network::{Arrival, Channel, Network, Outgoing},
    play::Requests,
    profile::Profile,
    time::{Clock, Wake},
};

#[derive(Default)]
pub struct Online {
    pub network: Network,
    /// The room that the player is in, is on the way to, or has just been parted from.
    pub visit: Option<Visit>,
    pub directory: Directory,
    pub ladder: Ladder,
    outgoing: Vec<Outgoing>,
}

impl Online {
    /// A page's own, or else the one that the player last used.
    pub fn server(&self, profile: &Profile) -> Option<Server> {
        Server::read(self.network.server.as_ref().unwrap_or(&profile.visitor().server))
    }

    /// With no `code`, the server makes a room.
    pub fn enter(&mut self, server: Server, code: Option<Code>, profile: &mut Profile, now: Clock) {
        self.leave(now);
        if self.network.server.is_none() {
            profile.change_visitor(|visitor| visitor.server = server.to_string());
        }
        let name = self.make_up_a_name(profile);
        let (key, site) = (Key(self.network.secret), self.network.site.clone());
        self.visit = Some(Visit::new(server, code, site, key, name, now));
    }

    /// Unless the player has one. It gives whichever they then have.
    pub fn make_up_a_name(&self, profile: &mut Profile) -> Name {
        names::own(profile, &self.network.secret)
    }

    pub fn leave(&mut self, now: Clock) {
        if let Some(visit) = self.visit.take() {
            self.outgoing.extend(visit.leave(now));
        }
    }

    /// The answer goes to whichever screen is then showing.
    pub fn fetch(&mut self, address: String) {
        self.outgoing.push(Outgoing::Get(address));
    }

    pub fn look_for_rooms(&mut self, server: &Server, now: Clock) {
        if let Some(address) = self.directory.look(server, now) {
            self.fetch(address);
        }
    }

    pub fn arrive(&mut self, arrival: &Arrival, profile: &mut Profile, now: Clock) {
        use {
            Arrival::*,
            Channel::{Booth, Room},
        };
        match (arrival, &mut self.visit) {
            (Got { address, text }, _) => self.directory.take(address, text.as_deref(), now),
            (Opened(Booth), _) => self.ladder.opened(now),
            (Received(Booth, bytes), _) => self.ladder.receive(bytes, profile, now),
            (Closed(Booth), _) => self.ladder.dropped(now),
            (Opened(Room), Some(visit)) => visit.opened(profile.key_to(visit.server.as_str()), now),
            (Received(Room, bytes), Some(visit)) => visit.receive(bytes, profile.settings(), now),
            (Closed(Room), Some(visit)) => visit.dropped(None, now),
            (_, None) => {}
        }
    }

    pub fn update(&mut self, profile: &Profile, requests: &mut Requests, now: Clock) {
        if let Some(visit) = &mut self.visit {
            visit.update(profile.settings(), requests, now);
        }
    }

    pub fn battle(&self) -> Option<Battle<'_>> {
        self.visit.as_ref()?.battle()
    }

    pub fn room(&self) -> Option<&RoomView> {
        self.visit.as_ref()?.room()
    }

    pub fn say(&mut self, message: ToServer) {
        if let Some(visit) = &mut self.visit {
            visit.say(message);
        }
    }

    pub fn order(&mut self, order: Order) {
        self.say(ToServer::Order(order));
    }

    /// In the player's own well.
    pub fn input(&mut self, input: Input, now: Clock) {
        self.visit.iter_mut().for_each(|visit| visit.input(input, now));
    }

    pub fn aim(&mut self, aim: Aim) {
        self.visit.iter_mut().for_each(|visit| visit.aim(aim));
    }

    pub fn hear_bot(&mut self, answer: &Answer) {
        self.visit.iter_mut().for_each(|visit| visit.hear_bot(answer));
    }

    /// What the front end is to do now.
    pub fn take_outgoing(&mut self, now: Clock) -> Vec<Outgoing> {
        let mut outgoing = std::mem::take(&mut self.outgoing);
        outgoing.extend(self.visit.iter_mut().flat_map(|visit| visit.take_outgoing(now)));
        outgoing.extend(self.ladder.take_outgoing(now));
        outgoing
    }

    pub fn next_wake(&self, now: Clock) -> Wake {
        let of_the_room = self.visit.as_ref().and_then(|visit| visit.next_wake(now));
        of_the_room
            .into_iter()
            .chain(self.ladder.next_wake(now))
            .min()
            .map_or(Wake::Never, Wake::At)
    }
}
