//! Who sits where in a round, and with what setup.

use fourfall_engine::{Block, Setup, Well};
use fourfall_protocol::{MemberId, Role, Seat};

use super::members::Members;
use crate::round::Allowance;

/// A seat for each of `players` who is still in the room. `None` if that leaves no opponents.
pub(super) fn seats(
    members: &Members,
    players: &[(MemberId, Allowance)],
    game: &Setup,
    seed: u32,
) -> Option<Vec<(Seat, Allowance)>> {
    let host = members.host()?;
    let seat = |&(id, allowance): &(MemberId, Allowance)| {
        let (member, handling) = members.player(id)?;
        let mut setup = game.clone();
        setup.seed = seed;
        let rules = game.rule_set().rules();
        setup.handling =
            handling.filter(|_| !rules.has_fixed_handling()).unwrap_or(rules.handling());
        setup.board = handicapped(&game.board, member.handicap, seed);
        let owner = if member.bot.is_some() { host } else { id };
        let (name, role, bot) = (member.name.clone(), member.role, member.bot);
        Some((Seat { member: id, name, role, bot, owner, setup }, allowance))
    };
    let seats: Vec<_> = players.iter().filter_map(seat).collect();
    Role::are_opposed(seats.iter().map(|(seat, _)| seat.role)).then_some(seats)
}

/// The same well, on so many garbage rows whose holes never line up.
fn handicapped(board: &Well, rows: u8, seed: u32) -> Well {
    let (mut well, rows) = (Well::EMPTY, rows as i8);
    for y in 0..Well::HEIGHT {
        let hole = ((seed % 10) as i8 + 3 * y) % Well::WIDTH;
        for x in 0..Well::WIDTH {
            let garbage = (x != hole).then_some(Block::Garbage);
            well.set((x, y), if y < rows { garbage } else { board.get((x, y - rows)) });
        }
    }
    well
}
