//! Following a lesson or a drill: the ruling on each piece, and the solver's word on the rest.

use fourfall_bot::{
    Bitboard, Choice, Drill, Foul, Lock, Position, Puzzle, Request, Ruling, Solution,
    finesse_outline,
};
use fourfall_engine::{Clear, Piece, Well};

use super::{AboutPiece, Advice, Remark, Solved};
use crate::{
    play::{Exercise, Requests, Session},
    time::Clock,
};

impl Advice {
    /// Where the piece in play should go, if that is known, whether or not a hint was asked for.
    pub const fn best(&self) -> Option<Choice> {
        self.piece.best
    }

    /// A lock may meet the goal, or be one to take back.
    pub(super) fn rule_on(
        &mut self,
        (piece, before, clear): (Piece, &Well, Clear),
        session: &mut Session,
        requests: &mut Requests,
        now: Clock,
    ) -> Option<Solved> {
        let (exercise, game) = (session.task.exercise()?, session.game());
        let (drill, placed) = (exercise.puzzle.drill, game.tally().pieces);
        let (played, position) = (Choice::locked(piece, clear.spin, false), Position::of(game));
        let lock = Lock {
            played,
            clear,
            before: &Bitboard::of(before),
            after: &Bitboard(position.columns),
            garbage: position.garbage,
            incoming: position.incoming,
            left: exercise.left_after(placed),
            missed_outline: self.piece.best.is_some_and(|best| best.cells != played.cells),
            wasted_keys: session.own().run.stats.ends_in_a_fault && !self.forgives_keys,
        };
        match drill.rule(&lock) {
            Ruling::Met => {
                self.piece = AboutPiece::default();
                return Some(Solved);
            }
            Ruling::GoesOn => self.look_afresh(session, requests),
            Ruling::Refused(foul) => {
                // A learner cannot be expected to know which of their pieces to undo.
                let starts_again = foul == Foul::Short && exercise.lesson.is_some();
                session.take_back(if starts_again { placed } else { 1 }, now);
                session.note_help();
                let remark = AboutPiece::saying(Remark::Foul(foul));
                self.taken_back = Some(AboutPiece { shows_best: foul == Foul::TooManyKeys, ..remark });
            }
        }
        None
    }

    /// Finds where the piece in play should go.
    pub(super) fn look_ahead(&mut self, session: &Session, requests: &mut Requests) {
        let (Some(exercise), game) = (session.task.exercise(), session.game()) else { return };
        let rest = Puzzle { pieces: exercise.left_after(game.tally().pieces), ..exercise.puzzle };
        if rest.drill == Drill::Finesse {
            self.piece.best = finesse_outline(game);
        } else {
            let position = Position::foreseen(game);
            self.piece.asked = Some(requests.ask(|id| Request::Solve(id, position, rest)));
        }
    }

    pub(super) fn hear_solution(&mut self, solution: &Solution, session: &mut Session) {
        let piece = &mut self.piece;
        match solution {
            Solution::Found(line) => {
                piece.best = line.first().copied();
                let is_in_doubt = session.task.exercise().is_some_and(Exercise::can_go_astray);
                if is_in_doubt && session.game().tally().pieces > 0 && !piece.shows_best {
                    piece.remark.get_or_insert(Remark::StillPossible);
                }
            }
            Solution::Impossible => {
                piece.remark = Some(Remark::NoWayNow);
                session.note_help();
            }
            Solution::Unknown => piece.remark = Some(Remark::TooSoonToTell),
        }
    }
}
