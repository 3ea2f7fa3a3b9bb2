//! A room's task, which gives a [`Room`] its clock, its sockets and the database.

use std::{collections::VecDeque, time::Duration};

use fourfall_protocol::{Clock, Code, Listing, Role, ToClient, Verdict};
use metrics::{counter, gauge};
use tokio::time::Instant;

use super::{Call, Callers};
use crate::{Connection, Output, Record, Room, Score, store::Trouble};

/// A room that nobody has joined, or that all have left, is closed within this long.
const CHECK_EVERY: Clock = 10_000;
/// A failure can still be costing a player their round for so long.
const LATELY: Duration = Duration::from_secs(30);

pub struct Referee {
    room: Room,
    /// The ids of a rated match's contenders.
    players: Option<[Code; 2]>,
    callers: Callers,
    /// Only this room's own sockets count, or a loser could void a match by breaking another's.
    cut_off_at: Option<Instant>,
}

impl Referee {
    pub fn new(room: Room, players: Option<[Code; 2]>, callers: Callers) -> Self {
        gauge!("fourfall_rooms").increment(1);
        Self { room, players, callers, cut_off_at: None }
    }

    pub async fn run(mut self) {
        loop {
            let wake = self.room.next_wake().unwrap_or(self.callers.now() + CHECK_EVERY);
            let call = self.callers.next(wake).await;
            let now = self.callers.now();
            let outputs = match call {
                Some(Call::Said(connection, message)) => {
                    self.room.receive(now, connection, message)
                }
                Some(Call::Gone(connection)) => self.room.disconnected(now, connection),
                Some(Call::CutOff) => {
                    self.cut_off_at = Some(Instant::now());
                    Vec::new()
                }
                Some(Call::Stop) => {
                    self.room.stop(now);
                    Vec::new()
                }
                None if self.room.view().is_none() => return,
                None | Some(Call::Opened(..)) => self.room.wake(now),
            };
            self.carry_out(outputs.into()).await;
            if let Some(reason) = self.room.closed(now) {
                return self.callers.close_all(reason);
            }
        }
    }

    /// In order, so that nobody hears a result until the database has answered for it.
    async fn carry_out(&mut self, mut outputs: VecDeque<Output>) {
        while let Some(output) = outputs.pop_front() {
            let mut verdict = None;
            match output {
                Output::Send(to, message) => self.send(&to, &message),
                Output::Close(connection, reason) => self.callers.close(connection, reason),
                // These are boxed so that a room that waits does not carry their size.
                Output::Keep(record) => verdict = Box::pin(self.keep(&record)).await,
                Output::Rate(score) => verdict = Box::pin(self.rate(&score)).await,
            }
            if let Some(verdict) = verdict {
                outputs.extend(self.room.judge(self.callers.now(), verdict));
            }
        }
    }

    /// It gives a verdict only if something is wrong.
    async fn keep(&self, record: &Record) -> Option<Verdict> {
        let is_kept = self.callers.hub.store.keep_round(record).await.is_ok();
        note_round(record, is_kept);
        match self.players {
            Some(players) if self.room.is_void() || !is_kept || self.was_let_down(record) => {
                Some(noted(Verdict::Void, players))
            }
            None if !is_kept => Some(Verdict::NotKept),
            _ => None,
        }
    }

    async fn rate(&self, score: &Score) -> Option<Verdict> {
        let (players, Callers { code, hub, .. }) = (self.players?, &self.callers);
        if let Some(last) = score.last.as_ref().filter(|last| self.was_let_down(last)) {
            return self.keep(last).await;
        }
        let verdict = match hub.store.rate(*code, players, score).await {
            Ok(Some(changes)) => Verdict::Counted {
                winner: score.members[score.winner],
                changes: [0, 1].map(|side| (score.members[side], changes[side])),
            },
            Ok(None) | Err(Trouble::Failed) => Verdict::Void,
            Err(Trouble::Unsure) => Verdict::Unsure,
        };
        if let Some(last) = &score.last {
            note_round(last, matches!(verdict, Verdict::Counted { .. }));
        }
        Some(noted(verdict, players))
    }

    /// Whether someone may have lost it because the server could not reach them.
    fn was_let_down(&self, round: &Record) -> bool {
        round.absent.contains(&true)
            && (self.cut_off_at.is_some_and(|at| at.elapsed() < LATELY)
                || self.callers.hub.was_cut_off_within(LATELY))
    }

    fn send(&mut self, to: &[Connection], message: &ToClient) {
        if let ToClient::Room(view) = message {
            let host = view.members.iter().find(|member| member.id == view.host);
            let listing = host.filter(|_| view.options.is_listed).map(|host| Listing {
                room: self.callers.code.to_string(),
                host: host.name.as_str().into(),
                mode: view.options.game.mode.word().into(),
                players: view.members.iter().filter(|it| it.role != Role::Spectator).count() as u8,
                playing: view.is_in_match,
            });
            let Callers { hub, code, .. } = &self.callers;
            hub.open().entry(*code).and_modify(|open| open.listing = listing);
        }
        self.callers.send(to, message);
    }
}

impl Drop for Referee {
    fn drop(&mut self) {
        gauge!("fourfall_rooms").decrement(1);
    }
}

fn note_round(round: &Record, is_kept: bool) {
    counter!("fourfall_rounds_total", "kept" => if is_kept { "yes" } else { "no" }).increment(1);
    tracing::info!(game = %round.ending.game, players = round.seats.len(), is_kept, "round");
}

fn noted(verdict: Verdict, [one, other]: [Code; 2]) -> Verdict {
    let word = match verdict {
        Verdict::Counted { .. } => "counted",
        Verdict::Unsure => "unsure",
        Verdict::Void | Verdict::NotKept => "void",
    };
    counter!("fourfall_matches_total", "verdict" => word).increment(1);
    tracing::info!(%one, %other, verdict = word, "rated match");
    verdict
}
