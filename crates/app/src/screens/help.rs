//! How to play, in pictures. Each picture is a real game, a few moves in.

use fourfall_engine::{Button, Game, Input, Kind, Mode, Setup};

use super::well_of;
use crate::{
    App, Board, Layout, Look, Page, Row, Scene, Style,
    action::{Action, Dial},
    bindings::Command,
};

struct Picture {
    topic: &'static str,
    well: &'static str,
    queue: &'static str,
    /// Buttons, and a `|` wherever the piece leaves an outline behind.
    moves: &'static str,
    /// A button's word in braces stands for its key.
    caption: &'static str,
}

const FLAT: &str = "JLLLOOZZ.. JJJLOOTZ..";
const SLOT: &str = "GGGG...... GGG...GGGG GGGG.GGGGG";

const PICTURES: [Picture; 9] = [
    Picture {
        topic: "Rows",
        well: "J..OO..... JJJOOL....",
        queue: "ITSZLO",
        moves: "wall-right soft soft soft soft soft soft soft soft soft soft",
        caption: "Move and turn each piece, then drop it{drop}. It lands in its outline. A full row clears, and a stack that reaches the top loses.",
    },
    Picture {
        topic: "Hold",
        well: FLAT,
        queue: "SOITLJZ",
        moves: "",
        caption: "This S has nowhere to go without leaving a hole. Hold{hold} puts it aside.",
    },
    Picture {
        topic: "Hold",
        well: FLAT,
        queue: "SOITLJZ",
        moves: "hold wall-right",
        caption: "The next piece comes in its place, and a later hold swaps the S back. You can hold once for each piece.",
    },
    Picture {
        topic: "T-spins",
        well: SLOT,
        queue: "TLJISZ",
        moves: "cw floor",
        caption: "A T cannot drop into a slot with a roof. Stand it up, and soft drop it{soft} as far as it goes.",
    },
    Picture {
        topic: "T-spins",
        well: SLOT,
        queue: "TLJISZ",
        moves: "cw floor cw",
        caption: "Now turn it in{cw}. With three of its corners filled, that is a T-spin: under Modern rules these two rows score 1,200, not 300.",
    },
    Picture {
        topic: "Finesse",
        well: "",
        queue: "OTSZLJ",
        moves: "| left soft soft soft | left soft soft soft | left soft soft soft",
        caption: "Finesse is placing each piece with the fewest presses. Three taps bring this O here, and that is a fault.",
    },
    Picture {
        topic: "Finesse",
        well: "",
        queue: "OTSZLJ",
        moves: "| wall-left soft soft soft | right soft soft soft",
        caption: "Two presses will do: hold left{left} to the wall, then tap right{right}. Drills has a way to practise this.",
    },
    Picture {
        topic: "Handling",
        well: "",
        queue: "OTSZLJ",
        moves: "| right soft soft soft",
        caption: "Hold a direction, and the piece moves one cell and waits. That wait is called DAS.",
    },
    Picture {
        topic: "Handling",
        well: "",
        queue: "OTSZLJ",
        moves: "| right soft soft soft | right soft soft | right soft soft | right soft soft",
        caption: "Then it repeats, with ARR between the steps. At 0 it goes straight to the wall. Try both under Settings, Handling.",
    },
];

pub const LENGTH: usize = PICTURES.len();

#[inline(never)]
pub fn page(app: &App, index: usize) -> Page {
    let (picture, is_last) = (&PICTURES[index], index + 1 == LENGTH);
    let mut caption = String::from(picture.caption);
    for &button in Button::ALL {
        let key = format!(" ({})", app.hint(Command::Button(button)).keys);
        caption = caption
            .replace(&format!("{{{}}}", button.word()), if app.device.touch { "" } else { &key });
    }
    let place = format!("{} of {LENGTH}", index + 1);
    let rows = vec![
        Row::new(Style::Title, picture.topic).note(&caption),
        match is_last {
            true => Row::does(Style::Primary, "Done", Action::Back),
            false => Row::does(Style::Primary, "Next", Action::Turn(Dial::Picture)),
        },
        Row::new(Style::Choice, "Picture").value(place).dial(Dial::Picture),
        Row::does(Style::Nav, "Back", Action::Back),
    ];
    Page {
        screen: "help",
        layout: Layout::Theatre,
        title: "Help".into(),
        boards: vec![picture.board()],
        rows,
        escape: Some(Action::Back),
        ..Page::default()
    }
}

impl Picture {
    fn board(&self) -> Board {
        let mut setup = Setup::new(Mode::Zen, 0);
        setup.board = well_of(self.well);
        setup.queue = self.queue.chars().filter_map(Kind::from_letter).collect();
        let (mut game, mut scene) = (Game::new(&setup), Scene::still(setup.board));
        game.advance(0);
        for word in self.moves.split_terminator(' ') {
            match Input::from_word(word) {
                Some(input) => _ = game.input(0, input),
                None => scene.marks.extend(game.piece().map(|it| (it.cells(), Look::Plain))),
            }
        }
        (scene.piece, scene.ghost) =
            (game.piece(), game.ghost().filter(|_| scene.marks.is_empty()));
        let (hold, can_hold, next) = (game.hold(), game.can_hold(), game.next().collect());
        Board { has_hold: true, hold, can_hold, next, ..Board::bare(scene) }
    }
}
