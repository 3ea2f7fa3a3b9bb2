//! The options that a file gives. Each is taken as it is read, so that none is overlooked.

use serde_json::{Map, Value};

use crate::Error;

pub struct Given(Map<String, Value>);

/// No real option comes near it, and sums of such numbers cannot overflow.
const LARGEST: f64 = 1e9;

impl Given {
    pub fn new(options: &Map<String, Value>) -> Self {
        Self(options.clone())
    }

    /// Null counts as left out.
    pub fn take(&mut self, name: &str) -> Option<Value> {
        self.0.remove(name).filter(|value| !value.is_null())
    }

    pub fn put(&mut self, name: String, value: Value) {
        self.0.insert(name, value);
    }

    pub fn number(&mut self, name: &str, usual: f64) -> Result<f64, Error> {
        let Some(value) = self.take(name) else { return Ok(usual) };
        let number = spelt(&value).parse().ok().filter(|number| (0.0..=LARGEST).contains(number));
        number.ok_or_else(|| Error::unplayable(name, &value))
    }

    pub fn count(&mut self, name: &str, usual: u32) -> Result<u32, Error> {
        self.number(name, usual.into()).map(|number| number as u32)
    }

    pub fn flag(&mut self, name: &str, usual: bool) -> Result<bool, Error> {
        self.choice(
            name,
            &[("", usual), ("true", true), ("false", false), ("1", true), ("0", false)],
        )
    }

    /// The first is the default.
    pub fn choice<T: Copy>(&mut self, name: &str, choices: &[(&str, T)]) -> Result<T, Error> {
        let Some(value) = self.take(name) else { return Ok(choices[0].1) };
        let chosen = choices.iter().find(|(word, _)| *word == spelt(&value));
        chosen.map(|&(_, choice)| choice).ok_or_else(|| Error::unplayable(name, &value))
    }

    /// For an option that changes play, and that we can play by only one value of.
    pub fn require(&mut self, name: &str, only: &str) -> Result<(), Error> {
        match only {
            "0" | "false" => self.choice(name, &[("0", ()), ("false", ())]),
            _ => self.choice(name, &[(only, ())]),
        }
    }

    /// Refuses any that has not been taken, and is not among these words.
    pub fn check_the_rest(&self, harmless: &str) -> Result<(), Error> {
        let is_unknown = |name: &&String| harmless.split_whitespace().all(|known| known != *name);
        self.0
            .keys()
            .find(is_unknown)
            .map_or(Ok(()), |name| Err(Error::UnknownOption(name.clone())))
    }
}

/// A room's settings may be text, whatever their type.
fn spelt(value: &Value) -> String {
    match value.as_f64() {
        Some(number) if number.fract() == 0.0 => (number as i64).to_string(),
        _ => value.as_str().map_or_else(|| value.to_string(), str::to_owned),
    }
}
