//! A player's device, with its line to the ladder.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use fourfall_bot::{Aim, Bot};
use fourfall_engine::{Mode, Ms, Outcome, Replay, Setup};
use fourfall_protocol::{
    Board, Caller, Change, Clock, Code, FromLadder, Greeting, Key, Name, Placing, Player, Reason,
    Refusal, ToClient, ToLadder, ToServer, Unranked, encode,
};
use tungstenite::Message;

use crate::{
    harness::{Socket, receive},
    processes::{PATIENCE, Server, eventually},
};

/// The longest that a player can choose, which leaves a busy machine time to answer.
const COUNTDOWN: Clock = 3000;
/// The server closes a socket that leaves its pings unread for somewhat longer.
const STALE_AFTER: Duration = Duration::from_secs(8);

pub type Judgement = Result<Placing, Unranked>;

pub struct Device {
    pub caller: Caller,
    pub key: Option<Key>,
    pub closed: Option<Reason>,
    /// Of its runs.
    pub batches: Vec<ToServer>,
    socket: Option<Socket>,
    has_resumed: bool,
    news: VecDeque<FromLadder>,
    started: Instant,
    talked_at: Instant,
}

pub struct Attempt {
    pub number: u32,
    pub setup: Setup,
    /// When its countdown ends.
    zero: Clock,
}

impl Device {
    #[track_caller]
    pub fn new(node: &Server, wish: &str) -> Self {
        Self::greet(node, Greeting::New(name(wish))).unwrap()
    }

    pub fn greet(node: &Server, greeting: Greeting) -> Result<Self, Refusal> {
        let mut device = Self {
            key: if let Greeting::Back(key) = greeting { Some(key) } else { None },
            caller: Caller::new(greeting),
            closed: None,
            batches: Vec::new(),
            socket: None,
            has_resumed: false,
            news: VecDeque::new(),
            started: Instant::now(),
            talked_at: Instant::now(),
        };
        device.call(node).map(|()| device)
    }

    /// Through this node, to its own booth if that is still open. It tries until it is answered.
    pub fn call(&mut self, node: &Server) -> Result<(), Refusal> {
        eventually(|| {
            let query = self.caller.booth().map_or("ladder".into(), |code| format!("room={code}"));
            self.socket = Some(node.open_with(&query, ("X-Device", "1")).unwrap());
            (self.closed, self.has_resumed) = (None, false);
            self.caller.connected();
            self.wait(|device| {
                device.has_resumed || device.socket.is_none() || device.is_refused()
            });
            self.news.retain(|news| !matches!(news, FromLadder::You(_)));
            match self.news.front() {
                Some(&FromLadder::Refused(why)) if !self.has_resumed => Some(Err(why)),
                _ => self.has_resumed.then_some(Ok(())),
            }
        })
    }

    /// For after a time in which the test was busy with something else.
    pub fn awake(&mut self, node: &Server) -> &mut Self {
        if self.socket.is_none() || self.talked_at.elapsed() > STALE_AFTER {
            self.call(node).unwrap();
        }
        self
    }

    pub fn hang_up(&mut self) {
        self.socket = None;
    }

    pub fn player(&self) -> Player {
        self.caller.player().unwrap().clone()
    }

    pub fn name(&self) -> String {
        self.player().name.as_str().into()
    }

    pub fn has_news(&self) -> bool {
        !self.news.is_empty()
    }

    pub fn say(&mut self, message: ToLadder) {
        self.caller.say(message);
        self.talk();
    }

    #[track_caller]
    pub fn ask(&mut self, question: ToLadder) -> FromLadder {
        self.say(question);
        self.hear()
    }

    #[track_caller]
    pub fn hear(&mut self) -> FromLadder {
        self.wait(|device| device.has_news() || device.socket.is_none());
        let Some(news) = self.news.pop_front() else { panic!("it was closed: {:?}", self.closed) };
        news
    }

    /// What the match in that room did to its rating, asked on a new connection.
    #[track_caller]
    pub fn ask_about(&mut self, node: &Server, room: Code) -> Result<Option<Change>, Refusal> {
        self.call(node)?;
        self.say(ToLadder::AskAbout(room));
        loop {
            match self.hear() {
                FromLadder::You(_) => {}
                FromLadder::Counted { change, .. } => return Ok(change),
                FromLadder::Refused(why) => return Err(why),
                other => panic!("{other:?}"),
            }
        }
    }

    #[track_caller]
    pub fn begin(&mut self, board: Board) -> Attempt {
        self.begin_with(board, Setup::version_2(board.mode(), 0)).unwrap()
    }

