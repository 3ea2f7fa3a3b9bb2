//! Internal to Fourfall: everything that its two front ends would otherwise write twice.
//!
//! [`App`] is the one store. A front end sends it each [`Message`] with the time, carries out its
//! [`Effect`]s, draws its [`Page`], and sleeps until its next [`Wake`].

mod action;
mod app;
mod backup;
mod bindings;
mod controls;
mod figures;
pub mod fumen;
mod games;
mod history;
mod page;
pub mod palette;
mod practice;
mod records;
mod review;
mod run;
mod scene;
mod screens;
mod script;
mod session;
mod settings;
mod side;
mod sound;
mod stats;
mod store;
mod text;
mod versus;
mod viewer;

pub use app::{App, Clock, Device, Effect, Message, Now, Wake};
pub use backup::MOST_FILE_BYTES;
pub use controls::Key;
pub use page::{Bar, Board, Figure, Hint, Layout, Page, Preferences, Row, Size, Style, Tone};
pub use scene::{Scene, Trail, Wipe};
pub use sound::Sound;
pub use store::{Memory, Storage, StorageError};
