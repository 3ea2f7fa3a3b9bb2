//! Three copies of the game share one storage, and play, pause, import, fail and are killed at
//! random. A model notes what each has been seen to save, and all of that must be there afterwards.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use fourfall_app::{Effect, Memory, Message};
use serde_json::json;

use crate::{
    Player,
    faulty::{Faults, Faulty},
};

/// What is known of one game. Its positions are told apart by their number of pieces.
#[derive(Debug, Default)]
struct Known {
    /// The latest position that was saved with no failure.
    saved: u64,
    /// The ending that was saved with no failure.
    saved_ending: Option<u64>,
    /// Every ending that it has come to. One that was never saved may be followed by another.
    endings: Vec<u64>,
}

struct Tab {
    player: Player,
    faults: Rc<RefCell<Faults>>,
}

struct World {
    storage: Memory,
    luck: u64,
    clock: i64,
    /// By seed, of which each game has its own.
    games: BTreeMap<u32, Known>,
    exports: Vec<String>,
}

impl World {
    fn below(&mut self, bound: usize) -> usize {
        self.luck = self.luck.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.luck >> 33) as usize % bound
    }

    fn open_tab(&mut self) -> Tab {
        let storage = Faulty::on(&self.storage);
        self.choose_faults(&mut storage.faults.borrow_mut());
        Tab { faults: storage.faults.clone(), player: Player::with(storage, self.luck as u32) }
    }

    fn choose_faults(&mut self, faults: &mut Faults) {
        // One that has been cut off stays so.
        faults.changes_left =
            faults.changes_left.or((self.below(12) == 0).then(|| self.below(4) as u32));
        faults.answers_left = (self.below(3) == 0).then(|| self.below(5) as u32);
        faults.failures = match self.below(6) {
            0 => (0..6).map(|_| self.below(2) == 0).collect(),
            _ => Vec::new(),
        };
    }

    /// Gives the tab back, unless it was killed.
    fn step(&mut self, mut tab: Tab) -> Option<Tab> {
        self.choose_faults(&mut tab.faults.borrow_mut());
        let is_doomed = tab.faults.borrow().changes_left.is_some();
        let is_sound = !is_doomed && tab.faults.borrow().failures.is_empty();
        let player = &mut tab.player;
        self.clock += 1000;
        player.clock = self.clock;
        let was_playing = player.screen() == "playing";
        player.send(Message::Tick);
        if was_playing && player.screen() == "over" {
            let known = self.games.get_mut(&player.app.replay().setup.seed).unwrap();
            known.endings.push(player.pieces());
        }
        match self.below(20) {
            0 => return None,
            1..3 if self.games.len() < 12 => self.start(player),
            3..5 => _ = player.send(Message::StorageChanged),
            5 => _ = to_menu(player).click("Settings > Export"),
            6..8 if !self.exports.is_empty() => {
                let index = self.below(self.exports.len());
                player.send(Message::Open(self.exports[index].clone()));
            }
            8 => _ = to_menu(player),
            _ => self.play(player, is_sound),
        }
        for effect in player.app.take_effects() {
            if let Effect::SaveFile { text, .. } = effect {
                self.exports.push(text);
            }
        }
        self.clock = player.clock;
        (!is_doomed).then_some(tab)
    }

    fn start(&mut self, player: &mut Player) {
        let seed = self.games.len() as u32;
        self.games.insert(seed, Known::default());
        player.start(json!({"mode": "marathon", "seed": seed}));
    }

    fn resume(&mut self, player: &mut Player) {
        if !matches!(player.screen(), "playing" | "paused") {
            let games = to_menu(player).paused_games();
            if !games.is_empty() {
                player.send(Message::Activate(games[self.below(games.len())].0));
            }
        }
        if player.screen() == "paused" {
            player.keys("Enter");
        }
    }

    fn play(&mut self, player: &mut Player, is_sound: bool) {
        self.resume(player);
        if player.screen() != "playing" {
            return;
        }
        let (drops, pauses) = (1 + self.below(5), self.below(3) > 0);
        let seed = player.app.replay().setup.seed;
        let known = self.games.get_mut(&seed).unwrap();
        assert!(player.pieces() >= known.saved, "game {seed} went back from {known:?}");
        assert_eq!(known.saved_ending, None, "game {seed} came back after its end");
        for _ in 0..drops {
            if player.screen() == "playing" {
                player.keys("Space 10");
            }
        }
        if player.screen() == "over" {
            known.endings.push(player.pieces());
            known.saved_ending = is_sound.then_some(player.pieces());
        } else if player.screen() == "playing" && pauses {
            let pieces = player.pieces();
            player.send(Message::Away);
            known.saved = if is_sound { pieces } else { known.saved };
        }
    }

    /// Looks at everything as a player would, in a new copy with nothing going wrong.
    fn check(&self) {
        let mut player = Player::with(self.storage.clone(), 0);
        let paused = to_menu(&mut player).paused_games().into_iter().map(|(row, _)| row).collect();
        let paused = open_each(paused, &mut player, |player| to_menu(player));
        let recorded = player.click("Replays").listed_games();
        let recorded = open_each(recorded, &mut player, |player| player.keys("Escape"));

        for (seed, known) in &self.games {
            let of_seed = |games: &[(u32, u64)]| -> Vec<u64> {
                games.iter().filter(|(other, _)| other == seed).map(|&(_, pieces)| pieces).collect()
            };
            let (paused, recorded) = (of_seed(&paused), of_seed(&recorded));
            let all =
                format!("game {seed}: {known:?}, paused at {paused:?}, recorded at {recorded:?}");
            assert!(recorded.len() <= known.endings.len(), "doubled: {all}");
            assert!(paused.len() + usize::from(!recorded.is_empty()) <= 1, "doubled: {all}");
            assert!(known.saved_ending.is_none_or(|end| recorded.contains(&end)), "lost: {all}");
            let is_kept = !recorded.is_empty() || paused.first().unwrap_or(&0) >= &known.saved;
            assert!(is_kept, "went back: {all}");
        }
    }
}

