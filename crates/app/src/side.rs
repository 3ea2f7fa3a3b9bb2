//! One well of a live game: its recording, and the bot at its keys if it has one.

use fourfall_bot::{Aim, Answer, Hands, LEVELS, Position, Question};
use fourfall_engine::{
    Attack, Button, Event, Game, Input, Match, MatchEvent, Mode, Ms, Replay, Setup,
};

use crate::{history::History, run::Run};

#[derive(Debug)]
pub struct Side {
    pub run: Run,
    recording: Replay,
    /// In Practice.
    history: Option<History>,
    /// What has happened since the app last looked.
    pub events: Vec<(Ms, Event)>,
    /// The bot's place in [`LEVELS`], and what it is doing.
    bot: Option<(u8, Mind)>,
}

#[derive(Debug)]
enum Mind {
    Idle,
    /// With the question's id, and when the piece should be dropped.
    Thinking(u32, Ms),
    Moving(Hands),
}

impl Side {
    /// A game at its replay's end, or before its countdown if that is empty.
    pub fn new(mut recording: Replay) -> Self {
        let is_new = recording.inputs.is_empty() && recording.end == 0;
        recording.inputs.truncate(recording.inputs.partition_point(|&(at, _)| at <= recording.end));
        let run = Run::new(&recording.setup);
        let history = (recording.setup.mode == Mode::Practice).then(|| History::new(&run));
        let (inputs, end) = (std::mem::take(&mut recording.inputs), recording.end);
        let mut side = Self { run, recording, history, events: Vec::new(), bot: None };
        if !is_new {
            for (at, input) in inputs {
                side.step(at, Some(input));
                side.events.clear();
            }
            side.step(end, None);
            side.events.clear();
        }
        side.release_buttons();
        side
    }

    /// `level` counts from 1.
    pub fn give_to_bot(&mut self, level: u8) {
        self.bot = Some((level.clamp(1, LEVELS.len() as u8) - 1, Mind::Idle));
    }

    pub const fn setup(&self) -> &Setup {
        &self.recording.setup
    }

    /// The game so far.
    pub fn replay(&self) -> Replay {
        let mut replay = Replay::new(self.setup().clone());
        self.copy_replay(&mut replay);
        replay
    }

    /// The same, into a list of inputs that is there already.
    pub fn copy_replay(&self, to: &mut Replay) {
        to.setup.clone_from(&self.recording.setup);
        to.inputs.clone_from(&self.recording.inputs);
        (to.end, to.opponent) = (self.run.played_to().max(0), None);
    }

    /// Advances to `at`, records any input, and gives the rows that this sent to the other side.
    pub fn step(&mut self, at: Ms, input: Option<Input>) -> Vec<u8> {
        let input = input.filter(|_| self.run.game.outcome().is_none() && !self.is_at_limit());
        self.recording.inputs.extend(input.map(|input| (at, input)));
        let mut attacks = Vec::new();
        for (at, event) in self.run.step(at, input) {
            if let Event::Locked { sent, .. } = event {
                attacks.extend((sent > 0).then_some(sent));
                self.forget();
                if let Some(history) = &mut self.history {
                    history.note(&self.run, &self.recording.inputs);
                }
            }
            self.events.push((at, event));
        }
        attacks
    }

    /// Undoes (-1) or redoes (1) a piece.
    pub fn travel(&mut self, by: isize) {
        if let Some(history) = &mut self.history {
            (self.run, self.recording.inputs) = history.step(by);
            self.release_buttons();
        }
    }

    pub fn forget_undone(&mut self) {
        self.history.iter_mut().for_each(History::forget_undone);
    }

    pub fn receive(&mut self, at: Ms, rows: u8) {
        let setup = &mut self.recording.setup;
        let at = setup.garbage.last().map_or(at, |last| at.max(last.at)).min(Replay::LATEST);
        let attack = Attack { at, rows, hole: hole(setup.seed, setup.garbage.len()) };
        setup.garbage.push(attack);
        self.run.game.receive(attack);
    }

    pub fn release_buttons(&mut self) {
        for &button in Button::ALL {
            if self.run.game.is_down(button) {
                self.step(self.run.game.time(), Some(Input::Release(button)));
            }
        }
    }

    /// Whether a replay could hold no more of it.
    pub fn is_at_limit(&self) -> bool {
        self.recording.inputs.len() >= Replay::MOST_INPUTS || self.run.game.time() >= Replay::LATEST
    }

    pub const fn is_bot(&self) -> bool {
        self.bot.is_some()
    }

    /// Whether the bot has a piece and does not yet know what to do with it.
    pub const fn is_undecided(&self) -> bool {
        matches!(self.bot, Some((_, Mind::Idle | Mind::Thinking(..))))
            && self.run.game.piece().is_some()
    }

    /// What the bot needs to be asked, if anything.
    pub fn question(&mut self, id: u32) -> Option<Question> {
        let (game, setup) = (&self.run.game, &self.recording.setup);
        let Some((level, mind @ Mind::Idle)) = self.bot.as_mut().filter(|_| game.piece().is_some())
        else {
            return None;
        };
        let strength = LEVELS[usize::from(*level)];
        *mind = Mind::Thinking(id, game.time() + strength.pace);
        let aim = if setup.mode == Mode::Versus { strength.aim } else { Aim::of(setup) };
        Some(Question { id, position: Position::of(game), aim, level: *level })
    }

    /// An answer about a piece that has gone is ignored.
    pub fn hear(&mut self, answer: &Answer) {
        if let Some((_, mind)) = &mut self.bot
            && let Mind::Thinking(id, drop_at) = *mind
            && id == answer.id
        {
            *mind = Mind::Moving(Hands::new(&self.run.game, answer.choice, drop_at));
        }
    }

    pub fn forget(&mut self) {
        if let Some((_, mind)) = &mut self.bot {
            *mind = Mind::Idle;
        }
    }

    /// When the bot next presses a key.
    pub const fn next_press(&self) -> Option<Ms> {
        match &self.bot {
            Some((_, Mind::Moving(hands))) => Some(hands.due()),
            _ => None,
        }
    }

    /// The key that the bot presses now, if one is due.
    #[inline(never)]
    pub fn press(&mut self) -> Option<Input> {
        let Some((_, Mind::Moving(hands))) = &mut self.bot else { return None };
        (hands.due() <= self.run.game.time()).then(|| hands.press(&self.run.game))?.map(Input::Tap)
    }
}

/// The hole that a match gives to the `nth` attack that a side receives.
fn hole(seed: u32, nth: usize) -> u8 {
    let mut alone = Match::new(vec![Game::new(&Setup::new(Mode::Versus, seed))]);
    match (0..=nth).flat_map(|_| alone.send(0, 0, 1)).last() {
        Some(MatchEvent::Attacked { attack, .. }) => attack.hole,
        _ => unreachable!("a new game takes every attack"),
    }
}
