//! `cargo xtask bench`: the figures in `docs/performance.md`.

mod perft;

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    num::NonZeroU32,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use serde_json::{Value, json};

use crate::{
    debian, node,
    shell::{self, command},
    site,
    toolchain::Toolchain,
};

#[derive(Args)]
pub struct Options {
    /// The parts to run. With none, all of them
    parts: Vec<Part>,
    /// cobra-movegen's bench program, built for this processor, to run beside ours
    #[arg(long, value_name = "PROGRAM")]
    cobra: Option<PathBuf>,
    /// Cold Clear's or Cold Clear 2's program, to run beside ours and to duel. Give it for each
    #[arg(long, value_name = "PROGRAM")]
    cold_clear: Vec<PathBuf>,
    /// A static site to measure beside our page, and the key that starts its game, such as Space
    // Made absolute at once, since the work is done from the project's root.
    #[arg(long = "peer", value_name = "FOLDER[:START_KEY]")]
    #[arg(value_parser = |peer: &str| std::path::absolute(peer))]
    peers: Vec<PathBuf>,
    /// A Node.js script that serves a Colyseus room called `relay`, to load beside our server
    #[arg(long, value_name = "SCRIPT", value_parser = |script: &str| std::path::absolute(script))]
    relay: Option<PathBuf>,
    /// How many times to visit each page, to play each online round, and to run perft
    #[arg(long, value_name = "N", default_value = "5")]
    rounds: NonZeroU32,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Part {
    Seek,
    Terminal,
    Perft,
    Nodes,
    Wasm,
    Duel,
    Dig,
    NeverLost,
    Falling,
    Levels,
    Coach,
    Accuracy,
    Advice,
    Page,
    Frames,
    Review,
    Memory,
    Storage,
    Online,
    Server,
}

const FOURFALL: &str = "target/release/fourfall";

pub fn run(options: &Options) -> Result<()> {
    let bench = |words: &str| command(&format!("cargo bench --quiet --locked {words}"));
    let build = || shell::run(&mut command("cargo build --quiet --locked --release"));
    for part in if options.parts.is_empty() { Part::value_variants() } else { &options.parts } {
        match (part, &options.cold_clear[..]) {
            (Part::Seek, _) => shell::run(&mut bench("-p fourfall-app --bench seek"))?,
            (Part::Terminal, _) => shell::run(&mut bench("-p fourfall --bench terminal"))?,
            (Part::Perft, _) => {
                build()?;
                perft::compare(FOURFALL, options.cobra.as_deref(), options.rounds.get())?;
            }
            (Part::Nodes, peers) => {
                build()?;
                think(Command::new(FOURFALL).arg("tbp"))?;
                peers.iter().try_for_each(|program| think(&mut Command::new(program)))?;
            }
            (Part::Wasm, _) => {
                site::for_release(&Toolchain::find()?, None)?;
                let questions = Path::new("target/questions.jsonl");
                shell::run(
                    bench("-p fourfall-bot --bench bot -- nodes")
                        .env("QUESTIONS", std::path::absolute(questions)?),
                )?;
                shell::run(
                    command("node crates/worker/bench.js target/wasm/bound").arg(questions),
                )?;
            }
            (Part::Duel, []) => shell::say("no duel, as there is no --cold-clear"),
            (Part::Duel, peers) => {
                build()?;
                for peer in peers {
                    let mut duel = command(&format!("{FOURFALL} duel --games 100 --think 10,100"));
                    shell::run(
                        duel.args([format!("{FOURFALL} tbp"), format!("'{}'", peer.display())]),
                    )?;
                }
            }
            (Part::Dig, _) => shell::run(&mut bench("-p fourfall-bot --bench bot -- dig"))?,
            (Part::NeverLost, _) => {
                shell::run(&mut bench("-p fourfall-bot --bench bot -- never-lost"))?
            }
            (Part::Falling, _) => shell::run(&mut bench("-p fourfall-bot --bench bot -- falling"))?,
            (Part::Coach, _) => {
                shell::run(&mut bench("-p fourfall-bot --bench coach -- mistakes"))?
            }
            (Part::Accuracy, _) => {
                shell::run(&mut bench("-p fourfall-bot --bench coach -- accuracy"))?
            }
            (Part::Advice, _) => shell::run(&mut bench("-p fourfall-bot --bench coach -- advice"))?,
            (Part::Page, _) => {
                let (rounds, ours) = (options.rounds, site::DIST);
                let mut script = web_script(&format!("page.js --rounds {rounds} {ours}:Enter"))?;
                shell::run(script.args(&options.peers))?;
            }
            (Part::Frames, _) => shell::run(&mut web_script("frames.js")?)?,
            (Part::Review, _) => shell::run(&mut web_script("review.js")?)?,
            (Part::Memory, _) => shell::run(&mut web_script("memory.js")?)?,
            (Part::Storage, _) => {
                build()?;
                shell::run(&mut web_script("storage.js")?)?;
            }
            (Part::Online, _) => {
                shell::run(&mut command(
                    "cargo build --quiet --locked --release -p fourfall -p fourfall-server",
                ))?;
                shell::run(&mut web_script(&format!("online.js --rounds {}", options.rounds))?)?;
            }
            (Part::Server, _) => {
                debian::install_servers();
                let mut load = bench("-p fourfall-server --features many --bench server --");
                let relay = options.relay.iter().flat_map(|script| [Path::new("--relay"), script]);
                shell::run(load.args(relay))?;
            }
            (Part::Levels, _) => shell::run(&mut bench("-p fourfall-bot --bench bot -- levels"))?,
        }
    }
    Ok(())
}

/// Builds the site, and gives the command that runs one of its benchmarks in a browser.
fn web_script(words: &str) -> Result<Command> {
    site::for_release(&Toolchain::find()?, None)?;
    let mut script = command(&format!("node crates/web/bench/{words}"));
    node::give_browsers(&mut script)?;
    Ok(script)
}

/// Has a bot think about one position for five seconds, and prints its own count of nodes a
/// second, and on Linux the most memory that it used.
fn think(bot: &mut Command) -> Result<()> {
    let mut child = bot.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
    let rows = ["GGG.GGGGGG", "GGG.GGGGGG", "GG...GGGGG", "G.....GG.G"]
        .into_iter()
        .chain([".........."; 36]);
    let board: Vec<Vec<_>> =
        rows.map(|row| row.chars().map(|cell| (cell == 'G').then_some(cell)).collect()).collect();
    let start = json!({
        "type": "start", "board": board, "queue": ["S", "J", "O", "T", "L", "Z"], "hold": "I", "combo": 0,
        "back_to_back": false, "randomizer": {"type": "seven_bag", "bag_state": ["I", "O", "T", "S", "Z", "J", "L"]},
    });
    writeln!(input, "{}\n{start}", json!({"type": "rules"}))?;
    thread::sleep(Duration::from_secs(5));
    writeln!(input, "{}", json!({"type": "suggest"}))?;
    let mut replies = BufReader::new(output)
        .lines()
        .map_while(|line| serde_json::from_str::<Value>(&line.ok()?).ok());
    let suggestion = replies.find(|reply| reply["type"] == "suggestion").context("no answer")?;
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    child.kill()?;
    child.wait()?;
    let memory =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim();
    let rate = suggestion["move_info"]["nps"].as_f64();
    let rate = rate.map_or("unknown".into(), |rate| format!("{:.2}", rate / 1e6));
    println!(
        "{}: {rate} million nodes a second, peak memory {memory}",
        bot.get_program().display()
    );
    Ok(())
}
