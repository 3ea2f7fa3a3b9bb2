//! A game in progress, to and from its save.

use fourfall_engine::Replay;

use super::{Session, dice::Dice};
use crate::{
    modes::Family,
    profile::{
        Profile,
        saved::{self, Item, v2},
    },
};

/// No real game comes near this, and a total that starts from it cannot overflow.
const MOST_EARLIER_LINES: u32 = 1 << 30;

/// Nothing is saved of a game that has not begun, is over, or is the bot's.
pub fn save(session: &Session, profile: &mut Profile) {
    let has_begun =
        session.game().time() >= 0 || session.series.is_some_and(|series| series.wins != [0; 2]);
    if has_begun && !session.is_watched() && !session.is_over() {
        profile.save(&session.id, &to_saved(session));
    }
}

pub fn remove(id: &str, profile: &mut Profile) {
    profile.saves.remove(&v2::Game::key(id));
}

pub fn is_stored(id: &str, profile: &Profile) -> bool {
    profile.saves.is_stored(&v2::Game::key(id))
}

/// The latest game in progress, paused. Any others wait for a later start.
pub fn restore(profile: &mut Profile, dice: &mut Dice, date: i64) -> Option<Session> {
    let keys = profile.saves.keys(v2::Game::PREFIX);
    let load = |key| Some((key, profile.saves.load(key, saved::game).found()?));
    let (key, (game, replay)) = keys.iter().map(String::as_str).rev().find_map(load)?;
    let (old_id, mut session) = (&key[v2::Game::PREFIX.len()..], from_saved(game, replay));

    // It takes an id of its own, since the copy that saved it may still be open.
    session.id = dice.name(date);
    save(&session, profile);
    if is_stored(&session.id, profile) {
        remove(old_id, profile);
    } else {
        remove(&std::mem::replace(&mut session.id, old_id.into()), profile);
    }
    Some(session)
}

/// Zen would grow without limit, so its save starts afresh from the well as it stands.
fn to_saved(session: &Session) -> v2::Game {
    let own = session.own();
    let (replay, earlier_lines) = match session.mode().family {
        Family::Endless => (Replay::new(own.game.carried_on(own.setup.clone())), own.lines()),
        _ => (session.replay(), 0),
    };
    v2::Game {
        link: replay.to_link(),
        ranked: session.is_ranked,
        keeps_seed: session.keeps_seed,
        earlier_lines,
        versus: session.series.map(Into::into),
        task: session.task.clone().into(),
    }
}

fn from_saved(saved: v2::Game, replay: Replay) -> Session {
    let mut session = Session::new(replay, saved.versus.map(Into::into));
    session.is_ranked = saved.ranked;
    session.keeps_seed = saved.keeps_seed;
    session.task = saved.task.into();
    session.take_up(saved.earlier_lines.min(MOST_EARLIER_LINES));
    session
}
