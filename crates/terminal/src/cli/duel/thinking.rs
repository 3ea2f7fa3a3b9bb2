//! Each side's time for a piece, and asking for its move when that is up.

use std::{str::FromStr, thread, time::Duration};

use anyhow::{Error, Result, bail};
use fourfall_formats::tbp::{FromBot, Move, ToBot};

use super::{Forfeit, Process};

const MORE_CHANCES: u32 = 10;

/// By side.
#[derive(Clone, Copy)]
pub struct Times([Duration; 2]);

impl FromStr for Times {
    type Err = Error;

    /// One number of ms for both sides, or two with a comma between.
    fn from_str(text: &str) -> Result<Self> {
        let (first, second) = text.split_once(',').unwrap_or((text, text));
        match (first.trim().parse::<u32>(), second.trim().parse()) {
            (Ok(first), Ok(second)) => {
                Ok(Self([first, second].map(|ms| Duration::from_millis(ms.into()))))
            }
            _ => bail!("give the ms for both bots, such as 100, or for each, such as 10,100"),
        }
    }
}

impl Times {
    /// Tells each bot its `updates`, lets it think, and gives the moves that it suggests.
    pub(super) fn suggestions(
        self,
        bots: &[Process; 2],
        updates: &[Vec<ToBot>; 2],
    ) -> Result<[Vec<Move>; 2], Forfeit> {
        let Self(times) = self;
        let think = |sides: &[usize]| {
            for &side in sides {
                updates[side].iter().for_each(|message| bots[side].tell(message));
            }
            thread::sleep(times[sides[0]]);
            sides.iter().for_each(|&side| bots[side].tell(&ToBot::Suggest));
        };
        let answer = |side: usize| suggestion(&bots[side], times[side]).map_err(|why| (side, why));
        if times[0] == times[1] {
            think(&[0, 1]);
            return Ok([answer(0)?, answer(1)?]);
        }
        // A bot that went on thinking while it waited would have the other's time as well.
        let take_turn = |side: usize| {
            bots[1 - side].suspend();
            bots[side].resume();
            think(&[side]);
            answer(side)
        };
        Ok([take_turn(0)?, take_turn(1)?])
    }
}

/// A bot that is slow to get going may answer with no moves yet. That says nothing about its
/// strength, so it gets its thinking time again, a few times over.
fn suggestion(bot: &Process, think: Duration) -> Result<Vec<Move>> {
    let mut chances = MORE_CHANCES;
    loop {
        let FromBot::Suggestion { moves, .. } = bot.hear()? else {
            bail!("it did not answer with a suggestion")
        };
        if !moves.is_empty() || chances == 0 {
            return Ok(moves);
        }
        chances -= 1;
        thread::sleep(think.max(Duration::from_millis(10)));
        bot.tell(&ToBot::Suggest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_time_is_for_both_sides_and_two_are_in_the_order_of_the_bots() {
        let ms = |text: &str| text.parse::<Times>().unwrap().0.map(|time| time.as_millis());
        assert_eq!([ms("70"), ms("10,100")], [[70, 70], [10, 100]]);
    }
}
