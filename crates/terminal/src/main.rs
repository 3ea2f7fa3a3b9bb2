//! The `fourfall` command. Its code is internal: only the command line itself is public.

mod replays;

use std::{
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use anyhow::Result;
use clap::{Parser, Subcommand};

/// Fourfall, a falling-block puzzle game.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print the board and figures at the end of a replay
    Replay {
        /// A replay file, a link, or - for standard input
        file: String,
        /// Stop at this many ms of play, if that is before the end
        #[arg(long, value_name = "MS")]
        at: Option<u64>,
        /// Print the state as JSON
        #[arg(long)]
        json: bool,
    },
    /// Turn a replay into a link
    Link {
        /// A replay file, a link, or - for standard input
        file: String,
        /// The address of the page that the link should open
        #[arg(long, value_name = "URL")]
        site: Option<String>,
    },
    /// Turn a link back into a replay
    Export {
        /// A link, a file that holds one, or - for standard input
        link: String,
    },
}

fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // An error may quote a file's name, which may hold escape codes.
            eprintln!("fourfall: {}", format!("{error:#}").replace(char::is_control, "?"));
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Replay { file, at, json } => print(&replays::summary(&file, at, json)?),
        Command::Link { file, site } => {
            let site = site.unwrap_or_default();
            let page = site.split('#').next().unwrap_or_default();
            print(&format!("{page}{}", replays::open(&file)?.to_link()))
        }
        Command::Export { link } => print(&replays::open(&link)?.to_json()),
    }
}

/// Unlike `println!`, this does not panic when the reader has had enough, as `head` does.
fn print(text: &str) -> Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
