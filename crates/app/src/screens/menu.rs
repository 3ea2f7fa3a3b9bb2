//! The first screen: the modes, with the last one chosen ready to play, and the paused games.

use fourfall_engine::Mode;

use super::{
    LINKS, Open,
    drills::Drills,
    parts::{
        hints, results,
        setting::{self, Change},
    },
    play,
};
use crate::{
    cycle::cycle_through,
    input::{Code, Command},
    modes::{self, Family, MODES, ModeSpec},
    profile::{Slot, Table},
    settings::{AnySetting, table::OPPONENT},
    shell::{Context, Control, Form, Go, Screen},
    view::{Board, Effect, Layout, Page, Scene, Style},
    words::{self, format},
};

#[derive(Default)]
pub struct Menu {
    /// The mode that the selection is on or has just passed. It has the card, but is not chosen
    /// until the player does something with it.
    passing: Option<Mode>,
}

#[derive(Clone)]
pub enum Action {
    Pass(Mode),
    /// The selection has come to the link with this index, so the modes are behind it.
    PassToLink(usize),
    Choose(Mode),
    Change(Change),
    StepOpponent(i32),
    Play,
    Drills,
    WatchBot,
    /// From the row for watching the bot.
    StepMode(i32),
    /// The paused game with this id.
    BackToGame(String),
    Open(Open),
    Quit,
}

const PICTURE: &str =
    "I......... I......... IOO....SS. IOOZZ.SSL. JLLTZZLLL. JJLTTSSOO. JZLTSSJOO.";

impl Screen for Menu {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let mut rows = self.rows(context);
        for (index, &(label, open)) in LINKS.iter().enumerate() {
            let link = Control::does(Style::Nav, label(), Action::Open(open));
            rows.push(link.on_select(Action::PassToLink(index)));
        }
        if context.device.terminal {
            rows.push(Control::does(Style::Nav, words::quit(), Action::Quit));
        }
        let rules = self.shown(context).setup(context.settings(), 0).rule_set().rules();
        let mut hints = hints::of_buttons(rules, context);
        hints.push(hints::of(Command::Pause, context));
        hints.iter_mut().for_each(|hint| hint.button = None);
        let boards = vec![Board::bare(Scene { faded: true, ..Scene::of_picture(PICTURE) })];
        let layout = Layout::Beside;
        Form::new(
            Page { name: "menu", layout, is_home: true, boards, hints, ..Page::default() },
            rows,
        )
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let shown = self.shown(context).mode;
        // A mode may bring rows of its own, so when the card moves the selected row is found afresh.
        match action {
            Action::Pass(mode) => {
                self.passing = Some(mode);
                Go::ToRow(None)
            }
            Action::PassToLink(index) => {
                self.passing = None;
                Go::ToRow(Some(self.rows(context).len() + index))
            }
            Action::Choose(mode) => {
                self.choose(mode, context);
                Go::ToRow(None)
            }
            Action::StepMode(step) => {
                let all: Vec<Mode> = MODES.iter().map(|spec| spec.mode).collect();
                self.passing = Some(cycle_through(&all, shown, step));
                Go::ToRow(Some(self.game_rows(context).len() + 1))
            }
            Action::Change(change) => {
                self.choose(shown, context);
                change.make(context);
                Go::Stay
            }
            Action::StepOpponent(step) => {
                self.choose(shown, context);
                step_opponent(step, context);
                Go::Stay
            }
            Action::Play | Action::WatchBot => {
                self.choose(shown, context);
                let mut session =
                    context.games.lineup.chosen(context.profile.settings(), context.now);
                if let Action::WatchBot = action {
                    session.hand_to_bot();
                }
                context.games.start(session, &mut context.profile, context.now);
                play::show()
            }
            Action::BackToGame(id) => {
                self.passing = None;
                let is_open = context.games.open(&id, &mut context.profile, context.now);
                if is_open { play::show() } else { Go::Stay }
            }
            Action::Drills => Go::to(Drills::default()),
            Action::Open(open) => open(context),
            Action::Quit => {
                context.effects.push(Effect::Quit);
                Go::Stay
            }
        }
    }
}

