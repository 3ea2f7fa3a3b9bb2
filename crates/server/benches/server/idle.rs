//! The memory of sockets that only wait.

use std::rc::Rc;

use anyhow::{Context, Result};
use fourfall_protocol::{FromLadder, Greeting, Name, ToClient, ToLadder, ToServer};

use crate::{
    line::Line,
    player::{InFlight, Player},
    process::{Process, memory},
};

/// The first few make the server's own memory grow too, so they are not counted.
const UNCOUNTED: usize = 200;
const COUNTED: usize = 2000;

#[derive(Clone, Copy, Debug)]
pub enum Waiting {
    InARoomOfTwo,
    /// With all of a room's own cost.
    AloneInARoom,
    OnTheLadder,
}

/// In KB, without the kernel's buffers.
pub async fn each_socket(waiting: Waiting, server: &Process) -> Result<f64> {
    let (mut players, mut lines, mut before) = (Vec::<Player>::new(), Vec::new(), 0.0);
    for number in 0..UNCOUNTED + COUNTED {
        if number == UNCOUNTED {
            before = memory(server.id())?;
        }
        let query = match waiting {
            Waiting::OnTheLadder => {
                lines.push(booth(number, server).await?);
                continue;
            }
            Waiting::InARoomOfTwo if number % 2 == 1 => {
                format!("room={}", players[number - 1].guest.code().context("no code")?)
            }
            _ => String::new(),
        };
        let line = Line::to_fourfall(&server.address, &query).await?;
        players.push(Player::new(number % 2, line, InFlight::default(), Rc::default()));
        players[number].join().await?;
    }
    Ok((memory(server.id())? - before) / COUNTED as f64)
}

async fn booth(number: usize, server: &Process) -> Result<Line> {
    let mut line = Line::to_fourfall(&server.address, "ladder").await?;
    let name = Name::new(&format!("Player {number}")).ok().context("no name")?;
    line.send(ToServer::Ladder(ToLadder::Greet(Greeting::New(name)))).await?;
    while !matches!(line.receive().await?, ToClient::Ladder(FromLadder::Resumed(_))) {}
    Ok(line)
}
