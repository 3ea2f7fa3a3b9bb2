//! What the coach adds to a game of Practice: its tools, its advice, and the end of a drill.

use fourfall_bot::{Choice, Drill, Opener, Puzzle};
use fourfall_engine::{Block, Button, Game, Input, Kind, Route};

use super::Action;
use crate::{
    coach::{Remark, pieces_left},
    input::{Code, Command},
    play::{Phase, Session, Task},
    screens::{
        drills,
        parts::{hints, position},
    },
    shell::{Context, Control, Form},
    view::{Look, Page, Style, Tone, reasons},
    words,
};

/// In the pause menu, the coach's rows come after Resume and Restart.
const PLACE_IN_PAUSE_MENU: usize = 3;

pub fn add(form: &mut Form<Action>, session: &Session, awaits_puzzle: bool, context: &Context) {
    describe_task(&mut form.page, session);
    let (advice, board) = (&context.coach.advice, &mut form.page.boards[0]);
    if let Some(hint) = advice.hint().filter(|_| !session.is_over()) {
        board.scene.marks.push((hint.cells, Look::Hint));
        board.instructions =
            keys_to(hint, session.game(), context).unwrap_or_else(words::undo_to_start_again);
    }
    board.callout.splice(..0, advice.remark().map(callout));

    match session.phase {
        Phase::Paused => {
            form.controls
                .splice(PLACE_IN_PAUSE_MENU..PLACE_IN_PAUSE_MENU, ways_on(&session.task, context));
        }
        Phase::Over(_) if session.task == Task::Free => {}
        Phase::Over(_) => {
            board.instructions.clear();
            form.controls.retain(|control| control.row.style == Style::Nav);
            form.controls.splice(..0, solved(&session.task, awaits_puzzle, context));
            form.escape = Some(way_out(&session.task).1);
        }
        Phase::Running { .. } | Phase::Resuming { .. } => add_tools(form, context),
    }
}

fn describe_task(page: &mut Page, session: &Session) {
    let (game, board) = (session.game(), &mut page.boards[0]);
    match &session.task {
        Task::Free => {}
        Task::Finesse => {
            (page.title, board.instructions) = (words::finesse(), words::orders_finesse())
        }
        Task::Retry { .. } if game.tally().pieces > 0 => {}
        Task::Retry { comeback: None, .. } => board.instructions = words::orders_retry(),
        Task::Retry { comeback: Some(comeback), .. } => {
            page.title = words::your_mistakes();
            board.instructions = words::orders_comeback(reasons::headline(comeback.reason));
        }
        &Task::Drill(Puzzle { drill, .. }) => {
            page.title = drills::name(drill);
            if let Some(left @ 1..) = pieces_left(session) {
                board.instructions = match drill {
                    Drill::TSpin => words::orders_t_spin(left),
                    Drill::Dig => words::orders_dig(left),
                    Drill::PerfectClear => words::orders_perfect_clear(left),
                    Drill::Opener(_) => words::orders_opener(),
                };
            }
            if let (Drill::Opener(opener), false) = (drill, session.is_over()) {
                let is_to_come = |&kind: &Kind| {
                    game.well().get(opener.cells(kind)[0]) != Some(Block::Piece(kind))
                };
                let to_come = Kind::ALL.into_iter().filter(is_to_come);
                board
                    .scene
                    .marks
                    .extend(to_come.map(|kind| (opener.cells(kind), Look::Piece(kind))));
            }
        }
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
        Remark::StillPossible => (words::remark_still_possible(), Tone::Good),
        Remark::NoWayNow => (words::remark_no_way_now(), Tone::Bad),
        Remark::TooSoonToTell => (words::remark_too_soon(), Tone::Plain),
        Remark::TooManyKeys => (words::remark_too_many_keys(), Tone::Bad),
        Remark::NotThere => (words::remark_not_there(), Tone::Bad),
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
    let links = tools.map(|(command, action)| Control::does(Style::Nav, command.label(), action));
    form.controls.splice(..0, links);
    form.commands.extend(tools);
}

const fn another(task: &Task) -> Option<Action> {
    match task {
        Task::Drill(puzzle) => Some(Action::NextPuzzle(puzzle.drill)),
        Task::Retry { comeback: Some(_), .. } => Some(Action::NextMistake),
        _ => None,
    }
}

fn ways_on(task: &Task, context: &Context) -> Vec<Control<Action>> {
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
    let (list, leave) = way_out(task);
    rows.push(Control::does(Style::Button, list, leave));
    rows.extend(position::ways_to_share(Action::SharePosition));
    rows
}

fn solved(task: &Task, awaits_puzzle: bool, context: &Context) -> Vec<Control<Action>> {
    let note = match task {
        Task::Retry { comeback: Some(comeback), .. } if !comeback.is_unaided => {
            words::will_come_back()
        }
        Task::Retry { .. } => words::more_to_solve(context.records().to_solve()),
        Task::Drill(Puzzle { drill: Drill::Opener(opener), .. }) => match opener {
            Opener::Tki => words::after_tki(),
            Opener::DtCannon => words::after_dt_cannon(),
            Opener::PerfectClear => words::after_perfect_clear_opener(),
        },
        _ => String::new(),
    };
    let next = if awaits_puzzle { words::next_is_coming() } else { words::next_one() };
    let mut rows = vec![Control::new(Style::Title, words::solved()).note(note).tone(Tone::Good)];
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
        Task::Finesse | Task::Drill(_) => (words::drills(), Action::Drills),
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
