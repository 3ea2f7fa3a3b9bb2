//! The panels of a game that stands still: paused, about to be ended, or ended elsewhere.

use super::Action;
use crate::{
    modes::Family,
    play::{Series, Session, Task},
    shell::Control,
    view::Style,
    words,
};

/// `ranking` is what has become of it, if it was meant for a board.
pub fn paused(session: &Session, ranking: Option<String>) -> Vec<Control<Action>> {
    let end = match session.mode().family {
        Family::Endless => Control::does(Style::Item, words::finish(), Action::Finish),
        Family::Versus => Control::does(Style::Item, words::end_match(), Action::AskToEnd),
        Family::Solo | Family::Practice => {
            Control::does(Style::Item, words::end_game(), Action::AskToEnd)
        }
    };
    // A task is ended by doing it, which its last panel takes for granted.
    let end = (session.task == Task::Free).then_some(end);
    let kept = if session.is_worth_keeping() { words::game_is_kept() } else { String::new() };
    let mut rows = vec![
        Control::new(Style::Title, words::paused()).note(ranking.unwrap_or_default()),
        Control::does(Style::Primary, words::resume(), Action::Resume),
        Control::does(Style::Item, words::restart(), Action::Restart),
        Control::does(Style::Item, words::settings(), Action::Settings),
        Control::does(Style::Item, words::quit_to_menu(), Action::Quit).value(kept),
    ];
    rows.extend(end);
    rows
}

/// Enter, pressed out of habit, goes on with the game.
pub fn confirm_end(session: &Session) -> Vec<Control<Action>> {
    let question =
        if session.series.is_some() { words::end_this_match() } else { words::end_this_game() };
    let is_against_bot = session.series.and_then(Series::bot_level).is_some();
    let cost = if is_against_bot { words::round_counts_as_lost() } else { String::new() };
    vec![
        Control::new(Style::Title, question).note(cost),
        Control::does(Style::Primary, words::keep_playing(), Action::Resume),
        Control::does(Style::Item, words::end_it(), Action::Finish),
    ]
}

pub fn ended_elsewhere() -> Vec<Control<Action>> {
    vec![
        Control::new(Style::Title, words::finished()).note(words::ended_elsewhere()),
        Control::does(Style::Primary, words::menu(), Action::Quit),
    ]
}
