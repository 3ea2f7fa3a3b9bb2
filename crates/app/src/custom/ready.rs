//! The custom games that come with Fourfall. To change one's rules is to give it new records.

use fourfall_engine::{Design, Goal};

use super::CustomGame;
use crate::words::{self, Words};

pub struct ReadyMade {
    name: Words,
    pub phrase: Words,
    design: fn(&mut Design),
}

pub const READY_MADE: &[ReadyMade] = &[
    ReadyMade {
        name: words::ready_sprint_20,
        phrase: words::ready_sprint_20_phrase,
        design: |design| design.goal = Goal::Lines(20),
    },
    ReadyMade {
        name: words::ready_sprint_100,
        phrase: words::ready_sprint_100_phrase,
        design: |design| design.goal = Goal::Lines(100),
    },
    ReadyMade {
        name: words::ready_endless,
        phrase: words::ready_endless_phrase,
        design: |design| design.levels = true,
    },
    ReadyMade {
        name: words::ready_survival,
        phrase: words::ready_survival_phrase,
        design: |design| (design.garbage_every, design.levels) = (Some(3000), true),
    },
    ReadyMade {
        name: words::ready_combo,
        phrase: words::ready_combo_phrase,
        design: |design| (design.walls, design.goal) = (true, Goal::Time(120_000)),
    },
    ReadyMade {
        name: words::ready_invisible,
        phrase: words::ready_invisible_phrase,
        design: |design| (design.fade, design.levels) = (Some(3000), true),
    },
];

impl ReadyMade {
    pub fn game(&self) -> CustomGame {
        let mut game = CustomGame::default();
        game.design.name = (self.name)();
        (self.design)(&mut game.design);
        game
    }
}
