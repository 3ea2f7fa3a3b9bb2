//! Ratings, boards and their results in words. A server may give any number at all.

use fourfall_engine::{Grade, Ms};
use fourfall_protocol::{Board, Change, Player, Rating, pages::Mastery};

use crate::{
    modes,
    shell::{Context, Control},
    view::Style,
    words::{self, format},
};

pub fn rating_in_words(Rating { points, is_provisional }: Rating) -> String {
    let points = points.to_string();
    if is_provisional { words::provisional_rating(points) } else { points }
}

pub fn player_row<Action>(Player { name, rating }: &Player) -> Control<Action> {
    Control::new(Style::Fact, name.as_str().into()).value(rating_in_words(*rating))
}

pub fn change_in_words(Change { before, after }: Change) -> String {
    words::rating_change(before.to_string(), rating_in_words(after))
}

pub fn board_name(board: Board) -> String {
    if board == Board::Daily { words::daily_race() } else { (modes::of(board.mode()).name)() }
}

pub fn result(board: Board, value: i64, master: Option<&Mastery>) -> String {
    let size = value.unsigned_abs();
    match master {
        Some(&Mastery { level, time, .. }) => {
            let grade = Grade::of_rank(size.try_into().unwrap_or(u8::MAX));
            words::grade_level_and_time(grade.word(), level, format::time(time))
        }
        None if board.is_timed() => format::exact_time(size.try_into().unwrap_or(Ms::MAX)),
        None => format::number(size),
    }
}

pub fn ago(seconds: i64, context: &Context) -> String {
    format::ago(seconds.saturating_mul(1000), context.now)
}
