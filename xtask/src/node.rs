//! The tools that come from npm, and a browser for them to drive.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use crate::shell::{self, command};

/// Installs the tools, unless the very same ones are there.
pub fn install() -> Result<()> {
    which::which("npm").context("this needs Node.js 20.19 or later, with npm on PATH")?;
    let (wanted, installed) = (fs::read("package-lock.json")?, "node_modules/.installed-lock.json");
    if fs::read(installed).ok().as_ref() != Some(&wanted) {
        shell::run(&mut command("npm ci --no-audit --no-fund"))?;
        fs::write(installed, wanted)?;
    }
    Ok(())
}

pub fn tool(line: &str) -> Command {
    command(&format!("npx --no -- {line}"))
}

/// Tells a command which Chromium to drive: `FOURFALL_BROWSER`, an installed one, Debian's, or
/// else the one that Playwright downloads.
pub fn give_browser(to: &mut Command) -> Result<&mut Command> {
    if installed_browser().is_none() {
        let is_root = || shell::output(&mut command("id -u")).is_ok_and(|id| id.trim() == "0");
        if which::which("apt-get").is_ok() && is_root() {
            shell::run(&mut command("apt-get update -qq"))?;
            shell::run(
                command("apt-get install -y -qq chromium").env("DEBIAN_FRONTEND", "noninteractive"),
            )?;
        } else {
            shell::run(&mut tool("playwright install chromium"))?;
        }
    }
    Ok(to.envs(installed_browser().map(|path| ("FOURFALL_BROWSER", path))))
}

fn installed_browser() -> Option<PathBuf> {
    let on_path = ["chromium", "chromium-browser", "google-chrome", "microsoft-edge"];
    let elsewhere = [
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
        r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
    ];
    env::var_os("FOURFALL_BROWSER")
        .map(PathBuf::from)
        .or_else(|| on_path.iter().find_map(|name| which::which(name).ok()))
        .or_else(|| elsewhere.iter().find(|path| Path::new(path).exists()).map(PathBuf::from))
}
