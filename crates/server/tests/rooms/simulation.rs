//! Whole matches of bots, on a bad network. `ROOM_SEEDS` sets how many, from `ROOM_FIRST_SEED`.

use fourfall_bot::{Choice, Position, Question, answer};
use fourfall_engine::{
    Attack, Button, Cell, Event, Game, Input, Mode, Ms, Outcome, Playback, Replay, Route, RuleSet,
    Setup, Spin,
};
use fourfall_protocol::{Aim, Clock, Finish, Name, Options, Order, Role, Side, ToClient, ToServer};
use fourfall_server::{Account, Record};

use crate::network::Network;

const WATCHER: usize = 1;

/// The first client is the host, which plays the room's bots. The second only watches. Those two
/// have good lines.
struct Simulation {
    network: Network,
    /// When each seat next places a piece.
    due: Vec<Clock>,
    /// When each client next connects, if it is cut off.
    back_at: Vec<Clock>,
}

impl Simulation {
    fn new(seed: u64) -> Self {
        let mut network = Network::new(seed);
        network.tick = 37;
        for _ in 0..=WATCHER {
            let client = network.add_client();
            network.run(1);
            network.say(client, ToServer::Take(Role::Spectator));
        }
        let (players, teams) = (2 + network.below(7), 2 * u32::from(network.below(4) == 0));
        for _ in 0..players {
            if network.below(6) == 0 {
                network.order(0, Order::AddBot { level: 1, name: Name::new("Bot").unwrap() });
            } else {
                let client = network.add_client();
                network.run(1);
                let delay = network.below(300);
                (network.clients[client].delay, network.clients[client].jitter) =
                    (delay.into(), 100);
            }
        }
        for (number, member) in (0_u32..).zip(&network.view().members[WATCHER + 1..]) {
            let role =
                number.checked_rem(teams).map_or(Role::Alone, |team| Role::InTeam(team as u8));
            network.order(0, Order::Give { member: member.id, role });
            let rows = 4 + network.below(7) as u8;
            network.order(0, Order::Handicap { member: member.id, rows });
        }
        let rules = [RuleSet::Modern, RuleSet::League][network.below(2) as usize];
        let game = Setup::version_2(Mode::Versus, 0).under(rules);
        network.order(0, Order::Set(Options { game: game.into(), ..Options::default() }));
        network.order(0, Order::Start);
        Self {
            due: vec![0; players as usize],
            back_at: vec![0; network.clients.len() + 1],
            network,
        }
    }

    fn play(&mut self) {
        let late_spectator_at = self.network.now + Clock::from(self.network.below(9000));
        let has_spectator = |this: &Self| this.network.clients.len() == this.back_at.len();
        while self.network.records.is_empty() {
            if self.network.now >= late_spectator_at && !has_spectator(self) {
                self.network.add_client();
            }
            for client in 0..self.network.clients.len() {
                self.place_pieces(client);
                self.have_trouble(client);
            }
            self.network.run(1);
        }
        // Everyone comes back and hears how it ended, before the round that follows a draw.
        for client in 0..self.network.clients.len() {
            self.network.clients[client].stalled_until = 0;
            if !self.network.is_connected(client) {
                self.network.connect(client);
            }
        }
        self.network.run(3000);
    }

    fn place_pieces(&mut self, client: usize) {
        let network = &mut self.network;
        for seat in 0..self.due.len() {
            let Some(round) = network.clients[client].guest.round() else { return };
            if network.now < self.due[seat]
                || !round.is_playing(seat)
                || round.game(seat).piece().is_none()
            {
                continue;
            }
            let mut game = round.game(seat).clone();
            // They tire, so that every round ends.
            let level = 4 - (game.time() / 8000).min(4) as u8;
            let question = Question {
                id: network.below(1 << 20),
                position: Position::of(&game),
                level,
                aim: fourfall_bot::Aim::Attack,
            };
            let is_careless = level == 0 && network.below(3) == 0;
            let choice = answer(&question).choices.first().copied().filter(|_| !is_careless);
            let mut inputs =
                Vec::from_iter(choice.filter(|it| it.hold).map(|_| Input::Tap(Button::Hold)));
            inputs.iter().for_each(|&hold| _ = game.input(0, hold));
            // Most of the time would go on searching for routes, but only they hold keys down.
            let may_tap = network.below(10) > 0;
            let keys = |it| taps_to(&game, it).filter(|_| may_tap).or_else(|| route_to(&game, it));
            inputs.extend(choice.and_then(keys).unwrap_or_default());
            for input in inputs.into_iter().chain([Input::Tap(Button::Drop)]) {
                network.clients[client].guest.input(network.now, seat, input);
            }
            self.due[seat] = network.now + 100 + Clock::from(network.below(300));
            if network.below(20) == 0 {
                let aims = [Aim::Random, Aim::LastAttacker, Aim::NearestTheTop, Aim::Seat(1)];
                let aim = aims[network.below(4) as usize];
                network.clients[client].guest.say(ToServer::Aim { seat: seat as u8, aim });
            }
        }
    }

