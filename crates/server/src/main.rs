//! The `fourfall-server` command.

mod addresses;
mod operator;
mod watching;

use std::{
    fs,
    io::{self, Write},
    net::SocketAddr,
    path::PathBuf,
    process::{self, ExitCode},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use fourfall_server::{Hub, Nats, Site, Store, serve};
use tokio::{net::TcpListener, select};
use tracing::level_filters::LevelFilter;

const TIDY_EVERY: Duration = Duration::from_secs(600);

/// Serves Fourfall's site, referees the games in its rooms, and keeps its ladder.
#[derive(Parser)]
#[command(name = "fourfall-server", version)]
struct Flags {
    /// Where to listen. 0.0.0.0:4774 lets in everyone who can reach this computer
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:4774")]
    listen: String,
    /// The folder of a built site to serve
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// An SQLite file, which is made if need be, or a postgres:// URL [default: server.db in
    /// FOURFALL_HOME or in your usual data folder]
    #[arg(long, value_name = "PATH_OR_URL", global = true)]
    database: Option<String>,
    /// The NATS server that joins it to other nodes with the same database, as a nats:// URL
    #[arg(long, value_name = "URL")]
    nats: Option<String>,
    /// How many of the latest replays to keep, beside those that are on a board
    #[arg(long, value_name = "COUNT", default_value_t = 100_000)]
    keep_replays: u32,
    /// Serve Prometheus metrics at /metrics on this other address, such as 127.0.0.1:4775
    #[arg(long, value_name = "ADDRESS")]
    metrics: Option<String>,
    /// What to log on standard error: off, error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,
    /// Another site whose copy of the page may use this server, such as https://example.org
    #[arg(long, value_name = "URL", value_parser = origin)]
    allow_origin: Vec<String>,
    /// Believe the last address in X-Forwarded-For, which your own proxy must set
    #[arg(long)]
    behind_proxy: bool,
    /// Stop when standard input ends, as it does if whatever started this is killed
    #[arg(long, hide = true)]
    stop_with_input: bool,
    #[command(subcommand)]
    command: Option<operator::Command>,
}

#[tokio::main]
async fn main() -> ExitCode {
    match obey(Flags::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("fourfall-server: {}", in_a_line(&error));
            ExitCode::FAILURE
        }
    }
}

/// Some libraries' errors repeat their cause.
fn in_a_line(error: &anyhow::Error) -> String {
    let mut causes = Vec::from_iter(error.chain().map(ToString::to_string));
    causes.dedup_by(|cause, effect| effect.ends_with(cause.as_str()));
    causes.join(": ")
}

async fn obey(mut flags: Flags) -> Result<()> {
    if flags.stop_with_input {
        thread::spawn(|| {
            _ = io::copy(&mut io::stdin(), &mut io::sink());
            process::exit(0);
        });
    }
    if let Some(folder) = &flags.site {
        ensure!(folder.join("index.html").is_file(), "{} has no index.html", folder.display());
    }
    let database = flags.database.take().map_or_else(usual_database, Ok)?;
    let store = match flags.command.as_ref().is_some_and(operator::Command::needs_data) {
        true => Store::open_existing(&database).await,
        false => Store::open(&database).await,
    };
    let store = store.context("the database cannot be opened")?;
    let result = match flags.command.take() {
        Some(command) => operator::carry_out(command, &store).await.map(|done| println!("{done}")),
        None => run(flags, store.clone()).await,
    };
    // One that has stopped answering is not waited for.
    _ = tokio::time::timeout(Duration::from_secs(2), store.close()).await;
    result
}

async fn run(flags: Flags, store: Store) -> Result<()> {
    let Flags { listen, site: folder, allow_origin: other_origins, behind_proxy, .. } = flags;
    watching::log(flags.log);
    if let Some(address) = &flags.metrics {
        watching::serve_metrics(address).await?;
    }
    let nats = match &flags.nats {
        Some(url) => Some(Nats::connect(url).await.context("NATS cannot be reached")?),
        None => None,
    };
    let listener = TcpListener::bind(&listen).await;
    let listener = listener.with_context(|| format!("cannot listen on {listen}"))?;
    let own = listener.local_addr()?;
    let outside = addresses::outside(own).filter(|_| !behind_proxy);
    let (hub, mut told_to_stop) = (Hub::new(store.clone(), nats), stop_signals()?);
    announce(own, outside, behind_proxy);

    let stop = async {
        told_to_stop().await;
        tracing::warn!(
            "stopping once the rounds and runs under way are over; signal again to stop now"
        );
        select! {
            () = hub.stop() => {}
            () = told_to_stop() => {}
        }
    };
    let site = Site { folder, other_origins, behind_proxy, outside };
    select! {
        result = serve(listener, hub.clone(), site) => result,
        () = keep_tidy(store, flags.keep_replays) => Ok(()),
        () = stop => Ok(()),
    }
}

/// A function that waits for the next.
#[cfg(unix)]
fn stop_signals() -> Result<impl AsyncFnMut()> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move || {
        select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signals() -> Result<impl AsyncFnMut()> {
    Ok(async || _ = tokio::signal::ctrl_c().await)
}

async fn keep_tidy(store: Store, most_games: u32) {
    loop {
        if let Err(error) = store.tidy(most_games).await {
            tracing::error!(cause = format!("{error:#}"), "old games could not be removed");
        }
        tokio::time::sleep(TIDY_EVERY).await;
    }
}

fn announce(own: SocketAddr, outside: Option<SocketAddr>, behind_proxy: bool) {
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
}

/// A browser names a site without its path, so any that is given is dropped.
fn origin(address: &str) -> Result<String> {
    let parts = address.trim().split_once("://");
    let (scheme, rest) = parts.context("a site's address begins with http:// or https://")?;
    Ok(format!("{scheme}://{}", rest.split(['/', '?', '#']).next().unwrap_or_default()))
}

fn usual_database() -> Result<String> {
    let folder = fourfall_home::folder();
    let folder = folder.context("there is no folder for the database, so give --database")?;
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(folder.join("server.db").to_string_lossy().into_owned())
}
