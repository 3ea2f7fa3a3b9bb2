//! The coach's review of a game.

mod comment;
mod picture;
mod topics;

use fourfall_bot::{Decision, Reply, Review};
use fourfall_engine::Replay;

use super::{
    parts::{origin, results},
    play, training,
};
use crate::{
    coach::{Reviewing, Topic, mistakes},
    cycle::cycle_through,
    input::Code,
    shell::{Context, Control, Form, Go, Place, Screen},
    study::Habit,
    view::{Hint, Layout, Style},
    words::{self, format},
};

/// The review itself is the coach's, since it goes on while a piece is tried again.
pub struct ReviewScreen;

#[derive(Clone)]
pub enum Action {
    Show(usize),
    /// The same, with its verdict, whatever the topic was.
    ShowMove(usize),
    Step(i32),
    ShowLine,
    StepTopic(i32),
    ListPage(usize),
    Train(Habit),
    TryAgain,
    /// Make puzzles of someone else's mistakes.
    Keep,
    /// Ask the bot again, after it has failed.
    GoOn,
    Back,
}

/// The rows above it are the same under every topic.
const TOPIC_ROW: usize = 6;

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
    // A phone has no room for all of the title, which says this too.
    if let Some(doubt) = origin::doubt(&replay.setup) {
        context.tell(doubt);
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

/// The same, on the first piece that shows the habit to work on.
pub fn open_at_focus(replay: &Replay, context: &mut Context) -> Go {
    let go = open(replay, context);
    if let (Go::To(_), Some(reviewing)) = (&go, &mut context.coach.reviewing) {
        turn_to(Topic::Focus, reviewing);
    }
    go
}

fn turn_to(topic: Topic, reviewing: &mut Reviewing) {
    (reviewing.topic, reviewing.list_page) = (topic, 0);
    reviewing.show(topics::first_piece(reviewing).unwrap_or(reviewing.shown()));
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
            topics::chart(reviewing),
            Control::new(Style::Choice, words::piece())
                .value(format!("{} · {kind} · {time}", shown + 1))
                .on_step(Action::Step),
            Control::new(Style::Comment, comment::of(reviewing)),
            Control::does(Style::Primary, words::try_again(), Action::TryAgain),
            line_button(reviewing).shortcut(Code::KeyL),
        ];
        rows.extend(topics::rows(reviewing, context));
        rows.extend(offer_to_keep(reviewing).filter(|_| reviewing.topic == Topic::Moves));
        let title = words::review_title(match reviewing.setup.imported {
            Some(_) => results::setup_name(&reviewing.setup),
            None => results::table_name(reviewing.table, context),
        });
        let mut form = Form::sheet("review", title, rows, Action::Back);
        (form.page.layout, form.page.boards) = (Layout::Review, picture::boards(reviewing));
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
            Action::ShowMove(index) => {
                turn_to(Topic::Moves, reviewing);
                reviewing.show(index);
            }
            Action::Step(step) => {
                reviewing.show(reviewing.shown().saturating_add_signed(step as isize))
            }
            Action::ShowLine => reviewing.show_more_of_line(),
            Action::StepTopic(step) => {
                turn_to(cycle_through(&Topic::ALL, reviewing.topic, step), reviewing);
                return Go::ToRow(Some(TOPIC_ROW));
            }
            Action::ListPage(page) => reviewing.list_page = page,
            Action::Train(habit) => return training::open(habit, context),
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
        let mistakes = words::review_summary(review.mistakes().len(), pieces);
        let finesse = 100 - 100 * reviewing.study.faults().len() / reviewing.decisions.len();
        let finesse = reviewing.study.has_keys.then(|| words::finesse_share(finesse));
        Control::new(Style::Title, words::accuracy())
            .value(words::percent(review.accuracy()))
            .note(finesse.into_iter().fold(mistakes, words::side_by_side))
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
            let action = Action::ShowMove(worst.unwrap_or(reviewing.shown()));
            return Control::does(Style::Button, words::go_to_worst(), action);
        }
        (_, 0) => words::show_line(),
        (length, shown) if shown == length => words::back_to_mistake(),
        _ => words::next_in_line(),
    };
    Control::does(Style::Button, label, Action::ShowLine)
}
