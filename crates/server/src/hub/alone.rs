//! In place of `nats.rs`, in a build for one machine. There can be no such value.

use std::{sync::Arc, time::Duration};

use anyhow::{Result, bail};
use fourfall_protocol::{Code, Listing, Reason};
use tokio::sync::mpsc::Sender;
use tokio_util::task::TaskTracker;

use super::{Call, Hub};

pub enum Nats {}

impl Nats {
    pub async fn connect(_: &str) -> Result<Self> {
        bail!("this server was built without NATS: build it with `--features many`")
    }

    pub(super) fn answer_for(&self, _: Code, _: Sender<Call>, _: &TaskTracker) {}

    pub(super) async fn call(&self, _: Code, _: Arc<Hub>) -> Result<Sender<Call>, Reason> {
        match *self {}
    }

    pub(super) fn trade_listings(&self, _: Arc<Hub>) {}

    pub(super) fn others_listings(&self) -> Vec<Listing> {
        match *self {}
    }

    pub(super) fn is_connected(&self) -> bool {
        match *self {}
    }

    pub(super) fn was_gone_within(&self, _: Duration) -> bool {
        match *self {}
    }

    pub(super) async fn flush(&self) {}
}
