//! The lessons, in order.

use fourfall_bot::{
    Drill::{self, Cancel, Clean, Combo, Dig, Finesse, Flat, Quad, TSpin},
    Opener, Opening,
};
use fourfall_engine::Kind;

use super::{
    Lesson,
    Move::{Drop, Hint, Hold, Lower, Shift, ToWall, Turn, TurnBack},
    Step,
};
use crate::words;

const QUAD_READY: &str = "JJJOOZZTI. JSSOOLZZI. SSTLLLOOI. ZTTTJJOOI.";
const QUAD_BUT_FOR_AN_O: &str = "JJJ..ZZTI. JSS..LZZI. SSTLLLOOI. ZTTTJJOOI.";
const TKI: Drill =
    Drill::Opener(Opening { opener: Opener::Tki, is_mirrored: false, is_whole: false });

#[rustfmt::skip]
pub static LESSONS: [Lesson; 12] = [
    Lesson { id: "rows", name: words::rows_name, moral: words::rows_moral, steps: &[
        Step::new(words::rows_move, Dig, "GG..GGGGGG GG..GGGGGG", "O").by(&[Shift, Drop]),
        Step::new(words::rows_turn, Dig, "GGGGGGG.GG GGGGGGG.GG GGGGGGG.GG", "I").by(&[Turn, Drop]),
        Step::new(words::rows_check, Dig, "G...GGG..G GG.GGGG..G", "OT").by(&[Hint]),
    ] },
    Lesson { id: "flat", name: words::flat_name, moral: words::flat_moral, steps: &[
        Step::new(words::flat_low, Flat, "OO......JJ OO...LLLJI", "LO"),
        Step::new(words::flat_lying, Flat, "J......... JJJ.......", "ILJ"),
        Step::new(words::flat_check, Flat, "", "ILJOTSZ").by(&[Hint]),
    ] },
    Lesson { id: "holes", name: words::holes_name, moral: words::holes_moral, steps: &[
        Step::new(words::holes_steps, Clean, "..JJJ..LL.", "SZ"),
        Step::new(words::holes_hooks, Clean, "OO.LLLZZ.I OO.LSSJZ.I", "JL").by(&[Turn, TurnBack]),
        Step::new(words::holes_check, Clean, "......L... JJ..LLL..T", "SZTOJS").by(&[Hint]),
    ] },
    Lesson { id: "digging", name: words::digging_name, moral: words::digging_moral, steps: &[
        Step::new(words::digging_roof, Dig, "IIIIJJJ... GG.GGGGGGG", "LI"),
        Step::new(words::digging_clear_way, Dig, "GGG.GGGGGG GGGG.GGGGG", "JI"),
        Step::new(words::digging_check, Dig, "GGGGGG.GGG GG.GGGGGGG GGGGGGGG.G", "TLJIT").by(&[Hint]),
    ] },
    Lesson { id: "quads", name: words::quads_name, moral: words::quads_moral, steps: &[
        Step::new(words::quads_drop, Quad, QUAD_READY, "I"),
        Step::new(words::quads_build, Quad, "JJJ....OO. JSS....OO. SSTLLLZZI. ZTTTJJOZI.", "JJI"),
        Step::new(words::quads_check, Quad, "......OOI. ......OOI. JJJSSZZLI. JTSSLLZZI.", "OLLTI").by(&[Hint]),
    ] },
    Lesson { id: "hold", name: words::hold_name, moral: words::hold_moral, steps: &[
        Step::new(words::hold_aside, Quad, QUAD_READY, "SI").with_hold(1).by(&[Hold]),
        Step::new(words::hold_back, Quad, QUAD_BUT_FOR_AN_O, "OZ").holding(Kind::I).by(&[Hold]),
        Step::new(words::hold_check, Dig, "G....GGGGG G....GGGGG", "LZL").with_hold(1).by(&[Hold]),
    ] },
    Lesson { id: "finesse", name: words::finesse, moral: words::finesse_moral, steps: &[
        Step::new(words::finesse_wall, Finesse, "..GGGGGGGG ..GGGGGGGG", "O").by(&[ToWall]),
        Step::new(words::finesse_back, Finesse, "GGGGGGG..G GGGGGGG..G", "O").by(&[ToWall]),
        Step::new(words::finesse_check, Finesse, "", "JLOIT").by(&[TurnBack]),
    ] },
    Lesson { id: "tucks", name: words::tucks_name, moral: words::tucks_moral, steps: &[
        Step::new(words::tucks_slide, Dig, "IIII...... GG....GGGG GG....GGGG", "OO").by(&[Lower]),
        Step::new(words::tucks_foot, Dig, ".......LLL GGGG....GG", "JI").by(&[Lower]),
        Step::new(words::tucks_check, Dig, "JJJ.....OO GG.......G", "LJI").by(&[Hint]),
    ] },
    Lesson { id: "spins", name: words::spins_name, moral: words::spins_moral, steps: &[
        Step::new(words::spins_turn, TSpin, "IIII...... GGG...GGGG GGGG.GGGGG", "T").by(&[Turn, Lower]),
        Step::new(words::spins_roof, TSpin, "GG...GGGGG GGG.GGGGGG", "OT"),
        Step::new(words::spins_check, TSpin, "G..GG...GG G..GGG.GGG", "OLT").by(&[Hint]),
    ] },
    Lesson { id: "combos", name: words::combos_name, moral: words::combos_moral, steps: &[
        Step::new(words::combos_twice, Combo, "JJJLLLSS.. JOOLTSSZ.. IOOTTTZZ.. IIIIJJZL.. GGGG.GGGGG", "OO"),
        Step::new(words::combos_shaft, Combo, "III....LLL JJJ....OOL JSS....OOZ SSTJJ..TZZ TTTJ...TTZ", "ZJL"),
        Step::new(words::combos_check, Combo, "OOJ....SSI OOJ....ZSI IJJ....ZZI III....LLL JJJ....OOL JSS...LOOZ SST..LLTZZ", "SLJIT").by(&[Hint]),
    ] },
    Lesson { id: "cancelling", name: words::cancelling_name, moral: words::cancelling_moral, steps: &[
        Step::new(words::cancelling_quad, Cancel, "JJJOOZZTI. JSSOOLZZI. SSTLLLOOI. ZTTTJJOOI. GG.GGGGGGG", "I").against(4),
        Step::new(words::cancelling_size, Cancel, "JJJOOZZT.. JSSOOLZZI. SSTLLLOOI. GG.GGGGGGG", "L").against(2),
        Step::new(words::cancelling_check, Cancel, "IIII...... JJJ...ZZOO JSST.LLZOO SSTTTLI..J ZZOOLLI..J GG.GGGGGGG", "OT").with_hold(0).against(5).by(&[Hint]),
    ] },
    Lesson { id: "opener", name: words::opener_name, moral: words::opener_moral, steps: &[
        Step::new(words::opener_shape, TKI, "", "ILOSZJT"),
        Step::new(words::opener_order, TKI, "", "OIZTLSJ").with_hold(0).by(&[Hold]),
        Step::new(words::opener_check, TKI, "", "LIOTZSJ").with_hold(0).by(&[Hint]),
    ] },
];