    fn have_trouble(&mut self, client: usize) {
        let network = &mut self.network;
        if !network.is_connected(client) {
            assert_eq!(network.clients[client].closed, None, "an honest client is never closed");
            if network.now >= self.back_at[client] {
                network.connect(client);
            }
            return;
        }
        let lasts = Clock::from(network.below(3000));
        match network.below(1200) {
            _ if client <= WATCHER => {}
            0..3 => network.clients[client].stalled_until = network.now + lasts,
            3 => network.reload(client),
            trouble @ 4..7 => {
                network.cut(client, trouble == 4);
                self.back_at[client] = network.now + if trouble == 5 { 7 * lasts } else { lasts };
            }
            _ => {}
        }
    }
}

/// Turns and then shifts, if those will do.
fn taps_to(game: &Game, choice: Choice) -> Option<Vec<Input>> {
    let left = |cells: [Cell; 4]| cells.iter().map(|&(x, _)| x).min().unwrap();
    (0..4).filter(|_| choice.spin == Spin::None).find_map(|turns| {
        let (mut game, mut taps) = (game.clone(), vec![Input::Tap(Button::Cw); turns]);
        taps.iter().for_each(|&tap| _ = game.input(0, tap));
        let by = left(choice.cells) - left(game.piece()?.cells());
        let shift = Input::Tap(if by < 0 { Button::Left } else { Button::Right });
        for _ in 0..by.abs() {
            game.input(0, shift);
            taps.push(shift);
        }
        (game.well().landing(game.piece()?).cells() == choice.cells).then_some(taps)
    })
}

fn route_to(game: &Game, choice: Choice) -> Option<Vec<Input>> {
    let route = Route::shortest_in(game, 0, choice.cells, choice.spin)?;
    Some(route.inputs.iter().map(|&(_, input)| input).collect())
}

fn check_agreement(network: &Network, record: &Record) {
    for (number, client) in network.clients.iter().enumerate() {
        // A spectator who reloads as the round ends has no part in it.
        let plays = record.seats.iter().any(|seat| Some(seat.owner) == client.guest.id());
        let Some(round) = client.guest.round() else {
            assert!(!plays, "client {number} has no round");
            continue;
        };
        assert_eq!(round.ending(), Some(&record.ending), "client {number}");
        assert!(round.replays().unwrap() == record.replays, "client {number} has other wells");
        for (seat, replay) in record.replays.iter().enumerate() {
            // What was on its screen, for any well that it had not played past the end.
            if round.game(seat).outcome().is_some()
                && round.game(seat).time() <= replay.end
                && !round.has_forfeited(seat)
            {
                assert_eq!(
                    round.game(seat).state(),
                    replay.play().state(),
                    "client {number}, seat {seat}"
                );
            }
        }
    }
}

