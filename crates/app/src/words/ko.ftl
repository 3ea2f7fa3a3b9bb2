### Korean. It is model-translated, and docs/languages.md says how to correct it.
###
### piece = 미노, well = 필드, stack = 지형, row or line = 줄, column = 열, hole = 구멍, cliff = 절벽
### hold = 홀드, next = 넥스트, ghost = 고스트, bag = 가방, kick = 월킥, lock = 고정, outline = 윤곽선
### quad = 쿼드, T-spin = T스핀, back-to-back = 백투백, perfect clear = 퍼펙트 클리어, opener = 오프너
### garbage = 방해 줄, meter = 게이지, cancel = 상쇄, digging = 깎기, tuck = 끼워 넣기, overhang = 지붕
### finesse = 피네스, fault = 미스, mistake = 실수, review = 복기, drill = 훈련, Practice = 연습
### match = 매치, rated match = 경쟁전, rating = 레이팅, ranked = 랭킹, leaderboard = 순위표, grade = 등급

## Numbers

thousands_separator = ,
decimal_separator = { "." }

## Joining

list_of_two = { $first }, { $second }
two_sentences = { $first } { $second }
side_by_side = { $first } · { $second }
place_of = { $place } / { $count }
ordinal = { $place }위
names_and_more = { $names } 외 { $count }명
as_sentence = { $words }.
percent = { $percent }%
ms_and_frames = { $ms } ms · { $frames } F
level_number = 레벨 { $level }
line_count = { $count }줄
just_now = 방금 전
minutes_ago = { $minutes }분 전
hours_ago = { $hours }시간 전
days_ago = { $days }일 전

## Any screen

back = 뒤로
done = 완료
play = 시작
next_one = 다음
on = 켬
off = 끔
less = 감소
more = 증가
play_mode = { $mode } 시작
labelled_value = { $label }: { $value }
hint_choose = 이동
hint_change = 변경
hint_type = 값 입력
hint_select = 선택
hint_back = 뒤로
hint_move = 이동
hint_drop = 드롭
hint_turn = 회전
hint_hold = 홀드
hint_quit = 종료

## Keys

key_space = Space
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Backspace
key_shift = Shift
key_right_shift = 오른쪽 Shift
key_ctrl = Ctrl
key_right_ctrl = 오른쪽 Ctrl
key_alt = Alt
key_right_alt = 오른쪽 Alt
key_on_pad = 패드 { $button }
key_on_stick = 스틱 { $arrow }
key_axis_high = 축 { $number } +
key_axis_low = 축 { $number } −

command_left = 왼쪽
command_right = 오른쪽
command_soft = 소프트 드롭
command_drop = 드롭
command_cw = 회전
command_ccw = 역회전
command_flip = 180° 회전
command_hold = 홀드
command_wall_left = 왼쪽 벽
command_wall_right = 오른쪽 벽
command_floor = 바닥
command_say_heights = 높이 읽기
command_say_landing = 착지 위치 읽기
pause = 정지
restart = 재시작
mute = 음소거
unmute = 소리 켬
undo = 무르기
redo = 복구
hint = 힌트

## Modes

mode_classic = 클래식
mode_classic_phrase = 최대한 오래 버티기
mode_classic_sentence = 20줄마다 빨라집니다. 최대한 오래 버티세요.
mode_easy_spin = 이지 스핀
mode_easy_spin_phrase = 움직이는 동안은 낙하 정지
mode_easy_spin_sentence = 월킥은 없지만, 계속 움직이면 떨어지지 않습니다.
mode_easy_spin_instructions = 줄을 채우면 지워집니다. 한 번에 1, 2, 3, 4줄을 지우면 1, 4, 9, 16점입니다. 계속 움직이는 미노는 떨어지지 않습니다.
mode_marathon = 마라톤
mode_marathon_phrase = 150줄
mode_marathon_sentence = 150줄 안에 고득점을 노리세요. 10줄마다 빨라집니다.
mode_sprint = 스프린트
mode_sprint_phrase = 40줄 타임 어택
mode_sprint_sentence = 40줄을 최대한 빨리 지우세요.
mode_ultra = 울트라
mode_ultra_phrase = 제한 시간 2분
mode_ultra_sentence = 2분 안에 고득점을 노리세요.
mode_dig = 디그
mode_dig_phrase = 방해 줄 지우기
mode_dig_sentence = 방해 줄을 최대한 빨리 깎아 내려가세요.
mode_zen = 젠
mode_zen_phrase = 느긋하게, 끝없이
mode_zen_sentence = 드롭하기 전에는 떨어지지 않고, 게임 오버도 없습니다.
mode_retro = 레트로
mode_retro_phrase = 1989년 스타일
mode_retro_sentence = NES판 스타일로, 홀드도 고스트도 하드 드롭도 없습니다.
mode_master = 마스터
mode_master_phrase = 등급에 도전
mode_master_sentence = 아케이드판 스타일로, 레벨 999까지 가서 등급을 받으세요.
mode_custom = 커스텀
mode_custom_phrase = 나만의 규칙
mode_custom_sentence = 규칙과 목표를 정하고, 게임을 링크로 공유하세요.
mode_versus = 대전
mode_versus_phrase = 봇과 승부
mode_versus_sentence = 줄을 지워 공격하고, 봇보다 오래 살아남으세요.
mode_practice = 연습
mode_practice_phrase = 무르기와 힌트
mode_practice_sentence = 낙하가 없습니다. 마음껏 무르고 힌트도 받아 보세요.
mode_with_goal = { $mode } { $goal }

## Home, and behind its doors

solo = 솔로
solo_phrase = { $first } 외 { $count }개
bot_or_friend = 봇이나 옆자리 친구와 승부
bot_at_levels = { $count }단계 난이도의 봇과 승부
bot_or_two_people = { $count }단계 난이도의 봇, 또는 키보드 하나로 둘이서
learn = 배우기
learn_phrase =
    { $mistakes ->
        [0] 레슨, 훈련, 연습
       *[other] 훈련, 복습할 실수 { $mistakes }개
    }
drills_phrase = 피네스, 퍼즐, 오프너
learn_to_play = 기초 배우기
daily_race = 일일 레이스
daily_race_phrase = 모두에게 똑같은 { $mode }
best_today = 오늘 최고 기록 { $result }
watch_bot = 봇 관전
how_it_works = { $rules } 규칙 설명
hint_watch_bot = 봇 관전
paused_game = 하던 게임
piece_count = 미노 { $count }개
quit = 종료
best_is = 최고 { $result }
last_five = 최근 5판 { $mean }
seed_number = 시드 { $seed }
suggested_level = 최근 전적에 따른 추천: 레벨 { $level }

## Custom games

ready_sprint_20 = 스프린트 20
ready_sprint_20_phrase = 20줄 타임 어택
ready_sprint_100 = 스프린트 100
ready_sprint_100_phrase = 100줄 타임 어택
ready_endless = 무한 마라톤
ready_endless_phrase = 10줄마다 빨라지는 끝없는 도전
ready_survival = 서바이벌
ready_survival_phrase = 3초마다 올라오는 방해 줄 버티기
ready_combo = 콤보
ready_combo_phrase = 4와이드에서 2분 동안 최대 콤보 도전
ready_invisible = 인비저블
ready_invisible_phrase = 고정되고 3초 뒤에 투명해지는 미노
your_own = 내 게임: { $count } / { $most }
design_a_game = 게임 만들기
hint_rules = 규칙
hint_new = 추가
see_rules = 규칙
custom_unnamed = 커스텀 게임
custom_first_name = 내 게임
custom_name = 이름
no_goal = 게임 오버까지
garbage_row_count = 방해 줄 { $count }개
with_garbage = { $time }마다 방해 줄
with_walls = 4와이드
with_fading = 지형 투명화
with_other_rules = { $name } (다른 규칙)
under_rules = { $rules } 규칙
under_changed_rules = { $rules } 규칙 변형
in_ms = { $count } ms
in_seconds = { $count }초
in_minutes = { $count }분
ranked_by_score = 순위 기준: 점수
ranked_by_time = 순위 기준: 시간
ranked_by_survival = 순위 기준: 생존 시간
ranked_by_combo = 순위 기준: 최대 콤보
ranked_by_lines = 순위 기준: 줄 수
combo = 콤보
longest = 최대
make_a_copy = 복제
saved_as = 저장했습니다: { $name }. 이제 변경 사항은 바로 저장됩니다.
shelf_is_full = 저장하지 못했습니다. 커스텀 게임은 최대 { $most }개입니다. 먼저 하나를 삭제하세요.
ask_for_name = 게임 이름(최대 { $most }자):
name_too_long = 이름을 바꾸지 못했습니다. 최대 { $most }자까지 가능합니다.
delete = 삭제
delete_this_game = 게임을 삭제할까요?
records_stay = 기록과 리플레이는 남습니다.
keep_it = 취소
delete_it = 삭제
save_this_game = 게임을 저장할까요?
leave_unsaved = 저장 없이 나가기
imported_custom = 커스텀 게임 { $count }개를 추가했습니다.
imported_no_room = 한도가 { $most }개여서 커스텀 게임 { $count }개는 제외했습니다.

## A custom game's rules

knobs_game = 게임
knobs_hazards = 장애물
knobs_pieces = 미노
knobs_timing = 타이밍
changed_from = 변경됨. { $rules } 기본값: { $value }.
choice_none = 없음
choice_never = 없음
choice_at_once = 즉시
every_so_long = { $time }마다
after_so_long = { $time } 후
knob_like = 기본 규칙
knob_like_note = 점수는 이 규칙대로 계산합니다. 아래 항목도 바꾸기 전까지는 이 규칙을 따릅니다.
knob_goal = 목표
goal_garbage = 방해 줄
knob_goal_size = 분량
knob_levels = 레벨 상승
knob_garbage = 방해 줄
knob_garbage_note = 게이지에 쌓여 있다가, 줄을 지우지 않고 미노를 놓으면 올라옵니다.
knob_walls = 벽
knob_walls_note = 방해 블록으로 벽을 세워 콤보용 4와이드를 만듭니다.
knob_fade = 지형 투명화
knob_fade_note = 고정된 미노가 보이지 않게 되며, 고스트도 없습니다.
knob_dealing = 미노 순서
dealing_random = 무작위
dealing_bags = 7개 가방
dealing_retro = 레트로식
dealing_master = 마스터식
knob_previews = 넥스트 수
knob_kicks = 월킥
knob_kicks_note = 회전할 공간이 없을 때 미노를 밀어 주는 방식입니다.
kicks_srs = SRS
kicks_srs_plus = SRS+
knob_spins = 스핀
knob_spins_note = 기본 규칙이 모던이나 리그일 때만 점수가 됩니다.
spins_t = T스핀만
spins_all = 올스핀
knob_attack_note = 줄을 지울 때 상쇄되는 양입니다.
knob_falling = 자동 낙하
knob_fall = 낙하 속도
fall_by_level = 레벨별
fall_instant = 즉시
fall_a_row = 줄당 { $time }
knob_rest = 고정 지연
knob_rest_note = 미노가 지형에 닿은 뒤 고정되기까지의 시간입니다.
knob_wait = 고정 후 대기
wait_by_height = 높이별
knob_clear_wait = 지운 후 추가 대기

