//! The real binary in a pseudo-terminal: idle wake-ups, bytes written, and the time for a key.

#[cfg(target_os = "linux")]
#[path = "../tests/terminal/pty.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod pty;

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("The terminal benchmark reads /proc, so it runs on Linux alone.");
}

#[cfg(target_os = "linux")]
fn main() {
    use std::{
        fs,
        time::{Duration, Instant},
    };

    let home = tempfile::tempdir().expect("a temporary folder");
    let start = |arguments| {
        pty::Pty::running(pty::BINARY, home.path(), arguments, ("COLORTERM", "truecolor"))
    };

    let mut menu = start(&[]);
    menu.sees("Classic");
    while menu.read(Duration::from_millis(300)) {}
    let threads = format!("/proc/{}/task", menu.child.process_id().expect("a process"));
    let wake_ups = || -> u64 {
        let threads = fs::read_dir(&threads).expect("its threads").flatten();
        let status: String =
            threads.flat_map(|thread| fs::read_to_string(thread.path().join("status"))).collect();
        let counts = status.lines().filter_map(|line| line.split_once("ctxt_switches:"));
        counts.filter_map(|(_, count)| count.trim().parse::<u64>().ok()).sum()
    };
    let (before, written) = (wake_ups(), menu.output.len());
    menu.read(Duration::from_secs(5));
    println!(
        "idle menu, 5 s: {} wake-ups, {} bytes",
        wake_ups() - before,
        menu.output.len() - written
    );

    let mut game = start(&["play", "zen"]);
    game.sees("NEXT");
    while game.read(Duration::from_millis(50)) {}
    let (whole_screen, mut times) = (game.output.len(), Vec::new());
    for key in ["\x1b[D", "\x1b[A", "\x1b[C", "z"].repeat(250) {
        let sent = Instant::now();
        game.send(key).read(Duration::from_secs(1));
        times.push(sent.elapsed());
        while game.read(Duration::from_millis(5)) {}
    }
    times.sort();
    let per_key = (game.output.len() - whole_screen) / times.len();
    println!("a key's result: median {:.2?}, 99th percentile {:.2?}", times[500], times[990]);
    println!("bytes for a key: {per_key}, against {whole_screen} for the whole screen");
}
