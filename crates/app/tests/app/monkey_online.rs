//! Seeded monkeys on one server: nothing panics, and the server never takes one of them for a liar.

use std::collections::BTreeSet;

use fourfall_app::{Message, Place};
use fourfall_protocol::{Reason, Unranked};

use crate::{
    boards::with_pages,
    monkey::Luck,
    network::{CODE, Party},
};

const KEYS: &str = "Enter Escape Space Space Space Space Space Space ArrowUp ArrowDown +ArrowDown \
    +ArrowLeft -ArrowLeft ArrowRight KeyZ KeyC KeyT KeyG KeyV KeyW KeyL KeyR Tab";
const SCREENS: &str = "online entering room member phrases room-options battle standings gone";

fn act(party: &mut Party, luck: &mut Luck) {
    let (guest, keys) = (luck.below(3), Vec::from_iter(KEYS.split_whitespace()));
    let row = luck.below(party.at(guest).app.page().rows.len() + 1);
    let message = match luck.below(200) {
        ..130 => {
            party.at(guest).keys(keys[luck.below(keys.len())]);
            return;
        }
        130..160 => Message::Activate(row),
        160..175 => Message::Adjust(row, 1),
        175..178 => Message::Pick(luck.below(4)),
        178..180 => Message::Away,
        180..182 => Message::Name("ab".repeat(luck.below(12))),
        182..184 => return party.reload(guest),
        184..186 => return party.break_socket(guest),
        186 => return party.guests[guest].is_cut = true,
        187..192 => return party.guests[guest].is_cut = false,
        _ => Message::Address(format!("#room={CODE}")),
    };
    party.at(guest).send(message);
}

#[test]
fn monkeys_in_a_room_break_nothing() {
    let (mut screens, mut rounds) = (BTreeSet::new(), 0);
    for seed in 0..std::env::var("MONKEY_SEEDS").map_or(12, |it| it.parse().unwrap()) {
        let (mut party, mut luck) = (Party::of(3), Luck(seed));
        party.delay = [5, 60, 200][luck.below(3)];
        for _ in 0..1500 {
            act(&mut party, &mut luck);
            party.wait([0, 5, 30, 150][luck.below(4)]);
            screens.extend(party.guests.iter().map(|guest| guest.player.screen()));
        }
        rounds += party.kept.len();
        let is_blameless = |reason: &&Reason| {
            matches!(
                reason,
                Reason::Removed | Reason::Left | Reason::NoSuchRoom | Reason::NotConfirmed
            )
        };
        assert_eq!(party.refusals.iter().find(|it| !is_blameless(it)), None, "seed {seed}");
    }
    assert!(SCREENS.split(' ').all(|screen| screens.contains(screen)), "they saw {screens:?}");
    assert!(rounds >= 5, "they finished {rounds} rounds");
}

#[test]
fn monkeys_on_the_ladder_break_nothing() {
    let places =
        [("queue", ""), ("you", ""), ("boards", "sprint 0 1"), ("player", "A/1"), ("mode", "dig")];
    let (mut screens, mut runs) = (BTreeSet::new(), 0);
    for seed in 0..std::env::var("MONKEY_SEEDS").map_or(3, |it| it.parse().unwrap()) {
        let (mut party, mut luck) = (with_pages(), Luck(seed));
        (0..3).for_each(|_| _ = party.arrive().choose("Sprint").click("Ranked"));
        party.delay = [5, 60, 200][luck.below(3)];
        for _ in 0..1500 {
            let (guest, (name, contents)) = (luck.below(3), places[luck.below(places.len())]);
            match luck.below(400) {
                0 => party.kill_node(),
                1..20 => {
                    _ = party
                        .at(guest)
                        .send(Message::ReturnTo(vec![Place::showing(name, contents)]))
                }
                _ if party.at(guest).screen() == "offer" => _ = party.at(guest).keys("Enter"),
                _ => act(&mut party, &mut luck),
            }
            party.wait([0, 5, 30, 150][luck.below(4)]);
            screens.extend(party.guests.iter().map(|guest| guest.player.screen()));
        }
        runs += party.booths.seeds.len();
        assert!(!party.booths.unranked.contains(&Unranked::Disorder), "seed {seed}");
    }
    let wanted = "queue offer you boards player replay battle";
    assert!(wanted.split(' ').all(|screen| screens.contains(screen)), "they saw {screens:?}");
    assert!(runs >= 10, "they began {runs} runs");
}
