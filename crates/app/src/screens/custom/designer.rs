//! One custom game: its rules to change, a well that shows them, and ways to play, save and share it.
//! A game that has been saved saves each change as it is made.

use fourfall_bot::Reply;
use fourfall_engine::Design;

use super::{
    bench::Bench,
    knobs::{GROUPS, Knob, Value},
};
use crate::{
    custom::CustomGame,
    input::{Code, Command},
    modes,
    play::{Games, Session},
    profile::{MOST_SHELVED, Shelved, Table},
    screens::{
        parts::{custom, hints, home, results, setting},
        records,
    },
    shell::{Context, Control, Form, Go, Place, Screen},
    time::Wake,
    view::{Effect, Hint, Layout, Style, Tone},
    words::{self, format},
};

pub struct Designer {
    game: CustomGame,
    /// What it is saved under, if it is.
    id: Option<String>,
    /// Whether it has changes that leaving would lose.
    is_changed: bool,
    question: Option<Question>,
    bench: Bench,
}

#[derive(Clone, Copy)]
pub enum Question {
    Delete,
    Leave,
}

#[derive(Clone)]
pub enum Action {
    Play,
    Try,
    StopTrying,
    AskForName,
    Step(&'static Knob, i32),
    Reset(&'static Knob),
    Save,
    Copy,
    Share,
    Records,
    Ask(Option<Question>),
    Delete,
    SaveAndLeave,
    Leave,
}

/// A game that is on the shelf just as it is opens as that one.
pub fn design(game: CustomGame, context: &mut Context) -> Go {
    context.profile.reload_shelf();
    let id = context.profile.shelf().iter().find(|own| own.game == game).map(|own| own.id.clone());
    Go::to(Designer::new(game, id, context))
}

/// From its place: its id if it was saved, or else its link.
pub fn reopen(contents: &str, context: &mut Context) -> Option<Go> {
    let designer = match context.profile.shelved(contents) {
        Some(game) => Designer::new(game.clone(), Some(contents.into()), context),
        None => Designer::new(CustomGame::from_link(contents)?, None, context),
    };
    Some(Go::to(designer))
}

impl Screen for Designer {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let mut form = match self.question {
            Some(question) => self.asking(question),
            None if self.bench.is_being_tried() => self.trying(context),
            None => {
                let back = match self.is_changed {
                    true => Action::Ask(Some(Question::Leave)),
                    false => Action::Leave,
                };
                Form::sheet("design", words::mode_custom(), self.rows(context), back)
            }
        };
        (form.page.layout, form.page.boards) = (Layout::Bench, vec![self.bench.board(context)]);
        form
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let was_asking = self.question.take().is_some();
        match action {
            Action::Play => return super::play(&self.game, context),
            Action::Try => self.bench = Bench::trying(&self.game, context),
            Action::StopTrying => self.bench = Bench::showing(&self.game, context),
            Action::AskForName => {
                let (name, longest) = (self.game.design.name.clone(), Design::LONGEST_NAME);
                let question = words::ask_for_name(longest);
                context.effects.push(Effect::AskForName { question, name, longest });
            }
            Action::Step(knob, step) => return self.change(|it| (knob.step)(it, step), context),
            Action::Reset(knob) => return self.change(|it| (knob.reset)(&mut it.changes), context),
            Action::Save => return self.save_as(self.game.design.name.clone(), context),
            Action::Copy => return self.save_as(self.game.name(), context),
            Action::Share => context.effects.push(Effect::Share(self.game.to_link())),
            Action::Records => return records::of(Table::of(&self.game.setup(0)), context),
            Action::Ask(question) => self.question = question,
            Action::Delete => {
                self.id.iter().for_each(|id| context.profile.unshelve(id));
                return Go::Back;
            }
            Action::SaveAndLeave => {
                let go = self.save_as(self.game.design.name.clone(), context);
                return if self.id.is_some() { Go::Back } else { go };
            }
            Action::Leave => return Go::Back,
        }
        if was_asking || self.question.is_some() { Go::ToRow(None) } else { Go::Stay }
    }

    fn update(&mut self, context: &mut Context) {
        self.catch_up(context);
        self.bench.update(context);
        if self.bench.is_being_tried() && self.bench.session.has_ended() {
            self.bench = Bench::trying(&self.game, context);
            self.bench.update(context);
        }
    }

    fn next_wake(&self, context: &Context) -> Wake {
        self.bench.next_wake(context)
    }

    fn pause(&mut self) {
        self.bench.session.pause();
    }

    fn place(&self, _: &Context) -> Place {
        Place::showing("design", &self.id.clone().unwrap_or_else(|| self.game.to_link()))
    }

    fn session<'a>(&'a self, _: &'a Games) -> Option<&'a Session> {
        self.bench.is_being_tried().then_some(&self.bench.session)
    }

    fn session_mut<'a>(&'a mut self, _: &'a mut Games) -> Option<&'a mut Session> {
        self.bench.is_being_tried().then_some(&mut self.bench.session)
    }

    fn take_name(&mut self, typed: &str, context: &mut Context) -> Go {
        let is_gap = |letter: char| letter.is_whitespace() || letter.is_control();
        let words: Vec<&str> = typed.split(is_gap).filter(|word| !word.is_empty()).collect();
        let name = words.join(" ");
        if name.chars().count() > Design::LONGEST_NAME {
            context.tell(words::name_too_long(Design::LONGEST_NAME));
            return Go::Stay;
        }
        self.change(|game| game.design.name = name, context)
    }

    fn hear(&mut self, reply: Option<&Reply>, _: &mut Context) -> Go {
        match reply {
            Some(Reply::Move(answer)) => self.bench.hear(Some(answer)),
            Some(_) => {}
            None => self.bench.hear(None),
        }
        Go::Stay
    }
}

impl Designer {
    fn new(game: CustomGame, id: Option<String>, context: &mut Context) -> Self {
        Self { bench: Bench::showing(&game, context), game, id, is_changed: false, question: None }
    }

