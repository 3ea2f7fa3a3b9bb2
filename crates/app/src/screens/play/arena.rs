//! What is on the screen in every phase of a game: its wells, its title and its keys.

use fourfall_engine::{Button, Well};

use super::Action;
use crate::{
    input::{Chord, Code, Command, Key},
    play::{Ghost, Phase, Series, Session},
    profile::Table,
    screens::{
        ladder::ranked,
        parts::{board, hints, lead, results, setting},
    },
    settings::table::{GESTURES, SOUND},
    shell::{Context, Control, Form},
    view::{Board, Figure, Hint, Layout, Page, Size, Style},
    words::{self, Words, format},
};

pub fn form(session: &Session, mut rows: Vec<Control<Action>>, context: &Context) -> Form<Action> {
    if !context.device.terminal {
        let label = if context.settings().get(&SOUND) { words::mute() } else { words::unmute() };
        rows.push(Control::does(Style::Nav, label, Action::Mute).named("mute"));
    }
    if session.is_live() {
        rows.push(Control::does(Style::Nav, words::pause(), Action::Pause));
    }
    let countdown = session.countdown(context.now.clock).map(|left| (left as u32).div_ceil(1000));
    let page = Page {
        name: match session.phase {
            Phase::Paused => "paused",
            Phase::Over(_) => "over",
            _ if countdown.is_some() => "countdown",
            _ => "playing",
        },
        layout: Layout::Arena,
        title: title(session),
        boards: board::side_by_side(boards(session, context)),
        live: session.is_live(),
        is_unhurried: session.is_unhurried(),
        hints: hints(session, context),
        countdown,
        ..Page::default()
    };
    Form { commands: commands(session), ..Form::new(page, rows) }
}

fn title(session: &Session) -> String {
    match session.series.and_then(Series::bot_level) {
        Some(level) => results::under_rules(words::versus_title(level), session.setup()),
        None => results::setup_name(session.setup()),
    }
}

fn commands(session: &Session) -> Vec<(Command, Action)> {
    let mut commands = vec![(Command::Restart, Action::Restart)];
    match session.phase {
        Phase::Paused => commands.push((Command::Pause, Action::Resume)),
        Phase::Over(_) => {}
        Phase::Running { .. } | Phase::Resuming { .. } => {
            commands.push((Command::Pause, Action::Pause));
            if session.is_unhurried() {
                commands.push((Command::SayHeights, Action::SayHeights));
                commands.push((Command::SayLanding, Action::SayLanding));
            }
        }
    }
    commands
}

fn boards(session: &Session, context: &Context) -> Vec<Board> {
    let best = match &session.phase {
        Phase::Over(ending) => ending.best.as_ref(),
        _ => context.records().best(Table::of(session.setup()), session.has_known_seed),
    };
    let mut boards: Vec<Board> = match &session.ghost {
        Some(ghost) => race(session, ghost, context),
        None => session.sides().map(|side| board::of(side, best, context)).collect(),
    };
    for board in &mut boards {
        board.scene.faded = !session.is_live();
        if matches!(session.phase, Phase::Paused | Phase::Resuming { .. }) {
            board::bring_to_rest(board);
        }
    }
    if ranked::awaits_seed(session, context) {
        (boards[0].scene.well, boards[0].next) = (Well::EMPTY, Vec::new());
    }
    if let Some(Series { wins: [own, other], .. }) = session.series {
        let scores = [words::series_score(own, other), words::series_score(other, own)];
        for ((board, name), score) in boards.iter_mut().zip(side_names(session)).zip(scores) {
            board.left.insert(0, Figure::new(Size::Normal, name, score));
        }
    }
    if setting::lacks_releases(session.setup(), context) && !session.is_watched() {
        boards[0].instructions = words::needs_releases(format::rules(session.setup().rule_set()));
    }
    if session.is_ranked && context.records().are_none() && boards[0].instructions.is_empty() {
        boards[0].instructions = first_tips(session, context);
    }
    boards
}

/// The player's well, which says who is ahead, and the ghost's.
fn race(session: &Session, ghost: &Ghost, context: &Context) -> Vec<Board> {
    let mut own = board::to_beat(session.own(), ghost.record(), context);
    own.left.insert(0, lead::figure(words::you(), session.lead_over(ghost)));
    let side = session.ghost_side(ghost);
    let mut other = board::of(side, None, context);
    other.left.insert(0, Figure::new(Size::Normal, ghost_name(ghost), String::new()));
    other.instructions.clear();
    if side.is_over {
        board::bring_to_rest(&mut other);
    }
    vec![own, other]
}

pub fn ghost_name(ghost: &Ghost) -> String {
    ghost.name().map_or_else(words::ghost_player, String::from)
}

/// Only then is one side "You". Two people, or two bots, go by their places.
pub fn is_person_against_bot(session: &Session) -> bool {
    !session.is_watched() && !session.is_for_two()
}

pub fn side_names(session: &Session) -> [String; 2] {
    match is_person_against_bot(session) {
        true => [words::you(), words::bot()],
        false => [words::left_player(), words::right_player()],
    }
}

/// A few words for someone who has never finished a game, over their first pieces.
fn first_tips(session: &Session, context: &Context) -> String {
    let (game, key) = (session.game(), |button| hints::key(Command::Button(button), context));
    let drop = if game.rules_in_force().has(Button::Drop) { Button::Drop } else { Button::Soft };
    match (game.tally().pieces, context.device.touch) {
        _ if session.is_for_two() || game.tally().lines > 0 => String::new(),
        (..3, true) if context.settings().get(&GESTURES) => words::lesson_gestures(),
        (..3, true) => words::lesson_buttons(),
        (..3, false) => {
            words::lesson_keys(key(Button::Left), key(Button::Right), key(Button::Cw), key(drop))
        }
        (3..7, false) if game.can_hold() && game.hold().is_none() => {
            words::lesson_hold(key(Button::Hold))
        }
        _ => String::new(),
    }
}

fn hints(session: &Session, context: &Context) -> Vec<Hint> {
    let mut hints = match (session.is_watched(), session.is_for_two()) {
        (true, _) => Vec::new(),
        (_, true) => hints_for_two(context),
        _ => hints::of_buttons(session.game().rules_in_force(), context),
    };
    hints.push(hints::of(Command::Pause, context));
    if !session.is_for_two() {
        hints.push(hints::of(Command::Restart, context));
    }
    hints.extend(quit_hint(context));
    hints
}

pub fn quit_hint(context: &Context) -> Option<Hint> {
    let quit = Chord::plain(Key::Keyboard(Code::KeyQ));
    (context.device.terminal && context.settings().keys.command(&quit).is_none())
        .then(|| Hint::new(quit.label(), words::hint_quit()))
}

fn hints_for_two(context: &Context) -> Vec<Hint> {
    use Button::{Ccw, Cw, Drop, Hold, Left, Right, Soft};
    let groups: [(&[Button], Words); 4] = [
        (&[Left, Soft, Right], words::hint_move),
        (&[Drop], words::hint_drop),
        (&[Ccw, Cw], words::hint_turn),
        (&[Hold], words::hint_hold),
    ];
    let mut hints = Vec::new();
    for seat in 0..2 {
        for (buttons, label) in groups {
            let key = |&button: &Button| hints::key(Command::ForTwo(seat, button), context);
            hints.push(Hint::new(buttons.iter().map(key).collect::<Vec<_>>().join(" "), label()));
        }
    }
    hints
}
