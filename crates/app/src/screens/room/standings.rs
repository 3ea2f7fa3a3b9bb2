//! The panel at a round's end: who won, everyone's place, and what to do next.

use fourfall_engine::Mode;
use fourfall_protocol::{Phrase, Role};

use super::{
    Action, Showing, games, member,
    wells::{Wells, is_duel, name_of},
};
use crate::{
    input::Code,
    online::{Battle, Visit},
    shell::{Context, Control, Form},
    view::{Page, Style, Tone, loss},
    words::{self, format},
};

/// So many of the first places are listed, and then the player's own.
const LISTED: usize = 4;

pub fn form(visit: &Visit, battle: Battle, wells: &Wells, context: &Context) -> Form<Action> {
    let goes_on = visit.room().is_some_and(|room| room.is_in_match);
    let mut seats: Vec<usize> = (0..battle.seats().len()).collect();
    seats.sort_by_key(|&seat| battle.place(seat));
    let mut rows = vec![verdict(visit, battle, &seats, goes_on)];
    let listed = seats
        .iter()
        .enumerate()
        .filter(|&(rank, &seat)| rank < LISTED || battle.own() == Some(seat));
    rows.extend(listed.map(|(_, &seat)| standing(battle, seat)));

    let button = |label, action, key| Control::does(Style::Button, label, action).shortcut(key);
    let to_lobby = Action::Show(Showing::Lobby);
    rows.push(match (goes_on, visit.is_host()) {
        (true, _) => Control::new(Style::Text, words::next_round_is_coming()),
        (false, true) => Control::does(Style::Primary, words::rematch(), Action::Start),
        (false, false) => {
            Control::does(Style::Primary, words::ask_for_rematch(), Action::Say(Phrase::Again))
        }
    });
    rows.push(Control::does(Style::Button, words::say_something(), Action::Phrases));
    if !goes_on {
        rows.extend([
            button(words::review(), Action::Review, Code::KeyV),
            button(words::watch(), Action::Watch, Code::KeyW),
            button(words::share(), Action::Share, Code::KeyL),
        ]);
    }
    rows.push(button(words::room(), to_lobby, Code::Escape));
    let page = Page { name: "standings", ..wells.page(battle, context) };
    Form { escape: Some(to_lobby), ..Form::new(page, rows) }
}

/// `seats` are in the order of their places.
fn verdict(visit: &Visit, battle: Battle, seats: &[usize], goes_on: bool) -> Control<Action> {
    let winners: Vec<usize> =
        seats.iter().copied().filter(|&it| battle.place(it) == Some(1)).collect();
    let role = |seat: usize| battle.seats()[seat].role;
    let has_won_match = winners
        .iter()
        .any(|&seat| visit.room().is_some_and(|room| battle.wins(seat) >= room.options.first_to));
    let prize = if has_won_match && !goes_on { "match" } else { "round" };
    let has_won = battle.own().is_some_and(|own| winners.contains(&own));
    let (title, is_won) = match (&winners[..], winners.first().map(|&first| role(first))) {
        (_, Some(Role::InTeam(team)))
            if winners.iter().all(|&it| role(it) == Role::InTeam(team)) =>
        {
            (words::someone_won(words::team(team), prize), has_won)
        }
        ([_], _) if has_won => (words::you_won(prize), true),
        (&[winner], _) => (words::someone_won(name_of(battle, winner), prize), false),
        _ => (words::a_draw(), false),
    };
    let result = match battle.own() {
        Some(own) if is_duel(battle) => words::series_score(battle.wins(own), battle.wins(1 - own)),
        Some(own) => words::place_of(place(battle, own), seats.len()),
        None => String::new(),
    };
    let why = battle.own().and_then(|own| match battle.has_forfeited(own) {
        true => Some(words::you_forfeited()),
        false => loss::why(battle.side(own).game).filter(|_| !has_won),
    });
    let tone = if is_won { Tone::Good } else { Tone::Plain };
    Control::new(Style::Title, title).value(result).note(why.unwrap_or_default()).tone(tone)
}

fn standing(battle: Battle, seat: usize) -> Control<Action> {
    let (side, player) = (battle.side(seat), &battle.seats()[seat]);
    let played = match side.setup.mode {
        _ if battle.has_forfeited(seat) => words::has_forfeited(),
        Mode::Versus => words::rows_sent(side.run.stats.attack),
        _ => games::progress(side),
    };
    let wins = Some(battle.wins(seat)).filter(|&wins| wins > 0 && !is_duel(battle));
    Control::new(Style::Member(member::icon(player.member, player.role)), name_of(battle, seat))
        .note(wins.map(words::win_count).into_iter().fold(played, words::side_by_side))
        .value(place(battle, seat))
}

fn place(battle: Battle, seat: usize) -> String {
    battle.place(seat).map(format::place).unwrap_or_default()
}
