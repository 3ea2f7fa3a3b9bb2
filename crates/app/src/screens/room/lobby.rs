//! A room between matches: its link, what it will play, who is in it, and a well to warm up in.

use fourfall_protocol::{Member, Order, Role, RoomView};

use super::{Action, Showing, games, member};
use crate::{
    input::{Code, Command},
    online::Visit,
    play::Session,
    screens::parts::{board, hints, home},
    shell::{Context, Control, Form},
    view::{Board, Hint, Layout, Page, Style, Tone},
    words,
};

pub fn form(
    visit: &Visit,
    room: &RoomView,
    warm_up: Option<&Session>,
    context: &Context,
) -> Form<Action> {
    let mut rows = Vec::new();
    // A phone has no room for more beside a well that is being played.
    if warm_up.is_none() {
        rows.extend(invitation(visit));
        rows.extend(things_to_do(visit, room));
        rows.push(game(visit, room));
    }
    rows.extend(members(visit, room));
    match warm_up {
        Some(warm_up) => warming_up(warm_up, rows, context),
        None => {
            rows.push(
                Control::does(Style::Nav, words::menu(), Action::Home).shortcut(Code::Escape),
            );
            rows.push(Control::does(Style::Nav, words::leave(), Action::Leave));
            let page = Page { name: "room", ..Page::default() };
            Form { escape: Some(Action::Home), ..home::beside_a_well(Form::list(page, rows)) }
        }
    }
}

/// The server would ignore it with no opponents, so the host is told why.
pub fn start(context: &mut Context) {
    let members = context.online.room().into_iter().flat_map(|room| &room.members);
    let roles: Vec<Role> =
        members.filter(|it| is_playing(it) && it.is_connected).map(|it| it.role).collect();
    match Role::are_opposed(roles.iter().copied()) {
        true => context.online.order(Order::Start),
        false if roles.len() < 2 => context.tell(words::needs_two_players()),
        false => context.tell(words::needs_two_teams()),
    }
}

fn is_playing(member: &Member) -> bool {
    member.role != Role::Spectator
}

fn invitation(visit: &Visit) -> Option<Control<Action>> {
    let invitation = visit.invitation.as_ref()?;
    let row =
        Control::does(Style::Invitation(invitation.qr.clone()), words::invite(), Action::CopyLink);
    let note = if invitation.is_local { words::link_is_local() } else { String::new() };
    Some(row.value(invitation.link.clone()).note(note))
}

fn things_to_do(visit: &Visit, room: &RoomView) -> Vec<Control<Action>> {
    let button = |label, action| Control::does(Style::Button, label, action);
    let say = button(words::say_something(), Action::Phrases);
    let warm_up = button(words::warm_up(), Action::WarmUp);
    if room.is_in_match {
        let watch =
            Control::does(Style::Primary, words::back_to_round(), Action::Show(Showing::Wells));
        return vec![watch, warm_up, say];
    }
    let role = match visit.own().is_some_and(is_playing) {
        true => button(words::only_watch(), Action::Take(Role::Spectator)),
        false => button(words::join_in(), Action::Take(Role::Alone)),
    };
    if visit.is_host() {
        let start = Control::does(Style::Primary, words::start_match(), Action::Start);
        return vec![start, button(words::add_bot(), Action::AddBot), warm_up, say, role];
    }
    let host = visit.member(room.host).map_or("", |host| host.name.as_str());
    let warm_up = Control::does(Style::Primary, words::warm_up(), Action::WarmUp);
    vec![warm_up, say, role, Control::new(Style::Text, words::waiting_for_host(host))]
}

fn game(visit: &Visit, room: &RoomView) -> Control<Action> {
    let (game, first_to) = (&room.options.game, words::first_to(room.options.first_to));
    let row = Control::new(Style::Door(None), games::name(game)).note(games::phrase(game));
    if visit.is_host() && !room.is_in_match {
        row.value(words::side_by_side(first_to, words::change_room_options()))
            .on_press(Action::Options)
    } else {
        row.value(first_to)
    }
}

fn members(visit: &Visit, room: &RoomView) -> Vec<Control<Action>> {
    let (players, spectators): (Vec<_>, Vec<_>) =
        room.members.iter().partition(|it| is_playing(it));
    let watching = (!spectators.is_empty()).then(|| words::count_watching(spectators.len()));
    let heading = Control::new(Style::Heading, words::count_playing(players.len()));
    let rows = players.into_iter().chain(spectators).map(|member| member_row(member, visit, room));
    [heading.value(watching.unwrap_or_default())].into_iter().chain(rows).collect()
}

fn member_row(member: &Member, visit: &Visit, room: &RoomView) -> Control<Action> {
    let notes = [
        visit.own().filter(|own| own.id == member.id).map(|_| words::member_is_you()),
        (member.id == room.host).then(words::member_is_host),
        (member.role != Role::Alone).then(|| member::role_in_words(member.role)),
        (member.handicap > 0).then(|| words::starts_on_rows(member.handicap)),
    ];
    let (value, tone) = match member.wins {
        _ if !member.is_connected => (words::member_is_away(), Tone::Bad),
        0 => (String::new(), Tone::Plain),
        wins => (words::win_count(wins), Tone::Plain),
    };
    let style = Style::Member(member::icon(member.id, member.role));
    Control::does(style, member.name.as_str().into(), Action::Member(member.id))
        .note(notes.into_iter().flatten().reduce(words::side_by_side).unwrap_or_default())
        .value(value)
        .tone(tone)
}

fn warming_up(session: &Session, members: Vec<Control<Action>>, context: &Context) -> Form<Action> {
    let mut hints = hints::of_buttons(session.game().rules_in_force(), context);
    hints.push(Hint::new(words::key_escape(), words::hint_stop()));
    let page = Page {
        name: "room",
        layout: Layout::Bench,
        boards: vec![Board::of(session.game(), board::scene(session.own(), context))],
        live: true,
        hints,
        ..Page::default()
    };
    let stop = Action::StopWarmingUp;
    let mut rows =
        vec![Control::does(Style::Primary, words::stop_warming_up(), stop).shortcut(Code::Enter)];
    rows.extend(members);
    rows.push(Control::does(Style::Nav, words::done(), stop));
    Form { escape: Some(stop), commands: vec![(Command::Pause, stop)], ..Form::new(page, rows) }
}
