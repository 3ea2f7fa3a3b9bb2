//! The lessons, each played with the keys that its hints give.

use fourfall_app::{Device, Look, Memory, Message, Style, words::Language};
use fourfall_engine::Button;

use crate::Player;

const TOUCH: Device = Device {
    terminal: false,
    taps_only: false,
    touch: true,
    calm: false,
    language: Language::ENGLISH,
};
const TAPS: Device = Device {
    terminal: true,
    taps_only: true,
    touch: false,
    calm: false,
    language: Language::ENGLISH,
};

impl Player {
    fn lesson(&mut self, number: usize) -> &mut Self {
        self.click(&format!("Learn > Lessons > {number}. ")).answered()
    }

    /// Up to the panel at the end of the step or drill.
    #[track_caller]
    pub fn follow_hints(&mut self) -> &mut Self {
        for _ in 0..21 {
            if self.screen() == "playing" {
                self.follow_hint();
            }
        }
        assert_eq!(self.screen(), "over", "{}: {}", self.app.page().title, self.state());
        self.keys("1000")
    }

    fn on_to_check(&mut self) -> &mut Self {
        self.follow_hints().click("Next").follow_hints().click("On to the check").answered()
    }

    pub fn pass(&mut self, number: usize) -> &mut Self {
        self.lesson(number).on_to_check().follow_hints().keys("Escape Escape")
    }

    pub fn outlines(&self, look: Look) -> usize {
        self.app.page().boards[0].scene.marks.iter().filter(|mark| mark.1 == look).count()
    }

    fn with_gestures(&mut self) -> &mut Self {
        self.send(Message::DeviceChanged(TOUCH));
        self.click("Settings > Touch controls").keys("Escape")
    }
}

#[test]
fn a_first_visitor_is_offered_the_lessons_and_enter_still_plays() {
    assert_eq!(Player::new().click("Learn to play").app.page().title, "Lesson 1: First rows");
    let is_offered = |player: &mut Player| player.text().contains("Learn to play");
    let mut player = Player::new();
    assert_eq!(player.keys("Enter").app.page().title, "Classic");
    assert!(!is_offered(player.lose().keys("Escape")));
    assert!(!is_offered(Player::new().pass(1)));
}

#[test]
fn the_whole_course_is_played_from_one_lesson_to_the_next() {
    let mut player = Player::new();
    player.click("Learn to play");
    for number in 1..=12 {
        let title = player.on_to_check().app.page().title;
        assert_eq!(player.outlines(Look::Hint) > 0, title.ends_with("Finesse"), "{title}");
        player.follow_hints().row(&format!("Lesson {number} of 12 passed"));
        player.keys("Enter");
    }
    assert_eq!(player.screen(), "drills");
    player.keys("Escape").click("Learn").says("You have passed them all").click("Lessons");
    assert_eq!(player.text().matches("passed").count(), 12);
    assert!(!player.keys("Escape Escape").text().contains("Paused game"));
}

#[test]
fn no_check_is_passed_by_only_dropping() {
    for number in 1..=12 {
        let mut player = Player::new();
        player.lesson(number).on_to_check().keys(&"Space 10 ".repeat(8));
        assert_eq!(player.screen(), "playing", "lesson {number}");
    }
}

/// A phone has three lines for them.
#[test]
fn every_steps_words_are_short_on_every_device() {
    for has_gestures in [false, true] {
        let mut player = Player::new();
        if has_gestures {
            player.with_gestures().send(Message::DeviceChanged(Device::default()));
        }
        player.click("Learn to play");
        for _ in 0..36 {
            for device in [TOUCH, TAPS, Device::default()] {
                player.send(Message::DeviceChanged(device));
                let words = player.instructions();
                assert!((30..=150).contains(&words.chars().count()), "{words}");
            }
            player.follow_hints().keys("Enter");
        }
    }
}

#[test]
fn the_words_name_the_players_own_keys_or_buttons_or_gestures() {
    let how = |player: &mut Player| {
        player.click("Learn to play").instructions().split_once("gap. ").unwrap().1.to_owned()
    };
    let mut rebound = Player::new();
    rebound.click("Settings > Controls > Drop").keys("KeyJ Enter Space Escape Escape");
    assert_eq!(how(&mut rebound), "← and → move it. J drops it.");
    let mut phone = Player::new();
    phone.send(Message::DeviceChanged(TOUCH));
    assert_eq!(how(&mut phone), "The arrow buttons move it. Drop puts it down.");
    assert_eq!(how(Player::new().with_gestures()), "Drag sideways to move. Flick down to drop it.");
}

