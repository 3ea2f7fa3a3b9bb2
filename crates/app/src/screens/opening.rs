//! Which screen some text from outside leads to: a file, a paste, or the page's address.

use fourfall_engine::{Mode, Replay};
use fourfall_formats::{
    fumen,
    incoming::{self, Error, Found},
};

use super::{fumen::Fumen, imported, news, play, room, scripts};
use crate::{
    modes::{self, Family},
    play::Task,
    shell::{Context, Go},
    view::Effect,
    words,
};

/// The largest file that is opened. A replay's own limit is lower.
pub const MOST_FILE_BYTES: usize = 128 << 20;

pub fn open(text: &str, context: &mut Context) -> Go {
    go_to(incoming::read(text), text, context)
}

/// The page's own address may end in something that is meant for another program.
pub fn open_address(address: &str, context: &mut Context) -> Go {
    match incoming::read(address) {
        Err(Error::Empty | Error::PlainText | Error::OtherAddress) => Go::Stay,
        read => go_to(read, address, context),
    }
}

fn go_to(read: Result<Found, Error>, text: &str, context: &mut Context) -> Go {
    // What was said of the last thing opened is not about this one.
    context.notice.clear();
    let notice = match read {
        Ok(Found::Replay(replay)) => return open_replay(*replay, context),
        Ok(Found::Fumen(diagrams)) => return Go::to(Fumen::new(diagrams, text)),
        Ok(Found::Choice { mode, seed }) => return choose(mode, seed, context),
        Ok(Found::Room(link)) => return room::follow_link(&link, context),
        Ok(Found::Export(export)) => news::import(export, context),
        Ok(Found::Games(games)) => return imported::open(games, text, context),
        Ok(Found::Foreign(text)) => {
            context.effects.push(Effect::Import(text));
            words::reading_replay()
        }
        Err(error) => refusal(error),
    };
    context.tell(notice);
    Go::Stay
}

fn open_replay(replay: Replay, context: &mut Context) -> Go {
    // A game of Practice that has not begun is a position to play, not one to watch.
    match modes::of(replay.setup.mode).family {
        Family::Practice if replay.inputs.is_empty() => {
            play::practise((replay.setup, Task::Free), context)
        }
        _ => scripts::watch(replay, context),
    }
}

/// Opens the menu with that game chosen.
fn choose(mode: Option<Mode>, seed: Option<u32>, context: &mut Context) -> Go {
    let Context { games, profile, now, .. } = context;
    games.pause(profile, *now);
    games.lineup.choose(mode.unwrap_or(profile.settings().mode()), seed, profile);
    Go::Home
}

fn refusal(error: Error) -> String {
    match error {
        Error::Empty => words::opened_nothing(),
        Error::TooLarge => words::file_too_large(),
        Error::PlainText | Error::Unwanted { .. } => words::opened_plain_text(),
        Error::OtherAddress => words::opened_other_address(),
        Error::ForeignAddress => words::opened_foreign_address(),
        Error::BadList | Error::ManyGames(_) => words::cannot_open_replay(error.to_string()),
        Error::OtherJson(_) => words::opened_other_json(),
        Error::NotText => words::opened_other_file(),
        Error::OldFumen => words::fumen_old(),
        Error::BadFumen(fumen::Error::BadCharacter) => words::fumen_bad_character(),
        Error::BadFumen(fumen::Error::TooManyPages) => words::fumen_too_many_pages(),
        Error::BadFumen(fumen::Error::CutShort) => words::fumen_cut_short(),
        Error::BadFumen(fumen::Error::DamagedWell) => words::fumen_damaged_well(),
        Error::BadFumen(fumen::Error::PieceOutside) => words::fumen_piece_outside(),
        Error::BadReplay(why) => words::cannot_open_replay(why.to_string()),
        Error::UnknownMode => words::link_unknown_mode(),
        Error::BadSeed => words::link_bad_seed(),
    }
}
