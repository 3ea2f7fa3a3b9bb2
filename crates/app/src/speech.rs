//! Zen and Practice in words, for a screen reader.

use fourfall_bot::Bitboard;
use fourfall_engine::{Button, Event, Facing, Game, Kind, Ms, Piece, Well};

use crate::{App, bindings::Command, text};

impl App {
    /// Says what has just happened, and where the piece is now.
    #[inline(never)]
    pub(crate) fn narrate(&mut self, events: &[(Ms, Event)]) {
        let Some(game) = self.session.as_ref().map(|session| &session.run().game) else { return };
        let mut news = String::new();
        for (_, event) in events {
            news += &match event {
                Event::Locked { clear, .. } if clear.rows == 0 => "Placed. ".into(),
                Event::Locked { clear, .. } => {
                    format!("Cleared {}. ", text::count(clear.rows.into(), "row"))
                }
                Event::WellEmptied => "The well was full, and is now empty. ".into(),
                Event::Held => format!("Holding {}. ", game.hold().map_or('?', Kind::letter)),
                _ => continue,
            };
        }
        let Some(piece) = game.piece() else { return self.say(news) };
        let has = |test: fn(&Event) -> bool| events.iter().any(|(_, event)| test(event));
        let speech = if has(|it| matches!(it, Event::Appeared(_))) {
            format!("{news}{} {}", pose(piece), self.about_new_piece(game))
        } else if has(|it| matches!(it, Event::Turned)) {
            pose(piece)
        } else if has(|it| matches!(it, Event::Shifted)) {
            span("Column", piece.cells().map(|(x, _)| x)) + "."
        } else if has(|it| matches!(it, Event::SoftDropped)) {
            span("Row", piece.cells().map(|(_, y)| y)) + "."
        } else if has(|it| matches!(it, Event::Pressed(button) if *button != Button::Drop)) {
            "Blocked.".into()
        } else {
            return;
        };
        self.say(speech);
    }

    /// Says where the piece is, as if it had just come.
    pub(crate) fn introduce_piece(&mut self) {
        let session = self.session.as_ref().filter(|session| session.is_unhurried());
        if let Some(piece) = session.and_then(|session| session.run().game.piece()) {
            self.narrate(&[(0, Event::Appeared(piece))]);
        }
    }

    fn about_new_piece(&self, game: &Game) -> String {
        let mut words = format!("Next {}.", game.next().next().map_or('?', Kind::letter));
        if game.tally().pieces == 0 {
            let [heights, landing] =
                [Command::SayHeights, Command::SayLanding].map(|it| self.hint(it).keys);
            words += &format!(" {heights} reads the heights, and {landing} the landing.");
        }
        words
    }

    /// Answers one of the two keys that ask, on the screen as well as aloud.
    #[inline(never)]
    pub(crate) fn read_out(&mut self, command: Command) {
        let Some(game) = self.session.as_ref().map(|session| &session.run().game) else { return };
        self.tell(match game.ghost().filter(|_| command == Command::SayLanding) {
            Some(ghost) => landing(ghost, game.well().clone()),
            None => heights(game),
        });
        self.notice_is_brief = true;
    }

    /// A screen reader speaks only when the text changes, so a repeat gets a space on its end.
    fn say(&mut self, speech: String) {
        self.speech = if self.speech == speech { speech + "\u{a0}" } else { speech };
    }
}

/// Such as "T pointing right, columns 5 to 6."
fn pose(piece: Piece) -> String {
    let is_flat = matches!(piece.facing(), Facing::North | Facing::South);
    let facing = match piece.kind() {
        Kind::O => "",
        Kind::I | Kind::S | Kind::Z => [" upright", " flat"][usize::from(is_flat)],
        _ => [" pointing up", " pointing right", " pointing down", " pointing left"]
            [piece.facing() as usize],
    };
    format!("{}{facing}, {}.", piece.kind().letter(), span("column", piece.cells().map(|(x, _)| x)))
}

/// Columns and rows count from 1.
fn span(noun: &str, places: [i8; 4]) -> String {
    let (least, most) =
        places.iter().fold((99, 0), |(least, most), &it| (it.min(least), it.max(most)));
    let (least, most) = (i32::from(least) + 1, i32::from(most) + 1);
    if least == most { format!("{noun} {least}") } else { format!("{noun}s {least} to {most}") }
}

fn heights(game: &Game) -> String {
    let well = game.well();
    let heights = Bitboard::of(well).heights().map(text::number);
    let mut words =
        format!("Heights {}. {}. Next", heights.join(", "), text::count(holes(well), "hole"));
    game.next().for_each(|kind| words.extend([' ', kind.letter()]));
    words + &game.hold().map_or(".".into(), |kind| format!(". Holding {}.", kind.letter()))
}

fn landing(ghost: Piece, mut well: Well) -> String {
    let before = holes(&well);
    well.add(ghost);
    let (rows, more) = (well.clear_full_rows(), holes(&well).saturating_sub(before));
    let mut words =
        format!("{} It lands in {}", pose(ghost), span("row", ghost.cells().map(|(_, y)| y)));
    if rows > 0 {
        words += &format!(", clears {}", text::count(rows.into(), "row"));
    }
    words
        + &format!(
            ", and leaves {}.",
            if more == 0 { "no hole".into() } else { text::count(more, "hole") }
        )
}

fn holes(well: &Well) -> u64 {
    Bitboard::of(well).holes().into()
}
