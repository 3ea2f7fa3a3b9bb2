//! A server under test: on the first core, with the generator on the second, and measured by Linux.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result};

/// It stops when this is dropped, or when its input ends because the benchmark was killed.
pub struct Process {
    child: Child,
    pub address: String,
}

impl Process {
    /// It believes the address that each player claims, since one address may have only 200 sockets.
    pub fn fourfall(database: &str, more: &[&str]) -> Result<Self> {
        let flags =
            ["--listen", "127.0.0.1:0", "--behind-proxy", "--stop-with-input", "--log", "error"];
        let mut command = on_first_core(env!("CARGO_BIN_EXE_fourfall-server"));
        Self::start(command.args(flags).args(["--database", database]).args(more))
    }

    pub fn relay(script: &Path) -> Result<Self> {
        Self::start(on_first_core("node").arg(script).env("NODE_ENV", "production"))
    }

    fn start(command: &mut Command) -> Result<Self> {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().context("no output")?).read_line(&mut line)?;
        let (_, port) = line.split_once("http://127.0.0.1:").context("it is not on loopback")?;
        Ok(Self { child, address: format!("127.0.0.1:{}", port.trim_end_matches(['/', '\n'])) })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn on_first_core(program: &str) -> Command {
    let mut command = Command::new("taskset");
    command.args(["--cpu-list", "0", program]);
    command
}

/// Among this program's own, which share its process group.
pub fn newest_called(name: &str) -> Result<u32> {
    let found =
        Command::new("pgrep").args(["--newest", "--pgroup", "0", "--exact", name]).output()?;
    String::from_utf8(found.stdout)?
        .trim()
        .parse()
        .with_context(|| format!("{name} is not running"))
}

/// All the threads of a process that is running.
pub fn move_to_core(core: u8, process: u32) -> Result<()> {
    let (core, process) = (core.to_string(), process.to_string());
    let mut taskset = Command::new("taskset");
    let moved = taskset.args(["--all-tasks", "--cpu-list", "--pid", &core, &process]).output();
    anyhow::ensure!(
        moved.context("it needs Linux's taskset")?.status.success(),
        "it needs two cores"
    );
    Ok(())
}

/// In user space and in the kernel, over all its threads.
pub fn processor_time(process: u32) -> Result<Duration> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat"))?;
    let fields = stat.rsplit_once(") ").context("no stat")?.1.split(' ');
    let ticks = fields.skip(11).take(2).map(str::parse::<u64>).sum::<Result<u64, _>>()?;
    Ok(Duration::from_millis(10 * ticks))
}

pub fn stolen_time() -> Result<Duration> {
    let stat = fs::read_to_string("/proc/stat")?;
    let ticks: u64 = stat.split_whitespace().nth(8).context("no stat")?.parse()?;
    Ok(Duration::from_millis(10 * ticks))
}

/// Resident, in KB.
pub fn memory(process: u32) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("no memory")?;
    Ok(line.trim_end_matches("kB").trim().parse::<f64>()? * 1.024)
}
