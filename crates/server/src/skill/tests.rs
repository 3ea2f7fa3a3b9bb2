use std::f64::consts::TAU as FULL_TURN;

use rand_core::Rng;
use rand_pcg::Pcg32;

use super::*;

const DAY: i64 = 86_400;
const START: i64 = 20_000 * DAY;

fn glicko(rating: f64, deviation: f64) -> Glicko2Rating {
    Glicko2Rating { rating, deviation, volatility: 0.06 }
}

/// Mark Glickman, "Example of the Glicko-2 system". His figures are rounded at each step.
#[test]
fn the_papers_worked_example_comes_out() {
    let results = [
        (glicko(1400.0, 30.0), Outcomes::WIN),
        (glicko(1550.0, 100.0), Outcomes::LOSS),
        (glicko(1700.0, 300.0), Outcomes::LOSS),
    ];
    let after = rate(glicko(1500.0, 200.0), &results, 0.5);
    assert!((after.rating - 1464.06).abs() < 0.01, "{after:?}");
    assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
    assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
}

#[test]
fn a_match_one_period_after_the_last_is_the_papers_own_step() {
    let own = Skill { glicko: glicko(1500.0, 200.0), rated_at: START };
    let date = START + (DAY as f64 / PERIODS_A_DAY) as i64;
    let other = Skill { glicko: glicko(1400.0, 50.0), rated_at: date };
    let plain = rate(own.glicko, &[(other.glicko, Outcomes::WIN)], TAU);
    let after = own.after_match(other, true, date).glicko;
    assert!((after.rating - plain.rating).abs() < 0.001);
    assert!((after.deviation - plain.deviation).abs() < 0.001);
}

#[test]
fn doubt_falls_to_its_floor_with_play_and_a_year_away_takes_60_to_provisional() {
    let mut skill = Skill::NEW;
    assert_eq!(skill.shown(START), Rating { points: 1500, is_provisional: true });
    for round in 0..300 {
        skill = skill.after_match(skill, round % 2 == 0, START + round);
    }
    assert_eq!(skill.glicko.deviation, LEAST_DEVIATION);

    let regular = Skill { glicko: glicko(1500.0, 60.0), rated_at: START };
    assert!(!regular.shown(START + 360 * DAY).is_provisional);
    assert!(regular.shown(START + 370 * DAY).is_provisional);
}

#[test]
fn upsets_cannot_raise_volatility_past_its_limit() {
    let own = Glicko2Rating { volatility: MOST_VOLATILITY, ..glicko(1000.0, 60.0) };
    let [own, other] = [own, glicko(1900.0, 60.0)].map(|glicko| Skill { glicko, rated_at: START });
    assert!(rate(own.glicko, &[(other.glicko, Outcomes::WIN)], TAU).volatility > MOST_VOLATILITY);
    assert_eq!(own.after_match(other, true, START).glicko.volatility, MOST_VOLATILITY);
}

fn uniform(random: &mut Pcg32) -> f64 {
    (f64::from(random.next_u32()) + 0.5) / 4_294_967_296.0
}

fn ranks(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let values: Vec<f64> = values.collect();
    values.iter().map(|own| values.iter().filter(|other| *other < own).count() as f64).collect()
}

/// One comes each second. As in the queue, each takes the nearest who is within their reach.
fn pairs(mut order: Vec<usize>, skills: &[Skill]) -> Vec<(usize, usize)> {
    let (mut waiting, mut pairs) = (Vec::<(usize, Clock)>::new(), Vec::new());
    let gap = |one: usize, other: usize| {
        (skills[one].glicko.rating - skills[other].glicko.rating).abs() as i64
    };
    while !(order.is_empty() && waiting.is_empty()) {
        waiting.iter_mut().for_each(|(_, waited)| *waited += 1000);
        waiting.extend(order.pop().map(|player| (player, 0)));
        for (own, waited) in waiting.clone() {
            let others = waiting.iter().map(|&(other, _)| other).filter(|&other| other != own);
            let nearest = others.min_by_key(|&other| gap(own, other));
            if let Some(other) = nearest.filter(|&other| gap(own, other) <= reach(waited))
                && waiting.iter().any(|&(player, _)| player == own)
            {
                waiting.retain(|&(player, _)| player != own && player != other);
                pairs.push((own, other));
            }
        }
    }
    pairs
}

#[test]
fn thirty_matches_each_put_a_thousand_players_in_their_true_order() {
    for seed in 0..3 {
        let random = &mut Pcg32::new(seed, 0);
        let mut normal =
            || (-2.0 * uniform(random).ln()).sqrt() * (FULL_TURN * uniform(random)).cos();
        let truth: Vec<f64> = (0..1000).map(|_| 1500.0 + 350.0 * normal()).collect();
        let mut skills = vec![Skill::NEW; truth.len()];
        for date in (0..30).map(|day| START + day * DAY) {
            let mut order = Vec::from_iter(0..truth.len());
            order.sort_by_cached_key(|_| random.next_u32());
            for (one, other) in pairs(order, &skills) {
                let chance = 1.0 / (1.0 + 10f64.powf((truth[other] - truth[one]) / 400.0));
                let has_won = uniform(random) < chance;
                (skills[one], skills[other]) = (
                    skills[one].after_match(skills[other], has_won, date),
                    skills[other].after_match(skills[one], !has_won, date),
                );
            }
        }
        let found = ranks(skills.iter().map(|skill| skill.glicko.rating));
        let gaps = ranks(truth.into_iter()).into_iter().zip(found).map(|(a, b)| (a - b).powi(2));
        let spearman = 1.0 - 6.0 * gaps.sum::<f64>() / (1000.0 * (1000.0 * 1000.0 - 1.0));
        println!("seed {seed}: {spearman:.3}");
        assert!(spearman > 0.95);
    }
}
