//! A seeded monkey at every control: nothing panics, no screen is a dead end, no record is lost.

use std::collections::BTreeSet;

use fourfall_app::{Device, Effect, Memory, Message, Place, Press, Style};
use fourfall_bot::{Reply, Request};
use fourfall_engine::{Button, Input, Mode, Replay, RuleSet, Setup};

use crate::{Player, press, rounds, source};

const KEYS: &str = "Enter Enter Escape Space Space Space Space ArrowUp ArrowDown ArrowDown ArrowLeft \
    ArrowRight KeyZ KeyY KeyC KeyA KeyS KeyD KeyF KeyR KeyP KeyV KeyW KeyE KeyH KeyL KeyB KeyT \
    Backspace Tab PadA PadB PadUp PadStart ControlLeft";

struct Monkey {
    player: Player,
    storage: Memory,
    luck: Luck,
    asked: Vec<Request>,
    copied: String,
}

pub struct Luck(pub u64);

impl Luck {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % bound
    }
}

impl Monkey {
    fn act(&mut self) {
        let keys: Vec<&str> = KEYS.split_whitespace().collect();
        let (code, button) = (keys[self.luck.below(keys.len())], Button::ALL[self.luck.below(11)]);
        let (row, flags) =
            (self.luck.below(self.player.app.page().rows.len() + 1), self.luck.below(16));
        let [a, b, c, d] = [1, 2, 4, 8].map(|bit| flags & bit != 0);
        self.player.clock += [0, 1, 30, 400][self.luck.below(4)];
        let message = match self.luck.below(200) {
            ..90 => {
                Message::KeyDown(Press { ctrl: a && b && c, repeat: flags == 0, ..press(code) })
            }
            90..100 => Message::ButtonDown(source(code), button),
            100..110 => Message::Gesture(button),
            110..135 => Message::Activate(row),
            135..140 => Message::Adjust(row, if a { 1 } else { -1 }),
            140..143 => Message::Slide(row, self.luck.below(2000) as u32),
            143..146 => Message::Select(row),
            146..152 => {
                Message::Paint { cell: (self.luck.below(14) as i8 - 2, flags as i8 - 1), begins: a }
            }
            152 => Message::Away,
            153 => Message::StorageChanged,
            154 => {
                let device =
                    Device { terminal: a, taps_only: a && b, touch: c, ..Device::default() };
                Message::DeviceChanged(Device { calm: d, ..device })
            }
            155 | 156 => Message::Open(self.copied.clone()),
            157 => Message::Reply(None),
            159 => Message::Name(code.repeat(flags)),
            158 => return self.reload(),
            161 if a && b => return self.open_someone_elses(c),
            162 => Message::Pick(flags % 5),
            160 if a && b => return self.choose_rules(),
            160 if a && c && d => Message::ReturnTo(vec![Place::named("custom")]),
            163 if a && b => return self.take_a_lesson(),
            _ if self.asked.is_empty() => Message::Tick,
            _ => Message::Reply(Some(quickly(self.asked.remove(0)))),
        };
        self.player.send(message);
        if self.luck.below(10) > 0 {
            self.player.send(Message::Up(source(code)));
        }
        for effect in self.player.app.take_effects() {
            match effect {
                Effect::Ask(request) => self.asked.push(request),
                Effect::Share(text) | Effect::Copy(text) | Effect::SaveFile { text, .. } => {
                    self.copied = text
                }
                _ => {}
            }
        }
    }

    /// Left to itself, it would seldom get so far behind a door.
    fn choose_rules(&mut self) {
        self.go_to_menu();
        let mode = ["Retro", "Master", "Ultra", "Versus", "Practice"][self.luck.below(5)];
        let steps = self.luck.below(6);
        self.player.send(Message::ReturnTo(vec![Place::showing("mode", &mode.to_lowercase())]));
        let rows = self.player.app.page().rows;
        let last_option = rows.iter().rposition(|row| row.style == Style::Choice).unwrap();
        (0..steps).for_each(|_| _ = self.player.send(Message::Adjust(last_option, 1)));
        self.player.send(Message::Activate(0));
    }

