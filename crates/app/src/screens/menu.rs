//! Home: the last mode, ready to play, the paused games, and doors to everything else.

use fourfall_engine::{Kind, Mode};

use super::{
    LINKS, Open,
    learn::Learn,
    lessons, mode, online,
    parts::{custom, home},
    play, room, solo,
};
use crate::{
    coach::Stop,
    custom::shown_name,
    modes::{self, MODES, ModeSpec},
    play::Lineup,
    profile::Slot,
    settings::table::STRONGEST,
    shell::{Context, Control, Form, Go, Screen},
    view::{Page, Style},
    words::{self, format},
};

pub struct Menu;

#[derive(Clone)]
pub enum Action {
    Play,
    WatchBot,
    Lesson(Stop),
    /// The paused game with this id.
    BackToGame(String),
    DailyRace(&'static ModeSpec),
    Open(Open),
    Quit,
}

impl Screen for Menu {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let mut rows = vec![card(context)];
        rows.extend(first_lesson(context));
        rows.extend(context.profile.slots().iter().map(|slot| paused_game(slot, context)));
        rows.extend(doors(context));
        let races = MODES.iter().filter(|spec| spec.has_daily_race);
        rows.extend(races.map(|spec| daily_race(spec, context)));
        for &(label, open) in LINKS {
            rows.push(Control::does(Style::Nav, label(), Action::Open(open)));
        }
        if context.device.terminal {
            rows.push(Control::does(Style::Nav, words::quit(), Action::Quit));
        }
        let page = Page { name: "menu", is_home: true, ..Page::default() };
        home::beside_a_well(Form::list(page, rows))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let Context { games, profile, now, .. } = context;
        match action {
            Action::Play => play::start(games.lineup.chosen(profile.settings()), context),
            Action::WatchBot => {
                play::watch_bot(profile.settings().mode(), games.lineup.chosen_seed, context)
            }
            Action::Lesson(stop) => lessons::start(stop, context),
            Action::BackToGame(id) if games.open(&id, profile, *now) => play::show(),
            Action::BackToGame(_) => Go::Stay,
            Action::DailyRace(spec) => {
                // The day's seed is this game's alone, so the card goes on to offer new pieces.
                games.lineup.choose(spec.mode, None, profile);
                play::start(Lineup::race(spec.daily_race(*now), profile.settings()), context)
            }
            Action::Open(open) => open(context),
            Action::Quit => {
                context.quit();
                Go::Stay
            }
        }
    }
}

fn card(context: &Context) -> Control<Action> {
    let (spec, seed) = (modes::of(context.settings().mode()), context.games.lineup.chosen_seed);
    let seed_in_words = seed.map(|seed| words::seed_number(seed.to_string()));
    let choices = format::list(home::choices(spec, context).chain(seed_in_words));
    let standing = match seed {
        Some(seed) => {
            home::best_on_seed(&spec.setup(context.settings(), seed), context).map(words::best_is)
        }
        None => home::best_and_mean(spec, context),
    };
    let game = &context.settings().custom;
    let (name, phrase) = match spec.mode {
        Mode::Custom => (game.name(), custom::phrase(game)),
        _ => ((spec.name)(), (spec.phrase)()),
    };
    Control::does(Style::Card(choices), name, Action::Play)
        .value(standing.unwrap_or_default())
        .note(home::suggestion(spec, context).unwrap_or(phrase))
        .on_key(home::WATCH_BOT, Action::WatchBot)
}

/// For a first visitor, who has finished no game and passed no lesson. It stands beside Play.
fn first_lesson(context: &Context) -> Option<Control<Action>> {
    let is_new = context.records().count(None) == 0
        && context.profile.progress().lessons_passed() == 0
        && context.settings().mode() == Mode::Classic;
    let first = Stop::starts().next().filter(|_| is_new)?;
    Some(Control::does(Style::Button, words::learn_to_play(), Action::Lesson(first)))
}

fn paused_game(slot: &Slot, context: &Context) -> Control<Action> {
    let progress = match &slot.game.versus {
        Some(series) => words::series_score(series.wins[0], series.wins[1]),
        None => words::piece_count(slot.game.pieces),
    };
    let name = match slot.mode {
        Mode::Custom => shown_name(&slot.game.name),
        mode => (modes::of(mode).name)(),
    };
    Control::does(Style::Door(None), words::paused_game(), Action::BackToGame(slot.id.clone()))
        .value(name)
        .note(words::side_by_side(progress, format::ago(slot.date(), context.now)))
}

fn doors(context: &Context) -> [Control<Action>; 4] {
    let door = |piece, label, note, open: Open| {
        Control::does(Style::Door(Some(piece)), label, Action::Open(open)).note(note)
    };
    let opponents = match context.games.lineup.seats_two {
        true => words::bot_or_friend(),
        false => words::bot_at_levels(STRONGEST),
    };
    let (progress, to_solve) =
        (context.profile.progress(), context.records().to_solve(context.now.date));
    let to_learn = match Stop::due(progress) {
        Some(due) if to_solve == 0 && progress.lessons_passed() > 0 => lessons::title(due),
        _ => words::learn_phrase(to_solve),
    };
    [
        door(Kind::I, words::solo(), solo::contents(), |_| Go::to(solo::Solo)),
        door(Kind::Z, words::mode_versus(), opponents, |_| mode::open(Mode::Versus)),
        match context.online.room() {
            Some(_) => door(Kind::S, words::online(), words::back_to_room(), |_| room::show()),
            None => door(Kind::S, words::online(), words::online_phrase(), online::open),
        },
        door(Kind::T, words::learn(), to_learn, |_| Go::to(Learn)),
    ]
}

fn daily_race(spec: &'static ModeSpec, context: &Context) -> Control<Action> {
    let note = match home::best_on_seed(&spec.daily_race(context.now), context) {
        Some(best) => words::best_today(best),
        None => words::daily_race_phrase((spec.name)()),
    };
    Control::does(Style::Door(Some(Kind::O)), words::daily_race(), Action::DailyRace(spec))
        .note(note)
}
