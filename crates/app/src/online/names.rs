//! The names that people and bots go by in a room.

use fourfall_protocol::{BadName, Name};

use crate::{profile::Profile, words};

/// The player's. The first time, one is made from `random` and saved.
pub fn own(profile: &mut Profile, random: &[u8; 16]) -> Name {
    Name::new(&profile.visitor().name).unwrap_or_else(|_| {
        // It is shown to strangers, so it gives away as little of the secret as it can.
        let pick = |list: String, byte: u8| {
            let choices: Vec<&str> = list.split_whitespace().collect();
            choices[usize::from(byte) % choices.len()].to_owned()
        };
        let manner = pick(words::name_manners(), random[0]);
        let name = fitted(&words::made_up_name(manner, pick(words::name_animals(), random[1])));
        profile.change_visitor(|visitor| visitor.name = name.as_str().into());
        name
    })
}

pub fn of_bot(level: u8) -> Name {
    fitted(&words::bot_name(level))
}

pub fn why_refused(why: BadName) -> String {
    match why {
        BadName::Empty => words::name_is_empty(),
        BadName::TooLong => words::name_is_too_long(Name::LONGEST),
        BadName::HiddenCharacter => words::name_has_hidden(),
        BadName::OnlyDots => words::name_is_only_dots(),
    }
}

fn fitted(words: &str) -> Name {
    let short: String = words.chars().take(Name::LONGEST).collect();
    Name::new(&short).expect("the catalogue's names are plain text")
}
