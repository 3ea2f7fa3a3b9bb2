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

/// A row, and what it does. It is boxed because screens pass it on by value at every step.
pub struct Control<Action>(Box<Parts<Action>>);

struct Parts<Action> {
    row: Row,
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
        if controls.iter().any(|control| control.0.step.is_some()) {
            hints.push(Hint::new("← →", words::hint_change()));
        }
        if controls.iter().any(|control| control.0.typed_step.is_some()) {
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
        Page { rows: self.controls.into_iter().map(|control| control.0.row).collect(), ..self.page }
    }

    pub fn into_action(mut self, trigger: Trigger) -> Option<Action> {
        match trigger {
            Trigger::Press(row) => self.at(row)?.press.take(),
            Trigger::Select(row) => self.at(row)?.select.take(),
            Trigger::Confirm(row) => self.at(row)?.confirm.take().or(self.at(row)?.press.take()),
            Trigger::Clear(row) => self.at(row)?.clear.take(),
            Trigger::Key(row, code) => Some(self.at(row)?.key.take_if(|key| key.0 == code)?.1),
            Trigger::Step(row, step) => Some(self.at(row)?.step.as_ref()?(step)),
            Trigger::Slide(row, value) => Some(self.at(row)?.slide.as_ref()?(value)),
            Trigger::Type(row, tenths) => {
                self.at(row).and_then(|row| Some(row.slide.as_ref()?(tenths / row.typed_step?)))
            }
            Trigger::Shortcut(code) => {
                self.controls.iter_mut().find(|it| it.0.shortcut == Some(code))?.0.press.take()
            }
            Trigger::Sideways(step) => Some(self.sideways?(step)),
            Trigger::Escape => self.escape.take(),
            Trigger::Command(wanted) => {
                let index = self.commands.iter().position(|(command, _)| *command == wanted)?;
                Some(self.commands.swap_remove(index).1)
            }
        }
    }

    fn at(&mut self, row: usize) -> Option<&mut Parts<Action>> {
        Some(&mut self.controls.get_mut(row)?.0)
    }
}

impl<Action> Control<Action> {
    /// One that only shows something.
    pub fn new(style: Style, label: String) -> Self {
        let is_selectable = style == Style::Link;
        Self(Box::new(Parts {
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
        }))
    }

    pub fn does(style: Style, label: String, action: Action) -> Self {
        Self::new(style, label).on_press(action)
    }

    pub fn row(&self) -> &Row {
        &self.0.row
    }

    pub fn row_mut(&mut self) -> &mut Row {
        &mut self.0.row
    }

    /// A press or a step turns it over.
    pub fn switch(label: String, is_on: bool, action: Action) -> Self
    where
        Action: Clone + 'static,
    {
        let value = if is_on { words::on() } else { words::off() };
        Self::does(Style::Switch(is_on), label, action.clone())
            .value(value)
            .on_step(move |_| action.clone())
    }

    pub fn value(mut self, value: String) -> Self {
        self.0.row.value = value;
        self
    }

    pub fn note(mut self, note: String) -> Self {
        self.0.row.note = note;
        self
    }

    pub fn tone(mut self, tone: Tone) -> Self {
        self.0.row.tone = tone;
        self
    }

    pub fn named(mut self, name: &'static str) -> Self {
        self.0.row.name = Some(name);
        self
    }

    pub fn shortcut(mut self, code: Code) -> Self {
        self.0.row.shortcut = Some(Key::Keyboard(code).label());
        self.0.shortcut = Some(code);
        self
    }

    pub fn on_press(mut self, action: Action) -> Self {
        self.0.row.is_selectable = true;
        self.0.press = Some(action);
        self
    }

    pub fn on_select(mut self, action: Action) -> Self {
        self.0.select = Some(action);
        self
    }

    pub fn on_confirm(mut self, action: Action) -> Self {
        self.0.confirm = Some(action);
        self
    }

    pub fn on_clear(mut self, action: Action) -> Self {
        self.0.clear = Some(action);
        self
    }

    pub fn on_key(mut self, code: Code, action: Action) -> Self {
        self.0.key = Some((code, action));
        self
    }

    pub fn on_step(mut self, action: impl Fn(i32) -> Action + 'static) -> Self {
        self.0.row.is_selectable = true;
        self.0.step = Some(Box::new(action));
        self
    }

    pub fn taking_digits(mut self) -> Self {
        self.0.typed_step = Some(10);
        self
    }

    pub fn taking_tenths(mut self) -> Self {
        self.0.typed_step = Some(1);
        self
    }

    pub fn on_slide(mut self, action: impl Fn(u32) -> Action + 'static) -> Self {
        self.0.slide = Some(Box::new(action));
        self
    }
}
