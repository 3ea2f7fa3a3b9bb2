//! Who is in a room, who has dropped out of it for a while, and who is its host.

use fourfall_engine::Handling;
use fourfall_protocol::{
    Clock, HIGHEST_HANDICAP, Join, Key, MOST_MEMBERS, MOST_PLAYERS, Member, MemberId, Name, Rating,
    Reason, Role,
};

use super::Connection;
use crate::Device;

/// A member whose connection is gone keeps its place for so long.
const KEPT_FOR: Clock = 30_000;
/// A host who does nothing in the lobby for so long hands over, if anyone is waiting.
const HOST_IDLES_AFTER: Clock = 120_000;
const BETWEEN_PHRASES: Clock = 1000;
const BOT_LEVELS: std::ops::RangeInclusive<u8> = 1..=10;

#[derive(Default)]
pub(super) struct Members {
    /// In the order that they came. A bot has no `Person`.
    all: Vec<(Member, Option<Person>)>,
    host: Option<MemberId>,
    admitted: u32,
    removed: Vec<Key>,
}

struct Person {
    key: Key,
    device: Option<Device>,
    handling: Handling,
    link: Link,
    came_at: Clock,
    last_active: Clock,
    may_speak_at: Clock,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Link {
    Open(Connection),
    GoneSince(Clock),
}

impl Link {
    const fn connection(self) -> Option<Connection> {
        match self {
            Self::Open(connection) => Some(connection),
            Self::GoneSince(_) => None,
        }
    }
}

impl Members {
    pub const fn host(&self) -> Option<MemberId> {
        self.host
    }

    pub fn shown(&self) -> impl Iterator<Item = &Member> {
        self.all.iter().map(|(member, _)| member)
    }

    pub fn on(&self, connection: Connection) -> Option<MemberId> {
        self.people().find(|(_, person)| person.link == Link::Open(connection)).map(|(id, _)| id)
    }

    pub fn connections(&self, is_wanted: impl Fn(MemberId) -> bool) -> Vec<Connection> {
        let wanted = self.people().filter(|&(id, _)| is_wanted(id));
        wanted.filter_map(|(_, person)| person.link.connection()).collect()
    }

    /// Those who would play in a match that started now.
    pub fn ready(&self) -> impl Iterator<Item = MemberId> {
        self.players().filter(|member| member.is_connected).map(|member| member.id)
    }

    /// With its handling, unless it is a bot.
    pub fn player(&self, id: MemberId) -> Option<(&Member, Option<Handling>)> {
        let (member, person) = self.all.iter().find(|(member, _)| member.id == id)?;
        Some((member, person.as_ref().map(|person| person.handling)))
    }

    /// A new member, or one who is back. It comes with any connection that this one replaces.
    pub fn admit(
        &mut self,
        now: Clock,
        connection: Connection,
        join: &Join,
    ) -> Result<(MemberId, Option<Connection>), Reason> {
        if self.removed.contains(&join.key) {
            return Err(Reason::Removed);
        }
        let known = self.people().find(|(_, person)| person.key == join.key);
        let (id, replaced) = match known.map(|(id, person)| (id, person.link.connection())) {
            Some(known) => known,
            None => (self.add(join.name.clone(), None).ok_or(Reason::RoomIsFull)?, None),
        };
        let (key, handling, link) = (join.key, join.handling, Link::Open(connection));
        self.change(id, |member, person| {
            member.is_connected = true;
            *person = Some(Person {
                key,
                device: join.player.map(Device::of),
                handling,
                link,
                came_at: now,
                last_active: now,
                may_speak_at: now,
            });
        });
        self.host.get_or_insert(id);
        Ok((id, replaced))
    }

    pub fn spectators_beside(&self, key: Key) -> usize {
        let is_other = |person: &Option<Person>| person.as_ref().is_some_and(|it| it.key != key);
        self.all
            .iter()
            .filter(|(it, person)| it.role == Role::Spectator && is_other(person))
            .count()
    }

    pub fn device(&self, id: MemberId) -> Option<Device> {
        self.people().find(|&(it, _)| it == id)?.1.device.clone()
    }

    /// In a rated match, whoever has no `rating` there only watches.
    pub fn show_rating(&mut self, id: MemberId, rating: Option<Rating>) {
        let role = if rating.is_some() { Role::Alone } else { Role::Spectator };
        self.change(id, |member, _| (member.rating, member.role) = (rating, role));
    }

    pub fn add_bot(&mut self, level: u8, name: Name) {
        if BOT_LEVELS.contains(&level) && self.has_a_free_seat() {
            self.add(self.unshared(name, None), Some(level));
        }
    }

    pub fn retrain(&mut self, id: MemberId, level: u8, name: Name) {
        let name = self.unshared(name, Some(id));
        self.change(id, |member, _| {
            if member.bot.is_some() && BOT_LEVELS.contains(&level) {
                (member.bot, member.name) = (Some(level), name);
            }
        });
    }

    pub fn disconnect(&mut self, now: Clock, connection: Connection) {
        let Some(id) = self.on(connection) else { return };
        self.change(id, |member, _| member.is_connected = false);
        self.change_person(id, |person| person.link = Link::GoneSince(now));
    }

