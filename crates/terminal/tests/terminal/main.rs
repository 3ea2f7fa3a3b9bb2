//! The real binary.

#[cfg(unix)]
mod bots;
mod commands;
#[cfg(unix)]
mod leaving;
#[cfg(unix)]
mod playing;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod saving;
