//! The games of another program's match: choosing a round and a player.

use fourfall_engine::{Game, Outcome};
use fourfall_formats::{
    games::Listed,
    incoming::{self, Found},
};

use super::{
    parts::{origin, position, results},
    review,
    watch::Watch,
};
use crate::{
    cycle::cycle_through,
    input::Code,
    shell::{Context, Control, Form, Go, Place, Screen},
    view::{Scene, Style, Tone},
    words::{self, format},
};

pub struct Imported {
    games: Vec<Listed>,
    chosen: usize,
    /// The chosen game, at its end.
    ending: Game,
    place: Place,
}

#[derive(Clone)]
pub enum Action {
    StepRound(i32),
    StepPlayer(i32),
    Watch,
    Review,
    Back,
}

/// `text` is what the games were read from. With only one there is nothing to choose.
pub fn open(mut games: Vec<Listed>, text: &str, context: &Context) -> Go {
    if games.len() == 1 {
        return Go::to(Watch::new(games.remove(0).replay, context.now.clock));
    }
    let (ending, place) = (games[0].replay.play(), Place::showing("imported", text));
    Go::to(Imported { games, chosen: 0, ending, place })
}

pub fn reopen(text: &str, context: &Context) -> Option<Go> {
    let Ok(Found::Games(games)) = incoming::read(text) else { return None };
    Some(open(games, text, context))
}

impl Imported {
    fn rounds(&self) -> Vec<u32> {
        let mut rounds: Vec<u32> = self.games.iter().map(|game| game.round).collect();
        rounds.dedup();
        rounds
    }

    /// The indices of its games.
    fn in_round(&self, round: u32) -> Vec<usize> {
        (0..self.games.len()).filter(|&index| self.games[index].round == round).collect()
    }

    /// The same player's game in another round, if they were in it.
    fn after_rounds(&self, step: i32) -> usize {
        let chosen = &self.games[self.chosen];
        let games = self.in_round(cycle_through(&self.rounds(), chosen.round, step));
        let own = games.iter().find(|&&index| self.games[index].player() == chosen.player());
        *own.unwrap_or(&games[0])
    }

    fn choose(&mut self, index: usize) -> Go {
        (self.chosen, self.ending) = (index, self.games[index].replay.play());
        Go::Stay
    }

    fn facts(&self) -> [Control<Action>; 5] {
        let fact = |label, value| Control::new(Style::Fact, label).value(value);
        let (tally, replay) = (self.ending.tally(), &self.games[self.chosen].replay);
        let result = match (self.ending.outcome(), &replay.entrant) {
            (Some(Outcome::Won), _) => words::round_was_won(),
            (_, Some(entrant)) if replay.others.len() > 1 => format::place(entrant.place),
            _ => words::has_lost(),
        };
        [
            fact(words::round_result(), result),
            fact(words::time(), format::time(self.ending.time())),
            fact(words::pieces(), format::number(tally.pieces)),
            fact(words::lines(), format::number(tally.lines)),
            fact(words::match_rounds_won(), self.rounds_won()),
        ]
    }

    fn rounds_won(&self) -> String {
        let player = self.games[self.chosen].player();
        let own = || self.games.iter().filter(|game| game.player() == player);
        let is_won = |game: &&Listed| game.replay.entrant.as_ref().is_some_and(|it| it.place == 1);
        words::place_of(own().filter(is_won).count(), own().count())
    }
}

impl Screen for Imported {
    type Action = Action;

    fn form(&self, _: &Context) -> Form<Action> {
        let game = &self.games[self.chosen];
        let last_round = self.games[self.games.len() - 1].round;
        let player = if game.player().is_empty() { words::player() } else { game.player().into() };
        let mut rows = vec![
            Control::new(Style::Choice, words::player()).value(player).on_step(Action::StepPlayer),
            Control::new(Style::Choice, words::which_round())
                .value(words::place_of(game.round, last_round))
                .on_step(Action::StepRound),
        ];
        rows.extend(self.facts());
        rows.extend([
            Control::does(Style::Primary, words::watch(), Action::Watch),
            Control::does(Style::Button, words::review(), Action::Review).shortcut(Code::KeyV),
        ]);
        let doubt = origin::doubt(&game.replay.setup);
        rows.extend(doubt.map(|doubt| Control::new(Style::Text, doubt).tone(Tone::Bad)));
        let title = results::setup_name(&game.replay.setup);
        let sheet = Form::sheet("imported", title, rows, Action::Back);
        let scene = Scene::still(self.ending.well().clone());
        Form { sideways: Some(Action::StepRound), ..position::beside(scene, sheet) }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let Listed { round, replay } = &self.games[self.chosen];
        match action {
            Action::StepRound(step) => self.choose(self.after_rounds(step)),
            Action::StepPlayer(step) => {
                self.choose(cycle_through(&self.in_round(*round), self.chosen, step))
            }
            Action::Watch => Go::to(Watch::new(replay.clone(), context.now.clock)),
            Action::Review => review::open(replay, context),
            Action::Back => Go::Back,
        }
    }

    fn place(&self, _: &Context) -> Place {
        self.place.clone()
    }
}
