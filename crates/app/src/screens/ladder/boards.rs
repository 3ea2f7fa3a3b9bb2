//! The leaderboards, and the ladder of ratings.

use fourfall_protocol::{
    Board, Code, Name, Rating,
    pages::{BoardPage, RATINGS, ROWS_ON_A_PAGE, Row},
};

use super::{
    fetched::{Fetched, Opening, escaped},
    figures, player, queue, ranked,
    you::own_name,
};
use crate::{
    cycle::{cycle, cycle_through},
    input::{self, Key},
    shell::{Context, Control, Form, Go, Place, Screen},
    view::{Hint, Style},
    words::{self, format},
};

pub struct Boards {
    /// With none, it shows the ratings.
    board: Option<Board>,
    part: Part,
    /// From 1.
    page: u32,
    /// As the last answer had it, so that the row stays while the next page comes.
    pages: u32,
    rows: Fetched<BoardPage>,
    opening: Opening,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    All,
    Week,
    Around,
}

#[derive(Clone)]
pub enum Action {
    StepBoard(i32),
    StepPart(i32),
    StepPage(i32),
    Again,
    Play,
    Watch(Code, Name),
    Player(Name),
    Back,
}

const TO_PLAYER: input::Code = input::Code::KeyP;
/// Of the choice of page.
const PAGE_ROW: usize = 2;

pub fn open(board: Option<Board>) -> Go {
    Go::to(Boards::of(board))
}

/// From what [`Screen::place`] wrote.
pub fn reopen(place: &str) -> Option<Go> {
    let mut words = place.split(' ');
    let mut boards = Boards::of(Board::from_word(words.next()?));
    boards.part = *boards.parts().get(words.next()?.parse::<usize>().ok()?)?;
    boards.page = words.next()?.parse().ok().filter(|&page| page > 0)?;
    Some(Go::to(boards))
}

impl Screen for Boards {
    type Action = Action;

    fn form(&self, context: &Context) -> Form<Action> {
        let choice = |label, value| Control::new(Style::Choice, label).value(value);
        let name = self.board.map_or_else(words::ratings, figures::board_name);
        let mut rows = vec![
            choice(words::board(), name).on_step(Action::StepBoard),
            choice(words::board_part(), self.part_in_words()).on_step(Action::StepPart),
        ];
        if self.part != Part::Around && self.last_page() > 1 {
            let page = words::place_of(self.page, self.last_page());
            rows.push(choice(words::page_of_games(), page).on_step(Action::StepPage));
        }
        let play = if self.board.is_some() { words::play_ranked() } else { words::rated_match() };
        rows.push(Control::does(Style::Button, play, Action::Play));
        rows.extend(self.list(context));
        let mut form = Form::sheet("boards", words::leaderboards(), rows, Action::Back);
        form.page.hints.push(Hint::new(Key::Keyboard(TO_PLAYER).label(), words::hint_player()));
        form
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::StepBoard(step) => {
                let boards = Vec::from_iter(Board::ALL.map(Some).into_iter().chain([None]));
                let (board, part) = (cycle_through(&boards, self.board, step), self.part);
                *self = Self::of(board);
                self.part = if self.parts().contains(&part) { part } else { Part::All };
            }
            Action::StepPart(step) => {
                *self = Self {
                    part: cycle_through(self.parts(), self.part, step),
                    ..Self::of(self.board)
                };
            }
            Action::StepPage(step) => {
                self.page =
                    cycle(self.page as usize - 1, step, self.last_page() as usize) as u32 + 1;
                self.rows = Fetched::Wanted;
                return Go::ChangedTo(PAGE_ROW);
            }
            Action::Again => self.rows = Fetched::Wanted,
            Action::Play => {
                return match self.board {
                    Some(board) => ranked::play(board, context),
                    None => queue::open(context),
                };
            }
            Action::Watch(game, name) => self.opening.ask(game, Some(name), context),
            Action::Player(name) => return player::open(name),
            Action::Back => return Go::Back,
        }
        Go::Changed
    }

    fn update(&mut self, context: &mut Context) {
        let query = match (self.part, own_name(context)) {
            (Part::All, _) => format!("page={}", self.page),
            (Part::Week, _) => format!("period=week&page={}", self.page),
            (Part::Around, Some(name)) => format!("around={}", escaped(&name)),
            (Part::Around, None) => return self.rows = Fetched::Got(BoardPage::default()),
        };
        self.rows.ask(&format!("boards/{}?{query}", self.word()), context);
    }

    fn take_fetched(&mut self, address: &str, text: Option<&str>, context: &mut Context) -> Go {
        self.rows.take(address, text);
        if let Fetched::Got(page) = &self.rows {
            self.pages = page.players.div_ceil(ROWS_ON_A_PAGE);
        }
        self.opening.take(address, text, context)
    }

    fn pause(&mut self) {
        self.rows.put_off();
    }

    fn place(&self, _: &Context) -> Place {
        let part = self.parts().iter().position(|&part| part == self.part).unwrap_or(0);
        Place::showing("boards", &format!("{} {part} {}", self.word(), self.page))
    }
}