#[test]
fn each_foul_is_named_and_its_piece_taken_back() {
    for (lesson, keys, remark) in [
        (1, "Space", "Not yet: try again"),
        (2, "KeyX KeyS KeyZ KeyZ KeyF Space", "That left a hole"),
        (3, "KeyS ArrowRight ArrowRight Space", "That left a hole"),
        (7, "Space", "Not there"),
        (7, "ArrowLeft ArrowLeft ArrowLeft ArrowLeft Space", "Too many keys"),
        (11, "600 Space", "That cleared no row"),
    ] {
        let mut player = Player::new();
        let start = player.lesson(lesson).position();
        assert_eq!(player.keys(keys).remark(), remark, "lesson {lesson}");
        assert_eq!(player.position(), start);
    }
    let mut player = Player::new();
    player.lesson(2).on_to_check();
    assert_eq!(player.keys("KeyX Space").remark(), "Too steep");
}

#[test]
fn a_step_that_runs_out_of_pieces_starts_again() {
    let mut player = Player::new();
    let start = player.lesson(1).on_to_check().position();
    assert_eq!(player.app.page().boards[0].next.len(), 1);
    assert_eq!(player.keys("Space").remark(), "No way now: undo");
    assert_eq!(player.instructions(), "It cannot be done from here. Ctrl+Z takes a piece back.");
    assert_eq!(player.keys("Space").remark(), "Not yet: try again");
    assert_eq!(player.position(), start);
}

#[test]
fn a_refused_piece_is_marked_where_it_went_until_the_next_key() {
    let mut player = Player::new();
    assert_eq!(player.lesson(1).keys("Space").outlines(Look::Played), 1);
    assert_eq!(player.keys("ArrowLeft").outlines(Look::Played), 0);
}

#[test]
fn a_check_that_needed_help_says_so() {
    let mut player = Player::new();
    player.lesson(1).on_to_check().follow_hints().says("get it first time").click("Again");
    player.keys("ArrowRight ArrowRight ArrowRight Space KeyX KeyX ArrowLeft ArrowLeft Space");
    assert!(!player.says("Lesson 1 of 12 passed").text().contains("first time"));
}

#[test]
fn a_drag_to_the_wall_is_no_finesse_fault() {
    let mut player = Player::new();
    player.with_gestures().lesson(7);
    for button in [Button::Left; 4].into_iter().chain([Button::Drop]) {
        player.send(Message::Gesture(button));
    }
    player.row("Well done");
}

#[test]
fn a_finished_step_shows_its_well_at_rest() {
    let mut player = Player::new();
    let scene = player.lesson(1).follow_hints().app.page().boards.remove(0).scene;
    assert!(scene.piece.is_none() && scene.behind.is_empty() && scene.over.is_empty());
}

#[test]
fn a_reload_comes_back_to_the_same_step_with_its_garbage_and_a_lesson_cannot_be_ended_early() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    let position = player.lesson(11).on_to_check().follow_hint().position();
    assert!(!player.keys("Escape").text().contains("End the game"));
    let mut again = Player::with(storage, 2);
    assert_eq!(again.keys("Enter").position(), position);
    assert_eq!(again.app.page().boards[0].scene.meter.1, 1);
    again.follow_hints().row("Lesson 11 of 12 passed");
}

#[test]
fn lessons_passed_in_two_tabs_are_both_kept_and_home_names_the_next() {
    let storage = Memory::default();
    let [mut one, mut other] = [1, 2].map(|entropy| Player::with(storage.clone(), entropy));
    one.pass(1);
    other.pass(2);
    let mut later = Player::with(storage, 3);
    assert_eq!(later.row("Learn").1.note, "Lesson 3: Holes");
    assert_eq!(later.click("Learn > Lessons").row("Lesson 3").1.style, Style::Primary);
}

#[test]
fn an_import_adds_its_progress_to_what_is_here() {
    let export = Player::new().pass(1).click("Settings > Export").saved_file();
    let mut player = Player::new();
    player.pass(2).send(Message::Open(export.clone()));
    assert!(player.notice().ends_with("1 more lesson is passed."));
    player.send(Message::Open(export));
    assert!(!player.notice().contains("lesson"));
    assert_eq!(player.row("Learn").1.note, "Lesson 3: Holes");
}
