//! Retro's and Master's dealing, in which a piece depends on those before it.

use fourfall_engine::{Button, Game, Input, Kind, Mode, RuleSet, Setup};

/// Played out in Practice, which never ends.
fn dealt(rules: RuleSet, seed: u32, from: u32, count: usize) -> String {
    let mut setup = Setup::version_2(Mode::Practice, seed).under(RuleSet::Modern);
    (setup.changes.dealing, setup.dealt) = (rules.rules().as_changes().dealing, from);
    let mut game = Game::new(&setup);
    game.advance(0);
    let deal = || {
        let kind = game.piece().map(|piece| piece.kind());
        game.input(0, Input::Tap(Button::Drop));
        kind
    };
    std::iter::from_fn(deal).take(count).map(Kind::letter).collect()
}

/// The share of pieces that are among the `last` before them, in hundredths.
fn repeats(pieces: &str, last: usize) -> usize {
    let windows = pieces.as_bytes().windows(last + 1);
    100 * windows.filter(|run| run[..last].contains(&run[last])).count() / pieces.len()
}

/// Worked out from `docs/formats.md` by a separate program.
#[test]
fn seeds_give_the_documented_pieces() {
    assert_eq!(dealt(RuleSet::Retro, 0, 0, 14), "IOJOTILOTOLZOJ");
    assert_eq!(dealt(RuleSet::Retro, 7, 0, 14), "ZSTSJOIJSLTSZO");
    assert_eq!(dealt(RuleSet::Master, 0, 0, 14), "IOTJJLOTIZLJTI");
    assert_eq!(dealt(RuleSet::Master, 7, 0, 14), "JTLISOZJTSOILT");
}

#[test]
fn skipping_pieces_is_the_same_as_dealing_them() {
    for rules in [RuleSet::Retro, RuleSet::Master] {
        assert_eq!(dealt(rules, 3, 25, 15), dealt(rules, 3, 0, 40)[25..]);
    }
}

#[test]
fn repeats_are_as_rare_as_the_redraws_make_them() {
    // 2/8 × 1/7 of the time, and about (4/7)⁴.
    assert_eq!(repeats(&dealt(RuleSet::Retro, 1, 0, 5000), 1), 3);
    assert!((8..=10).contains(&repeats(&dealt(RuleSet::Master, 1, 0, 5000), 4)));
}

#[test]
fn masters_first_piece_is_never_s_z_or_o() {
    let firsts: String = (0..100).map(|seed| dealt(RuleSet::Master, seed, 0, 1)).collect();
    assert_eq!("IOTSZJL".replace(|letter| !firsts.contains(letter), ""), "ITJL");
}
