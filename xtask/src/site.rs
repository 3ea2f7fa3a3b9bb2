//! Builds the static site. Every address in it is relative, so it works from any sub-path.

mod install;
mod split;
mod wasm;

use std::{fs, path::Path};

use anyhow::Result;
use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::json;
use sha2::{Digest, Sha256};

use self::wasm::{QUICKLY, THOROUGHLY};
use crate::{
    node,
    shell::{self, command, say},
    toolchain::Toolchain,
};

pub const PLAY: &str = "target/play";
pub const DIST: &str = "dist/site";
pub const SINGLE_FILE: &str = "dist/fourfall.html";
/// Where each part waits to be put together.
pub const WORK: &str = "target/wasm/bound";
const STYLES: [&str; 4] = ["base.css", "board.css", "rows.css", "small.css"];

/// With nothing but Rust: not shrunk, not split, and with no service worker.
pub fn for_play(toolchain: &Toolchain) -> Result<()> {
    let (game, bot) = (wasm::game(toolchain)?, wasm::bot(toolchain)?);
    let mut site = Files::default();
    let worker =
        (bot.glue + &source("workers/bot.js")?).replace("{wasm}", &site.add("wasm", bot.wasm));
    let script = source("loader.js")?
        .replace("{glue}", &site.add("js", game.glue.into()))
        .replace("{wasm}", &site.add("wasm", game.wasm))
        .replace("{rest}", "");
    let page =
        Page { template: drawn("page")?, style: style()?, script, links: "", sources: SERVED };
    let html = page.html(&site.add("js", worker.into()));
    site.0.push(("index.html".into(), html.into()));
    site.write(PLAY)
}

/// The site, and the same game as one file. Shrinking them needs Node.js.
pub fn for_release(toolchain: &Toolchain) -> Result<()> {
    node::install()?;
    let (mut game, bot) = (wasm::game(toolchain)?, wasm::bot(toolchain)?);
    game.shorten_names()?;
    let (first, rest) = split::split(&game.wasm)?;
    let glue = minified("js", &split::with_loader(&game.glue)?)?;
    let loader = minified("mjs", &source("loader.js")?)?;
    let worker = minified("js", &(bot.glue + &source("workers/bot.js")?))?;
    let (template, style) = (drawn("page")?, minified("css", &style()?)?);

    let mut site = Files::default();
    let script = minified("mjs", &(source("loader.js")? + &source("offline.js")?))?
        .replace("{glue}", &site.add("js", glue.clone().into()))
        .replace("{wasm}", &site.add("wasm", wasm::shrunk("first", &first, THOROUGHLY)?))
        .replace("{rest}", &site.add("wasm", wasm::shrunk("rest", &rest, QUICKLY)?));
    let served_worker = worker.replace("{wasm}", &site.add("wasm", bot.wasm.clone()));
    let mut page = Page { template, style, script, links: install::LINKS, sources: SERVED };
    let html = page.html(&site.add("js", served_worker.into()));
    site.0.push(("index.html".into(), html.into()));
    install::add_to(&mut site)?;
    site.write(DIST)?;

    let embedded = |wasm: &[u8]| format!("data:application/wasm;base64,{}", STANDARD.encode(wasm));
    let worker = json!(worker.replace("{wasm}", &embedded(&bot.wasm))).to_string();
    let loader = loader
        .replace("{glue}", "")
        .replace("{rest}", "")
        .replace("{wasm}", &embedded(&wasm::shrunk("whole", &game.wasm, QUICKLY)?));
    page.script = source("single.js")?.replace("\"{worker}\"", &worker) + &glue + &loader;
    (page.links, page.sources) = ("", EMBEDDED);
    fs::write(SINGLE_FILE, page.html(""))?;
    say(&format!("wrote {SINGLE_FILE}"));
    Ok(())
}

/// Where each kind of page may get its files from.
const SERVED: &str =
    "connect-src 'self'; worker-src 'self'; manifest-src 'self'; img-src 'self' data:";
const EMBEDDED: &str = "connect-src data:; worker-src blob:; img-src data:";

struct Page {
    template: String,
    style: String,
    script: String,
    links: &'static str,
    sources: &'static str,
}

impl Page {
    fn html(&self, worker: &str) -> String {
        // A browser hashes them with the line ends that HTML gives it.
        let [style, script] = [&self.style, &self.script].map(|it| it.trim().replace('\r', ""));
        let policy = format!(
            "default-src 'none'; script-src '{}' 'strict-dynamic' 'wasm-unsafe-eval'; style-src '{}'; {}; \
             base-uri 'none'; form-action 'none'",
            integrity(script.as_bytes()),
            integrity(style.as_bytes()),
            self.sources
        );
        let parts = [
            ("{policy}", &*policy),
            ("{links}", self.links),
            ("{bot}", worker),
            ("{style}", &style),
            ("{script}", &script),
        ];
        parts.iter().fold(self.template.clone(), |html, (mark, part)| html.replacen(mark, part, 1))
    }
}

#[derive(Default)]
struct Files(Vec<(String, Vec<u8>)>);

impl Files {
    /// A file is named after its contents, so a cache can never pair an old one with a new one.
    fn add(&mut self, extension: &str, bytes: Vec<u8>) -> String {
        let name = format!("fourfall-{}.{extension}", fingerprint(&bytes));
        self.0.push((name.clone(), bytes));
        name
    }

    fn write(&self, folder: &str) -> Result<()> {
        if Path::new(folder).exists() {
            fs::remove_dir_all(folder)?;
        }
        fs::create_dir_all(folder)?;
        for (name, bytes) in &self.0 {
            fs::write(Path::new(folder).join(name), bytes)?;
        }
        say(&format!("wrote {folder}"));
        Ok(())
    }
}

fn fingerprint(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..4].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", STANDARD.encode(Sha256::digest(bytes)))
}

fn source(name: &str) -> Result<String> {
    Ok(fs::read_to_string(Path::new("crates/web/page").join(name))?)
}

/// The page's own code, run natively, draws the menu and gives the themes' colours.
fn drawn(part: &str) -> Result<String> {
    shell::output(command("cargo run --quiet --locked --package fourfall-web --").arg(part))
}

fn style() -> Result<String> {
    [drawn("colours")].into_iter().chain(STYLES.map(source)).collect()
}

fn minified(extension: &str, text: &str) -> Result<String> {
    let file = format!("{WORK}/whole.{extension}");
    fs::write(&file, text)?;
    shell::output(node::tool("esbuild --minify --charset=utf8 --log-level=warning").arg(file))
}
