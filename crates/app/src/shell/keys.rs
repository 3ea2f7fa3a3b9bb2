//! Where each key goes: to the screen itself, to the game, to a command, or to the rows.

use fourfall_engine::{Button, Game, Input};

use super::{Context, Stack, Stroke, form::Trigger, navigation};
use crate::{
    input::{Chord, Code, Command, Key, PadButton, Press, Source},
    online::Battle,
    play::Session,
    settings::table::SOUND,
};

/// Says whether the key was of any use.
pub fn down(stack: &mut Stack, context: &mut Context, press: &Press) -> bool {
    context.keycaps.learn(press);
    let (chord, shortcut, repeat) = (chord_of(press, context), press.as_shortcut(), press.repeat);
    let stroke = Stroke::Down { chord: &chord, shortcut: &shortcut, repeat };
    if let Some(go) = stack.screen_mut().take_key(stroke, context) {
        stack.go(go, context);
        return true;
    }
    let is_playing = is_playing(stack, context);
    let (seat, command) = command_for(stack, context, &chord, press.gamepad);
    // Tab is the browser's way round a menu, even if older settings have bound it.
    let command = command.filter(|_| is_playing || chord.key != Key::Keyboard(Code::Tab));
    match command {
        Some(Command::Button(button)) if is_hammering(stack, context, button == Button::Drop) => {
            return true;
        }
        Some(Command::Button(button)) => {
            game_key_down(stack, context, press, seat, button);
            if is_playing {
                return true;
            }
        }
        Some(_) if !is_playing && is_for_menus(&chord) => {}
        Some(Command::Mute) => {
            if !repeat {
                context.profile.change_settings(|settings| settings.step(&SOUND, 1));
            }
            return true;
        }
        Some(command) if stack.trigger_once(Trigger::Command(command), repeat, context) => {
            return true;
        }
        Some(_) | None => {}
    }
    let works_rows =
        chord.bare_key().is_some() && navigation::key(stack, context, &shortcut, repeat);
    // A game key is kept from the browser even when idle, or Space would press a button.
    works_rows || matches!(command, Some(Command::Button(_)))
}

/// Says whether it was holding a button.
pub fn up(stack: &mut Stack, context: &mut Context, source: &Source) -> bool {
    if let Source::Key(key, _) = source {
        if let Some(go) = stack.screen_mut().take_key(Stroke::Up(key), context) {
            stack.go(go, context);
        }
        // macOS reports no release for a key that comes up while Command is down.
        if Key::META.contains(key) {
            release_all(stack, context);
        }
    }
    let was_held = context.held.has(source);
    release(stack, context, source);
    was_held
}

/// The hint of a command, known by its saved name, has been clicked.
pub fn click_hint(stack: &mut Stack, context: &mut Context, name: &str) {
    if let Some(command) = Command::named(name) {
        stack.trigger(Trigger::Command(command), context);
    }
}

pub fn hold(stack: &mut Stack, context: &mut Context, source: Source, seat: usize, button: Button) {
    if let Some(input) = context.held.press(source, seat, button) {
        send(stack, context, seat, input);
    }
}

/// A gesture is a tap, but a finger that has lifted cannot hold a button where the rules ask for
/// that. So a flick with no hard drop holds soft drop, and a turn between pieces is held for the next.
pub fn gesture(stack: &mut Stack, context: &mut Context, button: Button) {
    release(stack, context, &Source::Gesture);
    let Some(game) = game(stack, context) else { return };
    let (rules, is_waiting) = (game.rules_in_force(), game.piece().is_none());
    match button {
        Button::Drop if !rules.has(button) && !is_waiting => {
            hold(stack, context, Source::Gesture, 0, Button::Soft);
        }
        Button::Cw | Button::Ccw if rules.heeds_holding(button) && is_waiting => {
            hold(stack, context, Source::Gesture, 0, button);
        }
        _ => send(stack, context, 0, Input::Tap(button)),
    }
}

fn release(stack: &mut Stack, context: &mut Context, source: &Source) {
    if let Some((seat, input)) = context.held.release(source) {
        send(stack, context, seat, input);
    }
}

