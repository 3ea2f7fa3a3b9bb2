//! The page as it is served: the template, with the colours and the menu filled in.

use fourfall_app::{App, Device, Memory, Now, Tone, palette};
use fourfall_engine::Kind;

use crate::{node::Node, view};

pub fn html() -> String {
    let app = App::new(Box::new(Memory::default()), Device::default(), Now::default(), 0);
    include_str!("../page/index.html")
        .replace("{colours}", &colours())
        .replace("{page colour}", &format!("#{:06x}", palette::PAGE))
        .replace("{menu}", &markup(&view::page(&app.page())))
}

fn colours() -> String {
    let mut colours = vec![
        ("page".to_owned(), palette::PAGE),
        ("well".to_owned(), palette::WELL),
        ("panel".to_owned(), palette::PANEL),
        ("line".to_owned(), palette::LINE),
        ("text".to_owned(), palette::TEXT),
        ("dim".to_owned(), palette::DIM),
    ];
    let tones = [Tone::Accent, Tone::Good, Tone::Bad, Tone::Spin, Tone::Quad];
    colours.extend(tones.map(|tone| (view::tone_class(tone).to_owned(), palette::tone(tone))));
    colours.extend(Kind::ALL.map(|kind| (kind.letter().to_string(), palette::piece(kind))));
    let variables = colours.iter().map(|(name, colour)| format!("--{name}:#{colour:06x};"));
    format!(":root{{{}}}", variables.collect::<String>())
}

fn markup(Node { tag, attributes, text, children }: &Node) -> String {
    let escape =
        |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
    let attributes: String =
        attributes.iter().map(|(name, value)| format!(" {name}=\"{}\"", escape(value))).collect();
    let children: String = children.iter().map(markup).collect();
    format!("<{tag}{attributes}>{}{children}</{tag}>", escape(text))
}
