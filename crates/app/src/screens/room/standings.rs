//! The panel at a round's end: who won, everyone's place, and what to do next.

use fourfall_engine::Mode;
use fourfall_protocol::{Phrase, Role, Verdict};

use super::{
    Action, Showing, games, member, rated,
    wells::{Wells, is_duel, name_of},
};
use crate::{
    input::Code,
    online::{Battle, Visit},
    screens::parts::{board, facts, hints},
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
    // Between a match's rounds, the wells stay where they are.
    let is_report = is_duel(battle) && !goes_on;
    if is_report {
        rows.extend(both_sides(battle, wells.large(battle)));
    } else {
        let is_listed =
            |&(rank, &seat): &(usize, &usize)| rank < LISTED || battle.own() == Some(seat);
        let listed = seats.iter().enumerate().filter(is_listed);
        rows.extend(listed.map(|(_, &seat)| standing(battle, seat)));
    }

    let button = |label, action, key| Control::does(Style::Button, label, action).shortcut(key);
    let was_rated = !goes_on && visit.room().is_some_and(|room| room.is_rated);
    if rated::verdict(visit) == Some(&Verdict::NotKept) {
        rows.push(Control::new(Style::Text, words::round_not_kept()));
    }
    match (goes_on, visit.is_host()) {
        _ if was_rated => rows.extend(rated::aftermath(visit, context)),
        (true, _) => rows.push(Control::new(Style::Text, words::next_round_is_coming())),
        (false, true) => rows.push(Control::does(Style::Primary, words::rematch(), Action::Start)),
        (false, false) => rows.push(Control::does(
            Style::Primary,
            words::ask_for_rematch(),
            Action::Say(Phrase::Again),
        )),
    }
    rows.push(Control::does(Style::Button, words::say_something(), Action::Phrases));
    if !goes_on {
        rows.extend([
            button(words::review(), Action::Review, Code::KeyV),
            button(words::watch(), Action::Watch, Code::KeyW),
            button(words::share(), Action::Share, Code::KeyL),
        ]);
    }
    let (way_out, escape) = match was_rated {
        true => (words::menu(), Action::Leave),
        false => (words::room(), Action::Show(Showing::Lobby)),
    };
    rows.push(button(way_out, escape, Code::Escape));
    let page = Page { name: "standings", ..wells.page(battle, context) };
    let mut form = Form { escape: Some(escape), ..Form::new(page, rows) };
    if battle.side(wells.large(battle)).is_ending(context.motion()) {
        board::show_ending(&mut form, false);
        // With the buttons still under it, a phone's well stays where it was.
        let rules = battle.own().map(|own| battle.side(own).game.rules_in_force());
        form.page.hints = rules.map(|rules| hints::of_buttons(rules, context)).unwrap_or_default();
    } else if is_report {
        facts::report(&mut form.page);
    }
    form
}

fn both_sides(battle: Battle, first: usize) -> Vec<Control<Action>> {
    let seats = [first, 1 - first];
    let have_left =
        seats.into_iter().filter(|&it| battle.has_forfeited(it) && battle.own() != Some(it));
    let note = |seat| words::labelled_value(name_of(battle, seat), words::has_forfeited());
    let columns =
        facts::columns(seats.map(|it| battle.side(it)), seats.map(|it| name_of(battle, it)));
    have_left.map(|seat| Control::new(Style::Text, note(seat))).chain(columns).collect()
}

/// `seats` are in the order of their places.
fn verdict(visit: &Visit, battle: Battle, seats: &[usize], goes_on: bool) -> Control<Action> {
    // Whoever leaves a rated match has lost it, whatever its last round said.
    let victor = match rated::verdict(visit) {
        Some(&Verdict::Counted { winner, .. }) => Some(winner),
        _ => None,
    };
    let is_first = |&seat: &usize| {
        victor.map_or(battle.place(seat) == Some(1), |victor| battle.seats()[seat].member == victor)
    };
    let winners: Vec<usize> = seats.iter().copied().filter(is_first).collect();
    let role = |seat: usize| battle.seats()[seat].role;
    let has_won_match = winners
        .iter()
        .any(|&seat| visit.room().is_some_and(|room| battle.wins(seat) >= room.options.first_to));
    let prize = if victor.is_some() || has_won_match && !goes_on { "match" } else { "round" };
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
