//! Which screen some text from outside leads to: a file, a paste, or the page's address.

use fourfall_engine::{Mode, Replay};
use fourfall_formats::fumen;

use super::{fumen::Fumen, play, watch::Watch};
use crate::{
    modes::{self, Family},
    play::Task,
    profile::backup::{self, ImportError},
    shell::{Context, Go, why_unreadable},
    words,
};

/// The largest file that is opened. A replay's own limit is lower.
pub const MOST_FILE_BYTES: usize = 128 << 20;

pub fn open(text: &str, context: &mut Context) -> Go {
    let text = text.trim_start_matches('\u{feff}');
    let opened = if backup::is_export(text) {
        Err(import(text, context))
    } else if text.contains("115@") && !text.trim_start().starts_with('{') {
        open_fumen(text)
    } else {
        open_replay(text, context)
    };
    opened.unwrap_or_else(|notice| {
        context.tell(notice);
        Go::Stay
    })
}

/// `#r=…` opens a replay, and `#mode=sprint&seed=7` the menu with that game chosen.
pub fn follow(address: &str, context: &mut Context) -> Go {
    if address.starts_with("#r=") {
        return open(address, context);
    }
    let field = |name: &str| {
        let mut fields = address.trim_start_matches('#').split('&');
        fields.find_map(|field| field.strip_prefix(name)?.strip_prefix('='))
    };
    match (field("mode").map(Mode::from_word), field("seed").map(str::parse).transpose()) {
        (None, Ok(None)) => {}
        (Some(None), _) => context.tell(words::link_unknown_mode()),
        (_, Err(_)) => context.tell(words::link_bad_seed()),
        (mode, Ok(seed)) => {
            let Context { games, profile, .. } = context;
            games.pause(profile);
            games.choose(mode.flatten().unwrap_or(profile.settings().mode()), profile);
            games.chosen_seed = seed;
            return Go::Home;
        }
    }
    Go::Stay
}

fn open_replay(text: &str, context: &mut Context) -> Result<Go, String> {
    let replay = Replay::read(text).map_err(|why| words::cannot_open_replay(why.to_string()))?;
    context.notice.clear();
    // A game of Practice that has not begun is a position to play, not one to watch.
    Ok(match modes::of(replay.setup.mode).family {
        Family::Practice if replay.inputs.is_empty() => {
            play::practise((replay.setup, Task::Free), context)
        }
        _ => Go::to(Watch::new(replay, context.now.clock)),
    })
}

fn open_fumen(text: &str) -> Result<Go, String> {
    let diagrams = fumen::read(text).map_err(|error| match error {
        fumen::Error::NoMark => words::fumen_no_mark(),
        fumen::Error::BadCharacter => words::fumen_bad_character(),
        fumen::Error::TooManyPages => words::fumen_too_many_pages(),
        fumen::Error::CutShort => words::fumen_cut_short(),
        fumen::Error::DamagedWell => words::fumen_damaged_well(),
        fumen::Error::PieceOutside => words::fumen_piece_outside(),
    })?;
    Ok(Go::to(Fumen::new(diagrams)))
}

/// Gives what to tell the player.
fn import(text: &str, context: &mut Context) -> String {
    match backup::import(&mut context.profile, text) {
        Ok(imported) if imported.has_settings => words::imported_with_settings(imported.games),
        Ok(imported) => words::imported(imported.games),
        Err(ImportError::Damaged(error)) => words::import_damaged(error.to_string()),
        Err(ImportError::Newer) => words::import_newer(),
        Err(ImportError::Item(number, why)) => words::import_bad_item(number, why_unreadable(&why)),
    }
}
