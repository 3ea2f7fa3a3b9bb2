//! Writes what the page would play at full volume as WAV files, to be heard or measured.

use std::{fs, io, path::Path};

use fourfall_app::{Music, Sound};
use fourfall_engine::Kind;

use super::{Knock, Player, SAMPLES_A_SECOND, limited, pieces::PIECES};

pub fn write(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let write = |name: &str, samples: &[f32]| fs::write(folder.join(name), wav(samples));
    for sound in sounds() {
        let name = format!("{sound:?}").to_lowercase();
        let words: Vec<_> = name.split(|c: char| !c.is_alphanumeric()).collect();
        let words: Vec<_> = words.into_iter().filter(|word| !word.is_empty()).collect();
        write(&format!("sound-{}.wav", words.join("-")), &heard(sound))?;
    }
    for seed in 0..PIECES.len() as u32 {
        let name = Player::new(seed).piece().name;
        let music = |pace, is_in_danger| Music { volume: 100, seed, pace, is_in_danger };
        write(&format!("music-{name}.wav"), &piece(seed, |_| music(0, false)))?;
        // Full pace after 100 seconds, and danger for ten in every thirty.
        let game = |seconds: f32| music(seconds.min(100.0) as u8, seconds % 30.0 > 20.0);
        write(&format!("music-{name}-in-a-game.wav"), &piece(seed, game))?;
    }
    Ok(())
}

/// Every kind, with the least and the greatest of those that grow.
pub fn sounds() -> Vec<Sound> {
    use Sound::*;
    let clear = |rows, spin, combo| Clear { rows, spin, combo };
    let mut sounds = vec![Move, Turn, Land, Lock, Hold, Surge, PerfectClear, Level];
    sounds.extend([Warning, Garbage, Danger, Count, NewBest, Won, Lost, Paired]);
    sounds.extend((1..=4).map(|rows| clear(rows, false, 1)));
    sounds.extend((1..=3).map(|rows| clear(rows, true, 1)));
    sounds.extend([3, 5, 8, 99].map(|combo| clear(1, false, combo)));
    sounds.extend([clear(4, false, 99), clear(3, true, 99)]);
    sounds.extend([Kind::I, Kind::T, Kind::L].map(Spin));
    sounds.extend([1, 4, 99].map(BackToBack));
    sounds.extend([1, 4, 255].into_iter().flat_map(|rows| [Sent(rows), Incoming(rows)]));
    sounds
}

pub fn heard(sound: Sound) -> Vec<f32> {
    Knock::of(sound).map_or_else(|| super::samples(sound), Knock::samples)
}

/// One piece from start to end, given what the game wants at each time.
fn piece(seed: u32, wanted: impl Fn(f32) -> Music) -> Vec<f32> {
    let (mut player, mut samples, mut seconds) = (Player::new(seed), Vec::new(), 0.0);
    let name = player.piece().name;
    while player.piece().name == name {
        let beat = player.next_beat(wanted(seconds));
        lay_over(&mut samples, &beat.samples(), seconds);
        seconds += beat.seconds;
    }
    samples
}

pub fn lay_over(mix: &mut Vec<f32>, samples: &[f32], at_seconds: f32) {
    let start = (at_seconds * SAMPLES_A_SECOND) as usize;
    mix.resize(mix.len().max(start + samples.len()), 0.0);
    mix[start..].iter_mut().zip(samples).for_each(|(mixed, sample)| *mixed += sample);
}

/// One channel of 16 bits.
fn wav(samples: &[f32]) -> Vec<u8> {
    let (rate, bytes) = (SAMPLES_A_SECOND as u32, 2 * samples.len() as u32);
    let mut file = [*b"RIFF", (36 + bytes).to_le_bytes(), *b"WAVE", *b"fmt "].concat();
    file.extend([16, 0x1_0001, rate, 2 * rate, 0x10_0002].into_iter().flat_map(u32::to_le_bytes));
    file.extend([*b"data", bytes.to_le_bytes()].concat());
    file.extend(samples.iter().flat_map(|&one| ((limited(one) * 32_767.0) as i16).to_le_bytes()));
    file
}
