//! The sounds of keys, which come ten times a second. Each is a pure tone that dies away at once:
//! the ring of a filter, which costs a browser far less to strike than samples cost to start.

use fourfall_app::Sound;

#[derive(Clone, Copy, PartialEq)]
pub struct Knock {
    pub hertz: f32,
    /// The filter's Q, which is about how many waves it takes to die away.
    pub ring: f32,
    pub loudness: f32,
}

impl Knock {
    pub fn of(sound: Sound) -> Option<Self> {
        Some(match sound {
            // G, D and A.
            Sound::Move => Self { hertz: 784.0, ring: 20.0, loudness: 0.13 },
            Sound::Turn => Self { hertz: 1174.7, ring: 36.0, loudness: 0.12 },
            Sound::Land => Self { hertz: 440.0, ring: 14.0, loudness: 0.15 },
            _ => return None,
        })
    }

    /// What a band-pass filter gives when its input steps by `ring` times `loudness`.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn samples(self) -> Vec<f32> {
        let step = std::f32::consts::TAU * self.hertz / super::SAMPLES_A_SECOND;
        let angles = (0..).map(|index| index as f32 * step);
        let wave = |angle: f32| self.loudness * angle.sin() * (-angle / (2.0 * self.ring)).exp();
        angles.take_while(|&angle| angle < 16.0 * self.ring).map(wave).collect()
    }
}
