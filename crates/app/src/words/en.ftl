### Everything that the player reads, in English.
###
### The build makes each message a function of the same name. A message with two or more values
### lists them in its comment, in the order that its function takes them.

## Numbers

# The 1,000 of a score
thousands_separator = ,
# The 2.5 of a rate. A time such as 1:02.345 keeps its point.
decimal_separator = { "." }

## Joining

# $first, $second
list_of_two = { $first }, { $second }
# $first, $second
two_sentences = { $first } { $second }
# $first, $second
side_by_side = { $first } · { $second }
# $place, $count
place_of = { $place } of { $count }
# $place, $last_digit (0 from 10 to 19)
ordinal =
    { $last_digit ->
        [1] { $place }st
        [2] { $place }nd
        [3] { $place }rd
       *[other] { $place }th
    }
# $names, $count
names_and_more = { $names } and { $count } more
as_sentence = { $words }.
percent = { $percent }%
# $ms, $frames
ms_and_frames = { $ms } ms · { $frames } F
level_number = Level { $level }
line_count =
    { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
just_now = just now
minutes_ago = { $minutes } min ago
hours_ago =
    { $hours ->
        [one] { $hours } hour ago
       *[other] { $hours } hours ago
    }
days_ago =
    { $days ->
        [one] { $days } day ago
       *[other] { $days } days ago
    }

## Any screen

back = Back
done = Done
play = Play
next_one = Next
on = On
off = Off
less = Less
more = More
play_mode = Play { $mode }
# $label, $value
labelled_value = { $label }: { $value }
hint_choose = choose
hint_change = change
hint_type = type a value
hint_select = select
hint_back = back
hint_move = move
hint_drop = drop
hint_turn = turn
hint_hold = hold
hint_quit = quit

## Keys

key_space = Space
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Backspace
key_shift = Shift
key_right_shift = Right Shift
key_ctrl = Ctrl
key_right_ctrl = Right Ctrl
key_alt = Alt
key_right_alt = Right Alt
key_on_pad = Pad { $button }
key_on_stick = Stick { $arrow }
key_axis_high = Axis { $number } +
key_axis_low = Axis { $number } −
# The hints under a well give these in lower case.

command_left = Left
command_right = Right
command_soft = Soft drop
command_drop = Drop
command_cw = Turn
command_ccw = Turn back
command_flip = Half turn
command_hold = Hold
command_wall_left = Left wall
command_wall_right = Right wall
command_floor = Floor
command_say_heights = Read the heights
command_say_landing = Read the landing
pause = Pause
restart = Restart
mute = Mute
unmute = Unmute
undo = Undo
redo = Redo
hint = Hint

## Modes

mode_classic = Classic
mode_classic_phrase = Last as long as you can
mode_classic_sentence = Faster every 20 lines. Last as long as you can.
mode_easy_spin = Easy Spin
mode_easy_spin_phrase = Keep it moving and it waits
mode_easy_spin_sentence = No kicks, but a piece that you keep moving waits.
mode_easy_spin_instructions = Fill rows to clear them. 1, 2, 3 or 4 at once score 1, 4, 9 or 16. A piece that you keep moving never falls.
mode_marathon = Marathon
mode_marathon_phrase = 150 lines
mode_marathon_sentence = Score all you can in 150 lines. Faster every 10.
mode_sprint = Sprint
mode_sprint_phrase = 40 lines, against the clock
mode_sprint_sentence = Clear 40 lines as fast as you can.
mode_ultra = Ultra
mode_ultra_phrase = Two minutes
mode_ultra_sentence = Score all you can in two minutes.
mode_dig = Dig
mode_dig_phrase = Clear the garbage
mode_dig_sentence = Dig through the garbage as fast as you can.
mode_zen = Zen
mode_zen_phrase = No hurry, no end
mode_zen_sentence = Nothing falls until you drop it, and you cannot lose.
mode_retro = Retro
mode_retro_phrase = In the style of 1989
mode_retro_sentence = In the style of the NES game: no hold, no ghost and no hard drop.
mode_master = Master
mode_master_phrase = Earn a grade
mode_master_sentence = In the style of the arcade game: reach level 999, for a grade.
mode_custom = Custom
mode_custom_phrase = Your own rules
mode_custom_sentence = Choose the rules and the goal, and share the game as a link.
mode_versus = Versus
mode_versus_phrase = Beat the bot
mode_versus_sentence = Clear rows to send garbage. Outlast the bot.
mode_practice = Practice
mode_practice_phrase = Undo and hints
mode_practice_sentence = Nothing falls. Undo any piece, or ask for a hint.
# $mode, $goal
mode_with_goal = { $mode } { $goal }

## Home, and behind its doors

solo = Solo
# $first, $count
solo_phrase = { $first } and { $count } more
bot_or_friend = The bot, or a friend beside you
bot_at_levels =
    { $count ->
        [one] The bot, at { $count } level
       *[other] The bot, at any of { $count } levels
    }
bot_or_two_people =
    { $count ->
        [one] The bot, or two people at one keyboard
       *[other] The bot’s { $count } levels, or two people at one keyboard
    }
learn = Learn
learn_phrase =
    { $mistakes ->
        [0] Lessons, drills and Practice
        [one] Drills, and { $mistakes } mistake to solve
       *[other] Drills, and { $mistakes } mistakes to solve
    }
drills_phrase = Finesse, puzzles and openers
learn_to_play = Learn to play
daily_race = Daily race
daily_race_phrase = The same { $mode } for everyone
best_today = Your best today is { $result }
watch_bot = Watch the bot
how_it_works = How { $rules } works
hint_watch_bot = watch the bot
paused_game = Paused game
piece_count =
    { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
quit = Quit
best_is = Best { $result }
last_five = last five { $mean }
seed_number = Seed { $seed }
suggested_level = By your last rounds, try level { $level }.

## Custom games

ready_sprint_20 = Sprint 20
ready_sprint_20_phrase = 20 lines, against the clock
ready_sprint_100 = Sprint 100
ready_sprint_100_phrase = 100 lines, against the clock
ready_endless = Endless Marathon
ready_endless_phrase = Faster every 10 lines, with no finish
ready_survival = Survival
ready_survival_phrase = Garbage rises every 3 seconds. Hold out.
ready_combo = Combo
ready_combo_phrase = Four wide: your longest combo in two minutes
ready_invisible = Invisible
ready_invisible_phrase = Each piece fades 3 seconds after it locks
# $count, $most
your_own = Your own: { $count } of { $most }
design_a_game = Design a game
hint_rules = rules
hint_new = new
see_rules = Rules
custom_unnamed = Custom game
custom_first_name = My game
custom_name = Name
no_goal = Until you lose
garbage_row_count =
    { $count ->
        [one] { $count } garbage row
       *[other] { $count } garbage rows
    }
with_garbage = garbage every { $time }
with_walls = four wide
with_fading = the stack fades
with_other_rules = { $name }, with other rules
under_rules = { $rules } rules
under_changed_rules = like { $rules }, with changes
in_ms = { $count } ms
in_seconds = { $count } s
in_minutes = { $count } min
ranked_by_score = Ranked by score
ranked_by_time = Ranked by time
ranked_by_survival = Ranked by time lasted
ranked_by_combo = Ranked by longest combo
ranked_by_lines = Ranked by lines
combo = Combo
longest = Max
make_a_copy = Copy
saved_as = Saved as { $name }. Each change is now saved as you make it.
shelf_is_full = Not saved: you have { $most } custom games, which is the limit. Delete one first.
ask_for_name = The game's name, of up to { $most } characters:
name_too_long = The name was not changed: it may have up to { $most } characters.
delete = Delete
delete_this_game = Delete this game?
records_stay = Its records and replays stay.
keep_it = Keep it
delete_it = Delete it
save_this_game = Save this game?
leave_unsaved = Leave without saving
imported_custom =
    { $count ->
        [one] { $count } custom game was added.
       *[other] { $count } custom games were added.
    }
# $count, $most
imported_no_room =
    { $count ->
        [one] { $count } custom game was left out, as the limit is { $most }.
       *[other] { $count } custom games were left out, as the limit is { $most }.
    }

## A custom game's rules

knobs_game = Game
knobs_hazards = Hazards
knobs_pieces = Pieces
knobs_timing = Timing
# $rules, $value
changed_from = Changed. In { $rules }: { $value }.
choice_none = None
choice_never = Never
choice_at_once = At once
every_so_long = Every { $time }
after_so_long = After { $time }
knob_like = Rules like
knob_like_note = It scores as they do. The rows below show what they have, until you change one.
knob_goal = Goal
goal_garbage = Garbage
knob_goal_size = Length
knob_levels = The level rises
knob_garbage = Garbage row
knob_garbage_note = It waits in the meter, and rises with a piece that clears nothing.
knob_walls = Walls
knob_walls_note = Garbage leaves a well four wide, for combos.
knob_fade = The stack fades
knob_fade_note = A piece that has locked goes from sight, and there is no ghost.
knob_dealing = Dealing
dealing_random = At random
dealing_bags = Bags of seven
dealing_retro = Retro's
dealing_master = Master's
knob_previews = Previews
knob_kicks = Kicks
knob_kicks_note = Where a turn that does not fit may move the piece.
kicks_srs = SRS
kicks_srs_plus = SRS+
knob_spins = Spins
knob_spins_note = They score only under rules like Modern or League.
spins_t = T only
spins_all = Every piece
knob_attack_note = What a clear takes from the meter.
knob_falling = Pieces fall
knob_fall = Falling speed
fall_by_level = By level
fall_instant = Instant
fall_a_row = { $time } a row
knob_rest = Rest
knob_rest_note = How long a piece lies on the stack before it locks.
knob_wait = Wait after a lock
wait_by_height = By height
knob_clear_wait = More after a clear

## Beside the well

the_well = The well
the_other_wells = The other players' wells
held_piece = Hold
next_pieces = Next
score = Score
level = Level
lines = Lines
dug = Dug
pieces = Pieces
attack = Attack
time = Time
margin = Margin
pace = Pace
quads = Quads
since_i = Since I
grade = Grade
next_grade_at = { $grade } at
best = Best
pps = PPS
kpp = KPP
apm = APM
faults = Faults
you = You
bot = Bot
left_player = Left
right_player = Right
# $own, $other
series_score = { $own } – { $other }
versus_title = Versus · Level { $level }
callout_quad = Quad
callout_t_spin =
    { $rows ->
        [1] T-spin single
        [2] T-spin double
        [3] T-spin triple
       *[other] T-spin
    }
# $piece, $rows
callout_mini =
    { $rows ->
        [1] { $piece }-spin mini single
        [2] { $piece }-spin mini double
        [3] { $piece }-spin mini triple
        [4] { $piece }-spin mini quad
       *[other] { $piece }-spin mini
    }
callout_perfect_clear = Perfect clear
callout_back_to_back =
    { $chain ->
        [1] Back-to-back
       *[other] Back-to-back ×{ $chain }
    }
callout_surge = Surge +{ $rows }
callout_new_best = New best
callout_margin_time = Margin time
callout_combo = { $count } combo
lesson_gestures = Fill rows to clear them. Drag to move, and flick down to drop. Tap to turn, or on the left to turn back.
lesson_buttons = Fill rows to clear them. Move and turn the piece, then drop it.
# $left, $right, $turn, $drop
lesson_keys =
    Fill rows to clear them.
    { $left } { $right } move,
    { $turn } turns,
    { $drop } drops.
lesson_hold = { $key } holds a piece for later.

## Paused, and over

paused = Paused
resume = Resume
finish = Finish
quit_to_menu = Quit to the menu
end_game = End the game
end_match = End the match
end_this_game = End this game?
end_this_match = End this match?
round_counts_as_lost = Your records will count this round as lost.
game_is_kept = keeps it
keep_playing = Keep playing
end_it = End it
match_given_up = The match was left
playing_elsewhere = That game is being played in another window.
played_on_elsewhere = This game has gone on in another window. Here is where it stands now.
ended_elsewhere = That game has been ended in another window.
on_a_known_seed = { $verdict }, on a known seed
game_over = Game over
lost_no_room = A piece had no room to appear.
lost_locked_above = A piece locked above the well.
lost_pushed_out = Garbage pushed the stack out of the top.
# $side, $why
side_lost = { $side }: { $why }
time_up = Time’s up
finished = Finished
won_round =
    { $winner ->
        [you] You won the round
        [bot] Bot won the round
        [left] Left won the round
        [right] Right won the round
       *[nobody] A draw
    }
won_match =
    { $winner ->
        [you] You won the match
        [bot] Bot won the match
        [left] Left won the match
        [right] Right won the match
       *[nobody] A draw
    }
not_for_records = Not for the records
first_record = Your first record
new_best = New best, by { $margin }
new_best_grade = A new best
your_best = Your best is { $result }
# $lines, $level
lines_at_level = { $lines }, at level { $level }
lines_by_quads = Lines by quads
longest_drought = Longest with no I
pieces_a_second = Pieces a second
keys_a_piece = Keys a piece
finesse_faults = Finesse faults
attack_a_minute = Attack a minute
quads_and_spins = Quads and T-spins
round_lasted = The round lasted { $time }.
count_singles =
    { $count ->
        [one] { $count } single
       *[other] { $count } singles
    }
count_doubles =
    { $count ->
        [one] { $count } double
       *[other] { $count } doubles
    }
count_triples =
    { $count ->
        [one] { $count } triple
       *[other] { $count } triples
    }
count_quads =
    { $count ->
        [one] { $count } quad
       *[other] { $count } quads
    }
count_t_spins =
    { $count ->
        [one] { $count } T-spin
       *[other] { $count } T-spins
    }
count_minis =
    { $count ->
        [one] { $count } mini
       *[other] { $count } minis
    }
count_back_to_backs =
    { $count ->
        [one] { $count } back-to-back
       *[other] { $count } back-to-backs
    }
count_perfect_clears =
    { $count ->
        [one] { $count } perfect clear
       *[other] { $count } perfect clears
    }
longest_combo = a { $length } combo
play_again = Play again
next_round = Next round
try_level = Try level { $level }
review = Review
watch = Watch
share = Share
menu = Menu

## Spoken. Columns count from the left, and rows from the floor.

# $piece, $facing, $width, $left, $right
say_pose =
    { $facing ->
        [flat] { $piece } flat
        [upright] { $piece } upright
        [up] { $piece } pointing up
        [right] { $piece } pointing right
        [down] { $piece } pointing down
        [left] { $piece } pointing left
       *[none] { $piece }
    }, { $width ->
        [1] column { $left }
       *[other] columns { $left } to { $right }
    }.
# $width, $left, $right
say_columns =
    { $width ->
        [1] Column { $left }.
       *[other] Columns { $left } to { $right }.
    }
# $height, $bottom, $top
say_rows =
    { $height ->
        [1] Row { $bottom }.
       *[other] Rows { $bottom } to { $top }.
    }
say_placed =
    { $rows ->
        [0] Placed.
        [one] Cleared { $rows } row.
       *[other] Cleared { $rows } rows.
    }
say_feat = { $name }.
say_emptied = The well was full, and is now empty.
say_holding = Holding { $piece }.
say_next = Next { $pieces }.
say_blocked = Blocked.
# $heights, $landing
say_keys = { $heights } reads the heights, and { $landing } the landing.
# $heights, $holes
say_heights =
    Heights { $heights }. { $holes ->
        [one] { $holes } hole.
       *[other] { $holes } holes.
    }
# $height, $bottom, $top, $cleared, $holes
say_landing =
    It lands in { $height ->
        [1] row { $bottom }
       *[other] rows { $bottom } to { $top }
    }, { $cleared ->
        [0] and
        [one] clears { $cleared } row, and
       *[other] clears { $cleared } rows, and
    } leaves { $holes ->
        [0] no hole
        [one] { $holes } hole
       *[other] { $holes } holes
    }.
# $column, $row, $block
say_cell = Column { $column }, row { $row }: { $block }.
# $column, $row
say_empty_cell = Column { $column }, row { $row }: empty.

## Records and replays

records = Records
replays = Replays
mode = Mode
recent = Recent
no_games = No games yet. Each one that you play is kept here, with its replay.
beat_level = Beat level { $level }
lost_to_level = Lost to level { $level }
level_beaten = level { $level }
grade_name = Grade { $grade }
# $grade, $level
grade_at_level = grade { $grade }, level { $level }
# $grade, $level, $time
grade_level_and_time = Grade { $grade }, level { $level }, { $time }
two_people = Two people
unfinished = Unfinished
# $pieces, $when
game_details =
    { $pieces ->
        [one] { $pieces } piece
       *[other] { $pieces } pieces
    } · { $when }
# $won, $lost
won_and_lost = { $won } won, { $lost } lost
last_games =
    { $count ->
        [one] Your last game
       *[other] Your last { $count } games
    }
# $least, $most
chart_range = { $least } to { $most }
mean_of_last = Mean of the last { $count }
share_finished = Finished
# $percent, $finished, $started
share_finished_value = { $percent }%, { $finished } of the last { $started }
finesse_trend = Pieces with no finesse fault
lower_and_green = Lower is better. Green was a new best.
higher_and_green = Higher is better. Green was a new best.
accuracy_chart = Accuracy of reviewed games
last_accuracy = last { $percent }%
commonest_mistake = Commonest mistake
# $habit, $count, $all
commonest_value = { $habit }, { $count } of { $all }
your_games = Your games
all_modes = All modes
page_of_games = Page
older_games = Older games
all_games = All { $count } games
best_on_known_seeds = Best on known seeds
marked_known_seed = { $result } (known seed)
left_won = Two people: left won
right_won = Two people: right won
green_won_red_lost = Each bar is as high as the bot's level. Green was won, and red lost.
rounds_in_rooms = Rooms
# $place, $names
place_among = { $place }, with { $names }
higher_place_is_better = Higher is a better place. Green was first.
open_replay_file = Open a replay file
replay_file_note = From Fourfall, TETR.IO (.ttr, .ttrm) or Jstris
or_drop = or drop it on this page
paste_link = Paste a link
paste_link_note = Or a fumen, or a Jstris replay code
replay_missing = That game's replay was not kept.
replay_unreadable = That game's replay cannot be read.
replay_title = Replay · { $mode }
replay_of_one = A game of { $mode }.
# $mode, $first, $second
replay_of_two = { $mode }: { $first } against { $second }.
# $mode, $count
replay_of_many = { $mode }, between { $count } players.
replay_first = { $names } won.
# $name, $place
replay_came = { $name } came { $place }.
shown_well = Well
player = Player
other_player = Opponent
has_lost = Lost
replay_is_last_part = This is the last part of a longer game.
replay_stops = It stops at { $time }.
replay_lost = It was lost at { $time }.
replay_finished = It was finished in { $time }.
replay_time_up = Time ran out at a score of { $score }.
# $winner, $time
replay_won_by = { $winner } won at { $time }.
# $grade, $level
replay_grade = It earned grade { $grade }, at level { $level }.
replay_drawn = Both lost at { $time }.
link_would_not_open = No link was made, since it could not be opened again: { $why }.
file_would_not_open = No file was saved, since it could not be opened again: { $why }.
position = Position
opening_replay = Opening, { $percent }%
play_replay = Play
last_piece = Last piece
next_piece = Next piece
speed = Speed
# $quarters, $times
speed_value =
    { $quarters ->
        [1] ¼×
        [2] ½×
       *[other] { $times }×
    }
save = Save

## Challenges

race_this_game = Race this game
race_again = Race again
send_result_back = Send the result back
ghost_player = Ghost
challenger = Challenger
to_beat = To beat
ahead = ahead
behind = behind
even = Even
dead_heat = A dead heat
# $winner, $margin
won_by = { $winner } won by { $margin }
# $seconds, $thousandths
seconds_and_thousandths = { $seconds }{ $thousandths } s
longer_combo = a combo { $count } longer
point_count =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
grade_count =
    { $count ->
        [one] { $count } grade
       *[other] { $count } grades
    }
level_count =
    { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }

## What a game shows

seconds_short = { $seconds } s
where_the_time_went = Where the time went
time_thinking = thinking { $time }
time_moving = moving { $time }
work_on =
    { $habit ->
        [holes] Work on this next: holes
        [rough-stack] Work on this next: a rough stack
        [no-quads] Work on this next: quads
        [wasted-ts] Work on this next: wasted Ts
        [slow-digging] Work on this next: digging
        [hesitation] Work on this next: hesitation
       *[finesse] Work on this next: finesse
    }
habit_measure =
    { $habit ->
        [holes] Pieces that left holes
        [rough-stack] Pieces that left cliffs
        [no-quads] Lines in small clears
        [wasted-ts] Ts with no spin
        [slow-digging] Pieces for a garbage row
        [hesitation] Time lost in pauses
       *[finesse] Pieces with a finesse fault
    }
nothing_to_work_on = Nothing stands out
no_bad_habit = No habit held this game back. Review has each piece.
too_short_to_tell = The game was too short to show a habit.
see_the_first = See the first
# $count, $pieces
evidence_holes = { $count } of { $pieces } pieces left holes. Look for a place that covers no empty cell, even if it is higher.
# $count, $pieces
evidence_rough_stack = { $count } of { $pieces } pieces left two or more cliffs, three rows high. Fill the low places first.
evidence_no_quads = No quads in { $lines } lines. Keep one column open, and clear four rows at once with an I.
# $count, $lines
evidence_few_quads = { $count } of { $lines } lines went in small clears. Keep one column open, and clear four rows at once with an I.
# $count, $lines
evidence_no_attack = Garbage and combos aside, { $count } of { $lines } lines went in small clears, which send little. Keep one column open for quads.
# $count, $ts
evidence_wasted_ts = { $count } of { $ts } Ts cleared nothing by a spin. Build a slot while the T is in the previews, or hold it.
# $pieces, $rows
evidence_slow_digging =
    { $rows ->
        [0] { $pieces } pieces cleared no garbage. Keep the column over the next gap open.
        [one] { $pieces } pieces cleared one garbage row. Keep the column over the next gap open.
       *[other] { $pieces } pieces cleared { $rows } garbage rows. Keep the columns over the next two gaps open.
    }
# $count, $time
evidence_pauses = { $count } pauses cost { $time }. Choose the next piece’s place while this one moves.
# $count, $time, $stuck
evidence_stuck = { $count } pauses cost { $time }, { $stuck } of them with no clean place for the piece. Keep a step for S and Z, and a flat for O.
# $count, $pieces, $extra
evidence_finesse = { $count } of { $pieces } pieces took too many keys, { $extra } more in all. Learn the shortest way to each place.
instance_holes =
    { $count ->
        [one] It covered the shaded cell.
       *[other] It covered the { $count } shaded cells.
    }
instance_cliffs = It left the stack with { $count } cliffs, each three rows high or more.
instance_small_clear =
    { $rows ->
        [one] It cleared one row, which could have waited for a quad.
       *[other] It cleared { $rows } rows, which could have waited for a quad.
    }
instance_wasted_t = This T cleared nothing by a spin.
instance_stall = From here, { $count } or more pieces in a row cleared no garbage.
brief_holes =
    { $count ->
        [one] covered a cell
       *[other] covered { $count } cells
    }
brief_cliffs = left { $count } cliffs
brief_wasted_t = no spin
brief_stall = digging stalled
# $presses, $fewest
brief_fault =
    { $presses ->
        [one] { $presses } press
       *[other] { $presses } presses
    }, not { $fewest }
# $thinking, $moving
piece_time = It took { $thinking } of thinking and { $moving } of moving.
piece_was_a_pause = The usual thinking was { $usual }.
piece_had_no_place = The usual thinking was { $usual }, but this piece had no clean place.
# $pressed, $shortest
keys_beside_shortest =
    Pressed: { $pressed }.
    Shortest: { $shortest }.
no_finesse_fault = This piece was no finesse fault.
keys_are_not_known = This game has no key presses to judge.
stroke =
    { $button ->
        [left] left
        [right] right
        [wall-left] left to the wall
        [wall-right] right to the wall
        [cw] turn
        [ccw] turn back
        [flip] half turn
       *[soft] down
    }
stroke_held =
    { $button ->
        [left] left held
       *[right] right held
    }
# $key, $times
stroke_times =
    { $times ->
        [one] { $key }
       *[other] { $key } ×{ $times }
    }
stroke_none = only the drop
strokes_and_more = { $keys } and more
# $way, $measure, $lately, $before, $games
trend =
    { $way ->
        [improving] Improving
        [slipping] Slipping
       *[steady] Steady
    }. { $measure }: { $lately } in your last { $games } games, from { $before }.
less_is_better = Lower is better.
in_most_recent_games = It has been the thing to work on more often than any other, in your latest games.

## Review

review_title = Review · { $mode }
nothing_to_review = No piece was placed, so there is nothing to review.
too_long_to_review = That game is too long to review: the limit is { $most } pieces.
judging = Judging
# $piece, $pieces
judging_piece = piece { $piece } of { $pieces }
go_on_with_review = Go on with the review
accuracy = Accuracy
# $mistakes, $pieces
review_summary =
    { $mistakes ->
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    } in { $pieces ->
        [one] { $pieces } piece
       *[other] { $pieces } pieces
    }
finesse_share = finesse { $percent }%
look_at = Look at
topic_moves = Moves
topic_focus = What to work on
topic_time = Time
extra_keys_chart = Keys too many, for each piece
no_pauses = No piece took much longer than the rest.
no_faults = No piece took more keys than it needed.
# $first, $last, $count
range_of = { $first } to { $last } of { $count }
the_opponent = Opponent
the_turning_point = The turning point
where_it_was_lost = Where the game was lost
turned_against = The round turned here: from now on, this stack and its meter stood higher than the other.
turned_for = The round turned here: from now on, the other stack and its meter stood higher than this one.
cost_chart = What each piece cost
# $holes is a number such as 2.4
cost_shown = { $holes } holes
cost_shown_is_the_game = the game
piece = Piece
hint_piece = piece
try_again = Try again from here
go_to_worst = The worst piece
show_line = Show the line
next_in_line = Next in the line
back_to_mistake = Back to the mistake
nothing_wrong = Nothing wrong with this one.
not_judged = Not judged yet.
# $piece, $way
better_is =
    { $way ->
        [held] Better is the { $piece }, after a hold, where the + signs are.
       *[plain] Better is the { $piece } where the + signs are.
    }
# $place, $length, $piece, $way
line_goes_here =
    { $way ->
        [held] The better line, { $place } of { $length }: the { $piece }, after a hold, goes here.
       *[plain] The better line, { $place } of { $length }: the { $piece } goes here.
    }
mistake = { $reason }.
mistake_by_slip = { $reason }, likely by a slip.
fatal_mistake = { $reason }, which left no way to avoid topping out.
reason_missed_spin =
    { $rows ->
        [1] Missed a T-spin single
        [2] Missed a T-spin double
       *[other] Missed a T-spin triple
    }
reason_missed_quad = Missed clearing four rows
reason_covered_well = Covered the well
reason_left_holes =
    { $count ->
        [one] Left an extra hole
       *[other] Left { $count } extra holes
    }
reason_covered_garbage = Covered the next garbage hole
reason_broke_combo = Broke the combo
reason_needs_is =
    { $count ->
        [one] Left a stack that needs an I piece
       *[other] Left a stack that needs { $count } I pieces
    }
reason_stacked_higher =
    { $count ->
        [one] Stacked a row higher than needed
       *[other] Stacked { $count } rows higher than needed
    }
reason_topped_out = Left no way to avoid topping out
reason_blocked_entry = Stacked in the middle, where pieces appear
reason_missed_finish = Missed the piece that ends the run
reason_missed_perfect_clear =
    { $count ->
        [one] Missed a perfect clear
       *[other] Missed a perfect clear in { $count } pieces
    }
reason_spoilt_slot =
    { $rows ->
        [2] Spoilt the slot for a T-spin double
       *[other] Spoilt the slot for a T-spin triple
    }
reason_missed_tuck = Missed a tuck under the overhang
reason_sealed_overhang = Shut off an overhang that a tuck could fill
reason_buried_hole = Stacked on the next hole to dig out
reason_missed_dig = Left a hole covered that a clear could open
reason_missed_clear =
    { $rows ->
        [one] Stacked up instead of clearing a row
       *[other] Stacked up instead of clearing { $rows } rows
    }
reason_rough_stack = Left the stack jagged
habit_missed_spin = Missing a T-spin
habit_missed_quad = Missing a quad
habit_covered_well = Covering the well
habit_left_holes = Leaving holes
habit_covered_garbage = Covering garbage
habit_needs_is = Needing two I pieces
habit_stacked_higher = Stacking too high
habit_broke_combo = Breaking the combo
habit_topped_out = Topping out
habit_blocked_entry = Stacking high in the middle
habit_missed_finish = Missing the finish
habit_missed_perfect_clear = Missing a perfect clear
habit_spoilt_slot = Spoiling a T-spin's slot
habit_missed_tuck = Missing a tuck
habit_sealed_overhang = Shutting off overhangs
habit_buried_hole = Stacking on holes
habit_missed_dig = Leaving holes buried
habit_missed_clear = Not clearing in time
habit_rough_stack = Stacking unevenly
principle_holes = Leave no empty cell covered: its row stays until you dig it out.
principle_flat = Keep the stack low and flat, so that every piece has a place.
principle_quads = Keep one column open, and save the I for it.
principle_spins = Keep a T-spin's slot open, and save the T for it.
principle_digging = Keep the next hole clear, and stack beside it.
principle_survival = When the stack is high or garbage is coming, clear what you can.
principle_finishing = Near the end, count the rows that are left and fill only those.
principle_combos = In a combo, clear a row with every piece.
rule_perfect_clear = When the stack is low, see whether the next pieces empty it.
rule_tuck = Slide or twist a piece in under an overhang before you build there.
rule_shafts = Leave only one deep gap, since only an I fills it.
rule_look_ahead = Near the top, place each piece so that the ones after it can clear rows.
rule_entry = Near the top, stack at the sides and keep the middle four columns low.
rule_uncover = Clear the rows that lie on a hole before you build on them.
praise_perfect_clear = Emptied the well.
praise_escape = Brought the stack down out of danger.
praise_spin =
    { $rows ->
        [1] Saw the T-spin single.
        [2] Saw the T-spin double.
       *[other] Saw the T-spin triple.
    }
praise_combo = Cleared rows with { $count } pieces running.
praise_tuck = Filled a hole from the side.
# $holes is a number such as 2.4
cost_in_holes = That cost as much as { $holes } holes.
cost_of_a_hole = That cost as much as a hole.
cost_of_the_game = That cost the game.
piece_planned = This is part of a set-up.
piece_too_late = No place could have saved the game by now.
piece_costly = No plain fault, but another place leads to more.
lost_here = This is where the game was lost.

## Drills

drills = Drills
your_mistakes = Your mistakes
mistakes_to_solve =
    { $count ->
        [0] They come from your reviews
       *[other] { $count } to solve
    }
none_to_solve = There is none to solve. Review a game of yours, and its mistakes come here.
keep_mistakes = Keep the worst as puzzles
mistakes_kept = They are under Learn, Your mistakes.
none_due =
    { $days ->
        [one] None is due. The next comes back within a day.
       *[other] None is due. The next comes back in { $days } days.
    }
next_is_due =
    { $days ->
        [one] The next is due within a day
       *[other] The next is due in { $days } days
    }
finesse = Finesse
finesse_phrase = the fewest keys
puzzles = Puzzles
openers = Openers
drill_t_spin = T-spins
drill_t_spin_phrase = build one and spin it
drill_dig = Digging
drill_dig_phrase = clear the garbage
drill_perfect_clear = Perfect clears
drill_perfect_clear_phrase = empty the well
drill_flat = Stacking
drill_flat_phrase = no holes, no cliffs
drill_quad_phrase = four rows at once
drill_tki = TKI
drill_tki_phrase = a T-spin in each of two bags
drill_dt_cannon = DT cannon
drill_dt_cannon_phrase = a double, then a triple
drill_perfect_clear_opener = Perfect-clear opener
drill_perfect_clear_opener_phrase = in 10 pieces
setting_mirrored = Mirrored
setting_outlines = Outlines
drills_are_modern = Drills and lessons go by { $rules } rules, whichever you have chosen for Practice.
# $right, $tries
success_rate =
    { $tries ->
        [one] Right first time in { $right } of { $tries } try.
       *[other] Right first time in { $right } of the last { $tries } tries.
    }
# $score, $pieces
best_finesse = Your best is { $score } of { $pieces }.
to_lesson = Lesson: { $name }
to_drill = Drill: { $name }
one_moment = one moment…
set_up_position = Set up a position
set_up_position_phrase = Paint a well, and choose its pieces
paste_fumen_or_link = Paste a fumen or a link
paste_fumen_or_link_phrase = Open someone else’s position

## Practice

orders_finesse = Put each piece in its outline, with the fewest keys. { $count } to go.
orders_finesse_by_gestures = Put each piece in its outline. Keys are not counted with gestures. { $count } to go.
orders_flat =
    { $count ->
        [one] Place { $count } more piece, with no hole and no step of over two rows.
       *[other] Place { $count } pieces, with no hole and no step of over two rows.
    }
orders_quad =
    { $count ->
        [one] Clear four rows at once, with this piece.
       *[other] Clear four rows at once, within { $count } pieces and with no new hole.
    }
orders_retry = Find a better place.
orders_comeback = { $reason } last time. Find a better place.
orders_t_spin =
    { $count ->
        [one] Clear two rows with a T-spin, within { $count } piece.
       *[other] Clear two rows with a T-spin, within { $count } pieces.
    }
orders_dig =
    { $count ->
        [one] Clear all the garbage, within { $count } piece.
       *[other] Clear all the garbage, within { $count } pieces.
    }
orders_perfect_clear =
    { $count ->
        [one] Empty the well, within { $count } piece.
       *[other] Empty the well, within { $count } pieces.
    }
orders_opener = Put each piece in its outline.
orders_opener_from_memory = Build the opener from memory.
orders_opener_spin = Now spin the T into its slot.
hold_this_one = Hold this one
undo_to_start_again = Undo, to start this piece again.
step_to_wall = { $key } to the wall
step_to_floor = { $key } to the floor
step_until_locked = { $key } until it locks
# $key, $button, $times
step_by_key =
    { $times ->
        [1] { $key } { $button }
       *[other] { $key } { $button } ×{ $times }
    }
# $button, $times
step_by_touch =
    { $times ->
        [1] { $button }
       *[other] { $button } ×{ $times }
    }
remark_the_best = The best
remark_sound = A sound place
remark_better = Better
remark_a_bit_better = A bit better
remark_no_better = No better
remark_mistake = A mistake
remark_tops_out = That tops out
remark_still_possible = Still possible
remark_no_way_now = No way now: undo
remark_too_soon = Too soon to tell
remark_too_many_keys = Too many keys
remark_not_there = Not there
remark_hole = That left a hole
remark_cliff = Too steep
remark_no_clear = That cleared no row
remark_no_spin = Spin the T in last
remark_short = Not yet: try again
back_to_review = Back to the review
skip_this_one = Skip this one
forget_this_one = Forget this one
edit = Edit
copy_link = Copy a link
copy_fumen = Copy a fumen
solved = Solved
will_come_back = It will come back, for you to get first time.
comes_back_in =
    { $days ->
        [one] It comes back tomorrow.
       *[other] It comes back in { $days } days.
    }
is_retired = You know this one now, so it will not come back.
more_to_solve = { $count } more to solve.
# $score, $pieces
finesse_score = { $score } of { $pieces }
finesse_result = So many were right first time, in { $time }.
after_tki = That was two T-spin doubles, back to back.
after_dt_cannon = That was a T-spin double, and then a triple.
after_perfect_clear_opener = In a real game, 61% of bags let you empty it so.
next_is_coming = One moment…
again = Again
play_on = Play on

## Lessons. A step's words and its "how" must fit in three lines on a phone: about 150 letters.

lessons = Lessons
# $number, $name
lesson_title = Lesson { $number }: { $name }
# $number, $name
numbered_lesson = { $number }. { $name }
all_lessons_passed = You have passed them all
passed = passed
step = Step
pieces_to_place = To go
slips = Slips
step_done = Well done
# $number, $count
lesson_passed = Lesson { $number } of { $count } passed
try_it_unaided = Again lets you try to get it first time.
on_to_check = On to the check
on_to_drills = On to the drills
# $way, $left, $right
how_to_shift =
    { $way ->
        [gestures] Drag sideways to move.
        [buttons] The arrow buttons move it.
       *[keys] { $left } and { $right } move it.
    }
# $way, $key
how_to_turn =
    { $way ->
        [gestures] A tap turns it.
        [buttons] The round arrows turn it.
       *[keys] { $key } turns it.
    }
# $way, $key
how_to_turn_back =
    { $way ->
        [gestures] A tap on the left turns back.
        [buttons] Each round arrow turns its own way.
       *[keys] { $key } turns the other way.
    }
# $way, $key
how_to_drop =
    { $way ->
        [gestures] Flick down to drop it.
        [buttons] Drop puts it down.
       *[keys] { $key } drops it.
    }
# $way, $key
how_to_lower =
    { $way ->
        [gestures] Drag slowly down to lower it.
        [buttons] Keep the down arrow pressed to lower it.
        [taps] { $key } lowers it.
       *[keys] Keep { $key } pressed to lower it.
    }
# $way, $key
how_to_hold =
    { $way ->
        [gestures] Flick up to hold.
        [buttons] The Hold button swaps.
       *[keys] { $key } holds.
    }
# $way, $left, $right
how_to_wall =
    { $way ->
        [gestures] With gestures, one drag does it all.
        [buttons] Keep an arrow pressed to reach the wall.
        [taps] { $left } and { $right } go to the wall.
       *[keys] Keep { $left } or { $right } pressed to reach the wall.
    }
# $way, $key
how_to_hint =
    { $way ->
        [gestures] Stuck? Tap Hint.
        [buttons] Stuck? Tap Hint.
       *[keys] Stuck? Press { $key }.
    }
# $way, $key
how_to_undo =
    { $way ->
        [buttons] It cannot be done from here. Tap Undo to take a piece back.
       *[keys] It cannot be done from here. { $key } takes a piece back.
    }
rows_name = First rows
rows_move = A full row clears. Put this piece in the gap.
rows_turn = This one has to stand up. Turn it, and put it in the gap.
rows_check = Now with no outline: clear both rows with these two pieces.
rows_moral = In a game the pieces fall by themselves, and you lose if they reach the top. Clearing rows keeps them down.
flat_name = Stacking flat
flat_low = Fill the low places first. The outline shows a good one for each piece.
flat_lying = Lay long pieces on their sides. A tower leaves a shaft that few pieces fit.
flat_check = Place seven pieces, with no hole and no step of more than two rows.
flat_moral = A stack that is nearly flat has a place for whichever piece comes.
holes_name = Holes
holes_steps = A covered gap is a hole, and its row cannot clear. An S or a Z needs a step. The ghost, where it will land, turns red over a hole.
holes_hooks = A gap that is two deep takes a J or an L, hooked over its edge.
holes_check = Place six pieces without making a hole.
holes_moral = Look under the ghost before you drop. Settings has a hole warning, for games that need not count.
digging_name = Digging out
digging_roof = To reach a hole, clear the row that covers it. Then fill it.
digging_clear_way = Dig from the top, and keep each piece off the gap in the row below.
digging_check = Clear all three grey rows, within five pieces.
digging_moral = Whatever you put over a hole has to be cleared before you can fill it.
quads_name = Quads
quads_drop = Four rows at once are a quad, which scores far more than four singles. Only an I can do it.
quads_build = Fill nine columns, and keep the last one open until the I comes.
quads_check = Build four rows, and clear them all with the I. Make no hole on the way.
quads_moral = Keep one column open at the side, and stack flat in the other nine.
hold_name = Hold and next
hold_aside = This S fits nowhere, but an I is next. Put the S aside, and make a quad.
hold_back = An I is being held for you. Place the O, and then swap the I back in.
hold_check = Look at the next pieces before you drop. Two of the three clear both rows.
hold_moral = Choose a place for the next piece while you move this one, and you will seldom have to stop.
finesse_wall = Finesse is using the fewest presses. One long press beats four taps.
finesse_back = For a place near the wall, go to the wall and then one step back.
finesse_check = Put five pieces in their outlines with the fewest presses. Turn the shorter way.
finesse_moral = Nearly every place takes two moves or fewer, and one turn. The Finesse drill makes that a habit.
tucks_name = Tucks
tucks_slide = Lower the piece without dropping it, and then slide it under the ledge.
tucks_foot = A J or an L tucks its foot under a low ledge.
tucks_check = Tuck a piece under each ledge, and clear the grey row.
tucks_moral = A gap that is open at the side is not a hole yet. Tuck a piece in before you close it.
spins_name = T-spin doubles
spins_turn = Turn the T once, lower it all the way, and turn it again into the slot.
spins_roof = A slot needs a roof over one corner. Make one with the O, and then spin the T in.
spins_check = Fill the gap, roof the slot, and clear two rows with a T-spin.
spins_moral = A T-spin double sends as much as a quad, with half as many rows.
combos_name = Combos
combos_twice = Clearing with one piece after another is a combo. Clear with both of these.
combos_shaft = In a shaft four wide, each piece can clear a row and leave three cells for the next.
combos_check = Clear a row with each of five pieces.
combos_moral = The longer a combo goes on, the more each clear scores and sends.
cancelling_name = Cancelling
cancelling_quad = The bar by the wall is garbage on its way. It rises if you clear nothing. A quad cancels four rows of it.
cancelling_size = A single cancels nothing, a double one row, and a triple two. Cancel both of these.
cancelling_check = Cancel five rows, and clear with each piece. A T-spin double cancels four. You may hold.
cancelling_moral = In Versus, keep a big clear ready, and use it when the bar fills.
opener_name = An opener
opener_shape = Pieces come in bags of all seven, so the first bag can be planned. Fill the outlines, and spin the T in last.
opener_order = The same shape works in another order. Hold the T until the end.
opener_check = Now build it from memory. Begin with the L in the left corner.
opener_moral = That is TKI. The drills take it on to a second T-spin, and have two more openers.

## Positions

practise_from_here = Practise from here
paint_with_keys = Paint with the keys
stop_painting = Stop painting
or_drag = Or press and drag on the well.
colour = Colour
garbage = Garbage
nothing = Nothing
queue = Queue
random = random
unqueue = Take the last piece off
empty_well = Empty the well
hint_paint = paint
hint_fill_row = fill the row
hint_colour = colour
hint_done = done
fumen = Fumen
fumen_page = Page
edit_position = Edit the position

## Online

online = Online
online_phrase = Play with anyone, by a link
back_to_room = Back to your room
make_room = Make a room
make_room_note = You get a link to send. Whoever opens it is in.
join_by_link = Join by a link
your_name = Your name
ask_for_your_name = Your name, of up to { $most } characters:
server = Server
public_rooms = Public rooms
looking = Looking…
no_public_rooms = There are none just now.
room_is_playing = Playing
count_players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
no_server_at = No Fourfall server answers at { $address }.
no_server_chosen = Rooms are on a server. Give its address, or join by a friend’s link.
no_server_for_a_file = Rooms are on a server, and this file has none. To join one, open its link in the browser.
how_to_get_a_server = Anyone can run one: fourfall-server --listen 0.0.0.0:4774, or cargo xtask play --lan in Fourfall’s source.
challenge_needs_no_server = With no server, share a game’s replay, and a friend can race it.
bad_server_address = That is not a server’s address. One looks like http://192.168.1.5:4774.
bad_room_code = A room’s code is ten letters and digits. The link may have been cut short.
room_is_elsewhere = That room is at { $address }. Open its link in the browser’s address bar.
room_link_has_no_site = That link does not say which server the room is on.
# $manner, $animal
made_up_name = { $manner } { $animal }
name_manners = Bold Brave Brisk Bright Calm Clever Daring Deft Eager Fair Gentle Glad Jolly Keen Kind Lively Lucky Merry Mighty Neat Nimble Noble Patient Plucky Proud Quick Quiet Sharp Steady Sunny Swift Wry
name_animals = Badger Beaver Bison Crane Dingo Falcon Ferret Finch Gecko Hare Heron Ibis Koala Lemur Lynx Marten Moose Newt Otter Owl Panda Puffin Quail Raven Robin Seal Stoat Swan Tapir Tiger Walrus Wren
bot_name = Bot, level { $level }
name_is_empty = A name cannot be empty.
name_is_too_long = A name has at most { $count } characters.
name_has_hidden = A name cannot have hidden characters in it.
name_is_only_dots = A name cannot be only dots.

## A room

room = Room
leave = Leave
leave_room = Leave the room
invite = Invite with this link
link_is_local = It opens only on this computer. To let others in, start the server with --lan, or --listen 0.0.0.0:4774.
copy_the_link = Copy
start_match = Start
add_bot = Add a bot
warm_up = Warm up
stop_warming_up = Stop warming up
only_watch = Just watch
join_in = Join in
waiting_for_host = { $name } will start the match.
needs_two_players = It takes two. Send someone the link, or add a bot.
needs_two_teams = Everyone is in the same team. Choose a player to change theirs.
first_to = First to { $wins }
change_room_options = Change
count_playing = { $count } playing
count_watching = { $count } watching
member_is_you = you
member_is_host = host
member_is_away = Reconnecting
member_is_gone = They are no longer in the room.
starts_on_rows =
    { $count ->
        [one] starts on { $count } row
       *[other] starts on { $count } rows
    }
member_side = Side
role_alone = Alone
role_spectator = Watching
team =
    { $team ->
        [0] Red team
        [1] Blue team
        [2] Green team
       *[3] Yellow team
    }
handicap = Handicap
handicap_note = Garbage to start each round on. The host sets it.
remove_member = Remove from the room
changes_between_matches = These change only between matches.
room_options = Room options
only_host_changes = Only the host can change these.
room_game = Game
race_of = { $mode } race
last_one_in_wins = Send garbage, and be the last one in
on_the_same_pieces = The same pieces for all
versus_rules_note = Any custom game that you have saved lends its rules too.
list_room = Public
list_room_note = Anyone on this server can find it and come in.
say_something = Say…
setting_phrases = Show what is said
phrase_hello = Hello!
phrase_ready = Ready
phrase_one_moment = One moment
phrase_good_luck = Good luck!
phrase_nice = Nice!
phrase_wow = Wow!
phrase_oops = Oops
phrase_close = That was close
phrase_good_game = Good game
phrase_again = Again?
phrase_thanks = Thanks
phrase_goodbye = Goodbye
# $name, $phrase
member_says = { $name }: { $phrase }
member_came = { $name } came in
member_went = { $name } has left
member_now_hosts = { $name } is now the host
you_now_host = You are now the host
in_a_room_of =
    { $count ->
        [one] In a room, alone
       *[other] In a room of { $count }
    }

## A round in a room

command_aim = Aim
command_aim_at_next = Next target
hint_menu = menu
aim = Aim
aim_random = Random
aim_attacker = Attacker
aim_nearest_the_top = Highest
round_goes_on = The round goes on
back_to_round = Back to the round
leaving_loses = You forfeit this round.
large_well = Watching
you_are_done = Your game is over. The round goes on.
you_forfeited = You lagged too long, so this round is forfeit.
has_forfeited = forfeit
# $left, $count
players_left = { $left } of { $count } left
waiting_for_player = { $name } is lagging
you_won =
    { $prize ->
        [match] You won the match
       *[round] You won the round
    }
# $name, $prize
someone_won =
    { $prize ->
        [match] { $name } won the match
       *[round] { $name } won the round
    }
a_draw = A draw
rows_sent = { $count } sent
next_round_is_coming = The next round is about to start.
rematch = Rematch
ask_for_rematch = Ask for a rematch

## The ladder: the player

the_ladder = The ladder
your_player = Your player
no_player_yet = No player yet
how_a_player_is_made = One is made under your name when you first look for a rated match, or turn Ranked on. It takes no email or password.
player_is_a_key = Your player is a secret key on this device. No export holds it, so add a second device to keep it safe.
your_page = Your page
name_is_taken = Another player has that name.
add_device = Add another device
add_device_note = You get a code, which works once within { $minutes } minutes.
how_to_use_code = On the other device, choose Online, Your player, Enter a code. It works once, for { $minutes } min more. Show it to nobody else.
enter_code = Enter a code
enter_code_note = From a device that already has your player.
ask_for_code = The code that your other device shows:
code_is_misshapen = A code is ten letters and digits.
code_is_unknown = That code is wrong, used or too old. Get a new one on the other device.
device_is_added = This device now plays as { $name }.
replace_this_player = This device is already { $name }
replacing_costs = A code makes it another player. Unless a second device has this one, its rating and records are then out of your reach for good.
keep_this_player = Keep this player
delete_player = Delete your player
delete_this_player = Delete { $name }?
deleting_costs = The server forgets your name, rating, matches, runs and replays, on all your devices, for good. The records on this device stay.
delete_it_all = Delete it all
player_is_deleted = Your player has been deleted from the server.
player_is_unknown = The server does not know this device’s player, which may have been deleted. See Online, Your player.
forget_player = Forget it, and start afresh
player_is_banned = Whoever runs this server has banned your player.
too_many_players = Too many players have been made from your network. Try again later.
database_is_down = The server’s database is not answering. Try again in a moment.

## The ladder: rated matches

rated_match = Rated match
rated_match_note = Versus, first to 2, against someone near your rating. You are called when there is one, and both must accept.
looking_for_opponent = Looking for an opponent
not_looking = Not in the queue
play_meanwhile = Play meanwhile
stop_looking = Stop looking
find_opponent = Find an opponent
in_the_queue = In the queue
reconnecting_to_queue = Rejoining the queue…
out_of_queue = You are out of the queue.
back_in_queue = You are back in the queue.
# $seconds, $name, $rating
pause_to_accept = Pause to accept, { $seconds } s: { $name } { $rating }
opponent_is_found = An opponent is ready
time_to_accept = Time to accept
accepting_leaves_room = Accepting takes you out of your room.
accept = Accept
decline = Decline
match_declined = You declined, and are out of the queue.
offer_lapsed = An opponent was found, but you did not accept in time.
waiting_to_accept = Waiting for { $name } to accept
leave_and_lose = Leave, and lose the match
rating = Rating
provisional_rating = { $points }?
provisional_note = A ? marks a provisional rating.
# $before, $after
rating_change = { $before } → { $after }
your_rating = Your rating
match_counted = The match counted. Your rating: { $change }
match_is_void = The match is void, and no rating has moved.
match_is_over = The match is over.
awaiting_verdict = Waiting for the server to rate the match…
asking_about_match = Asking the server whether the match counted… If it did, your page will list it.
find_another_match = Find another match

## The ladder: ranked runs

setting_ranked = Ranked
ranked_note = The server deals, and watches you play, for its leaderboard. A pause unranks a run.
ranked_as = Your runs go on the leaderboard as { $name }. A pause unranks one.
ranked_not_so = No leaderboard takes these options, so this game would not be ranked.
run_is_ranked = Ranked
run_is_unranked = Unranked
unranked_paused_short = Unranked: paused
unranked_no_seed_short = Unranked: no answer
awaiting_rank = Waiting for the server to rank it…
# $rank, $week
rank_and_week = { $rank }, and { $week } this week
rank_today = { $rank } today
ranked_best = New best: { $ranks }.
ranked_below_best = Ranked. Still { $ranks }.
time_was_added = Its end reached the server late, which costs { $gap } s.
of_last_run = Your last run: { $outcome }
rank_is_unsure = The server did not say whether it ranked this. If it did, your page will list it.
unranked_because = Unranked. { $why }
unranked_no_seed = The server had not answered in time.
unranked_paused = It was paused.
unranked_scripted = A script pressed a key.
unranked_not_standard = The server has no leaderboard for this game.
unranked_unfinished = It did not reach its goal.
unranked_too_short = It takes { $lines } lines to be ranked.
unranked_too_fast = It was faster than the server allows a person to be.
unranked_late = Your moves reached the server too late.
unranked_copy = The server already has this very game.
unranked_lost = The server lost it.

## The ladder: leaderboards, and a player's page

leaderboards = Leaderboards
leaderboard = Leaderboard
board = Board
ratings = Ratings
board_part = Show
all_time = All time
everyone = Everyone
today = Today
this_week = This week
around_you = Around you
next_page = Next page
play_ranked = Play ranked
hint_player = player’s page
# $rank, $name
rank_and_name = { $rank }.  { $name }
loading = Loading…
board_is_empty = Nobody is on it yet.
not_on_board = You are not on it yet.
board_not_given = The server did not give this board.
player_not_given = The server did not give this page. The player may have changed their name, or be gone.
fetching_replay = Fetching the replay…
replay_not_given = The server did not give that replay. It may no longer keep it.
place_on_ladder = { $place } on the ladder
no_rated_match_yet = No rated match yet
no_ranked_run_yet = No ranked run yet.
rating_chart = Rating after each match
# $least, $most
rating_range = { $least } to { $most }
rating_chart_note = Green was won, and red lost.
rated_matches = Rated matches
older_matches = Older matches
beat_player = Beat { $name }
lost_to_player = Lost to { $name }
former_player = a former player
round_number = Round { $number }
opponents_page = Opponent’s page
best_runs = Bests
latest_runs = Latest runs

## The connection

connecting = Connecting…
lagging = Your connection is lagging
reconnecting = Reconnecting…
try_once_more = Try again
not_in_the_room = Not in the room
not_confirmed = The other player did not accept, so there is no match.
server_is_stopping = The server is stopping, so this room has closed.
server_is_gone = The server has stopped answering. Check your connection.
server_is_unavailable = A part of the server is down. Try again in a moment.
room_was_lost = The server has lost this room.
round_is_void = What was left of the match is void.
round_not_kept = The server could not keep this round. Your own records have it.
server_is_older = The server has an older Fourfall than this one. Ask whoever runs it to update it.
server_is_newer = The server has a newer Fourfall than this one. Update yours to play there.
server_is_newer_than_page = The server has a newer Fourfall than this page. Close its other tabs, and reload it.
room_is_gone = There is no such room. A room closes when the last person leaves, or its server stops.
room_is_full = The room is full.
you_were_removed = The host removed you from the room.
joined_elsewhere = You have come into the room from another window.
away_too_long = The server did not hear from you for too long.
too_many_connections = The server has too many connections from your network. Try again in a minute.
too_many_rooms = Too many rooms have been made from your network. Try again in a minute.
clock_ran_ahead = This device’s clock ran ahead of the server’s.
sent_too_much = More was sent than the server allows.
server_misunderstood = The server and this Fourfall did not understand each other.

## Settings

settings = Settings
setting_language = Language
setting_language_note = All but English are model-translated. The manual says how to correct one.
# The language that the system asks for
language_of_system = System: { $language }
language_did_not_come = { $language } could not be fetched. Check the connection, and choose it again.
group_play = Play
group_look = Look
group_screen_reader = Screen reader
group_sound = Sound
group_touch = Touch screen
setting_countdown = Countdown
setting_countdown_note = Before timed games, Versus, Retro and Master.
countdown_seconds =
    { $seconds ->
        [0] None
       *[other] { $seconds } s
    }
setting_ghost = Ghost
setting_hole_warning = Hole warning
setting_hole_warning_note = Marks a ghost that would cover a hole. Games played with it stay out of the records.
hole_warning_is_on = The hole warning is on, so this game stays out of the records.
setting_theme = Theme
theme_name =
    { $theme ->
        [light] Light
        [contrast] High contrast
       *[dark] Dark
    }
setting_skin = Skin
skin_name =
    { $skin ->
        [bevelled] Bevelled
        [retro] Retro
       *[flat] Flat
    }
setting_effects = Effects
setting_effects_note = Gentle has no sparks, shaking or pulse. With reduced motion there are none.
effects_none = None
effects_gentle = Gentle
effects_full = Full
setting_patterns = Patterns on the pieces
setting_grid = Grid
setting_reduced_motion = Reduced motion
system_asks_for_calm = Your system asks for this, so nothing shakes or flashes.
setting_captions = Moves in words
setting_captions_note = In Zen and Practice, the last line describes each move.
setting_sound = Sound
setting_volume = Sound volume
setting_tune = Music volume
setting_gestures = Touch controls
setting_gestures_note = Gestures: drag to move, and flick down to drop or up to hold. Tap to turn, or tap on the left of the well to turn back.
touch_buttons = Buttons
touch_gestures = Gestures
setting_left_handed = Left-handed buttons
setting_rules = Rules
rules_name =
    { $rules ->
        [classic] Classic
        [easy-spin] Easy Spin
        [league] League
        [retro] Retro
        [master] Master
       *[modern] Modern
    }
rules_note =
    { $rules ->
        [classic] Random pieces, one preview and few kicks
        [easy-spin] No kicks and no hold
        [league] SRS+, spins for any piece, and surge
        [retro] No kicks, hold, ghost or hard drop
        [master] One kick each way, and no hold or hard drop
       *[modern] SRS kicks, T-spins and combos
    }
setting_first_level = First level
setting_master_level_note = Only a game from level 0 goes in the records.
setting_dig_goal = Rows
row_count =
    { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }
setting_opponent = Opponent
setting_first_to = First to
win_count =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
setting_difficulty = Difficulty
easy = Easy
medium = Medium
hard = Hard
your_data = Your data
export = Export
export_phrase = settings, records and replays
import = Import
import_phrase = adds games, applies settings
storage_lasts = This browser has agreed to keep your data.
storage_may_go = This browser has not agreed to keep your data, and may clear it if you stay away. Export it now and then.
why_taps = This terminal does not report key releases, so each press is a tap: use the wall and floor keys. kitty, foot, Ghostty, Alacritty, iTerm2 and Windows Terminal do, outside tmux.
needs_releases = { $rules } needs key releases, and this terminal has reported none.
where_releases_are = Held keys will not work as they should. kitty, foot, Ghostty, Alacritty, iTerm2 and Windows Terminal report releases, outside tmux.

## Handling

handling = Handling
# $das, $arr
handling_phrase = DAS { $das } ms, ARR { $arr } ms
handling_preset = Preset
preset_relaxed = Relaxed
preset_standard = Standard
preset_quick = Quick
preset_expert = Expert
preset_own = Your own
setting_units = Numbers as in
setting_units_note = To copy your handling from another game, choose it and type what it shows.
# $frames, $ms
frames_and_ms = { $frames } F · { $ms } ms
setting_sdf = SDF
setting_sdf_note = How many times faster soft drop is. Past 40 it goes to the floor.
setting_soft_speed = Soft drop speed
# Jstris's own names for them
soft_speed =
    { $speed ->
        [0] Slow
        [1] Medium
        [2] Fast
        [3] Ultra
       *[4] Instant
    }
setting_das = DAS
setting_das_note = The delay before a held left or right repeats.
setting_arr = ARR
setting_arr_note = The time between repeats. At 0 it goes to the wall.
setting_soft_das = Soft drop DAS
setting_soft_das_note = The delay before a held soft drop repeats.
setting_soft_arr = Soft drop ARR
setting_soft_arr_note = The time for each row. At 0 it goes to the floor.
setting_dcd = DCD
setting_dcd_note = A charged key pauses after a piece appears or turns.
setting_drop_guard = Drop guard
setting_drop_guard_note = Drop is ignored this long after a piece locks.
setting_das_cancel = DAS cancel
setting_das_cancel_note = Releasing one direction makes the other charge anew.
setting_handling_everywhere = Use in Classic and Easy Spin
try_it = Try it
stop_trying = Stop trying
hint_stop = stop
back_to_defaults = Back to the defaults
applies_from_next_game = Changes apply from your next game.

## Controls

controls = Controls
controls_phrase = which key does what
two_on_left = Two people: on the left
two_on_right = Two people: on the right
no_key = no key
# $key, $from, $to
key_moved = { $key } has moved from { $from } to { $to }.
capture_advice = Press a key, or a gamepad's button or stick, to add it. Press one of these to take it away.
take_all_away = Take them all away
reset_keys = Reset
add_enter = Add Enter
take_enter_away = Take Enter away
hint_clear = clear, then reset
hint_cancel = cancel

## Help. Each key is the message key_in_brackets, or nothing on a touch screen.

help = Help
picture = Picture
key_in_brackets = { " " }({ $key })
topic_rows = Rows
topic_hold = Hold
topic_t_spins = T-spins
topic_spins = Spins
topic_surge = Surge
topic_combos = Combos
topic_dropping = Dropping
topic_shifting = Shifting
topic_levels = Levels
topic_instant_falling = Instant falling
topic_grades = Grades
help_rows = Move and turn each piece, then drop it{ $key }. It lands in its outline. A full row clears, and a stack that reaches the top loses.
help_hold = This S has nowhere to go without leaving a hole. Hold{ $key } puts it aside.
help_held = The next piece comes in its place, and a later hold swaps the S back. You can hold once for each piece.
help_slot = A T cannot drop into a slot with a roof. Stand it up, and soft drop it{ $key } as far as it goes.
help_spin = Now turn it in{ $key }. With three of its corners filled, that is a T-spin: under Modern rules these two rows score 1,200, not 300.
help_fault = Finesse is placing each piece with the fewest presses. Three taps bring this O here, and that is a fault.
# $left, $right
help_finesse = Two presses will do: hold left{ $left } to the wall, then tap right{ $right }. Drills has a way to practise this.
help_das = Hold a direction, and the piece moves one cell and waits. That wait is called DAS.
help_arr = Then it repeats, with ARR between the steps. At 0 it goes straight to the wall. Try both under Settings, Handling.
help_league_spins = Any piece can spin. Turn it into a place where it cannot move at all, like this S, and that is a mini. Its clear keeps a back-to-back going.
help_league_surge = Quads and spins in a row make a chain of back-to-backs. Break a chain of four or more, and it surges: you send a row for each.
help_league_combos = Each clear in a combo sends a quarter more than it would alone, for every clear before it. So save the large ones for the end.
help_retro_dropping = There is no hard drop, ghost, hold or kick. Hold soft drop{ $key }, anew for each piece. A piece locks as soon as it cannot fall.
help_retro_shifting = A held direction{ $key } is slow to start, and your handling does not apply. Keep holding between pieces, and it stays charged.
help_retro_quads = A quad scores 30 times a single. Beside the well are the share of your lines that were quads, and the pieces since the last I.
help_master_levels = Each piece and line adds a level, but only a line passes a hundred. There is no hard drop: soft drop{ $key } locks a piece as it lands.
help_master_falling = From level 500, pieces appear on the stack, so keep its middle high. Hold a turn{ $key } as one appears, and it comes turned.
help_master_grades = Points earn grades, from 9 up to 1, and then S1 up to S9. GM takes 126,000 by level 999 in 13:30, with a good pace on the way.

## About

about = About
about_title = Fourfall { $version }
about_text = A falling-block puzzle game, free under the MIT licence. There is no account: your settings and games stay on this device.
credits = Credits
credit_classic = Classic follows the rules of Rafe/react-tetris
credit_easy_spin = Easy Spin follows the game described at iameven.com
credit_modern = The Modern rules are the ones that players of the Tetris genre have worked out and written down. Tetris is a trademark of its owner, who has no part in this game.

## Other games' replays

reading_replay = Reading the replay…
reader_failed = The reader of other games’ replays could not be loaded. Check the connection, and try again.
which_round = Round
round_result = Result
round_was_won = Won
match_rounds_won = Rounds won
scored_our_way = It is scored by Fourfall’s rules.
moves_may_differ = Some moves may differ.
not_exact = { $program }, not exact
differs_from_record = This game is not exact: it does not end as { $program } recorded, so some of its moves may not be the player’s.

## Opening things

cannot_open_replay = That replay cannot be opened: { $why }.
opened_nothing = There is nothing in that to open: it is empty.
opened_plain_text = That is plain text, with no replay, link or fumen in it.
opened_other_address = That address has no replay or fumen in it. If it is a short link, follow it first.
opened_foreign_address = That replay is on another game’s site, which Fourfall cannot reach. Download it there, or copy its replay code, and open that.
opened_other_json = That looks like JSON, but it has no "fourfall" field, so it is not a replay or an export.
opened_other_file = That is some other kind of file. Fourfall opens its own replays, links and exports, fumens, and replays from TETR.IO and Jstris.
fumen_old = That is an old kind of fumen. Open it in a fumen editor and copy it again, so that it starts with v115@.
fumen_bad_character = That fumen cannot be opened: it has a character that no fumen has.
fumen_too_many_pages = That fumen cannot be opened: it has more than the limit of 10,000 pages.
fumen_cut_short = That fumen cannot be opened: it is cut short.
fumen_damaged_well = That fumen cannot be opened: one of its wells is damaged.
fumen_piece_outside = That fumen cannot be opened: one of its pieces is outside the well.
link_unknown_mode = The link names a mode that Fourfall does not have.
link_bad_seed = The link's seed must be a whole number from 0 to 4294967295.
bot_failed = The bot could not be loaded, or has stopped. Check the connection, and try again.

## Saved data

imported =
    { $count ->
        [one] Imported { $count } new game.
       *[other] Imported { $count } new games.
    }
imported_with_settings =
    { $count ->
        [one] Imported { $count } new game, and settings.
       *[other] Imported { $count } new games, and settings.
    }
import_damaged = Nothing was imported: the file is cut short or damaged ({ $detail }).
import_newer = Nothing was imported: the file was made by a newer Fourfall.
# $number, $why
import_bad_item = Nothing was imported: item { $number } cannot be read, as { $why }.
# $key, $why
saved_unreadable = The saved "{ $key }" cannot be read, and is left as it is: { $why }.
# $count, $keys
set_aside =
    { $count ->
        [one] A saved item is damaged: { $keys }. It is set aside, and an export still has it.
       *[other] { $count } saved items are damaged: { $keys }. They are set aside, and an export still has them.
    }
and_more = and { $count } more
no_desk = Settings and games in progress cannot be saved here: { $why }. You can play on, and export your data from Settings.
settings_not_saved = That change could not be saved: { $why }. It holds until you leave, and an export has it.
game_not_saved = The game in progress could not be saved: { $why }. You can play on, and export your data from Settings.
record_not_saved = Not everything from this game could be saved: { $why }. Export your data from Settings before you leave.
no_archive = Your records cannot be brought up to date: { $why }. Nothing has been removed, and it will be tried again at the next start.
importing = Importing: { $percent }%
imported_lessons =
    { $count ->
        [one] { $count } more lesson is passed.
       *[other] { $count } more lessons are passed.
    }
imported_paused =
    { $count ->
        [one] { $count } paused game is on the menu.
       *[other] { $count } paused games are on the menu.
    }
# $count, $why
import_stopped =
    { $count ->
        [0] Some reviews or other items were not imported: { $why }.
        [one] { $count } more game in the file was not imported: { $why }.
       *[other] { $count } more games in the file were not imported: { $why }.
    }
exporting = Exporting: { $items } items so far
exported_in_parts = Your data is too large for one file, and takes { $parts }. Import each of them.
export_not_whole = Some of your records could not be read, so this export may lack them.
why_archive_is_newer = they were saved by a newer Fourfall
why_damaged = it is damaged
why_newer = it was made by a newer Fourfall
why_foreign = its name is not one that Fourfall saves
why_full = the storage is full

## In a browser

why_storage_forbidden = the browser does not allow storage
ask_for_server = The address of a Fourfall server:
ask_for_text = Paste a link, a fumen or a Jstris replay code:
copied = It is copied, ready to paste.
copy_this = This page cannot use the clipboard, so copy the text from here.
copied_bare_link = It is copied. This file has no address to share, so paste it into any Fourfall, under Replays, Paste a link.
copy_this_bare_link = Copy the text from here. This file has no address to share, so paste it into any Fourfall, under Replays, Paste a link.
open_text = Open
cancel = Cancel
file_too_large = That file is too large: the limit is 16 MiB for a replay, and 128 MiB for an export.
file_unreadable = The browser could not read that file.

## In a terminal

# $least_width, $least_height, $width, $height
window_too_small = Fourfall needs { $least_width } by { $least_height }, and this window is { $width } by { $height }. Enlarge it, or press Q to quit.
type_a_server = Type or paste the address of a Fourfall server. Esc cancels.
# $why
server_is_not_secure = A secure connection could not be made: { $why }.
more_wells = +{ $count } more
type_a_name = Type or paste a link, a fumen or a file's name. Esc cancels.
copied_if_allowed = It is copied, if this terminal allows it, and is printed when you quit.
saved_file = Saved { $path }
# $path, $why
cannot_save_file = Cannot save { $path }: { $why }.
# $path, $why
cannot_read_file = Cannot read { $path }: { $why }.
