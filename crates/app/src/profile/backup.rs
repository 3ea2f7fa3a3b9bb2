//! All of a player's data as files: export and import. Each goes a slice at a time.

mod export;
mod import;

use serde::{Deserialize, Serialize};

pub use self::{
    export::Export,
    import::{Import, ImportError, Imported},
};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct File<Items> {
    fourfall_data: u32,
    items: Items,
}
