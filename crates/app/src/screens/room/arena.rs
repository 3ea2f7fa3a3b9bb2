//! A round under way: playing it, watching it, and the menu over it.

use fourfall_protocol::Aim;

use super::{
    Action, Showing,
    wells::{Wells, aim_in_words, is_duel, name_of},
};
use crate::{
    cycle::cycle_through,
    input::{Code, Command},
    online::{Battle, Visit},
    screens::parts::{hints, setting},
    shell::{Context, Control, Form},
    view::{Hint, Layout, Page, Style},
    words::{self, format},
};

const OPEN_MENU: Action = Action::Show(Showing::Menu);
const CLOSE_MENU: Action = Action::Show(Showing::Wells);

pub fn form(battle: Battle, wells: &Wells, context: &Context) -> Form<Action> {
    let mut page = wells.page(battle, context);
    let Some(game) = battle.own_game() else { return watching(battle, wells, page) };
    page.live = true;
    page.hints = hints::of_buttons(game.rules_in_force(), context);
    let setup = &battle.seats()[wells.large(battle)].setup;
    if setting::lacks_releases(setup, context) {
        page.boards[0].instructions = words::needs_releases(format::rules(setup.rule_set()));
    }
    let mut commands = vec![(Command::Pause, OPEN_MENU)];
    if let Some(aim) = battle.aim() {
        commands.push((Command::Aim, Action::Aim(next_way(aim, 1))));
        commands.push((Command::AimAtNext, Action::Aim(next_well(aim, battle))));
        // A terminal shows only the first few, and these are the ones that a player may not know.
        let at = if context.device.terminal { 0 } else { page.hints.len() };
        let aiming = [Command::Aim, Command::AimAtNext].map(|it| hints::of(it, context));
        page.hints.splice(at..at, aiming);
    }
    page.hints.push(Hint { label: words::hint_menu(), ..hints::of(Command::Pause, context) });
    let rows = vec![Control::does(Style::Nav, words::menu(), OPEN_MENU)];
    Form { escape: Some(OPEN_MENU), commands, ..Form::new(page, rows) }
}

pub fn menu(battle: Battle, wells: &Wells, context: &Context) -> Form<Action> {
    let mut rows = vec![
        Control::new(Style::Title, words::round_goes_on()),
        Control::does(Style::Primary, words::back_to_round(), CLOSE_MENU),
    ];
    rows.extend(battle.aim().map(|aim| {
        Control::new(Style::Choice, words::aim())
            .value(aim_in_words(aim, battle))
            .on_step(move |step| Action::Aim(next_way(aim, step)))
    }));
    rows.push(Control::does(Style::Item, words::say_something(), Action::Phrases));
    let leave = Control::does(Style::Item, words::leave_room(), Action::Leave);
    rows.push(match context.online.visit.as_ref().is_some_and(Visit::is_contender) {
        true => Control::does(Style::Item, words::leave_and_lose(), Action::Leave),
        false => leave.note(battle.own_game().map(|_| words::leaving_loses()).unwrap_or_default()),
    });
    let commands = vec![(Command::Pause, CLOSE_MENU)];
    // With the buttons still under it, a phone's well stays where it was.
    let hints = battle.own_game().map(|game| hints::of_buttons(game.rules_in_force(), context));
    let page = Page { hints: hints.unwrap_or_default(), ..wells.page(battle, context) };
    Form { escape: Some(CLOSE_MENU), commands, ..Form::new(page, rows) }
}

/// For a spectator, or a player whose game has ended.
fn watching(battle: Battle, wells: &Wells, page: Page) -> Form<Action> {
    let mut rows = Vec::new();
    if !is_duel(battle) {
        let large = name_of(battle, wells.large(battle));
        rows.push(
            Control::new(Style::Choice, words::large_well()).value(large).on_step(Action::Follow),
        );
    }
    rows.extend(battle.own().map(|own| {
        let has_forfeited = battle.has_forfeited(own);
        Control::new(
            Style::Text,
            if has_forfeited { words::you_forfeited() } else { words::you_are_done() },
        )
    }));
    let to_lobby = Action::Show(Showing::Lobby);
    rows.extend([
        Control::does(Style::Nav, words::say_something(), Action::Phrases),
        Control::does(Style::Nav, words::room(), to_lobby).shortcut(Code::Escape),
    ]);
    let form = Form::new(Page { layout: Layout::Theatre, ..page }, rows);
    Form { escape: Some(to_lobby), ..form }
}

fn next_way(aim: Aim, step: i32) -> Aim {
    match aim {
        Aim::Seat(_) => Aim::Random,
        _ => cycle_through(&[Aim::Random, Aim::LastAttacker, Aim::NearestTheTop], aim, step),
    }
}

fn next_well(aim: Aim, battle: Battle) -> Aim {
    let is_later = |&seat: &usize| matches!(aim, Aim::Seat(last) if seat > last.into());
    let next = battle.targets().find(is_later).or_else(|| battle.targets().next());
    next.map_or(aim, |seat| Aim::Seat(seat as u8))
}
