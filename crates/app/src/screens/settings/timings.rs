//! Handling as rows: its preset, and its numbers in the units that the player knows.

use std::ptr::addr_eq;

use super::handling::Action;
use crate::{
    cycle::cycle,
    screens::parts::setting::{self, Change},
    settings::{
        AnySetting, Setting, Settings,
        handling::{INSTANT_FACTOR, JSTRIS_SPEEDS, PRESETS, STANDARD_PRESET, Units, ms_of_tenths},
        table::{ARR, DAS, DCD, HANDLING, SDF, SOFT_ARR, SOFT_DAS, UNITS},
    },
    shell::{Context, Control},
    view::Style,
    words::{self, format},
};

/// Those that TETR.IO gives in frames, each with the end of its slider there, in tenths.
static IN_FRAMES: [(&Setting<u16>, u32); 3] = [(&DAS, 200), (&ARR, 50), (&DCD, 200)];

pub fn rows(context: &Context) -> Vec<Control<Action>> {
    let (settings, units) = (context.settings(), context.settings().get(&UNITS));
    let row = |&one: &AnySetting| {
        let in_frames = IN_FRAMES.iter().find(|(setting, _)| addr_eq(one, *setting));
        match (units, in_frames) {
            (Units::Tetrio, Some(&(setting, end))) => Some(frames(setting, end, settings)),
            (Units::Tetrio | Units::Jstris, _)
                if addr_eq(one, &SOFT_DAS) && settings.get(&SOFT_DAS) == 0 =>
            {
                None
            }
            (Units::Tetrio, _) if addr_eq(one, &SOFT_ARR) => Some(factor(settings)),
            (Units::Jstris, _) if addr_eq(one, &SOFT_ARR) => Some(speed(settings)),
            _ => Some(setting::row(one, Action::Change, context)),
        }
    };
    let choices = [preset(settings), setting::row(&UNITS, Action::Change, context)];
    choices.into_iter().chain(HANDLING.iter().filter_map(row)).collect()
}

fn preset(settings: &Settings) -> Control<Action> {
    let place = settings.preset();
    let next = move |step| {
        Action::Preset(place.map_or(STANDARD_PRESET, |it| cycle(it, step, PRESETS.len())))
    };
    Control::does(Style::Choice, words::handling_preset(), next(1))
        .value(place.map_or_else(words::preset_own, |place| (PRESETS[place].name)()))
        .on_step(next)
}

fn frames(setting: &'static Setting<u16>, end: u32, settings: &Settings) -> Control<Action> {
    let ms = settings.get(setting);
    let tenths = format::tenths_of_a_frame(ms);
    let set = move |tenths| Action::Change(Change::Set(setting, ms_of_tenths(tenths)));
    slider(setting, tenths, end, set)
        .value(words::frames_and_ms(format::tenths(tenths), ms.to_string()))
        .taking_tenths()
}

fn factor(settings: &Settings) -> Control<Action> {
    let (setting, factor): (AnySetting, _) = (&SDF, settings.soft_drop_factor());
    slider(setting, factor, INSTANT_FACTOR, Action::SoftDropFactor)
        .value(setting.show(factor))
        .taking_digits()
}

fn speed(settings: &Settings) -> Control<Action> {
    let place = settings.soft_drop_speed();
    let next = move |step| Action::SoftDrop(JSTRIS_SPEEDS[cycle(place, step, JSTRIS_SPEEDS.len())]);
    Control::does(Style::Choice, words::setting_soft_speed(), next(1))
        .value(words::soft_speed(place))
        .on_step(next)
}

fn slider(
    setting: AnySetting,
    value: u32,
    end: u32,
    set: impl Fn(u32) -> Action + Copy + 'static,
) -> Control<Action> {
    let spec = setting.spec();
    Control::new(Style::Slider { value, most: end.max(value) }, (spec.label)())
        .note(spec.note.map(|note| note()).unwrap_or_default())
        .on_slide(set)
        .on_step(move |step| set(value.saturating_add_signed(step)))
}