## Beside the well

the_well = 필드
the_other_wells = 다른 플레이어의 필드
held_piece = 홀드
next_pieces = 넥스트
score = 점수
level = 레벨
lines = 줄 수
dug = 깎기
pieces = 미노
attack = 공격
time = 시간
margin = 마진
pace = 페이스
quads = 쿼드
since_i = I 가뭄
grade = 등급
next_grade_at = { $grade } 기준
best = 최고
pps = PPS
kpp = KPP
apm = APM
faults = 미스
you = 나
bot = 봇
left_player = 왼쪽
right_player = 오른쪽
series_score = { $own } – { $other }
versus_title = 대전 · 레벨 { $level }
callout_quad = 쿼드
callout_t_spin =
    { $rows ->
        [1] T스핀 싱글
        [2] T스핀 더블
        [3] T스핀 트리플
       *[other] T스핀
    }
callout_mini =
    { $rows ->
        [1] { $piece }스핀 미니 싱글
        [2] { $piece }스핀 미니 더블
        [3] { $piece }스핀 미니 트리플
        [4] { $piece }스핀 미니 쿼드
       *[other] { $piece }스핀 미니
    }
callout_perfect_clear = 퍼펙트 클리어
callout_back_to_back =
    { $chain ->
        [1] 백투백
       *[other] 백투백 ×{ $chain }
    }
callout_surge = 서지 +{ $rows }
callout_new_best = 신기록
callout_margin_time = 마진 타임
callout_combo = { $count }콤보
lesson_gestures = 줄을 채우면 지워집니다. 드래그하면 이동, 아래로 튕기면 드롭, 탭하면 회전, 왼쪽을 탭하면 역회전합니다.
lesson_buttons = 줄을 채우면 지워집니다. 미노를 옮기고 돌린 다음 드롭하세요.
lesson_keys =
    줄을 채우면 지워집니다.
    { $left } { $right } 이동,
    { $turn } 회전,
    { $drop } 드롭.
lesson_hold = { $key } 키로 미노를 홀드해 둡니다.

## Paused, and over

paused = 일시 정지
resume = 계속하기
finish = 마치기
quit_to_menu = 메뉴로 나가기
end_game = 게임 끝내기
end_match = 매치 끝내기
end_this_game = 게임을 끝낼까요?
end_this_match = 매치를 끝낼까요?
round_counts_as_lost = 이번 라운드는 패배로 기록됩니다.
game_is_kept = 저장됨
keep_playing = 계속하기
end_it = 끝내기
match_given_up = 매치를 포기했습니다
playing_elsewhere = 다른 창에서 플레이 중인 게임입니다.
played_on_elsewhere = 다른 창에서 이어서 진행한 게임입니다. 최신 상태를 불러왔습니다.
ended_elsewhere = 다른 창에서 이미 끝낸 게임입니다.
on_a_known_seed = { $verdict } (공개 시드)
game_over = 게임 오버
lost_no_room = 미노가 나올 자리가 없었습니다.
lost_locked_above = 미노가 천장 위에 고정되었습니다.
lost_pushed_out = 방해 줄에 밀려 지형이 천장을 넘었습니다.
side_lost = { $side }: { $why }
time_up = 시간 종료
finished = 완료
won_round =
    { $winner ->
        [you] 라운드 승리
        [bot] 라운드 승자: 봇
        [left] 라운드 승자: 왼쪽
        [right] 라운드 승자: 오른쪽
       *[nobody] 무승부
    }
won_match =
    { $winner ->
        [you] 매치 승리
        [bot] 매치 승자: 봇
        [left] 매치 승자: 왼쪽
        [right] 매치 승자: 오른쪽
       *[nobody] 무승부
    }
not_for_records = 기록에 반영되지 않음
first_record = 첫 기록
new_best = 신기록, { $margin } 차이
new_best_grade = 신기록
your_best = 최고 기록 { $result }
lines_at_level = { $lines }, 레벨 { $level }
lines_by_quads = 쿼드 비율
longest_drought = 최장 I 가뭄
pieces_a_second = 초당 미노 수
keys_a_piece = 미노당 입력
finesse_faults = 피네스 미스
attack_a_minute = 분당 공격
quads_and_spins = 쿼드와 T스핀
round_lasted = 라운드 시간: { $time }.
count_singles = 싱글 { $count }회
count_doubles = 더블 { $count }회
count_triples = 트리플 { $count }회
count_quads = 쿼드 { $count }회
count_t_spins = T스핀 { $count }회
count_minis = 미니 { $count }회
count_back_to_backs = 백투백 { $count }회
count_perfect_clears = 퍼펙트 클리어 { $count }회
longest_combo = 최대 { $length }콤보
play_again = 다시 하기
next_round = 다음 라운드
try_level = 레벨 { $level } 도전
review = 복기
watch = 재생
share = 공유
menu = 메뉴

## Spoken. Columns count from the left, and rows from the floor.

say_pose =
    { $facing ->
        [flat] { $piece } 가로
        [upright] { $piece } 세로
        [up] { $piece } 위쪽 방향
        [right] { $piece } 오른쪽 방향
        [down] { $piece } 아래쪽 방향
        [left] { $piece } 왼쪽 방향
       *[none] { $piece }
    }, { $width ->
        [1] { $left }열
       *[other] { $left }열부터 { $right }열
    }.
say_columns =
    { $width ->
        [1] { $left }열.
       *[other] { $left }열부터 { $right }열.
    }
say_rows =
    { $height ->
        [1] { $bottom }행.
       *[other] { $bottom }행부터 { $top }행.
    }
say_placed =
    { $rows ->
        [0] 놓음.
       *[other] { $rows }줄 지움.
    }
say_feat = { $name }.
say_emptied = 필드가 가득 차서 비웠습니다.
say_holding = 홀드 { $piece }.
say_next = 넥스트 { $pieces }.
say_blocked = 막힘.
say_keys = { $heights } 키는 높이를, { $landing } 키는 착지 위치를 읽습니다.
say_heights = 높이 { $heights }. 구멍 { $holes }개.
say_landing =
    { $height ->
        [1] { $bottom }행에
       *[other] { $bottom }행부터 { $top }행에
    } { $cleared ->
        [0] 놓이고,
       *[other] 놓여 { $cleared }줄을 지우고,
    } { $holes ->
        [0] 구멍은 없습니다
       *[other] 구멍이 { $holes }개 남습니다
    }.
say_cell = { $column }열 { $row }행: { $block }.
say_empty_cell = { $column }열 { $row }행: 빈칸.

## Records and replays

records = 기록
replays = 리플레이
mode = 모드
recent = 최근
no_games = 아직 기록이 없습니다. 플레이한 게임은 리플레이와 함께 여기에 남습니다.
beat_level = 레벨 { $level }에 승리
lost_to_level = 레벨 { $level }에 패배
level_beaten = 레벨 { $level }
grade_name = 등급 { $grade }
grade_at_level = 등급 { $grade }, 레벨 { $level }
grade_level_and_time = 등급 { $grade }, 레벨 { $level }, { $time }
two_people = 2인 대전
unfinished = 미완주
game_details = 미노 { $pieces }개 · { $when }
won_and_lost = { $won }승 { $lost }패
last_games = 최근 { $count }판
chart_range = { $least } ~ { $most }
mean_of_last = 최근 { $count }판 평균
share_finished = 완주율
share_finished_value = { $percent }%, 최근 { $started }판 중 { $finished }판
finesse_trend = 피네스 미스 없는 미노
lower_and_green = 낮을수록 좋습니다. 초록색은 신기록입니다.
higher_and_green = 높을수록 좋습니다. 초록색은 신기록입니다.
accuracy_chart = 복기한 게임의 정확도
last_accuracy = 최근 { $percent }%
commonest_mistake = 가장 잦은 실수
commonest_value = { $habit }, { $count } / { $all }
your_games = 내 게임
all_modes = 모든 모드
page_of_games = 페이지
older_games = 이전 게임
all_games = 전체 { $count }판
best_on_known_seeds = 공개 시드 최고 기록
marked_known_seed = { $result } (공개 시드)
left_won = 2인 대전: 왼쪽 승리
right_won = 2인 대전: 오른쪽 승리
green_won_red_lost = 막대 높이는 봇의 레벨입니다. 초록색은 승리, 빨간색은 패배입니다.
rounds_in_rooms = 온라인 방
place_among = { $place }, 상대: { $names }
higher_place_is_better = 높을수록 상위입니다. 초록색은 1위입니다.
open_replay_file = 리플레이 파일 열기
replay_file_note = Fourfall, TETR.IO(.ttr, .ttrm), Jstris 지원
or_drop = 또는 여기에 끌어다 놓기
paste_link = 링크 붙여넣기
paste_link_note = fumen, Jstris 리플레이 코드도 가능
replay_missing = 리플레이가 저장되지 않은 게임입니다.
replay_unreadable = 이 게임의 리플레이를 읽을 수 없습니다.
replay_title = 리플레이 · { $mode }
replay_of_one = { $mode } 게임입니다.
replay_of_two = { $mode }: { $first } 대 { $second }.
replay_of_many = { $count }명이 겨룬 { $mode } 게임입니다.
replay_first = 승자: { $names }.
replay_came = { $name }: { $place }.
shown_well = 필드
player = 플레이어
other_player = 상대
has_lost = 패배
replay_is_last_part = 긴 게임의 마지막 부분입니다.
replay_stops = { $time }에 중단.
replay_lost = { $time }에 게임 오버.
replay_finished = { $time } 만에 완주했습니다.
replay_time_up = { $score }점에서 시간이 끝났습니다.
replay_won_by = { $time }에 { $winner } 승리.
replay_grade = 레벨 { $level }에서 { $grade } 등급을 받았습니다.
replay_drawn = { $time }에 동시 탈락.
link_would_not_open = 다시 열 수 없어 링크를 만들지 않았습니다: { $why }.
file_would_not_open = 다시 열 수 없어 파일을 저장하지 않았습니다: { $why }.
position = 재생 위치
opening_replay = 여는 중 { $percent }%
play_replay = 재생
last_piece = 이전 미노
next_piece = 다음 미노
speed = 속도
speed_value =
    { $quarters ->
        [1] ¼×
        [2] ½×
       *[other] { $times }×
    }
save = 저장

## Challenges

