//! The ladder: the player, the queue for a rated match, ranked runs, and the leaderboards.

pub mod boards;
mod fetched;
mod figures;
mod happenings;
mod offer;
pub mod player;
pub mod queue;
pub mod ranked;
mod status;
pub mod you;

use fourfall_protocol::{Reason, Refusal};

pub use self::{
    figures::{change_in_words, rating_in_words},
    happenings::follow,
    status::status,
};
use super::room;
use crate::{
    online::{Farewell, Server, Trouble},
    shell::Context,
    words,
};

fn server(context: &Context) -> Option<Server> {
    context.online.server(&context.profile)
}

/// Makes sure of a booth, if this device has a player.
fn call(context: &mut Context) {
    if let Some(server) = server(context) {
        context.online.ladder.call(&server, None, &mut context.profile, context.now.clock);
    }
}

/// The same, making a player under the online name if it has none.
fn call_or_sign_up(context: &mut Context) {
    if let Some(server) = server(context) {
        let name = context.online.make_up_a_name(&mut context.profile);
        context.online.ladder.call(&server, Some(name), &mut context.profile, context.now.clock);
    }
}

fn trouble_in_words(trouble: Trouble, context: &Context) -> String {
    match trouble {
        Trouble::Parted(Farewell::Refused(Reason::JoinedElsewhere | Reason::Left)) => {
            words::server_is_gone()
        }
        Trouble::Parted(farewell) => room::why_parted(farewell, server(context).as_ref(), context),
        Trouble::Refused(Refusal::UnknownKey) => words::player_is_unknown(),
        Trouble::Refused(Refusal::UnknownCode) => words::code_is_unknown(),
        Trouble::Refused(Refusal::NameIsTaken) => words::name_is_taken(),
        Trouble::Refused(Refusal::Banned) => words::player_is_banned(),
        Trouble::Refused(Refusal::TooManyPlayers) => words::too_many_players(),
        Trouble::Refused(Refusal::Trouble) => words::database_is_down(),
    }
}
