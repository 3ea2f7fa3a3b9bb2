//! Help's pictures. Each is a real game, a few moves in.

use fourfall_engine::{Button, Game, Input, Kind, Mode, RuleSet, Setup};

use crate::{
    view::{Board, Look, Scene},
    words::{self, Words},
};

pub struct Picture {
    pub topic: Words,
    well: &'static str,
    queue: &'static str,
    /// Buttons, and a `|` wherever the piece leaves an outline behind.
    moves: &'static str,
    pub caption: fn(KeyOf) -> String,
}

/// A button's key in brackets, or nothing on a touch screen.
type KeyOf<'a> = &'a dyn Fn(Button) -> String;

const FLAT: &str = "JLLLOOZZ.. JJJLOOTZ..";
const SLOT: &str = "GGGG...... GGG...GGGG GGGG.GGGGG";

pub const BASICS: &[Picture] = &[
    Picture {
        topic: words::topic_rows,
        well: "J..OO..... JJJOOL....",
        queue: "ITSZLO",
        moves: "wall-right soft soft soft soft soft soft soft soft soft soft",
        caption: |key| words::help_rows(key(Button::Drop)),
    },
    Picture {
        topic: words::topic_hold,
        well: FLAT,
        queue: "SOITLJZ",
        moves: "",
        caption: |key| words::help_hold(key(Button::Hold)),
    },
    Picture {
        topic: words::topic_hold,
        well: FLAT,
        queue: "SOITLJZ",
        moves: "hold wall-right",
        caption: |_| words::help_held(),
    },
    Picture {
        topic: words::topic_t_spins,
        well: SLOT,
        queue: "TLJISZ",
        moves: "cw floor",
        caption: |key| words::help_slot(key(Button::Soft)),
    },
    Picture {
        topic: words::topic_t_spins,
        well: SLOT,
        queue: "TLJISZ",
        moves: "cw floor cw",
        caption: |key| words::help_spin(key(Button::Cw)),
    },
    Picture {
        topic: words::finesse,
        well: "",
        queue: "OTSZLJ",
        moves: "| left soft soft soft | left soft soft soft | left soft soft soft",
        caption: |_| words::help_fault(),
    },
    Picture {
        topic: words::finesse,
        well: "",
        queue: "OTSZLJ",
        moves: "| wall-left soft soft soft | right soft soft soft",
        caption: |key| words::help_finesse(key(Button::Left), key(Button::Right)),
    },
    Picture {
        topic: words::handling,
        well: "",
        queue: "OTSZLJ",
        moves: "| right soft soft soft",
        caption: |_| words::help_das(),
    },
    Picture {
        topic: words::handling,
        well: "",
        queue: "OTSZLJ",
        moves: "| right soft soft soft | right soft soft | right soft soft | right soft soft",
        caption: |_| words::help_arr(),
    },
];

const READY_FOR_A_QUAD: &str = "JJLLLSSOO. JZLTSSZOO. JZZTTZZLL. OOZTJZSSL.";

pub const LEAGUE: &[Picture] = &[
    Picture {
        topic: words::topic_spins,
        well: "......GGGG GGGG..GGGG GGG..GGGGG",
        queue: "SLJITZ",
        moves: "ccw right floor ccw",
        caption: |_| words::help_league_spins(),
    },
    Picture {
        topic: words::topic_surge,
        well: READY_FOR_A_QUAD,
        queue: "ITSZLO",
        moves: "cw wall-right",
        caption: |_| words::help_league_surge(),
    },
    Picture {
        topic: words::topic_combos,
        well: "GGG....GGG GGG....GGG GGG....GGG GGG....GGG GGGG...GGG GGGGG..GGG",
        queue: "ZLJITS",
        moves: "right",
        caption: |_| words::help_league_combos(),
    },
];

pub const RETRO: &[Picture] = &[
    Picture {
        topic: words::topic_dropping,
        well: FLAT,
        queue: "TL",
        moves: "| soft soft soft soft | soft soft soft soft",
        caption: |key| words::help_retro_dropping(key(Button::Soft)),
    },
    Picture {
        topic: words::topic_shifting,
        well: FLAT,
        queue: "OL",
        moves: "| left soft soft soft | left soft soft | left soft soft | left soft soft",
        caption: |key| words::help_retro_shifting(key(Button::Left)),
    },
    Picture {
        topic: words::quads,
        well: READY_FOR_A_QUAD,
        queue: "IL",
        moves: "soft soft soft soft cw right right right right",
        caption: |_| words::help_retro_quads(),
    },
];

pub const MASTER: &[Picture] = &[
    Picture {
        topic: words::topic_levels,
        well: FLAT,
        queue: "LT",
        moves: "soft soft soft",
        caption: |key| words::help_master_levels(key(Button::Soft)),
    },
    Picture {
        topic: words::topic_instant_falling,
        well: "....OO.... ..JJOOL... ..JLLLLSS. .ZJLTTTJSS",
        queue: "TL",
        moves: "soft soft soft soft soft soft soft soft soft soft soft soft soft soft",
        caption: |key| words::help_master_falling(key(Button::Cw)),
    },
    Picture {
        topic: words::topic_grades,
        well: READY_FOR_A_QUAD,
        queue: "IL",
        moves: "soft soft soft soft cw right right right right",
        caption: |_| words::help_master_grades(),
    },
];

impl Picture {
    pub fn board(&self, rules: RuleSet) -> Board {
        let mut scene = Scene::of_picture(self.well);
        let mut setup = Setup::version_2(Mode::Practice, 0).under(rules);
        setup.board = scene.well.clone();
        setup.queue = self.queue.chars().filter_map(Kind::from_letter).collect();
        let mut game = Game::new(&setup);
        game.advance(0);
        for word in self.moves.split_terminator(' ') {
            match Input::from_word(word) {
                Some(input) => _ = game.input(0, input),
                None => scene.marks.extend(game.piece().map(|piece| (piece.cells(), Look::Plain))),
            }
        }
        scene.piece = game.piece();
        scene.ghost = game.ghost().filter(|_| scene.marks.is_empty());
        Board::of(&game, scene)
    }
}
