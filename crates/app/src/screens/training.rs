//! From a habit to work on, to the lesson or drill for it.

use fourfall_bot::Drill;

use super::{drills, lessons};
use crate::{
    coach::Stop,
    shell::{Context, Control, Go},
    study::Habit,
    view::Style,
    words,
};

enum Way {
    Lesson(Stop),
    Drill(Drill),
}

/// Its action should [`open`] the same habit's.
pub fn button<Action>(habit: Habit, action: Action, context: &Context) -> Control<Action> {
    let label = match way(habit, context) {
        Way::Lesson(start) => words::to_lesson((start.lesson().name)()),
        Way::Drill(drill) => words::to_drill(drills::name(drill)),
    };
    Control::does(Style::Button, label, action)
}

pub fn open(habit: Habit, context: &mut Context) -> Go {
    match way(habit, context) {
        Way::Lesson(start) => lessons::start(start, context),
        Way::Drill(drill) => drills::start(drill, context),
    }
}

/// The names of a habit's lesson and of its drill.
pub fn training_for(habit: Habit) -> [String; 2] {
    let (start, drill) = lesson_and_drill(habit);
    [(start.lesson().name)(), drills::name(drill)]
}

/// Its lesson until that has been passed, and then its drill.
fn way(habit: Habit, context: &Context) -> Way {
    let (start, drill) = lesson_and_drill(habit);
    match context.profile.progress().has_passed(start.lesson().id) {
        true => Way::Drill(drill),
        false => Way::Lesson(start),
    }
}

fn lesson_and_drill(habit: Habit) -> (Stop, Drill) {
    let (lesson, drill) = match habit {
        Habit::Holes => ("holes", Drill::Flat),
        Habit::RoughStack => ("flat", Drill::Flat),
        Habit::NoQuads => ("quads", Drill::Quad),
        Habit::WastedTs => ("spins", Drill::TSpin),
        Habit::SlowDigging => ("digging", Drill::Dig),
        Habit::Hesitation => ("hold", Drill::Flat),
        Habit::Finesse => ("finesse", Drill::Finesse),
    };
    (Stop::first_of(lesson).expect("each habit's lesson is in the course"), drill)
}
