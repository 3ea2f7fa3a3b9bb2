### French. Model-translated from en.ftl: docs/languages.md says how to correct it.
###
### The player is "vous". well = grille (the open column = puits), stack = pile, row or line = ligne,
### hole = trou, step = marche, cliff = falaise, meter = jauge, ghost = fantôme, outline = contour,
### bag = sac, turn = tourner, lock = se verrouiller, clear = effacer, digging = downstack (creuser),
### fault = faute, mistake = erreur, drill = exercice, Practice = Entraînement, review = analyse,
### game = partie, round = manche, room = salon, rating = cote, leaderboard = classement,
### rated or ranked = classé, settings = réglages, best = record.
### Kept in English: hold, next, drop, soft drop, hard drop, garbage, spin, T-spin, quad, combo,
### back-to-back, perfect clear, surge, finesse, kick, tuck, slot, opener, top out, handling, seed,
### replay, run, ladder.

## Numbers

thousands_separator = { "\u00A0" }
decimal_separator = ,

## Joining

list_of_two = { $first }, { $second }
two_sentences = { $first } { $second }
side_by_side = { $first } · { $second }
place_of = { $place } sur { $count }
ordinal =
    { $place ->
        [1] { $place }er
       *[other] { $place }e
    }
names_and_more =
    { $count ->
        [one] { $names } et { $count } autre
       *[other] { $names } et { $count } autres
    }
as_sentence = { $words }.
percent = { $percent } %
ms_and_frames = { $ms } ms · { $frames } F
level_number = Niveau { $level }
line_count =
    { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }
just_now = à l’instant
minutes_ago = il y a { $minutes } min
hours_ago = il y a { $hours } h
days_ago =
    { $days ->
        [one] il y a { $days } jour
       *[other] il y a { $days } jours
    }

## Any screen

back = Retour
done = OK
play = Jouer
next_one = Suivant
on = Oui
off = Non
less = Moins
more = Plus
play_mode = Jouer en { $mode }
labelled_value = { $label } : { $value }
hint_choose = choisir
hint_change = changer
hint_type = saisir
hint_select = valider
hint_back = retour
hint_move = bouger
hint_drop = drop
hint_turn = tourner
hint_hold = hold
hint_quit = quitter

## Keys

key_space = Espace
key_enter = Entrée
key_escape = Échap
key_tab = Tab
key_backspace = Retour arr.
key_shift = Maj
key_right_shift = Maj droite
key_ctrl = Ctrl
key_right_ctrl = Ctrl droit
key_alt = Alt
key_right_alt = Alt droit
key_on_pad = Pad { $button }
key_on_stick = Stick { $arrow }
key_axis_high = Axe { $number } +
key_axis_low = Axe { $number } −

command_left = Gauche
command_right = Droite
command_soft = Soft drop
command_drop = Drop
command_cw = Tourner
command_ccw = Sens inverse
command_flip = Demi-tour
command_hold = Hold
command_wall_left = Mur gauche
command_wall_right = Mur droit
command_floor = Sol
command_say_heights = Lire les hauteurs
command_say_landing = Lire l’arrivée
pause = Pause
restart = Relancer
mute = Muet
unmute = Son
undo = Annuler
redo = Refaire
hint = Indice

## Modes

mode_classic = Classique
mode_classic_phrase = Tenez jusqu’au bout
mode_classic_sentence = Plus vite toutes les 20 lignes. Tenez bon.
mode_easy_spin = Easy Spin
mode_easy_spin_phrase = Bougez la pièce, elle attend
mode_easy_spin_sentence = Pas de kicks, mais la pièce attend tant qu’elle bouge.
mode_easy_spin_instructions = Une ligne pleine s’efface. 1, 2, 3 ou 4 d’un coup valent 1, 4, 9 ou 16. Tant qu’elle bouge, la pièce ne tombe pas.
mode_marathon = Marathon
mode_marathon_phrase = 150 lignes
mode_marathon_sentence = Score max en 150 lignes. Plus vite toutes les 10.
mode_sprint = Sprint
mode_sprint_phrase = 40 lignes contre la montre
mode_sprint_sentence = Effacez 40 lignes au plus vite.
mode_ultra = Ultra
mode_ultra_phrase = Deux minutes
mode_ultra_sentence = Marquez un maximum en deux minutes.
mode_dig = Dig
mode_dig_phrase = Effacez le garbage
mode_dig_sentence = Creusez le garbage le plus vite possible.
mode_zen = Zen
mode_zen_phrase = Sans hâte, sans fin
mode_zen_sentence = Rien ne tombe tout seul, et impossible de perdre.
mode_retro = Rétro
mode_retro_phrase = Comme en 1989
mode_retro_sentence = Comme sur NES : ni hold, ni fantôme, ni hard drop.
mode_master = Master
mode_master_phrase = Gagnez un grade
mode_master_sentence = Comme en arcade : atteignez le niveau 999 pour gagner un grade.
mode_custom = Perso
mode_custom_phrase = Vos règles
mode_custom_sentence = Choisissez règles et objectif, puis partagez le jeu par un lien.
mode_versus = Versus
mode_versus_phrase = Battez le bot
mode_versus_sentence = Vos lignes envoient du garbage. Survivez au bot.
mode_practice = Entraînement
mode_practice_phrase = Essais et indices
mode_practice_sentence = Rien ne tombe. Annulez un coup ou prenez un indice.
mode_with_goal = { $mode } { $goal }

## Home, and behind its doors

solo = Solo
solo_phrase = { $first } et { $count } autres
bot_or_friend = Le bot, ou un ami à vos côtés
bot_at_levels =
    { $count ->
        [one] Le bot, avec { $count } niveau
       *[other] Le bot, { $count } niveaux au choix
    }
bot_or_two_people =
    { $count ->
        [one] Le bot, ou à deux sur un clavier
       *[other] Les { $count } niveaux du bot, ou à deux sur un clavier
    }
learn = Apprendre
learn_phrase =
    { $mistakes ->
        [0] Leçons, exercices, Entraînement
        [one] Exercices et { $mistakes } erreur à corriger
       *[other] Exercices et { $mistakes } erreurs à corriger
    }
drills_phrase = Finesse, puzzles et openers
learn_to_play = Bien débuter
daily_race = Défi du jour
daily_race_phrase = Le même { $mode } pour tous
best_today = Record du jour : { $result }
watch_bot = Voir le bot
how_it_works = Guide : { $rules }
hint_watch_bot = voir le bot
paused_game = En pause
piece_count =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
quit = Quitter
best_is = Record { $result }
last_five = 5 dernières { $mean }
seed_number = Seed { $seed }
suggested_level = Vu vos résultats, tentez le niveau { $level }.

## Custom games

ready_sprint_20 = Sprint 20
ready_sprint_20_phrase = 20 lignes contre la montre
ready_sprint_100 = Sprint 100
ready_sprint_100_phrase = 100 lignes contre la montre
ready_endless = Marathon infini
ready_endless_phrase = Plus vite toutes les 10 lignes, sans fin
ready_survival = Survie
ready_survival_phrase = Le garbage monte toutes les 3 s. Tenez bon.
ready_combo = Combo
ready_combo_phrase = 4-wide : le plus long combo en deux minutes
ready_invisible = Invisible
ready_invisible_phrase = Chaque pièce disparaît 3 s après sa pose
your_own = Vos jeux : { $count } sur { $most }
design_a_game = Créer un jeu
hint_rules = règles
hint_new = créer
see_rules = Règles
custom_unnamed = Jeu perso
custom_first_name = Mon jeu
custom_name = Nom
no_goal = Sans fin
garbage_row_count =
    { $count ->
        [one] { $count } ligne de garbage
       *[other] { $count } lignes de garbage
    }
with_garbage = garbage toutes les { $time }
with_walls = 4-wide
with_fading = la pile disparaît
with_other_rules = { $name }, autres règles
under_rules = règles { $rules }
under_changed_rules = règles { $rules } modifiées
in_ms = { $count } ms
in_seconds = { $count } s
in_minutes = { $count } min
ranked_by_score = Classé au score
ranked_by_time = Classé au temps
ranked_by_survival = Classé au temps tenu
ranked_by_combo = Classé au plus long combo
ranked_by_lines = Classé aux lignes
combo = Combo
longest = Max
make_a_copy = Copier
saved_as = Enregistré sous { $name }. Chaque changement le sera aussitôt.
shelf_is_full = Non enregistré : limite de { $most } jeux perso atteinte. Supprimez-en un d’abord.
ask_for_name = Nom du jeu, { $most } caractères au plus :
name_too_long = Le nom n’a pas changé : il est limité à { $most } caractères.
delete = Supprimer
delete_this_game = Supprimer ce jeu ?
records_stay = Ses records et replays restent.
keep_it = Le garder
delete_it = Le supprimer
save_this_game = Sauver ce jeu ?
leave_unsaved = Quitter sans sauver
imported_custom =
    { $count ->
        [one] { $count } jeu perso ajouté.
       *[other] { $count } jeux perso ajoutés.
    }
imported_no_room =
    { $count ->
        [one] { $count } jeu perso ignoré, car la limite est de { $most }.
       *[other] { $count } jeux perso ignorés, car la limite est de { $most }.
    }

## A custom game's rules

