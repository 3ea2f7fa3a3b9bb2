//! `fourfall duel`: two bots play Versus under our rules, thinking at once and for the same time.

mod process;

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use anyhow::{Error, Result, bail, ensure};
use fourfall_bot::Contest;
use fourfall_engine::{Button, Event, Game, Input, Kind, Ms, Route, Well};
use fourfall_formats::tbp::{FromBot, Move, Randomizer, Start, ToBot};
use serde_json::json;

use self::process::Process;
use super::bots::progress;

/// The game's own time for each piece, however long the bots think.
const PACE: Ms = 400;
const MORE_CHANCES: u32 = 10;

/// The side that broke the protocol, and how.
type Forfeit = (usize, Error);

pub fn run(commands: [&str; 2], games: u32, think: u32, json: bool) -> Result<String> {
    let interrupted = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    for signal in
        [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM, signal_hook::consts::SIGHUP]
    {
        signal_hook::flag::register(signal, interrupted.clone())?;
    }
    let bots =
        [Process::start(commands[0], &interrupted)?, Process::start(commands[1], &interrupted)?];
    let (mut wins, mut played, bar) = ([0; 2], 0, progress(games, "games"));
    let outcome = greet(&bots).and_then(|()| {
        (0..games).try_for_each(|seed| {
            if let Some(winner) = game(&bots, seed, Duration::from_millis(think.into()))? {
                wins[winner] += 1;
            }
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

fn greet(bots: &[Process; 2]) -> Result<(), Forfeit> {
    let greet = |bot: &Process| {
        ensure!(matches!(bot.hear()?, FromBot::Info { .. }), "it did not begin with info");
        bot.tell(&ToBot::Rules);
        ensure!(matches!(bot.hear()?, FromBot::Ready), "it is not ready for these rules");
        Ok(())
    };
    bots.iter().enumerate().try_for_each(|(side, bot)| greet(bot).map_err(|why| (side, why)))
}

/// The winner, unless it was a draw.
fn game(bots: &[Process; 2], seed: u32, think: Duration) -> Result<Option<usize>, Forfeit> {
    let mut contest = Contest::new(seed);
    let mut updates = [0, 1].map(|side| restart(&contest.games[side]));
    while !contest.is_over() {
        for (bot, update) in bots.iter().zip(&updates) {
            update.iter().for_each(|message| bot.tell(message));
        }
        thread::sleep(think);
        bots.iter().for_each(|bot| bot.tell(&ToBot::Suggest));
        let mut is_stuck = [false; 2];
        for (side, bot) in bots.iter().enumerate() {
            let moves = suggestion(bot, think).map_err(|why| (side, why))?;
            match play(&mut contest, side, &moves) {
                Some(update) => updates[side] = update,
                None => {
                    is_stuck[side] = true;
                    let (game, count) = (&contest.games[side], moves.len());
                    let (piece, height) = (game.tally().pieces + 1, game.well().height());
                    crate::complain(&format!(
                        "bot {} has no legal move among {count} for piece {piece} of game {}, {height} rows high",
                        side + 1,
                        seed + 1
                    ));
                }
            }
        }
        if is_stuck.contains(&true) {
            return Ok(is_stuck.iter().position(|&is_stuck| !is_stuck));
        }
    }
    Ok(contest.winner())
}

/// A bot that is slow to get going may answer with no moves yet. That says nothing about its
/// strength, so it gets its thinking time again, a few times over.
fn suggestion(bot: &Process, think: Duration) -> Result<Vec<Move>> {
    let mut chances = MORE_CHANCES;
    loop {
        let FromBot::Suggestion { moves, .. } = bot.hear()? else {
            bail!("it did not answer with a suggestion")
        };
        if !moves.is_empty() || chances == 0 {
            return Ok(moves);
        }
        chances -= 1;
        thread::sleep(think.max(Duration::from_millis(10)));
        bot.tell(&ToBot::Suggest);
    }
}

/// Plays the first legal move, and gives what the bot must be told. `None` if there is none.
fn play(contest: &mut Contest, side: usize, moves: &[Move]) -> Option<Vec<ToBot>> {
    let game = &contest.games[side];
    let (played, keys) =
        moves.iter().find_map(|&wanted| Some((wanted, keys_for(game, wanted)?)))?;
    let (now, dealt_before) = (game.time(), dealt(game));
    for button in keys {
        contest.step(side, now, Some(Input::Tap(button)));
    }
    let events = contest.step(side, now + PACE, Some(Input::Tap(Button::Drop)));

    // The protocol has no word for garbage, so the bot starts afresh.
    let game = &contest.games[side];
    if events.iter().any(|event| matches!(event, Event::GarbageRose(_))) {
        return Some(restart(game));
    }
    let previews: Vec<Kind> = game.next().collect();
    let new = &previews[previews.len() - (dealt(game) - dealt_before) as usize..];
    let new = new.iter().map(|kind| ToBot::NewPiece { piece: kind.letter() });
    Some([ToBot::Play { played }].into_iter().chain(new).collect())
}

fn keys_for(game: &Game, wanted: Move) -> Option<Vec<Button>> {
    let (wanted, mut game) = (wanted.placement()?, game.clone());
    let (kind, cells) = (wanted.kind, wanted.cells());
    let hold = (game.piece()?.kind() != kind).then_some(Button::Hold);
    if let Some(hold) = hold {
        game.input(game.time(), Input::Tap(hold));
    }
    let piece = game.piece().filter(|piece| piece.kind() == kind)?;
    // A bot's idea of a spin may differ from ours, and the place is still legal.
    let spins = fourfall_bot::SPINS.into_iter().take(wanted.spin as usize + 1);
    let route = spins
        .rev()
        .find_map(|spin| Route::shortest(game.rules(), game.well(), piece, cells, spin))?;
    Some(hold.into_iter().chain(route.steps.iter().map(|step| step.button)).collect())
}

/// How many pieces have left the queue, not counting the one in play.
fn dealt(game: &Game) -> u32 {
    game.tally().pieces + u32::from(game.hold().is_some())
}

fn restart(game: &Game) -> Vec<ToBot> {
    let queue: Vec<Kind> =
        game.piece().map(|piece| piece.kind()).into_iter().chain(game.next()).collect();
    // The last bag began within what can be seen, since that is six pieces of its seven.
    let from_last_bag = (dealt(game) as usize + queue.len()) % 7;
    let gone = &queue[queue.len().saturating_sub(from_last_bag)..];
    let bag_state =
        Kind::ALL.into_iter().filter(|kind| !gone.contains(kind)).map(Kind::letter).collect();
    let row = |y| {
        std::array::from_fn(|x| game.well().get((x as i8, y)).map(|block| block.letter().into()))
    };
    let start = Start {
        board: (0..Well::HEIGHT).map(row).collect(),
        queue: queue.iter().map(|kind| kind.letter()).collect(),
        hold: game.hold().map(Kind::letter),
        combo: game.streak().combo,
        back_to_back: game.streak().back_to_back,
        randomizer: Some(Randomizer::SevenBag { bag_state }),
    };
    vec![ToBot::Stop, ToBot::Start(start)]
}
