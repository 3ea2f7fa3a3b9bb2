//! A game as a board: its scene, and the figures that its mode puts beside it.

use fourfall_engine::{Button, Goal, Mode, Rules, Setup};

use crate::{
    App, Board, Figure, Hint, Size, Tone,
    bindings::Command,
    records::{Record, Table},
    run::Run,
    session::shows_ms,
    settings::Setting,
    text,
};

const EASY_SPIN: &str = "Fill rows to clear them. 1, 2, 3 or 4 at once score 1, 4, 9 or 16. \
    A piece that you keep moving never falls.";

impl App {
    /// `best` is the game to measure this one against.
    pub(crate) fn board(&self, setup: &Setup, run: &Run, best: Option<&Record>) -> Board {
        let game = &run.game;
        let mut scene = run.recent.scene(game, self.is_calm());
        scene.ghost = scene.ghost.filter(|_| self.settings.is_on(Setting::Ghost));
        let (left, right) = figures(setup, run, best);
        Board {
            scene,
            has_hold: game.rules().has_hold(),
            hold: game.hold(),
            can_hold: game.can_hold(),
            next: game.next().collect(),
            instructions: if setup.mode == Mode::EasySpin { EASY_SPIN } else { "" }.into(),
            callout: run.recent.callout(game),
            left,
            right,
        }
    }

    /// A hint for each button that these rules have.
    pub(crate) fn button_hints(&self, rules: &Rules, is_lit: &dyn Fn(Button) -> bool) -> Vec<Hint> {
        let is_shown = |&button: &Button| match button {
            Button::Flip => rules.has_half_turn(),
            Button::Hold => rules.has_hold(),
            Button::WallLeft | Button::WallRight | Button::Floor => self.device.taps_only,
            _ => true,
        };
        let hint = |button| Hint {
            button: Some(button),
            lit: is_lit(button),
            ..self.hint(Command::Button(button))
        };
        Button::ALL.iter().copied().filter(is_shown).map(hint).collect()
    }

    pub(crate) fn hint(&self, command: Command) -> Hint {
        let keys = self.settings.keys.first_label(command);
        Hint::new(keys.as_deref().unwrap_or("–"), &command.label().to_ascii_lowercase())
    }
}

pub fn figure(size: Size, label: &'static str, value: String) -> Figure {
    Figure { label, value, suffix: String::new(), size, tone: Tone::Plain }
}

/// The figures to the left of the well, and those to the right.
fn figures(setup: &Setup, run: &Run, best: Option<&Record>) -> (Vec<Figure>, Vec<Figure>) {
    let (game, tally, mode) = (&run.game, run.game.tally(), setup.mode);
    let count = |label, count: u32| figure(Size::Normal, label, text::number(count));
    let out_of = |label, done, goal| Figure { suffix: format!(" / {goal}"), ..count(label, done) };
    let score = figure(Size::Normal, "Score", text::number(tally.score));
    let level = count("Level", tally.level);
    let pieces = count("Pieces", tally.pieces);
    let lines = match game.goal() {
        Goal::Lines(goal) => out_of("Lines", tally.lines, goal),
        Goal::Garbage(goal) => out_of("Dug", tally.dug, goal),
        _ => count("Lines", tally.lines + run.earlier_lines),
    };
    let ms = match game.goal() {
        Goal::Time(limit) => limit - game.time().max(0),
        _ => game.time().max(0),
    };
    let mut time = figure(Size::Normal, "Time", text::time(ms));
    if shows_ms(mode) {
        time.suffix = format!(".{:03}", ms % 1000);
    }

    let (lead, mut left) = match mode {
        Mode::Classic | Mode::Marathon => (score, vec![level, lines, time]),
        Mode::Sprint | Mode::Dig => (time, vec![pieces, lines]),
        Mode::EasySpin | Mode::Ultra => (score, vec![lines, time]),
        Mode::Versus => (count("Attack", run.stats.attack), vec![time]),
        _ => (lines, vec![pieces, time]),
    };
    if let Some(pace) = best.filter(|_| mode == Mode::Sprint).and_then(|best| pace(run, best)) {
        left.push(pace);
    }
    let mut right = vec![Figure { size: Size::Lead, ..lead }];
    if let Some(merit) = best.and_then(Record::merit).filter(|_| mode != Mode::Versus) {
        right.push(figure(Size::Small, "Best", Table::of(setup).spell(merit)));
    }
    if game.rules().scores_streaks() {
        let rate = |label, hundredths| figure(Size::Small, label, text::hundredths(hundredths));
        right.extend([
            rate("PPS", run.stats.pieces_per_second()),
            rate("KPP", run.stats.keys_per_piece()),
            rate("APM", run.stats.attack_per_minute()),
            figure(Size::Small, "Faults", text::number(run.stats.faults)),
        ]);
    }
    (left, right)
}

/// How far ahead of or behind the best game this one was at its last 10 lines.
fn pace(run: &Run, best: &Record) -> Option<Figure> {
    let (own, best) = run.stats.splits.iter().zip(&best.splits).next_back()?;
    let gap = i64::from(*own) - i64::from(*best);
    let tone = if gap <= 0 { Tone::Good } else { Tone::Bad };
    Some(Figure { tone, ..figure(Size::Normal, "Pace", text::time_gap(gap)) })
}
