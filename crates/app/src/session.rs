//! A live game: its clock, its pauses, and its one or two sides in step.

use fourfall_engine::{Input, Mode, Ms, Outcome, Replay, Setup};
use serde::{Deserialize, Serialize};

use crate::{
    Clock, Wake,
    coach::{Advice, Task},
    records::Record,
    run::Run,
    side::Side,
    store,
    versus::{Match, PERSON},
};

#[derive(Debug)]
pub struct Session {
    /// What the key of its save ends with.
    pub id: String,
    /// The player's own, and in Versus the other.
    pub sides: Vec<Side>,
    pub versus: Option<Match>,
    pub advice: Advice,
    pub phase: Phase,
    /// Whether it may enter the records.
    pub ranked: bool,
    /// Whether starting again deals the same pieces.
    pub keeps_seed: bool,
    pub saved_at: Ms,
}

#[derive(Debug)]
pub enum Phase {
    /// The game's time is the clock less `zero`. Before `zero` comes the countdown.
    Running {
        zero: Clock,
    },
    Paused,
    /// The countdown after a pause, in which the game stands still.
    Resuming {
        until: Clock,
    },
    Over(Box<Ending>),
}

#[derive(Debug)]
pub struct Ending {
    pub record: Record,
    /// The best game before this one.
    pub best: Option<Record>,
    /// When it ended, or when drop was last hammered since.
    pub last_hammered: Clock,
}

/// A game in progress, as it is saved.
#[derive(Serialize, Deserialize)]
struct Saved {
    link: String,
    ranked: bool,
    keeps_seed: bool,
    earlier_lines: u32,
    versus: Option<Match>,
    /// A [`Task`], as JSON of its own, so that only a drill needs the coach's code to open.
    #[serde(skip_serializing_if = "Option::is_none")]
    task: Option<String>,
}

pub const PLAYING: &str = "playing-";

/// Hammering has stopped when the keys have been quiet this long.
const QUIET: Clock = 700;

impl Session {
    /// A game that is paused at its replay's end, or before its countdown if that is empty.
    pub fn new(mut replay: Replay, versus: Option<Match>, id: String) -> Self {
        let other = replay.opponent.take().map(|other| *other);
        let mut sides = vec![Side::new(replay)];
        if let Some(versus) = versus {
            let own = sides[0].setup();
            let mut setup = Setup::new(own.mode, own.seed);
            (setup.level, setup.handling, setup.queue) =
                (own.level, own.handling, own.queue.clone());
            let mut other = Side::new(other.unwrap_or(Replay::new(setup)));
            if versus.opponent != PERSON {
                other.give_to_bot(versus.opponent);
            }
            sides.push(other);
        }
        Self {
            id,
            sides,
            versus,
            advice: Advice::default(),
            phase: Phase::Paused,
            ranked: false,
            keeps_seed: false,
            saved_at: 0,
        }
    }

    pub fn key(&self) -> String {
        [PLAYING, &self.id].concat()
    }

    pub fn is_practice(&self) -> bool {
        self.setup().mode == Mode::Practice && !self.is_watched()
    }

    pub fn is_unhurried(&self) -> bool {
        matches!(self.setup().mode, Mode::Zen | Mode::Practice) && !self.is_watched()
    }

    pub fn setup(&self) -> &Setup {
        self.sides[0].setup()
    }

    pub fn run(&self) -> &Run {
        &self.sides[0].run
    }

    /// The game so far.
    pub fn replay(&self) -> Replay {
        let mut replay = self.sides[0].replay();
        replay.opponent = self.sides.get(1).map(|other| Box::new(other.replay()));
        replay
    }

    /// Whether the bot is playing for the player to watch.
    pub fn is_watched(&self) -> bool {
        self.sides[0].is_bot()
    }

    pub fn is_for_two(&self) -> bool {
        self.versus.is_some_and(|versus| versus.opponent == PERSON)
    }

    /// Brings the game up to the clock. True if a countdown after a pause has just run out.
    pub fn tick(&mut self, now: Clock) -> bool {
        let resumes = matches!(self.phase, Phase::Resuming { until } if now >= until);
        if resumes {
            self.resume(now, 0);
        }
        if let Phase::Running { zero } = self.phase {
            self.play_to((now - zero).min(Replay::LATEST.into()) as Ms);
            // A bot that is being watched thinks with the clock stopped, so no speed outruns it.
            if self.sides[0].is_undecided() {
                self.phase = Phase::Running { zero: now - Clock::from(self.run().game.time()) };
            }
        }
        resumes
    }

    /// The sides go from change to change together, so that each attack arrives in its place.
    fn play_to(&mut self, time: Ms) {
        while self.run().game.outcome().is_none() && !self.sides[0].is_undecided() {
            let changes =
                self.sides.iter().flat_map(|side| [side.run.game.next_change(), side.next_press()]);
            let next = changes.flatten().min().filter(|&at| at <= time);
            for side in 0..self.sides.len() {
                self.step(side, next.unwrap_or(time), None);
            }
            self.decide();
            for side in 0..self.sides.len() {
                if self.sides[side].is_bot()
                    && let Some(input) = self.sides[side].press()
                {
                    self.apply(side, input);
                }
            }
            if next.is_none() || self.is_at_limit() {
                break;
            }
        }
    }

