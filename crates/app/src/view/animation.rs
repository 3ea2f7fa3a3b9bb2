//! What moves in and beside the well. Each animation is a function of a moment and its age.

mod attacks;
mod clears;
mod endings;
pub(super) mod light;

use fourfall_engine::{Button, Event, Game, Ms, Outcome, Piece, Sending, Well};

pub use self::attacks::Shot;
use self::{clears::Lock, endings::End};
use super::{Banner, Ink, Patch, Scene, Tone, danger, feats, loss, patch::CELL};
use crate::{
    time::{Clock, MINUTE},
    words,
};

/// How much moves. What tells the player something is shown even if nothing does.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Motion {
    Still,
    /// Light, but no sparks, shaking or pulse.
    Gentle,
    Full,
}

#[derive(Clone, Debug, Default)]
pub struct Animations {
    /// Those that may still be seen, oldest first, each with its time.
    moments: Vec<(Ms, Moment)>,
    /// The well of the last clear, with its full rows still in.
    before_clear: Option<Box<Well>>,
    last_flash: Option<Ms>,
    presses: Vec<(Ms, Button)>,
    /// A game's time stops at its end. These are when that was first noticed, and the time since.
    stopped_at: Option<Clock>,
    afterwards: Ms,
}

#[derive(Clone, Copy, Debug)]
enum Moment {
    Drop { piece: Piece, rows: u8 },
    Lock(Lock),
    Level,
    Rise(u8),
    End(End),
}

const TRAIL: Ms = 150;
/// A drop is the commonest moment, so its trail fades in steps, which cost less than frames.
const TRAIL_STEP: Ms = 50;
const RISE: Ms = 250;
const LEVEL_SWEEP: Ms = 800;
const BANNER: Ms = 1200;
const CALLOUT: Ms = 2000;
const KEY_LIT: Ms = 90;
/// A resting piece dims in steps too.
const DIMMING_STEP: Ms = 50;
/// Nothing flashes more than three times a second.
const BETWEEN_FLASHES: Ms = 334;

/// From 0 to 99, for as long as something that `lasts` so long is running.
fn progress(age: Ms, lasts: Ms) -> Option<i32> {
    (0..lasts).contains(&age).then(|| 100 * age / lasts)
}

impl Animations {
    pub fn follow(&mut self, at: Ms, event: &Event, game: &Game) {
        let moment = match event {
            &Event::HardDropped { piece, rows, .. } => Moment::Drop { piece, rows },
            Event::Locked { piece, before, clear, sent, .. } => {
                let mut well = before.clone();
                well.add(*piece);
                let flashes = clear.rows > 0 && self.may_flash(at);
                let mut lock = Lock::new(*piece, &well, *clear, *sent, flashes);
                if !game.rules_in_force().scores_streaks() {
                    (lock.clear.combo, lock.clear.back_to_back) = (0, false);
                }
                self.before_clear = (clear.rows > 0).then_some(well);
                Moment::Lock(lock)
            }
            Event::LevelRose => Moment::Level,
            &Event::GarbageRose(rows) if self.may_flash(at) => Moment::Rise(rows),
            Event::Ended(Outcome::Won) => Moment::End(End::Won),
            Event::Ended(Outcome::Lost) => Moment::End(End::Lost),
            Event::Pressed(button) => {
                self.presses.retain(|(_, other)| other != button);
                return self.presses.push((at, *button));
            }
            _ => return,
        };
        self.moments.retain(|&(then, moment)| at - then < moment.is_kept_for());
        self.moments.push((at, moment));
    }

    /// For a game that has ended, whose last moments play on.
    pub fn go_on(&mut self, now: Clock) {
        self.afterwards = (now - *self.stopped_at.get_or_insert(now)).min(MINUTE) as Ms;
    }

    /// The game that has just ended is a new best.
    pub fn celebrate(&mut self) {
        if let Some((_, Moment::End(end))) = self.moments.last_mut() {
            *end = End::Best;
        }
    }

    /// The moments that are to be seen, each with its age. A game that is shown at its end is at
    /// rest, unless it has been told to go on.
    fn ages(&self, game: &Game) -> impl DoubleEndedIterator<Item = (Ms, Moment)> {
        let is_at_rest = game.outcome().is_some() && self.stopped_at.is_none();
        let now = game.time() + self.afterwards;
        let moments = if is_at_rest { &[] } else { &self.moments[..] };
        moments.iter().map(move |&(at, moment)| ((now - at).max(0), moment))
    }