race_this_game = 이 기록에 도전
race_again = 재도전
send_result_back = 내 결과 보내기
ghost_player = 고스트
challenger = 도전자
to_beat = 목표
ahead = 앞섬
behind = 뒤짐
even = 동률
dead_heat = 무승부
won_by = 승자: { $winner } ({ $margin } 차)
seconds_and_thousandths = { $seconds }{ $thousandths }초
longer_combo = { $count }콤보
point_count = { $count }점
grade_count = { $count }등급
level_count = { $count }레벨

## What a game shows

seconds_short = { $seconds }초
where_the_time_went = 시간 분석
time_thinking = 생각 { $time }
time_moving = 조작 { $time }
work_on =
    { $habit ->
        [holes] 다음 과제: 구멍 줄이기
        [rough-stack] 다음 과제: 평평하게 쌓기
        [no-quads] 다음 과제: 쿼드
        [wasted-ts] 다음 과제: T 낭비 줄이기
        [slow-digging] 다음 과제: 깎기
        [hesitation] 다음 과제: 망설임 줄이기
       *[finesse] 다음 과제: 피네스
    }
habit_measure =
    { $habit ->
        [holes] 구멍을 만든 미노
        [rough-stack] 절벽을 만든 미노
        [no-quads] 조금씩 지운 줄
        [wasted-ts] 스핀 없이 쓴 T
        [slow-digging] 방해 줄당 미노 수
        [hesitation] 망설여서 잃은 시간
       *[finesse] 피네스 미스가 난 미노
    }
nothing_to_work_on = 눈에 띄는 문제 없음
no_bad_habit = 발목을 잡은 습관이 없습니다. 복기에서 한 수씩 살펴보세요.
too_short_to_tell = 습관을 파악하기에는 너무 짧은 게임입니다.
see_the_first = 첫 장면 보기
evidence_holes = 미노 { $pieces }개 중 { $count }개가 구멍을 만들었습니다. 더 높더라도 빈칸을 덮지 않는 자리를 찾으세요.
evidence_rough_stack = 미노 { $pieces }개 중 { $count }개가 3줄 높이의 절벽을 둘 이상 남겼습니다. 낮은 곳부터 채우세요.
evidence_no_quads = { $lines }줄 동안 쿼드가 없었습니다. 한 열을 비워 두고 I로 4줄을 한 번에 지우세요.
evidence_few_quads = { $lines }줄 중 { $count }줄을 조금씩 지웠습니다. 한 열을 비워 두고 I로 4줄을 한 번에 지우세요.
evidence_no_attack = 방해 줄과 콤보를 뺀 { $lines }줄 중 { $count }줄을 조금씩 지워 공격이 약했습니다. 쿼드용으로 한 열을 비워 두세요.
evidence_wasted_ts = T { $ts }개 중 { $count }개를 스핀으로 지우는 데 쓰지 못했습니다. 넥스트에 T가 보이면 자리를 만들거나, T를 홀드하세요.
evidence_slow_digging =
    { $rows ->
        [0] 미노 { $pieces }개를 놓는 동안 방해 줄을 지우지 못했습니다. 다음 구멍 위는 비워 두세요.
        [1] 미노 { $pieces }개로 방해 줄 하나를 지웠습니다. 다음 구멍 위는 비워 두세요.
       *[other] 미노 { $pieces }개로 방해 줄 { $rows }개를 지웠습니다. 다음 두 구멍 위는 비워 두세요.
    }
evidence_pauses = { $count }번 망설여 { $time } 늦어졌습니다. 지금 미노를 옮기면서 다음 미노의 자리를 정하세요.
evidence_stuck = { $count }번 망설여 { $time } 늦어졌고, 그중 { $stuck }번은 깔끔한 자리가 없었습니다. S와 Z를 놓을 계단과 O를 놓을 평지를 남겨 두세요.
evidence_finesse = 미노 { $pieces }개 중 { $count }개에서 키를 총 { $extra }번 더 눌렀습니다. 자리마다 최소 입력을 익혀 보세요.
instance_holes = 음영으로 표시된 { $count }칸을 덮었습니다.
instance_cliffs = 3줄 이상 높이의 절벽을 { $count }개 남겼습니다.
instance_small_clear = 쿼드까지 기다려도 될 { $rows }줄을 먼저 지웠습니다.
instance_wasted_t = 이 T는 스핀으로 줄을 지우지 못했습니다.
instance_stall = 여기부터 미노를 { $count }개 이상 놓는 동안 방해 줄을 지우지 못했습니다.
brief_holes = { $count }칸 덮음
brief_cliffs = 절벽 { $count }개
brief_wasted_t = 스핀 없음
brief_stall = 깎기 정체
brief_fault = 입력 { $presses }번, 최소 { $fewest }번
piece_time = 생각에 { $thinking }, 조작에 { $moving } 걸렸습니다.
piece_was_a_pause = 평소 생각 시간은 { $usual }입니다.
piece_had_no_place = 평소 생각 시간은 { $usual }인데, 이 미노는 깔끔한 자리가 없었습니다.
keys_beside_shortest =
    실제 입력: { $pressed }.
    최소 입력: { $shortest }.
no_finesse_fault = 이 미노는 피네스 미스가 아닙니다.
keys_are_not_known = 이 게임에는 분석할 키 입력이 없습니다.
stroke =
    { $button ->
        [left] 왼쪽
        [right] 오른쪽
        [wall-left] 왼쪽 벽까지
        [wall-right] 오른쪽 벽까지
        [cw] 회전
        [ccw] 역회전
        [flip] 180° 회전
       *[soft] 아래
    }
stroke_held =
    { $button ->
        [left] 왼쪽 길게
       *[right] 오른쪽 길게
    }
stroke_times =
    { $times ->
        [1] { $key }
       *[other] { $key } ×{ $times }
    }
stroke_none = 드롭만
strokes_and_more = { $keys } 등
trend =
    { $way ->
        [improving] 나아지고 있습니다
        [slipping] 나빠지고 있습니다
       *[steady] 그대로입니다
    }. { $measure }: 이전 { $before }, 최근 { $games }판 { $lately }.
less_is_better = 낮을수록 좋습니다.
in_most_recent_games = 최근 게임에서 가장 자주 과제로 꼽힌 습관입니다.

## Review

review_title = 복기 · { $mode }
nothing_to_review = 놓은 미노가 없어 복기할 내용이 없습니다.
too_long_to_review = 게임이 너무 깁니다. 미노 { $most }개까지만 복기할 수 있습니다.
judging = 분석 중
judging_piece = 미노 { $piece } / { $pieces }
go_on_with_review = 복기 계속하기
accuracy = 정확도
review_summary = 미노 { $pieces }개 중 실수 { $mistakes }개
finesse_share = 피네스 { $percent }%
look_at = 항목
topic_moves = 배치
topic_focus = 과제
topic_time = 시간
extra_keys_chart = 미노별 초과 입력
no_pauses = 유난히 오래 걸린 미노는 없습니다.
no_faults = 키를 필요 이상으로 누른 미노는 없습니다.
range_of = { $first }~{ $last } / { $count }
the_opponent = 상대
the_turning_point = 승부처
where_it_was_lost = 패착
turned_against = 여기가 승부처였습니다. 이후로는 게이지를 합친 높이가 계속 상대보다 높았습니다.
turned_for = 여기가 승부처였습니다. 이후로는 게이지를 합친 높이가 계속 상대보다 낮았습니다.
cost_chart = 미노별 손해
cost_shown = 구멍 { $holes }개
cost_shown_is_the_game = 패배
piece = 미노
hint_piece = 미노
try_again = 여기부터 다시 하기
go_to_worst = 최악의 수
show_line = 수순 보기
next_in_line = 다음 수순
back_to_mistake = 실수 장면으로
nothing_wrong = 문제없는 수입니다.
not_judged = 아직 분석 전입니다.
better_is =
    { $way ->
        [held] 홀드한 뒤 { $piece } 미노를 + 표시 자리에 놓는 편이 낫습니다.
       *[plain] { $piece } 미노를 + 표시 자리에 놓는 편이 낫습니다.
    }
line_goes_here =
    { $way ->
        [held] 추천 수순 { $place } / { $length }: 홀드한 뒤 { $piece } 미노를 여기에 놓습니다.
       *[plain] 추천 수순 { $place } / { $length }: { $piece } 미노를 여기에 놓습니다.
    }
mistake = { $reason }.
mistake_by_slip = { $reason }. 조작 실수로 보입니다.
fatal_mistake = { $reason }. 이 때문에 게임 오버를 피할 수 없었습니다.
reason_missed_spin =
    { $rows ->
        [1] T스핀 싱글을 놓쳤습니다
        [2] T스핀 더블을 놓쳤습니다
       *[other] T스핀 트리플을 놓쳤습니다
    }
reason_missed_quad = 쿼드를 놓쳤습니다
reason_covered_well = I 자리를 막았습니다
reason_left_holes = 구멍을 { $count }개 늘렸습니다
reason_covered_garbage = 다음 방해 줄 구멍을 막았습니다
reason_broke_combo = 콤보를 끊었습니다
reason_needs_is = I가 { $count }개 필요한 지형을 만들었습니다
reason_stacked_higher = 필요보다 { $count }줄 높게 쌓았습니다
reason_topped_out = 게임 오버를 피할 길을 막았습니다
reason_blocked_entry = 미노가 나오는 중앙에 쌓았습니다
reason_missed_finish = 마무리할 수를 놓쳤습니다
reason_missed_perfect_clear =
    { $count ->
        [1] 퍼펙트 클리어를 놓쳤습니다
       *[other] { $count }수 퍼펙트 클리어를 놓쳤습니다
    }
reason_spoilt_slot =
    { $rows ->
        [2] T스핀 더블 자리를 망쳤습니다
       *[other] T스핀 트리플 자리를 망쳤습니다
    }
