//! The player's game: counting down, playing, paused and over.

mod advice;
mod arena;
mod narrator;
mod result;

use fourfall_bot::{Drill, Reply};
use fourfall_engine::{Mode, Setup};

use self::narrator::Narrator;
use super::{
    drills,
    editor::EditorScreen,
    parts::{
        live,
        position::{self, ShareAs},
        sharing,
    },
    review,
    settings::Settings,
    watch::Watch,
};
use crate::{
    coach::{AwaitedPuzzle, Solved},
    modes::Family,
    play::{Games, Phase, Session, SessionEvent, Task},
    settings::{
        Opponent,
        table::{DIFFICULTY, OPPONENT, SOUND},
    },
    shell::{Context, Control, Form, Go, Place, Screen},
    time::Wake,
    view::{Effect, Style, speech},
    words,
};

#[derive(Default)]
pub struct Play {
    narrator: Narrator,
    next_puzzle: Option<AwaitedPuzzle>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Pause,
    Resume,
    Restart,
    /// Stop a game that has no end of its own, and see its result.
    Finish,
    Quit,
    Mute,
    Settings,
    SayHeights,
    SayLanding,

    // After the end
    PlayLevel(u8),
    Review,
    Watch,
    Share,

    // In Practice
    /// Undo (-1) or redo (1).
    Travel(isize),
    Hint,
    PlayOn,
    Edit,
    SharePosition(ShareAs),
    BackToReview,
    Drills,
    NextPuzzle(Drill),
    NextMistake,
    ForgetMistake,
}

/// Goes to the game that has been started, or is paused.
pub fn show() -> Go {
    Go::only(Play::default())
}

pub fn practise((setup, task): (Setup, Task), context: &mut Context) -> Go {
    context.games.practise(position::playable(setup), task, &mut context.profile, context.now);
    show()
}

/// The game takes the bot's replies whichever screen is showing.
pub fn hear_for_game(reply: &Reply, context: &mut Context) {
    let Some(session) = context.games.current.as_mut().filter(|session| !session.is_over()) else {
        return;
    };
    if let Reply::Move(answer) = reply {
        session.hear(answer);
    }
    if let Some(Solved) = context.coach.advice.hear(reply, session) {
        if let Some(comeback) = session.task.comeback() {
            let (reviews, date) = (&mut context.coach.reviews, context.now.date);
            reviews.note(comeback, comeback.is_unaided, &mut context.profile, date);
        }
        context.games.finish(&mut context.profile, context.now);
    }
}

