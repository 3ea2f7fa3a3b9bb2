//! The screens. Each is one file, with its own state, its actions and its form.

mod about;
mod custom;
mod drills;
mod editor;
mod fumen;
mod help;
mod imported;
pub mod ladder;
mod learn;
mod lessons;
mod menu;
mod mode;
pub mod news;
mod online;
pub mod opening;
mod parts;
pub mod places;
mod play;
mod records;
mod replays;
mod review;
pub mod room;
pub mod scripts;
mod settings;
mod solo;
mod training;
mod watch;

use fourfall_bot::Reply;

pub use self::{opening::MOST_FILE_BYTES, training::training_for};
use crate::{
    shell::{Context, Go, Stack},
    words::{self, Words},
};

/// Opens a screen.
type Open = fn(&mut Context) -> Go;

/// At the top of the menu.
const LINKS: &[(Words, Open)] = &[
    (words::records, records::open),
    (words::replays, |context| replays::open(None, context)),
    (words::settings, |_| Go::to(settings::Settings)),
    (words::help, |_| Go::to(help::Help::default())),
    (words::about, |_| Go::to(about::About)),
];

/// The menu, behind the game in progress if there is one.
pub fn first(context: &mut Context) -> Stack {
    let mut stack = Stack::new(menu::Menu);
    if context.games.current.is_some() {
        stack.go(play::show(), context);
    }
    stack
}

/// Hands the bot's reply, or word of its failure, to whatever may have asked for it.
pub fn hear(reply: Option<&Reply>, stack: &mut Stack, context: &mut Context) -> Go {
    match reply {
        Some(reply) => {
            context.coach.hear(reply, &mut context.profile, context.now.date);
            play::hear_for_game(reply, context);
            if let Reply::Move(answer) = reply {
                context.online.hear_bot(answer);
            }
        }
        None => {
            context.coach.miss_bot();
            context.games.miss_bot(&mut context.profile, context.now);
            context.tell(words::bot_failed());
        }
    }
    stack.screen_mut().hear(reply, context)
}
