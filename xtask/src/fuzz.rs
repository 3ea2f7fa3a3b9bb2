//! `cargo xtask fuzz`: each parser in turn, starting from a real sample of what it reads.

use std::fs;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use serde_json::json;

use crate::shell::{self, command};

#[derive(Args)]
pub struct Options {
    /// The parsers to fuzz. With none, all of them
    parsers: Vec<Parser>,
    /// For each parser
    #[arg(long, default_value_t = 600)]
    seconds: u32,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Parser {
    Replay,
    Link,
    Fumen,
    Tetrio,
    Jstris,
    Messages,
    Saved,
    Room,
    Guest,
    Run,
    Booth,
}

pub fn run(Options { parsers, seconds }: &Options) -> Result<()> {
    which::which("cargo-fuzz")
        .context("this needs `cargo install cargo-fuzz`, and a C++ compiler")?;
    for parser in if parsers.is_empty() { Parser::value_variants() } else { parsers } {
        let name = format!("{parser:?}").to_lowercase();
        let folder = format!("target/fuzz/{name}");
        fs::create_dir_all(&folder)?;
        fs::write(format!("{folder}/sample"), parser.sample())?;
        // There is no unsafe code for a sanitiser to watch, and without one stable Rust will do.
        shell::run(&mut command(&format!(
            "cargo fuzz run --sanitizer none --debug-assertions --release --features link \
             --target-dir target/fuzz {name} {folder} -- -max_total_time={seconds} -timeout=10 \
             -max_len=8192 -verbosity=0 -print_final_stats=1"
        )))?;
    }
    Ok(())
}

impl Parser {
    fn sample(self) -> Vec<u8> {
        match self {
            Self::Replay => ROUND.into(),
            // The setup, and then an end of 0 and no inputs.
            Self::Link => [b"\x01", REPLAY.as_bytes(), b"\0\x80\x40\0"].concat(),
            Self::Fumen => FUMEN.into(),
            // Each is a file, a zero, and then some play, as its target reads that.
            Self::Tetrio => [MATCH, b"\0", &(0..=255).rev().collect::<Vec<u8>>()].concat(),
            Self::Jstris => [CODE, b"\0\x04\0\0", &b"\x01\x05\x02\x02\x03\x07".repeat(9)].concat(),
            Self::Messages => {
                let mut row = [Some("G"); 10];
                row[3] = None;
                let location = json!({"type": "T", "orientation": "south", "x": 3, "y": 1});
                let played = json!({"location": location, "spin": "none"});
                let messages = [
                    json!({"type": "suggestion", "moves": [played]}),
                    json!({"type": "start", "board": [row], "queue": ["T", "I", "O"], "hold": "S",
                        "combo": 0, "back_to_back": false}),
                    json!({"type": "play", "move": played}),
                    json!({"type": "new_piece", "piece": "Z"}),
                ];
                messages.map(|message| message.to_string()).join("\n").into()
            }
            Self::Saved => include_bytes!("../../crates/app/tests/fixtures/coach-1.json").into(),
            // Each of the target's own samples in turn, as `fuzz/steps.rs` reads them.
            Self::Room | Self::Guest | Self::Booth => {
                (0..24).flat_map(|which| [40, 0xfe, which, 0xff]).collect()
            }
            Self::Run => (9..13).flat_map(|which| [42, 0xfe, which, 0xff]).collect(),
        }
    }
}

const REPLAY: &str = r#"{"fourfall":1,"mode":"versus","seed":7,"level":3,"queue":"IT","hold":"O",
"handling":{"das":90,"arr":0,"soft_das":0,"soft_arr":5,"das_cancel":true,"dcd":1,"drop_guard":9},
"board":["GG........","GGG....GGG"],"goal":10,"rules":"modern","dealt":3,"combo":2,
"back_to_back":true,"garbage":[[10,2,4]],"opponent":{"fourfall":1,"mode":"dig","goal":18},
"inputs":[[-5,"+soft"],[0,"drop"],[450,"+left"],[700,"-left"],[800,"hold"],[900,"cw"]],"end":1000}"#;

const ROUND: &str = r#"{"fourfall":2,"mode":"custom","seed":7,"level":100,"chain":5,"place":1,
"player":"A","rules":{"like":"master","dealing":"retro","previews":2,"hold":true,"kicks":"srs-plus",
"spins":"all","attack":"league","fall":0,"rest":100,"wait":0,"clear_wait":9},
"custom":{"name":"B","lines":9,"levels":true,"falling":true,"garbage_every":500,"walls":true,"fade":1},
"others":[{"fourfall":2,"mode":"retro","place":2},{"fourfall":2,"mode":"dig","place":3,
"imported":{"from":"C","exact":true,"deeds":"N321 9E05 h W d2 N3 l1 3g04 m07 x"}}],"handling":{"buffer":true},
"inputs":[[-5,"+cw"],[0,"+soft"],[450,"+left"],[700,"-left"],[800,"hold"],[900,"ccw"]],"end":9000}"#;

const FUMEN: &str =
    "v115@RhilGeD8BeG8AeF8TDadAFLDmClcJSAVDVSAVG88A4?W88A5s7SATDE9BZAAAAvhBAwDAAPBAYBAAA";

const MATCH: &[u8] = include_bytes!("../../crates/import/tests/files/match.ttrm");
const CODE: &[u8] = include_bytes!("../../crates/import/tests/files/dig.txt");
