//! The coach's review of a game.

use fourfall_bot::{Choice, Decision, Reply, Review};
use fourfall_engine::{Block, Replay};

use super::{
    parts::{position, results},
    play,
};
use crate::{
    coach::{Reviewing, mistakes},
    input::Code,
    shell::{Context, Control, Form, Go, Place, Screen},
    view::{Bar, Hint, Look, Scene, Style, Tone, reasons},
    words::{self, format},
};

/// The review itself is the coach's, since it goes on while a piece is tried again.
pub struct ReviewScreen;

#[derive(Clone)]
pub enum Action {
    Show(usize),
    Step(i32),
    ShowLine,
    TryAgain,
    /// Make puzzles of someone else's mistakes.
    Keep,
    /// Ask the bot again, after it has failed.
    GoOn,
    Back,
}

const MISTAKES_LISTED: usize = 5;
const MOST_BARS: usize = 120;

/// A second look at the game last reviewed finds that review as it was.
pub fn open(replay: &Replay, context: &mut Context) -> Go {
    let Some(decisions) = Decision::all_to_review(replay) else {
        context.tell(words::too_long_to_review(format::number(Review::MOST_PIECES)));
        return Go::Stay;
    };
    if decisions.is_empty() {
        context.tell(words::nothing_to_review());
        return Go::Stay;
    }
    let mut new = Reviewing::new(replay, decisions, context.records());
    // The game just played is the player's own, even if it is not for the records.
    let played = context.games.current.as_ref().filter(|session| !session.is_watched());
    new.is_kept |= played.is_some_and(|session| session.replay().to_link() == new.link);
    if context.coach.reviewing.as_ref().is_none_or(|last| last.id != new.id) {
        context.coach.reviewing = Some(new);
    }
    resume(context)
}

pub fn resume(context: &mut Context) -> Go {
    go_on(context);
    Go::to(ReviewScreen)
}

pub fn go_on(context: &mut Context) {
    if let Some(reviewing) = &mut context.coach.reviewing {
        reviewing.go_on(&mut context.requests);
    }
}

impl Screen for ReviewScreen {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let reviewing = context.coach.reviewing.as_ref().expect("it opens with a review");
        let (decisions, shown) = (&reviewing.decisions, reviewing.shown());
        let (kind, time) =
            (decisions[shown].played.kind.letter(), format::time(decisions[shown].time));
        let mut rows = vec![
            summary(reviewing),
            Control::new(Style::Chart(bars(reviewing)), words::cost_chart()),
            Control::new(Style::Choice, words::piece())
                .value(format!("{} · {kind} · {time}", shown + 1))
                .on_step(Action::Step),
            Control::new(Style::Text, sentence(reviewing)),
            Control::does(Style::Primary, words::try_again(), Action::TryAgain),
            line_button(reviewing).shortcut(Code::KeyL),
        ];
        for (index, mistake) in reviewing.review.mistakes().into_iter().take(MISTAKES_LISTED) {
            let label = format!("{} · {}", index + 1, reasons::headline(mistake.reason));
            // Selecting it has shown it already, so Enter goes on to try it.
            let row = Control::does(Style::Item, label, Action::Show(index))
                .on_select(Action::Show(index))
                .on_confirm(Action::TryAgain);
            rows.push(row.value(format::time(decisions[index].time)));
        }
        rows.extend(offer_to_keep(reviewing));
        let title = words::review_title(match reviewing.setup.imported {
            Some(_) => results::setup_name(&reviewing.setup),
            None => results::table_name(reviewing.table, context),
        });
        let mut form =
            position::beside(scene(reviewing), Form::sheet("review", title, rows, Action::Back));
        form.page.hints[..2].clone_from_slice(&[
            Hint::new("← →", words::hint_piece()),
            Hint::new("↑ ↓", words::hint_choose()),
        ]);
        Form { sideways: Some(Action::Step), ..form }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let reviewing = context.coach.reviewing.as_mut().expect("it opens with a review");
        match action {
            Action::Show(index) => reviewing.show(index),
            Action::Step(step) => {
                reviewing.show(reviewing.shown().saturating_add_signed(step as isize))
            }
            Action::ShowLine => reviewing.show_more_of_line(),
            Action::GoOn => go_on(context),
            Action::Keep => {
                reviewing.is_kept = true;
                mistakes::keep(reviewing, &mut context.profile, context.now.date);
                context.tell(words::mistakes_kept());
                return Go::ToRow(None);
            }
            Action::TryAgain => {
                return reviewing.retry().map_or(Go::Stay, |retry| play::practise(retry, context));
            }
            Action::Back => return Go::Back,
        }
        Go::Stay
    }

    fn place(&self, context: &Context) -> Place {
        let reviewing = context.coach.reviewing.as_ref();
        Place::showing("review", reviewing.map_or("", |reviewing| &reviewing.link))
    }

    fn hear(&mut self, reply: Option<&Reply>, context: &mut Context) -> Go {
        if reply.is_some() {
            go_on(context);
        }
        Go::Stay
    }
}

