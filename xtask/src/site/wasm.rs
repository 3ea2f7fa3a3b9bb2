//! The two WebAssembly programs, each with the JavaScript that it needs round it.

use std::fs;

use anyhow::Result;
use walrus::Module;
use wasm_bindgen_cli_support::Bindgen;

use super::WORK;
use crate::{
    node, shell,
    toolchain::{TARGET, TARGET_DIR, Toolchain},
};

pub struct Program {
    pub wasm: Vec<u8>,
    pub glue: String,
}

/// Its functions keep their names, which is how it is split.
pub fn game(toolchain: &Toolchain) -> Result<Program> {
    build(toolchain, "--package fourfall-web --profile web", "")?;
    bound("web/fourfall-web.wasm", "game", &mut Bindgen::new())
}

pub fn bot(toolchain: &Toolchain) -> Result<Program> {
    build(toolchain, "--package fourfall-worker --profile worker", "+simd128")?;
    bound("worker/fourfall_worker.wasm", "bot", Bindgen::new().remove_name_section(true))
}

/// A panic's message names its file, which should say nothing of the computer that built it.
fn build(toolchain: &Toolchain, words: &str, features: &str) -> Result<()> {
    let crates = home::cargo_home()?.join("registry").join("src");
    let mut flags = vec![format!("-Ctarget-feature={features}")];
    for registry in fs::read_dir(crates).into_iter().flatten() {
        flags.push(format!("--remap-path-prefix={}=", registry?.path().display()));
    }
    let mut cargo = toolchain.cargo(&format!("build {words}"))?;
    shell::run(cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")))
}

fn bound(built: &str, name: &str, bindgen: &mut Bindgen) -> Result<Program> {
    bindgen.input_path(format!("{TARGET_DIR}/{TARGET}/{built}")).out_name(name);
    bindgen.omit_default_module_path(true).remove_producers_section(true);
    bindgen.no_modules(true)?.generate(WORK)?;
    let (wasm, glue) = (format!("{WORK}/{name}_bg.wasm"), format!("{WORK}/{name}.js"));
    Ok(Program { wasm: fs::read(wasm)?, glue: fs::read_to_string(glue)? })
}

impl Program {
    /// Each import's name ends in a hash, which is in both files and does not compress.
    pub fn shorten_names(&mut self) -> Result<()> {
        let mut module = Module::from_buffer(&self.wasm)?;
        for (number, import) in module.imports.iter_mut().enumerate() {
            let short = format!("i{number}");
            self.glue = self.glue.replace(&format!(" {}:", import.name), &format!(" {short}:"));
            import.name = short;
        }
        self.wasm = module.emit_wasm();
        Ok(())
    }
}

pub const QUICKLY: &str = "-O1";
/// Functions with like names have like code, which compresses better side by side.
pub const THOROUGHLY: &str =
    "--low-memory-unused -Oz --flatten --rereloop -Oz -Oz --reorder-functions-by-name";

/// The larger file stays in the work folder, with its names, for anyone who asks what is big.
pub fn shrunk(name: &str, wasm: &[u8], passes: &str) -> Result<Vec<u8>> {
    let (large, small) = (format!("{WORK}/{name}.wasm"), format!("{WORK}/{name}-small.wasm"));
    fs::write(&large, wasm)?;
    let words = format!("{passes} --strip-producers --strip-target-features {large} -o {small}");
    shell::run(&mut node::tool(&format!("wasm-opt {words}")))?;
    Ok(fs::read(small)?)
}
