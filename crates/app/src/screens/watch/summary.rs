//! What a replay is of, in words: its mode, who played, and how it ended.

use fourfall_engine::{Game, Goal, Outcome};

use super::cast::{self, Cast};
use crate::{
    modes::{self, Family},
    play::{Lead, Viewer},
    profile::Round,
    screens::parts::{lead, origin, results},
    view::loss,
    words::{self, format},
};

/// How it ended is not known until the whole replay is open.
pub fn of(viewer: &Viewer, mode: &str, cast: &Cast) -> String {
    let (replay, count) = (viewer.replay(), viewer.by_place().len());
    let players = || [0, 1].map(|well| cast.name(well, viewer));
    let mut sentences = vec![match count {
        1 => words::replay_of_one(mode),
        2 => words::replay_of_two(mode, cast.name(0, viewer), cast.name(1, viewer)),
        _ => words::replay_of_many(mode, count),
    }];
    if modes::of(replay.setup.mode).family == Family::Endless && replay.setup.dealt > 0 {
        sentences.push(words::replay_is_last_part());
    }
    sentences.extend(match viewer.endings().as_deref() {
        None => Vec::new(),
        Some(&[own]) => end_of_game(own.game),
        Some(&[own, ghost]) if cast.is_challenge => {
            vec![words::as_sentence(lead::verdict(Lead::between(own, ghost), players()))]
        }
        Some(&[own, other]) if replay.opponent.is_some() => {
            end_of_round([own.game, other.game], &players())
        }
        Some(_) => places(viewer, cast),
    });
    sentences.extend(origin::caveat(&viewer.replay_of(viewer.shown()).setup));
    format::sentences(sentences)
}

/// Who won a round in a room, and where the well that is shown came.
fn places(viewer: &Viewer, cast: &Cast) -> Vec<String> {
    let is_first = |&well: &usize| cast::place(well, viewer) == Some(1);
    let winners: Vec<usize> = viewer.by_place().iter().copied().filter(is_first).collect();
    let named = winners.iter().take(Round::MOST_NAMED).map(|&well| cast.name(well, viewer));
    let first = words::replay_first(results::names(named.collect(), winners.len()));
    let own = cast::place(viewer.shown(), viewer)
        .filter(|&place| place > 1)
        .map(|place| words::replay_came(cast.name(viewer.shown(), viewer), format::place(place)));
    (!winners.is_empty()).then_some(first).into_iter().chain(own).collect()
}

fn end_of_game(game: &Game) -> Vec<String> {
    let time = format::exact_time(game.time());
    let ending = match (game.outcome(), game.goal()) {
        (None, _) => words::replay_stops(time),
        (Some(Outcome::Lost), _) => words::replay_lost(time),
        (Some(Outcome::Won), Goal::Time(_)) => {
            words::replay_time_up(format::number(game.tally().score))
        }
        (Some(Outcome::Won), _) => words::replay_finished(time),
    };
    let grade = game.grade().filter(|_| game.goal() != Goal::Endless);
    let grade = grade.map(|grade| words::replay_grade(grade.word(), game.tally().level));
    [ending].into_iter().chain(loss::why(game)).chain(grade).collect()
}

fn end_of_round(games: [&Game; 2], players: &[String; 2]) -> Vec<String> {
    let time = format::exact_time(games[0].time());
    let ending = match games.map(|game| game.outcome() == Some(Outcome::Lost)) {
        [false, false] => words::replay_stops(time),
        [false, true] => words::replay_won_by(&players[0], time),
        [true, false] => words::replay_won_by(&players[1], time),
        [true, true] => words::replay_drawn(time),
    };
    let losses = (games.into_iter().zip(players))
        .filter_map(|(game, name)| Some(words::side_lost(name, loss::why(game)?)));
    [ending].into_iter().chain(losses).collect()
}
