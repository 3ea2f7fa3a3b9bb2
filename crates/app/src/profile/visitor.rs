//! What the player goes online as.

use serde::{Deserialize, Serialize};

use super::{Profile, saved::Item};

/// `online`. Either field is empty until it is first needed.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Visitor {
    pub name: String,
    /// The last that was used, where the player has a choice.
    pub server: String,
}

impl Item for Visitor {
    const PREFIX: &str = "online";
    const VERSION: u32 = 2;
}

impl Profile {
    pub const fn visitor(&self) -> &Visitor {
        &self.visitor
    }

    pub fn change_visitor(&mut self, change: impl FnOnce(&mut Visitor)) {
        self.reload_visitor();
        let mut visitor = std::mem::take(&mut self.visitor);
        change(&mut visitor);
        self.save("", &visitor);
        self.visitor = visitor;
    }

    pub(super) fn reload_visitor(&mut self) {
        self.visitor = self.desk.load(&Visitor::key(""), Visitor::from_text).unwrap_or_default();
    }
}
