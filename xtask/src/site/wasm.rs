//! The two WebAssembly programs, each with the JavaScript that it needs round it.

use std::fs;

use anyhow::{Result, ensure};
use walrus::Module;
use wasm_bindgen_cli_support::Bindgen;

use super::WORK;
use crate::{
    node, shell,
    toolchain::{TARGET, TARGET_DIR, Toolchain},
};

/// Rust puts the stack first, so the lowest addresses are unused. In order of name, like functions
/// lie together, and gzip makes much more of them.
const PASSES: &str = "--low-memory-unused -Oz --reorder-functions-by-name";

pub struct Program {
    pub wasm: Vec<u8>,
    pub glue: String,
}

/// The game and the bot, which share all that they can of one build.
pub fn for_play(toolchain: &Toolchain) -> Result<[Program; 2]> {
    build(toolchain, "--package fourfall-web --package fourfall-worker --profile play")?;
    Ok([game("play")?, bot("play")?])
}

/// The game built for size, and the bot for speed.
pub fn for_release(toolchain: &Toolchain) -> Result<[Program; 2]> {
    build(toolchain, "--package fourfall-web --profile web")?;
    build(toolchain, "--package fourfall-worker --profile worker")?;
    Ok([game("web")?, bot("worker")?])
}

fn game(profile: &str) -> Result<Program> {
    bound(&format!("{profile}/fourfall-web.wasm"), "game", true)
}

fn bot(profile: &str) -> Result<Program> {
    bound(&format!("{profile}/fourfall_worker.wasm"), "bot", false)
}

/// A panic's message names its file, which should say nothing of the computer that built it.
fn build(toolchain: &Toolchain, words: &str) -> Result<()> {
    let crates = home::cargo_home()?.join("registry").join("src");
    // The bot is quicker with SIMD, and the game is smaller.
    let mut flags = vec!["-Ctarget-feature=+simd128".to_owned()];
    for registry in fs::read_dir(crates).into_iter().flatten() {
        flags.push(format!("--remap-path-prefix={}=", registry?.path().display()));
    }
    let mut cargo = toolchain.cargo(&format!("build {words}"))?;
    shell::run(cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")))
}

fn bound(built: &str, name: &str, has_names: bool) -> Result<Program> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(format!("{TARGET_DIR}/{TARGET}/{built}")).out_name(name);
    bindgen
        .omit_default_module_path(true)
        .remove_name_section(!has_names)
        .remove_producers_section(true);
    bindgen.no_modules(true)?.generate(WORK)?;
    let (wasm, glue) = (format!("{WORK}/{name}_bg.wasm"), format!("{WORK}/{name}.js"));
    Ok(Program { wasm: fs::read(wasm)?, glue: fs::read_to_string(glue)? })
}

impl Program {
    pub fn shrink(&mut self) -> Result<()> {
        self.shorten_imports()?;
        let (large, small) = (format!("{WORK}/large.wasm"), format!("{WORK}/small.wasm"));
        fs::write(&large, &self.wasm)?;
        shell::run(&mut node::tool(&format!("wasm-opt {PASSES} {large} -o {small}")))?;
        self.wasm = fs::read(small)?;
        Ok(())
    }

    /// Each import's name ends in a hash, which is in both files and does not compress.
    fn shorten_imports(&mut self) -> Result<()> {
        let mut module = Module::from_buffer(&self.wasm)?;
        for (number, import) in module.imports.iter_mut().enumerate() {
            let (long, short) = (format!(" {}:", import.name), format!("i{number}"));
            ensure!(self.glue.contains(&long), "the glue does not define {}", import.name);
            self.glue = self.glue.replace(&long, &format!(" {short}:"));
            import.name = short;
        }
        self.wasm = module.emit_wasm();
        Ok(())
    }
}