pub fn release_all(stack: &mut Stack, context: &mut Context) {
    for (seat, input) in context.held.release_all() {
        send(stack, context, seat, input);
    }
}

/// To the game on the screen, if there is one.
pub fn send(stack: &mut Stack, context: &mut Context, seat: usize, input: Input) {
    if let Some(session) = stack.screen_mut().session_mut(&mut context.games) {
        session.input(seat, input);
    } else if stack.screen().shows_battle() {
        context.online.input(input, context.now.clock);
    }
}

/// Keys still being hammered when a game ends must not touch its result, nor may they
/// before it is in sight.
pub(super) fn is_hammering(stack: &mut Stack, context: &mut Context, is_drop: bool) -> bool {
    let (now, motion) = (context.now.clock, context.motion());
    if let Some(battle) = battle(stack, context) {
        let is_ending = |own| battle.side(own).is_ending(motion);
        return battle.is_hammered(now) || battle.own().is_some_and(is_ending);
    }
    let session = stack.screen_mut().session_mut(&mut context.games);
    session.is_some_and(|session| session.is_hammered(now, is_drop) || session.is_ending(motion))
}

/// Keys to play with go by position, and those with Ctrl, Alt or Meta by letter, except where older
/// settings have bound the position.
fn chord_of(press: &Press, context: &Context) -> Chord {
    let placed = context.held.chord(press);
    let is_shortcut =
        placed.bare_key().is_none() && context.settings().keys.command(&placed).is_none();
    match press.letter().filter(|_| is_shortcut) {
        Some(letter) => Chord { key: Key::Letter(letter), shift: press.shift, ..placed },
        None => placed,
    }
}

fn game_key_down(
    stack: &mut Stack,
    context: &mut Context,
    press: &Press,
    seat: usize,
    button: Button,
) {
    if context.device.taps_only {
        if let Some(tap) = context.held.tap_without_release(button, context.now.clock) {
            send(stack, context, 0, tap);
        }
    } else if button.repeats() || !press.repeat {
        let source = Source::Key(press.key.clone(), press.gamepad);
        // With both Shifts down, Windows reports only the later release.
        if Key::SHIFT.contains(&press.key) && !press.repeat && !context.device.terminal {
            release(stack, context, &source);
        }
        hold(stack, context, source, seat, button);
    }
}

/// What a key does, and at which seat. Two people have keys of their own, and a gamepad each.
fn command_for(
    stack: &Stack,
    context: &Context,
    chord: &Chord,
    gamepad: u8,
) -> (usize, Option<Command>) {
    let bindings = &context.settings().keys;
    let command = bindings.command(chord);
    if !stack.screen().session(&context.games).is_some_and(Session::is_for_two) {
        return (0, command);
    }
    match (bindings.command_for_two(chord), command) {
        (Some(Command::ForTwo(seat, button)), _) => (seat, Some(Command::Button(button))),
        (_, Some(Command::Button(_))) if chord.key.is_on_a_pad() => {
            (usize::from(gamepad == 0), command)
        }
        // A stray finger must not end the other player's round.
        (_, Some(Command::Button(_) | Command::Restart)) if is_playing(stack, context) => (0, None),
        _ => (0, command),
    }
}

pub fn is_playing(stack: &Stack, context: &Context) -> bool {
    stack.screen().session(&context.games).is_some_and(Session::is_live)
        || battle(stack, context).and_then(Battle::own_game).is_some()
}

/// The player's game on the screen.
fn game<'a>(stack: &'a Stack, context: &'a Context) -> Option<&'a Game> {
    let here = stack.screen().session(&context.games).map(Session::game);
    here.or_else(|| battle(stack, context)?.own_game())
}

pub(super) fn battle<'a>(stack: &Stack, context: &'a Context) -> Option<Battle<'a>> {
    context.online.battle().filter(|_| stack.screen().shows_battle())
}

/// These work the rows, whatever they are bound to.
fn is_for_menus(chord: &Chord) -> bool {
    use {
        Code::*,
        PadButton::{A, B},
    };
    chord.bare_key().is_some_and(|key| {
        key.direction().is_some()
            || matches!(key, Key::Keyboard(Enter | NumpadEnter) | Key::Pad(A | B))
    })
}