    /// It gives the connection to close. One who `is_barred` cannot come back with the same key.
    pub fn remove(&mut self, id: MemberId, is_barred: bool) -> Option<Connection> {
        let (_, person) = self.all.remove(self.all.iter().position(|(member, _)| member.id == id)?);
        if self.host == Some(id) {
            self.host = self.successor().or_else(|| self.people().map(|(id, _)| id).next());
        }
        let person = person?;
        self.removed.extend(is_barred.then_some(person.key));
        person.link.connection()
    }

    /// Those who have been gone too long.
    pub fn expired(&self, now: Clock) -> Vec<MemberId> {
        self.expiries().filter(|&(_, at)| at <= now).map(|(id, _)| id).collect()
    }

    pub fn next_expiry(&self) -> Option<Clock> {
        self.expiries().map(|(_, at)| at).min()
    }

    /// The host's idling counts only from when someone else has been kept waiting.
    pub fn host_idles_at(&self) -> Option<Clock> {
        let person = |id| self.people().find(|&(it, _)| it == id).map(|(_, person)| person);
        let since = person(self.host?)?.last_active.max(person(self.successor()?)?.came_at);
        Some(since + HOST_IDLES_AFTER)
    }

    pub fn replace_idle_host(&mut self, now: Clock) {
        if let (Some(at), Some(successor)) = (self.host_idles_at(), self.successor())
            && at <= now
        {
            self.host = Some(successor);
            self.note_activity(now, successor);
        }
    }

    pub fn note_activity(&mut self, now: Clock, id: MemberId) {
        self.change_person(id, |person| person.last_active = now);
    }

    pub fn may_speak(&mut self, now: Clock, id: MemberId) -> bool {
        let may = self.people().any(|(it, person)| it == id && person.may_speak_at <= now);
        if may {
            self.change_person(id, |person| person.may_speak_at = now + BETWEEN_PHRASES);
        }
        may
    }

    pub fn rename(&mut self, id: MemberId, name: Name) {
        self.change(id, |member, _| member.name = name);
    }

    pub fn handle(&mut self, id: MemberId, handling: Handling) {
        self.change_person(id, |person| person.handling = handling);
    }

    pub fn give(&mut self, id: MemberId, role: Role) {
        let has_a_seat = self.has_a_free_seat() || self.players().any(|member| member.id == id);
        if role == Role::Spectator || has_a_seat {
            self.change(id, |member, _| member.role = role);
        }
    }

    pub fn handicap(&mut self, id: MemberId, rows: u8) {
        self.change(id, |member, _| member.handicap = rows.min(HIGHEST_HANDICAP));
    }

    /// It gives the member's wins now.
    pub fn add_win(&mut self, id: MemberId) -> u8 {
        self.change(id, |member, _| member.wins += 1);
        self.player(id).map_or(0, |(member, _)| member.wins)
    }

    pub fn forget_wins(&mut self) {
        self.all.iter_mut().for_each(|(member, _)| member.wins = 0);
    }

    fn add(&mut self, name: Name, bot: Option<u8>) -> Option<MemberId> {
        if self.all.len() >= MOST_MEMBERS {
            return None;
        }
        self.admitted += 1;
        let id = MemberId(self.admitted);
        let role = if self.has_a_free_seat() { Role::Alone } else { Role::Spectator };
        self.all.push((
            Member { id, name, role, bot, handicap: 0, wins: 0, is_connected: true, rating: None },
            None,
        ));
        Some(id)
    }

    /// A bot's name, with a number after it if anyone but that `bot` has it already.
    fn unshared(&self, name: Name, bot: Option<MemberId>) -> Name {
        let is_free = |name: &Name| self.shown().all(|it| it.name != *name || Some(it.id) == bot);
        if is_free(&name) {
            return name;
        }
        let mut numbered = (2..).filter_map(|number| name.followed_by(&format!("({number})")).ok());
        numbered.find(is_free).expect("there are more numbers than members")
    }

    /// The connected person who came next after the host, going round.
    fn successor(&self) -> Option<MemberId> {
        let connected = self.people().filter(|(_, person)| person.link.connection().is_some());
        let others = connected.map(|(id, _)| id).filter(|&id| Some(id) != self.host);
        others.min_by_key(|id| id.0.wrapping_sub(self.host.map_or(0, |host| host.0)))
    }

    fn expiries(&self) -> impl Iterator<Item = (MemberId, Clock)> {
        self.people().filter_map(|(id, person)| match person.link {
            Link::GoneSince(since) => Some((id, since + KEPT_FOR)),
            Link::Open(_) => None,
        })
    }

    fn has_a_free_seat(&self) -> bool {
        self.players().count() < MOST_PLAYERS
    }

    fn players(&self) -> impl Iterator<Item = &Member> {
        self.shown().filter(|member| member.role != Role::Spectator)
    }

    fn people(&self) -> impl Iterator<Item = (MemberId, &Person)> {
        self.all.iter().filter_map(|(member, person)| Some((member.id, person.as_ref()?)))
    }

    fn change(&mut self, id: MemberId, change: impl FnOnce(&mut Member, &mut Option<Person>)) {
        if let Some((member, person)) = self.all.iter_mut().find(|(member, _)| member.id == id) {
            change(member, person);
        }
    }

    fn change_person(&mut self, id: MemberId, change: impl FnOnce(&mut Person)) {
        self.change(id, |_, person| _ = person.as_mut().map(change));
    }
}
