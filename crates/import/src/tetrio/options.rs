//! A game's options, with TETR.IO's defaults for those that it leaves out. Times are in frames.

mod others;

use fourfall_engine::{Changes, Goal, Kicks, Replay, Spins};
use serde_json::{Map, Value};

use super::{
    FRAMES_A_SECOND,
    attack::{Attacks, Combos},
    falling::{Movement, Spinning},
    garbage::{Blocking, Rising},
    keys::{Early, Handling},
    levels::Levels,
    random::Dealing,
};
use crate::{Error, given::Given};

pub struct Options {
    pub engine: Engine,
    pub seed: f64,
    pub dealing: Dealing,
    /// Whether the first piece may not be an S, a Z or an O.
    pub starts_flat: bool,
    pub previews: u16,
    pub goal: Goal,
    pub handling: Handling,
    pub movement: Movement,
    pub has_half_turn: bool,
    pub has_hard_drop: bool,
    pub has_hold: bool,
    pub holds_again: bool,
    /// In rows a frame.
    pub gravity: Growing,
    /// Whether gravity of 20 rows a frame takes a piece down before any key can act.
    pub falls_instantly: bool,
    pub levels: Option<Levels>,
    pub wait: u32,
    /// In place of `wait`.
    pub clear_wait: u32,
    /// Whether a clear saves a piece that is too high.
    pub clears_save: bool,
    pub loses_by_locking_above: bool,
    pub attacks: Attacks,
    pub rising: Rising,
}

/// A file's layout tells which it is from, since the later one calls its solo games version 15.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Engine {
    /// Version 15.
    Of2022,
    /// Version 19.
    Of2024,
}

/// A number that starts to grow some way into the game.
#[derive(Clone, Copy)]
pub struct Growing {
    first: f64,
    from_frame: f64,
    each_second: f64,
}

impl Growing {
    pub const fn first(self) -> f64 {
        self.first
    }

    pub fn at(self, frame: u32) -> f64 {
        self.first + self.grown_by(frame)
    }

    pub fn grown_by(self, frame: u32) -> f64 {
        (f64::from(frame) - self.from_frame).max(0.0) * self.each_second / FRAMES_A_SECOND
    }
}

impl Options {
    pub fn read(options: &Map<String, Value>, engine: Engine) -> Result<Self, Error> {
        let given = &mut Given::new(options);
        match given.take("version") {
            Some(version) if version == 15 || version == 19 => {}
            Some(other) => return Err(Error::Version(other.to_string(), "TETR.IO's 15 and 19")),
            None => return Err(Error::Damaged("options, which have no version")),
        }
        for (name, only) in others::FIXED {
            given.require(name, only)?;
        }
        let seed = given.take("seed").and_then(|seed| seed.as_f64());
        let options = Self {
            engine,
            seed: seed.ok_or(Error::Damaged("options, which have no seed"))?,
            dealing: given.choice("bagtype", Dealing::NAMED)?,
            starts_flat: given.flag("no_szo", false)?,
            previews: previews(given)?,
            goal: goal(given)?,
            handling: handling(given)?,
            movement: movement(given, engine)?,
            has_half_turn: given.flag("allow180", false)?,
            has_hard_drop: given.flag("allow_harddrop", true)?,
            has_hold: given.flag("display_hold", true)?,
            holds_again: given.flag("infinite_hold", false)?,
            gravity: growing(given, ("g", 0.02), "gmargin", "gincrease")?,
            falls_instantly: given.flag("gravitymay20g", engine == Engine::Of2024)?,
            levels: levels(given)?,
            wait: given.count("are", 0)?,
            clear_wait: given.count("lineclear_are", 0)?,
            clears_save: given.flag("clutch", true)?,
            loses_by_locking_above: !given.flag("nolockout", false)?,
            attacks: attacks(given)?,
            rising: rising(given, engine)?,
        };
        given.check_the_rest(others::HARMLESS)?;
        Ok(options)
    }

    /// As near as our rules come.
    pub fn as_changes(&self) -> Changes {
        let mut changes = Changes::default();
        changes.kicks = Some(self.movement.kicks);
        changes.spins = Some(match self.movement.spinning {
            Spinning::None => Spins::None,
            Spinning::T | Spinning::TWedged => Spins::T,
            _ => Spins::All,
        });
        (changes.hold, changes.previews) = (Some(self.has_hold), Some(self.previews));
        changes
    }
}

fn previews(given: &mut Given) -> Result<u16, Error> {
    let count = given.count("nextcount", 5)?.min((*Changes::PREVIEWS.end()).into());
    Ok(if given.flag("display_next", true)? { count as u16 } else { 0 })
}

fn goal(given: &mut Given) -> Result<Goal, Error> {
    // Engine 15 has these three in one object.
    if let Some(Value::Object(objective)) = given.take("objective") {
        for (part, value) in objective {
            given.put(format!("objective_{part}"), value);
        }
    }
    let (lines, time) = (given.count("objective_count", 0)?, given.count("objective_time", 0)?);
    let goals = [
        ("none", Goal::Survive),
        ("lines", Goal::Lines(lines)),
        ("timed", Goal::Time(time as i32)),
    ];
    match given.choice("objective_type", &goals)? {
        Goal::Lines(0 | 10_001..) => Err(Error::unplayable("objective_count", &lines)),
        Goal::Time(time) if !(1000..=Replay::LATEST).contains(&time) => {
            Err(Error::unplayable("objective_time", &time))
        }
        goal => Ok(goal),
    }
}

