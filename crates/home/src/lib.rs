//! Internal to Fourfall: where the terminal game and the server keep their data.

use std::{env, path::PathBuf};

/// `FOURFALL_HOME`, or else one in the platform's usual data folder. It may not be there yet.
pub fn folder() -> Option<PathBuf> {
    let chosen = env::var_os("FOURFALL_HOME").filter(|home| !home.is_empty());
    chosen.map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join("fourfall")))
}
