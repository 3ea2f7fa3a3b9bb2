//! What is heard that no event of the game announces: the countdown, attacks, danger and music.

use fourfall_engine::{Game, Goal, Ms};

use super::{Context, Stack, keys};
use crate::{
    play::Side,
    settings::table::MUSIC,
    time::Clock,
    view::{Music, Sound, danger},
};

/// How the player's well last stood.
#[derive(Clone, Copy)]
pub struct Cues {
    seconds_to_go: Option<Clock>,
    is_in_danger: bool,
    meter: (u8, u8),
    last_sent: Option<(Ms, u8)>,
}

pub fn follow(stack: &Stack, context: &mut Context) {
    let Some((side, countdown)) = being_played(stack, context) else {
        return context.cues = None;
    };
    let new = Cues {
        seconds_to_go: countdown.map(|left| (left - 1) / 1000),
        is_in_danger: danger::is_in_danger(side.game),
        meter: danger::meter(side.game),
        last_sent: side.run.animations.last_sent().filter(|_| side.has_opponent()),
    };
    // What was so when play began is no news.
    let old = context.cues.replace(new).unwrap_or(Cues { seconds_to_go: None, ..new });
    let ((ready, waiting), (was_ready, was_waiting)) = (new.meter, old.meter);
    let sounds = [
        new.seconds_to_go.filter(|_| new.seconds_to_go != old.seconds_to_go).map(|_| Sound::Count),
        new.last_sent.filter(|_| new.last_sent != old.last_sent).map(|(_, rows)| Sound::Sent(rows)),
        (waiting > was_waiting).then(|| Sound::Incoming(waiting - was_waiting)),
        (ready > 0 && was_ready == 0).then_some(Sound::Warning),
        (new.is_in_danger && !old.is_in_danger).then_some(Sound::Danger),
    ];
    sounds.into_iter().flatten().for_each(|sound| context.play_sound(sound));
}

/// For a game that is being played.
pub fn music(stack: &Stack, context: &Context) -> Option<Music> {
    let (Side { game, .. }, _) = being_played(stack, context)?;
    let (volume, is_in_danger) = (context.settings().volume(&MUSIC), danger::is_in_danger(game));
    (volume > 0).then(|| Music { volume, seed: game.seed(), pace: pace(game), is_in_danger })
}

/// From 0 to 100, by the level or else by how near the goal is. It rises in tens.
fn pace(game: &Game) -> u8 {
    let tally = game.tally();
    let by_level = 7 * tally.level.saturating_sub(1);
    let pace = match game.goal() {
        Goal::Level(last) => 100 * tally.level / last.max(1),
        Goal::Lines(goal) => by_level.max(100 * tally.lines / goal.max(1)),
        Goal::Garbage(goal) => 100 * tally.dug / goal.max(1),
        Goal::Time(limit) => by_level.max((game.time() / (limit / 100).max(1)).max(0) as u32),
        _ => by_level,
    };
    (pace.min(100) / 10 * 10) as u8
}

/// The well on the screen that has the keys, and the ms left of any countdown.
fn being_played<'a>(stack: &'a Stack, context: &'a Context) -> Option<(Side<'a>, Option<Clock>)> {
    let now = context.now.clock;
    if let Some(session) = stack.screen().session(&context.games) {
        return session.is_live().then(|| (session.own(), session.countdown(now)));
    }
    let battle = keys::battle(stack, context)?;
    let countdown = Some(-Clock::from(battle.time(now))).filter(|&left| left > 0);
    Some((battle.side(battle.own_game().and(battle.own())?), countdown))
}
