//! The player's game: counting down, playing, paused and over.

mod advice;
mod arena;
mod exercise;
mod narrator;
mod pause;
mod result;
mod warning;

use fourfall_bot::{Drill, Reply};
use fourfall_engine::{Event, Mode, Setup};
use fourfall_protocol::Board;

use self::narrator::Narrator;
use super::{
    custom,
    drills::Drills,
    editor::EditorScreen,
    ladder::{boards, ranked},
    learn::{self, Learn},
    lessons::{self, Lessons},
    parts::{
        board, live,
        position::{self, ShareAs},
        sharing,
    },
    review,
    settings::Settings,
    training,
    watch::Watch,
};
use crate::{
    coach::{AwaitedPuzzle, Solved, Stop, drills, mistakes, note_solved},
    custom::CustomGame,
    play::{Games, Lineup, Phase, Session, SessionEvent, Task},
    profile::{Errand, News, Turn},
    settings::{
        Opponent,
        table::{OPPONENT, SOUND},
    },
    shell::{Context, Form, Go, Place, Screen},
    study::Habit,
    time::Wake,
    view::{Effect, Sound, speech},
};

#[derive(Default)]
pub struct Play {
    narrator: Narrator,
    next_puzzle: Option<AwaitedPuzzle>,
    /// Whether the player is being asked if they mean to end the game.
    asks_to_end: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Pause,
    Resume,
    Restart,
    AskToEnd,
    /// End the game where it stands, and see its result.
    Finish,
    /// Leave it, to wait on the menu.
    Quit,
    Mute,
    Settings,
    SayHeights,
    SayLanding,

    // After the end
    PlayLevel(u8),
    Review,
    /// The first piece that shows the habit to work on.
    SeeFocus,
    Train(Habit),
    Watch,
    Share,
    Board(Board),
    /// Of a custom game.
    SeeRules,

    // In Practice
    /// Undo (-1) or redo (1).
    Travel(isize),
    Hint,
    PlayOn,
    Edit,
    SharePosition(ShareAs),
    BackToReview,
    Drills,
    Learn,
    Lessons,
    Lesson(Stop),
    NextPuzzle(Drill),
    NextMistake,
    ForgetMistake,
}

/// Goes to the game that has been started, or is paused.
pub fn show() -> Go {
    Go::only(Play::default())
}

pub fn start(session: Session, context: &mut Context) -> Go {
    context.games.start(session, &mut context.profile, context.now);
    show()
}

pub fn watch_bot(mode: Mode, seed: Option<u32>, context: &mut Context) -> Go {
    let mut session = context.games.lineup.of_mode(mode, seed, context.profile.settings());
    session.hand_to_bot();
    start(session, context)
}

pub fn practise((setup, task): (Setup, Task), context: &mut Context) -> Go {
    let session = Lineup::practice(position::playable(setup), task, context.settings());
    context.games.start_at_once(session, &mut context.profile, context.now);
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
    if let Some(Solved) = context.coach.advice.hear(reply, session, context.now.clock) {
        note_solved(&session.task, &mut context.profile, context.now.date);
        context.games.finish(&mut context.profile, context.now);
    }
}

