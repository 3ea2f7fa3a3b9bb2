//! The ways into a room.

use fourfall_formats::incoming::RoomLink;
use fourfall_protocol::Code;

use super::Room;
use crate::{
    online::{Offer, Server, Visit},
    shell::{Context, Go},
    words,
};

/// Goes to the room that the player is in.
pub fn show() -> Go {
    Go::only(Room::default())
}

/// With no `code`, the server makes a room. Any other room is left.
pub fn enter(server: Server, code: Option<Code>, context: &mut Context) -> Go {
    let Context { online, profile, games, now, .. } = context;
    games.pause(profile, *now);
    let is_there = |visit: &Visit| {
        code.is_some() && (&visit.server, visit.code, visit.farewell) == (&server, code, None)
    };
    if !online.visit.as_ref().is_some_and(is_there) {
        online.enter(server, code, profile, now.clock);
    }
    show()
}

/// Coming into its room accepts the match.
pub fn enter_rated(Offer { server, room, opponent, .. }: Offer, context: &mut Context) -> Go {
    let go = enter(server, Some(room), context);
    if let Some(visit) = &mut context.online.visit {
        visit.opponent = Some(opponent);
    }
    go
}

pub fn host(address: &str, context: &mut Context) -> Go {
    match Server::read(address) {
        Some(server) => enter(server, None, context),
        None => refuse(words::bad_server_address(), context),
    }
}

/// A terminal goes where the link says. A page has only its own server.
pub fn follow_link(link: &RoomLink, context: &mut Context) -> Go {
    let Some(code) = Code::read(&link.code) else { return refuse(words::bad_room_code(), context) };
    let (site, usual) = (Server::read(&link.site), context.online.server(&context.profile));
    let named = link.server.as_deref().and_then(Server::read).or(site.clone());
    match (named, usual) {
        (Some(server), _) if context.device.terminal => enter(server, Some(code), context),
        (Some(named), usual) if site.is_some() && Some(&named) != usual.as_ref() => {
            refuse(words::room_is_elsewhere(named.to_string()), context)
        }
        (_, Some(server)) => enter(server, Some(code), context),
        (_, None) => refuse(words::room_link_has_no_site(), context),
    }
}

/// After a reload, or by Back or Forward.
pub fn come_back(code: &str, context: &mut Context) -> Option<Go> {
    Some(enter(context.online.server(&context.profile)?, Some(Code::read(code)?), context))
}

/// If its room has gone meanwhile, the player is still owed word of their rating.
pub fn come_back_to_match(code: &str, context: &mut Context) -> Option<Go> {
    let go = come_back(code, context)?;
    context.online.visit.as_mut()?.was_contender = true;
    Some(go)
}

pub(super) fn try_again(context: &mut Context) -> Go {
    let way = context.online.visit.as_ref().map(|visit| (visit.server.clone(), visit.code));
    way.map_or(Go::Home, |(server, code)| enter(server, code, context))
}

fn refuse(why: String, context: &mut Context) -> Go {
    context.tell(why);
    Go::Stay
}
