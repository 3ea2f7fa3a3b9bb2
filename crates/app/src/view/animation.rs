//! What moves in the well. Each animation is a function of an event and its age.

use fourfall_engine::{Attack, Button, Clear, Event, Game, Kind, Ms, Piece, Sending, Spin, Well};

use super::{Scene, Tone, Trail, Wipe, feats};
use crate::words;

/// The last event of each kind that leaves a mark, and its time.
#[derive(Clone, Debug, Default)]
pub struct Animations {
    drop: Option<(Ms, Piece, u8)>,
    /// The well with its full rows still in.
    clear: Option<(Ms, Box<Well>)>,
    notable: Option<(Ms, Kind, Clear)>,
    level: Option<Ms>,
    presses: Vec<(Ms, Button)>,
}

const SHAKE: Ms = 100;
const TRAIL: Ms = 160;
/// As long as Classic's wait.
const WAITING_WIPE: Ms = 400;
const QUICK_WIPE: Ms = 200;
const CALLOUT: Ms = 2000;
const KEY_LIT: Ms = 90;
/// A resting piece dims in steps, which costs far less than every frame would.
const DIMMING_STEP: Ms = 50;

/// From 0 to 100, while an animation that began at `since` is running.
fn progress(game: &Game, since: Ms, lasts: Ms) -> Option<u8> {
    let age = game.time() - since;
    (age < lasts && game.outcome().is_none()).then(|| (100 * age / lasts) as u8)
}

impl Animations {
    pub fn follow(&mut self, at: Ms, event: &Event) {
        match event {
            Event::HardDropped { piece, rows, .. } => self.drop = Some((at, *piece, *rows)),
            Event::Locked { piece, before, clear, .. } => {
                if clear.rows > 0 {
                    let (_, well) = self.clear.insert((at, before.clone()));
                    well.add(*piece);
                }
                let is_difficult = clear.rows == 4 || clear.spin != Spin::None;
                if is_difficult || clear.combo > 1 || clear.emptied || clear.surge > 0 {
                    self.notable = Some((at, piece.kind(), *clear));
                }
            }
            Event::LevelRose => self.level = Some(at),
            Event::Pressed(button) => {
                self.presses.retain(|(_, other)| other != button);
                self.presses.push((at, *button));
            }
            _ => {}
        }
    }

    pub fn scene(&self, game: &Game, calm: bool) -> Scene {
        let mut scene = Scene::still(game.well().clone());
        (scene.piece, scene.ghost) = (game.piece(), game.ghost());
        scene.rested = game.rest_used().unwrap_or(0);
        if let Some((at, piece, rows)) = self.drop.filter(|_| !calm) {
            scene.trail = progress(game, at, TRAIL).map(|progress| Trail { piece, rows, progress });
            scene.shake = progress(game, at, SHAKE).map_or(0, |progress| (100 - progress) / 6);
        }
        for attack in game.meter().take(Well::VISIBLE as usize) {
            let add = |rows: u8| rows.saturating_add(attack.rows).min(Well::VISIBLE as u8);
            let is_ready = attack.at + Attack::WAIT <= game.time();
            scene.meter =
                (if is_ready { add(scene.meter.0) } else { scene.meter.0 }, add(scene.meter.1));
        }
        scene.wipe = self.wipe(game, calm);
        if let (Some(Wipe { waiting: true, .. }), Some((_, well))) = (&scene.wipe, &self.clear) {
            scene.well = (**well).clone();
        }
        scene
    }

    fn wipe(&self, game: &Game, calm: bool) -> Option<Wipe> {
        let (at, well) = self.clear.as_ref()?;
        let waiting = game.piece().is_none();
        let progress = progress(game, *at, if waiting { WAITING_WIPE } else { QUICK_WIPE })?;
        let rows = (0..Well::HEIGHT).filter(|&y| well.is_full(y)).collect();
        (waiting || !calm).then_some(Wipe { rows, progress, waiting, flashes: !calm })
    }

    /// The names of a notable clear, and then of a new level, to go beside the well. A chain that
    /// could grow into a surge stays in sight.
    pub fn callout(&self, game: &Game) -> Vec<(String, Tone)> {
        let (rules, chain) = (game.rules_in_force(), game.momentum().chain);
        let mut lines = match self.notable {
            Some((at, kind, clear)) if progress(game, at, CALLOUT).is_some() => {
                feats::of(kind, clear, rules)
            }
            _ if chain > 0 && rules.as_changes().attack == Some(Sending::League) => {
                vec![feats::chain(chain)]
            }
            _ => Vec::new(),
        };
        if self.has_just_levelled(game) {
            lines.push((words::level_number(game.tally().level), Tone::Good));
        }
        lines
    }

    pub fn has_just_levelled(&self, game: &Game) -> bool {
        self.level.is_some_and(|at| progress(game, at, CALLOUT).is_some())
    }

    /// Whether a replay should show this button as down. A tap is lit for long enough to see.
    pub fn is_lit(&self, game: &Game, button: Button) -> bool {
        let just_pressed = |&(at, pressed): &(Ms, Button)| {
            pressed == button && progress(game, at, KEY_LIT).is_some()
        };
        game.is_down(button) || self.presses.iter().any(just_pressed)
    }

    /// The game's time when the picture next changes by itself, which is now if it is moving.
    pub fn next_change(&self, game: &Game, calm: bool) -> Option<Ms> {
        let trails = !calm && self.drop.and_then(|(at, ..)| progress(game, at, TRAIL)).is_some();
        let moving = (trails || self.wipe(game, calm).is_some()).then(|| game.time());
        let dimming = game.rest_used().map(|_| game.time() + DIMMING_STEP);
        let callout_ends =
            |at: Option<Ms>| at.map(|at| at + CALLOUT).filter(|&end| end > game.time());
        let callouts = [callout_ends(self.notable.map(|(at, ..)| at)), callout_ends(self.level)];
        let ripens =
            game.meter().map(|attack| attack.at + Attack::WAIT).find(|&at| at > game.time());
        [moving, dimming, ripens, game.next_change()].into_iter().chain(callouts).flatten().min()
    }
}
