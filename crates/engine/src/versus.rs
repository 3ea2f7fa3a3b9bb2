//! Versus: a match of any number of games. It passes attacks, chooses holes and finds the winner.

mod meter;

use alloc::{vec, vec::Vec};

pub use meter::Attack;
pub(crate) use meter::Meter;

use crate::{Event, Events, Game, Input, Ms, Outcome, Replay, game::attack_hole};

/// Games that are played against each other, each in a seat numbered from 0. A seat's attacks go
/// to the next after it that is still playing.
///
/// A match of one game is a solo game, of any mode: its attacks go nowhere, and it has nobody to
/// outlast. With more they should be Versus games, since no other replay can hold attacks.
///
/// A match is cheap to clone, however long it has run. Naming a `seat` that it lacks panics.
///
/// ```
/// use fourfall_engine::{Button, Game, Input, Match, Mode, Setup};
///
/// let mut round = Match::new(vec![Game::new(&Setup::new(Mode::Versus, 7)); 2]);
/// round.advance(100);
/// while !round.is_over() {
///     round.input(0, 100, Input::Tap(Button::Drop));
/// }
/// assert_eq!(round.winner(), Some(1));
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    games: Vec<Game>,
    /// Where each seat's attacks go, if anyone is left to take them.
    targets: Vec<Option<usize>>,
}

/// Something that happened in a [`Match`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MatchEvent {
    /// Something happened in one game.
    #[non_exhaustive]
    Played {
        /// Whose game.
        seat: usize,
        /// The first whole ms by which it had.
        at: Ms,
        /// What.
        event: Event,
    },
    /// An attack joined a game's meter. To record that game, add it to its setup's `garbage`.
    #[non_exhaustive]
    Attacked {
        /// The sender, or `None` if it came from [`Match::send`].
        from: Option<usize>,
        /// The receiver.
        to: usize,
        /// Its rows, its hole and when it arrives.
        attack: Attack,
    },
}

impl Match {
    /// A match of games that may be new, part-way through or over. If all but one have lost
    /// already, that one wins here, with no event.
    pub fn new(games: Vec<Game>) -> Self {
        let mut new = Self { targets: vec![None; games.len()], games };
        new.settle(&mut Vec::new());
        new
    }

    /// The games, by seat.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// Plays all the games up to and including `until`, or to the ms that decides the match.
    /// They go from change to change together, so that each attack arrives in its place.
    pub fn advance(&mut self, until: Ms) -> Vec<MatchEvent> {
        let mut events = Vec::new();
        loop {
            let at = self.next_change().map_or(until, |change| change.min(until));
            for seat in 0..self.games.len() {
                self.play(seat, |game| game.advance(at), &mut events);
            }
            self.settle(&mut events);
            if at == until {
                return events;
            }
        }
    }

    /// [`Game::input`], for one seat. The others' clocks stay where they are.
    pub fn input(&mut self, seat: usize, at: Ms, input: Input) -> Vec<MatchEvent> {
        let mut events = Vec::new();
        self.play(seat, |game| game.input(at, input), &mut events);
        self.settle(&mut events);
        events
    }

    /// [`Game::advance`], for one seat. The others' clocks stay where they are.
    pub fn advance_seat(&mut self, seat: usize, until: Ms) -> Vec<MatchEvent> {
        let mut events = Vec::new();
        self.play(seat, |game| game.advance(until), &mut events);
        self.settle(&mut events);
        events
    }

    /// The first ms by which some game will have changed with no further input.
    pub fn next_change(&self) -> Option<Ms> {
        self.games.iter().filter_map(Game::next_change).min()
    }

    /// Garbage from no seat. It arrives as an attack made at `at` would, unless that game is over.
    pub fn send(&mut self, to: usize, at: Ms, rows: u8) -> Vec<MatchEvent> {
        if rows == 0 || self.games[to].outcome().is_some() {
            return Vec::new();
        }
        vec![self.attack(None, to, at, rows)]
    }

    /// Whether every game has ended.
    pub fn is_over(&self) -> bool {
        self.games.iter().all(|game| game.outcome().is_some())
    }

    /// Once it is over: the seat that is left standing, if just one is.
    pub fn winner(&self) -> Option<usize> {
        self.sole_survivor().filter(|_| self.is_over())
    }

    /// Lets one game act, and passes on what it sends.
    fn play(
        &mut self,
        seat: usize,
        act: impl FnOnce(&mut Game) -> Events<'_>,
        events: &mut Vec<MatchEvent>,
    ) {
        let played: Vec<(Ms, Event)> = act(&mut self.games[seat]).collect();
        for (at, event) in played {
            let attacks = if let Event::Locked { attacks, .. } = event { attacks } else { [0; 4] };
            events.push(MatchEvent::Played { seat, at, event });
            let Some(target) = self.targets[seat] else { continue };
            for rows in attacks.into_iter().filter(|&rows| rows > 0) {
                events.push(self.attack(Some(seat), target, at, rows));
            }
        }
    }

    /// An attack arrives 1 ms after it is sent. It never overtakes another or lands in the
    /// receiver's past, so that the receiver's replay comes out the same when played alone.
    fn attack(&mut self, from: Option<usize>, to: usize, sent_at: Ms, rows: u8) -> MatchEvent {
        let game = &mut self.games[to];
        let earlier = game.attacks();
        let soonest = sent_at.max(game.time()).saturating_add(1).max(0);
        let at = earlier.last().map_or(soonest, |last| soonest.max(last.at)).min(Replay::LATEST);
        let attack = Attack { at, rows, hole: attack_hole(game.seed(), earlier.len() as u64) };
        game.receive(attack);
        MatchEvent::Attacked { from, to, attack }
    }

    /// The last one standing wins, and those whose target is out aim anew. This waits until every
    /// game has had its turn in a ms, so that the order of the seats favours nobody.
    fn settle(&mut self, events: &mut Vec<MatchEvent>) {
        if let Some(seat) = self.sole_survivor().filter(|_| self.games.len() > 1) {
            self.play(seat, Game::outlast, events);
        }
        for seat in 0..self.games.len() {
            self.targets[seat] = self.target(seat);
        }
    }

    fn target(&self, seat: usize) -> Option<usize> {
        let mut in_turn = (seat + 1..self.games.len()).chain(0..seat);
        in_turn.find(|&other| self.games[other].outcome().is_none())
    }

    /// The seat that has not lost, if there is just one.
    fn sole_survivor(&self) -> Option<usize> {
        let mut standing =
            (0..self.games.len()).filter(|&seat| self.games[seat].outcome() != Some(Outcome::Lost));
        standing.next().filter(|_| standing.next().is_none())
    }
}
