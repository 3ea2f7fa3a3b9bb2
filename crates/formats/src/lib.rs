//! Internal to Fourfall: reads and writes other programs' text.

pub mod fumen;
pub mod games;
pub mod incoming;
pub mod tbp;
