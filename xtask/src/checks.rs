//! `cargo xtask test`: every check, the quickest to fail first.

use anyhow::Result;

use crate::{
    debian, node,
    shell::{command, run as must},
    site,
    toolchain::Toolchain,
};

pub fn run() -> Result<()> {
    let toolchain = Toolchain::find()?;
    node::install()?;

    must(&mut command("cargo fmt --all --check"))?;
    must(&mut node::tool("oxlint --deny-warnings"))?;
    must(&mut node::tool("tsc"))?;
    must(&mut node::tool("tsc --project crates/web/page/workers"))?;
    must(&mut node::tool("tsc --project crates/web/bench"))?;
    must(&mut command(
        "cargo clippy --locked --workspace --all-targets --features many -- -D warnings",
    ))?;
    must(
        toolchain
            .cargo("clippy --package fourfall-web --package fourfall-worker")?
            .args(["--", "-D", "warnings"]),
    )?;
    debian::install_servers();
    // This also builds `fourfall` and `fourfall-server`, which the browser tests run.
    must(&mut command(
        "cargo test --locked --workspace --features many --exclude xtask --exclude fourfall-fuzz",
    ))?;
    must(&mut command("cargo package --locked --allow-dirty --package fourfall-engine"))?;

    site::for_release(&toolchain, None)?;
    must(node::give_browsers(&mut node::tool("playwright test"))?)
}
