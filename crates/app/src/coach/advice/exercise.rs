//! Following a lesson, a drill or a puzzle: the ruling on each piece, and the solver's word on the rest.

use fourfall_bot::{
    Bitboard, Choice, Drill, Foul, Lock, Position, Puzzle, Request, Ruling, Solution,
    finesse_outline,
};
use fourfall_engine::{Cell, Clear, Piece, Well};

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

    pub const fn refused_at(&self) -> Option<[Cell; 4]> {
        self.piece.refused_at
    }

    /// On a piece that has just locked in the well as it was `before`.
    pub(super) fn rule_on(
        &self,
        piece: Piece,
        before: &Well,
        clear: Clear,
        session: &Session,
    ) -> Ruling {
        let (Some(exercise), game) = (session.task.exercise(), session.game()) else {
            return Ruling::GoesOn;
        };
        let (played, position) = (Choice::locked(piece, clear.spin, false), Position::of(game));
        exercise.puzzle.drill.rule(&Lock {
            played,
            clear,
            before: &Bitboard::of(before),
            after: &Bitboard(position.columns),
            garbage: position.garbage,
            incoming: position.incoming,
            left: exercise.left_after(game.tally().pieces),
            missed_outline: self.piece.best.is_some_and(|best| best.cells != played.cells),
            wasted_keys: session.own().run.stats.ends_in_a_fault && !self.forgives_keys,
        })
    }

    /// Every lesson, drill and puzzle is passed here, or has its piece taken back.
    pub(super) fn obey(
        &mut self,
        ruling: Ruling,
        session: &mut Session,
        now: Clock,
    ) -> Option<Solved> {
        match ruling {
            Ruling::GoesOn => {}
            Ruling::Met => {
                self.piece = AboutPiece::default();
                return Some(Solved);
            }
            Ruling::Refused(foul) => {
                // A learner cannot be expected to know which of their pieces to undo.
                let is_short_lesson = foul == Foul::Short && session.task.is_lesson();
                let starts_again = is_short_lesson || session.task.comeback().is_some();
                let pieces = if starts_again { session.game().tally().pieces } else { 1 };
                session.take_back(pieces, now);
                session.note_help();
                let is_misplaced = pieces == 1 && foul != Foul::TooManyKeys;
                self.taken_back = Some(AboutPiece {
                    remark: Some(Remark::Foul(foul)),
                    shows_best: foul == Foul::TooManyKeys,
                    refused_at: self.last_place.filter(|_| is_misplaced),
                    ..AboutPiece::default()
                });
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
