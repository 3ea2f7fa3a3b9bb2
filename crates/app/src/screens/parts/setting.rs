//! A setting as a row.

use fourfall_engine::Setup;

use crate::{
    settings::{AnySetting, Widget},
    shell::{Context, Control},
    view::Style,
    words,
};

#[derive(Clone, Copy)]
pub enum Change {
    Step(AnySetting, i32),
    Set(AnySetting, u32),
}

pub fn row<Action: 'static>(
    setting: AnySetting,
    action: fn(Change) -> Action,
    context: &Context,
) -> Control<Action> {
    let (spec, number) = (setting.spec(), context.settings().number(setting));
    let next = action(Change::Step(setting, 1));
    let control = match spec.widget {
        Widget::Switch => Control::does(Style::Switch(number != 0), (spec.label)(), next),
        Widget::List => Control::does(Style::Choice, (spec.label)(), next),
        Widget::Slider { end, .. } => {
            Control::new(Style::Slider { value: number, most: end.max(number) }, (spec.label)())
                .on_slide(move |number| action(Change::Set(setting, number)))
                .taking_digits()
        }
    };
    control
        .value(setting.show(number))
        .note(spec.note.map(|note| note()).unwrap_or_default())
        .on_step(move |step| action(Change::Step(setting, step)))
}

/// For a terminal that reports no releases.
pub fn why_taps<Action>(context: &Context) -> Option<Control<Action>> {
    context.device.taps_only.then(|| Control::new(Style::Text, words::why_taps()))
}

/// Whether a game needs keys to be held, on a device that cannot tell.
pub const fn lacks_releases(setup: &Setup, context: &Context) -> bool {
    context.device.taps_only && setup.rule_set().rules().has_fixed_handling()
}

impl Change {
    pub fn make(self, context: &mut Context) {
        context.profile.change_settings(|settings| match self {
            Self::Step(setting, step) => settings.step(setting, step),
            Self::Set(setting, number) => settings.set_number(setting, number),
        });
    }
}
