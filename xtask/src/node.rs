//! The tools that come from npm, and a browser for them to drive.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result};

use crate::{
    debian,
    shell::{self, command},
};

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

/// Tells a command which browsers to drive. Chromium is `FOURFALL_BROWSER`, an installed one,
/// Debian's, or else the one that Playwright downloads. Firefox and WebKit are installed ones or
/// Debian's.
pub fn give_browsers(to: &mut Command) -> Result<&mut Command> {
    if installed_browser().is_none() && !debian::install("chromium")? {
        shell::run(&mut tool("playwright install chromium"))?;
    }
    if installed_firefox().is_none() && !debian::install("firefox-esr")? {
        shell::say("there is no Firefox, so its test will be skipped");
    }
    if installed_webkit().is_none() && !debian::install("webkit2gtk-driver xvfb")? {
        shell::say("there is no WebKitWebDriver with Xvfb, so WebKit's test will be skipped");
    }
    // With no font for them, Korean, Japanese and Chinese would fit anywhere.
    let lacks_font = shell::output(&mut command("fc-list :lang=ko")).is_ok_and(|it| it.is_empty());
    if lacks_font && !debian::install("fonts-noto-cjk")? {
        shell::say("there is no Korean font, so its fit will not really be tested");
    }
    if let Some((driver, xvfb)) = installed_webkit() {
        to.env("FOURFALL_WEBKIT", driver).env("FOURFALL_XVFB", xvfb);
    }
    to.envs(installed_firefox().map(|path| ("FOURFALL_FIREFOX", path)));
    Ok(to.envs(installed_browser().map(|path| ("FOURFALL_BROWSER", path))))
}

fn installed_firefox() -> Option<PathBuf> {
    let names = ["firefox", "firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox"];
    names.iter().find_map(|name| which::which(name).ok())
}

/// Its driver, and the display that it needs.
fn installed_webkit() -> Option<(PathBuf, PathBuf)> {
    which::which("WebKitWebDriver").ok().zip(which::which("Xvfb").ok())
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