reason_missed_tuck = 지붕 밑 끼워 넣기를 놓쳤습니다
reason_sealed_overhang = 끼워 넣을 수 있는 지붕 밑을 막았습니다
reason_buried_hole = 다음에 파낼 구멍 위에 쌓았습니다
reason_missed_dig = 줄을 지워 열 수 있는 구멍을 놔뒀습니다
reason_missed_clear = { $rows }줄을 지우지 않고 더 쌓았습니다
reason_rough_stack = 울퉁불퉁하게 쌓았습니다
habit_missed_spin = T스핀 놓침
habit_missed_quad = 쿼드 놓침
habit_covered_well = I 자리 막음
habit_left_holes = 구멍 만듦
habit_covered_garbage = 방해 줄 구멍 막음
habit_needs_is = I가 둘 필요한 지형
habit_stacked_higher = 너무 높게 쌓음
habit_broke_combo = 콤보 끊음
habit_topped_out = 게임 오버
habit_blocked_entry = 중앙에 높게 쌓음
habit_missed_finish = 마무리 놓침
habit_missed_perfect_clear = 퍼펙트 클리어 놓침
habit_spoilt_slot = T스핀 자리 망침
habit_missed_tuck = 끼워 넣기 놓침
habit_sealed_overhang = 지붕 밑 막음
habit_buried_hole = 구멍 위에 쌓음
habit_missed_dig = 덮인 구멍 방치
habit_missed_clear = 제때 지우지 않음
habit_rough_stack = 울퉁불퉁한 지형
principle_holes = 빈칸을 덮지 마세요. 그 줄은 파낼 때까지 남습니다.
principle_flat = 어떤 미노든 놓을 수 있게 낮고 평평하게 쌓으세요.
principle_quads = 한 열을 비워 두고, 거기에 쓸 I를 아껴 두세요.
principle_spins = T스핀 자리를 열어 두고, 거기에 쓸 T를 아껴 두세요.
principle_digging = 다음 구멍 위는 비워 두고 그 옆에 쌓으세요.
principle_survival = 지형이 높거나 방해 줄이 올 때는 지울 수 있는 줄부터 지우세요.
principle_finishing = 막판에는 남은 줄 수를 세어 그만큼만 채우세요.
principle_combos = 콤보 중에는 미노를 놓을 때마다 줄을 지우세요.
rule_perfect_clear = 지형이 낮을 때는 넥스트로 다 지울 수 있는지 살펴보세요.
rule_tuck = 지붕 밑은 미노를 밀거나 돌려 넣어 채운 다음에 쌓으세요.
rule_shafts = 깊은 틈은 I로만 채울 수 있으니 하나만 남기세요.
rule_look_ahead = 천장 근처에서는 뒤에 올 미노로 줄을 지울 수 있게 놓으세요.
rule_entry = 천장 근처에서는 양옆에 쌓고 가운데 네 열은 낮게 유지하세요.
rule_uncover = 구멍을 덮은 줄은 더 쌓기 전에 먼저 지우세요.
praise_perfect_clear = 필드를 다 비웠습니다.
praise_escape = 지형을 낮춰 위기를 벗어났습니다.
praise_spin =
    { $rows ->
        [1] T스핀 싱글을 찾아냈습니다.
        [2] T스핀 더블을 찾아냈습니다.
       *[other] T스핀 트리플을 찾아냈습니다.
    }
praise_combo = 미노 { $count }개로 연달아 줄을 지웠습니다.
praise_tuck = 옆에서 끼워 넣어 구멍을 메웠습니다.
cost_in_holes = 구멍 { $holes }개만큼의 손해입니다.
cost_of_a_hole = 구멍 하나만큼의 손해입니다.
cost_of_the_game = 패배로 이어진 수입니다.
piece_planned = 빌드를 쌓는 과정입니다.
piece_too_late = 이미 어디에 놓아도 살릴 수 없었습니다.
piece_costly = 뚜렷한 실수는 아니지만 더 좋은 자리가 있습니다.
lost_here = 이 수가 패착이었습니다.

## Drills

drills = 훈련
your_mistakes = 오답 노트
mistakes_to_solve =
    { $count ->
        [0] 복기에서 찾은 실수 모음
       *[other] 풀 문제 { $count }개
    }
none_to_solve = 풀 문제가 없습니다. 내 게임을 복기하면 실수가 여기에 모입니다.
keep_mistakes = 큰 실수를 퍼즐로 저장
mistakes_kept = 배우기 > 오답 노트에 있습니다.
none_due =
    { $days ->
        [1] 복습할 문제가 없습니다. 다음 복습은 하루 안에 열립니다.
       *[other] 복습할 문제가 없습니다. 다음 복습은 { $days }일 후입니다.
    }
next_is_due =
    { $days ->
        [1] 다음 복습은 하루 이내
       *[other] 다음 복습은 { $days }일 후
    }
finesse = 피네스
finesse_phrase = 최소 입력
puzzles = 퍼즐
openers = 오프너
drill_t_spin = T스핀
drill_t_spin_phrase = 만들어서 돌려 넣기
drill_dig = 깎기
drill_dig_phrase = 방해 줄 지우기
drill_perfect_clear = 퍼펙트 클리어
drill_perfect_clear_phrase = 필드 비우기
drill_flat = 쌓기
drill_flat_phrase = 구멍도 절벽도 없이
drill_quad_phrase = 한 번에 4줄
drill_tki = TKI
drill_tki_phrase = 두 가방 연속 T스핀
drill_dt_cannon = DT포
drill_dt_cannon_phrase = 더블에 이어 트리플
drill_perfect_clear_opener = 퍼펙트 클리어 오프너
drill_perfect_clear_opener_phrase = 미노 10개로
setting_mirrored = 좌우 반전
setting_outlines = 윤곽선
drills_are_modern = 훈련과 레슨은 연습에서 고른 규칙과 상관없이 { $rules } 규칙을 따릅니다.
success_rate = 최근 { $tries }번 중 { $right }번을 한 번에 성공했습니다.
best_finesse = 최고 기록: { $score } / { $pieces }.
to_lesson = 레슨: { $name }
to_drill = 훈련: { $name }
one_moment = 준비 중…
set_up_position = 지형 만들기
set_up_position_phrase = 필드를 칠하고 미노 정하기
paste_fumen_or_link = fumen·링크 붙여넣기
paste_fumen_or_link_phrase = 다른 사람이 만든 지형 열기

## Practice

orders_finesse = 최소 입력으로 미노를 윤곽선에 놓으세요. { $count }개 남았습니다.
orders_finesse_by_gestures = 미노를 윤곽선에 놓으세요. 제스처는 입력 수를 세지 않습니다. { $count }개 남았습니다.
orders_flat = 구멍이나 2줄이 넘는 단차 없이 미노 { $count }개를 놓으세요.
orders_quad =
    { $count ->
        [1] 이 미노로 4줄을 한 번에 지우세요.
       *[other] 새 구멍 없이 미노 { $count }개 이내로 4줄을 한 번에 지우세요.
    }
orders_retry = 더 좋은 자리를 찾으세요.
orders_comeback = 지난번에는 { $reason }. 더 좋은 자리를 찾으세요.
orders_t_spin = 미노 { $count }개 이내로 T스핀 더블을 하세요.
orders_dig = 미노 { $count }개 이내로 방해 줄을 모두 지우세요.
orders_perfect_clear = 미노 { $count }개 이내로 필드를 비우세요.
orders_opener = 미노를 윤곽선에 놓으세요.
orders_opener_from_memory = 외운 대로 오프너를 쌓으세요.
orders_opener_spin = 이제 T를 자리에 돌려 넣으세요.
hold_this_one = 홀드하세요
undo_to_start_again = 무르고 이 미노를 다시 놓으세요.
step_to_wall = { $key } 벽까지
step_to_floor = { $key } 바닥까지
step_until_locked = { $key } 고정될 때까지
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
remark_the_best = 최선의 수
remark_sound = 무난한 수
remark_better = 더 좋음
remark_a_bit_better = 조금 더 좋음
remark_no_better = 낫지 않음
remark_mistake = 실수
remark_tops_out = 게임 오버
remark_still_possible = 아직 가능
remark_no_way_now = 불가능: 무르세요
remark_too_soon = 아직 모름
remark_too_many_keys = 입력 초과
remark_not_there = 틀린 자리
remark_hole = 구멍 생김
remark_cliff = 단차가 큼
remark_no_clear = 지운 줄 없음
remark_no_spin = T스핀은 마지막에
remark_short = 아쉽네요, 다시!
back_to_review = 복기로 돌아가기
skip_this_one = 건너뛰기
forget_this_one = 이 문제 삭제
edit = 편집
copy_link = 링크 복사
copy_fumen = fumen 복사
solved = 성공
will_come_back = 한 번에 풀 수 있도록 나중에 다시 나옵니다.
comes_back_in =
    { $days ->
        [1] 내일 다시 나옵니다.
       *[other] { $days }일 후에 다시 나옵니다.
    }
is_retired = 완전히 익힌 문제라 더는 나오지 않습니다.
more_to_solve = { $count }문제 남았습니다.
finesse_score = { $score } / { $pieces }
finesse_result = 한 번에 맞힌 개수입니다. 걸린 시간: { $time }.
after_tki = T스핀 더블 두 번을 백투백으로 이었습니다.
after_dt_cannon = T스핀 더블에 이어 트리플까지 해냈습니다.
after_perfect_clear_opener = 실전에서는 61% 확률로 이렇게 비울 수 있습니다.
next_is_coming = 준비 중…
again = 다시
play_on = 계속하기

## Lessons. A step's words and its "how" must fit in three lines on a phone: about 150 letters.

lessons = 레슨
lesson_title = 레슨 { $number }: { $name }
numbered_lesson = { $number }. { $name }
all_lessons_passed = 모두 통과했습니다
passed = 통과
step = 단계
pieces_to_place = 남은 수
slips = 실수
step_done = 잘했어요
lesson_passed = 레슨 { $number } / { $count } 통과
try_it_unaided = ‘다시’를 눌러 한 번에 성공해 보세요.
on_to_check = 확인 문제로
on_to_drills = 훈련하러 가기
how_to_shift =
    { $way ->
        [gestures] 옆으로 드래그해 옮깁니다.
        [buttons] 화살표 버튼으로 옮깁니다.
       *[keys] { $left }, { $right } 키로 옮깁니다.
    }
how_to_turn =
    { $way ->
        [gestures] 탭하면 회전합니다.
        [buttons] 둥근 화살표로 돌립니다.
       *[keys] { $key } 키로 돌립니다.
    }
how_to_turn_back =
    { $way ->
        [gestures] 왼쪽을 탭하면 역회전합니다.
        [buttons] 둥근 화살표의 방향대로 돕니다.
       *[keys] { $key } 키로 반대로 돌립니다.
    }
how_to_drop =
    { $way ->
        [gestures] 아래로 튕겨 드롭합니다.
        [buttons] 드롭 버튼으로 놓습니다.
       *[keys] { $key } 키로 드롭합니다.
    }
how_to_lower =
    { $way ->
        [gestures] 천천히 아래로 드래그해 내립니다.
        [buttons] 아래 화살표를 길게 눌러 내립니다.
        [taps] { $key } 키로 내립니다.
       *[keys] { $key } 키를 길게 눌러 내립니다.
    }
how_to_hold =
    { $way ->
        [gestures] 위로 튕겨 홀드합니다.
        [buttons] 홀드 버튼으로 바꿉니다.
       *[keys] { $key } 키로 홀드합니다.
    }
how_to_wall =
    { $way ->
        [gestures] 제스처로는 드래그 한 번이면 됩니다.
        [buttons] 화살표를 길게 누르면 벽까지 갑니다.
        [taps] { $left }, { $right } 키로 벽까지 갑니다.
       *[keys] { $left }, { $right } 키를 길게 누르면 벽까지 갑니다.
    }
