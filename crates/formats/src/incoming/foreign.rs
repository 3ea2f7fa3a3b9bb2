//! Telling other games' replays by their look. Reading them is the import crate's work.

use super::object_with;

/// How LZ-String begins any JSON object.
const CODE_START: &str = "N4Ig";
const SHORTEST_CODE: usize = 20;
const ADDRESSES: [&str; 2] = ["tetr.io/#r:", "jstris.jezevec10.com/replay"];

/// A TETR.IO file, or what a Jstris code stands for.
pub(super) fn json(text: &str) -> Option<&str> {
    let of_jstris = || object_with("\"seed\"", object_with("\"c\"", text)?);
    object_with("\"events\"", text).or_else(of_jstris)
}

/// A Jstris code and whatever follows it, since only reading it shows where it ends.
pub(super) fn code(text: &str) -> Option<&str> {
    let begins_a_word = |&at: &usize| !text[..at].ends_with(char::is_alphanumeric);
    let start = text.match_indices(CODE_START).map(|(at, _)| at).find(begins_a_word)?;
    Some(&text[start..]).filter(|code| code.len() >= SHORTEST_CODE)
}

/// Whether it links to a replay that is kept on one of those games' sites.
pub(super) fn has_address(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    ADDRESSES.iter().any(|address| text.contains(address))
}
