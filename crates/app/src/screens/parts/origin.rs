//! Where an imported game was played, and whether it came through whole, in words.

use fourfall_engine::Setup;

use crate::words;

/// For a title: "TETR.IO", or "TETR.IO, not exact".
pub fn label(setup: &Setup) -> Option<String> {
    let imported = setup.imported.as_ref()?;
    Some(if imported.is_exact { imported.from.clone() } else { words::not_exact(&imported.from) })
}

/// What to bear in mind while watching it.
pub fn caveat(setup: &Setup) -> Option<String> {
    let imported = setup.imported.as_ref()?;
    Some(if imported.is_exact { words::scored_our_way() } else { words::moves_may_differ() })
}

/// Only of a game that is not exact.
pub fn doubt(setup: &Setup) -> Option<String> {
    let imported = setup.imported.as_ref().filter(|imported| !imported.is_exact)?;
    Some(words::differs_from_record(&imported.from))
}
