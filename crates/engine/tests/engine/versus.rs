//! Matches: where attacks go, when they arrive, and who wins.

use fourfall_engine::{
    Attack, Button, Event, Game, Input, Match, MatchEvent, Mode, Ms, Outcome, Replay, Setup,
};
use rand_core::Rng;
use rand_pcg::Pcg32;
use serde_json::json;

use crate::replay;

/// A well in which each of the first three pieces can clear four rows.
fn ready(seed: u32) -> Setup {
    let fields = json!({"mode": "versus", "seed": seed, "queue": "III"});
    replay(fields, &"GGGGGGGGG. ".repeat(13), "").setup
}

fn match_of(seats: usize) -> Match {
    Match::new(vec![Game::new(&ready(7)); seats])
}

fn tap(round: &mut Match, seat: usize, at: Ms, buttons: &[Button]) -> Vec<MatchEvent> {
    buttons.iter().flat_map(|&button| round.input(seat, at, Input::Tap(button))).collect()
}

fn clear_four(round: &mut Match, seat: usize, at: Ms) -> Vec<MatchEvent> {
    tap(round, seat, at, &[Button::Cw, Button::WallRight, Button::Drop])
}

fn top_out(round: &mut Match, seat: usize, at: Ms) -> Vec<MatchEvent> {
    tap(round, seat, at, &[Button::Drop; 20])
}

/// Each attack's sender, receiver, arrival and rows.
fn attacks(events: &[MatchEvent]) -> Vec<(Option<usize>, usize, Ms, u8)> {
    let attack = |event: &MatchEvent| match *event {
        MatchEvent::Attacked { from, to, attack, .. } => Some((from, to, attack.at, attack.rows)),
        _ => None,
    };
    events.iter().filter_map(attack).collect()
}

fn endings(events: &[MatchEvent]) -> Vec<(usize, Ms, Outcome)> {
    let ending = |event: &MatchEvent| match *event {
        MatchEvent::Played { seat, at, event: Event::Ended(outcome), .. } => {
            Some((seat, at, outcome))
        }
        _ => None,
    };
    events.iter().filter_map(ending).collect()
}

#[test]
fn a_solo_game_attacks_nobody_and_outlasts_nobody() {
    let mut round = match_of(1);
    assert_eq!(attacks(&clear_four(&mut round, 0, 100)), []);
    assert_eq!((round.games()[0].tally().lines, round.is_over(), round.winner()), (4, false, None));
    assert_eq!(endings(&top_out(&mut round, 0, 200)), [(0, 200, Outcome::Lost)]);
    assert_eq!((round.is_over(), round.winner(), round.next_change()), (true, None, None));
}

#[test]
fn a_solo_game_that_reaches_its_goal_is_the_winner() {
    let setup = replay(json!({"mode": "dig", "goal": 1, "queue": "I"}), "GGG....GGG", "").setup;
    let mut round = Match::new(vec![Game::new(&setup)]);
    tap(&mut round, 0, 70, &[Button::Drop]);
    assert_eq!(round.winner(), Some(0));
}

#[test]
fn an_attack_arrives_a_ms_after_it_is_sent() {
    let mut round = match_of(2);
    assert_eq!(attacks(&clear_four(&mut round, 0, 100)), [(Some(0), 1, 101, 4)]);

    tap(&mut round, 0, 200, &[Button::Cw, Button::WallRight, Button::Floor]);
    assert_eq!(attacks(&round.advance(5000)), [(Some(0), 1, 701, 5)], "it locked by itself");
}

#[test]
fn an_attack_never_overtakes_another_nor_arrives_in_the_past() {
    let mut round = match_of(2);
    round.advance_seat(1, 300);
    assert_eq!(attacks(&clear_four(&mut round, 0, 100)), [(Some(0), 1, 301, 4)]);
    assert_eq!(attacks(&round.send(1, 900, 2)), [(None, 1, 901, 2)]);
    assert_eq!(attacks(&clear_four(&mut round, 0, 400)), [(Some(0), 1, 901, 5)]);
    assert_eq!(attacks(&round.send(1, Ms::MAX, 1)), [(None, 1, Replay::LATEST, 1)]);
    assert_eq!(attacks(&match_of(1).send(0, -3000, 1)), [(None, 0, 0, 1)]);
}

#[test]
fn nothing_is_sent_with_no_rows_or_to_a_game_that_is_over() {
    let mut round = match_of(3);
    top_out(&mut round, 1, 0);
    assert_eq!([round.send(0, 5, 0), round.send(1, 5, 3)], [[], []]);
}

/// Replays carry their holes, but both ends of an online game must choose the same ones.
#[test]
fn holes_come_from_the_receivers_seed_and_count_the_attacks_in_its_setup() {
    let holes = |setup: &Setup, count| {
        let mut round = Match::new(vec![Game::new(&ready(1)), Game::new(setup)]);
        (0..count).for_each(|_| _ = round.send(1, 0, 1));
        round.advance(1);
        round.games()[1].meter().map(|attack| attack.hole).collect::<Vec<_>>()
    };
    let mut random = Pcg32::new(7, 3);
    let draws = [(); 8].map(|()| (random.next_u32() % 10) as u8);
    let mut setup = ready(7);
    assert_eq!(holes(&setup, 8), draws);
    setup.garbage = vec![Attack { at: 0, rows: 1, hole: 0 }; 3];
    assert_eq!(holes(&setup, 5)[3..], draws[3..]);
}

