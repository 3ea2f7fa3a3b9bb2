//! Internal to Fourfall: `cargo xtask` builds, serves, tests and measures it, and sets up what
//! each of those needs.

mod archive;
mod bench;
mod checks;
mod debian;
mod fuzz;
mod node;
mod play;
mod shell;
mod site;
mod toolchain;

use std::{env, path::Path, process::ExitCode};

use anyhow::{Context, Result, ensure};
use clap::Parser;

use crate::toolchain::Toolchain;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the game, serve it on this computer and open it
    Play(play::Options),
    /// Run the format, lint, Rust and browser checks
    Test,
    /// Write to dist: the static site, the game as one HTML file, and an archive with the binaries
    Dist {
        /// Leave out the archive
        #[arg(long)]
        site_only: bool,
        /// Where the site's online play is, if the site is not served by its server
        #[arg(long, value_name = "URL", value_parser = server_address)]
        server: Option<String>,
    },
    /// Write only that archive, with the site that is in dist already
    Archive,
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
        Task::Play(options) => play::run(&options),
        Task::Test => checks::run(),
        Task::Dist { site_only, server } => {
            site::for_release(&Toolchain::find()?, server.as_deref())?;
            if !site_only {
                archive::write()?;
            }
            if let Some(server) = server {
                shell::say(&format!(
                    "the server at {server} needs --allow-origin, with this site's address"
                ));
            }
            Ok(())
        }
        Task::Archive => archive::write(),
        Task::Bench(options) => bench::run(&options),
        Task::Fuzz(options) => fuzz::run(&options),
    }
}

/// It goes into the page and its security policy, so it can have only what an address needs.
fn server_address(text: &str) -> Result<String> {
    let text = text.trim().trim_end_matches('/');
    let rest = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://"));
    let rest = rest.context("a server's address begins with http:// or https://")?;
    let is_plain = |it: char| it.is_ascii_alphanumeric() || "-._~:/".contains(it);
    ensure!(rest.chars().all(is_plain), "it can have only letters, digits and -._~:/");
    Ok(text.into())
}
