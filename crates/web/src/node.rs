//! A description of some DOM. Text is only ever text: nothing here is parsed as markup.

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    /// A node has text or children, never both.
    pub text: String,
    pub children: Vec<Node>,
}

/// An element with these classes, which may be none.
pub fn el(tag: &'static str, class: &str) -> Node {
    let node = Node { tag, attributes: Vec::new(), text: String::new(), children: Vec::new() };
    if class.is_empty() { node } else { node.set("class", class) }
}

impl Node {
    pub fn set(mut self, name: &'static str, value: &str) -> Self {
        self.attributes.push((name, value.into()));
        self
    }

    /// Adds a class, to an element that already has one.
    pub fn class_if(mut self, wanted: bool, class: &str) -> Self {
        if let Some(("class", classes)) = self.attributes.first_mut().filter(|_| wanted) {
            classes.push(' ');
            classes.push_str(class);
        }
        self
    }

    pub fn text(self, text: &str) -> Self {
        Self { text: text.into(), ..self }
    }

    pub fn child(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    /// Adds an element that holds this text, unless there is none.
    pub fn part(self, tag: &'static str, class: &str, text: &str) -> Self {
        if text.is_empty() { self } else { self.child(el(tag, class).text(text)) }
    }
}
