//! Jstris's replay codes, which hold the moves that were made, and no handling.

mod actions;
mod game;
mod lz_string;
mod random;

use fourfall_engine::{Goal, Mode, Ms, Outcome, Replay, Setup};
use serde::Deserialize;
use serde_json::{Map, Value};

use self::{
    actions::Action,
    game::Game,
    random::{Dealer, Dealing, Start},
};
use crate::{Error, given::Given, transcript};

#[derive(Deserialize)]
struct File {
    #[serde(rename = "c")]
    options: Map<String, Value>,
    #[serde(rename = "d")]
    actions: String,
}

struct Config {
    version: f64,
    seed: String,
    /// The mode, and in its low 16 bits which goal.
    mode: u32,
    rule_set: u32,
    pieces: u32,
    dealing: u32,
    /// How far each step of a soft drop goes.
    soft_drop_rows: u8,
    /// In ms.
    lasted: f64,
}

/// Skins, sounds and handling, which the moves already allow for.
const HARMLESS: &str = "arr bp bs das map mClr sc se touch";
const ULTRA: Ms = 120_000;
/// The rule set with no bags, previews or hold.
const MPH: u32 = 3;

pub fn read(text: &str) -> Result<Replay, Error> {
    let File { options, actions } = file(text)?;
    let config = Config::read(&mut Given::new(&options))?;
    let (mut setup, dealer) = (config.setup()?, config.dealer()?);
    let actions = actions::read(&actions)?;
    let mut game = Game::new(dealer.clone(), config.soft_drop_rows, config.rule_set != MPH);
    setup.board = game.play(&actions)?;
    let (well, mut transcript) = game.finish();
    if setup.mode == Mode::Ultra && config.lasted >= f64::from(ULTRA - 1000) {
        transcript.now = transcript.now.max(ULTRA);
    }

    // A code has no totals, but it has every drop, and a race ends with its last.
    let mut replay = transcript.into_replay("Jstris", setup, dealer)?;
    let ours = replay.play();
    let drops = actions.iter().filter(|(_, action)| *action == Action::Drop).count();
    let is_a_race =
        matches!(ours.goal(), Goal::Lines(_) | Goal::Garbage(_)) && !config.is_endless();
    let ends_alike = *ours.well() == well && (!is_a_race || ours.outcome() == Some(Outcome::Won));
    if ours.tally().pieces as usize == drops && ends_alike {
        transcript::mark_exact(&mut replay);
    }
    Ok(replay)
}

fn file(text: &str) -> Result<File, Error> {
    let of_json = |json: &str| serde_json::from_str(json).map_err(|error| Error::of_json(&error));
    if text.starts_with('{') {
        return of_json(text);
    }
    // A space is a wrapped line's, or else a + that has been through a web address.
    let as_pluses = |first| of_json(&lz_string::read(&text.replace(' ', "+"))?).or(Err(first));
    lz_string::read(text).and_then(|json| of_json(&json)).or_else(as_pluses)
}

impl Config {
    fn read(given: &mut Given) -> Result<Self, Error> {
        let version = given.take("v").ok_or(Error::Unknown)?;
        let is_read = |version: &f64| (3.0..=3.3).contains(version);
        let refusal = Error::Version(version.to_string(), "Jstris's 3 to 3.3");
        let seed = given.take("seed").and_then(|seed| Some(seed.as_str()?.to_owned()));
        let [start, end] = ["gameStart", "gameEnd"].map(|name| given.take(name)?.as_f64());
        let soft_drops = [("2", 2), ("0", 1), ("1", 1), ("3", 3), ("4", 21)];
        let config = Self {
            version: version.as_f64().filter(is_read).ok_or(refusal)?,
            seed: seed.ok_or(Error::Damaged("options, which have no seed"))?,
            mode: given.count("m", 0)?,
            rule_set: given.count("r", 0)?,
            pieces: given.count("bbs", 0)?,
            dealing: given.count("rnd", 0)?,
            soft_drop_rows: given.choice("softDropId", &soft_drops)?,
            lasted: end.zip(start).map_or(0.0, |(end, start)| end - start),
        };
        given.check_the_rest(HARMLESS)?;
        Ok(config)
    }

    /// Old codes have only the goal, which is then Sprint's.
    fn mode_and_goal(&self) -> (u32, u32) {
        ((self.mode >> 16).max(1), self.mode & 0xffff)
    }

    fn is_endless(&self) -> bool {
        self.mode_and_goal() == (3, 100)
    }

    /// The nearest of our modes and rules, which the coach judges by and a second try is played by.
    fn setup(&self) -> Result<Setup, Error> {
        let of = |mode| Setup::version_2(mode, 0);
        let race = |mode, goal| {
            let mut setup = of(mode);
            setup.goal = goal;
            setup
        };
        let named = |name: &str| {
            let mut setup = of(Mode::Custom);
            setup.design.name = name.into();
            setup
        };
        let mut setup = match self.mode_and_goal() {
            (1, goal @ 1..=4) => race(Mode::Sprint, [40, 20, 100, 1000][goal as usize - 1]),
            (2, _) => named("Free play"),
            (3, goal @ 1..=3) => race(Mode::Dig, [10, 18, 100][goal as usize - 1]),
            (3, 100) => race(Mode::Dig, 10_000),
            (4, _) => named("Survival"),
            (5, _) => of(Mode::Ultra),
            (6, _) => return Err(Error::Uses("a map".into())),
            (7, _) => named("20TSD"),
            (8, _) => named("PC Mode"),
            (9, _) => return Err(Error::Uses("a usermode".into())),
            (100, _) => of(Mode::Versus),
            _ => return Err(Error::unplayable("m (the mode)", &self.mode)),
        };
        match (self.rule_set, self.pieces) {
            (0, 0) => {}
            (1, _) => return Err(Error::Uses("Big mode".into())),
            (2, _) => return Err(Error::Uses("Pentomino".into())),
            (MPH, 0) => (setup.changes.hold, setup.changes.previews) = (Some(false), Some(0)),
            (0 | MPH, other) => return Err(Error::unplayable("bbs (the pieces)", &other)),
            (other, _) => return Err(Error::unplayable("r (the rule set)", &other)),
        }
        Ok(setup)
    }

    fn dealer(&self) -> Result<Dealer, Error> {
        let dealing = match (self.rule_set, self.dealing) {
            (MPH, _) | (_, 2) => Dealing::AtRandom,
            (_, 0) => Dealing::Bags { sets: 1 },
            (_, 1) => Dealing::Bags { sets: 2 },
            (_, other) => return Err(Error::unplayable("rnd (the randomizer)", &other)),
        };
        let start = match self.mode_and_goal() {
            (1, _) => Start::NoSkew,
            (2, _) => Start::Any,
            _ if self.version < 3.3 => Start::NotTwoSkews,
            _ => Start::Any,
        };
        Ok(Dealer::new(&self.seed, dealing, start))
    }
}
