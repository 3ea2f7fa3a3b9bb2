//! The shortest-keys search.

use fourfall_engine::{Button, Facing, Input, Kind, Route, RuleSet, Spin, Turn, Well};
use serde_json::json;

use crate::play;

/// The presses for each leftmost column, on an empty well.
fn finesse(kind: Kind, facing: Facing) -> String {
    let (rules, well) = (RuleSet::Modern.rules(), &Well::EMPTY);
    let from = rules.enter(kind, well).unwrap();
    let mut piece = from;
    while piece.facing() != facing {
        piece = rules.turned(piece, Turn::Clockwise);
    }
    let places =
        (0..10).map(|x| piece.moved((x - piece.left(), 0))).filter(|&place| well.fits(place));
    let presses = |to| {
        Route::shortest(rules, well, from, well.landing(to).cells(), Spin::None).unwrap().presses
    };
    places.map(|to| presses(to).to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_search_gives_the_table_in_the_rules() {
    let table = [
        ("O", Facing::North, "1 2 2 1 0 1 2 2 1"),
        ("I", Facing::North, "1 2 1 0 1 2 1"),
        ("I", Facing::East, "2 2 2 2 1 1 2 2 2 2"),
        ("SZ", Facing::North, "1 2 1 0 1 2 2 1"),
        ("SZ", Facing::East, "2 2 2 1 1 2 3 2 2"),
        ("TJL", Facing::North, "1 2 1 0 1 2 2 1"),
        ("TJL", Facing::East, "2 2 3 2 1 2 3 3 2"),
        ("TJL", Facing::South, "3 4 3 2 3 4 4 3"),
        ("TJL", Facing::West, "2 3 2 1 2 3 3 2 2"),
    ];
    for (kinds, facing, presses) in table {
        for kind in kinds.chars().filter_map(Kind::from_letter) {
            assert_eq!(finesse(kind, facing), presses, "{kind:?} {facing:?}");
        }
    }
}

#[test]
fn every_route_can_be_played_and_tucks_and_spins_are_among_them() {
    let board = "GGGG......
                 GGG...GGGG
                 GGGG.GGGGG";
    for rules in ["classic", "easy-spin", "modern"] {
        for queue in ["I", "O", "T", "S", "Z", "J", "L"] {
            let game = play(json!({"mode": "practice", "rules": rules, "queue": queue}), board, "");
            let routes = Route::all(game.rules_in_force(), game.well(), game.piece().unwrap());
            for route in &routes {
                let mut game = game.clone();
                for step in &route.steps {
                    game.input(0, Input::Tap(step.button));
                    assert_eq!(game.piece(), Some(step.piece));
                }
                assert_eq!(game.ghost(), Some(route.piece));
            }
            if (rules, queue) == ("modern", "T") {
                let double = routes
                    .iter()
                    .find(|route| route.piece.cells() == [(3, 1), (4, 0), (4, 1), (5, 1)]);
                let buttons: Vec<_> =
                    double.unwrap().steps.iter().map(|step| step.button).collect();
                assert_eq!(buttons, [Button::Cw, Button::Floor, Button::Cw]);
                assert_eq!((double.unwrap().presses, double.unwrap().spin), (2, Spin::Full));
            }
        }
    }
}
