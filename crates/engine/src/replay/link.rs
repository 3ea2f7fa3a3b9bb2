//! A replay in compact form, for the end of a link. `docs/formats.md` has the layout.

use alloc::{boxed::Box, format, string::String, vec, vec::Vec};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use crc::{CRC_32_ISO_HDLC, Crc};

use super::{ReadError, Replay, VERSION, read, write};
use crate::{Button, Entrant, Input, Ms};

pub(super) const MARK: &str = "#r=";

static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Orders of the Exp-Golomb codes: numbers below 2 to this power take the fewest bits.
const COUNT: u32 = 8;
const GAP: u32 = 7;
const BUTTON: u32 = 2;

pub(super) fn write(replay: &Replay) -> String {
    let mut bytes = vec![replay.setup.version()];
    for side in [replay].into_iter().chain(replay.opponent.as_deref()).chain(&replay.others) {
        bytes.extend(write::start(side).bytes().chain([0]));
        bytes.extend(write_inputs(side));
    }
    bytes.extend(CHECKSUM.checksum(&bytes).to_be_bytes());
    format!("{MARK}{}", URL_SAFE_NO_PAD.encode(bytes))
}

fn write_inputs(replay: &Replay) -> Vec<u8> {
    let mut bits = Writer::default();
    bits.number(replay.end as u32, COUNT);
    bits.number(replay.inputs.len() as u32, COUNT);
    let (mut time, mut held) = (Replay::EARLIEST, Held::default());
    for &(at, input) in &replay.inputs {
        bits.number(at.abs_diff(time), GAP);
        match input {
            Input::Release(button) if held.last() == Some(button) => bits.put(0b0, 1),
            Input::Press(button) => bits.button(0b10, 2, button),
            Input::Tap(button) => bits.button(0b110, 3, button),
            Input::Release(button) => bits.button(0b111, 3, button),
        }
        time = at;
        held.follow(input);
    }
    bits.bytes
}

pub(super) fn read(code: &str) -> Result<Replay, ReadError> {
    // Mail and chat programs wrap long lines.
    let code: String = code.split_whitespace().collect();
    let bytes = URL_SAFE_NO_PAD.decode(code.trim_end_matches('=')).map_err(|_| damaged())?;
    let (body, checksum) = bytes.split_last_chunk().ok_or_else(damaged)?;
    if CHECKSUM.checksum(body).to_be_bytes() != *checksum {
        return Err(damaged());
    }
    let (version, mut rest) = match body {
        [version @ 1..=VERSION, rest @ ..] => (*version, rest),
        [version, ..] if *version > VERSION => return Err(ReadError::newer((*version).into())),
        _ => return Err(damaged()),
    };
    let mut replay = read_side(&mut rest)?;
    while !rest.is_empty() && replay.entrant.is_some() && replay.others.len() < Entrant::MOST - 1 {
        replay.others.push(read_side(&mut rest)?);
    }
    if !rest.is_empty() {
        replay.opponent = Some(Box::new(read_side(&mut rest)?));
    }
    read::check_fields_suit_mode(&replay)?;
    if rest.is_empty() && version == replay.setup.version() { Ok(replay) } else { Err(damaged()) }
}

fn read_side(bytes: &mut &[u8]) -> Result<Replay, ReadError> {
    let length = bytes.iter().position(|&byte| byte == 0).ok_or_else(damaged)?;
    let json = str::from_utf8(&bytes[..length]).map_err(|_| damaged())?;
    let Replay { setup, entrant, .. } = read::replay(json)?;
    let mut replay = Replay { entrant, ..Replay::new(setup) };

    let mut bits = Reader { bytes: &bytes[length + 1..], at: 0 };
    replay.end = later(0, bits.number(COUNT)?)?;
    let count = bits.number(COUNT)?;
    if count as usize > Replay::MOST_INPUTS {
        let most = Replay::MOST_INPUTS;
        return Err(ReadError(format!("the link has {count} inputs, and the limit is {most}")));
    }
    let (mut time, mut held) = (Replay::EARLIEST, Held::default());
    for _ in 0..count {
        time = later(time, bits.number(GAP)?)?;
        let input = if !bits.bit()? {
            Input::Release(held.last().ok_or_else(damaged)?)
        } else if !bits.bit()? {
            Input::Press(bits.button()?)
        } else if !bits.bit()? {
            Input::Tap(bits.button()?)
        } else {
            Input::Release(bits.button()?)
        };
        replay.inputs.push((time, input));
        held.follow(input);
    }
    *bytes = &bits.bytes[bits.at.div_ceil(8)..];
    Ok(replay)
}

fn later(time: Ms, by: u32) -> Result<Ms, ReadError> {
    let time = time.checked_add_unsigned(by).filter(|&time| time <= Replay::LATEST);
    time.ok_or_else(|| ReadError::new("the link's game is longer than the limit of 24 hours"))
}

fn damaged() -> ReadError {
    ReadError::new("the link is cut short or altered, so copy the whole of it again")
}

/// The buttons that are down, in the order pressed. Nearly every release is of the last.
#[derive(Default)]
struct Held(Vec<Button>);

impl Held {
    fn last(&self) -> Option<Button> {
        self.0.last().copied()
    }

    fn follow(&mut self, input: Input) {
        self.0.retain(|&button| button != input.button());
        if let Input::Press(button) = input {
            self.0.push(button);
        }
    }
}

#[derive(Default)]
struct Writer {
    bytes: Vec<u8>,
    at: usize,
}

impl Writer {
    /// The low `count` bits of `value`, highest first.
    fn put(&mut self, value: u64, count: u32) {
        for place in (0..count).rev() {
            self.bytes.resize(self.at / 8 + 1, 0);
            self.bytes[self.at / 8] |= (value >> place & 1) as u8 * (0x80 >> (self.at % 8));
            self.at += 1;
        }
    }

    fn number(&mut self, number: u32, order: u32) {
        let value = u64::from(number) + (1 << order);
        self.put(0, value.ilog2() - order);
        self.put(value, value.ilog2() + 1);
    }

    fn button(&mut self, prefix: u64, count: u32, button: Button) {
        self.put(prefix, count);
        self.number(button as u32, BUTTON);
    }
}

struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Reader<'_> {
    fn bit(&mut self) -> Result<bool, ReadError> {
        let byte = self.bytes.get(self.at / 8).ok_or_else(damaged)?;
        let bit = byte & 0x80 >> (self.at % 8) != 0;
        self.at += 1;
        Ok(bit)
    }

    fn number(&mut self, order: u32) -> Result<u32, ReadError> {
        let mut length = order;
        while !self.bit()? {
            length += 1;
        }
        let mut value: u32 = 1;
        for _ in 0..length {
            value = value.checked_mul(2).ok_or_else(damaged)? + u32::from(self.bit()?);
        }
        Ok(value - (1 << order))
    }

    fn button(&mut self) -> Result<Button, ReadError> {
        Button::ALL.get(self.number(BUTTON)? as usize).copied().ok_or_else(damaged)
    }
}