knobs_game = Jeu
knobs_hazards = Obstacles
knobs_pieces = Pièces
knobs_timing = Délais
changed_from = Modifié. En { $rules } : { $value }.
choice_none = Sans
choice_never = Jamais
choice_at_once = Aussitôt
every_so_long = Toutes les { $time }
after_so_long = Après { $time }
knob_like = Base
knob_like_note = Le score suit ces règles. Les options ci-dessous aussi, sauf si vous les modifiez.
knob_goal = But
goal_garbage = Garbage
knob_goal_size = Longueur
knob_levels = Le niveau monte
knob_garbage = Garbage
knob_garbage_note = Une ligne attend dans la jauge et monte si une pièce n’efface rien.
knob_walls = Murs
knob_walls_note = Le garbage laisse un puits de 4, pour les combos.
knob_fade = Pile invisible
knob_fade_note = Une pièce verrouillée disparaît, et il n’y a pas de fantôme.
knob_dealing = Tirage
dealing_random = Aléatoire
dealing_bags = Sacs de sept
dealing_retro = Rétro
dealing_master = Master
knob_previews = Aperçus
knob_kicks = Kicks
knob_kicks_note = Où une rotation bloquée peut décaler la pièce.
kicks_srs = SRS
kicks_srs_plus = SRS+
knob_spins = Spins
knob_spins_note = Ils ne rapportent que sur une base Moderne ou League.
spins_t = T seul
spins_all = Toute pièce
knob_attack_note = Ce que vos lignes ôtent à la jauge.
knob_falling = Gravité
knob_fall = Vitesse de chute
fall_by_level = Par niveau
fall_instant = Immédiate
fall_a_row = { $time }/ligne
knob_rest = Répit
knob_rest_note = Temps passé sur la pile avant le verrouillage.
knob_wait = Délai après pose
wait_by_height = Par hauteur
knob_clear_wait = Délai d’effacement

## Beside the well

the_well = La grille
the_other_wells = Grilles des autres joueurs
held_piece = Hold
next_pieces = Next
score = Score
level = Niveau
lines = Lignes
dug = Creusé
pieces = Pièces
attack = Attaque
time = Temps
margin = Margin
pace = Écart
quads = Quads
since_i = Sans I
grade = Grade
next_grade_at = { $grade } à
best = Record
pps = PPS
kpp = KPP
apm = APM
faults = Fautes
you = Vous
bot = Bot
left_player = Gauche
right_player = Droite
series_score = { $own } – { $other }
versus_title = Versus · Niveau { $level }
callout_quad = Quad
callout_t_spin =
    { $rows ->
        [1] T-spin single
        [2] T-spin double
        [3] T-spin triple
       *[other] T-spin
    }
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
callout_new_best = Record !
callout_margin_time = Margin time
callout_combo = Combo { $count }
lesson_gestures = Faites des lignes. Glisser : bouger. Balayer en bas : lâcher. Toucher : tourner (à gauche, en sens inverse).
lesson_buttons = Une ligne pleine s’efface. Bougez, tournez, puis lâchez la pièce.
lesson_keys =
    Faites des lignes.
    { $left } { $right } : bouger,
    { $turn } : tourner,
    { $drop } : lâcher.
lesson_hold = { $key } met une pièce de côté.

## Paused, and over

paused = Pause
resume = Reprendre
finish = Terminer
quit_to_menu = Retour au menu
end_game = Finir la partie
end_match = Finir le match
end_this_game = Finir la partie ?
end_this_match = Finir le match ?
round_counts_as_lost = Cette manche comptera comme une défaite.
game_is_kept = la conserve
keep_playing = Continuer
end_it = Finir
match_given_up = Match abandonné
playing_elsewhere = Cette partie se joue dans une autre fenêtre.
played_on_elsewhere = Cette partie a continué dans une autre fenêtre. Voici où elle en est.
ended_elsewhere = Cette partie a pris fin dans une autre fenêtre.
on_a_known_seed = { $verdict }, sur seed connue
game_over = Game over
lost_no_room = Une pièce n’a pas pu apparaître.
lost_locked_above = Une pièce s’est posée hors grille.
lost_pushed_out = Le garbage a fait déborder la pile.
side_lost = { $side } : { $why }
time_up = Temps écoulé
finished = Terminé
won_round =
    { $winner ->
        [you] Manche gagnée
        [bot] Manche pour le bot
        [left] Manche pour Gauche
        [right] Manche pour Droite
       *[nobody] Égalité
    }
won_match =
    { $winner ->
        [you] Match gagné
        [bot] Le bot gagne le match
        [left] Gauche gagne le match
        [right] Droite gagne le match
       *[nobody] Égalité
    }
not_for_records = Hors records
first_record = Votre premier record
new_best = Record battu de { $margin }
new_best_grade = Record battu
your_best = Votre record : { $result }
lines_at_level = { $lines }, au niveau { $level }
lines_by_quads = Lignes en quads
longest_drought = Série max sans I
pieces_a_second = Pièces/seconde
keys_a_piece = Touches/pièce
finesse_faults = Fautes de finesse
attack_a_minute = Attaque/minute
quads_and_spins = Quads et T-spins
round_lasted = La manche a duré { $time }.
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
count_back_to_backs = { $count } back-to-back
count_perfect_clears =
    { $count ->
        [one] { $count } perfect clear
       *[other] { $count } perfect clears
    }
longest_combo = combo de { $length }
play_again = Rejouer
next_round = Manche suiv.
try_level = Tenter niv. { $level }
review = Analyse
watch = Revoir
share = Partager
menu = Menu

## Spoken. Columns count from the left, and rows from the floor.

say_pose =
    { $facing ->
        [flat] { $piece } à plat
        [upright] { $piece } debout
        [up] { $piece } vers le haut
        [right] { $piece } vers la droite
        [down] { $piece } vers le bas
        [left] { $piece } vers la gauche
       *[none] { $piece }
    }, { $width ->
        [1] colonne { $left }
       *[other] colonnes { $left } à { $right }
    }.
say_columns =
    { $width ->
        [1] Colonne { $left }.
       *[other] Colonnes { $left } à { $right }.
    }
say_rows =
    { $height ->
        [1] Ligne { $bottom }.
       *[other] Lignes { $bottom } à { $top }.
    }
say_placed =
    { $rows ->
        [0] Posée.
        [one] { $rows } ligne effacée.
       *[other] { $rows } lignes effacées.
    }
say_feat = { $name }.
say_emptied = La grille était pleine, la voilà vide.
say_holding = En hold : { $piece }.
say_next = Ensuite { $pieces }.
say_blocked = Bloquée.
say_keys = { $heights } lit les hauteurs, et { $landing } le point d’arrivée.
say_heights =
    Hauteurs { $heights }. { $holes ->
        [one] { $holes } trou.
       *[other] { $holes } trous.
    }
say_landing =
    Elle arrive { $height ->
        [1] ligne { $bottom }
       *[other] lignes { $bottom } à { $top }
    }, { $cleared ->
        [0] et
        [one] efface { $cleared } ligne et
       *[other] efface { $cleared } lignes et
    } { $holes ->
        [0] ne laisse aucun trou
        [one] laisse { $holes } trou
       *[other] laisse { $holes } trous
    }.
say_cell = Colonne { $column }, ligne { $row } : { $block }.
say_empty_cell = Colonne { $column }, ligne { $row } : vide.

## Records and replays

records = Records
replays = Replays
mode = Mode
recent = Récentes
no_games = Aucune partie. Chacune sera conservée ici, avec son replay.
beat_level = Niveau { $level } battu
lost_to_level = Défaite, niveau { $level }
level_beaten = niveau { $level }
grade_name = Grade { $grade }
grade_at_level = grade { $grade }, niveau { $level }
grade_level_and_time = Grade { $grade }, niveau { $level }, { $time }
two_people = À deux
unfinished = Inachevée
game_details =
    { $pieces ->
        [one] { $pieces } pièce
       *[other] { $pieces } pièces
    } · { $when }
won_and_lost = { $won } vict., { $lost } déf.
last_games =
    { $count ->
        [one] Dernière partie
       *[other] { $count } dernières parties
    }
chart_range = { $least } à { $most }
mean_of_last = Moyenne des { $count } dern.
share_finished = Terminées
share_finished_value = { $percent } %, { $finished } des { $started } dernières
finesse_trend = Pièces sans faute de finesse
lower_and_green = Plus bas = mieux. En vert, les records.
higher_and_green = Plus haut = mieux. En vert, les records.
accuracy_chart = Précision (parties analysées)
last_accuracy = dern. { $percent } %
commonest_mistake = Erreur fréquente
commonest_value = { $habit }, { $count } sur { $all }
your_games = Vos parties
all_modes = Tous modes
page_of_games = Page
older_games = Plus anciennes
all_games = Les { $count } parties
best_on_known_seeds = Records, seeds connues
marked_known_seed = { $result } (seed connue)
left_won = À deux : Gauche gagne
right_won = À deux : Droite gagne
green_won_red_lost = Chaque barre montre le niveau du bot. Vert : victoire, rouge : défaite.
rounds_in_rooms = Salons
place_among = { $place }, avec { $names }
higher_place_is_better = Plus haut = mieux classé. En vert, la 1re place.
open_replay_file = Ouvrir un replay
replay_file_note = De Fourfall, TETR.IO (.ttr, .ttrm) ou Jstris
or_drop = ou déposez-le sur la page
paste_link = Coller un lien
paste_link_note = Ou un fumen, ou un code replay Jstris
replay_missing = Ce replay n’a pas été conservé.
replay_unreadable = Ce replay est illisible.
replay_title = Replay · { $mode }
replay_of_one = Partie en { $mode }.
replay_of_two = { $mode } : { $first } contre { $second }.
replay_of_many = { $mode }, à { $count } joueurs.
replay_first = Victoire : { $names }.
replay_came = { $name } : { $place }.
shown_well = Grille
player = Joueur
other_player = Adversaire
has_lost = Perdu
replay_is_last_part = C’est la fin d’une partie plus longue.
replay_stops = Elle s’arrête à { $time }.
replay_lost = Perdue à { $time }.
replay_finished = Terminée en { $time }.
replay_time_up = Temps écoulé sur un score de { $score }.
replay_won_by = { $winner } : victoire à { $time }.
replay_grade = Grade { $grade } obtenu, au niveau { $level }.
replay_drawn = Double défaite à { $time }.
link_would_not_open = Aucun lien créé, car il n’aurait pas pu être rouvert : { $why }.
file_would_not_open = Aucun fichier créé, car il n’aurait pas pu être rouvert : { $why }.
position = Position
opening_replay = Ouverture, { $percent } %
play_replay = Lire
last_piece = Pièce préc.
next_piece = Pièce suiv.
speed = Vitesse
speed_value =
    { $quarters ->
        [1] ¼×
        [2] ½×
       *[other] { $times }×
    }
