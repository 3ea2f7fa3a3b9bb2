//! The command line: every command, and which module carries it out.

mod bot;
mod coach;
mod duel;
mod import;
mod perft;
mod progress;
mod replays;
mod rooms;
mod tbp;
mod terms;

use anyhow::Result;
use clap::{
    CommandFactory, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use clap_complete::Shell;
use fourfall_app::Message;
use fourfall_engine::Mode;

use self::terms::Terms;
use crate::{print, tui};

const AFTER_HELP: &str = "\
In the game: arrows move, Space drops, Up or X turns, Z turns back, C holds, Esc pauses, Q quits.
Saved data is in your usual data folder, or in FOURFALL_HOME. NO_COLOR draws with letters.";

/// Fourfall, a falling-block puzzle game. With no command, it opens the game.
#[derive(Parser)]
#[command(name = "fourfall", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Start a game at once
    Play {
        #[arg(value_parser = mode(), ignore_case = true)]
        mode: Mode,
        /// The same seed deals the same pieces
        #[arg(long, value_name = "N")]
        seed: Option<u32>,
    },
    /// Play a replay back on screen
    Watch {
        /// A replay file or a link, or a replay from TETR.IO or Jstris
        file: String,
    },
    /// Print the board and figures at the end of a replay
    Replay {
        /// A replay file, a link, or - for standard input
        file: String,
        /// Stop at this many ms of play, if that is before the end
        #[arg(long, value_name = "MS")]
        at: Option<u64>,
        /// Print the state as JSON
        #[arg(long)]
        json: bool,
    },
    /// Turn a replay into a link
    Link {
        /// A replay file, a link, or - for standard input
        file: String,
        /// The address of the page that the link should open
        #[arg(long, value_name = "URL")]
        site: Option<String>,
    },
    /// Turn a link back into a replay
    Export {
        /// A link, a file that holds one, or - for standard input
        link: String,
    },
    /// List the games in a replay from TETR.IO or Jstris, or turn them into Fourfall's
    Import {
        /// A .ttr or .ttrm file, a Jstris code or a file that holds one, or - for standard input
        file: String,
        /// Only this round, counted from 1
        #[arg(long, value_name = "N")]
        round: Option<u32>,
        /// Only this player's games
        #[arg(long, value_name = "NAME")]
        player: Option<String>,
        /// Print the games and their replays as JSON
        #[arg(long)]
        json: bool,
    },
    /// Count the sequences of placements for a queue of pieces
    Perft {
        /// Such as IOLJSZT
        queue: String,
        /// A replay whose board to start from, or just its rows, one to a line
        #[arg(long, value_name = "FILE")]
        board: Option<String>,
    },
    /// Have the bot play, and print its replay
    Bot {
        #[arg(value_parser = mode(), ignore_case = true)]
        mode: Mode,
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u32,
        /// Stop after this many pieces, if the game has not ended
        #[arg(long, value_name = "N", default_value_t = 1000)]
        pieces: u32,
        /// About how many placements to judge for each piece
        #[arg(long, value_name = "N", default_value_t = 50_000)]
        nodes: u32,
        /// Dig only: the garbage rows to clear
        #[arg(long, value_name = "ROWS", value_parser = clap::value_parser!(u32).range(1..=10_000))]
        goal: Option<u32>,
        #[command(flatten)]
        terms: Terms,
    },
    /// Be the bot, speaking the Tetris Bot Protocol on standard input and output
    Tbp,
    /// Have two bots that speak that protocol play Versus
    Duel {
        /// Each bot's command line, such as "fourfall tbp"
        #[arg(num_args = 2, required = true, value_name = "COMMAND", action = clap::ArgAction::Set)]
        commands: Vec<String>,
        #[arg(long, value_name = "N", default_value_t = 10)]
        games: u32,
        /// The time that both have for each piece, or each one's own, such as 10,100
        #[arg(long, value_name = "MS[,MS]", default_value = "100")]
        think: duel::Times,
        #[command(flatten)]
        terms: Terms,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
    },
    /// Make a room on a server
    Host {
        /// The server, such as http://127.0.0.1:4774
        url: String,
        #[command(flatten)]
        options: rooms::Options,
    },
    /// Join a room
    Join {
        /// The room's link
        link: String,
        #[command(flatten)]
        options: rooms::Options,
    },
    /// Print the coach's review of a game: its worst mistakes, and what was better
    Review {
        /// A replay file, a link, or - for standard input
        file: String,
        /// Print every mistake as JSON
        #[arg(long)]
        json: bool,
    },
    /// Print the pages of a fumen
    Fumen {
        /// Version 115, bare or in an address, or - for standard input
        string: String,
        /// Print them as JSON
        #[arg(long)]
        json: bool,
    },
    /// Print completions for a shell
    Completions { shell: Shell },
}

fn mode() -> impl TypedValueParser<Value = Mode> {
    let words = PossibleValuesParser::new(Mode::ALL.iter().map(|mode| mode.word()));
    words.try_map(|word| Mode::from_word(&word).ok_or("not a mode"))
}

pub fn run() -> Result<()> {
    let Some(command) = Cli::parse().command else { return tui::run(Message::Tick) };
    match command {
        Command::Play { mode, seed } => tui::run(Message::Play(mode, seed)),
        Command::Watch { file } => tui::run(replays::to_watch(&file)?),
        Command::Import { file, round, player, json } => {
            print(&import::run(&file, round, player.as_deref(), json)?)
        }
        Command::Perft { queue, board } => {
            print(&perft::run(&queue, board.as_deref())?.to_string())
        }
        Command::Bot { mode, seed, pieces, nodes, goal, terms } => {
            print(&replays::json(&bot::play(terms.setup(mode, seed)?, goal, pieces, nodes)?)?)
        }
        Command::Review { file, json } => print(&coach::review(&file, json)?),
        Command::Fumen { string, json } => print(&coach::fumen(&string, json)?),
        Command::Host { url, options } => rooms::host(&url, &options),
        Command::Join { link, options } => rooms::join(&link, &options),
        Command::Tbp => tbp::serve(),
        Command::Duel { commands, games, think, terms, json } => {
            let setup = terms.setup(Mode::Versus, 0)?;
            print(&duel::run([&commands[0], &commands[1]], &setup, games, think, json)?)
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "fourfall", &mut script);
            print(&String::from_utf8(script)?)
        }
        Command::Replay { file, at, json } => print(&replays::summary(&file, at, json)?),
        Command::Link { file, site } => {
            print(&replays::link(&replays::open(&file)?, &site.unwrap_or_default())?)
        }
        Command::Export { link } => print(&replays::json(&replays::open(&link)?)?),
    }
}
