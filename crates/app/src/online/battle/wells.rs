//! What the app keeps beside a guest's round: figures and animations, the host's bots, the aim.

use fourfall_bot::Answer;
use fourfall_engine::{Event, Input, Ms, Outcome};
use fourfall_protocol::{Aim, Guest, Mirror, ToServer};

use crate::{
    play::{BotPlayer, Requests, Run, as_recorded},
    time::Clock,
};

#[derive(Default)]
pub struct Wells {
    /// By seat.
    pub(super) runs: Vec<Run>,
    /// By seat, as the room last said.
    pub(super) wins: Vec<u8>,
    /// The player's seat, unless they are watching.
    pub(super) own: Option<usize>,
    pub(super) aim: Aim,
    /// When the player's game, and then the round, ended.
    pub(super) last_end: Option<Clock>,
    /// When the others' wells were last played on.
    pub(super) shown_at: Clock,
    /// With their seats. They think on the host's device.
    bots: Vec<(usize, BotPlayer)>,
    own_events: Vec<Event>,
}

/// Others' wells move on so often, when there is one of them and when they are small.
const DUEL_STEP: Clock = 16;
const CROWD_STEP: Clock = 33;

impl Wells {
    pub fn begin(&mut self, guest: &mut Guest, now: Clock) {
        let seats = guest.round().map_or(&[][..], Mirror::seats);
        let own = seats.iter().position(|seat| Some(seat.member) == guest.id());
        let ours = seats.iter().enumerate().filter(|(_, seat)| Some(seat.owner) == guest.id());
        // Judging each piece's finesse is too much work for a crowd.
        let run = |seat| match Some(seat) == own || seats.len() <= 2 {
            true => Run::default(),
            false => Run::without_finesse(),
        };
        *self = Self {
            runs: (0..seats.len()).map(run).collect(),
            wins: vec![0; seats.len()],
            own,
            aim: if matches!(self.aim, Aim::Seat(_)) { Aim::Random } else { self.aim },
            shown_at: now,
            bots: ours
                .filter_map(|(index, seat)| Some((index, BotPlayer::new(seat.bot?))))
                .collect(),
            ..Self::default()
        };
        self.note_wins(guest);
        self.aim_again(guest);
    }

    pub fn note_wins(&mut self, guest: &Guest) {
        let (Some(room), Some(round)) = (guest.room(), guest.round()) else { return };
        for (wins, seat) in self.wins.iter_mut().zip(round.seats()) {
            let member = room.members.iter().find(|member| member.id == seat.member);
            *wins = member.map_or(*wins, |member| member.wins);
        }
    }

    pub fn update(&mut self, guest: &mut Guest, requests: &mut Requests, now: Clock) {
        self.let_endings_go_on(guest, now);
        let Some(step_at) = self.next_step(guest) else { return };
        if now >= step_at {
            self.advance_all(guest, now);
        } else if let Some(own) = self.own {
            self.advance(guest, own, now);
        }
        for bot in 0..self.bots.len() {
            self.play_bot(bot, guest, requests, now);
        }
    }

    pub fn end(&mut self, guest: &mut Guest, now: Clock) {
        self.advance_all(guest, now);
        self.last_end = Some(now);
        let Some((round, ending)) = guest.round().and_then(|it| Some((it, it.ending()?))) else {
            return;
        };
        // Those who were still playing have an end too.
        for (seat, (run, finish)) in self.runs.iter_mut().zip(&ending.finishes).enumerate() {
            let outcome = if finish.place == 1 { Outcome::Won } else { Outcome::Lost };
            let game = round.game(seat);
            if game.outcome().is_none() {
                run.animations.follow(game.time(), &Event::Ended(outcome), game);
            }
        }
        self.let_endings_go_on(guest, now);
    }

    fn let_endings_go_on(&mut self, guest: &Guest, now: Clock) {
        let Some(round) = guest.round() else { return };
        for (seat, run) in self.runs.iter_mut().enumerate() {
            if round.ending().is_some() || round.game(seat).outcome().is_some() {
                run.animations.go_on(now);
            }
        }
    }

