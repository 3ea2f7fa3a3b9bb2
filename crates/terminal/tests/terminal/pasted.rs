//! Every command takes text as people send it.

use crate::commands::run;

const REPLAY: &str = r#"{"fourfall":1,"mode":"zen","board":["GGGGGGGGG."],"inputs":[[0,"drop"]]}"#;
const FUMEN: &str = "v115@bhI8KeAgH";

#[test]
fn a_link_in_a_sentence_is_as_good_as_the_replay() {
    let link = run(&["link", "-", "--site", "https://example.org/"], REPLAY).1;
    let sent = format!("See <{}>.", link.trim().replace("#r=", "%23r%3D"));
    for command in ["replay", "link", "export", "review", "perft T --board"] {
        let with =
            |source, input| run(&command.split(' ').chain([source]).collect::<Vec<_>>(), input);
        let wanted = with("-", REPLAY);
        assert_eq!(wanted.0, 0, "{command}");
        assert_eq!([&with(&sent, ""), &with("-", &sent)], [&wanted; 2], "{command}");
    }
}

#[test]
fn a_fumen_in_an_address_is_a_fumen_and_a_board() {
    let sent = "https://fumen.zui.jp/?D115%40bhI8KeAgH#english.js";
    assert_eq!(run(&["fumen", sent], ""), run(&["fumen", FUMEN], ""));
    let rows = run(&["perft", "IT", "--board", "-"], "GGGGGGGGG.");
    assert_eq!((rows.0, &run(&["perft", "IT", "--board", sent], "")), (0, &rows));
}

#[test]
fn the_wrong_kind_of_text_is_named() {
    assert!(run(&["fumen", "-"], REPLAY).2.contains("it is a replay, not a fumen"));
    assert!(run(&["replay", "v110@7eEfkb"], "").2.contains("an old kind of fumen"));
}
