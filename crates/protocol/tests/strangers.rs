//! Whatever bytes the other side sends are refused or obeyed, and never break this one.

use fourfall_engine::{Button, Input, Mode, Setup};
use fourfall_protocol::{
    BadName, Batch, Code, Ending, Entry, Finish, Guest, Incoming, Key, Lineup, MemberId, Name,
    Reason, Role, Seat, ToClient, ToServer, VERSION, decode, decode_bundle, encode,
};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

fn name() -> Name {
    Name::new("One").unwrap()
}

/// What a server says in a short round.
fn conversation() -> Vec<ToClient> {
    let seat = |id| {
        let (member, setup) = (MemberId(id), Setup::version_2(Mode::Versus, 7));
        Seat { member, name: name(), role: Role::Alone, bot: None, owner: member, setup }
    };
    let incoming = Incoming { number: 0, from: 1, rows: 4, hole: 2, seen: 0 };
    let entries = vec![Entry::Input(5, Input::Tap(Button::Drop)), Entry::Heard(9, incoming)];
    let played = |seat| {
        ToClient::Played(Batch { round: 1, seat, from: 0, entries: entries.clone(), up_to: 50 })
    };
    vec![
        ToClient::Welcome(MemberId(1)),
        ToClient::Began(Lineup { round: 1, time: 100, seats: vec![seat(1), seat(2)] }),
        played(0),
        played(1),
        ToClient::Attack { seat: 0, incoming: Incoming { number: 1, ..incoming } },
        ToClient::Forfeit { seat: 1 },
        ToClient::Ended(Ending {
            game: Code::from_random(5),
            round: 1,
            finishes: vec![Finish { place: 1, entries: 2, end: 50 }; 2],
        }),
    ]
}

/// Hears each message that can be read, and looks at all that a screen would.
fn listen(messages: &[Vec<u8>]) -> Result<Guest, Reason> {
    let mut guest = Guest::new(Key([0; 16]), name(), Setup::new(Mode::Versus, 0).handling);
    for (now, bytes) in (0..).step_by(100).zip(messages) {
        guest.hear(now, decode(bytes)?)?;
        guest.input(now, 0, Input::Tap(Button::Drop));
        guest.advance(now);
        guest.take_messages(now);
        guest.round().and_then(|round| round.replays());
    }
    Ok(guest)
}

#[test]
fn messages_come_back_as_they_went() {
    for message in conversation() {
        assert_eq!(decode(&encode(&message)), Ok(message));
    }
    let guest = listen(&conversation().iter().map(encode).collect::<Vec<_>>()).unwrap();
    assert_eq!(guest.round().unwrap().replays().unwrap()[1].play().tally().pieces, 1);
}

#[test]
fn a_round_with_no_opponents_is_refused() {
    for count in 0..2 {
        let mut messages = conversation();
        let ToClient::Began(lineup) = &mut messages[1] else { unreachable!() };
        lineup.seats.truncate(count);
        let opening: Vec<_> = messages[..2].iter().map(encode).collect();
        assert_eq!(listen(&opening).err(), Some(Reason::Disorder));
    }
}

#[test]
fn another_version_is_told_from_a_broken_message() {
    let read = decode::<ToServer>;
    assert_eq!(read(&[VERSION + 1, 0]), Err(Reason::OtherVersion { theirs: VERSION + 1 }));
    let too_long = [encode(&ToServer::Leave), vec![0]].concat();
    for broken in [&[][..], &[VERSION], &[VERSION, 99], &too_long] {
        assert_eq!(read(broken), Err(Reason::Malformed));
    }
}

#[test]
fn a_name_is_one_short_line_with_nothing_hidden() {
    assert_eq!(Name::new("  <i>'; --</i> 四 ").unwrap().as_str(), "<i>'; --</i> 四");
    assert_eq!(Name::new("Ada \u{a0} L").unwrap().as_str(), "Ada L");
    assert_eq!(Name::new(".."), Err(BadName::OnlyDots));
    assert_eq!(Name::new(" \t"), Err(BadName::Empty));
    assert_eq!(Name::new(&"四".repeat(21)), Err(BadName::TooLong));
    for hidden in ["a\x1b[2J", "a\nb", "a\u{9b}b", "a\u{202e}b", "a\u{2066}b", "\u{200b}"] {
        assert_eq!(Name::new(hidden), Err(BadName::HiddenCharacter));
    }
    let mut bytes = encode(&ToServer::Rename(name()));
    *bytes.last_mut().unwrap() = 0x1b;
    assert_eq!(decode::<ToServer>(&bytes), Err(Reason::Malformed));
}

#[test]
fn a_code_is_read_as_people_copy_it_out() {
    let code = Code::read("01ABZ9HJKM").unwrap();
    assert_eq!((code.to_string(), Code::read(" olabz9hjkm\n")), ("01ABZ9HJKM".into(), Some(code)));
    assert_eq!(Code::from_random(u64::MAX).to_string(), "ZZZZZZZZZZ");
    assert_eq!(["", "01ABZ9HJK", "01ABZ9HJKU", "01ABZ9HJé"].map(Code::read), [None; 4]);
}

#[test]
fn a_key_is_never_printed() {
    assert_eq!(format!("{:?}", Key([7; 16])), "Key(…)");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_server_that_garbles_its_messages_is_refused_or_leaves_whole_replays(
        damage in vec((any::<Index>(), any::<Index>(), any::<u8>()), 1..4),
    ) {
        let mut messages: Vec<Vec<u8>> = conversation().iter().map(encode).collect();
        for (message, place, byte) in damage {
            let bytes: &mut Vec<u8> = message.get_mut(&mut messages);
 *place.get_mut(bytes) = byte;
        }
        let replays = listen(&messages).ok().and_then(|guest| guest.round()?.replays());
        for replay in replays.unwrap_or_default() {
            prop_assert_eq!(fourfall_engine::Replay::read(&replay.to_json()), Ok(replay));
        }
    }
}

#[test]
fn a_bundle_is_read_whole_or_not_at_all() {
    let bundle: Vec<u8> = conversation().iter().flat_map(encode).collect();
    assert_eq!(decode_bundle(&bundle), Ok(conversation()));
    assert_eq!(decode_bundle(&bundle[..bundle.len() - 1]), Err(Reason::Malformed));
    assert_eq!(decode_bundle(&[]), Err(Reason::Malformed));
}
