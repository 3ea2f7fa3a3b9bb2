//! Someone in the room, and what they or the host may change about them.

use fourfall_engine::Kind;
use fourfall_protocol::{HIGHEST_HANDICAP, Member, MemberId, Order, Role, ToServer};

use crate::{
    cycle::{cycle, cycle_through},
    online::{Visit, names},
    screens::parts::name,
    settings::table::STRONGEST,
    shell::{Context, Control, Form, Go, Screen},
    view::Style,
    words,
};

pub struct MemberScreen(pub MemberId);

#[derive(Clone)]
pub enum Action {
    AskForName,
    Give(Role),
    Handicap(u8),
    Retrain(u8),
    Remove,
    Back,
}

const ROLES: [Role; 6] = [
    Role::Alone,
    Role::InTeam(0),
    Role::InTeam(1),
    Role::InTeam(2),
    Role::InTeam(3),
    Role::Spectator,
];

impl Screen for MemberScreen {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let visit = context.online.visit.as_ref();
        let (title, rows) = match visit.and_then(|visit| Some((visit, visit.member(self.0)?))) {
            Some((visit, member)) => (member.name.as_str().into(), rows(member, visit, context)),
            None => (String::new(), vec![Control::new(Style::Text, words::member_is_gone())]),
        };
        Form::sheet("member", title, rows, Action::Back)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let (online, member) = (&mut context.online, self.0);
        match action {
            Action::AskForName => name::ask(context),
            Action::Give(role) if online.visit.as_ref().is_some_and(Visit::is_host) => {
                online.order(Order::Give { member, role });
            }
            Action::Give(role) => online.say(ToServer::Take(role)),
            Action::Handicap(rows) => online.order(Order::Handicap { member, rows }),
            Action::Retrain(level) => {
                online.order(Order::Retrain { member, level, name: names::of_bot(level) });
            }
            Action::Remove => {
                online.order(Order::Remove(member));
                return Go::Back;
            }
            Action::Back => return Go::Back,
        }
        Go::Stay
    }

    fn take_name(&mut self, typed: &str, context: &mut Context) -> Go {
        name::take(typed, context);
        Go::Stay
    }
}

fn rows(member: &Member, visit: &Visit, context: &Context) -> Vec<Control<Action>> {
    let is_own = visit.own().is_some_and(|own| own.id == member.id);
    let is_in_match = visit.room().is_some_and(|room| room.is_in_match);
    let &Member { role, handicap, bot, .. } = member;
    let choice = |may_change: bool, label, value, step: Box<dyn Fn(i32) -> Action>| match may_change
        && !is_in_match
    {
        true => Control::new(Style::Choice, label).value(value).on_step(step),
        false => Control::new(Style::Fact, label).value(value),
    };
    let mut rows = Vec::from_iter(is_own.then(|| name::row(Action::AskForName, context)));
    rows.extend(bot.map(|level| {
        let step = move |step| {
            Action::Retrain(cycle(usize::from(level.max(1)) - 1, step, STRONGEST.into()) as u8 + 1)
        };
        choice(visit.is_host(), words::level(), words::level_number(level), Box::new(step))
    }));
    let step = move |step| Action::Give(cycle_through(&ROLES, role, step));
    rows.push(choice(
        is_own || visit.is_host(),
        words::member_side(),
        role_in_words(role),
        Box::new(step),
    ));
    let step = move |step| {
        Action::Handicap(cycle(handicap.into(), step, usize::from(HIGHEST_HANDICAP) + 1) as u8)
    };
    let handicap =
        choice(visit.is_host(), words::handicap(), words::row_count(handicap), Box::new(step));
    rows.push(handicap.note(words::handicap_note()));
    if visit.is_host() && !is_own {
        rows.push(Control::does(Style::Item, words::remove_member(), Action::Remove));
    }
    rows.extend(is_in_match.then(|| Control::new(Style::Text, words::changes_between_matches())));
    rows
}

pub fn role_in_words(role: Role) -> String {
    match role {
        Role::Alone => words::role_alone(),
        Role::InTeam(team) => words::team(team),
        Role::Spectator => words::role_spectator(),
    }
}

/// A team shares one.
pub fn icon(id: MemberId, role: Role) -> Kind {
    const ICONS: [Kind; 7] = [Kind::Z, Kind::J, Kind::S, Kind::O, Kind::T, Kind::L, Kind::I];
    match role {
        Role::InTeam(team) => ICONS[usize::from(team) % ICONS.len()],
        Role::Alone | Role::Spectator => ICONS[(id.0 as usize % ICONS.len() + 3) % ICONS.len()],
    }
}
