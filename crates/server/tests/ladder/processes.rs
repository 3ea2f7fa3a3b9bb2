//! The server, PostgreSQL and NATS as real processes on loopback, for tests and benchmarks. Each
//! stops when it is dropped, and also if whatever started it is killed.

use std::{
    env,
    fs::{self, File},
    io::{BufRead, BufReader},
    net::TcpListener,
    path::{Path, PathBuf},
    process::{self, Child, Command, ExitStatus, Stdio},
    sync::atomic::{AtomicU32, Ordering},
    thread,
    time::{Duration, Instant},
};

use tempfile::{NamedTempFile, TempDir};

/// It only bounds a failure, so it is long enough for the busiest machine.
pub const PATIENCE: Duration = Duration::from_secs(40);
/// PostgreSQL refuses to run as root.
#[cfg(unix)]
const NOBODY: u32 = 65534;

/// One `fourfall-server`.
pub struct Server {
    pub process: Child,
    pub address: String,
}

pub struct Postgres {
    daemon: Daemon,
    port: u16,
    _folder: TempDir,
}

pub struct Nats {
    daemon: Daemon,
    port: u16,
}

/// A program under a shell, which signals it as soon as the shell's own input ends.
struct Daemon {
    command: Command,
    /// What its log says once it is.
    ready: &'static str,
    shell: Option<Child>,
}

impl Server {
    pub fn start(home: &TempDir, flags: &[&str]) -> Self {
        Self::listen(Self::command(home).args(flags))
    }

    pub fn command(home: &TempDir) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fourfall-server"));
        command.env("FOURFALL_HOME", home.path());
        command
    }

    /// On a free port.
    pub fn listen(command: &mut Command) -> Self {
        command.args(["--listen", "127.0.0.1:0", "--stop-with-input"]);
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let first_line = BufReader::new(process.stdout.take().unwrap()).lines().next();
        let first_line = first_line.expect("the server starts").unwrap();
        let address = first_line.split_once("http://").unwrap().1.trim_end_matches('/').into();
        Self { process, address }
    }

    /// With SIGTERM.
    pub fn ask_to_stop(&self) {
        let kill = format!("kill -TERM {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// `Child::wait` would close its input, and so stop it.
    pub fn wait(&mut self) -> ExitStatus {
        eventually(|| self.process.try_wait().unwrap())
    }

    pub fn kill(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Postgres {
    pub fn is_installed() -> bool {
        Self::programs().is_some()
    }

    /// A new one, in a temporary folder inside `parent`, with `settings` such as `fsync=off`.
    pub fn start(parent: &Path, settings: &[&str]) -> Self {
        let programs = Self::programs().expect("PostgreSQL is installed");
        let (folder, port) = (TempDir::new_in(parent).unwrap(), free_port());
        let mut init = Command::new(programs.join("initdb"));
        init.args("--no-sync --no-locale -E UTF8 -A trust -U fourfall -D data".split(' '));
        let made = in_folder(&mut init, folder.path()).output().unwrap();
        assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));

        // To PostgreSQL, QUIT is a crash: it saves nothing, and recovers from its log.
        let mut daemon = Daemon::new(&programs.join("postgres"), "QUIT", "ready to accept");
        let command = in_folder(&mut daemon.command, folder.path());
        command.args(["-D", "data", "-h", "127.0.0.1", "-k", "", "-p", &port.to_string()]);
        command.args(settings.iter().flat_map(|setting| ["-c", setting]));
        daemon.start();
        Self { daemon, port, _folder: folder }
    }

    /// It begins with one database, `postgres`.
    pub fn url(&self, database: &str) -> String {
        format!("postgres://fourfall@127.0.0.1:{}/{database}", self.port)
    }

    pub fn kill(&mut self) {
        self.daemon.kill();
    }

    pub fn restart(&mut self) {
        self.daemon.start();
    }

    /// Debian keeps them off the `PATH`, by version.
    fn programs() -> Option<PathBuf> {
        let debians = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let mut folders = debians.map(|version| version.path().join("bin")).chain(on_the_path());
        folders.find(|folder| folder.join("initdb").is_file() && folder.join("postgres").is_file())
    }
}

impl Nats {
    pub fn is_installed() -> bool {
        Self::program().is_some()
    }

    pub fn start() -> Self {
        let (program, port) = (Self::program().expect("NATS is installed"), free_port());
        let mut daemon = Daemon::new(&program, "KILL", "Server is ready");
        daemon.command.args(["--addr", "127.0.0.1", "--port", &port.to_string()]);
        daemon.start();
        Self { daemon, port }
    }

    pub fn url(&self) -> String {
        format!("nats://127.0.0.1:{}", self.port)
    }

    pub fn kill(&mut self) {
        self.daemon.kill();
    }

    pub fn restart(&mut self) {
        self.daemon.start();
    }

    fn program() -> Option<PathBuf> {
        let folders = on_the_path().into_iter().chain(["/usr/sbin".into()]);
        folders.map(|folder| folder.join("nats-server")).find(|program| program.is_file())
    }
}

impl Daemon {
    fn new(program: &Path, signal: &str, ready: &'static str) -> Self {
        // With the trap, the shell outlives a Ctrl-C for long enough to do its job.
        let script = format!(r#"trap : INT; "$@" & read line; kill -{signal} $!; wait"#);
        let mut command = Command::new("sh");
        command.args(["-c", &script, "sh"]).arg(program);
        command.stdin(Stdio::piped()).stdout(Stdio::null());
        Self { command, ready, shell: None }
    }

    fn start(&mut self) {
        self.kill();
        let log = NamedTempFile::new().unwrap();
        self.command.stderr(File::create(&log).unwrap());
        self.shell = Some(self.command.spawn().unwrap());
        let said = || fs::read_to_string(&log).unwrap();
        let is_ready = in_time(|| said().contains(self.ready).then_some(())).is_some();
        assert!(is_ready, "{:?} did not start:\n{}", self.command, said());
    }

    fn kill(&mut self) {
        if let Some(mut shell) = self.shell.take() {
            drop(shell.stdin.take());
            _ = shell.wait();
        }
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Asks until there is an answer.
#[track_caller]
pub fn eventually<T>(ask: impl FnMut() -> Option<T>) -> T {
    in_time(ask).expect("it never came about")
}

fn in_time<T>(mut ask: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match ask() {
            None if Instant::now() < deadline => thread::sleep(Duration::from_millis(50)),
            answer => return answer,
        }
    }
}

/// Below those that the system hands out, so that none is taken while its server is being restarted.
fn free_port() -> u16 {
    static TRIED: AtomicU32 = AtomicU32::new(0);
    let next = || 10_000 + (process::id() % 200 * 100 + TRIED.fetch_add(1, Ordering::Relaxed));
    let mut ports = std::iter::repeat_with(next).take(2000).map(|port| port as u16);
    ports.find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).expect("a port is free")
}

fn on_the_path() -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect()
}

/// As the owner of a folder of our own, which is never root.
fn in_folder<'a>(command: &'a mut Command, folder: &Path) -> &'a mut Command {
    #[cfg(unix)]
    {
        use std::os::unix::{fs::MetadataExt, process::CommandExt};
        if matches!(folder.metadata().unwrap().uid(), 0 | NOBODY) {
            std::os::unix::fs::chown(folder, Some(NOBODY), Some(NOBODY)).unwrap();
            command.uid(NOBODY).gid(NOBODY);
        }
    }
    command.current_dir(folder)
}
