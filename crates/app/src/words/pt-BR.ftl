### Brazilian Portuguese (with você). Model-translated: docs/languages.md says how to correct it.
###
### well = campo (the open column = poço), stack = pilha, row and line = linha, clear = limpar
### hold = reserva (to hold = guardar), drop = soltar, soft drop = queda suave, turn = girar
### hard drop = queda rápida, lock = travar, ghost = sombra, garbage = lixo, dig = cavar
### hole = buraco, gap = vão, slot = encaixe, step = degrau, cliff = desnível, overhang = beirada
### game = jogo, match = partida, rated match = duelo, ladder = competitivo, leaderboard = ranking
### ranked = ranqueado, drill = treino, review = análise, mistake = erro, fault = falha
### Kept: spin, T-spin, quad, combo, back-to-back, perfect clear, finesse, kick, tuck, surge,
### handling, replay, rating, seed

## Numbers

thousands_separator = { "." }
decimal_separator = ,

## Joining

list_of_two = { $first }, { $second }
two_sentences = { $first } { $second }
side_by_side = { $first } · { $second }
place_of = { $place } de { $count }
ordinal = { $place }º
names_and_more = { $names } e mais { $count }
as_sentence = { $words }.
percent = { $percent }%
ms_and_frames = { $ms } ms · { $frames } F
level_number = Nível { $level }
line_count =
    { $count ->
        [one] { $count } linha
       *[other] { $count } linhas
    }
just_now = agora mesmo
minutes_ago = há { $minutes } min
hours_ago =
    { $hours ->
        [one] há { $hours } hora
       *[other] há { $hours } horas
    }
days_ago =
    { $days ->
        [one] há { $days } dia
       *[other] há { $days } dias
    }

## Any screen

back = Voltar
done = Pronto
play = Jogar
next_one = Avançar
on = Sim
off = Não
less = Menos
more = Mais
play_mode = Jogar { $mode }
labelled_value = { $label }: { $value }
hint_choose = escolher
hint_change = mudar
hint_type = digitar valor
hint_select = confirmar
hint_back = voltar
hint_move = mover
hint_drop = soltar
hint_turn = girar
hint_hold = reserva
hint_quit = sair

## Keys

key_space = Espaço
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Backspace
key_shift = Shift
key_right_shift = Shift dir.
key_ctrl = Ctrl
key_right_ctrl = Ctrl dir.
key_alt = Alt
key_right_alt = Alt dir.
key_on_pad = Botão { $button }
key_on_stick = Analóg. { $arrow }
key_axis_high = Eixo { $number } +
key_axis_low = Eixo { $number } −

command_left = Esquerda
command_right = Direita
command_soft = Queda suave
command_drop = Soltar
command_cw = Girar
command_ccw = Giro inverso
command_flip = Giro 180°
command_hold = Reserva
command_wall_left = Parede esq.
command_wall_right = Parede dir.
command_floor = Chão
command_say_heights = Ler as alturas
command_say_landing = Ler onde cai
pause = Pausar
restart = Reiniciar
mute = Mudo
unmute = Ligar som
undo = Desfazer
redo = Refazer
hint = Dica

## Modes

mode_classic = Clássico
mode_classic_phrase = Aguente o quanto puder
mode_classic_sentence = Acelera a cada 20 linhas. Aguente o quanto puder.
mode_easy_spin = Giro Fácil
mode_easy_spin_phrase = Mexa a peça e ela espera
mode_easy_spin_sentence = Sem kicks, mas a peça espera enquanto você a mexe.
mode_easy_spin_instructions = Complete linhas para limpá-las. 1, 2, 3 ou 4 de uma vez valem 1, 4, 9 ou 16. A peça não cai enquanto você a mexe.
mode_marathon = Maratona
mode_marathon_phrase = 150 linhas
mode_marathon_sentence = Pontue ao máximo em 150 linhas. Acelera a cada 10.
mode_sprint = Sprint
mode_sprint_phrase = 40 linhas contra o relógio
mode_sprint_sentence = Limpe 40 linhas no menor tempo.
mode_ultra = Ultra
mode_ultra_phrase = Dois minutos
mode_ultra_sentence = Pontue ao máximo em dois minutos.
mode_dig = Cavar
mode_dig_phrase = Limpe o lixo
mode_dig_sentence = Cave todo o lixo o mais rápido que puder.
mode_zen = Zen
mode_zen_phrase = Sem pressa, sem fim
mode_zen_sentence = Nada cai até você soltar, e não dá para perder.
mode_retro = Retrô
mode_retro_phrase = No estilo de 1989
mode_retro_sentence = No estilo do jogo de NES: sem reserva, sombra nem queda rápida.
mode_master = Mestre
mode_master_phrase = Ganhe um grau
mode_master_sentence = No estilo do fliperama: chegue ao nível 999 e ganhe um grau.
mode_custom = Sob medida
mode_custom_phrase = Com suas regras
mode_custom_sentence = Escolha as regras e a meta, e compartilhe o jogo por link.
mode_versus = Versus
mode_versus_phrase = Vença o bot
mode_versus_sentence = Limpe linhas para mandar lixo. Derrube o bot.
mode_practice = Prática
mode_practice_phrase = Desfazer e dicas
mode_practice_sentence = Nada cai. Desfaça qualquer jogada ou peça uma dica.
mode_with_goal = { $mode } { $goal }

## Home, and behind its doors

solo = Solo
solo_phrase = { $first } e mais { $count }
bot_or_friend = O bot ou alguém ao seu lado
bot_at_levels =
    { $count ->
        [one] O bot, em { $count } nível
       *[other] O bot, em { $count } níveis
    }
bot_or_two_people =
    { $count ->
        [one] O bot, ou duas pessoas em um teclado
       *[other] { $count } níveis de bot, ou duas pessoas em um teclado
    }
learn = Aprender
learn_phrase =
    { $mistakes ->
        [0] Lições, treinos e Prática
        [one] Treinos e { $mistakes } erro a resolver
       *[other] Treinos e { $mistakes } erros a resolver
    }
drills_phrase = Finesse, puzzles e aberturas
learn_to_play = Aprenda a jogar
daily_race = Sprint do dia
daily_race_phrase = O mesmo { $mode } para todos
best_today = Seu recorde de hoje: { $result }
watch_bot = Ver o bot
how_it_works = Guia: { $rules }
hint_watch_bot = ver o bot
paused_game = Jogo pausado
piece_count =
    { $count ->
        [one] { $count } peça
       *[other] { $count } peças
    }
quit = Sair
best_is = Recorde { $result }
last_five = últimos 5: { $mean }
seed_number = Seed { $seed }
suggested_level = Pelas suas rodadas, tente o nível { $level }.

## Custom games

ready_sprint_20 = Sprint 20
ready_sprint_20_phrase = 20 linhas contra o relógio
ready_sprint_100 = Sprint 100
ready_sprint_100_phrase = 100 linhas contra o relógio
ready_endless = Maratona sem fim
ready_endless_phrase = Acelera a cada 10 linhas e não acaba
ready_survival = Resistência
ready_survival_phrase = O lixo sobe a cada 3 segundos. Aguente.
ready_combo = Combo
ready_combo_phrase = Quatro colunas: seu maior combo em dois minutos
ready_invisible = Invisível
ready_invisible_phrase = Cada peça some 3 segundos após travar
your_own = Os seus: { $count } de { $most }
design_a_game = Criar um jogo
hint_rules = regras
hint_new = novo
see_rules = Regras
custom_unnamed = Sob medida
custom_first_name = Meu jogo
custom_name = Nome
no_goal = Até perder
garbage_row_count =
    { $count ->
        [one] { $count } linha de lixo
       *[other] { $count } linhas de lixo
    }
with_garbage = lixo a cada { $time }
with_walls = 4 colunas
with_fading = a pilha some
with_other_rules = { $name }, com outras regras
under_rules = regras: { $rules }
under_changed_rules = como { $rules }, com mudanças
in_ms = { $count } ms
in_seconds = { $count } s
in_minutes = { $count } min
ranked_by_score = Recorde por pontos
ranked_by_time = Recorde por tempo
ranked_by_survival = Recorde por duração
ranked_by_combo = Recorde por maior combo
ranked_by_lines = Recorde por linhas
combo = Combo
longest = Máx.
make_a_copy = Copiar
saved_as = Salvo como { $name }. Agora cada mudança é salva na hora.
shelf_is_full = Não foi salvo: você já tem { $most } jogos sob medida, o limite. Exclua um antes.
ask_for_name = Nome do jogo, com até { $most } caracteres:
name_too_long = O nome não mudou: ele pode ter até { $most } caracteres.
delete = Excluir
delete_this_game = Excluir este jogo?
records_stay = Os recordes e replays ficam.
keep_it = Manter
delete_it = Excluir
save_this_game = Salvar este jogo?
leave_unsaved = Sair sem salvar
imported_custom =
    { $count ->
        [one] { $count } jogo sob medida adicionado.
       *[other] { $count } jogos sob medida adicionados.
    }
imported_no_room =
    { $count ->
        [one] { $count } jogo sob medida ficou de fora: o limite é { $most }.
       *[other] { $count } jogos sob medida ficaram de fora: o limite é { $most }.
    }

## A custom game's rules

