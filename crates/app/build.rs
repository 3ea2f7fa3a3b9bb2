//! Makes a function of each message in the English catalogue, so that a missing message or value
//! does not compile, and one that has the text of each translation.

use std::{collections::BTreeSet, env, fs, path::Path};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement},
    parser,
};

const FOLDER: &str = "src/words";
const CATALOGUE: &str = "src/words/en.ftl";

fn main() {
    let text = fs::read_to_string(CATALOGUE).expect("the catalogue is readable");
    let catalogue = parser::parse(text.as_str())
        .unwrap_or_else(|(_, errors)| panic!("{CATALOGUE} is not Fluent: {errors:?}"));
    let functions = catalogue.body.iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(function(message)),
        _ => None,
    });
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(
        Path::new(&folder).join("messages.rs"),
        functions.collect::<String>() + &translations(),
    )
    .expect("the build folder is writable");
    println!("cargo::rerun-if-changed={FOLDER}");
}

/// The page never calls it, and so carries none of them.
fn translations() -> String {
    let files = fs::read_dir(FOLDER).expect("the catalogues' folder is readable").flatten();
    let names: BTreeSet<String> =
        files.filter_map(|file| file.file_name().into_string().ok()).collect();
    let arm = |tag| {
        format!(
            r#"{tag:?} => include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/{FOLDER}/{tag}.ftl")),"#
        )
    };
    let arms: String = names.iter().filter_map(|name| name.strip_suffix(".ftl")).map(arm).collect();
    format!(
        "pub fn built_in(language: Language) -> Option<&'static str> {{
            Some(match language.tag {{ {arms} _ => return None }})
        }}"
    )
}

fn function(message: &Message<&str>) -> String {
    let (id, names) = (message.id.name, parameters(message));
    let each = |write: fn(&str) -> String| -> String { names.iter().copied().map(write).collect() };
    let lifetime = if names.is_empty() { "" } else { "<'a>" };
    let parameters = each(|name| format!("{name}: impl Into<FluentValue<'a>>,"));
    let values = each(|name| format!("({name:?}, {name}.into()),"));
    format!("pub fn {id}{lifetime}({parameters}) -> String {{ message({id:?}, &[{values}]) }}\n")
}

/// Two or more come in the order of the message's comment, so that rewording cannot swap them.
fn parameters<'a>(message: &Message<&'a str>) -> Vec<&'a str> {
    let mut used = BTreeSet::new();
    message.value.iter().for_each(|pattern| add_variables(pattern, &mut used));
    if used.len() < 2 {
        return used.into_iter().collect();
    }
    let comment = message.comment.iter().flat_map(|comment| &comment.content);
    let words = comment.flat_map(|line| line.split([' ', ',']));
    let listed: Vec<&str> = words.filter_map(|word| word.strip_prefix('$')).collect();
    let id = message.id.name;
    assert!(BTreeSet::from_iter(listed.clone()) == used, "the comment on {id} must list {used:?}");
    listed
}

fn add_variables<'a>(pattern: &Pattern<&'a str>, names: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let value = match expression {
            Expression::Inline(value) => value,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| add_variables(&variant.value, names));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = value {
            names.insert(id.name);
        }
    }
}
