//! Outside a room: on the way in, or parted from it, and why.

use fourfall_protocol::{Reason, VERSION};

use super::{Action, rated};
use crate::{
    online::{Farewell, Server, Visit},
    screens::parts::home,
    shell::{Context, Control, Form},
    view::{Page, Style},
    words,
};

pub fn form(context: &Context) -> Form<Action> {
    let farewell = context.online.visit.as_ref().and_then(|visit| Some((visit, visit.farewell?)));
    let (name, rows) = match farewell {
        Some((visit, farewell)) => ("gone", parted(visit, farewell, context)),
        // A second press of Accept must not call the match off.
        None if context.online.visit.as_ref().is_some_and(Visit::is_contender) => {
            ("entering", vec![Control::new(Style::Title, words::connecting())])
        }
        None => (
            "entering",
            vec![
                Control::new(Style::Title, words::connecting()),
                Control::does(Style::Button, words::cancel(), Action::Leave),
            ],
        ),
    };
    let form = Form::list(Page { name, ..Page::default() }, rows);
    Form { escape: Some(Action::Leave), ..home::beside_a_well(form) }
}

fn parted(visit: &Visit, farewell: Farewell, context: &Context) -> Vec<Control<Action>> {
    let mut rows = vec![
        Control::new(Style::Title, words::not_in_the_room()),
        Control::new(Style::Text, why_and_what_it_cost(visit, farewell, context)),
    ];
    use Reason::{NoSuchRoom, OtherVersion, Removed};
    if rated::is_in_doubt(visit) || visit.is_contender() && rated::verdict(visit).is_some() {
        rows.extend(rated::aftermath(visit, context));
        rows.push(Control::does(Style::Button, words::menu(), Action::Leave));
    } else if matches!(farewell, Farewell::Refused(NoSuchRoom | OtherVersion { .. } | Removed)) {
        rows.push(Control::does(Style::Primary, words::menu(), Action::Leave));
    } else {
        rows.push(Control::does(Style::Primary, words::try_once_more(), Action::TryAgain));
        rows.push(Control::does(Style::Button, words::menu(), Action::Leave));
    }
    rows
}

pub fn why_and_what_it_cost(visit: &Visit, farewell: Farewell, context: &Context) -> String {
    let why = match farewell {
        Farewell::Refused(Reason::NoSuchRoom)
            if visit.was_cut_short() && visit.last_seen().is_some() =>
        {
            words::room_was_lost()
        }
        _ => why(farewell, Some(&visit.server), context),
    };
    // With no word from the server, the others may be playing on.
    let is_void =
        visit.was_cut_short() && !visit.is_contender() && farewell != Farewell::ServerGone;
    if is_void { words::two_sentences(why, words::round_is_void()) } else { why }
}

pub fn why(farewell: Farewell, server: Option<&Server>, context: &Context) -> String {
    let reason = match farewell {
        Farewell::NoServer => return words::no_server_at(server.map_or("", Server::as_str)),
        Farewell::ServerGone => return words::server_is_gone(),
        Farewell::Refused(reason) => reason,
    };
    match reason {
        Reason::OtherVersion { theirs } if theirs < VERSION => words::server_is_older(),
        Reason::OtherVersion { .. } if context.device.terminal => words::server_is_newer(),
        Reason::OtherVersion { .. } => words::server_is_newer_than_page(),
        Reason::NoSuchRoom => words::room_is_gone(),
        Reason::RoomIsFull => words::room_is_full(),
        Reason::Removed => words::you_were_removed(),
        Reason::JoinedElsewhere => words::joined_elsewhere(),
        Reason::Left | Reason::TooSlow => words::away_too_long(),
        Reason::TooManyConnections => words::too_many_connections(),
        Reason::NotConfirmed => words::not_confirmed(),
        Reason::Stopping => words::server_is_stopping(),
        Reason::Unavailable => words::server_is_unavailable(),
        Reason::TooManyRooms => words::too_many_rooms(),
        Reason::AheadOfTheClock => words::clock_ran_ahead(),
        Reason::TooManyInputs | Reason::TooManyMessages | Reason::TooLarge => {
            words::sent_too_much()
        }
        Reason::Malformed | Reason::Disorder | Reason::NotYourSeat => words::server_misunderstood(),
    }
}
