//! This device's key to each server's ladder. Whoever has one is that player, so no export holds
//! it. For the same reason, one that cannot be read is left where it is, and never set aside.

use fourfall_protocol::{Key, Name};

use super::{
    Profile,
    saved::{Item, v2::Pass},
};

impl Profile {
    pub fn key_to(&self, server: &str) -> Option<Key> {
        self.pass(server).map(|(_, pass)| Key(pass.key))
    }

    pub fn name_at(&self, server: &str) -> Option<Name> {
        Name::new(&self.pass(server)?.1.name).ok()
    }

    /// In place of any other for that server.
    pub fn keep_pass(&mut self, server: &str, key: Key, name: &str) {
        self.reload_passes();
        let used = self.desk.keys(Pass::PREFIX);
        let mut free =
            (1..).map(|id: u32| id.to_string()).filter(|id| !used.contains(&Pass::key(id)));
        if let Some(id) = self.pass(server).map(|(id, _)| id.clone()).or_else(|| free.next()) {
            self.save(&id, &Pass { server: server.into(), key: key.0, name: name.into() });
            self.reload_passes();
        }
    }

    pub fn forget_pass(&mut self, server: &str) {
        if let Some(key) = self.pass(server).map(|(id, _)| Pass::key(id)) {
            self.desk.remove(&key);
            self.reload_passes();
        }
    }

    pub fn reload_passes(&mut self) {
        let keys = self.desk.keys(Pass::PREFIX);
        let read = |key: &String| {
            let pass = Pass::from_text(&self.desk.read(key)?).ok()?;
            Some((key.strip_prefix(Pass::PREFIX)?.into(), pass))
        };
        self.passes = keys.iter().filter_map(read).collect();
    }

    fn pass(&self, server: &str) -> Option<&(String, Pass)> {
        self.passes.iter().find(|(_, pass)| pass.server == server)
    }
}
