//! The pages of a fumen, to practise from.

use fourfall_formats::fumen::{self, Diagram};

use super::{editor::EditorScreen, parts::position, play};
use crate::{
    play::Task,
    shell::{Context, Control, Form, Go, Place, Screen},
    view::{Look, Scene, Style},
    words,
};

pub struct Fumen {
    /// There is at least one.
    diagrams: Vec<Diagram>,
    shown: usize,
    place: Place,
}

#[derive(Clone)]
pub enum Action {
    Step(i32),
    Practise,
    Edit,
    Back,
}

impl Fumen {
    /// `text` is what the diagrams were read from.
    pub fn new(diagrams: Vec<Diagram>, text: &str) -> Self {
        Self { diagrams, shown: 0, place: Place::showing("fumen", text) }
    }
}

impl Screen for Fumen {
    type Action = Action;

    fn form(&self, _: &Context) -> Form<Action> {
        let diagram = &self.diagrams[self.shown];
        let place = words::place_of(self.shown + 1, self.diagrams.len());
        let rows = vec![
            Control::new(Style::Choice, words::fumen_page()).value(place).on_step(Action::Step),
            Control::does(Style::Primary, words::practise_from_here(), Action::Practise),
            Control::does(Style::Button, words::edit_position(), Action::Edit),
            Control::new(Style::Text, diagram.comment.clone()),
        ];
        let mut scene = Scene::still(diagram.well.clone());
        scene.marks.extend(diagram.piece.map(|(kind, cells)| (cells, Look::Piece(kind))));
        let sheet = Form::sheet("fumen", words::fumen(), rows, Action::Back);
        Form { sideways: Some(Action::Step), ..position::beside(scene, sheet) }
    }

    fn place(&self, _: &Context) -> Place {
        self.place.clone()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let setup = fumen::setup(&self.diagrams[self.shown..]);
        match action {
            Action::Step(step) => {
                self.shown =
                    self.shown.saturating_add_signed(step as isize).min(self.diagrams.len() - 1);
                Go::Stay
            }
            Action::Practise => play::practise((setup, Task::Free), context),
            Action::Edit => Go::to(EditorScreen::new(setup)),
            Action::Back => Go::Back,
        }
    }
}