    fn locks(&self, game: &Game) -> impl DoubleEndedIterator<Item = (Ms, Lock)> {
        self.ages(game).filter_map(|(age, moment)| match moment {
            Moment::Lock(lock) => Some((age, lock)),
            _ => None,
        })
    }

    fn may_flash(&mut self, at: Ms) -> bool {
        let may = self.last_flash.is_none_or(|last| at - last >= BETWEEN_FLASHES);
        self.last_flash = if may { Some(at) } else { self.last_flash };
        may
    }

    /// The age of the last clear, while play waits for its rows to go.
    fn waiting_clear(&self, game: &Game) -> Option<Ms> {
        let is_waiting = game.piece().is_none() && game.outcome().is_none();
        let (age, _) = self.locks(game).next_back().filter(|_| is_waiting)?;
        (self.before_clear.is_some() && age < clears::WAITING_WIPE).then_some(age)
    }

    /// Whether the scene's well still has the last clear's rows in it.
    pub fn shows_full_rows(&self, game: &Game) -> bool {
        self.waiting_clear(game).is_some()
    }

    pub fn scene(&self, game: &Game, motion: Motion) -> Scene {
        let waiting = self.waiting_clear(game);
        let well = self.before_clear.as_deref().filter(|_| waiting.is_some());
        let mut scene = Scene::still(well.unwrap_or(game.well()).clone());
        (scene.piece, scene.ghost) = (game.piece(), game.ghost());
        scene.rested = game.rest_used().unwrap_or(0) * 2 / 5;
        danger::draw(game, motion, &mut scene);
        for (age, moment) in self.ages(game).filter(|_| motion > Motion::Still) {
            match moment {
                Moment::Lock(lock) => lock.draw(age, waiting == Some(age), motion, &mut scene),
                Moment::Drop { piece, rows } => trail(piece, rows, age, &mut scene),
                Moment::Level => level(age, &mut scene),
                Moment::Rise(rows) => rise(rows, age, motion, &mut scene),
                Moment::End(end) => end.draw(age, motion, &mut scene),
            }
        }
        scene
    }

    /// The attacks that are leaving, if they go anywhere, and those that are arriving.
    pub fn shots(&self, game: &Game, has_opponent: bool, motion: Motion) -> Vec<Shot> {
        let locks = self.locks(game).filter(|_| has_opponent);
        let leaving = locks.filter_map(|(age, lock)| attacks::leaving(lock, age, motion));
        leaving.chain(attacks::arriving(game, motion)).collect()
    }

    /// When the last attack left, and its rows.
    pub fn last_sent(&self) -> Option<(Ms, u8)> {
        self.moments.iter().rev().find_map(|&(at, moment)| match moment {
            Moment::Lock(Lock { sent: rows @ 1.., .. }) => Some((at, rows)),
            _ => None,
        })
    }

    /// The names of a notable clear, and then of a new level, to go beside the well. A chain that
    /// could grow into a surge stays in sight.
    pub fn callout(&self, game: &Game) -> Vec<(String, Tone)> {
        let (rules, chain) = (game.rules_in_force(), game.momentum().chain);
        let notable = self.locks(game).rfind(|(age, lock)| lock.is_notable() && *age < CALLOUT);
        let mut lines = match notable {
            Some((_, lock)) => feats::of(lock.piece.kind(), lock.clear, rules),
            None if chain > 0 && rules.as_changes().attack == Some(Sending::League) => {
                vec![feats::chain(chain)]
            }
            None => Vec::new(),
        };
        if self.has_just_levelled(game) {
            lines.push((words::level_number(game.tally().level), Tone::Good));
        }
        lines
    }

    /// For the greatest moments, and only where it hides neither the stack nor the piece.
    pub fn banner(&self, game: &Game, motion: Motion) -> Option<Banner> {
        let banner =
            |title, tone| Some(Banner { title, note: String::new(), tone, is_final: false });
        let is_in_the_way = game.well().height() > *Banner::ROWS.start()
            || game.piece().iter().flat_map(|piece| piece.cells()).any(Banner::covers);
        let mut latest_first = self.ages(game).rev().filter(|_| motion > Motion::Still);
        latest_first.find_map(|(age, moment)| match moment {
            Moment::End(end) if age < end.lasts() => {
                let (title, tone) = end.title();
                let note = loss::why(game).unwrap_or_default();
                Some(Banner { title, note, tone, is_final: true })
            }
            _ if age >= BANNER || is_in_the_way => None,
            Moment::Lock(lock) if lock.clear.emptied => {
                banner(words::callout_perfect_clear(), Tone::Good)
            }
            Moment::Level => banner(words::level_number(game.tally().level), Tone::Plain),
            _ => None,
        })
    }

