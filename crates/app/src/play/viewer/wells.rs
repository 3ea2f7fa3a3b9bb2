//! The wells of a replay, and which of them is shown large.

use std::iter;

use fourfall_engine::Replay;

use super::track::{Detail, Track};

#[derive(Debug)]
pub struct Wells {
    pub replay: Replay,
    /// By number.
    pub tracks: Vec<Track>,
    /// Only the rules are played for a crowd, so the one that is shown has a second track.
    large: Option<Track>,
    pub shown: usize,
    /// Their numbers, from first place to last.
    pub by_place: Vec<usize>,
}

/// A quarter of an hour of quick play, so that choosing a well seldom has to open it by slices.
const COPIES_AT_A_CHOICE: usize = 120;

impl Wells {
    pub fn new(replay: Replay) -> Self {
        let all: Vec<&Replay> =
            iter::once(&replay).chain(replay.opponent.as_deref()).chain(&replay.others).collect();
        let is_crowd = all.len() > 2;
        let detail = if is_crowd { Detail::Bare } else { Detail::Full };
        let tracks = all.iter().map(|well| Track::new(well, detail)).collect();
        let mut by_place: Vec<usize> = (0..all.len()).collect();
        by_place.sort_by_key(|&well| all[well].entrant.as_ref().map(|entrant| entrant.place));
        let large = is_crowd.then(|| Track::new(&replay, Detail::Full));
        Self { replay, tracks, large, shown: 0, by_place }
    }

    pub fn replay_of(&self, well: usize) -> &Replay {
        match well.checked_sub(1) {
            Some(other) => {
                self.replay.opponent.as_deref().unwrap_or_else(|| &self.replay.others[other])
            }
            None => &self.replay,
        }
    }

    pub const fn are_a_crowd(&self) -> bool {
        self.large.is_some()
    }

    pub fn show(&mut self, well: usize) {
        self.shown = well;
        if self.are_a_crowd() {
            let mut track = Track::new(self.replay_of(well), Detail::Full);
            (0..COPIES_AT_A_CHOICE).for_each(|_| track.scout_further());
            self.large = Some(track);
        }
    }

    pub fn shown_track(&self) -> &Track {
        self.large.as_ref().unwrap_or(&self.tracks[self.shown])
    }

    pub fn shown_track_mut(&mut self) -> &mut Track {
        self.large.as_mut().unwrap_or(&mut self.tracks[self.shown])
    }

    pub fn each_track(&self) -> impl Iterator<Item = &Track> {
        self.tracks.iter().chain(&self.large)
    }

    pub fn each_track_mut(&mut self) -> impl Iterator<Item = &mut Track> {
        self.tracks.iter_mut().chain(&mut self.large)
    }
}
