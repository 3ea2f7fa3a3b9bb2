//! A result's sections, and the chart of where the time went.

use std::fmt::Write;

use fourfall_app::{Beat, Style, Timeline, Tone};

use super::{drawing, tone_class};
use crate::node::{Node, el};

/// A row that begins no section stays in that of the row before it.
pub fn in_sections<'a>(mut panel: Node, rows: impl Iterator<Item = (&'a Style, Node)>) -> Node {
    let mut open = "";
    for (style, row) in rows {
        let section = match style {
            Style::Title => "verdict",
            Style::Fact | Style::Pair(_) => "facts",
            Style::Timeline(_) => "time",
            Style::Advice => "focus",
            Style::Primary => "ways",
            _ => open,
        };
        match panel.children.last_mut() {
            Some(last) if section == open => last.children.push(row),
            _ => panel.children.push(el("div", section).child(row)),
        }
        open = section;
    }
    panel
}

pub fn timeline(label: &str, Timeline { beats, thinking, moving }: &Timeline) -> Node {
    let path = |class, span: &dyn Fn(&Beat) -> (u8, u8)| {
        let mut path = String::new();
        for (index, (from, to)) in beats.iter().map(span).enumerate().filter(|(_, (a, b))| a < b) {
            _ = write!(path, "M{} {}h3V{}h-3z", 4 * index, 100 - from, 100 - to);
        }
        el("path", class).set("d", &path)
    };
    // A few bars stay narrow.
    let mut chart = drawing("", &format!("0 0 {} 100", 4 * beats.len().max(30)))
        .set("preserveAspectRatio", "none")
        .child(path("moving", &|beat| (0, beat.moving)));
    for tone in [Tone::Plain, Tone::Bad, Tone::Accent] {
        let class = if tone == Tone::Plain { "thinking" } else { tone_class(tone) };
        let span = |beat: &Beat| if beat.tone == tone { (beat.moving, beat.whole) } else { (0, 0) };
        chart = chart.child(path(class, &span));
    }
    let legend = el("span", "legend").part("span", "thinking", thinking);
    let node = el("div", "chart timeline").part("span", "name", label);
    node.child(legend.part("span", "moving", moving)).child(chart)
}
