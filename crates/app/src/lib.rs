//! Internal to Fourfall: everything that its two front ends would otherwise write twice.
//!
//! [`App`] is the one store. A front end sends it each [`Message`] with the time, carries out its
//! [`Effect`]s, draws its [`Page`], and sleeps until its next [`Wake`].

mod action;
mod app;
mod backup;
mod bindings;
mod coach;
mod controls;
mod figures;
mod games;
mod history;
mod navigation;
mod opening;
mod page;
pub mod palette;
mod records;
mod run;
mod scene;
mod screens;
mod script;
mod session;
mod settings;
mod side;
mod sound;
mod speech;
mod stats;
mod store;
mod text;
mod versus;
mod viewer;

use fourfall_formats::fumen;

pub use app::{App, Clock, Device, Effect, Message, Now, Wake};
pub use controls::Key;
pub use opening::MOST_FILE_BYTES;
pub use page::{Bar, Board, Figure, Hint, Layout, Page, Preferences, Row, Size, Style, Tone};
pub use scene::{Look, Scene, Trail, Wipe};
pub use sound::Sound;
pub use store::{Memory, Storage, StorageError};

/// A place in a list that goes round at its ends.
fn round(index: usize, step: i32, length: usize) -> usize {
    (index as i32 + step).rem_euclid(length as i32) as usize
}
