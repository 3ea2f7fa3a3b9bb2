//! Text and files as people really send them, on the command line and in the game.

use std::fs;

use tempfile::tempdir;

use crate::{
    commands::{REPLAY, run},
    pty::Pty,
};

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}\r\n").encode_utf16().flat_map(bytes_of).collect()
}

fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

#[test]
fn every_command_reads_utf_16() {
    let cases = [
        (&["export", "-"][..], REPLAY),
        (&["fumen", "-"], "v115@bhI8KeAgH"),
        (&["perft", "OO", "--board", "-"], "GGGG..GGGG"),
        (&["tbp"], r#"{"type":"rules"}"#),
    ];
    for (arguments, text) in cases {
        let wanted = (0, run(arguments, text).1, String::new());
        assert_eq!(run(arguments, utf16(text, u16::to_le_bytes)), wanted);
        assert_eq!(run(arguments, utf16(text, u16::to_be_bytes)), wanted);
    }
}

#[test]
fn a_dropped_file_opens_however_the_terminal_spells_it() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("it's game (1).json"), utf16(REPLAY, u16::to_le_bytes)).unwrap();
    let folder = home.path().display();
    let mut pty = Pty::new(home.path(), &[]);
    for spelling in [
        format!(r"{folder}/it\'s\ game\ \(1\).json "),
        format!(r"'{folder}/it'\''s game (1).json' "),
        format!(r#""{folder}/it's game (1).json""#),
        format!("& '{folder}/it''s game (1).json'"),
        format!("file://{folder}/it's%20game%20%281%29.json\r\n"),
    ] {
        pty.sees("Solo").send(&pasted(&spelling)).sees("Replay · Classic").send("\x1b");
    }
}

#[test]
fn a_link_or_fumen_is_found_in_an_argument_in_a_paste_and_at_the_prompt() {
    let link = run(&["link", "-", "--site", "https://example.org/"], REPLAY).1;
    let link = link.trim();
    let home = tempdir().unwrap();
    let mut pty = Pty::new(home.path(), &[]);
    for text in [format!("See ({link})."), link.replace("#r=", "%23r%3D")] {
        assert_eq!(run(&["export", &text], "").1.trim(), REPLAY);
        pty.sees("Solo").send(&pasted(&text)).sees("Replay · Classic").send("\x1b");
    }
    pty.sees("Solo").send("\x1b[A".repeat(5).as_str()).send("\r").sees("Paste a link").send("\r");
    pty.sees("Type or paste").send(&pasted("https://example.org/?d=v115%40bhI8KeAgH.")).send("\r");
    pty.sees("GGGGGGGGGGGGGGGGGG");
}
