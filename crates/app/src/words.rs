//! Everything that the player reads. Each message of `words/en.ftl` is a function here.

pub mod format;
mod languages;

use std::cell::{Cell, RefCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

pub use self::languages::Language;

/// A message with no values, as a table holds it.
pub type Words = fn() -> String;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

thread_local! {
    static SPOKEN: Cell<Language> = const { Cell::new(Language::ENGLISH) };
    static CATALOGUE: RefCell<FluentBundle<FluentResource>> = catalogue(Language::ENGLISH, "").into();
}

/// From now on, on this thread. What the translation lacks is said in English.
pub(crate) fn speak(language: Language, translation: &str) {
    SPOKEN.set(language);
    CATALOGUE.set(catalogue(language, translation));
}

pub fn spoken() -> Language {
    SPOKEN.get()
}

fn catalogue(language: Language, translation: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(language.tag.parse().into_iter().collect());
    // The marks that would go round each value are for right-to-left text, and show in terminals.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(format::number(number.value as u64)),
        _ => None,
    }));
    for text in [include_str!("words/en.ftl"), translation] {
        let messages =
            FluentResource::try_new(text.into()).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(messages);
    }
    bundle
}

fn message(id: &str, values: &[(&str, FluentValue)]) -> String {
    CATALOGUE.with_borrow(|catalogue| {
        let pattern = catalogue.get_message(id).and_then(|message| message.value());
        let pattern = pattern.expect("each function is made from a message");
        let values: FluentArgs = values.iter().cloned().collect();
        catalogue.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    })
}
