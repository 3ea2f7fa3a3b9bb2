//! The screen that is showing, and those that Back returns to.

use super::{Context, Go, Place, Screen, form::Trigger};
use crate::view::{Page, Row, Style};

pub struct Stack {
    shown: Layer,
    /// The first screen comes first, unless it is the one showing.
    behind: Vec<Layer>,
    moves: u32,
}

struct Layer {
    screen: Box<dyn Screen>,
    /// The selected row, once the player has moved from the screen's first choice.
    selected: Option<Selection>,
}

/// Rows come and go by themselves, as the archive, the server or another tab answers.
struct Selection {
    index: usize,
    label: String,
}

impl Selection {
    /// The nearest row with its label, or else whatever has taken its place.
    fn among(&self, rows: &[Row]) -> Option<usize> {
        let choices = || (0..rows.len()).filter(|&index| rows[index].is_selectable);
        let namesakes = choices().filter(|&index| rows[index].label == self.label);
        (namesakes.min_by_key(|index| index.abs_diff(self.index)))
            .or_else(|| choices().find(|&index| index == self.index))
    }
}

impl Stack {
    pub fn new(first: impl Screen + 'static) -> Self {
        Self {
            shown: Layer { screen: Box::new(first), selected: None },
            behind: Vec::new(),
            moves: 0,
        }
    }

    pub fn screen(&self) -> &dyn Screen {
        &*self.shown.screen
    }

    pub fn screen_mut(&mut self) -> &mut dyn Screen {
        &mut *self.shown.screen
    }

    /// How often the screen has changed, which is quicker to check than the trail.
    pub const fn moves(&self) -> u32 {
        self.moves
    }

    /// The places of the screens after the first, ending with the one that is showing.
    pub fn trail(&self, context: &Context) -> Vec<Place> {
        let layers = self.behind.iter().chain([&self.shown]).skip(1);
        layers.map(|layer| layer.screen.place(context)).collect()
    }

    /// The selection is the row that the player chose, if it is still there.
    pub fn page(&self, context: &Context) -> Page {
        let mut page = self.screen().page(context);
        let first = |test: fn(&Row) -> bool| page.rows.iter().position(test);
        let selected = (self.shown.selected.as_ref().and_then(|row| row.among(&page.rows)))
            .or_else(|| first(|row| matches!(row.style, Style::Primary | Style::Card(_))))
            .or_else(|| first(|row| row.is_selectable));
        page.selected = selected.filter(|_| !page.live);
        page
    }

    /// Says whether the screen had an action for it.
    pub(super) fn trigger(&mut self, trigger: Trigger, context: &mut Context) -> bool {
        let go = self.shown.screen.trigger(trigger, context);
        go.map(|go| self.go(go, context)).is_some()
    }

    /// The same, except that a key's repeats do nothing.
    pub(super) fn trigger_once(
        &mut self,
        trigger: Trigger,
        repeat: bool,
        context: &mut Context,
    ) -> bool {
        if repeat {
            self.screen().answers_to(trigger, context)
        } else {
            self.trigger(trigger, context)
        }
    }

    pub fn go(&mut self, go: Go, context: &mut Context) {
        match go {
            Go::Stay => {}
            Go::Changed => self.moves += 1,
            Go::ChangedTo(row) => {
                self.moves += 1;
                self.select(Some(row), context);
            }
            Go::ToRow(row) => self.select(row, context),
            Go::To(screen) => {
                self.pause(context);
                self.open(screen);
            }
            Go::Only(screen) => {
                self.go(Go::Home, context);
                self.open(screen);
            }
            Go::Back => {
                if let Some(last) = self.behind.pop() {
                    self.shown = last;
                    self.moves += 1;
                }
            }
            Go::Home => {
                self.behind.truncate(1);
                self.go(Go::Back, context);
                self.shown.selected = None;
            }
        }
    }

    /// Stops whatever is moving.
    pub fn pause(&mut self, context: &mut Context) {
        self.shown.screen.pause();
        context.games.pause(&mut context.profile, context.now);
    }

    fn select(&mut self, index: Option<usize>, context: &Context) {
        self.shown.selected = index.map(|index| {
            let row = self.screen().page(context).rows.into_iter().nth(index);
            Selection { index, label: row.unwrap_or_default().label }
        });
    }

    /// A screen takes the place of one of its own kind.
    fn open(&mut self, screen: Box<dyn Screen>) {
        self.moves += 1;
        let left = std::mem::replace(&mut self.shown, Layer { screen, selected: None });
        if left.screen.kind() != self.shown.screen.kind() {
            self.behind.push(left);
        }
    }
}