impl Screen for Play {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let session = context.games.session();
        let is_gone = context.games.has_ended_elsewhere();
        let (rows, escape) = match &session.phase {
            Phase::Paused if is_gone => (pause::ended_elsewhere(), Action::Quit),
            Phase::Paused if self.asks_to_end => (pause::confirm_end(session), Action::Resume),
            Phase::Paused => {
                (pause::paused(session, ranked::outcome(session, context)), Action::Resume)
            }
            Phase::Over(ending) => (result::rows(session, ending, context), Action::Quit),
            Phase::Running { .. } | Phase::Resuming { .. } => (Vec::new(), Action::Pause),
        };
        let mut form = Form { escape: Some(escape), ..arena::form(session, rows, context) };
        if is_gone {
            form.commands.clear();
        }
        warning::add(&mut form.page.boards[0], session, context);
        if session.is_practice() && !is_gone && !self.asks_to_end {
            advice::add(&mut form, session, self.next_puzzle.is_some(), context);
        }
        // A task's end is a panel over its well, which the next one soon takes away.
        if session.is_ending(context.motion()) {
            board::show_ending(&mut form, session.is_new_best());
        } else if session.is_over() && session.task == Task::Free {
            result::lay_out(&mut form, context);
        }
        if session.is_unhurried() && session.is_live() {
            form.page.speech = self.narrator.speech().into();
        }
        form
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        let Context { games, profile, coach, requests, now, .. } = context;
        let (now, session) = (*now, games.session_mut());
        let is_slow_to_restart = session.is_long() && !session.restarts_at_once();
        self.asks_to_end = false;
        match action {
            Action::Pause => games.pause(profile, now),
            Action::Resume => games.resume(profile, now),
            Action::Restart | Action::AskToEnd if is_slow_to_restart => {
                games.pause(profile, now);
                self.asks_to_end = true;
            }
            Action::AskToEnd | Action::Finish => games.finish(profile, now),
            Action::Restart => {
                games.restart(profile, now);
                return show();
            }
            Action::Quit => {
                games.leave(profile, now);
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
                if let Some(piece) = session.game().piece() {
                    let landing = speech::landing(piece, session.game().well());
                    context.notice.show_until_next_key(landing);
                }
            }
            Action::PlayLevel(level) => {
                profile.change_settings(|settings| settings.set(&OPPONENT, Opponent::Bot(level)));
                let session = games.lineup.of_mode(Mode::Versus, None, profile.settings());
                games.start(session, profile, now);
            }
            Action::Review => return review::open(&session.replay(), context),
            Action::SeeFocus => return review::open_at_focus(&session.replay(), context),
            Action::Train(habit) => return training::open(habit, context),
            Action::Watch => {
                let players = arena::side_names(session);
                let replay = session.replay_with_ghost();
                return Go::to(Watch::new(replay, now.clock).between(players));
            }
            Action::Share => {
                sharing::share_link(&session.replay_with_ghost(), context);
                return Go::Stay;
            }
            Action::Board(board) => return boards::open(Some(board)),
            Action::SeeRules => return custom::design(CustomGame::of(session.setup()), context),
            Action::Travel(by) => {
                session.travel(by, now.clock);
                if by < 0 && session.task.exercise().is_some() {
                    session.note_help();
                }
            }
            Action::Hint => coach.advice.ask_for_hint(session, requests),
            Action::PlayOn => return practise((position_of(session), Task::Free), context),
            Action::Edit => return Go::to(EditorScreen::new(position_of(session))),
            Action::SharePosition(way) => {
                position::share(position_of(session), way, context);
                return Go::Stay;
            }
            Action::BackToReview => return review::resume(context),
            Action::Drills => return leave_for(Drills::default(), context),
            Action::Learn => return leave_for(Learn, context),
            Action::Lessons => return leave_for(Lessons, context),
            Action::Lesson(stop) => return lessons::start(stop, context),
            Action::NextPuzzle(Drill::Finesse) => {
                return practise(drills::finesse(games.lineup.fresh_seed()), context);
            }
            Action::NextPuzzle(drill) => {
                self.next_puzzle = Some(AwaitedPuzzle::ask(drill, profile.settings(), requests));
                return Go::Stay;
            }
            Action::NextMistake => profile.ask(Errand::NextMistake(now.date)),
            Action::ForgetMistake => {
                if let Some(comeback) = session.task.comeback() {
                    mistakes::note(comeback, Turn::Forgotten, profile, now.date);
                }
                profile.ask(Errand::NextMistake(now.date));
            }
        }
        // The game has gone on to another phase, whose rows are not these.
        Go::ToRow(None)
    }

    fn update(&mut self, context: &mut Context) {
        context.games.session_mut().tick(context.now.clock);
        // A listener may take a piece back, which is an event too.
        while self.pass_on_events(context) {}
        drills::note_slip(context.games.session_mut(), &mut context.profile);
    }

    fn next_wake(&self, context: &Context) -> Wake {
        context.games.session().next_wake(context.now.clock, context.motion())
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

    fn read(&mut self, news: News, context: &mut Context) -> Go {
        let News::Mistake(mistake) = news else { return Go::Stay };
        learn::set_mistake(mistake, context).unwrap_or_else(|| leave_for(Learn, context))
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
        context.coach.advice.forgives_keys = exercise::has_gestures(context);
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
            note_solved(&session.task, profile, now.date);
            games.finish(profile, *now);
        }
        games.listen(&events, profile, *now);
        if events.is_empty() {
            return false;
        }
        self.narrator.listen(&events, context);
        let is_new_best = context.games.session().is_new_best();
        let is_heard = |event: &&Event| !is_new_best || !matches!(event, Event::Ended(_));
        context.play_sounds(live::heard(&events, is_for_two).filter(is_heard));
        if is_new_best {
            context.play_sound(Sound::NewBest);
        }
        let own = events.iter().filter_map(SessionEvent::own);
        context.effects.extend(own.map(|event| Effect::Announce(event.clone(), score)));
        true
    }
}

fn position_of(session: &Session) -> Setup {
    session.game().carried_on(session.setup().clone())
}

fn leave_for(screen: impl Screen + 'static, context: &mut Context) -> Go {
    context.games.leave(&mut context.profile, context.now);
    Go::only(screen)
}
