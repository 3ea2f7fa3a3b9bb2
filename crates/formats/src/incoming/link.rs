//! Finding replays' links in a text. A link's checksum says where it ends.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use crc::{CRC_32_ISO_HDLC, Crc};
use fourfall_engine::{ReadError, Replay};

const MARK: &str = "#r=";

static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

pub(super) fn all(text: &str) -> impl Iterator<Item = Result<Replay, ReadError>> {
    text.split(MARK).skip(1).map(read)
}

/// Whatever is not a digit is skipped, since the checksum would catch a wrong guess.
fn read(after_mark: &str) -> Result<Replay, ReadError> {
    let is_digit = |&letter: &char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
    let digits: String = after_mark.chars().filter(is_digit).collect();
    let code = &digits[..checked_length(&digits).unwrap_or(0)];
    Replay::read(&format!("{MARK}{code}"))
}

/// The most digits whose bytes end with the checksum of those before.
fn checked_length(digits: &str) -> Option<usize> {
    let zeros = "A".repeat(digits.len().next_multiple_of(4) - digits.len());
    let bytes = URL_SAFE_NO_PAD.decode(format!("{digits}{zeros}")).ok()?;
    let (mut digest, mut length) = (CHECKSUM.digest(), None);
    for (before, four) in bytes[..digits.len() * 3 / 4].windows(4).enumerate() {
        if digest.clone().finalize().to_be_bytes() == four {
            length = Some(((before + 4) * 4).div_ceil(3));
        }
        digest.update(&four[..1]);
    }
    length
}