    pub fn input(&mut self, guest: &mut Guest, input: Input, now: Clock) {
        let (Some(own), Some(round)) = (self.own, guest.round()) else { return };
        for input in as_recorded(input, round.game(own)) {
            let events = guest.input(now, own, input);
            self.follow(guest, own, events, now);
        }
    }

    pub fn aim_at(&mut self, aim: Aim, guest: &mut Guest) {
        self.aim = aim;
        if let Some(own) = self.own {
            guest.say(ToServer::Aim { seat: own as u8, aim });
        }
    }

    /// For a new round or connection.
    pub fn aim_again(&mut self, guest: &mut Guest) {
        self.aim_at(self.aim, guest);
    }

    pub fn hear_bot(&mut self, answer: &Answer, guest: &Guest) {
        for (seat, bot) in &mut self.bots {
            if let Some(round) = guest.round() {
                bot.hear(answer, round.game(*seat));
            }
        }
    }

    pub fn follow(&mut self, guest: &Guest, seat: usize, events: Vec<(Ms, Event)>, now: Clock) {
        let Some(round) = guest.round() else { return };
        for (at, event) in events {
            self.runs[seat].follow(at, &event, round.game(seat));
            if matches!(event, Event::Ended(_)) {
                self.runs[seat].animations.go_on(now);
            }
            if matches!(event, Event::Locked { .. }) {
                self.bots
                    .iter_mut()
                    .filter(|(own, _)| *own == seat)
                    .for_each(|(_, bot)| bot.forget());
            }
            if Some(seat) == self.own {
                self.last_end = matches!(event, Event::Ended(_)).then_some(now).or(self.last_end);
                self.own_events.push(event);
            }
        }
    }

    pub fn take_own_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.own_events)
    }

    /// Each step also sends the stream on, if that is due.
    pub fn next_wake(&self, guest: &Guest, now: Clock) -> Option<Clock> {
        let (step, round) = (self.next_step(guest)?, guest.round()?);
        let own = self.own.and_then(|own| Some((own, round.game(own).next_change()?)));
        let presses = self.bots.iter().filter_map(|(seat, bot)| Some((*seat, bot.next_press()?)));
        let changes = presses.chain(own).filter(|&(seat, _)| round.is_playing(seat));
        Some(
            changes
                .map(|(_, at)| now + Clock::from(at - round.time(now)).max(1))
                .fold(step, Clock::min),
        )
    }

    fn next_step(&self, guest: &Guest) -> Option<Clock> {
        let round = guest.round().filter(|round| round.ending().is_none())?;
        Some(self.shown_at + if round.seats().len() <= 2 { DUEL_STEP } else { CROWD_STEP })
    }

    fn advance_all(&mut self, guest: &mut Guest, now: Clock) {
        self.shown_at = now;
        for seat in 0..self.runs.len() {
            self.advance(guest, seat, now);
        }
    }

    fn advance(&mut self, guest: &mut Guest, seat: usize, now: Clock) {
        let events = guest.advance_seat(now, seat);
        self.follow(guest, seat, events, now);
    }

    /// It presses the keys that are due, and asks about any new piece.
    fn play_bot(&mut self, index: usize, guest: &mut Guest, requests: &mut Requests, now: Clock) {
        let seat = self.bots[index].0;
        while let Some(round) = guest.round().filter(|round| round.is_playing(seat)) {
            let (bot, game) = (&mut self.bots[index].1, round.game(seat));
            bot.think(game, &round.seats()[seat].setup, requests);
            let events = match bot.press(game) {
                Some(input) => guest.input(now, seat, input),
                None if is_kept_waiting(bot, round, seat, now) => guest.advance_seat(now, seat),
                None => return,
            };
            self.follow(guest, seat, events, now);
        }
    }
}

/// Whether its next key is due, but its well has yet to be brought up to now.
fn is_kept_waiting(bot: &BotPlayer, round: &Mirror, seat: usize, now: Clock) -> bool {
    bot.next_press().is_some_and(|at| round.game(seat).time() < at && at <= round.time(now))
}
