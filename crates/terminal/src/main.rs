//! The `fourfall` command. Its code is internal: only the command line itself is public.

mod cli;
mod paths;
mod socket;
mod tui;

use std::{
    io::{self, BufRead, BufReader, ErrorKind, Read, Write},
    process::ExitCode,
};

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

fn main() -> ExitCode {
    match cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            complain(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// Unlike `println!`, this does not panic when the reader has had enough, as `head` does.
fn print(text: &str) -> Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// A message may quote a file's name or another program, and so hold escape codes.
fn complain(message: &str) {
    _ = writeln!(io::stderr(), "fourfall: {}", message.replace(char::is_control, "?"));
}

/// What a room knows this program by, if it has to connect again.
fn secret() -> Result<[u8; 16]> {
    let mut secret = [0; 16];
    getrandom::fill(&mut secret)
        .map_err(|error| anyhow!("there are no random numbers: {error}"))?;
    Ok(secret)
}

/// Stops reading at the limit, so that an endless file is refused at once.
fn read_text(reader: impl Read, most_bytes: usize) -> Result<String> {
    let mut bytes = Vec::new();
    as_utf8(reader).take(most_bytes as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= most_bytes, "it is larger than the limit of {} MiB", most_bytes >> 20);
    String::from_utf8(bytes).ok().context("it is not UTF-8 or UTF-16 text")
}

/// Text may be UTF-16 if its byte order mark says so, as it does from PowerShell's `>`.
fn as_utf8(reader: impl Read) -> impl BufRead {
    BufReader::new(
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader),
    )
}
