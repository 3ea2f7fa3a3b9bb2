//! The store, driven as a front end drives it.

mod bindings;
mod boards;
mod booths;
mod challenges;
mod coach;
mod controls;
mod custom;
mod designing;
mod drills;
mod editor;
mod fading;
mod faulty;
mod feel;
mod figures;
mod handling;
mod history;
mod home;
mod importing;
mod keyboards;
mod languages;
mod league;
mod lessons;
mod long_replays;
mod master;
mod model;
mod monkey;
mod monkey_online;
mod network;
mod opening;
mod other_games;
mod other_rules;
mod owners;
mod play;
mod players;
mod ranked;
mod rated;
mod records;
mod replays;
mod retro;
mod reviewing;
mod rooms;
mod rounds;
mod rounds_online;
mod saving;
mod stored;
mod study;
mod telling;
mod tries;
mod versions;
mod versus;
mod viewer;
mod warning;
mod welcome;

use fourfall_app::{App, Device, Effect, Key, Memory, Message, Now, Press, Row, Source, Storage};
use fourfall_engine::{Button, Piece, Replay, Route, Well};
use serde_json::{Value, json};

/// Noon on day 20,000 of 1970's calendar.
const DATE: i64 = 20_000 * 86_400_000 + 43_200_000;

/// By a key's saved name. A `#` after it means the gamepad before the last.
fn press(name: &str) -> Press {
    Press {
        gamepad: name.ends_with('#').into(),
        ..Press::plain(Key::named(name.trim_end_matches('#')))
    }
}

fn source(name: &str) -> Source {
    let Press { key, gamepad, .. } = press(name);
    Source::Key(key, gamepad)
}

/// How many saved items have keys that begin so.
fn count(storage: &Memory, prefix: &str) -> usize {
    storage.entries().keys().filter(|key| key.starts_with(prefix)).count()
}

struct Player {
    app: App,
    clock: i64,
}

impl Player {
    fn new() -> Self {
        Self::with(Memory::default(), 1)
    }

    fn with(storage: impl Storage + 'static, entropy: u32) -> Self {
        Self {
            app: App::new(
                Box::new(storage),
                Device::default(),
                Now { clock: 0, date: DATE },
                entropy,
            ),
            clock: 0,
        }
    }

    fn now(&self) -> Now {
        Now { clock: self.clock, date: DATE + self.clock }
    }

    fn send(&mut self, message: Message) -> bool {
        self.app.handle(self.now(), message)
    }

    /// Runs a script such as `"Enter +ArrowLeft 200 -ArrowLeft"`, where a number waits so many ms.
    fn keys(&mut self, script: &str) -> &mut Self {
        for word in script.split_whitespace() {
            let code = word.trim_start_matches(['+', '-']);
            if let Ok(wait) = word.parse::<i64>() {
                for step in (0..wait).step_by(100) {
                    self.clock += (wait - step).min(100);
                    self.send(Message::Tick);
                }
                continue;
            }
            if !word.starts_with('-') {
                self.send(Message::KeyDown(press(code)));
            }
            if !word.starts_with('+') {
                self.send(Message::Up(source(code)));
            }
        }
        self
    }

    /// Clicks each of the rows named, such as `"Settings > Handling"`.
    #[track_caller]
    fn click(&mut self, labels: &str) -> &mut Self {
        for label in labels.split(" > ") {
            let (index, _) = self.row(label);
            self.send(Message::Activate(index));
        }
        self
    }

    /// Goes from home to a mode's own screen, where Enter plays it.
    #[track_caller]
    fn choose(&mut self, mode: &str) -> &mut Self {
        match mode {
            // The card may have the same name as the door.
            "Versus" => {
                let door = self.app.page().rows.iter().rposition(|row| row.label == mode);
                self.send(Message::Activate(door.unwrap()));
                self
            }
            "Practice" => self.click("Learn > Practice"),
            _ => self.click("Solo").click(mode),
        }
    }

    fn step(&mut self, label: &str, steps: i32) -> &mut Self {
        for _ in 0..steps.abs() {
            self.send(Message::Adjust(self.row(label).0, steps.signum()));
        }
        self
    }

