//! Everything that the player reads. Each message of `words/en.ftl` is a function here.

pub mod format;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

/// A message with no values, as a table holds it.
pub type Words = fn() -> String;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

thread_local! {
    static CATALOGUE: FluentBundle<FluentResource> = catalogue("en", include_str!("words/en.ftl"));
}

fn catalogue(language: &str, text: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(language.parse().into_iter().collect());
    // The marks that would go round each value are for right-to-left text, and show in terminals.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(format::number(number.value as u64)),
        _ => None,
    }));
    let messages = FluentResource::try_new(text.into()).unwrap_or_else(|(readable, _)| readable);
    bundle.add_resource_overriding(messages);
    bundle
}

fn message(id: &str, values: &[(&str, FluentValue)]) -> String {
    CATALOGUE.with(|catalogue| {
        let pattern = catalogue.get_message(id).and_then(|message| message.value());
        let pattern = pattern.expect("each function is made from a message");
        let values: FluentArgs = values.iter().cloned().collect();
        catalogue.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    })
}
