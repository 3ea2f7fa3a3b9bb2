//! How to play, in pictures. Each picture is a real game, a few moves in.

use fourfall_engine::{Button, Game, Input, Kind, Mode, Setup};

use super::parts::hints;
use crate::{
    cycle::cycle,
    input::Command,
    shell::{Context, Control, Form, Go, Screen},
    view::{Board, Layout, Look, Page, Scene, Style},
    words::{self, Words},
};

#[derive(Default)]
pub struct Help {
    shown: usize,
}

#[derive(Clone)]
pub enum Action {
    Step(i32),
    Back,
}

struct Picture {
    topic: Words,
    well: &'static str,
    queue: &'static str,
    /// Buttons, and a `|` wherever the piece leaves an outline behind.
    moves: &'static str,
    caption: fn(KeyOf) -> String,
}

/// A button's key in brackets, or nothing on a touch screen.
type KeyOf<'a> = &'a dyn Fn(Button) -> String;

const FLAT: &str = "JLLLOOZZ.. JJJLOOTZ..";
const SLOT: &str = "GGGG...... GGG...GGGG GGGG.GGGGG";

const PICTURES: [Picture; 9] = [
    Picture {
        topic: words::topic_rows,
        well: "J..OO..... JJJOOL....",
        queue: "ITSZLO",
        moves: "wall-right soft soft soft soft soft soft soft soft soft soft",
        caption: |key| words::help_rows(key(Button::Drop)),
    },
    Picture {
        topic: words::topic_hold,
        well: FLAT,
        queue: "SOITLJZ",
        moves: "",
        caption: |key| words::help_hold(key(Button::Hold)),
    },
    Picture {
        topic: words::topic_hold,
        well: FLAT,
        queue: "SOITLJZ",
        moves: "hold wall-right",
        caption: |_| words::help_held(),
    },
    Picture {
        topic: words::topic_t_spins,
        well: SLOT,
        queue: "TLJISZ",
        moves: "cw floor",
        caption: |key| words::help_slot(key(Button::Soft)),
    },
    Picture {
        topic: words::topic_t_spins,
        well: SLOT,
        queue: "TLJISZ",
        moves: "cw floor cw",
        caption: |key| words::help_spin(key(Button::Cw)),
    },
    Picture {
        topic: words::finesse,
        well: "",
        queue: "OTSZLJ",
        moves: "| left soft soft soft | left soft soft soft | left soft soft soft",
        caption: |_| words::help_fault(),
    },
    Picture {
        topic: words::finesse,
        well: "",
        queue: "OTSZLJ",
        moves: "| wall-left soft soft soft | right soft soft soft",
        caption: |key| words::help_finesse(key(Button::Left), key(Button::Right)),
    },
    Picture {
        topic: words::handling,
        well: "",
        queue: "OTSZLJ",
        moves: "| right soft soft soft",
        caption: |_| words::help_das(),
    },
    Picture {
        topic: words::handling,
        well: "",
        queue: "OTSZLJ",
        moves: "| right soft soft soft | right soft soft | right soft soft | right soft soft",
        caption: |_| words::help_arr(),
    },
];

impl Screen for Help {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let picture = &PICTURES[self.shown];
        let key = |button| match context.device.touch {
            true => String::new(),
            false => words::key_in_brackets(hints::key(Command::Button(button), context)),
        };
        let place = words::place_of(self.shown + 1, PICTURES.len());
        let rows = vec![
            Control::new(Style::Title, (picture.topic)()).note((picture.caption)(&key)),
            match self.shown + 1 == PICTURES.len() {
                true => Control::does(Style::Primary, words::done(), Action::Back),
                false => Control::does(Style::Primary, words::next_one(), Action::Step(1)),
            },
            Control::new(Style::Choice, words::picture()).value(place).on_step(Action::Step),
            Control::does(Style::Nav, words::back(), Action::Back),
        ];
        let (title, boards) = (words::help(), vec![picture.board()]);
        let page = Page { name: "help", layout: Layout::Theatre, title, boards, ..Page::default() };
        Form { escape: Some(Action::Back), sideways: Some(Action::Step), ..Form::new(page, rows) }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Go {
        match action {
            Action::Step(step) => self.shown = cycle(self.shown, step, PICTURES.len()),
            Action::Back => return Go::Back,
        }
        Go::Stay
    }
}

impl Picture {
    fn board(&self) -> Board {
        let (mut scene, mut setup) = (Scene::of_picture(self.well), Setup::new(Mode::Zen, 0));
        setup.board = scene.well.clone();
        setup.queue = self.queue.chars().filter_map(Kind::from_letter).collect();
        let mut game = Game::new(&setup);
        game.advance(0);
        for word in self.moves.split_terminator(' ') {
            match Input::from_word(word) {
                Some(input) => _ = game.input(0, input),
                None => scene.marks.extend(game.piece().map(|piece| (piece.cells(), Look::Plain))),
            }
        }
        scene.piece = game.piece();
        scene.ghost = game.ghost().filter(|_| scene.marks.is_empty());
        Board::of(&game, scene)
    }
}
