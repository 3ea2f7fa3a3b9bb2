//! The life of the player's game: starting, pausing, leaving, ending and recording it. Only the
//! player ends a game. One that they leave, for any other game or screen, waits on the menu.

use fourfall_engine::{Event, Ms};

use super::{
    Ending, Lineup, Series, Session, SessionEvent, Task,
    dice::Dice,
    keeper::{self, Elsewhere},
};
use crate::{
    profile::{Profile, Record},
    settings::table::{COUNTDOWN, HOLE_WARNING},
    study::Study,
    time::Now,
};

pub struct Games {
    /// The player's game, whichever screen is showing.
    pub current: Option<Session>,
    pub lineup: Lineup,
    /// Whether new games are to be ranked by a server, if it has a board for them.
    pub go_to_boards: bool,
    /// Why something could not be done, until the player has been told.
    pub refusal: Option<Elsewhere>,
    /// Whether another copy has ended the current game.
    has_ended_elsewhere: bool,
    /// The game's time at its last save.
    saved_at: Ms,
}

/// A game is saved at a lock, at most this often, in case the program is killed.
const SAVE_EVERY: Ms = 3000;
/// The shortest countdown of a game for a board.
const TO_GET_A_SEED: Ms = 1000;

impl Games {
    /// With the game that the player was last in, unless another copy is playing it.
    pub fn restore(profile: &mut Profile, entropy: u32, seats_two: bool) -> Self {
        let open = profile.slots().iter().filter(|slot| slot.game.is_open);
        let ids: Vec<String> = open.map(|slot| slot.id.clone()).collect();
        Self {
            current: ids.iter().find_map(|id| keeper::open(id, profile).ok()),
            lineup: Lineup { chosen_seed: None, seats_two, dice: Dice::new(entropy) },
            go_to_boards: false,
            refusal: None,
            has_ended_elsewhere: false,
            saved_at: 0,
        }
    }

    /// For the screen that is only ever shown with a game.
    pub const fn session(&self) -> &Session {
        self.current.as_ref().expect("there is a game")
    }

    pub const fn session_mut(&mut self) -> &mut Session {
        self.current.as_mut().expect("there is a game")
    }

    pub const fn has_ended_elsewhere(&self) -> bool {
        self.has_ended_elsewhere
    }

    pub fn start(&mut self, mut session: Session, profile: &mut Profile, now: Now) {
        mind_warning(&mut session, profile);
        session.meant_for = session.board(now).filter(|_| self.go_to_boards);
        let least = if session.meant_for.is_some() { TO_GET_A_SEED } else { 0 };
        let countdown = countdown(&session, profile).max(least);
        self.start_after(countdown, session, profile, now);
    }

    /// A puzzle makes way for the next, as does a script's game that counts for nothing.
    pub fn start_at_once(&mut self, mut session: Session, profile: &mut Profile, now: Now) {
        let makes_way = |old: &Session| match old.task {
            Task::Retry { .. } | Task::Drill(_) => session.is_practice(),
            _ => !old.is_ranked && !old.is_practice() && !session.is_practice(),
        };
        if self.current.as_ref().is_some_and(makes_way) {
            self.give_up(profile, now);
        }
        mind_warning(&mut session, profile);
        self.start_after(0, session, profile, now);
    }

    /// Goes to a paused game. False if another copy has it, or has ended it.
    pub fn open(&mut self, id: &str, profile: &mut Profile, now: Now) -> bool {
        // One that is here already may be further on than its save, if that could not be written.
        if self.current.as_ref().is_some_and(|session| session.id == id && session.is_paused()) {
            self.catch_up(profile);
            return true;
        }
        match keeper::open(id, profile) {
            Ok(session) => {
                self.leave(profile, now);
                self.current = Some(session);
            }
            Err(refusal) => self.refusal = Some(refusal),
        }
        self.refusal.is_none()
    }

    /// Gives up the game for another of the same kind or, in a series, goes on to the next round.
    pub fn restart(&mut self, profile: &mut Profile, now: Now) {
        self.give_up(profile, now);
        let Some(old) = &self.current else { return };
        if let Some(id) = old.next_round() {
            let (id, old) = (id.to_owned(), self.current.take());
            if self.open(&id, profile, now) {
                self.resume(profile, now);
            } else {
                self.current = old;
            }
        } else {
            let session = self.lineup.after(old, profile.settings());
            self.start(session, profile, now);
        }
    }

    pub fn pause(&mut self, profile: &mut Profile, now: Now) {
        if self.current.as_ref().is_some_and(Session::is_live) && self.take(profile) {
            self.session_mut().pause();
            keeper::save(self.session_mut(), profile, now.date);
        }
    }

    pub fn resume(&mut self, profile: &mut Profile, now: Now) {
        if self.current.as_ref().is_some_and(Session::is_paused) && self.take(profile) {
            let session = self.session_mut();
            mind_warning(session, profile);
            session.resume(now.clock, countdown(session, profile));
            // This is how other tabs hear that it is claimed.
            keeper::save(session, profile, now.date);
        }
    }

