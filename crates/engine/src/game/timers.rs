//! Rule 11: what is due next, and in what order at one instant.

use super::{Game, Motion, Phase, Play, Way};
use crate::{Goal, Time, ms, rules::SoftDrop};

/// At one instant, timers run in this order, and then the inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Timer {
    TimeLimit,
    Deed,
    Margin,
    Garbage,
    Wait,
    Repeat(Way),
    Fall,
    Lock,
    TooLongInPlay,
}

impl Game {
    pub(super) fn run_timers(&mut self, until: Time) {
        while let Some((at, timer)) = self.next_timer().filter(|&(at, _)| at <= until) {
            self.run_timer(at, timer);
        }
        if self.outcome().is_none() {
            self.pass_time(until.max(self.now), Timer::TooLongInPlay);
        }
    }

    pub(super) fn run_timer(&mut self, at: Time, timer: Timer) {
        self.pass_time(at, timer);
        match timer {
            Timer::TimeLimit => self.win(),
            Timer::Deed => self.do_next_deed(),
            Timer::Margin => self.raise_level(self.tally.level + 1),
            Timer::Garbage => self.garbage_comes(),
            Timer::Wait => {
                if let Phase::Waiting { buffer, .. } = self.phase {
                    self.deal(buffer);
                }
            }
            Timer::Repeat(way) => self.repeat(way),
            Timer::Fall => self.fall(),
            Timer::Lock => self.lock(),
            Timer::TooLongInPlay => self.hard_drop(),
        }
        self.slide_charged_keys();
    }

    /// The earliest timer, and of those due at one instant the first in order.
    pub(super) fn next_timer(&self) -> Option<(Time, Timer)> {
        let of_the_phase = match (self.phase, &self.script) {
            (Phase::Won | Phase::Lost(_), _) => return None,
            (_, Some(script)) => script.due().map(|at| (at.max(self.now), Timer::Deed)),
            (Phase::Waiting { until, .. }, None) => Some((until, Timer::Wait)),
            (Phase::InPlay(play), None) => self.next_for_piece(play),
        };
        let time_limit = match self.terms.goal {
            Goal::Time(limit) => Some((ms(limit), Timer::TimeLimit)),
            _ => None,
        };
        let margin = self.margin_due().map(|at| (at, Timer::Margin));
        let garbage = self.garbage_due.map(|at| (at, Timer::Garbage));
        [time_limit, margin, garbage, of_the_phase].into_iter().flatten().min()
    }

    fn next_for_piece(&self, play: Play) -> Option<(Time, Timer)> {
        // Nobody need wake for a blocked repeat, unless it locks the piece.
        let acts = |way: Way| {
            self.has_room(play.piece, way)
                || (way == Way::Down && self.rules.soft_drop != SoftDrop::NeverLocks)
        };
        let [sideways, down] = self.keys.acting().map(|way| {
            let at = self.keys.next_repeat(way, self.now).filter(|_| acts(way))?;
            Some((at, Timer::Repeat(way)))
        });
        let fall_or_lock = self.terms.falling.then(|| match play.motion {
            Motion::Falling { due } => (due, Timer::Fall),
            Motion::Resting => (self.now + self.rest_left(play.rest), Timer::Lock),
        });
        let too_long = |longest| (play.appeared + ms(longest), Timer::TooLongInPlay);
        let too_long = self.terms.longest_in_play.map(too_long);
        [sideways, down, fall_or_lock, too_long].into_iter().flatten().min()
    }

    /// Moves the clock on to `timer`'s turn at the instant `at`. Rest is counted only while
    /// resting, and the keys' schedules run on through blocked steps.
    fn pass_time(&mut self, at: Time, timer: Timer) {
        if let Phase::InPlay(play) = &mut self.phase {
            self.keys.build_charge(at - self.now);
            if play.motion == Motion::Resting {
                play.rest.since_restart += at - self.now;
                play.rest.in_all += at - self.now;
            }
        }
        self.keys.run_through(|way| if Timer::Repeat(way) <= timer { at } else { at - 1 });
        self.now = at;
    }
}
