//! What the coach adds to a game of Practice: its tools, its advice, and the end of a drill.

use fourfall_bot::{Choice, Foul};
use fourfall_engine::{Button, Game, Input, Route};

use super::{Action, exercise};
use crate::{
    coach::{Remark, Stop},
    input::{Code, Command},
    play::{Phase, Session, Task},
    profile::rest_after,
    screens::parts::{board, hints, position},
    shell::{Context, Control, Form},
    view::{Look, Page, Style, Tone, reasons},
    words::{self, format},
};

/// In the pause menu, the coach's rows come after Resume and Restart.
const PLACE_IN_PAUSE_MENU: usize = 3;

pub fn add(form: &mut Form<Action>, session: &Session, awaits_puzzle: bool, context: &Context) {
    describe_task(&mut form.page, session, context);
    let (advice, board) = (&context.coach.advice, &mut form.page.boards[0]);
    if let Some(hint) = advice.hint().filter(|_| !session.is_over()) {
        board.scene.marks.push((hint.cells, Look::Hint));
        board.instructions =
            keys_to(hint, session.game(), context).unwrap_or_else(words::undo_to_start_again);
    }
    board.scene.marks.extend(advice.refused_at().map(|cells| (cells, Look::Played)));
    board.callout.splice(..0, advice.remark().map(callout));

    match session.phase {
        Phase::Paused => {
            form.controls
                .splice(PLACE_IN_PAUSE_MENU..PLACE_IN_PAUSE_MENU, ways_on(&session.task, context));
        }
        Phase::Over(_) if session.task == Task::Free => {}
        Phase::Over(_) => {
            // It ended at a lock, and the piece that has come since is no part of it.
            board::bring_to_rest(board);
            (board.scene.piece, board.scene.ghost) = (None, None);
            board.instructions.clear();
            form.controls.retain(|control| control.row().style == Style::Nav);
            form.controls.splice(..0, solved(session, awaits_puzzle, context));
            form.escape = Some(way_out(&session.task).1);
        }
        Phase::Running { .. } | Phase::Resuming { .. } => add_tools(form, context),
    }
}

fn describe_task(page: &mut Page, session: &Session, context: &Context) {
    let (game, board) = (session.game(), &mut page.boards[0]);
    match &session.task {
        Task::Free => {}
        Task::Retry { .. } if game.tally().pieces > 0 => {}
        Task::Retry { comeback: None, .. } => board.instructions = words::orders_retry(),
        Task::Retry { comeback: Some(comeback), .. } => {
            page.title = words::your_mistakes();
            board.instructions = words::orders_comeback(reasons::headline(comeback.reason));
        }
        Task::Drill(exercise) => exercise::describe(page, exercise, session, context),
    }
}

fn callout(remark: Remark) -> (String, Tone) {
    match remark {
        Remark::TheBest => (words::remark_the_best(), Tone::Good),
        Remark::Sound => (words::remark_sound(), Tone::Good),
        Remark::Better => (words::remark_better(), Tone::Good),
        Remark::ABitBetter => (words::remark_a_bit_better(), Tone::Accent),
        Remark::NoBetter => (words::remark_no_better(), Tone::Bad),
        Remark::Mistake => (words::remark_mistake(), Tone::Bad),
        Remark::TopsOut => (words::remark_tops_out(), Tone::Bad),
        Remark::StillPossible => (words::remark_still_possible(), Tone::Good),
        Remark::NoWayNow => (words::remark_no_way_now(), Tone::Bad),
        Remark::TooSoonToTell => (words::remark_too_soon(), Tone::Plain),
        Remark::Foul(foul) => (foul_in_words(foul), Tone::Bad),
    }
}

fn foul_in_words(foul: Foul) -> String {
    match foul {
        Foul::NotThere => words::remark_not_there(),
        Foul::TooManyKeys => words::remark_too_many_keys(),
        Foul::Hole => words::remark_hole(),
        Foul::Cliff => words::remark_cliff(),
        Foul::NoClear => words::remark_no_clear(),
        Foul::NoSpin => words::remark_no_spin(),
        Foul::Short => words::remark_short(),
    }
}

fn add_tools(form: &mut Form<Action>, context: &Context) {
    let tools = [
        (Command::Undo, Action::Travel(-1)),
        (Command::Redo, Action::Travel(1)),
        (Command::Hint, Action::Hint),
    ];
    let after_buttons = form.page.hints.iter().take_while(|hint| hint.button.is_some()).count();
    let hints = tools.map(|(command, _)| hints::of(command, context));
    form.page.hints.splice(after_buttons..after_buttons, hints);
    let [undo, redo, hint] =
        tools.map(|(command, action)| Control::does(Style::Nav, command.label(), action));
    form.controls.splice(..0, [undo, redo.named("redo"), hint]);
    form.commands.extend(tools);
}