/// The stored replays alone bear the places out.
fn check_places(network: &Network, record: &Record) {
    let round = network.clients[WATCHER].guest.round().unwrap();
    let finishes = &record.ending.finishes;
    let end = finishes.iter().map(|finish| finish.end).max().unwrap();
    let team = |seat: usize| {
        let role = record.seats[seat].role;
        (0..finishes.len()).filter(move |&other| {
            other == seat || (role != Role::Alone && record.seats[other].role == role)
        })
    };
    let lasted = |seat| team(seat).map(|ally| finishes[ally].end).max();
    for (seat, replay) in record.replays.iter().enumerate() {
        assert_eq!(&Replay::read(&replay.to_json()).unwrap(), replay);
        let game = replay.play();
        let has_forfeited = round.has_forfeited(seat);
        let is_lost = game.outcome() == Some(Outcome::Lost);
        assert!(is_lost || has_forfeited || finishes[seat].end == end, "seat {seat} stops early");
        assert!(!is_lost || replay.end - game.time() <= 1, "seat {seat} goes on after its loss");
        for other in (0..finishes.len()).filter(|&other| lasted(other) < lasted(seat)) {
            assert!(finishes[seat].place < finishes[other].place, "{finishes:?}");
        }
    }
    let stands = |seat: usize| {
        record.replays[seat].play().outcome() != Some(Outcome::Lost) && !round.has_forfeited(seat)
    };
    assert!((0..finishes.len()).all(|seat| !stands(seat) || finishes[seat].place == 1));
}

/// Every row that is sent is cancelled, has risen, or still waits. It gives the rows that crossed.
fn check_rows(network: &Network, record: &Record) -> u32 {
    let mut sides: Vec<Side> =
        record.seats.iter().map(|seat| Side::new(seat.setup.clone())).collect();
    for message in &network.clients[WATCHER].heard {
        if let ToClient::Played(batch) = message {
            let side = &mut sides[usize::from(batch.seat)];
            side.new_in(batch).unwrap().iter().for_each(|&entry| side.add(entry).unwrap());
            side.reach(batch.up_to).unwrap();
        }
    }
    let (mut sent, mut arrived) = (0, 0);
    for (seat, (side, account)) in sides.iter().zip(&record.accounts).enumerate() {
        let whole = Finish { place: 2, entries: u32::MAX, end: side.known_to() };
        let replay = side.replay(&record.seats[seat].name, whole);
        let (mut own_sent, mut cancelled, mut risen) = (0, 0, 0);
        let mut playback = Playback::new(&replay);
        for (_, event) in playback.play_to(Ms::MAX) {
            match event {
                Event::Locked { clear, sent, .. } => {
                    own_sent += u32::from(sent);
                    cancelled += u32::from(clear.attack() - sent);
                }
                Event::GarbageRose(rows) => risen += u32::from(rows),
                _ => {}
            }
        }
        let rows = |attacks: &mut dyn Iterator<Item = Attack>| -> u32 {
            attacks.map(|attack| u32::from(attack.rows)).sum()
        };
        let (game, garbage) = (playback.game(), || replay.setup.garbage.iter().copied());
        let waiting = rows(&mut game.meter().chain(garbage().filter(|it| it.at > game.time())));
        assert_eq!(rows(&mut garbage()), cancelled + risen + waiting, "seat {seat}");
        assert_eq!(own_sent, account.sent, "seat {seat}");
        (sent, arrived) = (sent + own_sent, arrived + rows(&mut garbage()));
    }
    let total = |of: fn(&Account) -> u32| record.accounts.iter().map(of).sum::<u32>();
    let crossed = total(|account| account.crossed);
    assert_eq!(sent, arrived + 2 * crossed + total(|account| account.wasted + account.unheard));
    crossed
}

#[test]
fn everyone_agrees_on_every_well_and_place_and_no_row_goes_astray() {
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let first = number("ROOM_FIRST_SEED", 0);
    let (mut crossed, mut forfeits) = (0, 0);
    for seed in first..first + number("ROOM_SEEDS", 25) {
        println!("seed {seed}");
        let mut simulation = Simulation::new(seed);
        simulation.play();
        let (network, record) = (&simulation.network, &simulation.network.records[0]);
        check_agreement(network, record);
        check_places(network, record);
        crossed += check_rows(network, record);
        forfeits += network.clients[WATCHER]
            .heard
            .iter()
            .filter(|it| matches!(it, ToClient::Forfeit { .. }))
            .count();
    }
    println!("{crossed} rows crossed, and {forfeits} seats forfeited");
    assert!(crossed > 0 && forfeits > 0, "the sample has the hard cases in it");
}
