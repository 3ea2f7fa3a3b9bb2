//! A position on a screen: showing it beside some rows, and sharing it.

use fourfall_engine::{Replay, Setup};
use fourfall_formats::fumen;

use super::sharing;
use crate::{
    shell::{Context, Control, Form},
    view::{Board, Effect, Layout, Scene, Style},
    words,
};

#[derive(Clone, Copy)]
pub enum ShareAs {
    Link,
    Fumen,
}

/// Puts a bare well beside a sheet's rows.
pub fn beside<Action>(scene: Scene, mut sheet: Form<Action>) -> Form<Action> {
    (sheet.page.layout, sheet.page.boards) = (Layout::Beside, vec![Board::bare(scene)]);
    sheet
}

pub fn ways_to_share<Action>(action: fn(ShareAs) -> Action) -> [Control<Action>; 2] {
    [
        Control::does(Style::Button, words::copy_link(), action(ShareAs::Link)),
        Control::does(Style::Button, words::copy_fumen(), action(ShareAs::Fumen)),
    ]
}

/// No game may start with a full row.
pub fn playable(mut setup: Setup) -> Setup {
    setup.board.clear_full_rows();
    setup
}

pub fn share(setup: Setup, way: ShareAs, context: &mut Context) {
    let setup = playable(setup);
    match way {
        ShareAs::Link => sharing::share_link(&Replay::new(setup), context),
        ShareAs::Fumen => {
            context.effects.push(Effect::Copy(fumen::write(&setup.board, &fumen::quiz(&setup))));
        }
    }
}