impl Menu {
    fn shown(&self, context: &Context) -> &'static ModeSpec {
        modes::of(self.passing.unwrap_or(context.settings().mode()))
    }

    fn choose(&mut self, mode: Mode, context: &mut Context) {
        self.passing = None;
        context.games.lineup.choose(mode, &mut context.profile);
    }

    /// All but the links.
    fn rows(&self, context: &Context) -> Vec<Control<Action>> {
        let mut rows = self.game_rows(context);
        rows.extend([
            Control::does(Style::Item, words::drills(), Action::Drills)
                .value(words::drills_phrase()),
            Control::does(Style::Item, words::watch_bot(), Action::WatchBot)
                .value(words::watch_bot_phrase((self.shown(context).name)()))
                .shortcut(Code::KeyB)
                .on_step(Action::StepMode),
        ]);
        rows
    }

    /// The paused games come first, where a short screen shows them.
    fn game_rows(&self, context: &Context) -> Vec<Control<Action>> {
        let slots = context.profile.slots();
        let mut rows: Vec<_> = slots.iter().map(|slot| paused_game(slot, context)).collect();
        for spec in MODES {
            if spec.mode == self.shown(context).mode {
                rows.push(card(spec, context));
                let below = spec.options.iter().skip(1);
                rows.extend(below.map(|&option| setting::row(option, Action::Change, context)));
            } else {
                let row = Control::does(Style::Item, (spec.name)(), Action::Choose(spec.mode));
                rows.push(row.value((spec.phrase)()).on_select(Action::Pass(spec.mode)));
            }
        }
        rows
    }
}

/// One that this device cannot have is passed over.
fn step_opponent(step: i32, Context { games, profile, .. }: &mut Context) {
    profile.change_settings(|settings| {
        settings.step(&OPPONENT, step);
        if games.lineup.opponent(settings) != settings.get(&OPPONENT) {
            settings.step(&OPPONENT, step);
        }
    });
}

fn paused_game(slot: &Slot, context: &Context) -> Control<Action> {
    let name = (modes::of(slot.mode).name)();
    let progress = match &slot.game.versus {
        Some(series) => words::series_score(series.wins[0], series.wins[1]),
        None => words::piece_count(slot.game.pieces),
    };
    Control::does(Style::Item, words::back_to_game(), Action::BackToGame(slot.id.clone()))
        .value(name)
        .note(format!("{progress} · {}", format::ago(slot.date(), context.now)))
}

fn card(spec: &ModeSpec, context: &Context) -> Control<Action> {
    let (settings, lineup) = (context.settings(), &context.games.lineup);
    let fixed_seed = lineup.fixed_seed(spec.mode, settings, context.now);
    let chosen_seed = fixed_seed.and(lineup.chosen_seed.filter(|_| spec.mode == settings.mode()));
    let suggested = context.records().suggested_level().filter(|_| spec.family == Family::Versus);
    let note = match (chosen_seed, fixed_seed, suggested) {
        (Some(seed), ..) => words::with_seed((spec.sentence)(), seed.to_string()),
        (None, Some(_), _) => words::daily_sentence(),
        (None, None, Some(level)) => words::suggested_level(level),
        (None, None, None) => (spec.sentence)(),
    };
    // A link's seed takes the place of the day's.
    let is_overridden = spec.has_daily_race && chosen_seed.is_some();
    let option: Option<AnySetting> = spec.options.first().copied().filter(|_| !is_overridden);
    let shown = option.map(|option| match spec.family {
        Family::Versus => lineup.opponent(settings).label(),
        _ => option.show(settings.number(option)),
    });
    let card = Control::does(Style::Card(shown), (spec.name)(), Action::Play)
        .value(best(spec, fixed_seed, context).unwrap_or_default())
        .note(note);
    match option {
        Some(_) if spec.family == Family::Versus => card.on_step(Action::StepOpponent),
        Some(option) => card.on_step(move |step| Action::Change(Change::Step(option, step))),
        None => card,
    }
}

/// On the seed that is about to be played, if that is fixed.
fn best(spec: &ModeSpec, fixed_seed: Option<u32>, context: &Context) -> Option<String> {
    let digest = context.records().of(Table::of(&spec.setup(context.settings(), 0)))?;
    let record = match fixed_seed {
        Some(seed) => digest.best_on_seed(seed),
        None => digest.best.first().or(digest.best_on_known_seeds.first()),
    }?;
    let best = words::best_is(results::merit(record.table, record.merit()?));
    Some(if record.known_seed && fixed_seed.is_none() {
        words::marked_known_seed(best)
    } else {
        best
    })
}