how_to_hint =
    { $way ->
        [gestures] 막히면 힌트를 누르세요.
        [buttons] 막히면 힌트를 누르세요.
       *[keys] 막히면 { $key } 키를 누르세요.
    }
how_to_undo =
    { $way ->
        [buttons] 이대로는 풀 수 없습니다. 무르기를 눌러 한 수 되돌리세요.
       *[keys] 이대로는 풀 수 없습니다. { $key } 키로 한 수 무르세요.
    }
rows_name = 줄 지우기
rows_move = 꽉 찬 줄은 지워집니다. 이 미노를 빈틈에 넣으세요.
rows_turn = 이번 미노는 세워야 합니다. 돌려서 빈틈에 넣으세요.
rows_check = 이제 윤곽선 없이, 미노 두 개로 두 줄을 모두 지우세요.
rows_moral = 실전에서는 미노가 저절로 떨어지고, 천장까지 쌓이면 집니다. 줄을 지워 낮게 유지하세요.
flat_name = 평평하게 쌓기
flat_low = 낮은 곳부터 채우세요. 윤곽선이 좋은 자리를 알려 줍니다.
flat_lying = 긴 미노는 눕혀 놓으세요. 탑을 쌓으면 채우기 힘든 깊은 틈이 생깁니다.
flat_check = 구멍이나 2줄이 넘는 단차 없이 미노 7개를 놓으세요.
flat_moral = 지형이 평평한 편이면 어떤 미노가 와도 놓을 자리가 있습니다.
holes_name = 구멍
holes_steps = 위가 덮인 빈칸이 구멍이며, 그 줄은 못 지웁니다. S와 Z는 계단에 놓으세요. 착지 위치인 고스트는 구멍 위에서 빨개집니다.
holes_hooks = 두 칸 깊이의 틈에는 J나 L을 가장자리에 걸쳐 넣습니다.
holes_check = 구멍을 만들지 않고 미노 6개를 놓으세요.
holes_moral = 드롭하기 전에 고스트 아래를 보세요. 기록에 남기지 않아도 된다면 설정에서 구멍 경고를 켜 보세요.
digging_name = 깎기
digging_roof = 구멍을 덮은 줄부터 지우세요. 그런 다음 구멍을 채웁니다.
digging_clear_way = 위에서부터 깎되, 아랫줄의 빈칸 위에는 미노를 놓지 마세요.
digging_check = 미노 5개 이내로 회색 줄 3개를 모두 지우세요.
digging_moral = 구멍 위에 쌓은 것은 전부 지워야 그 구멍을 채울 수 있습니다.
quads_name = 쿼드
quads_drop = 4줄을 한 번에 지우는 쿼드는 싱글 네 번보다 점수가 훨씬 높습니다. I로만 할 수 있습니다.
quads_build = 아홉 열을 채우고, 마지막 열은 I가 올 때까지 비워 두세요.
quads_check = 구멍 없이 4줄을 쌓은 다음 I로 한 번에 지우세요.
quads_moral = 가장자리 한 열을 비워 두고, 나머지 아홉 열에 평평하게 쌓으세요.
hold_name = 홀드와 넥스트
hold_aside = 이 S는 놓을 곳이 없지만 다음이 I입니다. S를 홀드하고 쿼드를 하세요.
hold_back = I가 홀드되어 있습니다. O를 놓은 다음 I를 꺼내세요.
hold_check = 드롭하기 전에 넥스트를 보세요. 셋 중 두 개로 두 줄을 다 지울 수 있습니다.
hold_moral = 지금 미노를 옮기면서 다음 미노의 자리를 정하면 멈출 일이 거의 없습니다.
finesse_wall = 피네스는 최소 입력으로 놓는 기술입니다. 짧게 네 번보다 길게 한 번 누르세요.
finesse_back = 벽 근처에 놓을 때는 벽까지 갔다가 한 칸 돌아오세요.
finesse_check = 최소 입력으로 미노 5개를 윤곽선에 놓으세요. 회전은 가까운 쪽으로 하세요.
finesse_moral = 거의 모든 자리는 이동 두 번 이내와 회전 한 번이면 됩니다. 피네스 훈련으로 손에 익히세요.
tucks_name = 끼워 넣기
tucks_slide = 드롭하지 말고 미노를 내린 다음, 지붕 밑으로 밀어 넣으세요.
tucks_foot = J나 L은 낮은 지붕 밑에 발을 끼워 넣을 수 있습니다.
tucks_check = 지붕 밑마다 미노를 끼워 넣어 회색 줄을 지우세요.
tucks_moral = 옆이 열린 빈칸은 아직 구멍이 아닙니다. 막기 전에 미노를 끼워 넣으세요.
spins_name = T스핀 더블
spins_turn = T를 한 번 돌려 끝까지 내린 다음, 한 번 더 돌려 자리에 넣으세요.
spins_roof = T스핀 자리는 한쪽 모서리에 지붕이 필요합니다. O로 지붕을 만들고 T를 돌려 넣으세요.
spins_check = 빈틈을 채우고 지붕을 얹은 다음, T스핀으로 두 줄을 지우세요.
spins_moral = T스핀 더블은 절반의 줄로 쿼드만큼 공격합니다.
combos_name = 콤보
combos_twice = 미노를 놓을 때마다 연달아 줄을 지우면 콤보입니다. 두 미노로 연속해서 지우세요.
combos_shaft = 4칸 너비의 틈에서는 매번 한 줄을 지우고 다음 미노를 위해 세 칸을 남길 수 있습니다.
combos_check = 미노 5개로 매번 줄을 지우세요.
combos_moral = 콤보가 길어질수록 지울 때의 점수와 공격이 커집니다.
cancelling_name = 상쇄
cancelling_quad = 벽 옆 게이지는 다가오는 방해 줄입니다. 줄을 못 지우면 올라옵니다. 쿼드는 4줄을 상쇄합니다.
cancelling_size = 싱글은 상쇄하지 못하고, 더블은 1줄, 트리플은 2줄을 상쇄합니다. 두 줄 다 상쇄하세요.
cancelling_check = 매번 줄을 지우며 5줄을 상쇄하세요. T스핀 더블은 4줄을 상쇄합니다. 홀드해도 됩니다.
cancelling_moral = 대전에서는 큰 공격을 준비해 두었다가 게이지가 차면 쓰세요.
opener_name = 오프너
opener_shape = 미노는 7종이 한 가방씩 나오므로 첫 가방은 미리 계획할 수 있습니다. 윤곽선을 채우고 마지막에 T를 돌려 넣으세요.
opener_order = 순서가 달라도 같은 모양을 만들 수 있습니다. T는 끝까지 홀드하세요.
opener_check = 이제 외운 대로 쌓아 보세요. 왼쪽 구석의 L부터 시작합니다.
opener_moral = 이것이 TKI입니다. 훈련에서는 두 번째 T스핀까지 이어 가고, 다른 오프너 두 가지도 배웁니다.

## Positions

practise_from_here = 여기부터 연습
paint_with_keys = 키보드로 칠하기
stop_painting = 칠하기 끝내기
or_drag = 필드를 드래그해도 됩니다.
colour = 색상
garbage = 방해 줄
nothing = 없음
queue = 넥스트
random = 무작위
unqueue = 마지막 미노 빼기
empty_well = 필드 비우기
hint_paint = 칠하기
hint_fill_row = 줄 채우기
hint_colour = 색상
hint_done = 완료
fumen = Fumen
fumen_page = 페이지
edit_position = 지형 편집

## Online

online = 온라인
online_phrase = 링크 하나로 누구와도 대전
back_to_room = 방으로 돌아가기
make_room = 방 만들기
make_room_note = 초대 링크가 생깁니다. 열면 누구나 입장합니다.
join_by_link = 링크로 참가
your_name = 닉네임
ask_for_your_name = 닉네임(최대 { $most }자):
server = 서버
public_rooms = 공개 방
looking = 찾는 중…
no_public_rooms = 지금은 방이 없습니다.
room_is_playing = 게임 중
count_players = { $count }명
no_server_at = { $address }에서 응답하는 Fourfall 서버가 없습니다.
no_server_chosen = 방에는 서버가 필요합니다. 주소를 입력하거나 친구의 링크로 참가하세요.
no_server_for_a_file = 방에는 서버가 필요한데, 이 파일에는 서버가 없습니다. 참가하려면 방 링크를 브라우저에서 여세요.
how_to_get_a_server = 서버는 누구나 열 수 있습니다: fourfall-server --listen 0.0.0.0:4774 또는 Fourfall 소스에서 cargo xtask play --lan 실행.
challenge_needs_no_server = 서버가 없어도 리플레이를 공유하면 친구가 그 기록에 도전할 수 있습니다.
bad_server_address = 올바른 서버 주소가 아닙니다. 예: http://192.168.1.5:4774
bad_room_code = 방 코드는 영문과 숫자 10자입니다. 링크가 잘렸을 수 있습니다.
room_is_elsewhere = { $address }에 있는 방입니다. 브라우저 주소창에서 링크를 여세요.
room_link_has_no_site = 이 링크에는 방이 있는 서버의 정보가 없습니다.
made_up_name = { $manner } { $animal }
name_manners = 용감한 씩씩한 날쌘 똑똑한 차분한 영리한 대담한 재빠른 다정한 유쾌한 명랑한 친절한 활기찬 즐거운 힘찬 깔끔한 날렵한 우아한 느긋한 당당한 조용한 예리한 듬직한 해맑은 엉뚱한 야무진 늠름한 신나는 꼼꼼한 수줍은 슬기로운 부지런한
name_animals = 오소리 비버 들소 두루미 여우 송골매 족제비 참새 도마뱀 토끼 왜가리 따오기 코알라 다람쥐 스라소니 담비 사슴 도롱뇽 수달 부엉이 판다 펭귄 메추리 까치 제비 물범 너구리 백조 고슴도치 호랑이 돌고래 반달곰
bot_name = 레벨 { $level } 봇
name_is_empty = 닉네임을 입력하세요.
name_is_too_long = 닉네임은 최대 { $count }자입니다.
name_has_hidden = 닉네임에 보이지 않는 문자는 쓸 수 없습니다.
name_is_only_dots = 점만으로 된 닉네임은 쓸 수 없습니다.

## A room

