//! What happens on the ladder reaches the player on any screen, but never breaks into a game.

use std::{any::TypeId, mem};

use fourfall_protocol::Name;

use super::{
    call, figures,
    offer::{self, OfferScreen},
    ranked, trouble_in_words,
};
use crate::{
    online::LadderNews,
    screens::{parts::name, room},
    shell::{Context, Go, Stack, keys},
    view::Sound,
    words::{self, format},
};

pub fn follow(stack: &mut Stack, context: &mut Context) {
    context.games.go_to_boards = ranked::is_on(context);
    if context.games.current.as_ref().is_some_and(|session| session.meant_for.is_some()) {
        call(context);
    }
    let Context { online, profile, games, now, .. } = context;
    online.ladder.follow(games.current.as_mut(), now.clock);
    online.ladder.update(profile, now.clock);
    if online.ladder.offer.as_mut().is_some_and(|offer| mem::take(&mut offer.is_new)) {
        context.play_sound(Sound::Paired);
    }
    // Even a notice would take room from a phone's well.
    if keys::is_playing(stack, context) {
        return;
    }
    match (&context.online.ladder.offer, stack.screen().kind() == TypeId::of::<OfferScreen>()) {
        (Some(_), false) => stack.go(offer::open(context.now.clock), context),
        (None, true) => stack.go(Go::Back, context),
        _ => {}
    }
    for news in context.online.ladder.take_news() {
        tell(news, stack, context);
    }
}

fn tell(news: LadderNews, stack: &Stack, context: &mut Context) {
    let mut go_by = |name: &Name| name::take(name.as_str(), context);
    let text = match news {
        LadderNews::DeviceAdded(name) => {
            go_by(&name);
            words::device_is_added(name.as_str())
        }
        LadderNews::Renamed(name) => return go_by(&name),
        LadderNews::Deleted => words::player_is_deleted(),
        LadderNews::Trouble(trouble) => trouble_in_words(trouble, context),
        LadderNews::OutOfQueue(trouble) => {
            format::sentences([trouble_in_words(trouble, context), words::out_of_queue()])
        }
        LadderNews::OfferLapsed => {
            format::sentences([words::offer_lapsed(), words::out_of_queue()])
        }
        LadderNews::Counted(_) if room::is_showing(stack) => return,
        LadderNews::Counted(None) => words::match_is_void(),
        LadderNews::Counted(Some(change)) => words::match_counted(figures::change_in_words(change)),
        LadderNews::Placed(placing) => words::of_last_run(ranked::placing_in_words(placing)),
    };
    context.tell(text);
}
