//! Handing the player a replay. A game that fits the limits as a link may not as a file, or the
//! other way round, and nothing is handed over that could not be opened again.

use fourfall_engine::Replay;

use crate::{shell::Context, view::Effect, words};

pub fn share_link(replay: &Replay, context: &mut Context) {
    let link = replay.to_link();
    match Replay::read(&link) {
        Ok(_) => context.effects.push(Effect::Share(link)),
        Err(why) => context.tell(words::link_would_not_open(why.to_string())),
    }
}

pub fn save_file(replay: &Replay, context: &mut Context) {
    let name = format!("fourfall-{}-{}.json", replay.setup.mode.word(), context.now.stamp());
    let text = replay.to_json();
    match Replay::read(&text) {
        Ok(_) => context.effects.push(Effect::SaveFile { name, text }),
        Err(why) => context.tell(words::file_would_not_open(why.to_string())),
    }
}
