//! A room: its lobby, its rounds, their standings, and being parted from it.

mod arena;
mod entering;
mod games;
mod gone;
mod happenings;
mod lobby;
mod member;
mod options;
mod phrases;
mod rated;
mod standings;
mod status;
mod wells;

use fourfall_engine::Replay;
use fourfall_protocol::{Aim, MemberId, Order, Phrase, Role, ToServer};

use self::wells::Wells;
pub use self::{
    entering::{come_back, come_back_to_match, enter, enter_rated, follow_link, host, show},
    gone::why as why_parted,
    happenings::{follow, is_showing},
    status::status,
};
use super::{
    ladder::{player, queue},
    parts::{live, sharing},
    review,
    watch::Watch,
};
use crate::{
    modes,
    online::{Battle, Visit, names},
    play::{Games, Session},
    settings::{Opponent, table::OPPONENT},
    shell::{Context, Form, Go, Place, Screen},
    time::Wake,
    view::Effect,
};

#[derive(Default)]
pub struct Room {
    /// The last round that it has gone to by itself.
    round: Option<u32>,
    showing: Showing,
    wells: Wells,
    /// In the lobby.
    warm_up: Option<Session>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Showing {
    #[default]
    Lobby,
    /// And their standings, once the round is over.
    Wells,
    /// Over the wells, which play on.
    Menu,
}

#[derive(Clone, Copy)]
pub enum Action {
    Show(Showing),
    Phrases,
    Say(Phrase),
    Start,
    /// To the game's own menu, still in the room.
    Home,
    Leave,
    TryAgain,
    /// For another rated match.
    Queue,

    // In the lobby
    CopyLink,
    WarmUp,
    StopWarmingUp,
    AddBot,
    Take(Role),
    Options,
    Member(MemberId),
    /// The ladder's page for this member.
    Page(MemberId),

    // In a round
    Aim(Aim),
    /// Make the last (-1) or next (1) well the large one.
    Follow(i32),

    // After it
    Review,
    Watch,
    Share,
}

impl Screen for Room {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let Some((visit, room)) =
            context.online.visit.as_ref().and_then(|it| Some((it, it.room()?)))
        else {
            return gone::form(context);
        };
        match (visit.battle(), self.showing) {
            (None, _) | (_, Showing::Lobby) if room.is_rated => rated::lobby(visit, room, context),
            (None, _) | (_, Showing::Lobby) => {
                lobby::form(visit, room, self.warm_up.as_ref(), context)
            }
            (Some(battle), _) if battle.is_over() => {
                standings::form(visit, battle, &self.wells, context)
            }
            (Some(battle), Showing::Menu) => arena::menu(battle, &self.wells, context),
            (Some(battle), Showing::Wells) => arena::form(battle, &self.wells, context),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let online = &mut context.online;
        match action {
            Action::Show(showing) => {
                (self.showing, self.warm_up) = (showing, None);
                return Go::ToRow(None);
            }
            Action::Phrases => return Go::to(phrases::Phrases),
            Action::Say(phrase) => online.say(ToServer::Say(phrase)),
            Action::Start => lobby::start(context),
            Action::Home => return Go::Home,
            Action::Leave => {
                online.leave(context.now.clock);
                return Go::Home;
            }
            Action::TryAgain => return entering::try_again(context),
            Action::Queue => {
                online.leave(context.now.clock);
                return queue::open_alone(context);
            }
            Action::Page(id) => {
                let member = online.visit.as_ref().and_then(|visit| visit.member(id));
                return member.map_or(Go::Stay, |member| player::open(member.name.clone()));
            }
            Action::CopyLink => {
                let invitation = online.visit.iter().flat_map(|visit| &visit.invitation);
                context.effects.extend(invitation.map(|it| Effect::Copy(it.link.clone())));
            }
            Action::WarmUp => self.warm_up = Some(live::start_trial(context)),
            Action::StopWarmingUp => self.warm_up = None,
            Action::AddBot => {
                let level = match context.profile.settings().get(&OPPONENT) {
                    Opponent::Bot(level) => level,
                    Opponent::Person => 1,
                };
                online.order(Order::AddBot { level, name: names::of_bot(level) });
            }
            Action::Take(role) => online.say(ToServer::Take(role)),
            Action::Options => return options::open(context),
            Action::Member(id) => return Go::to(member::MemberScreen(id)),
            Action::Aim(aim) => online.aim(aim),
            Action::Follow(step) => {
                online.battle().into_iter().for_each(|it| self.wells.step(it, step))
            }
            Action::Review => {
                return self.with_replay(context, |it, context| review::open(&it, context));
            }
            Action::Watch => {
                return self
                    .with_replay(context, |it, context| Go::to(Watch::new(it, context.now.clock)));
            }
            Action::Share => {
                return self.with_replay(context, |replay, context| {
                    sharing::share_link(&replay, context);
                    Go::Stay
                });
            }
        }
        Go::Stay
    }

