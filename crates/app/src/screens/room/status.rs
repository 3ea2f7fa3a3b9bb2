//! One line on how the room stands, on any screen.

use crate::{
    online::{Battle, Health, Visit},
    shell::Context,
    time::Clock,
    view::{Page, Tone},
    words,
};

/// Trouble comes first, and then what was just said.
pub fn status(page: &Page, context: &Context) -> Option<(String, Tone)> {
    let (visit, now) = (context.online.visit.as_ref()?, context.now.clock);
    let room = visit.room()?;
    Some(match (visit.health(now), visit.remarks.shown(now), page.name) {
        (Health::Lagging, ..) => (words::lagging(), Tone::Bad),
        (Health::Connecting | Health::Reconnecting, ..) => (words::reconnecting(), Tone::Bad),
        (_, Some(remark), _) => (remark.into(), Tone::Accent),
        (.., "battle") => (of_battle(visit, visit.battle()?, now)?, Tone::Plain),
        (.., "room" | "standings" | "member" | "room-options" | "phrases") => return None,
        _ => (words::in_a_room_of(room.members.len()), Tone::Plain),
    })
}

fn of_battle(visit: &Visit, battle: Battle, now: Clock) -> Option<String> {
    let (seats, members) = (battle.seats(), &visit.room()?.members);
    let left = || (0..seats.len()).filter(|&seat| !battle.is_out(seat));
    let silent = left().find(|&seat| battle.is_silent(seat, now));
    let watching = members
        .len()
        .saturating_sub(seats.iter().filter(|seat| visit.member(seat.member).is_some()).count());
    let parts = [
        silent.map(|seat| words::waiting_for_player(seats[seat].name.as_str())),
        (seats.len() > 2).then(|| words::players_left(left().count(), seats.len())),
        (watching > 0).then(|| words::count_watching(watching)),
    ];
    parts.into_iter().flatten().reduce(words::side_by_side)
}
