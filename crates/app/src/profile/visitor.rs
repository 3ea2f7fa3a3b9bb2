//! What the player goes online as.

use super::{
    Profile,
    saved::{Item, v2::Visitor},
};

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