    fn slide(&mut self, label: &str, value: u32) -> &mut Self {
        self.send(Message::Slide(self.row(label).0, value));
        self
    }

    #[track_caller]
    fn row(&self, label: &str) -> (usize, Row) {
        let rows = self.app.page().rows;
        // The offer of a first lesson is not the door that it begins like.
        let is_offer = |row: &Row| row.label == "Learn to play" && label == "Learn";
        let mut all = rows.iter().cloned().enumerate();
        let found = all.find(|(_, row)| row.label.starts_with(label) && !is_offer(row));
        found.unwrap_or_else(|| panic!("there is no {label} in {rows:#?}"))
    }

    /// All that its rows say.
    fn text(&self) -> String {
        let rows = self.app.page().rows.into_iter();
        rows.map(|row| format!("{} {} {}\n", row.label, row.note, row.value)).collect()
    }

    #[track_caller]
    fn has(&mut self, label: &str, value: &str) -> &mut Self {
        assert_eq!(self.row(label).1.value, value, "{label}");
        self
    }

    #[track_caller]
    fn says(&mut self, words: &str) -> &mut Self {
        assert!(self.text().contains(words), "there is no {words:?} in\n{}", self.text());
        self
    }

    fn start(&mut self, mut fields: Value) -> &mut Self {
        fields["fourfall"] = json!(if fields["mode"] == "custom" { 2 } else { 1 });
        self.send(Message::StartFrom(Box::new(Replay::read(&fields.to_string()).unwrap())));
        self
    }

    fn screen(&self) -> &'static str {
        self.app.state().0
    }

    fn state(&self) -> Value {
        serde_json::to_value(self.app.state().1).unwrap()
    }

    fn piece(&self) -> Piece {
        self.app.page().boards[0].scene.piece.unwrap()
    }

    fn notice(&self) -> String {
        self.app.page().notice.unwrap_or_default()
    }

    fn figure(&self, label: &str) -> Option<String> {
        let board = self.app.page().boards.remove(0);
        board
            .left
            .into_iter()
            .chain(board.right)
            .find(|it| it.label == label)
            .map(|it| it.value + &it.suffix)
    }

    #[track_caller]
    fn lose(&mut self) -> &mut Self {
        for _ in 0..200 {
            if self.screen() != "over" {
                self.keys("Space 10");
            }
        }
        assert_eq!(self.screen(), "over");
        self.keys("1000")
    }

    /// Places so many pieces tidily, or until the game ends, taking `pace` ms over each.
    fn stack(&mut self, pieces: u32, pace: u32) -> &mut Self {
        let rules = self.app.replay().setup.rule_set().rules();
        for _ in 0..pieces {
            self.keys(&pace.to_string());
            if self.screen() == "over" {
                break;
            }
            let scene = self.app.page().boards.remove(0).scene;
            let Some(piece) = scene.piece else { continue };
            let routes = Route::all(rules, &scene.well, piece);
            let route = routes
                .iter()
                .min_by_key(|route| untidiness(scene.well.clone(), route.piece))
                .unwrap();
            for button in route.steps.iter().map(|step| step.button).chain([Button::Drop]) {
                self.send(Message::Gesture(button));
            }
        }
        self
    }

    fn saved_file(&mut self) -> String {
        let text = |effect| match effect {
            Effect::SaveFile { text, .. } => Some(text),
            _ => None,
        };
        self.app.take_effects().into_iter().rev().find_map(text).unwrap()
    }
}

fn untidiness(mut well: Well, piece: Piece) -> i32 {
    well.add(piece);
    well.clear_full_rows();
    let mut cost = 2 * i32::from(piece.bottom());
    for (x, y) in (-1..10).flat_map(|x| (0..24).map(move |y| (x, y))) {
        let filled = |dx: i8, dy: i8| well.get((x + dx, y + dy)).is_some();
        cost += 2 * i32::from(filled(0, 0) != filled(1, 0))
            + 14 * i32::from(!filled(0, 0) && filled(0, 1));
    }
    cost
}
