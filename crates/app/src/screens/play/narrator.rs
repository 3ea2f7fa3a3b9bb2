//! Speaks each move of a game in which nothing falls.

use fourfall_engine::Event;

use crate::{
    input::Command, play::SessionEvent, screens::parts::hints, shell::Context, view::speech, words,
};

#[derive(Default)]
pub struct Narrator {
    speech: String,
}

impl Narrator {
    pub fn speech(&self) -> &str {
        &self.speech
    }

    pub fn listen(&mut self, events: &[SessionEvent], context: &Context) {
        let session = context.games.session();
        if !session.is_unhurried() {
            return;
        }
        // When play starts or resumes, the piece is introduced as if it had just come.
        let has_started = events.iter().any(|event| matches!(event, SessionEvent::Started));
        let introduction = session.game().piece().filter(|_| has_started).map(Event::Appeared);
        let own: Vec<&Event> =
            events.iter().filter_map(SessionEvent::own).chain(&introduction).collect();
        let [heights, landing] =
            [Command::SayHeights, Command::SayLanding].map(|command| hints::key(command, context));
        if let Some(speech) =
            speech::of_events(session.game(), &own, words::say_keys(heights, landing))
        {
            // A screen reader speaks only when the text changes, so a repeat gets a space on its end.
            self.speech = if self.speech == speech { speech + "\u{a0}" } else { speech };
        }
    }
}
