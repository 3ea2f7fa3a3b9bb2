//! What a setting is: a value of some type, which is saved as a number.

use fourfall_engine::Handling;

use crate::{
    cycle::cycle,
    words::{self, Words, format},
};

pub struct Setting<T> {
    spec: Spec,
    value: fn(u32) -> T,
    show: fn(T) -> String,
}

/// All of a setting that does not depend on its type.
pub struct Spec {
    /// In saved settings.
    pub name: &'static str,
    pub label: Words,
    pub note: Option<Words>,
    pub widget: Widget,
    pub default: u32,
    least: u32,
    most: u32,
}

#[derive(Clone, Copy)]
pub enum Widget {
    Switch,
    /// It goes round. It is saved by position, so it may only ever grow at its end.
    List,
    /// The keys can take it past the slider's end.
    Slider {
        end: u32,
        step: i32,
    },
}

/// A setting of any type, as a row of a screen needs it.
pub type AnySetting = &'static dyn Adjustable;

pub trait Adjustable {
    fn spec(&self) -> &Spec;
    fn show(&self, number: u32) -> String;
}

impl<T> Adjustable for Setting<T> {
    fn spec(&self) -> &Spec {
        &self.spec
    }

    fn show(&self, number: u32) -> String {
        (self.show)(self.value(number))
    }
}

impl<T> Setting<T> {
    /// One of `count` values, of which the first is the default.
    pub(super) const fn list(
        name: &'static str,
        label: Words,
        count: usize,
        value: fn(u32) -> T,
        show: fn(T) -> String,
    ) -> Self {
        let (widget, most) = (Widget::List, count as u32 - 1);
        let spec = Spec { name, label, note: None, widget, default: 0, least: 0, most };
        Self { spec, value, show }
    }

    /// Numbers the same count of values from 1.
    pub(super) const fn counted_from_one(mut self) -> Self {
        (self.spec.least, self.spec.default) = (1, 1);
        self.spec.most += 1;
        self
    }

    pub(super) const fn by_default(mut self, number: u32) -> Self {
        self.spec.default = number;
        self
    }

    pub(super) const fn noted(mut self, note: Words) -> Self {
        self.spec.note = Some(note);
        self
    }

    const fn worked_by(mut self, widget: Widget) -> Self {
        self.spec.widget = widget;
        self
    }

    pub(super) fn value(&self, number: u32) -> T {
        (self.value)(number)
    }

    pub(super) fn number_of(&self, value: &T) -> Option<u32>
    where
        T: PartialEq,
    {
        self.spec.numbers().find(|&number| self.value(number) == *value)
    }
}

pub(super) const fn switch(name: &'static str, label: Words, default: bool) -> Setting<bool> {
    let show = |is_on| if is_on { words::on() } else { words::off() };
    let list = Setting::list(name, label, 2, |number| number != 0, show);
    list.by_default(default as u32).worked_by(Widget::Switch)
}

/// Ms of handling, with a slider that goes as far as `end`.
pub(super) const fn time(name: &'static str, label: Words, default: u16, end: u32) -> Setting<u16> {
    let count = Handling::LONGEST as usize + 1;
    let list = Setting::list(name, label, count, |ms| ms as u16, format::ms_and_frames);
    list.by_default(default as u32).worked_by(Widget::Slider { end, step: 1 })
}

pub(super) const fn percent(name: &'static str, label: Words, default: u32) -> Setting<u32> {
    let list = Setting::list(name, label, 101, |percent| percent, words::percent);
    list.by_default(default).worked_by(Widget::Slider { end: 100, step: 5 })
}

impl Spec {
    pub(super) fn numbers(&self) -> impl Iterator<Item = u32> + use<> {
        self.least..=self.most
    }

    pub(super) fn within_range(&self, number: u32) -> u32 {
        number.clamp(self.least, self.most)
    }

    /// Lists go round, and sliders stop at their ends.
    pub(super) fn stepped(&self, number: u32, by: i32) -> u32 {
        if let Widget::Slider { step, .. } = self.widget {
            return number.saturating_add_signed(by * step);
        }
        let count = (self.most - self.least + 1) as usize;
        self.least + cycle((number - self.least) as usize, by, count) as u32
    }
}