    fn rows(&self, context: &Context) -> Vec<Control<Action>> {
        let (game, setup) = (&self.game, self.game.setup(0));
        let button = |label, action, key| Control::does(Style::Button, label, action).shortcut(key);
        let standing = home::best_of(&setup, context);
        let measure = || results::measure(modes::of_setup(&setup).measure);
        let mut rows = vec![
            Control::does(Style::Card(String::new()), game.name(), Action::Play)
                .value(standing.clone().unwrap_or_else(measure))
                .note(custom::phrase(game)),
            button(words::try_it(), Action::Try, Code::KeyT),
            match self.id {
                Some(_) => button(words::make_a_copy(), Action::Copy, Code::KeyC),
                None => button(words::save(), Action::Save, Code::KeyS),
            },
            button(words::share(), Action::Share, Code::KeyL),
            Control::does(Style::Item, words::custom_name(), Action::AskForName).value(game.name()),
        ];
        for (heading, knobs) in GROUPS {
            rows.push(Control::new(Style::Heading, heading()));
            rows.extend(knobs.iter().filter_map(|knob| knob_row(knob, game)));
        }
        if setting::lacks_releases(&setup, context) {
            rows[0].row_mut().note = words::needs_releases(format::rules(game.rules));
        }
        if self.id.is_some() {
            let delete = Action::Ask(Some(Question::Delete));
            rows.push(Control::does(Style::Nav, words::delete(), delete));
        }
        rows.extend(standing.map(|_| Control::does(Style::Nav, words::records(), Action::Records)));
        rows
    }

    /// The rows stay, so that a mouse can change the game while the keys play it.
    fn trying(&self, context: &Context) -> Form<Action> {
        let stop = Control::does(Style::Primary, words::stop_trying(), Action::StopTrying);
        let mut rows = vec![stop.shortcut(Code::Enter)];
        let knobs = GROUPS.iter().flat_map(|(_, knobs)| *knobs);
        rows.extend(knobs.filter_map(|knob| knob_row(knob, &self.game)));
        let mut form = Form::sheet("design", words::mode_custom(), rows, Action::StopTrying);
        form.controls.pop();
        form.controls.push(Control::does(Style::Nav, words::done(), Action::StopTrying));
        form.page.live = true;
        form.page.hints = hints::of_buttons(self.bench.session.game().rules_in_force(), context);
        form.page.hints.push(Hint::new(words::key_escape(), words::hint_stop()));
        form.commands.push((Command::Pause, Action::StopTrying));
        form
    }

