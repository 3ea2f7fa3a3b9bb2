//! A drill or a lesson on the screen: its orders, its outlines, and the panel at its end.

use fourfall_bot::{Drill, Opener, Opening, Puzzle, Stage};
use fourfall_engine::{Button, Game, Kind};

use super::{Action, warning};
use crate::{
    coach::{LESSONS, Move, Remark, Stop},
    input::{Code, Command},
    play::{Exercise, Session, Task},
    screens::{drills, lessons, parts::hints},
    settings::table::GESTURES,
    shell::{Context, Control},
    view::{Board, Figure, Look, Page, Size, Style, Tone},
    words::{self, format},
};

pub fn describe(page: &mut Page, exercise: &Exercise, session: &Session, context: &Context) {
    let (board, game, stop) = (&mut page.boards[0], session.game(), Stop::of(exercise));
    let (drill, left) = (exercise.puzzle.drill, exercise.left_after(game.tally().pieces));
    page.title = stop.map_or_else(|| drills::name(drill), lessons::title);
    board.instructions = match stop {
        _ if context.coach.advice.remark() == Some(Remark::NoWayNow) => how_to_undo(context),
        Some(stop) => lesson_orders(stop, context),
        None => orders(exercise, left, context),
    };
    let count = |label, count: usize| Figure::new(Size::Normal, label, count.to_string());
    if let Some(stop) = stop {
        let suffix = format!(" / {}", stop.lesson().steps.len());
        // The pieces beyond the step's own are no part of it, but for one that hold may bring in.
        let by_hold = board.has_hold && board.hold.is_none();
        board.next.truncate(usize::from(left.saturating_sub(1)) + usize::from(by_hold));
        board.left.clear();
        board.right = vec![
            Figure { suffix, ..count(words::step(), stop.step + 1) },
            count(words::pieces_to_place(), left.into()),
        ];
    } else if drill == Drill::Finesse {
        // A fault is taken back with its piece, so the game's own count would stay at none.
        board.right.retain(|figure| figure.size != Size::Small);
        board.right.push(count(words::slips(), exercise.slips.count_ones() as usize));
    }
    if session.is_over() {
        return;
    }
    if exercise.is_outlined || drill == Drill::Finesse {
        outline(board, drill, left, game, context);
    }
    if exercise.is_outlined && matches!(drill, Drill::Clean | Drill::Flat | Drill::Quad) {
        warning::mark(&mut board.scene, game);
    }
}

/// The piece in play and, for an opener, the rest of its bag.
fn outline(board: &mut Board, drill: Drill, left: u8, game: &Game, context: &Context) {
    if let Drill::Opener(opening) = drill {
        let to_come = Kind::ALL.into_iter().filter_map(|kind| {
            let cells = opening.cells(left.saturating_sub(1), kind)?;
            game.well().get(cells[0]).is_none().then_some((cells, Look::Piece(kind)))
        });
        board.scene.marks.extend(to_come);
    }
    // Another piece's outline would only puzzle the player. They are told to hold instead.
    match context.coach.advice.best() {
        Some(best) if best.hold => board.callout.insert(0, (words::hold_this_one(), Tone::Accent)),
        Some(best) => board.scene.marks.push((best.cells, Look::Hint)),
        None => {}
    }
}

fn orders(exercise: &Exercise, left: u8, context: &Context) -> String {
    match exercise.puzzle.drill {
        _ if left == 0 => String::new(),
        Drill::TSpin => words::orders_t_spin(left),
        Drill::Dig => words::orders_dig(left),
        Drill::PerfectClear => words::orders_perfect_clear(left),
        Drill::Flat => words::orders_flat(left),
        Drill::Quad => words::orders_quad(left),
        Drill::Finesse if has_gestures(context) => words::orders_finesse_by_gestures(left),
        Drill::Finesse => words::orders_finesse(left),
        Drill::Opener(opening) => match opening.stage(left - 1) {
            (Stage::Empty(_), _) => words::orders_perfect_clear(left),
            (Stage::Spin(_), 0) => words::orders_opener_spin(),
            _ if exercise.is_outlined => words::orders_opener(),
            _ => words::orders_opener_from_memory(),
        },
        Drill::Clean | Drill::Combo | Drill::Cancel => String::new(),
    }
}

