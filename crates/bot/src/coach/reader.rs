//! Plays a replay, and notes each decision in it.

use std::iter;

use fourfall_engine::{Event, Game, Playback, Replay};

use super::{HUMAN_GAP, Moment};
use crate::{Aim, Choice, Decision, Position};

/// The replay is played only as far as its decisions are taken.
pub fn decisions(replay: &Replay) -> impl Iterator<Item = Decision> {
    let (mut playback, aim) = (Playback::new(replay), Aim::of(&replay.setup));
    let mut undecided = None;
    // A step at a time, so that each piece is seen as it appears.
    let step = move || {
        let events = playback.step(replay.end)?;
        let follow = |(_, event)| follow(&mut undecided, &event, playback.game(), aim);
        Some(events.into_iter().filter_map(follow).collect::<Vec<_>>())
    };
    iter::from_fn(step).flatten()
}

/// A piece that has appeared, and has not yet locked.
struct Undecided {
    game: Game,
    has_held: bool,
}

/// Gives the decision that this event completes, if it does.
fn follow(
    undecided: &mut Option<Undecided>,
    event: &Event,
    game: &Game,
    aim: Aim,
) -> Option<Decision> {
    match (event, undecided.as_mut()) {
        (Event::Appeared(_), None) => {
            let game = game.clone();
            *undecided = Some(Undecided { game, has_held: false });
        }
        (Event::Held, Some(so_far)) => so_far.has_held = true,
        (Event::Locked { piece, clear, .. }, _) => {
            let Undecided { game, has_held } = undecided.take()?;
            // A hold that was buffered has acted before the piece is first seen.
            let holds = has_held && game.can_hold();
            return Some(Decision {
                time: game.time(),
                position: Position { gap: HUMAN_GAP, ..Position::of(&game) },
                moment: Some(Moment(game)),
                aim,
                played: Choice::locked(*piece, clear.spin, holds),
            });
        }
        _ => {}
    }
    None
}
