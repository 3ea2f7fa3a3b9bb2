### German. Model-translated from en.ftl: docs/languages.md says how to correct it.
###
### The player is "du". piece = Stein, well = Feld (the open column = Schacht), stack = Stapel,
### row or line = Reihe, clear = räumen (a clear = Clear), hole = Loch, gap = Lücke, step = Stufe,
### cliff = Klippe, meter = Leiste, outline = Umriss, turn = drehen, lock = einrasten,
### digging = Downstack (graben), mistake = Fehler, fault = Finesse-Fehler, grade = Rang,
### drill = Übung, Practice = Training, review = Analyse, round = Runde, room = Raum,
### leaderboard = Bestenliste, rated or ranked = Ranked (gewertet), settings = Optionen, best = Rekord.
### Kept in English: Hold, Next, Drop, Softdrop, Harddrop, Ghost, Garbage, Spin, T-Spin, Quad, Combo,
### Back-to-Back, Perfect Clear, Surge, Finesse, Kick, Tuck, Slot, Bag, Opener, Top-out, Handling,
### Seed, Replay, Run, Rating, Ladder.

## Numbers

thousands_separator = { "." }
decimal_separator = ,

## Joining

list_of_two = { $first }, { $second }
two_sentences = { $first } { $second }
side_by_side = { $first } · { $second }
place_of = { $place } von { $count }
ordinal = { $place }.
names_and_more =
    { $count ->
        [one] { $names } und { $count } weiterer
       *[other] { $names } und { $count } weitere
    }
as_sentence = { $words }.
percent = { $percent } %
ms_and_frames = { $ms } ms · { $frames } F
level_number = Level { $level }
line_count =
    { $count ->
        [one] { $count } Reihe
       *[other] { $count } Reihen
    }
just_now = gerade eben
minutes_ago = vor { $minutes } Min.
hours_ago = vor { $hours } Std.
days_ago =
    { $days ->
        [one] vor { $days } Tag
       *[other] vor { $days } Tagen
    }

## Any screen

back = Zurück
done = Fertig
play = Spielen
next_one = Weiter
on = An
off = Aus
less = Weniger
more = Mehr
play_mode = { $mode } spielen
labelled_value = { $label }: { $value }
hint_choose = wählen
hint_change = ändern
hint_type = Wert eingeben
hint_select = OK
hint_back = zurück
hint_move = bewegen
hint_drop = drop
hint_turn = drehen
hint_hold = hold
hint_quit = beenden

## Keys

key_space = Leer
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Rücktaste
key_shift = Shift
key_right_shift = Shift rechts
key_ctrl = Strg
key_right_ctrl = Strg rechts
key_alt = Alt
key_right_alt = Alt rechts
key_on_pad = Pad { $button }
key_on_stick = Stick { $arrow }
key_axis_high = Achse { $number } +
key_axis_low = Achse { $number } −

command_left = Links
command_right = Rechts
command_soft = Softdrop
command_drop = Drop
command_cw = Drehen
command_ccw = Linksherum
command_flip = 180°
command_hold = Hold
command_wall_left = Ganz links
command_wall_right = Ganz rechts
command_floor = Absenken
command_say_heights = Höhen ansagen
command_say_landing = Landung ansagen
pause = Pause
restart = Von vorn
mute = Ton aus
unmute = Ton an
undo = Undo
redo = Redo
hint = Tipp

## Modes

mode_classic = Klassik
mode_classic_phrase = Halte möglichst lang durch
mode_classic_sentence = Alle 20 Reihen schneller. Halte möglichst lang durch.
mode_easy_spin = Easy Spin
mode_easy_spin_phrase = Was sich bewegt, fällt nicht
mode_easy_spin_sentence = Keine Kicks, aber ein Stein in Bewegung wartet.
mode_easy_spin_instructions = Volle Reihen verschwinden. 1, 2, 3 oder 4 auf einmal bringen 1, 4, 9 oder 16. Ein Stein in Bewegung fällt nie.
mode_marathon = Marathon
mode_marathon_phrase = 150 Reihen
mode_marathon_sentence = Punktejagd über 150 Reihen. Alle 10 wird’s schneller.
mode_sprint = Sprint
mode_sprint_phrase = 40 Reihen auf Zeit
mode_sprint_sentence = Räume 40 Reihen, so schnell es geht.
mode_ultra = Ultra
mode_ultra_phrase = Zwei Minuten
mode_ultra_sentence = Zwei Minuten Punktejagd.
mode_dig = Dig
mode_dig_phrase = Räum Garbage weg
mode_dig_sentence = Grab dich möglichst schnell durch die Garbage.
mode_zen = Zen
mode_zen_phrase = Ohne Eile und Ende
mode_zen_sentence = Nichts fällt von selbst, und du kannst nicht verlieren.
mode_retro = Retro
mode_retro_phrase = Im Stil von 1989
mode_retro_sentence = Wie auf dem NES: kein Hold, kein Ghost, kein Harddrop.
mode_master = Master
mode_master_phrase = Hol dir Ränge
mode_master_sentence = Wie am Automaten: Erreiche Level 999 und verdien dir einen Rang.
mode_custom = Custom
mode_custom_phrase = Deine Regeln
mode_custom_sentence = Wähle Regeln und Ziel und teile das Spiel als Link.
mode_versus = Versus
mode_versus_phrase = Schlag den Bot
mode_versus_sentence = Räume Reihen, schick Garbage, überlebe den Bot.
mode_practice = Training
mode_practice_phrase = Undo und Tipps
mode_practice_sentence = Nichts fällt. Nimm Züge zurück oder hol dir Tipps.
mode_with_goal = { $mode } { $goal }

## Home, and behind its doors

solo = Solo
solo_phrase = { $first } und { $count } weitere
bot_or_friend = Gegen den Bot oder zu zweit
bot_at_levels =
    { $count ->
        [one] Der Bot, mit { $count } Level
       *[other] Der Bot, mit { $count } Leveln zur Wahl
    }
bot_or_two_people =
    { $count ->
        [one] Der Bot, oder zu zweit an einer Tastatur
       *[other] { $count } Bot-Level, oder zu zweit an einer Tastatur
    }
learn = Lernen
learn_phrase =
    { $mistakes ->
        [0] Lektionen, Übungen, Training
        [one] Übungen und { $mistakes } offener Fehler
       *[other] Übungen und { $mistakes } offene Fehler
    }
drills_phrase = Finesse, Rätsel und Opener
learn_to_play = Spielen lernen
daily_race = Tagesrennen
daily_race_phrase = Derselbe { $mode } für alle
best_today = Dein Tagesrekord: { $result }
watch_bot = Bot zusehen
how_it_works = So geht { $rules }
hint_watch_bot = Bot zusehen
paused_game = Pausiert
piece_count =
    { $count ->
        [one] { $count } Stein
       *[other] { $count } Steine
    }
quit = Beenden
best_is = Rekord { $result }
last_five = letzte fünf { $mean }
seed_number = Seed { $seed }
suggested_level = Nach deiner Form passt Level { $level }.

## Custom games

ready_sprint_20 = Sprint 20
ready_sprint_20_phrase = 20 Reihen auf Zeit
ready_sprint_100 = Sprint 100
ready_sprint_100_phrase = 100 Reihen auf Zeit
ready_endless = Endlos-Marathon
ready_endless_phrase = Alle 10 Reihen schneller, ohne Ende
ready_survival = Survival
ready_survival_phrase = Alle 3 Sekunden steigt Garbage. Halte durch.
ready_combo = Combo
ready_combo_phrase = 4-Wide: deine längste Combo in zwei Minuten
ready_invisible = Unsichtbar
ready_invisible_phrase = Steine verblassen 3 s nach dem Einrasten
your_own = Eigene: { $count } von { $most }
design_a_game = Spiel erstellen
hint_rules = Regeln
hint_new = neu
see_rules = Regeln
custom_unnamed = Custom-Spiel
custom_first_name = Mein Spiel
custom_name = Name
no_goal = Bis du verlierst
garbage_row_count =
    { $count ->
        [one] { $count } Garbage-Reihe
       *[other] { $count } Garbage-Reihen
    }
with_garbage = Garbage alle { $time }
with_walls = 4-Wide
with_fading = Stapel verblasst
with_other_rules = { $name }, andere Regeln
under_rules = { $rules }-Regeln
under_changed_rules = wie { $rules }, abgewandelt
in_ms = { $count } ms
in_seconds = { $count } s
in_minutes = { $count } min
ranked_by_score = Die Punkte zählen
ranked_by_time = Die Zeit zählt
ranked_by_survival = Die Ausdauer zählt
ranked_by_combo = Die längste Combo zählt
ranked_by_lines = Die Reihen zählen
combo = Combo
longest = Max.
make_a_copy = Kopie
saved_as = Als { $name } gespeichert. Änderungen werden nun sofort gesichert.
shelf_is_full = Nicht gespeichert: Mehr als { $most } Custom-Spiele gehen nicht. Lösch erst eins.
ask_for_name = Name des Spiels, bis zu { $most } Zeichen:
name_too_long = Name nicht geändert: Erlaubt sind bis zu { $most } Zeichen.
delete = Löschen
delete_this_game = Spiel löschen?
records_stay = Rekorde und Replays bleiben.
keep_it = Behalten
delete_it = Löschen
save_this_game = Spiel speichern?
leave_unsaved = Nicht speichern
imported_custom =
    { $count ->
        [one] { $count } Custom-Spiel hinzugefügt.
       *[other] { $count } Custom-Spiele hinzugefügt.
    }
imported_no_room =
    { $count ->
        [one] { $count } Custom-Spiel ausgelassen: Das Limit liegt bei { $most }.
       *[other] { $count } Custom-Spiele ausgelassen: Das Limit liegt bei { $most }.
    }

## A custom game's rules