save = Sauver

## Challenges

race_this_game = Relever le défi
race_again = Retenter
send_result_back = Renvoyer le résultat
ghost_player = Fantôme
challenger = Challenger
to_beat = À battre
ahead = devant
behind = derrière
even = Égalité
dead_heat = Ex æquo
won_by = { $winner } : victoire de { $margin }
seconds_and_thousandths = { $seconds }{ $thousandths } s
longer_combo = { $count } au combo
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
        [one] { $count } niveau
       *[other] { $count } niveaux
    }

## What a game shows

seconds_short = { $seconds } s
where_the_time_went = Où passe le temps
time_thinking = réflexion { $time }
time_moving = action { $time }
work_on =
    { $habit ->
        [holes] À travailler : les trous
        [rough-stack] À travailler : une pile plus plate
        [no-quads] À travailler : les quads
        [wasted-ts] À travailler : les T gâchés
        [slow-digging] À travailler : le downstack
        [hesitation] À travailler : les hésitations
       *[finesse] À travailler : la finesse
    }
habit_measure =
    { $habit ->
        [holes] Pièces créant des trous
        [rough-stack] Pièces créant des falaises
        [no-quads] Lignes par petits lots
        [wasted-ts] T sans spin
        [slow-digging] Pièces par ligne de garbage
        [hesitation] Temps perdu à hésiter
       *[finesse] Pièces avec faute de finesse
    }
nothing_to_work_on = Rien à signaler
no_bad_habit = Aucun défaut marquant. L’analyse détaille chaque pièce.
too_short_to_tell = Partie trop courte pour en juger.
see_the_first = Voir le 1er cas
evidence_holes = Trous laissés par { $count } des { $pieces } pièces. Cherchez une place qui ne couvre aucune case vide, même plus haut.
evidence_rough_stack = Au moins deux falaises de trois lignes après { $count } des { $pieces } pièces. Comblez d’abord les creux.
evidence_no_quads = Aucun quad en { $lines } lignes. Gardez une colonne libre pour faire 4 lignes d’un coup avec un I.
evidence_few_quads = { $count } lignes sur { $lines } effacées par petits lots. Gardez une colonne libre et faites-en quatre d’un coup avec un I.
evidence_no_attack = Hors garbage et combos, { $count } lignes sur { $lines } effacées par petits lots, qui envoient peu. Gardez une colonne pour les quads.
evidence_wasted_ts = { $count } T sur { $ts } sans ligne par spin. Préparez un slot quand le T approche, ou mettez-le en hold.
evidence_slow_digging =
    { $rows ->
        [0] { $pieces } pièces sans effacer de garbage. Ne couvrez pas le prochain trou.
        [one] { $pieces } pièces pour une ligne de garbage. Ne couvrez pas le prochain trou.
       *[other] { $pieces } pièces pour { $rows } lignes de garbage. Ne couvrez pas les deux prochains trous.
    }
evidence_pauses = { $count } hésitations ont coûté { $time }. Prévoyez la pièce suivante en jouant celle-ci.
evidence_stuck = { $count } hésitations ont coûté { $time }, dont { $stuck } faute de bonne place. Gardez une marche pour S et Z, et un plat pour O.
evidence_finesse = { $extra } touches de trop, sur { $count } des { $pieces } pièces. Apprenez le plus court chemin vers chaque place.
instance_holes =
    { $count ->
        [one] Elle a couvert la case grisée.
       *[other] Elle a couvert les { $count } cases grisées.
    }
instance_cliffs = Elle a laissé { $count } falaises d’au moins trois lignes dans la pile.
instance_small_clear =
    { $rows ->
        [one] Elle a effacé une ligne, qui pouvait attendre un quad.
       *[other] Elle a effacé { $rows } lignes, qui pouvaient attendre un quad.
    }
instance_wasted_t = Ce T n’a rien effacé par un spin.
instance_stall = Dès lors, au moins { $count } pièces de suite sans effacer de garbage.
brief_holes =
    { $count ->
        [one] une case couverte
       *[other] { $count } cases couvertes
    }
brief_cliffs = { $count } falaises
brief_wasted_t = sans spin
brief_stall = downstack bloqué
brief_fault =
    { $presses ->
        [one] { $presses } appui
       *[other] { $presses } appuis
    } au lieu de { $fewest }
piece_time = Il a fallu { $thinking } de réflexion et { $moving } d’action.
piece_was_a_pause = Réflexion habituelle : { $usual }.
piece_had_no_place = Réflexion habituelle : { $usual }, mais elle n’avait pas de bonne place.
keys_beside_shortest =
    Joué : { $pressed }.
    Optimal : { $shortest }.
no_finesse_fault = Pas de faute de finesse ici.
keys_are_not_known = Aucune touche à juger dans cette partie.
stroke =
    { $button ->
        [left] gauche
        [right] droite
        [wall-left] gauche au mur
        [wall-right] droite au mur
        [cw] tourner
        [ccw] sens inverse
        [flip] demi-tour
       *[soft] bas
    }
stroke_held =
    { $button ->
        [left] DAS gauche
       *[right] DAS droite
    }
stroke_times =
    { $times ->
        [one] { $key }
       *[other] { $key } ×{ $times }
    }
stroke_none = le drop seul
strokes_and_more = { $keys }, et plus
trend =
    { $way ->
        [improving] En progrès
        [slipping] En recul
       *[steady] Stable
    }. { $measure } : { $lately } sur vos { $games } dernières parties, contre { $before }.
less_is_better = Plus bas = mieux.
in_most_recent_games = C’est le point à travailler qui revient le plus dans vos dernières parties.

## Review

review_title = Analyse · { $mode }
nothing_to_review = Aucune pièce posée : il n’y a rien à analyser.
too_long_to_review = Partie trop longue à analyser : la limite est de { $most } pièces.
judging = Analyse
judging_piece = pièce { $piece } sur { $pieces }
go_on_with_review = Poursuivre l’analyse
accuracy = Précision
review_summary =
    { $mistakes ->
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    } en { $pieces ->
        [one] { $pieces } pièce
       *[other] { $pieces } pièces
    }
finesse_share = finesse { $percent } %
look_at = Afficher
topic_moves = Coups
topic_focus = À travailler
topic_time = Temps
extra_keys_chart = Touches en trop, par pièce
no_pauses = Aucune pièce n’a vraiment traîné.
no_faults = Aucune pièce n’a pris trop de touches.
range_of = { $first } à { $last } sur { $count }
the_opponent = Adversaire
the_turning_point = Le tournant
where_it_was_lost = Le coup fatal
turned_against = La manche a basculé ici : cette pile et sa jauge sont ensuite restées plus hautes que l’autre.
turned_for = La manche a basculé ici : l’autre pile et sa jauge sont ensuite restées plus hautes que celle-ci.
cost_chart = Coût de chaque pièce
cost_shown = { $holes } trou(s)
cost_shown_is_the_game = la partie
piece = Pièce
hint_piece = pièce
try_again = Réessayer d’ici
go_to_worst = La pire pièce
show_line = Voir la suite
next_in_line = Coup suivant
back_to_mistake = Retour à l’erreur
nothing_wrong = Rien à redire sur ce coup.
not_judged = Pas encore jugé.
better_is =
    { $way ->
        [held] Mieux : le { $piece }, après un hold, sur les signes +.
       *[plain] Mieux : le { $piece } sur les signes +.
    }
line_goes_here =
    { $way ->
        [held] Meilleure suite, { $place } sur { $length } : le { $piece }, après un hold, va ici.
       *[plain] Meilleure suite, { $place } sur { $length } : le { $piece } va ici.
    }
mistake = { $reason }.
mistake_by_slip = { $reason }, sans doute un misdrop.
fatal_mistake = { $reason }, ce qui a rendu le top out inévitable.
reason_missed_spin =
    { $rows ->
        [1] T-spin single manqué
        [2] T-spin double manqué
       *[other] T-spin triple manqué
    }
reason_missed_quad = Quad manqué
reason_covered_well = Puits bouché
reason_left_holes =
    { $count ->
        [one] Un trou de plus
       *[other] { $count } trous de plus
    }
reason_covered_garbage = Prochain trou du garbage couvert
reason_broke_combo = Combo cassé
reason_needs_is =
    { $count ->
        [one] Pile qui réclame un I
       *[other] Pile qui réclame { $count } I
    }
reason_stacked_higher =
    { $count ->
        [one] Pile trop haute d’une ligne
       *[other] Pile trop haute de { $count } lignes
    }
reason_topped_out = Top out rendu inévitable
reason_blocked_entry = Pile au centre, où arrivent les pièces
reason_missed_finish = Coup final manqué
reason_missed_perfect_clear =
    { $count ->
        [one] Perfect clear manqué
       *[other] Perfect clear en { $count } pièces manqué
    }
