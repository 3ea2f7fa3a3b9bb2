//! A room on node 0, with a player on each of the other nodes. A player loses a round by dropping
//! every piece in the middle.

use std::thread;

use fourfall_engine::{Mode, Setup};
use fourfall_protocol::{
    Change, Code, FromLadder, Greeting, Guest, Key, Order, Reason, ToClient, ToLadder, ToServer,
    Verdict,
};

use crate::{
    cluster::Cluster,
    device::{Device, name},
    harness::{Client, until},
    processes::{Server, eventually},
};

pub struct Duel {
    pub room: Code,
    pub devices: [Device; 2],
    /// The players', and then any spectators'.
    pub clients: Vec<Client>,
    /// Of the rounds that have been lost.
    pub games: Vec<Code>,
}

impl Duel {
    /// Between two new players, from the start of its countdown.
    pub fn rated(cluster: &Cluster, names: [&str; 2]) -> Self {
        Self::confirmed(cluster, devices(cluster, names))
    }

    /// Between the same two, in new booths.
    pub fn again(cluster: &Cluster, last: &Self) -> Self {
        let back = |side: usize| {
            let greeting = Greeting::Back(last.devices[side].key.unwrap());
            Device::greet(cluster.node(1 - side), greeting).unwrap()
        };
        Self::confirmed(cluster, [0, 1].map(back))
    }

    fn confirmed(cluster: &Cluster, devices: [Device; 2]) -> Self {
        let mut duel = Self::paired(cluster, devices);
        duel.confirm(cluster);
        duel.confirm(cluster);
        duel
    }

    /// The second to come finds the pair, so the room is on the node of that one's booth.
    pub fn paired(cluster: &Cluster, mut devices: [Device; 2]) -> Self {
        queue(cluster, &mut devices[0]);
        devices[1].say(ToLadder::Queue(true));
        let [first, second] = &mut devices;
        Self { room: pair_of(first, second), devices, clients: Vec::new(), games: Vec::new() }
    }

    /// The next player joins.
    pub fn confirm(&mut self, cluster: &Cluster) {
        let side = self.clients.len();
        let client = join(cluster.node(1 + side), self.room, &self.devices[side]);
        self.clients.push(client);
    }

    /// In its lobby, where the first player is the host.
    pub fn friendly(cluster: &Cluster, devices: [Device; 2]) -> Self {
        let mut maker = cluster.node(0).join(None, 0);
        let room = maker.guest.code().unwrap();
        let mut duel = Self { room, devices, clients: Vec::new(), games: Vec::new() };
        duel.confirm(cluster);
        duel.confirm(cluster);
        maker.send(&ToServer::Leave);
        duel.until(|client| client.guest.room().unwrap().members.len() == 2);
        duel
    }

    pub fn start(&mut self) {
        self.clients[0].guest.say(ToServer::Order(Order::Start));
        self.until(|client| client.guest.room().unwrap().is_in_match);
    }

    pub fn add_spectator(&mut self, node: &Server) {
        let (room, key) = (self.room, self.clients.len() as u8);
        let spectator = self.meanwhile(|| node.join(Some(room), key));
        self.clients.push(spectator);
    }

    /// Until the next round's countdown is over.
    #[track_caller]
    pub fn await_round(&mut self) {
        let number = self.games.len() as u32 + 1;
        self.until(|client| {
            client
                .guest
                .round()
                .is_some_and(|it| it.number() == number && it.time(client.now()) > 0)
        });
    }

    #[track_caller]
    pub fn lose_round(&mut self, side: usize) {
        self.await_round();
        self.top_out(side);
        self.await_ending();
    }

    pub fn top_out(&mut self, side: usize) {
        let id = self.clients[side].guest.id();
        let seats = self.clients[side].guest.round().unwrap().seats();
        let seat = seats.iter().position(|seat| Some(seat.member) == id).unwrap();
        self.until(|it| it.guest.id() != id || it.guest.round().unwrap().is_playing(seat));
        self.clients[side].drop_pieces(seat, 25);
    }

    #[track_caller]
    pub fn await_ending(&mut self) {
        let number = self.games.len() as u32 + 1;
        let game = |client: &Client| {
            client.heard.iter().find_map(|message| match message {
                ToClient::Ended(ending) if ending.round == number => Some(ending.game),
                _ => None,
            })
        };
        self.until(|client| game(client).is_some());
        self.games.push(self.clients.iter().find_map(game).expect("someone is still there"));
    }

    /// Two rounds to none. It gives each player's change.
    #[track_caller]
    pub fn lose_match(&mut self, side: usize) -> [Change; 2] {
        self.lose_round(side);
        self.lose_round(side);
        self.counted_for(1 - side)
    }

    /// Everyone who is still there is told the same.
    #[track_caller]
    pub fn verdict(&mut self) -> Verdict {
        let verdict = |client: &Client| client.guest.room().unwrap().verdict.clone();
        self.until(|client| verdict(client).is_some());
        let verdicts = Vec::from_iter(self.clients.iter().filter_map(verdict));
        assert!(verdicts.iter().all(|it| *it == verdicts[0]), "{verdicts:?}");
        verdicts[0].clone()
    }

