//! Working the rows of a screen, by key, finger or mouse.

use super::{Context, Go, Stack, form::Trigger, keys};
use crate::{
    cycle::cycle,
    input::{Code, Direction, Key, PadButton},
    settings::table::GESTURES,
    view::{Layout, Page, Style},
};

/// The keys of the menus, which cannot be rebound, so that nobody is ever locked out. Says whether
/// the key was of any use.
pub fn key(stack: &mut Stack, context: &mut Context, key: &Key, repeat: bool) -> bool {
    let page = stack.page(context);
    if page.selected.is_some_and(|row| type_into(stack, context, row, key, repeat)) {
        return true;
    }
    context.typing.end();
    match (key, key.direction(), page.selected) {
        (Key::Keyboard(Code::Tab), _, Some(row)) if context.device.terminal => {
            let links = (row + 1..page.rows.len()).find(|&row| page.rows[row].style == Style::Nav);
            stack.go(Go::ToRow(links), context);
        }
        (_, Some(Direction::Up), Some(row)) => move_selection(stack, context, &page, row, -1),
        (_, Some(Direction::Down), Some(row)) => move_selection(stack, context, &page, row, 1),
        (_, Some(Direction::Left), Some(row)) => move_sideways(stack, context, &page, row, -1),
        (_, Some(Direction::Right), Some(row)) => move_sideways(stack, context, &page, row, 1),
        _ => return press(stack, context, &page, key, repeat),
    }
    true
}

/// The focus has moved to a row.
pub fn select(stack: &mut Stack, context: &mut Context, row: usize) {
    if mark(stack, context, row) {
        stack.trigger(Trigger::Select(row), context);
    }
}

pub fn click(stack: &mut Stack, context: &mut Context, row: usize) {
    // With gestures, a tap meant for the piece lands where the result has just appeared.
    if context.settings().get(&GESTURES) && keys::is_hammering(stack, context, false) {
        return;
    }
    // Enter must still play after a click on a link at the top of the page.
    if stack.page(context).rows.get(row).is_some_and(|row| !row.style.is_inline()) {
        mark(stack, context, row);
    }
    if !stack.trigger(Trigger::Press(row), context) {
        stack.trigger(Trigger::Step(row, 1), context);
    }
}

pub fn step(stack: &mut Stack, context: &mut Context, row: usize, step: i32) {
    mark(stack, context, row);
    stack.trigger(Trigger::Step(row, step), context);
}

pub fn slide(stack: &mut Stack, context: &mut Context, row: usize, value: u32) {
    mark(stack, context, row);
    stack.trigger(Trigger::Slide(row, value), context);
}

/// Makes a row the selected one, unless the keys are playing a game, and says whether it did.
fn mark(stack: &mut Stack, context: &mut Context, row: usize) -> bool {
    context.typing.end();
    let has_selection = stack.page(context).selected.is_some();
    if has_selection {
        stack.go(Go::ToRow(Some(row)), context);
    }
    has_selection
}

/// Digits set a row's number as they are typed, and Backspace takes one back. Says whether the key
/// was either.
fn type_into(
    stack: &mut Stack,
    context: &mut Context,
    row: usize,
    key: &Key,
    repeat: bool,
) -> bool {
    let tenths = match (key.sign_of_a_number(), key) {
        (Some(_), _) if repeat => return true,
        (Some(sign), _) => Some(context.typing.add(sign, context.now.clock)),
        (None, Key::Keyboard(Code::Backspace)) => context.typing.erase(context.now.clock),
        (None, _) => None,
    };
    tenths.is_some_and(|tenths| stack.trigger(Trigger::Type(row, tenths), context))
}

fn press(stack: &mut Stack, context: &mut Context, page: &Page, key: &Key, repeat: bool) -> bool {
    if let Key::Keyboard(code) = *key
        && stack.trigger_once(Trigger::Shortcut(code), repeat, context)
    {
        return true;
    }
    let trigger = match key {
        Key::Keyboard(Code::Enter | Code::NumpadEnter)
        | Key::Pad(PadButton::A | PadButton::Start) => page.selected.map(Trigger::Confirm),
        // Over a game, Space drops pieces, and must never do anything else.
        Key::Keyboard(Code::Space) if !matches!(page.layout, Layout::Arena | Layout::Report) => {
            page.selected.map(Trigger::Press)
        }
        Key::Keyboard(Code::Backspace | Code::Delete) | Key::Pad(PadButton::X) => {
            page.selected.map(Trigger::Clear)
        }
        Key::Keyboard(Code::Escape) | Key::Pad(PadButton::B) => Some(Trigger::Escape),
        // A room's round is not kept, so a stray finger only opens its menu.
        Key::Keyboard(Code::KeyQ)
            if context.device.terminal && page.name == "battle" && page.live =>
        {
            Some(Trigger::Escape)
        }
        Key::Keyboard(Code::KeyQ) if context.device.terminal => {
            stack.pause(context);
            context.quit();
            return true;
        }
        &Key::Keyboard(code) => page.selected.map(|row| Trigger::Key(row, code)),
        _ => None,
    };
    trigger.is_some_and(|trigger| stack.trigger_once(trigger, repeat, context))
}

/// To the next row that can be selected, going round at the ends.
fn move_selection(stack: &mut Stack, context: &mut Context, page: &Page, from: usize, step: i32) {
    let count = page.rows.len();
    let mut others = (1..count as i32).map(|by| cycle(from, by * step, count));
    if let Some(row) = others.find(|&row| page.rows[row].is_selectable) {
        select(stack, context, row);
    }
}

fn move_sideways(stack: &mut Stack, context: &mut Context, page: &Page, row: usize, step: i32) {
    let is_used = stack.trigger(Trigger::Step(row, step), context)
        || stack.trigger(Trigger::Sideways(step), context);
    // A result has its main button in line with the others.
    if !is_used && (page.rows[row].style.is_inline() || page.layout == Layout::Report) {
        move_selection(stack, context, page, row, step);
    }
}
