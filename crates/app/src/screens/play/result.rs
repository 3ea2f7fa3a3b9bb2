//! The screen at a game's end: how it went, its figures, and what to do next.

use fourfall_engine::{Goal, Mode, Outcome};

use super::{Action, arena};
use crate::{
    input::{Code, Command},
    modes::Measure,
    play::{Ending, Ghost, Series, Session, Side},
    profile::Record,
    screens::{
        ladder::ranked,
        parts::{facts, hints, lead, results, study},
        training,
    },
    shell::{Context, Control, Form},
    view::{Style, Tone, loss},
    words::{self, format},
};

pub fn lay_out(form: &mut Form<Action>, context: &Context) {
    facts::report(&mut form.page);
    form.page.hints.push(hints::of(Command::Restart, context));
    form.page.hints.extend(arena::quit_hint(context));
}

pub fn rows(session: &Session, ending: &Ending, context: &Context) -> Vec<Control<Action>> {
    let mut rows = Vec::new();
    match session.series {
        Some(series) => rows.push(round(session, series)),
        None => {
            rows.push(match &session.ghost {
                Some(ghost) => race(session, ghost, ending),
                None => verdict(session, ending),
            });
            rows.extend(loss::why(session.game()).map(|why| Control::new(Style::Text, why)));
        }
    }
    // A small window has room for only one of these two lines.
    let ranking = ranked::outcome(session, context);
    let clears = clears(session.own()).filter(|_| ranking.is_none());
    rows.extend(ranking.map(|ranking| Control::new(Style::Text, ranking)));
    match other_side(session) {
        Some((other, names)) => rows.extend(facts::columns([session.own(), other], names)),
        None => {
            rows.extend(single_column(session.own(), &ending.record));
            rows.extend(clears.map(|clears| Control::new(Style::Text, clears)));
        }
    }
    rows.extend(teaching(session, ending, context));
    rows.extend(ways_on(session, ending, context));
    rows
}

/// Where the time went, and what to work on. Two people would each need their own.
fn teaching(session: &Session, ending: &Ending, context: &Context) -> Vec<Control<Action>> {
    let is_taught = !session.is_for_two() && !session.is_watched();
    let Some(study) = ending.study.as_ref().filter(|it| is_taught && !it.is_too_short()) else {
        return Vec::new();
    };
    let mut rows = vec![study::timeline(study, None)];
    if matches!(session.game().goal(), Goal::Lines(..=100)) && is_race(&ending.record) {
        let other = session.ghost.as_ref().map(Ghost::record).or(ending.best.as_ref());
        rows.extend(study::splits(&ending.record.splits, other.map_or(&[], |it| &it.splits)));
    }
    let (focus, table) = (study.focus(), session.is_ranked.then_some(ending.record.table));
    rows.push(study::advice(study, focus.as_ref(), table, context));
    if let Some(focus) = focus {
        let see = Control::does(Style::Button, words::see_the_first(), Action::SeeFocus);
        rows.extend((!focus.pieces.is_empty()).then_some(see));
        rows.push(training::button(focus.habit, Action::Train(focus.habit), context));
    }
    rows
}

fn ways_on(session: &Session, ending: &Ending, context: &Context) -> Vec<Control<Action>> {
    let goes_on = session.series.is_some_and(|series| !series.is_over());
    let (again, share) = match session.ghost {
        Some(_) => (words::race_again(), words::send_result_back()),
        None if goes_on => (words::next_round(), words::share()),
        None => (words::play_again(), words::share()),
    };
    let mut rows = vec![Control::does(Style::Primary, again, Action::Restart)];
    let button = |label, action, key| Control::does(Style::Button, label, action).shortcut(key);
    if let Some(level) = context.records().suggested_level()
        && session.is_ranked
        && ending.record.bot.is_some()
        && !goes_on
    {
        rows.push(button(words::try_level(level), Action::PlayLevel(level), Code::KeyT));
    }
    // The replay of Zen is only of its last part, which may be empty.
    if session.game().tally().pieces > 0 {
        rows.extend([
            button(words::review(), Action::Review, Code::KeyV),
            button(words::watch(), Action::Watch, Code::KeyW),
            button(share, Action::Share, Code::KeyL),
        ]);
    }
    if session.setup().mode == Mode::Custom {
        rows.push(button(words::see_rules(), Action::SeeRules, Code::KeyE));
    }
    rows.push(button(words::menu(), Action::Quit, Code::Escape));
    if let Some(attempt) = context.online.ladder.attempt_in(session) {
        let to_board =
            Control::does(Style::Nav, words::leaderboard(), Action::Board(attempt.board));
        rows.push(to_board.shortcut(Code::KeyB));
    }
    rows
}

