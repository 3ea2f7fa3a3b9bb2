//! The list of drills.

use fourfall_bot::{Drill, Opener, Opening, Reply};
use fourfall_engine::RuleSet;

use super::{
    parts::setting::{self, Change},
    play,
};
use crate::{
    coach::{AwaitedPuzzle, drills},
    play::Exercise,
    settings::table::{DIFFICULTY, MIRRORED, OUTLINES},
    shell::{Context, Control, Form, Go, Screen},
    view::Style,
    words::{self, format},
};

#[derive(Default)]
pub struct Drills {
    awaited: Option<AwaitedPuzzle>,
}

#[derive(Clone)]
pub enum Action {
    Drill(Drill),
    Change(Change),
    Back,
}

/// From any screen. The list shows while the bot makes the puzzle.
pub fn start(drill: Drill, context: &mut Context) -> Go {
    let mut list = Drills::default();
    match list.act(Action::Drill(drill), context) {
        Go::Stay => Go::to(list),
        started => started,
    }
}

pub fn name(drill: Drill) -> String {
    match drill {
        Drill::TSpin => words::drill_t_spin(),
        Drill::Dig => words::drill_dig(),
        Drill::PerfectClear => words::drill_perfect_clear(),
        Drill::Flat => words::drill_flat(),
        Drill::Quad => words::quads_name(),
        Drill::Finesse => words::finesse(),
        Drill::Opener(Opening { opener, .. }) => match opener {
            Opener::Tki => words::drill_tki(),
            Opener::DtCannon => words::drill_dt_cannon(),
            Opener::PerfectClear => words::drill_perfect_clear_opener(),
        },
        Drill::Clean | Drill::Combo | Drill::Cancel => words::lessons(),
    }
}

/// Its success rate or, for finesse, its best score, once there is one.
pub fn standing(exercise: &Exercise, context: &Context) -> Option<String> {
    let progress = context.profile.progress();
    match (drills::rate_name(exercise), progress.best_finesse) {
        (Some(name), _) => progress.rate(&name).map(|(right, of)| words::success_rate(right, of)),
        (None, 0) => None,
        (None, best) => Some(words::best_finesse(best, exercise.puzzle.pieces)),
    }
}

impl Screen for Drills {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let drill = |drill, phrase| {
            let exercise = drills::exercise(drill, context.settings());
            let is_awaited = self.awaited.as_ref().is_some_and(|it| it.exercise == exercise);
            Control::does(Style::Item, name(drill), Action::Drill(drill))
                .value(if is_awaited { words::one_moment() } else { phrase })
                .note(standing(&exercise, context).unwrap_or_default())
        };
        let opener = |opener, phrase| drill(drills::opener(opener), phrase);
        let rows = vec![
            drill(Drill::Finesse, words::finesse_phrase()),
            Control::new(Style::Heading, words::puzzles()),
            drill(Drill::Flat, words::drill_flat_phrase()),
            drill(Drill::Quad, words::drill_quad_phrase()),
            drill(Drill::TSpin, words::drill_t_spin_phrase()),
            drill(Drill::Dig, words::drill_dig_phrase()),
            drill(Drill::PerfectClear, words::drill_perfect_clear_phrase()),
            setting::row(&DIFFICULTY, Action::Change, context),
            Control::new(Style::Heading, words::openers()),
            opener(Opener::Tki, words::drill_tki_phrase()),
            opener(Opener::DtCannon, words::drill_dt_cannon_phrase()),
            opener(Opener::PerfectClear, words::drill_perfect_clear_opener_phrase()),
            setting::row(&MIRRORED, Action::Change, context),
            setting::row(&OUTLINES, Action::Change, context),
            Control::new(Style::Text, words::drills_are_modern(format::rules(RuleSet::Modern))),
        ];
        Form::sheet("drills", words::drills(), rows, Action::Back)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Drill(Drill::Finesse) => {
                play::practise(drills::finesse(context.games.lineup.fresh_seed()), context)
            }
            Action::Drill(drill) => {
                let Context { profile, requests, .. } = context;
                self.awaited = Some(AwaitedPuzzle::ask(drill, profile.settings(), requests));
                Go::Stay
            }
            Action::Change(change) => {
                change.make(context);
                Go::Stay
            }
            Action::Back => Go::Back,
        }
    }

    fn pause(&mut self) {
        self.awaited = None;
    }

    fn hear(&mut self, reply: Option<&Reply>, context: &mut Context) -> Go {
        self.awaited.take_if(|_| reply.is_none());
        let puzzle =
            self.awaited.as_ref().zip(reply).and_then(|(awaited, reply)| awaited.answer(reply));
        puzzle.map_or(Go::Stay, |puzzle| play::practise(puzzle, context))
    }
}