room = 방
leave = 나가기
leave_room = 방 나가기
invite = 이 링크로 초대
link_is_local = 이 컴퓨터에서만 열립니다. 다른 사람을 초대하려면 --lan 또는 --listen 0.0.0.0:4774 옵션으로 서버를 시작하세요.
copy_the_link = 복사
start_match = 시작
add_bot = 봇 추가
warm_up = 손 풀기
stop_warming_up = 손 풀기 종료
only_watch = 관전하기
join_in = 참가
waiting_for_host = { $name } 님이 매치를 시작합니다.
needs_two_players = 두 명이 필요합니다. 링크를 보내거나 봇을 추가하세요.
needs_two_teams = 모두 같은 팀입니다. 플레이어를 선택해 팀을 바꾸세요.
first_to = { $wins }선승
change_room_options = 변경
count_playing = 참가 { $count }명
count_watching = 관전 { $count }명
member_is_you = 나
member_is_host = 방장
member_is_away = 재접속 중
member_is_gone = 방에서 나간 플레이어입니다.
starts_on_rows = { $count }줄 깔고 시작
member_side = 팀
role_alone = 개인
role_spectator = 관전
team =
    { $team ->
        [0] 레드 팀
        [1] 블루 팀
        [2] 그린 팀
       *[3] 옐로 팀
    }
handicap = 핸디캡
handicap_note = 라운드마다 깔고 시작할 방해 줄입니다. 방장이 정합니다.
remove_member = 강제 퇴장
changes_between_matches = 매치 중에는 바꿀 수 없습니다.
room_options = 방 설정
only_host_changes = 방장만 바꿀 수 있습니다.
room_game = 게임
race_of = { $mode } 레이스
last_one_in_wins = 방해 줄을 보내며 끝까지 살아남기
on_the_same_pieces = 모두 같은 미노 순서
versus_rules_note = 저장해 둔 커스텀 게임의 규칙도 쓸 수 있습니다.
list_room = 공개
list_room_note = 이 서버의 누구나 방을 찾아 들어올 수 있습니다.
say_something = 채팅…
setting_phrases = 채팅 표시
phrase_hello = 안녕하세요!
phrase_ready = 준비 완료
phrase_one_moment = 잠시만요
phrase_good_luck = 잘 부탁해요!
phrase_nice = 나이스!
phrase_wow = 우와!
phrase_oops = 앗
phrase_close = 아슬아슬했네요
phrase_good_game = 수고했어요
phrase_again = 한 판 더?
phrase_thanks = 고마워요
phrase_goodbye = 또 봐요
member_says = { $name }: { $phrase }
member_came = { $name } 님 입장
member_went = { $name } 님 퇴장
member_now_hosts = 이제 { $name } 님이 방장입니다
you_now_host = 방장이 되었습니다
in_a_room_of =
    { $count ->
        [1] 방에 혼자 있음
       *[other] 방에 { $count }명 있음
    }

## A round in a room

command_aim = 타깃
command_aim_at_next = 다음 타깃
hint_menu = 메뉴
aim = 타깃
aim_random = 무작위
aim_attacker = 반격
aim_nearest_the_top = 마무리
round_goes_on = 라운드 진행 중
back_to_round = 라운드로 돌아가기
leaving_loses = 이 라운드는 기권패입니다.
large_well = 관전 대상
you_are_done = 내 게임은 끝났습니다. 라운드는 계속됩니다.
you_forfeited = 지연이 너무 길어 이번 라운드는 기권 처리됩니다.
has_forfeited = 기권
players_left = 생존 { $left } / { $count }
waiting_for_player = { $name } 님 연결 지연
you_won =
    { $prize ->
        [match] 매치 승리
       *[round] 라운드 승리
    }
someone_won =
    { $prize ->
        [match] 매치 승자: { $name }
       *[round] 라운드 승자: { $name }
    }
a_draw = 무승부
rows_sent = 공격 { $count }줄
next_round_is_coming = 곧 다음 라운드가 시작됩니다.
rematch = 재대결
ask_for_rematch = 재대결 신청

## The ladder: the player

the_ladder = 래더
your_player = 내 프로필
no_player_yet = 프로필 없음
how_a_player_is_made = 처음 경쟁전 상대를 찾거나 랭킹 등록을 켤 때 내 닉네임으로 만들어집니다. 이메일이나 비밀번호는 필요 없습니다.
player_is_a_key = 프로필은 이 기기에 저장된 비밀 키입니다. 내보내기에는 포함되지 않으니, 잃지 않도록 다른 기기를 추가해 두세요.
your_page = 내 전적
name_is_taken = 이미 사용 중인 닉네임입니다.
add_device = 다른 기기 추가
add_device_note = { $minutes }분 안에 한 번만 쓸 수 있는 코드를 받습니다.
how_to_use_code = 다른 기기에서 온라인 > 내 프로필 > 코드 입력을 선택하세요. 앞으로 { $minutes }분 동안 한 번만 쓸 수 있습니다. 남에게 보여 주지 마세요.
enter_code = 코드 입력
enter_code_note = 내 프로필이 있는 기기에서 받은 코드입니다.
ask_for_code = 다른 기기에 표시된 코드:
code_is_misshapen = 코드는 영문과 숫자 10자입니다.
code_is_unknown = 틀렸거나 이미 썼거나 만료된 코드입니다. 다른 기기에서 새로 받으세요.
device_is_added = 이제 이 기기는 { $name } 프로필을 사용합니다.
replace_this_player = 이미 { $name } 프로필 사용 중
replacing_costs = 코드를 입력하면 다른 프로필로 바뀝니다. 지금 프로필이 다른 기기에 없다면 그 레이팅과 기록은 영영 되찾을 수 없습니다.
keep_this_player = 이 프로필 유지
delete_player = 내 프로필 삭제
delete_this_player = { $name } 프로필을 삭제할까요?
deleting_costs = 서버에서 닉네임, 레이팅, 매치, 랭킹 기록, 리플레이가 영구 삭제되며 모든 기기에 적용됩니다. 이 기기의 기록은 남습니다.
delete_it_all = 모두 삭제
player_is_deleted = 서버에서 프로필을 삭제했습니다.
player_is_unknown = 서버에 이 기기의 프로필이 없습니다. 삭제되었을 수 있으니 온라인 > 내 프로필을 확인하세요.
forget_player = 지우고 새로 시작
player_is_banned = 서버 운영자가 이 프로필을 차단했습니다.
too_many_players = 이 네트워크에서 만든 프로필이 너무 많습니다. 나중에 다시 시도하세요.
database_is_down = 서버의 데이터베이스가 응답하지 않습니다. 잠시 후 다시 시도하세요.

## The ladder: rated matches

rated_match = 경쟁전
rated_match_note = 레이팅이 비슷한 상대와 겨루는 2선승 대전입니다. 상대를 찾으면 알려 드리며, 둘 다 수락해야 시작됩니다.
looking_for_opponent = 상대를 찾는 중
not_looking = 매칭 중이 아님
play_meanwhile = 기다리며 플레이
stop_looking = 매칭 취소
find_opponent = 상대 찾기
in_the_queue = 매칭 중
reconnecting_to_queue = 대기열에 재접속 중…
out_of_queue = 대기열에서 나왔습니다.
back_in_queue = 대기열로 돌아왔습니다.
pause_to_accept = 정지 후 수락, { $seconds }초: { $name } { $rating }
opponent_is_found = 상대를 찾았습니다
time_to_accept = 수락 제한 시간
accepting_leaves_room = 수락하면 지금 방에서 나갑니다.
accept = 수락
decline = 거절
match_declined = 매치를 거절해 대기열에서 나왔습니다.
offer_lapsed = 상대를 찾았지만 시간 안에 수락하지 않았습니다.
waiting_to_accept = { $name } 님의 수락 대기 중
leave_and_lose = 나가기(패배 처리)
rating = 레이팅
provisional_rating = { $points }?
provisional_note = ? 표시는 임시 레이팅입니다.
rating_change = { $before } → { $after }
your_rating = 내 레이팅
match_counted = 매치가 반영되었습니다. 내 레이팅: { $change }
match_is_void = 매치가 무효 처리되어 레이팅 변동이 없습니다.
match_is_over = 매치가 끝났습니다.
awaiting_verdict = 서버에서 레이팅을 계산하는 중…
asking_about_match = 매치가 반영되었는지 서버에 확인하는 중… 반영되었다면 내 전적에 표시됩니다.
find_another_match = 다음 매치 찾기

## The ladder: ranked runs

setting_ranked = 랭킹 등록
ranked_note = 서버가 미노를 주고 플레이를 확인해 순위표에 올립니다. 일시 정지하면 제외됩니다.
ranked_as = 기록이 { $name } 닉네임으로 순위표에 오릅니다. 일시 정지하면 제외됩니다.
ranked_not_so = 이 옵션에 맞는 순위표가 없어 랭킹에 등록되지 않습니다.
run_is_ranked = 랭킹 대상
run_is_unranked = 랭킹 제외
unranked_paused_short = 랭킹 제외: 정지
unranked_no_seed_short = 랭킹 제외: 무응답
awaiting_rank = 서버에서 순위를 매기는 중…
rank_and_week = 전체 { $rank }, 이번 주 { $week }
rank_today = 오늘 { $rank }
ranked_best = 신기록: { $ranks }.
ranked_below_best = 등록 완료. { $ranks } 유지.
time_was_added = 종료 신호가 서버에 늦게 도착해 { $gap }초 보정되었습니다.
of_last_run = 직전 게임: { $outcome }
rank_is_unsure = 서버가 등록 여부를 알려 주지 않았습니다. 등록되었다면 내 전적에 표시됩니다.
unranked_because = 랭킹 제외. { $why }
unranked_no_seed = 서버가 제때 응답하지 않았습니다.
unranked_paused = 일시 정지했습니다.
unranked_scripted = 스크립트가 키를 눌렀습니다.
unranked_not_standard = 서버에 이 게임의 순위표가 없습니다.
unranked_unfinished = 목표에 도달하지 못했습니다.
unranked_too_short = { $lines }줄 이상 지워야 등록됩니다.
unranked_too_fast = 서버가 사람의 기록으로 인정하는 속도를 넘었습니다.
unranked_late = 입력이 서버에 너무 늦게 도착했습니다.
unranked_copy = 서버에 똑같은 게임이 이미 있습니다.
unranked_lost = 서버에서 유실되었습니다.

## The ladder: leaderboards, and a player's page

leaderboards = 순위표
leaderboard = 순위표
board = 부문
ratings = 레이팅
board_part = 범위
all_time = 역대
everyone = 전체
today = 오늘
this_week = 이번 주
around_you = 내 주변
next_page = 다음 페이지
play_ranked = 랭킹 도전
hint_player = 전적 보기
rank_and_name = { $rank }.  { $name }
loading = 로딩 중…
board_is_empty = 아직 아무도 없습니다.
not_on_board = 아직 내 기록이 없습니다.
board_not_given = 서버에서 순위표를 받지 못했습니다.
player_not_given = 서버에서 전적을 받지 못했습니다. 닉네임을 바꿨거나 탈퇴한 플레이어일 수 있습니다.
fetching_replay = 리플레이 받는 중…
replay_not_given = 서버에서 리플레이를 받지 못했습니다. 이미 삭제되었을 수 있습니다.
place_on_ladder = 래더 { $place }
no_rated_match_yet = 경쟁전 전적 없음
no_ranked_run_yet = 랭킹 기록이 없습니다.
rating_chart = 매치별 레이팅 변화
rating_range = { $least } ~ { $most }
rating_chart_note = 초록색은 승리, 빨간색은 패배입니다.
rated_matches = 경쟁전
older_matches = 이전 매치
beat_player = { $name }에게 승리
lost_to_player = { $name }에게 패배
former_player = 탈퇴한 플레이어
round_number = { $number }라운드
opponents_page = 상대의 전적
best_runs = 최고 기록
latest_runs = 최근 기록