fn to_menu(player: &mut Player) -> &mut Player {
    for _ in 0..10 {
        if player.screen() == "menu" {
            return player;
        }
        if player.screen() == "over" {
            player.keys("1000");
        }
        let rows = player.app.page().rows;
        match rows.iter().position(|row| row.label == "Quit to the menu") {
            Some(row) => _ = player.send(Message::Activate(row)),
            None => _ = player.keys("Escape"),
        }
    }
    panic!("stuck on {:?}", player.app.page().rows);
}

/// The seed and pieces of the game that each row opens.
fn open_each(
    rows: Vec<usize>,
    player: &mut Player,
    back: fn(&mut Player) -> &mut Player,
) -> Vec<(u32, u64)> {
    let open = |row| {
        player.send(Message::Activate(row));
        let replay = player.app.replay();
        back(player);
        (replay.setup.seed, replay.play().tally().pieces.into())
    };
    // A game of no pieces goes from the list when it is left, which moves those after it.
    rows.into_iter().rev().map(open).collect()
}

#[test]
fn no_game_is_lost_or_doubled_and_the_latest_position_reopens() {
    let seeds = std::env::var("MODEL_SEEDS").map_or(60, |seeds| seeds.parse().unwrap());
    let mut saved_endings = 0;
    for luck in 0..seeds {
        println!("seed {luck}");
        let storage = Memory::default();
        let mut world =
            World { storage, luck, clock: 0, games: BTreeMap::new(), exports: Vec::new() };
        let mut tabs = [None, None, None];
        for _ in 0..200 {
            let index = world.below(tabs.len());
            tabs[index] = match tabs[index].take() {
                Some(tab) => world.step(tab),
                None => Some(world.open_tab()),
            };
        }
        drop(tabs);
        world.check();
        saved_endings += world.games.values().filter_map(|known| known.saved_ending).count() as u64;
    }
    assert!(saved_endings > 2 * seeds, "only {saved_endings} games came to a saved end");
}
