//! Working the rows of a screen, by key, finger or mouse.

use crate::{
    App, Page, Style,
    action::{Action, Dial},
    coach::Lesson,
    screens::Screen,
};

impl App {
    /// The keys of the menus, which cannot be rebound, so that nobody is ever locked out.
    pub(crate) fn navigate(&mut self, name: &str, repeat: bool) -> bool {
        let page = self.page();
        match (name, page.selected) {
            ("Tab", Some(row)) if self.device.terminal => {
                let links =
                    (row + 1..page.rows.len()).find(|&it| page.rows[it].style == Style::Nav);
                self.selected = links;
            }
            ("ArrowUp" | "PadUp" | "PadStickUp", Some(_)) => self.move_selection(&page, -1),
            ("ArrowDown" | "PadDown" | "PadStickDown", Some(_)) => self.move_selection(&page, 1),
            ("ArrowLeft" | "PadLeft" | "PadStickLeft", Some(_)) => self.move_sideways(&page, -1),
            ("ArrowRight" | "PadRight" | "PadStickRight", Some(_)) => self.move_sideways(&page, 1),
            _ => {
                let Some(action) = self.action_of_key(&page, name) else { return false };
                if !repeat {
                    self.perform(action);
                }
            }
        }
        true
    }

    fn action_of_key(&self, page: &Page, name: &str) -> Option<Action> {
        if let Some(row) = page.rows.iter().find(|row| row.key == Some(name)) {
            return row.action.clone();
        }
        let selected = || page.rows[page.selected?].action.clone();
        match name {
            "Enter" | "NumpadEnter" | "PadA" | "PadStart" => match selected()? {
                // Selecting a mistake has shown it already.
                Action::Coach(Lesson::ShowPiece(_))
                    if page.rows[page.selected?].style == Style::Item =>
                {
                    Some(Action::Coach(Lesson::Practise))
                }
                action => Some(action),
            },
            // In a game, Space drops pieces, and must never do anything else.
            "Space" if !matches!(self.screen, Screen::Play) => selected(),
            "Backspace" | "Delete" | "PadX" => match selected()? {
                Action::Capture(command) => Some(Action::ClearKeys(command)),
                _ => None,
            },
            "Escape" | "PadB" => page.escape.clone(),
            "KeyQ" if self.device.terminal => Some(Action::Quit),
            _ => None,
        }
    }

    fn move_selection(&mut self, page: &Page, step: i32) {
        if let Some(row) = page.neighbour(step) {
            self.select(row);
        }
    }

    fn move_sideways(&mut self, page: &Page, step: i32) {
        let row = page.selected.map(|row| &page.rows[row]);
        match (row.and_then(|row| row.dial), &self.screen) {
            (Some(dial), _) => self.turn_dial(dial, step),
            (None, Screen::Watch(_)) => self.turn_dial(Dial::Seek, step),
            (None, Screen::Review | Screen::Fumen(..)) => self.turn_dial(Dial::Piece, step),
            (None, Screen::Help(_)) => self.turn_dial(Dial::Picture, step),
            (None, Screen::Records(_)) => self.turn_dial(Dial::Table, step),
            (None, _) if row.is_some_and(|row| row.style.is_inline()) => {
                self.move_selection(page, step)
            }
            (None, _) => {}
        }
    }

    /// To select a mode is to choose it, and to select a mistake is to see it.
    pub(crate) fn select(&mut self, index: usize) {
        let page = self.page();
        let Some(row) = page.rows.get(index).filter(|_| page.selected.is_some()) else { return };
        self.selected = Some(index);
        if let Some(action @ (Action::Choose(_) | Action::Coach(Lesson::ShowPiece(_)))) =
            row.action.clone()
            && row.style == Style::Item
        {
            self.perform(action);
        }
    }

    pub(crate) fn click(&mut self, index: usize) {
        // With gestures, a tap meant for the piece lands where the result has just appeared.
        if self.settings.preferences().gestures && self.is_hammering(false) {
            return;
        }
        let page = self.page();
        let Some(row) = page.rows.get(index) else { return };
        // Enter must still play after a click on a link at the top of the page.
        if !row.style.is_inline() {
            self.select(index);
        }
        match (row.action.clone(), row.dial) {
            (Some(action), _) => self.perform(action),
            (None, Some(dial)) => self.turn_dial(dial, 1),
            (None, None) => {}
        }
    }

    pub(crate) fn adjust(&mut self, index: usize, step: i32) {
        if let Some(dial) = self.select_dial(index) {
            self.turn_dial(dial, step);
        }
    }

    pub(crate) fn slide(&mut self, index: usize, value: u32) {
        if let Some(dial) = self.select_dial(index) {
            self.set_dial(dial, value);
        }
    }

    fn select_dial(&mut self, index: usize) -> Option<Dial> {
        self.select(index);
        self.page().rows.get(index)?.dial
    }
}
