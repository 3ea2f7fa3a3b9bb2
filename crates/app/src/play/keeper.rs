//! The player's game and its save. A game is claimed while it is live, so no other copy of Fourfall
//! can touch it. A paused game is nobody's: whoever takes it up first looks at the save again.

use fourfall_engine::Replay;

use super::{Ghost, Session};
use crate::{
    modes::Family,
    profile::{
        Profile, Record, Slot,
        saved::{Item, Unreadable, v2},
    },
};

/// What another copy has done with a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Elsewhere {
    Playing,
    PlayedOn,
    Ended,
}

/// A game from the desk, paused.
pub fn open(id: &str, profile: &mut Profile) -> Result<Session, Elsewhere> {
    let session = load(id, profile).ok_or(Elsewhere::Ended)?;
    let key = v2::Slot::key(id);
    if !profile.desk.claim(&key) {
        return Err(Elsewhere::Playing);
    }
    mark(id, true, profile);
    Ok(session)
}

/// Claims a game that is about to be played or ended.
pub fn take(session: &mut Session, profile: &mut Profile) -> Result<(), Elsewhere> {
    let key = v2::Slot::key(&session.id);
    if !profile.desk.claim(&key) {
        return Err(Elsewhere::Playing);
    }
    catch_up(session, profile).inspect_err(|_| profile.desk.release(&key))
}

/// If another copy has played on, the session becomes the game as that copy left it.
pub fn catch_up(session: &mut Session, profile: &mut Profile) -> Result<(), Elsewhere> {
    let Some(last_seen) = session.saved_link.as_ref().filter(|_| !session.is_over()) else {
        return Ok(());
    };
    let key = v2::Slot::key(&session.id);
    match profile.desk.read(&key).map(|text| v2::Slot::from_text(&text)) {
        Some(Ok(v2::Slot::Playing(game))) if game.link == *last_seen => Ok(()),
        // Its save has been cleared or damaged, which is no reason to stop.
        None | Some(Err(_)) if session.is_live() => Ok(()),
        _ => {
            session.pause();
            *session = load(&session.id, profile).ok_or(Elsewhere::Ended)?;
            Err(Elsewhere::PlayedOn)
        }
    }
}

/// Nothing is saved of the bot's game, or of one in its countdown with nobody to beat. A paused
/// game is let go.
pub fn save(session: &mut Session, profile: &mut Profile, date: i64) {
    let key = v2::Slot::key(&session.id);
    let has_begun =
        session.game().time() >= 0 || session.series.is_some() || session.ghost.is_some();
    if has_begun && !session.is_watched() && profile.desk.claim(&key) {
        let game = to_saved(session, date);
        session.saved_link = Some(game.link.clone());
        profile.save_game(Slot { id: session.id.clone(), mode: session.setup().mode, game });
    }
    if !session.is_live() {
        profile.desk.release(&key);
    }
}

/// The caller has taken it.
pub fn end(session: &Session, record: Option<Record>, profile: &mut Profile) {
    if record.is_some() || session.saved_link.is_some() {
        profile.end_game(&session.id, record.map(|record| (record, session.replay_with_ghost())));
    }
    profile.desk.release(&v2::Slot::key(&session.id));
}

/// Notes whether the player is in a paused game, and so comes back to it at the next start.
pub fn mark(id: &str, is_open: bool, profile: &mut Profile) {
    let key = v2::Slot::key(id);
    if profile.desk.claim(&key) {
        profile.reload_slots();
        let slot =
            profile.slots().iter().find(|slot| slot.id == id && slot.game.is_open != is_open);
        if let Some(mut slot) = slot.cloned() {
            slot.game.is_open = is_open;
            profile.save_game(slot);
        }
        profile.desk.release(&key);
    }
}

fn load(id: &str, profile: &mut Profile) -> Option<Session> {
    let parse = |text: &str| match v2::Slot::from_text(text)? {
        v2::Slot::Playing(game) => {
            let replay = Replay::read(&game.link).map_err(Unreadable::Replay)?;
            let ghost = game.ghost.as_deref().map(Replay::read).transpose();
            Ok(Some(from_saved(id, game, replay, ghost.map_err(Unreadable::Replay)?)))
        }
        v2::Slot::Recorded { .. } | v2::Slot::Unrecorded => Ok(None),
    };
    let session = profile.desk.load(&v2::Slot::key(id), parse).flatten();
    profile.reload_slots();
    session
}

/// Zen would grow without limit, so its save starts afresh from the well as it stands.
fn to_saved(session: &Session, date: i64) -> v2::Game {
    let own = session.own();
    let (replay, earlier) = match session.mode().family {
        Family::Endless => {
            (Replay::new(own.game.carried_on(own.setup.clone())), own.run.stats.so_far(own.time()))
        }
        _ => (session.replay(), v2::Earlier::default()),
    };
    v2::Game {
        link: replay.to_link(),
        mode: own.setup.mode.word().into(),
        name: own.setup.design.name.clone(),
        pieces: own.run.stats.pieces,
        saved: Some(date),
        is_open: true,
        ranked: session.is_ranked,
        keeps_seed: session.keeps_seed,
        known_seed: session.has_known_seed,
        earlier,
        versus: session.series.map(Into::into),
        task: session.task.clone().into(),
        ghost: session.ghost.as_ref().map(|ghost| ghost.link().into()),
    }
}

fn from_saved(id: &str, saved: v2::Game, replay: Replay, ghost: Option<Replay>) -> Session {
    let mut session = Session::new(replay, saved.versus.map(Into::into));
    (session.id, session.saved_link) = (id.into(), Some(saved.link));
    session.is_ranked = saved.ranked;
    session.keeps_seed = saved.keeps_seed;
    session.has_known_seed = saved.known_seed;
    session.task = saved.task.into();
    session.ghost = ghost.map(Ghost::new);
    session.take_up(&saved.earlier);
    session
}
