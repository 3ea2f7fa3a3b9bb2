//! Random codes and keys, and the hashes that stand for them in the database.

use fourfall_protocol::{Code, Key};
use sha2::{Digest, Sha256};

/// What the server knows a device by. Its key is random, so a plain hash cannot be undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Device(pub(crate) String);

impl Device {
    pub fn of(key: Key) -> Self {
        Self(hash(key.0))
    }
}

pub fn hash(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(&Sha256::digest(bytes)[..16])
}

pub fn random() -> u64 {
    getrandom::u64().expect("the system has random numbers")
}

pub fn new_code() -> Code {
    Code::from_random(random())
}

pub fn new_key() -> Key {
    Key((u128::from(random()) << 64 | u128::from(random())).to_le_bytes())
}