impl Boards {
    fn of(board: Option<Board>) -> Self {
        let (rows, opening) = (Fetched::Wanted, Opening::default());
        Self { board, part: Part::All, page: 1, pages: 1, rows, opening }
    }

    fn word(&self) -> &'static str {
        self.board.map_or(RATINGS, Board::word)
    }

    fn last_page(&self) -> u32 {
        self.pages.max(self.page)
    }

    const fn parts(&self) -> &'static [Part] {
        match self.board {
            None | Some(Board::Daily) => &[Part::All, Part::Around],
            Some(_) => &[Part::All, Part::Week, Part::Around],
        }
    }

    fn part_in_words(&self) -> String {
        match (self.part, self.board) {
            (Part::All, None) => words::everyone(),
            (Part::All, Some(Board::Daily)) => words::today(),
            (Part::All, _) => words::all_time(),
            (Part::Week, _) => words::this_week(),
            (Part::Around, _) => words::around_you(),
        }
    }

    fn list(&self, context: &Context) -> Vec<Control<Action>> {
        let text = |text| Control::new(Style::Text, text);
        let page = match &self.rows {
            Fetched::Wanted | Fetched::Asked(_) => return vec![text(words::loading())],
            Fetched::Failed => {
                let again = Control::does(Style::Item, words::try_once_more(), Action::Again);
                return vec![text(words::board_not_given()), again];
            }
            Fetched::Got(page) if !page.rows.is_empty() => page,
            Fetched::Got(_) if self.part == Part::Around => {
                return vec![text(words::not_on_board())];
            }
            Fetched::Got(_) => return vec![text(words::board_is_empty())],
        };
        let (own, shown) = (own_name(context), page.rows.iter().take(ROWS_ON_A_PAGE as usize));
        let mut rows = vec![Control::new(Style::Heading, words::count_players(page.players))];
        rows.extend(shown.clone().map(|row| self.row(row, own.as_ref())));
        if shown.clone().any(|row| row.provisional == Some(true)) {
            rows.push(text(words::provisional_note()));
        }
        if self.part != Part::Around && self.page < self.pages {
            rows.push(Control::does(Style::Item, words::next_page(), Action::StepPage(1)));
        }
        rows
    }

    fn row(&self, row: &Row, own: Option<&Name>) -> Control<Action> {
        let result = match self.board {
            Some(board) => figures::result(board, row.value, row.master.as_ref()),
            None => figures::rating_in_words(Rating {
                points: row.value.try_into().unwrap_or(i16::MAX),
                is_provisional: row.provisional == Some(true),
            }),
        };
        let (player, game) =
            (Action::Player(row.name.clone()), row.game.as_deref().and_then(Code::read));
        let action = game.map_or(player.clone(), |game| Action::Watch(game, row.name.clone()));
        let label = words::rank_and_name(format::number(row.rank), row.name.as_str());
        let is_own = own == Some(&row.name);
        let label = if is_own { words::side_by_side(label, words::member_is_you()) } else { label };
        Control::does(Style::Item, label, action).value(result).on_key(TO_PLAYER, player)
    }
}
