//! Perft as we ship it, as built for this processor, and by a peer, taken in turn.

use std::{fs, path::Path, process::Command, time::Instant};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::shell::{self, command};

const QUEUE: &str = "IOLJSZT";
const SEQUENCES: u64 = 2_647_076_135;

pub fn compare(shipped: &str, cobra: Option<&Path>, rounds: u32) -> Result<()> {
    let with = |program: &Path, words: &[&str]| {
        let mut command = Command::new(program);
        command.args(words);
        command
    };
    let mut programs = vec![
        ("built for this processor", with(native_build()?.as_ref(), &["perft"])),
        ("as shipped", with(shipped.as_ref(), &["perft", QUEUE])),
    ];
    programs.extend(cobra.map(|cobra| ("cobra-movegen", with(cobra, &[QUEUE]))));
    let mut rates = vec![Vec::new(); programs.len()];
    for _ in 0..rounds {
        for ((_, program), rates) in programs.iter_mut().zip(&mut rates) {
            rates.push(SEQUENCES as f64 / 1e6 / seconds(program)?);
        }
    }
    for ((name, _), own) in programs.iter().zip(&rates) {
        let ratios = own.iter().zip(&rates[0]).map(|(own, native)| own / native);
        let (own, ratios) = (spread(own.clone(), 0), spread(ratios.collect(), 3));
        println!("perft {name}: {own} million a second, or {ratios} of the first");
    }
    Ok(())
}

/// The path of the bot's benchmark program.
fn native_build() -> Result<String> {
    let mut cargo = command("cargo bench --quiet --locked -p fourfall-bot --bench bot --no-run");
    cargo.args(["--target-dir", "target/native", "--message-format", "json"]);
    let messages = shell::output(cargo.env("RUSTFLAGS", "-C target-cpu=native"))?;
    let program =
        |line| Some(serde_json::from_str::<Value>(line).ok()?["executable"].as_str()?.to_string());
    messages.lines().find_map(program).context("cargo built no program")
}

/// Of processor time on Linux, which other work disturbs less, and elsewhere by the clock.
fn seconds(program: &mut Command) -> Result<f64> {
    let (start, before) = (Instant::now(), childrens_seconds());
    let printed = shell::output(program)?;
    ensure!(printed.contains(&SEQUENCES.to_string()), "the count is wrong: {printed}");
    let used = childrens_seconds().zip(before).map(|(after, before)| after - before);
    Ok(used.unwrap_or(start.elapsed().as_secs_f64()))
}

/// `cutime` and `cstime` in proc(5), which are in hundredths.
fn childrens_seconds() -> Option<f64> {
    let stat = fs::read_to_string("/proc/self/stat").ok()?;
    let ticks = stat.rsplit_once(')')?.1.split_whitespace().skip(13).take(2);
    ticks.map(|ticks| Some(ticks.parse::<f64>().ok()? / 100.0)).sum()
}

/// The median, with the least and the most.
fn spread(mut values: Vec<f64>, places: usize) -> String {
    values.sort_by(f64::total_cmp);
    let [least, median, most] = [0, values.len() / 2, values.len() - 1].map(|at| values[at]);
    format!("{median:.places$} ({least:.places$} to {most:.places$})")
}
