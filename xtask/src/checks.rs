//! `cargo xtask test`: every check, the quickest to fail first.

use std::path::Path;

use anyhow::Result;

use crate::{
    node,
    shell::{command, run as must},
    site::{self, Finish},
    toolchain::Toolchain,
};

pub fn run() -> Result<()> {
    let toolchain = Toolchain::find()?;
    node::install()?;

    must(&mut command("cargo fmt --all --check"))?;
    must(&mut node::tool("oxlint --deny-warnings"))?;
    must(&mut node::tool("tsc"))?;
    must(&mut command("cargo clippy --locked --workspace --all-targets -- -D warnings"))?;
    must(
        toolchain
            .cargo("clippy --package fourfall-web --package fourfall-worker")?
            .args(["--", "-D", "warnings"]),
    )?;
    must(&mut command("cargo test --locked --workspace --exclude xtask --exclude fourfall-fuzz"))?;

    site::build(&toolchain, Path::new(site::DIST), Finish::Small)?;
    must(node::give_browser(&mut node::tool("playwright test"))?)
}
