//! Plays a replay, and notes each decision in it.

use fourfall_engine::{Clear, Event, Game, Ms, Outcome, Piece, Playback, Replay};

use super::{
    Moment, Skill,
    hindsight::{Aftermath, Hindsight},
    skill::Watcher,
};
use crate::{Aim, Choice, Decision, Position};

/// The replay is played only until there are `most`.
pub fn decisions(replay: &Replay, most: usize) -> Vec<Decision> {
    let (mut playback, mut watcher) = (Playback::new(replay), Watcher::default());
    let mut reader = Reader {
        aim: Aim::of(&replay.setup),
        undecided: None,
        decisions: Vec::new(),
        aftermaths: Vec::new(),
    };
    // A step at a time, so that each piece is seen as it appears.
    while reader.decisions.len() < most
        && let Some(events) = playback.step(replay.end)
    {
        for (at, event) in events {
            watcher.see(at, &event);
            reader.follow(&event, playback.game());
        }
    }
    let (Reader { mut decisions, aftermaths, .. }, skill) = (reader, watcher.skill());
    for (index, decision) in decisions.iter_mut().enumerate() {
        decision.hindsight = Hindsight::of(&aftermaths, index);
        (decision.skill, decision.position.gap) = (skill, skill.gap);
    }
    decisions
}

struct Reader {
    aim: Aim,
    undecided: Option<Undecided>,
    decisions: Vec<Decision>,
    /// One for each decision.
    aftermaths: Vec<Aftermath>,
}

/// A piece that has appeared, and has not yet locked.
struct Undecided {
    game: Game,
    time: Ms,
    has_held: bool,
}

impl Reader {
    fn follow(&mut self, event: &Event, game: &Game) {
        match (event, &mut self.undecided, self.aftermaths.last_mut()) {
            (Event::Appeared(_), None, _) => {
                let (game, time) = (game.clone(), game.time());
                self.undecided = Some(Undecided { game, time, has_held: false });
            }
            (Event::Held, Some(so_far), _) => so_far.has_held = true,
            (Event::Locked { piece, clear, .. }, ..) => {
                self.decide(*piece, *clear);
            }
            (Event::GarbageRose(rows), so_far, last) => {
                if let Some(last) = last {
                    last.risen = last.risen.saturating_add(*rows);
                }
                // A piece is judged in the well that it lands in.
                if let Some(so_far) = so_far.as_mut().filter(|_| game.piece().is_some()) {
                    so_far.game = game.clone();
                }
            }
            (Event::WellEmptied, _, Some(last)) => last.outcome = Some(Outcome::Lost),
            (Event::Ended(outcome), _, Some(last)) => last.outcome = Some(*outcome),
            _ => {}
        }
    }

    fn decide(&mut self, piece: Piece, clear: Clear) {
        let Some(Undecided { game, time, has_held }) = self.undecided.take() else { return };
        // A hold that was buffered has acted before the piece is first seen.
        let played = Choice::locked(piece, clear.spin, has_held && game.can_hold());
        self.aftermaths.push(Aftermath { played, clear, risen: 0, outcome: None });
        self.decisions.push(Decision {
            time,
            position: Position::of(&game),
            moment: Some(Moment(game)),
            aim: self.aim,
            played,
            skill: Skill::default(),
            hindsight: Hindsight::default(),
        });
    }
}
