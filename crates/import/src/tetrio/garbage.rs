//! TETR.IO's garbage: crossing, waiting, being cancelled, and where its holes fall.

use std::collections::{BTreeMap, VecDeque};

use fourfall_engine::Well;

use super::{file::Attack, options::Growing, random::Random};

pub struct Rising {
    /// The frames from an attack's being confirmed until it may rise.
    pub travel: u32,
    pub at_once: Growing,
    pub most_at_once: f64,
    pub most_waiting: Option<u32>,
    pub blocking: Blocking,
    /// Whether two attacks that pass each other on the way cancel.
    pub crossing_cancels: bool,
    /// For so many pieces, a player who is behind cancels twice as much.
    pub opening: u32,
    /// The chances that the hole is drawn again.
    pub moves_between_attacks: f64,
    pub moves_between_rows: f64,
    /// Whether it is then never the same.
    pub never_stays: bool,
    pub keeps_from_walls: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blocking {
    /// A clear cancels, and nothing rises after it.
    ByAnyClear,
    ByCancelling,
    Never,
}

impl Blocking {
    pub const NAMED: &[(&str, Self)] = &[
        ("combo blocking", Self::ByAnyClear),
        ("limited blocking", Self::ByCancelling),
        ("none", Self::Never),
    ];
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Era {
    Latest,
    /// An attack that was cancelled drew no hole.
    BeforeMay2025,
    /// The opening was also a piece shorter.
    BeforeFebruary2025,
}

impl Era {
    pub const EARLIER: [Self; 2] = [Self::BeforeMay2025, Self::BeforeFebruary2025];
}

pub struct Garbage<'a> {
    rules: &'a Rising,
    era: Era,
    /// It begins as the pieces' generator does.
    pub dice: Random,
    waiting: VecDeque<Waiting>,
    hole: Option<u8>,
    /// Whether that was drawn for the next attack, and has not been used.
    is_hole_fresh: bool,
    pub targets: Vec<u64>,
    /// To each game: our attacks that it may not have seen, as their numbers and rows.
    on_the_way: BTreeMap<u64, VecDeque<(u64, u32)>>,
    attacks_sent: u64,
    rows_sent: u32,
}

struct Waiting {
    attack: Attack,
    /// The first frame in which it may rise.
    ready: Option<u32>,
}

/// A meter of more attacks than this has long been lost.
const MOST_ATTACKS: usize = 256;

impl<'a> Garbage<'a> {
    pub fn new(rules: &'a Rising, seed: f64, era: Era) -> Self {
        Self {
            rules,
            era,
            dice: Random::new(seed),
            waiting: VecDeque::new(),
            hole: None,
            is_hole_fresh: false,
            targets: Vec::new(),
            on_the_way: BTreeMap::new(),
            attacks_sent: 0,
            rows_sent: 0,
        }
    }

    pub fn rows_waiting(&self) -> u32 {
        self.waiting.iter().map(|waiting| waiting.attack.rows).sum()
    }

    pub fn receive(&mut self, mut attack: Attack) {
        if let Some(own) = self.on_the_way.get_mut(&attack.sender) {
            while let Some((number, rows)) = own.front_mut() {
                let crossed = if *number > attack.has_seen { attack.rows.min(*rows) } else { 0 };
                (attack.rows, *rows) = (attack.rows - crossed, *rows - crossed);
                if *number > attack.has_seen && *rows > 0 {
                    break;
                }
                own.pop_front();
            }
        }
        if let Some(most) = self.rules.most_waiting {
            attack.rows = attack.rows.min(most.saturating_sub(self.rows_waiting()));
        }
        if attack.rows > 0 && self.waiting.len() < MOST_ATTACKS {
            self.waiting.push_back(Waiting { attack, ready: None });
        }
    }

    pub fn confirm(&mut self, id: u64, frame: u32) {
        if let Some(waiting) = self.waiting.iter_mut().find(|waiting| waiting.attack.id == id) {
            waiting.ready = Some(frame + self.rules.travel);
        }
    }

    /// The attack of the `nth` piece cancels what waits, oldest first. The rest is sent.
    pub fn attack(&mut self, rows: u32, nth: u32) {
        let last_of_opening = nth + u32::from(self.era == Era::BeforeFebruary2025);
        let is_doubled =
            last_of_opening <= self.rules.opening && self.rows_waiting() >= self.rows_sent;
        let strength = if is_doubled { 2 * rows } else { rows };
        let cancelled = match self.rules.blocking {
            Blocking::Never => 0,
            _ => self.cancel(strength),
        };
        self.send(rows.saturating_sub(cancelled));
    }

    fn cancel(&mut self, most: u32) -> u32 {
        let mut cancelled = 0;
        while let Some(Waiting { attack, .. }) =
            self.waiting.front_mut().filter(|_| cancelled < most)
        {
            let rows = attack.rows.min(most - cancelled);
            (attack.rows, cancelled) = (attack.rows - rows, cancelled + rows);
            if attack.rows == 0 {
                self.waiting.pop_front();
                if self.era == Era::Latest {
                    self.move_hole_for_next_attack();
                }
            }
        }
        cancelled
    }

    fn send(&mut self, rows: u32) {
        self.rows_sent = self.rows_sent.saturating_add(rows);
        for &target in self.targets.iter().filter(|_| rows > 0 && self.rules.crossing_cancels) {
            self.attacks_sent += 1;
            self.on_the_way.entry(target).or_default().push_back((self.attacks_sent, rows));
        }
    }

    /// The holes of the rows that rise now, the first to rise first.
    pub fn take_ready(&mut self, frame: u32) -> Vec<u8> {
        let most = self.rules.at_once.at(frame).min(self.rules.most_at_once);
        let is_ready = |waiting: &Waiting| waiting.ready.is_some_and(|ready| ready <= frame);
        let mut holes = Vec::new();
        while holes.len() < (most as usize).min(Well::HEIGHT as usize - 1) {
            let Some(index) = self.waiting.iter().position(is_ready) else { break };
            let attack = &mut self.waiting[index].attack;
            attack.rows -= 1;
            let Attack { hole, rows, .. } = *attack;
            holes.push(hole.unwrap_or_else(|| self.hole_for_row()));
            if rows == 0 {
                self.waiting.remove(index);
                self.move_hole_for_next_attack();
            }
        }
        holes
    }

    /// The dice are rolled for each row, even when the hole is sure to stay.
    fn hole_for_row(&mut self) -> u8 {
        let Some(hole) = self.hole else { return self.draw_hole() };
        let moves = self.dice.fraction() < self.rules.moves_between_rows;
        let is_fresh = std::mem::take(&mut self.is_hole_fresh) && self.era == Era::Latest;
        if moves && !is_fresh { self.draw_hole() } else { hole }
    }

    fn move_hole_for_next_attack(&mut self) {
        if self.dice.fraction() < self.rules.moves_between_attacks {
            self.draw_hole();
            self.is_hole_fresh = true;
        }
    }

    fn draw_hole(&mut self) -> u8 {
        let margin = if self.rules.keeps_from_walls { 2 } else { 0 };
        let avoided = self.hole.filter(|_| self.rules.never_stays);
        let choices = Well::WIDTH as usize - 2 * margin - usize::from(avoided.is_some());
        let hole = (margin + self.dice.below(choices)) as u8;
        *self.hole.insert(hole + u8::from(avoided.is_some_and(|avoided| hole >= avoided)))
    }
}