reason_spoilt_slot =
    { $rows ->
        [2] Slot de T-spin double gâché
       *[other] Slot de T-spin triple gâché
    }
reason_missed_tuck = Tuck manqué sous le surplomb
reason_sealed_overhang = Surplomb fermé alors qu’un tuck passait
reason_buried_hole = Prochain trou à dégager enseveli
reason_missed_dig = Trou laissé couvert alors qu’il pouvait s’ouvrir
reason_missed_clear =
    { $rows ->
        [one] Pile montée au lieu d’effacer une ligne
       *[other] Pile montée au lieu d’effacer { $rows } lignes
    }
reason_rough_stack = Pile en dents de scie
habit_missed_spin = Rater un T-spin
habit_missed_quad = Rater un quad
habit_covered_well = Boucher le puits
habit_left_holes = Faire des trous
habit_covered_garbage = Couvrir le garbage
habit_needs_is = Dépendre de deux I
habit_stacked_higher = Empiler trop haut
habit_broke_combo = Casser le combo
habit_topped_out = Top out
habit_blocked_entry = Empiler haut au centre
habit_missed_finish = Rater le coup final
habit_missed_perfect_clear = Rater un perfect clear
habit_spoilt_slot = Gâcher un slot de T-spin
habit_missed_tuck = Rater un tuck
habit_sealed_overhang = Fermer les surplombs
habit_buried_hole = Empiler sur un trou
habit_missed_dig = Laisser un trou enfoui
habit_missed_clear = Effacer trop tard
habit_rough_stack = Pile irrégulière
principle_holes = Ne couvrez aucune case vide : sa ligne reste jusqu’à ce qu’on la dégage.
principle_flat = Gardez la pile basse et plate : chaque pièce y aura sa place.
principle_quads = Gardez une colonne libre et réservez-lui le I.
principle_spins = Gardez le slot du T-spin ouvert et réservez-lui le T.
principle_digging = Laissez le prochain trou libre et empilez à côté.
principle_survival = Pile haute ou garbage en vue : effacez tout ce que vous pouvez.
principle_finishing = Vers la fin, comptez les lignes restantes et ne remplissez qu’elles.
principle_combos = En combo, effacez une ligne à chaque pièce.
rule_perfect_clear = Quand la pile est basse, voyez si les pièces à venir la vident.
rule_tuck = Glissez ou tournez une pièce sous un surplomb avant d’y construire.
rule_shafts = Ne laissez qu’un puits profond : seul un I le comble.
rule_look_ahead = Près du haut, posez chaque pièce pour que les suivantes fassent des lignes.
rule_entry = Près du haut, empilez sur les côtés et gardez les 4 colonnes du centre basses.
rule_uncover = Effacez les lignes qui couvrent un trou avant d’empiler dessus.
praise_perfect_clear = Grille vidée.
praise_escape = Pile redescendue hors de danger.
praise_spin =
    { $rows ->
        [1] T-spin single bien vu.
        [2] T-spin double bien vu.
       *[other] T-spin triple bien vu.
    }
praise_combo = Des lignes avec { $count } pièces d’affilée.
praise_tuck = Trou comblé par le côté.
cost_in_holes = Coût équivalent, en trous : { $holes }.
cost_of_a_hole = Cela a coûté autant qu’un trou.
cost_of_the_game = Cela a coûté la partie.
piece_planned = Ce coup prépare un setup.
piece_too_late = Aucun coup ne pouvait plus sauver la partie.
piece_costly = Pas d’erreur nette, mais il y avait mieux ailleurs.
lost_here = La partie s’est perdue ici.

## Drills

drills = Exercices
your_mistakes = Vos erreurs
mistakes_to_solve =
    { $count ->
        [0] Tirées de vos analyses
       *[other] { $count } à corriger
    }
none_to_solve = Rien à corriger. Analysez une de vos parties : ses erreurs viendront ici.
keep_mistakes = Garder les pires en puzzles
mistakes_kept = Elles sont dans Apprendre, Vos erreurs.
none_due =
    { $days ->
        [one] Rien à revoir. La prochaine revient d’ici un jour.
       *[other] Rien à revoir. La prochaine revient dans { $days } jours.
    }
next_is_due =
    { $days ->
        [one] La prochaine d’ici un jour
       *[other] La prochaine dans { $days } jours
    }
finesse = Finesse
finesse_phrase = moins de touches
puzzles = Puzzles
openers = Openers
drill_t_spin = T-spins
drill_t_spin_phrase = un slot, puis le spin
drill_dig = Downstack
drill_dig_phrase = effacer le garbage
drill_perfect_clear = Perfect clears
drill_perfect_clear_phrase = vider la grille
drill_flat = Empilement
drill_flat_phrase = ni trou ni falaise
drill_quad_phrase = 4 lignes d’un coup
drill_tki = TKI
drill_tki_phrase = deux sacs, un T-spin chacun
drill_dt_cannon = DT cannon
drill_dt_cannon_phrase = un double, puis un triple
drill_perfect_clear_opener = Opener perfect clear
drill_perfect_clear_opener_phrase = en 10 pièces
setting_mirrored = En miroir
setting_outlines = Contours
drills_are_modern = Exercices et leçons suivent les règles { $rules }, quel que soit votre choix en Entraînement.
success_rate =
    { $tries ->
        [one] Du premier coup : { $right } sur { $tries } essai.
       *[other] Du premier coup : { $right } des { $tries } derniers essais.
    }
best_finesse = Votre record : { $score } sur { $pieces }.
to_lesson = Leçon : { $name }
to_drill = Exercice : { $name }
one_moment = un instant…
set_up_position = Créer une position
set_up_position_phrase = Dessinez la grille, fixez les pièces
paste_fumen_or_link = Coller un fumen ou un lien
paste_fumen_or_link_phrase = Ouvrez une position partagée

## Practice

orders_finesse = Chaque pièce dans son contour, en un minimum de touches. Encore { $count }.
orders_finesse_by_gestures = Chaque pièce dans son contour. Avec les gestes, les touches ne comptent pas. Encore { $count }.
orders_flat =
    { $count ->
        [one] Posez encore { $count } pièce, sans trou ni marche de plus de deux lignes.
       *[other] Posez { $count } pièces, sans trou ni marche de plus de deux lignes.
    }
orders_quad =
    { $count ->
        [one] Effacez 4 lignes d’un coup avec cette pièce.
       *[other] Effacez 4 lignes d’un coup, en { $count } pièces max et sans nouveau trou.
    }
orders_retry = Trouvez mieux.
orders_comeback = { $reason }, la dernière fois. Trouvez mieux.
orders_t_spin =
    { $count ->
        [one] Effacez deux lignes par un T-spin, en { $count } pièce.
       *[other] Effacez deux lignes par un T-spin, en { $count } pièces max.
    }
orders_dig =
    { $count ->
        [one] Effacez tout le garbage en { $count } pièce.
       *[other] Effacez tout le garbage en { $count } pièces max.
    }
orders_perfect_clear =
    { $count ->
        [one] Videz la grille en { $count } pièce.
       *[other] Videz la grille en { $count } pièces max.
    }
orders_opener = Chaque pièce dans son contour.
orders_opener_from_memory = Montez l’opener de mémoire.
orders_opener_spin = Tournez le T dans son slot.
hold_this_one = Mettez en hold
undo_to_start_again = Annulez pour rejouer cette pièce.
step_to_wall = { $key } jusqu’au mur
step_to_floor = { $key } jusqu’au sol
step_until_locked = { $key } jusqu’à la pose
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
remark_sound = Bonne place
remark_better = Mieux
remark_a_bit_better = Un peu mieux
remark_no_better = Pas mieux
remark_mistake = Erreur
remark_tops_out = C’est le top out
remark_still_possible = Encore possible
remark_no_way_now = Impasse : annulez
remark_too_soon = Trop tôt pour juger
remark_too_many_keys = Trop de touches
remark_not_there = Pas là
remark_hole = Ça laisse un trou
remark_cliff = Trop raide
remark_no_clear = Aucune ligne faite
remark_no_spin = Le T-spin en dernier
remark_short = Pas encore : réessayez
back_to_review = Retour à l’analyse
skip_this_one = Passer
forget_this_one = Oublier celle-ci
edit = Éditer
copy_link = Copier le lien
copy_fumen = Copier le fumen
solved = Résolu
will_come_back = Elle reviendra, à réussir du premier coup.
comes_back_in =
    { $days ->
        [one] Elle revient demain.
       *[other] Elle revient dans { $days } jours.
    }
is_retired = C’est acquis : elle ne reviendra plus.
more_to_solve = Encore { $count } à corriger.
finesse_score = { $score } sur { $pieces }
finesse_result = Réussies du premier coup, en { $time }.
after_tki = Deux T-spins doubles, en back-to-back.
after_dt_cannon = Un T-spin double, suivi d’un triple.
after_perfect_clear_opener = En vraie partie, 61 % des sacs le permettent.
next_is_coming = Un instant…
again = Rejouer
play_on = Continuer

## Lessons. A step's words and its "how" must fit in three lines on a phone: about 150 letters.

lessons = Leçons
lesson_title = Leçon { $number } : { $name }
numbered_lesson = { $number }. { $name }
all_lessons_passed = Toutes réussies
passed = réussie
step = Étape
pieces_to_place = Reste
slips = Ratés
step_done = Bravo
lesson_passed = Leçon { $number } sur { $count } réussie
try_it_unaided = Rejouez-la pour réussir du premier coup.
on_to_check = Passer au test
on_to_drills = Vers les exercices
how_to_shift =
    { $way ->
        [gestures] Glissez pour la déplacer.
        [buttons] Les flèches la déplacent.
       *[keys] { $left } et { $right } la déplacent.
    }
