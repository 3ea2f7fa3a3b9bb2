//! Finding links to rooms, such as `https://example.org/#room=7G4KQ2M9XA`.

use super::{Error, Found};

/// Its parts, none of which is checked.
#[derive(Debug, PartialEq)]
pub struct RoomLink {
    /// All that comes before the `#`, which may be nothing.
    pub site: String,
    pub code: String,
    /// From `&at=`, for a site whose server is somewhere else.
    pub server: Option<String>,
}

const MARK: &str = "#room=";

pub(super) fn all(text: &str) -> impl Iterator<Item = Result<Found<'static>, Error>> {
    let ends_link = |letter: char| letter.is_whitespace() || "<>()\"'|`“”«»".contains(letter);
    text.split(ends_link).filter_map(read).map(|link| Ok(Found::Room(link)))
}

fn read(word: &str) -> Option<RoomLink> {
    let lower_case = word.to_ascii_lowercase();
    let mark = lower_case.find(MARK)?;
    let start = lower_case[..mark].find("http").unwrap_or(0);
    let after =
        word[mark + MARK.len()..].trim_end_matches(|letter: char| !letter.is_alphanumeric());
    // HTML writes `&` as `&amp;`.
    let mut fields = after.split(['&', ';']);
    Some(RoomLink {
        site: word[start..mark].into(),
        code: fields.next()?.into(),
        server: fields.find_map(|field| field.strip_prefix("at=")).map(String::from),
    })
}
