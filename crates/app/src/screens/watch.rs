//! The replay viewer.

use crate::{
    App, Layout, Page, Row, Style,
    action::{Action, Dial},
    coach::Lesson,
    records::Table,
    text,
    viewer::Viewer,
};

pub fn page(app: &App, viewer: &Viewer) -> Page {
    let (setup, run) = (&viewer.replay().setup, viewer.run());
    let position = Style::Slider { value: viewer.time() as u32, most: viewer.end() as u32 };
    let clock = format!("{} / {}", text::time(viewer.time()), text::time(viewer.end()));
    let play = if viewer.is_playing() { "Pause" } else { "Play" };
    let rows = vec![
        Row::new(position, "Position").value(clock).dial(Dial::Seek),
        Row::does(Style::Primary, play, Action::PlayOrPause).key("Space"),
        Row::does(Style::Button, "Last piece", Action::Step(-1)).key("ArrowLeft"),
        Row::does(Style::Button, "Next piece", Action::Step(1)).key("ArrowRight"),
        Row::new(Style::Choice, "Speed").value(viewer.speed()).dial(Dial::Speed),
        Row::does(Style::Nav, "Review", Action::Coach(Lesson::Review)).key("KeyV"),
        Row::does(Style::Nav, "Share", Action::ShareReplay).key("KeyL"),
        Row::does(Style::Nav, "Save", Action::SaveReplay).key("KeyS"),
        Row::does(Style::Nav, "Back", Action::Back).key("Escape"),
    ];
    let mut boards = vec![app.board(setup, run, None)];
    boards.extend(viewer.opponent().map(|(setup, run)| app.board(setup, run, None)));
    for board in boards.iter_mut().filter(|_| !viewer.is_playing()) {
        (board.scene.trail, board.scene.shake) = (None, 0);
        board.scene.wipe.take_if(|wipe| !wipe.waiting);
    }
    let mut hints =
        app.button_hints(run.game.rules(), &|button| run.recent.is_lit(&run.game, button));
    for hint in &mut hints {
        (hint.keys, hint.button) = (std::mem::take(&mut hint.label), None);
    }
    Page {
        screen: "replay",
        layout: Layout::Theatre,
        title: format!("Replay · {}", Table::of(setup).name()),
        boards,
        rows,
        hints,
        escape: Some(Action::Back),
        ..Page::default()
    }
}
