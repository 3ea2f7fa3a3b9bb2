//! Internal to Fourfall: everything that its two front ends would otherwise write twice.
//!
//! [`App`] is the one store. A front end sends it each [`Message`] with the time, carries out its
//! [`Effect`]s, draws its [`Page`], and sleeps until its next [`Wake`].

// Each module imports only those below it. `tests/layers.rs` reads this list, and keeps it so.
mod app;

mod screens;

mod shell;

mod online;

mod coach;

mod play;

mod profile;

mod study;

mod modes;

mod settings;

mod custom;

mod input;

mod view;

pub mod words;

mod network;

mod time;

mod cycle;

pub use app::{App, Message};
pub use input::{Code, Device, Key, PadButton, Press, Source};
pub use network::{Arrival, Channel, Network, Outgoing};
pub use online::{Invitation, Server};
pub use play::study_of;
pub use profile::{Answer, Changes, Entries, Memory, Query, Storage, StorageError};
pub use screens::{MOST_FILE_BYTES, training_for};
pub use shell::Place;
pub use study::{Fault, Finding, Habit, Keys, Note, Study};
pub use time::{Clock, Now, Wake};
pub use view::{
    Banner, Bar, Beat, Board, Effect, Facet, Figure, Hint, Ink, Layout, Look, Music, Page, Patch,
    Preferences, Qr, Rival, Row, Scene, Shot, Size, Skin, Sound, Style, Timeline, Tone, palette,
    patch, reasons,
};
