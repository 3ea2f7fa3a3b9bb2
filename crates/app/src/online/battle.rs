//! A round of a room, as the screens see it. Nothing here changes it.

mod wells;

use fourfall_engine::{Game, Mode, Ms, Replay};
use fourfall_protocol::{Aim, Code, Mirror, Role, Seat, round_seen_from};
pub(super) use wells::Wells;

use crate::{
    play::Side,
    time::{Clock, QUIET},
};

#[derive(Clone, Copy)]
pub struct Battle<'a> {
    round: &'a Mirror,
    wells: &'a Wells,
}

const SILENT_AFTER: Ms = 1500;

impl<'a> Battle<'a> {
    pub(super) const fn new(round: &'a Mirror, wells: &'a Wells) -> Self {
        Self { round, wells }
    }

    /// Counted through the life of the room.
    pub const fn number(self) -> u32 {
        self.round.number()
    }

    pub fn seats(self) -> &'a [Seat] {
        self.round.seats()
    }

    /// The player's seat, unless they are watching.
    pub const fn own(self) -> Option<usize> {
        self.wells.own
    }

    /// The player's game, for as long as their keys count in it.
    pub fn own_game(self) -> Option<&'a Game> {
        self.own().filter(|&own| self.round.is_playing(own)).map(|own| self.round.game(own))
    }

    pub fn side(self, seat: usize) -> Side<'a> {
        Side {
            setup: &self.seats()[seat].setup,
            game: self.round.game(seat),
            run: &self.wells.runs[seat],
            is_over: self.is_over() || self.is_out(seat),
        }
    }

    pub fn time(self, now: Clock) -> Ms {
        self.round.time(now)
    }

    /// It changes whenever the others' wells may have.
    pub const fn shown_at(self) -> Clock {
        self.wells.shown_at
    }

    pub fn is_out(self, seat: usize) -> bool {
        self.has_forfeited(seat) || self.round.game(seat).outcome().is_some()
    }

    pub fn has_forfeited(self, seat: usize) -> bool {
        self.round.has_forfeited(seat)
    }

    /// Whether another's stream has stopped coming.
    pub fn is_silent(self, seat: usize, now: Clock) -> bool {
        self.own() != Some(seat) && self.round.known_to(seat) + SILENT_AFTER < self.time(now)
    }

    pub const fn is_over(self) -> bool {
        self.round.ending().is_some()
    }

    /// Once the round is over.
    pub fn place(self, seat: usize) -> Option<u8> {
        Some(self.round.ending()?.finishes[seat].place)
    }

    /// Rounds of the match, even if the player has since left the room.
    pub fn wins(self, seat: usize) -> u8 {
        self.wells.wins[seat]
    }

    pub fn is_hammered(self, now: Clock) -> bool {
        self.own().and(self.wells.last_end).is_some_and(|end| now < end + QUIET)
    }

    /// Where the player's attacks go, if there is any choice.
    pub fn aim(self) -> Option<Aim> {
        let is_versus = self.own_game().and(self.own()).map(|own| self.seats()[own].setup.mode)?
            == Mode::Versus;
        (is_versus && self.targets().nth(1).is_some()).then(|| match self.wells.aim {
            Aim::Seat(seat) if self.is_out(seat.into()) => Aim::Random,
            aim => aim,
        })
    }

    /// The player's opponents who are still in.
    pub fn targets(self) -> impl Iterator<Item = usize> {
        let is_opponent = move |own: usize, seat: usize| {
            let role = self.seats()[own].role;
            own != seat && (role == Role::Alone || role != self.seats()[seat].role)
        };
        let is_target = move |&seat: &usize| self.own().is_some_and(|own| is_opponent(own, seat));
        (0..self.seats().len()).filter(is_target).filter(move |&seat| !self.is_out(seat))
    }

    pub fn replay_so_far(self, seat: usize) -> Replay {
        self.replay(seat).map_or_else(|| self.round.replay_so_far(seat), |(_, whole)| whole)
    }

    /// Once it is over: the code that the server keeps it under, and all its wells as one replay,
    /// seen from this seat.
    pub fn replay(self, seat: usize) -> Option<(Code, Replay)> {
        Some((self.round.ending()?.game, round_seen_from(self.round.replays()?, seat)))
    }
}
