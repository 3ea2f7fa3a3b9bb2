//! What home and the screens behind its doors share: their picture, and a mode in words.

use fourfall_engine::{Mode, Setup};

use super::results;
use crate::{
    input::Code,
    modes::{Family, ModeSpec},
    profile::{Digest, Table},
    settings::{AnySetting, table::OPPONENT},
    shell::{Context, Control, Form},
    view::{Board, Layout, Scene, Style},
    words::{self, format},
};

const PICTURE: &str =
    "I......... I......... IOO....SS. IOOZZ.SSL. JLLTZZLLL. JJLTTSSOO. JZLTSSJOO.";

/// It has the bot play the selected mode.
pub const WATCH_BOT: Code = Code::KeyB;

/// A card gives the mean of so many games.
const LAST: usize = 5;

pub fn beside_a_well<Action>(mut form: Form<Action>) -> Form<Action> {
    form.page.layout = Layout::Beside;
    form.page.boards = vec![Board::bare(Scene { faded: true, ..Scene::of_picture(PICTURE) })];
    form
}

/// A mode in a list, with its goal, its options as they stand, and its best.
pub fn entry<Action>(
    spec: &ModeSpec,
    action: fn(Mode) -> Action,
    context: &Context,
) -> Control<Action> {
    // Custom leads to many games, each with a best of its own.
    let best = digest(spec, context).and_then(best).filter(|_| spec.mode != Mode::Custom);
    Control::does(Style::Door(None), (spec.name)(), action(spec.mode))
        .value(best.unwrap_or_default())
        .note(choices(spec, context).fold((spec.phrase)(), words::side_by_side))
}

/// What each of its options is set to. The usual rules go without saying.
pub fn choices(spec: &ModeSpec, context: &Context) -> impl Iterator<Item = String> {
    let rules = spec.rules.and_then(|rules| spec.chosen_rules(context.settings().get(rules)));
    spec.options.iter().map(|&option| choice(option, context)).chain(rules.map(format::rules))
}

pub fn choice(option: AnySetting, context: &Context) -> String {
    if is_opponent(option) {
        context.games.lineup.opponent(context.settings()).label()
    } else {
        option.show(context.settings().number(option))
    }
}

/// It is the one option whose choices depend on the device.
pub fn is_opponent(option: AnySetting) -> bool {
    std::ptr::addr_eq(option, &OPPONENT)
}

/// Another level of the bot, when the last rounds call for one.
pub fn suggestion(spec: &ModeSpec, context: &Context) -> Option<String> {
    let level = context.records().suggested_level().filter(|_| spec.family == Family::Versus);
    level.map(words::suggested_level)
}

pub fn best_and_mean(spec: &ModeSpec, context: &Context) -> Option<String> {
    let digest = digest(spec, context)?;
    Some(format::list([best(digest)?].into_iter().chain(mean(digest))))
}

pub fn best_of(setup: &Setup, context: &Context) -> Option<String> {
    best(context.records().of(Table::of(setup))?)
}

/// The best result with these very pieces.
pub fn best_on_seed(setup: &Setup, context: &Context) -> Option<String> {
    let record = context.records().of(Table::of(setup))?.best_on_seed(setup.seed)?;
    Some(results::merit(record.table, record.merit()?))
}

/// Of the table that the mode's options lead to.
fn digest<'a>(spec: &ModeSpec, context: &'a Context) -> Option<&'a Digest> {
    context.records().of(Table::of(&spec.setup(context.settings(), 0)))
}

fn best(digest: &Digest) -> Option<String> {
    let record = digest.best.first().or(digest.best_on_known_seeds.first())?;
    let best = words::best_is(results::merit(record.table, record.merit()?));
    Some(if record.known_seed { words::marked_known_seed(best) } else { best })
}

fn mean(digest: &Digest) -> Option<String> {
    Some(words::last_five(results::merit(digest.table, digest.mean(LAST)?)))
}
