//! A message as bytes.

use serde::{Serialize, de::DeserializeOwned};

use crate::{Reason, ToClient};

/// The first byte of every message. Any change to the messages raises it.
pub const VERSION: u8 = 2;

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(message, vec![VERSION]).expect("every message can be written")
}

/// Exactly one message.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Reason> {
    match first_of(bytes)? {
        (message, []) => Ok(message),
        _ => Err(Reason::Malformed),
    }
}

/// A server may put several in one frame, end to end.
pub fn decode_bundle(mut bytes: &[u8]) -> Result<Vec<ToClient>, Reason> {
    let mut messages = Vec::new();
    while messages.is_empty() || !bytes.is_empty() {
        let (message, rest) = first_of(bytes)?;
        messages.push(message);
        bytes = rest;
    }
    Ok(messages)
}

/// Either side can tell from the first byte alone that the other is older or newer.
fn first_of<T: DeserializeOwned>(bytes: &[u8]) -> Result<(T, &[u8]), Reason> {
    match bytes {
        [VERSION, body @ ..] => postcard::take_from_bytes(body).map_err(|_| Reason::Malformed),
        [theirs, ..] => Err(Reason::OtherVersion { theirs: *theirs }),
        [] => Err(Reason::Malformed),
    }
}

/// The engine's [`Input`](fourfall_engine::Input), as one byte.
pub(crate) mod input {
    use fourfall_engine::{Button, Input};
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    const WAYS: [fn(Button) -> Input; 3] = [Input::Press, Input::Release, Input::Tap];

    pub fn serialize<S: Serializer>(input: &Input, serializer: S) -> Result<S::Ok, S::Error> {
        let way = match input {
            Input::Press(_) => 0,
            Input::Release(_) => 1,
            Input::Tap(_) => 2,
        };
        serializer.serialize_u8(3 * input.button() as u8 + way)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Input, D::Error> {
        let number = usize::from(u8::deserialize(deserializer)?);
        let button =
            Button::ALL.get(number / 3).ok_or_else(|| D::Error::custom("no such button"))?;
        Ok(WAYS[number % 3](*button))
    }
}

/// The engine's [`Setup`](fourfall_engine::Setup), as a replay with no inputs, so that the
/// engine's own reader checks it.
pub(crate) mod setup {
    use fourfall_engine::{Replay, Setup};
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(setup: &Setup, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&Replay::new(setup.clone()).to_json())
    }

    pub fn deserialize<'a, D: Deserializer<'a>, T: From<Setup>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        let replay = Replay::read(&String::deserialize(deserializer)?).map_err(D::Error::custom)?;
        // Skipping pieces can be slow, and no round begins in the middle of another.
        if replay.setup.dealt > 0 {
            Err(D::Error::custom("dealt"))
        } else {
            Ok(replay.setup.into())
        }
    }
}

/// The engine's [`Handling`](fourfall_engine::Handling), inside such a setup.
pub(crate) mod handling {
    use fourfall_engine::{Handling, Mode, Setup};
    use serde::{Deserializer, Serializer};

    pub fn serialize<S: Serializer>(handling: &Handling, serializer: S) -> Result<S::Ok, S::Error> {
        let mut setup = Setup::version_2(Mode::Versus, 0);
        setup.handling = *handling;
        super::setup::serialize(&setup, serializer)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Handling, D::Error> {
        super::setup::deserialize(deserializer).map(|setup: Setup| setup.handling)
    }
}
