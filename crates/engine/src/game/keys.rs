//! Rule 10: which buttons are down, and when the held ones repeat.

use crate::{Button, Cell, Handling, Rules, Time, Turn, ms, rules::Repeats};

/// A way that a held key takes the piece. At one instant they repeat in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Way {
    Left,
    Right,
    Down,
}

#[derive(Clone, Debug)]
pub(crate) struct Keys {
    pub handling: Handling,
    repeats: Repeats,
    /// One bit for each button that is down.
    down: u16,
    /// The schedule of each way whose key is down.
    held: [Option<Schedule>; 3],
    /// Of left and right, the one pressed later.
    later: Way,
    /// Where the rules keep a charge, it stands for both sideways schedules: the time for which
    /// one must still be held, with a piece in play, before it repeats.
    kept_charge: Option<Time>,
}

/// Why a key acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Pressed,
    Repeated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Schedule {
    /// Waiting out the delay before its first repeat.
    Charging(Time),
    /// Charged, with its next repeat due then.
    Repeating(Time),
    /// Charged, with no time between repeats.
    Sliding,
}

impl Way {
    pub const fn step(self) -> Cell {
        match self {
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::Down => (0, -1),
        }
    }

    const fn of(button: Button) -> Option<Self> {
        match button {
            Button::Left => Some(Self::Left),
            Button::Right => Some(Self::Right),
            Button::Soft => Some(Self::Down),
            _ => None,
        }
    }
}

impl Keys {
    pub fn new(rules: &Rules, own: Handling) -> Self {
        let handling = if rules.has_fixed_handling() { rules.handling() } else { own };
        let repeats = rules.fixed_repeats.unwrap_or(Repeats::of(own));
        let kept_charge = repeats.keeps_charge.then_some(repeats.sideways.0);
        Self { handling, repeats, down: 0, held: [None; 3], later: Way::Left, kept_charge }
    }

    pub const fn is_down(&self, button: Button) -> bool {
        self.down & 1 << button as u16 != 0
    }

    /// The quarter turn whose key is down: clockwise, if both are.
    pub fn turn_down(&self) -> Option<Turn> {
        [Button::Cw, Button::Ccw].into_iter().find(|&button| self.is_down(button))?.turn()
    }

    pub fn press(&mut self, button: Button, now: Time) {
        self.down |= 1 << button as u16;
        if let Some(way) = Way::of(button) {
            self.charge(way, now);
            if way != Way::Down {
                self.later = way;
            }
        }
    }

    pub fn release(&mut self, button: Button, now: Time) {
        self.down &= !(1 << button as u16);
        let Some(way) = Way::of(button) else { return };
        self.held[way as usize] = None;

        let other = if way == Way::Left { Way::Right } else { Way::Left };
        if way == self.later && self.held[other as usize].is_some() {
            self.later = other;
            if self.handling.das_cancel {
                self.charge(other, now);
            }
        }
    }

    /// `dcd`: charged sideways keys pause after a piece appears or turns.
    pub fn pause_charged(&mut self, now: Time) {
        if self.handling.dcd == 0 {
            return;
        }
        let resume = now + ms(self.handling.dcd.into());
        for schedule in self.held[..Way::Down as usize].iter_mut().flatten() {
            *schedule = match *schedule {
                Schedule::Charging(_) => continue,
                Schedule::Repeating(at) => Schedule::Repeating(at.max(resume)),
                Schedule::Sliding => Schedule::Repeating(resume),
            };
        }
    }

    /// Soft drop stops repeating, though its key may still be down.
    pub const fn end_soft_drop(&mut self) {
        self.held[Way::Down as usize] = None;
    }

    /// A kept charge starts again after a shift, and is full after a blocked one.
    pub const fn note_shift(&mut self, stroke: Stroke, moved: bool) {
        let (Some(left), (das, arr)) = (&mut self.kept_charge, self.repeats.sideways) else {
            return;
        };
        *left = match (moved, stroke) {
            (false, _) => 0,
            (true, Stroke::Pressed) => das,
            (true, Stroke::Repeated) => arr,
        };
    }

    /// A piece has been in play for so long, and a kept charge builds if its key was down.
    pub fn build_charge(&mut self, time: Time) {
        if let (Some(left), Some(_)) = (&mut self.kept_charge, self.held[self.later as usize]) {
            *left = (*left - time).max(0);
        }
    }

    /// When this key next repeats.
    pub fn next_repeat(&self, way: Way, now: Time) -> Option<Time> {
        let scheduled = self.scheduled(way)?;
        Some(self.kept_charge.filter(|_| way != Way::Down).map_or(scheduled, |left| now + left))
    }

    fn scheduled(&self, way: Way) -> Option<Time> {
        match self.held[way as usize]? {
            Schedule::Charging(at) | Schedule::Repeating(at) => Some(at),
            Schedule::Sliding => None,
        }
    }

    /// The keys that may act: the later of left and right, and then soft drop.
    pub const fn acting(&self) -> [Way; 2] {
        [self.later, Way::Down]
    }

    pub fn is_sliding(&self, way: Way) -> bool {
        self.held[way as usize] == Some(Schedule::Sliding)
    }

    /// Runs each schedule on through `last(way)`, whether or not its repeats moved anything.
    pub fn run_through(&mut self, last: impl Fn(Way) -> Time) {
        for way in [Way::Left, Way::Right, Way::Down] {
            if let Some(at) = self.scheduled(way).filter(|&at| at <= last(way)) {
                self.held[way as usize] = Some(match self.delay_and_rate(way) {
                    (_, 0) => Schedule::Sliding,
                    (_, arr) => Schedule::Repeating(at + ((last(way) - at) / arr + 1) * arr),
                });
            }
        }
    }

    fn charge(&mut self, way: Way, now: Time) {
        let (das, arr) = self.delay_and_rate(way);
        self.held[way as usize] = Some(Schedule::Charging(now + das.max(arr)));
    }

    fn delay_and_rate(&self, way: Way) -> (Time, Time) {
        if way == Way::Down { self.repeats.down } else { self.repeats.sideways }
    }
}
