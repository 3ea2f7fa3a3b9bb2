### Spanish (neutral, with tú). Model-translated: docs/languages.md says how to correct it.
###
### well = tablero (the open column = pozo), stack = pila, row = fila, line = línea, clear = limpiar
### hold = reserva, drop = soltar, soft drop = caída suave, hard drop = caída rápida, turn = girar
### lock = fijarse, ghost = fantasma, garbage = basura, dig = excavar, handling = manejo
### hole = hueco, gap = espacio, slot = ranura, step = escalón, cliff = desnivel, overhang = saliente
### game, match, run = partida, rated match = duelo, ladder = competitivo, leaderboard = ranking
### drill = ejercicio, review = análisis, mistake = error, fault = fallo, opener = apertura
### Kept: spin, T-spin, quad, combo, back-to-back, perfect clear, finesse, kick, tuck, surge,
### replay, rating, ranked

## Numbers

thousands_separator = { "." }
decimal_separator = ,

## Joining

list_of_two = { $first }, { $second }
two_sentences = { $first } { $second }
side_by_side = { $first } · { $second }
place_of = { $place } de { $count }
ordinal = { $place }.º
names_and_more = { $names } y { $count } más
as_sentence = { $words }.
percent = { $percent }%
ms_and_frames = { $ms } ms · { $frames } F
level_number = Nivel { $level }
line_count =
    { $count ->
        [one] { $count } línea
       *[other] { $count } líneas
    }
just_now = ahora mismo
minutes_ago = hace { $minutes } min
hours_ago =
    { $hours ->
        [one] hace { $hours } hora
       *[other] hace { $hours } horas
    }
days_ago =
    { $days ->
        [one] hace { $days } día
       *[other] hace { $days } días
    }

## Any screen

back = Atrás
done = Listo
play = Jugar
next_one = Seguir
on = Sí
off = No
less = Menos
more = Más
play_mode = Jugar { $mode }
labelled_value = { $label }: { $value }
hint_choose = elegir
hint_change = cambiar
hint_type = escribir valor
hint_select = aceptar
hint_back = atrás
hint_move = mover
hint_drop = soltar
hint_turn = girar
hint_hold = reserva
hint_quit = salir

## Keys

key_space = Espacio
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Retroceso
key_shift = Shift
key_right_shift = Shift der.
key_ctrl = Ctrl
key_right_ctrl = Ctrl der.
key_alt = Alt
key_right_alt = Alt der.
key_on_pad = Mando { $button }
key_on_stick = Stick { $arrow }
key_axis_high = Eje { $number } +
key_axis_low = Eje { $number } −

command_left = Izquierda
command_right = Derecha
command_soft = Caída suave
command_drop = Soltar
command_cw = Girar
command_ccw = Giro inverso
command_flip = Giro 180°
command_hold = Reserva
command_wall_left = Pared izq.
command_wall_right = Pared der.
command_floor = Suelo
command_say_heights = Leer las alturas
command_say_landing = Leer dónde cae
pause = Pausa
restart = Reiniciar
mute = Silencio
unmute = Sonido
undo = Deshacer
redo = Rehacer
hint = Pista

## Modes

mode_classic = Clásico
mode_classic_phrase = Aguanta cuanto puedas
mode_classic_sentence = Acelera cada 20 líneas. Aguanta cuanto puedas.
mode_easy_spin = Giro fácil
mode_easy_spin_phrase = Mientras la muevas, espera
mode_easy_spin_sentence = Sin kicks, pero la pieza espera mientras la muevas.
mode_easy_spin_instructions = Llena filas para limpiarlas. 1, 2, 3 o 4 a la vez dan 1, 4, 9 o 16 puntos. La pieza no cae mientras la muevas.
mode_marathon = Maratón
mode_marathon_phrase = 150 líneas
mode_marathon_sentence = Puntúa al máximo en 150 líneas. Acelera cada 10.
mode_sprint = Sprint
mode_sprint_phrase = 40 líneas contra el reloj
mode_sprint_sentence = Limpia 40 líneas a toda velocidad.
mode_ultra = Ultra
mode_ultra_phrase = Dos minutos
mode_ultra_sentence = Puntúa al máximo en dos minutos.
mode_dig = Excavar
mode_dig_phrase = Limpia la basura
mode_dig_sentence = Ábrete paso por la basura a toda velocidad.
mode_zen = Zen
mode_zen_phrase = Sin prisa, sin fin
mode_zen_sentence = Nada cae hasta que lo sueltas, y no puedes perder.
mode_retro = Retro
mode_retro_phrase = Al estilo de 1989
mode_retro_sentence = Al estilo del juego de NES: sin reserva, fantasma ni caída rápida.
mode_master = Maestro
mode_master_phrase = Gana un grado
mode_master_sentence = Al estilo del arcade: llega al nivel 999 y gana un grado.
mode_custom = A medida
mode_custom_phrase = Con tus reglas
mode_custom_sentence = Elige las reglas y la meta, y comparte el juego con un enlace.
mode_versus = Versus
mode_versus_phrase = Vence al bot
mode_versus_sentence = Limpia filas para enviar basura. Vence al bot.
mode_practice = Práctica
mode_practice_phrase = Deshacer y pistas
mode_practice_sentence = Nada cae. Deshaz cualquier jugada o pide una pista.
mode_with_goal = { $mode } { $goal }

## Home, and behind its doors

solo = Solo
solo_phrase = { $first } y { $count } más
bot_or_friend = El bot o alguien a tu lado
bot_at_levels =
    { $count ->
        [one] El bot, con { $count } nivel
       *[other] El bot, con { $count } niveles
    }
bot_or_two_people =
    { $count ->
        [one] El bot, o dos personas en un teclado
       *[other] { $count } niveles de bot, o dos personas en un teclado
    }
learn = Aprender
learn_phrase =
    { $mistakes ->
        [0] Lecciones, ejercicios, Práctica
        [one] Ejercicios y { $mistakes } error pendiente
       *[other] Ejercicios y { $mistakes } errores pendientes
    }
drills_phrase = Finesse, puzles y aperturas
learn_to_play = Aprende a jugar
daily_race = Reto diario
daily_race_phrase = El mismo { $mode } para todos
best_today = Tu récord de hoy: { $result }
watch_bot = Ver al bot
how_it_works = Guía de { $rules }
hint_watch_bot = ver al bot
paused_game = En pausa
piece_count =
    { $count ->
        [one] { $count } pieza
       *[other] { $count } piezas
    }
quit = Salir
best_is = Récord { $result }
last_five = últimas 5: { $mean }
seed_number = Semilla { $seed }
suggested_level = Según tus rondas, prueba el nivel { $level }.

## Custom games

ready_sprint_20 = Sprint 20
ready_sprint_20_phrase = 20 líneas contra el reloj
ready_sprint_100 = Sprint 100
ready_sprint_100_phrase = 100 líneas contra el reloj
ready_endless = Maratón sin fin
ready_endless_phrase = Acelera cada 10 líneas y nunca acaba
ready_survival = Resistencia
ready_survival_phrase = Sube basura cada 3 segundos. Aguanta.
ready_combo = Combo
ready_combo_phrase = Cuatro columnas: tu mejor combo en dos minutos
ready_invisible = Invisible
ready_invisible_phrase = Cada pieza se oculta a los 3 s de fijarse
your_own = Los tuyos: { $count } de { $most }
design_a_game = Crear un juego
hint_rules = reglas
hint_new = nuevo
see_rules = Reglas
custom_unnamed = Juego a medida
custom_first_name = Mi juego
custom_name = Nombre
no_goal = Hasta perder
garbage_row_count =
    { $count ->
        [one] { $count } fila de basura
       *[other] { $count } filas de basura
    }
with_garbage = basura cada { $time }
with_walls = 4 columnas
with_fading = pila invisible
with_other_rules = { $name }, con otras reglas
under_rules = reglas de { $rules }
under_changed_rules = como { $rules }, con cambios
in_ms = { $count } ms
in_seconds = { $count } s
in_minutes = { $count } min
ranked_by_score = Récords por puntos
ranked_by_time = Récords por tiempo
ranked_by_survival = Récords por duración
ranked_by_combo = Récords por combo máximo
ranked_by_lines = Récords por líneas
combo = Combo
longest = Máx.
make_a_copy = Copiar
saved_as = Guardado como { $name }. Ahora cada cambio se guarda al instante.
shelf_is_full = No se guardó: ya tienes { $most } juegos a medida, el máximo. Borra uno antes.
ask_for_name = Nombre del juego, de hasta { $most } caracteres:
name_too_long = No se cambió el nombre: admite hasta { $most } caracteres.
delete = Borrar
delete_this_game = ¿Borrar este juego?
records_stay = Se conservan récords y replays.
keep_it = Conservar
delete_it = Borrar
save_this_game = ¿Guardar el juego?
leave_unsaved = Salir sin guardar
imported_custom =
    { $count ->
        [one] Se añadió { $count } juego a medida.
       *[other] Se añadieron { $count } juegos a medida.
    }
imported_no_room =
    { $count ->
        [one] Se omitió { $count } juego a medida: el límite es { $most }.
       *[other] Se omitieron { $count } juegos a medida: el límite es { $most }.
    }

## A custom game's rules

