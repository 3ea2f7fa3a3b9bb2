//! Any player's page: their rating and its history, their matches, their bests and their runs.

use fourfall_protocol::{
    Board, Code, Name, Rating,
    pages::{Match, PlayerPage, Run},
};

use super::{
    fetched::{Fetched, Opening, escaped},
    figures,
};
use crate::{
    shell::{Context, Control, Form, Go, Place, Screen},
    view::{Bar, Style, Tone},
    words::{self, format},
};

pub struct PlayerScreen {
    name: Name,
    page: Fetched<PlayerPage>,
    /// The match whose rounds are listed under it.
    unfolded: Option<usize>,
    shows_all_matches: bool,
    opening: Opening,
}

#[derive(Clone)]
pub enum Action {
    /// A match, with its row.
    Unfold(usize, usize),
    AllMatches,
    Watch(Code),
    Player(Name),
    Again,
    Back,
}

const LATEST_MATCHES: usize = 10;
/// Of any list, however long the server makes it.
const MOST: usize = 100;
/// The lowest rating's bar.
const SHORTEST_BAR: i32 = 10;

pub fn open(name: Name) -> Go {
    let (page, opening) = (Fetched::Wanted, Opening::default());
    Go::to(PlayerScreen { name, page, unfolded: None, shows_all_matches: false, opening })
}

impl Screen for PlayerScreen {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let title = Control::new(Style::Title, self.name.as_str().into());
        let rows = match &self.page {
            Fetched::Wanted | Fetched::Asked(_) => {
                vec![title, Control::new(Style::Text, words::loading())]
            }
            Fetched::Failed => vec![
                title,
                Control::new(Style::Text, words::player_not_given()),
                Control::does(Style::Item, words::try_once_more(), Action::Again),
            ],
            Fetched::Got(page) => self.rows(title, page, context),
        };
        Form::sheet("player", words::player(), rows, Action::Back)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Unfold(index, row) => {
                self.unfolded = Some(index).filter(|_| self.unfolded != Some(index));
                return Go::ToRow(Some(row));
            }
            Action::AllMatches => self.shows_all_matches = true,
            Action::Watch(game) => self.opening.ask(game, None, context),
            Action::Player(name) => return open(name),
            Action::Again => self.page = Fetched::Wanted,
            Action::Back => return Go::Back,
        }
        Go::Stay
    }

    fn update(&mut self, context: &mut Context) {
        self.page.ask(&format!("players/{}", escaped(&self.name)), context);
    }

    fn take_fetched(&mut self, address: &str, text: Option<&str>, context: &mut Context) -> Go {
        self.page.take(address, text);
        self.opening.take(address, text, context)
    }

    fn pause(&mut self) {
        self.page.put_off();
    }

    fn place(&self, _: &Context) -> Place {
        Place::showing("player", self.name.as_str())
    }
}

impl PlayerScreen {
    fn rows(
        &self,
        title: Control<Action>,
        page: &PlayerPage,
        context: &Context,
    ) -> Vec<Control<Action>> {
        let rating = Rating { points: page.rating, is_provisional: page.provisional };
        let standing = page.rank.map_or_else(words::no_rated_match_yet, |rank| {
            let record = words::won_and_lost(page.wins, page.losses);
            words::side_by_side(words::place_on_ladder(format::place(rank)), record)
        });
        let mut rows = vec![title.value(figures::rating_in_words(rating)).note(standing)];
        let matches = &page.matches[..page.matches.len().min(MOST)];
        rows.extend(chart(matches));
        rows.extend(
            (!matches.is_empty()).then(|| Control::new(Style::Heading, words::rated_matches())),
        );
        let (first_row, shown) =
            (rows.len(), if self.shows_all_matches { MOST } else { LATEST_MATCHES });
        for (index, played) in matches.iter().enumerate().take(shown) {
            rows.push(
                match_row(played, context).on_press(Action::Unfold(index, first_row + index)),
            );
            if self.unfolded == Some(index) {
                rows.extend(rounds(played));
            }
        }
        if matches.len() > shown {
            rows.push(Control::does(Style::Item, words::older_matches(), Action::AllMatches));
        }
        for (heading, runs) in
            [(words::best_runs(), &page.bests), (words::latest_runs(), &page.runs)]
        {
            rows.extend((!runs.is_empty()).then(|| Control::new(Style::Heading, heading)));
            rows.extend(runs.iter().take(MOST).filter_map(|run| run_row(run, context)));
        }
        if page.bests.is_empty() && page.runs.is_empty() {
            rows.push(Control::new(Style::Text, words::no_ranked_run_yet()));
        }
        rows
    }
}

/// A bar for the rating after each match.
fn chart(matches: &[Match]) -> Option<Control<Action>> {
    let ratings = matches.iter().map(|played| i32::from(played.rating));
    let (least, most) = (ratings.clone().min()?, ratings.max()?);
    let bar = |played: &Match| {
        let above =
            (100 - SHORTEST_BAR) * (i32::from(played.rating) - least) / (most - least).max(1);
        Bar {
            height: (SHORTEST_BAR + above) as u8,
            tone: if played.won { Tone::Good } else { Tone::Bad },
        }
    };
    let chart =
        Control::new(Style::Chart(matches.iter().rev().map(bar).collect()), words::rating_chart());
    let range = words::rating_range(least.to_string(), most.to_string());
    (matches.len() > 1).then(|| chart.value(range).note(words::rating_chart_note()))
}

fn match_row(played: &Match, context: &Context) -> Control<Action> {
    let opponent =
        played.opponent.as_ref().map_or_else(words::former_player, |it| it.as_str().into());
    let label =
        if played.won { words::beat_player(opponent) } else { words::lost_to_player(opponent) };
    let score = words::series_score(played.score[0], played.score[1]);
    Control::new(Style::Item, label)
        .value(words::side_by_side(score, played.rating.to_string()))
        .note(figures::ago(played.date, context))
}

fn rounds(played: &Match) -> impl Iterator<Item = Control<Action>> {
    let games = played.games.iter().take(MOST).filter_map(|game| Code::read(game));
    let button = |label, action| Control::does(Style::Button, label, action);
    let opponent = played.opponent.clone();
    (1..)
        .zip(games)
        .map(move |(number, game): (u32, _)| {
            button(words::round_number(number), Action::Watch(game))
        })
        .chain(opponent.map(|name| button(words::opponents_page(), Action::Player(name))))
}

fn run_row(run: &Run, context: &Context) -> Option<Control<Action>> {
    let (board, game) = (Board::from_word(&run.board)?, Code::read(&run.game)?);
    let label = run
        .rank
        .map(format::place)
        .into_iter()
        .fold(figures::board_name(board), words::side_by_side);
    let row = Control::does(Style::Item, label, Action::Watch(game));
    Some(
        row.value(figures::result(board, run.value, run.master.as_ref()))
            .note(figures::ago(run.date, context)),
    )
}
