//! Ranked runs, as other screens show them: the switch, the word over the well, and the result.

use fourfall_protocol::{Board, FEWEST_LINES, Placing, Unranked};

use super::{call, call_or_sign_up, server, trouble_in_words, you::own_name};
use crate::{
    modes::{self, ModeSpec},
    online::{Stage, Withdrawal},
    play::{Lineup, Session},
    screens::{mode, play},
    settings::table::RANKED,
    shell::{Context, Control, Go},
    words::{self, format},
};

pub fn is_on(context: &Context) -> bool {
    context.settings().get(&RANKED)
        && server(context).is_some_and(|it| context.online.ladder.has_player(&it, &context.profile))
}

pub fn turn(is_on: bool, context: &mut Context) {
    context.profile.change_settings(|settings| settings.set(&RANKED, is_on));
    if is_on {
        call_or_sign_up(context);
    }
    context.games.go_to_boards = self::is_on(context);
}

/// Opens the line before it is needed, so that the first seed comes in good time.
pub fn get_ready(context: &mut Context) {
    if is_on(context) {
        call(context);
    }
}

/// If the mode has one, and there may be a server.
pub fn board_of(spec: &ModeSpec, context: &Context) -> Option<Board> {
    let has_server = server(context).is_some() && !context.online.directory.has_no_server();
    Board::ALL.into_iter().find(|board| has_server && board.mode() == spec.mode)
}

pub fn switch<Action: Copy + 'static>(
    board: Board,
    action: Action,
    context: &Context,
) -> Control<Action> {
    let is_on = is_on(context);
    let note = match own_name(context).filter(|_| is_on) {
        _ if !takes_options(board, context) => words::ranked_not_so(),
        Some(name) => words::ranked_as(name.as_str()),
        None => words::ranked_note(),
    };
    Control::switch(words::setting_ranked(), is_on, action).note(note)
}

/// Starts the board's game or, if the player's options make another, shows them.
pub fn play(board: Board, context: &mut Context) -> Go {
    turn(true, context);
    if board != Board::Daily && !takes_options(board, context) {
        context.tell(words::ranked_not_so());
        return mode::open(board.mode());
    }
    let Context { games, profile, now, .. } = context;
    games.lineup.choose(board.mode(), None, profile);
    let session = match board {
        Board::Daily => Lineup::race(modes::of(board.mode()).daily_race(*now), profile.settings()),
        _ => games.lineup.chosen(profile.settings()),
    };
    play::start(session, context)
}

/// Its own pieces are not to be seen, since they are about to change.
pub fn awaits_seed(session: &Session, context: &Context) -> bool {
    matches!(stage(session, context), Some(Stage::Asking(_)))
}

pub(super) fn status(session: &Session, context: &Context) -> Option<String> {
    Some(match stage(session, context)? {
        Stage::Asking(_) => return None,
        Stage::Live | Stage::Sent | Stage::Judged(Ok(_)) => words::run_is_ranked(),
        Stage::Withdrawn(Withdrawal::Paused) => words::unranked_paused_short(),
        Stage::Withdrawn(Withdrawal::NoSeed) => words::unranked_no_seed_short(),
        Stage::Withdrawn(_) | Stage::Judged(Err(_)) => words::run_is_unranked(),
    })
}

/// What has become of a game that was meant for a board.
pub fn outcome(session: &Session, context: &Context) -> Option<String> {
    let why = match stage(session, context)? {
        Stage::Asking(_) | Stage::Live | Stage::Sent => return Some(words::awaiting_rank()),
        Stage::Judged(Ok(placing)) => return Some(placing_in_words(placing)),
        Stage::Judged(Err(Unranked::Unsure)) => return Some(words::rank_is_unsure()),
        Stage::Judged(Err(Unranked::NotStandard)) => words::unranked_not_standard(),
        Stage::Judged(Err(Unranked::Unfinished)) => words::unranked_unfinished(),
        Stage::Judged(Err(Unranked::TooShort)) => words::unranked_too_short(FEWEST_LINES),
        Stage::Judged(Err(Unranked::TooFast)) => words::unranked_too_fast(),
        Stage::Judged(Err(Unranked::Late)) => words::unranked_late(),
        Stage::Judged(Err(Unranked::Disorder)) => words::server_misunderstood(),
        Stage::Judged(Err(Unranked::Copy)) => words::unranked_copy(),
        Stage::Judged(Err(Unranked::Banned)) => words::player_is_banned(),
        Stage::Judged(Err(Unranked::Deleted)) => words::player_is_unknown(),
        Stage::Judged(Err(Unranked::Lost)) => words::unranked_lost(),
        Stage::Withdrawn(Withdrawal::NoSeed) => words::unranked_no_seed(),
        Stage::Withdrawn(Withdrawal::Paused) => words::unranked_paused(),
        Stage::Withdrawn(Withdrawal::Scripted) => words::unranked_scripted(),
        Stage::Withdrawn(Withdrawal::Trouble(trouble)) => trouble_in_words(trouble, context),
    };
    Some(words::unranked_because(why))
}

pub(super) fn placing_in_words(placing: Placing) -> String {
    let rank = format::place(placing.rank);
    let ranks = match placing.rank_this_week {
        Some(week) => words::rank_and_week(rank, format::place(week)),
        None => words::rank_today(rank),
    };
    let placed =
        if placing.is_best { words::ranked_best(ranks) } else { words::ranked_below_best(ranks) };
    let added =
        (placing.added > 0).then(|| words::time_was_added(format::time_gap(placing.added.into())));
    format::sentences([placed].into_iter().chain(added))
}

fn stage(session: &Session, context: &Context) -> Option<Stage> {
    Some(context.online.ladder.attempt_in(session)?.stage)
}

fn takes_options(board: Board, context: &Context) -> bool {
    board.takes(&modes::of(board.mode()).setup(context.settings(), 0))
}
