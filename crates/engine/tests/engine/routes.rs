//! Routes for a piece that falls.

use fourfall_engine::{Button, Game, Ms, Route};
use serde_json::json;

use crate::{play, second};

/// The leftmost and rightmost columns that the piece can lock in.
fn reach(game: &Game, gap: Ms) -> (i8, i8) {
    let routes = Route::all_in(game, gap);
    let columns = || routes.iter().flat_map(|route| route.piece.cells()).map(|(x, _)| x);
    (columns().min().unwrap(), columns().max().unwrap())
}

#[test]
fn with_instant_falling_a_piece_cannot_climb_out_of_a_pit() {
    let board = "G.........
                 G..GGGG...
                 G..GGGG..G";
    let at = |level| play(second("master", json!({"level": level, "queue": "O"})), board, "");
    assert_eq!([reach(&at(0), 0), reach(&at(500), 0)], [(0, 9), (1, 8)]);
}

#[test]
fn slower_hands_reach_less_of_a_high_stack() {
    let game = play(
        second("retro", json!({"level": 19, "queue": "O"})),
        &"GGGGGGGGG. ".repeat(14),
        "soft",
    );
    assert_eq!([0, 35, 100].map(|gap| reach(&game, gap)), [(0, 9), (0, 9), (2, 7)]);
}

#[test]
fn with_no_wall_key_a_route_holds_the_key_for_as_long_as_that_takes() {
    let game = play(second("retro", json!({"queue": "O"})), "", "");
    let route =
        Route::all_in(&game, 100).into_iter().find(|route| route.piece.left() == 0).unwrap();
    assert_eq!((route.presses, route.steps[0].button), (1, Button::WallLeft));
    let inputs: Vec<String> =
        route.inputs.iter().map(|(at, input)| format!("{at} {input}")).collect();
    assert_eq!(inputs, ["0 +left", "466 -left"]);
}

#[test]
fn hands_that_take_no_time_reach_all_that_a_piece_at_leisure_does() {
    let board = "GG...GGG..
                 G.....G...
                 GG.G..GG.G";
    let places = |routes: Vec<Route>| {
        let mut places: Vec<_> =
            routes.iter().map(|route| (route.piece.cells(), route.spin)).collect();
        places.sort_unstable();
        places
    };
    for rules in ["classic", "modern", "league", "retro", "master"] {
        for queue in ["I", "T", "S", "L"] {
            let game = play(second("marathon", json!({"rules": rules, "queue": queue})), board, "");
            let at_leisure = Route::all(game.rules_in_force(), game.well(), game.piece().unwrap());
            assert_eq!(places(Route::all_in(&game, 0)), places(at_leisure), "{rules} {queue}");
        }
    }
}
