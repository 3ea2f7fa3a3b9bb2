//! Finding links that choose a game, such as `#mode=sprint&seed=7`.

use fourfall_engine::Mode;

use super::{Error, Found};

pub(super) fn all(text: &str) -> impl Iterator<Item = Result<Found<'static>, Error>> {
    text.split('#').skip(1).filter_map(read)
}

fn read(after_hash: &str) -> Option<Result<Found<'static>, Error>> {
    let ends_link = |letter: char| letter.is_whitespace() || "<>()[]\"'|?".contains(letter);
    let fields = after_hash.split(ends_link).next()?;
    let field = |name: &str| {
        // HTML writes `&` as `&amp;`.
        let value = fields.split(['&', ';']).find_map(|field| field.strip_prefix(name))?;
        Some(value.trim_end_matches(|letter: char| !letter.is_alphanumeric()))
    };
    Some(match (field("mode=").map(Mode::from_word), field("seed=").map(str::parse).transpose()) {
        (None, Ok(None)) => return None,
        (Some(None), _) => Err(Error::UnknownMode),
        (_, Err(_)) => Err(Error::BadSeed),
        (mode, Ok(seed)) => Ok(Found::Choice { mode: mode.flatten(), seed }),
    })
}