    /// Nothing that the bot was asked will be answered, so the game waits to ask again.
    pub fn miss_bot(&mut self, profile: &mut Profile, now: Now) {
        self.current.iter_mut().for_each(Session::miss_bot);
        self.pause(profile, now);
    }

    /// Takes in what another copy has done with the game.
    pub fn catch_up(&mut self, profile: &mut Profile) {
        if let Some(session) = &mut self.current {
            let was_live = session.is_live();
            let change = keeper::catch_up(session, profile).err();
            self.has_ended_elsewhere |= change == Some(Elsewhere::Ended);
            self.refusal = self.refusal.or(change.filter(|_| was_live));
        }
    }

    /// Saves the game from time to time, and ends it when it is decided.
    pub fn listen(&mut self, events: &[SessionEvent], profile: &mut Profile, now: Now) {
        let Some(session) = self.current.as_ref().filter(|session| session.is_live()) else {
            return;
        };
        let time = session.game().time();
        let locked = events.iter().any(|event| matches!(event.own(), Some(Event::Locked { .. })));
        if session.has_ended() {
            self.finish(profile, now);
        } else if events.iter().any(|event| matches!(event, SessionEvent::Started)) {
            self.saved_at = time.max(0);
        } else if locked && time >= self.saved_at + SAVE_EVERY && self.take(profile) {
            self.saved_at = time;
            keeper::save(self.session_mut(), profile, now.date);
        }
    }

    /// Ends the game where it stands, and records it.
    pub fn finish(&mut self, profile: &mut Profile, now: Now) {
        if self.current.as_ref().is_none_or(Session::is_over) || !self.take(profile) {
            return;
        }
        let Some(session) = &mut self.current else { return };
        let study = session.study();
        let record = record(session, study.as_ref(), now.date);
        session.is_ranked &= record.pieces > 0;
        let best = profile.records().best(record.table, record.known_seed).cloned();
        keeper::end(session, session.is_ranked.then(|| record.clone()), profile);

        let (winner, was_decided) = (session.winner(), session.has_ended());
        session.series.iter_mut().for_each(|series| series.score(winner, was_decided));
        let goes_on =
            session.series.is_some_and(|series| !series.is_over()) && !session.is_watched();
        let next_round = goes_on.then(|| {
            let mut next = self.lineup.after(session, profile.settings());
            (next.id, next.is_ranked) = (self.lineup.dice.name(now.date), session.is_ranked);
            keeper::save(&mut next, profile, now.date);
            next.id
        });
        let last_hammered = now.clock;
        session.end(Ending { record, best, study, next_round, last_hammered }, now.clock);
    }

    /// The game waits on the menu, unless there is nothing in it to keep.
    pub fn leave(&mut self, profile: &mut Profile, now: Now) {
        if self.current.as_ref().is_some_and(|session| !session.is_worth_keeping()) {
            self.give_up(profile, now);
        }
        self.pause(profile, now);
        if let Some(session) = self.current.take() {
            keeper::mark(session.next_round().unwrap_or(&session.id), false, profile);
        }
        self.has_ended_elsewhere = false;
    }

    /// Ends the game on the way to another. A false start is not recorded.
    fn give_up(&mut self, profile: &mut Profile, now: Now) {
        if let Some(session) = self.current.as_mut().filter(|session| !session.is_over()) {
            let was_ranked = session.is_ranked;
            session.is_ranked &= !session.is_false_start();
            self.finish(profile, now);
            // Another copy has it, which is no reason to stop the player from going on.
            if self.refusal.take().is_some_and(|refusal| refusal != Elsewhere::PlayedOn) {
                self.session_mut().is_ranked = was_ranked;
            }
        }
    }

    fn start_after(
        &mut self,
        countdown: Ms,
        mut session: Session,
        profile: &mut Profile,
        now: Now,
    ) {
        self.leave(profile, now);
        session.id = self.lineup.dice.name(now.date);
        session.resume(now.clock, countdown);
        self.current = Some(session);
    }

    /// Whether the current game is this copy's to change.
    fn take(&mut self, profile: &mut Profile) -> bool {
        let session = self.session_mut();
        let Err(refusal) = keeper::take(session, profile) else { return true };
        session.pause();
        self.has_ended_elsewhere |= refusal == Elsewhere::Ended;
        self.refusal = Some(refusal);
        false
    }
}

/// A game that is played with the hole warning, even in part, stays out of the records.
fn mind_warning(session: &mut Session, profile: &Profile) {
    session.is_ranked &= !(profile.settings().get(&HOLE_WARNING) && session.takes_warning());
}

fn countdown(session: &Session, profile: &Profile) -> Ms {
    if session.mode().counts_down { profile.settings().get(&COUNTDOWN) } else { 0 }
}

fn record(session: &Session, study: Option<&Study>, date: i64) -> Record {
    Record {
        habits: study.filter(|_| !session.is_for_two()).map(Study::habits).unwrap_or_default(),
        known_seed: session.has_known_seed,
        other_won: session.winner().is_some_and(|seat| seat > 0),
        bot: session.series.and_then(Series::bot_level),
        ..session.own().record(session.id.clone(), date)
    }
}
