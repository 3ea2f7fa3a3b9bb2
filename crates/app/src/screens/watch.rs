//! The replay viewer.

mod cast;
mod summary;

use std::rc::Rc;

use fourfall_engine::{Ms, Replay};
use fourfall_protocol::Name;

use self::cast::Cast;
use super::{
    ladder::player,
    parts::{board, hints, results, rival, sharing},
    play, review,
};
use crate::{
    cycle::cycle_through,
    input::Code,
    play::{Ghost, Lineup, Viewer},
    shell::{Context, Control, Form, Go, Place, Screen},
    time::{Clock, Wake},
    view::{Board, Hint, Layout, Page, Rival, Style},
    words::{self, format},
};

pub struct Watch {
    viewer: Viewer,
    cast: Cast,
    crowd: Rc<[Rival]>,
    /// Whose run it is, on a leaderboard.
    player: Option<Name>,
}

#[derive(Clone)]
pub enum Action {
    PlayOrPause,
    /// To the last piece (-1) or the next (1).
    Step(i32),
    Seek(u32),
    StepSpeed(i32),
    /// To the well in the place before (-1) or after (1).
    StepWell(i32),
    /// Against this well.
    Race(usize),
    Player(Name),
    Review,
    Share,
    Save,
    Back,
}

impl Watch {
    /// It starts to play at once.
    pub fn new(replay: Replay, now: Clock) -> Self {
        let viewer = Viewer::new(replay, now);
        Self { cast: Cast::of(&viewer), viewer, crowd: Rc::default(), player: None }
    }

    /// For a record or a game just played, which is the player's own and knows who took part.
    pub fn between(self, players: [String; 2]) -> Self {
        Self { cast: Cast { players, own: Some(0), ..self.cast }, ..self }
    }

    pub fn played_by(self, player: Option<Name>) -> Self {
        Self { player, ..self }
    }

    pub fn at_end(replay: Replay, now: Clock) -> Self {
        let mut watch = Self::new(replay, now);
        watch.viewer.pause();
        watch.viewer.seek(Ms::MAX, now);
        watch
    }

    fn boards(&self, context: &Context) -> Vec<Board> {
        let mut names = self.cast.figures(&self.viewer).into_iter();
        let mut boards = Vec::new();
        for (_, side) in self.viewer.boards() {
            let board = boards.push_mut(board::of(side, None, context));
            board.left.splice(..0, names.next());
            if side.is_over || !self.viewer.is_playing() {
                board::bring_to_rest(board);
            }
        }
        board::side_by_side(boards)
    }

    fn choice_of_well(&self) -> Option<Control<Action>> {
        let choice = Control::new(Style::Choice, words::shown_well());
        let name = self.cast.name(self.viewer.shown(), &self.viewer);
        (self.viewer.by_place().len() > 1).then(|| choice.value(name).on_step(Action::StepWell))
    }

    /// Against the well that is shown or, if that is the player's own in a challenge, the other.
    fn race_button(&self) -> Option<Control<Action>> {
        let shown = self.viewer.shown();
        let (label, well) = match (self.cast.is_challenge, self.cast.own) {
            (true, Some(own)) => (words::race_again(), 1 - own),
            (true, None) => (words::race_again(), shown),
            (false, _) => (words::race_this_game(), shown),
        };
        let button = Control::does(Style::Button, label, Action::Race(well)).shortcut(Code::KeyR);
        Ghost::can_be(self.viewer.replay_of(well)).then_some(button)
    }

    /// Each button by its name, lit while it is down.
    fn buttons(&self, context: &Context) -> Vec<Hint> {
        let own = self.viewer.shown_side();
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
        let play = if viewer.is_playing() { words::pause() } else { words::play_replay() };
        let speed = words::speed_value(viewer.speed(), viewer.speed() / 4);
        let mode = results::setup_name(&viewer.replay().setup);
        let caption = summary::of(viewer, &mode, &self.cast);
        let caption =
            self.player.iter().fold(caption, |it, name| words::labelled_value(name.as_str(), it));
        let mut rows = vec![
            position(viewer),
            Control::does(Style::Primary, play, Action::PlayOrPause).shortcut(Code::Space),
            Control::does(Style::Button, words::last_piece(), Action::Step(-1))
                .shortcut(Code::ArrowLeft),
            Control::does(Style::Button, words::next_piece(), Action::Step(1))
                .shortcut(Code::ArrowRight),
            Control::new(Style::Choice, words::speed()).value(speed).on_step(Action::StepSpeed),
        ];
        rows.extend(self.choice_of_well().into_iter().chain(self.race_button()));
        rows.extend(self.player.clone().map(|name| {
            Control::does(Style::Button, words::player(), Action::Player(name)).shortcut(Code::KeyP)
        }));
        rows.extend([
            Control::new(Style::Text, caption),
            Control::does(Style::Nav, words::review(), Action::Review).shortcut(Code::KeyV),
            Control::does(Style::Nav, words::share(), Action::Share).shortcut(Code::KeyL),
            Control::does(Style::Nav, words::save(), Action::Save).shortcut(Code::KeyS),
            Control::does(Style::Nav, words::back(), Action::Back).shortcut(Code::Escape),
        ]);
        let page = Page {
            name: "replay",
            layout: Layout::Theatre,
            title: words::replay_title(mode),
            boards: self.boards(context),
            crowd: self.crowd.clone(),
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
            Action::StepWell(step) => {
                viewer.show(cycle_through(viewer.by_place(), viewer.shown(), step));
            }
            Action::Race(well) => {
                let ghost = Ghost::new(viewer.replay_of(well).clone());
                return play::start(Lineup::against(ghost, context.settings()), context);
            }
            Action::Player(name) => return player::open(name),
            Action::Review => return review::open(&viewer.seen_from_shown(), context),
            Action::Back => return Go::Back,
        }
        Go::Stay
    }

    fn update(&mut self, context: &mut Context) {
        let events = self.viewer.tick(context.now.clock);
        context.play_sounds(events.iter());
        self.cast.recognise(&self.viewer, context.records());
        rival::refresh(&mut self.crowd, self.cast.crowd(&self.viewer));
    }

    fn pick(&mut self, index: usize, _: &mut Context) -> Go {
        let picked = self.viewer.crowd().nth(index);
        picked.into_iter().for_each(|well| self.viewer.show(well));
        Go::Stay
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