how_to_turn =
    { $way ->
        [gestures] Touchez pour tourner.
        [buttons] Les flèches rondes la tournent.
       *[keys] { $key } la tourne.
    }
how_to_turn_back =
    { $way ->
        [gestures] Touchez à gauche : sens inverse.
        [buttons] Chaque flèche ronde a son sens.
       *[keys] { $key } tourne en sens inverse.
    }
how_to_drop =
    { $way ->
        [gestures] Balayez vers le bas : drop.
        [buttons] Drop la pose.
       *[keys] { $key } la lâche.
    }
how_to_lower =
    { $way ->
        [gestures] Glissez doucement vers le bas.
        [buttons] Maintenez la flèche bas pour descendre.
        [taps] { $key } la descend.
       *[keys] Maintenez { $key } pour descendre.
    }
how_to_hold =
    { $way ->
        [gestures] Balayez vers le haut : hold.
        [buttons] Le bouton Hold échange.
       *[keys] { $key } met en hold.
    }
how_to_wall =
    { $way ->
        [gestures] Avec les gestes, un glissé suffit.
        [buttons] Maintenez une flèche pour aller au mur.
        [taps] { $left } et { $right } mènent au mur.
       *[keys] Maintenez { $left } ou { $right } pour aller au mur.
    }
how_to_hint =
    { $way ->
        [gestures] Un doute ? Indice.
        [buttons] Un doute ? Indice.
       *[keys] Un doute ? Touche { $key }.
    }
how_to_undo =
    { $way ->
        [buttons] C’est une impasse. Touchez Annuler pour reprendre une pièce.
       *[keys] C’est une impasse. { $key } reprend une pièce.
    }
rows_name = Les lignes
rows_move = Une ligne pleine s’efface. Comblez le creux.
rows_turn = Celle-ci doit être debout. Tournez-la et comblez le creux.
rows_check = Sans contour : effacez les deux lignes avec ces deux pièces.
rows_moral = En partie, les pièces tombent seules, et vous perdez si elles atteignent le haut. Faites des lignes pour l’éviter.
flat_name = Empiler à plat
flat_low = Comblez d’abord les creux. Le contour en montre un bon pour chaque pièce.
flat_lying = Couchez les pièces longues. Une tour laisse un puits où peu de pièces entrent.
flat_check = Posez sept pièces, sans trou ni marche de plus de deux lignes.
flat_moral = Sur une pile presque plate, chaque pièce trouve sa place.
holes_name = Trous
holes_steps = Un vide couvert est un trou : il bloque sa ligne. S et Z veulent une marche. Le fantôme, où la pièce arrive, rougit sur un trou.
holes_hooks = Un creux profond de deux accueille un J ou un L, accroché au bord.
holes_check = Posez six pièces sans faire de trou.
holes_moral = Regardez sous le fantôme avant de lâcher. Les réglages ont une alerte de trou, pour jouer hors records.
digging_name = Creuser
digging_roof = Effacez la ligne qui couvre un trou, puis comblez-le.
digging_clear_way = Creusez par le haut, sans couvrir le trou de la ligne du dessous.
digging_check = Effacez les 3 lignes grises en 5 pièces max.
digging_moral = Tout ce qui couvre un trou doit être effacé avant de le combler.
quads_name = Quads
quads_drop = Quatre lignes d’un coup font un quad, qui vaut bien plus que quatre singles. Il faut un I.
quads_build = Remplissez neuf colonnes et gardez la dernière libre pour le I.
quads_check = Montez quatre lignes et effacez-les avec le I, sans faire de trou.
quads_moral = Gardez une colonne libre au bord, et empilez à plat sur les neuf autres.
hold_name = Hold et next
hold_aside = Ce S ne va nulle part, mais un I suit. Mettez le S de côté et faites un quad.
hold_back = Un I vous attend en hold. Posez le O, puis reprenez le I.
hold_check = Regardez d’abord les pièces à venir. Deux des trois effacent les deux lignes.
hold_moral = Prévoyez la place de la pièce suivante en jouant celle-ci : vous vous arrêterez rarement.
finesse_wall = La finesse, c’est un minimum d’appuis. Un long vaut mieux que 4 brefs.
finesse_back = Pour viser près du mur, allez au mur puis revenez d’une case.
finesse_check = Posez 5 pièces dans leur contour en un minimum d’appuis. Tournez au plus court.
finesse_moral = Deux déplacements et une rotation suffisent presque toujours. L’exercice Finesse en fait un réflexe.
tucks_name = Tucks
tucks_slide = Descendez la pièce sans la lâcher, puis glissez-la sous le rebord.
tucks_foot = Un J ou un L glisse son pied sous un rebord bas.
tucks_check = Faites un tuck sous chaque rebord et effacez la ligne grise.
tucks_moral = Un vide ouvert sur le côté n’est pas encore un trou. Glissez-y une pièce avant de le fermer.
spins_name = T-spins doubles
spins_turn = Tournez le T une fois, descendez-le à fond, puis tournez-le encore dans le slot.
spins_roof = Un slot doit avoir un toit sur un coin. Faites-le avec le O, puis tournez-y le T.
spins_check = Comblez le creux, posez le toit et effacez deux lignes par un T-spin.
spins_moral = Un T-spin double envoie autant qu’un quad, avec moitié moins de lignes.
combos_name = Combos
combos_twice = Faire des lignes pièce après pièce, c’est un combo. Faites-en avec ces deux-là.
combos_shaft = Dans un puits large de 4, chaque pièce peut faire une ligne et laisser 3 cases à la suivante.
combos_check = Faites une ligne avec 5 pièces de suite.
combos_moral = Plus un combo dure, plus chaque ligne rapporte et envoie.
cancelling_name = Le cancel
cancelling_quad = La jauge du mur annonce du garbage. Il monte si vous n’effacez rien. Un quad en annule quatre lignes.
cancelling_size = Un single n’annule rien, un double une ligne, un triple deux. Annulez ces deux-là.
cancelling_check = Annulez 5 lignes, en effaçant à chaque pièce. Un T-spin double en annule 4. Hold permis.
cancelling_moral = En Versus, gardez un gros coup prêt pour quand la jauge se remplit.
opener_name = Un opener
opener_shape = Les pièces viennent par sacs de sept : le premier se planifie. Suivez les contours et finissez par le T-spin.
opener_order = La même forme marche dans un autre ordre. Gardez le T pour la fin.
opener_check = Refaites-le de mémoire. Commencez par le L, dans le coin gauche.
opener_moral = C’est le TKI. Les exercices le mènent à un second T-spin, et ont deux autres openers.

## Positions

practise_from_here = S’entraîner d’ici
paint_with_keys = Dessiner au clavier
stop_painting = Fin du dessin
or_drag = Ou faites glisser sur la grille.
colour = Couleur
garbage = Garbage
nothing = Rien
queue = File
random = aléatoire
unqueue = Ôter la dernière pièce
empty_well = Vider la grille
hint_paint = dessiner
hint_fill_row = remplir ligne
hint_colour = couleur
hint_done = finir
fumen = Fumen
fumen_page = Page
edit_position = Éditer la position

## Online

online = En ligne
online_phrase = Un lien suffit pour jouer
back_to_room = Retour au salon
make_room = Créer un salon
make_room_note = Vous aurez un lien à envoyer. Qui l’ouvre entre.
join_by_link = Entrer par lien
your_name = Pseudo
ask_for_your_name = Votre pseudo, { $most } caractères au plus :
server = Serveur
public_rooms = Salons publics
looking = Recherche…
no_public_rooms = Aucun pour le moment.
room_is_playing = En jeu
count_players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
no_server_at = Aucun serveur Fourfall ne répond à { $address }.
no_server_chosen = Les salons sont sur un serveur. Donnez son adresse ou le lien d’un ami.
no_server_for_a_file = Les salons exigent un serveur, et ce fichier n’en a pas. Ouvrez le lien du salon dans le navigateur.
how_to_get_a_server = Chacun peut en lancer un : fourfall-server --listen 0.0.0.0:4774, ou cargo xtask play --lan dans les sources de Fourfall.
challenge_needs_no_server = Sans serveur, partagez un replay : un ami pourra relever le défi.
bad_server_address = Ce n’est pas une adresse de serveur. Exemple : http://192.168.1.5:4774.
bad_room_code = Un code de salon a dix lettres et chiffres. Le lien est peut-être tronqué.
room_is_elsewhere = Ce salon est sur { $address }. Ouvrez son lien dans la barre d’adresse.
room_link_has_no_site = Ce lien n’indique pas le serveur du salon.
made_up_name = { $animal } { $manner }
name_manners = Adroit Agile Alerte Ardent Astucieux Audacieux Brave Calme Curieux Discret Espiègle Farceur Fier Fougueux Futé Habile Hardi Jovial Joyeux Loyal Malin Noble Patient Rapide Rêveur Rusé Sage Serein Tenace Vaillant Véloce Vif
name_animals = Aigle Bison Blaireau Castor Chamois Colibri Corbeau Cygne Dauphin Écureuil Élan Faucon Fennec Furet Gecko Hérisson Héron Hibou Ibis Koala Lièvre Loup Lynx Macareux Merle Morse Panda Phoque Pinson Renard Tapir Tigre
bot_name = Bot, niveau { $level }
name_is_empty = Le nom ne peut être vide.
name_is_too_long = Un nom a { $count } caractères au plus.
name_has_hidden = Pas de caractères invisibles dans un nom.
name_is_only_dots = Un nom ne peut se limiter à des points.