## The connection

connecting = 연결 중…
lagging = 연결이 지연되고 있습니다
reconnecting = 재접속 중…
try_once_more = 다시 시도
not_in_the_room = 방에 없음
not_confirmed = 상대가 수락하지 않아 매치가 취소되었습니다.
server_is_stopping = 서버가 종료 중이어서 방이 닫혔습니다.
server_is_gone = 서버가 응답하지 않습니다. 연결을 확인하세요.
server_is_unavailable = 서버 일부에 장애가 있습니다. 잠시 후 다시 시도하세요.
room_was_lost = 서버에서 이 방이 사라졌습니다.
round_is_void = 매치의 남은 부분은 무효입니다.
round_not_kept = 서버에 이 라운드를 저장하지 못했습니다. 내 기록에는 남아 있습니다.
server_is_older = 서버의 Fourfall 버전이 더 낮습니다. 운영자에게 업데이트를 요청하세요.
server_is_newer = 서버의 Fourfall 버전이 더 높습니다. 업데이트한 뒤 접속하세요.
server_is_newer_than_page = 서버의 Fourfall 버전이 더 높습니다. 이 페이지의 다른 탭을 닫고 새로 고치세요.
room_is_gone = 없는 방입니다. 모두 나가거나 서버가 종료되면 방이 닫힙니다.
room_is_full = 방이 가득 찼습니다.
you_were_removed = 방장에 의해 강제 퇴장되었습니다.
joined_elsewhere = 다른 창으로 이 방에 입장했습니다.
away_too_long = 서버와의 통신이 너무 오래 끊겼습니다.
too_many_connections = 이 네트워크에서 서버에 접속한 수가 너무 많습니다. 1분 후 다시 시도하세요.
too_many_rooms = 이 네트워크에서 만든 방이 너무 많습니다. 1분 후 다시 시도하세요.
clock_ran_ahead = 이 기기의 시계가 서버보다 빨리 갔습니다.
sent_too_much = 서버가 허용하는 전송량을 넘었습니다.
server_misunderstood = 서버와 이 Fourfall 사이에 통신 오류가 생겼습니다.

## Settings

settings = 설정
setting_language = 언어
setting_language_note = 영어 외에는 AI 모델이 번역했습니다. 고치는 방법은 설명서에 있습니다.
language_of_system = 시스템: { $language }
language_did_not_come = { $language } 번역을 받지 못했습니다. 연결을 확인하고 다시 선택하세요.
group_play = 게임
group_look = 화면
group_screen_reader = 스크린 리더
group_sound = 소리
group_touch = 터치스크린
setting_countdown = 카운트다운
setting_countdown_note = 시간을 재는 게임, 대전, 레트로, 마스터에 적용됩니다.
countdown_seconds =
    { $seconds ->
        [0] 없음
       *[other] { $seconds }초
    }
setting_ghost = 고스트
setting_hole_warning = 구멍 경고
setting_hole_warning_note = 구멍이 생길 자리를 고스트로 경고합니다. 켜고 한 게임은 기록에서 제외됩니다.
hole_warning_is_on = 구멍 경고가 켜져 있어 이 게임은 기록에서 제외됩니다.
setting_theme = 테마
theme_name =
    { $theme ->
        [light] 라이트
        [contrast] 고대비
       *[dark] 다크
    }
setting_skin = 스킨
skin_name =
    { $skin ->
        [bevelled] 입체
        [retro] 레트로
       *[flat] 플랫
    }
setting_effects = 이펙트
setting_effects_note = ‘약하게’는 불꽃, 흔들림, 깜빡임이 없습니다. 동작 줄이기를 켜면 모두 꺼집니다.
effects_none = 없음
effects_gentle = 약하게
effects_full = 모두
setting_patterns = 미노에 무늬 표시
setting_grid = 격자
setting_reduced_motion = 동작 줄이기
system_asks_for_calm = 시스템 설정에 따라 흔들림과 번쩍임을 껐습니다.
setting_captions = 조작 자막
setting_captions_note = 젠과 연습에서 맨 아랫줄에 조작을 글로 보여 줍니다.
setting_sound = 소리
setting_volume = 효과음 음량
setting_tune = 배경음 음량
setting_gestures = 터치 조작
setting_gestures_note = 제스처: 드래그하면 이동, 아래로 튕기면 드롭, 위로 튕기면 홀드합니다. 탭하면 회전, 필드 왼쪽을 탭하면 역회전합니다.
touch_buttons = 버튼
touch_gestures = 제스처
setting_left_handed = 왼손잡이용 버튼
setting_rules = 규칙
rules_name =
    { $rules ->
        [classic] 클래식
        [easy-spin] 이지 스핀
        [league] 리그
        [retro] 레트로
        [master] 마스터
       *[modern] 모던
    }
rules_note =
    { $rules ->
        [classic] 무작위 미노, 넥스트 1개, 제한된 월킥
        [easy-spin] 월킥과 홀드 없음
        [league] SRS+, 올스핀, 서지
        [retro] 월킥, 홀드, 고스트, 하드 드롭 없음
        [master] 월킥은 좌우 한 칸, 홀드와 하드 드롭 없음
       *[modern] SRS 월킥, T스핀, 콤보
    }
setting_first_level = 시작 레벨
setting_master_level_note = 레벨 0에서 시작한 게임만 기록에 남습니다.
setting_dig_goal = 줄 수
row_count = { $count }줄
setting_opponent = 상대
setting_first_to = 승리 조건
win_count = { $count }승
setting_difficulty = 난이도
easy = 쉬움
medium = 보통
hard = 어려움
your_data = 내 데이터
export = 내보내기
export_phrase = 설정, 기록, 리플레이
import = 가져오기
import_phrase = 게임 추가, 설정 적용
storage_lasts = 브라우저가 데이터 보존을 허용했습니다.
storage_may_go = 브라우저가 데이터 보존을 허용하지 않아, 오래 접속하지 않으면 지워질 수 있습니다. 가끔 내보내 두세요.
why_taps = 이 터미널은 키를 뗀 것을 알리지 않아 모든 입력이 한 번 누르기로 처리됩니다. 벽 키와 바닥 키를 쓰세요. kitty, foot, Ghostty, Alacritty, iTerm2, Windows Terminal은 tmux 밖에서 지원합니다.
needs_releases = { $rules } 규칙에는 키 떼기 감지가 필요한데, 이 터미널에서는 감지되지 않았습니다.
where_releases_are = 길게 누르기가 제대로 작동하지 않습니다. kitty, foot, Ghostty, Alacritty, iTerm2, Windows Terminal은 tmux 밖에서 키 떼기를 감지합니다.

## Handling

handling = 핸들링
handling_phrase = DAS { $das } ms, ARR { $arr } ms
handling_preset = 프리셋
preset_relaxed = 느긋함
preset_standard = 표준
preset_quick = 빠름
preset_expert = 고수
preset_own = 직접 설정
setting_units = 수치 기준
setting_units_note = 다른 게임의 핸들링을 옮기려면 그 게임을 고르고 수치를 그대로 입력하세요.
frames_and_ms = { $frames } F · { $ms } ms
setting_sdf = SDF
setting_sdf_note = 소프트 드롭의 속도 배율입니다. 40을 넘으면 바로 바닥까지 갑니다.
setting_soft_speed = 소프트 드롭 속도
soft_speed =
    { $speed ->
        [0] 느림
        [1] 보통
        [2] 빠름
        [3] 울트라
       *[4] 즉시
    }
setting_das = DAS
setting_das_note = 좌우 키를 누른 뒤 반복되기까지의 시간입니다.
setting_arr = ARR
setting_arr_note = 반복 간격입니다. 0이면 바로 벽까지 갑니다.
setting_soft_das = 소프트 드롭 DAS
setting_soft_das_note = 소프트 드롭을 누른 뒤 반복되기까지의 시간입니다.
setting_soft_arr = 소프트 드롭 ARR
setting_soft_arr_note = 한 줄 내려가는 시간입니다. 0이면 바로 바닥까지 갑니다.
setting_dcd = DCD
setting_dcd_note = 미노가 나오거나 회전한 뒤 충전된 DAS를 잠시 멈춥니다.
setting_drop_guard = 드롭 가드
setting_drop_guard_note = 미노가 고정된 뒤 이 시간 동안 드롭을 무시합니다.
setting_das_cancel = DAS 캔슬
setting_das_cancel_note = 한쪽 방향 키를 떼면 반대쪽 DAS를 새로 충전합니다.
setting_handling_everywhere = 클래식과 이지 스핀에도 적용
try_it = 테스트
stop_trying = 테스트 종료
hint_stop = 종료
back_to_defaults = 기본값으로 되돌리기
applies_from_next_game = 변경 사항은 다음 게임부터 적용됩니다.

## Controls

controls = 키 설정
controls_phrase = 동작별 키 지정
two_on_left = 2인 대전: 왼쪽
two_on_right = 2인 대전: 오른쪽
no_key = 없음
key_moved = { $key } 키의 동작을 바꿨습니다: { $from } → { $to }.
capture_advice = 추가할 키나 게임패드의 버튼 또는 스틱을 누르세요. 이미 지정된 것을 누르면 해제됩니다.
take_all_away = 모두 해제
reset_keys = 초기화
add_enter = Enter 추가
take_enter_away = Enter 해제
hint_clear = 해제 후 초기화
hint_cancel = 취소

## Help. Each key is the message key_in_brackets, or nothing on a touch screen.