knobs_game = Jogo
knobs_hazards = Perigos
knobs_pieces = Peças
knobs_timing = Tempos
changed_from = Alterado. Em { $rules }: { $value }.
choice_none = Não tem
choice_never = Nunca
choice_at_once = Na hora
every_so_long = A cada { $time }
after_so_long = Após { $time }
knob_like = Regras-base
knob_like_note = A pontuação é a delas. Abaixo ficam seus valores, até você mudar algum.
knob_goal = Meta
goal_garbage = Lixo
knob_goal_size = Tamanho
knob_levels = O nível sobe
knob_garbage = Linha de lixo
knob_garbage_note = Espera na barra e sobe quando uma peça não limpa nada.
knob_walls = Paredes
knob_walls_note = O lixo deixa 4 colunas livres, para combos.
knob_fade = A pilha some
knob_fade_note = As peças travadas ficam invisíveis, e não há sombra.
knob_dealing = Sorteio
dealing_random = Aleatório
dealing_bags = Sacos de sete
dealing_retro = Do Retrô
dealing_master = Do Mestre
knob_previews = Próximas
knob_kicks = Kicks
knob_kicks_note = Para onde a peça pode ir se o giro não couber.
kicks_srs = SRS
kicks_srs_plus = SRS+
knob_spins = Spins
knob_spins_note = Só pontuam com as regras-base Moderno ou Liga.
spins_t = Só o T
spins_all = Toda peça
knob_attack_note = Quanto uma limpeza tira da barra.
knob_falling = Gravidade
knob_fall = Ritmo da queda
fall_by_level = Por nível
fall_instant = Imediato
fall_a_row = { $time }/linha
knob_rest = Repouso
knob_rest_note = Quanto tempo a peça fica na pilha antes de travar.
knob_wait = Espera após travar
wait_by_height = Por altura
knob_clear_wait = Extra após limpar

## Beside the well

the_well = O campo
the_other_wells = Os campos dos outros
held_piece = Reserva
next_pieces = Próxima
score = Pontos
level = Nível
lines = Linhas
dug = Lixo
pieces = Peças
attack = Ataque
time = Tempo
margin = Margem
pace = Ritmo
quads = Quads
since_i = Sem I
grade = Grau
next_grade_at = { $grade } com
best = Recorde
pps = PPS
kpp = KPP
apm = APM
faults = Falhas
you = Você
bot = Bot
left_player = Esq.
right_player = Dir.
series_score = { $own } – { $other }
versus_title = Versus · Nível { $level }
callout_quad = Quad
callout_t_spin =
    { $rows ->
        [1] T-spin simples
        [2] T-spin duplo
        [3] T-spin triplo
       *[other] T-spin
    }
