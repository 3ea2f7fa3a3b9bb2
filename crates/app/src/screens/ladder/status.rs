//! The ladder's part of the one line that is on every screen.

use super::{figures, ranked};
use crate::{
    online::Health,
    shell::Context,
    view::{Page, Tone},
    words,
};

/// An opponent who is waiting comes first, and then any trouble or talk in the room.
pub fn status(
    page: &Page,
    of_room: Option<(String, Tone)>,
    context: &Context,
) -> Option<(String, Tone)> {
    let (ladder, now) = (&context.online.ladder, context.now.clock);
    if let Some(offer) = ladder.offer.as_ref().filter(|_| page.name != "offer") {
        let (name, rating) =
            (offer.opponent.name.as_str(), figures::rating_in_words(offer.opponent.rating));
        return Some((words::pause_to_accept(offer.seconds_left(now), name, rating), Tone::Accent));
    }
    let of_room = match of_room {
        Some((_, tone)) if tone != Tone::Plain => return of_room,
        plain => plain.map(|(text, _)| text),
    };
    let of_queue = match ladder.in_queue(now) {
        Some(Health::Reconnecting) => Some(words::reconnecting_to_queue()),
        health => health.filter(|_| page.name != "queue").map(|_| words::in_the_queue()),
    };
    let is_in_game = matches!(page.name, "countdown" | "playing" | "paused");
    let of_run = context
        .games
        .current
        .as_ref()
        .filter(|_| is_in_game)
        .and_then(|session| ranked::status(session, context));
    let text = [of_run, of_queue, of_room].into_iter().flatten().reduce(words::side_by_side)?;
    Some((text, Tone::Plain))
}
