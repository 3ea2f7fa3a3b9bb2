//! Makes the DOM match a [`Node`], touching only what differs.

use fourfall_app::Preferences;
use wasm_bindgen::prelude::*;
use web_sys::{Element, FocusOptions, HtmlElement, HtmlInputElement};

use super::{document, root};
use crate::node::{Node, el};

/// An element, and what it was last made to match.
pub struct Mounted {
    element: Element,
    /// Its children are kept in `children` instead.
    node: Node,
    children: Vec<Mounted>,
}

impl Mounted {
    /// Empties an element that came with the page, and takes it over.
    pub fn in_place_of(element: &Element) -> Self {
        element.set_text_content(None);
        Self { element: element.clone(), node: el("div", ""), children: Vec::new() }
    }

    fn new(node: Node) -> Self {
        let element = match node.tag {
            "svg" | "g" | "path" | "text" => {
                document().create_element_ns(Some("http://www.w3.org/2000/svg"), node.tag)
            }
            tag => document().create_element(tag),
        };
        let mut mounted =
            Self { element: element.unwrap_throw(), node: el(node.tag, ""), children: Vec::new() };
        mounted.patch(node);
        mounted
    }

    pub fn patch(&mut self, mut node: Node) {
        if node.tag != self.node.tag {
            let new = Self::new(node);
            _ = self.element.replace_with_with_node_1(&new.element);
            return *self = new;
        }
        self.patch_attributes(&node);
        if node.text != self.node.text {
            match self
                .element
                .first_child()
                .filter(|_| !self.node.text.is_empty() && !node.text.is_empty())
            {
                Some(text) => text.set_node_value(Some(&node.text)),
                None => self.element.set_text_content(Some(&node.text)),
            }
            self.children.clear();
        }
        while self.children.len() > node.children.len() {
            self.children.pop().inspect(|extra| extra.element.remove());
        }
        for (index, child) in std::mem::take(&mut node.children).into_iter().enumerate() {
            if let Some(mounted) = self.children.get_mut(index) {
                mounted.patch(child);
            } else {
                let new = Self::new(child);
                _ = self.element.append_child(&new.element);
                self.children.push(new);
            }
        }
        self.node = node;
    }

    fn patch_attributes(&self, node: &Node) {
        for (name, _) in &self.node.attributes {
            if node.attributes.iter().all(|(other, _)| other != name) {
                _ = self.element.remove_attribute(name);
            }
        }
        for (name, value) in
            node.attributes.iter().filter(|new| !self.node.attributes.contains(new))
        {
            _ = self.element.set_attribute(name, value);
            // Once a slider has been dragged, its attribute no longer moves it.
            if (node.tag, *name) == ("input", "value") {
                self.element.unchecked_ref::<HtmlInputElement>().set_value(value);
            }
        }
    }
}

/// What is outside the app's own element: the language, the theme and the browser's bar.
pub fn dress(Preferences { language, palette, .. }: Preferences) {
    _ = root().set_attribute("lang", language.tag);
    _ = root().set_attribute("data-theme", palette.name);
    if let Some(bar) = find("[name=theme-color]") {
        _ = bar.set_attribute("content", &format!("#{:06x}", palette.page));
    }
}

/// The browser's focus follows the app's selection, which also scrolls it into view.
pub fn focus_row(row: Option<usize>, is_new_screen: bool) {
    if let Some(rows) = find(".rows").filter(|_| is_new_screen) {
        rows.set_scroll_top(0);
    }
    focus(row, true);
}

/// After a click or a redraw has taken it from the selection. Nothing scrolls, and a text field or
/// a dialog keeps it.
pub fn return_focus(row: Option<usize>) {
    let is_loose = |active: Element| active.matches("body, #app button, [data-row], .rows");
    if document().active_element().is_none_or(|active| is_loose(active) == Ok(true)) {
        focus(row, false);
    }
}

fn focus(row: Option<usize>, may_scroll: bool) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(!may_scroll);
    match find(&row.map_or("[role=application]".into(), |row| format!("[data-row='{row}']"))) {
        Some(control) => _ = control.unchecked_ref::<HtmlElement>().focus_with_options(&options),
        None => {
            _ = document().active_element().map(|old| old.unchecked_ref::<HtmlElement>().blur())
        }
    }
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}
