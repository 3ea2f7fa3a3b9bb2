//! Settings, and the ways to the screens that open from it.

mod capture;
mod controls;
mod handling;
mod timings;

pub(super) use self::{controls::Controls, handling::HandlingScreen};
use super::parts::setting::{self, Change};
use crate::{
    settings::table::{ARR, DAS, GROUPS, LANGUAGE, MUSIC, REDUCED_MOTION},
    shell::{Context, Control, Form, Go, Screen},
    view::{Effect, Music, Style},
    words,
};

pub struct Settings;

#[derive(Clone)]
pub enum Action {
    Handling,
    Controls,
    Change(Change),
    Export,
    Import,
    Back,
}

impl Screen for Settings {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let settings = context.settings();
        let item = |label, action, phrase| Control::does(Style::Item, label, action).value(phrase);
        let timing = words::handling_phrase(settings.get(&DAS), settings.get(&ARR));
        let mut rows = vec![
            item(words::handling(), Action::Handling, timing),
            item(words::controls(), Action::Controls, words::controls_phrase()),
            setting::row(&LANGUAGE, Action::Change, context),
        ];
        rows.extend(setting::why_taps(context));
        for group in GROUPS.iter().filter(|group| (group.is_for)(context.device)) {
            rows.push(Control::new(Style::Heading, (group.heading)()));
            for &one in group.settings {
                let row = setting::row(one, Action::Change, context);
                let is_overruled = context.device.calm && std::ptr::addr_eq(one, &REDUCED_MOTION);
                rows.push(if is_overruled { row.note(words::system_asks_for_calm()) } else { row });
            }
        }
        rows.extend([
            Control::new(Style::Heading, words::your_data()),
            item(words::export(), Action::Export, words::export_phrase()),
            item(words::import(), Action::Import, words::import_phrase()),
        ]);
        rows.extend(context.profile.is_lasting().map(|is_lasting| {
            Control::new(
                Style::Text,
                if is_lasting { words::storage_lasts() } else { words::storage_may_go() },
            )
        }));
        let mut form = Form::sheet("settings", words::settings(), rows, Action::Back);
        // The music plays where its volume is set.
        let volume = settings.volume(&MUSIC);
        form.page.music =
            (volume > 0).then_some(Music { volume, seed: 0, pace: 0, is_in_danger: false });
        form
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Handling => return Go::to(HandlingScreen::default()),
            Action::Controls => return Go::to(Controls),
            Action::Change(change) => change.make(context),
            Action::Export => context.profile.export(),
            Action::Import => context.effects.push(Effect::PickFile),
            Action::Back => return Go::Back,
        }
        Go::Stay
    }
}
