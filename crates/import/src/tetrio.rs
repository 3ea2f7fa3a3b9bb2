//! TETR.IO's `.ttr` and `.ttrm`, which hold keys and attacks, and no placements.

mod attack;
mod falling;
mod file;
mod game;
mod garbage;
mod keys;
mod levels;
mod options;
mod random;

use std::cmp::Reverse;

use fourfall_engine::{Design, Entrant, Goal, Mode, Ms, Replay, RuleSet, Setup};

use self::{
    file::Recorded,
    game::Game,
    garbage::Era,
    options::{Engine, Options},
    random::Dealer,
};
use crate::{Error, Round, transcript};

const FRAMES_A_SECOND: f64 = 60.0;
/// The limits are for a whole file, so that none takes long to read.
const MOST_GAMES: usize = 1000;
const MOST_FRAMES: u64 = 24 * 60 * 60 * 60;
/// TETR.IO notices that a game is over, and stops its clock, within so many ms.
const NOTICED_WITHIN: Ms = 50;

pub fn read(text: &str) -> Result<Vec<Round>, Error> {
    let file = file::read(text)?;
    let games = || file.rounds.iter().flatten();
    let frames: u64 = games().map(|game| u64::from(game.frames)).sum();
    let is_crowded = file.rounds.iter().any(|round| round.len() > Entrant::MOST);
    if games().count() > MOST_GAMES || frames > MOST_FRAMES || is_crowded {
        return Err(Error::TooLong);
    }
    let (mut rounds, mut length) = (Vec::new(), 0);
    for round in &file.rounds {
        let replays: &mut Round = rounds.push_mut(Vec::new());
        for game in round {
            let replay = replays.push_mut(convert(game, file.is_match)?);
            replay.entrant = Some(Entrant::new(name(&game.player), place(game, round)));
            length += transcript::length(replay);
            if length > Replay::MOST_INPUTS {
                return Err(Error::TooLong);
            }
        }
    }
    Ok(rounds)
}

/// Engine 19 has changed without changing its number, so each of its eras is tried. If none gives
/// the recorded totals, the latest stands.
fn convert(recorded: &Recorded, is_match: bool) -> Result<Replay, Error> {
    let options = Options::read(&recorded.options, recorded.engine)?;
    let latest = play(recorded, &options, is_match, Era::Latest)?;
    let has_eras = is_match && options.engine == Engine::Of2024;
    let earlier = Era::EARLIER.into_iter().filter(|_| has_eras);
    let earlier = earlier.filter_map(|era| play(recorded, &options, is_match, era).ok());
    let has_totals = |replay: &Replay| {
        let tally = replay.play().tally();
        recorded.totals == Some((tally.pieces, tally.lines))
    };
    let mut exact = [latest.clone()].into_iter().chain(earlier).find(has_totals);
    exact.iter_mut().for_each(transcript::mark_exact);
    Ok(exact.unwrap_or(latest))
}

fn play(recorded: &Recorded, options: &Options, is_match: bool, era: Era) -> Result<Replay, Error> {
    let mut game = Game::new(options, era);
    game.play(&recorded.events, recorded.frames)?;
    let (has_reached_goal, mut transcript) = (game.has_reached_goal(), game.into_transcript());
    let is_soon = |&time: &Ms| time <= transcript.now + NOTICED_WITHIN;
    match (options.goal, recorded.final_time.filter(is_soon)) {
        (Goal::Time(limit), _) if is_soon(&limit) => transcript.now = limit,
        // The player knows their run by the time that TETR.IO gave it.
        (Goal::Lines(_), Some(time)) if has_reached_goal => transcript.put_off_last_deed(time),
        _ => {}
    }
    transcript.into_replay("TETR.IO", setup(options, is_match), Dealer::new(options))
}

/// The nearest of our modes and rules, which the coach judges by and a second try is played by.
fn setup(options: &Options, is_match: bool) -> Setup {
    let mode = match options.goal {
        Goal::Survive if is_match => Mode::Versus,
        Goal::Lines(_) if options.levels.is_none() => Mode::Sprint,
        Goal::Lines(150) => Mode::Marathon,
        Goal::Time(120_000) => Mode::Ultra,
        _ => Mode::Custom,
    };
    let mut setup = Setup::version_2(mode, options.seed as u32).under(RuleSet::League);
    match (mode, options.goal) {
        (Mode::Sprint, Goal::Lines(lines)) => setup.goal = lines,
        (Mode::Custom, goal) => {
            (setup.design.goal, setup.design.levels) = (goal, options.levels.is_some());
        }
        _ => {}
    }
    let (own, usual) = (options.as_changes(), RuleSet::League.rules().as_changes());
    setup.changes.kicks = own.kicks.filter(|_| own.kicks != usual.kicks);
    setup.changes.spins = own.spins.filter(|_| own.spins != usual.spins);
    setup.changes.hold = own.hold.filter(|_| own.hold != usual.hold);
    setup.changes.previews = own.previews.filter(|_| own.previews != usual.previews);
    setup
}

/// The winner, and then whoever lasted longest.
fn place(game: &Recorded, round: &[Recorded]) -> u8 {
    let standing = |game: &Recorded| Reverse((game.has_won, game.frames));
    1 + round.iter().filter(|other| standing(other) < standing(game)).count() as u8
}

/// As a replay can hold it.
fn name(player: &str) -> String {
    let printable = player.trim().chars().filter(|letter| !letter.is_control());
    printable.take(Design::LONGEST_NAME).collect::<String>().trim().into()
}
