use fourfall_engine::{Kind, Mode, Outcome};

use super::*;

#[test]
fn a_session_of_five_passes_attacks_and_goes_on_until_one_is_left() {
    let quad = r#"{"fourfall": 1, "mode": "versus", "queue": "I", "board":
        ["G.........", "GGGGGGGGG.", "GGGGGGGGG.", "GGGGGGGGG.", "GGGGGGGGG."]}"#;
    let seat = || (Player::Here, Replay::read(quad).unwrap());
    let mut session = Session::with_seats((0..5).map(|_| seat()).collect());
    session.resume(0, 0);
    for button in [Button::Cw, Button::WallRight, Button::Drop] {
        session.input(2, Input::Tap(button));
    }
    let received: Vec<usize> = session.sides().map(|side| side.setup.garbage.len()).collect();
    assert_eq!(received, [0, 0, 0, 1, 0]);
    let locked = session.take_events().into_iter().filter_map(|event| match event {
        SessionEvent::Played { seat, event: Event::Locked { piece, .. } } => {
            Some((seat, piece.kind()))
        }
        _ => None,
    });
    assert_eq!(locked.collect::<Vec<_>>(), [(2, Kind::I)]);

    for (now, seat) in (1..).zip([0, 1, 3, 4]) {
        assert!(!session.has_ended());
        session.tick(now);
        (0..30).for_each(|_| session.input(seat, Input::Tap(Button::Drop)));
    }
    assert_eq!((session.winner(), session.setup().mode), (Some(2), Mode::Versus));
    assert_eq!(session.game().outcome(), Some(Outcome::Lost));
}
