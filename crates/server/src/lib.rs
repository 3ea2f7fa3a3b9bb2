//! Internal to Fourfall: its server. A [`Room`] and a [`Run`] have no I/O and are told the time,
//! and the rest gives them sockets, a clock and a database. `docs/server.md` has the design.

mod calendar;
mod hub;
mod limits;
mod room;
mod round;
mod run;
mod secrets;
mod skill;
mod socket;
mod standing;
mod store;
mod web;

pub use hub::{Hub, Nats};
pub use room::{Connection, Contender, Output, Room, Score};
pub use round::{Account, Record};
pub use run::{Finished, Run};
pub use secrets::Device;
pub use standing::Standing;
pub use store::{Store, Trouble};
pub use web::{Site, serve};
