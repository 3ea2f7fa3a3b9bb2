//! Lines of the bot protocol, as the bot and the referee of a duel hear them.

#![no_main]

use fourfall_bot::{Aim, Position, search};
use fourfall_formats::tbp::{self, FromBot, Move, ToBot};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut position = None;
    for line in tbp::lines(bytes).map_while(Result::ok) {
        if let Ok(FromBot::Suggestion { moves, .. }) = serde_json::from_str(&line) {
            moves
                .into_iter()
                .filter_map(Move::placement)
                .for_each(|placement| _ = placement.cells());
        }
        position =
            serde_json::from_str(&line).ok().and_then(|message| follow(position.take(), message));
    }
    if let Some(position) = position {
        let outlook = search(&position, &Aim::Attack.weights(), 100, &|| false);
        outlook
            .iter()
            .flat_map(|outlook| &outlook.placements)
            .for_each(|&(placement, _)| _ = Move::of(placement));
    }
});

fn follow(mut position: Option<Position>, message: ToBot) -> Option<Position> {
    match message {
        ToBot::Start(start) => return start.position().ok(),
        ToBot::Play { played } => return played.made_in(&position?).ok(),
        ToBot::NewPiece { piece } => position.as_mut()?.queue.push(tbp::kind(piece).ok()?),
        _ => {}
    }
    position
}
