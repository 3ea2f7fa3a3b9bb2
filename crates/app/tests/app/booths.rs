//! Booths with lists in place of a database. The server's own `Run` judges each run.

use fourfall_protocol::{
    Board, Change, Code, FromLadder, Greeting, Key, Name, Placing, Player, Rating, Refusal,
    RunSoFar, ToClient, ToLadder, ToServer, Unranked, Verdict,
};
use fourfall_server::{Connection, Contender, Device, Finished, Output, Run, Score};

use crate::DATE;

pub const DEVICE_CODE: Code = Code::from_random(0x2_3456_789a_bcde);

type Judgement = Result<Placing, Unranked>;

#[derive(Default)]
pub struct Booths {
    /// By the number of its player. One who has been deleted has no keys.
    pub keys: Vec<(Key, usize)>,
    pub players: Vec<Player>,
    pub seeds: Vec<u32>,
    pub finished: Vec<Finished>,
    pub unranked: Vec<Unranked>,
    /// Of every greeting.
    pub refusal: Option<Refusal>,
    /// Whose code is out.
    adding: Option<usize>,
    /// The players of the last pair, and each counted match's room, player and change.
    paired: [usize; 2],
    counted: Vec<(Code, usize, Change)>,
    keys_made: u8,
    /// By their codes.
    booths: Vec<Option<Booth>>,
}

#[derive(Default)]
struct Booth {
    connection: Option<Connection>,
    owner: Option<(Key, usize)>,
    is_queued: bool,
    /// With its number, live or else judged.
    run: Option<(u32, Result<Run, Judgement>)>,
}

impl Booths {
    pub fn open(&mut self, connection: Connection, wanted: Option<Code>) -> Option<Code> {
        self.booths.extend(wanted.is_none().then(|| Some(Booth::default())));
        let code = |index: usize| Code::from_random(index as u64);
        let index =
            (0..self.booths.len()).rfind(|&it| wanted.is_none_or(|wanted| wanted == code(it)))?;
        self.booths[index].as_mut()?.connection = Some(connection);
        Some(code(index))
    }

    pub fn disconnected(&mut self, connection: Connection) {
        for booth in self.booths.iter_mut().flatten().filter(|it| it.connection == Some(connection))
        {
            (booth.connection, booth.is_queued) = (None, false);
        }
    }

    pub fn lose_all(&mut self) {
        self.booths.fill_with(|| None);
    }

    pub fn queued(&self) -> usize {
        self.booths.iter().flatten().filter(|booth| booth.is_queued).count()
    }

    pub fn live_runs(&self) -> usize {
        self.booths.iter().flatten().filter(|booth| matches!(booth.run, Some((_, Ok(_))))).count()
    }

    pub fn receive(&mut self, now: i64, from: Connection, message: ToServer) -> Vec<Output> {
        let is_called =
            |it: &Option<Booth>| it.as_ref().is_some_and(|it| it.connection == Some(from));
        let Some(index) = self.booths.iter().position(is_called) else { return Vec::new() };
        let mut booth = self.booths[index].take().unwrap();
        let is_ping = message == ToServer::Ping;
        let answers = match (message, booth.owner) {
            (ToServer::Ladder(ToLadder::Greet(greeting)), _) => self.greet(&mut booth, greeting),
            (ToServer::Ladder(message), Some((_, player))) => {
                self.obey(now, &mut booth, player, message)
            }
            (ToServer::Play(batch), _) => match &mut booth.run {
                Some((run, state @ Ok(_))) if *run == batch.round => {
                    let ending = state.as_mut().unwrap().play(now, &batch).transpose();
                    let judgement = ending.map(|ending| self.judge(ending));
                    judgement.into_iter().for_each(|judgement| *state = Err(judgement));
                    Vec::from_iter(
                        judgement.map(|judgement| FromLadder::Judged { run: *run, judgement }),
                    )
                }
                _ => Vec::new(),
            },
            _ => Vec::new(),
        };
        self.booths[index] = Some(booth);
        let answers =
            answers.into_iter().map(ToClient::Ladder).chain(is_ping.then_some(ToClient::Pong));
        answers.map(|answer| Output::Send(vec![from], answer)).collect()
    }

    /// Any two in the queue.
    pub fn pair(&mut self, room: Code) -> Option<([Contender; 2], Vec<Output>)> {
        let mut queued = self.booths.iter_mut().flatten().filter(|it| it.is_queued);
        let one = queued.next()?;
        let other = queued.find(|it| it.owner.unwrap().1 != one.owner.unwrap().1)?;
        (one.is_queued, other.is_queued) = (false, false);
        let owners = [one.owner?, other.owner?];
        self.paired = owners.map(|(_, player)| player);
        let contenders = owners.map(|(key, player)| Contender {
            device: Device::of(key),
            player: self.players[player].clone(),
        });
        let tell = |booth: &Booth, opponent: &Contender| {
            let paired = FromLadder::Paired { room, opponent: opponent.player.clone() };
            Output::Send(Vec::from_iter(booth.connection), ToClient::Ladder(paired))
        };
        let outputs = vec![tell(one, &contenders[1]), tell(other, &contenders[0])];
        Some((contenders, outputs))
    }

