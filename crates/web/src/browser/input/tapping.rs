//! Nothing new can be pressed under a finger that is still tapping.
//!
//! A press is stray if it comes soon after the last and close to it, and what was there has since
//! given way to something else. Tapping one thing quickly works, and so does going quickly from one
//! thing to another.

use std::{
    cell::RefCell,
    mem::{Discriminant, discriminant},
};

use fourfall_app::Style;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, PointerEvent};

use crate::browser::{document, with_site};

/// In ms. Someone who is playing is watching the well, and takes longer to notice.
const SOON: f64 = 500.0;
const SOON_IN_PLAY: f64 = 900.0;
/// In CSS pixels. A thumb that is playing wanders over the whole of its button.
const CLOSE_FOR_A_MOUSE: f32 = 6.0;
const CLOSE_FOR_A_FINGER: f32 = 28.0;
const CLOSE_IN_PLAY: f32 = 64.0;

/// The last press.
struct Tap {
    place: (f32, f32),
    /// When it came down, and then when it came up.
    time: f64,
    /// What it was meant for: what it was on or, if it was stray, what the run of taps began on.
    aim: Target,
    was_playing: bool,
    is_stray: bool,
}

#[derive(Clone, PartialEq)]
enum Target {
    Nothing,
    /// The editor's.
    Well,
    GameButton(String),
    Row {
        /// The row's kind, and which of its two steps this is, if either.
        part: (Discriminant<Style>, Option<String>),
        label: String,
        /// The page, and the row's number on it.
        place: (&'static str, usize),
    },
}

thread_local! {
    static LAST: RefCell<Option<Tap>> = const { RefCell::new(None) };
}

/// Takes note of a finger or mouse coming down, and says whether it is stray.
pub fn press(pointer: &PointerEvent) -> bool {
    let (target, time) = (Target::of(pointer), pointer.time_stamp());
    let place = (pointer.client_x() as f32, pointer.client_y() as f32);
    let is_stray = |last: &Tap| {
        let (soon, close) = match (last.was_playing, pointer.pointer_type() == "mouse") {
            (_, true) => (SOON, CLOSE_FOR_A_MOUSE),
            (true, false) => (SOON_IN_PLAY, CLOSE_IN_PLAY),
            (false, false) => (SOON, CLOSE_FOR_A_FINGER),
        };
        let under_last = || Target::at(document().element_from_point(last.place.0, last.place.1));
        time - last.time < soon
            && (place.0 - last.place.0).hypot(place.1 - last.place.1) < close
            && target != Target::Nothing
            && !last.aim.is_still(&target)
            && if last.was_playing { !is_live() } else { !last.aim.is_still(&under_last()) }
    };
    let tap = match LAST.take().filter(is_stray) {
        Some(last) => Tap { place, time, is_stray: true, ..last },
        None => {
            let was_playing = is_live() && !matches!(target, Target::Row { .. });
            Tap { place, time, aim: target, was_playing, is_stray: false }
        }
    };
    let is_stray = tap.is_stray;
    LAST.set(Some(tap));
    is_stray
}

pub fn lift(pointer: &PointerEvent) {
    LAST.with_borrow_mut(|last| last.iter_mut().for_each(|tap| tap.time = pointer.time_stamp()));
}

/// Whether this click's press was stray, or was on something that went while it was down.
pub fn is_stray(click: &Event) -> bool {
    LAST.with_borrow(|last| {
        last.as_ref().is_some_and(|tap| {
            // A browser moves a click that only just misses on to the nearest control.
            let only_missed = tap.aim == Target::Nothing && (is_live() || !tap.was_playing);
            tap.is_stray || !(only_missed || tap.aim.is_still(&Target::of(click)))
        })
    })
}

/// The player has scrolled, and so is looking.
pub fn forget() {
    LAST.set(None);
}

fn is_live() -> bool {
    with_site(|site| site.page.live).unwrap_or_default()
}

impl Target {
    fn of(event: &Event) -> Self {
        Self::at(event.target().and_then(|target| target.dyn_into().ok()))
    }

    fn at(element: Option<Element>) -> Self {
        let selector = "[data-button], [data-row], [data-of], .editor canvas";
        let Some(control) = element.and_then(|element| element.closest(selector).ok()?) else {
            return Self::Nothing;
        };
        let attribute = |name| control.get_attribute(name);
        let Some(number) = attribute("data-row").or_else(|| attribute("data-of")) else {
            return attribute("data-button").map_or(Self::Well, Self::GameButton);
        };
        let row = with_site(|site| {
            let number: usize = number.parse().ok()?;
            let row = site.page.rows.get(number)?;
            let part = (discriminant(&row.style), attribute("data-step"));
            Some(Self::Row { part, label: row.label.clone(), place: (site.page.name, number) })
        });
        row.flatten().unwrap_or(Self::Nothing)
    }

    /// Mute is still itself when it says Unmute, and Back is on another page.
    fn is_still(&self, now: &Self) -> bool {
        match (self, now) {
            (Self::Row { part, label, place }, Self::Row { part: a, label: b, place: c }) => {
                part == a && (label == b || place == c)
            }
            _ => self == now,
        }
    }
}
