//! Who gets an attack.

use fourfall_protocol::Aim;
use rand_core::Rng;
use rand_pcg::Pcg32;

use super::Player;

/// `None` if no opponent is still playing.
pub(super) fn target(players: &[Player], from: usize, random: &mut Pcg32) -> Option<usize> {
    let is_opponent =
        |&seat: &usize| players[seat].out.is_none() && players[seat].team() != players[from].team();
    let opponents: Vec<usize> = (0..players.len()).filter(is_opponent).collect();
    let height = |&seat: &usize| players[seat].side.game().well().height();
    let wanted = match players[from].aim {
        Aim::Random => None,
        Aim::LastAttacker => players[from].last_attacker,
        Aim::NearestTheTop => opponents.iter().copied().max_by_key(height),
        Aim::Seat(seat) => Some(seat.into()),
    };
    let any = || Some(opponents[(random.next_u32() as usize).checked_rem(opponents.len())?]);
    wanted.filter(|seat| opponents.contains(seat)).or_else(any)
}
