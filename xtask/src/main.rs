//! Internal to Fourfall: `cargo xtask` builds, serves, tests and measures it, and sets up what
//! each of those needs.

mod archive;
mod bench;
mod checks;
mod fuzz;
mod node;
mod serve;
mod shell;
mod site;
mod toolchain;

use std::{env, path::Path, process::ExitCode};

use anyhow::Result;
use clap::Parser;

use crate::toolchain::Toolchain;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the game, serve it on this computer and open it
    Play {
        /// The port to serve on. Saved games belong to the address, so keep to one
        #[arg(long, default_value_t = 4774)]
        port: u16,
        /// Only print the address
        #[arg(long)]
        no_open: bool,
    },
    /// Run the format, lint, Rust and browser checks
    Test,
    /// Write to dist: the static site, the game as one HTML file, and an archive with the binary
    Dist {
        /// Leave out the archive
        #[arg(long)]
        site_only: bool,
    },
    /// Run the benchmarks
    Bench(bench::Options),
    /// Fuzz the parsers
    Fuzz(fuzz::Options),
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    match task {
        Task::Play { port, no_open } => {
            site::for_play(&Toolchain::find()?)?;
            serve::serve(Path::new(site::PLAY), port, !no_open)
        }
        Task::Test => checks::run(),
        Task::Dist { site_only } => {
            site::for_release(&Toolchain::find()?)?;
            if site_only { Ok(()) } else { archive::write() }
        }
        Task::Bench(options) => bench::run(&options),
        Task::Fuzz(options) => fuzz::run(&options),
    }
}
