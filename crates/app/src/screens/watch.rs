//! The replay viewer.

mod summary;

use fourfall_engine::{Ms, Outcome, Replay};

use super::{
    parts::{board, hints, results, sharing},
    review,
};
use crate::{
    input::Code,
    play::Viewer,
    shell::{Context, Control, Form, Go, Place, Screen},
    time::{Clock, Wake},
    view::{Board, Figure, Hint, Layout, Page, Size, Style},
    words::{self, format},
};

pub struct Watch {
    viewer: Viewer,
    /// Whose the wells are, if there are two.
    players: [String; 2],
}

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
        Self { viewer: Viewer::new(replay, now), players: [words::player(), words::other_player()] }
    }

    /// A replay has no names in it, but a record or a game just played knows them.
    pub fn between(self, players: [String; 2]) -> Self {
        Self { players, ..self }
    }

    pub fn at_end(replay: Replay, now: Clock) -> Self {
        let mut watch = Self::new(replay, now);
        watch.viewer.pause();
        watch.viewer.seek(Ms::MAX, now);
        watch
    }

    fn boards(&self, context: &Context) -> Vec<Board> {
        let mut boards: Vec<Board> =
            self.viewer.sides().map(|side| board::of(side, None, context)).collect();
        for Board { scene, .. } in boards.iter_mut().filter(|_| !self.viewer.is_playing()) {
            (scene.trail, scene.shake) = (None, 0);
            scene.wipe.take_if(|wipe| !wipe.waiting);
        }
        if boards.len() > 1 {
            let sides = self.viewer.sides().zip(&self.players);
            for (board, (side, name)) in boards.iter_mut().zip(sides) {
                let has_lost = side.game.outcome() == Some(Outcome::Lost);
                let standing = if has_lost { words::has_lost() } else { String::new() };
                board.left.insert(0, Figure::new(Size::Normal, name.clone(), standing));
            }
        }
        boards
    }

    /// Each button by its name, lit while it is down.
    fn buttons(&self, context: &Context) -> Vec<Hint> {
        let own = self.viewer.own();
        let shown = |hint: Hint| Hint {
            lit: hint.button.is_some_and(|button| own.run.animations.is_lit(own.game, button)),
            ..Hint::new(hint.label, String::new())
        };
        hints::of_buttons(own.game.rules_in_force(), context).into_iter().map(shown).collect()
    }
}

impl Screen for Watch {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let viewer = &self.viewer;
        let play = if viewer.is_playing() { words::pause() } else { words::play() };
        let speed = words::speed_value(viewer.speed(), viewer.speed() / 4);
        let mode = results::setup_name(&viewer.replay().setup);
        let rows = vec![
            position(viewer),
            Control::does(Style::Primary, play, Action::PlayOrPause).shortcut(Code::Space),
            Control::does(Style::Button, words::last_piece(), Action::Step(-1))
                .shortcut(Code::ArrowLeft),
            Control::does(Style::Button, words::next_piece(), Action::Step(1))
                .shortcut(Code::ArrowRight),
            Control::new(Style::Choice, words::speed()).value(speed).on_step(Action::StepSpeed),
            Control::new(Style::Text, summary::of(viewer, &mode, &self.players)),
            Control::does(Style::Nav, words::review(), Action::Review).shortcut(Code::KeyV),
            Control::does(Style::Nav, words::share(), Action::Share).shortcut(Code::KeyL),
            Control::does(Style::Nav, words::save(), Action::Save).shortcut(Code::KeyS),
            Control::does(Style::Nav, words::back(), Action::Back).shortcut(Code::Escape),
        ];
        let page = Page {
            name: "replay",
            layout: Layout::Theatre,
            title: words::replay_title(mode),
            boards: self.boards(context),
            hints: self.buttons(context),
            ..Page::default()
        };
        Form { escape: Some(Action::Back), sideways: Some(Action::Step), ..Form::new(page, rows) }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let (viewer, now) = (&mut self.viewer, context.now);
        match action {
            Action::PlayOrPause => viewer.play_or_pause(now.clock),
            Action::Step(step) => viewer.step(step),
            Action::Seek(to) => viewer.seek(to as Ms, now.clock),
            Action::StepSpeed(step) => viewer.change_speed(step, now.clock),
            Action::Share => sharing::share_link(viewer.replay(), context),
            Action::Save => sharing::save_file(viewer.replay(), context),
            Action::Review => return review::open(viewer.replay(), context),
            Action::Back => return Go::Back,
        }
        Go::Stay
    }

    fn update(&mut self, context: &mut Context) {
        let events = self.viewer.tick(context.now.clock);
        context.play_sounds(events.iter());
    }

    fn next_wake(&self, context: &Context) -> Wake {
        self.viewer.next_wake(context.now.clock)
    }

    fn pause(&mut self) {
        self.viewer.pause();
    }

    fn place(&self, _: &Context) -> Place {
        Place::showing("replay", &self.viewer.replay().to_link())
    }

    fn viewer(&self) -> Option<&Viewer> {
        Some(&self.viewer)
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
