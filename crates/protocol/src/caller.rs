//! A client's half of the conversation with its booth. It outlives any one connection.

use std::mem;

use fourfall_engine::{Input, Ms, Replay, Setup};

use crate::{
    BATCH_EVERY, Batch, Board, Clock, Code, Entry, FromLadder, Greeting, Player, Reason, RunSoFar,
    ToClient, ToLadder, ToServer, Unranked,
};

#[derive(Clone, Debug)]
pub struct Caller {
    greeting: Greeting,
    booth: Option<Code>,
    player: Option<Player>,
    is_queued: bool,
    /// Those that have not been judged. One may have ended as the next began.
    runs: Vec<Report>,
    runs_begun: u32,
    outbox: Vec<ToServer>,
}

#[derive(Clone, Debug)]
struct Report {
    number: u32,
    stage: Stage,
    inputs: Vec<(Ms, Input)>,
    known_to: Ms,
    due: Clock,
}

#[derive(Clone, Debug)]
enum Stage {
    /// `zero` is when its countdown ends.
    Asking { board: Board, game: Box<Setup>, zero: Clock, has_asked: bool },
    /// The inputs that the server has or will get, and the time that they reach.
    Sent(usize, Ms),
    /// On a new connection, until the server says what it has.
    Interrupted,
}

impl Caller {
    pub const fn new(greeting: Greeting) -> Self {
        Self {
            greeting,
            booth: None,
            player: None,
            is_queued: false,
            runs: Vec::new(),
            runs_begun: 0,
            outbox: Vec::new(),
        }
    }

    /// The code to call again, once it has one.
    pub const fn booth(&self) -> Option<Code> {
        self.booth
    }

    pub const fn player(&self) -> Option<&Player> {
        self.player.as_ref()
    }

    pub const fn is_queued(&self) -> bool {
        self.is_queued
    }

    /// A new connection is open. Its place in the queue and its runs go on. Nothing else is resent.
    pub fn connected(&mut self) {
        self.outbox = vec![ToServer::Ladder(ToLadder::Greet(self.greeting.clone()))];
        for run in &mut self.runs {
            match &mut run.stage {
                Stage::Asking { has_asked, .. } => *has_asked = false,
                stage => *stage = Stage::Interrupted,
            }
        }
    }

    pub fn say(&mut self, message: ToLadder) {
        match message {
            ToLadder::Queue(is_queued) => self.is_queued = is_queued,
            ToLadder::Withdraw { run } => self.runs.retain(|it| it.number != run),
            _ => {}
        }
        self.outbox.push(ToServer::Ladder(message));
    }

    pub fn ping(&mut self) {
        self.outbox.push(ToServer::Ping);
    }

    /// Asks for a seed, for a game whose countdown ends at `zero`. It gives the run's number.
    pub fn begin(&mut self, board: Board, game: Setup, zero: Clock) -> u32 {
        self.runs_begun += 1;
        self.runs.push(Report {
            number: self.runs_begun,
            stage: Stage::Asking { board, game: game.into(), zero, has_asked: false },
            inputs: Vec::new(),
            known_to: Replay::EARLIEST,
            due: Clock::MIN,
        });
        self.runs_begun
    }

    /// All of a run's inputs so far, and its game's time. Call it at least every [`BATCH_EVERY`].
    pub fn report(&mut self, run: u32, inputs: &[(Ms, Input)], time: Ms, is_over: bool) {
        if let Some(run) = self.runs.iter_mut().find(|it| it.number == run) {
            run.inputs.extend(inputs.get(run.inputs.len()..).unwrap_or_default());
            // A game's time is rounded down, so its end may lie just beyond it.
            run.known_to = run.known_to.max(time + Ms::from(is_over));
            if is_over {
                run.due = Clock::MIN;
            }
        }
    }

    /// What should be sent now, on an open connection.
    pub fn take_messages(&mut self, now: Clock) -> Vec<ToServer> {
        let mut messages = mem::take(&mut self.outbox);
        // A booth keeps one run, so the next waits until the last has been sent whole.
        for run in self.runs.iter_mut().take_while(|run| !matches!(run.stage, Stage::Interrupted)) {
            messages.extend(run.take_messages(now));
        }
        messages
    }

