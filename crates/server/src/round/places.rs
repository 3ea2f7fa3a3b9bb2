//! When a round is decided, and who came where. Places go by the games' own time, so it does not
//! matter whose message came first.

use std::{cmp::Reverse, collections::BTreeMap};

use fourfall_engine::{Goal, Mode, Ms, Outcome};
use fourfall_protocol::{Finish, LONGEST_ROUND};

use super::{Out, Player, player::Team};

/// How well a seat did, worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    LeftTheRace,
    /// Towards a race's goal, or else in points.
    Got(u64),
    Finished(Reverse<Ms>),
    Lasted(Ms),
    Standing,
}

/// `None` while any place could still change.
pub(super) fn decide(players: &[Player]) -> Option<Vec<Finish>> {
    let is_race = players.first()?.seat.setup.mode != Mode::Versus;
    let end = if is_race { LONGEST_ROUND } else { last_knockout(players) };
    if players
        .iter()
        .any(|player| player.out.is_none() && (is_race || player.side.known_to() <= end))
    {
        return None;
    }
    let merit = |player: &Player| if is_race { in_a_race(player) } else { in_versus(player, end) };
    let teams = best_of_each_team(players, merit);
    let finish = |player: &Player| {
        let own = teams[&player.team()];
        Finish {
            place: 1 + teams.values().filter(|&&team| team > own).count() as u8,
            entries: player.side.entries().len() as u32,
            end: player.out.map_or(end, |out| out.at().min(end)),
        }
    };
    Some(players.iter().map(finish).collect())
}

/// When all the teams but one were out, as far as is known. Later news can only make it earlier.
fn last_knockout(players: &[Player]) -> Ms {
    let lasted = |player: &Player| player.out.map_or(LONGEST_ROUND, Out::at);
    let mut teams = Vec::from_iter(best_of_each_team(players, lasted).into_values());
    teams.sort_unstable();
    teams[teams.len().saturating_sub(2)]
}

fn in_versus(player: &Player, end: Ms) -> Merit {
    match player.out {
        Some(Out::Ended(at) | Out::Forfeit(at)) if at <= end => Merit::Lasted(at),
        _ => Merit::Standing,
    }
}

fn in_a_race(player: &Player) -> Merit {
    let game = player.side.game();
    let tally = game.tally();
    match (player.out, game.goal()) {
        (Some(Out::Forfeit(_)), _) => Merit::LeftTheRace,
        (_, Goal::Time(_) | Goal::Survive) => Merit::Got(tally.score),
        (Some(out), _) if game.outcome() == Some(Outcome::Won) => {
            Merit::Finished(Reverse(out.at()))
        }
        (_, Goal::Garbage(_)) => Merit::Got(tally.dug.into()),
        (_, Goal::Level(_)) => Merit::Got(tally.level.into()),
        _ => Merit::Got(tally.lines.into()),
    }
}

fn best_of_each_team<T: Copy + Ord>(
    players: &[Player],
    value: impl Fn(&Player) -> T,
) -> BTreeMap<Team, T> {
    let mut teams = BTreeMap::new();
    for player in players {
        let own = value(player);
        teams.entry(player.team()).and_modify(|best| *best = own.max(*best)).or_insert(own);
    }
    teams
}