help = 도움말
picture = 그림
key_in_brackets = ({ $key })
topic_rows = 줄
topic_hold = 홀드
topic_t_spins = T스핀
topic_spins = 스핀
topic_surge = 서지
topic_combos = 콤보
topic_dropping = 드롭
topic_shifting = 좌우 이동
topic_levels = 레벨
topic_instant_falling = 즉시 낙하
topic_grades = 등급
help_rows = 미노를 옮기고 돌린 다음 드롭{ $key }하면 윤곽선 자리에 놓입니다. 꽉 찬 줄은 지워지고, 천장까지 쌓이면 집니다.
help_hold = 이 S는 어디에 놓아도 구멍이 생깁니다. 홀드{ $key }해서 잠시 빼 두세요.
help_held = 그러면 다음 미노가 나오고, 나중에 다시 홀드하면 S가 돌아옵니다. 홀드는 미노마다 한 번만 할 수 있습니다.
help_slot = 지붕이 있는 자리에는 T를 그냥 떨어뜨려 넣을 수 없습니다. 세워서 끝까지 소프트 드롭{ $key }하세요.
help_spin = 이제 회전{ $key }해서 넣으세요. 모서리 세 곳이 막혀 있으면 T스핀입니다. 모던 규칙에서 이 두 줄은 300점이 아니라 1,200점입니다.
help_fault = 피네스는 미노를 최소 입력으로 놓는 기술입니다. 키를 세 번 눌러 이 O를 여기로 옮기면 미스입니다.
help_finesse = 두 번이면 됩니다. 왼쪽{ $left } 키를 길게 눌러 벽까지 간 뒤 오른쪽{ $right } 키를 한 번 누르세요. 훈련에서 연습할 수 있습니다.
help_das = 방향 키를 누르고 있으면 미노가 한 칸 움직인 뒤 잠시 기다립니다. 이 시간이 DAS입니다.
help_arr = 그 뒤로는 ARR 간격으로 계속 움직입니다. 0이면 바로 벽까지 갑니다. 설정 > 핸들링에서 둘 다 시험해 보세요.
help_league_spins = 어떤 미노든 스핀이 됩니다. 이 S처럼 꼼짝할 수 없는 자리에 돌려 넣으면 미니입니다. 이렇게 지워도 백투백이 이어집니다.
help_league_surge = 쿼드와 스핀을 연달아 하면 백투백이 쌓입니다. 4번 이상 쌓인 백투백을 끊으면 서지가 터져, 쌓인 수만큼 줄을 보냅니다.
help_league_combos = 콤보 중에는 앞서 지운 횟수마다 공격이 기본값의 25%씩 늘어납니다. 그러니 큰 공격은 마지막까지 아껴 두세요.
help_retro_dropping = 하드 드롭, 고스트, 홀드, 월킥이 없습니다. 소프트 드롭{ $key } 키는 미노마다 새로 누르세요. 더 내려갈 수 없으면 바로 고정됩니다.
help_retro_shifting = 방향{ $key } 키를 누르고 있어도 출발이 느리고, 내 핸들링은 적용되지 않습니다. 다음 미노까지 계속 누르면 충전이 유지됩니다.
help_retro_quads = 쿼드 점수는 싱글의 30배입니다. 필드 옆에는 쿼드로 지운 줄의 비율과, 마지막 I 이후의 미노 수(I 가뭄)가 표시됩니다.
help_master_levels = 미노와 줄마다 레벨이 1씩 오르지만, 100 단위는 줄을 지워야 넘습니다. 하드 드롭은 없고, 소프트 드롭{ $key }하면 닿자마자 고정됩니다.
help_master_falling = 레벨 500부터는 미노가 지형 위에 바로 놓이니 가운데를 높게 쌓으세요. 회전{ $key } 키를 미리 누르고 있으면 돌아간 채로 나옵니다.
help_master_grades = 점수에 따라 등급이 9에서 1로, 다시 S1에서 S9로 오릅니다. GM은 좋은 페이스를 유지하며 13:30 안에 126,000점으로 레벨 999에 도달해야 합니다.

## About

about = 정보
about_title = Fourfall { $version }
about_text = MIT 라이선스로 자유롭게 쓸 수 있는 낙하형 블록 퍼즐 게임입니다. 계정은 없으며, 설정과 게임은 이 기기에 저장됩니다.
credits = 크레딧
credit_classic = 클래식은 Rafe/react-tetris의 규칙을 따릅니다
credit_easy_spin = 이지 스핀은 iameven.com에 소개된 게임을 따릅니다
credit_modern = 모던 규칙은 테트리스 장르의 플레이어들이 분석하고 정리해 온 규칙입니다. 테트리스는 해당 권리자의 상표이며, 권리자는 이 게임과 관련이 없습니다.

## Other games' replays

reading_replay = 리플레이 읽는 중…
reader_failed = 다른 게임의 리플레이를 읽는 기능을 불러오지 못했습니다. 연결을 확인하고 다시 시도하세요.
which_round = 라운드
round_result = 결과
round_was_won = 승리
match_rounds_won = 이긴 라운드
scored_our_way = 점수는 Fourfall 규칙으로 계산합니다.
moves_may_differ = 일부 조작이 다를 수 있습니다.
not_exact = { $program }, 부정확
differs_from_record = 정확히 재현되지 않은 게임입니다. 결말이 { $program } 기록과 달라, 일부 조작이 실제와 다를 수 있습니다.

## Opening things

cannot_open_replay = 리플레이를 열 수 없습니다: { $why }.
opened_nothing = 내용이 비어 있어 열 것이 없습니다.
opened_plain_text = 리플레이, 링크, fumen이 없는 일반 텍스트입니다.
opened_other_address = 이 주소에는 리플레이나 fumen이 없습니다. 단축 링크라면 먼저 열어 보세요.
opened_foreign_address = 다른 게임 사이트에 있는 리플레이여서 Fourfall이 접근할 수 없습니다. 그곳에서 내려받거나 리플레이 코드를 복사해서 여세요.
opened_other_json = JSON 형식이지만 "fourfall" 항목이 없어 리플레이나 내보내기 파일이 아닙니다.
opened_other_file = 지원하지 않는 파일입니다. Fourfall의 리플레이, 링크, 내보내기 파일과 fumen, TETR.IO 및 Jstris 리플레이를 열 수 있습니다.
fumen_old = 예전 형식의 fumen입니다. fumen 편집기에서 열고 v115@로 시작하도록 다시 복사하세요.
fumen_bad_character = fumen을 열 수 없습니다: 쓸 수 없는 문자가 들어 있습니다.
fumen_too_many_pages = fumen을 열 수 없습니다: 한도인 10,000페이지를 넘습니다.
fumen_cut_short = fumen을 열 수 없습니다: 중간에 잘렸습니다.
fumen_damaged_well = fumen을 열 수 없습니다: 손상된 필드가 있습니다.
fumen_piece_outside = fumen을 열 수 없습니다: 필드를 벗어난 미노가 있습니다.
link_unknown_mode = Fourfall에 없는 모드의 링크입니다.
link_bad_seed = 링크의 시드는 0부터 4294967295까지의 정수여야 합니다.
bot_failed = 봇을 불러오지 못했거나 봇이 멈췄습니다. 연결을 확인하고 다시 시도하세요.

## Saved data

imported = 새 게임 { $count }개를 가져왔습니다.
imported_with_settings = 새 게임 { $count }개와 설정을 가져왔습니다.
import_damaged = 가져오지 못했습니다: 파일이 잘렸거나 손상되었습니다({ $detail }).
import_newer = 가져오지 못했습니다: 더 새로운 Fourfall에서 만든 파일입니다.
import_bad_item = { $number }번 항목을 읽을 수 없어 아무것도 가져오지 못했습니다: { $why }.
saved_unreadable = 저장된 "{ $key }" 항목을 읽을 수 없어 그대로 두었습니다: { $why }.
set_aside = 저장된 항목 { $count }개가 손상되었습니다: { $keys }. 따로 보관했으며, 내보내기에는 포함됩니다.
and_more = 그 외 { $count }개
no_desk = 여기서는 설정과 진행 중인 게임을 저장할 수 없습니다: { $why }. 계속 플레이할 수 있으며, 설정에서 데이터를 내보낼 수 있습니다.
settings_not_saved = 변경 사항을 저장하지 못했습니다: { $why }. 종료할 때까지는 유지되며, 내보내기에도 포함됩니다.
game_not_saved = 진행 중인 게임을 저장하지 못했습니다: { $why }. 계속 플레이할 수 있으며, 설정에서 데이터를 내보낼 수 있습니다.
record_not_saved = 이 게임의 일부를 저장하지 못했습니다: { $why }. 종료하기 전에 설정에서 데이터를 내보내세요.
no_archive = 기록을 갱신할 수 없습니다: { $why }. 삭제된 것은 없으며, 다음에 실행할 때 다시 시도합니다.
importing = 가져오는 중: { $percent }%
imported_lessons = 통과한 레슨이 { $count }개 늘었습니다.
imported_paused = 하던 게임 { $count }개가 메뉴에 있습니다.
import_stopped =
    { $count ->
        [0] 일부 복기나 기타 항목을 가져오지 못했습니다: { $why }.
       *[other] 파일의 나머지 게임 { $count }개를 가져오지 못했습니다: { $why }.
    }
exporting = 내보내는 중: 현재 { $items }개
exported_in_parts = 데이터가 너무 커서 파일 { $parts }개로 나누었습니다. 하나씩 모두 가져오세요.
export_not_whole = 일부 기록을 읽지 못해 이 내보내기 파일에서 빠졌을 수 있습니다.
why_archive_is_newer = 더 새로운 Fourfall에서 저장한 기록입니다
why_damaged = 손상되었습니다
why_newer = 더 새로운 Fourfall에서 만든 것입니다
why_foreign = Fourfall이 저장에 쓰는 이름이 아닙니다
why_full = 저장 공간이 가득 찼습니다

## In a browser

why_storage_forbidden = 브라우저가 저장을 허용하지 않습니다
ask_for_server = Fourfall 서버 주소:
ask_for_text = 링크, fumen, Jstris 리플레이 코드를 붙여 넣으세요:
copied = 클립보드에 복사했습니다.
copy_this = 이 페이지는 클립보드를 쓸 수 없으니 여기서 직접 복사하세요.
copied_bare_link = 복사했습니다. 이 파일에는 공유할 주소가 없으니, 아무 Fourfall에서나 리플레이 > 링크 붙여넣기로 여세요.
copy_this_bare_link = 여기서 직접 복사하세요. 이 파일에는 공유할 주소가 없으니, 아무 Fourfall에서나 리플레이 > 링크 붙여넣기로 여세요.
open_text = 열기
cancel = 취소
file_too_large = 파일이 너무 큽니다. 리플레이는 16 MiB, 내보내기 파일은 128 MiB까지 가능합니다.
file_unreadable = 브라우저가 파일을 읽지 못했습니다.

## In a terminal

window_too_small = Fourfall에는 { $least_width }×{ $least_height } 크기가 필요한데, 이 창은 { $width }×{ $height }입니다. 창을 키우거나 Q 키로 종료하세요.
type_a_server = Fourfall 서버 주소를 입력하거나 붙여 넣으세요. 취소: Esc
server_is_not_secure = 보안 연결에 실패했습니다: { $why }.
more_wells = 외 { $count }명
type_a_name = 링크, fumen, 파일 이름을 입력하거나 붙여 넣으세요. 취소: Esc
copied_if_allowed = 터미널이 허용하면 복사되며, 종료할 때 화면에도 출력됩니다.
saved_file = 저장됨: { $path }
cannot_save_file = { $path } 저장 실패: { $why }.
cannot_read_file = { $path } 읽기 실패: { $why }.