knobs_game = Spiel
knobs_hazards = Gefahren
knobs_pieces = Steine
knobs_timing = Timing
changed_from = Geändert. In { $rules }: { $value }.
choice_none = Ohne
choice_never = Nie
choice_at_once = Sofort
every_so_long = Alle { $time }
after_so_long = Nach { $time }
knob_like = Regeln wie
knob_like_note = Punkte gibt es wie dort. Die Werte unten folgen ihnen, bis du einen änderst.
knob_goal = Ziel
goal_garbage = Garbage
knob_goal_size = Länge
knob_levels = Level steigt
knob_garbage = Garbage-Reihe
knob_garbage_note = Sie wartet in der Leiste und steigt, wenn ein Stein nichts räumt.
knob_walls = Wände
knob_walls_note = Garbage lässt vier Spalten frei, für Combos.
knob_fade = Stapel verblasst
knob_fade_note = Eingerastete Steine werden unsichtbar, und es gibt keinen Ghost.
knob_dealing = Steinfolge
dealing_random = Zufällig
dealing_bags = 7er-Bags
dealing_retro = Wie Retro
dealing_master = Wie Master
knob_previews = Vorschau
knob_kicks = Kicks
knob_kicks_note = Wohin ein Stein ausweicht, wenn die Drehung nicht passt.
kicks_srs = SRS
kicks_srs_plus = SRS+
knob_spins = Spins
knob_spins_note = Sie punkten nur bei Regeln wie Modern oder League.
spins_t = Nur T
spins_all = Alle Steine
knob_attack_note = Was ein Clear von der Leiste nimmt.
knob_falling = Steine fallen
knob_fall = Falltempo
fall_by_level = Nach Level
fall_instant = Sofort
fall_a_row = { $time }/Reihe
knob_rest = Liegezeit
knob_rest_note = Wie lange ein Stein aufliegt, bevor er einrastet.
knob_wait = Pause nach Stein
wait_by_height = Nach Höhe
knob_clear_wait = Zusatz nach Clear

## Beside the well

the_well = Das Feld
the_other_wells = Die Felder der anderen
held_piece = Hold
next_pieces = Next
score = Punkte
level = Level
lines = Reihen
dug = Geräumt
pieces = Steine
attack = Angriff
time = Zeit
margin = Margin
pace = Pace
quads = Quads
since_i = Ohne I
grade = Rang
next_grade_at = { $grade } ab
best = Rekord
pps = PPS
kpp = KPP
apm = APM
faults = Fehler
you = Du
bot = Bot
left_player = Links
right_player = Rechts
series_score = { $own } : { $other }
versus_title = Versus · Level { $level }
callout_quad = Quad
callout_t_spin =
    { $rows ->
        [1] T-Spin Single
        [2] T-Spin Double
        [3] T-Spin Triple
       *[other] T-Spin
    }
callout_mini =
    { $rows ->
        [1] { $piece }-Spin Mini Single
        [2] { $piece }-Spin Mini Double
        [3] { $piece }-Spin Mini Triple
        [4] { $piece }-Spin Mini Quad
       *[other] { $piece }-Spin Mini
    }
callout_perfect_clear = Perfect Clear
callout_back_to_back =
    { $chain ->
        [1] Back-to-Back
       *[other] Back-to-Back ×{ $chain }
    }
callout_surge = Surge +{ $rows }
callout_new_best = Rekord!
callout_margin_time = Margin Time
callout_combo = { $count }er-Combo
lesson_gestures = Füll Reihen, um sie zu räumen. Ziehen bewegt, Abwärtswischen droppt. Tippen dreht, links tippen linksherum.
lesson_buttons = Volle Reihen verschwinden. Beweg und dreh den Stein, dann Drop.
lesson_keys =
    Volle Reihen verschwinden.
    { $left } { $right } bewegen,
    { $turn } dreht,
    { $drop } droppt.
lesson_hold = { $key } legt einen Stein beiseite.

## Paused, and over

paused = Pause
resume = Weiter
finish = Beenden
quit_to_menu = Zum Menü
end_game = Spiel beenden
end_match = Match beenden
end_this_game = Spiel beenden?
end_this_match = Match beenden?
round_counts_as_lost = Diese Runde zählt dann als verloren.
game_is_kept = speichert
keep_playing = Weiterspielen
end_it = Beenden
match_given_up = Match aufgegeben
playing_elsewhere = Das Spiel läuft in einem anderen Fenster.
played_on_elsewhere = Dieses Spiel ging in einem anderen Fenster weiter. So steht es jetzt.
ended_elsewhere = Das Spiel wurde in einem anderen Fenster beendet.
on_a_known_seed = { $verdict }, bekannter Seed
game_over = Game over
lost_no_room = Kein Platz für den neuen Stein.
lost_locked_above = Ein Stein blieb über dem Feld.
lost_pushed_out = Garbage schob den Stapel oben hinaus.
side_lost = { $side }: { $why }
time_up = Zeit ist um
finished = Geschafft
won_round =
    { $winner ->
        [you] Du gewinnst die Runde
        [bot] Runde an den Bot
        [left] Runde an Links
        [right] Runde an Rechts
       *[nobody] Remis
    }
won_match =
    { $winner ->
        [you] Du gewinnst das Match
        [bot] Match an den Bot
        [left] Match an Links
        [right] Match an Rechts
       *[nobody] Remis
    }
not_for_records = Außer Wertung
first_record = Dein erster Rekord
new_best = Rekord, um { $margin }
new_best_grade = Neuer Rekord
your_best = Dein Rekord: { $result }
lines_at_level = { $lines }, auf Level { $level }
lines_by_quads = Reihen per Quad
longest_drought = Am längsten ohne I
pieces_a_second = Steine/Sekunde
keys_a_piece = Tasten/Stein
finesse_faults = Finesse-Fehler
attack_a_minute = Angriff/Minute
quads_and_spins = Quads und T-Spins
round_lasted = Die Runde dauerte { $time }.
count_singles =
    { $count ->
        [one] { $count } Single
       *[other] { $count } Singles
    }
count_doubles =
    { $count ->
        [one] { $count } Double
       *[other] { $count } Doubles
    }
count_triples =
    { $count ->
        [one] { $count } Triple
       *[other] { $count } Triples
    }
count_quads =
    { $count ->
        [one] { $count } Quad
       *[other] { $count } Quads
    }
count_t_spins =
    { $count ->
        [one] { $count } T-Spin
       *[other] { $count } T-Spins
    }
count_minis =
    { $count ->
        [one] { $count } Mini
       *[other] { $count } Minis
    }
count_back_to_backs =
    { $count ->
        [one] { $count } Back-to-Back
       *[other] { $count } Back-to-Backs
    }
count_perfect_clears =
    { $count ->
        [one] { $count } Perfect Clear
       *[other] { $count } Perfect Clears
    }
longest_combo = { $length }er-Combo
play_again = Nochmal
next_round = Nächste Runde
try_level = Auf Level { $level }
review = Analyse
watch = Ansehen
share = Teilen
menu = Menü

## Spoken. Columns count from the left, and rows from the floor.

say_pose =
    { $facing ->
        [flat] { $piece } liegend
        [upright] { $piece } stehend
        [up] { $piece } nach oben
        [right] { $piece } nach rechts
        [down] { $piece } nach unten
        [left] { $piece } nach links
       *[none] { $piece }
    }, { $width ->
        [1] Spalte { $left }
       *[other] Spalten { $left } bis { $right }
    }.
say_columns =
    { $width ->
        [1] Spalte { $left }.
       *[other] Spalten { $left } bis { $right }.
    }
say_rows =
    { $height ->
        [1] Reihe { $bottom }.
       *[other] Reihen { $bottom } bis { $top }.
    }
say_placed =
    { $rows ->
        [0] Gesetzt.
        [one] { $rows } Reihe geräumt.
       *[other] { $rows } Reihen geräumt.
    }
say_feat = { $name }.
say_emptied = Das Feld war voll und ist jetzt leer.
say_holding = Im Hold: { $piece }.
say_next = Danach { $pieces }.
say_blocked = Blockiert.
say_keys = { $heights } sagt die Höhen an, { $landing } die Landung.
say_heights =
    Höhen { $heights }. { $holes ->
        [one] { $holes } Loch.
       *[other] { $holes } Löcher.
    }
say_landing =
    Er landet in { $height ->
        [1] Reihe { $bottom }
       *[other] Reihe { $bottom } bis { $top }
    }{ $cleared ->
        [0] { " " }und
        [one] , räumt { $cleared } Reihe und
       *[other] , räumt { $cleared } Reihen und
    } lässt { $holes ->
        [0] kein Loch
        [one] { $holes } Loch
       *[other] { $holes } Löcher
    }.
say_cell = Spalte { $column }, Reihe { $row }: { $block }.
say_empty_cell = Spalte { $column }, Reihe { $row }: leer.

## Records and replays

records = Rekorde
replays = Replays
mode = Modus
recent = Zuletzt
no_games = Noch keine Spiele. Jedes landet hier, samt Replay.
beat_level = Level { $level } besiegt
lost_to_level = Level { $level } unterlegen
level_beaten = Level { $level }
grade_name = Rang { $grade }
grade_at_level = Rang { $grade }, Level { $level }
grade_level_and_time = Rang { $grade }, Level { $level }, { $time }
two_people = Zu zweit
unfinished = Nicht beendet
game_details =
    { $pieces ->
        [one] { $pieces } Stein
       *[other] { $pieces } Steine
    } · { $when }
won_and_lost =
    { $won ->
        [one] { $won } Sieg
       *[other] { $won } Siege
    }, { $lost } Niederl.
last_games =
    { $count ->
        [one] Letztes Spiel
       *[other] Letzte { $count } Spiele
    }
chart_range = { $least } bis { $most }
mean_of_last = Schnitt der letzten { $count }
share_finished = Geschafft
share_finished_value = { $percent } %, { $finished } der letzten { $started }
finesse_trend = Steine ohne Finesse-Fehler
lower_and_green = Niedriger ist besser. Grün: neuer Rekord.
higher_and_green = Höher ist besser. Grün: neuer Rekord.
accuracy_chart = Präzision analysierter Spiele
last_accuracy = zuletzt { $percent } %
commonest_mistake = Häufigster Fehler
commonest_value = { $habit }, { $count } von { $all }
your_games = Deine Spiele
all_modes = Alle Modi
page_of_games = Seite
older_games = Ältere Spiele
all_games = Alle { $count } Spiele
best_on_known_seeds = Rekord, bekannte Seeds
marked_known_seed = { $result } (Seed bekannt)
left_won = Zu zweit: Sieg links
right_won = Zu zweit: Sieg rechts
green_won_red_lost = Jeder Balken zeigt das Level des Bots. Grün: gewonnen, Rot: verloren.
rounds_in_rooms = Räume
place_among = { $place }, mit { $names }
higher_place_is_better = Höher ist besser platziert. Grün: Platz 1.
open_replay_file = Replay-Datei öffnen
replay_file_note = Aus Fourfall, TETR.IO (.ttr, .ttrm) oder Jstris
or_drop = oder hierher ziehen
paste_link = Link einfügen
paste_link_note = Oder Fumen oder Jstris-Replay-Code
replay_missing = Dazu gibt es kein Replay.
replay_unreadable = Dieses Replay ist nicht lesbar.
replay_title = Replay · { $mode }
replay_of_one = Eine Partie { $mode }.
replay_of_two = { $mode }: { $first } gegen { $second }.
replay_of_many = { $mode }, mit { $count } Spielern.
replay_first = Sieg: { $names }.
replay_came = { $name }: { $place } Platz.
shown_well = Feld
player = Spieler
other_player = Gegner
has_lost = Verloren
replay_is_last_part = Das ist der Schluss eines längeren Spiels.
replay_stops = Es endet bei { $time }.
replay_lost = Verloren bei { $time }.
replay_finished = Geschafft in { $time }.
replay_time_up = Die Zeit lief bei { $score } Punkten ab.
replay_won_by = { $winner }: Sieg bei { $time }.
replay_grade = Es brachte Rang { $grade }, auf Level { $level }.
replay_drawn = Beide raus bei { $time }.
link_would_not_open = Kein Link erstellt, da er sich nicht öffnen ließe: { $why }.
file_would_not_open = Keine Datei gespeichert, da sie sich nicht öffnen ließe: { $why }.
position = Position
opening_replay = Lädt, { $percent } %
play_replay = Start
last_piece = Stein zurück
next_piece = Stein vor
speed = Tempo
speed_value =
    { $quarters ->
        [1] ¼×
        [2] ½×
       *[other] { $times }×
    }
