//! One side of a duel: a bot at a person's pace, which sends what the page would.

use std::{cell::RefCell, collections::VecDeque, rc::Rc, time::Duration};

use anyhow::{Result, anyhow};
use fourfall_bot::Question;
use fourfall_engine::{Button, Cell, Event, Game, Input, Mode, Ms, Setup};
use fourfall_protocol::{
    BATCH_EVERY, Batch, Clock, Guest, Heard, Key, Lineup, MemberId, Name, Options, Order, Role,
    Seat, Side, ToClient, ToServer,
};
use tokio::{
    select,
    time::{Instant, MissedTickBehavior, interval},
};

use crate::line::Line;

/// Ms a piece, which comes to ten key events a second, as in real matches.
const PACE: Clock = 800;
/// Level 2 thinks little, and slips often enough for rounds to end.
const LEVEL: u8 = 1;
const PING_EVERY: Clock = 1000;

/// What all the players have seen.
#[derive(Default)]
pub struct Tally {
    /// From the sending of each batch that has an attack in it, to its reaching the other player.
    pub delays: Vec<Duration>,
    pub key_events: u64,
    pub rounds: u64,
}

/// By seat, the attacks that are on their way: the time in the game, and when it was sent.
pub type InFlight = Rc<RefCell<[VecDeque<(Ms, Instant)>; 2]>>;

pub struct Player {
    pub guest: Guest,
    seat: usize,
    line: Line,
    /// For this piece, with their times.
    keys: VecDeque<(Clock, Button)>,
    /// When the round's time is 0.
    zero: Clock,
    started: Instant,
    in_flight: InFlight,
    tally: Rc<RefCell<Tally>>,
}

impl Player {
    pub fn new(seat: usize, line: Line, in_flight: InFlight, tally: Rc<RefCell<Tally>>) -> Self {
        let guest =
            Guest::new(Key([seat as u8; 16]), name(), Setup::version_2(Mode::Versus, 0).handling);
        Self {
            guest,
            seat,
            line,
            keys: VecDeque::new(),
            zero: 0,
            started: Instant::now(),
            in_flight,
            tally,
        }
    }

    pub async fn join(&mut self) -> Result<()> {
        self.guest.connected();
        self.send(self.now()).await?;
        while self.guest.room().is_none() {
            let message = self.line.receive().await?;
            self.hear(message)?;
        }
        Ok(())
    }

    /// It is a match that outlasts the benchmark.
    pub fn start_match(&mut self) {
        let options = Options { first_to: Options::MOST_WINS, ..Options::default() };
        self.guest.say(ToServer::Order(Order::Set(options)));
        self.guest.say(ToServer::Order(Order::Start));
    }

    /// A relay starts no round, so each player is told what our server would have said.
    pub fn start_unrefereed(&mut self, seed: u32) -> Result<()> {
        let seat = |id| {
            let (member, setup) = (MemberId(id), Setup::version_2(Mode::Versus, seed));
            Seat { member, name: name(), role: Role::Alone, bot: None, owner: member, setup }
        };
        let nothing =
            Batch { round: 1, seat: self.seat as u8, from: 0, entries: Vec::new(), up_to: -3000 };
        self.hear(ToClient::Welcome(MemberId(self.seat as u32)))?;
        self.hear(ToClient::Began(Lineup {
            round: 1,
            time: -3000,
            seats: vec![seat(0), seat(1)],
        }))?;
        self.hear(ToClient::Played(nothing))
    }

    /// Until something goes wrong.
    pub async fn play(mut self) -> Result<()> {
        let mut batches = interval(Duration::from_millis(BATCH_EVERY as u64));
        batches.set_missed_tick_behavior(MissedTickBehavior::Skip);
        let mut pings_at = 0;
        loop {
            select! {
                message = self.line.receive() => self.hear(message?)?,
                tick = batches.tick() => {
                    let now = (tick - self.started).as_millis() as Clock;
                    if now >= pings_at {
                        pings_at = now + PING_EVERY;
                        self.guest.say(ToServer::Ping);
                    }
                    self.press_keys(now);
                    self.send(now).await?;
                }
            }
        }
    }