#[test]
fn a_seat_attacks_the_next_still_playing() {
    let target = |round: &Match, seat| attacks(&clear_four(&mut round.clone(), seat, 100))[0].1;
    let mut round = match_of(4);
    assert_eq!([0, 1, 2, 3].map(|seat| target(&round, seat)), [1, 2, 3, 0]);
    top_out(&mut round, 2, 50);
    assert_eq!([0, 1, 3].map(|seat| target(&round, seat)), [1, 3, 0]);
}

#[test]
fn the_last_one_standing_wins_at_that_ms() {
    let games = [ready(7), Setup::new(Mode::Versus, 7)].map(|setup| Game::new(&setup));
    let mut round = Match::new(games.into());
    let endings = endings(&round.advance(Replay::LATEST));
    let at = endings[0].1;
    assert_eq!(endings, [(0, at, Outcome::Lost), (1, at, Outcome::Won)]);
    assert_eq!((round.games()[1].time(), round.winner()), (at, Some(1)));
}

#[test]
fn the_last_two_draw_if_they_lose_in_the_same_ms() {
    let mut round = match_of(3);
    top_out(&mut round, 1, 0);
    round.advance(Replay::LATEST);
    assert_eq!((round.is_over(), round.winner()), (true, None));
}

#[test]
fn a_match_resumed_after_it_was_decided_is_over() {
    let lost = replay(json!({"mode": "versus"}), "", &"drop ".repeat(20)).play();
    let playing = replay(json!({"mode": "versus"}), "", "0").play();
    let round = Match::new(vec![lost, playing]);
    assert_eq!(round.winner(), Some(1));
}

/// Every seat's inputs in time order. Each tries for three clears, some left to lock by themselves.
fn script(seats: usize, seed: u32) -> Vec<(Ms, usize, Input)> {
    let mut random = Pcg32::new(seed.into(), 0);
    let mut script = Vec::new();
    for seat in 0..seats {
        let mut at = 0;
        for _ in 0..3 {
            at += 500 + 100 * (random.next_u32() % 8) as Ms;
            let down = [Button::Drop, Button::Floor][random.next_u32() as usize % 2];
            let buttons = [Button::Cw, Button::WallRight, down];
            script.extend(buttons.map(|button| (at, seat, Input::Tap(button))));
        }
    }
    script.sort_by_key(|&(at, ..)| at);
    script
}

/// Plays the script and on to the end, with `advance` to move the clock.
fn play_out(
    seats: usize,
    seed: u32,
    mut advance: impl FnMut(&mut Match, usize, Ms) -> Vec<MatchEvent>,
) -> (Match, Vec<MatchEvent>) {
    let mut round = Match::new(vec![Game::new(&ready(seed)); seats]);
    let mut events = Vec::new();
    for (at, seat, input) in script(seats, seed) {
        events.extend(advance(&mut round, seat, at));
        events.extend(round.input(seat, at, input));
    }
    events.extend(round.advance(Replay::LATEST));
    assert!(round.is_over());
    (round, events)
}

fn sizes_and_seeds() -> impl Iterator<Item = (usize, u32)> {
    [2, 3, 5].into_iter().flat_map(|seats| (0..20).map(move |seed| (seats, seed))).chain([(100, 0)])
}

#[test]
fn advancing_a_match_in_any_steps_gives_the_same_events() {
    for (seats, seed) in sizes_and_seeds() {
        let (_, at_once) = play_out(seats, seed, |round, _, at| round.advance(at));
        let mut time = 0;
        let (_, in_steps) = play_out(seats, seed, |round, _, at| {
            let stops = (time..at).step_by(7 + seed as usize).chain([at]);
            time = at;
            stops.flat_map(|stop| round.advance(stop)).collect()
        });
        assert_eq!(at_once, in_steps, "{seats} seats, seed {seed}");
    }
}

#[test]
fn every_row_that_is_sent_is_received() {
    for (seats, seed) in sizes_and_seeds() {
        let (_, events) = play_out(seats, seed, |round, _, at| round.advance(at));
        let sent = events.iter().filter_map(|event| match *event {
            MatchEvent::Played { seat, event: Event::Locked { sent: rows @ 1.., .. }, .. } => {
                Some((Some(seat), rows))
            }
            _ => None,
        });
        let received: Vec<_> =
            attacks(&events).into_iter().map(|(from, _, _, rows)| (from, rows)).collect();
        assert!(!received.is_empty());
        assert_eq!(sent.collect::<Vec<_>>(), received, "{seats} seats, seed {seed}");
    }
}

#[track_caller]
fn check_each_well_replays_alone(seed: u32, (round, events): (Match, Vec<MatchEvent>)) {
    let seats = round.games().len();
    let mut replays = vec![Replay::new(ready(seed)); seats];
    for (at, seat, input) in script(seats, seed) {
        replays[seat].inputs.push((at, input));
    }
    for event in events {
        match event {
            MatchEvent::Attacked { to, attack, .. } => replays[to].setup.garbage.push(attack),
            MatchEvent::Played { seat, at, .. } => replays[seat].end = at,
            _ => {}
        }
    }
    for (seat, replay) in replays.iter().enumerate() {
        let mut alone = Replay::read(&replay.to_link()).unwrap().play();
        if round.winner() == Some(seat) {
            alone.outlast();
        }
        assert_eq!(alone.state(), round.games()[seat].state(), "{seat} of {seats}, seed {seed}");
    }
}

#[test]
fn each_wells_own_replay_ends_the_same() {
    for (seats, seed) in sizes_and_seeds() {
        let together = play_out(seats, seed, |round, _, at| round.advance(at));
        check_each_well_replays_alone(seed, together);
        let on_own_clocks = play_out(seats, seed, Match::advance_seat);
        check_each_well_replays_alone(seed, on_own_clocks);
    }
}
