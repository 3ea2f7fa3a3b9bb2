//! How much one address or one socket may ask for. A whole class may share an address.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::{Arc, Mutex, PoisonError},
};

use fourfall_protocol::{Reason, Refusal, ToServer};
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

/// A player on the ladder has two.
const SOCKETS_FOR_AN_ADDRESS: usize = 200;
/// Each new socket is also one guess at a room's code.
const OPENINGS: Quota = Quota::per_second(count(5)).allow_burst(count(400));
const NEW_ROOMS: Quota = Quota::per_minute(count(10)).allow_burst(count(40));
const NEW_PLAYERS: Quota = Quota::per_minute(count(5)).allow_burst(count(200));
/// All that has a booth wait for a lock in the database, which a match's result needs too.
const ERRANDS: Quota = Quota::per_second(count(10)).allow_burst(count(300));
/// Of boards, players' pages and games.
const READINGS: Quota = Quota::per_second(count(30)).allow_burst(count(600));
/// A host may be playing 99 bots, each of which sends five batches a second.
const BATCHES: Quota = Quota::per_second(count(700)).allow_burst(count(1400));
const OTHER_MESSAGES: Quota = Quota::per_second(count(10)).allow_burst(count(150));

const fn count(count: u32) -> NonZeroU32 {
    NonZeroU32::new(count).expect("no limit is 0")
}

pub struct AddressLimits {
    /// Each open socket holds a clone of its address's token.
    sockets: Mutex<HashMap<IpAddr, Arc<()>>>,
    openings: DefaultKeyedRateLimiter<IpAddr>,
    new_rooms: DefaultKeyedRateLimiter<IpAddr>,
    new_players: DefaultKeyedRateLimiter<IpAddr>,
    errands: DefaultKeyedRateLimiter<IpAddr>,
    readings: DefaultKeyedRateLimiter<IpAddr>,
}

/// One of an address's sockets, until it is dropped.
pub struct Permit(#[expect(dead_code, reason = "it is only counted")] Arc<()>);

pub struct SocketLimits {
    batches: DefaultDirectRateLimiter,
    others: DefaultDirectRateLimiter,
}

impl AddressLimits {
    pub fn new() -> Self {
        Self {
            sockets: Mutex::default(),
            openings: RateLimiter::keyed(OPENINGS),
            new_rooms: RateLimiter::keyed(NEW_ROOMS),
            new_players: RateLimiter::keyed(NEW_PLAYERS),
            errands: RateLimiter::keyed(ERRANDS),
            readings: RateLimiter::keyed(READINGS),
        }
    }

    pub fn open_socket(&self, address: IpAddr) -> Result<Permit, Reason> {
        let mut sockets = self.sockets.lock().unwrap_or_else(PoisonError::into_inner);
        let token = sockets.entry(owner(address)).or_default();
        let has_room = Arc::strong_count(token) <= SOCKETS_FOR_AN_ADDRESS;
        if has_room && self.openings.check_key(&owner(address)).is_ok() {
            Ok(Permit(token.clone()))
        } else {
            Err(Reason::TooManyConnections)
        }
    }

    pub fn make_room(&self, address: IpAddr) -> Result<(), Reason> {
        self.new_rooms.check_key(&owner(address)).map_err(|_| Reason::TooManyRooms)
    }

    pub fn make_player(&self, address: IpAddr) -> Result<(), Refusal> {
        self.new_players.check_key(&owner(address)).map_err(|_| Refusal::TooManyPlayers)
    }

    pub fn run_errand(&self, address: IpAddr) -> Result<(), Reason> {
        self.errands.check_key(&owner(address)).map_err(|_| Reason::TooManyMessages)
    }

    pub fn may_read(&self, address: IpAddr) -> bool {
        self.readings.check_key(&owner(address)).is_ok()
    }

    /// Forgets the addresses that have gone quiet.
    pub fn sweep(&self) {
        let mut sockets = self.sockets.lock().unwrap_or_else(PoisonError::into_inner);
        sockets.retain(|_, token| Arc::strong_count(token) > 1);
        let Self { openings, new_rooms, new_players, errands, readings, .. } = self;
        for limiter in [openings, new_rooms, new_players, errands, readings] {
            limiter.retain_recent();
        }
    }
}

impl SocketLimits {
    pub fn new() -> Self {
        Self { batches: RateLimiter::direct(BATCHES), others: RateLimiter::direct(OTHER_MESSAGES) }
    }

    pub fn check(&self, message: &ToServer) -> Result<(), Reason> {
        let limiter =
            if matches!(message, ToServer::Play(_)) { &self.batches } else { &self.others };
        limiter.check().map_err(|_| Reason::TooManyMessages)
    }

    /// A ping or a pong.
    pub fn check_ping(&self) -> Result<(), Reason> {
        self.others.check().map_err(|_| Reason::TooManyMessages)
    }
}

/// Whoever has one IPv6 address has all that share its first half.
fn owner(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
