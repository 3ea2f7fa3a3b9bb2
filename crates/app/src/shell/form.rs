//! A page, together with the action that each way of working it stands for.

use crate::{
    input::{Code, Command, Key},
    view::{Hint, Page, Row, Style, Tone},
    words,
};

pub struct Form<Action> {
    /// Its rows come from `controls`.
    pub page: Page,
    pub controls: Vec<Control<Action>>,
    /// What Esc does.
    pub escape: Option<Action>,
    /// What left and right do, on a row that has no use for them.
    pub sideways: Option<fn(i32) -> Action>,
    /// The bound commands that it answers to.
    pub commands: Vec<(Command, Action)>,
}

/// A row, and what it does.
pub struct Control<Action> {
    pub row: Row,
    /// The key that presses it from anywhere on the screen.
    shortcut: Option<Code>,
    press: Option<Action>,
    /// As the selection comes on to it, and then for Enter, if that is not a press.
    select: Option<Action>,
    confirm: Option<Action>,
    /// For Backspace.
    clear: Option<Action>,
    /// For another key, while it is selected.
    key: Option<(Code, Action)>,
    step: Option<Box<dyn Fn(i32) -> Action>>,
    slide: Option<Box<dyn Fn(u32) -> Action>>,
    /// If a typed number is as good as sliding to it: the tenths in each step of the slider.
    typed_step: Option<u32>,
}

/// A way of working a form. The numbers are of rows.
#[derive(Clone, Copy, Debug)]
pub enum Trigger {
    Press(usize),
    Select(usize),
    Confirm(usize),
    Clear(usize),
    Key(usize, Code),
    /// Down (-1) or up (1).
    Step(usize, i32),
    Slide(usize, u32),
    /// A number in tenths.
    Type(usize, u32),
    Shortcut(Code),
    Sideways(i32),
    Escape,
    Command(Command),
}

impl<Action> Form<Action> {
    pub const fn new(page: Page, controls: Vec<Control<Action>>) -> Self {
        Self { page, controls, escape: None, sideways: None, commands: Vec::new() }
    }

    /// A screen of rows, with the keys that work them as its hints.
    pub fn list(page: Page, controls: Vec<Control<Action>>) -> Self {
        let mut hints = vec![Hint::new("↑ ↓", words::hint_choose())];
        if controls.iter().any(|control| control.step.is_some()) {
            hints.push(Hint::new("← →", words::hint_change()));
        }
        if controls.iter().any(|control| control.typed_step.is_some()) {
            hints.push(Hint::new("0–9", words::hint_type()));
        }
        hints.push(Hint::new(words::key_enter(), words::hint_select()));
        Self::new(Page { hints, ..page }, controls)
    }

    /// The same, with a way back.
    pub fn sheet(
        name: &'static str,
        title: String,
        mut controls: Vec<Control<Action>>,
        back: Action,
    ) -> Self
    where
        Action: Clone,
    {
        controls.push(Control::does(Style::Nav, words::back(), back.clone()));
        let mut form = Self::list(Page { name, title, ..Page::default() }, controls);
        form.page.hints.push(Hint::new(words::key_escape(), words::hint_back()));
        Self { escape: Some(back), ..form }
    }

    /// A hint can be clicked only where its command is answered.
    pub fn into_page(mut self) -> Page {
        for hint in &mut self.page.hints {
            hint.command.take_if(|name| self.commands.iter().all(|(own, _)| own.name() != *name));
        }
        Page { rows: self.controls.into_iter().map(|control| control.row).collect(), ..self.page }
    }

    pub fn into_action(self, trigger: Trigger) -> Option<Action> {
        let mut controls = self.controls.into_iter();
        match trigger {
            Trigger::Press(row) => controls.nth(row)?.press,
            Trigger::Select(row) => controls.nth(row)?.select,
            Trigger::Confirm(row) => controls.nth(row).and_then(|row| row.confirm.or(row.press)),
            Trigger::Clear(row) => controls.nth(row)?.clear,
            Trigger::Key(row, code) => Some(controls.nth(row)?.key.filter(|key| key.0 == code)?.1),
            Trigger::Step(row, step) => Some(controls.nth(row)?.step?(step)),
            Trigger::Slide(row, value) => Some(controls.nth(row)?.slide?(value)),
            Trigger::Type(row, tenths) => {
                controls.nth(row).and_then(|row| Some(row.slide?(tenths / row.typed_step?)))
            }
            Trigger::Shortcut(code) => controls.find(|row| row.shortcut == Some(code))?.press,
            Trigger::Sideways(step) => Some(self.sideways?(step)),
            Trigger::Escape => self.escape,
            Trigger::Command(wanted) => {
                Some(self.commands.into_iter().find(|(command, _)| *command == wanted)?.1)
            }
        }
    }
}

impl<Action> Control<Action> {
    /// One that only shows something.
    pub fn new(style: Style, label: String) -> Self {
        let is_selectable = style == Style::Link;
        Self {
            row: Row { style, label, is_selectable, ..Row::default() },
            shortcut: None,
            press: None,
            select: None,
            confirm: None,
            clear: None,
            key: None,
            step: None,
            slide: None,
            typed_step: None,
        }
    }

    pub fn does(style: Style, label: String, action: Action) -> Self {
        Self::new(style, label).on_press(action)
    }

    pub fn value(mut self, value: String) -> Self {
        self.row.value = value;
        self
    }

    pub fn note(mut self, note: String) -> Self {
        self.row.note = note;
        self
    }

    pub const fn tone(mut self, tone: Tone) -> Self {
        self.row.tone = tone;
        self
    }

    pub const fn named(mut self, name: &'static str) -> Self {
        self.row.name = Some(name);
        self
    }

    pub fn shortcut(mut self, code: Code) -> Self {
        self.row.shortcut = Some(Key::Keyboard(code).label());
        Self { shortcut: Some(code), ..self }
    }

    pub fn on_press(mut self, action: Action) -> Self {
        self.row.is_selectable = true;
        Self { press: Some(action), ..self }
    }

    pub fn on_select(self, action: Action) -> Self {
        Self { select: Some(action), ..self }
    }

    pub fn on_confirm(self, action: Action) -> Self {
        Self { confirm: Some(action), ..self }
    }

    pub fn on_clear(self, action: Action) -> Self {
        Self { clear: Some(action), ..self }
    }

    pub fn on_key(self, code: Code, action: Action) -> Self {
        Self { key: Some((code, action)), ..self }
    }

    pub fn on_step(mut self, action: impl Fn(i32) -> Action + 'static) -> Self {
        self.row.is_selectable = true;
        Self { step: Some(Box::new(action)), ..self }
    }

    pub fn taking_digits(self) -> Self {
        Self { typed_step: Some(10), ..self }
    }

    pub fn taking_tenths(self) -> Self {
        Self { typed_step: Some(1), ..self }
    }

    pub fn on_slide(self, action: impl Fn(u32) -> Action + 'static) -> Self {
        Self { slide: Some(Box::new(action)), ..self }
    }
}
