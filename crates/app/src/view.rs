//! What comes out of the app: pages to draw, sounds to play and words to speak.

mod animation;
mod board;
mod effect;
mod fading;
mod feats;
pub mod loss;
mod page;
pub mod palette;
pub mod reasons;
mod rival;
mod row;
mod scene;
mod sound;
pub mod speech;

pub use self::{
    animation::Animations,
    board::{Board, Figure, Size},
    effect::Effect,
    fading::Fading,
    page::{Hint, Layout, Page, Preferences},
    palette::Tone,
    rival::Rival,
    row::{Bar, Beat, Qr, Row, Style, Timeline},
    scene::{Look, Scene, Trail, Wipe},
    sound::{Music, Sound},
};
