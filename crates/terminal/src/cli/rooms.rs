//! `fourfall host` and `fourfall join`: in the game, or with no screen, where the bot plays one round.

mod line;
mod player;

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use fourfall_app::{Message, Server};
use fourfall_bot::LEVELS;
use fourfall_engine::{Mode, Setup};
use fourfall_formats::incoming::{self, Found};
use fourfall_protocol::{Code, Guest, Key, Mirror, Name, Order, Role, ToServer, Verdict};
use line::Line;
use player::Player;
use serde_json::{Value, json};

use crate::{print, secret, tui};

#[derive(Args)]
pub struct Options {
    /// Have the bot play one round for you, at this level and with no screen
    #[arg(long, value_name = "LEVEL", value_parser = clap::value_parser!(u8).range(1..=LEVELS.len() as i64))]
    bot: Option<u8>,
    /// Print each step as a line of JSON
    #[arg(long, requires = "bot")]
    json: bool,
}

pub fn host(address: &str, options: &Options) -> Result<()> {
    let server = read_server(address)?;
    match options.bot {
        Some(level) => play(server, None, level, options),
        None => tui::run(Message::Host(server.to_string())),
    }
}

pub fn join(text: &str, options: &Options) -> Result<()> {
    let Ok(Found::Room(link)) = incoming::read(text) else {
        bail!("a room's link has #room= in it")
    };
    let code = Code::read(&link.code).context("the link's code is not ten letters and digits")?;
    let server = read_server(link.server.as_ref().unwrap_or(&link.site))?;
    match options.bot {
        Some(level) => play(server, Some(code), level, options),
        None => tui::run(Message::Open(text.into())),
    }
}

fn read_server(address: &str) -> Result<Server> {
    Server::read(address).context("a server's address looks like http://192.168.1.5:4774")
}

/// However it ends, the room is told, so that nobody there waits.
fn play(server: Server, room: Option<Code>, level: u8, options: &Options) -> Result<()> {
    let mut line = Line::open(server, room, guest(level)?)?;
    let outcome = play_a_round(&mut line, level, options);
    line.leave();
    outcome
}

fn play_a_round(line: &mut Line, level: u8, options: &Options) -> Result<()> {
    while line.guest.room().is_none() {
        line.talk()?;
    }
    let link = line.link().context("the server gave the room no code")?;
    options.report(&json!({"room": link}), &format!("The room is {link}"))?;

    let mut seen = None;
    let seat = loop {
        // Only a change in the room can make it ready, so this is not said again and again.
        if line.guest.room() != seen.as_ref() {
            seen = line.guest.room().cloned();
            start_if_ready(&mut line.guest);
        }
        line.talk()?;
        if let Some(seat) = own_seat(&line.guest) {
            break seat;
        }
    };
    let players = line.guest.round().map_or(0, |round| round.seats().len());
    options.report(&json!({"players": players}), &format!("{players} are playing"))?;

    let mut player = Player::new(level, seat);
    let number = line.guest.round().map(Mirror::number);
    let ending = loop {
        line.talk()?;
        let round = line.guest.round().filter(|round| Some(round.number()) == number);
        match round.context("the round ended while the connection was down")?.ending() {
            Some(ending) => break ending,
            None => player.play(line.now(), &mut line.guest),
        }
    };
    let finish = ending.finishes.get(seat).context("the server gave no place")?;
    let (game, place) = (ending.game.to_string(), finish.place);
    // Word that the round could not be kept comes just after its end.
    line.catch_up();
    if line.guest.room().is_some_and(|room| room.verdict == Some(Verdict::NotKept)) {
        let text = format!("Place {place}, in a game that the server could not keep");
        return options.report(&json!({"game": null, "place": place}), &text);
    }
    options.report(&json!({"game": game, "place": place}), &format!("Place {place} in game {game}"))
}

fn guest(level: u8) -> Result<Guest> {
    let name = Name::new(&format!("Bot {level}")).map_err(|error| anyhow!("{error}"))?;
    Ok(Guest::new(Key(secret()?), name, Setup::version_2(Mode::Versus, 0).handling))
}

/// A host starts the match as soon as there are two players.
fn start_if_ready(guest: &mut Guest) {
    let Some(room) = guest.room().filter(|room| Some(room.host) == guest.id()) else { return };
    let players = room.members.iter().filter(|it| it.is_connected && it.role != Role::Spectator);
    if !room.is_in_match && players.count() >= 2 {
        guest.say(ToServer::Order(Order::Start));
    }
}

fn own_seat(guest: &Guest) -> Option<usize> {
    let round = guest.round().filter(|round| round.ending().is_none())?;
    round.seats().iter().position(|seat| Some(seat.member) == guest.id())
}

impl Options {
    fn report(&self, json: &Value, text: &str) -> Result<()> {
        if self.json { print(&json.to_string()) } else { print(text) }
    }
}
