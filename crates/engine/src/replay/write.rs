//! Writes a replay as JSON. Every string in it is one of our own words, so none needs escaping.

use alloc::{format, string::String, vec::Vec};
use core::fmt::Display;

use super::{Replay, VERSION};
use crate::{Handling, Setup};

pub(super) fn replay(replay: &Replay) -> String {
    let mut json = setup_fields(&replay.setup);
    if let Some(opponent) = &replay.opponent {
        json.add("opponent", &opponent.to_json());
    }
    json.add("inputs", &list(replay.inputs.iter().map(|(at, it)| format!("[{at},\"{it}\"]"))));
    json.add("end", &replay.end);
    json.close()
}

/// The part of a replay that a link carries as JSON.
pub(super) fn setup(setup: &Setup) -> String {
    setup_fields(setup).close()
}

fn setup_fields(setup: &Setup) -> Object {
    let usual = Setup::new(setup.mode, 0);
    let board = list(setup.board.spelt().iter().map(quoted));
    let queue: String = setup.queue.iter().map(|kind| kind.letter()).collect();
    let garbage = setup.garbage.iter().map(|it| format!("[{},{},{}]", it.at, it.rows, it.hole));

    let mut json = Object::default();
    json.add("fourfall", &VERSION);
    json.add("mode", &quoted(setup.mode.word()));
    json.add("seed", &setup.seed);
    json.add_unless("level", setup.level, usual.level);
    json.add_unless("rules", quoted(setup.rules.word()), quoted(usual.rules.word()));
    json.add_unless("handling", handling(setup), "{}".into());
    json.add_unless("board", board, "[]".into());
    json.add_unless("queue", quoted(queue), quoted(""));
    if let Some(kind) = setup.hold {
        json.add("hold", &quoted(kind.letter()));
    }
    json.add_unless("goal", setup.goal, usual.goal);
    json.add_unless("dealt", setup.dealt, 0);
    json.add_unless("combo", setup.streak.combo, 0);
    json.add_unless("back_to_back", setup.streak.back_to_back, false);
    json.add_unless("garbage", list(garbage), "[]".into());
    json
}

fn handling(setup: &Setup) -> String {
    let (own, usual): (Handling, Handling) = (setup.handling, setup.rule_set().rules().handling());
    let mut json = Object::default();
    json.add_unless("das", own.das, usual.das);
    json.add_unless("arr", own.arr, usual.arr);
    json.add_unless("soft_das", own.soft_das, usual.soft_das);
    json.add_unless("soft_arr", own.soft_arr, usual.soft_arr);
    json.add_unless("das_cancel", own.das_cancel, usual.das_cancel);
    json.add_unless("dcd", own.dcd, usual.dcd);
    json.add_unless("drop_guard", own.drop_guard, usual.drop_guard);
    json.close()
}

#[derive(Default)]
struct Object(Vec<String>);

impl Object {
    fn add(&mut self, name: &str, value: &dyn Display) {
        self.0.push(format!("\"{name}\":{value}"));
    }

    fn add_unless<T: Display + PartialEq>(&mut self, name: &str, value: T, usual: T) {
        if value != usual {
            self.add(name, &value);
        }
    }

    fn close(self) -> String {
        format!("{{{}}}", self.0.join(","))
    }
}

fn quoted(word: impl Display) -> String {
    format!("\"{word}\"")
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}
