mod effects;
mod music;

use super::{HEADROOM, SAMPLES_A_SECOND, limited, notation};

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, sample| most.max(sample.abs()))
}

/// In dB, over the loudest 400 ms.
fn loudness(samples: &[f32]) -> f32 {
    let twentieth = (0.05 * SAMPLES_A_SECOND) as usize;
    let mut energies: Vec<f32> =
        samples.chunks(twentieth).map(|part| part.iter().map(|one| one * one).sum()).collect();
    energies.extend([0.0; 8]);
    let most = energies.windows(8).map(|parts| parts.iter().sum()).fold(0.0, f32::max);
    10.0 * (most / (8 * twentieth) as f32).log10()
}

/// What is left by a speaker that has little under 400 Hz.
fn on_a_phone(samples: &[f32]) -> Vec<f32> {
    let mut lows = [0.0; 2];
    let less_low = |sample: f32, low: &mut f32| {
        *low += 0.06 * (sample - *low);
        sample - *low
    };
    samples.iter().map(|&sample| lows.iter_mut().fold(sample, less_low)).collect()
}

#[track_caller]
fn check_no_click(samples: &[f32], name: &str) {
    let (start, end) = (samples[0].abs(), peak(&samples[samples.len() - 8..]));
    assert!(start < 0.001 && end < 0.001, "{name} starts at {start} and ends at {end}");
}

#[test]
fn the_limiter_changes_only_peaks_and_never_reaches_full_scale() {
    assert_eq!([-0.7, 0.0, 0.3].map(limited), [-0.7, 0.0, 0.3]);
    assert!([0.7, 0.8, 1.0, 1.5, HEADROOM].map(limited).is_sorted_by(|a, b| a < b));
    assert!(limited(100.0) < 0.99 && limited(-100.0) > -0.99);
}

#[test]
fn notes_are_read_as_in_abc() {
    let (notes, steps) = notation::notes("C ^f2 z/ _B,3/ [ec']");
    let notes: Vec<_> = notes.iter().map(|note| (note.pitch, note.step, note.steps)).collect();
    assert_eq!(notes, [(60, 0, 2), (78, 2, 4), (58, 7, 3), (76, 10, 2), (84, 10, 2)]);
    assert_eq!(steps, 12);
}

#[test]
fn a_held_note_is_struck_again_when_the_chord_changes() {
    let strikes: Vec<_> = (0..8).filter_map(|step| notation::strike("1.5---.8", step, 4)).collect();
    assert_eq!(strikes, [(b'1', 1), (b'5', 2), (b'5', 2), (b'8', 1)]);
}
