//! Plays a replay, and notes each decision in it.

use fourfall_engine::{Event, Game, Mode, Ms, Replay, Setup};

use crate::{Aim, Choice, Decision, Position};

pub fn decisions(replay: &Replay) -> Vec<Decision> {
    let mut reader = Reader {
        game: Game::new(&replay.setup),
        aim: Aim::of(&replay.setup),
        seed: replay.setup.seed,
        begun: None,
        decisions: Vec::new(),
    };
    for &(at, input) in replay.inputs.iter().take_while(|&&(at, _)| at <= replay.end) {
        reader.advance(at);
        let events = reader.game.input(at, input).collect();
        reader.follow(events);
    }
    reader.advance(replay.end);
    reader.decisions
}

struct Reader {
    game: Game,
    aim: Aim,
    seed: u32,
    /// The decision under way, and whether a key has been pressed in it.
    begun: Option<(Decision, bool)>,
    decisions: Vec<Decision>,
}

impl Reader {
    /// A change at a time, so that each piece is seen as it appears.
    fn advance(&mut self, until: Ms) {
        while let Some(at) = self.game.next_change().filter(|&at| at <= until) {
            let events = self.game.advance(at).collect();
            self.follow(events);
        }
    }

    fn follow(&mut self, events: Vec<(Ms, Event)>) {
        for (_, event) in events {
            match (event, &mut self.begun) {
                (Event::Appeared(_), None) => {
                    let mut practice = Setup::new(Mode::Practice, self.seed);
                    practice.rules = self.game.rule_set();
                    let (position, start) =
                        (Position::of(&self.game), Some(self.game.carried_on(practice)));
                    self.begun = Some((
                        Decision {
                            start,
                            time: self.game.time(),
                            position,
                            aim: self.aim,
                            played: Choice::default(),
                            fallen: 0,
                        },
                        false,
                    ));
                }
                (Event::Fell, Some((decision, false))) => {
                    decision.fallen = decision.fallen.saturating_add(1)
                }
                (Event::Pressed(_), Some((_, has_pressed))) => *has_pressed = true,
                (Event::Held, Some((decision, _))) => decision.played.hold = true,
                (Event::Locked { piece, clear, .. }, begun) => {
                    self.decisions.extend(begun.take().map(|(decision, _)| {
                        let played = Choice::locked(piece, clear.spin, decision.played.hold);
                        Decision { played, ..decision }
                    }))
                }
                _ => {}
            }
        }
    }
}