save = Sichern

## Challenges

race_this_game = Dagegen antreten
race_again = Nochmal
send_result_back = Ergebnis zurücksenden
ghost_player = Geist
challenger = Rivale
to_beat = Vorgabe
ahead = vorn
behind = zurück
even = Gleich
dead_heat = Gleichstand
won_by = { $winner }: Sieg, { $margin } vorn
seconds_and_thousandths = { $seconds }{ $thousandths } s
longer_combo = { $count } in der Combo
point_count =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
grade_count =
    { $count ->
        [one] { $count } Rang
       *[other] { $count } Ränge
    }
level_count = { $count } Level

## What a game shows

seconds_short = { $seconds } s
where_the_time_went = Wo die Zeit blieb
time_thinking = Denken { $time }
time_moving = Bewegen { $time }
work_on =
    { $habit ->
        [holes] Arbeite daran: Löcher
        [rough-stack] Arbeite daran: unebener Stapel
        [no-quads] Arbeite daran: Quads
        [wasted-ts] Arbeite daran: verschenkte Ts
        [slow-digging] Arbeite daran: Downstack
        [hesitation] Arbeite daran: Zögern
       *[finesse] Arbeite daran: Finesse
    }
habit_measure =
    { $habit ->
        [holes] Steine mit Löchern
        [rough-stack] Steine mit Klippen
        [no-quads] Reihen in kleinen Clears
        [wasted-ts] Ts ohne Spin
        [slow-digging] Steine pro Garbage-Reihe
        [hesitation] Zeitverlust durch Zögern
       *[finesse] Steine mit Finesse-Fehler
    }
nothing_to_work_on = Nichts fällt auf
no_bad_habit = Keine Schwäche fiel auf. Die Analyse zeigt jeden Stein.
too_short_to_tell = Das Spiel war zu kurz für ein Urteil.
see_the_first = Erster Fall
evidence_holes = Löcher bei { $count } von { $pieces } Steinen. Such einen Platz, der keine leere Zelle verdeckt, auch wenn er höher liegt.
evidence_rough_stack = Mehrere Klippen, drei Reihen hoch, nach { $count } von { $pieces } Steinen. Füll zuerst die tiefen Stellen.
evidence_no_quads = Kein Quad in { $lines } Reihen. Halte eine Spalte frei und räume mit dem I vier Reihen auf einmal.
evidence_few_quads = { $count } von { $lines } Reihen fielen in kleinen Clears. Halte eine Spalte frei und räume mit dem I vier auf einmal.
evidence_no_attack = Ohne Garbage und Combos fielen { $count } von { $lines } Reihen in kleinen Clears, die wenig senden. Halte eine Spalte für Quads frei.
evidence_wasted_ts = Kein Spin-Clear bei { $count } von { $ts } Ts. Bau einen Slot, wenn das T in der Vorschau ist, oder nutze Hold.
evidence_slow_digging =
    { $rows ->
        [0] { $pieces } Steine räumten keine Garbage. Halte die Spalte über der nächsten Lücke frei.
        [one] { $pieces } Steine für eine Garbage-Reihe. Halte die Spalte über der nächsten Lücke frei.
       *[other] { $pieces } Steine für { $rows } Garbage-Reihen. Halte die Spalten über den nächsten zwei Lücken frei.
    }
evidence_pauses = { $count } Denkpausen kosteten { $time }. Plane den nächsten Stein, während du diesen setzt.
evidence_stuck = { $count } Denkpausen kosteten { $time }, bei { $stuck } fehlte ein sauberer Platz. Lass eine Stufe für S und Z und eine Ebene für O.
evidence_finesse = Zu viele Tasten bei { $count } von { $pieces } Steinen, insgesamt { $extra } mehr. Lern den kürzesten Weg zu jedem Platz.
instance_holes =
    { $count ->
        [one] Er verdeckte die markierte Zelle.
       *[other] Er verdeckte die { $count } markierten Zellen.
    }
instance_cliffs = Danach hatte der Stapel { $count } Klippen von mindestens drei Reihen.
instance_small_clear =
    { $rows ->
        [one] Er räumte eine Reihe, die auf einen Quad hätte warten können.
       *[other] Er räumte { $rows } Reihen, die auf einen Quad hätten warten können.
    }
instance_wasted_t = Dieses T räumte nichts per Spin.
instance_stall = Ab hier räumten mindestens { $count } Steine in Folge keine Garbage.
brief_holes =
    { $count ->
        [one] eine Zelle verdeckt
       *[other] { $count } Zellen verdeckt
    }
brief_cliffs = { $count } Klippen
brief_wasted_t = kein Spin
brief_stall = Downstack stockte
brief_fault =
    { $presses ->
        [one] { $presses } Taste
       *[other] { $presses } Tasten
    } statt { $fewest }
piece_time = Das Denken dauerte { $thinking }, das Bewegen { $moving }.
piece_was_a_pause = Übliche Denkzeit: { $usual }.
piece_had_no_place = Übliche Denkzeit: { $usual }, doch hier fehlte ein sauberer Platz.
keys_beside_shortest =
    Gedrückt: { $pressed }.
    Optimal: { $shortest }.
no_finesse_fault = Hier gab es keinen Finesse-Fehler.
keys_are_not_known = Dieses Spiel enthält keine Tastendrücke.
stroke =
    { $button ->
        [left] links
        [right] rechts
        [wall-left] ganz links
        [wall-right] ganz rechts
        [cw] drehen
        [ccw] linksherum
        [flip] 180°
       *[soft] runter
    }
stroke_held =
    { $button ->
        [left] links halten
       *[right] rechts halten
    }
stroke_times =
    { $times ->
        [one] { $key }
       *[other] { $key } ×{ $times }
    }
stroke_none = nur der Drop
strokes_and_more = { $keys } und mehr
trend =
    { $way ->
        [improving] Wird besser
        [slipping] Lässt nach
       *[steady] Stabil
    }. { $measure }: { $lately } in den letzten { $games } Spielen, zuvor { $before }.
less_is_better = Weniger ist besser.
in_most_recent_games = Das war in deinen letzten Spielen öfter die Schwachstelle als alles andere.

## Review

review_title = Analyse · { $mode }
nothing_to_review = Kein Stein gesetzt, also nichts zu analysieren.
too_long_to_review = Zu lang für eine Analyse: Das Limit sind { $most } Steine.
judging = Analyse
judging_piece = Stein { $piece } von { $pieces }
go_on_with_review = Analyse fortsetzen
accuracy = Präzision
review_summary =
    { $mistakes } Fehler bei { $pieces ->
        [one] { $pieces } Stein
       *[other] { $pieces } Steinen
    }
finesse_share = Finesse { $percent } %
look_at = Ansicht
topic_moves = Züge
topic_focus = Schwachstelle
topic_time = Zeit
extra_keys_chart = Tasten zu viel, je Stein
no_pauses = Kein Stein dauerte auffällig lange.
no_faults = Kein Stein brauchte mehr Tasten als nötig.
range_of = { $first }–{ $last } von { $count }
the_opponent = Gegner
the_turning_point = Der Wendepunkt
where_it_was_lost = Wo das Spiel verloren ging
turned_against = Hier kippte die Runde: Ab jetzt stand dieser Stapel samt Leiste höher als der andere.
turned_for = Hier kippte die Runde: Ab jetzt stand der andere Stapel samt Leiste höher als dieser.
cost_chart = Kosten je Stein
cost_shown = { $holes } Löcher
cost_shown_is_the_game = das Spiel
piece = Stein
hint_piece = Stein
try_again = Ab hier nochmal
go_to_worst = Schlechtester Zug
show_line = Zugfolge zeigen
next_in_line = Nächster Zug
back_to_mistake = Zurück zum Fehler
nothing_wrong = Hier ist nichts auszusetzen.
not_judged = Noch unbewertet.
better_is =
    { $way ->
        [held] Besser ist das { $piece }, nach einem Hold, auf den +-Zeichen.
       *[plain] Besser ist das { $piece } auf den +-Zeichen.
    }
line_goes_here =
    { $way ->
        [held] Bessere Folge, { $place } von { $length }: Das { $piece } kommt nach einem Hold hierhin.
       *[plain] Bessere Folge, { $place } von { $length }: Das { $piece } kommt hierhin.
    }
mistake = { $reason }.
mistake_by_slip = { $reason }, wohl ein Misdrop.
fatal_mistake = { $reason }. Danach war das Top-out unvermeidbar.
reason_missed_spin =
    { $rows ->
        [1] T-Spin Single verpasst
        [2] T-Spin Double verpasst
       *[other] T-Spin Triple verpasst
    }
reason_missed_quad = Quad verpasst
reason_covered_well = Schacht verbaut
reason_left_holes =
    { $count ->
        [one] Ein Loch mehr gebaut
       *[other] { $count } Löcher mehr gebaut
    }
reason_covered_garbage = Nächstes Garbage-Loch verbaut
reason_broke_combo = Combo abgebrochen
reason_needs_is =
    { $count ->
        [one] Stapel von einem I abhängig gemacht
       *[other] Stapel von { $count } I-Steinen abhängig gemacht
    }
