//! A study, in words.

use fourfall_bot::Aim;
use fourfall_engine::{Button, Ms};

use super::{Fault, Finding, Habit, Keys, Study, Trend, fault::Stroke, habit::STALL};
use crate::words::{self, format};

impl Habit {
    /// Such as "Work on this next: holes".
    pub fn heading(self) -> String {
        words::work_on(self.word())
    }

    /// What its rate is of.
    pub fn measure(self) -> String {
        words::habit_measure(self.word())
    }

    pub fn rate_in_words(self, rate: u32) -> String {
        match self {
            Self::SlowDigging => format::tenths(rate / 10),
            _ => words::percent(rate),
        }
    }
}

impl Study {
    /// What was counted, and then what to do about it.
    pub fn evidence(&self, finding: &Finding) -> String {
        let &Finding { habit, count, out_of, ref pieces } = finding;
        match habit {
            Habit::Holes => words::evidence_holes(count, out_of),
            Habit::RoughStack => words::evidence_rough_stack(count, out_of),
            Habit::NoQuads if self.aim == Aim::Attack => words::evidence_no_attack(count, out_of),
            Habit::NoQuads if count == out_of => words::evidence_no_quads(count),
            Habit::NoQuads => words::evidence_few_quads(count, out_of),
            Habit::WastedTs => words::evidence_wasted_ts(count, out_of),
            Habit::SlowDigging => words::evidence_slow_digging(count, out_of),
            Habit::Hesitation => {
                let cost = format::seconds(count as Ms);
                match pieces.iter().filter(|&&index| !self.notes[index].had_a_place).count() {
                    stuck if 2 * stuck >= pieces.len() => {
                        words::evidence_stuck(pieces.len(), cost, stuck)
                    }
                    _ => words::evidence_pauses(pieces.len(), cost),
                }
            }
            Habit::Finesse => {
                let faults = self.notes.iter().filter_map(|note| note.fault.as_ref());
                words::evidence_finesse(count, out_of, faults.map(Fault::extra).sum::<u32>())
            }
        }
    }

    /// Why there is nothing to work on.
    pub fn no_focus(&self) -> String {
        if self.is_too_short() { words::too_short_to_tell() } else { words::no_bad_habit() }
    }

    /// How one of a finding's pieces shows its habit.
    pub fn instance(&self, habit: Habit, index: usize) -> String {
        let note = &self.notes[index];
        match habit {
            Habit::Holes => words::instance_holes(note.holes.len()),
            Habit::RoughStack => words::instance_cliffs(note.cliffs),
            Habit::NoQuads => words::instance_small_clear(note.clear.rows),
            Habit::WastedTs => words::instance_wasted_t(),
            Habit::SlowDigging => words::instance_stall(STALL),
            Habit::Hesitation => self.time_of(index),
            Habit::Finesse => self.keys_of(index),
        }
    }

    /// The same, for a list.
    pub fn in_brief(&self, habit: Habit, index: usize) -> String {
        let note = &self.notes[index];
        let what = match habit {
            Habit::Holes => words::brief_holes(note.holes.len()),
            Habit::RoughStack => words::brief_cliffs(note.cliffs),
            Habit::NoQuads => words::line_count(note.clear.rows),
            Habit::WastedTs => words::brief_wasted_t(),
            Habit::SlowDigging => words::brief_stall(),
            Habit::Hesitation => words::time_thinking(format::seconds(note.thinking)),
            Habit::Finesse => note.fault.as_ref().map_or_else(String::new, |fault| {
                words::brief_fault(fault.pressed.presses, fault.shortest.presses)
            }),
        };
        words::side_by_side(note.kind.letter().to_string(), what)
    }

    pub fn time_of(&self, index: usize) -> String {
        let note = &self.notes[index];
        let time = words::piece_time(format::seconds(note.thinking), format::seconds(note.moving));
        let usual = format::seconds(self.usual_thinking);
        match (self.is_pause(note), note.had_a_place) {
            (false, _) => time,
            (true, true) => words::two_sentences(time, words::piece_was_a_pause(usual)),
            (true, false) => words::two_sentences(time, words::piece_had_no_place(usual)),
        }
    }

    pub fn keys_of(&self, index: usize) -> String {
        match &self.notes[index].fault {
            Some(Fault { pressed, shortest }) => {
                words::keys_beside_shortest(pressed.in_words(), shortest.in_words())
            }
            None if self.has_keys => words::no_finesse_fault(),
            None => words::keys_are_not_known(),
        }
    }
}

impl Fault {
    /// The presses too many.
    pub const fn extra(&self) -> u32 {
        self.pressed.presses - self.shortest.presses
    }
}

impl Keys {
    /// Such as "left ×3, turn".
    pub fn in_words(&self) -> String {
        // A soft drop at the end is only the way down.
        let steering = self.strokes.iter().rposition(|stroke| stroke.button != Button::Soft);
        let Some(last) = steering else { return words::stroke_none() };
        let names: Vec<String> = self.strokes[..=last].iter().map(Stroke::name).collect();
        let runs = names.chunk_by(|one, other| one == other);
        let keys = format::list(runs.map(|run| words::stroke_times(&run[0], run.len())));
        if self.has_more { words::strokes_and_more(keys) } else { keys }
    }
}

impl Stroke {
    fn name(&self) -> String {
        match self.is_held() {
            true => words::stroke_held(self.button.word()),
            false => words::stroke(self.button.word()),
        }
    }
}

impl Trend {
    pub fn sentence(self) -> String {
        let [lately, before] = [self.lately, self.before].map(|it| self.habit.rate_in_words(it));
        let way = match self.is_improving() {
            Some(true) => "improving",
            Some(false) => "slipping",
            None => "steady",
        };
        words::trend(way, self.habit.measure(), lately, before, self.games)
    }
}