    /// What a message means. An error is why the connection is over; another may be opened.
    pub fn hear(&mut self, now: Clock, message: ToClient) -> Result<Vec<FromLadder>, Reason> {
        match message {
            ToClient::Ladder(message) => return Ok(self.hear_ladder(now, message)),
            ToClient::InRoom(code) => self.booth = Some(code),
            ToClient::Closed(reason) => {
                self.booth.take_if(|_| matches!(reason, Reason::NoSuchRoom | Reason::Stopping));
                return Err(reason);
            }
            ToClient::Pong | ToClient::OutsideAddress(_) => {}
            _ => return Err(Reason::Disorder),
        }
        Ok(Vec::new())
    }

    fn hear_ladder(&mut self, now: Clock, message: FromLadder) -> Vec<FromLadder> {
        match &message {
            FromLadder::Key(key) => self.greeting = Greeting::Back(*key),
            FromLadder::You(player) => self.player = Some(player.clone()),
            FromLadder::Resumed(last) => {
                // Not before, so that a player who was made by mistake is paired with nobody.
                self.outbox
                    .extend(self.is_queued.then_some(ToServer::Ladder(ToLadder::Queue(true))));
                return self.resume(*last);
            }
            FromLadder::Paired { .. } => self.is_queued = false,
            FromLadder::Seed { run, .. } => {
                let is_in_time = |it: &&mut Report| {
                    it.number == *run
                        && matches!(it.stage, Stage::Asking { zero, .. } if now < zero)
                };
                let Some(run) = self.runs.iter_mut().find(is_in_time) else { return Vec::new() };
                run.stage = Stage::Sent(0, Replay::EARLIEST);
            }
            FromLadder::Judged { run, .. } => self.runs.retain(|it| it.number != *run),
            _ => {}
        }
        vec![message]
    }

    /// An interrupted run goes on from where the booth has it, or else is judged.
    fn resume(&mut self, last: Option<(u32, RunSoFar)>) -> Vec<FromLadder> {
        let mut news = Vec::new();
        self.runs.retain_mut(|run| {
            let judgement = match last.filter(|&(number, _)| number == run.number) {
                _ if !matches!(run.stage, Stage::Interrupted) => return true,
                Some((_, RunSoFar::Inputs(inputs))) => {
                    let inputs = run.inputs.len().min(inputs as usize);
                    (run.stage, run.due) = (Stage::Sent(inputs, Replay::EARLIEST), Clock::MIN);
                    return true;
                }
                Some((_, RunSoFar::Judged(judgement))) => judgement,
                None => Err(Unranked::Lost),
            };
            news.push(FromLadder::Judged { run: run.number, judgement });
            false
        });
        news
    }
}

impl Report {
    fn take_messages(&mut self, now: Clock) -> Vec<ToServer> {
        let all = (self.inputs.len(), self.known_to);
        match &mut self.stage {
            Stage::Asking { board, game, zero, has_asked } if !*has_asked && now < *zero => {
                *has_asked = true;
                let (run, countdown) = (self.number, (*zero - now) as u16);
                let begin = ToLadder::Begin { run, board: *board, game: game.clone(), countdown };
                vec![ToServer::Ladder(begin)]
            }
            &mut Stage::Sent(from, up_to) if self.due <= now && (from, up_to) != all => {
                let entries = self.inputs[from..].iter().map(|&(at, it)| Entry::Input(at, it));
                let batch = Batch {
                    round: self.number,
                    seat: 0,
                    from: from as u32,
                    entries: entries.collect(),
                    up_to: self.known_to,
                };
                (self.stage, self.due) = (Stage::Sent(all.0, all.1), now + BATCH_EVERY);
                batch.in_parts().into_iter().map(ToServer::Play).collect()
            }
            _ => Vec::new(),
        }
    }
}
