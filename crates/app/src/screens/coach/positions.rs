//! Positions to practise from: the pages of a fumen, and the editor.

use fourfall_engine::{Block, Kind};

use super::{beside, row, ways_to_share};
use crate::{
    App, Hint, Look, Page, Row, Scene, Style,
    action::Dial,
    coach::{Editor, Lesson},
    fumen,
};

#[inline(never)]
pub fn fumen(pages: &[fumen::Diagram], index: usize) -> Page {
    let (page, place) = (&pages[index], format!("{} of {}", index + 1, pages.len()));
    let rows = vec![
        Row::new(Style::Choice, "Page").value(place).dial(Dial::Piece),
        row(Style::Primary, "Practise from here", Lesson::Practise),
        row(Style::Button, "Edit the position", Lesson::Edit),
        Row::new(Style::Text, &page.comment),
    ];
    let mut scene = Scene::still(page.well.clone());
    scene.marks.extend(page.piece.map(|(kind, cells)| (cells, Look::Piece(kind))));
    beside("fumen", "Fumen", scene, rows)
}

const LETTERS: [&str; 7] = ["KeyI", "KeyO", "KeyT", "KeyS", "KeyZ", "KeyJ", "KeyL"];

#[inline(never)]
pub fn editor(app: &App, editor @ Editor { setup, cursor, .. }: &Editor) -> Page {
    let name =
        |kind: Option<Kind>, none: &str| kind.map_or(none.into(), |it| it.letter().to_string());
    let queue: String = setup.queue.iter().map(|kind| kind.letter()).collect();
    let other_way = if app.device.terminal { "" } else { "Or press and drag on the well." };
    let label = if editor.is_painting { "Stop painting" } else { "Paint with the keys" };
    let mut rows = vec![
        row(Style::Primary, "Practise from here", Lesson::Practise),
        row(Style::Item, label, Lesson::PaintWithKeys).note(other_way),
        Row::new(Style::Choice, "Colour").value(name(editor.brush, "Garbage")).dial(Dial::Brush),
        Row::new(Style::Choice, "Hold").value(name(setup.hold, "Nothing")).dial(Dial::Hold),
        Row::new(Style::Fact, "Queue").value(if queue.is_empty() { "random" } else { &queue }),
    ];
    for (kind, key) in Kind::ALL.into_iter().zip(LETTERS) {
        rows.push(row(Style::Key, &name(Some(kind), ""), Lesson::Queue(Some(kind))).key(key));
    }
    rows.extend([
        row(Style::Key, "⌫", Lesson::Queue(None)).key("Backspace").note("Take the last piece off"),
        row(Style::Button, "Empty the well", Lesson::EmptyWell),
    ]);
    rows.extend(ways_to_share());

    let mut scene = Scene::still(setup.board.clone());
    scene.marks.extend(editor.is_painting.then_some(([*cursor; 4], Look::Plain)));
    let mut page = beside("editor", "Set up a position", scene, rows);
    if editor.is_painting {
        let hints = [
            ("← ↑ ↓ →", "move"),
            ("Space", "paint"),
            ("R", "fill the row"),
            ("C", "colour"),
            ("Enter", "done"),
        ];
        (page.live, page.hints) = (true, hints.map(|(keys, label)| Hint::new(keys, label)).into());
        let block =
            setup.board.get(*cursor).map_or("empty".into(), |it| Block::letter(it).to_string());
        page.speech = format!("Column {}, row {}: {block}.", cursor.0 + 1, cursor.1 + 1);
    }
    page
}
