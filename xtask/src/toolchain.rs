//! Finds a Rust that can build for WebAssembly, and installs one if it must.

use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, bail};
use wait_timeout::ChildExt;

use crate::shell::{self, command, say};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// Its own folder, so that two compilers do not keep rebuilding each other's work.
pub const TARGET_DIR: &str = "target/wasm";
const CONDA_RUST: &str = "1.96.0";
const RUSTUP_PATIENCE: Duration = Duration::from_secs(90);

pub enum Toolchain {
    OnPath,
    /// The `bin` folder of one from conda-forge.
    Conda(PathBuf),
}

impl Toolchain {
    pub fn find() -> Result<Self> {
        let cache = dirs::cache_dir().context("there is no cache folder")?;
        let conda = cache.join(format!("fourfall/rust-{CONDA_RUST}"));
        if has_target(&mut command("rustc")) {
            return Ok(Self::OnPath);
        }
        let is_installed = || has_target(&mut Command::new(conda.join("bin/rustc")));
        if !is_installed() {
            if add_with_rustup() && has_target(&mut command("rustc")) {
                return Ok(Self::OnPath);
            }
            if which::which("micromamba").is_err() {
                bail!(
                    "Rust cannot build for WebAssembly yet. Either run `rustup target add {TARGET}`, \
                     or put micromamba on PATH, and this will fetch a Rust from conda-forge"
                );
            }
            let packages = format!("rust={CONDA_RUST} rust-std-{TARGET}={CONDA_RUST}");
            shell::run(
                command(&format!("micromamba create -y -q -c conda-forge {packages} -p"))
                    .arg(&conda),
            )?;
        }
        say(&format!("building WebAssembly with the Rust in {}", conda.display()));
        Ok(Self::Conda(conda.join("bin")))
    }

    /// `cargo` with these words, for the page's crate and target.
    pub fn cargo(&self, words: &str) -> Result<Command> {
        let mut cargo = match self {
            Self::OnPath => command("cargo"),
            Self::Conda(bin) => {
                let path = env::var_os("PATH").unwrap_or_default();
                let path =
                    env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&path)))?;
                let mut cargo = Command::new(bin.join("cargo"));
                cargo.env("PATH", path).env("CARGO", bin.join("cargo"));
                cargo
            }
        };
        cargo.args(words.split_whitespace());
        cargo.args(["--locked", "--target", TARGET, "--target-dir", TARGET_DIR]);
        Ok(cargo)
    }
}

fn has_target(rustc: &mut Command) -> bool {
    let folder = shell::output(rustc.args(["--print", "target-libdir", "--target", TARGET]));
    folder.is_ok_and(|folder| Path::new(folder.trim()).is_dir())
}

fn add_with_rustup() -> bool {
    say(&format!("trying rustup target add {TARGET}"));
    let rustup = command(&format!("rustup target add {TARGET}")).stdin(Stdio::null()).spawn();
    let Ok(mut rustup) = rustup else { return false };
    let status = rustup.wait_timeout(RUSTUP_PATIENCE).ok().flatten();
    _ = rustup.kill();
    _ = rustup.wait();
    status.is_some_and(|status| status.success())
}
