//! Fumen, against known answers from another implementation. `cases/fumen.js` makes them.

use fourfall_engine::{Kind, Replay, Well};
use fourfall_formats::{
    fumen::{Diagram, quiz, setup, write},
    incoming::fumen as read,
};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
struct Case {
    name: String,
    fumen: String,
    pages: Vec<Value>,
}

fn cases() -> Vec<Case> {
    serde_json::from_str(include_str!("cases/fumen.json")).unwrap()
}

fn first_page_of(name: &str) -> (Diagram, String) {
    let case = cases().into_iter().find(|case| case.name == name).unwrap();
    (read(&case.fumen).unwrap().remove(0), case.fumen)
}

#[test]
fn every_page_is_read_as_the_reference_decoder_reads_it() {
    let as_json = |Diagram { well, piece, comment, .. }| {
        let piece = piece.map(|(kind, cells)| json!({"kind": kind.letter(), "cells": cells}));
        json!({"board": well.spelt(), "piece": piece, "comment": comment})
    };
    for Case { name, fumen, pages } in cases() {
        let own: Vec<Value> = read(&fumen).unwrap().into_iter().map(as_json).collect();
        assert_eq!(own, pages, "{name}");
    }
}

#[test]
fn a_page_is_written_as_the_reference_encoder_writes_it() {
    for name in ["an empty well", "every block", "all 23 rows", "a comment", "a quiz"] {
        let (diagram, fumen) = first_page_of(name);
        // A question mark is only a place for a line to break.
        assert_eq!(write(&diagram.well, &diagram.comment), fumen.replace('?', ""), "{name}");
    }
}

#[test]
fn a_quiz_sets_up_a_game_whose_own_quiz_begins_the_same() {
    let setup = setup(&[first_page_of("a quiz").0]);
    assert_eq!((setup.hold, &setup.queue[..]), (Some(Kind::I), &[Kind::T, Kind::S, Kind::Z][..]));
    assert!(quiz(&setup).starts_with("#Q=[I](T)SZ"));
}

#[test]
fn a_page_with_no_quiz_sets_up_its_own_well_and_piece() {
    let (diagram, _) = first_page_of("a quad");
    let setup = setup(std::slice::from_ref(&diagram));
    assert_eq!((setup.board, setup.queue), (diagram.well, vec![Kind::I]));
}

#[test]
fn what_is_written_is_read_back_bare_or_in_an_address() {
    let board = Replay::read(r#"{"fourfall":1,"mode":"zen","board":["IOTSZJL..G","GG.GGGGGGG"]}"#)
        .unwrap()
        .setup
        .board;
    for (well, comment) in [(board, "100% <b>é😀\n"), (Well::EMPTY, "")] {
        let pages = read(&format!("https://example.org/?d={}&x=1", write(&well, comment))).unwrap();
        assert_eq!((pages.len(), &pages[0].well, pages[0].comment.as_str()), (1, &well, comment));
    }
}

#[test]
fn a_damaged_one_gets_its_cause() {
    let cases = [
        ("v110@7eEfkb", "an old kind of fumen"),
        ("v115@", "cut short"),
        ("v115@9gI8AeI8AeI8", "cut short"),
        ("v115@9g!8", "character"),
        ("v115@AAvh", "wells is damaged"),
        ("v115@vhABAA", "outside the well"),
    ];
    for (text, cause) in cases {
        assert!(read(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn practice_is_dealt_the_quiz_or_else_the_pieces_of_the_later_pages() {
    let queues = [
        ("twelve pieces", 0, "IOTSZJLLJZST"),
        ("twelve pieces", 9, "ZST"),
        ("an unlocked page changes nothing", 0, "L"),
        ("a quiz after a quiz", 0, "OTSZ"),
        ("a quiz with a word after it", 0, "OTS"),
        ("a quiz with a word after it", 1, "TS"),
        ("a quiz with spaces in it", 0, "OTS"),
    ];
    for (name, page, wanted) in queues {
        let queue = setup(&read(&first_page_of(name).1).unwrap()[page..]).queue;
        assert_eq!(queue.into_iter().map(Kind::letter).collect::<String>(), wanted, "{name}");
    }
}

#[test]
fn a_quiz_has_the_whole_queue() {
    let replay = Replay::read(r#"{"fourfall":1,"mode":"practice","queue":"IOTSZJLLJZ"}"#).unwrap();
    assert_eq!(quiz(&replay.setup), "#Q=[](I)OTSZJLLJZ");
}

#[test]
fn every_fumen_is_the_same_however_it_is_sent() {
    assert!(cases().iter().any(|case| case.fumen.contains('+')));
    for Case { name, fumen, .. } in cases() {
        let escaped = fumen.replace('@', "%40").replace('?', "%3f").replace('+', "%2b");
        let lines: Vec<&str> = fumen.split_inclusive('?').collect();
        let sent = [
            format!("{fumen}."),
            format!("(see {fumen}) for more"),
            format!("{fumen} is a nice opener I think"),
            format!("{fumen}\nv115@vhAAgH"),
            format!("{fumen}\u{200b}"),
            format!("https://fumen.zui.jp/?{fumen}#english.js"),
            format!("https://fumen.zui.jp/?{}", fumen.replacen('v', "D", 1)),
            format!("https://example.org/#?d={escaped}&p=2"),
            format!("https://example.org/?to={}", escaped.replace('%', "%25")),
            format!("> {}\r\n> Thanks", lines.join("\r\n> ")),
            lines.join(" "),
            fumen.replace('+', " "),
            fumen.replace('+', " ") + " a b",
        ];
        for text in sent {
            assert_eq!(read(&text), read(&fumen), "{name}: {text}");
        }
    }
}
