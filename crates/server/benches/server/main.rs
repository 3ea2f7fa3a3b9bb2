//! The server under load, as `docs/performance.md` describes. It needs Linux and two cores. All its
//! traffic is to servers that it starts itself, on loopback.

mod boards;
mod duels;
mod idle;
mod line;
mod player;
mod process;
#[path = "../../tests/ladder/processes.rs"]
#[expect(dead_code, reason = "only the tests kill and restart them")]
mod services;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use tempfile::TempDir;

use self::{
    duels::{Figures, MOST_DELAY, Target},
    idle::Waiting,
    process::{Process, move_to_core},
};

/// The ramp stops at the first that is too many.
const RAMP: [u32; 14] =
    [1000, 1500, 2000, 2500, 3000, 3500, 4000, 5000, 6000, 7000, 8000, 10_000, 12_000, 16_000];
/// Noise only ever adds delay, so a step that fails is tried again.
const TRIES: usize = 3;
/// Past this share of its core, the generator's own delays count too.
const GENERATOR_GIVES_OUT: f64 = 0.9;

#[derive(Parser)]
struct Flags {
    parts: Vec<Part>,
    /// A Node.js script that serves a Colyseus room called `relay`, and prints its address
    #[arg(long, value_name = "SCRIPT")]
    relay: Option<PathBuf>,
    /// For `cost` and `nodes`
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(100..=16_000))]
    players: u32,
    #[arg(long, default_value_t = 3)]
    rounds: usize,
    /// For `boards`
    #[arg(long, default_value_t = 1_000_000, value_parser = clap::value_parser!(u32).range(100..=10_000_000))]
    runs: u32,
    /// Cargo passes it
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Ramp,
    Cost,
    Nodes,
    Idle,
    Boards,
}

#[derive(Clone, Copy, Debug)]
enum Server {
    Fourfall,
    Relay,
    TwoNodes,
}

#[tokio::main(flavor = "local")]
async fn main() -> Result<()> {
    let flags = Flags::parse();
    let mut servers = vec![Server::Fourfall];
    servers.extend(flags.relay.as_ref().map(|_| Server::Relay));
    move_to_core(1, std::process::id())?;
    for part in if flags.parts.is_empty() { Part::value_variants() } else { &flags.parts } {
        match part {
            Part::Ramp => {
                for &server in &servers {
                    ramp(server, &flags).await;
                }
            }
            Part::Cost => compare(&servers, &flags).await?,
            Part::Nodes => compare(&[Server::Fourfall, Server::TwoNodes], &flags).await?,
            Part::Idle => {
                for waiting in [Waiting::InARoomOfTwo, Waiting::AloneInARoom, Waiting::OnTheLadder]
                {
                    let folder = TempDir::new()?;
                    let server = Process::fourfall(&sqlite_in(&folder), &[])?;
                    println!(
                        "{waiting:?}: {:.1} KB a socket",
                        idle::each_socket(waiting, &server).await?
                    );
                }
            }
            Part::Boards => {
                println!("SQLite, with {} runs", flags.runs);
                boards::measure(&sqlite_in(&TempDir::new()?), flags.runs).await?;
                println!("PostgreSQL, with {} runs", flags.runs);
                let postgres = services::Postgres::start(&std::env::temp_dir(), &[]);
                boards::measure(&postgres.url("postgres"), flags.runs).await?;
            }
        }
    }
    Ok(())
}

async fn ramp(server: Server, flags: &Flags) {
    let mut most = 0;
    for players in RAMP {
        if !holds(server, players, flags).await {
            break;
        }
        most = players;
    }
    println!("{server:?} held {most} players");
}

async fn holds(server: Server, players: u32, flags: &Flags) -> bool {
    for _ in 0..TRIES {
        match duel(server, players, flags).await {
            Ok(it) if it.long_delay <= MOST_DELAY => return true,
            Ok(it) if it.generator >= GENERATOR_GIVES_OUT => println!("The generator gave out"),
            Ok(_) => {}
            Err(why) => println!("{server:?}, {players} players: {why:#}"),
        }
    }
    false
}

/// In turn, so that each meets the same noise.
async fn compare(servers: &[Server], flags: &Flags) -> Result<()> {
    let mut all = vec![Vec::new(); servers.len()];
    for _ in 0..flags.rounds {
        for (&server, figures) in servers.iter().zip(&mut all) {
            figures.push(duel(server, flags.players, flags).await?);
        }
    }
    for (server, mut figures) in servers.iter().zip(all) {
        figures.sort_by(|one, other| one.server.total_cmp(&other.server));
        figures.get(figures.len() / 2).inspect(|median| println!("Median of {server:?}: {median}"));
    }
    Ok(())
}

/// On a server that has just started.
async fn duel(server: Server, players: u32, flags: &Flags) -> Result<Figures> {
    let folder = TempDir::new()?;
    let figures = match (server, &flags.relay) {
        (Server::Relay, Some(script)) => {
            let relay = Process::relay(script)?;
            duels::measure(players, Target::Relay(&relay.address), &[relay.id()]).await?
        }
        (Server::TwoNodes, _) => {
            let nats = services::Nats::start();
            let nats_id = process::newest_called("nats-server")?;
            move_to_core(0, nats_id)?;
            let node = || Process::fourfall(&sqlite_in(&folder), &["--nats", &nats.url()]);
            let (one, other) = (node()?, node()?);
            let target = Target::Fourfall([&one.address, &other.address]);
            duels::measure(players, target, &[one.id(), other.id(), nats_id]).await?
        }
        _ => {
            let node = Process::fourfall(&sqlite_in(&folder), &[])?;
            duels::measure(players, Target::Fourfall([&node.address; 2]), &[node.id()]).await?
        }
    };
    println!("{:<9}{figures}", format!("{server:?}"));
    Ok(figures)
}

fn sqlite_in(folder: &TempDir) -> String {
    format!("sqlite://{}/server.db", folder.path().display())
}
