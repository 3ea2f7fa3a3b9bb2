//! Setting up a position by hand.

use fourfall_app::{Memory, Message, Press};
use fourfall_engine::{Block, Cell};
use serde_json::json;

use crate::{Player, press};

const EDITOR: &str = "Learn > Set up a position";

impl Player {
    fn drag(&mut self, cells: &[Cell]) -> &mut Self {
        for (index, &cell) in cells.iter().enumerate() {
            self.send(Message::Paint { cell, begins: index == 0 });
        }
        self
    }

    fn ctrl_z(&mut self) -> &mut Self {
        self.send(Message::KeyDown(Press { ctrl: true, ..press("KeyZ") }));
        self
    }

    /// The well from the top down, and then the queue.
    fn draft(&self) -> String {
        let well = self.app.page().boards.remove(0).scene.well;
        let row = |y| (0..10).map(|x| well.get((x, y)).map_or('.', Block::letter)).collect();
        let rows = (0..well.height()).rev().map(row);
        rows.chain([self.row("Queue").1.value]).collect::<Vec<String>>().join(" ")
    }
}

#[test]
fn a_quick_drag_paints_a_solid_line() {
    let mut player = Player::new();
    player.click(EDITOR).drag(&[(2, 0), (6, 0), (8, 2), (127, 2)]);
    assert_eq!(player.draft(), "........GG .......G.. ..GGGGG... random");
}

#[test]
fn each_stroke_and_each_change_is_one_step_to_undo_and_redo() {
    let mut player = Player::new();
    player.click(EDITOR).drag(&[(0, 0), (1, 0), (3, 0)]).keys("KeyT").click("Empty > Empty");
    assert_eq!(player.ctrl_z().draft(), "GGGG...... T");
    assert_eq!(player.click("Undo").draft(), "GGGG...... random");
    assert_eq!(player.ctrl_z().ctrl_z().draft(), "random");
    assert_eq!(player.click("Redo").drag(&[(0, 0)]).click("Redo").draft(), ".GGG...... random");
}

#[test]
fn the_draft_and_its_undo_outlast_leaving_and_reloading() {
    let storage = Memory::default();
    let mut player = Player::with(storage.clone(), 1);
    player.click(EDITOR).drag(&[(0, 0), (9, 0)]).keys("KeyS Escape");
    assert_eq!(player.click("Set up a position").draft(), "GGGGGGGGGG S");
    let mut again = Player::with(storage, 2);
    assert_eq!(again.click(EDITOR).draft(), "GGGGGGGGGG S");
    assert_eq!(again.ctrl_z().draft(), "GGGGGGGGGG random");
}

#[test]
fn editing_another_position_leaves_the_draft_within_reach_of_undo() {
    let mut player = Player::new();
    player.click(EDITOR).drag(&[(0, 0)]);
    player.start(json!({"mode": "practice", "board": ["....OO...."]})).keys("Escape");
    player.click("Edit").drag(&[(9, 0)]);
    assert!(player.draft().starts_with("....OO...G"));
    assert_eq!(player.ctrl_z().ctrl_z().draft(), "G......... random");
}
