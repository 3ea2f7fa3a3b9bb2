//! The player's game: counting down, playing, paused and over.

use fourfall_engine::{Button, Goal, Mode, Outcome};

use super::coach;
use crate::{
    App, Hint, Layout, Page, Row, Size, Style, Tone,
    action::{Action, Dial, Place},
    bindings::Command,
    coach::Lesson,
    figures::figure,
    records::Table,
    session::{Ending, Phase, Session},
    settings::Setting,
    stats::Stats,
    text,
    versus::Match,
};

pub fn page(app: &App, session: &Session) -> Page {
    let countdown = session.countdown(app.now.clock).map(|left| (left as u32).div_ceil(1000));
    let (screen, mut rows, escape) = match &session.phase {
        Phase::Paused => ("paused", paused(session), Action::Resume),
        Phase::Over(ending) => ("over", result(app, session, ending), Action::Menu),
        _ if countdown.is_some() => ("countdown", Vec::new(), Action::Pause),
        _ => ("playing", Vec::new(), Action::Pause),
    };
    if !app.device.terminal {
        let label = if app.settings.is_on(Setting::Sound) { "Mute" } else { "Unmute" };
        rows.push(Row::does(Style::Nav, label, Action::Turn(Dial::Setting(Setting::Sound))));
    }
    if session.is_live() {
        rows.push(Row::does(Style::Nav, "Pause", Action::Pause));
    }

    let table = Table::of(session.setup());
    let best = match &session.phase {
        Phase::Over(ending) => ending.best.as_ref(),
        _ => app.records.best(table).first().copied(),
    };
    let mut boards = Vec::new();
    for (index, side) in session.sides.iter().enumerate() {
        let mut board = app.board(side.setup(), &side.run, best);
        board.scene.faded = !session.is_live();
        if let Some(versus) = session.versus {
            let wins = format!("{} – {}", versus.wins[index], versus.wins[1 - index]);
            board.left.insert(0, figure(Size::Normal, versus.names()[index], wins));
        }
        boards.push(board);
    }
    let mut hints = match (session.is_watched(), session.is_for_two()) {
        (true, _) => Vec::new(),
        (_, true) => hints_for_two(app),
        _ => app.button_hints(session.run().game.rules(), &|_| false),
    };
    hints.push(app.hint(Command::Pause));
    hints.extend((!session.is_for_two()).then(|| app.hint(Command::Restart)));
    if app.device.terminal && app.settings.keys.command("KeyQ").is_none() {
        hints.push(Hint::new("Q", "quit"));
    }
    let mut page = Page {
        screen,
        layout: Layout::Arena,
        title: match session.versus {
            Some(Match { opponent: level @ 1.., .. }) => format!("Versus · Level {level}"),
            _ => table.name(),
        },
        boards,
        rows,
        live: session.is_live(),
        is_unhurried: session.is_unhurried(),
        hints,
        countdown,
        escape: Some(escape),
        ..Page::default()
    };
    if session.is_practice() {
        coach::advise(app, session, &mut page);
    }
    if session.ranked && app.records.all().is_empty() && page.boards[0].instructions.is_empty() {
        page.boards[0].instructions = first_lesson(app, session);
    }
    if page.is_unhurried && page.live {
        page.speech = app.speech.clone();
    }
    page
}

/// A few words for someone who has never finished a game, over their first pieces.
fn first_lesson(app: &App, session: &Session) -> String {
    let (game, key) = (&session.run().game, |button| app.hint(Command::Button(button)).keys);
    match (game.tally().pieces, app.device.touch) {
        _ if session.is_for_two() || game.tally().lines > 0 => String::new(),
        (..3, true) if app.settings.is_on(Setting::Gestures) => {
            "Fill rows to clear them. Drag to move, tap to turn, flick down to drop.".into()
        }
        (..3, true) => "Fill rows to clear them. Move and turn the piece, then drop it.".into(),
        (..3, false) => {
            let [left, right, turn, drop] =
                [Button::Left, Button::Right, Button::Cw, Button::Drop].map(key);
            format!("Fill rows to clear them.\n{left} {right} move,\n{turn} turns,\n{drop} drops.")
        }
        (3..7, false) if game.hold().is_none() => {
            format!("{} holds a piece for later.", key(Button::Hold))
        }
        _ => String::new(),
    }
}

fn hints_for_two(app: &App) -> Vec<Hint> {
    use Button::{Ccw, Cw, Drop, Hold, Left, Right, Soft};
    let groups: [(&[Button], &str); 4] = [
        (&[Left, Soft, Right], "move"),
        (&[Drop], "drop"),
        (&[Ccw, Cw], "turn"),
        (&[Hold], "hold"),
    ];
    let mut hints = Vec::new();
    for side in 0..2 {
        for (buttons, label) in groups {
            let keys: Vec<String> =
                buttons.iter().map(|&it| app.hint(Command::ForTwo(side, it)).keys).collect();
            hints.push(Hint::new(&keys.join(" "), label));
        }
    }
    hints
}

