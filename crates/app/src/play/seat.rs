//! One place at a live game: who has it, and the recording of their well.

use fourfall_engine::{Event, Game, Ms, Playback, Replay};

use super::{bot::BotPlayer, history::History, run::Run};
use crate::{
    modes::{self, Family},
    study::Journal,
    view::Animations,
};

#[derive(Debug)]
pub struct Seat {
    pub player: Player,
    /// Its `end` is not kept up.
    pub recording: Replay,
    pub run: Run,
    /// In Practice.
    pub history: Option<History>,
    /// Anywhere else, since nothing can be taken back there.
    pub journal: Option<Journal>,
}

#[derive(Debug)]
pub enum Player {
    /// Someone at this device.
    Here,
    Bot(BotPlayer),
}

impl Seat {
    /// With its game, at the replay's end or, if that is empty, before its countdown.
    pub fn new(player: Player, mut recording: Replay) -> (Self, Game) {
        let played = recording.inputs.partition_point(|&(at, _)| at <= recording.end);
        recording.inputs.truncate(played);
        let has_begun = played > 0 || recording.end > 0;
        let has_undo = modes::of(recording.setup.mode).family == Family::Practice;
        let history = has_undo.then(|| History::new(&recording.setup));
        let journal = (!has_undo).then(Journal::default);

        let mut playback = Playback::new(&recording);
        let mut seat = Self { player, recording, run: Run::default(), history, journal };
        while has_begun && let Some(events) = playback.step(Replay::LATEST) {
            for (at, event) in &events {
                seat.follow(*at, event, playback.game());
            }
            if events.iter().any(|(_, event)| matches!(event, Event::Locked { .. })) {
                seat.note_lock(playback.game(), playback.inputs_played());
            }
        }
        (seat, playback.into_game())
    }

    pub fn follow(&mut self, at: Ms, event: &Event, game: &Game) {
        self.run.follow_into(self.journal.as_mut(), at, event, game);
    }

    /// A piece has locked, after so many inputs, and the next has come.
    pub fn note_lock(&mut self, game: &Game, inputs: usize) {
        if let Some(bot) = self.bot_mut() {
            bot.forget();
        }
        if let Some(history) = &mut self.history {
            history.note(game, &self.run, &self.recording.inputs[..inputs]);
        }
    }

    /// Undoes (-1) or redoes (1) a piece, and gives the game as it was then.
    pub fn travel(&mut self, by: isize) -> Option<Game> {
        let (snapshot, inputs) = self.history.as_mut()?.step(by);
        (self.run, self.recording.inputs) = (snapshot.run, inputs.into());
        self.run.animations = Animations::default();
        Some(snapshot.game)
    }

    pub const fn bot(&self) -> Option<&BotPlayer> {
        match &self.player {
            Player::Bot(bot) => Some(bot),
            Player::Here => None,
        }
    }

    pub const fn bot_mut(&mut self) -> Option<&mut BotPlayer> {
        match &mut self.player {
            Player::Bot(bot) => Some(bot),
            Player::Here => None,
        }
    }

    pub fn next_press(&self) -> Option<Ms> {
        self.bot()?.next_press()
    }

    /// The game so far, into a replay whose memory is used again.
    pub fn copy_replay(&self, game: &Game, to: &mut Replay) {
        to.setup.clone_from(&self.recording.setup);
        to.inputs.clone_from(&self.recording.inputs);
        (to.end, to.opponent) = (self.run.played_to(game).max(0), None);
        (to.entrant, to.others) = (None, Vec::new());
    }

    /// Whether a replay could hold no more of it.
    pub fn is_at_limit(&self, game: &Game) -> bool {
        self.recording.inputs.len() >= Replay::MOST_INPUTS || game.time() >= Replay::LATEST
    }
}
