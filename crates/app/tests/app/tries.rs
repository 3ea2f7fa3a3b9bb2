//! How another try at a reviewed piece is graded.

use fourfall_app::{Effect, Message};
use fourfall_bot::Reply;

use crate::Player;

const GRADES: [&str; 5] = ["The best", "Better", "A bit better", "No better", "That tops out"];

impl Player {
    /// Places the piece with these keys and takes it back. Gives its cost, and its place in `GRADES`.
    fn try_with(&mut self, keys: &str) -> (u32, usize) {
        let effects = self.keys(keys).app.take_effects();
        let ask = |effect| if let Effect::Ask(request) = effect { Some(request) } else { None };
        let reply = fourfall_bot::reply(&effects.into_iter().find_map(ask).unwrap());
        let Reply::Verdict(_, verdict) = reply.clone() else { panic!("{reply:?}") };
        self.send(Message::Reply(Some(reply)));
        let remark = self.remark();
        self.with_ctrl("KeyZ", 1);
        (verdict.cost, GRADES.iter().position(|&grade| grade == remark).expect(&remark))
    }
}

#[test]
fn a_cheaper_try_never_has_a_worse_grade() {
    let mut player = Player::new();
    player.send(Message::Open(include_str!("../../../bot/tests/coach/cases/doomed.txt").into()));
    player.keys("KeyV").answered().keys(&"ArrowLeft ".repeat(80)).keys(&"ArrowRight ".repeat(57));
    player.click("Try again from here");
    let mut tries = Vec::new();
    for (turns, shifts) in (0..4).flat_map(|turns| (0..9).map(move |shifts| (turns, shifts))) {
        let (turns, shifts) = ("KeyX ".repeat(turns), "ArrowRight ".repeat(shifts));
        tries.push(player.try_with(&format!("{turns}{}{shifts}Space", "ArrowLeft ".repeat(5))));
    }
    tries.sort_unstable();
    let mut grades: Vec<usize> = tries.iter().map(|&(_, grade)| grade).collect();
    grades.dedup();
    assert!(grades.is_sorted() && grades.len() >= 3, "{tries:?}");
}

#[test]
fn a_try_that_tops_out_is_said_to() {
    let mut player = Player::new();
    player.keys("Enter").lose().keys("KeyV").answered().keys(&"ArrowRight ".repeat(20));
    assert_eq!(player.click("Try again from here").keys("Space").remark(), "That tops out");
}