    /// Enter, pressed out of habit, loses nothing.
    fn asking(&self, question: Question) -> Form<Action> {
        let rows = match question {
            Question::Delete => vec![
                Control::new(Style::Title, words::delete_this_game()).note(words::records_stay()),
                Control::does(Style::Primary, words::keep_it(), Action::Ask(None)),
                Control::does(Style::Item, words::delete_it(), Action::Delete),
            ],
            Question::Leave => vec![
                Control::new(Style::Title, words::save_this_game()),
                Control::does(Style::Primary, words::save(), Action::SaveAndLeave),
                Control::does(Style::Item, words::leave_unsaved(), Action::Leave),
            ],
        };
        Form::sheet("design", words::mode_custom(), rows, Action::Ask(None))
    }

    fn change(&mut self, change: impl FnOnce(&mut CustomGame), context: &mut Context) -> Go {
        context.profile.reload_shelf();
        self.catch_up(context);
        let was_chosen = context.settings().custom == self.game;
        change(&mut self.game);
        match self.id.clone() {
            Some(id) => {
                let (game, date) = (self.game.clone(), context.now.date);
                context.profile.shelve(&Shelved { id, game, date });
                if was_chosen {
                    context.profile.choose_custom(&self.game);
                }
            }
            None => self.is_changed = true,
        }
        self.bench = match self.bench.is_being_tried() {
            true => Bench::trying(&self.game, context),
            false => Bench::showing(&self.game, context),
        };
        Go::Changed
    }

    /// Puts it on the shelf as a new game, with a name that none there has.
    fn save_as(&mut self, name: String, context: &mut Context) -> Go {
        let Context { games, profile, now, .. } = context;
        profile.reload_shelf();
        let mut game = self.game.clone();
        game.design.name = unused_name(&name, profile.shelf());
        let new = Shelved { id: games.lineup.fresh_id(now.date), game, date: now.date };
        if !profile.shelve(&new) {
            context.tell(words::shelf_is_full(MOST_SHELVED));
            return Go::Stay;
        }
        if self.id.is_none() && profile.settings().custom == self.game {
            profile.choose_custom(&new.game);
        }
        context.tell(words::saved_as(new.game.name()));
        (self.game, self.id, self.is_changed) = (new.game, Some(new.id), false);
        Go::Changed
    }

    /// Takes in what another copy of Fourfall has done. If that deleted the game, it is unsaved.
    fn catch_up(&mut self, context: &mut Context) {
        match self.id.as_ref().map(|id| context.profile.shelved(id)) {
            Some(None) => self.id = None,
            Some(Some(saved)) if *saved != self.game => {
                self.game = saved.clone();
                self.bench = Bench::showing(&self.game, context);
            }
            _ => {}
        }
    }
}

/// One that has been changed says what the rule set has.
fn knob_row(knob: &'static Knob, game: &CustomGame) -> Option<Control<Action>> {
    let in_words = |value| match value {
        Value::Switch(true) => words::on(),
        Value::Choice(choice) => choice,
        Value::Switch(false) | Value::Absent => words::off(),
    };
    let mut unchanged = game.clone();
    (knob.reset)(&mut unchanged.changes);
    let (value, usual) = ((knob.value)(game), (knob.value)(&unchanged));
    let style = match value {
        Value::Switch(is_on) => Style::Switch(is_on),
        Value::Choice(_) => Style::Choice,
        Value::Absent => return None,
    };
    let row = Control::does(style, (knob.label)(), Action::Step(knob, 1))
        .on_step(move |step| Action::Step(knob, step));
    let row = if value == usual {
        row.note(knob.note.map(|note| note()).unwrap_or_default())
    } else {
        let note = words::changed_from(format::rules(game.rules), in_words(usual));
        row.note(note).tone(Tone::Accent).on_clear(Action::Reset(knob))
    };
    Some(row.value(in_words(value)))
}

/// `wanted` or, if that is taken, the same with the lowest free number.
fn unused_name(wanted: &str, shelf: &[Shelved]) -> String {
    let wanted = if wanted.is_empty() { words::custom_first_name() } else { wanted.into() };
    let numbered = |number: usize| {
        let end = format!(" {number}");
        let start: String = wanted.chars().take(Design::LONGEST_NAME - end.len()).collect();
        start + &end
    };
    let mut names = [wanted.clone()].into_iter().chain((2..).map(numbered));
    names.find(|name| shelf.iter().all(|own| own.game.design.name != *name)).unwrap_or_default()
}