    #[track_caller]
    pub fn begin_with(&mut self, board: Board, setup: Setup) -> Result<Attempt, Unranked> {
        let mut run = self.ask_for_seed(board, setup);
        match self.hear() {
            FromLadder::Seed { seed, .. } => run.setup.seed = seed,
            FromLadder::Judged { judgement: Err(why), .. } => return Err(why),
            other => panic!("{other:?}"),
        }
        Ok(run)
    }

    pub fn ask_for_seed(&mut self, board: Board, setup: Setup) -> Attempt {
        let zero = self.now() + COUNTDOWN;
        Attempt { number: self.caller.begin(board, setup.clone(), zero), setup, zero }
    }

    /// An honest Dig, which is the shortest run that there is.
    pub fn dig(&mut self) -> Judgement {
        let run = self.begin(Board::Dig);
        self.play(&run, &run.by_the_bot(170), |time| time)
    }

    /// `reached` gives the game's time that is sent by each ms since the countdown's end.
    #[track_caller]
    pub fn play(&mut self, run: &Attempt, game: &Replay, reached: impl Fn(Ms) -> Ms) -> Judgement {
        self.play_until(PATIENCE.as_millis() as Ms, run, game, reached);
        match self.hear() {
            FromLadder::Judged { run: number, judgement } if number == run.number => judgement,
            other => panic!("{other:?}"),
        }
    }

    /// Or until there is news.
    pub fn play_until(
        &mut self,
        end: Ms,
        run: &Attempt,
        game: &Replay,
        reached: impl Fn(Ms) -> Ms,
    ) {
        let ending = game.play();
        while self.news.is_empty() && self.now() < run.zero + Clock::from(end) {
            let time = reached((self.now() - run.zero) as Ms).min(ending.time());
            let inputs = &game.inputs[..game.inputs.partition_point(|&(at, _)| at <= time)];
            if time >= 0 {
                self.caller.report(run.number, inputs, time, time == ending.time());
            }
            self.talk();
        }
    }

    pub fn send(&mut self, message: &ToServer) {
        if let Some(socket) = &mut self.socket {
            _ = socket.send(Message::binary(encode(message)));
        }
    }

    #[track_caller]
    pub fn wait(&mut self, is_so: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_so(self) {
            assert!(Instant::now() < deadline, "it never came about");
            self.talk();
        }
    }

    fn talk(&mut self) {
        if self.socket.is_none() {
            return std::thread::sleep(Duration::from_millis(10));
        }
        self.talked_at = Instant::now();
        for message in self.caller.take_messages(self.now()) {
            self.send(&message);
            self.batches.extend(matches!(message, ToServer::Play(_)).then_some(message));
        }
        while let Some(socket) = &mut self.socket {
            match receive(socket) {
                Ok(Some(messages)) => messages.into_iter().for_each(|message| self.take(message)),
                Ok(None) => return,
                Err(_) => self.socket = None,
            }
        }
    }

    fn take(&mut self, message: ToClient) {
        self.has_resumed |= matches!(message, ToClient::Ladder(FromLadder::Resumed(_)));
        match self.caller.hear(self.now(), message).as_deref() {
            Ok([FromLadder::Key(key)]) => self.key = Some(*key),
            Ok(news) => self.news.extend(news.iter().cloned()),
            Err(&reason) => (self.closed, self.socket) = (Some(reason), None),
        }
    }

    fn is_refused(&self) -> bool {
        matches!(self.news.front(), Some(FromLadder::Refused(_)))
    }

    fn now(&self) -> Clock {
        self.started.elapsed().as_millis() as Clock
    }
}

impl Attempt {
    /// At so many ms a piece.
    pub fn by_the_bot(&self, pace: Ms) -> Replay {
        bots_game(self.setup.clone(), pace)
    }
}

/// The seed is the server's, and on a few a bot that thinks little is slow to finish, or loses.
pub fn bots_game(setup: Setup, pace: Ms) -> Replay {
    let most_pieces = if setup.mode == Mode::Dig { 60 } else { 120 };
    let mut games = [300, 1000, 3000, 10_000, 30_000].into_iter().map(|nodes| {
        let mut bot = Bot::strongest(Aim::of(&setup), nodes);
        bot.level.pace = pace;
        fourfall_bot::play(setup.clone(), &bot, most_pieces, &mut |_| {})
    });
    games.find(|game| game.play().outcome() == Some(Outcome::Won)).expect("a bot finishes")
}

pub fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}