## A room

room = Salon
leave = Quitter
leave_room = Quitter le salon
invite = Invitez avec ce lien
link_is_local = Il ne s’ouvre que sur cet ordinateur. Pour inviter, lancez le serveur avec --lan ou --listen 0.0.0.0:4774.
copy_the_link = Copier
start_match = Lancer
add_bot = Ajouter un bot
warm_up = S’échauffer
stop_warming_up = Fin d’échauffement
only_watch = Regarder
join_in = Participer
waiting_for_host = { $name } va lancer le match.
needs_two_players = Il faut être deux. Envoyez le lien ou ajoutez un bot.
needs_two_teams = Il n’y a qu’une équipe. Choisissez un joueur pour l’en changer.
first_to = Premier à { $wins }
change_room_options = Modifier
count_playing = { $count } en jeu
count_watching =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
member_is_you = vous
member_is_host = hôte
member_is_away = Reconnexion
member_is_gone = Ce joueur a quitté le salon.
starts_on_rows =
    { $count ->
        [one] part avec { $count } ligne
       *[other] part avec { $count } lignes
    }
member_side = Camp
role_alone = En solo
role_spectator = Spectateur
team =
    { $team ->
        [0] Les Rouges
        [1] Les Bleus
        [2] Les Verts
       *[3] Les Jaunes
    }
handicap = Handicap
handicap_note = Garbage au début de chaque manche. L’hôte le fixe.
remove_member = Exclure du salon
changes_between_matches = Ne change qu’entre deux matchs.
room_options = Options
only_host_changes = Seul l’hôte peut les modifier.
room_game = Jeu
race_of = Course { $mode }
last_one_in_wins = Envoyez du garbage et restez le dernier
on_the_same_pieces = Mêmes pièces pour tous
versus_rules_note = Vos jeux perso enregistrés peuvent aussi servir de règles.
list_room = Public
list_room_note = Tout le serveur peut le trouver et y entrer.
say_something = Dire…
setting_phrases = Voir les messages
phrase_hello = Salut !
phrase_ready = On y va
phrase_one_moment = Un instant
phrase_good_luck = Bonne chance !
phrase_nice = Joli !
phrase_wow = Waouh !
phrase_oops = Oups
phrase_close = C’était serré
phrase_good_game = Bien joué
phrase_again = Encore ?
phrase_thanks = Merci
phrase_goodbye = À plus
member_says = { $name } : { $phrase }
member_came = { $name } arrive
member_went = { $name } s’en va
member_now_hosts = { $name } devient l’hôte
you_now_host = Vous devenez l’hôte
in_a_room_of =
    { $count ->
        [one] En salon, en solo
       *[other] En salon, à { $count }
    }

## A round in a room

command_aim = Visée
command_aim_at_next = Cible suivante
hint_menu = menu
aim = Visée
aim_random = Hasard
aim_attacker = Riposte
aim_nearest_the_top = Plus haut
round_goes_on = La manche continue
back_to_round = Retour à la manche
leaving_loses = Manche perdue par forfait.
large_well = Regarder
you_are_done = C’est fini pour vous. La manche continue.
you_forfeited = Trop de lag : manche perdue par forfait.
has_forfeited = forfait
players_left = Reste { $left } sur { $count }
waiting_for_player = { $name } a du lag
you_won =
    { $prize ->
        [match] Match gagné
       *[round] Manche gagnée
    }
someone_won =
    { $prize ->
        [match] { $name } gagne le match
       *[round] { $name } gagne la manche
    }
a_draw = Égalité
rows_sent =
    { $count ->
        [one] { $count } envoyée
       *[other] { $count } envoyées
    }
next_round_is_coming = La manche suivante va commencer.
rematch = Revanche
ask_for_rematch = Demander la revanche

## The ladder: the player

the_ladder = Le ladder
your_player = Votre profil
no_player_yet = Pas de profil
how_a_player_is_made = Il est créé à votre nom quand vous cherchez un match classé ou activez Classé. Sans e-mail ni mot de passe.
player_is_a_key = Votre profil est une clé secrète sur cet appareil, absente des exports. Ajoutez un second appareil par sécurité.
your_page = Votre page
name_is_taken = Ce pseudo est déjà pris.
add_device = Ajouter un appareil
add_device_note = Vous aurez un code à usage unique, valable { $minutes } minutes.
how_to_use_code = Sur l’autre appareil : En ligne, Votre profil, Saisir un code. Usage unique, encore { $minutes } min. Ne le montrez à personne.
enter_code = Saisir un code
enter_code_note = Depuis un appareil qui a déjà votre profil.
ask_for_code = Le code affiché sur l’autre appareil :
code_is_misshapen = Un code a dix lettres et chiffres.
code_is_unknown = Code faux, utilisé ou expiré. Obtenez-en un nouveau sur l’autre appareil.
device_is_added = Cet appareil est désormais { $name }.
replace_this_player = Cet appareil est déjà { $name }
replacing_costs = Un code change son profil. Si aucun autre appareil n’a celui-ci, vous perdrez à jamais l’accès à sa cote et à ses records.
keep_this_player = Garder ce profil
delete_player = Supprimer le profil
delete_this_player = Supprimer { $name } ?
deleting_costs = Le serveur oublie à jamais vos pseudo, cote, matchs, runs et replays, sur tous vos appareils. Les records de cet appareil restent.
delete_it_all = Tout supprimer
player_is_deleted = Votre profil a été supprimé du serveur.
player_is_unknown = Le serveur ne connaît pas le profil de cet appareil, peut-être supprimé. Voir En ligne, Votre profil.
forget_player = L’oublier et recommencer
player_is_banned = L’admin de ce serveur a banni votre profil.
too_many_players = Trop de profils ont été créés depuis votre réseau. Réessayez plus tard.
database_is_down = La base de données du serveur ne répond pas. Réessayez bientôt.

## The ladder: rated matches

rated_match = Match classé
rated_match_note = Versus, premier à 2, contre un joueur de cote proche. On vous prévient dès qu’il y en a un, et chacun doit accepter.
looking_for_opponent = Recherche d’adversaire
not_looking = Hors de la file
play_meanwhile = Jouer d’ici là
stop_looking = Quitter la file
find_opponent = Chercher un match
in_the_queue = Dans la file
reconnecting_to_queue = Retour dans la file…
out_of_queue = Vous avez quitté la file.
back_in_queue = Vous revoilà dans la file.
pause_to_accept = Pause pour accepter, { $seconds } s : { $name } { $rating }
opponent_is_found = Adversaire trouvé
time_to_accept = Temps restant
accepting_leaves_room = Accepter vous fait quitter le salon.
accept = Accepter
decline = Refuser
match_declined = Vous avez refusé et quitté la file.
offer_lapsed = Adversaire trouvé, mais vous n’avez pas accepté à temps.
waiting_to_accept = { $name } doit encore accepter
leave_and_lose = Quitter et perdre le match
rating = Cote
provisional_rating = { $points }?
provisional_note = Un ? signale une cote provisoire.
rating_change = { $before } → { $after }
your_rating = Votre cote
match_counted = Le match compte. Votre cote : { $change }
match_is_void = Match annulé : aucune cote n’a bougé.
match_is_over = Le match est fini.
awaiting_verdict = Le serveur calcule les cotes…
asking_about_match = On demande au serveur si le match compte… Si oui, il sera sur votre page.
find_another_match = Nouveau match

## The ladder: ranked runs

setting_ranked = Classé
ranked_note = Le serveur distribue et suit votre jeu pour son classement. Une pause déclasse le run.
ranked_as = Vos runs sont classés sous le nom { $name }. Une pause les déclasse.
ranked_not_so = Aucun classement pour ces options : cette partie ne serait pas classée.
run_is_ranked = Classé
run_is_unranked = Non classé
unranked_paused_short = Non classé : pause
unranked_no_seed_short = Non classé : délai
awaiting_rank = Le serveur classe le run…
rank_and_week = { $rank }, et { $week } cette semaine
rank_today = { $rank } du jour
ranked_best = Record : { $ranks }.
ranked_below_best = Classé. Toujours { $ranks }.
time_was_added = Le serveur a reçu la fin en retard : { $gap } s de pénalité.
of_last_run = Dernier run : { $outcome }
rank_is_unsure = Le serveur n’a pas dit s’il a classé ce run. Si oui, il sera sur votre page.
unranked_because = Non classé. { $why }
unranked_no_seed = Le serveur n’a pas répondu à temps.
unranked_paused = Run mis en pause.
unranked_scripted = Un script a joué une touche.
unranked_not_standard = Le serveur n’a pas de classement pour ce jeu.
unranked_unfinished = Objectif non atteint.
unranked_too_short = Il faut { $lines } lignes pour être classé.
unranked_too_fast = Trop rapide pour un humain, selon le serveur.
unranked_late = Le serveur a reçu vos coups trop tard.
unranked_copy = Le serveur a déjà cette même partie.
unranked_lost = Le serveur l’a perdu.

## The ladder: leaderboards, and a player's page

