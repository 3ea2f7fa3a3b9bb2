//! What a screen has asked of the server's public routes.

use fourfall_engine::Replay;
use fourfall_protocol::{Code, Name};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::de::DeserializeOwned;

use crate::{
    screens::watch::Watch,
    shell::{Context, Go},
    words,
};

pub enum Fetched<T> {
    Wanted,
    /// At this address.
    Asked(String),
    Failed,
    Got(T),
}

/// A game's replay that is on its way: its address, and whose it is, to lead on to their page.
#[derive(Default)]
pub struct Opening(Option<(String, Option<Name>)>);

impl<T: DeserializeOwned> Fetched<T> {
    /// Unless it has been asked for.
    pub fn ask(&mut self, route: &str, context: &mut Context) {
        if matches!(self, Self::Wanted) {
            *self = fetch(route, context).map_or(Self::Failed, Self::Asked);
        }
    }

    pub fn take(&mut self, address: &str, text: Option<&str>) {
        if matches!(self, Self::Asked(asked) if asked == address) {
            let page = text.and_then(|text| serde_json::from_str(text).ok());
            *self = page.map_or(Self::Failed, Self::Got);
        }
    }

    /// Its answer would go to another screen.
    pub fn put_off(&mut self) {
        if matches!(self, Self::Asked(_)) {
            *self = Self::Wanted;
        }
    }
}

impl Opening {
    pub fn ask(&mut self, game: Code, player: Option<Name>, context: &mut Context) {
        self.0 = fetch(&format!("games/{game}"), context).map(|address| (address, player));
        context.tell(words::fetching_replay());
    }

    pub fn take(&mut self, address: &str, text: Option<&str>, context: &mut Context) -> Go {
        let Some((_, player)) = self.0.take_if(|(asked, _)| asked == address) else {
            return Go::Stay;
        };
        match text.map(Replay::read) {
            Some(Ok(replay)) => {
                context.notice.clear();
                return Go::to(Watch::new(replay, context.now.clock).played_by(player));
            }
            Some(Err(_)) => context.tell(words::replay_unreadable()),
            None => context.tell(words::replay_not_given()),
        }
        Go::Stay
    }
}

/// As a part of an address.
pub fn escaped(name: &Name) -> String {
    utf8_percent_encode(name.as_str(), NON_ALPHANUMERIC).to_string()
}

/// It gives the address that it has asked for.
fn fetch(route: &str, context: &mut Context) -> Option<String> {
    let address = format!("{}/api/{route}", super::server(context)?);
    context.online.fetch(address.clone());
    Some(address)
}