fn round(session: &Session, series: Series) -> Control<Action> {
    let winner = match (session.winner(), arena::is_person_against_bot(session)) {
        (None, _) => "nobody",
        (Some(0), true) => "you",
        (Some(_), true) => "bot",
        (Some(0), false) => "left",
        (Some(_), false) => "right",
    };
    let title = match (series.is_given_up, series.is_over()) {
        (true, _) => words::match_given_up(),
        (false, true) => words::won_match(winner),
        (false, false) => words::won_round(winner),
    };
    let losses = (session.sides().zip(arena::side_names(session)))
        .filter_map(|(side, name)| Some(words::side_lost(name, loss::why(side.game)?)));
    let lasted = words::round_lasted(format::time(session.own().time()));
    Control::new(Style::Title, results::under_rules(title, session.setup()))
        .value(words::series_score(series.wins[0], series.wins[1]))
        .note(format::sentences(losses.chain([lasted])))
}

/// Its pieces could be rehearsed, so it says nothing of the player's best.
fn race(session: &Session, ghost: &Ghost, ending: &Ending) -> Control<Action> {
    let (lead, name) = (session.lead_over(ghost), arena::ghost_name(ghost));
    let tone = if lead.is_some_and(|lead| lead.is_own) { Tone::Good } else { Tone::Plain };
    Control::new(Style::Title, lead::verdict(lead, [words::you(), name.clone()]))
        .value(headline(&ending.record))
        .note(words::labelled_value(name, results::result(ghost.record())))
        .tone(tone)
}

fn verdict(session: &Session, Ending { record, best, .. }: &Ending) -> Control<Action> {
    let title = match (session.game().outcome(), session.game().goal()) {
        (Some(Outcome::Lost), _) => words::game_over(),
        (None, _) if !session.is_unhurried() => words::game_over(),
        (_, Goal::Time(_)) => words::time_up(),
        _ => words::finished(),
    };
    let merit = |merit| results::merit(record.table, merit);
    let is_graded = record.table.measure() == Measure::Grade;
    let (verdict, tone) = match (record.merit(), best.as_ref().and_then(|best| best.merit())) {
        _ if !session.is_ranked => (words::not_for_records(), Tone::Plain),
        (None | Some(0), None) => (String::new(), Tone::Plain),
        (Some(_), None) => (words::first_record(), Tone::Good),
        _ if session.is_new_best() && is_graded => (words::new_best_grade(), Tone::Good),
        (Some(own), Some(best)) if session.is_new_best() => {
            (words::new_best(merit(own - best)), Tone::Good)
        }
        (_, Some(best)) => (words::your_best(merit(best)), Tone::Plain),
    };
    let is_kept_apart = session.is_ranked && record.known_seed && !verdict.is_empty();
    let verdict = if is_kept_apart { words::on_a_known_seed(verdict) } else { verdict };
    let title = results::under_rules(title, session.setup());
    Control::new(Style::Title, title).value(headline(record)).note(verdict).tone(tone)
}

fn headline(record: &Record) -> String {
    match (record.grade, record.table.measure()) {
        (Some((grade, _)), Measure::Grade) => words::grade_name(grade.word()),
        _ => results::result(record),
    }
}

fn is_race(record: &Record) -> bool {
    record.table.measure() == Measure::Time
}

/// The opponent or the ghost, and the names of both sides.
fn other_side(session: &Session) -> Option<(Side<'_>, [String; 2])> {
    match &session.ghost {
        Some(ghost) => Some((ghost.ending(), [words::you(), arena::ghost_name(ghost)])),
        None => Some((session.sides().nth(1)?, arena::side_names(session))),
    }
}

/// Without the figures that go without saying: the headline, and the lines of a finished race.
fn single_column(side: Side, record: &Record) -> Vec<Control<Action>> {
    let said = [words::time(), words::score()].map(|label| (label, headline(record)));
    let has_its_lines = record.won && is_race(record) && matches!(side.game.goal(), Goal::Lines(_));
    let facts = (facts::of(side).into_iter())
        .filter(|fact| !said.contains(fact))
        .filter(|fact| !has_its_lines || fact.0 != words::lines());
    facts.map(|(label, value)| Control::new(Style::Fact, label).value(value)).collect()
}

/// Such as "3 singles, 1 quad".
fn clears(Side { game, run, .. }: Side) -> Option<String> {
    let stats = &run.stats;
    let [singles, doubles, triples, quads] = stats.clears;
    let mut kinds = vec![
        (singles, words::count_singles(singles)),
        (doubles, words::count_doubles(doubles)),
        (triples, words::count_triples(triples)),
        (quads, words::count_quads(quads)),
    ];
    if game.rules_in_force().scores_streaks() {
        kinds.extend([
            (stats.t_spins, words::count_t_spins(stats.t_spins)),
            (stats.minis, words::count_minis(stats.minis)),
            (stats.back_to_backs, words::count_back_to_backs(stats.back_to_backs)),
            (stats.emptied, words::count_perfect_clears(stats.emptied)),
            (stats.longest_combo, words::longest_combo(stats.longest_combo)),
        ]);
    }
    kinds.retain(|&(count, _)| count > 0);
    (!kinds.is_empty()).then(|| format::list(kinds.into_iter().map(|(_, words)| words)))
}
