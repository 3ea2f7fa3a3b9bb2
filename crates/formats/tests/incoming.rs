//! Text as people send it. `fumen.rs` has the same for fumens.

use std::time::Instant;

use fourfall_engine::{Mode, Replay};
use fourfall_formats::incoming::{self, Error, Found, RoomLink};

fn json(seed: u32) -> String {
    format!(r#"{{"fourfall":1,"mode":"zen","seed":{seed},"inputs":[[0,"drop"],[450,"+left"]]}}"#)
}

#[test]
fn a_link_is_found_however_it_is_sent() {
    // Their links end at each of the three places in a group of digits.
    for seed in [1, 10, 100] {
        let replay = Replay::read(&json(seed)).unwrap();
        let link = format!("https://example.org/play/{}", replay.to_link());
        let (start, end) = link.split_at(50);
        let endings = [".", ",", ")", "!", " is my best", "&utm_source=x", "\u{200b}", "_", "lol"];
        let sent = endings.map(|ending| format!("{link}{ending}")).into_iter().chain([
            format!("<{link}>"),
            format!("“{link}”"),
            format!("[my game]({link})"),
            format!("[{start}…]({link})"),
            format!("> {start}\r\n> {end}\r\n> Thanks"),
            format!("{start}\u{ad}{end}"),
            format!("{{\"text\": \"{link}\"}}"),
            link.replace("#r=", "%23r%3D"),
            link.replace("#r=", "%2523r%253d"),
            format!("Here:\n```json\n{}\n```", json(seed)),
        ]);
        for text in sent {
            assert_eq!(incoming::replay(&text).as_ref(), Ok(&replay), "{text}");
        }
        let cut = incoming::replay(&format!("{} and more", &link[..link.len() - 3]));
        assert!(cut.unwrap_err().to_string().contains("cut short or altered"));
    }
}

#[test]
fn a_link_to_a_room_is_found_in_a_sentence() {
    let room = |server: Option<&str>| {
        let (site, code) = ("http://a.test:4774/".into(), "7G4KQ2M9XA".into());
        Ok(Found::Room(RoomLink { site, code, server: server.map(String::from) }))
    };
    let link = "http://a.test:4774/#room=7G4KQ2M9XA";
    for text in [
        format!("\u{feff} {link}\r\n"),
        format!("Come and play:{link}!"),
        format!("[my room]({link})."),
        format!("“{link}”"),
        link.replace("#room", "#ROOM"),
        link.replace("#room=", "%23room%3D"),
    ] {
        assert_eq!(incoming::read(&text), room(None), "{text}");
    }
    let elsewhere = format!("<{link}&amp;at=https://b.test>");
    assert_eq!(incoming::read(&elsewhere), room(Some("https://b.test")));
}

#[test]
fn a_link_to_a_mode_is_found_in_a_sentence() {
    let sprint = Ok(Found::Choice { mode: Some(Mode::Sprint), seed: Some(7) });
    for text in
        ["#mode=sprint&seed=7", "Try (/#seed=7&amp;mode=sprint).", "%23mode%3Dsprint&seed=7!"]
    {
        assert_eq!(incoming::read(text), sprint, "{text}");
    }
    assert_eq!(incoming::read("#mode=sprint&seed=7.5"), Err(Error::BadSeed));
    assert_eq!(incoming::read("#mode=chess"), Err(Error::UnknownMode));
}

#[test]
fn another_games_replay_is_known_by_its_look() {
    let (file, code) = (r#"{"data": {"events": []}}"#, "N4IgxiBcoG5QzAOngGhAZ+PY");
    let cases = [
        (format!("```json\r\n{file}\r\n```"), file),
        (format!("My run: {}", code.replace('+', "%2B")), code),
        (r#"{"c": {"seed": "a"}}"#.into(), r#"{"c": {"seed": "a"}}"#),
    ];
    for (text, found) in cases {
        assert_eq!(incoming::read(&text), Ok(Found::Foreign(found.into())));
    }
    let own = r#"{"games": 1, "events": 2, "fourfall": 1, "mode": "zen"}"#;
    assert!(matches!(incoming::read(own), Ok(Found::Replay(_))));
}

#[test]
fn anything_else_is_called_what_it_is() {
    let cases = [
        (" \n", "empty"),
        ("See you at #5", "plain text"),
        ("https://example.org/abc", "an address"),
        ("https://fumen.zui.jp/?v110@7eEfkb", "old kind of fumen"),
        ("\u{fffd}PNG\r\n\0\0#r=AX", "other kind of file"),
        ("Watch https://tetr.io/#R:abc123!", "another game's site"),
        ("https://jstris.jezevec10.com/replay/1", "another game's site"),
        (r#"{"games": [{"replay": 3}]}"#, "empty or damaged"),
        (r#"{"name": "fourfall"}"#, "no \"fourfall\" field"),
        (r#"{"fourfall_data": 1, "items": []}"#, "exported data, not a replay"),
    ];
    for (text, kind) in cases {
        let error = incoming::replay(text).unwrap_err().to_string();
        assert!(error.contains(kind), "{text}: {error}");
    }
}

/// Trying each possible end or start afresh would take hours.
#[test]
fn a_long_text_of_near_misses_is_read_in_one_go() {
    let start = Instant::now();
    for (first, repeated) in [("#r=", "A "), ("", "#r=A"), ("", "v115@vh "), ("v115@vhAAgH", " ")] {
        _ = incoming::read(&format!("{first}{}!", repeated.repeat(100_000)));
    }
    assert!(start.elapsed().as_secs() < 60);
}
