//! What rows do when they are chosen or adjusted.

use fourfall_engine::{Mode, Replay};

use crate::{
    App, Effect,
    bindings::Command,
    coach::{Lesson, Reviews},
    records::{Records, Table},
    round,
    screens::{HELP_LENGTH, MODES, Screen},
    settings::{Setting, Settings},
    text,
    versus::STRONGEST,
    viewer::Viewer,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Choose(Mode),
    Play,
    PlayLevel(u8),
    WatchBot,
    Continue,
    Pause,
    Resume,
    Restart,
    /// Stop a game that has no end of its own, and see its result.
    Finish,
    Menu,
    Back,
    Quit,
    Open(Place),
    /// Step a dial on by one.
    Turn(Dial),
    ReadOut(Command),
    Try,
    ResetHandling,
    Capture(Command),
    ClearKeys(Command),
    ResetKeys,
    WatchRecord(String),
    Watch,
    PlayOrPause,
    Step(i32),
    ShareReplay,
    SaveReplay,
    Coach(Lesson),
    /// Undo (-1) or redo (1).
    Travel(isize),
    AskForText,
    PickFile,
    Export,
}

/// The screens that need nothing to open them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Records,
    Replays,
    Settings,
    Handling,
    Controls,
    Help,
    About,
}

/// A value that left and right change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dial {
    Setting(Setting),
    Mode,
    /// Of a review, or the page of a fumen.
    Piece,
    Brush,
    Hold,
    Picture,
    Table,
    Seek,
    Speed,
}

impl App {
    pub(crate) fn perform(&mut self, action: Action) {
        match action {
            Action::Choose(mode) => {
                // A mode may bring a row of its own, so its card is found afresh.
                self.choose(mode);
                self.selected = None;
            }
            Action::Play => self.start_chosen(),
            Action::PlayLevel(level) => self.play_level(level),
            Action::WatchBot => self.watch_bot(),
            Action::Continue => self.go_straight_to(Screen::Play),
            Action::Pause => self.pause(),
            Action::Resume => self.resume(),
            Action::Restart => self.restart(),
            Action::Finish => self.finish(),
            Action::Menu => self.quit_to_menu(),
            Action::Back => self.go_back(),
            Action::Quit => {
                self.pause();
                self.effects.push(Effect::Quit);
            }
            Action::Open(place) => self.visit(place),
            Action::Turn(dial) => self.turn_dial(dial, 1),
            Action::ReadOut(command) => self.read_out(command),
            Action::Try => self.toggle_trial(),
            Action::ResetHandling => self.change_settings(&Settings::reset_handling),
            Action::Capture(command) => self.go_to(Screen::Capture(command)),
            Action::ClearKeys(command) => {
                self.change_settings(&|it| it.keys.set(command, Vec::new()))
            }
            Action::ResetKeys => self.change_settings(&|it| it.keys.reset()),
            Action::WatchRecord(id) => match Records::replay(&mut self.store, &id) {
                Ok(replay) => self.watch(replay),
                Err(why) => self.tell(why),
            },
            Action::Watch => self.with_replay(Self::watch),
            Action::PlayOrPause => self.with_viewer(|viewer, now| viewer.play_or_pause(now)),
            Action::Step(step) => self.turn_dial(Dial::Seek, step),
            Action::ShareReplay => {
                self.with_replay(|app, replay| app.effects.push(Effect::Share(replay.to_link())));
            }
            Action::SaveReplay => self.with_replay(Self::save_replay),
            Action::Coach(lesson) => self.teach(lesson),
            Action::Travel(by) => self.travel(by),
            Action::AskForText => self.effects.push(Effect::AskForText),
            Action::PickFile => self.effects.push(Effect::PickFile),
            Action::Export => self.export(),
        }
    }

    pub(crate) fn turn_dial(&mut self, dial: Dial, step: i32) {
        match dial {
            Dial::Setting(setting) => {
                let mut value = setting.stepped(self.settings.get(setting), step);
                if setting == Setting::Opponent
                    && value == u32::from(STRONGEST)
                    && self.device.terminal
                {
                    value = setting.stepped(value, step);
                }
                self.set_dial(dial, value);
            }
            Dial::Piece | Dial::Brush | Dial::Hold => self.turn_coachs_dial(dial, step),
            Dial::Mode => {
                let index = MODES.iter().position(|it| it.0 == self.settings.mode()).unwrap_or(0);
                self.choose(MODES[round(index, step, MODES.len())].0);
                self.selected = self.page().rows.iter().position(|row| row.dial == Some(dial));
            }
            Dial::Table => {
                if let Screen::Records(table) = &mut self.screen {
                    *table = table.stepped(step);
                }
            }
            Dial::Picture => {
                if let Screen::Help(index) = &mut self.screen {
                    *index = round(*index, step, HELP_LENGTH);
                }
            }
            Dial::Seek => self.with_viewer(|viewer, _| viewer.step(step)),
            Dial::Speed => self.with_viewer(|viewer, now| viewer.change_speed(step, now)),
        }
    }

    pub(crate) fn set_dial(&mut self, dial: Dial, value: u32) {
        match dial {
            Dial::Setting(setting) => self.change_settings(&|it| it.set(setting, value)),
            Dial::Seek => self.with_viewer(|viewer, now| viewer.seek(value as i32, now)),
            _ => {}
        }
    }

    /// Reads before it writes, so as not to undo what another copy of the game has changed.
    pub(crate) fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        if self.store.read(Settings::KEY) != Ok(Some(self.settings.to_saved())) {
            self.settings = Settings::load(&mut self.store);
        }
        change(&mut self.settings);
        let text = self.settings.to_saved();
        self.records.save_making_room(&mut self.store, Settings::KEY, text);
        self.renew_trial();
    }

    pub(crate) fn choose(&mut self, mode: Mode) {
        if mode != self.settings.mode() {
            self.chosen_seed = None;
            self.change_settings(&|it| it.set_mode(mode));
        }
    }

    fn visit(&mut self, place: Place) {
        if matches!(place, Place::Records | Place::Replays) {
            self.records = Records::load(&mut self.store);
        }
        if place == Place::Records {
            self.coach.reviews = Reviews::load(&mut self.store);
        }
        let screen = match place {
            Place::Records => Screen::Records(Table::of(&self.chosen_setup(0))),
            Place::Replays => Screen::Replays,
            Place::Settings => Screen::Settings,
            Place::Handling => Screen::Handling(None),
            Place::Controls => Screen::Controls,
            Place::Help => Screen::Help(0),
            Place::About => Screen::About,
        };
        self.go_to(screen);
    }

    pub(crate) fn watch(&mut self, replay: Replay) {
        if matches!(self.screen, Screen::Watch(_)) {
            self.go_back();
        }
        self.go_to(Screen::Watch(Box::new(Viewer::new(replay, self.now.clock))));
    }

    fn save_replay(&mut self, replay: Replay) {
        let name = format!("fourfall-{}-{}.json", replay.setup.mode.word(), text::stamp(self.now));
        self.effects.push(Effect::SaveFile { name, text: replay.to_json() });
    }

    fn with_replay(&mut self, act: fn(&mut Self, Replay)) {
        if let Some(replay) = self.replay_shown() {
            act(self, replay);
        }
    }

    pub(crate) fn with_viewer(&mut self, act: impl FnOnce(&mut Viewer, i64)) {
        if let Screen::Watch(viewer) = &mut self.screen {
            act(viewer, self.now.clock);
        }
    }
}