    /// A person's input.
    pub fn input(&mut self, side: usize, input: Input) {
        let is_theirs = self.sides.get(side).is_some_and(|side| !side.is_bot());
        if is_theirs && matches!(self.phase, Phase::Running { .. }) {
            self.apply(side, input);
        }
    }

    /// An input is stamped with the game's time, so that the replay cannot differ.
    fn apply(&mut self, side: usize, input: Input) {
        self.step(side, self.sides[side].run.game.time(), Some(input));
        self.decide();
    }

    fn step(&mut self, side: usize, at: Ms, input: Option<Input>) {
        for rows in self.sides[side].step(at, input) {
            if let Some(other) = self.sides.get_mut(1 - side) {
                other.receive(at + 1, rows);
            }
        }
    }

    fn decide(&mut self) {
        if self.sides.iter().any(|side| side.run.game.outcome() == Some(Outcome::Lost)) {
            for side in &mut self.sides {
                side.events.extend(side.run.outlast());
            }
        }
    }

    pub fn pause(&mut self) {
        self.sides.iter_mut().for_each(Side::release_buttons);
        self.phase = Phase::Paused;
    }

    /// Starts or resumes play, `countdown` ms from now.
    pub fn resume(&mut self, now: Clock, countdown: Ms) {
        let time = self.run().game.time();
        self.phase = match (time, countdown) {
            (..0, _) => Phase::Running { zero: now - Clock::from(time.max(-countdown)) },
            (_, 0) => Phase::Running { zero: now - Clock::from(time) },
            _ => Phase::Resuming { until: now + Clock::from(countdown) },
        };
        self.tick(now);
    }

    /// The ms left of a countdown.
    pub fn countdown(&self, now: Clock) -> Option<Clock> {
        let (Phase::Running { zero: until } | Phase::Resuming { until }) = self.phase else {
            return None;
        };
        (now < until).then_some(until - now)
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

    /// Whether a replay could hold no more of it.
    pub fn is_at_limit(&self) -> bool {
        self.sides.iter().any(Side::is_at_limit)
    }

    /// Notes a press of a game key, and says whether it is only the tail of the game just ended.
    pub fn is_hammered(&mut self, now: Clock, is_drop: bool) -> bool {
        match &mut self.phase {
            Phase::Over(ending) if now < ending.last_hammered + QUIET => {
                // The other keys also work the menu, which they must not keep shut.
                if is_drop {
                    ending.last_hammered = now;
                }
                true
            }
            _ => false,
        }
    }

    pub fn next_wake(&self, now: Clock, calm: bool) -> Wake {
        if let Some(left) = self.countdown(now) {
            return Wake::At(now + (left - 1) % 1000 + 1);
        }
        let Phase::Running { zero } = self.phase else { return Wake::Never };
        let time = self.run().game.time();
        let clock_face = if shows_ms(self.setup().mode) { time } else { time + 1000 - time % 1000 };
        let changes = self.sides.iter().flat_map(|side| {
            [side.run.recent.next_change(&side.run.game, calm), side.next_press()]
        });
        match changes.flatten().fold(clock_face, Ms::min) {
            _ if self.sides[0].is_undecided() => Wake::Never,
            at if at <= time => Wake::NextFrame,
            at => Wake::At(zero + Clock::from(at)),
        }
    }

    /// Zen would grow without limit, so its save starts afresh from the well as it stands.
    pub fn to_saved(&self) -> String {
        let (game, mut earlier_lines) = (&self.run().game, self.run().earlier_lines);
        let replay = if self.setup().mode == Mode::Zen {
            earlier_lines += game.tally().lines;
            Replay::new(game.carried_on(self.setup().clone()))
        } else {
            self.replay()
        };
        let (link, ranked, keeps_seed) = (replay.to_link(), self.ranked, self.keeps_seed);
        let task = (!matches!(self.advice.task, Task::Free)).then(|| self.advice.task.spelt());
        store::spell(&Saved { link, ranked, keeps_seed, earlier_lines, versus: self.versus, task })
    }

    #[inline(never)]
    pub fn parse(text: &str) -> Result<Self, String> {
        let Saved { link, ranked, keeps_seed, earlier_lines, versus, task } = store::parse(text)?;
        let replay = Replay::read(&link).map_err(|error| error.to_string())?;
        let mut session = Self { ranked, keeps_seed, ..Self::new(replay, versus, String::new()) };
        session.advice.task = task.as_deref().map_or(Ok(Task::Free), Task::parse)?;
        session.sides[0].run.earlier_lines = earlier_lines.min(1 << 30);
        session.sides.iter_mut().for_each(|side| _ = side.run.step(0, None));
        session.saved_at = session.run().game.time();
        Ok(session)
    }
}

/// Whether a mode is played against the clock, and so shows it to the ms.
pub const fn shows_ms(mode: Mode) -> bool {
    matches!(mode, Mode::Sprint | Mode::Dig | Mode::Ultra)
}
