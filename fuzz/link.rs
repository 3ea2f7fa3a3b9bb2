//! The bytes of a link, with the right checksum put on so that they get past it.

#![no_main]

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use crc::{CRC_32_ISO_HDLC, Crc};
use fourfall_engine::Replay;
use fourfall_formats::incoming;

const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let code = URL_SAFE_NO_PAD.encode([bytes, &CHECKSUM.checksum(bytes).to_be_bytes()].concat());
    if let Ok(replay) = Replay::read(&format!("#r={code}")) {
        assert_eq!(Replay::read(&replay.to_link()).as_ref(), Ok(&replay));
        assert_eq!(Replay::read(&replay.to_json()).as_ref(), Ok(&replay));
        assert_eq!(incoming::replay(&format!("<#r={code}>, look")).as_ref(), Ok(&replay));
        replay.play_to(30_000).state();
    }
});
