//! Learning to play.

use std::{thread, time::Duration};

use tempfile::tempdir;

use crate::{
    playing::{LEFT, RIGHT},
    pty::Pty,
};

#[test]
fn a_first_visitor_is_taught_the_first_step_and_goes_on_to_the_next() {
    let home = tempdir().unwrap();
    let mut pty = Pty::new(home.path(), &[]);
    pty.sees("Learn to play").send("\x1b[B\r").sees("Lesson 1: First rows").sees("GGGG++++GGGG");
    pty.send(RIGHT).send(" ").sees("Not yet");
    // A second drop so soon would be taken for the key repeating.
    thread::sleep(Duration::from_millis(200));
    pty.send(LEFT).sees("| . . .[][]").send(LEFT).send(" ").sees("Well done");
    pty.send("\r").sees("stand up");
}
