//! The flags that choose the rules and the first level, for `bot` and `duel`.

use anyhow::{Context, Result, ensure};
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use fourfall_engine::{Mode, RuleSet, Setup};

#[derive(Args, Clone, Copy)]
pub struct Terms {
    /// The rules to play by, in a mode that has none of its own
    #[arg(long, value_parser = rule_set(), ignore_case = true)]
    rules: Option<RuleSet>,
    /// The first level
    #[arg(long, value_name = "N")]
    level: Option<u32>,
}

impl Terms {
    /// With neither flag, it is of the oldest version that has the mode.
    pub fn setup(self, mode: Mode, seed: u32) -> Result<Setup> {
        if self.rules.is_none() && self.level.is_none() {
            return Ok(Setup::new(mode, seed));
        }
        let mut setup = Setup::version_2(mode, seed);
        if let Some(rules) = self.rules {
            let is_allowed = mode.rule_set().is_none_or(|own| own == rules);
            ensure!(is_allowed, "--rules is not for {}, which has its own", mode.word());
            setup = setup.under(rules);
        }
        if let Some(level) = self.level {
            setup.level = steps_to(level, setup.clone())?;
        }
        Ok(setup)
    }
}

/// A setup counts Master's levels in hundreds, where the flag has them as they are shown.
fn steps_to(level: u32, mut setup: Setup) -> Result<u8> {
    let rules = setup.rule_set();
    let mut shown = |steps| {
        setup.level = steps;
        setup.first_level()
    };
    let mut range = rules.rules().first_levels();
    let [first, second, last] = [*range.start(), range.start() + 1, *range.end()].map(&mut shown);
    range.find(|&steps| shown(steps) == level).with_context(|| {
        format!(
            "--level must be {first}, {second} and so on to {last} under {} rules",
            rules.word()
        )
    })
}

fn rule_set() -> impl TypedValueParser<Value = RuleSet> {
    let words = PossibleValuesParser::new(RuleSet::ALL.iter().map(|rules| rules.word()));
    words.try_map(|word| {
        let is_named = |rules: &RuleSet| rules.word().eq_ignore_ascii_case(&word);
        RuleSet::ALL.iter().copied().find(is_named).ok_or("not a rule set")
    })
}