reason_stacked_higher =
    { $count ->
        [one] Eine Reihe zu hoch gestapelt
       *[other] { $count } Reihen zu hoch gestapelt
    }
reason_topped_out = Top-out unvermeidbar gemacht
reason_blocked_entry = Mittig gestapelt, wo die Steine erscheinen
reason_missed_finish = Letzten Zug ins Ziel verpasst
reason_missed_perfect_clear =
    { $count ->
        [one] Perfect Clear verpasst
       *[other] Perfect Clear in { $count } Steinen verpasst
    }
reason_spoilt_slot =
    { $rows ->
        [2] Slot für T-Spin Double verbaut
       *[other] Slot für T-Spin Triple verbaut
    }
reason_missed_tuck = Tuck unter den Überhang verpasst
reason_sealed_overhang = Überhang verschlossen, wo ein Tuck ging
reason_buried_hole = Aufs nächste Loch gestapelt
reason_missed_dig = Loch nicht per Clear freigelegt
reason_missed_clear =
    { $rows ->
        [one] Gestapelt, statt eine Reihe zu räumen
       *[other] Gestapelt, statt { $rows } Reihen zu räumen
    }
reason_rough_stack = Zu zackig gestapelt
habit_missed_spin = T-Spin verpasst
habit_missed_quad = Quad verpasst
habit_covered_well = Schacht verbaut
habit_left_holes = Löcher gebaut
habit_covered_garbage = Garbage verbaut
habit_needs_is = Zwei I-Steine nötig
habit_stacked_higher = Zu hoch gestapelt
habit_broke_combo = Combo abgebrochen
habit_topped_out = Top-out
habit_blocked_entry = Mittig zu hoch gestapelt
habit_missed_finish = Abschluss verpasst
habit_missed_perfect_clear = Perfect Clear verpasst
habit_spoilt_slot = T-Spin-Slot verbaut
habit_missed_tuck = Tuck verpasst
habit_sealed_overhang = Überhang verschlossen
habit_buried_hole = Auf Löcher gestapelt
habit_missed_dig = Loch nicht freigelegt
habit_missed_clear = Zu spät geräumt
habit_rough_stack = Uneben gestapelt
principle_holes = Verdecke keine leere Zelle: Ihre Reihe bleibt, bis du sie ausgräbst.
principle_flat = Halte den Stapel niedrig und flach, damit jeder Stein passt.
principle_quads = Halte eine Spalte frei und heb das I dafür auf.
principle_spins = Halte den T-Spin-Slot offen und heb das T dafür auf.
principle_digging = Halte das nächste Loch frei und staple daneben.
principle_survival = Ist der Stapel hoch oder kommt Garbage, räume, was du kannst.
principle_finishing = Zähl kurz vor dem Ziel die restlichen Reihen und füll nur sie.
principle_combos = In einer Combo muss jeder Stein räumen.
rule_perfect_clear = Ist der Stapel niedrig, prüfe, ob die nächsten Steine ihn abräumen.
rule_tuck = Schieb oder dreh einen Stein unter den Überhang, bevor du dort baust.
rule_shafts = Lass nur eine tiefe Lücke, denn nur ein I füllt sie.
rule_look_ahead = Setz weit oben jeden Stein so, dass die folgenden etwas räumen können.
rule_entry = Staple weit oben an den Seiten und halte die vier mittleren Spalten niedrig.
rule_uncover = Räume die Reihen über einem Loch, bevor du darauf baust.
praise_perfect_clear = Feld leer geräumt.
praise_escape = Stapel aus der Gefahrenzone geholt.
praise_spin =
    { $rows ->
        [1] T-Spin Single erkannt.
        [2] T-Spin Double erkannt.
       *[other] T-Spin Triple erkannt.
    }
praise_combo = Mit { $count } Steinen in Folge geräumt.
praise_tuck = Loch von der Seite gefüllt.
cost_in_holes = Das kostete so viel wie { $holes } Löcher.
cost_of_a_hole = Das kostete so viel wie ein Loch.
cost_of_the_game = Das kostete das Spiel.
piece_planned = Das gehört zu einem Setup.
piece_too_late = Kein Zug hätte das Spiel noch gerettet.
piece_costly = Kein klarer Fehler, aber woanders war mehr drin.
lost_here = Hier ging das Spiel verloren.

## Drills

drills = Übungen
your_mistakes = Deine Fehler
mistakes_to_solve =
    { $count ->
        [0] Aus deinen Analysen
       *[other] { $count } zu lösen
    }
none_to_solve = Nichts zu lösen. Analysiere eins deiner Spiele, dann landen die Fehler hier.
keep_mistakes = Die gröbsten als Rätsel
mistakes_kept = Sie stehen unter Lernen, Deine Fehler.
none_due =
    { $days ->
        [one] Nichts fällig. Der nächste kommt binnen eines Tages.
       *[other] Nichts fällig. Der nächste kommt in { $days } Tagen.
    }
next_is_due =
    { $days ->
        [one] Der nächste binnen eines Tages
       *[other] Der nächste in { $days } Tagen
    }
finesse = Finesse
finesse_phrase = mit wenig Tasten
puzzles = Rätsel
openers = Opener
drill_t_spin = T-Spins
drill_t_spin_phrase = bauen und eindrehen
drill_dig = Downstack
drill_dig_phrase = Garbage wegräumen
drill_perfect_clear = Perfect Clears
drill_perfect_clear_phrase = das Feld leeren
drill_flat = Stapeln
drill_flat_phrase = ohne Loch und Klippe
drill_quad_phrase = 4 Reihen auf einmal
drill_tki = TKI
drill_tki_phrase = zwei Bags, je ein T-Spin
drill_dt_cannon = DT Cannon
drill_dt_cannon_phrase = erst Double, dann Triple
drill_perfect_clear_opener = Perfect-Clear-Opener
drill_perfect_clear_opener_phrase = in 10 Steinen
setting_mirrored = Gespiegelt
setting_outlines = Umrisse
drills_are_modern = Für Übungen und Lektionen gelten { $rules }-Regeln, egal, was du im Training wählst.
success_rate =
    { $tries ->
        [one] Auf Anhieb richtig: { $right } von { $tries } Versuch.
       *[other] Auf Anhieb richtig: { $right } der letzten { $tries } Versuche.
    }
best_finesse = Dein Rekord: { $score } von { $pieces }.
to_lesson = Lektion: { $name }
to_drill = Übung: { $name }
one_moment = Moment…
set_up_position = Stellung aufbauen
set_up_position_phrase = Mal ein Feld und wähle die Steine
paste_fumen_or_link = Fumen oder Link einfügen
paste_fumen_or_link_phrase = Öffne eine fremde Stellung

## Practice

orders_finesse = Setz jeden Stein mit möglichst wenig Tasten in den Umriss. Noch { $count }.
orders_finesse_by_gestures = Setz jeden Stein in den Umriss. Bei Gesten zählen Tasten nicht. Noch { $count }.
orders_flat =
    { $count ->
        [one] Setz noch { $count } Stein, ohne Loch und ohne Stufe über zwei Reihen.
       *[other] Setz { $count } Steine, ohne Loch und ohne Stufe über zwei Reihen.
    }
orders_quad =
    { $count ->
        [one] Räume mit diesem Stein vier Reihen auf einmal.
       *[other] Räume vier Reihen auf einmal, in max. { $count } Steinen und ohne neues Loch.
    }
orders_retry = Finde was Besseres.
orders_comeback = Letztes Mal: { $reason }. Mach es besser.
orders_t_spin =
    { $count ->
        [one] Räume zwei Reihen per T-Spin, mit { $count } Stein.
       *[other] Räume zwei Reihen per T-Spin, mit max. { $count } Steinen.
    }
orders_dig =
    { $count ->
        [one] Räume alle Garbage, mit { $count } Stein.
       *[other] Räume alle Garbage, mit max. { $count } Steinen.
    }
orders_perfect_clear =
    { $count ->
        [one] Leere das Feld mit { $count } Stein.
       *[other] Leere das Feld mit max. { $count } Steinen.
    }
orders_opener = Setz jeden Stein in den Umriss.
orders_opener_from_memory = Bau den Opener aus dem Kopf.
orders_opener_spin = Dreh jetzt das T in den Slot.
hold_this_one = Ab ins Hold
undo_to_start_again = Mit Undo beginnt dieser Stein neu.
step_to_wall = { $key } bis zur Wand
step_to_floor = { $key } bis zum Boden
step_until_locked = { $key } bis er einrastet
step_by_key =
    { $times ->
        [1] { $key } { $button }
       *[other] { $key } { $button } ×{ $times }
    }
step_by_touch =
    { $times ->
        [1] { $button }
       *[other] { $button } ×{ $times }
    }
remark_the_best = Optimal
remark_sound = Guter Platz
remark_better = Besser
remark_a_bit_better = Etwas besser
remark_no_better = Nicht besser
remark_mistake = Ein Fehler
remark_tops_out = Das ist Top-out
remark_still_possible = Noch machbar
remark_no_way_now = Sackgasse: Undo
remark_too_soon = Noch unklar
remark_too_many_keys = Zu viele Tasten
remark_not_there = Nicht dort
remark_hole = Das gibt ein Loch
remark_cliff = Zu steil
remark_no_clear = Keine Reihe geräumt
remark_no_spin = Das T zuletzt drehen
remark_short = Noch nicht: nochmal
back_to_review = Zurück zur Analyse
skip_this_one = Überspringen
forget_this_one = Aussortieren
edit = Ändern
copy_link = Link kopieren
copy_fumen = Fumen kopieren
solved = Gelöst
will_come_back = Er kommt wieder, bis es auf Anhieb klappt.
comes_back_in =
    { $days ->
        [one] Er kommt morgen wieder.
       *[other] Er kommt in { $days } Tagen wieder.
    }
is_retired = Das sitzt jetzt, also kommt er nicht wieder.
more_to_solve = Noch { $count } zu lösen.
finesse_score = { $score } von { $pieces }
finesse_result = So viele saßen auf Anhieb, in { $time }.
after_tki = Das waren zwei T-Spin Doubles, Back-to-Back.
after_dt_cannon = Das war ein T-Spin Double, dann ein Triple.
after_perfect_clear_opener = Im echten Spiel klappt das mit 61 % der Bags.
next_is_coming = Moment…
again = Nochmal
play_on = Weiterspielen

## Lessons. A step's words and its "how" must fit in three lines on a phone: about 150 letters.