    fn update(&mut self, context: &mut Context) {
        if let Some(battle) = context.online.battle() {
            if !battle.is_over() && self.round != Some(battle.number()) {
                *self = Self {
                    round: Some(battle.number()),
                    showing: Showing::Wells,
                    ..Self::default()
                };
            }
            if self.showing != Showing::Lobby {
                self.wells.update(battle, context.now.clock);
            }
        }
        self.warm_up.take_if(|_| context.online.room().is_none());
        if let Some(warm_up) = &mut self.warm_up {
            live::play_trial(warm_up, context);
        }
    }

    fn next_wake(&self, context: &Context) -> Wake {
        let (battle, motion) = (context.online.battle(), context.motion());
        match (&self.warm_up, battle.filter(|_| self.showing != Showing::Lobby)) {
            (Some(warm_up), _) => warm_up.next_change_in_wells(motion),
            (None, Some(battle)) if is_moving_smoothly(battle, context) => Wake::NextFrame,
            (None, Some(battle))
                if self.wells.seats(battle).any(|seat| battle.side(seat).is_ending(motion)) =>
            {
                Wake::NextFrame
            }
            (None, _) => Wake::Never,
        }
    }

    fn pause(&mut self) {
        self.warm_up = None;
    }

    fn place(&self, context: &Context) -> Place {
        let visit = context.online.visit.as_ref();
        let code = visit.and_then(|visit| visit.code).map(|code| code.to_string());
        let name = if visit.is_some_and(Visit::is_contender) { "match" } else { "room" };
        Place::showing(name, &code.unwrap_or_default())
    }

    fn session<'a>(&'a self, _: &'a Games) -> Option<&'a Session> {
        self.warm_up.as_ref()
    }

    fn session_mut<'a>(&'a mut self, _: &'a mut Games) -> Option<&'a mut Session> {
        self.warm_up.as_mut()
    }

    fn shows_battle(&self) -> bool {
        self.showing == Showing::Wells
    }

    fn seat_in_view(&self, battle: Battle) -> Option<usize> {
        (self.showing != Showing::Lobby).then(|| self.wells.large(battle))
    }

    fn pick(&mut self, well: usize, context: &mut Context) -> Go {
        let Some(battle) = context.online.battle() else { return Go::Stay };
        match self.wells.seat_in_crowd(battle, well) {
            Some(seat) if battle.own_game().is_none() => self.wells.enlarge(seat),
            Some(seat) if battle.targets().any(|target| target == seat) => {
                context.online.aim(Aim::Seat(seat as u8));
            }
            _ => {}
        }
        Go::Stay
    }
}

impl Room {
    /// Of the round that is over, seen from the player's own well or else from the large one.
    fn with_replay(&self, context: &mut Context, then: fn(Replay, &mut Context) -> Go) -> Go {
        let seen = |battle: Battle| battle.replay(battle.own().unwrap_or(self.wells.large(battle)));
        context.online.battle().and_then(seen).map_or(Go::Stay, |(_, replay)| then(replay, context))
    }
}

/// Whether the player's own well has something in it that changes with every frame.
fn is_moving_smoothly(battle: Battle, context: &Context) -> bool {
    let side = battle.own().filter(|_| battle.own_game().is_some()).map(|own| battle.side(own));
    side.is_some_and(|side| {
        let is_animated =
            side.next_change(context.motion()).is_some_and(|at| at <= side.game.time());
        is_animated || modes::of_setup(side.setup).shows_ms()
    })
}