knobs_game = Juego
knobs_hazards = Peligros
knobs_pieces = Piezas
knobs_timing = Tiempos
changed_from = Cambiado. En { $rules }: { $value }.
choice_none = No hay
choice_never = Nunca
choice_at_once = Al fijarse
every_so_long = Cada { $time }
after_so_long = Tras { $time }
knob_like = Reglas base
knob_like_note = Se puntúa según ellas. Abajo ves sus valores, hasta que cambies alguno.
knob_goal = Meta
goal_garbage = Basura
knob_goal_size = Cantidad
knob_levels = El nivel sube
knob_garbage = Fila de basura
knob_garbage_note = Espera en la barra y sube con una pieza que no limpie nada.
knob_walls = Paredes
knob_walls_note = La basura deja 4 columnas libres, para combos.
knob_fade = Ocultar la pila
knob_fade_note = Las piezas fijadas dejan de verse, y no hay fantasma.
knob_dealing = Reparto
dealing_random = Al azar
dealing_bags = Bolsas de siete
dealing_retro = De Retro
dealing_master = De Maestro
knob_previews = Próximas
knob_kicks = Kicks
knob_kicks_note = Adónde se desplaza la pieza si no cabe al girar.
kicks_srs = SRS
kicks_srs_plus = SRS+
knob_spins = Spins
knob_spins_note = Solo puntúan con reglas base de Moderno o Liga.
spins_t = Solo la T
spins_all = Toda pieza
knob_attack_note = Cuánto baja la barra al limpiar.
knob_falling = Gravedad
knob_fall = Ritmo de caída
fall_by_level = Por nivel
fall_instant = Inmediato
fall_a_row = { $time } por fila
knob_rest = Reposo
knob_rest_note = Cuánto reposa la pieza en la pila antes de fijarse.
knob_wait = Espera tras fijar
wait_by_height = Por altura
knob_clear_wait = Extra tras limpiar

## Beside the well

the_well = El tablero
the_other_wells = Los tableros de los demás
held_piece = Reserva
next_pieces = Próxima
score = Puntos
level = Nivel
lines = Líneas
dug = Basura
pieces = Piezas
attack = Ataque
time = Tiempo
margin = Margen
pace = Ritmo
quads = Quads
since_i = Sin I
grade = Grado
next_grade_at = { $grade } con
best = Récord
pps = PPS
kpp = KPP
apm = APM
faults = Fallos
you = Tú
bot = Bot
left_player = Izq.
right_player = Der.
series_score = { $own } – { $other }
versus_title = Versus · Nivel { $level }
callout_quad = Quad
callout_t_spin =
    { $rows ->
        [1] T-spin simple
        [2] T-spin doble
        [3] T-spin triple
       *[other] T-spin
    }
