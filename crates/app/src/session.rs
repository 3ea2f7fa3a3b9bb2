//! A live game: its clock, its pauses and its recording.

use fourfall_engine::{Button, Event, Goal, Input, Mode, Ms, Replay, Setup};
use serde::{Deserialize, Serialize};

use crate::{Clock, Wake, records::Record, run::Run, store};

#[derive(Debug)]
pub struct Session {
    /// What the key of its save ends with.
    pub id: String,
    pub run: Run,
    recording: Replay,
    pub phase: Phase,
    /// Whether it may enter the records.
    pub ranked: bool,
    /// Whether starting again deals the same pieces.
    pub keeps_seed: bool,
    /// What has happened since the app last looked.
    pub events: Vec<(Ms, Event)>,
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
    /// When it ended, or when a game key was last hammered since.
    pub last_hammered: Clock,
}

/// A game in progress, as it is saved.
#[derive(Serialize, Deserialize)]
struct Saved {
    link: String,
    ranked: bool,
    keeps_seed: bool,
    earlier_lines: u32,
}

pub const PLAYING: &str = "playing-";

/// Hammering has stopped when the keys have been quiet this long.
const QUIET: Clock = 700;

impl Session {
    /// A game that is paused at its replay's end, or before its countdown if that is empty.
    pub fn new(mut recording: Replay, id: String) -> Self {
        let is_new = recording.inputs.is_empty() && recording.end == 0;
        recording.inputs.truncate(recording.inputs.partition_point(|&(at, _)| at <= recording.end));
        let run = if is_new { Run::new(&recording.setup) } else { Run::at_end_of(&recording) };
        let (phase, events) = (Phase::Paused, Vec::new());
        let mut session = Self {
            id,
            run,
            recording,
            phase,
            ranked: false,
            keeps_seed: false,
            events,
            saved_at: 0,
        };
        session.release_buttons();
        session
    }

    pub const fn setup(&self) -> &Setup {
        &self.recording.setup
    }

    /// The game so far.
    pub fn replay(&self) -> Replay {
        let mut replay = self.recording.clone();
        replay.end = self.run.played_to().max(0);
        replay
    }

    /// Brings the game up to the clock. True if a countdown after a pause has just run out.
    pub fn tick(&mut self, now: Clock) -> bool {
        let resumes = matches!(self.phase, Phase::Resuming { until } if now >= until);
        if resumes {
            self.resume(now, 0);
        }
        if let Phase::Running { zero } = self.phase {
            let time = (now - zero).min(Replay::LATEST.into()) as Ms;
            self.events.extend(self.run.step(time, None));
        }
        resumes
    }

    /// An input is stamped with the game's time, so that the replay cannot differ.
    pub fn input(&mut self, input: Input) {
        if matches!(self.phase, Phase::Running { .. }) {
            self.record(input);
        }
    }

    fn record(&mut self, input: Input) {
        if self.run.game.outcome().is_none() && self.recording.inputs.len() < Replay::MOST_INPUTS {
            let at = self.run.game.time();
            self.recording.inputs.push((at, input));
            self.events.extend(self.run.step(at, Some(input)));
        }
    }

    fn release_buttons(&mut self) {
        for &button in Button::ALL {
            if self.run.game.is_down(button) {
                self.record(Input::Release(button));
            }
        }
    }

    pub fn pause(&mut self) {
        self.release_buttons();
        self.phase = Phase::Paused;
    }

    /// Starts or resumes play, `countdown` ms from now.
    pub fn resume(&mut self, now: Clock, countdown: Ms) {
        let time = self.run.game.time();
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
        self.recording.inputs.len() >= Replay::MOST_INPUTS || self.run.game.time() >= Replay::LATEST
    }

    /// Notes a press of a game key, and says whether it is only the tail of the game just ended.
    pub fn is_hammered(&mut self, now: Clock) -> bool {
        match &mut self.phase {
            Phase::Over(ending) if now < ending.last_hammered + QUIET => {
                ending.last_hammered = now;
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
        let time = self.run.game.time();
        let clock_face = if shows_ms(self.setup().mode) { time } else { time + 1000 - time % 1000 };
        match self
            .run
            .recent
            .next_change(&self.run.game, calm)
            .map_or(clock_face, |at| at.min(clock_face))
        {
            at if at <= time => Wake::NextFrame,
            at => Wake::At(zero + Clock::from(at)),
        }
    }

    /// A game with no end would grow without limit, so its save starts afresh from the well as
    /// it stands.
    pub fn to_saved(&self) -> String {
        let (game, mut earlier_lines) = (&self.run.game, self.run.earlier_lines);
        let replay = if game.goal() == Goal::Endless {
            earlier_lines += game.tally().lines;
            Replay::new(game.carried_on(self.setup().clone()))
        } else {
            self.replay()
        };
        let (link, ranked, keeps_seed) = (replay.to_link(), self.ranked, self.keeps_seed);
        store::spell(&Saved { link, ranked, keeps_seed, earlier_lines })
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let Saved { link, ranked, keeps_seed, earlier_lines } = store::parse(text)?;
        let replay = Replay::read(&link).map_err(|error| error.to_string())?;
        let mut session = Self { ranked, keeps_seed, ..Self::new(replay, String::new()) };
        session.run.earlier_lines = earlier_lines.min(1 << 30);
        session.run.step(0, None);
        session.saved_at = session.run.game.time();
        Ok(session)
    }
}

/// Whether a mode is played against the clock, and so shows it to the ms.
pub const fn shows_ms(mode: Mode) -> bool {
    matches!(mode, Mode::Sprint | Mode::Dig | Mode::Ultra)
}
