//! Which keys do what.

use super::{Chord, Command};

/// The commands whose keys the player has changed, the latest last.
#[derive(Clone, Debug, Default)]
pub struct Bindings(Vec<(Command, Vec<Chord>)>);

impl Bindings {
    pub fn keys(&self, command: Command) -> &[Chord] {
        self.place_of(command).map_or(command.default_keys(), |place| &self.0[place].1)
    }

    /// What a key does for one player.
    pub fn command(&self, key: &Chord) -> Option<Command> {
        self.winner(key, Command::all())
    }

    /// What a key does for two people at one keyboard.
    pub fn command_for_two(&self, key: &Chord) -> Option<Command> {
        self.winner(key, Command::all_for_two())
    }

    /// Of the commands that are in force together with this one, the one that has the key.
    pub fn owner(&self, key: &Chord, beside: Command) -> Option<Command> {
        match beside {
            Command::ForTwo(..) => self.command_for_two(key),
            _ => self.command(key),
        }
    }

    /// The other commands that are in force together with this one, and list the key.
    pub fn rivals(&self, key: &Chord, command: Command) -> Vec<Command> {
        let mut rivals: Vec<Command> = match command {
            Command::ForTwo(..) => Command::all_for_two().collect(),
            _ => Command::all().collect(),
        };
        rivals.retain(|&other| other != command && self.keys(other).contains(key));
        rivals
    }

    /// The first keyboard key that does this, if any does.
    pub fn first_key(&self, command: Command) -> Option<&Chord> {
        // This is asked for every key shown at every draw, and no two defaults share a key.
        let is_contested = |key: &Chord| self.0.iter().any(|(_, keys)| keys.contains(key));
        let works = |key: &Chord| !is_contested(key) || self.owner(key, command) == Some(command);
        self.keys(command).iter().find(|chord| !chord.key.is_on_a_pad() && works(chord))
    }

    /// Adds a key to a command, or takes it away if it is there.
    pub fn toggle(&mut self, command: Command, key: &Chord) {
        let mut keys = self.keys(command).to_vec();
        if keys.contains(key) {
            keys.retain(|other| other != key);
        } else {
            keys.push(key.clone());
        }
        self.set(command, keys);
    }

    pub fn set(&mut self, command: Command, keys: Vec<Chord>) {
        self.0.retain(|&(other, _)| other != command);
        self.0.push((command, keys));
    }

    pub fn changes(&self) -> &[(Command, Vec<Chord>)] {
        &self.0
    }

    /// Where two commands share a key, the one changed later has it.
    fn winner(&self, key: &Chord, among: impl Iterator<Item = Command>) -> Option<Command> {
        let sharing = among.filter(|&command| self.keys(command).contains(key));
        sharing.max_by_key(|&command| self.place_of(command))
    }

    fn place_of(&self, command: Command) -> Option<usize> {
        self.0.iter().position(|&(changed, _)| changed == command)
    }
}
