//! League: what it changes in Modern.

use fourfall_engine::{
    Block, Button, Cell, Clear, Facing, Input, Kind, Match, Momentum, RuleSet, Rules, Spin, Streak,
    Turn, Well,
};
use serde_json::{Value, json};

use crate::{corner, play, second, spun};

const LEAGUE: &Rules = RuleSet::League.rules();

fn under(rules: &str, queue: &str) -> Value {
    second("versus", json!({"rules": rules, "queue": queue}))
}

fn lock(momentum: &mut Momentum, rows: u8, spin: Spin) -> Clear {
    momentum.lock(LEAGUE, rows, spin, false, false)
}

#[test]
fn a_wedged_piece_of_any_shape_is_a_mini_and_difficult() {
    let picture = "GGGGXXGGGG
                   GGGXXGGGGG
                   .GGGGGGGGG";
    let (clear, points) = spun(under("league", "S"), picture);
    assert_eq!((clear.spin, clear.rows, points), (Spin::Mini, 2, 400));
    assert_eq!(spun(under("modern", "S"), picture).0.spin, Spin::None);

    let mut fields = under("league", "S");
    fields["back_to_back"] = json!(true);
    assert!(spun(fields, picture).0.back_to_back);
}

#[test]
fn a_piece_that_could_still_move_is_no_spin() {
    let open_above = "GGGXXXXGGG
                      .GGGGGGGGG";
    assert_eq!(spun(under("league", "I"), open_above).0.spin, Spin::None);
}

#[test]
fn a_t_is_judged_by_its_corners_first_and_then_by_being_wedged() {
    let slot = "GGGG......
                GGGXXXGGGG
                GGGGXGGGGG";
    assert_eq!(spun(under("league", "T"), slot).0.spin, Spin::Full);

    let mut well = Well::EMPTY;
    let t = LEAGUE.enter(Kind::T, &well).unwrap().moved((0, -10));
    let before = LEAGUE.turned(t, Turn::Anticlockwise);
    // Something at each end of its bar, over its point and under its side, but no three corners.
    for cell in [(2, 9), (6, 9), (4, 11), (3, 8)] {
        well.set(cell, Some(Block::Garbage));
    }
    let spin = |set: RuleSet| set.rules().turn(before, Turn::Clockwise, &well);
    assert_eq!(spin(RuleSet::League), Some((t, Spin::Mini)));
    assert_eq!(spin(RuleSet::Modern), Some((t, Spin::None)));
}

#[test]
fn a_mini_triple_scores_800_and_sends_two_and_a_mini_quad_is_a_quad() {
    let triple = "LLLL......
                  L.........
                  L.........
                  LLLXLLLLLL
                  LLLXXLLLLL
                  LLLLXLLLLL";
    let (clear, points) = spun(under("league", "S"), triple);
    assert_eq!((clear.spin, clear.rows, points, clear.attack()), (Spin::Mini, 3, 800, 2));
    assert_eq!(lock(&mut Momentum::default(), 4, Spin::Mini).attack(), 4);
}

#[test]
fn a_combo_multiplies_what_is_sent() {
    let combo = |rows| {
        let mut momentum = Momentum::default();
        [(); 9].map(|()| lock(&mut momentum, rows, Spin::None).attack())
    };
    assert_eq!(combo(1), [0, 0, 1, 1, 1, 1, 2, 2, 2]);
    assert_eq!(combo(2), [1, 1, 1, 1, 2, 2, 2, 2, 3]);

    let after = |combo, back_to_back, rows| {
        lock(&mut Momentum::new(Streak { combo, back_to_back }, 0), rows, Spin::None).attack()
    };
    assert_eq!([0, 1, 2, 3, 4].map(|before| after(before, false, 4)), [4, 5, 6, 7, 8]);
    assert_eq!(
        [0, 1, 2].map(|before| after(before, true, 4)),
        [5, 6, 7],
        "the 1 is multiplied too"
    );
    for before in 2..3000 {
        assert_eq!(after(before, false, 1), (1.25 * f64::from(before)).ln_1p() as u8, "{before}");
    }
    assert_eq!(after(u32::MAX, true, 4), u8::MAX);
}

