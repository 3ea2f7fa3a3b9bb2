//! The command line.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

pub const REPLAY: &str = r#"{"fourfall":1,"mode":"classic","seed":7,"board":["GG........","GGG....GGG"],"queue":"IT","inputs":[[0,"drop"],[450,"+left"],[700,"-left"],[900,"cw"]],"end":1000}"#;

/// The exit status, standard output and standard error.
pub fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let output = cargo_bin_cmd!("fourfall").args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn state(arguments: &[&str], input: &str) -> Value {
    serde_json::from_str(&run(arguments, input).1).unwrap()
}

#[test]
fn replay_prints_the_board_and_figures() {
    let (status, picture, _) = run(&["replay", "-"], REPLAY);
    assert_eq!(status, 0);
    assert!(picture.contains("|.t........|  score   40\n"), "{picture}");
    assert!(picture.ends_with("|GG........|\n+----------+\n"), "{picture}");
}

#[test]
fn at_stops_early_but_never_runs_past_the_end() {
    assert_eq!(state(&["replay", "-", "--json", "--at", "399"], REPLAY)["piece"], Value::Null);
    assert_eq!(state(&["replay", "-", "--json", "--at", "99999999999"], REPLAY)["time"], 1000);
}

#[test]
fn link_and_export_convert_without_loss() {
    let link = run(&["link", "-", "--site", "https://example.org/play/#old"], REPLAY).1;
    assert!(link.starts_with("https://example.org/play/#r="));
    assert_eq!(run(&["export", link.trim()], "").1.trim(), REPLAY);
    assert_eq!(state(&["replay", link.trim(), "--json"], "")["score"], 40);
}

#[test]
fn bad_input_gets_one_sentence_and_status_1() {
    let cases: [(&str, Vec<u8>, &str); 5] = [
        ("-", REPLAY.replace("cw", "\\u001b[2J").into(), "inputs[3] must be a button"),
        ("-", vec![b'{', 0xff, 0xfe, 0], "not UTF-8 or UTF-16"),
        ("-", vec![b' '; (16 << 20) + 1], "16 MiB"),
        ("no such\x1b[2J file", vec![], "cannot read no such?[2J file"),
        ("#r=AXsi", vec![], "cut short or altered"),
    ];
    for (file, input, cause) in cases {
        let (status, output, error) = run(&["replay", file], input);
        assert_eq!((status, output.as_str()), (1, ""));
        assert!(error.contains(cause) && !error.trim_end().contains(char::is_control), "{error}");
    }
}

#[test]
fn bad_usage_gets_status_2() {
    assert_eq!(run(&["replay"], "").0, 2);
    assert_eq!(run(&["replay", "-", "--at", "soon"], REPLAY).0, 2);
}

#[test]
fn there_are_help_a_version_and_completions() {
    assert!(run(&["play", "--help"], "").1.contains("easy-spin"));
    assert_eq!(run(&["--version"], "").1, format!("fourfall {}\n", env!("CARGO_PKG_VERSION")));
    assert!(run(&["completions", "bash"], "").1.contains("marathon"));
}

#[test]
fn review_names_the_piece_both_placements_and_the_reason() {
    let replay = r#"{"fourfall":1,"mode":"marathon","queue":"TSSZZOO","inputs":[[0,"drop"]],
        "board":["GGGG......","GGG...GGGG","GGGG.GGGGG"]}"#;
    let mistake = &state(&["review", "-", "--json"], replay)["mistakes"][0];
    assert_eq!(mistake["better"].to_string(), "[[3,1],[4,0],[4,1],[5,1]]");
    assert_eq!(mistake["played"].to_string(), "[[3,3],[4,3],[4,4],[5,3]]");
    assert!(
        mistake["piece"] == 1
            && run(&["review", "-"], replay).1.contains("Piece 1: Missed a T-spin double")
    );
}

#[test]
fn review_says_what_to_work_on_and_where_the_time_went() {
    let drops = (1..=8).map(|piece| format!(r#"[{},"drop"]"#, 300 * piece));
    let replay = format!(
        r#"{{"fourfall":1,"mode":"sprint","queue":"SSSSSSSSS","inputs":[[100,"left"],[200,"right"],{}]}}"#,
        drops.collect::<Vec<_>>().join(",")
    );
    let review = state(&["review", "-", "--json"], &replay);
    assert_eq!(review["work_on"]["habit"], "holes");
    assert_eq!(review["work_on"]["lesson"], "Holes");
    assert_eq!(review["time"]["pieces"][0].to_string(), "[100,200]");
    assert_eq!(review["finesse_faults"][0]["pressed"], "left, right");
    assert!(run(&["review", "-"], &*replay).1.contains("Work on this next: holes\n8 of 8 pieces"));
}

/// `FUMEN_CASES` may name a file of more: `[{fumen, pages}]`.
#[test]
fn fumen_prints_its_pages() {
    let own = r#"[{"fumen":"v115@bhI8KeAgH","pages":[{"board":["GGGGGGGGG."],"piece":null,"comment":""}]}]"#;
    let more = std::env::var_os("FUMEN_CASES").map(|file| std::fs::read_to_string(file).unwrap());
    for cases in [Some(own), more.as_deref()].into_iter().flatten() {
        for case in serde_json::from_str::<Vec<Value>>(cases).unwrap() {
            assert_eq!(
                state(&["fumen", case["fumen"].as_str().unwrap(), "--json"], "")["pages"],
                case["pages"]
            );
        }
    }
    assert_eq!(
        run(&["fumen", "v115@bhI8"], "").2,
        "fourfall: cannot read the fumen: it is cut short\n"
    );
}