const fn another(task: &Task) -> Option<Action> {
    match task {
        Task::Drill(exercise)
            if exercise.lesson.is_none() && exercise.puzzle.drill.has_puzzles() =>
        {
            Some(Action::NextPuzzle(exercise.puzzle.drill))
        }
        Task::Retry { comeback: Some(_), .. } => Some(Action::NextMistake),
        _ => None,
    }
}

fn ways_on(task: &Task, context: &Context) -> Vec<Control<Action>> {
    let (list, leave) = way_out(task);
    // A lesson's rules and garbage would not survive being edited or shared.
    if task.is_lesson() {
        return vec![Control::does(Style::Item, list, leave)];
    }
    let mut rows = Vec::new();
    if matches!(task, Task::Retry { comeback: None, .. }) && context.coach.reviewing.is_some() {
        rows.push(Control::does(Style::Item, words::back_to_review(), Action::BackToReview));
    }
    rows.extend(
        another(task).map(|action| Control::does(Style::Item, words::skip_this_one(), action)),
    );
    if task.comeback().is_some() {
        rows.push(Control::does(Style::Item, words::forget_this_one(), Action::ForgetMistake));
    }
    rows.push(Control::does(Style::Button, words::edit(), Action::Edit));
    rows.push(Control::does(Style::Button, list, leave));
    rows.extend(position::ways_to_share(Action::SharePosition));
    rows
}

fn solved(session: &Session, awaits_puzzle: bool, context: &Context) -> Vec<Control<Action>> {
    let task = &session.task;
    if let Some(stop) = task.exercise().and_then(Stop::of) {
        return exercise::step_done(stop, task, context);
    }
    let solved = |note| Control::new(Style::Title, words::solved()).note(note).tone(Tone::Good);
    let mut rows = vec![match task {
        Task::Drill(exercise) => exercise::verdict(exercise, session, context),
        Task::Retry { comeback: Some(comeback), .. } if !comeback.is_unaided => {
            solved(words::will_come_back())
        }
        _ => {
            let rest = task.comeback().and_then(|comeback| rest_after(comeback.streak));
            solved(format::sentences([
                rest.map_or_else(words::is_retired, words::comes_back_in),
                words::more_to_solve(context.records().to_solve(context.now.date)),
            ]))
        }
    }];
    let next = if awaits_puzzle { words::next_is_coming() } else { words::next_one() };
    rows.extend(another(task).map(|action| Control::does(Style::Primary, next, action)));
    let (list, leave) = way_out(task);
    rows.extend([
        Control::does(Style::Button, words::again(), Action::Restart),
        Control::does(Style::Button, words::play_on(), Action::PlayOn),
        Control::does(Style::Button, list, leave).shortcut(Code::Escape),
    ]);
    rows
}

/// The screen that lists tasks of this kind, and the way to it.
fn way_out(task: &Task) -> (String, Action) {
    match task {
        Task::Drill(_) if task.is_lesson() => (words::lessons(), Action::Lessons),
        Task::Drill(_) => (words::drills(), Action::Drills),
        Task::Free | Task::Retry { .. } => (words::learn(), Action::Learn),
    }
}

/// The keys that a hint takes from where the piece is now, one to a line.
fn keys_to(hint: Choice, game: &Game, context: &Context) -> Option<String> {
    let (mut game, mut buttons) = (game.clone(), Vec::new());
    if hint.hold {
        game.input(game.time(), Input::Tap(Button::Hold));
        buttons.push(Button::Hold);
    }
    let route =
        Route::shortest(game.rules_in_force(), game.well(), game.piece()?, hint.cells, hint.spin)?;
    buttons.extend(route.steps.iter().map(|step| step.button));
    let has_hard_drop = game.rules_in_force().has(Button::Drop);
    buttons.extend(has_hard_drop.then_some(Button::Drop));
    let has_wall_keys = context.device.taps_only && game.rules_in_force().has(Button::WallLeft);
    let runs = buttons.chunk_by(|one, other| one == other);
    let steps = runs.map(|run| step(run[0], run.len(), has_wall_keys, context));
    let soft_drop = || hints::of(Command::Button(Button::Soft), context);
    let lock = (!has_hard_drop).then(|| match context.device.touch {
        true => words::step_until_locked(soft_drop().label),
        false => words::step_until_locked(soft_drop().keys),
    });
    Some(steps.chain(lock).collect::<Vec<_>>().join(",\n"))
}

fn step(button: Button, times: usize, has_wall_keys: bool, context: &Context) -> String {
    let hint = |button| hints::of(Command::Button(button), context);
    match (button, has_wall_keys) {
        (Button::WallLeft, false) => words::step_to_wall(hint(Button::Left).keys),
        (Button::WallRight, false) => words::step_to_wall(hint(Button::Right).keys),
        (Button::Floor, false) => words::step_to_floor(hint(Button::Soft).keys),
        _ if context.device.touch => words::step_by_touch(hint(button).label, times),
        _ => words::step_by_key(hint(button).keys, hint(button).label, times),
    }
}