#[test]
fn breaking_a_chain_of_four_or_more_back_to_backs_surges() {
    let surge_after = |quads| {
        let mut momentum = Momentum::default();
        for _ in 0..quads {
            assert_eq!(lock(&mut momentum, 4, Spin::None).surge, 0);
            lock(&mut momentum, 0, Spin::None);
        }
        [(); 2].map(|()| lock(&mut momentum, 1, Spin::None).attack())
    };
    assert_eq!([4, 5, 9].map(surge_after), [[0, 0], [4, 0], [8, 0]]);
}

#[test]
fn a_surge_arrives_as_three_attacks_less_what_it_cancels() {
    let received = |garbage: Value| -> Vec<u8> {
        let fields = json!({"rules": "league", "queue": "I", "back_to_back": true, "chain": 8, "garbage": garbage});
        let sender = play(second("versus", fields), "LLL....LLL .LLLLLLLLL", "");
        let mut round = Match::new(vec![sender, play(under("league", ""), "", "")]);
        round.input(0, 5, Input::Tap(Button::Drop));
        round.advance(100);
        round.games()[1].meter().map(|attack| attack.rows).collect()
    };
    assert_eq!(received(json!([])), [3, 3, 2]);
    assert_eq!(received(json!([[0, 4, 0]])), [2, 2]);
}

#[test]
fn an_empty_well_sends_five_more_and_is_difficult() {
    let (single, _) = spun(under("league", "I"), "LLLXXXXLLL");
    assert_eq!((single.emptied, single.attack()), (true, 5));

    let mut momentum = Momentum::default();
    let clears = [(); 2].map(|()| momentum.lock(LEAGUE, 2, Spin::None, true, false));
    assert_eq!(clears.map(|clear| (clear.back_to_back, clear.attack())), [(false, 6), (true, 7)]);
}

#[test]
fn a_quad_or_a_spin_that_clears_garbage_sends_one_more() {
    let quad = |bottom| {
        let picture = format!("L......... {} {bottom}", "LLLLLLLLLX ".repeat(3));
        spun(under("league", "I"), &picture).0.attack()
    };
    assert_eq!([quad("LLLLLLLLLX"), quad("GGGGGGGGGX")], [4, 5]);
    let dug = |rows, spin| Momentum::default().lock(LEAGUE, rows, spin, false, true).attack();
    assert_eq!([dug(2, Spin::Full), dug(1, Spin::Mini), dug(3, Spin::None)], [5, 1, 2]);
}

#[test]
fn the_i_has_its_own_kicks_which_mirror_left_and_right() {
    use Facing::{East, North, South, West};
    let kicks = |set: RuleSet, kind, from: Facing, turn| -> Vec<Cell> {
        let entered = LEAGUE.enter(kind, &Well::EMPTY).unwrap();
        let piece = (0..from as u8).fold(entered, |piece, _| LEAGUE.turned(piece, Turn::Clockwise));
        set.rules().kicks(piece, turn).to_vec()
    };
    let (cw, ccw) = (Turn::Clockwise, Turn::Anticlockwise);
    let table = [
        ((North, cw), (North, ccw), [(1, 0), (-2, 0), (-2, -1), (1, 2)]),
        ((East, ccw), (West, cw), [(-1, 0), (2, 0), (-1, -2), (2, 1)]),
        ((East, cw), (West, ccw), [(-1, 0), (2, 0), (-1, 2), (2, -1)]),
        ((South, ccw), (South, cw), [(-2, 0), (1, 0), (-2, 1), (1, -2)]),
    ];
    for (right, left, wanted) in table {
        assert_eq!(kicks(RuleSet::League, Kind::I, right.0, right.1), wanted);
        assert_eq!(kicks(RuleSet::League, Kind::I, left.0, left.1), wanted.map(|(x, y)| (-x, y)));
    }
    for (kind, turn) in
        [(Kind::I, Turn::Half), (Kind::T, cw), (Kind::S, ccw), (Kind::J, Turn::Half)]
    {
        for from in Facing::ALL {
            assert_eq!(
                kicks(RuleSet::League, kind, from, turn),
                kicks(RuleSet::Modern, kind, from, turn)
            );
        }
    }
}

#[test]
fn an_i_with_room_on_both_sides_is_kicked_the_other_way_from_moderns() {
    let board = "..........
                 GGG.GG.GGG
                 GGG.GG.GGG";
    let turned = |rules| corner(&play(under(rules, "I"), board, "floor cw"));
    assert_eq!([turned("modern"), turned("league")], [(3, 0), (6, 0)]);
}