fn lesson_orders(stop: Stop, context: &Context) -> String {
    let moves = stop.step().moves.iter().map(|&one| how(one, context));
    format::sentences([(stop.step().words)()].into_iter().chain(moves))
}

/// With the player's own keys, or their buttons or gestures.
fn how(one: Move, context: &Context) -> String {
    let key = |button| hints::key(Command::Button(button), context);
    let way = match context.device {
        _ if has_gestures(context) => "gestures",
        device if device.touch => "buttons",
        device if device.taps_only => "taps",
        _ => "keys",
    };
    match one {
        Move::Shift => words::how_to_shift(way, key(Button::Left), key(Button::Right)),
        Move::Turn => words::how_to_turn(way, key(Button::Cw)),
        Move::TurnBack => words::how_to_turn_back(way, key(Button::Ccw)),
        Move::Drop => words::how_to_drop(way, key(Button::Drop)),
        Move::Lower => {
            words::how_to_lower(way, key(if way == "taps" { Button::Floor } else { Button::Soft }))
        }
        Move::Hold => words::how_to_hold(way, key(Button::Hold)),
        Move::ToWall if way == "taps" => {
            words::how_to_wall(way, key(Button::WallLeft), key(Button::WallRight))
        }
        Move::ToWall => words::how_to_wall(way, key(Button::Left), key(Button::Right)),
        Move::Hint => words::how_to_hint(way, hints::key(Command::Hint, context)),
    }
}

fn how_to_undo(context: &Context) -> String {
    let way = if context.device.touch { "buttons" } else { "keys" };
    words::how_to_undo(way, hints::key(Command::Undo, context))
}

pub fn has_gestures(context: &Context) -> bool {
    context.device.touch && context.settings().get(&GESTURES)
}

/// The title of a drill's last panel.
pub fn verdict(exercise: &Exercise, session: &Session, context: &Context) -> Control<Action> {
    let Puzzle { drill, pieces } = exercise.puzzle;
    let said = match drill {
        Drill::Finesse => Some(words::finesse_result(format::time(session.own().time()))),
        Drill::Opener(Opening { is_whole: false, .. }) => None,
        Drill::Opener(Opening { opener: Opener::Tki, .. }) => Some(words::after_tki()),
        Drill::Opener(Opening { opener: Opener::DtCannon, .. }) => Some(words::after_dt_cannon()),
        Drill::Opener(_) => Some(words::after_perfect_clear_opener()),
        _ => None,
    };
    let note = format::sentences(said.into_iter().chain(drills::standing(exercise, context)));
    let title = match drill {
        Drill::Finesse => Control::new(Style::Title, words::finesse())
            .value(words::finesse_score(exercise.score(), pieces)),
        _ => Control::new(Style::Title, words::solved()),
    };
    title.note(note).tone(Tone::Good)
}

/// The panel after a step of a lesson.
pub fn step_done(stop: Stop, task: &Task, context: &Context) -> Vec<Control<Action>> {
    let had_help = task.exercise().is_some_and(|exercise| exercise.slips != 0);
    let note = [(stop.lesson().moral)()].into_iter().chain(had_help.then(words::try_it_unaided));
    let title = match stop.is_check() {
        true => Control::new(Style::Title, words::lesson_passed(stop.number(), LESSONS.len()))
            .note(format::sentences(note)),
        false => Control::new(Style::Title, words::step_done()),
    };
    // After the last lesson come any that were skipped.
    let on = match stop.next().or_else(|| Stop::due(context.profile.progress())) {
        Some(next) if next.step == 0 => (lessons::title(next), Action::Lesson(next)),
        Some(next) if next.is_check() => (words::on_to_check(), Action::Lesson(next)),
        Some(next) => (words::next_one(), Action::Lesson(next)),
        None => (words::on_to_drills(), Action::Drills),
    };
    vec![
        title,
        Control::does(Style::Primary, on.0, on.1),
        Control::does(Style::Button, words::again(), Action::Restart),
        Control::does(Style::Button, words::lessons(), Action::Lessons).shortcut(Code::Escape),
    ]
}
