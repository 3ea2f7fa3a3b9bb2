//! What the tests need from Debian's packages.

use std::{fs, path::Path};

use anyhow::Result;

use crate::shell::{self, command};

/// PostgreSQL and NATS, for a server of many nodes. Whatever needs them starts its own, and a
/// test that cannot says that it is skipped.
pub fn install_servers() {
    let mut versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let has_postgres = which::which("initdb").is_ok()
        || versions.any(|version| version.path().join("bin/initdb").is_file());
    let has_nats =
        which::which("nats-server").is_ok() || Path::new("/usr/sbin/nats-server").is_file();
    for (package, is_there) in [("postgresql", has_postgres), ("nats-server", has_nats)] {
        if !is_there && !install(package).unwrap_or(false) {
            shell::say(&format!("there is no {package}, so what needs many nodes will be skipped"));
        }
    }
}

/// False if this is not root on a system with apt.
pub fn install(packages: &str) -> Result<bool> {
    let is_root = || shell::output(&mut command("id -u")).is_ok_and(|id| id.trim() == "0");
    let can = which::which("apt-get").is_ok() && is_root();
    if can {
        shell::run(&mut command("apt-get update -qq"))?;
        let mut install = command(&format!("apt-get install -y -qq {packages}"));
        shell::run(install.env("DEBIAN_FRONTEND", "noninteractive"))?;
    }
    Ok(can)
}
