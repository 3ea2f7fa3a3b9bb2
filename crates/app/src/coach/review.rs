//! A game under review. The bot judges a piece at a time, so results stream in.

use fourfall_bot::{Choice, Decision, Mistake, Request, Review, Verdict};
use fourfall_engine::{Game, Goal, Ms, Replay, Setup};

use super::duel::Duel;
use crate::{
    modes::Measure,
    play::{Requests, Run, Task},
    profile::{Records, Table},
    study::{Finding, Habit, Study},
};

#[derive(Debug)]
pub struct Reviewing {
    /// What its summary's key ends with.
    pub id: String,
    /// The game, for a reload to review it again.
    pub link: String,
    /// Whether its mistakes become puzzles: it is the player's own game, or they have asked.
    pub is_kept: bool,
    pub setup: Setup,
    pub table: Table,
    /// Whether it is in the player's own records.
    pub is_recorded: bool,
    pub study: Study,
    pub focus: Option<Finding>,
    /// In a race, the time at each 10 lines, and that of the player's best other game.
    pub splits: Vec<Ms>,
    pub best_splits: Vec<Ms>,
    pub duel: Option<Duel>,
    pub topic: Topic,
    /// Of the topic's list of pieces.
    pub list_page: usize,
    pub decisions: Vec<Decision>,
    /// Of as many pieces as have been judged.
    pub review: Review,
    /// The piece that the player chose. Until then, the worst so far is shown.
    chosen: Option<usize>,
    /// How many pieces of the better line are on the well.
    pub line_shown: usize,
    /// The id of the verdict that is awaited.
    asked: Option<u32>,
}

/// What a review is looking at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Moves,
    /// The habit to work on.
    Focus,
    Time,
    Finesse,
}

impl Topic {
    pub const ALL: [Self; 4] = [Self::Moves, Self::Focus, Self::Time, Self::Finesse];
}

impl Reviewing {
    /// There must be at least one decision.
    pub fn new(replay: &Replay, decisions: Vec<Decision>, records: &Records) -> Self {
        let (run, game, study) = Run::studied(replay);
        let (id, table) = (id_of(replay, &game, records), Table::of(&replay.setup));
        let is_race =
            table.measure() == Measure::Time && matches!(game.goal(), Goal::Lines(..=100));
        let is_recorded = records.find(|record| record.id == id).is_some();
        let mut best = records.of(table).into_iter().flat_map(|digest| &digest.best);
        let best = best.find(|record| record.id != id);
        Self {
            is_recorded,
            best_splits: best.map(|record| record.splits.clone()).unwrap_or_default(),
            id,
            link: replay.to_link(),
            is_kept: is_recorded,
            setup: replay.setup.clone(),
            table,
            focus: study.focus(),
            study,
            splits: if is_race { run.stats.splits } else { Vec::new() },
            duel: Duel::of(replay, &game, &decisions),
            topic: Topic::Moves,
            list_page: 0,
            decisions,
            review: Review { verdicts: Vec::new() },
            chosen: None,
            line_shown: 0,
            asked: None,
        }
    }

    /// Asks about the next piece, unless it has or there is none.
    pub fn go_on(&mut self, requests: &mut Requests) {
        if let (None, Some(next)) = (self.asked, self.decisions.get(self.review.verdicts.len())) {
            self.asked = Some(requests.ask(|id| Request::Judge(id, Box::new(next.clone()))));
        }
    }

    /// Says whether this was the verdict that it awaited.
    pub(super) fn hear(&mut self, id: u32, verdict: &Verdict) -> bool {
        let was_awaited = self.asked.take_if(|asked| *asked == id).is_some();
        self.review.verdicts.extend(was_awaited.then(|| verdict.clone()));
        was_awaited
    }

    pub(super) const fn stall(&mut self) {
        self.asked = None;
    }

    pub const fn is_waiting(&self) -> bool {
        self.asked.is_some()
    }

    pub const fn is_done(&self) -> bool {
        self.review.verdicts.len() == self.decisions.len()
    }

    /// The index of the piece that is showing.
    pub fn shown(&self) -> usize {
        let worst = || Some(self.review.mistakes().first()?.0);
        self.chosen.or_else(|| self.turning_point()).or_else(worst).unwrap_or(0)
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        self.review.verdicts.get(self.shown())?.mistake.as_ref()
    }

    /// For the piece that is showing, if it was costly. Time and keys are about the place chosen.
    pub fn better(&self) -> Option<Choice> {
        let verdict = self.review.verdicts.get(self.shown())?;
        verdict.better.filter(|_| matches!(self.topic, Topic::Moves | Topic::Focus))
    }

    /// The habit to work on, if that is the topic and the piece showing is a case of it.
    pub fn habit_shown(&self) -> Option<Habit> {
        let focus = self.focus.as_ref().filter(|_| self.topic == Topic::Focus)?;
        focus.pieces.contains(&self.shown()).then_some(focus.habit)
    }

    /// The piece that lost the game or, if none did, that at which a round of Versus turned.
    pub fn turning_point(&self) -> Option<usize> {
        let turn = || Some(self.duel.as_ref()?.turn?.0);
        self.is_done().then(|| self.review.lost_at().or_else(turn))?
    }

    /// The better placement and those after it, if the piece showing is a mistake.
    pub fn line(&self) -> Vec<Choice> {
        let whole = |mistake: &Mistake| [&[mistake.better][..], &mistake.line].concat();
        self.mistake().map(whole).unwrap_or_default()
    }

    pub fn show(&mut self, index: usize) {
        (self.chosen, self.line_shown) = (Some(index.min(self.decisions.len() - 1)), 0);
    }

    /// One more piece of it, and after the last the mistake again.
    pub fn show_more_of_line(&mut self) {
        self.chosen = Some(self.shown());
        self.line_shown = (self.line_shown + 1) % (self.line().len() + 1);
    }

    /// The piece that is showing, as a game of Practice. The review stays on it.
    pub fn retry(&mut self) -> Option<(Setup, Task)> {
        self.show(self.shown());
        let decision = &self.decisions[self.shown()];
        let cost = self.review.verdicts.get(self.shown()).map(|verdict| verdict.cost);
        let task = Task::Retry { cost, stakes: decision.stakes(), comeback: None };
        Some((decision.start()?, task))
    }
}

/// A game that is not in the records is known by the checksum at the end of its link.
fn id_of(replay: &Replay, game: &Game, records: &Records) -> String {
    match records.find(|record| record.is_of(&replay.setup, game)) {
        Some(record) => record.id.clone(),
        None => replay.to_link().bytes().rev().take(8).map(|byte| format!("{byte:x}")).collect(),
    }
}
