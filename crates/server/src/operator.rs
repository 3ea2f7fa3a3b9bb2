//! The operator's commands. Each can be given while servers are running.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::Subcommand;
use fourfall_protocol::{Code, Name};
use fourfall_server::Store;

#[derive(Subcommand)]
pub enum Command {
    /// Copies the database, as it is at one moment, into a new SQLite file
    Backup { file: PathBuf },
    /// Fills an empty database from a backup
    Restore { file: PathBuf },
    /// Removes a run from the boards, by its game's ID. Its player's next best takes its place
    RemoveRecord {
        #[arg(value_name = "ID", value_parser = game)]
        game: Code,
    },
    /// Gives a player another name
    Rename {
        #[arg(value_parser = Name::new)]
        name: Name,
        #[arg(value_parser = Name::new)]
        new_name: Name,
    },
    /// Takes a player off the boards and the ladder, and keeps them off
    Ban {
        #[arg(value_parser = Name::new)]
        name: Name,
    },
    /// Undoes a ban
    Unban {
        #[arg(value_parser = Name::new)]
        name: Name,
    },
}

impl Command {
    /// Otherwise a mistyped path would make an empty database, and back that up.
    pub const fn needs_data(&self) -> bool {
        !matches!(self, Self::Restore { .. })
    }
}

/// It gives a sentence on what was done.
pub async fn carry_out(command: Command, store: &Store) -> Result<String> {
    Ok(match command {
        Command::Backup { file } => {
            format!("Copied {} rows to {}.", back_up(store, &file).await?, file.display())
        }
        Command::Restore { file } => {
            let backup = Store::open_existing(&place_of(&file)?).await;
            let backup = backup.with_context(|| cannot_open(&file))?;
            let copied = backup.copy_into(store).await;
            backup.close().await;
            format!("Restored {} rows.", copied?)
        }
        Command::RemoveRecord { game } => {
            format!("Removed {game}, by {:?}.", store.remove_run(game).await?)
        }
        Command::Rename { name, new_name } => {
            store.rename_by_name(&name, &new_name).await?;
            format!("{:?} is now {:?}.", name.as_str(), new_name.as_str())
        }
        Command::Ban { name } => {
            store.set_banned(&name, true).await?;
            format!("{:?} is banned.", name.as_str())
        }
        Command::Unban { name } => {
            ensure!(store.set_banned(&name, false).await?, "{:?} is not banned", name.as_str());
            format!("{:?} is no longer banned.", name.as_str())
        }
    })
}

/// The file has its name only once it is whole.
async fn back_up(store: &Store, file: &Path) -> Result<u64> {
    ensure!(!file.exists(), "{} is there already", file.display());
    let part = file.with_added_extension("part");
    let backup = Store::open(&place_of(&part)?).await.with_context(|| cannot_open(&part))?;
    let copied = store.copy_into(&backup).await;
    backup.close().await;
    match copied {
        Ok(_) => fs::rename(&part, file)?,
        Err(_) => _ = fs::remove_file(&part),
    }
    copied
}

/// It is absolute, so that no name can be taken for a URL.
fn place_of(file: &Path) -> Result<String> {
    Ok(std::path::absolute(file)?.to_string_lossy().into_owned())
}

fn cannot_open(file: &Path) -> String {
    format!("{} cannot be opened", file.display())
}

fn game(text: &str) -> Result<Code> {
    Code::read(text).context("an ID is ten letters and digits")
}