    /// A hundred points change hands.
    pub fn rate(&mut self, room: Code, score: &Score) -> Verdict {
        let changes = [0, 1].map(|side| {
            let rating = &mut self.players[self.paired[side]].rating;
            let before = rating.points;
            rating.points += if side == score.winner { 100 } else { -100 };
            let change = Change { before, after: *rating };
            self.counted.push((room, self.paired[side], change));
            (score.members[side], change)
        });
        Verdict::Counted { winner: score.members[score.winner], changes }
    }

    fn greet(&mut self, booth: &mut Booth, greeting: Greeting) -> Vec<FromLadder> {
        self.keys_made = self.keys_made.wrapping_add(1);
        let new_key =
            Key(std::array::from_fn(|index| self.keys_made.wrapping_add(200 + index as u8)));
        let owner = match (greeting, self.refusal) {
            (_, Some(refusal)) => Err(refusal),
            (Greeting::Back(key), _) => {
                self.keys.iter().copied().find(|it| it.0 == key).ok_or(Refusal::UnknownKey)
            }
            (Greeting::New(name), _) => {
                self.players
                    .push(Player { name, rating: Rating { points: 1500, is_provisional: true } });
                Ok((new_key, self.players.len() - 1))
            }
            (Greeting::NewDevice(code), _) => {
                let player = self.adding.take_if(|_| code == DEVICE_CODE);
                player.map(|player| (new_key, player)).ok_or(Refusal::UnknownCode)
            }
        };
        let (key, player) = match owner {
            Ok(owner) => *booth.owner.insert(owner),
            Err(refusal) => return vec![FromLadder::Refused(refusal)],
        };
        let is_new = !self.keys.contains(&(key, player));
        self.keys.extend(is_new.then_some((key, player)));
        let so_far = booth.run.as_ref().map(|(number, run)| match run {
            Ok(run) => (*number, RunSoFar::Inputs(run.inputs())),
            Err(judgement) => (*number, RunSoFar::Judged(*judgement)),
        });
        let known = [FromLadder::You(self.players[player].clone()), FromLadder::Resumed(so_far)];
        is_new.then_some(FromLadder::Key(key)).into_iter().chain(known).collect()
    }

    fn obey(
        &mut self,
        now: i64,
        booth: &mut Booth,
        player: usize,
        message: ToLadder,
    ) -> Vec<FromLadder> {
        let is_taken = |name: &Name| self.players.iter().any(|other| other.name == *name);
        vec![match message {
            ToLadder::Greet(_) => unreachable!("it has been greeted"),
            ToLadder::Rename(name) if is_taken(&name) => FromLadder::Refused(Refusal::NameIsTaken),
            ToLadder::Rename(name) => {
                self.players[player].name = name;
                FromLadder::You(self.players[player].clone())
            }
            ToLadder::AskForDeviceCode => {
                self.adding = Some(player);
                FromLadder::DeviceCode(DEVICE_CODE)
            }
            ToLadder::Delete => {
                self.keys.retain(|&(_, owner)| owner != player);
                (booth.owner, booth.is_queued) = (None, false);
                FromLadder::Deleted
            }
            ToLadder::AskAbout(room) => {
                let counted = self.counted.iter().find(|it| (it.0, it.1) == (room, player));
                FromLadder::Counted { room, change: counted.map(|it| it.2) }
            }
            ToLadder::Begin { run, board, mut game, countdown } => {
                let fresh = 7000 + self.seeds.len() as u32;
                let seed = if board == Board::Daily { (DATE / 86_400_000) as u32 } else { fresh };
                game.seed = seed;
                self.seeds.push(seed);
                booth.run = Some((run, Ok(Run::new(now, board, *game, countdown).unwrap())));
                FromLadder::Seed { run, seed }
            }
            ToLadder::Queue(is_queued) => {
                booth.is_queued = is_queued;
                return Vec::new();
            }
            ToLadder::Withdraw { run } => {
                booth.run.take_if(|(last, _)| *last == run);
                return Vec::new();
            }
        }]
    }

    fn judge(&mut self, ending: Result<Finished, Unranked>) -> Judgement {
        let finished = ending.inspect_err(|&why| self.unranked.push(why))?;
        let rank_this_week = (finished.board != Board::Daily).then_some(1);
        let (game, added) = (Code::from_random(1), finished.added);
        self.finished.push(finished);
        Ok(Placing { game, rank: 1203, is_best: true, rank_this_week, added })
    }
}
