use fourfall_app::{Sound, Sound::*};
use fourfall_engine::Kind;

use super::{
    super::files::{heard, lay_over, sounds},
    *,
};

fn clear(rows: u8, spin: bool, combo: u32) -> Sound {
    Clear { rows, spin, combo }
}

#[test]
fn each_sound_is_short_clean_and_heard_on_a_phone() {
    for sound in sounds() {
        let (samples, name) = (heard(sound), format!("{sound:?}"));
        let longest = match sound {
            Move | Turn | Land | Lock | Hold => 0.25,
            PerfectClear | Level | NewBest | Won | Lost | Paired => 3.0,
            _ => 1.0,
        };
        assert!(samples.len() as f32 <= longest * SAMPLES_A_SECOND, "{name} is too long");
        assert!((0.05..0.8).contains(&peak(&samples)), "{name} peaks at {}", peak(&samples));
        assert!(loudness(&on_a_phone(&samples)) > loudness(&samples) - 6.0, "{name} is all bass");
        check_no_click(&samples, &name);
    }
}

#[test]
fn a_bigger_moment_is_louder() {
    let [single, double, triple, quad] = [1, 2, 3, 4].map(|rows| clear(rows, false, 1));
    let [spin_single, spin_double, spin_triple] = [1, 2, 3].map(|rows| clear(rows, true, 1));
    for ladder in [
        &[Move, Lock, single, double, triple, quad, PerfectClear, NewBest][..],
        &[double, spin_single, spin_double, spin_triple, PerfectClear],
        &[triple, spin_double],
        &[single, clear(1, false, 5), clear(1, false, 8), quad],
        &[BackToBack(1), BackToBack(4), BackToBack(99), Surge],
        &[Sent(1), Sent(4), Sent(255)],
        &[Incoming(1), Incoming(4), Warning, Danger],
        &[Lost, Won, NewBest],
    ] {
        let levels: Vec<_> = ladder.iter().map(|&sound| loudness(&heard(sound))).collect();
        assert!(levels.is_sorted_by(|a, b| a + 0.5 < *b), "{ladder:?} are at {levels:?}");
    }
}

#[test]
fn no_two_kinds_of_sound_are_alike() {
    let kind = |sound: &Sound| match *sound {
        Clear { spin, .. } => format!("a clear, {spin}"),
        _ => format!("{:?}", std::mem::discriminant(sound)),
    };
    let product = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let all: Vec<_> = sounds().into_iter().map(|sound| (sound, heard(sound))).collect();
    let sizes: Vec<_> = all.iter().map(|(_, samples)| product(samples, samples).sqrt()).collect();
    for (index, (one, a)) in all.iter().enumerate() {
        for ((other, b), size) in all[..index].iter().zip(&sizes) {
            if kind(one) != kind(other) {
                let likeness = product(a, b).abs() / (sizes[index] * size);
                assert!(likeness < 0.7, "{one:?} is like {other:?}, by {likeness}");
            }
        }
    }
}

#[test]
fn the_greatest_moment_leaves_room_for_the_music() {
    for clear in [clear(4, false, 99), clear(3, true, 99)] {
        let mut mix = Vec::new();
        let others = [Spin(Kind::T), BackToBack(99), Surge, PerfectClear, Level, Sent(255)];
        for sound in others.into_iter().chain([clear, Incoming(255), Warning, NewBest]) {
            lay_over(&mut mix, &heard(sound), 0.0);
        }
        assert!(peak(&mix) < HEADROOM - music::PEAK, "it peaks at {}", peak(&mix));
    }
}
