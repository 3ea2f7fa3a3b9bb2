//! What is in the well at this instant. Each animation is a function of an event and its age.

use fourfall_engine::{Attack, Button, Cell, Clear, Event, Game, Kind, Ms, Piece, Spin, Well};

use crate::{
    Tone,
    palette::{Colour, Palette},
};

/// A well, ready to draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub well: Well,
    pub piece: Option<Piece>,
    /// How much of its rest the piece has used, from 0 to 100. It dims by that.
    pub rested: u8,
    pub ghost: Option<Piece>,
    /// Placements to outline: what was played, or what would be better.
    pub marks: Vec<([Cell; 4], Look)>,
    pub trail: Option<Trail>,
    pub wipe: Option<Wipe>,
    /// How far down the whole well is knocked, in hundredths of a cell.
    pub shake: u8,
    /// Garbage rows that are ready to rise, and all that wait.
    pub meter: (u8, u8),
    /// It is not being played, and should stand back.
    pub faded: bool,
}

/// What an outline stands for. Each differs in more than its colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// Where a piece of this kind would be.
    Piece(Kind),
    Played,
    Better,
    Hint,
    /// It only points at some cells.
    Plain,
}

impl Look {
    pub const fn colour(self, palette: &Palette) -> Colour {
        match self {
            Self::Piece(kind) => palette.piece(kind),
            Self::Played => palette.tone(Tone::Bad),
            Self::Better => palette.tone(Tone::Good),
            Self::Hint | Self::Plain => palette.text,
        }
    }
}

/// The streak above a piece that was hard-dropped.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub piece: Piece,
    pub rows: u8,
    /// From 0 to 100.
    pub progress: u8,
}

/// Full rows on their way out.
#[derive(Clone, Debug, PartialEq)]
pub struct Wipe {
    pub rows: Vec<i8>,
    /// From 0 to 100.
    pub progress: u8,
    /// The rows are still in the scene's well, because play is waiting for them.
    pub waiting: bool,
    flashes: bool,
}

/// The last event of each kind that leaves a mark, and its time.
#[derive(Clone, Debug, Default)]
pub struct Recent {
    drop: Option<(Ms, Piece, u8)>,
    /// The well with its full rows still in.
    clear: Option<(Ms, Box<Well>)>,
    notable: Option<(Ms, Clear)>,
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

impl Scene {
    /// The ghost, and then the marks.
    pub fn outlines(&self) -> impl Iterator<Item = ([Cell; 4], Look)> {
        let ghost = self.ghost.map(|ghost| (ghost.cells(), Look::Piece(ghost.kind())));
        ghost.into_iter().chain(self.marks.iter().copied())
    }

    pub fn still(well: Well) -> Self {
        let (piece, ghost, trail, wipe) = Default::default();
        Self {
            well,
            piece,
            rested: 0,
            ghost,
            trail,
            wipe,
            marks: Vec::new(),
            shake: 0,
            meter: (0, 0),
            faded: false,
        }
    }
}

impl Wipe {
    /// The rows part from the middle. This is how much has gone of a half that is `half` long.
    pub fn gone(&self, half: i32) -> i32 {
        let progress = i32::from(self.progress);
        if self.waiting {
            (half * (progress - 25).max(0) / 70).min(half)
        } else {
            half * progress / 100
        }
    }

    /// How white the rest of them is, from 0 to 100.
    pub fn flash(&self) -> u32 {
        let brightest = if self.waiting { 85 } else { 60 };
        if self.flashes { brightest - u32::from(self.progress) / 2 } else { 0 }
    }
}

/// From 0 to 100, while an animation that began at `since` is running.
fn progress(game: &Game, since: Ms, lasts: Ms) -> Option<u8> {
    let age = game.time() - since;
    (age < lasts && game.outcome().is_none()).then(|| (100 * age / lasts) as u8)
}

impl Recent {
    pub fn follow(&mut self, at: Ms, event: &Event) {
        match event {
            Event::HardDropped { piece, rows, .. } => self.drop = Some((at, *piece, *rows)),
            Event::Locked { piece, before, clear, .. } => {
                if clear.rows > 0 {
                    let (_, well) = self.clear.insert((at, before.clone()));
                    well.add(*piece);
                }
                if clear.rows == 4 || clear.spin != Spin::None || clear.combo > 1 || clear.emptied {
                    self.notable = Some((at, *clear));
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

    /// The names of a notable clear or a new level, to go beside the well.
    pub fn callout(&self, game: &Game) -> Vec<(String, Tone)> {
        let mut lines = Vec::new();
        if let Some((_, clear)) =
            self.notable.filter(|&(at, _)| progress(game, at, CALLOUT).is_some())
        {
            let rows = ["", "single", "double", "triple", "quad"][usize::from(clear.rows.min(4))];
            match clear.spin {
                Spin::None if clear.rows == 4 => lines.push(("Quad".into(), Tone::Quad)),
                Spin::None => {}
                Spin::Mini => {
                    lines.push((format!("T-spin mini {rows}").trim_end().into(), Tone::Spin))
                }
                Spin::Full => lines.push((format!("T-spin {rows}").trim_end().into(), Tone::Spin)),
            }
            if game.rules().scores_streaks() {
                lines.extend(clear.emptied.then(|| ("Perfect clear".into(), Tone::Good)));
                lines.extend(clear.back_to_back.then(|| ("Back-to-back".into(), Tone::Accent)));
                lines.extend(
                    (clear.combo > 1).then(|| (format!("{} combo", clear.combo - 1), Tone::Plain)),
                );
            }
        }
        if self.level.and_then(|at| progress(game, at, CALLOUT)).is_some() {
            lines.push((format!("Level {}", game.tally().level), Tone::Good));
        }
        lines
    }

    /// Whether a replay should show this button as down. A tap is lit for long enough to see.
    pub fn is_lit(&self, game: &Game, button: Button) -> bool {
        let just_pressed =
            |&(at, it): &(Ms, Button)| it == button && progress(game, at, KEY_LIT).is_some();
        game.is_down(button) || self.presses.iter().any(just_pressed)
    }

    /// The game's time when the picture next changes by itself, which is now if it is moving.
    pub fn next_change(&self, game: &Game, calm: bool) -> Option<Ms> {
        let trails = !calm && self.drop.and_then(|(at, ..)| progress(game, at, TRAIL)).is_some();
        let moving = (trails || self.wipe(game, calm).is_some()).then(|| game.time());
        let dimming = game.rest_used().map(|_| game.time() + DIMMING_STEP);
        let callout_ends =
            |at: Option<Ms>| at.map(|at| at + CALLOUT).filter(|&end| end > game.time());
        let callouts = [callout_ends(self.notable.map(|it| it.0)), callout_ends(self.level)];
        let ripens = game.meter().map(|it| it.at + Attack::WAIT).find(|&at| at > game.time());
        [moving, dimming, ripens, game.next_change()].into_iter().chain(callouts).flatten().min()
    }
}
