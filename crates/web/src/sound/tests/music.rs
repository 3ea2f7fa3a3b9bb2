use std::iter;

use fourfall_app::Music;

use super::{
    super::{
        Player,
        effects::SCALE,
        files::lay_over,
        pieces::{BARS_A_STRAIN, PIECES, Section},
        player::Beat,
    },
    *,
};

pub const PEAK: f32 = 0.45;
const CALM: Music = Music { volume: 100, seed: 0, pace: 0, is_in_danger: false };

/// Every beat of the piece that a seed chooses.
fn beats(seed: usize, music: Music) -> Vec<Beat> {
    let mut player = Player::new(seed as u32);
    let name = PIECES[seed].name;
    iter::from_fn(|| (player.piece().name == name).then(|| player.next_beat(music))).collect()
}

fn seconds(beats: &[Beat]) -> f32 {
    beats.iter().map(|beat| beat.seconds).sum()
}

#[test]
fn each_bar_is_full_and_its_melody_fits_its_chords() {
    for piece in &PIECES {
        assert!(piece.strains.iter().all(|strain| strain.split('|').count() == BARS_A_STRAIN));
        for bar in piece.strains.iter().flat_map(|strain| strain.split('|')) {
            let (chords, melody) = notation::bar(bar);
            let (notes, steps) = notation::notes(melody);
            assert_eq!(steps, piece.beats_a_bar * piece.steps_a_beat, "{bar}");
            let mut in_chord = 0;
            for note in &notes {
                let fits = chords[note.step * chords.len() / steps].has(note.pitch);
                assert!(fits || note.steps <= 4, "{bar} dwells on a note outside its chord");
                in_chord += if fits { note.steps } else { 0 };
            }
            assert!(2 * in_chord >= notes.iter().map(|note| note.steps).sum(), "{bar}");
        }
    }
}

#[test]
fn each_piece_keeps_to_a_key_that_has_the_notes_of_the_sounds() {
    for piece in &PIECES {
        let mut key = SCALE.to_vec();
        for bar in piece.strains.iter().flat_map(|strain| strain.split('|')) {
            let (chords, melody) = notation::bar(bar);
            key.extend(notation::notes(melody).0.iter().map(|note| note.pitch % 12));
            key.extend((0..12).filter(|&pitch| chords.iter().any(|chord| chord.has(pitch))));
        }
        key.sort_unstable();
        key.dedup();
        assert_eq!(key.len(), 7, "{} has {key:?}", piece.name);
    }
}

#[test]
fn each_piece_lasts_minutes_and_pace_and_danger_make_it_faster_and_fuller() {
    for seed in 0..PIECES.len() {
        let at = |pace| beats(seed, Music { pace, ..CALM });
        let played = [at(0), at(30), at(60), at(100)];
        let notes = |beats: &Vec<Beat>| beats.iter().map(|beat| beat.notes.len()).sum::<usize>();
        assert!((180.0..300.0).contains(&seconds(&played[0])));
        assert!(played.is_sorted_by(|a, b| seconds(a) > seconds(b) && notes(a) < notes(b)));
        let in_danger = beats(seed, Music { is_in_danger: true, ..CALM });
        assert!(seconds(&in_danger) < seconds(&played[0]) && notes(&in_danger) > notes(&played[0]));
    }
}

#[test]
fn the_last_choruses_are_clean_and_about_as_loud_as_each_other() {
    for (seed, piece) in PIECES.iter().enumerate() {
        for music in [CALM, Music { pace: 100, is_in_danger: true, ..CALM }] {
            let chorus = piece.form.iter().rposition(|&(_, is)| is == Section::Chorus).unwrap();
            let first = (chorus * BARS_A_STRAIN - BARS_A_STRAIN / 2) * piece.beats_a_bar;
            let (mut mix, mut at) = (Vec::new(), 0.0);
            for beat in &beats(seed, music)[first..first + 8] {
                let samples = beat.samples();
                check_no_click(&samples, piece.name);
                lay_over(&mut mix, &samples, at);
                at += beat.seconds;
            }
            let (peak, loudness) = (peak(&mix), loudness(&mix));
            assert!(peak < PEAK, "{} peaks at {peak}", piece.name);
            assert!((-24.0..-20.0).contains(&loudness), "{} is at {loudness}", piece.name);
        }
    }
}

#[test]
fn pace_is_heard_from_the_next_bar_and_danger_from_the_next_beat() {
    let tempos = |music| {
        let mut player = Player::new(0);
        let first = player.next_beat(CALM).seconds;
        [(); 4].map(|()| player.next_beat(music).seconds < first)
    };
    assert_eq!(tempos(Music { pace: 50, ..CALM }), [false, false, false, true]);
    assert_eq!(tempos(Music { is_in_danger: true, ..CALM }), [true; 4]);
}

#[test]
fn after_a_pause_it_goes_on_from_the_bar_that_it_was_in() {
    let after = |beats| {
        let mut player = Player::new(0);
        (0..beats).for_each(|_| _ = player.next_beat(CALM));
        player
    };
    for (played, goes_on_from) in [(0, 0), (9, 8), (12, 8), (13, 12)] {
        let mut player = after(played);
        player.go_back();
        assert_eq!(player, after(goes_on_from));
    }
}
