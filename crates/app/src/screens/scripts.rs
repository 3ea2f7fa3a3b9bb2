//! What scripts and the command line can ask of the game, as `docs/formats.md` describes.

use fourfall_engine::{Game, Input, Mode, Replay, State};

use super::{custom, play, watch::Watch};
use crate::{
    custom::CustomGame,
    input::Source,
    modes,
    online::Battle,
    play::{Session, Viewer},
    shell::{Context, Go, Stack, keys},
};

pub fn state(stack: &Stack, context: &Context) -> State {
    let (screen, games) = (stack.screen(), &context.games);
    if let Some((battle, seat)) = battle_in_view(stack, context) {
        return battle.side(seat).game.state();
    }
    match (screen.viewer(), screen.session(games).or(games.current.as_ref())) {
        (Some(viewer), _) => viewer.state(),
        (None, Some(session)) => session.game().state(),
        (None, None) => Game::new(&replay(stack, context).setup).state(),
    }
}

pub fn replay(stack: &Stack, context: &Context) -> Replay {
    match battle_in_view(stack, context) {
        Some((battle, seat)) => battle.replay_so_far(seat),
        None => replay_on_this_device(stack, context),
    }
}

/// With the seat whose well is large.
fn battle_in_view<'a>(stack: &Stack, context: &'a Context) -> Option<(Battle<'a>, usize)> {
    let battle = context.online.battle()?;
    Some((battle, stack.screen().seat_in_view(battle)?))
}

fn replay_on_this_device(stack: &Stack, context: &Context) -> Replay {
    let (games, settings) = (&context.games, context.settings());
    let unstarted = || {
        let seed = games.lineup.chosen_seed.unwrap_or(0);
        Replay::new(modes::of(settings.mode()).setup(settings, seed))
    };
    let watched = stack.screen().viewer().map(Viewer::replay).cloned();
    watched.or_else(|| games.current.as_ref().map(Session::replay)).unwrap_or_else(unstarted)
}

pub fn copy_replay(stack: &Stack, context: &Context, to: &mut Replay) {
    match stack.screen().session(&context.games) {
        Some(session) => session.copy_own_replay(to),
        None => *to = replay_on_this_device(stack, context),
    }
}

pub fn play(mode: Mode, seed: Option<u32>, context: &mut Context) -> Go {
    let Context { games, profile, now, .. } = context;
    games.lineup.choose(mode, seed, profile);
    let session = games.lineup.chosen(profile.settings());
    games.start(session, profile, *now);
    play::show()
}

pub fn start_from(mut replay: Replay, context: &mut Context) -> Go {
    // No key moves an imported game's pieces, so only its last position can be played on from.
    if replay.setup.imported.is_some() {
        replay = Replay::new(replay.play().carried_on(replay.setup));
    }
    let session = context.games.lineup.of_replay(replay, context.settings());
    context.games.start_at_once(session, &mut context.profile, context.now);
    play::show()
}

pub fn input(input: Input, stack: &mut Stack, context: &mut Context) {
    let session = stack.screen_mut().session_mut(&mut context.games);
    if let Some(session) = session.filter(|session| session.is_live()) {
        session.is_ranked = false;
    }
    let (source, button) = (Source::Script(input.button()), input.button());
    match input {
        Input::Tap(_) if !context.held.is_down(0, button) => keys::send(stack, context, 0, input),
        Input::Press(_) => keys::hold(stack, context, source, 0, button),
        Input::Tap(_) | Input::Release(_) => _ = keys::up(stack, context, &source),
    }
}

/// A custom game's design has nothing to watch.
pub fn watch(replay: Replay, context: &mut Context) -> Go {
    match CustomGame::in_replay(&replay) {
        Some(game) => custom::design(game, context),
        None => Go::to(Watch::new(replay, context.now.clock)),
    }
}

pub fn show_end(replay: Replay, context: &Context) -> Go {
    Go::to(Watch::at_end(replay, context.now.clock))
}
