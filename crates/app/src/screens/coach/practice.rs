//! What the coach adds to a game of Practice: its tools, its advice, and the end of a drill.

use fourfall_bot::{Choice, Drill, Opener, Puzzle as Challenge};
use fourfall_engine::{Block, Button, Game, Input, Kind, Route};

use super::{row, ways_to_share};
use crate::{
    App, Look, Page, Row, Style, Tone,
    action::Action,
    bindings::Command,
    coach::{Lesson, Task, name_of, orders_for},
    session::{Phase, Session},
};

#[inline(never)]
pub fn advise(app: &App, session: &Session, page: &mut Page) {
    let (game, advice, board) = (&session.run().game, &session.advice, &mut page.boards[0]);
    let placed = game.tally().pieces;
    match &advice.task {
        Task::Free => {}
        Task::Finesse => {
            page.title = "Finesse".into();
            board.instructions = "Place each piece with the fewest keys.".into();
        }
        Task::Retry { .. } if placed > 0 => {}
        Task::Retry { puzzle: None, .. } => board.instructions = "Find a better place.".into(),
        Task::Retry { puzzle: Some(puzzle), .. } => {
            page.title = "Your mistakes".into();
            board.instructions = format!("{} last time. Find a better place.", puzzle.reason);
        }
        &Task::Drill(Challenge { drill: goal, pieces }) => {
            page.title = name_of(goal).into();
            if let Some(left @ 1..) = u32::from(pieces).checked_sub(placed) {
                board.instructions = orders_for(goal, left as u8);
            }
            if let (Drill::Opener(opener), false) = (goal, session.is_over()) {
                let is_to_come = |&kind: &Kind| {
                    game.well().get(opener.cells(kind)[0]) != Some(Block::Piece(kind))
                };
                let to_come = Kind::ALL.into_iter().filter(is_to_come);
                board.scene.marks.extend(to_come.map(|it| (opener.cells(it), Look::Piece(it))));
            }
        }
    }
    if let Some(hint) = advice.hint().filter(|_| !session.is_over()) {
        board.scene.marks.push((hint.cells, Look::Hint));
        board.instructions =
            keys_to(app, game, hint).unwrap_or("Undo, to start this piece again.".into());
    }
    board.callout.splice(..0, advice.remark.map(|(text, tone)| (text.into(), tone)));

    match session.phase {
        Phase::Paused => _ = page.rows.splice(3..3, ways_on(app, &advice.task)),
        Phase::Over(_) if advice.task == Task::Free => {}
        Phase::Over(_) => {
            board.instructions.clear();
            page.rows.retain(|row| row.style == Style::Nav);
            page.rows.splice(..0, solved(app, &advice.task));
            page.escape = Some(Action::Coach(Lesson::Drills));
        }
        _ => {
            let tools = [
                (Command::Undo, Action::Travel(-1)),
                (Command::Redo, Action::Travel(1)),
                (Command::Hint, Action::Coach(Lesson::Hint)),
            ];
            let after_buttons = page.hints.iter().take_while(|hint| hint.button.is_some()).count();
            page.hints.splice(after_buttons..after_buttons, tools.iter().map(|it| app.hint(it.0)));
            page.rows
                .splice(..0, tools.map(|(it, action)| Row::does(Style::Nav, it.label(), action)));
        }
    }
}

fn another(task: &Task) -> Option<Lesson> {
    match task {
        Task::Drill(challenge) => Some(Lesson::Drill(challenge.drill)),
        Task::Retry { puzzle: Some(_), .. } => Some(Lesson::NextMistake),
        _ => None,
    }
}

fn ways_on(app: &App, task: &Task) -> Vec<Row> {
    let is_from_review =
        matches!(task, Task::Retry { puzzle: None, .. }) && app.coach.reviewing.is_some();
    let mut rows = Vec::new();
    rows.extend(
        is_from_review.then(|| row(Style::Item, "Back to the review", Lesson::BackToReview)),
    );
    rows.extend(another(task).map(|lesson| row(Style::Item, "Skip this one", lesson)));
    let is_a_puzzle = matches!(task, Task::Retry { puzzle: Some(_), .. });
    rows.extend(is_a_puzzle.then(|| row(Style::Item, "Forget this one", Lesson::ForgetMistake)));
    rows.extend([
        row(Style::Button, "Edit", Lesson::Edit),
        row(Style::Button, "Drills", Lesson::Drills),
    ]);
    rows.extend(ways_to_share());
    rows
}

fn solved(app: &App, task: &Task) -> Vec<Row> {
    let note = match task {
        Task::Retry { puzzle: Some(puzzle), .. } if !puzzle.is_unaided => {
            "It will come back, for you to get first time.".into()
        }
        Task::Retry { .. } => format!("{} more to solve.", app.coach.reviews.to_solve()),
        Task::Drill(Challenge { drill: Drill::Opener(opener), .. }) => match opener {
            Opener::Tki => "That was a T-spin double in seven pieces.",
            Opener::DtCannon => {
                "The next bag roofs the gap, for a T-spin double and then a triple."
            }
            Opener::PerfectClear => "Three more pieces empty the well, with 61% of bags.",
        }
        .into(),
        _ => String::new(),
    };
    let next = if app.coach.awaited.is_some() { "One moment…" } else { "Next" };
    let mut rows = vec![Row::new(Style::Title, "Solved").note(note).tone(Tone::Good)];
    rows.extend(another(task).map(|lesson| row(Style::Primary, next, lesson)));
    rows.extend([
        Row::does(Style::Button, "Again", Action::Restart),
        row(Style::Button, "Play on", Lesson::Practise),
        row(Style::Button, "Drills", Lesson::Drills).key("Escape"),
    ]);
    rows
}

/// The keys that a hint takes from where the piece is now.
fn keys_to(app: &App, game: &Game, hint: Choice) -> Option<String> {
    let (mut game, mut buttons) = (game.clone(), Vec::new());
    if hint.hold {
        game.input(game.time(), Input::Tap(Button::Hold));
        buttons.push(Button::Hold);
    }
    let route = Route::shortest(game.rules(), game.well(), game.piece()?, hint.cells, hint.spin)?;
    buttons.extend(route.steps.iter().map(|step| step.button).chain([Button::Drop]));
    let name = |run: &[Button]| {
        let (button, held) = match run[0] {
            Button::WallLeft if !app.device.taps_only => (Button::Left, Some("to the wall")),
            Button::WallRight if !app.device.taps_only => (Button::Right, Some("to the wall")),
            Button::Floor if !app.device.taps_only => (Button::Soft, Some("to the floor")),
            button => (button, None),
        };
        let key = app.hint(Command::Button(button));
        let times = if run.len() > 1 { format!(" ×{}", run.len()) } else { String::new() };
        let keys = if app.device.touch && held.is_none() { "" } else { &key.keys };
        format!("{keys} {}{times}", held.unwrap_or(&key.label)).trim_start().to_owned()
    };
    Some(buttons.chunk_by(|a, b| a == b).map(name).collect::<Vec<_>>().join(",\n"))
}
