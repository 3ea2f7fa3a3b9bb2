//! Internal to Fourfall: its server. A [`Room`] has no I/O and is told the time, and the rest
//! gives it sockets, a clock and a database. `docs/server.md` has the design.

mod limits;
mod room;
mod rooms;
mod round;
mod socket;
mod store;
mod web;

pub use room::{Connection, Output, Room};
pub use round::{Account, Record};
pub use store::Store;
pub use web::{Site, serve};
