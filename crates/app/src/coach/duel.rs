//! The other side of a round of Versus, as it stood at each of the player's pieces.

use fourfall_bot::Decision;
use fourfall_engine::{Game, Mode, Outcome, Playback, Replay, Well};

#[derive(Debug)]
pub struct Duel {
    /// If the round was played in a room.
    pub name: Option<String>,
    /// One for each decision.
    pub moments: Vec<Moment>,
    /// The piece from which the loser stood higher to the end, and whether that was the player.
    pub turn: Option<(usize, bool)>,
}

#[derive(Debug)]
pub struct Moment {
    pub well: Well,
    /// The rows in its meter.
    pub incoming: u8,
}

impl Duel {
    /// `None` unless the game was against just one other. `own` is the player's, at its end.
    pub fn of(replay: &Replay, own: &Game, decisions: &[Decision]) -> Option<Self> {
        let other = match &replay.others[..] {
            _ if replay.setup.mode != Mode::Versus => return None,
            [only] => only,
            _ => replay.opponent.as_deref()?,
        };
        let mut playback = Playback::new(other);
        let moment = |decision: &Decision| {
            playback.play_to(decision.time);
            let game = playback.game();
            let incoming = game.meter().fold(0, |rows, attack| attack.rows.saturating_add(rows));
            Moment { well: game.well().clone(), incoming }
        };
        let moments: Vec<Moment> = decisions.iter().map(moment).collect();
        playback.play_to(other.end);
        let turn = match [own, playback.game()].map(|it| it.outcome() == Some(Outcome::Lost)) {
            [has_lost, other_has] if has_lost != other_has => {
                turn(decisions, &moments, has_lost).map(|index| (index, has_lost))
            }
            _ => None,
        };
        let name = other.entrant.as_ref().map(|entrant| entrant.name.clone());
        Some(Self { name, moments, turn })
    }
}

/// Each side is as high as its stack and its meter together.
fn turn(decisions: &[Decision], others: &[Moment], has_lost: bool) -> Option<usize> {
    let loser_is_higher = |&index: &usize| {
        let (own, other) = (&decisions[index], &others[index]);
        let own = own.well().height().saturating_add_unsigned(own.position.incoming);
        let other = other.well.height().saturating_add_unsigned(other.incoming);
        if has_lost { own > other } else { other > own }
    };
    (0..decisions.len()).rev().take_while(loser_is_higher).last()
}
