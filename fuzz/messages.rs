//! Lines of the bot protocol, as the bot and the referee of a duel hear them.

#![no_main]

#[path = "../crates/terminal/src/cli/tbp/messages.rs"]
#[expect(dead_code, reason = "only the reading is fuzzed")]
mod messages;

use fourfall_bot::{Aim, Position, search};

use self::messages::{FromBot, Move, ToBot};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut position = None;
    for line in messages::lines(bytes).map_while(Result::ok) {
        if let Ok(FromBot::Suggestion { moves, .. }) = serde_json::from_str(&line) {
            moves.into_iter().filter_map(Move::placement).for_each(|it| _ = it.cells());
        }
        position = serde_json::from_str(&line).ok().and_then(|it| follow(position.take(), it));
    }
    if let Some(position) = position {
        let outlook = search(&position, &Aim::Attack.weights(), 100, &|| false);
        outlook.iter().flat_map(|it| &it.placements).for_each(|it| _ = Move::of(it.0));
    }
});

fn follow(mut position: Option<Position>, message: ToBot) -> Option<Position> {
    match message {
        ToBot::Start(start) => return start.position().ok(),
        ToBot::Play { played } => return played.made_in(&position?).ok(),
        ToBot::NewPiece { piece } => position.as_mut()?.queue.push(messages::kind(piece).ok()?),
        _ => {}
    }
    position
}
