//! The one renderer: a [`Page`] as DOM. The wells themselves are canvases, painted separately.

mod board;
mod piece;
mod report;
mod rows;

use fourfall_app::{Hint, Layout, Page, Preferences, Style, Tone};
use fourfall_engine::{Button, Kind};

use crate::node::{Node, el};

pub fn page(page: &Page) -> Node {
    let layout = match page.layout {
        Layout::Sheet => "sheet",
        Layout::Beside => "beside",
        Layout::Bench => "beside bench",
        Layout::Arena => "arena",
        Layout::Theatre => "theatre",
        Layout::Report => "report",
        Layout::Review => "reviewing",
    };
    let main = el("main", "").child(board::stage(page)).child(rows::panel(page));
    let notice = el("p", "notice").set("role", "status").text(page.notice.as_deref().unwrap_or(""));
    let speech = el("p", "speech").set("aria-live", "assertive").text(&page.speech);
    el("div", layout)
        .class_if(true, page.name)
        .class_if(page.live, "live")
        .class_if(page.is_ending, "ending")
        .class_if(page.is_unhurried, "unhurried")
        .class_if(
            page.boards.len() > 1 && matches!(page.layout, Layout::Arena | Layout::Theatre),
            if page.has_buttons() { "two against" } else { "two equals" },
        )
        .class_if(page.boards.len() > 1, "paired")
        .class_if(!page.crowd.is_empty(), "crowded")
        .class_if(page.preferences.gestures, "gestures")
        .class_if(page.preferences.left_handed, "left-handed")
        .set("id", "app")
        .child(header(page))
        .child(main)
        .child(footer(page).child(notice).child(speech))
}

fn header(page: &Page) -> Node {
    let name = el("h1", "")
        .set("aria-label", "Fourfall")
        .child(piece::picture(Kind::S, Kind::S.shape(), Preferences::default()))
        .part("span", "", "Fourfall");
    let (status, tone) = page.status.clone().unwrap_or_default();
    let status =
        el("p", "status").class_if(true, tone_class(tone)).set("aria-live", "polite").text(&status);
    let mut nav = el("nav", "").child(status).child(el("span", "title").text(&page.title));
    for (index, row) in page.rows.iter().enumerate().filter(|(_, row)| row.style == Style::Nav) {
        nav = nav.child(rows::row(page, index, row));
    }
    el("header", "").child(name).child(nav)
}

fn footer(page: &Page) -> Node {
    let has_buttons = page.has_buttons();
    let lacks = |button| has_buttons && page.hints.iter().all(|hint| hint.button != Some(button));
    let mut hints = el("div", "hints")
        .class_if(has_buttons, "pad")
        .class_if(lacks(Button::Flip), "no-flip")
        .class_if(lacks(Button::Hold), "no-hold")
        .class_if(lacks(Button::Drop), "no-drop");
    for one in &page.hints {
        hints = hints.child(hint(one, page.live));
    }
    el("footer", if page.notice.is_some() { "with-notice" } else { "" }).child(hints)
}

/// With a mouse, the key shown is itself the on-screen button. On a touch screen, it grows into
/// a large one, with a picture.
fn hint(hint: &Hint, is_live: bool) -> Node {
    let key = el("kbd", "").text(&hint.keys);
    let Some(button) = hint.button else {
        let node = match &hint.command {
            Some(name) => el("button", "hint").set("data-command", name).set("tabindex", "-1"),
            None => el("span", "hint").class_if(hint.lit, "lit"),
        };
        return node.child(key).part("span", "", &hint.label);
    };
    let face = match button {
        Button::Left => icon("solid", "M18 3v18L3 12z"),
        Button::Right => icon("solid", "M6 3v18l15-9z"),
        Button::Soft => icon("solid", "M3 5h18l-9 15z"),
        Button::Cw => icon("", "M20 13a8 8 0 1 1-8-8h4m-3-4 4 4-4 4"),
        Button::Ccw => icon("", "M4 13a8 8 0 1 0 8-8H8m3-4L7 5l4 4"),
        Button::Flip => el("b", "").text("180°"),
        _ => el("b", "").text(&hint.label),
    };
    let node = el("button", "hint").set("data-button", button.word()).set("tabindex", "-1");
    let node = if is_live { node } else { node.set("aria-disabled", "true") };
    node.set("aria-label", &hint.label).child(key).part("span", "", &hint.label).child(face)
}

fn icon(class: &str, path: &str) -> Node {
    drawing(class, "0 0 24 24").child(el("path", "").set("d", path))
}

fn drawing(class: &str, view_box: &str) -> Node {
    el("svg", class).set("viewBox", view_box).set("aria-hidden", "true")
}

pub const fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Accent => "accent",
        Tone::Good => "good",
        Tone::Bad => "bad",
        Tone::Spin => "spin",
        Tone::Quad => "quad",
    }
}
