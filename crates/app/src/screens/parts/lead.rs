//! Who leads in a challenge, in words.

use fourfall_engine::Ms;

use crate::{
    play::{Lead, Unit},
    view::{Figure, Size, Tone},
    words::{self, format},
};

/// Under a name: "3 ahead".
pub fn figure(name: String, lead: Option<Lead>) -> Figure {
    let Some(Lead { is_own, by, unit }) = lead else {
        return Figure::new(Size::Normal, name, words::even());
    };
    let by = if unit == Unit::Ms { format::time(by as Ms) } else { format::number(by) };
    let (way, tone) =
        if is_own { (words::ahead(), Tone::Good) } else { (words::behind(), Tone::Bad) };
    Figure { suffix: format!(" {way}"), tone, ..Figure::new(Size::Normal, name, by) }
}

/// "Ghost won by 3 lines". The first name is that of the lead's own game.
pub fn verdict(lead: Option<Lead>, [own, other]: [String; 2]) -> String {
    let Some(Lead { is_own, by, unit }) = lead else { return words::dead_heat() };
    let margin = match unit {
        Unit::Ms if by < 60_000 => {
            words::seconds_and_thousandths(by / 1000, format::thousandths(by as Ms))
        }
        Unit::Ms => format::exact_time(by as Ms),
        Unit::Points => words::point_count(by),
        Unit::Lines => words::line_count(by),
        Unit::Combo => words::longer_combo(by),
        Unit::Grades => words::grade_count(by),
        Unit::Levels => words::level_count(by),
    };
    words::won_by(if is_own { own } else { other }, margin)
}
