//! What can be seen of a session. Nothing here changes it.

use fourfall_engine::{Game, Input, Ms, Replay, Setup};
use fourfall_protocol::Board;

use super::{Phase, Session};
use crate::{
    modes::{self, Family, ModeSpec},
    play::{Ghost, Lead, Side, Task},
    profile::Record,
    study::Study,
    time::{Clock, Now, Wake},
    view::Motion,
};

/// A game left before so many pieces is a false start, and is not recorded.
const FEWEST_PIECES: u32 = 10;

impl Session {
    /// The player's own, as are [`Self::game`] and [`Self::own`].
    pub fn setup(&self) -> &Setup {
        &self.seats[0].recording.setup
    }

    pub fn game(&self) -> &Game {
        &self.games.games()[0]
    }

    pub fn own(&self) -> Side<'_> {
        Side {
            setup: self.setup(),
            game: self.game(),
            run: &self.seats[0].run,
            is_over: self.is_over(),
        }
    }

    /// The player's own, so far.
    pub fn inputs(&self) -> &[(Ms, Input)] {
        &self.seats[0].recording.inputs
    }

    /// Of the player's own well, unless it is in Practice.
    pub fn study(&self) -> Option<Study> {
        Some(Study::new(self.seats[0].journal.as_ref()?, self.setup(), self.game()))
    }

    /// The leaderboard that would take it. Only the daily race's takes pieces that are known.
    pub fn board(&self, now: Now) -> Option<Board> {
        let fits = |board: &Board| match board {
            Board::Daily => self.has_known_seed && self.setup().seed == now.day(),
            _ => !self.has_known_seed,
        };
        let board = Board::ALL.into_iter().filter(fits).find(|board| board.takes(self.setup()));
        board.filter(|_| self.is_ranked && self.ghost.is_none())
    }

    /// By seat.
    pub fn sides(&self) -> impl Iterator<Item = Side<'_>> {
        let seats = self.seats.iter().zip(self.games.games());
        seats.map(|(seat, game)| Side {
            setup: &seat.recording.setup,
            game,
            run: &seat.run,
            is_over: self.is_over(),
        })
    }

    pub fn mode(&self) -> &'static ModeSpec {
        modes::of_setup(self.setup())
    }

    /// The game so far. A replay has room for one opponent.
    pub fn replay(&self) -> Replay {
        let of_seat = |seat: usize| {
            let mut replay = Replay::new(self.setup().clone());
            self.seats[seat].copy_replay(&self.games.games()[seat], &mut replay);
            replay
        };
        let mut replay = of_seat(0);
        replay.opponent = (self.seats.len() > 1).then(|| Box::new(of_seat(1)));
        replay
    }

    /// The same, with any ghost beside it.
    pub fn replay_with_ghost(&self) -> Replay {
        match &self.ghost {
            Some(ghost) => ghost.result(self.replay(), Lead::between(self.own(), ghost.ending())),
            None => self.replay(),
        }
    }

    /// Once the player's game is over, the ghost goes to its own end.
    pub fn ghost_side<'a>(&self, ghost: &'a Ghost) -> Side<'a> {
        if self.is_over() { ghost.ending() } else { ghost.side() }
    }

    pub fn lead_over(&self, ghost: &Ghost) -> Option<Lead> {
        Lead::between(self.own(), self.ghost_side(ghost))
    }

    /// Whether it is given up with no question. A race is there to be tried again and again.
    pub fn restarts_at_once(&self) -> bool {
        self.mode().restarts_at_once || self.ghost.is_some() || self.task != Task::Free
    }

    /// The player's own well so far, into a replay whose memory is used again.
    pub fn copy_own_replay(&self, to: &mut Replay) {
        self.seats[0].copy_replay(self.game(), to);
    }

    pub fn winner(&self) -> Option<usize> {
        self.games.winner()
    }

    /// Whether someone at this device has the seat.
    pub fn is_here(&self, seat: usize) -> bool {
        self.seats.get(seat).is_some_and(|seat| seat.bot().is_none())
    }

    /// Whether the bot is playing for the player to watch.
    pub fn is_watched(&self) -> bool {
        !self.is_here(0)
    }

    pub fn is_for_two(&self) -> bool {
        self.is_here(1)
    }

    /// Whether the hole warning is shown, if it is on. Neither of two people is to have an edge.
    pub fn takes_warning(&self) -> bool {
        !self.is_watched() && !self.is_for_two()
    }

    pub fn is_practice(&self) -> bool {
        self.mode().family == Family::Practice && !self.is_watched()
    }

    pub fn is_unhurried(&self) -> bool {
        matches!(self.mode().family, Family::Endless | Family::Practice) && !self.is_watched()
    }

    pub const fn is_live(&self) -> bool {
        matches!(self.phase, Phase::Running { .. } | Phase::Resuming { .. })
    }

    pub const fn is_paused(&self) -> bool {
        matches!(self.phase, Phase::Paused)
    }

    pub const fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    /// Whether its end is still being shown. A task's is not, as the next soon follows.
    pub fn is_ending(&self, motion: Motion) -> bool {
        self.is_over() && self.task == Task::Free && self.own().is_ending(motion)
    }

    pub fn is_new_best(&self) -> bool {
        let Phase::Over(ending) = &self.phase else { return false };
        let best = ending.best.as_ref().and_then(Record::merit);
        let counts = self.is_ranked && self.series.is_none() && self.ghost.is_none();
        counts && best.is_some_and(|best| ending.record.merit() > Some(best))
    }

    /// Whether it has been decided, or a replay could hold no more of it.
    pub fn has_ended(&self) -> bool {
        let mut seats = self.seats.iter().zip(self.games.games());
        self.games.is_over() || seats.any(|(seat, game)| seat.is_at_limit(game))
    }

    fn is_in_a_series_under_way(&self) -> bool {
        self.series.is_some_and(|series| series.wins != [0; 2])
    }

    pub fn next_round(&self) -> Option<&str> {
        match &self.phase {
            Phase::Over(ending) => ending.next_round.as_deref(),
            _ => None,
        }
    }

    pub fn is_false_start(&self) -> bool {
        let stats = &self.own().run.stats;
        stats.pieces < FEWEST_PIECES && !(self.mode().family == Family::Endless && stats.lines > 0)
    }

    /// Whether the player would be sorry to end it by a slip.
    pub fn is_long(&self) -> bool {
        let has_progress = !self.is_false_start() || self.is_in_a_series_under_way();
        has_progress && !self.is_over() && !self.is_watched()
    }

    /// Whether it has anything in it that starting afresh would not give.
    pub fn is_worth_keeping(&self) -> bool {
        let setup = self.setup();
        let has_own_position = self.is_practice()
            && self.task == Task::Free
            && (setup.board.height() > 0 || !setup.queue.is_empty());
        let has_begun = self.own().run.stats.pieces > 0 || self.is_in_a_series_under_way();
        !self.is_watched() && !self.task.is_lesson() && (has_begun || has_own_position)
    }

    /// The ms left of a countdown.
    pub fn countdown(&self, now: Clock) -> Option<Clock> {
        let (Phase::Running { zero: until } | Phase::Resuming { until }) = self.phase else {
            return None;
        };
        (now < until).then_some(until - now)
    }

    pub fn next_wake(&self, now: Clock, motion: Motion) -> Wake {
        if self.is_ending(motion) {
            return Wake::NextFrame;
        }
        if let Some(left) = self.countdown(now) {
            return Wake::At(now + (left - 1) % 1000 + 1);
        }
        let time = self.game().time();
        let clock_face = if self.mode().shows_ms() { time } else { time + 1000 - time % 1000 };
        self.wake_by(clock_face, motion)
    }

    /// The same, where it has no countdown and its clock is not shown.
    pub fn next_change_in_wells(&self, motion: Motion) -> Wake {
        self.wake_by(Replay::LATEST, motion)
    }

    fn wake_by(&self, latest: Ms, motion: Motion) -> Wake {
        let Phase::Running { zero } = self.phase else { return Wake::Never };
        let time = self.game().time();
        let pictures = self.sides().filter_map(|side| side.next_change(motion));
        let ghost = self.ghost.as_ref().and_then(|ghost| ghost.next_change(motion));
        match pictures.chain(ghost).chain(self.next_change()).fold(latest, Ord::min) {
            _ if self.waits_for_bot() => Wake::Never,
            at if at <= time => Wake::NextFrame,
            at => Wake::At(zero + Clock::from(at)),
        }
    }
}
