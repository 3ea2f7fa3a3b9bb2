//! Rows. Each control carries its row's number, which is all that a click needs to report.

use std::fmt::Write;

use fourfall_app::{Bar, Layout, Page, Qr, Row, Style, Tone, words};

use super::{drawing, piece, report, tone_class};
use crate::node::{Node, el};

pub fn panel(page: &Page) -> Node {
    let mut panel = el("div", "rows");
    if page.is_ending {
        return panel;
    }
    // A screen reader reads a dialog's name as the focus comes into it.
    if let (
        Layout::Arena | Layout::Report,
        Some(Row { style: Style::Title, label, value, note, .. }),
    ) = (page.layout, page.rows.first())
    {
        panel = panel.set("role", "dialog").set("aria-label", &format!("{label}. {value} {note}"));
    }
    let rows = page
        .rows
        .iter()
        .enumerate()
        .filter(|&(index, row)| row.style != Style::Nav && !is_on_card(page, index));
    let nodes = rows.map(|(index, one)| (&one.style, row(page, index, one)));
    match page.layout {
        Layout::Report => report::in_sections(panel, nodes),
        _ => nodes.fold(panel, |panel, (_, node)| panel.child(node)),
    }
}

/// On home, a button that follows the card stands inside it, so that nothing moves when it goes.
fn is_on_card(page: &Page, index: usize) -> bool {
    let pair = page.rows.get(index.saturating_sub(1)..=index);
    page.is_home
        && matches!(
            pair,
            Some([Row { style: Style::Card(_), .. }, Row { style: Style::Button, .. }])
        )
}

pub fn row(page: &Page, index: usize, row: &Row) -> Node {
    let (number, selected) = (index.to_string(), page.selected == Some(index));
    let control =
        |tag, class| el(tag, class).class_if(selected, "selected").set("data-row", &number);
    // A click anywhere on it selects the control inside.
    let around = |class| el("div", class).class_if(selected, "selected").set("data-of", &number);
    let labelled =
        |node: Node| node.part("span", "name", &row.label).part("span", "value", &row.value);
    let noted = |node: Node| node.part("small", tone_class(row.tone), &row.note);
    let key = row.shortcut.clone().unwrap_or_default();
    match &row.style {
        Style::Title => noted(
            el("div", "heading")
                .set("aria-live", "polite")
                .part("h2", "", &row.label)
                .part("b", "", &row.value),
        ),
        Style::Heading => {
            el("h2", "label").part("span", "", &row.label).part("span", "", &row.value)
        }
        Style::Text => el("p", "text").text(&row.label),
        Style::Comment => el("p", "text comment").text(&row.label),
        Style::Fact => labelled(el("p", "fact")),
        Style::Chart(bars) => noted(labelled(el("div", "chart")).child(chart(bars))),
        Style::Trend(points) => noted(labelled(el("div", "chart trend")).child(trend(points))),
        Style::Pair(other) => labelled(el("p", "pair").class_if(row.label.is_empty(), "names"))
            .part("span", "value", other),
        Style::Timeline(timeline) => report::timeline(&row.label, timeline),
        Style::Split => noted(labelled(el("p", "split"))),
        Style::Advice => {
            noted(el("div", "advice").part("h2", "", &row.label).part("p", "", &row.value))
        }
        Style::Item => {
            noted(labelled(control("button", "item").class_if(row.tone == Tone::Good, "praised")))
        }
        Style::Member(kind) => {
            let icon = piece::picture(*kind, kind.shape(), page.preferences);
            let who =
                el("span", "who").part("span", "name", &row.label).part("small", "", &row.note);
            let value = el("span", "value").class_if(true, tone_class(row.tone)).text(&row.value);
            control("button", "item person").child(icon).child(who).child(value)
        }
        Style::Invitation(code) => {
            let words = noted(labelled(el("span", "words"))).part(
                "span",
                "button",
                &words::copy_the_link(),
            );
            control("button", "item invitation").child(words).child(qr(code))
        }
        Style::Nav => {
            let link =
                control("button", "nav").class_if(row.name.is_some(), row.name.unwrap_or(""));
            link.set("aria-label", &row.label).text(&row.label)
        }
        Style::Button => {
            control("button", "button").part("span", "", &row.label).child(shortcut(&key))
        }
        Style::Key => {
            let name = if row.note.is_empty() { &row.label } else { &row.note };
            control("button", "button key").set("aria-label", name).text(&row.label)
        }
        Style::Progress { value, most } => {
            let bar = el("progress", "").set("aria-label", &row.label);
            let bar = bar.set("max", &most.to_string()).set("value", &value.to_string());
            labelled(el("div", "item progress")).child(bar)
        }
        Style::Primary => primary(control("button", "primary"), &row.label, &key),
        Style::Card(choices) => {
            let play = primary(control("button", "primary"), &words::play(), "");
            let actions =
                el("div", "actions").child(play.set("aria-label", &words::play_mode(&row.label)));
            let actions = match is_on_card(page, index + 1) {
                true => actions.child(self::row(page, index + 1, &page.rows[index + 1])),
                false => actions.part("span", "value", &row.value),
            };
            let card = around("card").part("span", "name", &row.label);
            noted(card.part("span", "value", choices)).child(actions)
        }
        Style::Door(None) => noted(labelled(control("button", "item door"))),
        Style::Door(Some(kind)) => {
            let icon = piece::picture(*kind, kind.shape(), page.preferences);
            noted(labelled(control("button", "item door pictured").child(icon)))
        }
        Style::Switch(on) => {
            let switch = control("button", "item").set("role", "switch");
            let switch = switch.set("aria-checked", if *on { "true" } else { "false" });
            noted(switch.part("span", "name", &row.label).child(el("span", "switch")))
        }
        Style::Choice => {
            let value = el("button", "").set("data-row", &number).text(&row.value);
            let value = value.set("aria-label", &words::labelled_value(&row.label, &row.value));
            let item = around("item choice").part("span", "name", &row.label);
            noted(item.child(stepper(&number, "‹›", value)))
        }
        Style::Slider { value, most } => {
            let slider = el("input", "").set("type", "range").set("data-row", &number);
            let slider = slider.set("aria-label", &row.label).set("aria-valuetext", &row.value);
            let slider = slider.set("max", &most.to_string()).set("value", &value.to_string());
            let item = labelled(around("item slider"));
            noted(item.child(stepper(&number, "−+", slider)))
        }
        Style::Link => {
            control("a", "item").set("href", &row.value).set("rel", "noreferrer").text(&row.label)
        }
    }
}

