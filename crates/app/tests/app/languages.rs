//! Choosing a language, and what is wrong if its catalogue is not whole.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};
use fourfall_app::{
    Device, Effect, Message,
    words::{self, Language, format},
};
use fourfall_protocol::Name;

use crate::Player;

/// A message may leave these out, as they only choose an ending in English.
const ONLY_FOR_ENGLISH: [&str; 1] = ["$last_digit"];
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

fn tagged(tag: &str) -> Language {
    Language::first_of([tag.to_owned()])
}

impl Player {
    fn in_system_language(&mut self, language: Language) -> &mut Self {
        self.send(Message::DeviceChanged(Device { language, ..Device::default() }));
        self
    }

    /// Answers each request for a catalogue, and gives their tags.
    fn fetch(&mut self, catalogue: impl Fn(Language) -> Option<&'static str>) -> Vec<&'static str> {
        let mut tags = Vec::new();
        for effect in self.app.take_effects() {
            if let Effect::FetchCatalogue(language) = effect {
                self.send(Message::Catalogue(language, catalogue(language).map(String::from)));
                tags.push(language.tag);
            }
        }
        tags
    }
}

/// For each message: its variables, and the keys of its choices that are not forms of a number.
fn needs(language: Language) -> BTreeMap<&'static str, BTreeSet<String>> {
    let text = words::built_in(language).unwrap_or_else(|| panic!("no {}.ftl", language.tag));
    let parsed = parser::parse(text).unwrap_or_else(|(_, why)| panic!("{}: {why:?}", language.tag));
    let messages = parsed.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, needs_of(&message.value?))),
        _ => None,
    });
    messages.collect()
}

fn needs_of(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let mut needs = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (value, variants) = match expression {
            Expression::Inline(value) => (value, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        match value {
            InlineExpression::VariableReference { id } => _ = needs.insert(format!("${}", id.name)),
            InlineExpression::StringLiteral { .. } => {}
            other => _ = needs.insert(format!("{other:?}")),
        }
        for variant in variants {
            needs.extend(needs_of(&variant.value));
            if let VariantKey::Identifier { name } = variant.key {
                needs.extend((!PLURALS.contains(&name)).then(|| format!("[{name}]")));
            }
        }
    }
    needs.retain(|need| !ONLY_FOR_ENGLISH.contains(&need.as_str()));
    needs
}

#[test]
fn every_catalogue_has_every_message_with_its_values_and_choices() {
    let (english, mut faults) = (needs(Language::ENGLISH), Vec::new());
    for language in Language::ALL {
        let own = needs(language);
        let ids: BTreeSet<_> = english.keys().chain(own.keys()).collect();
        for id in ids.into_iter().filter(|&id| own.get(id) != english.get(id)) {
            faults.push(format!(
                "{}: {id} has {:?}, not {:?}",
                language.tag,
                own.get(id),
                english.get(id)
            ));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_name_that_a_language_makes_up_is_one_that_a_room_takes() {
    let mut player = Player::new();
    for language in Language::ALL {
        player.in_system_language(language).fetch(words::built_in);
        let (manners, animals) = (words::name_manners(), words::name_animals());
        let people = manners.split_whitespace().flat_map(|manner| {
            animals.split_whitespace().map(move |animal| words::made_up_name(manner, animal))
        });
        for name in people.chain([words::bot_name(10)]) {
            assert!(Name::new(&name).is_ok(), "{}: {name}", language.tag);
        }
    }
}

#[test]
fn the_first_of_the_systems_languages_that_there_is_comes_whatever_its_region() {
    let first = |tags: &str| Language::first_of(tags.split(' ').map(String::from)).tag;
    let tags = ["nl-NL DE-at en", "pt-PT", "zh_CN.UTF-8", "C", "en-GB ja", ""];
    assert_eq!(tags.map(first), ["de", "pt-BR", "zh-Hans", "en", "en", "en"]);
}

#[test]
fn only_the_chosen_catalogue_is_fetched_and_a_choice_overrules_the_system() {
    let mut player = Player::new();
    assert_eq!(player.click("Settings").fetch(words::built_in), [""; 0]);
    assert_eq!(player.in_system_language(tagged("ja")).keys("500").fetch(words::built_in), ["ja"]);
    assert_eq!(player.app.page().title, "設定");
    let row = player.row(&words::setting_language()).0;
    player.send(Message::Adjust(row, 1));
    assert_eq!(player.app.page().title, "Settings");
    player.send(Message::Adjust(row, 1));
    assert_eq!(player.fetch(words::built_in), ["de"]);
    assert_eq!(player.app.page().selected, Some(row));
    assert_eq!([format::number(48_210u32), format::hundredths(241)], ["48.210", "2,41"]);
}

#[test]
fn what_a_catalogue_lacks_is_english_and_one_that_does_not_come_is_asked_for_once() {
    let mut player = Player::new();
    assert_eq!(player.in_system_language(tagged("fr")).fetch(|_| None), ["fr"]);
    assert!(player.notice().starts_with("Français could not be fetched"));
    assert_eq!(player.keys("500").fetch(|_| None), [""; 0]);
    player.in_system_language(tagged("es")).fetch(|_| Some("solo = Uno\nlearn = { broken"));
    player.says("Uno").says("Learn");
}
