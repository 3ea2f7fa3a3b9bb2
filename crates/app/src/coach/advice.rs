//! What the coach has to say in Practice: hints, verdicts on a second try, and how a drill stands.

mod exercise;

use fourfall_bot::{
    Aim, Choice, Decision, Foul, HUMAN_GAP, Position, Reply, Request, Ruling, Skill, Verdict,
};
use fourfall_engine::{Cell, Event};

use crate::{
    play::{Requests, Session, SessionEvent, Task},
    time::Clock,
};

#[derive(Debug, Default)]
pub struct Advice {
    piece: AboutPiece,
    /// What to say of a piece that has been taken back, once it is in play again.
    taken_back: Option<AboutPiece>,
    /// The id of the verdict that is awaited on a second try.
    judging: Option<u32>,
    /// Where the last piece locked.
    last_place: Option<[Cell; 4]>,
    /// A drag is a tap for each column, so with gestures finesse cannot count keys.
    pub forgives_keys: bool,
}

/// About the piece in play.
#[derive(Debug, Default)]
struct AboutPiece {
    /// The id of the reply that is awaited.
    asked: Option<u32>,
    /// Where it should go. The solver knows before it is asked.
    best: Option<Choice>,
    shows_best: bool,
    remark: Option<Remark>,
    /// Where it was taken back from, until it is moved again.
    refused_at: Option<[Cell; 4]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    // Of a second try
    TheBest,
    Sound,
    Better,
    ABitBetter,
    NoBetter,
    Mistake,
    TopsOut,
    // Of a drill
    StillPossible,
    NoWayNow,
    TooSoonToTell,
    Foul(Foul),
}

/// The task is done, so its game should end.
pub struct Solved;

impl Advice {
    pub fn hint(&self) -> Option<Choice> {
        self.piece.best.filter(|_| self.piece.shows_best)
    }

    pub const fn remark(&self) -> Option<Remark> {
        self.piece.remark
    }

    pub fn ask_for_hint(&mut self, session: &mut Session, requests: &mut Requests) {
        self.piece.shows_best = true;
        if self.judging.is_none() {
            session.note_help();
        }
        let game = session.game();
        let mut position = Position { gap: HUMAN_GAP, ..Position::of(game) };
        let (aim, skill) = match session.task {
            Task::Drill(_) => return,
            Task::Retry { stakes, .. } => {
                if game.tally().pieces == 0 {
                    stakes.put_on(&mut position);
                }
                (stakes.aim, stakes.skill)
            }
            Task::Free => (Aim::of(session.setup()), Skill::default()),
        };
        if game.piece().is_some() {
            self.piece.asked = Some(requests.ask(|id| Request::Hint(id, position, aim, skill)));
        }
    }

    /// Looks at what the player has just done.
    pub fn listen(
        &mut self,
        events: &[SessionEvent],
        session: &mut Session,
        requests: &mut Requests,
        now: Clock,
    ) -> Option<Solved> {
        for event in events {
            match (event, &mut self.piece.best) {
                (SessionEvent::Started, _) => {
                    self.judging = None;
                    self.look_afresh(session, requests);
                    self.judge_retry(session, requests);
                }
                (SessionEvent::Played { event: Event::Pressed(_), .. }, _) => {
                    self.piece.refused_at = None;
                }
                (SessionEvent::Played { event: Event::Held, .. }, Some(best)) if best.hold => {
                    best.hold = false;
                }
                (SessionEvent::Played { event: Event::Held, .. }, _) => {
                    self.look_afresh(session, requests);
                }
                (
                    SessionEvent::Played {
                        event: Event::Locked { piece, before, clear, .. }, ..
                    },
                    _,
                ) => {
                    self.last_place = Some(piece.cells());
                    let ruling = self.rule_on(*piece, before, *clear, session);
                    if ruling == Ruling::GoesOn {
                        self.look_afresh(session, requests);
                        self.judge_retry(session, requests);
                    }
                    return self.obey(ruling, session, now);
                }
                _ => {}
            }
        }
        None
    }

    pub fn hear(&mut self, reply: &Reply, session: &mut Session, now: Clock) -> Option<Solved> {
        match reply {
            Reply::Move(answer) if self.piece.asked == Some(answer.id) => {
                self.piece.best = answer.choices.first().copied();
            }
            Reply::Solution(id, solution) if self.piece.asked == Some(*id) => {
                self.hear_solution(solution, session);
            }
            Reply::Verdict(id, verdict) if self.judging == Some(*id) => {
                self.judging = None;
                return self.hear_verdict(verdict, session, now);
            }
            _ => {}
        }
        None
    }

    /// Forgets what was said of the last piece, and in a drill asks the solver about this one.
    fn look_afresh(&mut self, session: &Session, requests: &mut Requests) {
        self.piece = self.taken_back.take().unwrap_or_default();
        self.look_ahead(session, requests);
    }

    fn judge_retry(&mut self, session: &Session, requests: &mut Requests) {
        if let Task::Retry { stakes, .. } = session.task
            && session.game().tally().pieces == 1
            && let Some(mut decision) = Decision::all(&session.replay()).pop()
        {
            decision.set_stakes(stakes);
            self.judging = Some(requests.ask(|id| Request::Judge(id, Box::new(decision))));
        }
    }

    fn hear_verdict(
        &mut self,
        verdict: &Verdict,
        session: &mut Session,
        now: Clock,
    ) -> Option<Solved> {
        let Task::Retry { cost: before, .. } = session.task else { return None };
        let remark = Remark::on_try(verdict, before);
        // A mistake that has come back is a puzzle of one piece.
        let ruling = match remark {
            _ if session.task.comeback().is_none() => Ruling::GoesOn,
            Remark::TheBest | Remark::Sound | Remark::Better => Ruling::Met,
            // Taking it back would end a pause. It is judged again when play goes on.
            _ if !session.is_live() => Ruling::GoesOn,
            _ => Ruling::Refused(Foul::Short),
        };
        let solved = self.obey(ruling, session, now);
        self.taken_back.as_mut().unwrap_or(&mut self.piece).remark = Some(remark);
        solved
    }
}

impl Remark {
    /// It goes by cost alone, so a cheaper try never has a worse grade. `before` is the cost of the
    /// piece in the game.
    fn on_try(verdict: &Verdict, before: Option<u32>) -> Self {
        match (verdict.cost, before) {
            _ if verdict.tops_out => Self::TopsOut,
            (0, _) => Self::TheBest,
            (..Verdict::COSTLY, None) => Self::Sound,
            (_, None) => Self::Mistake,
            (cost, Some(before)) if cost >= before => Self::NoBetter,
            (cost, Some(before)) if cost < Verdict::COSTLY.min(before / 2) => Self::Better,
            _ => Self::ABitBetter,
        }
    }
}