callout_mini =
    { $rows ->
        [1] { $piece }-spin mini simple
        [2] { $piece }-spin mini doble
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
callout_new_best = ¡Récord!
callout_margin_time = Fin del margen
callout_combo = Combo { $count }
lesson_gestures = Llena filas. Arrastra para mover y desliza abajo para soltar. Toca para girar; a la izquierda, gira al revés.
lesson_buttons = Llena filas para limpiarlas. Mueve y gira la pieza, y suéltala.
lesson_keys =
    Llena filas para limpiarlas.
    { $left } { $right } mueven,
    { $turn } gira,
    { $drop } suelta.
lesson_hold = { $key } deja una pieza en reserva.

## Paused, and over

paused = En pausa
resume = Seguir
finish = Terminar
quit_to_menu = Salir al menú
end_game = Acabar partida
end_match = Acabar partida
end_this_game = ¿Acabar partida?
end_this_match = ¿Acabar partida?
round_counts_as_lost = Esta ronda contará como derrota en tus récords.
game_is_kept = se guarda
keep_playing = Seguir jugando
end_it = Acabar
match_given_up = Partida abandonada
playing_elsewhere = Esa partida se está jugando en otra ventana.
played_on_elsewhere = Esta partida continuó en otra ventana. Así está ahora.
ended_elsewhere = Esa partida se terminó en otra ventana.
on_a_known_seed = { $verdict }, con semilla conocida
game_over = Se acabó
lost_no_room = Una pieza no cupo al aparecer.
lost_locked_above = Una pieza se fijó sobre el tope.
lost_pushed_out = La basura sacó la pila por arriba.
side_lost = { $side }: { $why }
time_up = ¡Tiempo!
finished = Terminado
won_round =
    { $winner ->
        [you] Ganaste la ronda
        [bot] El bot ganó la ronda
        [left] Ronda: ganó izquierda
        [right] Ronda: ganó derecha
       *[nobody] Empate
    }
won_match =
    { $winner ->
        [you] Ganaste la partida
        [bot] El bot ganó la partida
        [left] Partida: ganó izquierda
        [right] Partida: ganó derecha
       *[nobody] Empate
    }
not_for_records = No vale para récords
first_record = Tu primer récord
new_best = Nuevo récord, por { $margin }
new_best_grade = Nuevo récord
your_best = Tu récord: { $result }
lines_at_level = { $lines }, en nivel { $level }
lines_by_quads = Líneas en quads
longest_drought = Mayor racha sin I
pieces_a_second = Piezas/segundo
keys_a_piece = Teclas/pieza
finesse_faults = Fallos de finesse
attack_a_minute = Ataque/minuto
quads_and_spins = Quads y T-spins
round_lasted = La ronda duró { $time }.
count_singles =
    { $count ->
        [one] { $count } simple
       *[other] { $count } simples
    }
count_doubles =
    { $count ->
        [one] { $count } doble
       *[other] { $count } dobles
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
longest_combo = combo de { $length }
play_again = Otra partida
next_round = Otra ronda
try_level = Probar nivel { $level }
review = Analizar
watch = Ver
share = Enviar
menu = Menú

## Spoken. Columns count from the left, and rows from the floor.

say_pose =
    { $facing ->
        [flat] { $piece } horizontal
        [upright] { $piece } vertical
        [up] { $piece } hacia arriba
        [right] { $piece } hacia la derecha
        [down] { $piece } hacia abajo
        [left] { $piece } hacia la izquierda
       *[none] { $piece }
    }, { $width ->
        [1] columna { $left }
       *[other] columnas { $left } a { $right }
    }.
say_columns =
    { $width ->
        [1] Columna { $left }.
       *[other] Columnas { $left } a { $right }.
    }
say_rows =
    { $height ->
        [1] Fila { $bottom }.
       *[other] Filas { $bottom } a { $top }.
    }
say_placed =
    { $rows ->
        [0] Colocada.
        [one] Limpiaste { $rows } fila.
       *[other] Limpiaste { $rows } filas.
    }
say_feat = { $name }.
say_emptied = El tablero se llenó y ahora está vacío.
say_holding = En reserva: { $piece }.
say_next = Después: { $pieces }.
say_blocked = Bloqueada.
say_keys = { $heights } lee las alturas, y { $landing }, dónde cae.
say_heights =
    Alturas: { $heights }. { $holes ->
        [one] { $holes } hueco.
       *[other] { $holes } huecos.
    }
say_landing =
    Cae en { $height ->
        [1] la fila { $bottom }
       *[other] las filas { $bottom } a { $top }
    }{ $cleared ->
        [0] { " " }y
        [one] , limpia { $cleared } fila y
       *[other] , limpia { $cleared } filas y
    } { $holes ->
        [0] no deja huecos
        [one] deja { $holes } hueco
       *[other] deja { $holes } huecos
    }.
say_cell = Columna { $column }, fila { $row }: { $block }.
say_empty_cell = Columna { $column }, fila { $row }: vacía.

## Records and replays

records = Récords
replays = Replays
mode = Modo
recent = Recientes
no_games = Aún no hay partidas. Las que juegues se guardan aquí, con su replay.
beat_level = Victoria, nivel { $level }
lost_to_level = Derrota, nivel { $level }
level_beaten = nivel { $level }
grade_name = Grado { $grade }
grade_at_level = grado { $grade }, nivel { $level }
grade_level_and_time = Grado { $grade }, nivel { $level }, { $time }
two_people = Dos personas
unfinished = Sin terminar
game_details =
    { $pieces ->
        [one] { $pieces } pieza
       *[other] { $pieces } piezas
    } · { $when }
won_and_lost = { $won } gan., { $lost } perd.
last_games =
    { $count ->
        [one] Última partida
       *[other] Últimas { $count } partidas
    }
chart_range = { $least } a { $most }
mean_of_last = Media, últimas { $count }
share_finished = Terminadas
share_finished_value = { $percent }%, { $finished } de las últimas { $started }
finesse_trend = Piezas sin fallos de finesse
lower_and_green = Menos es mejor. En verde, los récords.
higher_and_green = Más es mejor. En verde, los récords.
accuracy_chart = Precisión en los análisis
last_accuracy = última: { $percent }%
commonest_mistake = Error más común
commonest_value = { $habit }, { $count } de { $all }
your_games = Tus partidas
all_modes = Todos
page_of_games = Página
older_games = Anteriores
all_games = Las { $count } partidas
best_on_known_seeds = Con semilla conocida
marked_known_seed = { $result } (semilla conocida)
left_won = Dos personas: ganó izq.
right_won = Dos personas: ganó der.
green_won_red_lost = Cada barra marca el nivel del bot. Verde es victoria; rojo, derrota.
rounds_in_rooms = Salas
place_among = { $place }, con { $names }
higher_place_is_better = Más alto es mejor puesto. Verde es el 1.º.
open_replay_file = Abrir un replay
replay_file_note = De Fourfall, TETR.IO (.ttr, .ttrm) o Jstris
or_drop = o arrástralo hasta aquí
paste_link = Pegar enlace
paste_link_note = O un fumen, o un código de Jstris
replay_missing = Esa partida no tiene replay.
replay_unreadable = No se puede leer ese replay.
replay_title = Replay · { $mode }
replay_of_one = Partida de { $mode }.
replay_of_two = { $mode }: { $first } contra { $second }.
replay_of_many = { $mode }, entre { $count } jugadores.
replay_first = Victoria: { $names }.
replay_came = { $name }: { $place } puesto.
shown_well = Tablero
player = Jugador
other_player = Rival
has_lost = Derrota
replay_is_last_part = Es el final de una partida más larga.
replay_stops = Se detiene en { $time }.
replay_lost = Derrota en { $time }.
replay_finished = Se completó en { $time }.
replay_time_up = El tiempo acabó con { $score } puntos.
replay_won_by = Victoria: { $winner }, en { $time }.
replay_grade = Logró el grado { $grade }, en el nivel { $level }.
replay_drawn = Ambos perdieron en { $time }.
link_would_not_open = No se creó el enlace, porque no se podría abrir: { $why }.
file_would_not_open = No se guardó el archivo, porque no se podría abrir: { $why }.
position = Posición
opening_replay = Abriendo, { $percent }%
play_replay = Seguir
last_piece = Pieza ant.
next_piece = Pieza sig.
speed = Ritmo
speed_value =
    { $quarters ->
        [1] ¼×
        [2] ½×
       *[other] { $times }×
    }
save = Guardar

## Challenges

race_this_game = Aceptar el reto
race_again = Repetir reto
send_result_back = Enviar tu resultado
ghost_player = Fantasma
challenger = Retador
to_beat = A batir
ahead = delante
behind = detrás
even = Empate
dead_heat = Empate exacto
won_by = Ganó: { $winner }, por { $margin }
seconds_and_thousandths = { $seconds }{ $thousandths } s
longer_combo = { $count } de combo
point_count =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
grade_count =
    { $count ->
        [one] { $count } grado
       *[other] { $count } grados
    }
level_count =
    { $count ->
        [one] { $count } nivel
       *[other] { $count } niveles
    }

## What a game shows

seconds_short = { $seconds } s
where_the_time_went = Uso del tiempo
time_thinking = pensando { $time }
time_moving = moviendo { $time }
work_on =
    { $habit ->
        [holes] Para mejorar: huecos
        [rough-stack] Para mejorar: pila irregular
        [no-quads] Para mejorar: quads
        [wasted-ts] Para mejorar: T desperdiciadas
        [slow-digging] Para mejorar: excavación
        [hesitation] Para mejorar: indecisión
       *[finesse] Para mejorar: finesse
    }
habit_measure =
    { $habit ->
        [holes] Piezas que dejan huecos
        [rough-stack] Piezas que desnivelan
        [no-quads] Líneas sin quad ni spin
        [wasted-ts] T sin spin
        [slow-digging] Piezas por fila de basura
        [hesitation] Tiempo perdido en pausas
       *[finesse] Piezas con fallo de finesse
    }
nothing_to_work_on = Nada que destacar
no_bad_habit = Ningún hábito te frenó. El análisis muestra cada pieza.
too_short_to_tell = Partida muy corta para revelar un hábito.
see_the_first = Ver la primera
evidence_holes = { $count } de { $pieces } piezas dejaron huecos. Busca un lugar que no tape celdas vacías, aunque sea más alto.
evidence_rough_stack = { $count } de { $pieces } piezas dejaron dos o más desniveles de tres filas. Llena primero lo más bajo.
evidence_no_quads = Ningún quad en { $lines } líneas. Deja libre una columna y limpia cuatro filas a la vez con una I.
evidence_few_quads = { $count } de { $lines } líneas salieron sin quad ni spin. Deja libre una columna y limpia cuatro filas a la vez con una I.
evidence_no_attack = Basura y combos aparte, { $count } de { $lines } líneas salieron sin quad ni spin, y eso envía poco. Deja libre una columna para quads.
evidence_wasted_ts = { $count } de { $ts } T no limpiaron nada con spin. Prepara una ranura cuando veas venir la T, o resérvala.
evidence_slow_digging =
    { $rows ->
        [0] { $pieces } piezas no limpiaron basura. Deja libre la columna del próximo hueco.
        [one] { $pieces } piezas limpiaron una fila de basura. Deja libre la columna del próximo hueco.
       *[other] { $pieces } piezas limpiaron { $rows } filas de basura. Deja libres las columnas de los dos próximos huecos.
    }
evidence_pauses = { $count } pausas costaron { $time }. Decide dónde irá la próxima pieza mientras mueves esta.
evidence_stuck = { $count } pausas costaron { $time }; en { $stuck }, la pieza no tenía un buen lugar. Deja un escalón para S y Z, y un llano para la O.
evidence_finesse = { $count } de { $pieces } piezas usaron teclas de más, { $extra } en total. Aprende el camino más corto a cada lugar.
instance_holes =
    { $count ->
        [one] Tapó la celda sombreada.
       *[other] Tapó las { $count } celdas sombreadas.
    }
instance_cliffs = Dejó la pila con { $count } desniveles de tres filas o más.
instance_small_clear =
    { $rows ->
        [one] Limpió una fila que podía esperar a un quad.
       *[other] Limpió { $rows } filas que podían esperar a un quad.
    }
instance_wasted_t = Esta T no limpió nada con spin.
instance_stall = Desde aquí, { $count } o más piezas seguidas no limpiaron basura.
brief_holes =
    { $count ->
        [one] tapó una celda
       *[other] tapó { $count } celdas
    }
brief_cliffs = { $count } desniveles
brief_wasted_t = sin spin
brief_stall = dejó de excavar
brief_fault =
    { $presses ->
        [one] { $presses } tecla
       *[other] { $presses } teclas
    }, no { $fewest }
piece_time = Llevó { $thinking } pensarla y { $moving } moverla.
piece_was_a_pause = Lo habitual era pensar { $usual }.
piece_had_no_place = Lo habitual era pensar { $usual }, pero esta pieza no tenía un buen lugar.
keys_beside_shortest =
    Pulsado: { $pressed }.
    Más corto: { $shortest }.
no_finesse_fault = Pieza sin fallo de finesse.
keys_are_not_known = Esta partida no tiene teclas que evaluar.
stroke =
    { $button ->
        [left] izquierda
        [right] derecha
        [wall-left] a la pared izquierda
        [wall-right] a la pared derecha
        [cw] giro
        [ccw] giro inverso
        [flip] giro 180°
       *[soft] abajo
    }
stroke_held =
    { $button ->
        [left] mantener izq.
       *[right] mantener der.
    }
stroke_times =
    { $times ->
        [one] { $key }
       *[other] { $key } ×{ $times }
    }
stroke_none = solo soltar
strokes_and_more = { $keys } y más
trend =
    { $way ->
        [improving] Mejorando
        [slipping] Empeorando
       *[steady] Estable
    }. { $measure }: { $lately } en tus últimas { $games } partidas; antes, { $before }.
less_is_better = Menos es mejor.
in_most_recent_games = Es el punto débil que más se repite en tus últimas partidas.

## Review

review_title = Análisis · { $mode }
nothing_to_review = No se colocó ninguna pieza: no hay nada que analizar.
too_long_to_review = Partida muy larga para analizar: el límite es de { $most } piezas.
judging = Evaluando
judging_piece = pieza { $piece } de { $pieces }
go_on_with_review = Seguir con el análisis
accuracy = Precisión
review_summary =
    { $mistakes ->
        [one] { $mistakes } error
       *[other] { $mistakes } errores
    } en { $pieces ->
        [one] { $pieces } pieza
       *[other] { $pieces } piezas
    }
finesse_share = finesse { $percent }%
look_at = Ver
topic_moves = Jugadas
topic_focus = Qué mejorar
topic_time = Tiempo
extra_keys_chart = Teclas de más por pieza
no_pauses = Ninguna pieza tardó mucho más que el resto.
no_faults = Ninguna pieza usó teclas de más.
range_of = { $first } a { $last } de { $count }
the_opponent = Rival
the_turning_point = El momento clave
where_it_was_lost = Dónde se perdió la partida
turned_against = Aquí cambió la ronda: desde entonces, esta pila y su barra fueron más altas que las del rival.
turned_for = Aquí cambió la ronda: desde entonces, la pila y la barra del rival fueron más altas que estas.
cost_chart = Qué costó cada pieza
cost_shown = { $holes } huecos
cost_shown_is_the_game = la partida
piece = Pieza
hint_piece = pieza
try_again = Probar desde aquí
go_to_worst = La peor pieza
show_line = Ver la variante
next_in_line = Seguir la variante
back_to_mistake = Volver al error
nothing_wrong = Esta no tiene nada de malo.
not_judged = Aún sin evaluar.
better_is =
    { $way ->
        [held] Es mejor usar la reserva y poner la { $piece } en los signos +.
       *[plain] Es mejor poner la { $piece } en los signos +.
    }
line_goes_here =
    { $way ->
        [held] Mejor variante, { $place } de { $length }: tras usar la reserva, la { $piece } va aquí.
       *[plain] Mejor variante, { $place } de { $length }: la { $piece } va aquí.
    }
mistake = { $reason }.
mistake_by_slip = { $reason }, quizá por un desliz.
fatal_mistake = { $reason }, y ya no hubo forma de salvarse.
reason_missed_spin =
    { $rows ->
        [1] Se escapó un T-spin simple
        [2] Se escapó un T-spin doble
       *[other] Se escapó un T-spin triple
    }
reason_missed_quad = Se escapó un quad
reason_covered_well = Se tapó el pozo
reason_left_holes =
    { $count ->
        [one] Quedó un hueco más
       *[other] Quedaron { $count } huecos más
    }
reason_covered_garbage = Se tapó el próximo hueco de basura
reason_broke_combo = Se cortó el combo
reason_needs_is =
    { $count ->
        [one] La pila pasó a depender de una I
       *[other] La pila pasó a depender de { $count } I
    }
reason_stacked_higher =
    { $count ->
        [one] La pila subió una fila de más
       *[other] La pila subió { $count } filas de más
    }
reason_topped_out = No quedó forma de salvarse
reason_blocked_entry = Se apiló en el centro, donde salen las piezas
reason_missed_finish = Se escapó la jugada final
reason_missed_perfect_clear =
    { $count ->
        [one] Se escapó un perfect clear
       *[other] Se escapó un perfect clear en { $count } piezas
    }
reason_spoilt_slot =
    { $rows ->
        [2] Se arruinó la ranura de un T-spin doble
       *[other] Se arruinó la ranura de un T-spin triple
    }
reason_missed_tuck = Se escapó un tuck bajo el saliente
reason_sealed_overhang = Se cerró un saliente donde cabía un tuck
reason_buried_hole = Se apiló sobre el hueco por excavar
reason_missed_dig = Siguió tapado un hueco que se podía abrir
reason_missed_clear =
    { $rows ->
        [one] Se apiló en vez de limpiar una fila
       *[other] Se apiló en vez de limpiar { $rows } filas
    }
reason_rough_stack = La pila quedó irregular
habit_missed_spin = No ver un T-spin
habit_missed_quad = No ver un quad
habit_covered_well = Tapar el pozo
habit_left_holes = Dejar huecos
habit_covered_garbage = Tapar la basura
habit_needs_is = Depender de dos I
habit_stacked_higher = Apilar muy alto
habit_broke_combo = Cortar el combo
habit_topped_out = Llegar al tope
habit_blocked_entry = Apilar alto en el centro
habit_missed_finish = No ver el remate
habit_missed_perfect_clear = No ver un perfect clear
habit_spoilt_slot = Arruinar un T-spin
habit_missed_tuck = No ver un tuck
habit_sealed_overhang = Cerrar salientes
habit_buried_hole = Apilar sobre huecos
habit_missed_dig = No destapar huecos
habit_missed_clear = No limpiar a tiempo
habit_rough_stack = Apilar desigual
principle_holes = No tapes celdas vacías: su fila se queda hasta que las destapes.
principle_flat = Mantén la pila baja y plana, para que toda pieza tenga lugar.
principle_quads = Deja libre una columna y resérvale la I.
principle_spins = Deja libre la ranura del T-spin y resérvale la T.
principle_digging = Deja libre el próximo hueco y apila a su lado.
principle_survival = Si la pila está alta o viene basura, limpia lo que puedas.
principle_finishing = Cerca del final, cuenta las filas que faltan y llena solo esas.
principle_combos = En un combo, limpia una fila con cada pieza.
rule_perfect_clear = Con la pila baja, mira si las próximas piezas vacían el tablero.
rule_tuck = Desliza o gira una pieza bajo el saliente antes de construir ahí.
rule_shafts = No dejes más de un pozo hondo: solo una I lo llena.
rule_look_ahead = Cerca del tope, coloca cada pieza para que las siguientes limpien filas.
rule_entry = Cerca del tope, apila a los lados y deja bajas las cuatro columnas centrales.
rule_uncover = Limpia las filas que tapan un hueco antes de construir encima.
praise_perfect_clear = Tablero vaciado.
praise_escape = La pila bajó y quedó fuera de peligro.
praise_spin =
    { $rows ->
        [1] T-spin simple bien visto.
        [2] T-spin doble bien visto.
       *[other] T-spin triple bien visto.
    }
praise_combo = { $count } piezas seguidas limpiaron filas.
praise_tuck = Se llenó un hueco desde el lado.
cost_in_holes = Costó tanto como { $holes } huecos.
cost_of_a_hole = Costó tanto como un hueco.
cost_of_the_game = Costó la partida.
piece_planned = Es parte de un plan.
piece_too_late = Ya ninguna jugada podía salvar la partida.
piece_costly = Sin error claro, pero otro lugar rinde más.
lost_here = Aquí se perdió la partida.

## Drills

drills = Ejercicios
your_mistakes = Tus errores
mistakes_to_solve =
    { $count ->
        [0] Salen de tus análisis
       *[other] { $count } por resolver
    }
none_to_solve = No hay ninguno. Analiza una partida tuya y sus errores aparecerán aquí.
keep_mistakes = Crear puzles con los peores
mistakes_kept = Están en Aprender, Tus errores.
none_due =
    { $days ->
        [one] Nada pendiente. El próximo vuelve en un día o menos.
       *[other] Nada pendiente. El próximo vuelve en { $days } días.
    }
next_is_due =
    { $days ->
        [one] El próximo, en un día o menos
       *[other] El próximo, en { $days } días
    }
finesse = Finesse
finesse_phrase = las teclas justas
puzzles = Puzles
openers = Aperturas
drill_t_spin = T-spins
drill_t_spin_phrase = prepáralo y gira
drill_dig = Excavación
drill_dig_phrase = limpia la basura
drill_perfect_clear = Perfect clears
drill_perfect_clear_phrase = vacía el tablero
drill_flat = Apilado
drill_flat_phrase = sin huecos ni desnivel
drill_quad_phrase = 4 filas a la vez
drill_tki = TKI
drill_tki_phrase = dos bolsas, dos T-spins
drill_dt_cannon = DT cannon
drill_dt_cannon_phrase = un doble y luego un triple
drill_perfect_clear_opener = Apertura perfect clear
drill_perfect_clear_opener_phrase = en 10 piezas
setting_mirrored = En espejo
setting_outlines = Siluetas
drills_are_modern = Ejercicios y lecciones usan las reglas de { $rules }, aunque elijas otras en Práctica.
success_rate =
    { $tries ->
        [one] A la primera en { $right } de { $tries } intento.
       *[other] A la primera en { $right } de los últimos { $tries } intentos.
    }
best_finesse = Tu récord es { $score } de { $pieces }.
to_lesson = Lección: { $name }
to_drill = Entrenar: { $name }
one_moment = un momento…
set_up_position = Crear una posición
set_up_position_phrase = Pinta un tablero y elige sus piezas
paste_fumen_or_link = Pegar un fumen o enlace
paste_fumen_or_link_phrase = Abre la posición de alguien

## Practice

orders_finesse = Pon cada pieza en su silueta con las teclas justas. Por colocar: { $count }.
orders_finesse_by_gestures = Pon cada pieza en su silueta. Con gestos no se cuentan teclas. Por colocar: { $count }.
orders_flat =
    { $count ->
        [one] Coloca { $count } pieza más, sin huecos ni escalones de más de dos filas.
       *[other] Coloca { $count } piezas, sin huecos ni escalones de más de dos filas.
    }
orders_quad =
    { $count ->
        [one] Limpia cuatro filas a la vez con esta pieza.
       *[other] Limpia cuatro filas a la vez, en { $count } piezas o menos y sin crear huecos.
    }
orders_retry = Busca un lugar mejor.
orders_comeback = { $reason } la última vez. Busca un lugar mejor.
orders_t_spin =
    { $count ->
        [one] Limpia dos filas con un T-spin, en { $count } pieza.
       *[other] Limpia dos filas con un T-spin, en { $count } piezas o menos.
    }
orders_dig =
    { $count ->
        [one] Limpia toda la basura con { $count } pieza.
       *[other] Limpia toda la basura con { $count } piezas o menos.
    }
orders_perfect_clear =
    { $count ->
        [one] Vacía el tablero con { $count } pieza.
       *[other] Vacía el tablero con { $count } piezas o menos.
    }
orders_opener = Pon cada pieza en su silueta.
orders_opener_from_memory = Haz la apertura de memoria.
orders_opener_spin = Ahora encaja la T con un giro.
hold_this_one = Reserva esta
undo_to_start_again = Deshaz para repetir esta pieza.
step_to_wall = { $key } hasta la pared
step_to_floor = { $key } hasta el suelo
step_until_locked = { $key } hasta fijarla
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
remark_the_best = Lo mejor
remark_sound = Buen lugar
remark_better = Mejor
remark_a_bit_better = Algo mejor
remark_no_better = No es mejor
remark_mistake = Un error
remark_tops_out = Así pierdes
remark_still_possible = Aún se puede
remark_no_way_now = Ya no sale: deshaz
remark_too_soon = Aún no se sabe
remark_too_many_keys = Teclas de más
remark_not_there = Ahí no
remark_hole = Eso dejó un hueco
remark_cliff = Muy desigual
remark_no_clear = No limpió nada
remark_no_spin = Acaba con el T-spin
remark_short = Aún no: repítelo
back_to_review = Volver al análisis
skip_this_one = Saltar este
forget_this_one = Olvidar este
edit = Editar
copy_link = Copiar enlace
copy_fumen = Copiar fumen
solved = Resuelto
will_come_back = Volverá, para que lo logres a la primera.
comes_back_in =
    { $days ->
        [one] Vuelve mañana.
       *[other] Vuelve en { $days } días.
    }
is_retired = Este ya lo dominas, así que no volverá.
more_to_solve = { $count } más por resolver.
finesse_score = { $score } de { $pieces }
finesse_result = Son tus aciertos a la primera, en { $time }.
after_tki = Fueron dos T-spins dobles, en back-to-back.
after_dt_cannon = Fue un T-spin doble y luego uno triple.
after_perfect_clear_opener = En una partida real, sale con el 61% de las bolsas.
next_is_coming = Un momento…
again = Repetir
play_on = Continuar

## Lessons. A step's words and its "how" must fit in three lines on a phone: about 150 letters.

lessons = Lecciones
lesson_title = Lección { $number }: { $name }
numbered_lesson = { $number }. { $name }
all_lessons_passed = Las superaste todas
passed = superada
step = Paso
pieces_to_place = Faltan
slips = Fallos
step_done = Muy bien
lesson_passed = Lección { $number } de { $count } superada
try_it_unaided = Con Repetir puedes lograrlo a la primera.
on_to_check = Ir a la prueba
on_to_drills = A los ejercicios
how_to_shift =
    { $way ->
        [gestures] Arrástrala a los lados.
        [buttons] Las flechas la mueven.
       *[keys] { $left } y { $right } la mueven.
    }
how_to_turn =
    { $way ->
        [gestures] Un toque la gira.
        [buttons] Las flechas curvas la giran.
       *[keys] { $key } la gira.
    }
how_to_turn_back =
    { $way ->
        [gestures] Toca a la izquierda: gira al revés.
        [buttons] Cada flecha curva gira hacia su lado.
       *[keys] { $key } la gira al revés.
    }
how_to_drop =
    { $way ->
        [gestures] Desliza abajo para soltarla.
        [buttons] Soltar la deja caer.
       *[keys] { $key } la suelta.
    }
how_to_lower =
    { $way ->
        [gestures] Arrastra despacio para bajarla.
        [buttons] Mantén la flecha abajo para bajarla.
        [taps] { $key } la baja.
       *[keys] Mantén { $key } para bajarla.
    }
how_to_hold =
    { $way ->
        [gestures] Desliza arriba para reservar.
        [buttons] El botón Reserva la cambia.
       *[keys] { $key } la reserva.
    }
how_to_wall =
    { $way ->
        [gestures] Con gestos, basta un arrastre.
        [buttons] Mantén una flecha para ir a la pared.
        [taps] { $left } y { $right } van a la pared.
       *[keys] Mantén { $left } o { $right } para ir a la pared.
    }
how_to_hint =
    { $way ->
        [gestures] ¿Dudas? Toca Pista.
        [buttons] ¿Dudas? Toca Pista.
       *[keys] ¿Dudas? Pulsa { $key }.
    }
how_to_undo =
    { $way ->
        [buttons] Así ya no se puede. Toca Deshacer para quitar una pieza.
       *[keys] Así ya no se puede. { $key } deshace una jugada.
    }
rows_name = Primeras filas
rows_move = Una fila llena se limpia. Pon esta pieza donde falta.
rows_turn = Esta tiene que ir de pie. Gírala y ponla donde falta.
rows_check = Ahora sin silueta: limpia las dos filas con estas dos piezas.
rows_moral = En una partida las piezas caen solas, y pierdes si llegan al tope. Limpiar filas mantiene baja la pila.
flat_name = Apilar plano
flat_low = Llena primero lo más bajo. La silueta marca un buen lugar para cada pieza.
flat_lying = Pon las piezas largas en horizontal. Una torre deja un pozo donde pocas caben.
flat_check = Coloca siete piezas, sin huecos ni escalones de más de dos filas.
flat_moral = En una pila casi plana hay lugar para cualquier pieza que venga.
holes_name = Huecos
holes_steps = Un espacio tapado es un hueco, y su fila no se limpia. S y Z piden un escalón. El fantasma indica dónde caerá; en rojo, deja hueco.
holes_hooks = Si el espacio tiene dos de hondo, engancha una J o una L al borde.
holes_check = Coloca seis piezas sin dejar huecos.
holes_moral = Mira bajo el fantasma antes de soltar. En Ajustes hay un aviso de huecos, para jugar sin récords.
digging_name = Excavar
digging_roof = Para llegar a un hueco, limpia la fila que lo tapa. Luego llénalo.
digging_clear_way = Excava desde arriba, sin poner piezas sobre el hueco de la fila de abajo.
digging_check = Limpia las tres filas grises con hasta cinco piezas.
digging_moral = Todo lo que pongas sobre un hueco tendrás que limpiarlo para llenarlo.
quads_name = Quads
quads_drop = Cuatro filas a la vez son un quad, que vale mucho más que cuatro simples. Solo la I lo logra.
quads_build = Llena nueve columnas y deja libre la última hasta que llegue la I.
quads_check = Construye cuatro filas y límpialas todas con la I, sin dejar huecos.
quads_moral = Deja libre una columna a un lado y apila plano en las otras nueve.
hold_name = Reserva y cola
hold_aside = Esta S no encaja, pero viene una I. Reserva la S y haz un quad.
hold_back = Tienes una I en reserva. Coloca la O y luego recupera la I.
hold_check = Mira las próximas piezas antes de soltar. Dos de las tres limpian ambas filas.
hold_moral = Decide dónde irá la próxima pieza mientras mueves esta, y casi nunca tendrás que parar.
finesse_wall = Finesse es usar las teclas justas. Mantener una es mejor que cuatro toques.
finesse_back = Para quedar cerca de la pared, ve hasta ella y retrocede un paso.
finesse_check = Pon cinco piezas en sus siluetas con las teclas justas. Gira por el lado más corto.
finesse_moral = Casi siempre bastan dos movimientos y un giro. El ejercicio de Finesse lo convierte en hábito.
tucks_name = Tucks
tucks_slide = Baja la pieza sin soltarla y deslízala bajo el saliente: es un tuck.
tucks_foot = Una J o una L mete el pie bajo un saliente de poca altura.
tucks_check = Mete una pieza bajo cada saliente y limpia la fila gris.
tucks_moral = Un espacio abierto por un lado aún no es un hueco. Haz un tuck antes de cerrarlo.
spins_name = T-spins dobles
spins_turn = Gira la T una vez, bájala del todo y gírala de nuevo para encajarla.
spins_roof = La ranura necesita techo en una esquina. Hazlo con la O y encaja la T girándola.
spins_check = Llena el espacio, techa la ranura y limpia dos filas con un T-spin.
spins_moral = Un T-spin doble envía tanto como un quad, con la mitad de filas.
combos_name = Combos
combos_twice = Limpiar con una pieza tras otra es un combo. Limpia con estas dos.
combos_shaft = En un pozo de 4 de ancho, cada pieza puede limpiar una fila y dejar tres celdas para seguir.
combos_check = Limpia filas con cinco piezas seguidas.
combos_moral = Cuanto más dura un combo, más puntúa y envía cada limpieza.
cancelling_name = Cancelar
cancelling_quad = La barra junto a la pared es basura en camino. Sube si no limpias nada. Un quad cancela cuatro filas.
cancelling_size = Un simple no cancela nada; un doble, una fila, y un triple, dos. Cancela estas dos.
cancelling_check = Cancela cinco filas, limpiando con cada pieza. Un T-spin doble cancela cuatro. Puedes reservar.
cancelling_moral = En Versus, ten lista una gran jugada y úsala cuando se llene la barra.
opener_name = Una apertura
opener_shape = Las siete piezas vienen en bolsas, así que la primera se puede planear. Llena las siluetas y acaba con el T-spin.
opener_order = La misma forma sale en otro orden. Reserva la T hasta el final.
opener_check = Ahora hazla de memoria. Empieza con la L en la esquina izquierda.
opener_moral = Esa es la TKI. Los ejercicios la llevan hasta un segundo T-spin y tienen dos aperturas más.

## Positions

practise_from_here = Practicar desde aquí
paint_with_keys = Pintar con el teclado
stop_painting = Dejar de pintar
or_drag = O pulsa y arrastra en el tablero.
colour = Color
garbage = Basura
nothing = Nada
queue = Cola
random = al azar
unqueue = Quitar la última pieza
empty_well = Vaciar el tablero
hint_paint = pintar
hint_fill_row = llenar fila
hint_colour = color
hint_done = listo
fumen = Fumen
fumen_page = Página
edit_position = Editar la posición

## Online

online = En línea
online_phrase = Con quien sea, por un enlace
back_to_room = Volver a tu sala
make_room = Crear sala
make_room_note = Tendrás un enlace para enviar. Quien lo abra, entra.
join_by_link = Entrar con enlace
your_name = Tu nombre
ask_for_your_name = Tu nombre, de hasta { $most } caracteres:
server = Servidor
public_rooms = Salas públicas
looking = Buscando…
no_public_rooms = Ahora no hay ninguna.
room_is_playing = En juego
count_players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
no_server_at = Sin respuesta de Fourfall en { $address }.
no_server_chosen = Las salas están en un servidor. Indica su dirección o entra con un enlace.
no_server_for_a_file = Las salas están en un servidor, y este archivo no tiene. Para entrar, abre su enlace en el navegador.
how_to_get_a_server = Cualquiera puede montar uno: fourfall-server --listen 0.0.0.0:4774, o cargo xtask play --lan en el código de Fourfall.
challenge_needs_no_server = Sin servidor, envía un replay y reta a alguien a superarlo.
bad_server_address = Eso no es la dirección de un servidor. Ejemplo: http://192.168.1.5:4774.
bad_room_code = Un código de sala tiene diez letras y cifras. Quizá el enlace esté cortado.
room_is_elsewhere = Esa sala está en { $address }. Abre su enlace en la barra de direcciones.
room_link_has_no_site = Ese enlace no indica en qué servidor está la sala.
made_up_name = { $animal } { $manner }
name_manners = Ágil Alegre Amable Audaz Brillante Capaz Cordial Cortés Elegante Estelar Feliz Feroz Fiel Firme Fuerte Fugaz Genial Gentil Hábil Imparable Jovial Leal Libre Noble Paciente Prudente Radiante Sagaz Sutil Tenaz Valiente Veloz
name_animals = Águila Alce Alpaca Ardilla Bisonte Búho Castor Cisne Colibrí Cóndor Cuervo Delfín Erizo Garza Grulla Halcón Hurón Iguana Jaguar Koala Lémur Liebre Lince Lobo Nutria Orca Panda Puma Quetzal Tejón Tigre Tucán
bot_name = Bot, nivel { $level }
name_is_empty = Falta el nombre.
name_is_too_long = El nombre admite hasta { $count } caracteres.
name_has_hidden = El nombre no admite caracteres ocultos.
name_is_only_dots = No valen solo puntos.

## A room

room = Sala
leave = Salir
leave_room = Salir de la sala
invite = Invita con este enlace
link_is_local = Solo se abre en este equipo. Para que entren otros, inicia el servidor con --lan o --listen 0.0.0.0:4774.
copy_the_link = Copiar
start_match = Empezar
add_bot = Añadir bot
warm_up = Calentar
stop_warming_up = Dejar de calentar
only_watch = Solo mirar
join_in = Unirse
waiting_for_host = { $name } iniciará la partida.
needs_two_players = Hacen falta dos. Envía el enlace o añade un bot.
needs_two_teams = Todos están en el mismo equipo. Elige a alguien para cambiarlo.
first_to = Primero a { $wins }
change_room_options = Cambiar
count_playing = { $count } jugando
count_watching = { $count } mirando
member_is_you = tú
member_is_host = líder
member_is_away = Reconectando
member_is_gone = Ya no está en la sala.
starts_on_rows =
    { $count ->
        [one] empieza con { $count } fila
       *[other] empieza con { $count } filas
    }
member_side = Bando
role_alone = Solo
role_spectator = Mirando
team =
    { $team ->
        [0] Equipo rojo
        [1] Equipo azul
        [2] Equipo verde
       *[3] Equipo amarillo
    }
handicap = Hándicap
handicap_note = Basura al empezar cada ronda. La fija el líder.
remove_member = Expulsar de la sala
changes_between_matches = Esto solo cambia entre partidas.
room_options = Ajustes de sala
only_host_changes = Solo el líder puede cambiarlos.
room_game = Juego
race_of = Carrera: { $mode }
last_one_in_wins = Envía basura y aguanta hasta el final
on_the_same_pieces = Mismas piezas para todos
versus_rules_note = También sirven las reglas de tus juegos a medida.
list_room = Pública
list_room_note = Cualquiera en este servidor puede verla y entrar.
say_something = Decir…
setting_phrases = Mostrar mensajes
phrase_hello = ¡Hola!
phrase_ready = ¡Vamos!
phrase_one_moment = Un momento
phrase_good_luck = ¡Suerte!
phrase_nice = ¡Bien!
phrase_wow = ¡Guau!
phrase_oops = Ups
phrase_close = Por poco
phrase_good_game = Bien jugado
phrase_again = ¿Otra?
phrase_thanks = Gracias
phrase_goodbye = Adiós
member_says = { $name }: { $phrase }
member_came = { $name } entró
member_went = { $name } salió
member_now_hosts = { $name } ahora es líder
you_now_host = Ahora eres líder
in_a_room_of =
    { $count ->
        [one] En una sala, a solas
       *[other] En una sala de { $count }
    }

## A round in a room

command_aim = Apuntar
command_aim_at_next = Otro objetivo
hint_menu = menú
aim = Apuntar
aim_random = Al azar
aim_attacker = Agresor
aim_nearest_the_top = Más alto
round_goes_on = La ronda sigue
back_to_round = Volver a la ronda
leaving_loses = Pierdes esta ronda.
large_well = Mirando a
you_are_done = Tu partida acabó. La ronda sigue.
you_forfeited = Demasiado tiempo con lag: pierdes esta ronda.
has_forfeited = abandono
players_left = { $left } de { $count } en pie
waiting_for_player = { $name } tiene lag
you_won =
    { $prize ->
        [match] Ganaste la partida
       *[round] Ganaste la ronda
    }
someone_won =
    { $prize ->
        [match] { $name } ganó la partida
       *[round] { $name } ganó la ronda
    }
a_draw = Empate
rows_sent = envió { $count }
next_round_is_coming = La próxima ronda va a empezar.
rematch = Revancha
ask_for_rematch = Pedir revancha

## The ladder: the player

the_ladder = Competitivo
your_player = Tu perfil
no_player_yet = Aún sin perfil
how_a_player_is_made = Se crea con tu nombre la primera vez que buscas un duelo o activas Ranked. No pide correo ni contraseña.
player_is_a_key = Tu perfil es una clave secreta en este dispositivo. No se exporta, así que añade otro dispositivo para no perderlo.
your_page = Tu página
name_is_taken = Ese nombre ya está en uso.
add_device = Añadir dispositivo
add_device_note = Tendrás un código de un solo uso, válido { $minutes } minutos.
how_to_use_code = En el otro dispositivo, elige En línea, Tu perfil, Usar un código. Vale una vez, durante { $minutes } min más. No se lo muestres a nadie.
enter_code = Usar un código
enter_code_note = De un dispositivo que ya tenga tu perfil.
ask_for_code = El código que muestra tu otro dispositivo:
code_is_misshapen = El código tiene diez letras y cifras.
code_is_unknown = Código incorrecto, usado o caducado. Pide otro en el otro dispositivo.
device_is_added = Ahora juegas aquí como { $name }.
replace_this_player = Aquí ya juegas como { $name }
replacing_costs = Un código lo cambia por otro perfil. Si este no está en otro dispositivo, perderás para siempre su rating y sus récords.
keep_this_player = Mantener perfil
delete_player = Borrar tu perfil
delete_this_player = ¿Borrar a { $name }?
deleting_costs = El servidor olvida para siempre tu nombre, rating, duelos, partidas y replays, en todos tus dispositivos. Los récords de este se conservan.
delete_it_all = Borrar todo
player_is_deleted = Tu perfil se borró del servidor.
player_is_unknown = El servidor no reconoce el perfil de este dispositivo; quizá se borró. Ve a En línea, Tu perfil.
forget_player = Olvidarlo y empezar de cero
player_is_banned = Quien administra el servidor bloqueó tu perfil.
too_many_players = Se crearon demasiados perfiles desde tu red. Prueba más tarde.
database_is_down = La base de datos del servidor no responde. Prueba en un momento.

## The ladder: rated matches

rated_match = Duelo
rated_match_note = Versus a 2 rondas contra alguien de rating similar. Te avisamos cuando haya rival, y cada uno debe aceptar.
looking_for_opponent = Buscando rival
not_looking = Fuera de la cola
play_meanwhile = Jugar mientras
stop_looking = Dejar de buscar
find_opponent = Buscar rival
in_the_queue = En cola
reconnecting_to_queue = Volviendo a la cola…
out_of_queue = Saliste de la cola.
back_in_queue = Vuelves a estar en cola.
pause_to_accept = Pausa y acepta, { $seconds } s: { $name } { $rating }
opponent_is_found = Rival encontrado
time_to_accept = Tiempo restante
accepting_leaves_room = Si aceptas, sales de tu sala.
accept = Aceptar
decline = Rechazar
match_declined = Lo rechazaste y saliste de la cola.
offer_lapsed = Se encontró rival, pero no aceptaste a tiempo.
waiting_to_accept = Esperando a que { $name } acepte
leave_and_lose = Salir y perder el duelo
rating = Rating
provisional_rating = { $points }?
provisional_note = Un ? indica rating provisional.
rating_change = { $before } → { $after }
your_rating = Tu rating
match_counted = El duelo contó. Tu rating: { $change }
match_is_void = Duelo anulado: ningún rating cambió.
match_is_over = El duelo terminó.
awaiting_verdict = Esperando a que el servidor puntúe el duelo…
asking_about_match = Preguntando al servidor si el duelo contó… Si es así, saldrá en tu página.
find_another_match = Buscar otro duelo

## The ladder: ranked runs

setting_ranked = Ranked
ranked_note = El servidor reparte y te ve jugar, para su ranking. Si pausas, la partida no cuenta.
ranked_as = Tus partidas van al ranking como { $name }. Si pausas, no cuentan.
ranked_not_so = No hay ranking con estas opciones, así que esta partida no contaría.
run_is_ranked = Ranked
run_is_unranked = No ranked
unranked_paused_short = No ranked: pausa
unranked_no_seed_short = No ranked: sin red
awaiting_rank = Esperando el puesto del servidor…
rank_and_week = { $rank }, y { $week } esta semana
rank_today = { $rank } hoy
ranked_best = Nuevo récord: { $ranks }.
ranked_below_best = Contó. Sigues { $ranks }.
time_was_added = El final llegó tarde al servidor, lo que cuesta { $gap } s.
of_last_run = Última partida: { $outcome }
rank_is_unsure = El servidor no dijo si la partida contó. Si es así, saldrá en tu página.
unranked_because = No contó. { $why }
unranked_no_seed = El servidor no respondió a tiempo.
unranked_paused = Hubo una pausa.
unranked_scripted = Un script pulsó una tecla.
unranked_not_standard = El servidor no tiene ranking para este juego.
unranked_unfinished = No llegó a la meta.
unranked_too_short = El ranking exige { $lines } líneas.
unranked_too_fast = Superó la velocidad que el servidor cree humana.
unranked_late = Tus jugadas llegaron tarde al servidor.
unranked_copy = El servidor ya tiene esta misma partida.
unranked_lost = El servidor la perdió.

## The ladder: leaderboards, and a player's page

leaderboards = Rankings
leaderboard = Ranking
board = Tabla
ratings = Ratings
board_part = Ver
all_time = Histórico
everyone = Todos
today = Hoy
this_week = Esta semana
around_you = Cerca de ti
next_page = Página sig.
play_ranked = Jugar ranked
hint_player = ver su página
rank_and_name = { $rank }.  { $name }
loading = Cargando…
board_is_empty = Aún no hay nadie.
not_on_board = Aún no apareces.
board_not_given = El servidor no envió esta tabla.
player_not_given = El servidor no envió esta página. Quizá el perfil cambió de nombre o ya no existe.
fetching_replay = Cargando el replay…
replay_not_given = El servidor no envió ese replay. Quizá ya no lo tenga.
place_on_ladder = { $place } en competitivo
no_rated_match_yet = Aún sin duelos
no_ranked_run_yet = Sin partidas ranked.
rating_chart = Rating tras cada duelo
rating_range = { $least } a { $most }
rating_chart_note = Verde es victoria; rojo, derrota.
rated_matches = Duelos
older_matches = Anteriores
beat_player = Ganó a { $name }
lost_to_player = Perdió con { $name }
former_player = un exjugador
round_number = Ronda { $number }
opponents_page = Página del rival
best_runs = Récords
latest_runs = Recientes

## The connection

connecting = Conectando…
lagging = Tu conexión tiene lag
reconnecting = Reconectando…
try_once_more = Reintentar
not_in_the_room = Fuera de la sala
not_confirmed = Tu rival no aceptó, así que no hay duelo.
server_is_stopping = El servidor se está apagando y la sala se cerró.
server_is_gone = El servidor dejó de responder. Revisa tu conexión.
server_is_unavailable = Parte del servidor no funciona. Prueba en un momento.
room_was_lost = El servidor perdió esta sala.
round_is_void = Se anula el resto de la partida.
round_not_kept = El servidor no pudo guardar esta ronda. Está en tus récords.
server_is_older = El servidor tiene un Fourfall más antiguo. Pide a quien lo administra que lo actualice.
server_is_newer = El servidor tiene un Fourfall más nuevo. Actualiza el tuyo para jugar ahí.
server_is_newer_than_page = El servidor tiene un Fourfall más nuevo que esta página. Cierra sus otras pestañas y recárgala.
room_is_gone = Esa sala no existe. Una sala se cierra cuando salen todos o se apaga su servidor.
room_is_full = La sala está llena.
you_were_removed = El líder te expulsó de la sala.
joined_elsewhere = Entraste en la sala desde otra ventana.
away_too_long = El servidor pasó mucho tiempo sin saber de ti.
too_many_connections = El servidor tiene demasiadas conexiones de tu red. Prueba en un minuto.
too_many_rooms = Se crearon demasiadas salas desde tu red. Prueba en un minuto.
clock_ran_ahead = Tu reloj se adelantó al del servidor.
sent_too_much = Se envió más de lo que admite el servidor.
server_misunderstood = El servidor y este Fourfall no se entendieron.

## Settings

settings = Ajustes
setting_language = Idioma
setting_language_note = Salvo el inglés, los tradujo una IA. El manual explica cómo corregirlos.
language_of_system = Sistema: { $language }
language_did_not_come = No se pudo cargar { $language }. Revisa la conexión y vuelve a elegirlo.
group_play = Juego
group_look = Aspecto
group_screen_reader = Lector de pantalla
group_sound = Sonido
group_touch = Pantalla táctil
setting_countdown = Cuenta atrás
setting_countdown_note = En modos con reloj, Versus, Retro y Maestro.
countdown_seconds =
    { $seconds ->
        [0] No
       *[other] { $seconds } s
    }
setting_ghost = Fantasma
setting_hole_warning = Aviso de huecos
setting_hole_warning_note = Marca el fantasma si fuera a dejar un hueco. Esas partidas no valen para récords.
hole_warning_is_on = Con el aviso de huecos, esta partida no vale para récords.
setting_theme = Tema
theme_name =
    { $theme ->
        [light] Claro
        [contrast] Alto contraste
       *[dark] Oscuro
    }
setting_skin = Estilo
skin_name =
    { $skin ->
        [bevelled] Biselado
        [retro] Retro
       *[flat] Plano
    }
setting_effects = Efectos
setting_effects_note = Suaves: sin chispas, temblor ni pulso. Con menos movimiento no hay ninguno.
effects_none = Ninguno
effects_gentle = Suaves
effects_full = Todos
setting_patterns = Tramas en las piezas
setting_grid = Rejilla
setting_reduced_motion = Menos movimiento
system_asks_for_calm = Tu sistema lo pide, así que nada tiembla ni parpadea.
setting_captions = Jugadas en texto
setting_captions_note = En Zen y Práctica, la última línea describe cada jugada.
setting_sound = Sonido
setting_volume = Vol. de efectos
setting_tune = Vol. de música
setting_gestures = Control táctil
setting_gestures_note = Gestos: arrastra para mover; desliza abajo para soltar o arriba para reservar. Toca para girar; a la izquierda del tablero, al revés.
touch_buttons = Botones
touch_gestures = Gestos
setting_left_handed = Botones para zurdos
setting_rules = Reglas
rules_name =
    { $rules ->
        [classic] Clásico
        [easy-spin] Giro fácil
        [league] Liga
        [retro] Retro
        [master] Maestro
       *[modern] Moderno
    }
rules_note =
    { $rules ->
        [classic] Piezas al azar, una a la vista y pocos kicks
        [easy-spin] Sin kicks ni reserva
        [league] SRS+, spins con toda pieza y surge
        [retro] Sin kicks, reserva, fantasma ni caída rápida
        [master] Un kick por lado, sin reserva ni caída rápida
       *[modern] Kicks SRS, T-spins y combos
    }
setting_first_level = Nivel inicial
setting_master_level_note = Solo vale para récords desde el nivel 0.
setting_dig_goal = Filas
row_count =
    { $count ->
        [one] { $count } fila
       *[other] { $count } filas
    }
setting_opponent = Rival
setting_first_to = Primero a
win_count =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
setting_difficulty = Dificultad
easy = Fácil
medium = Media
hard = Difícil
your_data = Tus datos
export = Exportar
export_phrase = ajustes, récords y replays
import = Importar
import_phrase = suma partidas, aplica ajustes
storage_lasts = Este navegador aceptó conservar tus datos.
storage_may_go = Este navegador no aceptó conservar tus datos y puede borrarlos si tardas en volver. Expórtalos de vez en cuando.
why_taps = Esta terminal no avisa al soltar una tecla, así que todo son toques: usa las teclas de pared y suelo. kitty, foot, Ghostty, Alacritty, iTerm2 y Windows Terminal sí avisan, fuera de tmux.
needs_releases = { $rules } necesita saber cuándo sueltas una tecla, y esta terminal no avisa.
where_releases_are = Mantener teclas no funcionará bien. kitty, foot, Ghostty, Alacritty, iTerm2 y Windows Terminal sí avisan, fuera de tmux.

## Handling

handling = Manejo
handling_phrase = DAS { $das } ms, ARR { $arr } ms
handling_preset = Preajuste
preset_relaxed = Relajado
preset_standard = Estándar
preset_quick = Rápido
preset_expert = Experto
preset_own = El tuyo
setting_units = Valores como en
setting_units_note = Para copiar tu manejo de otro juego, elígelo y escribe sus valores.
frames_and_ms = { $frames } F · { $ms } ms
setting_sdf = SDF
setting_sdf_note = Cuántas veces más veloz es la caída suave. Con más de 40, va al suelo.
setting_soft_speed = Vel. caída suave
soft_speed =
    { $speed ->
        [0] Lenta
        [1] Media
        [2] Rápida
        [3] Ultra
       *[4] Inmediata
    }
setting_das = DAS
setting_das_note = La espera hasta que una dirección mantenida se repite.
setting_arr = ARR
setting_arr_note = El tiempo entre repeticiones. Con 0, va a la pared.
setting_soft_das = DAS caída suave
setting_soft_das_note = La espera hasta que la caída suave se repite.
setting_soft_arr = ARR caída suave
setting_soft_arr_note = El tiempo por fila. Con 0, va al suelo.
setting_dcd = DCD
setting_dcd_note = Pausa de una tecla cargada al salir o girar una pieza.
setting_drop_guard = Seguro
setting_drop_guard_note = Tiempo en que se ignora Soltar tras fijar una pieza.
setting_das_cancel = Cancelar DAS
setting_das_cancel_note = Al soltar una dirección, la otra se carga de nuevo.
setting_handling_everywhere = Usar en Clásico y Giro fácil
try_it = Probar
stop_trying = Fin de prueba
hint_stop = parar
back_to_defaults = Restaurar valores
applies_from_next_game = Se aplica desde tu próxima partida.

## Controls

controls = Controles
controls_phrase = qué hace cada tecla
two_on_left = Dos personas: izquierda
two_on_right = Dos personas: derecha
no_key = sin tecla
key_moved = { $key } pasó de { $from } a { $to }.
capture_advice = Pulsa una tecla, o un botón o stick del mando, para añadirla. Pulsa una de estas para quitarla.
take_all_away = Quitarlas todas
reset_keys = Restaurar
add_enter = Añadir Enter
take_enter_away = Quitar Enter
hint_clear = quitar, restaurar
hint_cancel = cancelar

## Help. Each key is the message key_in_brackets, or nothing on a touch screen.

help = Ayuda
picture = Imagen
key_in_brackets = { " " }({ $key })
topic_rows = Filas
topic_hold = Reserva
topic_t_spins = T-spins
topic_spins = Spins
topic_surge = Surge
topic_combos = Combos
topic_dropping = Caída
topic_shifting = Movimiento
topic_levels = Niveles
topic_instant_falling = Caída inmediata
topic_grades = Grados
help_rows = Mueve y gira cada pieza, y suéltala{ $key }. Cae en su silueta. Una fila llena se limpia, y si la pila llega al tope, pierdes.
help_hold = Esta S no encaja sin dejar un hueco. La reserva{ $key } la guarda para después.
help_held = La próxima pieza ocupa su lugar, y al reservar de nuevo vuelve la S. Puedes reservar una vez por pieza.
help_slot = Una T no puede caer en una ranura con techo. Ponla de pie y bájala con caída suave{ $key } hasta el fondo.
help_spin = Ahora gírala{ $key }. Con tres de sus esquinas ocupadas, es un T-spin: en Moderno, estas dos filas dan 1.200 puntos, no 300.
help_fault = Finesse es colocar cada pieza con las teclas justas. Traer esta O aquí con tres toques es un fallo.
help_finesse = Bastan dos: mantén izquierda{ $left } hasta la pared y toca derecha{ $right }. Puedes practicarlo en Ejercicios.
help_das = Mantén una dirección: la pieza avanza una celda y espera. Esa espera se llama DAS.
help_arr = Luego se repite, con el ARR entre pasos. Con 0, va directa a la pared. Prueba ambos en Ajustes, Manejo.
help_league_spins = Toda pieza puede hacer spin. Si al girarla queda sin poder moverse, como esta S, es un mini. Limpiar así mantiene el back-to-back.
help_league_surge = Quads y spins seguidos forman una cadena de back-to-backs. Al cortar una de cuatro o más, llega el surge: envías una fila por cada uno.
help_league_combos = En un combo, cada limpieza envía un cuarto más de lo normal por cada una anterior. Así que deja las grandes para el final.
help_retro_dropping = No hay caída rápida, fantasma, reserva ni kicks. Mantén la caída suave{ $key }, de nuevo en cada pieza. Se fija en cuanto no puede caer.
help_retro_shifting = Una dirección mantenida{ $key } tarda en arrancar, y tu manejo no se aplica. No la sueltes entre piezas y seguirá cargada.
help_retro_quads = Un quad vale 30 veces un simple. Junto al tablero ves qué parte de tus líneas fueron quads y las piezas desde la última I.
help_master_levels = Cada pieza y línea suma un nivel, pero solo una línea pasa de centena. No hay caída rápida: la suave{ $key } fija la pieza al posarse.
help_master_falling = Desde el nivel 500, las piezas aparecen sobre la pila: deja alto el centro. Si mantienes un giro{ $key }, la pieza sale ya girada.
help_master_grades = Los puntos dan grados, del 9 al 1 y luego de S1 a S9. GM exige 126.000 al llegar al nivel 999 en 13:30, con buen ritmo por el camino.

## About

about = Info
about_title = Fourfall { $version }
about_text = Un puzle de bloques que caen, libre bajo la licencia MIT. No hay cuentas: tus ajustes y partidas se quedan en este dispositivo.
credits = Créditos
credit_classic = Clásico sigue las reglas de Rafe/react-tetris
credit_easy_spin = Giro fácil sigue el juego descrito en iameven.com
credit_modern = Las reglas de Moderno son las que los jugadores del género Tetris han deducido y documentado. Tetris es una marca de su titular, ajeno a este juego.

## Other games' replays

reading_replay = Leyendo el replay…
reader_failed = No se pudo cargar el lector de replays de otros juegos. Revisa la conexión y prueba de nuevo.
which_round = Ronda
round_result = Resultado
round_was_won = Ganada
match_rounds_won = Victorias
scored_our_way = Se puntúa con las reglas de Fourfall.
moves_may_differ = Puede variar alguna jugada.
not_exact = { $program }, no exacto
differs_from_record = Esta partida no es exacta: no acaba como registró { $program }, así que quizá algunas jugadas no sean las originales.

## Opening things

cannot_open_replay = No se puede abrir ese replay: { $why }.
opened_nothing = No hay nada que abrir: está vacío.
opened_plain_text = Eso es solo texto, sin replay, enlace ni fumen.
opened_other_address = Esa dirección no contiene un replay ni un fumen. Si es un enlace corto, ábrelo antes.
opened_foreign_address = Ese replay está en la web de otro juego, a la que Fourfall no accede. Descárgalo allí o copia su código, y ábrelo aquí.
opened_other_json = Parece JSON, pero no tiene el campo "fourfall", así que no es un replay ni una exportación.
opened_other_file = Es otro tipo de archivo. Fourfall abre sus propios replays, enlaces y exportaciones, fumens y replays de TETR.IO y Jstris.
fumen_old = Es un fumen antiguo. Ábrelo en un editor de fumen y cópialo de nuevo, para que empiece por v115@.
fumen_bad_character = No se puede abrir ese fumen: tiene un carácter no válido.
fumen_too_many_pages = No se puede abrir ese fumen: supera el límite de 10.000 páginas.
fumen_cut_short = No se puede abrir ese fumen: está cortado.
fumen_damaged_well = No se puede abrir ese fumen: tiene un tablero dañado.
fumen_piece_outside = No se puede abrir ese fumen: tiene una pieza fuera del tablero.
link_unknown_mode = El enlace indica un modo que Fourfall no tiene.
link_bad_seed = La semilla del enlace debe ser un entero de 0 a 4294967295.
bot_failed = El bot no se pudo cargar o se detuvo. Revisa la conexión y prueba de nuevo.

## Saved data

imported =
    { $count ->
        [one] Se añadió { $count } partida.
       *[other] Se añadieron { $count } partidas.
    }
imported_with_settings =
    { $count ->
        [one] Se importaron ajustes y { $count } partida nueva.
       *[other] Se importaron ajustes y { $count } partidas nuevas.
    }
import_damaged = No se importó nada: el archivo está cortado o dañado ({ $detail }).
import_newer = No se importó nada: el archivo es de un Fourfall más nuevo.
import_bad_item = No se importó nada: el elemento { $number } es ilegible porque { $why }.
saved_unreadable = El dato "{ $key }" no se puede leer y queda como está: { $why }.
set_aside =
    { $count ->
        [one] Hay un elemento dañado: { $keys }. Se apartó, pero se incluye al exportar.
       *[other] Hay { $count } elementos dañados: { $keys }. Se apartaron, pero se incluyen al exportar.
    }
and_more = y { $count } más
no_desk = Aquí no se pueden guardar ajustes ni partidas en curso: { $why }. Puedes seguir jugando y exportar tus datos en Ajustes.
settings_not_saved = No se pudo guardar el cambio: { $why }. Dura hasta que salgas y se incluye al exportar.
game_not_saved = No se pudo guardar la partida en curso: { $why }. Puedes seguir jugando y exportar tus datos en Ajustes.
record_not_saved = No se pudo guardar todo lo de esta partida: { $why }. Exporta tus datos en Ajustes antes de salir.
no_archive = No se pueden actualizar tus récords: { $why }. No se borró nada, y se reintentará en el próximo inicio.
importing = Importando: { $percent }%
imported_lessons =
    { $count ->
        [one] { $count } lección más superada.
       *[other] { $count } lecciones más superadas.
    }
imported_paused =
    { $count ->
        [one] Hay { $count } partida en pausa en el menú.
       *[other] Hay { $count } partidas en pausa en el menú.
    }
import_stopped =
    { $count ->
        [0] No se importaron algunos análisis u otros datos: { $why }.
        [one] Quedó sin importar { $count } partida del archivo: { $why }.
       *[other] Quedaron sin importar { $count } partidas del archivo: { $why }.
    }
exporting = Exportando: { $items } elementos
exported_in_parts = Tus datos no caben en un archivo y ocupan { $parts }. Impórtalos todos.
export_not_whole = No se pudieron leer algunos récords, y quizá falten en esta exportación.
why_archive_is_newer = los guardó un Fourfall más nuevo
why_damaged = está dañado
why_newer = es de un Fourfall más nuevo
why_foreign = su nombre no es de los que usa Fourfall
why_full = no queda espacio

## In a browser

why_storage_forbidden = el navegador no deja guardar datos
ask_for_server = Dirección de un servidor Fourfall:
ask_for_text = Pega un enlace, un fumen o un código de Jstris:
copied = Copiado y listo para pegar.
copy_this = Esta página no puede usar el portapapeles: copia el texto de aquí.
copied_bare_link = Copiado. Este archivo no tiene dirección que compartir: pégalo en cualquier Fourfall, en Replays, Pegar enlace.
copy_this_bare_link = Copia el texto de aquí. Este archivo no tiene dirección que compartir: pégalo en cualquier Fourfall, en Replays, Pegar enlace.
open_text = Abrir
cancel = Cancelar
file_too_large = Archivo demasiado grande: el límite es 16 MiB por replay y 128 MiB por exportación.
file_unreadable = El navegador no pudo leer ese archivo.

## In a terminal

window_too_small = Fourfall necesita { $least_width } por { $least_height }, y esta ventana mide { $width } por { $height }. Amplíala o pulsa Q para salir.
type_a_server = Escribe o pega la dirección de un servidor Fourfall. Esc cancela.
server_is_not_secure = No se logró una conexión segura: { $why }.
more_wells = +{ $count } más
type_a_name = Escribe o pega un enlace, fumen o nombre de archivo. Esc cancela.
copied_if_allowed = Copiado, si esta terminal lo permite. También se mostrará al salir.
saved_file = Se guardó { $path }
cannot_save_file = Error al guardar { $path }: { $why }.
cannot_read_file = Error al leer { $path }: { $why }.