lessons = Lektionen
lesson_title = Lektion { $number }: { $name }
numbered_lesson = { $number }. { $name }
all_lessons_passed = Du hast alle bestanden
passed = bestanden
step = Schritt
pieces_to_place = Übrig
slips = Patzer
step_done = Gut gemacht
lesson_passed = Lektion { $number } von { $count } bestanden
try_it_unaided = Mit „Nochmal“ klappt’s vielleicht auf Anhieb.
on_to_check = Weiter zum Test
on_to_drills = Zu den Übungen
how_to_shift =
    { $way ->
        [gestures] Seitlich ziehen bewegt ihn.
        [buttons] Die Pfeile bewegen ihn.
       *[keys] { $left } und { $right } bewegen ihn.
    }
how_to_turn =
    { $way ->
        [gestures] Tippen dreht ihn.
        [buttons] Die runden Pfeile drehen ihn.
       *[keys] { $key } dreht ihn.
    }
how_to_turn_back =
    { $way ->
        [gestures] Links tippen dreht linksherum.
        [buttons] Jeder runde Pfeil dreht anders.
       *[keys] { $key } dreht andersherum.
    }
how_to_drop =
    { $way ->
        [gestures] Wisch nach unten: Drop.
        [buttons] Drop setzt ihn ab.
       *[keys] { $key } setzt ihn ab.
    }
how_to_lower =
    { $way ->
        [gestures] Zieh ihn langsam nach unten.
        [buttons] Halte den Pfeil nach unten gedrückt.
        [taps] { $key } senkt ihn.
       *[keys] Halte { $key }, um ihn zu senken.
    }
how_to_hold =
    { $way ->
        [gestures] Wisch nach oben: Hold.
        [buttons] Die Hold-Taste tauscht.
       *[keys] { $key } ist Hold.
    }
how_to_wall =
    { $way ->
        [gestures] Mit Gesten reicht einmal ziehen.
        [buttons] Halte einen Pfeil bis zur Wand gedrückt.
        [taps] { $left } und { $right } führen zur Wand.
       *[keys] Halte { $left } oder { $right } bis zur Wand gedrückt.
    }
how_to_hint =
    { $way ->
        [gestures] Ratlos? Drück Tipp.
        [buttons] Ratlos? Drück Tipp.
       *[keys] Ratlos? Drück { $key }.
    }
how_to_undo =
    { $way ->
        [buttons] So geht es nicht mehr. Undo nimmt einen Stein zurück.
       *[keys] So geht es nicht mehr. { $key } nimmt einen Stein zurück.
    }
rows_name = Erste Reihen
rows_move = Volle Reihen verschwinden. Füll die Lücke.
rows_turn = Dieser muss stehen. Dreh ihn und setz ihn in die Lücke.
rows_check = Jetzt ohne Umriss: Räume beide Reihen mit diesen zwei Steinen.
rows_moral = Im Spiel fallen die Steine von selbst. Reichen sie bis oben, verlierst du. Räume Reihen, dann bleiben sie unten.
flat_name = Flach stapeln
flat_low = Füll zuerst die tiefen Stellen. Der Umriss zeigt für jeden Stein eine gute.
flat_lying = Leg lange Steine hin. Ein Turm lässt einen Schacht, in den wenig passt.
flat_check = Setz sieben Steine, ohne Loch und ohne Stufe über zwei Reihen.
flat_moral = Ein fast flacher Stapel hat Platz für jeden Stein, der kommt.
holes_name = Löcher
holes_steps = Eine verdeckte Lücke ist ein Loch und blockiert ihre Reihe. S und Z brauchen Stufen. Der Ghost zeigt die Landung, über Löchern rot.
holes_hooks = Ist eine Lücke zwei Reihen tief, hak ein J oder L über die Kante.
holes_check = Setz sechs Steine, ohne ein Loch zu bauen.
holes_moral = Schau vor dem Drop unter den Ghost. In den Optionen gibt es eine Lochwarnung, für Spiele außer Wertung.
digging_name = Ausgraben
digging_roof = Räume die Reihe, die ein Loch verdeckt. Dann füll es.
digging_clear_way = Grab von oben und setz keinen Stein über die Lücke der Reihe darunter.
digging_check = Räume alle drei grauen Reihen mit max. 5 Steinen.
digging_moral = Was du über ein Loch setzt, muss erst weg, bevor du es füllen kannst.
quads_name = Quads
quads_drop = Vier Reihen auf einmal sind ein Quad. Er bringt weit mehr als vier Singles. Das kann nur ein I.
quads_build = Füll neun Spalten und halte die letzte frei, bis das I kommt.
quads_check = Bau vier Reihen und räume sie alle mit dem I. Lass dabei kein Loch.
quads_moral = Halte am Rand eine Spalte frei und staple in den anderen neun flach.
hold_name = Hold und Next
hold_aside = Das S passt nirgends, aber ein I folgt. Leg das S weg und mach einen Quad.
hold_back = Im Hold wartet ein I. Setz das O und tausch dann das I zurück.
hold_check = Schau erst auf die nächsten Steine. Zwei der drei räumen beide Reihen.
hold_moral = Plane den nächsten Stein, während du diesen bewegst, dann musst du selten anhalten.
finesse_wall = Finesse heißt: möglichst wenig Tasten. Einmal lang schlägt viermal kurz.
finesse_back = Für einen Platz nahe der Wand: bis zur Wand, dann einen Schritt zurück.
finesse_check = Setz fünf Steine mit möglichst wenig Tasten in die Umrisse. Dreh auf kürzestem Weg.
finesse_moral = Fast immer reichen zwei Bewegungen und eine Drehung. Die Finesse-Übung macht das zur Gewohnheit.
tucks_name = Tucks
tucks_slide = Senk den Stein ohne Drop ab und schieb ihn dann unter den Überhang.
tucks_foot = Ein J oder L schiebt den Fuß unter flache Überhänge.
tucks_check = Mach unter jedem Überhang einen Tuck und räume die graue Reihe.
tucks_moral = Eine seitlich offene Lücke ist noch kein Loch. Füll sie per Tuck, bevor du sie schließt.
spins_name = T-Spin Doubles
spins_turn = Dreh das T einmal, senk es ganz ab und dreh es nochmal, in den Slot.
spins_roof = Ein Slot braucht ein Dach über einer Ecke. Bau es mit dem O und dreh das T hinein.
spins_check = Füll die Lücke, überdache den Slot und räume zwei Reihen per T-Spin.
spins_moral = Ein T-Spin Double sendet so viel wie ein Quad, mit nur zwei Reihen.
combos_name = Combos
combos_twice = Räumt Stein um Stein eine Reihe, ist das eine Combo. Räume mit diesen beiden.
combos_shaft = In einem 4er-Schacht kann jeder Stein eine Reihe räumen und dem nächsten drei Zellen lassen.
combos_check = Räume mit fünf Steinen je eine Reihe.
combos_moral = Je länger die Combo, desto mehr bringt und sendet jeder Clear.
cancelling_name = Canceln
cancelling_quad = Die Leiste an der Wand zeigt nahende Garbage. Sie steigt, wenn du nichts räumst. Ein Quad cancelt vier Reihen.
cancelling_size = Ein Single cancelt nichts, ein Double eine Reihe, ein Triple zwei. Cancle diese beiden.
cancelling_check = Cancle fünf Reihen und räume mit jedem Stein. Ein T-Spin Double schafft vier. Hold ist erlaubt.
cancelling_moral = Halte in Versus einen großen Clear bereit, bis sich die Leiste füllt.
opener_name = Ein Opener
opener_shape = Steine kommen in Bags mit allen sieben, der erste ist also planbar. Füll die Umrisse und dreh zuletzt das T ein.
opener_order = Die Form klappt auch in anderer Folge. Lass das T bis zuletzt im Hold.
opener_check = Bau ihn jetzt aus dem Kopf. Beginne mit dem L in der linken Ecke.
opener_moral = Das ist TKI. Die Übungen führen ihn zum zweiten T-Spin und haben zwei weitere Opener.

## Positions

practise_from_here = Ab hier trainieren
paint_with_keys = Mit Tasten malen
stop_painting = Malen beenden
or_drag = Oder drück und zieh im Feld.
colour = Farbe
garbage = Garbage
nothing = Nichts
queue = Queue
random = zufällig
unqueue = Letzten Stein entfernen
empty_well = Feld leeren
hint_paint = malen
hint_fill_row = Reihe füllen
hint_colour = Farbe
hint_done = fertig
fumen = Fumen
fumen_page = Seite
edit_position = Stellung ändern

## Online

online = Online
online_phrase = Spiel mit allen, per Link
back_to_room = Zurück zum Raum
make_room = Raum erstellen
make_room_note = Du erhältst einen Link. Wer ihn öffnet, ist dabei.
join_by_link = Per Link beitreten
your_name = Dein Name
ask_for_your_name = Dein Name, bis zu { $most } Zeichen:
server = Server
public_rooms = Offene Räume
looking = Suche…
no_public_rooms = Gerade gibt es keine.
room_is_playing = Läuft
count_players = { $count } Spieler
no_server_at = Kein Fourfall-Server antwortet auf { $address }.
no_server_chosen = Räume brauchen einen Server. Gib seine Adresse an oder nutze eine Einladung.
no_server_for_a_file = Räume brauchen einen Server, und diese Datei hat keinen. Öffne den Raum-Link im Browser.
how_to_get_a_server = Jeder kann einen starten: fourfall-server --listen 0.0.0.0:4774, oder cargo xtask play --lan im Fourfall-Quellcode.
challenge_needs_no_server = Ohne Server: Teile ein Replay, und Freunde treten dagegen an.
bad_server_address = Das ist keine Serveradresse. So sieht eine aus: http://192.168.1.5:4774.
bad_room_code = Ein Raumcode hat zehn Buchstaben und Ziffern. Ist der Link abgeschnitten?
room_is_elsewhere = Der Raum liegt auf { $address }. Öffne seinen Link in der Adressleiste.
room_link_has_no_site = Der Link nennt den Server des Raums nicht.
made_up_name = { $manner } { $animal }
name_manners = Braver Cleverer Cooler Edler Eifriger Fairer Feiner Fixer Flinker Flotter Frecher Froher Heiterer Kecker Kluger Kühner Leiser Listiger Munterer Mutiger Netter Pfiffiger Rascher Ruhiger Sanfter Schlauer Starker Stolzer Tapferer Treuer Wacher Wilder
name_animals = Adler Bär Biber Bison Dachs Delfin Dingo Elch Falke Fink Fuchs Gecko Hamster Hase Hirsch Igel Kauz Koala Kranich Lemur Luchs Marder Molch Otter Panda Rabe Reiher Schwan Specht Tapir Tiger Wolf
bot_name = Bot, Level { $level }
name_is_empty = Der Name fehlt.
name_is_too_long = Ein Name hat höchstens { $count } Zeichen.
name_has_hidden = Unsichtbare Zeichen sind im Namen nicht erlaubt.
name_is_only_dots = Nur Punkte sind kein Name.

