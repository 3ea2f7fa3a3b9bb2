//! So many duels at once, for a while, and what they cost the server.

use std::{cell::RefCell, fmt, rc::Rc, time::Duration};

use anyhow::{Context, Result, bail};
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::{
    task::JoinSet,
    time::{Instant, sleep},
};

use crate::{
    line::Line,
    player::{InFlight, Player, Tally},
    process::{memory, processor_time, stolen_time},
};

const JOINING_AT_ONCE: usize = 8;
/// The last duel to start has its countdown, and clears its first rows.
const WARM_UP: Duration = Duration::from_secs(8);
const MEASURED: Duration = Duration::from_secs(10);
pub const MOST_DELAY: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub enum Target<'a> {
    /// The addresses of the host's node, and of the other player's.
    Fourfall([&'a str; 2]),
    Relay(&'a str),
}

#[derive(Clone, Copy)]
pub struct Figures {
    pub players: u32,
    pub median_delay: Duration,
    /// The 99th percentile.
    pub long_delay: Duration,
    /// As shares of a core.
    pub server: f64,
    pub generator: f64,
    /// By the host of a virtual machine, from both cores.
    stolen: f64,
    pub kb: f64,
    attacks: usize,
    key_events_a_second: f64,
    rounds: u64,
}

/// `servers` are the processes to charge.
pub async fn measure(players: u32, target: Target<'_>, servers: &[u32]) -> Result<Figures> {
    let (tally, playing) = (Rc::<RefCell<Tally>>::default(), RefCell::new(JoinSet::new()));
    let start = async |duel| {
        for player in duel_at(target, duel, &tally).await? {
            playing.borrow_mut().spawn_local(player.play());
        }
        anyhow::Ok(())
    };
    stream::iter(0..players / 2)
        .map(start)
        .buffer_unordered(JOINING_AT_ONCE)
        .try_collect::<()>()
        .await?;
    sleep(WARM_UP).await;

    let used = || -> Result<[Duration; 3]> {
        let by_servers = servers.iter().map(|&id| processor_time(id)).sum::<Result<_>>()?;
        Ok([by_servers, processor_time(std::process::id())?, stolen_time()?])
    };
    let (before, began) = (used()?, Instant::now());
    tally.take();
    sleep(MEASURED).await;
    let (after, time) = (used()?, began.elapsed().as_secs_f64());
    let Tally { mut delays, key_events, rounds } = tally.take();
    let kb = servers.iter().map(|&id| memory(id)).sum::<Result<_>>()?;
    let mut playing = playing.into_inner();
    if let Some(ended) = playing.try_join_next() {
        bail!("a player was dropped: {:?}", ended?);
    }
    playing.shutdown().await;

    delays.sort();
    let delay = |percent: usize| {
        delays.get(delays.len() * percent / 100).copied().context("no attack arrived")
    };
    let [server, generator, stolen] =
        [0, 1, 2].map(|part| (after[part] - before[part]).as_secs_f64() / time);
    Ok(Figures {
        players,
        median_delay: delay(50)?,
        long_delay: delay(99)?,
        server,
        generator,
        stolen,
        kb,
        attacks: delays.len(),
        key_events_a_second: key_events as f64 / f64::from(players) / time,
        rounds,
    })
}

async fn duel_at(
    target: Target<'_>,
    number: u32,
    tally: &Rc<RefCell<Tally>>,
) -> Result<[Player; 2]> {
    let in_flight = InFlight::default();
    let player = |seat, line| Player::new(seat, line, in_flight.clone(), tally.clone());
    match target {
        Target::Fourfall([own, other]) => {
            let mut host = player(0, Line::to_fourfall(own, "").await?);
            host.join().await?;
            let query = format!("room={}", host.guest.code().context("no code")?);
            let mut guest = player(1, Line::to_fourfall(other, &query).await?);
            guest.join().await?;
            host.start_match();
            Ok([host, guest])
        }
        Target::Relay(address) => {
            let (first, room) = Line::to_relay(address, None).await?;
            let mut players =
                [player(0, first), player(1, Line::to_relay(address, Some(&room)).await?.0)];
            players.iter_mut().try_for_each(|player| player.start_unrefereed(number))?;
            Ok(players)
        }
    }
}

impl Figures {
    /// Of the server's processor, for each second of one player.
    pub fn microseconds(self) -> f64 {
        1e6 * self.server / f64::from(self.players)
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:>5} players: delay {:.1?}, 99th percentile {:.1?}; server {:.0}% ({:.0} µs a player-second), {:.0} MB; \
             generator {:.0}%; stolen {:.0}%; {} attacks, {} rounds ended, {:.1} key events a second",
            self.players,
            self.median_delay,
            self.long_delay,
            100.0 * self.server,
            self.microseconds(),
            self.kb / 1000.0,
            100.0 * self.generator,
            100.0 * self.stolen,
            self.attacks,
            self.rounds,
            self.key_events_a_second,
        )
    }
}
