//! What a replay is of, in words: its mode, who played, and how it ended.

use fourfall_engine::{Game, Goal, Outcome};

use crate::{
    modes::{self, Family},
    play::Viewer,
    view::loss,
    words::{self, format},
};

/// How it ended is not known until the whole replay is open.
pub fn of(viewer: &Viewer, mode: &str, players: &[String; 2]) -> String {
    let mut sentences = vec![match viewer.replay().opponent {
        Some(_) => words::replay_of_two(mode, &players[0], &players[1]),
        None => words::replay_of_one(mode),
    }];
    let setup = &viewer.replay().setup;
    if modes::of(setup.mode).family == Family::Endless && setup.dealt > 0 {
        sentences.push(words::replay_is_last_part());
    }
    match viewer.endings().as_deref() {
        Some(&[own, other]) => sentences.extend(end_of_round([own, other], players)),
        Some(&[own, ..]) => sentences.extend(end_of_game(own)),
        _ => {}
    }
    format::sentences(sentences)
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
