//! Coming back to screens by their places, for the browser's Back, Forward and reload.

use fourfall_engine::Mode;
use fourfall_formats::incoming;
use fourfall_protocol::Name;

use super::{
    about::About,
    custom,
    drills::Drills,
    editor::EditorScreen,
    fumen::Fumen,
    help::Help,
    imported,
    ladder::{boards, player, queue, you},
    learn::Learn,
    lessons::Lessons,
    mode, online, play, records, replays, review, room, scripts, settings,
    solo::Solo,
};
use crate::shell::{Context, Go, Place, Stack, keys};

/// Makes the screens after the first be these. Those that are open already stay as they are, and
/// one that cannot be opened again is left out. A game is paused, and never ended.
pub fn return_to(trail: &[Place], stack: &mut Stack, context: &mut Context) {
    keys::release_all(stack, context);
    stack.pause(context);
    let open = stack.trail(context);
    let kept = open.iter().zip(trail).take_while(|(open, wanted)| open == wanted).count();
    for _ in kept..open.len() {
        stack.go(Go::Back, context);
    }
    for place in &trail[kept..] {
        let go = reopen(place, context).unwrap_or(Go::Stay);
        stack.go(go, context);
    }
}

fn reopen(Place { name, contents }: &Place, context: &mut Context) -> Option<Go> {
    Some(match name.as_str() {
        "game" if context.games.current.is_some() => play::show(),
        "replay" => scripts::watch(incoming::replay(contents).ok()?, context),
        "review" => review::open(&incoming::replay(contents).ok()?, context),
        "fumen" => Go::to(Fumen::new(incoming::fumen(contents).ok()?, contents)),
        "imported" => imported::reopen(contents, context)?,
        "records" => records::open(context),
        "replays" => replays::open(None, context),
        "solo" => Go::to(Solo),
        "mode" => mode::open(Mode::from_word(contents)?),
        "custom" => custom::open(context),
        "design" => custom::reopen(contents, context)?,
        "online" => online::open(context),
        "room" => room::come_back(contents, context)?,
        "match" => room::come_back_to_match(contents, context)?,
        "queue" => queue::open(context),
        "you" => you::open(context),
        "boards" => boards::reopen(contents)?,
        "player" => player::open(Name::new(contents).ok()?),
        "learn" => Go::to(Learn),
        "lessons" => Go::to(Lessons),
        "drills" => Go::to(Drills::default()),
        "editor" => Go::to(EditorScreen::with_draft(context)),
        "settings" => Go::to(settings::Settings),
        "handling" => Go::to(settings::HandlingScreen::default()),
        "controls" => Go::to(settings::Controls),
        "help" => Go::to(Help::again(contents)),
        "about" => Go::to(About),
        _ => return None,
    })
}
