//! Waiting for a rated match. Whichever booth makes a pair also makes its room.

use fourfall_protocol::{Clock, FromLadder, Refusal};

use super::{Booth, Owner};
use crate::{
    Room,
    hub::Referee,
    secrets, skill,
    store::{Look, Pair},
};

const LOOK_EVERY: Clock = 1000;

#[derive(Clone, Copy)]
pub struct Waiting {
    since: Clock,
    pub looks_at: Clock,
    has_told_of_trouble: bool,
}

impl Booth {
    pub(super) fn join_queue(&mut self) {
        let now = self.callers.now();
        self.waiting.get_or_insert(Waiting {
            since: now,
            looks_at: now,
            has_told_of_trouble: false,
        });
    }

    /// A row that cannot be removed goes stale by itself.
    pub(super) async fn leave_queue(&mut self) {
        if let (Some(_), Some(owner)) = (self.waiting.take(), &self.owner) {
            _ = self.callers.hub.store.leave_queue(owner.id, &owner.device).await;
        }
    }

    pub(super) async fn look_for_opponent(&mut self) {
        let (Some(mut waiting), Some(Owner { id, device })) = (self.waiting.take(), &self.owner)
        else {
            return;
        };
        // A node that is stopping has no room to offer.
        let hub = self.callers.hub.clone();
        if hub.is_stopping() {
            return;
        }
        let reach = skill::reach(self.callers.now() - waiting.since);
        match hub.store.look_in_queue(*id, device, reach).await {
            Ok(Look::Barred(why)) => return self.say(FromLadder::Refused(why)),
            Ok(Look::Chosen { room, opponent }) => {
                return self.say(FromLadder::Paired { room, opponent });
            }
            Ok(Look::Found(Pair { room, ids, contenders })) => {
                let opponent = contenders[1].player.clone();
                if let Ok((callers, _)) = hub.make(room) {
                    let rated = Room::rated(secrets::random(), contenders);
                    hub.tasks.spawn(Referee::new(rated, Some(ids), callers).run());
                }
                return self.say(FromLadder::Paired { room, opponent });
            }
            Ok(Look::Nobody) => waiting.has_told_of_trouble = false,
            Err(_) if waiting.has_told_of_trouble => {}
            Err(_) => {
                waiting.has_told_of_trouble = true;
                self.say(FromLadder::Refused(Refusal::Trouble));
            }
        }
        self.waiting = Some(Waiting { looks_at: self.callers.now() + LOOK_EVERY, ..waiting });
    }
}
