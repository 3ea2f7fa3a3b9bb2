//! The list of custom games: the ready-made ones, the player's own, and the way to a new one.

mod bench;
mod designer;
mod knobs;

use fourfall_engine::Mode;

pub use self::designer::{design, reopen};
use super::{
    parts::{custom, home},
    play,
};
use crate::{
    custom::{CustomGame, READY_MADE},
    input::{Code, Key},
    profile::{MOST_SHELVED, Shelved},
    shell::{Context, Control, Form, Go, Screen},
    view::{Hint, Style},
    words,
};

struct CustomGames;

#[derive(Clone)]
enum Action {
    Play(CustomGame),
    Design(CustomGame),
    Back,
}

/// It opens the rules of a ready-made game, which a press would play.
const SEE_RULES: Code = Code::KeyE;

pub fn open(context: &mut Context) -> Go {
    context.profile.reload_shelf();
    Go::to(CustomGames)
}

/// Starts it, and puts it on the menu's card.
fn play(game: &CustomGame, context: &mut Context) -> Go {
    let Context { games, profile, .. } = context;
    profile.choose_custom(game);
    games.lineup.choose(Mode::Custom, None, profile);
    play::start(games.lineup.chosen(profile.settings()), context)
}

impl Screen for CustomGames {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let entry = |game: &CustomGame, phrase, action: fn(CustomGame) -> Action| {
            Control::does(Style::Door(None), game.name(), action(game.clone()))
                .value(home::best_of(&game.setup(0), context).unwrap_or_default())
                .note(phrase)
                .on_key(SEE_RULES, Action::Design(game.clone()))
        };
        let shelf = context.profile.shelf();
        let ready_made =
            READY_MADE.iter().map(|ready| entry(&ready.game(), (ready.phrase)(), Action::Play));
        let mut rows: Vec<_> = ready_made.collect();
        rows.push(Control::new(Style::Heading, words::your_own(shelf.len(), MOST_SHELVED)));
        let new = Action::Design(CustomGame::default());
        rows.push(Control::does(Style::Item, words::design_a_game(), new).shortcut(Code::KeyN));
        for Shelved { game, .. } in shelf {
            rows.push(entry(game, custom::phrase(game), Action::Design));
        }
        let mut form = Form::sheet("custom", words::mode_custom(), rows, Action::Back);
        for (code, label) in [(SEE_RULES, words::hint_rules()), (Code::KeyN, words::hint_new())] {
            form.page.hints.push(Hint::new(Key::Keyboard(code).label(), label));
        }
        home::beside_a_well(form)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Play(game) => play(&game, context),
            Action::Design(game) => design(game, context),
            Action::Back => Go::Back,
        }
    }
}
