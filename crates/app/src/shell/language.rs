//! Keeps to the language that the player wants. A front end fetches its catalogue.

use super::Context;
use crate::{
    settings::table::LANGUAGE,
    view::Effect,
    words::{self, Language},
};

/// A catalogue is asked for once, until another language is chosen.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Fetching {
    #[default]
    Nothing,
    Awaited(Language),
    Failed(Language),
}

pub fn follow(context: &mut Context) {
    let wanted = wanted(context);
    if wanted == Language::ENGLISH && words::spoken() != wanted {
        words::speak(wanted, "");
    }
    match context.fetching {
        _ if words::spoken() == wanted => context.fetching = Fetching::Nothing,
        Fetching::Awaited(asked) | Fetching::Failed(asked) if asked == wanted => {}
        _ => {
            context.fetching = Fetching::Awaited(wanted);
            context.effects.push(Effect::FetchCatalogue(wanted));
        }
    }
}

pub fn take(language: Language, catalogue: Option<&str>, context: &mut Context) {
    match catalogue {
        _ if language != wanted(context) => {}
        Some(text) => words::speak(language, text),
        None => {
            context.fetching = Fetching::Failed(language);
            context.tell(words::language_did_not_come(language.name));
        }
    }
}

fn wanted(context: &Context) -> Language {
    context.settings().get(&LANGUAGE).unwrap_or(context.device.language)
}