fn primary(button: Node, label: &str, key: &str) -> Node {
    let key = if key.is_empty() { &words::key_enter() } else { key };
    button.part("span", "", label).child(shortcut(key))
}

fn shortcut(key: &str) -> Node {
    el("kbd", "").set("aria-hidden", "true").text(key)
}

/// `middle`, between two buttons that step it. The arrow keys do the same, so Tab skips them.
fn stepper(row: &str, signs: &str, middle: Node) -> Node {
    let (down, up) = signs.split_at(signs.ceil_char_boundary(1));
    let step = |sign, by, label: &str| {
        let button = el("button", "step").set("data-of", row).set("data-step", by);
        button.set("tabindex", "-1").set("aria-label", label).text(sign)
    };
    el("div", "stepper").child(step(down, "-1", &words::less())).child(middle).child(step(
        up,
        "1",
        &words::more(),
    ))
}

/// A camera needs it dark on light, with a margin, whatever the theme.
fn qr(code: &Qr) -> Node {
    const MARGIN: usize = 3;
    let mut path = String::new();
    for (y, row) in code.rows.iter().enumerate() {
        for (x, _) in row.iter().enumerate().filter(|&(_, &is_dark)| is_dark) {
            _ = write!(path, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
        }
    }
    let side = code.rows.len() + 2 * MARGIN;
    drawing("qr", &format!("0 0 {side} {side}")).child(el("path", "").set("d", &path))
}

fn chart(bars: &[Bar]) -> Node {
    // A few bars stay narrow, and leave room for those to come.
    let view_box = format!("0 0 {} 100", 4 * bars.len().max(30));
    let mut chart = drawing("", &view_box).set("preserveAspectRatio", "none");
    for tone in [Tone::Plain, Tone::Good, Tone::Bad, Tone::Accent] {
        let mut path = String::new();
        for (index, bar) in bars.iter().enumerate().filter(|(_, bar)| bar.tone == tone) {
            _ = write!(path, "M{} 100v-{}h3V100z", 4 * index, u32::from(bar.height.max(2)));
        }
        chart = chart.child(el("path", tone_class(tone)).set("d", &path));
    }
    chart
}

/// A line from side to side, with a dot for each point.
fn trend(points: &[Bar]) -> Node {
    let mut trend = drawing("", &format!("0 0 {} 100", points.len().max(2) - 1));
    let place = |(index, point): (usize, &Bar)| format!("{index} {}", 100 - point.height);
    let line: Vec<String> = points.iter().enumerate().map(place).collect();
    trend = trend.child(el("path", "line").set("d", &format!("M{}", line.join(" "))));
    for tone in [Tone::Plain, Tone::Good] {
        let own = points.iter().enumerate().filter(|(_, point)| point.tone == tone);
        let dots: String = own.map(|point| format!("M{}h0", place(point))).collect();
        trend = trend.child(el("path", tone_class(tone)).set("d", &dots));
    }
    trend.set("preserveAspectRatio", "none")
}
