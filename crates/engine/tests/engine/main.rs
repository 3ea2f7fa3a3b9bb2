//! The engine, tested through its public API alone.

mod cases;
mod custom;
mod dealing;
mod finesse;
mod imported;
mod league;
mod losing;
mod master;
mod modes;
mod playback;
mod properties;
mod reading;
mod retro;
mod routes;
mod rules;
mod serialising;
mod version_2;
mod versus;
mod writing;

use fourfall_engine::{Button, Cell, Clear, Event, Game, Input, Piece, Replay, Route};
use serde_json::{Value, json};

/// A recorded game of each mode, for each version.
const FIXTURES: [&str; 2] =
    [include_str!("../fixtures/modes-1.json"), include_str!("../fixtures/modes-2.json")];

/// A replay from its fields, a picture of its board, and inputs such as `"cw 100 +left drop"`,
/// where a number moves the clock to that ms.
fn replay(mut fields: Value, board: &str, script: &str) -> Replay {
    let (mut time, mut inputs) = (0, Vec::new());
    for word in script.split_whitespace() {
        match word.parse::<i32>() {
            Ok(at) => time = at,
            Err(_) => inputs.push(json!([time, word])),
        }
    }
    if fields["fourfall"].is_null() {
        fields["fourfall"] = json!(1);
    }
    fields["board"] = json!(board.split_whitespace().collect::<Vec<_>>());
    fields["inputs"] = json!(inputs);
    fields["end"] = json!(time);
    Replay::read(&fields.to_string()).unwrap()
}

fn play(fields: Value, board: &str, script: &str) -> Game {
    replay(fields, board, script).play()
}

/// The fields of a version 2 game of `mode`.
fn second(mode: &str, mut fields: Value) -> Value {
    (fields["fourfall"], fields["mode"]) = (json!(2), json!(mode));
    fields
}

/// Puts the first piece where the picture has Xs, by the best spin that gets there. It gives the
/// clear, and its points.
#[track_caller]
fn spun(fields: Value, picture: &str) -> (Clear, u64) {
    let rows = (0..).zip(picture.split_whitespace().rev());
    let marked = |(y, row): (i8, &str)| -> Vec<Cell> {
        row.match_indices('X').map(|(x, _)| (x as i8, y)).collect()
    };
    let mut cells: Vec<Cell> = rows.flat_map(marked).collect();
    cells.sort_unstable();
    let mut game = play(fields, &picture.replace('X', "."), "");
    let routes = Route::all_in(&game, 0).into_iter().filter(|route| route.piece.cells() == *cells);
    let route = routes.max_by_key(|route| route.spin).expect("there is a way there");
    for &(at, input) in &route.inputs {
        game.input(at, input);
    }
    let lock = game.input(0, Input::Tap(Button::Drop)).find_map(|(_, event)| match event {
        Event::Locked { clear, points, .. } => Some((clear, points)),
        _ => None,
    });
    lock.unwrap()
}

/// A piece as it appears and after each clockwise turn, in the box with this top-left cell.
fn states(mode: &str, kind: &str, (left, top): Cell, size: i8, count: usize) -> Vec<String> {
    let turned = |turns| play(second(mode, json!({"queue": kind})), "", &"cw ".repeat(turns));
    let pieces: Vec<Piece> = (0..=count).map(|turns| turned(turns).piece().unwrap()).collect();
    assert_eq!(pieces[count].cells(), pieces[0].cells(), "{kind} comes round again");
    let row = |piece: &Piece, y| -> String {
        (left..left + size)
            .map(|x| if piece.cells().contains(&(x, y)) { 'X' } else { '.' })
            .collect()
    };
    let line = |y| pieces[..count].iter().map(|piece| row(piece, y)).collect::<Vec<_>>().join(" ");
    (0..size).map(|down| line(top - down)).collect()
}

/// The piece's leftmost column and lowest row.
#[track_caller]
fn corner(game: &Game) -> Cell {
    let piece = game.piece().expect("a piece is in play");
    (piece.left(), piece.bottom())
}

#[track_caller]
fn check(game: &Game, board: &str) {
    let got = game.well().spelt().join("\n");
    let wanted = board.split_whitespace().collect::<Vec<_>>().join("\n");
    assert!(got == wanted, "the well is\n{got}\nand should be\n{wanted}");
}
