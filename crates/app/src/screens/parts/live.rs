//! What any screen with a live game on it does with that game's events.

use fourfall_engine::{Event, Mode, Replay};

use crate::{
    input::{Held, Source},
    modes,
    play::{Session, SessionEvent},
    shell::Context,
};

/// A game that is not saved and does not count, for trying one's hands.
pub fn start_trial(context: &mut Context) -> Session {
    let seed = context.games.lineup.fresh_seed();
    let mut trial =
        Session::new(Replay::new(modes::of(Mode::Zen).setup(context.settings(), seed)), None);
    trial.resume(context.now.clock, 0);
    trial
}

/// Brings one up to the clock.
pub fn play_trial(trial: &mut Session, context: &mut Context) {
    trial.tick(context.now.clock);
    let events = take_events(trial, &mut context.held);
    context.play_sounds(heard(&events, false));
}

/// What has happened since last time. Keys that are down as play starts count from then.
pub fn take_events(session: &mut Session, held: &mut Held) -> Vec<SessionEvent> {
    let mut events = session.take_events();
    if events.iter().any(ends_a_gesture)
        && let Some((seat, input)) = held.release(&Source::Gesture)
    {
        session.input(seat, input);
    }
    if events.iter().any(|event| matches!(event, SessionEvent::Started)) {
        for (seat, input) in held.press_again() {
            session.input(seat, input);
        }
        events.extend(session.take_events());
    }
    events
}

const fn ends_a_gesture(event: &SessionEvent) -> bool {
    matches!(event, SessionEvent::Started)
        || matches!(event.own(), Some(Event::Appeared(_) | Event::Locked { .. }))
}

/// Those that make a sound: the player's own and, if a friend is here, all of theirs but their end.
pub fn heard(events: &[SessionEvent], is_for_two: bool) -> impl Iterator<Item = &Event> {
    events.iter().filter_map(move |happening| match happening {
        SessionEvent::Played { event, .. } if is_for_two && !matches!(event, Event::Ended(_)) => {
            Some(event)
        }
        _ => happening.own(),
    })
}
