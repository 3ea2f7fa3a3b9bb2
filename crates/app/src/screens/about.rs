//! What Fourfall is, and whom it owes.

use super::sheet;
use crate::{Page, Row, Style};

pub fn page() -> Page {
    let link = |label, address| Row::new(Style::Link, label).value(address);
    let rows = vec![
        Row::new(Style::Title, concat!("Fourfall ", env!("CARGO_PKG_VERSION"))),
        Row::new(
            Style::Text,
            "A falling-block puzzle game, free under the MIT licence. There is no account: \
             your settings and games stay on this device.",
        ),
        Row::new(Style::Heading, "Credits"),
        link(
            "Classic follows the rules of Rafe/react-tetris",
            "https://github.com/Rafe/react-tetris",
        ),
        link("Easy Spin follows the game described at iameven.com", "https://iameven.com"),
        Row::new(
            Style::Text,
            "The Modern rules are the ones that players of the Tetris genre have worked out and \
             written down. Tetris is a trademark of its owner, who has no part in this game.",
        ),
    ];
    sheet("about", "About", rows)
}
