//! `fourfall duel`: two bots play Versus under our rules, each with its own time to think.

mod plan;
mod process;
mod thinking;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use anyhow::{Error, Result, ensure};
use fourfall_bot::{Contest, Position};
use fourfall_engine::{Dealing, Event, Game, Kind, MatchEvent, Setup, Well};
use fourfall_formats::tbp::{Extras, FromBot, Randomizer, Start, ToBot};
use serde_json::json;

pub use self::thinking::Times;
use self::{plan::Plan, process::Process};
use super::progress;

/// The side that broke the protocol, and how.
type Forfeit = (usize, Error);

pub fn run(
    commands: [&str; 2],
    setup: &Setup,
    games: u32,
    times: Times,
    json: bool,
) -> Result<String> {
    let interrupted = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    for signal in
        [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM, signal_hook::consts::SIGHUP]
    {
        signal_hook::flag::register(signal, interrupted.clone())?;
    }
    let bots =
        [Process::start(commands[0], &interrupted)?, Process::start(commands[1], &interrupted)?];
    let (mut wins, mut played, bar) = ([0; 2], 0, progress::counting(games, "games"));
    let outcome = greet(&bots, setup).and_then(|()| {
        (0..games).try_for_each(|seed| {
            let mut setup = setup.clone();
            setup.seed = seed;
            if let Some(winner) = game(&bots, &setup, times)? {
                wins[winner] += 1;
            }
            bots.iter().for_each(|bot| bot.tell(&ToBot::Stop));
            played += 1;
            bar.set_message(format!("games, {} to {}", wins[0], wins[1]));
            bar.inc(1);
            Ok(())
        })
    });
    drop((bots, bar));
    ensure!(
        !interrupted.load(Ordering::Relaxed),
        "the duel was interrupted at {} to {}",
        wins[0],
        wins[1]
    );
    if let Err((side, why)) = outcome {
        wins[1 - side] += games - played;
        crate::complain(&format!(
            "bot {} ({}) forfeits the games left: {why:#}",
            side + 1,
            commands[side]
        ));
    }
    let draws = games - wins[0] - wins[1];
    Ok(match json {
        true => json!({"wins": wins, "draws": draws}).to_string(),
        false => format!("{} to {}, with {draws} drawn", wins[0], wins[1]),
    })
}

fn greet(bots: &[Process; 2], setup: &Setup) -> Result<(), Forfeit> {
    let randomizer = if deals_bags(setup) { "seven_bag" } else { "unknown" };
    let greet = |bot: &Process| {
        ensure!(matches!(bot.hear()?, FromBot::Info { .. }), "it did not begin with info");
        bot.tell(&ToBot::Rules { randomizer: randomizer.into() });
        ensure!(matches!(bot.hear()?, FromBot::Ready), "it is not ready for these rules");
        Ok(())
    };
    bots.iter().enumerate().try_for_each(|(side, bot)| greet(bot).map_err(|why| (side, why)))
}

/// The winner, unless it was a draw.
fn game(bots: &[Process; 2], setup: &Setup, times: Times) -> Result<Option<usize>, Forfeit> {
    let mut contest = Contest::of(setup.clone());
    let mut updates = [0, 1].map(|side| vec![start(contest.game(side), setup)]);
    while !contest.is_over() {
        let mut plans = [None, None];
        for (side, moves) in times.suggestions(bots, &updates)?.iter().enumerate() {
            let game = contest.game(side);
            plans[side] = moves.iter().find_map(|&wanted| Plan::new(game, wanted));
            if plans[side].is_none() {
                let (count, piece, height) =
                    (moves.len(), game.tally().pieces + 1, game.well().height());
                crate::complain(&format!(
                    "bot {} has no legal move among {count} for piece {piece} of game {}, {height} rows high",
                    side + 1,
                    setup.seed + 1
                ));
            }
        }
        let [Some(first), Some(second)] = &plans else {
            return Ok(plans.iter().position(Option::is_some));
        };
        // The match would end at the first loss, which would favour the side that is played second.
        if first.loses || second.loses {
            return Ok([first, second].iter().position(|plan| !plan.loses));
        }
        updates = [play(&mut contest, setup, 0, first), play(&mut contest, setup, 1, second)];
    }
    Ok(contest.winner())
}

/// Plays a move, and gives what the bot must be told.
fn play(contest: &mut Contest, setup: &Setup, side: usize, plan: &Plan) -> Vec<ToBot> {
    let dealt_before = dealt(contest.game(side));
    let mut events: Vec<MatchEvent> =
        plan.inputs.iter().flat_map(|&(at, input)| contest.input(side, at, input)).collect();
    events.extend(contest.advance(side, plan.end));

    // The protocol has no word for garbage, so the bot starts afresh.
    let game = contest.game(side);
    if events
        .iter()
        .any(|event| matches!(event, MatchEvent::Played { event: Event::GarbageRose(_), .. }))
    {
        return vec![ToBot::Stop, start(game, setup)];
    }
    let queue = Position::of(game).queue;
    let new = &queue[queue.len().saturating_sub((dealt(game) - dealt_before) as usize)..];
    let new = new.iter().map(|kind| ToBot::NewPiece { piece: kind.letter() });
    [ToBot::Play { played: plan.played }].into_iter().chain(new).collect()
}

/// How many pieces have left the queue, not counting the one in play.
fn dealt(game: &Game) -> u32 {
    game.tally().pieces + u32::from(game.hold().is_some())
}

fn deals_bags(setup: &Setup) -> bool {
    setup.rule_set().rules().as_changes().dealing == Some(Dealing::Bags)
}

fn start(game: &Game, setup: &Setup) -> ToBot {
    let Position { queue, bag, .. } = Position::of(game);
    let row = |y| {
        std::array::from_fn(|x| game.well().get((x as i8, y)).map(|block| block.letter().into()))
    };
    ToBot::Start(Start {
        board: (0..Well::HEIGHT).map(row).collect(),
        queue: queue.iter().map(|kind| kind.letter()).collect(),
        hold: game.hold().map(Kind::letter),
        combo: game.streak().combo,
        back_to_back: game.streak().back_to_back,
        randomizer: bag.map(Randomizer::of),
        fourfall: (setup.version() > 1).then(|| Extras {
            rules: game.rule_set(),
            level: game.tally().level,
            chain: game.momentum().chain,
        }),
    })
}
