//! Past games: each mode's best and recent ones, and the latest of any mode.

use fourfall_engine::Mode;

use super::{coach, sheet};
use crate::{
    App, Bar, Page, Row, Style, Tone,
    action::{Action, Dial},
    records::{Record, Table},
    text,
    versus::STRONGEST,
};

const RECENT: usize = 10;
const REPLAYS: usize = 50;
pub const CHARTED: usize = 60;

pub fn table(app: &App, table: Table) -> Page {
    let mut rows = vec![Row::new(Style::Choice, "Mode").value(table.name()).dial(Dial::Table)];
    rows.extend(chart(app, table));
    rows.extend(coach::accuracy(app, table));
    for level in (1..=STRONGEST).filter(|_| table.mode == Mode::Versus) {
        if let (won, lost) = app.records.against(level)
            && won + lost > 0
        {
            rows.push(
                Row::new(Style::Fact, &format!("Level {level}"))
                    .value(format!("{won} won, {lost} lost")),
            );
        }
    }
    let best = app.records.best(table);
    if !best.is_empty() {
        rows.push(Row::new(Style::Heading, "Best"));
    }
    for (index, record) in best.into_iter().enumerate() {
        rows.push(game(app, &format!("{}.  {}", index + 1, record.result()), record));
    }
    rows.push(match app.records.in_table(table).next() {
        Some(_) => Row::new(Style::Heading, "Recent"),
        None => Row::new(
            Style::Text,
            "No games yet. Each one that you play is kept here, with its replay.",
        ),
    });
    rows.extend(
        app.records.in_table(table).rev().take(RECENT).map(|it| game(app, &it.result(), it)),
    );
    sheet("records", "Records", rows)
}

pub fn replays(app: &App) -> Page {
    let other_way = if app.device.terminal { "" } else { "or drop it on this page" };
    let mut rows = vec![
        Row::does(Style::Item, "Open a replay file", Action::PickFile).value(other_way),
        Row::does(Style::Item, "Paste a link", Action::AskForText),
    ];
    if !app.records.all().is_empty() {
        rows.push(Row::new(Style::Heading, "Your latest games"));
    }
    for record in app.records.all().iter().rev().take(REPLAYS) {
        let mode = record.table().map(Table::name).unwrap_or_default();
        rows.push(game(app, &format!("{mode} · {}", record.result()), record));
    }
    sheet("replays", "Replays", rows)
}

fn game(app: &App, label: &str, record: &Record) -> Row {
    let details = format!(
        "{} · {}",
        text::count(record.pieces.into(), "piece"),
        text::ago(record.date, app.now)
    );
    Row::does(Style::Item, label, Action::WatchRecord(record.id.clone())).value(details)
}

/// A bar for each of the latest finished games. Those that set a new best stand out.
fn chart(app: &App, table: Table) -> Option<Row> {
    let mut best = i64::MIN;
    let mut games = Vec::new();
    for merit in app.records.in_table(table).filter_map(Record::merit) {
        games.push((
            merit.unsigned_abs().min(1 << 50),
            if merit > best { Tone::Good } else { Tone::Plain },
        ));
        best = best.max(merit);
    }
    let games = &games[games.len().saturating_sub(CHARTED)..];
    let most = games.iter().map(|&(size, _)| size).max().filter(|_| games.len() > 1)?;
    let bars =
        games.iter().map(|&(size, tone)| Bar { height: (100 * size / most.max(1)) as u8, tone });
    let better = if table.is_race() { "Lower" } else { "Higher" };
    let row = Row::new(Style::Chart(bars.collect()), &format!("Your last {} games", games.len()));
    Some(
        row.value(format!("0 to {}", table.spell(most as i64)))
            .note(format!("{better} is better. Green was a new best.")),
    )
}
