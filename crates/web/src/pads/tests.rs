//! The readings stand in for real devices, with the values that browsers report for them.

use super::*;

#[derive(Default)]
struct Desk {
    pads: Pads,
    readings: Vec<Reading>,
    now: f64,
}

impl Desk {
    /// Each device by where its axes rest.
    fn with(devices: &[&[f64]]) -> Self {
        let reading = |(slot, axes): (usize, &&[f64])| Reading {
            slot,
            buttons: vec![false; 20],
            axes: axes.to_vec(),
        };
        let readings = devices.iter().enumerate().map(reading).collect();
        let mut desk = Self { readings, ..Self::default() };
        assert_eq!(desk.after(4.0), "", "nothing is pressed by being connected");
        desk
    }

    /// What the app is told, such as `+Pad A`. A `#` marks the left player's.
    fn after(&mut self, ms: f64) -> String {
        self.now += ms;
        let name = |key: Key, gamepad: u8| key.label() + &"#".repeat(gamepad.into());
        let word = |message| match message {
            Message::KeyDown(press) if press.repeat => "again".into(),
            Message::KeyDown(press) => format!("+{}", name(press.key, press.gamepad)),
            Message::Up(Source::Key(key, gamepad)) => format!("-{}", name(key, gamepad)),
            other => format!("{other:?}"),
        };
        let messages = self.pads.read(&self.readings, 1, self.now);
        messages.into_iter().map(word).collect::<Vec<_>>().join(", ")
    }

    fn axis(&mut self, number: usize, value: f64) -> String {
        self.readings[0].axes[number] = value;
        self.after(4.0)
    }

    fn button(&mut self, device: usize, number: usize, is_down: bool) -> String {
        self.readings[device].buttons[number] = is_down;
        self.after(4.0)
    }

    fn unplug(&mut self, device: usize) -> String {
        self.readings.remove(device);
        self.after(4.0)
    }
}

#[test]
fn a_hat_on_one_axis_is_the_d_pad() {
    for (axis, rest) in [(9, 1.285_71), (4, 3.285_71)] {
        let mut axes = [0.0; 10];
        axes[axis] = rest;
        let mut desk = Desk::with(&[&axes]);
        assert_eq!(desk.axis(axis, 0.714_29), "+Pad ←");
        assert_eq!(desk.axis(axis, 0.428_57), "+Pad ↓");
        assert_eq!(desk.axis(axis, -0.428_57), "-Pad ←, -Pad ↓, +Pad →");
        assert_eq!(desk.axis(axis, -1.0), "-Pad →, +Pad ↑");
        assert_eq!(desk.axis(axis, rest), "-Pad ↑");
        assert_eq!(desk.axis(axis, 0.0), "");
    }
}

#[test]
fn axes_6_and_7_are_the_d_pad_and_a_held_direction_repeats() {
    let mut desk = Desk::with(&[&[0.0, 0.0, -1.0, 0.0, 0.0, -1.0, 0.0, 0.0]]);
    assert_eq!(desk.axis(6, -1.0), "+Pad ←");
    assert_eq!([desk.after(300.0), desk.after(50.0)], ["", "again"]);
    assert_eq!(desk.axis(7, 1.0), "+Pad ↓");
    assert_eq!(desk.axis(6, 0.0), "-Pad ←");
}

#[test]
fn any_other_axis_or_button_is_a_key_of_its_own() {
    let mut desk = Desk::with(&[&[0.0, 0.0, -1.0, 0.0]]);
    assert_eq!(desk.axis(3, -0.9), "+Axis 3 −");
    let pull = [-0.4, 0.0, 0.4, 1.0, 0.0, -1.0].map(|value| desk.axis(2, value));
    assert_eq!(pull, ["", "", "+Axis 2 +", "", "-Axis 2 +", ""]);
    assert_eq!(desk.button(0, 17, true), "+Pad 17");
}

#[test]
fn an_axis_counts_from_where_it_rests() {
    let mut desk = Desk::with(&[&[-1.0, 0.0]]);
    assert_eq!(desk.after(10_000.0), "");
    assert_eq!(desk.axis(1, 0.8), "+Stick ↓");
}

#[test]
fn a_stick_that_was_held_as_it_connected_works_once_it_is_let_go() {
    let mut desk = Desk::with(&[&[-1.0, 0.0]]);
    assert_eq!([desk.axis(0, 0.02), desk.after(300.0)], ["", ""]);
    assert_eq!(desk.axis(0, -1.0), "+Stick ←");
    assert_eq!(desk.after(3000.0), "-Stick ←", "it was a lever after all");
}

#[test]
fn whichever_of_three_is_used_plays_and_only_losing_that_one_pauses() {
    let mut desk = Desk::with(&[&[], &[], &[]]);
    assert!(desk.button(0, 0, true).starts_with("+Pad A"));
    assert_eq!(desk.unplug(2), "");
    assert_eq!(desk.unplug(0), "-Pad A#, Away");
}

#[test]
fn two_people_have_the_two_that_are_in_use() {
    let mut desk = Desk::with(&[&[], &[], &[]]);
    assert_eq!(desk.button(0, 0, true), "+Pad A#");
    assert_eq!(desk.button(1, 0, true), "+Pad A");
    assert_eq!(desk.button(0, 1, true), "+Pad B#");
    assert_eq!(Desk::with(&[&[]]).button(0, 0, true), "+Pad A");
}
