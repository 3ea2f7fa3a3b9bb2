//! What several screens show, or do, in the same way.

pub mod board;
pub mod custom;
pub mod facts;
pub mod hints;
pub mod home;
pub mod lead;
pub mod live;
pub mod name;
pub mod origin;
pub mod position;
pub mod results;
pub mod rival;
pub mod setting;
pub mod sharing;
pub mod study;