fn handling(given: &mut Given) -> Result<Handling, Error> {
    let Some(Value::Object(own)) = given.take("handling") else {
        return Err(Error::Damaged("options, which have no handling"));
    };
    let own = &mut Given::new(&own);
    let of_the_room = given.flag("room_handling", false)?;
    let mut number = |name: &str, usual| {
        let room = given.number(&format!("room_handling_{name}"), usual)?;
        own.number(name, usual).map(|own| if of_the_room { room } else { own })
    };
    let handling = Handling {
        arr: number("arr", 2.0)?,
        das: number("das", 10.0)?,
        soft_drop_factor: number("sdf", 6.0)?,
        dcd: own.number("dcd", 0.0)?,
        das_cancel: own.flag("cancel", false)?,
        guards_drops: own.flag("safelock", true)?,
        prefers_soft_drop: own.flag("may20g", false)?,
        early_turn: own.choice("irs", Early::NAMED)?,
        early_hold: own.choice("ihs", Early::NAMED)?,
    };
    own.check_the_rest("")?;
    Ok(handling)
}

fn movement(given: &mut Given, engine: Engine) -> Result<Movement, Error> {
    let kicks = [("SRS+", Kicks::SrsPlus), ("SRS", Kicks::Srs), ("none", Kicks::None)];
    Ok(Movement {
        engine,
        kicks: given.choice("kickset", &kicks)?,
        spinning: given.choice("spinbonuses", Spinning::NAMED)?,
        rest: given.number("locktime", 30.0)?,
        restarts: given.count("lockresets", 15)?,
        is_endless: given.flag("infinite_movement", false)?
            | given.flag("infinitemovement", false)?,
    })
}

fn growing(
    given: &mut Given,
    (name, usual): (&str, f64),
    margin: &str,
    increase: &str,
) -> Result<Growing, Error> {
    Ok(Growing {
        first: given.number(name, usual)?,
        from_frame: given.number(margin, 0.0)?,
        each_second: given.number(increase, 0.0)?,
    })
}

fn levels(given: &mut Given) -> Result<Option<Levels>, Error> {
    // Engine 15 has shorter names for these.
    let (base, step) = (given.number("gbase", 0.8)?, given.number("gspeed", 0.007)?);
    let fixed_lines = given.count("levelstaticspeed", 10)?;
    let levels = Levels {
        first: given.count("startinglevel", 1)?,
        base: given.number("levelgbase", base)?,
        step: given.number("levelgspeed", step)?,
        pace: given.number("levelspeed", 1.0)?,
        fixed_lines: given.flag("levelstatic", false)?.then_some(fixed_lines),
        shortens_rest: given.flag("masterlevels", false)?,
    };
    Ok(given.flag("levels", false)?.then_some(levels))
}

fn attacks(given: &mut Given) -> Result<Attacks, Error> {
    let surge = (given.count("b2bcharge_at", 4)?, given.count("b2bcharge_base", 0)?);
    let for_emptying = given.number("allclear_garbage", 10.0)?;
    Ok(Attacks {
        multiplier: growing(given, ("garbagemultiplier", 1.0), "garbagemargin", "garbageincrease")?,
        combos: given.choice("combotable", Combos::NAMED)?,
        chains_grow: given.flag("b2bchaining", false)?,
        surge: given.flag("b2bcharging", false)?.then_some(surge),
        for_emptying: if given.flag("allclears", true)? { for_emptying } else { 0.0 },
        chain_for_emptying: given.count("allclear_b2b", 0)?,
        emptying_chain_sends: given.flag("allclear_b2b_sends", false)?,
        emptying_chain_adds: given.flag("allclear_b2b_dupes", true)?,
        pays_for_digging: given.flag("garbagespecialbonus", false)?,
        rounds_by_chance: given.choice("roundmode", &[("down", false), ("rng", true)])?,
        most: Some(given.count("garbageattackcap", 0)?).filter(|&most| most > 0),
    })
}

fn rising(given: &mut Given, engine: Engine) -> Result<Rising, Error> {
    // Engine 15's only choice is true or false, and neither has attacks cancel as they cross.
    let passing = [("zero", true), ("limited", false), ("false", false)];
    Ok(Rising {
        travel: given.count("garbagespeed", 20)?,
        at_once: growing(given, ("garbagecap", 8.0), "garbagecapmargin", "garbagecapincrease")?,
        most_at_once: given.number("garbagecapmax", 40.0)?,
        most_waiting: Some(given.count("garbageabsolutecap", 0)?).filter(|&most| most > 0),
        blocking: given.choice("garbageblocking", Blocking::NAMED)?,
        crossing_cancels: given.choice("passthrough", &passing)? && engine == Engine::Of2024,
        opening: given.count("openerphase", 0)?,
        moves_between_attacks: given.number("messiness_change", 1.0)?,
        moves_between_rows: given.number("messiness_inner", 0.0)?,
        never_stays: given.flag("messiness_nosame", false)?,
        keeps_from_walls: given.flag("messiness_center", false)?,
    })
}
