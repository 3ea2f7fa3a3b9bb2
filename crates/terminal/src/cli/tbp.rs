//! `fourfall tbp`: the bot, for any game that speaks the Tetris Bot Protocol.

use std::{
    cell::RefCell,
    io,
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use fourfall_bot::{Aim, MOST_NODES, Outlook, Position, Weights, search};
use fourfall_formats::tbp::{self, FromBot, Move, MoveInfo, ToBot, kind};

/// Enough for a sound move, in about half a millisecond.
const FEWEST_NODES: u32 = 3000;

struct Bot {
    weights: Weights,
    position: Option<Position>,
    /// The widest search of it that has finished, and that search's budget.
    best: Option<(Outlook, u32)>,
    since: Instant,
    /// Nodes judged, and time spent judging them, for this position.
    work: (u64, Duration),
    /// How long we were given last time, which is the best guess at this time.
    patience: Duration,
}

pub fn serve() -> Result<()> {
    let (name, version) = ("Fourfall".into(), env!("CARGO_PKG_VERSION").into());
    say(&FromBot::Info {
        name,
        version,
        author: "The Fourfall contributors".into(),
        features: Vec::new(),
    })?;
    let (sender, lines) = mpsc::sync_channel(64);
    thread::spawn(move || {
        tbp::lines(crate::as_utf8(io::stdin())).try_for_each(|line| sender.send(line))
    });

    let (weights, since) = (Aim::Attack.best_weights(), Instant::now());
    let mut bot = Bot {
        weights,
        position: None,
        best: None,
        since,
        work: Default::default(),
        patience: Duration::ZERO,
    };
    for number in 1.. {
        let Some(line) = bot.think_until_told(&lines) else { break };
        let message = line.and_then(|line| Ok(serde_json::from_str(&line)?));
        match message.with_context(|| format!("message {number} cannot be read"))? {
            ToBot::Quit => break,
            message => {
                bot.take(message).with_context(|| format!("message {number} cannot be followed"))?
            }
        }
    }
    Ok(())
}

impl Bot {
    /// Searches wider and wider until a line comes. `None` when there will be no more.
    fn think_until_told<T>(&mut self, lines: &Receiver<T>) -> Option<T> {
        let heard = RefCell::new(Err(TryRecvError::Empty));
        let is_told = || {
            let mut heard = heard.borrow_mut();
            if matches!(*heard, Err(TryRecvError::Empty)) {
                *heard = lines.try_recv();
            }
            !matches!(*heard, Err(TryRecvError::Empty))
        };
        while let Some(budget) = self.next_budget().filter(|_| !is_told()) {
            self.think(budget, &is_told);
        }
        heard.into_inner().ok().or_else(|| lines.recv().ok())
    }

    /// A search is of no use until it ends, so each is sized to end within the time likely left.
    fn next_budget(&self) -> Option<u32> {
        self.position.as_ref()?;
        let Some((_, last)) = self.best else { return Some(FEWEST_NODES) };
        let left = self.patience.saturating_sub(self.since.elapsed());
        let affordable = (0.8 * left.as_secs_f64() * self.rate()) as u32;
        (last < MOST_NODES).then(|| affordable.max(2 * last).min(MOST_NODES))
    }

    fn think(&mut self, budget: u32, is_stopped: &dyn Fn() -> bool) {
        let start = Instant::now();
        if let Some(outlook) = self
            .position
            .as_ref()
            .and_then(|position| search(position, &self.weights, budget, is_stopped))
        {
            self.work = (self.work.0 + u64::from(outlook.nodes), self.work.1 + start.elapsed());
            self.best = Some((outlook, budget));
        }
    }

    fn rate(&self) -> f64 {
        self.work.0 as f64 / self.work.1.as_secs_f64().max(1e-6)
    }

    fn take(&mut self, message: ToBot) -> Result<()> {
        match (message, &mut self.position) {
            (ToBot::Rules { .. }, _) => return say(&FromBot::Ready),
            (ToBot::Suggest, Some(_)) => return self.suggest(),
            (ToBot::Start(start), position) => *position = Some(start.position()?),
            (ToBot::Play { played }, Some(position)) => *position = played.made_in(position)?,
            (ToBot::NewPiece { piece }, Some(position)) => position.deal(kind(piece)?),
            (ToBot::Stop, position) => *position = None,
            _ => return Ok(()),
        }
        (self.best, self.since, self.work) = (None, Instant::now(), Default::default());
        Ok(())
    }

    fn suggest(&mut self) -> Result<()> {
        self.patience = self.since.elapsed();
        if self.best.is_none() {
            self.think(FEWEST_NODES, &|| false);
        }
        let placements = self.best.iter().flat_map(|(outlook, _)| &outlook.placements);
        let moves = placements.take(8).map(|&(placement, _)| Move::of(placement)).collect();
        say(&FromBot::Suggestion {
            moves,
            move_info: MoveInfo { nodes: self.work.0, nps: self.rate() },
        })
    }
}

fn say(message: &FromBot) -> Result<()> {
    crate::print(&serde_json::to_string(message)?)
}
