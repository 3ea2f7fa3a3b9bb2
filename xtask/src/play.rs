//! `cargo xtask play`: builds the site and the server, and has the one serve the other.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
    thread,
};

use anyhow::{Context, Result, bail};
use clap::Args;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::{
    shell::{self, command},
    site,
    toolchain::Toolchain,
};

/// Not optimised, apart from the rules, since that would more than double the first wait.
const SERVER: &str = "--quiet --locked --package fourfall-server";

#[derive(Args)]
pub struct Options {
    /// Let others on your network join, and print their address and a QR code
    #[arg(long)]
    lan: bool,
    /// The port to serve on. Saved games belong to the address, so keep to one
    #[arg(long, default_value_t = 4774)]
    port: u16,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let toolchain = Toolchain::find()?;
    // Much of each build is on one core, which leaves another for the other.
    thread::scope(|scope| {
        let build = |words| shell::run(&mut command(&format!("cargo build {words}")));
        let native = scope.spawn(move || build(SERVER).and_then(|()| build(site::NATIVE_PAGE)));
        site::for_play(&toolchain).and(native.join().expect("building does not panic"))
    })?;
    serve(options)
}

fn serve(&Options { lan, port, no_open }: &Options) -> Result<()> {
    let (ip, site) = (if lan { "0.0.0.0" } else { "127.0.0.1" }, site::PLAY);
    let flags = format!("--listen {ip}:{port} --site {site} --stop-with-input");
    let mut server = command(&format!("cargo run {SERVER} -- {flags}"));
    let mut server = server.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut lines = BufReader::new(server.stdout.take().context("no output")?).lines();
    let mut next_line = || lines.next().and_then(Result::ok);

    let first = next_line().context("the server did not start (--port chooses another port)")?;
    println!("{first} until you press Ctrl+C.");
    if let Some(address) = address_in(&first).filter(|_| !no_open) {
        // With no browser to open, the address above is enough.
        _ = open::that_detached(address);
    }
    while let Some(line) = next_line() {
        println!("{line}");
        if let Some(address) = address_in(&line) {
            print_qr_code(address)?;
        }
    }
    bail!("the server stopped ({})", server.wait()?)
}

fn address_in(line: &str) -> Option<&str> {
    line.split(' ').find(|word| word.starts_with("http://"))
}

/// Black on white whatever the terminal's colours, with two of its rows to a line.
fn print_qr_code(text: &str) -> Result<()> {
    const MARGIN: i32 = 4;
    let code = QrCode::encode_text(text, QrCodeEcc::Low)?;
    let across = -MARGIN..code.size() + MARGIN;
    for y in across.clone().step_by(2) {
        let half = |x, y| usize::from(code.get_module(x, y));
        let pair = |x| [' ', '▄', '▀', '█'][2 * half(x, y) + half(x, y + 1)];
        println!("\x1b[30;107m{}\x1b[0m", across.clone().map(pair).collect::<String>());
    }
    Ok(())
}
