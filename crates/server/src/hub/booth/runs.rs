//! The player's run for a board, from its seed to its judgement.

use fourfall_engine::Setup;
use fourfall_protocol::{
    Batch, Board, Clock, Code, FromLadder, Placing, Refusal, RunSoFar, Unranked,
};
use metrics::counter;

use super::Booth;
use crate::{Run, calendar, secrets};

pub enum LastRun {
    Live(Box<Run>),
    Judged(Result<Placing, Unranked>),
}

impl Booth {
    pub(super) fn begin(&mut self, number: u32, board: Board, mut game: Setup, countdown: u16) {
        let seed =
            if board == Board::Daily { calendar::today() as u32 } else { secrets::random() as u32 };
        game.seed = seed;
        match Run::new(self.callers.now(), board, game, countdown) {
            _ if self.callers.hub.is_stopping() => self.judge(number, Err(Unranked::Lost)),
            Ok(run) => {
                self.last_run = Some((number, LastRun::Live(run.into())));
                self.say(FromLadder::Seed { run: number, seed });
            }
            Err(why) => self.judge(number, Err(why)),
        }
    }

    /// An honest client goes on sending until it hears that its run is over.
    pub(super) async fn play(&mut self, player: Code, batch: &Batch) {
        let Some((number, LastRun::Live(run))) = &mut self.last_run else { return };
        if *number != batch.round {
            return;
        }
        let judgement = match run.play(self.callers.now(), batch) {
            Ok(None) => return,
            Ok(Some(finished)) => {
                let kept = Box::pin(self.callers.hub.store.keep_run(player, &finished)).await;
                kept.unwrap_or_else(|trouble| Err(trouble.into()))
            }
            Err(why) => Err(why),
        };
        self.judge(batch.round, judgement);
        if judgement == Err(Unranked::Deleted) {
            self.say(FromLadder::Refused(Refusal::UnknownKey));
        }
    }

    /// There is none unless a run is live.
    pub(super) fn run_deadline(&self) -> Option<Clock> {
        let Some((_, LastRun::Live(run))) = &self.last_run else { return None };
        Some(run.deadline())
    }

    pub(super) fn drop_run_if_late(&mut self) {
        if let Some(&(number, _)) = self.last_run.as_ref()
            && self.run_deadline().is_some_and(|deadline| deadline <= self.callers.now())
        {
            self.judge(number, Err(Unranked::Late));
        }
    }

    pub(super) fn run_so_far(&self) -> Option<(u32, RunSoFar)> {
        Some(match self.last_run.as_ref()? {
            (number, LastRun::Live(run)) => (*number, RunSoFar::Inputs(run.inputs())),
            (number, LastRun::Judged(judgement)) => (*number, RunSoFar::Judged(*judgement)),
        })
    }

    fn judge(&mut self, run: u32, judgement: Result<Placing, Unranked>) {
        let verdict =
            judgement.map_or_else(|why| format!("{why:?}").to_lowercase(), |_| "ranked".into());
        let player = self.owner.as_ref().map(|owner| owner.id.to_string());
        let game = judgement.ok().map(|placing| placing.game.to_string());
        tracing::info!(player, game, verdict, "run");
        counter!("fourfall_runs_total", "verdict" => verdict).increment(1);
        self.last_run = Some((run, LastRun::Judged(judgement)));
        self.say(FromLadder::Judged { run, judgement });
    }
}
