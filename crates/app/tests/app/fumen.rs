//! Fumen.

use fourfall_app::fumen::{read, write};
use fourfall_engine::{Replay, Well};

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
        ("v110@7eEfkb", "no v115@"),
        ("v115@", "cut short"),
        ("v115@9gI8AeI8AeI8", "cut short"),
        ("v115@9g!8", "character"),
        ("v115@AAvh", "wells is damaged"),
        ("v115@vhABAA", "outside the well"),
    ];
    for (text, cause) in cases {
        assert!(read(text).unwrap_err().contains(cause), "{text}");
    }
}
