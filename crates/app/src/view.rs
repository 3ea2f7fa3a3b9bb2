//! What comes out of the app: pages to draw, sounds to play and words to speak.

mod animation;
mod board;
pub mod danger;
mod effect;
mod fading;
mod feats;
pub mod loss;
mod page;
pub mod palette;
pub mod patch;
pub mod reasons;
mod rival;
mod row;
mod scene;
mod skin;
mod sound;
pub mod speech;

pub use self::{
    animation::{Animations, Motion, Shot},
    board::{Banner, Board, Figure, Size},
    effect::Effect,
    fading::Fading,
    page::{Hint, Layout, Page, Preferences},
    palette::Tone,
    patch::{Ink, Patch},
    rival::Rival,
    row::{Bar, Beat, Qr, Row, Style, Timeline},
    scene::{Look, Scene},
    skin::{Facet, Skin},
    sound::{Music, Sound},
};
