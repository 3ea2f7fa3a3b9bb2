//! Works through the archive's errands, one at a time and in order, without ever waiting.

use std::{
    collections::VecDeque,
    pin::Pin,
    task::{Context, Poll, Waker},
};

use fourfall_engine::Replay;

use super::{
    Digest, Record, Slot, Table, Turn,
    archive::{
        Archive,
        filing::{self, Filed, Paper},
        reading::{self, Listing, Unsolved},
    },
    backup::{Export, Import},
    saved::{Unreadable, v2},
};

pub enum Errand {
    /// These items from the desk, each with its text, and the papers in them.
    File(Vec<(String, String)>, Vec<Paper>),
    /// Unless the archive is still at this revision.
    ReadDigests(Option<u64>),
    FindEnded(Vec<Slot>),
    FetchReplay(String),
    List(Option<Table>, Option<String>),
    /// Gives the mistake that has waited longest, and marks it as seen at this date.
    NextMistake(i64),
    NoteMistake {
        review: String,
        index: usize,
        turn: Turn,
        date: i64,
    },
    /// One slice of each.
    Import(Box<Import>),
    Export(Export),
}

pub enum Done {
    Filed(Vec<(String, String)>, Option<Filed>),
    Digests(Option<(v2::Totals, Vec<Digest>)>),
    Ended(Vec<String>),
    Replay(Option<Record>, Option<Result<Box<Replay>, Unreadable>>),
    Listing(Listing),
    Mistake(Option<Unsolved>),
    Import(Box<Import>),
    Export(Export),
}

pub struct Clerk {
    pub archive: Archive,
    pub waiting: VecDeque<Errand>,
    running: Option<Pin<Box<dyn Future<Output = Done>>>>,
}

impl Clerk {
    pub const fn new(archive: Archive) -> Self {
        Self { archive, waiting: VecDeque::new(), running: None }
    }

    pub const fn is_free(&self) -> bool {
        self.running.is_none()
    }

    pub fn start(&mut self, errand: Errand) {
        self.running = Some(Box::pin(run(self.archive.clone(), errand)));
    }

    /// Takes the errand under way as far as the archive's answers allow.
    pub fn poll(&mut self) -> Option<Done> {
        let running = self.running.as_mut()?;
        let Poll::Ready(done) = running.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        else {
            return None;
        };
        self.running = None;
        Some(done)
    }
}

async fn run(archive: Archive, errand: Errand) -> Done {
    let archive = &archive;
    match errand {
        Errand::File(items, papers) => {
            Done::Filed(items, filing::file_somewhere(archive, &papers).await)
        }
        Errand::ReadDigests(known) => Done::Digests(reading::digests(archive, known).await),
        Errand::FindEnded(slots) => {
            let mut ended = Vec::new();
            for slot in slots {
                if reading::has_ended(archive, &slot).await {
                    ended.push(slot.id);
                }
            }
            Done::Ended(ended)
        }
        Errand::FetchReplay(id) => {
            let record = reading::records(archive, &[&id]).await.pop();
            Done::Replay(record, reading::replay(archive, &id).await.map(|read| read.map(Box::new)))
        }
        Errand::List(table, after) => Done::Listing(reading::list(archive, table, after).await),
        Errand::NextMistake(date) => {
            let next = reading::unsolved(archive, date).await;
            if let Some(Unsolved { review, index, .. }) = &next {
                note(archive, review, *index, Turn::Shown, date).await;
            }
            Done::Mistake(next)
        }
        Errand::NoteMistake { review, index, turn, date } => {
            Done::Filed(Vec::new(), note(archive, &review, index, turn, date).await)
        }
        Errand::Import(mut import) => {
            import.take_slice(archive).await;
            Done::Import(import)
        }
        Errand::Export(mut export) => {
            export.take_slice(archive).await;
            Done::Export(export)
        }
    }
}

async fn note(archive: &Archive, id: &str, index: usize, turn: Turn, date: i64) -> Option<Filed> {
    let mut review = reading::review(archive, id).await?;
    review.mistakes.get_mut(index)?.take(turn, date);
    filing::file_somewhere(archive, &[Paper::Review(id.into(), review)]).await
}
