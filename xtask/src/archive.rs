//! One file to hand out: the site, the single page, and the binaries for this kind of computer.

use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    fs::File,
    path::Path,
};

use anyhow::{Result, ensure};
use flate2::{Compression, write::GzEncoder};

use crate::{
    shell::{self, command, say},
    site,
};

pub fn write() -> Result<()> {
    ensure!(Path::new(site::SINGLE_FILE).exists(), "there is no site: run `cargo xtask dist`");
    let packages = "--package fourfall --package fourfall-server --features many";
    shell::run(&mut command(&format!(
        "cargo build --locked --release --target-dir target {packages}"
    )))?;
    let name = format!("fourfall-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let path = format!("dist/{name}.tar.gz");
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(format!("{name}/site"), site::DIST)?;
    archive.append_dir_all(format!("{name}/docs"), "docs")?;
    let [game, server] =
        ["fourfall", "fourfall-server"].map(|it| format!("target/release/{it}{EXE_SUFFIX}"));
    for file in [&game, &server, site::SINGLE_FILE, "README.md", "LICENSE"] {
        let base = file.rsplit('/').next().unwrap_or(file);
        archive.append_path_with_name(file, format!("{name}/{base}"))?;
    }
    archive.into_inner()?.finish()?;
    say(&format!("wrote {path}"));
    Ok(())
}
