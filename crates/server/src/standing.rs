//! Any result as one number, so that every board and the ladder are sorted and ranked alike.

use fourfall_engine::{Game, Grade, Ms};
use fourfall_protocol::{Board, Rating, pages::Mastery};

/// Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing(pub i64);

/// Master goes by grade, then level, then time. Each is less than its base.
const LEVELS: i64 = 1000;
const TIMES: i64 = 4_000_000;
/// Provisional ratings come after all the others.
const PROVISIONAL: i64 = 1 << 13;
/// So many leading bits tell bands apart, which makes one about a 400th of its standing wide.
const BAND_BITS: u32 = 9;

impl Standing {
    pub fn of_run(board: Board, game: &Game, time: Ms) -> Self {
        let (tally, time) = (game.tally(), i64::from(time));
        Self(match game.grade() {
            _ if board.is_timed() => time,
            Some(grade) => {
                let reached = i64::from(grade.rank()) * LEVELS + i64::from(tally.level);
                time - reached * TIMES
            }
            None => -i64::try_from(tally.score).unwrap_or(i64::MAX),
        })
    }

    /// In its board's own unit.
    pub fn value(self, board: Board) -> (i64, Option<Mastery>) {
        if board != Board::Master {
            return (self.0.abs(), None);
        }
        let (reached, time) = (-self.0.div_euclid(TIMES), self.0.rem_euclid(TIMES) as i32);
        let (rank, level) = (reached / LEVELS, (reached % LEVELS) as u32);
        (rank, Some(Mastery { grade: Grade::of_rank(rank as u8).word().into(), level, time }))
    }

    pub fn of_rating(rating: Rating) -> Self {
        Self(i64::from(rating.is_provisional) * PROVISIONAL - i64::from(rating.points))
    }

    pub fn rating(self) -> Rating {
        let is_provisional = self.0 > PROVISIONAL / 4;
        let points = (i64::from(is_provisional) * PROVISIONAL - self.0) as i16;
        Rating { points, is_provisional }
    }

    /// The lowest standing of the band that it is in.
    pub const fn band(self) -> i64 {
        let bits = u64::BITS - self.0.unsigned_abs().leading_zeros();
        let dropped = bits.saturating_sub(BAND_BITS);
        self.0 >> dropped << dropped
    }
}

#[test]
fn bands_follow_one_another_with_no_gap_or_overlap() {
    for standing in -70_000..70_000 {
        let (own, next) = (Standing(standing).band(), Standing(standing + 1).band());
        assert!(own <= standing && (next == own || next == standing + 1), "{standing}");
    }
}

#[test]
fn a_rating_comes_back_whole_and_a_provisional_one_is_below_any_other() {
    let rating = |points, is_provisional| Rating { points, is_provisional };
    let order = [rating(4000, false), rating(-500, false), rating(4000, true), rating(-500, true)];
    assert!(order.map(Standing::of_rating).is_sorted());
    assert_eq!(order.map(|it| Standing::of_rating(it).rating()), order);
}
