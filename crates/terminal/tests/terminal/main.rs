//! The real binary.

#[cfg(unix)]
mod bots;
mod commands;
#[cfg(unix)]
mod custom;
#[cfg(unix)]
mod duels;
#[cfg(unix)]
mod folder;
mod importing;
#[cfg(unix)]
mod keyboards;
#[cfg(unix)]
mod ladder;
#[cfg(unix)]
mod languages;
#[cfg(unix)]
mod leaving;
#[cfg(unix)]
mod lessons;
mod limits;
#[cfg(unix)]
mod online;
#[cfg(unix)]
mod opening;
#[cfg(unix)]
mod pasted;
#[cfg(unix)]
mod playing;
#[cfg(unix)]
mod pty;
mod rooms;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod screen;
