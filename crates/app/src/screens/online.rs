//! The way online: a room of one's own, a friend's link, one of the server's public rooms,
//! and its ladder.

use fourfall_engine::Kind;
use fourfall_protocol::{Board, Code};

use super::{
    Open,
    ladder::{boards, queue, you},
    parts::{home, name},
    room,
};
use crate::{
    modes,
    online::{Listed, Server},
    shell::{Context, Control, Form, Go, Screen},
    time::Wake,
    view::{Effect, Style},
    words,
};

#[derive(Default)]
pub struct OnlineScreen {
    /// Whether what is being typed is a server's address, and not a name.
    asks_for_server: bool,
}

#[derive(Clone)]
pub enum Action {
    /// With no code, a new room.
    Enter(Option<Code>),
    AskForLink,
    AskForName,
    AskForServer,
    LookAgain,
    Open(Open),
    Back,
}

pub fn open(context: &mut Context) -> Go {
    context.online.directory.forget();
    Go::to(OnlineScreen::default())
}

impl Screen for OnlineScreen {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let (online, server) = (&context.online, context.online.server(&context.profile));
        let has_server = server.is_some() && !online.directory.has_no_server();
        let mut rows = match (&server, has_server) {
            (Some(_), true) => vec![
                Control::does(Style::Primary, words::make_room(), Action::Enter(None)),
                Control::new(Style::Text, words::make_room_note()),
            ],
            _ => how_to_get_a_server(server.as_ref(), context),
        };
        if has_server || context.device.terminal {
            rows.push(Control::does(Style::Item, words::join_by_link(), Action::AskForLink));
        }
        if context.device.terminal {
            let address = server.map(|server| server.to_string()).unwrap_or_default();
            rows.push(
                Control::does(Style::Item, words::server(), Action::AskForServer).value(address),
            );
        }
        if has_server {
            rows.push(name::row(Action::AskForName, context));
            rows.extend(ladder(context));
            rows.push(Control::new(Style::Heading, words::public_rooms()));
            match online.directory.rooms() {
                None => rows.push(Control::new(Style::Text, words::looking())),
                Some([]) => rows.push(Control::new(Style::Text, words::no_public_rooms())),
                Some(rooms) => rows.extend(rooms.iter().map(listed)),
            }
        }
        home::beside_a_well(Form::sheet("online", words::online(), rows, Action::Back))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let server = context.online.server(&context.profile);
        self.asks_for_server = matches!(action, Action::AskForServer);
        match action {
            Action::Enter(code) => {
                return server.map_or(Go::Stay, |server| room::enter(server, code, context));
            }
            Action::AskForLink => context.effects.push(Effect::AskForText),
            Action::AskForName => name::ask(context),
            Action::AskForServer => {
                let address = server.map(|server| server.to_string());
                context.effects.push(Effect::AskForServer(address.unwrap_or_default()));
            }
            Action::LookAgain => context.online.directory.forget(),
            Action::Open(open) => return open(context),
            Action::Back => return Go::Back,
        }
        Go::Stay
    }

    fn update(&mut self, Context { online, profile, now, .. }: &mut Context) {
        if let Some(server) = online.server(profile) {
            online.make_up_a_name(profile);
            online.look_for_rooms(&server, now.clock);
        }
    }

    fn next_wake(&self, context: &Context) -> Wake {
        context.online.directory.next_wake()
    }

    fn take_name(&mut self, text: &str, context: &mut Context) -> Go {
        if !self.asks_for_server {
            name::take(text, context);
            return Go::Stay;
        }
        match Server::read(text) {
            Some(server) => context.profile.change_visitor(|it| it.server = server.to_string()),
            None => context.tell(words::bad_server_address()),
        }
        context.online.directory.forget();
        Go::ToRow(None)
    }
}

fn how_to_get_a_server(silent: Option<&Server>, context: &Context) -> Vec<Control<Action>> {
    let why = match (silent, context.device.terminal) {
        (Some(server), _) => words::no_server_at(server.to_string()),
        (None, true) => words::no_server_chosen(),
        (None, false) => words::no_server_for_a_file(),
    };
    let mut rows: Vec<_> = [why, words::how_to_get_a_server(), words::challenge_needs_no_server()]
        .map(|text| Control::new(Style::Text, text))
        .into();
    rows.extend(
        silent.map(|_| Control::does(Style::Item, words::try_once_more(), Action::LookAgain)),
    );
    rows
}

fn ladder(context: &Context) -> [Control<Action>; 4] {
    let item = |label, open: Open| Control::does(Style::Item, label, Action::Open(open));
    let looking = context.online.ladder.in_queue(context.now.clock).map(|_| words::looking());
    let name = you::own_name(context).map(|name| name.as_str().into());
    [
        Control::new(Style::Heading, words::the_ladder()),
        item(words::rated_match(), queue::open).value(looking.unwrap_or_default()),
        item(words::leaderboards(), |_| boards::open(Some(Board::Sprint))),
        item(words::your_player(), you::open).value(name.unwrap_or_default()),
    ]
}

fn listed(room: &Listed) -> Control<Action> {
    let about =
        words::side_by_side((modes::of(room.mode).name)(), words::count_players(room.players));
    Control::does(
        Style::Door(Some(Kind::S)),
        room.host.as_str().into(),
        Action::Enter(Some(room.code)),
    )
    .value(if room.is_playing { words::room_is_playing() } else { String::new() })
    .note(about)
}
