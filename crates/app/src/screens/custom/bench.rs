//! The well beside the designer, where the bot shows a design at work, or the player tries it.

use fourfall_bot::Answer;
use fourfall_engine::{Ms, Replay};

use crate::{
    custom::CustomGame,
    play::Session,
    screens::parts::{board, live},
    shell::Context,
    time::Wake,
    view::Board,
};

pub struct Bench {
    pub session: Session,
}

/// It is slow enough for a piece's falling to be seen, and takes little thought.
const BOT_LEVEL: u8 = 6;
/// The bot stops after so long, so that a screen that is left alone does no work.
const SHOWS_FOR: Ms = 30_000;

impl Bench {
    /// With reduced motion it only shows how the game begins.
    pub fn showing(game: &CustomGame, context: &mut Context) -> Self {
        let mut bench = Self::trying(game, context);
        bench.session.hand_to_bot_of(BOT_LEVEL);
        if context.is_calm() {
            bench.session.pause();
        }
        bench
    }

    pub fn trying(game: &CustomGame, context: &mut Context) -> Self {
        let mut setup = game.setup(context.games.lineup.fresh_seed());
        setup.handling = context.settings().handling(&setup);
        let mut session = Session::new(Replay::new(setup), None);
        session.resume(context.now.clock, 0);
        Self { session }
    }

    pub fn is_being_tried(&self) -> bool {
        self.session.is_live() && !self.session.is_watched()
    }

    pub fn board(&self, context: &Context) -> Board {
        let mut board = Board::of(self.session.game(), board::scene(self.session.own(), context));
        if self.session.is_paused() {
            board::bring_to_rest(&mut board);
        }
        board
    }

    pub fn update(&mut self, context: &mut Context) {
        let session = &mut self.session;
        session.tick(context.now.clock);
        let events = live::take_events(session, &mut context.held);
        if !session.is_watched() {
            context.play_sounds(live::heard(&events, false));
        } else if session.has_ended() || session.game().time() >= SHOWS_FOR {
            session.pause();
        } else if session.is_live() {
            session.ask_bots(&mut context.requests);
        }
    }

    /// With no answer, the bot has failed.
    pub fn hear(&mut self, answer: Option<&Answer>) {
        match answer {
            Some(answer) => self.session.hear(answer),
            None if self.session.is_watched() => self.session.pause(),
            None => {}
        }
    }

    pub fn next_wake(&self, context: &Context) -> Wake {
        self.session.next_change_in_wells(context.motion())
    }
}