    #[track_caller]
    pub fn counted_for(&mut self, side: usize) -> [Change; 2] {
        let verdict = self.verdict();
        let Verdict::Counted { winner, changes } = verdict else { panic!("{verdict:?}") };
        let ids = [0, 1].map(|side| self.clients[side].guest.id().unwrap());
        assert_eq!(winner, ids[side]);
        ids.map(|id| changes.iter().find(|(member, _)| *member == id).unwrap().1)
    }

    /// The room, its players' pages and the ladder all show that nothing has moved.
    #[track_caller]
    pub fn check_uncounted(&mut self, cluster: &Cluster) {
        for device in &mut self.devices {
            assert_eq!(device.ask_about(cluster.node(2), self.room), Ok(None));
            let page = cluster.player(&device.name());
            assert_eq!((page.rating, page.rank, page.matches), (1500, None, Vec::new()));
            assert!(!cluster.names_on("rating").contains(&device.name()));
        }
    }

    /// What the players were shown is what the server has, once, with every round.
    #[track_caller]
    pub fn check_counted(&mut self, cluster: &Cluster, changes: [Change; 2]) {
        let games = Vec::from_iter(self.games.iter().map(Code::to_string));
        for (device, change) in self.devices.iter_mut().zip(changes) {
            assert_eq!(device.ask_about(cluster.node(2), self.room), Ok(Some(change)));
            let page = cluster.player(&device.name());
            assert_eq!((page.rating, page.wins + page.losses), (change.after.points, 1));
            assert_eq!(page.matches[0].games, games);
            assert_ne!(change.after.points, change.before);
        }
        assert!(games.iter().all(|game| cluster.game(game).is_some()));
    }

    /// On a new socket, as often as it is told to try again. An error is why it cannot.
    pub fn come_back(&mut self, side: usize, node: &Server) -> Result<(), Reason> {
        eventually(|| {
            let client = &mut self.clients[side];
            client.socket = node.open(Some(self.room), ("X-Back", "1")).unwrap();
            (client.closed, client.is_dropped) = (None, false);
            client.guest.connected();
            let before = client.heard.len();
            let is_back = |client: &Client| {
                client.heard[before..].iter().any(|it| matches!(it, ToClient::Welcome(_)))
            };
            let id = client.guest.id();
            self.until(|client| client.guest.id() != id || is_back(client));
            match self.clients[side].closed {
                None if is_back(&self.clients[side]) => Some(Ok(())),
                None | Some(Reason::Unavailable) => None,
                Some(reason) => Some(Err(reason)),
            }
        })
    }

    /// Everyone goes on playing while this is done.
    pub fn meanwhile<T: Send>(&mut self, work: impl FnOnce() -> T + Send) -> T {
        thread::scope(|scope| {
            let work = scope.spawn(work);
            while !work.is_finished() {
                self.clients.iter_mut().for_each(Client::talk);
            }
            work.join().unwrap()
        })
    }

    /// For everyone whose socket is open.
    #[track_caller]
    pub fn until(&mut self, is_so: impl Fn(&Client) -> bool) {
        until(&mut Vec::from_iter(&mut self.clients), |client| client.is_dropped || is_so(client));
    }

    /// Until this one's socket has closed. It gives any reason.
    #[track_caller]
    pub fn await_drop(&mut self, side: usize) -> Option<Reason> {
        let id = self.clients[side].guest.id();
        self.until(|client| client.guest.id() != id);
        self.clients[side].closed
    }
}

/// Two new players, whose booths are on nodes 1 and 0.
pub fn devices(cluster: &Cluster, [one, other]: [&str; 2]) -> [Device; 2] {
    [Device::new(cluster.node(1), one), Device::new(cluster.node(0), other)]
}

/// It returns once the player is waiting.
#[track_caller]
pub fn queue(cluster: &Cluster, device: &mut Device) {
    device.say(ToLadder::Queue(true));
    eventually(|| waiting(cluster).contains(&device.name()).then_some(()));
}

pub fn waiting(cluster: &Cluster) -> Vec<String> {
    cluster.sql("SELECT name FROM queue JOIN players ON id = player WHERE room = '' ORDER BY name")
}

/// Each is told of the other, and of this room.
#[track_caller]
pub fn pair_of(one: &mut Device, other: &mut Device) -> Code {
    let (room, opponent) = paired(one.hear());
    assert_eq!((opponent, paired(other.hear())), (other.name(), (room, one.name())));
    room
}

/// The room, and the opponent's name.
#[track_caller]
pub fn paired(news: FromLadder) -> (Code, String) {
    let FromLadder::Paired { room, opponent } = news else { panic!("{news:?}") };
    (room, opponent.name.as_str().into())
}

fn join(node: &Server, room: Code, device: &Device) -> Client {
    // A room's key is any that no other member has.
    let key = Key(device.key.unwrap().0.map(|byte| !byte));
    let mut guest = Guest::new(key, name(&device.name()), Setup::new(Mode::Versus, 0).handling);
    guest.player = device.key;
    let client = Client::join(guest, node.open(Some(room), ("X-Player", "1")).unwrap());
    assert_eq!(client.closed, None);
    client
}
