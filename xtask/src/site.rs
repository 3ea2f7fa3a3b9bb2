//! Builds the static site. Every address in it is relative, so it works from any sub-path.

mod compress;
mod install;
mod page;
mod wasm;

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::Result;
use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::json;
use sha2::{Digest, Sha256};

use self::{page::Page, wasm::Program};
use crate::{
    node,
    shell::{self, command, say},
    toolchain::Toolchain,
};

pub const PLAY: &str = "target/play";
pub const DIST: &str = "dist/site";
pub const SINGLE_FILE: &str = "dist/fourfall.html";
/// A copy of the site as `dist --server` makes it, for the browser tests: its folder and server.
const WITH_SERVER: (&str, &str) = ("target/site-with-server", "http://play.test");
/// Where each part waits to be put together.
pub const WORK: &str = "target/wasm/bound";
/// Cargo's words for the page as a native program. It never asks the bot anything.
pub const NATIVE_PAGE: &str =
    "--quiet --locked --package fourfall-web --config profile.dev.package.fourfall-bot.opt-level=0";
const CATALOGUES: &str = "crates/app/src/words";
const STYLES: [&str; 7] =
    ["base.css", "board.css", "rows.css", "dialog.css", "small.css", "result.css", "review.css"];

/// With nothing but Rust: not shrunk, and with no service worker.
pub fn for_play(toolchain: &Toolchain) -> Result<()> {
    let parts = Parts::with(wasm::for_play(toolchain)?)?;
    parts.site(source("loader.js")?, "", None).write(PLAY)?;
    // Browsers do not take brotli over a home network's plain HTTP.
    compress::with_gzip(PLAY)
}

/// The site, and the same game as one file. Shrinking them needs Node.js.
pub fn for_release(toolchain: &Toolchain, server: Option<&str>) -> Result<()> {
    node::install()?;
    let mut parts = Parts::with(wasm::for_release(toolchain)?)?;
    parts.shrink()?;

    let script = minified("mjs", &(source("loader.js")? + &source("offline.js")?))?;
    parts.site(script.clone(), "", Some(WITH_SERVER.1)).write(WITH_SERVER.0)?;
    let mut site = parts.site(script, install::LINKS, server);
    install::add_to(&mut site)?;
    site.write(DIST)?;
    compress::with_gzip(DIST)?;
    compress::with_brotli(DIST)?;

    fs::write(SINGLE_FILE, parts.single_file()?)?;
    say(&format!("wrote {SINGLE_FILE}"));
    Ok(())
}

/// What every kind of page is made from.
struct Parts {
    template: String,
    style: String,
    game: Program,
    /// Its glue ends with the worker's entry point.
    bot: Program,
    /// Each language's tag and catalogue, but for English, which the game has in it.
    catalogues: BTreeMap<String, Vec<u8>>,
}

impl Parts {
    fn with([game, mut bot]: [Program; 2]) -> Result<Self> {
        bot.glue += &source("workers/bot.js")?;
        Ok(Self { template: drawn("page")?, style: style()?, game, bot, catalogues: catalogues()? })
    }

    /// The bot's WebAssembly is built for speed, and is left as it is.
    fn shrink(&mut self) -> Result<()> {
        self.game.shrink()?;
        self.game.glue = minified("js", &self.game.glue)?;
        self.bot.glue = minified("js", &self.bot.glue)?;
        self.style = minified("css", &self.style)?;
        Ok(())
    }

    fn site(&self, script: String, links: &str, server: Option<&str>) -> Files {
        let mut site = Files::default();
        let game = site.add("wasm", self.game.wasm.clone());
        let glue = site.add("js", self.game.glue.clone().into());
        let worker = self.bot.glue.replace("{wasm}", &site.add("wasm", self.bot.wasm.clone()));
        let bot = site.add("js", worker.into());
        let words = self.catalogue_attributes(|text| site.add(install::ON_DEMAND, text.into()));
        let page = Page {
            // The browser asks for the game as soon as it reads this, before any script has run.
            links: format!("<link rel=\"preload\" as=\"fetch\" href=\"{game}\">\n{links}"),
            files: format!(r#"data-game="{game}" data-glue="{glue}" data-bot="{bot}"{words}"#),
            style: &self.style,
            script,
            sources: page::SERVED,
            server,
        };
        site.0.push(("index.html".into(), page.html(&self.template).into()));
        site
    }

    fn single_file(&self) -> Result<String> {
        let embedded = |wasm| format!("data:application/wasm;base64,{}", STANDARD.encode(wasm));
        let worker = self.bot.glue.replace("{wasm}", &embedded(&self.bot.wasm));
        let programs = source("single.js")?
            .replace("{game}", &embedded(&self.game.wasm))
            .replace("\"{worker}\"", &json!(worker).to_string());
        let page = Page {
            links: String::new(),
            files: self.catalogue_attributes(|text| {
                format!("data:text/plain;base64,{}", STANDARD.encode(text))
            }),
            style: &self.style,
            script: programs + &self.game.glue + &minified("mjs", &source("loader.js")?)?,
            sources: page::EMBEDDED,
            server: None,
        };
        Ok(page.html(&self.template))
    }

    fn catalogue_attributes(&self, mut address: impl FnMut(&[u8]) -> String) -> String {
        let attribute =
            |(tag, text): (&String, &Vec<u8>)| format!(r#" data-words-{tag}="{}""#, address(text));
        self.catalogues.iter().map(attribute).collect()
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
    shell::output(command(&format!("cargo run {NATIVE_PAGE} --")).arg(part))
}

fn catalogues() -> Result<BTreeMap<String, Vec<u8>>> {
    let mut catalogues = BTreeMap::new();
    for file in fs::read_dir(CATALOGUES)? {
        let (path, name) = file.map(|file| (file.path(), file.file_name()))?;
        if let Some(tag) = name.to_string_lossy().strip_suffix(".ftl").filter(|&tag| tag != "en") {
            catalogues.insert(tag.into(), fs::read(path)?);
        }
    }
    Ok(catalogues)
}

fn style() -> Result<String> {
    [drawn("colours")].into_iter().chain(STYLES.map(source)).collect()
}

fn minified(extension: &str, text: &str) -> Result<String> {
    let file = format!("{WORK}/large.{extension}");
    fs::write(&file, text)?;
    shell::output(node::tool("esbuild --minify --charset=utf8 --log-level=warning").arg(file))
}