fn summary(reviewing: &Reviewing) -> Control<Action> {
    let review = &reviewing.review;
    let (judged, pieces) = (review.verdicts.len() as u32, reviewing.decisions.len() as u32);
    if reviewing.is_done() {
        let finesse = 100 - 100 * reviewing.finesse_faults / pieces;
        Control::new(Style::Title, words::accuracy())
            .value(words::percent(review.accuracy()))
            .note(words::review_summary(review.mistakes().len(), pieces, finesse))
    } else if reviewing.is_waiting() {
        Control::new(Style::Progress { value: judged, most: pieces }, words::judging())
            .value(words::judging_piece(judged + 1, pieces))
    } else {
        Control::does(Style::Primary, words::go_on_with_review(), Action::GoOn)
    }
}

fn offer_to_keep(reviewing: &Reviewing) -> Option<Control<Action>> {
    let has_any = reviewing.is_done() && !reviewing.review.mistakes().is_empty();
    (has_any && !reviewing.is_kept)
        .then(|| Control::does(Style::Item, words::keep_mistakes(), Action::Keep))
}

fn line_button(reviewing: &Reviewing) -> Control<Action> {
    let label = match (reviewing.line().len(), reviewing.line_shown) {
        (0, _) => {
            let review = &reviewing.review;
            let costliest =
                (0..review.verdicts.len()).max_by_key(|&index| review.verdicts[index].cost);
            let worst = review.mistakes().first().map(|&(index, _)| index).or(costliest);
            let action = Action::Show(worst.unwrap_or(reviewing.shown()));
            return Control::does(Style::Button, words::go_to_worst(), action);
        }
        (_, 0) => words::show_line(),
        (length, shown) if shown == length => words::back_to_mistake(),
        _ => words::next_in_line(),
    };
    Control::does(Style::Button, label, Action::ShowLine)
}

fn sentence(reviewing: &Reviewing) -> String {
    let Some(mistake) = reviewing.mistake() else {
        let is_judged = reviewing.shown() < reviewing.review.verdicts.len();
        return if is_judged { words::nothing_wrong() } else { words::not_judged() };
    };
    let (line, shown) = (reviewing.line(), reviewing.line_shown);
    let choice = line[shown.saturating_sub(1)];
    let (piece, way) =
        (choice.kind.letter().to_string(), if choice.hold { "held" } else { "plain" });
    match shown {
        0 => format::sentences([reasons::sentence(mistake), words::better_is(piece, way)]),
        _ => words::line_goes_here(shown, line.len(), piece, way),
    }
}

fn scene(reviewing: &Reviewing) -> Scene {
    let decision = &reviewing.decisions[reviewing.shown()];
    let (mut scene, played) = (Scene::still(decision.well()), decision.played);
    scene.marks = match reviewing.mistake() {
        None => vec![(played.cells, Look::Piece(played.kind))],
        Some(mistake) => vec![(played.cells, Look::Played), (mistake.better.cells, Look::Better)],
    };
    for &choice in reviewing.line().iter().take(reviewing.line_shown) {
        place(choice, &mut scene);
    }
    scene
}

/// The rows that a piece fills stay until the next one comes, so that they can be seen.
fn place(choice: Choice, scene: &mut Scene) {
    scene.well.clear_full_rows();
    for cell in choice.cells {
        scene.well.set(cell, Some(Block::Piece(choice.kind)));
    }
    scene.marks = vec![(choice.cells, Look::Plain)];
}

/// In a long game, each bar is the worst of several pieces.
fn bars(reviewing: &Reviewing) -> Vec<Bar> {
    let (pieces, shown) = (reviewing.decisions.len(), reviewing.shown());
    let share = pieces.div_ceil(MOST_BARS);
    let bar = |index: usize| {
        let verdicts = reviewing.review.verdicts.iter().skip(index * share).take(share);
        let tone = match verdicts.clone().any(|verdict| verdict.mistake.is_some()) {
            _ if index == shown / share => Tone::Accent,
            true => Tone::Bad,
            false => Tone::Plain,
        };
        let cost = verdicts.map(|verdict| verdict.cost).max().unwrap_or(0);
        Bar { height: (cost / 25).min(100) as u8, tone }
    };
    (0..pieces.div_ceil(share)).map(bar).collect()
}
