//! Who the player is: greetings, their name, their other devices, and deleting them.

use fourfall_protocol::{Code, FromLadder, Greeting, Name, Reason, Refusal, ToClient};

use super::{Booth, Owner};
use crate::{Connection, Device, secrets};

impl Booth {
    pub(super) async fn greet(
        &mut self,
        from: Connection,
        greeting: Greeting,
    ) -> Result<(), Reason> {
        let key = if let Greeting::Back(key) = greeting { key } else { secrets::new_key() };
        let device = Device::of(key);
        let news = match &self.owner {
            // It needs no database to come back to a run.
            Some(owner) if owner.device == device => Vec::new(),
            Some(_) => return Err(Reason::NoSuchRoom),
            None => match self.recognise(&greeting, device).await {
                Ok(you) if matches!(greeting, Greeting::Back(_)) => vec![you],
                Ok(you) => vec![FromLadder::Key(key), you],
                Err(Refusal::Trouble) => return Err(Reason::Unavailable),
                Err(why) => {
                    self.callers.send(&[from], &ToClient::Ladder(FromLadder::Refused(why)));
                    return Ok(());
                }
            },
        };
        if let Some(old) = self.connection.replace(from) {
            self.callers.close(old, Reason::JoinedElsewhere);
        }
        news.into_iter().for_each(|message| self.say(message));
        self.say(FromLadder::Resumed(self.run_so_far()));
        Ok(())
    }

    async fn recognise(
        &mut self,
        greeting: &Greeting,
        device: Device,
    ) -> Result<FromLadder, Refusal> {
        let hub = &self.callers.hub;
        let account = match greeting {
            Greeting::Back(_) => hub.store.owner_of(&device).await?.ok_or(Refusal::UnknownKey)?,
            Greeting::New(name) => {
                hub.limits.make_player(self.address)?;
                hub.store.add_player(name, &device).await?
            }
            Greeting::NewDevice(code) => {
                hub.store.add_device(*code, &device).await?.ok_or(Refusal::UnknownCode)?
            }
        };
        self.owner = Some(Owner { id: account.id, device });
        Ok(FromLadder::You(account.shown()))
    }

    pub(super) async fn rename(&mut self, player: Code, name: &Name) {
        match self.callers.hub.store.rename(player, name).await {
            Ok(true) => self.tell_who(player).await,
            Ok(false) => self.say(FromLadder::Refused(Refusal::NameIsTaken)),
            Err(trouble) => self.say(FromLadder::Refused(trouble.into())),
        }
    }

    pub(super) async fn give_device_code(&mut self, player: Code) {
        let code = secrets::new_code();
        let kept = self.callers.hub.store.keep_device_code(player, code).await;
        self.reply(kept.map(|is_known| match is_known {
            true => FromLadder::DeviceCode(code),
            false => FromLadder::Refused(Refusal::UnknownKey),
        }));
    }

    pub(super) async fn delete(&mut self, player: Code) {
        let deleted = self.callers.hub.store.delete_player(player).await;
        self.reply(deleted.map(|()| FromLadder::Deleted));
        if deleted.is_ok() {
            (self.owner, self.connection, self.last_run, self.waiting) = Default::default();
        }
    }

    pub(super) async fn tell_about(&mut self, room: Code, player: Code) {
        let change = self.callers.hub.store.change_in(room, player).await;
        if change.is_ok() {
            self.tell_who(player).await;
        }
        self.reply(change.map(|change| FromLadder::Counted { room, change }));
    }

    async fn tell_who(&mut self, player: Code) {
        let account = self.callers.hub.store.account(player).await.map_err(Refusal::from);
        let account = account.and_then(|account| account.ok_or(Refusal::UnknownKey));
        self.reply(account.map(|account| FromLadder::You(account.shown())));
    }

    fn reply(&mut self, reply: Result<FromLadder, impl Into<Refusal>>) {
        self.say(reply.unwrap_or_else(|why| FromLadder::Refused(why.into())));
    }
}
