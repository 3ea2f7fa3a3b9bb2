//! The finder against its slow twin, under every rule set and any changes to it.

use std::collections::BTreeSet;

use fourfall_bot::{Bitboard, Finder, perft};
use fourfall_engine::{Block, Cell, Changes, Kicks, Kind, Route, RuleSet, Spin, Spins, Well};
use proptest::{collection::vec, option, prelude::*, sample::select, test_runner::RngSeed};

#[test]
fn perft_gives_the_published_counts() {
    let counts: [(&str, &[u64]); 3] = [
        ("IOLJSZT", &[17, 153, 5266, 188_374, 3_497_187, 67_002_200]),
        ("TIOLJSZ", &[34, 600, 5578, 201_082, 7_451_934]),
        ("TTTTT", &[34, 0, 0, 1_559_914, 58_926_428]),
    ];
    for (letters, counts) in counts {
        let queue: Vec<Kind> = letters.chars().filter_map(Kind::from_letter).collect();
        // A 0 stands for a count that is not published.
        for (depth, &count) in (1..).zip(counts).filter(|&(_, &count)| count > 0) {
            assert_eq!(
                perft(&Bitboard::default(), &queue[..depth], &mut |_, _| {}),
                count,
                "{letters} to {depth}"
            );
        }
    }
}

type Found = BTreeSet<([Cell; 4], Spin)>;

fn fast(finder: &Finder, kind: Kind, well: &Well) -> Found {
    let mut found = Found::new();
    let places = finder.places(kind, &Bitboard::of(well), true);
    places.for_each(|place| assert!(found.insert((place.cells(), place.spin))));
    found
}

fn slow(routes: Vec<Route>) -> Found {
    routes.into_iter().map(|route| (route.piece.cells(), route.spin)).collect()
}

/// Modern comes twice as often, since it has two copies of the flood.
fn rule_sets() -> impl Strategy<Value = RuleSet> {
    select([RuleSet::ALL, &[RuleSet::Modern]].concat())
}

fn changes() -> impl Strategy<Value = Changes> {
    (option::of(select(Kicks::ALL)), option::of(select(Spins::ALL))).prop_map(|(kicks, spins)| {
        let mut changes = Changes::default();
        (changes.kicks, changes.spins) = (kicks, spins);
        changes
    })
}

fn kinds() -> impl Strategy<Value = Kind> {
    select([&Kind::ALL[..], &[Kind::T; 2]].concat())
}

fn wells() -> impl Strategy<Value = Well> {
    vec((0..1023u16, 0..1023u16), 0..23).prop_map(|rows| {
        let mut well = Well::EMPTY;
        for (y, (one, other)) in (0..).zip(rows) {
            let row = if y % 3 == 0 { one } else { one & other };
            (0..10).for_each(|x| well.set((x, y), (row >> x & 1 == 1).then_some(Block::Garbage)));
        }
        well
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_finder_agrees_with_a_flood_over_the_engines_own_moves(
        set in rule_sets(), changes in changes(), kind in kinds(), well in wells(),
    ) {
        let rules = set.rules().with(changes);
        let routes = rules.enter(kind, &well).map(|piece| Route::all(&rules, &well, piece));
        let found = fast(&Finder::new(&rules), kind, &well);
        prop_assert_eq!(found, slow(routes.unwrap_or_default()), "\n{}", well.spelt().join("\n"));
    }

    /// A wall key would carry a piece over a gap, and the bot does not count on that.
    #[test]
    fn it_agrees_under_instant_falling_but_for_what_wall_keys_add(
        set in rule_sets(), mut changes in changes(), kind in kinds(), well in wells(),
    ) {
        (changes.fall, changes.rest) = (Some(0), Some(5000));
        let rules = set.rules().with(changes);
        let found = fast(&Finder::falling(&rules, 1, 0), kind, &well);
        let all = slow(Route::all_at(&rules, 1, &well, kind, 0));
        let agrees = if rules.has_fixed_handling() { found == all } else { found.is_subset(&all) };
        prop_assert!(agrees, "{found:?}\n{all:?}\n{}", well.spelt().join("\n"));
    }
}
