//! Plays a replay, and notes each decision in it.

use fourfall_engine::{Event, Game, Mode, Ms, Playback, Replay, Setup};

use crate::{Aim, Choice, Decision, Position};

pub fn decisions(replay: &Replay) -> Vec<Decision> {
    let (mut playback, aim) = (Playback::new(replay), Aim::of(&replay.setup));
    let (mut decisions, mut undecided) = (Vec::new(), None);
    // A step at a time, so that each piece is seen as it appears.
    while let Some(events) = playback.step(replay.end) {
        for (_, event) in events {
            match (event, &mut undecided) {
                (Event::Appeared(_), None) => {
                    undecided = Some(Undecided::new(playback.game(), replay.setup.seed));
                }
                (Event::Fell, Some(so_far)) if !so_far.has_pressed => {
                    so_far.fallen = so_far.fallen.saturating_add(1);
                }
                (Event::Pressed(_), Some(so_far)) => so_far.has_pressed = true,
                (Event::Held, Some(so_far)) => so_far.has_held = true,
                (Event::Locked { piece, clear, .. }, undecided) => {
                    let Some(Undecided { start, time, position, fallen, has_held, .. }) =
                        undecided.take()
                    else {
                        continue;
                    };
                    let played = Choice::locked(piece, clear.spin, has_held);
                    decisions.push(Decision {
                        start: Some(start),
                        time,
                        position,
                        aim,
                        played,
                        fallen,
                    });
                }
                _ => {}
            }
        }
    }
    decisions
}

/// A piece that has appeared, and has not yet locked.
struct Undecided {
    start: Setup,
    time: Ms,
    position: Position,
    fallen: u8,
    has_pressed: bool,
    has_held: bool,
}

impl Undecided {
    fn new(game: &Game, seed: u32) -> Self {
        let mut practice = Setup::new(Mode::Practice, seed);
        practice.rules = game.rule_set();
        Self {
            start: game.carried_on(practice),
            time: game.time(),
            position: Position::of(game),
            fallen: 0,
            has_pressed: false,
            has_held: false,
        }
    }
}
