//! Running other programs.

use std::{env, path::PathBuf, process::Command};

use anyhow::{Context, Result, ensure};

/// A command from its words. The program is looked up here, since on Windows `npm` is `npm.cmd`.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let program = words.next().unwrap_or_default();
    let mut command = Command::new(which::which(program).unwrap_or_else(|_| program.into()));
    command.args(words);
    // These describe xtask itself. A build script that watches them, as ring's does, would run again.
    let is_own = |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_own)) {
        command.env_remove(name);
    }
    command
}

pub fn run(command: &mut Command) -> Result<()> {
    let line = describe(command);
    say(&line);
    let status = command.status().with_context(|| format!("cannot run {line}"))?;
    ensure!(status.success(), "{line} failed");
    Ok(())
}

/// What a command prints. Its errors go to the terminal.
pub fn output(command: &mut Command) -> Result<String> {
    let line = describe(command);
    let output = command.stderr(std::process::Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {line}"))?;
    ensure!(output.status.success(), "{line} failed");
    Ok(String::from_utf8(output.stdout)?)
}

pub fn say(what: &str) {
    eprintln!("==> {what}");
}

fn describe(command: &Command) -> String {
    let program = PathBuf::from(command.get_program());
    let words = program.file_stem().into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}