## A room

room = Raum
leave = Gehen
leave_room = Raum verlassen
invite = Mit diesem Link einladen
link_is_local = Er geht nur auf diesem Computer. Damit andere reinkommen, starte den Server mit --lan oder --listen 0.0.0.0:4774.
copy_the_link = Kopieren
start_match = Start
add_bot = Bot dazu
warm_up = Aufwärmen
stop_warming_up = Aufwärmen beenden
only_watch = Zuschauen
join_in = Mitspielen
waiting_for_host = { $name } startet das Match.
needs_two_players = Es braucht zwei. Teile den Link oder hol einen Bot.
needs_two_teams = Alle sind im selben Team. Wähle jemanden, der wechseln soll.
first_to =
    { $wins ->
        [one] Bis { $wins } Sieg
       *[other] Bis { $wins } Siege
    }
change_room_options = Ändern
count_playing = { $count } Spieler
count_watching = { $count } Zuschauer
member_is_you = du
member_is_host = Host
member_is_away = Verbindet neu
member_is_gone = Die Person ist nicht mehr im Raum.
starts_on_rows =
    { $count ->
        [one] Start mit { $count } Reihe
       *[other] Start mit { $count } Reihen
    }
member_side = Team
role_alone = Allein
role_spectator = Schaut zu
team =
    { $team ->
        [0] Team Rot
        [1] Team Blau
        [2] Team Grün
       *[3] Team Gelb
    }
handicap = Handicap
handicap_note = Garbage zu Beginn jeder Runde. Der Host legt sie fest.
remove_member = Aus dem Raum werfen
changes_between_matches = Nur zwischen Matches änderbar.
room_options = Raumoptionen
only_host_changes = Nur der Host kann das ändern.
room_game = Spiel
race_of = Rennen: { $mode }
last_one_in_wins = Schick Garbage und überlebe alle
on_the_same_pieces = Gleiche Steine für alle
versus_rules_note = Auch die Regeln deiner gespeicherten Custom-Spiele gehen.
list_room = Offen
list_room_note = Alle auf dem Server können ihn finden und beitreten.
say_something = Sagen…
setting_phrases = Chat anzeigen
phrase_hello = Hallo!
phrase_ready = Bereit
phrase_one_moment = Moment
phrase_good_luck = Viel Glück!
phrase_nice = Stark!
phrase_wow = Wow!
phrase_oops = Ups
phrase_close = Das war knapp
phrase_good_game = Gutes Spiel
phrase_again = Nochmal?
phrase_thanks = Danke
phrase_goodbye = Tschüss
member_says = { $name }: { $phrase }
member_came = { $name } ist da
member_went = { $name } ist weg
member_now_hosts = { $name } ist jetzt Host
you_now_host = Du bist jetzt Host
in_a_room_of =
    { $count ->
        [one] Allein im Raum
       *[other] { $count } Leute im Raum
    }

## A round in a room

command_aim = Zielen
command_aim_at_next = Neu zielen
hint_menu = Menü
aim = Ziel
aim_random = Zufall
aim_attacker = Konter
aim_nearest_the_top = Höchster
round_goes_on = Die Runde läuft noch
back_to_round = Zurück zur Runde
leaving_loses = Du gibst diese Runde auf.
large_well = Ansicht
you_are_done = Dein Spiel ist aus. Die Runde läuft noch.
you_forfeited = Zu viel Lag: Die Runde gilt als verloren.
has_forfeited = Aufgabe
players_left = Noch { $left } von { $count }
waiting_for_player = { $name } laggt
you_won =
    { $prize ->
        [match] Du gewinnst das Match
       *[round] Du gewinnst die Runde
    }
someone_won =
    { $prize ->
        [match] Match an { $name }
       *[round] Runde an { $name }
    }
a_draw = Remis
rows_sent = { $count } gesendet
next_round_is_coming = Gleich beginnt die nächste Runde.
rematch = Revanche
ask_for_rematch = Revanche fordern

## The ladder: the player

the_ladder = Die Ladder
your_player = Dein Profil
no_player_yet = Noch kein Profil
how_a_player_is_made = Es entsteht unter deinem Namen, sobald du ein Ranked-Match suchst oder Ranked einschaltest. Ohne E-Mail und Passwort.
player_is_a_key = Dein Profil ist ein geheimer Schlüssel auf diesem Gerät. Kein Export enthält ihn: Sichere ihn mit einem Zweitgerät.
your_page = Deine Seite
name_is_taken = Der Name ist schon vergeben.
add_device = Gerät hinzufügen
add_device_note = Du erhältst einen Einmalcode, der { $minutes } Minuten gilt.
how_to_use_code = Wähle am anderen Gerät Online, Dein Profil, Code eingeben. Er gilt einmal, noch { $minutes } Min. Zeig ihn niemandem.
enter_code = Code eingeben
enter_code_note = Von einem Gerät, das dein Profil schon hat.
ask_for_code = Der Code auf deinem anderen Gerät:
code_is_misshapen = Ein Code hat 10 Buchstaben und Ziffern.
code_is_unknown = Der Code ist falsch, benutzt oder zu alt. Hol am anderen Gerät einen neuen.
device_is_added = Dieses Gerät spielt nun als { $name }.
replace_this_player = Dieses Gerät ist schon { $name }
replacing_costs = Ein Code ersetzt das Profil. Hat kein zweites Gerät das jetzige, kommst du nie wieder an sein Rating und seine Rekorde.
keep_this_player = Profil behalten
delete_player = Profil löschen
delete_this_player = { $name } löschen?
deleting_costs = Der Server vergisst Name, Rating, Matches, Runs und Replays, für immer und für all deine Geräte. Die Rekorde auf diesem Gerät bleiben.
delete_it_all = Alles löschen
player_is_deleted = Dein Profil wurde vom Server gelöscht.
player_is_unknown = Der Server kennt das Profil dieses Geräts nicht. Vielleicht wurde es gelöscht. Siehe Online, Dein Profil.
forget_player = Verwerfen und neu anfangen
player_is_banned = Der Admin des Servers hat dein Profil gesperrt.
too_many_players = Aus deinem Netzwerk wurden zu viele Profile erstellt. Versuch es später.
database_is_down = Die Datenbank des Servers antwortet nicht. Versuch es gleich nochmal.

## The ladder: rated matches

rated_match = Ranked-Match
rated_match_note = Versus bis 2 Siege, gegen jemanden mit ähnlichem Rating. Findet sich jemand, wirst du gerufen. Beide müssen annehmen.
looking_for_opponent = Gegnersuche läuft
not_looking = Keine Suche aktiv
play_meanwhile = Solange spielen
stop_looking = Suche beenden
find_opponent = Gegner suchen
in_the_queue = Suche läuft
reconnecting_to_queue = Suche startet neu…
out_of_queue = Deine Suche ist beendet.
back_in_queue = Deine Suche läuft wieder.
pause_to_accept = Annehmen in der Pause, { $seconds } s: { $name } { $rating }
opponent_is_found = Gegner gefunden
time_to_accept = Restzeit
accepting_leaves_room = Nimmst du an, verlässt du deinen Raum.
accept = Annehmen
decline = Ablehnen
match_declined = Du hast abgelehnt, die Suche ist beendet.
offer_lapsed = Gegner gefunden, aber du hast nicht rechtzeitig angenommen.
waiting_to_accept = { $name } muss noch annehmen
leave_and_lose = Gehen und Match verlieren
rating = Rating
provisional_rating = { $points }?
provisional_note = Ein ? heißt: vorläufiges Rating.
rating_change = { $before } → { $after }
your_rating = Dein Rating
match_counted = Das Match zählt. Dein Rating: { $change }
match_is_void = Das Match ist ungültig, die Ratings bleiben.
match_is_over = Das Match ist aus.
awaiting_verdict = Der Server wertet das Match…
asking_about_match = Der Server wird gefragt, ob das Match zählt… Falls ja, steht es auf deiner Seite.
find_another_match = Neues Match suchen

## The ladder: ranked runs

setting_ranked = Ranked
ranked_note = Der Server gibt die Steine und schaut zu, für die Bestenliste. Mit Pause zählt ein Run nicht.
ranked_as = Du stehst als { $name } in der Bestenliste. Mit Pause zählt ein Run nicht.
ranked_not_so = Für diese Optionen gibt es keine Bestenliste, das Spiel wäre unranked.
run_is_ranked = Ranked
run_is_unranked = Unranked
unranked_paused_short = Unranked: Pause
unranked_no_seed_short = Unranked: Timeout
awaiting_rank = Der Server wertet den Run…
rank_and_week = { $rank } gesamt, { $week } der Woche
rank_today = { $rank } des Tages
ranked_best = Rekord: { $ranks }.
ranked_below_best = Gewertet. Weiterhin { $ranks }.
time_was_added = Das Ende kam spät beim Server an, das kostet { $gap } s.
of_last_run = Dein letzter Run: { $outcome }
rank_is_unsure = Unklar, ob der Server den Run gewertet hat. Falls ja, steht er auf deiner Seite.
unranked_because = Unranked. { $why }
unranked_no_seed = Der Server antwortete zu spät.
unranked_paused = Du hast pausiert.
unranked_scripted = Ein Skript drückte Tasten.
unranked_not_standard = Der Server hat dafür keine Bestenliste.
unranked_unfinished = Ziel nicht erreicht.
unranked_too_short = Gewertet wird ab { $lines } Reihen.
unranked_too_fast = Schneller, als der Server es Menschen zutraut.
unranked_late = Deine Züge kamen zu spät beim Server an.
unranked_copy = Der Server hat genau dieses Spiel schon.
unranked_lost = Er ging am Server verloren.

## The ladder: leaderboards, and a player's page

