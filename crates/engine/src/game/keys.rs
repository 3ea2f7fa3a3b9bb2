//! Rule 10: which buttons are down, and when the held ones repeat.

use crate::{Button, Cell, Handling, Time, ms};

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
    /// One bit for each button that is down.
    down: u16,
    /// The schedule of each way whose key is down.
    held: [Option<Schedule>; 3],
    /// Of left and right, the one pressed later.
    later: Way,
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
    pub const fn new(handling: Handling) -> Self {
        Self { handling, down: 0, held: [None; 3], later: Way::Left }
    }

    pub const fn is_down(&self, button: Button) -> bool {
        self.down & 1 << button as u16 != 0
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

    /// When this key next repeats.
    pub fn next_repeat(&self, way: Way) -> Option<Time> {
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
            if let Some(at) = self.next_repeat(way).filter(|&at| at <= last(way)) {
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
        let Handling { das, arr, soft_das, soft_arr, .. } = self.handling;
        let (das, arr) = if way == Way::Down { (soft_das, soft_arr) } else { (das, arr) };
        (ms(das.into()), ms(arr.into()))
    }
}
