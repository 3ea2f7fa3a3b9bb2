//! Which of a round's wells are large, and the crowd of the others.

use std::rc::Rc;

use fourfall_engine::Mode;
use fourfall_protocol::{Aim, Role};

use super::games;
use crate::{
    cycle::cycle,
    online::Battle,
    screens::{
        ladder::rating_in_words,
        parts::{board, rival},
    },
    shell::Context,
    time::Clock,
    view::{Board, Figure, Layout, Page, Rival, Size},
    words::{self, format},
};

#[derive(Default)]
pub struct Wells {
    /// The seat that is large in place of the player's own.
    followed: Option<usize>,
    /// When to move on from the large well, whose game has ended.
    moves_on_at: Option<Clock>,
    crowd: Rc<[Rival]>,
    /// All that the crowd depends on, as it was when it was made.
    crowd_of: Option<(Clock, usize, Option<Aim>, bool)>,
}

/// A game's end stays in view for so long.
const LINGER: Clock = 2000;

impl Wells {
    pub fn update(&mut self, battle: Battle, now: Clock) {
        if battle.is_over() {
            self.followed = self.followed.filter(|_| battle.own().is_none());
        } else if !is_duel(battle)
            && battle.is_out(self.large(battle))
            && now >= *self.moves_on_at.get_or_insert(now + LINGER)
        {
            self.step(battle, 1);
        }
        let aim = battle.aim();
        let crowd_of = Some((battle.shown_at(), self.large(battle), aim, battle.is_over()));
        if self.crowd_of != crowd_of {
            let rivals = self.crowd_seats(battle).map(|seat| rival_in(battle, seat, aim)).collect();
            rival::refresh(&mut self.crowd, rivals);
            self.crowd_of = crowd_of;
        }
    }

    pub fn large(&self, battle: Battle) -> usize {
        self.followed.filter(|&seat| seat < battle.seats().len()).or(battle.own()).unwrap_or(0)
    }

    /// Of the boards: the large well, and in a duel the other.
    pub fn seats(&self, battle: Battle) -> impl Iterator<Item = usize> + use<> {
        let large = self.large(battle);
        [large].into_iter().chain(is_duel(battle).then(|| 1 - large))
    }

    pub const fn enlarge(&mut self, seat: usize) {
        (self.followed, self.moves_on_at) = (Some(seat), None);
    }

    /// To the last (-1) or next (1) well that is still in.
    pub fn step(&mut self, battle: Battle, step: i32) {
        let (from, count) = (self.large(battle), battle.seats().len());
        let mut others = (1..count as i32).map(|by| cycle(from, by * step, count));
        self.enlarge(others.find(|&seat| !battle.is_out(seat)).unwrap_or(from));
    }

    pub fn seat_in_crowd(&self, battle: Battle, well: usize) -> Option<usize> {
        self.crowd_seats(battle).nth(well)
    }

    /// A page with the wells on it.
    pub fn page(&self, battle: Battle, context: &Context) -> Page {
        let large = self.large(battle);
        let boards = self.seats(battle).map(|seat| board_in(battle, seat, context));
        let time = battle.time(context.now.clock);
        Page {
            name: "battle",
            layout: Layout::Arena,
            title: games::name(&battle.seats()[large].setup),
            boards: board::side_by_side(boards.collect()),
            crowd: self.crowd.clone(),
            countdown: (time < 0 && !battle.is_over()).then(|| time.unsigned_abs().div_ceil(1000)),
            ..Page::default()
        }
    }

    fn crowd_seats(&self, battle: Battle) -> impl Iterator<Item = usize> + use<> {
        let (large, count) =
            (self.large(battle), if is_duel(battle) { 0 } else { battle.seats().len() });
        (0..count).filter(move |&seat| seat != large)
    }
}

pub fn is_duel(battle: Battle) -> bool {
    battle.seats().len() == 2
}

pub fn name_of(battle: Battle, seat: usize) -> String {
    if battle.own() == Some(seat) {
        words::you()
    } else {
        battle.seats()[seat].name.as_str().into()
    }
}

pub fn aim_in_words(aim: Aim, battle: Battle) -> String {
    match aim {
        Aim::Random => words::aim_random(),
        Aim::LastAttacker => words::aim_attacker(),
        Aim::NearestTheTop => words::aim_nearest_the_top(),
        Aim::Seat(seat) => name_of(battle, seat.into()),
    }
}

fn board_in(battle: Battle, seat: usize, context: &Context) -> Board {
    let (side, is_own) = (battle.side(seat), battle.own() == Some(seat));
    let mut board = board::of(side, None, context);
    if side.is_over && !side.is_ending(context.motion()) {
        board::bring_to_rest(&mut board);
        board.scene.faded = true;
    }
    if is_duel(battle) || !is_own {
        let wins = format::number(battle.wins(seat));
        board.left.insert(0, Figure::new(Size::Normal, name_of(battle, seat), wins));
    }
    let visit = context.online.visit.as_ref();
    if let Some(rating) = visit.and_then(|it| it.member(battle.seats()[seat].member)?.rating) {
        board.left.push(Figure::new(Size::Small, words::rating(), rating_in_words(rating)));
    }
    if let Some(aim) = battle.aim().filter(|_| is_own) {
        board.left.push(Figure::new(Size::Small, words::aim(), aim_in_words(aim, battle)));
    }
    board
}

fn rival_in(battle: Battle, seat: usize, aim: Option<Aim>) -> Rival {
    let (side, role) = (battle.side(seat), battle.seats()[seat].role);
    let note = match (battle.place(seat), role) {
        (Some(place), _) => format::place(place),
        _ if battle.has_forfeited(seat) => words::has_forfeited(),
        _ if side.setup.mode != Mode::Versus => games::progress(side),
        (None, Role::InTeam(team)) => words::team(team),
        (None, _) => String::new(),
    };
    let rival = rival::of(side.game, name_of(battle, seat), note);
    Rival {
        is_out: rival.is_out || battle.has_forfeited(seat),
        is_chosen: aim == Some(Aim::Seat(seat as u8)),
        ..rival
    }
}