leaderboards = Bestenlisten
leaderboard = Bestenliste
board = Liste
ratings = Ratings
board_part = Zeigen
all_time = Gesamt
everyone = Alle
today = Heute
this_week = Diese Woche
around_you = Dein Umfeld
next_page = Weitere
play_ranked = Ranked spielen
hint_player = Spielerseite
rank_and_name = { $rank }.  { $name }
loading = Lädt…
board_is_empty = Noch steht hier keiner.
not_on_board = Du fehlst hier noch.
board_not_given = Der Server lieferte diese Liste nicht.
player_not_given = Der Server lieferte diese Seite nicht. Vielleicht ist das Profil umbenannt oder gelöscht.
fetching_replay = Replay wird geladen…
replay_not_given = Der Server lieferte das Replay nicht. Vielleicht hat er es nicht mehr.
place_on_ladder = { $place } der Ladder
no_rated_match_yet = Noch kein Ranked-Match
no_ranked_run_yet = Noch kein Ranked-Run.
rating_chart = Rating nach jedem Match
rating_range = { $least } bis { $most }
rating_chart_note = Grün: gewonnen, Rot: verloren.
rated_matches = Ranked-Matches
older_matches = Ältere Matches
beat_player = { $name } besiegt
lost_to_player = { $name } unterlegen
former_player = Ex-Spieler
round_number = Runde { $number }
opponents_page = Seite des Gegners
best_runs = Rekorde
latest_runs = Letzte Runs

## The connection

connecting = Verbinde…
lagging = Deine Verbindung laggt
reconnecting = Verbinde neu…
try_once_more = Nochmal
not_in_the_room = Nicht im Raum
not_confirmed = Dein Gegner hat nicht angenommen, das Match fällt aus.
server_is_stopping = Der Server fährt herunter, der Raum ist geschlossen.
server_is_gone = Der Server antwortet nicht mehr. Prüfe deine Verbindung.
server_is_unavailable = Der Server ist teils gestört. Versuch es gleich nochmal.
room_was_lost = Der Server hat den Raum verloren.
round_is_void = Der Rest des Matches ist ungültig.
round_not_kept = Der Server konnte die Runde nicht sichern. Deine Rekorde haben sie.
server_is_older = Der Server hat ein älteres Fourfall als du. Bitte den Admin um ein Update.
server_is_newer = Der Server hat ein neueres Fourfall. Aktualisiere deins, um dort zu spielen.
server_is_newer_than_page = Der Server hat ein neueres Fourfall als diese Seite. Schließ ihre anderen Tabs und lade neu.
room_is_gone = Den Raum gibt es nicht. Ein Raum schließt, wenn alle gehen oder sein Server stoppt.
room_is_full = Der Raum ist voll.
you_were_removed = Der Host hat dich aus dem Raum entfernt.
joined_elsewhere = Du bist dem Raum in einem anderen Fenster beigetreten.
away_too_long = Der Server hat zu lange nichts von dir gehört.
too_many_connections = Zu viele Verbindungen aus deinem Netzwerk. Versuch es in einer Minute nochmal.
too_many_rooms = Zu viele Räume aus deinem Netzwerk. Versuch es in einer Minute nochmal.
clock_ran_ahead = Die Uhr dieses Geräts lief der des Servers voraus.
sent_too_much = Mehr gesendet, als der Server erlaubt.
server_misunderstood = Der Server und dieses Fourfall verstehen einander nicht.

## Settings

settings = Optionen
setting_language = Sprache
setting_language_note = Alle außer Englisch sind KI-übersetzt. Das Handbuch sagt, wie man sie korrigiert.
language_of_system = System: { $language }
language_did_not_come = { $language } ließ sich nicht laden. Prüfe die Verbindung und wähle es erneut.
group_play = Spiel
group_look = Grafik
group_screen_reader = Screenreader
group_sound = Ton
group_touch = Touchscreen
setting_countdown = Countdown
setting_countdown_note = Vor Spielen auf Zeit, Versus, Retro und Master.
countdown_seconds =
    { $seconds ->
        [0] Aus
       *[other] { $seconds } s
    }
setting_ghost = Ghost
setting_hole_warning = Lochwarnung
setting_hole_warning_note = Markiert den Ghost, wenn ein Loch entstünde. Solche Spiele zählen nicht für Rekorde.
hole_warning_is_on = Die Lochwarnung ist an, dieses Spiel zählt nicht für Rekorde.
setting_theme = Design
theme_name =
    { $theme ->
        [light] Hell
        [contrast] Kontrastreich
       *[dark] Dunkel
    }
setting_skin = Skin
skin_name =
    { $skin ->
        [bevelled] Relief
        [retro] Retro
       *[flat] Flach
    }
setting_effects = Effekte
setting_effects_note = Sanft: ohne Funken, Wackeln und Pulsieren. Bei „Weniger Bewegung“ keine.
effects_none = Keine
effects_gentle = Sanft
effects_full = Alle
setting_patterns = Muster auf den Steinen
setting_grid = Raster
setting_reduced_motion = Weniger Bewegung
system_asks_for_calm = Dein System will es so, also wackelt und blitzt nichts.
setting_captions = Züge als Text
setting_captions_note = In Zen und Training beschreibt die letzte Zeile jeden Zug.
setting_sound = Ton
setting_volume = Lautstärke
setting_tune = Musiklautstärke
setting_gestures = Touch-Steuerung
setting_gestures_note = Gesten: Ziehen bewegt, nach unten wischen ist Drop, nach oben Hold. Tippen dreht, links im Feld tippen linksherum.
touch_buttons = Tasten
touch_gestures = Gesten
setting_left_handed = Linkshänder-Tasten
setting_rules = Regeln
rules_name =
    { $rules ->
        [classic] Klassik
        [easy-spin] Easy Spin
        [league] League
        [retro] Retro
        [master] Master
       *[modern] Modern
    }
rules_note =
    { $rules ->
        [classic] Zufallssteine, eine Vorschau, wenige Kicks
        [easy-spin] Keine Kicks, kein Hold
        [league] SRS+, Spins für alle Steine und Surge
        [retro] Ohne Kicks, Hold, Ghost und Harddrop
        [master] Ein Kick je Seite, ohne Hold und Harddrop
       *[modern] SRS-Kicks, T-Spins und Combos
    }
setting_first_level = Startlevel
setting_master_level_note = Nur Spiele ab Level 0 zählen für Rekorde.
setting_dig_goal = Reihen
row_count =
    { $count ->
        [one] { $count } Reihe
       *[other] { $count } Reihen
    }
setting_opponent = Gegner
setting_first_to = Spiel bis
win_count =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
setting_difficulty = Schwierigkeit
easy = Leicht
medium = Mittel
hard = Schwer
your_data = Deine Daten
export = Export
export_phrase = Optionen, Rekorde und Replays
import = Import
import_phrase = ergänzt Spiele, setzt Optionen
storage_lasts = Dieser Browser behält deine Daten dauerhaft.
storage_may_go = Dieser Browser kann deine Daten löschen, wenn du lange weg bist. Exportiere sie ab und zu.
why_taps = Dieses Terminal meldet kein Loslassen, jeder Druck zählt also einzeln: Nutze Ganz links/rechts und Absenken. kitty, foot, Ghostty, Alacritty, iTerm2 und Windows Terminal melden es, außer in tmux.
needs_releases = { $rules } muss Loslassen erkennen, das Terminal meldet es nicht.
where_releases_are = Gehaltene Tasten wirken nicht richtig. kitty, foot, Ghostty, Alacritty, iTerm2 und Windows Terminal melden das Loslassen, außer in tmux.

## Handling

handling = Handling
handling_phrase = DAS { $das } ms, ARR { $arr } ms
handling_preset = Vorlage
preset_relaxed = Entspannt
preset_standard = Standard
preset_quick = Schnell
preset_expert = Profi
preset_own = Eigene
setting_units = Werte wie in
setting_units_note = Für dein Handling aus einem anderen Spiel: Wähle es und gib seine Werte ein.
frames_and_ms = { $frames } F · { $ms } ms
setting_sdf = SDF
setting_sdf_note = Wievielmal schneller der Softdrop ist. Über 40 geht’s direkt zum Boden.
setting_soft_speed = Softdrop-Tempo
soft_speed =
    { $speed ->
        [0] Langsam
        [1] Mittel
        [2] Schnell
        [3] Ultra
       *[4] Sofort
    }
setting_das = DAS
setting_das_note = Wartezeit, bis sich eine gehaltene Richtung wiederholt.
setting_arr = ARR
setting_arr_note = Zeit zwischen Wiederholungen. Bei 0 direkt zur Wand.
setting_soft_das = Softdrop-DAS
setting_soft_das_note = Wartezeit, bis sich der Softdrop wiederholt.
setting_soft_arr = Softdrop-ARR
setting_soft_arr_note = Zeit pro Reihe. Bei 0 direkt zum Boden.
setting_dcd = DCD
setting_dcd_note = Geladenes DAS pausiert nach neuem Stein oder Drehung.
setting_drop_guard = Drop-Schutz
setting_drop_guard_note = So lange nach dem Einrasten wird Drop ignoriert.
setting_das_cancel = DAS-Cancel
setting_das_cancel_note = Lässt du eine Richtung los, lädt die andere neu.
setting_handling_everywhere = Auch in Klassik und Easy Spin
try_it = Testen
stop_trying = Test beenden
hint_stop = beenden
back_to_defaults = Zurück auf Standard
applies_from_next_game = Gilt ab deinem nächsten Spiel.

## Controls

controls = Steuerung
controls_phrase = welche Taste was tut
two_on_left = Zu zweit: links
two_on_right = Zu zweit: rechts
no_key = keine
key_moved = { $key } liegt jetzt auf „{ $to }“ statt „{ $from }“.
capture_advice = Drück eine Taste oder am Gamepad Knopf oder Stick zum Hinzufügen. Drück eine von diesen zum Entfernen.
take_all_away = Alle entfernen
reset_keys = Reset
add_enter = Enter dazu
take_enter_away = Enter entfernen
hint_clear = leeren, dann Reset
hint_cancel = abbrechen

## Help. Each key is the message key_in_brackets, or nothing on a touch screen.

