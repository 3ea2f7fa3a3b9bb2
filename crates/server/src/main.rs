//! The `fourfall-server` command.

mod addresses;

use std::{
    env, fs,
    io::{self, Write},
    path::PathBuf,
    process, thread,
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use fourfall_server::{Site, Store, serve};
use tokio::net::TcpListener;

/// Serves Fourfall's site, and referees the games in its rooms.
#[derive(Parser)]
#[command(name = "fourfall-server", version)]
struct Flags {
    /// Where to listen. 0.0.0.0:4774 lets in everyone who can reach this computer
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:4774")]
    listen: String,
    /// The folder of a built site to serve
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// The SQLite file, which is made if need be [default: server.db in FOURFALL_HOME or in your
    /// usual data folder]
    #[arg(long, value_name = "PATH_OR_URL")]
    database: Option<String>,
    /// Another site whose copy of the page may use this server, such as https://example.org
    #[arg(long, value_name = "URL", value_parser = origin)]
    allow_origin: Vec<String>,
    /// Believe the last address in X-Forwarded-For, which your own proxy must set
    #[arg(long)]
    behind_proxy: bool,
    /// Stop when standard input ends, as it does if whatever started this is killed
    #[arg(long, hide = true)]
    stop_with_input: bool,
}

#[tokio::main]
async fn main() -> Result<()> {
    let Flags { listen, site, database, allow_origin, behind_proxy, stop_with_input } =
        Flags::parse();
    if stop_with_input {
        thread::spawn(|| {
            _ = io::copy(&mut io::stdin(), &mut io::sink());
            process::exit(0);
        });
    }
    if let Some(folder) = &site {
        ensure!(folder.join("index.html").is_file(), "{} has no index.html", folder.display());
    }
    let database = database.map_or_else(usual_database, Ok)?;
    let store = Store::open(&database).await.context("the database cannot be opened")?;
    let listener = TcpListener::bind(&listen).await;
    let listener = listener.with_context(|| format!("cannot listen on {listen}"))?;
    let own = listener.local_addr()?;
    let outside = addresses::outside(own).filter(|_| !behind_proxy);
    println!("Fourfall is at http://{}/", addresses::inside(own));
    // Whoever started it may have read the first line and gone.
    _ = match outside {
        Some(outside) => {
            writeln!(io::stdout(), "Others on your network can open http://{outside}/")
        }
        None if own.ip().is_unspecified() && !behind_proxy => {
            writeln!(io::stdout(), "This computer does not seem to be on a network.")
        }
        None => Ok(()),
    };
    let site = Site { folder: site, other_origins: allow_origin, behind_proxy, outside };
    serve(listener, store, site).await
}

/// A browser names a site without its path, so any that is given is dropped.
fn origin(address: &str) -> Result<String> {
    let parts = address.trim().split_once("://");
    let (scheme, rest) = parts.context("a site's address begins with http:// or https://")?;
    Ok(format!("{scheme}://{}", rest.split(['/', '?', '#']).next().unwrap_or_default()))
}

fn usual_database() -> Result<String> {
    let chosen = env::var_os("FOURFALL_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let folder = chosen.or_else(|| Some(dirs::data_dir()?.join("fourfall")));
    let folder = folder.context("there is no folder for the database, so give --database")?;
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(folder.join("server.db").to_string_lossy().into_owned())
}
