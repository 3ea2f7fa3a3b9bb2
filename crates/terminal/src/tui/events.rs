//! Everything that can wake the game, each from a thread that sleeps until it happens.

use std::{
    io,
    sync::mpsc::{self, Sender},
    thread,
    time::Instant,
};

use crossterm::event::{self, Event};
use fourfall_app::Channel;
use fourfall_bot::{Reply, Request};
use fourfall_formats::games;

use super::pasting;

pub enum Happening {
    Input(Event),
    Reply(Reply),
    /// Another game's replay, as a list of games or a refusal.
    Imported(Result<String, String>),
    /// The archive has an answer.
    Answered,
    /// This socket has news.
    News(Channel),
    Fetched {
        address: String,
        text: Option<String>,
    },
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has job control"))]
    Suspend,
    /// The program has been told to end, or its terminal has gone.
    Stop,
}

pub type Happenings = Sender<(Instant, Happening)>;

pub fn listen_for_input(happenings: &Happenings) {
    let happenings = happenings.clone();
    thread::spawn(move || {
        let next_within = |patience| event::poll(patience)?.then(event::read).transpose();
        let gather = |first| pasting::gather(first, next_within, !cfg!(windows));
        while let Ok(events) = event::read().and_then(gather) {
            for event in events {
                _ = happenings.send((Instant::now(), Happening::Input(event)));
            }
        }
        _ = happenings.send((Instant::now(), Happening::Stop));
    });
}

/// The bot thinks on a thread of its own, so the player's keys never wait for it.
pub fn start_bot(happenings: &Happenings) -> Sender<Request> {
    let ((questions, asked), happenings) = (mpsc::channel(), happenings.clone());
    thread::spawn(move || {
        for question in asked {
            let answer = fourfall_bot::reply(&question);
            _ = happenings.send((Instant::now(), Happening::Reply(answer)));
        }
    });
    questions
}

pub fn import(text: String, happenings: &Happenings) {
    let happenings = happenings.clone();
    thread::spawn(move || {
        let read = fourfall_import::read(&text);
        let list = read.map(|games| games::write(&games)).map_err(|why| why.to_string());
        _ = happenings.send((Instant::now(), Happening::Imported(list)));
    });
}

#[cfg(unix)]
pub fn listen_for_signals(happenings: &Happenings) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::{consts::signal, iterator::Signals};

    let mut signals = Signals::new([
        signal::SIGTERM,
        signal::SIGINT,
        signal::SIGHUP,
        signal::SIGQUIT,
        signal::SIGTSTP,
    ])?;
    let sender = happenings.clone();
    thread::spawn(move || {
        for number in &mut signals {
            let happening =
                if number == signal::SIGTSTP { Happening::Suspend } else { Happening::Stop };
            _ = sender.send((Instant::now(), happening));
        }
    });

    // SIGHUP does not always come, and crossterm reads a closed terminal for ever.
    let sender = happenings.clone();
    thread::spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            _ = sender.send((Instant::now(), Happening::Stop));
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub fn listen_for_signals(_: &Happenings) -> io::Result<()> {
    Ok(())
}