impl Screen for Play {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let session = context.games.session();
        let (rows, escape) = match &session.phase {
            Phase::Paused => (paused(session), Action::Resume),
            Phase::Over(ending) => (result::rows(session, ending, context), Action::Quit),
            Phase::Running { .. } | Phase::Resuming { .. } => (Vec::new(), Action::Pause),
        };
        let mut form = Form { escape: Some(escape), ..arena::form(session, rows, context) };
        if session.is_practice() {
            advice::add(&mut form, session, self.next_puzzle.is_some(), context);
        }
        if session.is_unhurried() && session.is_live() {
            form.page.speech = self.narrator.speech().into();
        }
        form
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let Context { games, profile, coach, requests, now, .. } = context;
        let (now, session) = (*now, games.session_mut());
        match action {
            Action::Pause => games.pause(profile),
            Action::Resume => games.resume(profile.settings(), now),
            Action::Finish => games.finish(profile, now),
            Action::Restart => {
                games.restart(profile, now);
                return show();
            }
            Action::Quit => {
                games.quit(profile, now);
                return Go::Home;
            }
            Action::Mute => {
                profile.change_settings(|settings| settings.step(&SOUND, 1));
                return Go::Stay;
            }
            Action::Settings => return Go::to(Settings),
            Action::SayHeights => {
                context.notice.show_until_next_key(speech::heights(session.game()))
            }
            Action::SayLanding => {
                if let Some(ghost) = session.game().ghost() {
                    context
                        .notice
                        .show_until_next_key(speech::landing(ghost, session.game().well()));
                }
            }
            Action::PlayLevel(level) => {
                profile.change_settings(|settings| settings.set(&OPPONENT, Opponent::Bot(level)));
                games.start_mode(Mode::Versus, None, profile, now);
            }
            Action::Review => return review::open(&session.replay(), context),
            Action::Watch => {
                let players = arena::side_names(session);
                return Go::to(Watch::new(session.replay(), now.clock).between(players));
            }
            Action::Share => {
                sharing::share_link(&session.replay(), context);
                return Go::Stay;
            }
            Action::Travel(by) => session.travel(by, now.clock),
            Action::Hint => coach.advice.ask_for_hint(session, requests),
            Action::PlayOn => return practise((position_of(session), Task::Free), context),
            Action::Edit => return Go::to(EditorScreen::new(position_of(session))),
            Action::SharePosition(way) => {
                position::share(position_of(session), way, context);
                return Go::Stay;
            }
            Action::BackToReview => return review::resume(context),
            Action::Drills => return leave_for_drills(context),
            Action::NextPuzzle(drill) => {
                let difficulty = profile.settings().get(&DIFFICULTY);
                self.next_puzzle = Some(AwaitedPuzzle::ask(drill, difficulty, requests));
                return Go::Stay;
            }
            Action::NextMistake => return next_mistake(context),
            Action::ForgetMistake => {
                if let Some(comeback) = session.task.comeback() {
                    coach.reviews.note(comeback, true, profile, now.date);
                }
                return next_mistake(context);
            }
        }
        // The game has gone on to another phase, whose rows are not these.
        Go::ToRow(None)
    }

    fn update(&mut self, context: &mut Context) {
        context.games.session_mut().tick(context.now.clock);
        // A listener may take a piece back, which is an event too.
        while self.pass_on_events(context) {}
    }

    fn next_wake(&self, context: &Context) -> Wake {
        context.games.session().next_wake(context.now.clock, context.is_calm())
    }

    fn pause(&mut self) {
        self.next_puzzle = None;
    }

    fn place(&self, _: &Context) -> Place {
        Place::named("game")
    }

    fn session<'a>(&'a self, games: &'a Games) -> Option<&'a Session> {
        games.current.as_ref()
    }

    fn session_mut<'a>(&'a mut self, games: &'a mut Games) -> Option<&'a mut Session> {
        games.current.as_mut()
    }

    fn hear(&mut self, reply: Option<&Reply>, context: &mut Context) -> Go {
        let Some(reply) = reply else {
            self.next_puzzle = None;
            return Go::Stay;
        };
        // A review goes on while the player tries one of its pieces again.
        if matches!(reply, Reply::Verdict(..)) && context.games.session().is_practice() {
            review::go_on(context);
        }
        let puzzle = self.next_puzzle.as_ref().and_then(|awaited| awaited.answer(reply));
        puzzle.map_or(Go::Stay, |puzzle| practise(puzzle, context))
    }
}

impl Play {
    /// To the bots, the coach, the narrator, the speakers, scripts and the save. Says whether
    /// there were any.
    fn pass_on_events(&mut self, context: &mut Context) -> bool {
        let Context { games, profile, coach, requests, held, now, .. } = context;
        let session = games.session_mut();
        let events = live::take_events(session, held);
        if session.is_live() {
            session.ask_bots(requests);
        }
        let (score, is_for_two) = (session.game().tally().score, session.is_for_two());
        if session.is_practice()
            && session.is_live()
            && let Some(Solved) = coach.advice.listen(&events, session, requests, now.clock)
        {
            games.finish(profile, *now);
        }
        games.listen(&events, profile, *now);
        if events.is_empty() {
            return false;
        }
        self.narrator.listen(&events, context);
        context.play_sounds(live::heard(&events, is_for_two));
        let own = events.iter().filter_map(SessionEvent::own);
        context.effects.extend(own.map(|event| Effect::Announce(event.clone(), score)));
        true
    }
}

fn paused(session: &Session) -> Vec<Control<Action>> {
    vec![
        Control::new(Style::Title, words::paused()),
        Control::does(Style::Primary, words::resume(), Action::Resume),
        Control::does(Style::Item, words::restart(), Action::Restart),
        Control::does(Style::Item, words::settings(), Action::Settings),
        match session.mode().family {
            Family::Endless => Control::does(Style::Item, words::finish(), Action::Finish),
            _ => Control::does(Style::Item, words::quit_to_menu(), Action::Quit),
        },
    ]
}

fn position_of(session: &Session) -> Setup {
    session.game().carried_on(session.setup().clone())
}

fn next_mistake(context: &mut Context) -> Go {
    drills::next_mistake(context).unwrap_or_else(|| leave_for_drills(context))
}

fn leave_for_drills(context: &mut Context) -> Go {
    context.games.quit(&mut context.profile, context.now);
    Go::Only(drills::open(context))
}
