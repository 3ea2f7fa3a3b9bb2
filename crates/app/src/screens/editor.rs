//! Setting up a position by hand.

use fourfall_engine::{Cell, Kind, Setup};

use super::{
    parts::{
        hints,
        position::{self, ShareAs},
    },
    play,
};
use crate::{
    coach::Editor,
    input::{Code, Command, Key, PadButton},
    play::Task,
    shell::{Context, Control, Form, Go, Screen, Stroke},
    view::{Hint, Look, Page, Scene, Style},
    words::{self, Words},
};

pub struct EditorScreen {
    editor: Editor,
    /// Whether the keys move the cursor, and not the selection.
    is_painting: bool,
    has_read_draft: bool,
}

#[derive(Clone)]
pub enum Action {
    Practise,
    PaintWithKeys,
    StepBrush(i32),
    StepHold(i32),
    Queue(Kind),
    Unqueue,
    Undo,
    Redo,
    EmptyWell,
    Share(ShareAs),
    Back,
}

/// In the order of [`Kind::ALL`].
const LETTERS: [Code; 7] =
    [Code::KeyI, Code::KeyO, Code::KeyT, Code::KeyS, Code::KeyZ, Code::KeyJ, Code::KeyL];

impl EditorScreen {
    pub fn new(setup: Setup) -> Self {
        let editor = Editor::new(position::playable(setup));
        Self { editor, is_painting: false, has_read_draft: false }
    }

    pub fn with_draft(context: &mut Context) -> Self {
        let editor = Editor::from_draft(&mut context.profile, context.games.lineup.fresh_seed());
        Self { editor, is_painting: false, has_read_draft: true }
    }

    fn rows(&self, context: &Context) -> Vec<Control<Action>> {
        let (setup, brush) = (self.editor.setup(), self.editor.brush);
        let name =
            |kind: Option<Kind>, none: Words| kind.map_or_else(none, |kind| kind.letter().into());
        let queue: String = setup.queue.iter().map(|kind| kind.letter()).collect();
        let paint =
            if self.is_painting { words::stop_painting() } else { words::paint_with_keys() };
        let other_way = if context.device.terminal { String::new() } else { words::or_drag() };
        let mut rows = vec![
            Control::does(Style::Primary, words::practise_from_here(), Action::Practise),
            Control::does(Style::Button, words::undo(), Action::Undo),
            Control::does(Style::Button, words::redo(), Action::Redo),
            Control::does(Style::Item, paint, Action::PaintWithKeys).note(other_way),
            Control::new(Style::Choice, words::colour())
                .value(name(brush, words::garbage))
                .on_step(Action::StepBrush),
            Control::new(Style::Choice, words::held_piece())
                .value(name(setup.hold, words::nothing))
                .on_step(Action::StepHold),
            Control::new(Style::Fact, words::queue()).value(if queue.is_empty() {
                words::random()
            } else {
                queue
            }),
        ];
        for (kind, key) in Kind::ALL.into_iter().zip(LETTERS) {
            rows.push(
                Control::does(Style::Key, kind.letter().into(), Action::Queue(kind)).shortcut(key),
            );
        }
        rows.extend([
            Control::does(Style::Key, "⌫".into(), Action::Unqueue)
                .shortcut(Code::Backspace)
                .note(words::unqueue()),
            Control::does(Style::Button, words::empty_well(), Action::EmptyWell),
        ]);
        rows.extend(position::ways_to_share(Action::Share));
        rows
    }

    fn show_cursor(&self, page: &mut Page) {
        let cursor @ (x, y) = self.editor.cursor;
        page.live = true;
        page.boards[0].scene.marks.push(([cursor; 4], Look::Plain));
        page.hints = vec![
            Hint::new("← ↑ ↓ →", words::hint_move()),
            Hint::new(words::key_space(), words::hint_paint()),
            Hint::new("R", words::hint_fill_row()),
            Hint::new("C", words::hint_colour()),
            Hint::new(words::key_enter(), words::hint_done()),
        ];
        page.speech = match self.editor.setup().board.get(cursor) {
            Some(block) => words::say_cell(x + 1, y + 1, block.letter().to_string()),
            None => words::say_empty_cell(x + 1, y + 1),
        };
    }
}

impl Screen for EditorScreen {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let sheet =
            Form::sheet("editor", words::set_up_position(), self.rows(context), Action::Back);
        let mut form = position::beside(Scene::still(self.editor.setup().board.clone()), sheet);
        if self.is_painting {
            self.show_cursor(&mut form.page);
        }
        form.page.hints.push(hints::of(Command::Undo, context));
        form.commands = vec![(Command::Undo, Action::Undo), (Command::Redo, Action::Redo)];
        form
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let editor = &mut self.editor;
        match action {
            Action::PaintWithKeys => self.is_painting = !self.is_painting,
            Action::StepBrush(step) => editor.step_brush(step),
            Action::StepHold(step) => editor.step_hold(step),
            Action::Queue(kind) => editor.add_to_queue(kind),
            Action::Unqueue => editor.shorten_queue(),
            Action::Undo => editor.undo(),
            Action::Redo => editor.redo(),
            Action::EmptyWell => editor.empty_well(),
            Action::Share(way) => position::share(editor.setup().clone(), way, context),
            Action::Practise => {
                return play::practise((editor.setup().clone(), Task::Free), context);
            }
            Action::Back => return Go::Back,
        }
        Go::Stay
    }

    fn update(&mut self, context: &mut Context) {
        if !std::mem::replace(&mut self.has_read_draft, true) {
            self.editor.put_draft_behind(&mut context.profile);
        }
        self.editor.save_draft(&mut context.profile);
    }

    fn take_key(&mut self, stroke: Stroke, _: &mut Context) -> Option<Go> {
        let Stroke::Down { chord, shortcut, .. } = stroke else { return None };
        if !self.is_painting || chord.bare_key().is_none() {
            return None;
        }
        let editor = &mut self.editor;
        match shortcut {
            Key::Keyboard(Code::Space) | Key::Pad(PadButton::A) => {
                editor.paint(editor.cursor, true)
            }
            Key::Keyboard(Code::KeyC) | Key::Pad(PadButton::Y) => editor.step_brush(1),
            Key::Keyboard(Code::KeyR) | Key::Pad(PadButton::X) => editor.fill_row(),
            Key::Keyboard(Code::Enter | Code::Escape) | Key::Pad(PadButton::B) => {
                self.is_painting = false;
            }
            _ => editor.move_cursor(shortcut.direction()?),
        }
        Some(Go::Stay)
    }

    fn paint(&mut self, cell: Cell, begins: bool) {
        self.editor.paint(cell, begins);
    }
}