leaderboards = Classements
leaderboard = Classement
board = Tableau
ratings = Cotes
board_part = Voir
all_time = Général
everyone = Tous
today = Du jour
this_week = Semaine
around_you = Près de vous
next_page = Page suiv.
play_ranked = Jouer classé
hint_player = page du joueur
rank_and_name = { $rank }.  { $name }
loading = Chargement…
board_is_empty = Personne pour l’instant.
not_on_board = Vous n’y êtes pas encore.
board_not_given = Le serveur n’a pas fourni ce tableau.
player_not_given = Le serveur n’a pas fourni cette page. Le joueur a pu changer de pseudo, ou partir.
fetching_replay = Chargement du replay…
replay_not_given = Le serveur n’a pas fourni ce replay. Il ne l’a peut-être plus.
place_on_ladder = { $place } du ladder
no_rated_match_yet = Aucun match classé
no_ranked_run_yet = Aucun run classé.
rating_chart = Cote après chaque match
rating_range = { $least } à { $most }
rating_chart_note = Vert : gagné, rouge : perdu.
rated_matches = Matchs classés
older_matches = Plus anciens
beat_player = Gagné vs { $name }
lost_to_player = Perdu vs { $name }
former_player = un ancien joueur
round_number = Manche { $number }
opponents_page = Page adverse
best_runs = Records
latest_runs = Derniers runs

## The connection

connecting = Connexion…
lagging = Votre connexion a du lag
reconnecting = Reconnexion…
try_once_more = Réessayer
not_in_the_room = Hors du salon
not_confirmed = L’autre joueur n’a pas accepté : pas de match.
server_is_stopping = Le serveur s’arrête : ce salon est fermé.
server_is_gone = Le serveur ne répond plus. Vérifiez votre connexion.
server_is_unavailable = Le serveur est en partie en panne. Réessayez bientôt.
room_was_lost = Le serveur a perdu ce salon.
round_is_void = Le reste du match est annulé.
round_not_kept = Le serveur n’a pas pu garder cette manche. Elle est dans vos records.
server_is_older = Le serveur a un Fourfall plus ancien. Demandez à son admin de le mettre à jour.
server_is_newer = Le serveur a un Fourfall plus récent. Mettez le vôtre à jour pour y jouer.
server_is_newer_than_page = Le serveur a un Fourfall plus récent. Fermez les autres onglets du jeu et rechargez.
room_is_gone = Ce salon n’existe pas. Un salon ferme quand il se vide ou que son serveur s’arrête.
room_is_full = Le salon est plein.
you_were_removed = L’hôte vous a exclu du salon.
joined_elsewhere = Vous avez rejoint le salon depuis une autre fenêtre.
away_too_long = Le serveur est resté trop longtemps sans nouvelles.
too_many_connections = Trop de connexions au serveur depuis votre réseau. Réessayez dans une minute.
too_many_rooms = Trop de salons créés depuis votre réseau. Réessayez dans une minute.
clock_ran_ahead = L’horloge de l’appareil a devancé celle du serveur.
sent_too_much = La limite d’envoi du serveur est dépassée.
server_misunderstood = Le serveur et ce Fourfall ne se sont pas compris.

## Settings

settings = Réglages
setting_language = Langue
setting_language_note = Hors anglais, tout est traduit par IA. Le manuel dit comment corriger.
language_of_system = Système : { $language }
language_did_not_come = { $language } : échec du chargement. Vérifiez la connexion et réessayez.
group_play = Jeu
group_look = Aspect
group_screen_reader = Lecteur d’écran
group_sound = Son
group_touch = Écran tactile
setting_countdown = Décompte
setting_countdown_note = Avant les modes chrono, Versus, Rétro et Master.
countdown_seconds =
    { $seconds ->
        [0] Aucun
       *[other] { $seconds } s
    }
setting_ghost = Fantôme
setting_hole_warning = Alerte de trou
setting_hole_warning_note = Signale un fantôme qui ferait un trou. Les parties jouées ainsi sont hors records.
hole_warning_is_on = L’alerte de trou est activée : cette partie est hors records.
setting_theme = Thème
theme_name =
    { $theme ->
        [light] Clair
        [contrast] Contrasté
       *[dark] Sombre
    }
setting_skin = Skin
skin_name =
    { $skin ->
        [bevelled] Biseauté
        [retro] Rétro
       *[flat] Plat
    }
setting_effects = Effets
setting_effects_note = Doux : ni étincelles, ni secousses, ni pulsation. Aucun en animations réduites.
effects_none = Aucun
effects_gentle = Doux
effects_full = Tous
setting_patterns = Motifs sur les pièces
setting_grid = Quadrillage
setting_reduced_motion = Anim. réduites
system_asks_for_calm = Votre système le demande : rien ne tremble ni ne clignote.
setting_captions = Coups décrits
setting_captions_note = En Zen et Entraînement, la ligne du bas décrit chaque coup.
setting_sound = Son
setting_volume = Volume effets
setting_tune = Volume musique
setting_gestures = Mode tactile
setting_gestures_note = Gestes : glissez pour bouger, balayez vers le bas (drop) ou le haut (hold). Touchez pour tourner, à gauche pour le sens inverse.
touch_buttons = Boutons
touch_gestures = Gestes
setting_left_handed = Boutons pour gaucher
setting_rules = Règles
rules_name =
    { $rules ->
        [classic] Classique
        [easy-spin] Easy Spin
        [league] League
        [retro] Rétro
        [master] Master
       *[modern] Moderne
    }
rules_note =
    { $rules ->
        [classic] Pièces au hasard, un aperçu, peu de kicks
        [easy-spin] Ni kicks ni hold
        [league] SRS+, spins de toute pièce et surge
        [retro] Sans kicks, hold, fantôme ni hard drop
        [master] Un kick de chaque côté, ni hold ni hard drop
       *[modern] Kicks SRS, T-spins et combos
    }
setting_first_level = Niveau initial
setting_master_level_note = Seul un départ au niveau 0 compte aux records.
setting_dig_goal = Lignes
row_count =
    { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }
setting_opponent = Adversaire
setting_first_to = Premier à
win_count =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
setting_difficulty = Difficulté
easy = Facile
medium = Moyen
hard = Difficile
your_data = Vos données
export = Exporter
export_phrase = réglages, records et replays
import = Importer
import_phrase = ajoute parties et réglages
storage_lasts = Ce navigateur accepte de garder vos données.
storage_may_go = Ce navigateur ne garantit pas vos données et peut les effacer en votre absence. Exportez-les de temps en temps.
why_taps = Ce terminal ne signale pas les touches relâchées, donc chaque appui est bref : utilisez les touches mur et sol. kitty, foot, Ghostty, Alacritty, iTerm2 et Windows Terminal le font, hors tmux.
needs_releases = { $rules } exige le relâchement des touches, non signalé par ce terminal.
where_releases_are = Les touches maintenues marcheront mal. kitty, foot, Ghostty, Alacritty, iTerm2 et Windows Terminal signalent le relâchement, hors tmux.

## Handling

handling = Handling
handling_phrase = DAS { $das } ms, ARR { $arr } ms
handling_preset = Preset
preset_relaxed = Détendu
preset_standard = Standard
preset_quick = Rapide
preset_expert = Expert
preset_own = Perso
setting_units = Unités de
setting_units_note = Pour copier le handling d’un autre jeu, choisissez-le et entrez ses valeurs.
frames_and_ms = { $frames } F · { $ms } ms
setting_sdf = SDF
setting_sdf_note = Multiplicateur de vitesse du soft drop. Au-delà de 40, droit au sol.
setting_soft_speed = Vitesse soft drop
soft_speed =
    { $speed ->
        [0] Lente
        [1] Moyenne
        [2] Rapide
        [3] Ultra
       *[4] Immédiate
    }
setting_das = DAS
setting_das_note = Délai avant qu’une direction maintenue se répète.
setting_arr = ARR
setting_arr_note = Temps entre deux répétitions. À 0, droit au mur.
setting_soft_das = DAS soft drop
setting_soft_das_note = Délai avant qu’un soft drop tenu se répète.
setting_soft_arr = ARR soft drop
setting_soft_arr_note = Temps par ligne. À 0, droit au sol.
setting_dcd = DCD
setting_dcd_note = Pause du DAS chargé quand une pièce apparaît ou tourne.
setting_drop_guard = Anti-misdrop
setting_drop_guard_note = Durée où le drop est ignoré après un verrouillage.
setting_das_cancel = DAS cancel
setting_das_cancel_note = Relâcher une direction relance la charge de l’autre.
setting_handling_everywhere = Aussi en Classique, Easy Spin
try_it = Essayer
stop_trying = Fin de l’essai
hint_stop = arrêter
back_to_defaults = Valeurs par défaut
applies_from_next_game = Prend effet à la prochaine partie.

## Controls

controls = Commandes
controls_phrase = le rôle des touches
two_on_left = À deux : à gauche
two_on_right = À deux : à droite
no_key = aucune
key_moved = { $key } passe de « { $from } » à « { $to } ».
capture_advice = Pressez une touche, un bouton ou un stick pour l’ajouter, ou l’un de ceux-ci pour le retirer.
take_all_away = Tout retirer
reset_keys = Rétablir
add_enter = Lier Entrée
take_enter_away = Délier Entrée
hint_clear = vider, puis rétablir
hint_cancel = annuler

## Help. Each key is the message key_in_brackets, or nothing on a touch screen.