fn paused(session: &Session) -> Vec<Row> {
    let is_endless = session.setup().mode == Mode::Zen;
    vec![
        Row::new(Style::Title, "Paused"),
        Row::does(Style::Primary, "Resume", Action::Resume),
        Row::does(Style::Item, "Restart", Action::Restart),
        Row::does(Style::Item, "Settings", Action::Open(Place::Settings)),
        match is_endless {
            true => Row::does(Style::Item, "Finish", Action::Finish),
            false => Row::does(Style::Item, "Quit to the menu", Action::Menu),
        },
    ]
}

fn result(app: &App, session: &Session, ending: &Ending) -> Vec<Row> {
    let mut rows =
        vec![session.versus.map_or_else(|| verdict(session, ending), |it| round(session, it))];
    rows.extend(facts(session, &session.run().stats));
    let goes_on = session.versus.is_some_and(|versus| !versus.is_over());
    rows.push(Row::does(
        Style::Primary,
        if goes_on { "Next round" } else { "Play again" },
        Action::Restart,
    ));
    if let Some(level) = app
        .records
        .suggested_level()
        .filter(|_| session.ranked && ending.record.bot > 0 && !goes_on)
    {
        rows.push(
            Row::does(Style::Button, &format!("Try level {level}"), Action::PlayLevel(level))
                .key("KeyT"),
        );
    }
    rows.extend([
        Row::does(Style::Button, "Review", Action::Coach(Lesson::Review)).key("KeyV"),
        Row::does(Style::Button, "Watch", Action::Watch).key("KeyW"),
        Row::does(Style::Button, "Share", Action::ShareReplay).key("KeyL"),
        Row::does(Style::Button, "Menu", Action::Menu).key("Escape"),
    ]);
    rows
}

fn round(session: &Session, versus: Match) -> Row {
    let winner =
        session.sides.iter().position(|side| side.run.game.outcome() == Some(Outcome::Won));
    let prize = if versus.is_over() { "match" } else { "round" };
    let title =
        winner.map_or("A draw".into(), |side| format!("{} won the {prize}", versus.names()[side]));
    Row::new(Style::Title, &title).value(format!("{} – {}", versus.wins[0], versus.wins[1]))
}

fn verdict(session: &Session, Ending { record, best, .. }: &Ending) -> Row {
    let table = Table::of(session.setup());
    let title = match (session.run().game.outcome(), session.run().game.goal()) {
        (Some(Outcome::Lost), _) => "Game over",
        (_, Goal::Time(_)) => "Time’s up",
        _ => "Finished",
    };
    let (verdict, tone) = match (record.merit(), best.as_ref().and_then(|best| best.merit())) {
        _ if !session.ranked => ("Not for the records".into(), Tone::Plain),
        (None | Some(0), None) => (String::new(), Tone::Plain),
        (Some(_), None) => ("Your first record".into(), Tone::Good),
        (Some(own), Some(best)) if own > best => {
            (format!("New best, by {}", table.spell(own - best)), Tone::Good)
        }
        (_, Some(best)) => (format!("Your best is {}", table.spell(best)), Tone::Plain),
    };
    Row::new(Style::Title, title).value(record.result()).note(verdict).tone(tone)
}

fn facts(session: &Session, stats: &Stats) -> Vec<Row> {
    let game = &session.run().game;
    let fact = |label, value: String| Row::new(Style::Fact, label).value(value);
    let mut facts = vec![
        fact("Time", text::exact_time(game.time())),
        match (game.goal(), game.tally()) {
            (Goal::Garbage(_), tally) => fact("Dug", text::number(tally.dug)),
            (_, tally) if tally.level > 1 => {
                fact("Lines", format!("{}, at level {}", tally.lines, tally.level))
            }
            (_, tally) => fact("Lines", text::number(tally.lines)),
        },
        fact("Pieces", text::number(game.tally().pieces)),
        fact("Pieces a second", text::hundredths(stats.pieces_per_second())),
        fact("Keys a piece", text::hundredths(stats.keys_per_piece())),
        fact("Finesse faults", text::number(stats.faults)),
    ];
    let mut kinds: Vec<(&str, u32)> =
        ["single", "double", "triple", "quad"].into_iter().zip(stats.clears).collect();
    if game.rules().scores_streaks() {
        facts.push(fact("Attack a minute", text::hundredths(stats.attack_per_minute())));
        kinds.extend([
            ("T-spin", stats.t_spins),
            ("mini", stats.minis),
            ("back-to-back", stats.back_to_backs),
            ("perfect clear", stats.emptied),
        ]);
    }
    let mut kinds: Vec<String> = kinds
        .iter()
        .filter(|it| it.1 > 0)
        .map(|&(kind, count)| text::count(count.into(), kind))
        .collect();
    if game.rules().scores_streaks() && stats.longest_combo > 0 {
        kinds.push(format!("a {} combo", stats.longest_combo));
    }
    if !kinds.is_empty() {
        facts.push(Row::new(Style::Text, &kinds.join(", ")));
    }
    facts
}