    pub fn has_just_levelled(&self, game: &Game) -> bool {
        self.ages(game).any(|(age, moment)| matches!(moment, Moment::Level) && age < CALLOUT)
    }

    /// Whether the game's end is still being shown, ahead of its result.
    pub fn is_ending(&self, game: &Game, motion: Motion) -> bool {
        let is_running = |(age, moment)| matches!(moment, Moment::End(end) if age < end.lasts());
        motion > Motion::Still && self.ages(game).any(is_running)
    }

    /// Whether a replay should show this button as down. A tap is lit for long enough to see.
    pub fn is_lit(&self, game: &Game, button: Button) -> bool {
        let just_pressed = |&(at, pressed): &(Ms, Button)| {
            pressed == button && game.time() - at < KEY_LIT && game.outcome().is_none()
        };
        game.is_down(button) || self.presses.iter().any(just_pressed)
    }

    /// The game's time when the picture next changes by itself, which is now if it is moving.
    pub fn next_change(&self, game: &Game, motion: Motion) -> Option<Ms> {
        let moments = self.ages(game).filter_map(|(age, moment)| moment.next_change(age, motion));
        let waits = [
            self.waiting_clear(game)
                .map(|age| if motion == Motion::Still { clears::WAITING_WIPE - age } else { 0 }),
            game.rest_used().map(|_| DIMMING_STEP),
            attacks::next_change(game, motion),
            danger::next_change(game, motion),
        ];
        let soonest = waits.into_iter().flatten().chain(moments).min();
        soonest.map(|wait| game.time() + wait).into_iter().chain(game.next_change()).min()
    }
}

impl Moment {
    const fn is_kept_for(self) -> Ms {
        match self {
            Self::Drop { .. } => TRAIL,
            Self::Rise(_) => RISE,
            Self::Lock(Lock { clear, .. }) if clear.rows == 0 && !self.has_a_caption() => 0,
            Self::Lock(_) | Self::Level | Self::End(_) => CALLOUT,
        }
    }

    /// Words or a number, which stay when it has stopped moving.
    const fn has_a_caption(self) -> bool {
        match self {
            Self::Lock(lock) => lock.is_notable() || lock.sent > 0,
            Self::Level => true,
            _ => false,
        }
    }

    /// How long until it looks different, which is 0 while it moves.
    fn next_change(self, age: Ms, motion: Motion) -> Option<Ms> {
        let moves_for = match self {
            _ if motion == Motion::Still => 0,
            Self::Drop { .. } => return (age < TRAIL).then_some(TRAIL_STEP - age % TRAIL_STEP),
            Self::Lock(lock) => lock.moves_for(),
            Self::Level => LEVEL_SWEEP,
            Self::Rise(_) => RISE,
            Self::End(end) => end.lasts(),
        };
        if age < moves_for {
            return Some(0);
        }
        let ends = [attacks::FLIGHT, BANNER, CALLOUT].into_iter().filter(|_| self.has_a_caption());
        ends.map(|end| end - age).find(|&left| left > 0)
    }
}

/// The streak above a piece that was hard-dropped.
fn trail(piece: Piece, rows: u8, age: Ms, scene: &mut Scene) {
    let Some(progress) = progress(age - age % TRAIL_STEP, TRAIL) else { return };
    let (cells, length) = (piece.cells(), rows.min(6) as i8);
    for step in 1..=length {
        let opacity = (100 - progress) * i32::from(length + 1 - step) / i32::from(length) / 4;
        let tops = cells.into_iter().filter(|&(x, y)| !cells.contains(&(x, y + 1)));
        let patch = |(x, y)| Patch::cell((x, y + step), Ink::Piece(piece.kind()), opacity);
        scene.behind.extend(tops.map(patch));
    }
}

fn level(age: Ms, scene: &mut Scene) {
    if let Some(progress) = progress(age, LEVEL_SWEEP) {
        scene.behind.extend(light::sweep(Ink::Tone(Tone::Good), progress));
    }
}

/// The new rows are lit, and they jolt the stack.
fn rise(rows: u8, age: Ms, motion: Motion, scene: &mut Scene) {
    let Some(progress) = progress(age, RISE) else { return };
    let height = CELL * i32::from(rows);
    scene.over.push(Patch::band(0, height, Ink::Tone(Tone::Bad), (100 - progress) * 2 / 5));
    light::shake(8 + 2 * i32::from(rows), age, motion, scene);
}
