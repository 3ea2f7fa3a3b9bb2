//! The options that play no part in our reading of a game.

/// These change nothing in play, or only count with one of [`FIXED`] changed.
pub const HARMLESS: &str = "
    absolute_lines anchorseed bgmnoreset boardskin can_retry can_undo countdown countdown_count
    countdown_interval display_fire display_progress display_replay display_shadow
    display_username display_zen forfeit_time fromretry fullinterval fulloffset gameid garbageare
    garbagearebump ghostskin hasgarbage invisible latencymode latencypreference manual_allowed
    master_invisible minoskin mission mission_type neverstopbgm new_payback no_mission_sound
    noextrawidth noreplay noscope nosiren nosound objective_result onfail onfinish oninteraction
    physical precountdown presets prestart pro pro_alert pro_retry retryisclear score seed_random
    slot_bar1 slot_bar2 slot_counter1 slot_counter2 slot_counter3 slot_counter4 slot_counter5 song
    stride survival_cap survival_layer_amt survival_layer_min survival_layer_non
    survival_messiness survival_timer_itv topoutisclear username void_holes_hungryness
    x_resulttype zenith_ally zenith_allspin zenith_allyexpert zenith_doublehole zenith_duo
    zenith_expert zenith_gravity zenith_invisible zenith_isshadowedside zenith_messy zenith_mods
    zenith_volatile zenlevel zenprogress zoominto TEMP_zenith_grace TEMP_zenith_rng";

/// These change play, and we can play by only one value of each.
pub const FIXED: &[(&str, &str)] = &[
    ("boardwidth", "10"),
    ("boardheight", "20"),
    ("boardbuffer", "20"),
    ("allclear_charges", "false"),
    ("b2bextras", "false"),
    ("cancelmultiplier", "1"),
    ("garbageentry", "instant"),
    ("garbagefavor", "0"),
    ("garbageholesize", "1"),
    ("garbagephase", "0"),
    ("garbagequeue", "false"),
    ("garbagetargetbonus", "none"),
    ("infinite_stock", "false"),
    ("inverted", "false"),
    ("map", ""),
    ("messiness_timeout", "0"),
    ("receivemultiplier", "1"),
    ("shielded", "0"),
    ("stock", "0"),
    ("survivalmode", "none"),
    ("tutorial", "false"),
    ("usebombs", "false"),
    ("usezenconfig", "false"),
    ("void_holes", "0"),
    ("zenith", "false"),
    ("zenlevels", "false"),
];