    fn hear(&mut self, message: ToClient) -> Result<()> {
        match &message {
            ToClient::Began(lineup) => {
                self.zero = self.now() - Clock::from(lineup.time);
                self.keys.clear();
                self.in_flight.borrow_mut()[self.seat].clear();
            }
            ToClient::Played(batch) if usize::from(batch.seat) != self.seat => {
                let attacks = &mut self.in_flight.borrow_mut()[1 - self.seat];
                while let Some((_, sent)) = attacks.pop_front_if(|(at, _)| *at <= batch.up_to) {
                    self.tally.borrow_mut().delays.push(sent.elapsed());
                }
            }
            _ => {}
        }
        match self.guest.hear(self.now(), message).map_err(|why| anyhow!("{why:?}"))? {
            Heard::RoundEnded if self.seat == 0 => self.tally.borrow_mut().rounds += 1,
            Heard::Played(_, events) => self.follow(&events),
            _ => {}
        }
        Ok(())
    }

    /// All that are due by now, each at its own time.
    fn press_keys(&mut self, now: Clock) {
        while let Some(round) = self.guest.round().filter(|round| round.is_playing(self.seat)) {
            let (game, setup) = (round.game(self.seat), &round.seats()[self.seat].setup);
            if self.keys.is_empty() && game.piece().is_some() {
                let (keys, start) =
                    (keys_for(game, setup, self.seat), self.zero + Clock::from(game.time()));
                let at = |key: usize| start + PACE * (key + 1) as Clock / keys.len() as Clock;
                self.keys =
                    keys.iter().enumerate().map(|(key, &button)| (at(key), button)).collect();
            }
            let Some((at, button)) = self.keys.pop_front_if(|(at, _)| *at <= now) else { break };
            for input in [Input::Press(button), Input::Release(button)] {
                self.tally.borrow_mut().key_events += 1;
                let events = self.guest.input(at, self.seat, input);
                self.follow(&events);
            }
        }
        let events = self.guest.advance_seat(now, self.seat);
        self.follow(&events);
    }

    fn follow(&mut self, events: &[(Ms, Event)]) {
        if let Some(&(at, _)) =
            events.iter().find(|(_, event)| matches!(event, Event::Locked { .. }))
        {
            self.keys.clear();
            if Side::attacks_in(events).count() > 0 {
                self.in_flight.borrow_mut()[self.seat].push_back((at, Instant::now()));
            }
        }
    }

    async fn send(&mut self, now: Clock) -> Result<()> {
        for message in self.guest.take_messages(now) {
            self.line.send(message).await?;
        }
        Ok(())
    }

    fn now(&self) -> Clock {
        self.started.elapsed().as_millis() as Clock
    }
}

/// A turn, shifts and a drop. Searching for the shortest keys would take most of the generator's core.
fn keys_for(game: &Game, setup: &Setup, seat: usize) -> Vec<Button> {
    let question =
        Question::about(setup.seed ^ game.time() as u32 ^ seat as u32, game, setup, LEVEL);
    let left = |cells: [Cell; 4]| cells.iter().map(|&(x, _)| x).min().unwrap_or(0);
    let way = |cells: [Cell; 4], turn: Option<Button>| {
        let mut game = game.clone();
        turn.into_iter().for_each(|turn| _ = game.input(game.time(), Input::Tap(turn)));
        let by = left(cells) - left(game.piece()?.cells());
        let shift = if by < 0 { Button::Left } else { Button::Right };
        let fits = game.well().landing(game.piece()?.moved((by, 0))).cells() == cells;
        fits.then(|| turn.into_iter().chain(vec![shift; by.unsigned_abs().into()]).collect())
    };
    let turns = [None, Some(Button::Cw), Some(Button::Ccw), Some(Button::Flip)];
    let choices = fourfall_bot::answer(&question).choices;
    let keys = choices
        .iter()
        .find_map(|choice| turns.into_iter().find_map(|turn| way(choice.cells, turn)));
    [keys.unwrap_or_default(), vec![Button::Drop]].concat()
}

fn name() -> Name {
    Name::new("Player").expect("it is plain")
}
