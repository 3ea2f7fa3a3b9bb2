//! The page as it is served: the template with the menu filled in, and the themes' colours.

use fourfall_app::{
    App, Device, Memory, Now,
    palette::{Palette, THEMES},
};
use fourfall_engine::Kind;

use crate::{node::Node, view};

pub fn html() -> String {
    let app = App::new(Box::new(Memory::default()), Device::default(), Now::default(), 0);
    // The keys under the menu do nothing yet, and setting them in type would delay the rest.
    let mut menu = app.page();
    menu.hints.clear();
    include_str!("../page/index.html")
        .replace("{page colour}", &format!("#{:06x}", THEMES[0].page))
        .replace("{menu}", &markup(&view::page(&menu)))
}

/// The first theme holds until the page knows which was chosen.
pub fn colours() -> String {
    let theme = |(index, palette): (usize, &Palette)| {
        let named = palette.named().map(|(name, colour)| format!("--{name}:#{colour:06x};"));
        let pieces =
            Kind::ALL.map(|kind| format!("--{}:#{:06x};", kind.letter(), palette.piece(kind)));
        let root =
            if index == 0 { String::new() } else { format!("[data-theme={}]", palette.name) };
        format!(":root{root}{{{}{}}}", named.concat(), pieces.concat())
    };
    THEMES.iter().enumerate().map(theme).collect()
}

fn markup(Node { tag, attributes, text, children }: &Node) -> String {
    let escape =
        |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
    let attributes: String =
        attributes.iter().map(|(name, value)| format!(" {name}=\"{}\"", escape(value))).collect();
    let children: String = children.iter().map(markup).collect();
    format!("<{tag}{attributes}>{}{children}</{tag}>", escape(text))
}
