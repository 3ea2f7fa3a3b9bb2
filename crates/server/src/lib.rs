//! Internal to Fourfall: rooms, and the referee of their rounds. A [`Room`] has no I/O and is told
//! the time. `docs/rooms.md` has the design.

mod room;
mod round;

pub use room::{Connection, Output, Room};
pub use round::{Account, Record};
