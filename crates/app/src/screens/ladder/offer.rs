//! An opponent has been found. It opens by itself, over anything but a live game.

use super::figures;
use crate::{
    input::{Code, Key},
    online::Offer,
    screens::{parts::home, room},
    shell::{Context, Control, Form, Go, Screen, Stroke},
    time::{Clock, QUIET},
    view::{Page, Style},
    words,
};

pub struct OfferScreen {
    quiet_until: Clock,
}

#[derive(Clone, Copy)]
pub enum Action {
    Accept,
    Decline,
}

pub fn open(now: Clock) -> Go {
    Go::to(OfferScreen { quiet_until: now + QUIET })
}

impl Screen for OfferScreen {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let mut rows = Vec::new();
        if let Some(offer @ Offer { opponent, .. }) = &context.online.ladder.offer {
            let left = offer.seconds_left(context.now.clock);
            let time = Style::Progress { value: left, most: Offer::SECONDS };
            rows.push(Control::new(Style::Title, words::opponent_is_found()));
            rows.push(figures::player_row(opponent));
            rows.push(
                Control::new(time, words::time_to_accept()).value(words::countdown_seconds(left)),
            );
        }
        rows.extend(
            context
                .online
                .room()
                .map(|_| Control::new(Style::Text, words::accepting_leaves_room())),
        );
        rows.push(Control::does(Style::Primary, words::accept(), Action::Accept));
        rows.push(
            Control::does(Style::Button, words::decline(), Action::Decline).shortcut(Code::Escape),
        );
        let page = Page { name: "offer", title: words::rated_match(), ..Page::default() };
        Form { escape: Some(Action::Decline), ..home::beside_a_well(Form::list(page, rows)) }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let (ladder, now) = (&mut context.online.ladder, context.now.clock);
        match action {
            _ if now < self.quiet_until => Go::Stay,
            Action::Accept => {
                ladder.accept(now).map_or(Go::Back, |offer| room::enter_rated(offer, context))
            }
            Action::Decline => {
                ladder.offer = None;
                context.tell(words::match_declined());
                Go::Back
            }
        }
    }

    /// Space drops pieces, and may be hammered for any time after a game's end.
    fn take_key(&mut self, stroke: Stroke, context: &mut Context) -> Option<Go> {
        let Stroke::Down { shortcut, .. } = stroke else { return None };
        let is_early = context.now.clock < self.quiet_until;
        (is_early || *shortcut == Key::Keyboard(Code::Space)).then_some(Go::Stay)
    }
}
