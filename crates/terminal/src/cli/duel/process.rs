//! Another program, spoken to in the bot protocol, and never left running.

use std::{
    io::Write,
    process::{Child, ChildStdin, Command, Stdio},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use fourfall_formats::tbp::{self, FromBot, ToBot};
#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process_group};

use crate::paths;

/// How long a bot may take over any reply.
const PATIENCE: Duration = Duration::from_secs(5);
/// How long it has to quit by itself.
const TIME_TO_QUIT: Duration = Duration::from_secs(1);

pub struct Process {
    child: Child,
    /// Written from a thread, so that a bot that stops reading cannot stop the duel.
    outgoing: Sender<String>,
    incoming: Receiver<std::io::Result<String>>,
    interrupted: Arc<AtomicBool>,
}

impl Process {
    pub fn start(line: &str, interrupted: &Arc<AtomicBool>) -> Result<Self> {
        let words = paths::words_of_command(line, cfg!(windows))
            .with_context(|| format!("cannot run {line}"))?;
        let (program, arguments) = words.split_first().context("a bot's command is empty")?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        // In a group of its own, whatever it starts can be stopped with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().with_context(|| format!("cannot run {line}"))?;

        let (mut stdin, stdout): (ChildStdin, _) =
            child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let ((outgoing, to_write), (read, incoming)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(16));
        thread::spawn(move || {
            to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        thread::spawn(move || {
            tbp::lines(crate::as_utf8(stdout)).try_for_each(|line| read.send(line))
        });
        Ok(Self { child, outgoing, incoming, interrupted: interrupted.clone() })
    }

    /// A bot that has gone is found out at the next [`Self::hear`].
    pub fn tell(&self, message: &ToBot) {
        _ = self
            .outgoing
            .send(serde_json::to_string(message).expect("messages are plain data") + "\n");
    }

    /// The next message of a known type.
    pub fn hear(&self) -> Result<FromBot> {
        let start = Instant::now();
        loop {
            ensure!(!self.interrupted.load(Ordering::Relaxed), "the duel was interrupted");
            ensure!(start.elapsed() < PATIENCE, "it gave no answer in {} s", PATIENCE.as_secs());
            let line = match self.incoming.recv_timeout(Duration::from_millis(100)) {
                Ok(line) => line.context("its output is not text")?,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => bail!("it has stopped"),
            };
            match serde_json::from_str(&line)
                .map_err(|error| anyhow!("it said something that is not the protocol ({error})"))?
            {
                FromBot::Unknown => {}
                message => return Ok(message),
            }
        }
    }

    /// Only Unix can do this. Elsewhere the bot runs on.
    pub fn suspend(&self) {
        #[cfg(unix)]
        self.signal(Signal::STOP);
    }

    pub fn resume(&self) {
        #[cfg(unix)]
        self.signal(Signal::CONT);
    }

    /// To the bot and whatever it started.
    #[cfg(unix)]
    fn signal(&self, signal: Signal) {
        _ = kill_process_group(Pid::from_child(&self.child), signal);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.resume();
        self.tell(&ToBot::Quit);
        let start = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && start.elapsed() < TIME_TO_QUIT {
            thread::sleep(Duration::from_millis(5));
        }
        #[cfg(unix)]
        self.signal(Signal::KILL);
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