help = Aide
picture = Image
key_in_brackets = { " " }({ $key })
topic_rows = Lignes
topic_hold = Hold
topic_t_spins = T-spins
topic_spins = Spins
topic_surge = Surge
topic_combos = Combos
topic_dropping = Chute
topic_shifting = Déplacement
topic_levels = Niveaux
topic_instant_falling = Chute immédiate
topic_grades = Grades
help_rows = Bougez, tournez et lâchez la pièce{ $key } : elle tombe dans son contour. Une ligne pleine s’efface. Pile en haut, partie perdue.
help_hold = Ce S ne va nulle part sans laisser de trou. Le hold{ $key } le met de côté.
help_held = La pièce suivante le remplace, et un autre hold ramènera le S. Un seul hold par pièce.
help_slot = Un T ne peut pas tomber dans un slot couvert. Redressez-le et descendez-le à fond en soft drop{ $key }.
help_spin = Puis tournez-le{ $key }. Avec trois coins occupés, c’est un T-spin : en Moderne, ces deux lignes valent 1 200 au lieu de 300.
help_fault = La finesse, c’est poser chaque pièce en un minimum d’appuis. Trois appuis mènent ce O ici : c’est une faute.
help_finesse = Deux suffisent : maintenez gauche{ $left } jusqu’au mur, puis un coup à droite{ $right }. Un exercice vous y entraîne.
help_das = Maintenez une direction : la pièce avance d’une case, puis attend. C’est le DAS.
help_arr = Puis elle repart, un pas à chaque ARR. À 0, elle file droit au mur. Essayez les deux dans Réglages, Handling.
help_league_spins = Toute pièce peut faire un spin. Tournez-la là où elle ne peut plus bouger, comme ce S : c’est un mini. Ses lignes prolongent le back-to-back.
help_league_surge = Quads et spins d’affilée forment une chaîne de back-to-back. Cassez-en une de quatre ou plus, c’est le surge : une ligne envoyée par maillon.
help_league_combos = Dans un combo, chaque coup envoie un quart de plus que seul, par coup qui l’a précédé. Gardez donc les plus gros pour la fin.
help_retro_dropping = Ni hard drop, ni fantôme, ni hold, ni kick. Maintenez le soft drop{ $key }, à refaire à chaque pièce. Dès qu’elle bute, elle se verrouille.
help_retro_shifting = Une direction maintenue{ $key } démarre lentement, sans votre handling. Gardez-la enfoncée entre deux pièces : elle reste chargée.
help_retro_quads = Un quad vaut 30 singles. À côté de la grille : la part de vos lignes faites en quads, et les pièces depuis le dernier I.
help_master_levels = Chaque pièce ou ligne ajoute un niveau, mais seule une ligne passe la centaine. Pas de hard drop : le soft drop{ $key } verrouille au contact.
help_master_falling = Dès le niveau 500, les pièces apparaissent sur la pile : gardez son centre haut. Maintenez une rotation{ $key } et la pièce arrive tournée.
help_master_grades = Les points donnent les grades, de 9 à 1, puis de S1 à S9. GM exige 126 000 au niveau 999 en 13:30, et un bon rythme en route.

## About

about = Infos
about_title = Fourfall { $version }
about_text = Un jeu de puzzle à chute de blocs, libre sous licence MIT. Pas de compte : vos réglages et vos parties restent sur cet appareil.
credits = Crédits
credit_classic = Classique suit les règles de Rafe/react-tetris
credit_easy_spin = Easy Spin suit le jeu décrit sur iameven.com
credit_modern = Les règles Moderne sont celles que les joueurs du genre Tetris ont établies et consignées. Tetris est une marque de son titulaire, qui n’a aucun lien avec ce jeu.

## Other games' replays

reading_replay = Lecture du replay…
reader_failed = Le lecteur de replays d’autres jeux n’a pas pu être chargé. Vérifiez la connexion et réessayez.
which_round = Manche
round_result = Résultat
round_was_won = Gagné
match_rounds_won = Victoires
scored_our_way = Score selon les règles de Fourfall.
moves_may_differ = Des coups peuvent différer.
not_exact = { $program }, inexact
differs_from_record = Partie inexacte : elle ne finit pas comme { $program } l’a noté, donc certains coups ne sont peut-être pas du joueur.

## Opening things

cannot_open_replay = Impossible d’ouvrir ce replay : { $why }.
opened_nothing = Il n’y a rien à ouvrir : c’est vide.
opened_plain_text = C’est du texte brut, sans replay, lien ni fumen.
opened_other_address = Cette adresse n’a ni replay ni fumen. Si c’est un lien court, suivez-le d’abord.
opened_foreign_address = Ce replay est sur le site d’un autre jeu, inaccessible à Fourfall. Téléchargez-le ou copiez son code là-bas, puis ouvrez-le ici.
opened_other_json = On dirait du JSON, mais sans champ « fourfall » : ce n’est ni un replay ni un export.
opened_other_file = C’est un autre type de fichier. Fourfall ouvre ses replays, liens et exports, les fumens, et les replays de TETR.IO et Jstris.
fumen_old = Ce fumen est d’un ancien format. Recopiez-le depuis un éditeur de fumens, pour qu’il commence par v115@.
fumen_bad_character = Impossible d’ouvrir ce fumen : il contient un caractère invalide.
fumen_too_many_pages = Impossible d’ouvrir ce fumen : il dépasse la limite de 10 000 pages.
fumen_cut_short = Impossible d’ouvrir ce fumen : il est tronqué.
fumen_damaged_well = Impossible d’ouvrir ce fumen : une grille est corrompue.
fumen_piece_outside = Impossible d’ouvrir ce fumen : une pièce est hors de la grille.
link_unknown_mode = Le lien indique un mode inconnu de Fourfall.
link_bad_seed = La seed du lien doit être un entier de 0 à 4294967295.
bot_failed = Le bot n’a pas pu être chargé, ou s’est arrêté. Vérifiez la connexion et réessayez.

## Saved data

imported =
    { $count ->
        [one] { $count } nouvelle partie importée.
       *[other] { $count } nouvelles parties importées.
    }
imported_with_settings =
    { $count ->
        [one] Réglages et { $count } nouvelle partie importés.
       *[other] Réglages et { $count } nouvelles parties importés.
    }
import_damaged = Rien n’a été importé : fichier tronqué ou corrompu ({ $detail }).
import_newer = Rien n’a été importé : le fichier vient d’un Fourfall plus récent.
import_bad_item = Rien n’a été importé : l’élément { $number } est illisible, car { $why }.
saved_unreadable = La sauvegarde « { $key } » est illisible et reste telle quelle : { $why }.
set_aside =
    { $count ->
        [one] Un élément est corrompu : { $keys }. Il est mis de côté et reste dans les exports.
       *[other] { $count } éléments sont corrompus : { $keys }. Ils sont mis de côté et restent dans les exports.
    }
and_more = et { $count } de plus
no_desk = Impossible d’enregistrer ici réglages et parties en cours : { $why }. Vous pouvez jouer, et exporter vos données dans Réglages.
settings_not_saved = Changement non enregistré : { $why }. Il vaut jusqu’à votre départ et figure dans les exports.
game_not_saved = Partie en cours non enregistrée : { $why }. Vous pouvez continuer, et exporter vos données dans Réglages.
record_not_saved = Cette partie n’a pas été enregistrée en entier : { $why }. Exportez vos données dans Réglages avant de partir.
no_archive = Impossible de mettre vos records à jour : { $why }. Rien n’a été supprimé. Nouvel essai au prochain lancement.
importing = Import : { $percent } %
imported_lessons =
    { $count ->
        [one] { $count } leçon réussie de plus.
       *[other] { $count } leçons réussies de plus.
    }
imported_paused =
    { $count ->
        [one] { $count } partie en pause dans le menu.
       *[other] { $count } parties en pause dans le menu.
    }
import_stopped =
    { $count ->
        [0] Des analyses ou autres éléments n’ont pas été importés : { $why }.
        [one] { $count } autre partie du fichier non importée : { $why }.
       *[other] { $count } autres parties du fichier non importées : { $why }.
    }
exporting = Export : déjà { $items } éléments
exported_in_parts = Vos données ne tiennent pas en un fichier : il en faut { $parts }. Importez-les tous.
export_not_whole = Certains records sont illisibles et peuvent manquer à cet export.
why_archive_is_newer = ils viennent d’un Fourfall plus récent
why_damaged = son contenu est corrompu
why_newer = son contenu vient d’un Fourfall plus récent
why_foreign = son nom est inconnu de Fourfall
why_full = le stockage est plein

## In a browser

why_storage_forbidden = le navigateur interdit le stockage
ask_for_server = Adresse d’un serveur Fourfall :
ask_for_text = Collez un lien, un fumen ou un code replay Jstris :
copied = Copié, prêt à être collé.
copy_this = Cette page n’a pas accès au presse-papiers : copiez le texte ici.
copied_bare_link = Copié. Ce fichier n’a pas d’adresse à partager : collez le texte dans un Fourfall, sous Replays, Coller un lien.
copy_this_bare_link = Copiez le texte ici. Ce fichier n’a pas d’adresse à partager : collez le texte dans un Fourfall, sous Replays, Coller un lien.
open_text = Ouvrir
cancel = Annuler
file_too_large = Fichier trop gros : la limite est de 16 Mio pour un replay et 128 Mio pour un export.
file_unreadable = Le navigateur n’a pas pu lire ce fichier.

## In a terminal

window_too_small = Fourfall exige { $least_width } sur { $least_height }, et cette fenêtre fait { $width } sur { $height }. Agrandissez-la, ou Q pour quitter.
type_a_server = Tapez ou collez l’adresse d’un serveur Fourfall. Échap annule.
server_is_not_secure = Connexion sécurisée impossible : { $why }.
more_wells =
    { $count ->
        [one] +{ $count } autre
       *[other] +{ $count } autres
    }
type_a_name = Tapez ou collez un lien, un fumen ou un nom de fichier. Échap annule.
copied_if_allowed = Copié, si ce terminal le permet, et affiché quand vous quitterez.
saved_file = Enregistré : { $path }
cannot_save_file = Impossible d’écrire { $path } : { $why }.
cannot_read_file = Impossible de lire { $path } : { $why }.
