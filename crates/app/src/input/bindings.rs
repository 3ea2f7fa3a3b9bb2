//! Which keys do what. Among the commands that are in force together, a key has one owner.

use super::{Chord, Command};

/// The commands whose keys are not their defaults, each with its keys, the latest last.
#[derive(Clone, Debug, Default)]
pub struct Bindings(Vec<(Command, Vec<Chord>)>);

impl Bindings {
    pub fn keys(&self, command: Command) -> &[Chord] {
        let changed = self.0.iter().find(|(changed, _)| *changed == command);
        changed.map_or(command.default_keys(), |(_, keys)| keys)
    }

    /// What a key does for one player.
    pub fn command(&self, key: &Chord) -> Option<Command> {
        Command::all().find(|&command| self.keys(command).contains(key))
    }

    /// What a key does for two people at one keyboard.
    pub fn command_for_two(&self, key: &Chord) -> Option<Command> {
        Command::all_for_two().find(|&command| self.keys(command).contains(key))
    }

    /// Of the commands that are in force together with this one, the one that has the key.
    pub fn owner(&self, key: &Chord, beside: Command) -> Option<Command> {
        match beside {
            Command::ForTwo(..) => self.command_for_two(key),
            _ => self.command(key),
        }
    }

    /// The keyboard key to show for a command: the last that the player gave it, or else its first.
    pub fn main_key(&self, command: Command) -> Option<&Chord> {
        let mut keys = self.keys(command).iter().filter(|chord| !chord.key.is_on_a_pad());
        keys.clone().rfind(|key| !command.default_keys().contains(key)).or_else(|| keys.next())
    }

    /// Gives a key to a command, or takes it away if it is there.
    pub fn toggle(&mut self, command: Command, key: &Chord) {
        let mut keys = self.keys(command).to_vec();
        if keys.contains(key) {
            keys.retain(|other| other != key);
        } else {
            keys.push(key.clone());
        }
        self.set(command, keys);
    }

    /// Whichever commands had these keys lose them.
    pub fn set(&mut self, command: Command, keys: Vec<Chord>) {
        for key in &keys {
            if let Some(owner) = self.owner(key, command).filter(|&owner| owner != command) {
                let kept = self.keys(owner).iter().filter(|&other| other != key).cloned().collect();
                self.store(owner, kept);
            }
        }
        self.store(command, keys);
    }

    pub fn reset(&mut self, command: Command) {
        self.set(command, command.default_keys().to_vec());
    }

    /// From the keys' saved names. Older settings name the default shortcuts by their positions.
    pub fn restore(&mut self, command: Command, names: &[String]) {
        let chord = |name: &String| {
            let lettered = Chord::named(&name.replace("+Key", "+Letter"));
            if command.default_keys().contains(&lettered) { lettered } else { Chord::named(name) }
        };
        self.set(command, names.iter().map(chord).collect());
    }

    pub fn changes(&self) -> &[(Command, Vec<Chord>)] {
        &self.0
    }

    fn store(&mut self, command: Command, keys: Vec<Chord>) {
        self.0.retain(|&(other, _)| other != command);
        if keys != command.default_keys() {
            self.0.push((command, keys));
        }
    }
}
