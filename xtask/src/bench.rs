//! `cargo xtask bench`: the figures in `docs/performance.md`.

use anyhow::Result;
use clap::Args;

use crate::shell::{self, command};

#[derive(Args)]
pub struct Options {
    /// Only the benchmarks with this in their name
    filter: Option<String>,
}

pub fn run(options: &Options) -> Result<()> {
    shell::run(
        command("cargo bench --locked --workspace --exclude xtask --bench *")
            .arg("--")
            .args(&options.filter),
    )
}
