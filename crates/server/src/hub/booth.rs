//! One player's own line to the ladder. It outlives a socket, so that a run can.

mod account;
mod queue;
mod runs;

use std::net::IpAddr;

use fourfall_protocol::{Clock, Code, FromLadder, Greeting, Reason, ToClient, ToLadder, ToServer};

use self::{queue::Waiting, runs::LastRun};
use super::{Call, Callers};
use crate::{Connection, Device};

/// A booth with no socket and no run is closed within this long.
const CHECK_EVERY: Clock = 10_000;

pub struct Booth {
    callers: Callers,
    /// Of the socket that made it.
    address: IpAddr,
    owner: Option<Owner>,
    /// The one that has greeted it.
    connection: Option<Connection>,
    /// With its number.
    last_run: Option<(u32, LastRun)>,
    waiting: Option<Waiting>,
}

#[derive(Clone)]
struct Owner {
    id: Code,
    device: Device,
}

impl Booth {
    pub const fn new(address: IpAddr, callers: Callers) -> Self {
        Self { callers, address, owner: None, connection: None, last_run: None, waiting: None }
    }

    // Whatever uses the database is boxed, so that a booth that waits does not carry its size.
    pub async fn run(mut self) {
        while !self.callers.hub.is_stopping() || self.run_deadline().is_some() {
            let wakes = [self.run_deadline(), self.waiting.map(|waiting| waiting.looks_at)];
            let wake =
                wakes.into_iter().flatten().fold(self.callers.now() + CHECK_EVERY, Clock::min);
            match self.callers.next(wake).await {
                Some(Call::Said(from, message)) => {
                    if let Err(reason) = self.answer(from, message).await {
                        self.callers.close(from, reason);
                    }
                }
                Some(Call::Gone(connection)) if self.connection == Some(connection) => {
                    self.connection = None;
                    Box::pin(self.leave_queue()).await;
                }
                None if self.callers.is_empty() && self.run_deadline().is_none() => return,
                _ => {}
            }
            self.drop_run_if_late();
            if self.waiting.is_some_and(|waiting| waiting.looks_at <= self.callers.now()) {
                Box::pin(self.look_for_opponent()).await;
            }
        }
        self.callers.close_all(Reason::Stopping);
        Box::pin(self.leave_queue()).await;
    }

    async fn answer(&mut self, from: Connection, message: ToServer) -> Result<(), Reason> {
        if matches!(&message, ToServer::Ladder(message) if is_an_errand(message)) {
            self.callers.hub.limits.run_errand(self.address)?;
        }
        let owner = self.owner.as_ref().filter(|_| self.connection == Some(from));
        match (message, owner.map(|owner| owner.id)) {
            (ToServer::Ping, _) => self.callers.send(&[from], &ToClient::Pong),
            (ToServer::Leave, _) => return Err(Reason::Left),
            (ToServer::Ladder(ToLadder::Greet(greeting)), None) => {
                Box::pin(self.greet(from, greeting)).await?
            }
            // It was sent before its greeting was refused.
            (ToServer::Ladder(_) | ToServer::Play(_), None) => {}
            (ToServer::Play(batch), Some(player)) => self.play(player, &batch).await,
            (ToServer::Ladder(message), Some(player)) => {
                Box::pin(self.obey(player, message)).await?
            }
            _ => return Err(Reason::Disorder),
        }
        Ok(())
    }

    async fn obey(&mut self, player: Code, message: ToLadder) -> Result<(), Reason> {
        match message {
            ToLadder::Greet(_) => return Err(Reason::Disorder),
            ToLadder::Rename(name) => self.rename(player, &name).await,
            ToLadder::AskForDeviceCode => self.give_device_code(player).await,
            ToLadder::Delete => self.delete(player).await,
            ToLadder::AskAbout(room) => self.tell_about(room, player).await,
            ToLadder::Queue(true) => self.join_queue(),
            ToLadder::Queue(false) => self.leave_queue().await,
            ToLadder::Begin { run, board, game, countdown } => {
                self.begin(run, board, *game, countdown)
            }
            ToLadder::Withdraw { run } => _ = self.last_run.take_if(|(last, _)| *last == run),
        }
        Ok(())
    }

    fn say(&mut self, message: FromLadder) {
        self.callers.send(self.connection.as_slice(), &ToClient::Ladder(message));
    }
}

/// New players have a limit of their own, and one leaves the queue only as often as one joins it.
const fn is_an_errand(message: &ToLadder) -> bool {
    !matches!(
        message,
        ToLadder::Greet(Greeting::Back(_) | Greeting::New(_))
            | ToLadder::Queue(false)
            | ToLadder::Begin { .. }
            | ToLadder::Withdraw { .. }
    )
}
