//! From something to work on, to the lesson or drill for it.

use fourfall_bot::Drill;

use super::{drills, lessons};
use crate::{
    coach::Stop,
    shell::{Context, Go},
    words,
};

/// Something that a player can be sent to work on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skill {
    Holes,
    FlatStack,
    Quads,
    TSpins,
    Digging,
    Pace,
    Finesse,
}

enum Way {
    Lesson(Stop),
    Drill(Drill),
}

/// For a button that leads there.
pub fn label(skill: Skill, context: &Context) -> String {
    match way(skill, context) {
        Way::Lesson(start) => words::to_lesson((start.lesson().name)()),
        Way::Drill(drill) => words::to_drill(drills::name(drill)),
    }
}

pub fn open(skill: Skill, context: &mut Context) -> Go {
    match way(skill, context) {
        Way::Lesson(start) => lessons::start(start, context),
        Way::Drill(drill) => drills::start(drill, context),
    }
}

/// Its lesson until that has been passed, and then its drill.
fn way(skill: Skill, context: &Context) -> Way {
    let (lesson, drill) = match skill {
        Skill::Holes => ("holes", Drill::Flat),
        Skill::FlatStack => ("flat", Drill::Flat),
        Skill::Quads => ("quads", Drill::Quad),
        Skill::TSpins => ("spins", Drill::TSpin),
        Skill::Digging => ("digging", Drill::Dig),
        Skill::Pace => ("hold", Drill::Flat),
        Skill::Finesse => ("finesse", Drill::Finesse),
    };
    match context.profile.progress().has_passed(lesson) {
        true => Way::Drill(drill),
        false => Way::Lesson(Stop::first_of(lesson).expect("each skill's lesson is in the course")),
    }
}
