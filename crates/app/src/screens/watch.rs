//! The replay viewer.

use fourfall_engine::{Ms, Replay};

use super::{
    parts::{board, hints, results},
    review,
};
use crate::{
    input::Code,
    play::Viewer,
    profile::Table,
    shell::{Context, Control, Form, Go, Screen},
    time::{Clock, Wake},
    view::{Board, Effect, Hint, Layout, Page, Style},
    words::{self, format},
};

pub struct Watch(Viewer);

#[derive(Clone)]
pub enum Action {
    PlayOrPause,
    /// To the last piece (-1) or the next (1).
    Step(i32),
    Seek(u32),
    StepSpeed(i32),
    Review,
    Share,
    Save,
    Back,
}

impl Watch {
    /// It starts to play at once.
    pub fn new(replay: Replay, now: Clock) -> Self {
        Self(Viewer::new(replay, now))
    }

    pub fn at_end(replay: Replay, now: Clock) -> Self {
        let mut viewer = Viewer::new(replay, now);
        viewer.pause();
        viewer.seek(viewer.end(), now);
        Self(viewer)
    }

    fn boards(&self, context: &Context) -> Vec<Board> {
        let mut boards: Vec<Board> =
            self.0.sides().map(|side| board::of(side, None, context)).collect();
        for Board { scene, .. } in boards.iter_mut().filter(|_| !self.0.is_playing()) {
            (scene.trail, scene.shake) = (None, 0);
            scene.wipe.take_if(|wipe| !wipe.waiting);
        }
        boards
    }

    /// Each button by its name, lit while it is down.
    fn buttons(&self, context: &Context) -> Vec<Hint> {
        let own = self.0.own();
        let shown = |hint: Hint| Hint {
            lit: hint.button.is_some_and(|button| own.run.animations.is_lit(own.game, button)),
            ..Hint::new(hint.label, String::new())
        };
        hints::of_buttons(own.game.rules(), context).into_iter().map(shown).collect()
    }
}

impl Screen for Watch {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let viewer = &self.0;
        let play = if viewer.is_playing() { words::pause() } else { words::play() };
        let speed = words::speed_value(viewer.speed(), viewer.speed() / 4);
        let rows = vec![
            position(viewer),
            Control::does(Style::Primary, play, Action::PlayOrPause).shortcut(Code::Space),
            Control::does(Style::Button, words::last_piece(), Action::Step(-1))
                .shortcut(Code::ArrowLeft),
            Control::does(Style::Button, words::next_piece(), Action::Step(1))
                .shortcut(Code::ArrowRight),
            Control::new(Style::Choice, words::speed()).value(speed).on_step(Action::StepSpeed),
            Control::does(Style::Nav, words::review(), Action::Review).shortcut(Code::KeyV),
            Control::does(Style::Nav, words::share(), Action::Share).shortcut(Code::KeyL),
            Control::does(Style::Nav, words::save(), Action::Save).shortcut(Code::KeyS),
            Control::does(Style::Nav, words::back(), Action::Back).shortcut(Code::Escape),
        ];
        let page = Page {
            name: "replay",
            layout: Layout::Theatre,
            title: words::replay_title(results::table_name(Table::of(&viewer.replay().setup))),
            boards: self.boards(context),
            hints: self.buttons(context),
            ..Page::default()
        };
        Form { escape: Some(Action::Back), sideways: Some(Action::Step), ..Form::new(page, rows) }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let (viewer, now) = (&mut self.0, context.now);
        match action {
            Action::PlayOrPause => viewer.play_or_pause(now.clock),
            Action::Step(step) => viewer.step(step),
            Action::Seek(to) => viewer.seek(to as Ms, now.clock),
            Action::StepSpeed(step) => viewer.change_speed(step, now.clock),
            Action::Share => context.effects.push(Effect::Share(viewer.replay().to_link())),
            Action::Save => {
                let replay = viewer.replay();
                let name = format!("fourfall-{}-{}.json", replay.setup.mode.word(), now.stamp());
                context.effects.push(Effect::SaveFile { name, text: replay.to_json() });
            }
            Action::Review => return review::open(viewer.replay(), context),
            Action::Back => return Go::Back,
        }
        Go::Stay
    }

    fn update(&mut self, context: &mut Context) {
        let events = self.0.tick(context.now.clock);
        context.play_sounds(events.iter());
    }

    fn next_wake(&self, context: &Context) -> Wake {
        self.0.next_wake(context.now.clock)
    }

    fn pause(&mut self) {
        self.0.pause();
    }

    fn viewer(&self) -> Option<&Viewer> {
        Some(&self.0)
    }
}

/// Where it is in the replay, or how much of the replay is open.
fn position(viewer: &Viewer) -> Control<Action> {
    if let Some(percent) = viewer.opening() {
        let progress = Style::Progress { value: percent, most: 100 };
        return Control::new(progress, words::position()).value(words::opening_replay(percent));
    }
    let (time, end) = (viewer.time(), viewer.end());
    Control::new(Style::Slider { value: time as u32, most: end as u32 }, words::position())
        .value(format!("{} / {}", format::time(time), format::time(end)))
        .on_step(Action::Step)
        .on_slide(Action::Seek)
}
