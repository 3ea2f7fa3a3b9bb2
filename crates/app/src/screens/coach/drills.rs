//! The list of drills, and what the reviews add to the records.

use fourfall_bot::{Drill, Opener};

use super::row;
use crate::{
    App, Bar, Page, Row, Style, Tone,
    action::Action,
    coach::{Lesson, Reviews, Summary, name_of},
    records::Table,
    screens::{records::CHARTED, settings, sheet},
    settings::Setting,
};

#[inline(never)]
pub fn page(app: &App) -> Page {
    let drill = |goal, about| {
        let is_awaited = app.coach.awaited.is_some_and(|(_, it)| it.drill == goal);
        row(Style::Item, name_of(goal), Lesson::Drill(goal)).value(if is_awaited {
            "one moment…"
        } else {
            about
        })
    };
    let waiting = match app.coach.reviews.to_solve() {
        0 => "they come from reviews".into(),
        count => format!("{count} to solve"),
    };
    let rows = vec![
        row(Style::Item, "Your mistakes", Lesson::NextMistake).value(waiting),
        row(Style::Item, "Finesse", Lesson::Finesse).value("the fewest keys"),
        Row::new(Style::Heading, "Puzzles"),
        drill(Drill::TSpin, "build one and spin it"),
        drill(Drill::Dig, "clear the garbage"),
        drill(Drill::PerfectClear, "empty the well"),
        settings::row(app, Setting::Difficulty),
        Row::new(Style::Heading, "Openers"),
        drill(Drill::Opener(Opener::Tki), "a T-spin in one bag"),
        drill(Drill::Opener(Opener::DtCannon), "a double, then a triple"),
        drill(Drill::Opener(Opener::PerfectClear), "in 10 pieces"),
        Row::new(Style::Heading, "Your own positions"),
        row(Style::Item, "Set up a position", Lesson::Edit).value("paint the well"),
        Row::does(Style::Item, "Paste a fumen or a link", Action::AskForText),
    ];
    sheet("drills", "Drills", rows)
}

/// Over the games of a table that have been reviewed.
#[inline(never)]
pub fn accuracy(app: &App, table: Table) -> Vec<Row> {
    let reviews: Vec<&Summary> =
        app.records.in_table(table).filter_map(|record| app.coach.reviews.of(record)).collect();
    let latest = &reviews[reviews.len().saturating_sub(CHARTED)..];
    let Some(last) = latest.last() else { return Vec::new() };
    let bars = latest.iter().map(|it| Bar { height: it.accuracy.min(100), tone: Tone::Plain });
    let chart = Row::new(Style::Chart(bars.collect()), "Accuracy of reviewed games");
    let commonest = Reviews::commonest(latest).map(|(kind, count, all)| {
        Row::new(Style::Fact, "Commonest mistake").value(format!("{kind}, {count} of {all}"))
    });
    [chart.value(format!("last {}%", last.accuracy))].into_iter().chain(commonest).collect()
}
