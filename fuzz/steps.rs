//! How the two ends of a room's socket read a fuzzer's bytes: as steps, each ending with 0xff.

use fourfall_protocol::{Clock, VERSION};

/// Starts a well-formed message, since a fuzzer would never hit on those with a setup in them.
const SAMPLE: u8 = 0xfe;

pub struct Step {
    /// Since the last step. Mostly short, and at most longer than a room waits for anyone.
    pub wait: Clock,
    /// 0 or 1, for the target to choose by.
    pub side: usize,
    /// With none, the connection drops and is opened again.
    pub message: Option<Vec<u8>>,
}

pub fn read<'a>(bytes: &'a [u8], samples: &'a [Vec<u8>]) -> impl Iterator<Item = Step> + 'a {
    let steps = bytes.split(|&byte| byte == 0xff).filter_map(<[u8]>::split_first);
    steps.map(|(&first, body)| Step {
        wait: 2 * Clock::from(first / 2).pow(2),
        side: usize::from(first % 2),
        message: match body {
            [] => None,
            [SAMPLE, which, damage @ ..] => {
                Some(damaged(&samples[usize::from(*which) % samples.len()], damage))
            }
            _ => Some([&[VERSION], body].concat()),
        },
    })
}

/// `damage` is pairs of a place and the byte to put there.
fn damaged(sample: &[u8], damage: &[u8]) -> Vec<u8> {
    let mut message = sample.to_vec();
    for pair in damage.chunks_exact(2) {
        message[1 + usize::from(pair[0]) % (sample.len() - 1)] = pair[1];
    }
    message
}
