//! The real binary in a pseudo-terminal, and the screen that it draws.

use std::{
    io::{Read, Write},
    path::Path,
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub const BINARY: &str = env!("CARGO_BIN_EXE_fourfall");
const PATIENCE: Duration = Duration::from_secs(20);

pub struct Pty {
    pub master: Box<dyn MasterPty + Send>,
    pub child: Box<dyn Child + Send + Sync>,
    writer: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
    pub parser: vt100::Parser,
    /// Every byte so far.
    pub output: Vec<u8>,
}

impl Pty {
    /// The game with no colour, so that its cells are letters.
    pub fn new(home: &Path, arguments: &[&str]) -> Self {
        Self::running(BINARY, home, arguments, ("NO_COLOR", "1"))
    }

    pub fn running(
        program: &str,
        home: &Path,
        arguments: &[&str],
        (name, value): (&str, &str),
    ) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.cwd(home);
        command.env_clear();
        command.env("FOURFALL_HOME", home.join("data"));
        command.env(name, value);
        let child = pair.slave.spawn_command(command).unwrap();
        let (sender, chunks) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                if sender.send(chunk[..length].to_vec()).is_err() {
                    break;
                }
            }
        });
        let (writer, parser) = (pair.master.take_writer().unwrap(), vt100::Parser::default());
        Self { master: pair.master, child, writer, chunks, parser, output: Vec::new() }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in the next output, and says whether there was any in time.
    pub fn read(&mut self, patience: Duration) -> bool {
        let Ok(chunk) = self.chunks.recv_timeout(patience) else { return false };
        self.parser.process(&chunk);
        self.output.extend(chunk);
        true
    }

    pub fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    #[track_caller]
    pub fn until(&mut self, is_so: impl Fn(&Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !is_so(self) {
            assert!(
                self.read(PATIENCE) && start.elapsed() < PATIENCE,
                "it never came:\n{}",
                self.screen()
            );
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(|pty| pty.screen().contains(text))
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
