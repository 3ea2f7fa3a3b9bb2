//! Builds the static site. Every address in it is relative, so it works from any sub-path.

use std::{fs, path::Path};

use anyhow::{Result, anyhow};
use crc::{CRC_32_ISO_HDLC, Crc};
use wasm_bindgen_cli_support::Bindgen;

use crate::{
    node,
    shell::{self, command, say},
    toolchain::{TARGET, TARGET_DIR, Toolchain},
};

pub const DIST: &str = "dist/site";
const PAGE: &str = "crates/web/page";
const STYLES: [&str; 4] = ["base.css", "board.css", "rows.css", "small.css"];

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    /// With nothing but Rust.
    Quick,
    /// Shrunk by wasm-opt and esbuild, which need Node.js.
    Small,
}

pub fn build(toolchain: &Toolchain, folder: &Path, finish: Finish) -> Result<()> {
    let work = Path::new(TARGET_DIR).join("bound");
    shell::run(&mut toolchain.cargo("build --package fourfall-web --profile web")?)?;
    bindgen("web/fourfall-web.wasm", "game").web(true)?.generate(&work)?;
    let mut cargo = toolchain.cargo("build --package fourfall-worker --profile worker")?;
    shell::run(cargo.env("RUSTFLAGS", "-C target-feature=+simd128"))?;
    bindgen("worker/fourfall_worker.wasm", "bot").no_modules(true)?.generate(&work)?;

    let (bot_wasm, worker) = (work.join("bot_bg.wasm"), work.join("worker.js"));
    let entry = fs::read_to_string(Path::new(PAGE).join("worker.js"))?;
    fs::write(&worker, fs::read_to_string(work.join("bot.js"))? + &entry)?;
    let (wasm, glue) = (work.join("game_bg.wasm"), work.join("game.js"));
    let (style, loader) = (work.join("style.css"), work.join("loader.js"));
    let sheets: Result<String, _> =
        STYLES.iter().map(|name| fs::read_to_string(Path::new(PAGE).join(name))).collect();
    fs::write(&style, sheets?)?;
    fs::copy(Path::new(PAGE).join("loader.js"), &loader)?;
    if finish == Finish::Small {
        node::install()?;
        shell::run(node::tool("wasm-opt -Oz --converge").arg(&wasm).arg("-o").arg(&wasm))?;
        let mut esbuild =
            node::tool("esbuild --minify --allow-overwrite --charset=utf8 --log-level=warning");
        shell::run(
            esbuild
                .args([&glue, &worker, &style, &loader])
                .arg(format!("--outdir={}", work.display())),
        )?;
    }

    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir_all(folder)?;
    fs::write(
        &worker,
        fs::read_to_string(&worker)?.replace("{wasm}", &publish(&bot_wasm, folder)?),
    )?;
    let loader = fs::read_to_string(loader)?
        .replace("{wasm}", &publish(&wasm, folder)?)
        .replace("{glue}", &publish(&glue, folder)?);
    let html = shell::output(&mut command("cargo run --quiet --locked --package fourfall-web"))?
        .replace("{bot}", &publish(&worker, folder)?)
        .replace("{style}", fs::read_to_string(style)?.trim())
        .replace("{loader}", loader.trim());
    fs::write(folder.join("index.html"), html)?;
    say(&format!("wrote {}", folder.display()));
    Ok(())
}

fn bindgen(built: &str, name: &str) -> Bindgen {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(format!("{TARGET_DIR}/{TARGET}/{built}")).out_name(name);
    bindgen.omit_default_module_path(true).remove_name_section(true).remove_producers_section(true);
    bindgen
}

/// A file is named after its contents, so a cache can never pair an old one with a new one.
fn publish(file: &Path, folder: &Path) -> Result<String> {
    let bytes = fs::read(file)?;
    let extension =
        file.extension().ok_or_else(|| anyhow!("{} has no extension", file.display()))?;
    let name = format!(
        "fourfall-{:08x}.{}",
        Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&bytes),
        extension.display()
    );
    fs::write(folder.join(&name), bytes)?;
    Ok(name)
}