callout_mini =
    { $rows ->
        [1] { $piece }-spin mini simples
        [2] { $piece }-spin mini duplo
        [3] { $piece }-spin mini triplo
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
callout_new_best = Recorde!
callout_margin_time = Fim da margem
callout_combo = Combo { $count }
lesson_gestures = Complete linhas. Arraste para mover e deslize para baixo para soltar. Toque para girar; à esquerda, ao contrário.
lesson_buttons = Complete linhas para limpá-las. Mova, gire e solte a peça.
lesson_keys =
    Complete linhas para limpá-las.
    { $left } { $right } movem,
    { $turn } gira,
    { $drop } solta.
lesson_hold = { $key } guarda a peça para depois.

## Paused, and over

paused = Pausado
resume = Continuar
finish = Encerrar
quit_to_menu = Sair para o menu
end_game = Encerrar o jogo
end_match = Encerrar partida
end_this_game = Encerrar o jogo?
end_this_match = Encerrar partida?
round_counts_as_lost = Esta rodada vai contar como derrota.
game_is_kept = fica salvo
keep_playing = Seguir jogando
end_it = Encerrar
match_given_up = Partida abandonada
playing_elsewhere = Esse jogo está em andamento em outra janela.
played_on_elsewhere = Este jogo continuou em outra janela. Veja como ele está agora.
ended_elsewhere = Esse jogo foi encerrado em outra janela.
on_a_known_seed = { $verdict }, com seed conhecida
game_over = Fim de jogo
lost_no_room = Uma peça não coube ao surgir.
lost_locked_above = Uma peça travou acima do campo.
lost_pushed_out = O lixo empurrou a pilha além do topo.
side_lost = { $side }: { $why }
time_up = Fim do tempo
finished = Concluído
won_round =
    { $winner ->
        [you] Você venceu a rodada
        [bot] O bot venceu a rodada
        [left] Rodada da esquerda
        [right] Rodada da direita
       *[nobody] Empate
    }
won_match =
    { $winner ->
        [you] Você venceu a partida
        [bot] O bot venceu a partida
        [left] Vitória da esquerda
        [right] Vitória da direita
       *[nobody] Empate
    }
not_for_records = Não vale recorde
first_record = Seu primeiro recorde
new_best = Novo recorde, por { $margin }
new_best_grade = Novo recorde
your_best = Seu recorde: { $result }
lines_at_level = { $lines }, no nível { $level }
lines_by_quads = Linhas em quads
longest_drought = Maior seca de I
pieces_a_second = Peças por segundo
keys_a_piece = Teclas por peça
finesse_faults = Falhas de finesse
attack_a_minute = Ataque por minuto
quads_and_spins = Quads e T-spins
round_lasted = A rodada durou { $time }.
count_singles =
    { $count ->
        [one] { $count } simples
       *[other] { $count } simples
    }
count_doubles =
    { $count ->
        [one] { $count } duplo
       *[other] { $count } duplos
    }
count_triples =
    { $count ->
        [one] { $count } triplo
       *[other] { $count } triplos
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
play_again = Jogar de novo
next_round = Nova rodada
try_level = Tentar nível { $level }
review = Analisar
watch = Assistir
share = Enviar
menu = Menu

## Spoken. Columns count from the left, and rows from the floor.

say_pose =
    { $facing ->
        [flat] { $piece } na horizontal
        [upright] { $piece } na vertical
        [up] { $piece } para cima
        [right] { $piece } para a direita
        [down] { $piece } para baixo
        [left] { $piece } para a esquerda
       *[none] { $piece }
    }, { $width ->
        [1] coluna { $left }
       *[other] colunas { $left } a { $right }
    }.
say_columns =
    { $width ->
        [1] Coluna { $left }.
       *[other] Colunas { $left } a { $right }.
    }
say_rows =
    { $height ->
        [1] Linha { $bottom }.
       *[other] Linhas { $bottom } a { $top }.
    }
say_placed =
    { $rows ->
        [0] Colocada.
        [one] Limpou { $rows } linha.
       *[other] Limpou { $rows } linhas.
    }
say_feat = { $name }.
say_emptied = O campo encheu e agora está vazio.
say_holding = Reserva: { $piece }.
say_next = Depois: { $pieces }.
say_blocked = Bloqueada.
say_keys = { $heights } lê as alturas, e { $landing }, onde a peça cai.
say_heights =
    Alturas: { $heights }. { $holes ->
        [one] { $holes } buraco.
       *[other] { $holes } buracos.
    }
say_landing =
    Cai { $height ->
        [1] na linha { $bottom }
       *[other] nas linhas { $bottom } a { $top }
    }{ $cleared ->
        [0] { " " }e
        [one] , limpa { $cleared } linha e
       *[other] , limpa { $cleared } linhas e
    } { $holes ->
        [0] não deixa buracos
        [one] deixa { $holes } buraco
       *[other] deixa { $holes } buracos
    }.
say_cell = Coluna { $column }, linha { $row }: { $block }.
say_empty_cell = Coluna { $column }, linha { $row }: vazia.

## Records and replays

records = Recordes
replays = Replays
mode = Modo
recent = Recentes
no_games = Nenhum jogo ainda. Cada um que você jogar fica aqui, com o replay.
beat_level = Vitória, nível { $level }
lost_to_level = Derrota, nível { $level }
level_beaten = nível { $level }
grade_name = Grau { $grade }
grade_at_level = grau { $grade }, nível { $level }
grade_level_and_time = Grau { $grade }, nível { $level }, { $time }
two_people = Duas pessoas
unfinished = Incompleto
game_details =
    { $pieces ->
        [one] { $pieces } peça
       *[other] { $pieces } peças
    } · { $when }
won_and_lost = { $won } vit., { $lost } derr.
last_games =
    { $count ->
        [one] Seu último jogo
       *[other] Seus últimos { $count } jogos
    }
chart_range = { $least } a { $most }
mean_of_last = Média dos últimos { $count }
share_finished = Concluídos
share_finished_value = { $percent }%, { $finished } dos últimos { $started }
finesse_trend = Peças sem falha de finesse
lower_and_green = Menor é melhor. Em verde, os recordes.
higher_and_green = Maior é melhor. Em verde, os recordes.
accuracy_chart = Precisão nas análises
last_accuracy = última: { $percent }%
commonest_mistake = Erro mais comum
commonest_value = { $habit }, { $count } de { $all }
your_games = Seus jogos
all_modes = Todos
page_of_games = Página
older_games = Mais antigos
all_games = Os { $count } jogos
best_on_known_seeds = Com seed conhecida
marked_known_seed = { $result } (seed conhecida)
left_won = Duas pessoas: esq. venceu
right_won = Duas pessoas: dir. venceu
green_won_red_lost = Cada barra marca o nível do bot. Verde é vitória; vermelho, derrota.
rounds_in_rooms = Salas
place_among = { $place }, com { $names }
higher_place_is_better = Mais alto, melhor posição. Verde é 1º lugar.
open_replay_file = Abrir um replay
replay_file_note = Do Fourfall, TETR.IO (.ttr, .ttrm) ou Jstris
or_drop = ou solte-o nesta página
paste_link = Colar link
paste_link_note = Ou um fumen, ou um código do Jstris
replay_missing = O replay desse jogo não foi salvo.
replay_unreadable = Não foi possível ler esse replay.
replay_title = Replay · { $mode }
replay_of_one = Um jogo de { $mode }.
replay_of_two = { $mode }: { $first } contra { $second }.
replay_of_many = { $mode }, entre { $count } jogadores.
replay_first = Vitória: { $names }.
replay_came = { $name } ficou em { $place }.
shown_well = Campo
player = Jogador
other_player = Oponente
has_lost = Perdeu
replay_is_last_part = Este é o final de um jogo mais longo.
replay_stops = Termina em { $time }.
replay_lost = Derrota em { $time }.
replay_finished = Concluído em { $time }.
replay_time_up = O tempo acabou com { $score } pontos.
replay_won_by = { $winner } venceu em { $time }.
replay_grade = Rendeu o grau { $grade }, no nível { $level }.
replay_drawn = Ambos perderam em { $time }.
link_would_not_open = O link não foi criado, pois não abriria depois: { $why }.
file_would_not_open = O arquivo não foi salvo, pois não abriria depois: { $why }.
position = Posição
opening_replay = Abrindo, { $percent }%
play_replay = Tocar
last_piece = Peça anterior
next_piece = Próxima peça
speed = Ritmo
speed_value =
    { $quarters ->
        [1] ¼×
        [2] ½×
       *[other] { $times }×
    }
save = Salvar

## Challenges

race_this_game = Encarar desafio
race_again = Outra vez
send_result_back = Enviar seu resultado
ghost_player = Fantasma
challenger = Rival
to_beat = A bater
ahead = à frente
behind = atrás
even = Empate
dead_heat = Empate exato
won_by = { $winner } venceu por { $margin }
seconds_and_thousandths = { $seconds }{ $thousandths } s
longer_combo = { $count } de combo
point_count =
    { $count ->
        [one] { $count } ponto
       *[other] { $count } pontos
    }
grade_count =
    { $count ->
        [one] { $count } grau
       *[other] { $count } graus
    }
level_count =
    { $count ->
        [one] { $count } nível
       *[other] { $count } níveis
    }

## What a game shows

seconds_short = { $seconds } s
where_the_time_went = Para onde foi o tempo
time_thinking = pensando { $time }
time_moving = movendo { $time }
work_on =
    { $habit ->
        [holes] Para melhorar: buracos
        [rough-stack] Para melhorar: pilha irregular
        [no-quads] Para melhorar: quads
        [wasted-ts] Para melhorar: Ts desperdiçados
        [slow-digging] Para melhorar: escavação
        [hesitation] Para melhorar: hesitação
       *[finesse] Para melhorar: finesse
    }
habit_measure =
    { $habit ->
        [holes] Peças que deixam buracos
        [rough-stack] Peças que desnivelam
        [no-quads] Linhas sem quad nem spin
        [wasted-ts] Ts sem spin
        [slow-digging] Peças por linha de lixo
        [hesitation] Tempo perdido em pausas
       *[finesse] Peças com falha de finesse
    }
nothing_to_work_on = Nada a apontar
no_bad_habit = Nenhum hábito atrapalhou. A análise mostra cada peça.
too_short_to_tell = Jogo curto demais para revelar um hábito.
see_the_first = Ver a primeira
evidence_holes = { $count } de { $pieces } peças deixaram buracos. Procure um lugar que não cubra casas vazias, mesmo que mais alto.
evidence_rough_stack = { $count } de { $pieces } peças deixaram dois ou mais desníveis de três linhas. Preencha antes as partes baixas.
evidence_no_quads = Nenhum quad em { $lines } linhas. Deixe uma coluna livre e limpe quatro de uma vez com um I.
evidence_few_quads = { $count } de { $lines } linhas saíram sem quad nem spin. Deixe uma coluna livre e limpe quatro linhas de uma vez com um I.
evidence_no_attack = Fora lixo e combos, { $count } de { $lines } linhas saíram sem quad nem spin, o que ataca pouco. Deixe uma coluna livre para quads.
evidence_wasted_ts = { $count } de { $ts } Ts não limparam nada com spin. Monte um encaixe enquanto o T está na fila, ou guarde-o.
evidence_slow_digging =
    { $rows ->
        [0] { $pieces } peças não limparam lixo. Deixe livre a coluna do próximo buraco.
        [one] { $pieces } peças limparam uma linha de lixo. Deixe livre a coluna do próximo buraco.
       *[other] { $pieces } peças limparam { $rows } linhas de lixo. Deixe livres as colunas dos dois próximos buracos.
    }
evidence_pauses = { $count } pausas custaram { $time }. Escolha o lugar da próxima peça enquanto move esta.
evidence_stuck = { $count } pausas custaram { $time }; em { $stuck }, a peça não tinha um bom lugar. Deixe um degrau para S e Z, e um trecho plano para o O.
evidence_finesse = { $count } de { $pieces } peças usaram teclas a mais, { $extra } no total. Aprenda o caminho mais curto até cada lugar.
instance_holes =
    { $count ->
        [one] Cobriu a casa destacada.
       *[other] Cobriu as { $count } casas destacadas.
    }
instance_cliffs = Deixou a pilha com { $count } desníveis de três linhas ou mais.
instance_small_clear =
    { $rows ->
        [one] Limpou uma linha que podia esperar por um quad.
       *[other] Limpou { $rows } linhas que podiam esperar por um quad.
    }
instance_wasted_t = Este T não limpou nada com spin.
instance_stall = Daqui em diante, { $count } ou mais peças seguidas não limparam lixo.
brief_holes =
    { $count ->
        [one] cobriu uma casa
       *[other] cobriu { $count } casas
    }
brief_cliffs = { $count } desníveis
brief_wasted_t = sem spin
brief_stall = parou de cavar
brief_fault =
    { $presses ->
        [one] { $presses } tecla
       *[other] { $presses } teclas
    }, não { $fewest }
piece_time = Levou { $thinking } para pensar e { $moving } para mover.
piece_was_a_pause = O normal era pensar { $usual }.
piece_had_no_place = O normal era pensar { $usual }, mas esta peça não tinha um bom lugar.
keys_beside_shortest =
    Teclas: { $pressed }.
    Mais curto: { $shortest }.
no_finesse_fault = Peça sem falha de finesse.
keys_are_not_known = Este jogo não tem teclas para avaliar.
stroke =
    { $button ->
        [left] esquerda
        [right] direita
        [wall-left] parede esquerda
        [wall-right] parede direita
        [cw] giro
        [ccw] giro inverso
        [flip] giro 180°
       *[soft] baixo
    }
stroke_held =
    { $button ->
        [left] segurar esq.
       *[right] segurar dir.
    }
stroke_times =
    { $times ->
        [one] { $key }
       *[other] { $key } ×{ $times }
    }
stroke_none = só soltar
strokes_and_more = { $keys } e outras
trend =
    { $way ->
        [improving] Melhorando
        [slipping] Piorando
       *[steady] Estável
    }. { $measure }: { $lately } nos últimos { $games } jogos; antes, { $before }.
less_is_better = Menor é melhor.
in_most_recent_games = É o ponto fraco que mais apareceu nos seus últimos jogos.

## Review

review_title = Análise · { $mode }
nothing_to_review = Nenhuma peça foi colocada: não há o que analisar.
too_long_to_review = Jogo longo demais para analisar: o limite é de { $most } peças.
judging = Avaliando
judging_piece = peça { $piece } de { $pieces }
go_on_with_review = Continuar a análise
accuracy = Precisão
review_summary =
    { $mistakes ->
        [one] { $mistakes } erro
       *[other] { $mistakes } erros
    } em { $pieces ->
        [one] { $pieces } peça
       *[other] { $pieces } peças
    }
finesse_share = finesse { $percent }%
look_at = Ver
topic_moves = Jogadas
topic_focus = O que melhorar
topic_time = Tempo
extra_keys_chart = Teclas a mais por peça
no_pauses = Nenhuma peça demorou muito mais que o resto.
no_faults = Nenhuma peça usou teclas a mais.
range_of = { $first } a { $last } de { $count }
the_opponent = Oponente
the_turning_point = A virada
where_it_was_lost = Onde o jogo foi perdido
turned_against = A rodada virou aqui: daí em diante, esta pilha e sua barra ficaram mais altas que as do oponente.
turned_for = A rodada virou aqui: daí em diante, a pilha e a barra do oponente ficaram mais altas que estas.
cost_chart = Custo de cada peça
cost_shown = { $holes } buracos
cost_shown_is_the_game = o jogo
piece = Peça
hint_piece = peça
try_again = Tentar de novo daqui
go_to_worst = A pior peça
show_line = Ver a sequência
next_in_line = Seguir a sequência
back_to_mistake = Voltar ao erro
nothing_wrong = Nada de errado com esta.
not_judged = Falta avaliar.
better_is =
    { $way ->
        [held] Melhor usar a reserva e pôr o { $piece } nos sinais de +.
       *[plain] Melhor pôr o { $piece } nos sinais de +.
    }
line_goes_here =
    { $way ->
        [held] Sequência melhor, { $place } de { $length }: após usar a reserva, o { $piece } vai aqui.
       *[plain] Sequência melhor, { $place } de { $length }: o { $piece } vai aqui.
    }
mistake = { $reason }.
mistake_by_slip = { $reason }, talvez sem querer.
fatal_mistake = { $reason }, e não houve mais como se salvar.
reason_missed_spin =
    { $rows ->
        [1] Perdeu um T-spin simples
        [2] Perdeu um T-spin duplo
       *[other] Perdeu um T-spin triplo
    }
reason_missed_quad = Perdeu um quad
reason_covered_well = Cobriu o poço
reason_left_holes =
    { $count ->
        [one] Deixou mais um buraco
       *[other] Deixou mais { $count } buracos
    }
reason_covered_garbage = Cobriu o próximo buraco do lixo
reason_broke_combo = Quebrou o combo
reason_needs_is =
    { $count ->
        [one] Deixou a pilha dependendo de um I
       *[other] Deixou a pilha dependendo de { $count } peças I
    }
reason_stacked_higher =
    { $count ->
        [one] Empilhou uma linha além do necessário
       *[other] Empilhou { $count } linhas além do necessário
    }
reason_topped_out = Ficou sem ter como se salvar
reason_blocked_entry = Empilhou no meio, onde as peças surgem
reason_missed_finish = Perdeu a jogada que fechava o jogo
reason_missed_perfect_clear =
    { $count ->
        [one] Perdeu um perfect clear
       *[other] Perdeu um perfect clear em { $count } peças
    }
reason_spoilt_slot =
    { $rows ->
        [2] Estragou o encaixe do T-spin duplo
       *[other] Estragou o encaixe do T-spin triplo
    }
reason_missed_tuck = Perdeu um tuck sob a beirada
reason_sealed_overhang = Fechou uma beirada onde cabia um tuck
reason_buried_hole = Empilhou sobre o próximo buraco a cavar
reason_missed_dig = Deixou coberto um buraco que dava para abrir
reason_missed_clear =
    { $rows ->
        [one] Empilhou em vez de limpar uma linha
       *[other] Empilhou em vez de limpar { $rows } linhas
    }
reason_rough_stack = Deixou a pilha irregular
habit_missed_spin = Perder um T-spin
habit_missed_quad = Perder um quad
habit_covered_well = Cobrir o poço
habit_left_holes = Deixar buracos
habit_covered_garbage = Cobrir o lixo
habit_needs_is = Depender de dois Is
habit_stacked_higher = Empilhar alto demais
habit_broke_combo = Quebrar o combo
habit_topped_out = Bater no topo
habit_blocked_entry = Empilhar alto no meio
habit_missed_finish = Perder a finalização
habit_missed_perfect_clear = Perder um perfect clear
habit_spoilt_slot = Estragar um T-spin
habit_missed_tuck = Perder um tuck
habit_sealed_overhang = Fechar beiradas
habit_buried_hole = Soterrar buracos
habit_missed_dig = Não abrir buracos
habit_missed_clear = Não limpar a tempo
habit_rough_stack = Desnivelar a pilha
principle_holes = Não cubra casas vazias: a linha fica lá até você cavar.
principle_flat = Mantenha a pilha baixa e plana, para toda peça ter lugar.
principle_quads = Deixe uma coluna livre e guarde o I para ela.
principle_spins = Deixe livre o encaixe do T-spin e guarde o T para ele.
principle_digging = Deixe livre o próximo buraco e empilhe ao lado.
principle_survival = Com a pilha alta ou lixo chegando, limpe o que puder.
principle_finishing = Perto do fim, conte as linhas que faltam e complete só essas.
principle_combos = Em um combo, limpe uma linha a cada peça.
rule_perfect_clear = Com a pilha baixa, veja se as próximas peças zeram o campo.
rule_tuck = Deslize ou gire uma peça sob a beirada antes de construir ali.
rule_shafts = Deixe só um vão fundo, pois só o I o preenche.
rule_look_ahead = Perto do topo, coloque cada peça de modo que as seguintes limpem linhas.
rule_entry = Perto do topo, empilhe nos lados e deixe baixas as quatro colunas do meio.
rule_uncover = Limpe as linhas sobre um buraco antes de construir nelas.
praise_perfect_clear = Esvaziou o campo.
praise_escape = Baixou a pilha e saiu do perigo.
praise_spin =
    { $rows ->
        [1] Viu o T-spin simples.
        [2] Viu o T-spin duplo.
       *[other] Viu o T-spin triplo.
    }
praise_combo = Limpou linhas com { $count } peças seguidas.
praise_tuck = Preencheu um buraco pelo lado.
cost_in_holes = Custou o mesmo que { $holes } buracos.
cost_of_a_hole = Custou o mesmo que um buraco.
cost_of_the_game = Isso custou o jogo.
piece_planned = Faz parte de um plano.
piece_too_late = Nenhuma jogada salvaria o jogo a esta altura.
piece_costly = Sem erro claro, mas outro lugar rende mais.
lost_here = Foi aqui que o jogo se perdeu.

## Drills

drills = Treinos
your_mistakes = Seus erros
mistakes_to_solve =
    { $count ->
        [0] Eles vêm das suas análises
       *[other] { $count } a resolver
    }
none_to_solve = Nada a resolver. Analise um jogo seu, e os erros dele aparecem aqui.
keep_mistakes = Criar puzzles com os piores
mistakes_kept = Estão em Aprender, Seus erros.
none_due =
    { $days ->
        [one] Nada pendente. O próximo volta em até um dia.
       *[other] Nada pendente. O próximo volta em { $days } dias.
    }
next_is_due =
    { $days ->
        [one] O próximo volta em até um dia
       *[other] O próximo volta em { $days } dias
    }
finesse = Finesse
finesse_phrase = o mínimo de teclas
puzzles = Puzzles
openers = Aberturas
drill_t_spin = T-spins
drill_t_spin_phrase = monte e gire
drill_dig = Escavação
drill_dig_phrase = limpe o lixo
drill_perfect_clear = Perfect clears
drill_perfect_clear_phrase = esvazie o campo
drill_flat = Empilhar
drill_flat_phrase = sem buraco ou desnível
drill_quad_phrase = 4 linhas de uma vez
drill_tki = TKI
drill_tki_phrase = dois sacos, dois T-spins
drill_dt_cannon = DT cannon
drill_dt_cannon_phrase = um duplo, depois um triplo
drill_perfect_clear_opener = Abertura perfect clear
drill_perfect_clear_opener_phrase = em 10 peças
setting_mirrored = Espelhar
setting_outlines = Contornos
drills_are_modern = Treinos e lições usam as regras do { $rules }, mesmo que você escolha outras na Prática.
success_rate =
    { $tries ->
        [one] De primeira em { $right } de { $tries } tentativa.
       *[other] De primeira em { $right } das últimas { $tries } tentativas.
    }
best_finesse = Seu recorde é { $score } de { $pieces }.
to_lesson = Lição: { $name }
to_drill = Treino: { $name }
one_moment = um momento…
set_up_position = Montar uma posição
set_up_position_phrase = Pinte um campo e escolha as peças
paste_fumen_or_link = Colar um fumen ou link
paste_fumen_or_link_phrase = Abra a posição de outra pessoa

## Practice

orders_finesse = Ponha cada peça no contorno, com o mínimo de teclas. Mais { $count }.
orders_finesse_by_gestures = Ponha cada peça no contorno. Com gestos, as teclas não contam. Mais { $count }.
orders_flat =
    { $count ->
        [one] Coloque mais { $count } peça, sem buracos nem degraus acima de duas linhas.
       *[other] Coloque { $count } peças, sem buracos nem degraus acima de duas linhas.
    }
orders_quad =
    { $count ->
        [one] Limpe quatro linhas de uma vez com esta peça.
       *[other] Limpe quatro linhas de uma vez, em até { $count } peças e sem novos buracos.
    }
orders_retry = Ache um lugar melhor.
orders_comeback = { $reason } da outra vez. Ache um lugar melhor.
orders_t_spin =
    { $count ->
        [one] Limpe duas linhas com um T-spin, em { $count } peça.
       *[other] Limpe duas linhas com um T-spin, em até { $count } peças.
    }
orders_dig =
    { $count ->
        [one] Limpe todo o lixo com { $count } peça.
       *[other] Limpe todo o lixo com até { $count } peças.
    }
orders_perfect_clear =
    { $count ->
        [one] Esvazie o campo com { $count } peça.
       *[other] Esvazie o campo com até { $count } peças.
    }
orders_opener = Ponha cada peça no contorno.
orders_opener_from_memory = Monte a abertura de cabeça.
orders_opener_spin = Agora gire o T no encaixe.
hold_this_one = Guarde esta
undo_to_start_again = Desfaça para recomeçar esta peça.
step_to_wall = { $key } até a parede
step_to_floor = { $key } até o chão
step_until_locked = { $key } até travar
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
remark_the_best = O ideal
remark_sound = Bom lugar
remark_better = Melhor
remark_a_bit_better = Um pouco melhor
remark_no_better = Não melhorou
remark_mistake = Um erro
remark_tops_out = Assim você perde
remark_still_possible = Ainda dá
remark_no_way_now = Já não dá: desfaça
remark_too_soon = Cedo para dizer
remark_too_many_keys = Teclas demais
remark_not_there = Aí não
remark_hole = Deixou um buraco
remark_cliff = Muito íngreme
remark_no_clear = Não limpou nada
remark_no_spin = Gire o T por último
remark_short = Ainda não: repita
back_to_review = Voltar à análise
skip_this_one = Pular este
forget_this_one = Esquecer este
edit = Editar
copy_link = Copiar link
copy_fumen = Copiar fumen
solved = Resolvido
will_come_back = Ele vai voltar, para você acertar de primeira.
comes_back_in =
    { $days ->
        [one] Ele volta amanhã.
       *[other] Ele volta em { $days } dias.
    }
is_retired = Você já domina este, então ele não volta mais.
more_to_solve = Mais { $count } a resolver.
finesse_score = { $score } de { $pieces }
finesse_result = São seus acertos de primeira, em { $time }.
after_tki = Foram dois T-spins duplos, em back-to-back.
after_dt_cannon = Foi um T-spin duplo e depois um triplo.
after_perfect_clear_opener = Em um jogo de verdade, dá certo com 61% dos sacos.
next_is_coming = Um momento…
again = Repetir
play_on = Continuar

## Lessons. A step's words and its "how" must fit in three lines on a phone: about 150 letters.

lessons = Lições
lesson_title = Lição { $number }: { $name }
numbered_lesson = { $number }. { $name }
all_lessons_passed = Você concluiu todas
passed = concluída
step = Etapa
pieces_to_place = Faltam
slips = Erros
step_done = Muito bem
lesson_passed = Lição { $number } de { $count } concluída
try_it_unaided = Use Repetir para tentar acertar de primeira.
on_to_check = Ir para o teste
on_to_drills = Ir para os treinos
how_to_shift =
    { $way ->
        [gestures] Arraste para os lados.
        [buttons] As setas movem a peça.
       *[keys] { $left } e { $right } movem a peça.
    }
how_to_turn =
    { $way ->
        [gestures] Toque para girar.
        [buttons] As setas curvas giram a peça.
       *[keys] { $key } gira a peça.
    }
how_to_turn_back =
    { $way ->
        [gestures] Tocar à esquerda gira ao contrário.
        [buttons] Cada seta curva gira para um lado.
       *[keys] { $key } gira ao contrário.
    }
how_to_drop =
    { $way ->
        [gestures] Deslize para baixo e ela cai.
        [buttons] Soltar faz a peça cair.
       *[keys] { $key } solta a peça.
    }
how_to_lower =
    { $way ->
        [gestures] Arraste devagar para descer.
        [buttons] Segure a seta para baixo para descer.
        [taps] { $key } desce a peça.
       *[keys] Segure { $key } para descer.
    }
how_to_hold =
    { $way ->
        [gestures] Deslizar para cima guarda.
        [buttons] O botão Reserva troca.
       *[keys] { $key } guarda a peça.
    }
how_to_wall =
    { $way ->
        [gestures] Com gestos, basta arrastar uma vez.
        [buttons] Segure uma seta para ir até a parede.
        [taps] { $left } e { $right } levam à parede.
       *[keys] Segure { $left } ou { $right } para ir até a parede.
    }
how_to_hint =
    { $way ->
        [gestures] Dúvida? Use a Dica.
        [buttons] Dúvida? Use a Dica.
       *[keys] Dúvida? Aperte { $key }.
    }
how_to_undo =
    { $way ->
        [buttons] Assim não dá mais. Toque em Desfazer para voltar uma peça.
       *[keys] Assim não dá mais. { $key } desfaz uma jogada.
    }
rows_name = Linhas
rows_move = Uma linha completa some. Ponha esta peça no vão.
rows_turn = Esta precisa ficar em pé. Gire-a e ponha no vão.
rows_check = Agora sem contorno: limpe as duas linhas com estas duas peças.
rows_moral = No jogo, as peças caem sozinhas, e você perde se elas chegarem ao topo. Limpar linhas mantém a pilha baixa.
flat_name = Pilha plana
flat_low = Preencha antes as partes baixas. O contorno mostra um bom lugar para cada peça.
flat_lying = Deite as peças longas. Uma torre deixa um poço onde poucas peças cabem.
flat_check = Coloque sete peças, sem buracos nem degraus acima de duas linhas.
flat_moral = Uma pilha quase plana tem lugar para qualquer peça que vier.
holes_name = Buracos
holes_steps = Vão coberto é buraco, e a linha não some. S e Z pedem um degrau. A sombra, onde a peça vai cair, fica vermelha sobre um buraco.
holes_hooks = Um vão de duas casas de altura aceita um J ou L, preso na borda.
holes_check = Coloque seis peças sem deixar buracos.
holes_moral = Olhe sob a sombra antes de soltar. Em Ajustes há um aviso de buraco, para jogos sem valer recorde.
digging_name = Cavar
digging_roof = Para chegar a um buraco, limpe a linha que o cobre. Aí, preencha-o.
digging_clear_way = Cave de cima para baixo, sem pôr peças sobre o buraco da linha seguinte.
digging_check = Limpe as três linhas cinza com até cinco peças.
digging_moral = Para preencher um buraco, é preciso limpar tudo o que você pôs em cima.
quads_name = Quads
quads_drop = Quatro linhas de uma vez são um quad, que vale bem mais que quatro simples. Só o I consegue.
quads_build = Preencha nove colunas e deixe a última livre até o I chegar.
quads_check = Monte quatro linhas e limpe todas com o I, sem deixar buracos.
quads_moral = Deixe uma coluna livre no canto e mantenha as outras nove planas.
hold_name = Reserva e fila
hold_aside = Este S não cabe, mas depois vem um I. Guarde o S e faça um quad.
hold_back = Há um I na reserva. Coloque o O e depois pegue o I de volta.
hold_check = Olhe as próximas peças antes de soltar. Duas das três limpam as duas linhas.
hold_moral = Escolha o lugar da próxima peça enquanto move esta, e você quase nunca vai precisar parar.
finesse_wall = Finesse é usar o mínimo de teclas. Segurar uma é melhor que quatro toques.
finesse_back = Para ficar perto da parede, vá até ela e volte uma casa.
finesse_check = Ponha cinco peças nos contornos com o mínimo de teclas. Gire pelo lado mais curto.
finesse_moral = Quase sempre bastam dois movimentos e um giro. O treino de Finesse faz disso um hábito.
tucks_name = Tucks
tucks_slide = Desça a peça sem soltá-la e deslize-a sob a beirada: isso é um tuck.
tucks_foot = Um J ou L enfia o pé sob uma beirada baixa.
tucks_check = Enfie uma peça sob cada beirada e limpe a linha cinza.
tucks_moral = Um vão aberto pelo lado ainda não é buraco. Faça um tuck antes de fechá-lo.
spins_name = T-spins duplos
spins_turn = Gire o T uma vez, desça até o fim e gire de novo para encaixar.
spins_roof = O encaixe precisa de teto em um canto. Faça um com o O e gire o T para dentro.
spins_check = Preencha o vão, faça o teto e limpe duas linhas com um T-spin.
spins_moral = Um T-spin duplo ataca tanto quanto um quad, com metade das linhas.
combos_name = Combos
combos_twice = Limpar com uma peça atrás da outra é um combo. Limpe com estas duas.
combos_shaft = Em um poço de 4 colunas, cada peça pode limpar uma linha e deixar três casas para a próxima.
combos_check = Limpe linhas com cinco peças seguidas.
combos_moral = Quanto mais longo o combo, mais cada limpeza pontua e ataca.
cancelling_name = Cancelar
cancelling_quad = A barra junto à parede é lixo a caminho. Ele sobe se você não limpar nada. Um quad cancela quatro linhas.
cancelling_size = Um simples não cancela nada; um duplo, uma linha; e um triplo, duas. Cancele estas duas.
cancelling_check = Cancele cinco linhas, limpando a cada peça. Um T-spin duplo cancela quatro. Vale guardar.
cancelling_moral = No Versus, deixe uma jogada forte pronta e use-a quando a barra encher.
opener_name = Uma abertura
opener_shape = As peças vêm em sacos com as sete, então dá para planejar o primeiro. Siga os contornos e gire o T por último.
opener_order = A mesma forma funciona em outra ordem. Guarde o T até o fim.
opener_check = Agora monte de cabeça. Comece com o L no canto esquerdo.
opener_moral = Essa é a TKI. Os treinos vão até o segundo T-spin e têm mais duas aberturas.

## Positions

practise_from_here = Praticar daqui
paint_with_keys = Pintar com o teclado
stop_painting = Parar de pintar
or_drag = Ou toque e arraste no campo.
colour = Cor
garbage = Lixo
nothing = Nada
queue = Fila
random = aleatória
unqueue = Tirar a última peça
empty_well = Esvaziar o campo
hint_paint = pintar
hint_fill_row = encher a linha
hint_colour = cor
hint_done = pronto
fumen = Fumen
fumen_page = Página
edit_position = Editar a posição

## Online

online = Online
online_phrase = Com quem quiser, por link
back_to_room = Voltar à sua sala
make_room = Criar sala
make_room_note = Você recebe um link para enviar. Quem abrir, entra.
join_by_link = Entrar por link
your_name = Seu nome
ask_for_your_name = Seu nome, com até { $most } caracteres:
server = Servidor
public_rooms = Salas públicas
looking = Buscando…
no_public_rooms = Nenhuma no momento.
room_is_playing = Em jogo
count_players =
    { $count ->
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
no_server_at = Sem resposta do Fourfall em { $address }.
no_server_chosen = As salas ficam em um servidor. Informe o endereço ou entre por um link.
no_server_for_a_file = As salas ficam em um servidor, e este arquivo não tem um. Abra o link da sala no navegador.
how_to_get_a_server = Qualquer um pode rodar um: fourfall-server --listen 0.0.0.0:4774, ou cargo xtask play --lan no código do Fourfall.
challenge_needs_no_server = Sem servidor, envie um replay e desafie alguém a superá-lo.
bad_server_address = Isso não é um endereço de servidor. Exemplo: http://192.168.1.5:4774.
bad_room_code = O código da sala tem dez letras e números. O link pode estar cortado.
room_is_elsewhere = Essa sala fica em { $address }. Abra o link dela na barra de endereços.
room_link_has_no_site = Esse link não diz em qual servidor fica a sala.
made_up_name = { $animal } { $manner }
name_manners = Ágil Alegre Amável Audaz Brilhante Capaz Contente Cordial Elegante Estelar Feliz Feroz Fiel Firme Forte Genial Gentil Hábil Imbatível Incrível Jovial Leal Livre Nobre Paciente Prudente Radiante Sagaz Sutil Tenaz Valente Veloz
name_animals = Águia Alce Arara Bisão Boto Capivara Castor Cisne Coala Coruja Corvo Esquilo Falcão Furão Garça Jabuti Lebre Lêmure Lince Lobo Lontra Onça Orca Panda Pinguim Puma Quati Raposa Sabiá Tamanduá Tatu Tigre
bot_name = Bot, nível { $level }
name_is_empty = Digite um nome.
name_is_too_long = O nome pode ter até { $count } caracteres.
name_has_hidden = O nome não pode ter caracteres ocultos.
name_is_only_dots = O nome não pode ter só pontos.

## A room

room = Sala
leave = Sair
leave_room = Sair da sala
invite = Convide com este link
link_is_local = Ele só abre neste computador. Para outros entrarem, inicie o servidor com --lan ou --listen 0.0.0.0:4774.
copy_the_link = Copiar
start_match = Começar
add_bot = Incluir bot
warm_up = Aquecer
stop_warming_up = Parar de aquecer
only_watch = Só assistir
join_in = Participar
waiting_for_host = { $name } vai iniciar a partida.
needs_two_players = Precisa de dois. Envie o link ou inclua um bot.
needs_two_teams = Todos estão no mesmo time. Escolha alguém para trocar de time.
first_to = Primeiro a { $wins }
change_room_options = Mudar
count_playing = { $count } jogando
count_watching = { $count } assistindo
member_is_you = você
member_is_host = líder
member_is_away = Reconectando
member_is_gone = Não está mais na sala.
starts_on_rows =
    { $count ->
        [one] começa com { $count } linha
       *[other] começa com { $count } linhas
    }
member_side = Lado
role_alone = Solo
role_spectator = Assistindo
team =
    { $team ->
        [0] Time vermelho
        [1] Time azul
        [2] Time verde
       *[3] Time amarelo
    }
handicap = Handicap
handicap_note = Lixo no início de cada rodada. O líder define.
remove_member = Remover da sala
changes_between_matches = Isto só muda entre as partidas.
room_options = Opções da sala
only_host_changes = Só o líder pode mudar isto.
room_game = Jogo
race_of = Corrida: { $mode }
last_one_in_wins = Mande lixo e seja o último de pé
on_the_same_pieces = As mesmas peças para todos
versus_rules_note = Também valem as regras dos seus jogos sob medida.
list_room = Pública
list_room_note = Qualquer um neste servidor pode achá-la e entrar.
say_something = Dizer…
setting_phrases = Mostrar mensagens
phrase_hello = Oi!
phrase_ready = Bora
phrase_one_moment = Um momento
phrase_good_luck = Boa sorte!
phrase_nice = Boa!
phrase_wow = Uau!
phrase_oops = Ops
phrase_close = Foi por pouco
phrase_good_game = Bom jogo
phrase_again = Mais uma?
phrase_thanks = Valeu
phrase_goodbye = Tchau
member_says = { $name }: { $phrase }
member_came = { $name } entrou
member_went = { $name } saiu
member_now_hosts = { $name } agora é líder
you_now_host = Agora você é líder
in_a_room_of =
    { $count ->
        [one] Só você na sala
       *[other] Em uma sala de { $count }
    }

## A round in a room

command_aim = Mira
command_aim_at_next = Próximo alvo
hint_menu = menu
aim = Mira
aim_random = Sorteio
aim_attacker = Revidar
aim_nearest_the_top = Mais alto
round_goes_on = A rodada continua
back_to_round = Voltar à rodada
leaving_loses = Você perde esta rodada.
large_well = Assistindo
you_are_done = Seu jogo acabou. A rodada continua.
you_forfeited = Muito tempo com lag: você perdeu esta rodada.
has_forfeited = W.O.
players_left = { $left } de { $count } de pé
waiting_for_player = { $name } está com lag
you_won =
    { $prize ->
        [match] Você venceu a partida
       *[round] Você venceu a rodada
    }
someone_won =
    { $prize ->
        [match] { $name } venceu a partida
       *[round] { $name } venceu a rodada
    }
a_draw = Empate
rows_sent = mandou { $count }
next_round_is_coming = A próxima rodada já vai começar.
rematch = Revanche
ask_for_rematch = Pedir revanche

## The ladder: the player

the_ladder = Competitivo
your_player = Seu perfil
no_player_yet = Ainda sem perfil
how_a_player_is_made = Ele é criado com seu nome quando você busca o primeiro duelo ou liga o Ranqueado. Não pede e-mail nem senha.
player_is_a_key = Seu perfil é uma chave secreta neste aparelho. Ela não é exportada: adicione outro aparelho para não perdê-la.
your_page = Sua página
name_is_taken = Esse nome já está em uso.
add_device = Adicionar aparelho
add_device_note = Gera um código de uso único, válido por { $minutes } minutos.
how_to_use_code = No outro aparelho, vá em Online, Seu perfil, Digitar código. Ele vale uma vez, por mais { $minutes } min. Não mostre a ninguém.
enter_code = Digitar código
enter_code_note = De um aparelho que já tenha seu perfil.
ask_for_code = O código que seu outro aparelho mostra:
code_is_misshapen = O código tem dez letras e números.
code_is_unknown = Código errado, usado ou vencido. Gere um novo no outro aparelho.
device_is_added = Agora você joga aqui como { $name }.
replace_this_player = Você já joga aqui como { $name }
replacing_costs = Um código troca o perfil. Se este não estiver em outro aparelho, você perde para sempre o rating e os recordes dele.
keep_this_player = Manter este perfil
delete_player = Excluir seu perfil
delete_this_player = Excluir { $name }?
deleting_costs = O servidor esquece para sempre seu nome, rating, duelos, jogos e replays, em todos os aparelhos. Os recordes deste aparelho ficam.
delete_it_all = Excluir tudo
player_is_deleted = Seu perfil foi excluído do servidor.
player_is_unknown = O servidor não conhece o perfil deste aparelho, que pode ter sido excluído. Veja Online, Seu perfil.
forget_player = Esquecer e começar do zero
player_is_banned = Quem administra o servidor baniu seu perfil.
too_many_players = Sua rede já criou perfis demais. Tente mais tarde.
database_is_down = O banco de dados do servidor não responde. Tente daqui a pouco.

## The ladder: rated matches

rated_match = Duelo
rated_match_note = Versus, melhor de 3, contra alguém de rating próximo. Avisamos quando houver oponente, e os dois precisam aceitar.
looking_for_opponent = Buscando oponente
not_looking = Fora da fila
play_meanwhile = Jogar na espera
stop_looking = Parar a busca
find_opponent = Buscar oponente
in_the_queue = Na fila
reconnecting_to_queue = Voltando à fila…
out_of_queue = Você saiu da fila.
back_in_queue = Você voltou à fila.
pause_to_accept = Pause e aceite, { $seconds } s: { $name } { $rating }
opponent_is_found = Oponente encontrado
time_to_accept = Tempo restante
accepting_leaves_room = Ao aceitar, você sai da sua sala.
accept = Aceitar
decline = Recusar
match_declined = Você recusou e saiu da fila.
offer_lapsed = Havia um oponente, mas você não aceitou a tempo.
waiting_to_accept = Esperando { $name } aceitar
leave_and_lose = Sair e perder o duelo
rating = Rating
provisional_rating = { $points }?
provisional_note = O ? indica rating provisório.
rating_change = { $before } → { $after }
your_rating = Seu rating
match_counted = O duelo valeu. Seu rating: { $change }
match_is_void = Duelo anulado: nenhum rating mudou.
match_is_over = O duelo acabou.
awaiting_verdict = Esperando o servidor pontuar o duelo…
asking_about_match = Perguntando ao servidor se o duelo valeu… Se sim, ele estará na sua página.
find_another_match = Buscar outro duelo

## The ladder: ranked runs

setting_ranked = Ranqueado
ranked_note = O servidor dá as peças e acompanha o jogo, para o ranking. Se pausar, o jogo não vale.
ranked_as = Seus jogos vão para o ranking como { $name }. Se pausar, não vale.
ranked_not_so = Não há ranking com estas opções, então este jogo não seria ranqueado.
run_is_ranked = Ranqueado
run_is_unranked = Sem ranking
unranked_paused_short = Sem ranking: pausa
unranked_no_seed_short = Sem ranking: sem rede
awaiting_rank = Esperando o servidor classificar…
rank_and_week = { $rank }, e { $week } na semana
rank_today = { $rank } hoje
ranked_best = Novo recorde: { $ranks }.
ranked_below_best = Ranqueado. Segue em { $ranks }.
time_was_added = O final chegou atrasado ao servidor, o que custa { $gap } s.
of_last_run = Último jogo: { $outcome }
rank_is_unsure = O servidor não disse se este jogo valeu. Se sim, ele estará na sua página.
unranked_because = Sem ranking. { $why }
unranked_no_seed = O servidor não respondeu a tempo.
unranked_paused = Houve uma pausa.
unranked_scripted = Um script apertou uma tecla.
unranked_not_standard = O servidor não tem ranking para este jogo.
unranked_unfinished = A meta não foi atingida.
unranked_too_short = O ranking exige { $lines } linhas.
unranked_too_fast = Foi mais rápido do que o servidor aceita de um humano.
unranked_late = Suas jogadas chegaram tarde ao servidor.
unranked_copy = O servidor já tem este mesmo jogo.
unranked_lost = O servidor o perdeu.

## The ladder: leaderboards, and a player's page

leaderboards = Rankings
leaderboard = Ranking
board = Tabela
ratings = Ratings
board_part = Ver
all_time = Geral
everyone = Todos
today = Hoje
this_week = Esta semana
around_you = Perto de você
next_page = Próx. página
play_ranked = Jogar valendo
hint_player = ver a página
rank_and_name = { $rank }.  { $name }
loading = Carregando…
board_is_empty = Ainda não há ninguém.
not_on_board = Você ainda não aparece.
board_not_given = O servidor não enviou esta tabela.
player_not_given = O servidor não enviou esta página. O perfil pode ter mudado de nome ou não existir mais.
fetching_replay = Baixando o replay…
replay_not_given = O servidor não enviou esse replay. Talvez não o tenha mais.
place_on_ladder = { $place } no competitivo
no_rated_match_yet = Nenhum duelo ainda
no_ranked_run_yet = Sem jogos ranqueados.
rating_chart = Rating após cada duelo
rating_range = { $least } a { $most }
rating_chart_note = Verde: vitória. Vermelho: derrota.
rated_matches = Duelos
older_matches = Mais antigos
beat_player = Venceu { $name }
lost_to_player = Perdeu de { $name }
former_player = um ex-jogador
round_number = Rodada { $number }
opponents_page = Página do oponente
best_runs = Recordes
latest_runs = Últimos jogos

## The connection

connecting = Conectando…
lagging = Sua conexão está com lag
reconnecting = Reconectando…
try_once_more = Repetir
not_in_the_room = Fora da sala
not_confirmed = O oponente não aceitou, então não haverá duelo.
server_is_stopping = O servidor está desligando, e a sala foi fechada.
server_is_gone = O servidor parou de responder. Verifique sua conexão.
server_is_unavailable = Parte do servidor está fora do ar. Tente daqui a pouco.
room_was_lost = O servidor perdeu esta sala.
round_is_void = O resto da partida foi anulado.
round_not_kept = O servidor não salvou esta rodada. Ela está nos seus recordes.
server_is_older = O servidor tem um Fourfall mais antigo. Peça a quem o administra para atualizá-lo.
server_is_newer = O servidor tem um Fourfall mais novo. Atualize o seu para jogar lá.
server_is_newer_than_page = O servidor tem um Fourfall mais novo que esta página. Feche as outras abas dela e recarregue.
room_is_gone = Essa sala não existe. Uma sala fecha quando todos saem ou o servidor desliga.
room_is_full = A sala está cheia.
you_were_removed = O líder removeu você da sala.
joined_elsewhere = Você entrou na sala por outra janela.
away_too_long = O servidor ficou muito tempo sem sinal seu.
too_many_connections = O servidor tem conexões demais da sua rede. Tente em um minuto.
too_many_rooms = Sua rede já criou salas demais. Tente em um minuto.
clock_ran_ahead = Seu relógio se adiantou ao do servidor.
sent_too_much = O envio passou do limite do servidor.
server_misunderstood = O servidor e este Fourfall não se entenderam.

## Settings

settings = Ajustes
setting_language = Idioma
setting_language_note = Fora o inglês, todos foram traduzidos por IA. O manual diz como corrigi-los.
language_of_system = Sistema: { $language }
language_did_not_come = Não foi possível baixar { $language }. Verifique a conexão e escolha de novo.
group_play = Jogo
group_look = Visual
group_screen_reader = Leitor de tela
group_sound = Som
group_touch = Tela de toque
setting_countdown = Contagem
setting_countdown_note = Antes de jogos com tempo, Versus, Retrô e Mestre.
countdown_seconds =
    { $seconds ->
        [0] Não
       *[other] { $seconds } s
    }
setting_ghost = Sombra
setting_hole_warning = Aviso de buraco
setting_hole_warning_note = Marca a sombra se a peça for deixar um buraco. Esses jogos não valem recorde.
hole_warning_is_on = Com o aviso de buraco ligado, este jogo não vale recorde.
setting_theme = Tema
theme_name =
    { $theme ->
        [light] Claro
        [contrast] Alto contraste
       *[dark] Escuro
    }
setting_skin = Skin
skin_name =
    { $skin ->
        [bevelled] Em relevo
        [retro] Retrô
       *[flat] Lisa
    }
setting_effects = Efeitos
setting_effects_note = Suaves: sem faíscas, tremor nem pulsação. Com menos movimento, não há nenhum.
effects_none = Nenhum
effects_gentle = Suaves
effects_full = Todos
setting_patterns = Texturas nas peças
setting_grid = Grade
setting_reduced_motion = Menos movimento
system_asks_for_calm = Seu sistema pede isso, então nada treme nem pisca.
setting_captions = Jogadas em texto
setting_captions_note = No Zen e na Prática, a última linha descreve cada jogada.
setting_sound = Som
setting_volume = Volume do som
setting_tune = Vol. da música
setting_gestures = Controle de toque
setting_gestures_note = Gestos: arraste para mover; deslize para baixo para soltar, para cima para guardar. Toque para girar; à esquerda do campo, ao contrário.
touch_buttons = Botões
touch_gestures = Gestos
setting_left_handed = Botões para canhotos
setting_rules = Regras
rules_name =
    { $rules ->
        [classic] Clássico
        [easy-spin] Giro Fácil
        [league] Liga
        [retro] Retrô
        [master] Mestre
       *[modern] Moderno
    }
rules_note =
    { $rules ->
        [classic] Peças aleatórias, uma na fila e poucos kicks
        [easy-spin] Sem kicks nem reserva
        [league] SRS+, spins com toda peça e surge
        [retro] Sem kicks, reserva, sombra nem queda rápida
        [master] Um kick por lado, sem reserva nem queda rápida
       *[modern] Kicks SRS, T-spins e combos
    }
setting_first_level = Nível inicial
setting_master_level_note = Só vale recorde começando do nível 0.
setting_dig_goal = Linhas
row_count =
    { $count ->
        [one] { $count } linha
       *[other] { $count } linhas
    }
setting_opponent = Oponente
setting_first_to = Primeiro a
win_count =
    { $count ->
        [one] { $count } rodada
       *[other] { $count } rodadas
    }
setting_difficulty = Dificuldade
easy = Fácil
medium = Médio
hard = Difícil
your_data = Seus dados
export = Exportar
export_phrase = ajustes, recordes e replays
import = Importar
import_phrase = soma jogos, aplica ajustes
storage_lasts = Este navegador aceitou manter seus dados.
storage_may_go = Este navegador não aceitou manter seus dados e pode apagá-los se você demorar a voltar. Exporte-os de vez em quando.
why_taps = Este terminal não avisa quando uma tecla é solta, então tudo vira toque: use as teclas de parede e chão. kitty, foot, Ghostty, Alacritty, iTerm2 e Windows Terminal avisam, fora do tmux.
needs_releases = { $rules } precisa saber quando a tecla é solta, e este terminal não avisa.
where_releases_are = Segurar teclas não vai funcionar direito. kitty, foot, Ghostty, Alacritty, iTerm2 e Windows Terminal avisam, fora do tmux.

## Handling

handling = Handling
handling_phrase = DAS { $das } ms, ARR { $arr } ms
handling_preset = Modelo
preset_relaxed = Tranquilo
preset_standard = Padrão
preset_quick = Rápido
preset_expert = Expert
preset_own = O seu
setting_units = Valores como no
setting_units_note = Para copiar seu handling de outro jogo, escolha-o e digite os valores dele.
frames_and_ms = { $frames } F · { $ms } ms
setting_sdf = SDF
setting_sdf_note = Quantas vezes a queda suave acelera. Acima de 40, vai até o chão.
setting_soft_speed = Vel. queda suave
soft_speed =
    { $speed ->
        [0] Lenta
        [1] Média
        [2] Rápida
        [3] Ultra
       *[4] Imediata
    }
setting_das = DAS
setting_das_note = A espera até uma direção segurada se repetir.
setting_arr = ARR
setting_arr_note = O tempo entre repetições. Em 0, vai até a parede.
setting_soft_das = DAS queda suave
setting_soft_das_note = A espera até a queda suave se repetir.
setting_soft_arr = ARR queda suave
setting_soft_arr_note = O tempo por linha. Em 0, vai até o chão.
setting_dcd = DCD
setting_dcd_note = Pausa da tecla carregada após a peça surgir ou girar.
setting_drop_guard = Proteção
setting_drop_guard_note = Ignora Soltar por este tempo após a peça travar.
setting_das_cancel = Cancelar DAS
setting_das_cancel_note = Soltar uma direção faz a outra carregar de novo.
setting_handling_everywhere = Usar no Clássico e Giro Fácil
try_it = Testar
stop_trying = Parar o teste
hint_stop = parar
back_to_defaults = Restaurar padrões
applies_from_next_game = Vale a partir do seu próximo jogo.

## Controls

controls = Controles
controls_phrase = o que cada tecla faz
two_on_left = Duas pessoas: à esquerda
two_on_right = Duas pessoas: à direita
no_key = sem tecla
key_moved = { $key } passou de { $from } para { $to }.
capture_advice = Aperte uma tecla, botão ou analógico para adicionar. Aperte uma destas para removê-la.
take_all_away = Remover todas
reset_keys = Padrão
add_enter = Usar Enter
take_enter_away = Remover Enter
hint_clear = limpar, restaurar
hint_cancel = cancelar

## Help. Each key is the message key_in_brackets, or nothing on a touch screen.

help = Ajuda
picture = Imagem
key_in_brackets = { " " }({ $key })
topic_rows = Linhas
topic_hold = Reserva
topic_t_spins = T-spins
topic_spins = Spins
topic_surge = Surge
topic_combos = Combos
topic_dropping = Queda
topic_shifting = Movimento
topic_levels = Níveis
topic_instant_falling = Queda imediata
topic_grades = Graus
help_rows = Mova, gire e solte{ $key } cada peça. Ela cai no contorno. Uma linha completa some, e se a pilha chegar ao topo, você perde.
help_hold = Este S não cabe sem deixar um buraco. A reserva{ $key } o guarda para depois.
help_held = A próxima peça entra no lugar, e guardar de novo traz o S de volta. Você pode guardar uma vez por peça.
help_slot = O T não cai em um encaixe com teto. Deixe-o em pé e desça com a queda suave{ $key } até o fim.
help_spin = Agora gire-o para dentro{ $key }. Com três cantos ocupados, é um T-spin: no Moderno, estas duas linhas valem 1.200, e não 300.
help_fault = Finesse é colocar cada peça com o mínimo de teclas. Trazer este O aqui com três toques é uma falha.
help_finesse = Bastam dois: segure a esquerda{ $left } até a parede e toque a direita{ $right }. Pratique isso em Treinos.
help_das = Segure uma direção: a peça anda uma casa e espera. Essa espera se chama DAS.
help_arr = Depois ela repete, com o ARR entre os passos. Em 0, vai direto à parede. Teste os dois em Ajustes, Handling.
help_league_spins = Toda peça pode fazer spin. Gire-a para onde ela não possa se mexer, como este S, e isso é um mini. Limpar assim mantém o back-to-back.
help_league_surge = Quads e spins seguidos formam uma série de back-to-backs. Quebre uma de quatro ou mais e vem o surge: você manda uma linha por cada um.
help_league_combos = Em um combo, cada limpeza manda um quarto a mais que o normal por limpeza anterior. Então deixe as grandes para o fim.
help_retro_dropping = Não há queda rápida, sombra, reserva nem kicks. Segure a queda suave{ $key }, de novo a cada peça. Ela trava assim que não pode cair.
help_retro_shifting = Uma direção segurada{ $key } demora a repetir, e seu handling não vale. Continue segurando entre as peças, e ela fica carregada.
help_retro_quads = Um quad vale 30 vezes um simples. Ao lado do campo ficam a parcela das suas linhas feita em quads e as peças desde o último I.
help_master_levels = Cada peça e linha soma um nível, mas só uma linha vira a centena. Não há queda rápida: a suave{ $key } trava a peça ao pousar.
help_master_falling = A partir do nível 500, as peças surgem na pilha: deixe o meio alto. Segure um giro{ $key } e a peça já entra girada.
help_master_grades = Pontos rendem graus, de 9 a 1 e depois de S1 a S9. GM exige 126.000 até o nível 999 em 13:30, com bom ritmo no caminho.

## About

about = Sobre
about_title = Fourfall { $version }
about_text = Um quebra-cabeça de blocos que caem, livre sob a licença MIT. Não há conta: seus ajustes e jogos ficam neste aparelho.
credits = Créditos
credit_classic = O Clássico segue as regras de Rafe/react-tetris
credit_easy_spin = O Giro Fácil segue o jogo descrito em iameven.com
credit_modern = As regras do Moderno são as que os jogadores do gênero Tetris deduziram e documentaram. Tetris é marca de seu titular, que não tem relação com este jogo.

## Other games' replays

reading_replay = Lendo o replay…
reader_failed = O leitor de replays de outros jogos não carregou. Verifique a conexão e tente de novo.
which_round = Rodada
round_result = Resultado
round_was_won = Venceu
match_rounds_won = Vitórias
scored_our_way = Pontuado pelas regras do Fourfall.
moves_may_differ = Jogadas podem diferir.
not_exact = { $program }, não exato
differs_from_record = Este jogo não é exato: não termina como o { $program } registrou, então algumas jogadas podem não ser as originais.

## Opening things

cannot_open_replay = Esse replay não abre: { $why }.
opened_nothing = Não há nada para abrir: está vazio.
opened_plain_text = Isso é só texto, sem replay, link nem fumen.
opened_other_address = Esse endereço não contém replay nem fumen. Se for um link encurtado, abra-o antes.
opened_foreign_address = Esse replay está no site de outro jogo, que o Fourfall não acessa. Baixe-o lá, ou copie o código dele, e abra aqui.
opened_other_json = Parece JSON, mas não tem o campo "fourfall", então não é um replay nem uma exportação.
opened_other_file = Esse arquivo é de outro tipo. O Fourfall abre seus próprios replays, links e exportações, fumens e replays do TETR.IO e do Jstris.
fumen_old = Esse fumen é de um tipo antigo. Abra-o em um editor de fumen e copie de novo, para que comece com v115@.
fumen_bad_character = Esse fumen não abre: tem um caractere inválido.
fumen_too_many_pages = Esse fumen não abre: passa do limite de 10.000 páginas.
fumen_cut_short = Esse fumen não abre: está incompleto.
fumen_damaged_well = Esse fumen não abre: um dos campos está corrompido.
fumen_piece_outside = Esse fumen não abre: uma das peças está fora do campo.
link_unknown_mode = O link indica um modo que o Fourfall não tem.
link_bad_seed = A seed do link deve ser um inteiro de 0 a 4294967295.
bot_failed = O bot não carregou ou parou. Verifique a conexão e tente de novo.

## Saved data

imported =
    { $count ->
        [one] { $count } jogo novo importado.
       *[other] { $count } jogos novos importados.
    }
imported_with_settings =
    { $count ->
        [one] Ajustes e { $count } jogo novo importados.
       *[other] Ajustes e { $count } jogos novos importados.
    }
import_damaged = Nada foi importado: o arquivo está incompleto ou corrompido ({ $detail }).
import_newer = Nada foi importado: o arquivo é de um Fourfall mais novo.
import_bad_item = Nada foi importado: o item { $number } não pode ser lido, pois { $why }.
saved_unreadable = O item salvo "{ $key }" não pode ser lido e fica como está: { $why }.
set_aside =
    { $count ->
        [one] Um item salvo está corrompido: { $keys }. Foi separado, mas ainda sai na exportação.
       *[other] { $count } itens salvos estão corrompidos: { $keys }. Foram separados, mas ainda saem na exportação.
    }
and_more = e mais { $count }
no_desk = Não dá para salvar ajustes e jogos em andamento aqui: { $why }. Você pode seguir jogando e exportar seus dados em Ajustes.
settings_not_saved = A mudança não foi salva: { $why }. Ela vale até você sair e entra na exportação.
game_not_saved = O jogo em andamento não foi salvo: { $why }. Você pode seguir jogando e exportar seus dados em Ajustes.
record_not_saved = Nem tudo deste jogo foi salvo: { $why }. Exporte seus dados em Ajustes antes de sair.
no_archive = Não foi possível atualizar seus recordes: { $why }. Nada foi removido, e haverá nova tentativa ao reabrir o jogo.
importing = Importando: { $percent }%
imported_lessons =
    { $count ->
        [one] Mais { $count } lição concluída.
       *[other] Mais { $count } lições concluídas.
    }
imported_paused =
    { $count ->
        [one] Há { $count } jogo pausado no menu.
       *[other] Há { $count } jogos pausados no menu.
    }
import_stopped =
    { $count ->
        [0] Algumas análises ou outros itens não foram importados: { $why }.
        [one] Faltou importar { $count } jogo do arquivo: { $why }.
       *[other] Faltou importar { $count } jogos do arquivo: { $why }.
    }
exporting = Exportando: { $items } itens
exported_in_parts = Seus dados não cabem em um arquivo e ocupam { $parts }. Importe cada um deles.
export_not_whole = Alguns recordes não puderam ser lidos e podem faltar nesta exportação.
why_archive_is_newer = são de um Fourfall mais novo
why_damaged = está corrompido
why_newer = é de um Fourfall mais novo
why_foreign = o nome não é dos que o Fourfall usa
why_full = não há mais espaço

## In a browser

why_storage_forbidden = o navegador não deixa salvar dados
ask_for_server = Endereço de um servidor Fourfall:
ask_for_text = Cole um link, um fumen ou um código do Jstris:
copied = Copiado, pronto para colar.
copy_this = Esta página não acessa a área de transferência. Copie o texto daqui.
copied_bare_link = Copiado. Este arquivo não tem endereço para compartilhar: cole em qualquer Fourfall, em Replays, Colar link.
copy_this_bare_link = Copie o texto daqui. Este arquivo não tem endereço para compartilhar: cole em qualquer Fourfall, em Replays, Colar link.
open_text = Abrir
cancel = Cancelar
file_too_large = Arquivo grande demais: o limite é 16 MiB para replay e 128 MiB para exportação.
file_unreadable = O navegador não conseguiu ler o arquivo.

## In a terminal

window_too_small = O Fourfall precisa de { $least_width } por { $least_height }, e esta janela tem { $width } por { $height }. Aumente-a ou aperte Q para sair.
type_a_server = Digite ou cole o endereço de um servidor Fourfall. Esc cancela.
server_is_not_secure = Falha ao criar uma conexão segura: { $why }.
more_wells = mais { $count }
type_a_name = Digite ou cole um link, fumen ou nome de arquivo. Esc cancela.
copied_if_allowed = Copiado, se este terminal permitir. Também será exibido ao sair.
saved_file = Salvo: { $path }
cannot_save_file = Erro ao salvar { $path }: { $why }.
cannot_read_file = Erro ao ler { $path }: { $why }.
