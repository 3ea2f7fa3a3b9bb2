//! What happens in a room reaches the player on any screen.

use std::any::TypeId;

use fourfall_engine::{Button, Event, Input, Outcome};

use super::{Room, gone, rated, show};
use crate::{
    input::Source,
    online::{Farewell, Happening},
    play,
    screens::ladder::queue,
    shell::{Context, Go, Stack, keys},
    view::Effect,
    words,
};

pub fn follow(stack: &mut Stack, context: &mut Context) {
    let Context { online, profile, requests, now, .. } = context;
    online.update(profile, requests, now.clock);
    hand_over_keys(stack, context);
    for happening in
        context.online.visit.as_mut().map(|it| it.take_happenings()).unwrap_or_default()
    {
        let is_showing = is_showing(stack);
        let is_seated = context.online.battle().is_some_and(|battle| battle.own().is_some());
        // The room has gone on to another phase, whose rows are not these.
        if is_showing && !matches!(happening, Happening::Played(_)) {
            stack.go(Go::ToRow(None), context);
        }
        match happening {
            Happening::Played(events) => pass_on(&events, context),
            Happening::Entered => stack.go(Go::Changed, context),
            Happening::RoundBegan if is_seated && !is_showing => {
                keys::release_all(stack, context);
                stack.pause(context);
                stack.go(show(), context);
            }
            Happening::RoundEnded if is_seated => finish(context),
            Happening::Parted(farewell) => part(farewell, stack, context),
            Happening::RoundBegan | Happening::RoundEnded => {}
        }
    }
    let online = &mut context.online;
    if let Some(visit) = online.visit.as_ref().filter(|visit| rated::is_in_doubt(visit)) {
        visit.code.inspect(|&room| online.ladder.inquire(&visit.server, room, context.now.clock));
    }
}

pub fn is_showing(stack: &Stack) -> bool {
    stack.screen().kind() == TypeId::of::<Room>()
}

/// One who accepted a match that the other did not goes back in the queue.
fn part(farewell: Farewell, stack: &mut Stack, context: &mut Context) {
    let Some(visit) = &context.online.visit else { return };
    if rated::was_stood_up(visit) {
        context.tell(words::two_sentences(words::not_confirmed(), words::back_in_queue()));
        queue::join(context);
        if is_showing(stack) {
            context.online.leave(context.now.clock);
            stack.go(Go::only(queue::Queue), context);
        }
    } else if !is_showing(stack) {
        context.tell(gone::why_and_what_it_cost(visit, farewell, context));
    }
}

/// The well has the keys only while it is on the screen. Those that are down count from then.
fn hand_over_keys(stack: &Stack, Context { online, held, now, .. }: &mut Context) {
    let Some(game) = online.battle().and_then(|battle| battle.own_game()) else { return };
    let is_held = |button| stack.screen().shows_battle() && held.is_down(0, button);
    let change = |&button: &Button| match (game.is_down(button), is_held(button)) {
        (true, false) => Some(Input::Release(button)),
        (false, true) if button.repeats() => Some(Input::Press(button)),
        _ => None,
    };
    let changes: Vec<Input> = Button::ALL.iter().filter_map(change).collect();
    changes.into_iter().for_each(|input| online.input(input, now.clock));
}

/// To a gesture that is being held, to the speakers, and to scripts.
fn pass_on(events: &[Event], context: &mut Context) {
    if events.iter().any(|event| matches!(event, Event::Appeared(_) | Event::Locked { .. }))
        && let Some((_, input)) = context.held.release(&Source::Gesture)
    {
        context.online.input(input, context.now.clock);
    }
    context.play_sounds(events.iter());
    let own = context.online.battle().and_then(|battle| Some(battle.side(battle.own()?)));
    let score = own.map_or(0, |side| side.game.tally().score);
    context.effects.extend(events.iter().map(|event| Effect::Announce(event.clone(), score)));
}

/// The player's round goes in the records. One who was still playing hears how it went.
fn finish(context: &mut Context) {
    let Some(battle) = context.online.battle() else { return };
    let Some((own, (game, replay))) = battle.own().and_then(|own| Some((own, battle.replay(own)?)))
    else {
        return;
    };
    let outcome = if battle.place(own) == Some(1) { Outcome::Won } else { Outcome::Lost };
    let ending = battle.side(own).game.outcome().is_none().then_some(Event::Ended(outcome));
    play::keep_round(&replay, &game.to_string(), own, &mut context.profile, context.now);
    context.play_sounds(ending.iter());
}