    fn take_a_lesson(&mut self) {
        self.go_to_menu();
        self.player.send(Message::ReturnTo(vec![Place::named("lessons")]));
        self.player.send(Message::Activate(self.luck.below(16)));
    }

    /// A round from a room, or else a game that it goes on to race.
    fn open_someone_elses(&mut self, is_round: bool) {
        let mut solo = Replay::new(Setup::new(Mode::ALL[self.luck.below(Mode::ALL.len())], 7));
        (solo.inputs, solo.end) = (vec![(500, Input::Tap(Button::Drop))], 2000);
        let replay = if is_round { rounds::round(2 + self.luck.below(4) as u8) } else { solo };
        self.player.send(Message::Open(replay.to_link()));
        self.player.keys("KeyR");
        // Left to itself, it would seldom see a race out.
        if !is_round && self.luck.below(4) == 0 {
            self.player.keys("1000").keys(&"Space 10 ".repeat(20));
        }
    }

    fn reload(&mut self) {
        let clock = self.player.clock;
        self.player = Player { clock, ..Player::with(self.storage.clone(), self.luck.0 as u32) };
        self.asked.clear();
        assert_eq!(self.player.notice(), "");
    }

    fn records(&self) -> BTreeSet<String> {
        self.storage.entries().into_keys().filter(|key| key.starts_with("record-")).collect()
    }

    fn go_to_menu(&mut self) {
        for _ in 0..100 {
            let rows = self.player.keys("800").app.page().rows;
            let way_out = ["Quit to the menu", "Finish", "Leave without saving"]
                .map(|way| rows.iter().position(|it| it.label == way));
            match (self.player.screen(), way_out) {
                ("menu", _) => return,
                ("paused", [Some(row), ..] | [_, Some(row), _]) | ("design", [.., Some(row)]) => {
                    _ = self.player.send(Message::Activate(row))
                }
                ("playing" | "countdown", _) => _ = self.player.click("Pause"),
                _ => _ = self.player.keys("Escape"),
            }
        }
        panic!("stuck on {:?}", self.player.app.page().rows);
    }
}

/// The real bot, with less to think about.
pub fn quickly(mut request: Request) -> Reply {
    match &mut request {
        Request::Judge(id, turn) => return Reply::Verdict(*id, turn.judge(100)),
        Request::Move(question) => question.level = question.level.min(3),
        Request::Hint(_, position, ..) => position.queue.truncate(2),
        Request::Puzzle(..) | Request::Solve(..) => {}
    }
    fourfall_bot::reply(&request)
}

#[test]
fn a_monkey_breaks_nothing() {
    let (mut screens, mut rule_sets) = (BTreeSet::new(), BTreeSet::new());
    let (mut saw_a_crowd, mut ended_a_race) = (false, false);
    let seeds = std::env::var("MONKEY_SEEDS").map_or(12, |it| it.parse().unwrap());
    for luck in 0..seeds {
        let storage = Memory::default();
        let player = Player::with(storage.clone(), luck as u32);
        let mut monkey = Monkey {
            player,
            storage,
            luck: Luck(luck),
            asked: Vec::new(),
            copied: "v115@vhAAgH".into(),
        };
        for _ in 0..20 {
            let records = monkey.records();
            for _ in 0..150 {
                monkey.act();
                screens.insert(monkey.player.screen());
                let page = monkey.player.app.page();
                saw_a_crowd |= !page.crowd.is_empty();
                ended_a_race |= page.rows.iter().any(|row| row.label == "Send the result back");
                if monkey.player.screen() == "playing" {
                    rule_sets.insert(monkey.player.setup().rule_set().word());
                }
            }
            assert!(monkey.records().is_superset(&records), "seed {luck}");
            monkey.go_to_menu();
        }
    }
    assert_eq!(screens.len(), 25, "it saw only {screens:?}");
    assert_eq!((saw_a_crowd, ended_a_race), (true, true));
    assert_eq!(rule_sets.len(), RuleSet::ALL.len(), "it played only {rule_sets:?}");
}
