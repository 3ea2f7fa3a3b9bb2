//! The list of drills.

use fourfall_bot::{Drill, Opener, Reply};
use fourfall_engine::{Mode, Setup};

use super::{
    parts::setting::{self, Change},
    play,
};
use crate::{
    coach::AwaitedPuzzle,
    play::Task,
    settings::table::DIFFICULTY,
    shell::{Context, Control, Form, Go, Screen},
    view::Style,
    words,
};

#[derive(Default)]
pub struct Drills {
    awaited: Option<AwaitedPuzzle>,
}

#[derive(Clone)]
pub enum Action {
    Finesse,
    Drill(Drill),
    Change(Change),
    Back,
}

pub fn name(drill: Drill) -> String {
    match drill {
        Drill::TSpin => words::drill_t_spin(),
        Drill::Dig => words::drill_dig(),
        Drill::PerfectClear => words::drill_perfect_clear(),
        Drill::Opener(Opener::Tki) => words::drill_tki(),
        Drill::Opener(Opener::DtCannon) => words::drill_dt_cannon(),
        Drill::Opener(Opener::PerfectClear) => words::drill_perfect_clear_opener(),
    }
}

impl Screen for Drills {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let item = |label, action, phrase| Control::does(Style::Item, label, action).value(phrase);
        let drill = |drill, phrase| {
            let is_awaited =
                self.awaited.as_ref().is_some_and(|awaited| awaited.puzzle.drill == drill);
            item(
                name(drill),
                Action::Drill(drill),
                if is_awaited { words::one_moment() } else { phrase },
            )
        };
        let rows = vec![
            item(words::finesse(), Action::Finesse, words::finesse_phrase()),
            Control::new(Style::Heading, words::puzzles()),
            drill(Drill::TSpin, words::drill_t_spin_phrase()),
            drill(Drill::Dig, words::drill_dig_phrase()),
            drill(Drill::PerfectClear, words::drill_perfect_clear_phrase()),
            setting::row(&DIFFICULTY, Action::Change, context),
            Control::new(Style::Heading, words::openers()),
            drill(Drill::Opener(Opener::Tki), words::drill_tki_phrase()),
            drill(Drill::Opener(Opener::DtCannon), words::drill_dt_cannon_phrase()),
            drill(Drill::Opener(Opener::PerfectClear), words::drill_perfect_clear_opener_phrase()),
        ];
        Form::sheet("drills", words::drills(), rows, Action::Back)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Finesse => {
                let setup = Setup::version_2(Mode::Practice, context.games.lineup.fresh_seed());
                play::practise((setup, Task::Finesse), context)
            }
            Action::Drill(drill) => {
                let difficulty = context.settings().get(&DIFFICULTY);
                self.awaited = Some(AwaitedPuzzle::ask(drill, difficulty, &mut context.requests));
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