help = Hilfe
picture = Bild
key_in_brackets = { " " }({ $key })
topic_rows = Reihen
topic_hold = Hold
topic_t_spins = T-Spins
topic_spins = Spins
topic_surge = Surge
topic_combos = Combos
topic_dropping = Absetzen
topic_shifting = Bewegen
topic_levels = Level
topic_instant_falling = Sofortiger Fall
topic_grades = Ränge
help_rows = Beweg und dreh den Stein, dann Drop{ $key }. Er landet im Umriss. Volle Reihen verschwinden. Reicht der Stapel bis oben, verlierst du.
help_hold = Dieses S passt nirgends, ohne ein Loch zu lassen. Hold{ $key } legt es beiseite.
help_held = Dafür kommt der nächste Stein, und ein späteres Hold holt das S zurück. Hold geht einmal pro Stein.
help_slot = In einen Slot mit Dach kann ein T nicht fallen. Stell es auf und senk es per Softdrop{ $key } ganz ab.
help_spin = Jetzt dreh es hinein{ $key }. Sind drei seiner Ecken belegt, ist das ein T-Spin: In Modern bringen diese zwei Reihen 1.200 statt 300.
help_fault = Finesse heißt, jeden Stein mit möglichst wenig Tasten zu setzen. Dreimal tippen bringt das O hierher: ein Fehler.
help_finesse = Zweimal reicht: Halte links{ $left } bis zur Wand, dann tippe rechts{ $right }. Unter Übungen kannst du das trainieren.
help_das = Hältst du eine Richtung, rückt der Stein eine Zelle und wartet. Diese Zeit heißt DAS.
help_arr = Dann läuft er weiter, mit ARR zwischen den Schritten. Bei 0 geht’s direkt zur Wand. Teste beides unter Optionen, Handling.
help_league_spins = Spins gehen mit jedem Stein. Dreh ihn dorthin, wo er völlig festsitzt, wie dieses S: Das ist ein Mini. Sein Clear führt Back-to-Back fort.
help_league_surge = Quads und Spins in Folge bilden eine Back-to-Back-Kette. Reißt sie bei vier oder mehr, gibt’s einen Surge: Du sendest eine Reihe pro Glied.
help_league_combos = In einer Combo sendet ein Clear für jeden Clear davor ein Viertel mehr als allein. Heb dir die großen also für den Schluss auf.
help_retro_dropping = Kein Harddrop, Ghost, Hold oder Kick. Halte Softdrop{ $key }, für jeden Stein neu. Ein Stein rastet ein, sobald er nicht mehr fallen kann.
help_retro_shifting = Eine gehaltene Richtung{ $key } startet träge, und dein Handling gilt nicht. Halte sie zwischen den Steinen, dann bleibt sie geladen.
help_retro_quads = Ein Quad bringt so viel wie 30 Singles. Neben dem Feld stehen der Quad-Anteil deiner Reihen und die Steine seit dem letzten I.
help_master_levels = Jeder Stein und jede Reihe gibt ein Level, den Hunderter knackt nur eine Reihe. Kein Harddrop: Softdrop{ $key } rastet Steine sofort ein.
help_master_falling = Ab Level 500 erscheinen Steine auf dem Stapel, halte also die Mitte hoch. Hältst du dabei Drehen{ $key }, kommt der Stein gedreht.
help_master_grades = Punkte bringen Ränge, von 9 bis 1, dann von S1 bis S9. GM verlangt 126.000 bis Level 999 in 13:30 und gutes Tempo unterwegs.

## About

about = Info
about_title = Fourfall { $version }
about_text = Ein Puzzlespiel mit fallenden Blöcken, frei unter der MIT-Lizenz. Ohne Konto: Deine Optionen und Spiele bleiben auf diesem Gerät.
credits = Credits
credit_classic = Klassik folgt den Regeln von Rafe/react-tetris
credit_easy_spin = Easy Spin folgt dem Spiel, das iameven.com beschreibt
credit_modern = Die Modern-Regeln haben Spieler des Tetris-Genres erarbeitet und aufgeschrieben. Tetris ist eine Marke ihres Inhabers, der mit diesem Spiel nichts zu tun hat.

## Other games' replays

reading_replay = Replay wird gelesen…
reader_failed = Das Modul für Replays anderer Spiele ließ sich nicht laden. Prüfe die Verbindung und versuch es erneut.
which_round = Runde
round_result = Ergebnis
round_was_won = Sieg
match_rounds_won = Rundensiege
scored_our_way = Punkte nach Fourfall-Regeln.
moves_may_differ = Züge können abweichen.
not_exact = { $program }, ungenau
differs_from_record = Dieses Spiel ist ungenau: Es endet anders als von { $program } erfasst, manche Züge sind also evtl. nicht original.

## Opening things

cannot_open_replay = Das Replay lässt sich nicht öffnen: { $why }.
opened_nothing = Da gibt es nichts zu öffnen: Es ist leer.
opened_plain_text = Das ist reiner Text, ohne Replay, Link oder Fumen.
opened_other_address = Die Adresse enthält weder Replay noch Fumen. Ist es ein Kurzlink, ruf ihn erst auf.
opened_foreign_address = Das Replay liegt auf der Seite eines anderen Spiels, die Fourfall nicht erreicht. Lade es dort herunter oder kopiere den Code und öffne das.
opened_other_json = Das sieht nach JSON aus, hat aber kein Feld „fourfall“, ist also weder Replay noch Export.
opened_other_file = Das ist eine andere Art Datei. Fourfall öffnet eigene Replays, Links und Exporte, Fumens sowie Replays aus TETR.IO und Jstris.
fumen_old = Das ist ein altes Fumen-Format. Öffne es in einem Fumen-Editor und kopiere es neu, damit es mit v115@ beginnt.
fumen_bad_character = Fumen nicht lesbar: Es enthält ein ungültiges Zeichen.
fumen_too_many_pages = Fumen nicht lesbar: Es hat mehr als die erlaubten 10.000 Seiten.
fumen_cut_short = Fumen nicht lesbar: Es ist abgeschnitten.
fumen_damaged_well = Fumen nicht lesbar: Eins seiner Felder ist beschädigt.
fumen_piece_outside = Fumen nicht lesbar: Ein Stein liegt außerhalb des Felds.
link_unknown_mode = Der Link nennt einen Modus, den Fourfall nicht hat.
link_bad_seed = Der Seed im Link muss eine ganze Zahl von 0 bis 4294967295 sein.
bot_failed = Der Bot lädt nicht oder ist ausgefallen. Prüfe die Verbindung und versuch es erneut.

## Saved data

imported =
    { $count ->
        [one] { $count } neues Spiel importiert.
       *[other] { $count } neue Spiele importiert.
    }
imported_with_settings =
    { $count ->
        [one] { $count } neues Spiel und Optionen importiert.
       *[other] { $count } neue Spiele und Optionen importiert.
    }
import_damaged = Nichts importiert: Die Datei ist unvollständig oder defekt ({ $detail }).
import_newer = Nichts importiert: Die Datei stammt aus einem neueren Fourfall.
import_bad_item = Nichts importiert, Eintrag { $number } ist nicht lesbar: { $why }.
saved_unreadable = Der Eintrag „{ $key }“ ist nicht lesbar und bleibt, wie er ist: { $why }.
set_aside =
    { $count ->
        [one] Ein Eintrag ist defekt: { $keys }. Er wurde beiseitegelegt und bleibt im Export enthalten.
       *[other] { $count } Einträge sind defekt: { $keys }. Sie wurden beiseitegelegt und bleiben im Export enthalten.
    }
and_more = und { $count } mehr
no_desk = Optionen und laufende Spiele lassen sich hier nicht speichern: { $why }. Du kannst weiterspielen und unter Optionen exportieren.
settings_not_saved = Änderung nicht gespeichert: { $why }. Sie gilt, bis du gehst, und ist im Export enthalten.
game_not_saved = Laufendes Spiel nicht gespeichert: { $why }. Du kannst weiterspielen und deine Daten unter Optionen exportieren.
record_not_saved = Dieses Spiel wurde nicht ganz gespeichert: { $why }. Exportiere deine Daten unter Optionen, bevor du gehst.
no_archive = Deine Rekorde lassen sich nicht aktualisieren: { $why }. Nichts wurde gelöscht, beim nächsten Start folgt ein neuer Versuch.
importing = Import: { $percent } %
imported_lessons =
    { $count ->
        [one] { $count } weitere Lektion bestanden.
       *[other] { $count } weitere Lektionen bestanden.
    }
imported_paused =
    { $count ->
        [one] { $count } pausiertes Spiel ist im Menü.
       *[other] { $count } pausierte Spiele sind im Menü.
    }
import_stopped =
    { $count ->
        [0] Einige Analysen oder andere Einträge nicht importiert: { $why }.
        [one] { $count } weiteres Spiel der Datei nicht importiert: { $why }.
       *[other] { $count } weitere Spiele der Datei nicht importiert: { $why }.
    }
exporting = Export: bisher { $items } Einträge
exported_in_parts = Deine Daten sind zu groß für eine Datei und brauchen { $parts }. Importiere jede davon.
export_not_whole = Einige Rekorde waren nicht lesbar und fehlen vielleicht im Export.
why_archive_is_newer = Sie stammen aus einem neueren Fourfall
why_damaged = Daten defekt
why_newer = Daten aus einem neueren Fourfall
why_foreign = Fourfall kennt diesen Namen nicht
why_full = Der Speicher ist voll

## In a browser

why_storage_forbidden = Der Browser erlaubt kein Speichern
ask_for_server = Adresse eines Fourfall-Servers:
ask_for_text = Link, Fumen oder Jstris-Replay-Code einfügen:
copied = Kopiert, bereit zum Einfügen.
copy_this = Die Seite kommt nicht an die Zwischenablage. Kopiere den Text hier.
copied_bare_link = Kopiert. Diese Datei hat keine Adresse zum Teilen: Öffne den Text in Fourfall unter Replays, Link einfügen.
copy_this_bare_link = Kopiere den Text hier. Diese Datei hat keine Adresse zum Teilen: Öffne ihn in Fourfall unter Replays, Link einfügen.
open_text = Öffnen
cancel = Abbrechen
file_too_large = Die Datei ist zu groß: Das Limit sind 16 MiB für Replays und 128 MiB für Exporte.
file_unreadable = Der Browser konnte die Datei nicht lesen.

## In a terminal

window_too_small = Fourfall braucht { $least_width } × { $least_height }, das Fenster hat { $width } × { $height }. Vergrößere es oder beende mit Q.
type_a_server = Gib die Adresse eines Fourfall-Servers ein. Esc bricht ab.
server_is_not_secure = Keine sichere Verbindung möglich: { $why }.
more_wells = +{ $count } mehr
type_a_name = Link, Fumen oder Dateiname eingeben oder einfügen. Esc bricht ab.
copied_if_allowed = Kopiert, falls das Terminal es erlaubt, und beim Beenden ausgegeben.
saved_file = { $path } gespeichert
cannot_save_file = { $path } nicht gespeichert: { $why }.
cannot_read_file = { $path } nicht lesbar: { $why }.
