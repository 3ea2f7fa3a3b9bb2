### Japanese. It is model-translated, and docs/languages.md says how to correct it.
###
### piece = ミノ, well = 盤面, stack = 地形, row = 段, line = ライン, column = 列, hole = 穴, cliff = 段差
### overhang = 屋根, outline = ガイド, hold = ホールド, next = ネクスト, lock = 固定, kick = 壁蹴り
### quad = クアッド, combo = REN, back-to-back = B2B, perfect clear = パフェ, tuck = 差し込み
### garbage = お邪魔, attack = 火力, cancel = 相殺, dig = 掘り, top out = 窒息, bag = 巡, grade = 段位
### finesse = 最適化, fault = 最適化ミス, opener = 開幕テンプレ, handling = ハンドリング, fumen = テト譜
### bot = CPU, Versus = 対戦, Practice = 練習, drill = ドリル, review = 解析, position = 局面
### room = ルーム, match = 試合, rated match = レート戦, leaderboard = ランキング, ranked = ランク登録

## Numbers

thousands_separator = ,
decimal_separator = { "." }

## Joining

list_of_two = { $first }、{ $second }
two_sentences = { $first }{ $second }
side_by_side = { $first } · { $second }
place_of = { $place } / { $count }
ordinal = { $place }位
names_and_more = { $names }ほか{ $count }人
as_sentence = { $words }。
percent = { $percent }%
ms_and_frames = { $ms } ms · { $frames } F
level_number = レベル{ $level }
line_count = { $count }ライン
just_now = たった今
minutes_ago = { $minutes }分前
hours_ago = { $hours }時間前
days_ago = { $days }日前

## Any screen

back = 戻る
done = 完了
play = プレイ
next_one = 次へ
on = オン
off = オフ
less = 減らす
more = 増やす
play_mode = { $mode }をプレイ
labelled_value = { $label }：{ $value }
hint_choose = 選択
hint_change = 変更
hint_type = 数値入力
hint_select = 決定
hint_back = 戻る
hint_move = 移動
hint_drop = ドロップ
hint_turn = 回転
hint_hold = ホールド
hint_quit = 終了

## Keys

key_space = Space
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Backspace
key_shift = Shift
key_right_shift = 右Shift
key_ctrl = Ctrl
key_right_ctrl = 右Ctrl
key_alt = Alt
key_right_alt = 右Alt
key_on_pad = パッド{ $button }
key_on_stick = スティック{ $arrow }
key_axis_high = 軸{ $number } +
key_axis_low = 軸{ $number } −

command_left = 左
command_right = 右
command_soft = ソフドロ
command_drop = ドロップ
command_cw = 右回転
command_ccw = 左回転
command_flip = 180度回転
command_hold = ホールド
command_wall_left = 左端へ
command_wall_right = 右端へ
command_floor = 床まで
command_say_heights = 高さを読み上げ
command_say_landing = 着地点を読み上げ
pause = ポーズ
restart = リトライ
mute = 消音
unmute = 消音解除
undo = 戻す
redo = 進める
hint = ヒント

## Modes

mode_classic = クラシック
mode_classic_phrase = どこまで耐えられるか
mode_classic_sentence = 20ラインごとに加速。限界まで耐えよう。
mode_easy_spin = イージースピン
mode_easy_spin_phrase = 動かしている間は落ちない
mode_easy_spin_sentence = 壁蹴りはなし。でも動かし続ければミノは落ちません。
mode_easy_spin_instructions = 横一段をそろえて消そう。1、2、3、4段同時消しで1、4、9、16点。動かし続けている間、ミノは落ちません。
mode_marathon = マラソン
mode_marathon_phrase = 150ライン
mode_marathon_sentence = 150ラインでスコアを稼ごう。10ラインごとに加速。
mode_sprint = スプリント
mode_sprint_phrase = 40ラインのタイムアタック
mode_sprint_sentence = 40ラインをできるだけ速く消そう。
mode_ultra = ウルトラ
mode_ultra_phrase = 2分間の勝負
mode_ultra_sentence = 2分間でハイスコアを目指そう。
mode_dig = 掘り
mode_dig_phrase = お邪魔を消しきる
mode_dig_sentence = お邪魔をできるだけ速く掘りきろう。
mode_zen = ZEN
mode_zen_phrase = のんびり、ずっと
mode_zen_sentence = ミノは勝手に落ちず、ゲームオーバーもありません。
mode_retro = レトロ
mode_retro_phrase = 1989年スタイル
mode_retro_sentence = NES版風。ホールドもゴーストもハードドロップもありません。
mode_master = マスター
mode_master_phrase = 段位に挑戦
mode_master_sentence = アーケード版風。レベル999を目指して、段位に挑もう。
mode_custom = カスタム
mode_custom_phrase = 自分だけのルール
mode_custom_sentence = ルールとゴールを決めて遊ぼう。リンクで共有もできます。
mode_versus = 対戦
mode_versus_phrase = CPUを倒そう
mode_versus_sentence = ラインを消してお邪魔を送り、CPUを倒そう。
mode_practice = 練習
mode_practice_phrase = 待った・ヒント付き
mode_practice_sentence = 自然落下なし。何手でも戻せて、ヒントも使えます。
mode_with_goal = { $mode } { $goal }

## Home, and behind its doors

solo = ソロ
solo_phrase = { $first }ほか{ $count }種
bot_or_friend = CPUや、隣の友達と
bot_at_levels = { $count }段階の強さのCPUと対戦
bot_or_two_people = { $count }段階のCPUと、またはキーボード1台で2人対戦
learn = 学ぶ
learn_phrase =
    { $mistakes ->
        [0] レッスン、ドリル、練習
       *[other] ドリルと、ミスの復習{ $mistakes }問
    }
drills_phrase = 最適化、パズル、開幕テンプレ
learn_to_play = 遊び方を学ぶ
daily_race = デイリー
daily_race_phrase = 全員同じツモの{ $mode }
best_today = 今日のベスト { $result }
watch_bot = CPUのお手本
how_it_works = { $rules }の解説
hint_watch_bot = CPUのお手本
paused_game = 中断したゲーム
piece_count = { $count }ミノ
quit = 終了
best_is = ベスト { $result }
last_five = 直近5回 { $mean }
seed_number = シード { $seed }
suggested_level = 最近の戦績なら、レベル{ $level }がおすすめ。

## Custom games

ready_sprint_20 = スプリント20
ready_sprint_20_phrase = 20ラインのタイムアタック
ready_sprint_100 = スプリント100
ready_sprint_100_phrase = 100ラインのタイムアタック
ready_endless = エンドレスマラソン
ready_endless_phrase = 10ラインごとに加速、ゴールなし
ready_survival = サバイバル
ready_survival_phrase = 3秒ごとのせり上がりに耐えよう
ready_combo = 4列REN
ready_combo_phrase = 幅4列の盤面で、2分間の最大RENに挑戦
ready_invisible = インビジブル
ready_invisible_phrase = 置いたミノが3秒後に見えなくなる
your_own = 自作：{ $count } / { $most }
design_a_game = ゲームを作る
hint_rules = ルール
hint_new = 新規
see_rules = ルール
custom_unnamed = カスタムゲーム
custom_first_name = マイゲーム
custom_name = 名前
no_goal = 窒息するまで
garbage_row_count = お邪魔{ $count }段
with_garbage = { $time }ごとにお邪魔
with_walls = 幅4列
with_fading = 地形が透明化
with_other_rules = { $name }（別ルール）
under_rules = { $rules }ルール
under_changed_rules = { $rules }ベース、変更あり
in_ms = { $count } ms
in_seconds = { $count }秒
in_minutes = { $count }分
ranked_by_score = スコアを競う
ranked_by_time = タイムを競う
ranked_by_survival = 生存時間を競う
ranked_by_combo = 最大RENを競う
ranked_by_lines = ライン数を競う
combo = REN
longest = 最大
make_a_copy = 複製
saved_as = 「{ $name }」として保存しました。以後の変更は自動で保存されます。
shelf_is_full = 保存できません。カスタムゲームは{ $most }個までです。先にどれかを削除してください。
ask_for_name = ゲームの名前（{ $most }文字以内）：
name_too_long = 名前を変更できません。{ $most }文字以内にしてください。
delete = 削除
delete_this_game = 削除しますか？
records_stay = 記録とリプレイは残ります。
keep_it = 残す
delete_it = 削除する
save_this_game = 保存しますか？
leave_unsaved = 保存せずに戻る
imported_custom = カスタムゲームを{ $count }個追加しました。
imported_no_room = カスタムゲームは{ $most }個までのため、{ $count }個は追加できませんでした。

## A custom game's rules

knobs_game = ゲーム
knobs_hazards = ギミック
knobs_pieces = ミノ
knobs_timing = タイミング
changed_from = 変更済み。{ $rules }では「{ $value }」。
choice_none = なし
choice_never = なし
choice_at_once = すぐ
every_so_long = { $time }ごと
after_so_long = { $time }後
knob_like = 基本ルール
knob_like_note = 得点計算はこのルールに従います。下の項目も、変更するまではこのルールの値です。
knob_goal = ゴール
goal_garbage = お邪魔
knob_goal_size = 長さ
knob_levels = レベル上昇
knob_garbage = せり上がり
knob_garbage_note = お邪魔はゲージにたまり、ラインを消さずに置くとせり上がります。
knob_walls = 壁
knob_walls_note = お邪魔の壁で、盤面をREN用の幅4列にします。
knob_fade = 地形の透明化
knob_fade_note = 固定されたミノが見えなくなり、ゴーストも出ません。
knob_dealing = ツモ
dealing_random = ランダム
dealing_bags = 7種1巡
dealing_retro = レトロ式
dealing_master = マスター式
knob_previews = ネクスト数
knob_kicks = 壁蹴り
knob_kicks_note = その場で回れないときの、ミノのずらし方です。
kicks_srs = SRS
kicks_srs_plus = SRS+
knob_spins = スピン
knob_spins_note = 得点になるのは、基本ルールがモダンかリーグのときだけです。
spins_t = Tのみ
spins_all = 全ミノ
knob_attack_note = ライン消去でゲージを相殺する量です。
knob_falling = 自然落下
knob_fall = 落下速度
fall_by_level = レベル依存
fall_instant = 20G
fall_a_row = 1段{ $time }
knob_rest = 固定猶予
knob_rest_note = 接地したミノが固定されるまでの時間です。
knob_wait = 固定後の待ち
wait_by_height = 高さ依存
knob_clear_wait = 消去時の追加待ち

## Beside the well

the_well = 盤面
the_other_wells = 他のプレイヤーの盤面
held_piece = ホールド
next_pieces = ネクスト
score = スコア
level = レベル
lines = ライン
dug = 掘り
pieces = ミノ
attack = 火力
time = タイム
margin = マージン
pace = ペース
quads = クアッド
since_i = I待ち
grade = 段位
next_grade_at = 次段位{ $grade }
best = ベスト
pps = PPS
kpp = KPP
apm = APM
faults = ミス
you = あなた
bot = CPU
left_player = 1P
right_player = 2P
series_score = { $own } – { $other }
versus_title = 対戦 · レベル{ $level }
callout_quad = クアッド
callout_t_spin =
    { $rows ->
        [1] Tスピンシングル
        [2] Tスピンダブル
        [3] Tスピントリプル
       *[other] Tスピン
    }
callout_mini =
    { $rows ->
        [1] { $piece }スピンミニ シングル
        [2] { $piece }スピンミニ ダブル
        [3] { $piece }スピンミニ トリプル
        [4] { $piece }スピンミニ クアッド
       *[other] { $piece }スピンミニ
    }
callout_perfect_clear = パフェ
callout_back_to_back =
    { $chain ->
        [1] B2B
       *[other] B2B ×{ $chain }
    }
callout_surge = サージ +{ $rows }
callout_new_best = 新記録
callout_margin_time = マージンタイム
callout_combo = { $count } REN
lesson_gestures = 横一段をそろえて消そう。ドラッグで移動、下フリックでドロップ。タップで右回転、左側タップで左回転。
lesson_buttons = 横一段をそろえて消そう。ミノを動かし、回して、落とします。
lesson_keys =
    横一段をそろえて消そう。
    { $left } { $right }で移動、
    { $turn }で回転、
    { $drop }でドロップ。
lesson_hold = { $key }でミノをホールドできます。

## Paused, and over

paused = ポーズ中
resume = 再開
finish = 終了
quit_to_menu = メニューに戻る
end_game = ゲームを終了
end_match = 試合を終了
end_this_game = ゲームを終了しますか？
end_this_match = 試合を終了しますか？
round_counts_as_lost = このラウンドは負けとして記録されます。
game_is_kept = 保存して中断
keep_playing = 続ける
end_it = 終了する
match_given_up = 試合を途中で終了
playing_elsewhere = そのゲームは別のウィンドウでプレイ中です。
played_on_elsewhere = このゲームは別のウィンドウで進行しました。最新の状態を表示します。
ended_elsewhere = そのゲームは別のウィンドウで終了しました。
on_a_known_seed = { $verdict }（既知シード）
game_over = ゲームオーバー
lost_no_room = ミノの出現位置がふさがりました。
lost_locked_above = ミノが盤面の上にはみ出しました。
lost_pushed_out = お邪魔で地形が上に押し出されました。
side_lost = { $side }：{ $why }
time_up = タイムアップ
finished = フィニッシュ
won_round =
    { $winner ->
        [you] あなたがラウンド獲得
        [bot] CPUがラウンド獲得
        [left] 1Pがラウンド獲得
        [right] 2Pがラウンド獲得
       *[nobody] 引き分け
    }
won_match =
    { $winner ->
        [you] あなたの勝利
        [bot] CPUの勝利
        [left] 1Pの勝利
        [right] 2Pの勝利
       *[nobody] 引き分け
    }
not_for_records = 記録対象外
first_record = 初めての記録
new_best = ベストを{ $margin }更新
new_best_grade = ベスト更新
your_best = 自己ベスト { $result }
lines_at_level = { $lines }（レベル{ $level }）
lines_by_quads = クアッド率
longest_drought = 最長I待ち
pieces_a_second = 毎秒のミノ数
keys_a_piece = 1手の入力数
finesse_faults = 最適化ミス
attack_a_minute = 毎分の火力
quads_and_spins = クアッド・Tスピン
round_lasted = ラウンド時間は{ $time }でした。
count_singles = シングル{ $count }回
count_doubles = ダブル{ $count }回
count_triples = トリプル{ $count }回
count_quads = クアッド{ $count }回
count_t_spins = Tスピン{ $count }回
count_minis = ミニ{ $count }回
count_back_to_backs = B2B { $count }回
count_perfect_clears = パフェ{ $count }回
longest_combo = 最大{ $length }REN
play_again = もう一度
next_round = 次ラウンド
try_level = レベル{ $level }に挑戦
review = 解析
watch = 再生
share = 共有
menu = メニュー

## Spoken. Columns count from the left, and rows from the floor.

say_pose =
    { $facing ->
        [flat] { $piece }、横向き
        [upright] { $piece }、縦向き
        [up] { $piece }、上向き
        [right] { $piece }、右向き
        [down] { $piece }、下向き
        [left] { $piece }、左向き
       *[none] { $piece }
    }、{ $width ->
        [1] { $left }列目
       *[other] { $left }から{ $right }列目
    }。
say_columns =
    { $width ->
        [1] { $left }列目。
       *[other] { $left }から{ $right }列目。
    }
say_rows =
    { $height ->
        [1] { $bottom }段目。
       *[other] { $bottom }から{ $top }段目。
    }
say_placed =
    { $rows ->
        [0] 設置。
       *[other] { $rows }ライン消去。
    }
say_feat = { $name }。
say_emptied = 盤面が埋まったので、リセットしました。
say_holding = ホールドは{ $piece }。
say_next = ネクストは{ $pieces }。
say_blocked = 動けません。
say_keys = { $heights }で高さを、{ $landing }で着地点を読み上げます。
say_heights = 高さは{ $heights }。穴は{ $holes }個。
say_landing =
    { $height ->
        [1] { $bottom }段目
       *[other] { $bottom }から{ $top }段目
    }に着地{ $cleared ->
        [0] 。
       *[other] して、{ $cleared }ライン消去。
    }{ $holes ->
        [0] 穴はできません
       *[other] 穴が{ $holes }個できます
    }。
say_cell = { $column }列目、{ $row }段目：{ $block }。
say_empty_cell = { $column }列目、{ $row }段目：空き。

## Records and replays

records = 記録
replays = リプレイ
mode = モード
recent = 最近
no_games = まだ記録がありません。プレイするたびに、リプレイと一緒にここに残ります。
beat_level = レベル{ $level }に勝利
lost_to_level = レベル{ $level }に敗北
level_beaten = レベル{ $level }
grade_name = 段位{ $grade }
grade_at_level = 段位{ $grade }、レベル{ $level }
grade_level_and_time = 段位{ $grade }、レベル{ $level }、{ $time }
two_people = 2人対戦
unfinished = 未完走
game_details = { $pieces }ミノ · { $when }
won_and_lost = { $won }勝{ $lost }敗
last_games =
    { $count ->
        [1] 前回のゲーム
       *[other] 直近{ $count }ゲーム
    }
chart_range = { $least }～{ $most }
mean_of_last = 直近{ $count }回の平均
share_finished = 完走率
share_finished_value = { $percent }%（直近{ $started }回中{ $finished }回）
finesse_trend = 最適化率
lower_and_green = 低いほど好成績。緑はベスト更新。
higher_and_green = 高いほど好成績。緑はベスト更新。
accuracy_chart = 解析したゲームの精度
last_accuracy = 前回 { $percent }%
commonest_mistake = いちばん多いミス
commonest_value = { $habit }（{ $all }件中{ $count }件）
your_games = プレイ履歴
all_modes = 全モード
page_of_games = ページ
older_games = 過去のゲーム
all_games = 全{ $count }ゲーム
best_on_known_seeds = 既知シードのベスト
marked_known_seed = { $result }（既知シード）
left_won = 2人対戦：1Pの勝利
right_won = 2人対戦：2Pの勝利
green_won_red_lost = 棒の高さはCPUのレベル。緑は勝ち、赤は負け。
rounds_in_rooms = ルーム
place_among = { $place }（相手：{ $names }）
higher_place_is_better = 高いほど上位。緑は1位。
open_replay_file = ファイルを開く
replay_file_note = Fourfall、TETR.IO（.ttr、.ttrm）、Jstrisに対応
or_drop = このページへのドロップも可
paste_link = リンクを貼る
paste_link_note = テト譜やJstrisのリプレイコードも可
replay_missing = そのゲームのリプレイは残っていません。
replay_unreadable = そのゲームのリプレイを読み込めません。
replay_title = リプレイ · { $mode }
replay_of_one = { $mode }のリプレイです。
replay_of_two = { $mode }：{ $first } 対 { $second }。
replay_of_many = { $mode }（{ $count }人参加）。
replay_first = { $names }の勝利。
replay_came = { $name }は{ $place }。
shown_well = 盤面
player = プレイヤー
other_player = 対戦相手
has_lost = 敗北
replay_is_last_part = 長いゲームの最後の部分です。
replay_stops = { $time }で途中終了。
replay_lost = { $time }でゲームオーバー。
replay_finished = { $time }で完走。
replay_time_up = { $score }点でタイムアップ。
replay_won_by = { $time }で{ $winner }が勝利。
replay_grade = レベル{ $level }で段位{ $grade }を獲得。
replay_drawn = { $time }で相打ち。
link_would_not_open = 開けないリンクになるため、作成しませんでした（{ $why }）。
file_would_not_open = 開けないファイルになるため、保存しませんでした（{ $why }）。
position = 再生位置
opening_replay = 読み込み中 { $percent }%
play_replay = 再生
last_piece = 前のミノ
next_piece = 次のミノ
speed = 速度
speed_value =
    { $quarters ->
        [1] 0.25倍
        [2] 0.5倍
       *[other] { $times }倍
    }
save = 保存

## Challenges

race_this_game = この記録に挑戦
race_again = 再挑戦
send_result_back = 結果を送り返す
ghost_player = ゴースト
challenger = 挑戦者
to_beat = 目標
ahead = リード
behind = 遅れ
even = 互角
dead_heat = 引き分け
won_by = { $winner }が{ $margin }差で勝利
seconds_and_thousandths = { $seconds }{ $thousandths }秒
longer_combo = { $count }REN
point_count = { $count }点
grade_count = { $count }段位
level_count = { $count }レベル

## What a game shows

seconds_short = { $seconds }秒
where_the_time_went = 時間の内訳
time_thinking = 思考 { $time }
time_moving = 操作 { $time }
work_on =
    { $habit ->
        [holes] 次の課題：穴を作らない
        [rough-stack] 次の課題：平らに積む
        [no-quads] 次の課題：クアッド
        [wasted-ts] 次の課題：Tミノの活用
        [slow-digging] 次の課題：掘り
        [hesitation] 次の課題：迷いを減らす
       *[finesse] 次の課題：最適化
    }
habit_measure =
    { $habit ->
        [holes] 穴を作ったミノ
        [rough-stack] 段差を作ったミノ
        [no-quads] 小さく消したライン
        [wasted-ts] スピンしなかったT
        [slow-digging] お邪魔1段あたりの手数
        [hesitation] 長考によるロス
       *[finesse] 最適化ミスのあったミノ
    }
nothing_to_work_on = 目立つ課題なし
no_bad_habit = 気になる癖はありません。1手ずつの評価は「解析」でどうぞ。
too_short_to_tell = ゲームが短く、癖は判定できませんでした。
see_the_first = 最初の例へ
evidence_holes = { $pieces }手中{ $count }手で穴ができました。高くなっても、空きマスをふさがない場所を探しましょう。
evidence_rough_stack = { $pieces }手中{ $count }手で、3段以上の段差が2か所以上残りました。低い所から埋めましょう。
evidence_no_quads = { $lines }ライン消してクアッドなし。1列空けて積み、Iミノで4段まとめて消しましょう。
evidence_few_quads = { $lines }ライン中{ $count }ラインを小さく消しています。1列空けて積み、Iミノで4段まとめて消しましょう。
evidence_no_attack = お邪魔とRENを除く{ $lines }ライン中{ $count }ラインが、火力の低い消し方でした。クアッド用に1列空けましょう。
evidence_wasted_ts = Tミノ{ $ts }個中{ $count }個をスピンに使えませんでした。Tがネクストにあるうちに形を作るか、ホールドしましょう。
evidence_slow_digging =
    { $rows ->
        [0] { $pieces }手でお邪魔を1段も掘れませんでした。次の穴の真上は空けておきましょう。
        [1] { $pieces }手で掘れたお邪魔は1段でした。次の穴の真上は空けておきましょう。
       *[other] { $pieces }手で掘れたお邪魔は{ $rows }段でした。2つ先の穴まで、真上を空けておきましょう。
    }
evidence_pauses = 長考{ $count }回で{ $time }のロス。ミノを動かしながら、次の置き場所を決めましょう。
evidence_stuck = 長考{ $count }回で{ $time }のロス。うち{ $stuck }回はきれいに置ける場所がありませんでした。S・Z用の段差と、O用の平地を残しましょう。
evidence_finesse = { $pieces }手中{ $count }手で、計{ $extra }回の余分な入力がありました。置き場所ごとの最短操作を覚えましょう。
instance_holes =
    { $count ->
        [1] 網掛けのマスをふさぎました。
       *[other] 網掛けの{ $count }マスをふさぎました。
    }
instance_cliffs = 3段以上の段差が{ $count }か所残りました。
instance_small_clear = クアッドを待たずに、{ $rows }ラインで消しました。
instance_wasted_t = このTはスピンに使えませんでした。
instance_stall = ここから{ $count }手以上、お邪魔を掘れていません。
brief_holes = { $count }マスふさいだ
brief_cliffs = 段差{ $count }か所
brief_wasted_t = スピンなし
brief_stall = 掘りが停滞
brief_fault = 入力{ $presses }回、最短{ $fewest }回
piece_time = 思考に{ $thinking }、操作に{ $moving }かかりました。
piece_was_a_pause = 普段の思考時間は{ $usual }です。
piece_had_no_place = 普段の思考時間は{ $usual }ですが、きれいな置き場所がありませんでした。
keys_beside_shortest =
    入力：{ $pressed }。
    最短：{ $shortest }。
no_finesse_fault = この手に最適化ミスはありません。
keys_are_not_known = 判定できるキー入力がありません。
stroke =
    { $button ->
        [left] 左
        [right] 右
        [wall-left] 左端へ
        [wall-right] 右端へ
        [cw] 右回転
        [ccw] 左回転
        [flip] 180度回転
       *[soft] 下
    }
stroke_held =
    { $button ->
        [left] 左長押し
       *[right] 右長押し
    }
stroke_times =
    { $times ->
        [1] { $key }
       *[other] { $key }×{ $times }
    }
stroke_none = ドロップのみ
strokes_and_more = { $keys }など
trend =
    { $way ->
        [improving] 上達中
        [slipping] 悪化ぎみ
       *[steady] 横ばい
    }。{ $measure }：直近{ $games }ゲームは{ $lately }、その前は{ $before }。
less_is_better = 低いほど好成績。
in_most_recent_games = 最近のゲームで、いちばん多く課題に挙がった項目です。

## Review

review_title = 解析 · { $mode }
nothing_to_review = ミノを置いていないため、解析できません。
too_long_to_review = ゲームが長すぎて解析できません。上限は{ $most }手です。
judging = 解析中
judging_piece = { $piece } / { $pieces }手
go_on_with_review = 解析を続ける
accuracy = 精度
review_summary = { $pieces }手中、ミス{ $mistakes }回
finesse_share = 最適化率 { $percent }%
look_at = 表示
topic_moves = 置き方
topic_focus = 課題
topic_time = 時間
extra_keys_chart = 1手ごとの余分な入力
no_pauses = 目立って時間のかかった手はありません。
no_faults = 余分な入力のあった手はありません。
range_of = { $first }～{ $last } / { $count }
the_opponent = 対戦相手
the_turning_point = 勝負の分かれ目
where_it_was_lost = 敗着
turned_against = ここで形勢が傾きました。以降、地形とゲージを合わせた高さは、常に相手より上でした。
turned_for = ここで形勢が傾きました。以降、地形とゲージを合わせた高さは、常に相手のほうが上でした。
cost_chart = 1手ごとの損失
cost_shown = 穴{ $holes }個分
cost_shown_is_the_game = 致命的
piece = ミノ
hint_piece = ミノ
try_again = ここからやり直す
go_to_worst = 最大のミスへ
show_line = 手順を見る
next_in_line = 手順の続き
back_to_mistake = ミスの局面に戻る
nothing_wrong = この手は問題ありません。
not_judged = 未解析です。
better_is =
    { $way ->
        [held] おすすめは、ホールドして{ $piece }を+印の位置に置く手です。
       *[plain] おすすめは、{ $piece }を+印の位置に置く手です。
    }
line_goes_here =
    { $way ->
        [held] おすすめ手順 { $place } / { $length }：ホールドして、{ $piece }をここに置きます。
       *[plain] おすすめ手順 { $place } / { $length }：{ $piece }をここに置きます。
    }
mistake = { $reason }。
mistake_by_slip = { $reason }。おそらく操作ミスです。
fatal_mistake = { $reason }。これで窒息が避けられなくなりました。
reason_missed_spin =
    { $rows ->
        [1] Tスピンシングルを逃しました
        [2] Tスピンダブルを逃しました
       *[other] Tスピントリプルを逃しました
    }
reason_missed_quad = 4ライン消しを逃しました
reason_covered_well = 空けていた列をふさぎました
reason_left_holes = 余計な穴を{ $count }個作りました
reason_covered_garbage = 次のお邪魔の穴をふさぎました
reason_broke_combo = RENを途切れさせました
reason_needs_is =
    { $count ->
        [1] I待ちの地形にしました
       *[other] Iミノが{ $count }本必要な地形にしました
    }
reason_stacked_higher = 必要より{ $count }段高く積みました
reason_topped_out = 窒息を避けられない形にしました
reason_blocked_entry = ミノが出現する中央に積みました
reason_missed_finish = ゴールできる一手を逃しました
reason_missed_perfect_clear =
    { $count ->
        [1] パフェを逃しました
       *[other] あと{ $count }手のパフェを逃しました
    }
reason_spoilt_slot =
    { $rows ->
        [2] Tスピンダブルの形を崩しました
       *[other] Tスピントリプルの形を崩しました
    }
reason_missed_tuck = 屋根の下への差し込みを逃しました
reason_sealed_overhang = 差し込みで埋められるすき間を閉じました
reason_buried_hole = 次に掘る穴の上に積みました
reason_missed_dig = ラインを消せば開く穴を放置しました
reason_missed_clear = 消せる{ $rows }ラインを消さずに積みました
reason_rough_stack = 地形をでこぼこにしました
habit_missed_spin = Tスピンの見逃し
habit_missed_quad = クアッドの見逃し
habit_covered_well = 空けた列をふさぐ
habit_left_holes = 穴を作る
habit_covered_garbage = お邪魔の穴をふさぐ
habit_needs_is = I待ちを2か所作る
habit_stacked_higher = 高く積みすぎる
habit_broke_combo = RENを切る
habit_topped_out = 窒息
habit_blocked_entry = 中央を高く積む
habit_missed_finish = ゴールの見逃し
habit_missed_perfect_clear = パフェの見逃し
habit_spoilt_slot = Tスピンの形を崩す
habit_missed_tuck = 差し込みの見逃し
habit_sealed_overhang = 屋根の下を閉じる
habit_buried_hole = 穴の上に積む
habit_missed_dig = 穴の放置
habit_missed_clear = 消すのが遅い
habit_rough_stack = でこぼこに積む
principle_holes = 空きマスはふさがないこと。その段は、掘り出すまで消せません。
principle_flat = どのミノも置けるよう、地形は低く平らに保ちましょう。
principle_quads = 1列空けて積み、Iミノはそこに使いましょう。
principle_spins = Tスピンの形は崩さず、Tミノはそこに使いましょう。
principle_digging = 次の穴の真上は空けて、その横に積みましょう。
principle_survival = 地形が高いときやお邪魔が来るときは、消せるだけ消しましょう。
principle_finishing = 終盤は残りライン数を数え、その分だけ埋めましょう。
principle_combos = REN中は、毎手ラインを消しましょう。
rule_perfect_clear = 地形が低いときは、ネクストを見てパフェを探しましょう。
rule_tuck = 屋根の下は、上に積む前に差し込みや回転入れで埋めましょう。
rule_shafts = 深い溝はIミノでしか埋まりません。1か所までにしましょう。
rule_look_ahead = 天井が近いときは、後続のミノでラインを消せるように置きましょう。
rule_entry = 天井が近いときは両端に積み、中央4列を低く保ちましょう。
rule_uncover = 穴の上の段は、さらに積む前に消しましょう。
praise_perfect_clear = パフェを取りました。
praise_escape = 地形を下げて、ピンチを脱しました。
praise_spin =
    { $rows ->
        [1] Tスピンシングルを決めました。
        [2] Tスピンダブルを決めました。
       *[other] Tスピントリプルを決めました。
    }
praise_combo = { $count }手連続でラインを消しました。
praise_tuck = 横から差し込んで穴を埋めました。
cost_in_holes = 穴{ $holes }個分の損です。
cost_of_a_hole = 穴1個分の損です。
cost_of_the_game = これが敗因になりました。
piece_planned = 形づくりのための一手です。
piece_too_late = この時点では、どこに置いても助かりません。
piece_costly = 明らかなミスではありませんが、もっと得な置き方があります。
lost_here = この手が敗着です。

## Drills

drills = ドリル
your_mistakes = ミスの復習
mistakes_to_solve =
    { $count ->
        [0] 解析したゲームから出題
       *[other] 残り{ $count }問
    }
none_to_solve = 問題はありません。自分のゲームを解析すると、ミスがここに入ります。
keep_mistakes = 大きなミスを問題にする
mistakes_kept = 「学ぶ」の「ミスの復習」にあります。
none_due =
    { $days ->
        [1] 今は問題がありません。次の出題は1日以内です。
       *[other] 今は問題がありません。次の出題は{ $days }日後です。
    }
next_is_due =
    { $days ->
        [1] 次の出題は1日以内
       *[other] 次の出題は{ $days }日後
    }
finesse = 最適化
finesse_phrase = 最短の操作で
puzzles = パズル
openers = 開幕テンプレ
drill_t_spin = Tスピン
drill_t_spin_phrase = 形を作って回し入れる
drill_dig = 掘り
drill_dig_phrase = お邪魔を消しきる
drill_perfect_clear = パフェ
drill_perfect_clear_phrase = 盤面を全消し
drill_flat = 平積み
drill_flat_phrase = 穴も段差も作らない
drill_quad_phrase = 4段まとめて消す
drill_tki = 開幕TSD（TKI）
drill_tki_phrase = 1巡目と2巡目でTスピン
drill_dt_cannon = DT砲
drill_dt_cannon_phrase = ダブルからトリプルへ
drill_perfect_clear_opener = 開幕パフェ
drill_perfect_clear_opener_phrase = 10手で全消し
setting_mirrored = 左右反転
setting_outlines = ガイド
drills_are_modern = ドリルとレッスンは、練習の設定にかかわらず{ $rules }ルールです。
success_rate = 直近{ $tries }回中{ $right }回、一発で成功。
best_finesse = 自己ベストは{ $score } / { $pieces }。
to_lesson = レッスン：{ $name }
to_drill = ドリル：{ $name }
one_moment = 準備中…
set_up_position = 局面を作る
set_up_position_phrase = 盤面を描いて、ツモを決める
paste_fumen_or_link = テト譜やリンクを貼る
paste_fumen_or_link_phrase = 他の人が作った局面を開く

## Practice

orders_finesse = 最短の操作でガイドどおりに置こう。あと{ $count }手。
orders_finesse_by_gestures = ガイドどおりに置こう。ジェスチャーでは入力数を数えません。あと{ $count }手。
orders_flat =
    { $count ->
        [1] 穴や3段以上の段差を作らずに、あと1手置こう。
       *[other] 穴や3段以上の段差を作らずに、{ $count }手置こう。
    }
orders_quad =
    { $count ->
        [1] このミノで4段まとめて消そう。
       *[other] 穴を増やさずに、{ $count }手以内で4段まとめて消そう。
    }
orders_retry = もっと良い手を探そう。
orders_comeback = 前回は{ $reason }。もっと良い手を探そう。
orders_t_spin = { $count }手以内にTスピンダブルを決めよう。
orders_dig = { $count }手以内にお邪魔をすべて消そう。
orders_perfect_clear = { $count }手以内にパフェを取ろう。
orders_opener = ガイドどおりに置こう。
orders_opener_from_memory = ガイドなしでテンプレを組もう。
orders_opener_spin = 仕上げにTを回し入れよう。
hold_this_one = これはホールド
undo_to_start_again = 「戻す」でこのミノをやり直せます。
step_to_wall = { $key } 壁まで
step_to_floor = { $key } 床まで
step_until_locked = { $key } 固定まで
step_by_key =
    { $times ->
        [1] { $key } { $button }
       *[other] { $key } { $button }×{ $times }
    }
step_by_touch =
    { $times ->
        [1] { $button }
       *[other] { $button }×{ $times }
    }
remark_the_best = 最善手
remark_sound = 手堅い一手
remark_better = 改善
remark_a_bit_better = やや改善
remark_no_better = 改善なし
remark_mistake = ミス
remark_tops_out = 窒息します
remark_still_possible = まだいけます
remark_no_way_now = 手詰まり：戻そう
remark_too_soon = まだ判定不能
remark_too_many_keys = 入力が多すぎ
remark_not_there = 場所が違う
remark_hole = 穴ができた
remark_cliff = 段差が高い
remark_no_clear = ライン消去なし
remark_no_spin = 最後にTを回そう
remark_short = 未達成：もう一度
back_to_review = 解析に戻る
skip_this_one = スキップ
forget_this_one = この問題を削除
edit = 編集
copy_link = リンクをコピー
copy_fumen = テト譜をコピー
solved = 正解
will_come_back = 一発で解けるように、また出題します。
comes_back_in =
    { $days ->
        [1] 明日また出題します。
       *[other] { $days }日後にまた出題します。
    }
is_retired = この問題は習得済みです。もう出題しません。
more_to_solve = 残り{ $count }問。
finesse_score = { $score } / { $pieces }
finesse_result = 一発で置けた数です。タイムは{ $time }。
after_tki = Tスピンダブル2連発で、B2Bがつながりました。
after_dt_cannon = Tスピンダブルからトリプルが決まりました。
after_perfect_clear_opener = 実戦では、61%のツモでこの形からパフェが取れます。
next_is_coming = 準備中…
again = もう一度
play_on = 続ける

## Lessons. A step's words and its "how" must fit in three lines on a phone: about 150 letters.

lessons = レッスン
lesson_title = レッスン{ $number }：{ $name }
numbered_lesson = { $number }. { $name }
all_lessons_passed = すべて合格しました
passed = 合格
step = ステップ
pieces_to_place = 残り
slips = 失敗
step_done = お見事
lesson_passed = レッスン{ $number } / { $count } 合格
try_it_unaided = 「もう一度」で一発合格に挑めます。
on_to_check = テストへ
on_to_drills = ドリルへ
how_to_shift =
    { $way ->
        [gestures] 左右にドラッグして移動。
        [buttons] 矢印ボタンで移動。
       *[keys] { $left }と{ $right }で移動。
    }
how_to_turn =
    { $way ->
        [gestures] タップで回転。
        [buttons] 丸い矢印で回転。
       *[keys] { $key }で回転。
    }
how_to_turn_back =
    { $way ->
        [gestures] 左側をタップで左回転。
        [buttons] 丸い矢印の向きに回転します。
       *[keys] { $key }で左回転。
    }
how_to_drop =
    { $way ->
        [gestures] 下フリックでドロップ。
        [buttons] 「ドロップ」で設置。
       *[keys] { $key }でドロップ。
    }
how_to_lower =
    { $way ->
        [gestures] ゆっくり下にドラッグで下降。
        [buttons] 下矢印の長押しで下降。
        [taps] { $key }で下降。
       *[keys] { $key }の長押しで下降。
    }
how_to_hold =
    { $way ->
        [gestures] 上フリックでホールド。
        [buttons] 「ホールド」で入れ替え。
       *[keys] { $key }でホールド。
    }
how_to_wall =
    { $way ->
        [gestures] ジェスチャーならドラッグ1回でOK。
        [buttons] 矢印の長押しで壁まで移動。
        [taps] { $left }と{ $right }で壁まで移動。
       *[keys] { $left }か{ $right }の長押しで壁まで移動。
    }
how_to_hint =
    { $way ->
        [gestures] 困ったら「ヒント」。
        [buttons] 困ったら「ヒント」。
       *[keys] 困ったら{ $key }でヒント。
    }
how_to_undo =
    { $way ->
        [buttons] 手詰まりです。「戻す」をタップして1手戻しましょう。
       *[keys] 手詰まりです。{ $key }で1手戻しましょう。
    }
rows_name = ラインを消す
rows_move = 横一段がそろうと消えます。ミノをすき間に入れよう。
rows_turn = 今度は縦向きです。回転させて、すき間に入れよう。
rows_check = 次はガイドなし。2つのミノで2段とも消そう。
rows_moral = 本番ではミノが自然に落ち、天井まで積み上がると負けです。ラインを消して低く保ちましょう。
flat_name = 平積み
flat_low = 低い所から埋めよう。ガイドがおすすめの位置です。
flat_lying = 長いミノは寝かせよう。立てると、埋めにくい溝ができます。
flat_check = 穴や3段以上の段差を作らずに、ミノを7個置こう。
flat_moral = ほぼ平らな地形なら、どのミノが来ても置き場所に困りません。
holes_name = 穴
holes_steps = 上をふさいだすき間は穴になり、その段は消せません。SとZは段差に置こう。穴ができる位置ではゴースト（着地点）が赤くなります。
holes_hooks = 深さ2の溝は、JかLをふちに引っかけて埋めよう。
holes_check = 穴を作らずに、ミノを6個置こう。
holes_moral = 落とす前にゴーストの下を確認しましょう。記録を狙わないときは、設定の「穴の警告」も使えます。
digging_name = 掘り
digging_roof = 穴を埋めるには、まず上をふさいでいる段を消そう。
digging_clear_way = 上から順に掘ろう。下の段の穴の上には置かないこと。
digging_check = 5手以内に、灰色の3段をすべて消そう。
digging_moral = 穴の上に置いてしまうと、それを消すまで穴を埋められません。
quads_name = クアッド
quads_drop = Iミノだけができる4段同時消しがクアッド。シングル4回よりずっと高得点です。
quads_build = 9列を埋めて、残りの1列はIが来るまで空けておこう。
quads_check = 穴を作らずに4段積んで、Iでまとめて消そう。
quads_moral = 端の1列を空けて、残りの9列に平らに積みましょう。
hold_name = ホールドとネクスト
hold_aside = Sの置き場所がありませんが、次はIです。Sをホールドしてクアッドを決めよう。
hold_back = Iがホールドに入っています。Oを置いてから、Iを取り出そう。
hold_check = 落とす前にネクストを見よう。3つのうち2つで、2段とも消せます。
hold_moral = ミノを動かしながら次の置き場所を考えれば、手が止まりにくくなります。
finesse_wall = 最適化とは、最少の入力で置くこと。4回押すより長押し1回です。
finesse_back = 壁の近くに置くときは、壁まで寄せてから1マス戻そう。
finesse_check = 最少の入力で、5個をガイドどおりに置こう。回転は少なく済む向きで。
finesse_moral = ほとんどの場所には、移動2回以内と回転1回で置けます。最適化ドリルで体に覚えさせましょう。
tucks_name = 差し込み
tucks_slide = ドロップせずに下まで降ろし、屋根の下へ横に差し込もう。
tucks_foot = JやLなら、低い屋根の下に足を差し込めます。
tucks_check = それぞれの屋根の下に差し込んで、灰色の段を消そう。
tucks_moral = 横が開いたすき間は、まだ穴ではありません。閉じる前に差し込みましょう。
spins_name = Tスピンダブル
spins_turn = Tを縦にして下まで降ろし、もう一度回してくぼみに入れよう。
spins_roof = くぼみの片側には屋根が必要です。Oで屋根を作り、Tを回し入れよう。
spins_check = すき間を埋め、屋根を付けて、Tスピンで2段消そう。
spins_moral = Tスピンダブルは、クアッドの半分の段数で同じ火力を出せます。
combos_name = REN
combos_twice = 続けてラインを消すのがREN（コンボ）です。2手とも消そう。
combos_shaft = 幅4列の溝なら、1手ごとに1段消して、次のために3マス残せます。
combos_check = 5手続けてラインを消そう。
combos_moral = RENが続くほど、1回ごとの得点と火力が上がります。
cancelling_name = 相殺
cancelling_quad = 壁際のゲージはお邪魔の予告。ラインを消さないとせり上がります。クアッドなら4段相殺できます。
cancelling_size = 相殺量はシングル0段、ダブル1段、トリプル2段。この2段を相殺しよう。
cancelling_check = 毎手消しながら5段相殺しよう。Tスピンダブルは4段分。ホールドも使えます。
cancelling_moral = 対戦では大きな火力を構えておき、ゲージがたまったら打ちましょう。
opener_name = 開幕テンプレ
opener_shape = ミノは7種1巡で来るので、1巡目は決まった形に組めます。ガイドどおりに置き、最後にTを回し入れよう。
opener_order = ツモ順が違っても同じ形に組めます。Tは最後までホールドしよう。
opener_check = 今度はガイドなしで組もう。まずLを左の隅に置きます。
opener_moral = これが開幕TSD（TKI）です。ドリルでは2回目のTスピンまでと、別のテンプレ2種も練習できます。

## Positions

practise_from_here = ここから練習
paint_with_keys = キーで描く
stop_painting = 描き終える
or_drag = 盤面をドラッグしても描けます。
colour = 色
garbage = お邪魔
nothing = なし
queue = ツモ順
random = ランダム
unqueue = 最後のミノを削除
empty_well = 盤面をクリア
hint_paint = 描く
hint_fill_row = 段を埋める
hint_colour = 色
hint_done = 完了
fumen = テト譜
fumen_page = ページ
edit_position = 局面を編集

## Online

online = オンライン
online_phrase = リンクひとつで誰とでも
back_to_room = ルームに戻る
make_room = ルーム作成
make_room_note = 招待リンクができます。開いた人は誰でも入れます。
join_by_link = リンクで参加
your_name = 名前
ask_for_your_name = あなたの名前（{ $most }文字以内）：
server = サーバー
public_rooms = 公開ルーム
looking = 検索中…
no_public_rooms = 今はありません。
room_is_playing = 試合中
count_players = { $count }人
no_server_at = { $address } のFourfallサーバーから応答がありません。
no_server_chosen = ルームにはサーバーが必要です。アドレスを入力するか、友達のリンクから参加してください。
no_server_for_a_file = ルームにはサーバーが必要ですが、このファイルにはありません。ルームのリンクをブラウザで開いてください。
how_to_get_a_server = サーバーは誰でも立てられます：fourfall-server --listen 0.0.0.0:4774、またはFourfallのソースで cargo xtask play --lan を実行。
challenge_needs_no_server = サーバーがなくても、リプレイを共有すれば友達と競えます。
bad_server_address = サーバーのアドレスが正しくありません。例：http://192.168.1.5:4774
bad_room_code = ルームコードは英数字10文字です。リンクが途中で切れているかもしれません。
room_is_elsewhere = そのルームは { $address } にあります。リンクをブラウザのアドレスバーで開いてください。
room_link_has_no_site = そのリンクには、ルームのサーバー情報がありません。
made_up_name = { $manner }{ $animal }
name_manners = 勇敢な 大胆な 陽気な 元気な 冷静な 器用な 身軽な 気高い 賢い 素早い 優しい 鋭い 無敵の 幸運の 疾風の 孤高の 熱血 天才 のんびり おっとり しっかり ちゃっかり ごきげん はらぺこ ねぼすけ いたずら さすらいの 眠れる 踊る 空飛ぶ 小さな 不屈の
name_animals = タヌキ キツネ ウサギ ネコ シバイヌ リス クマ シカ ツル ハヤブサ フクロウ スズメ ツバメ カラス ペンギン カワウソ ラッコ アザラシ イルカ クジラ パンダ コアラ トラ ヒョウ オオカミ ヤモリ カエル カメ バク オコジョ カピバラ アルパカ
bot_name = CPU レベル{ $level }
name_is_empty = 名前を入力してください。
name_is_too_long = 名前は{ $count }文字までです。
name_has_hidden = 名前に不可視文字は使えません。
name_is_only_dots = ドットだけの名前は使えません。

## A room

room = ルーム
leave = 退出
leave_room = ルームを退出
invite = このリンクで招待
link_is_local = このコンピューターでしか開けません。他の人を招くには、--lan か --listen 0.0.0.0:4774 を付けてサーバーを起動してください。
copy_the_link = コピー
start_match = 開始
add_bot = CPUを追加
warm_up = 肩慣らし
stop_warming_up = 肩慣らしを終了
only_watch = 観戦する
join_in = 参加する
waiting_for_host = { $name }が開始するまでお待ちください。
needs_two_players = 2人以上必要です。リンクを送るか、CPUを追加してください。
needs_two_teams = 全員が同じチームです。プレイヤーを選んでチームを変えてください。
first_to = { $wins }本先取
change_room_options = 変更
count_playing = 参加{ $count }人
count_watching = 観戦{ $count }人
member_is_you = 自分
member_is_host = ホスト
member_is_away = 再接続中
member_is_gone = このプレイヤーは退出しました。
starts_on_rows = ハンデ{ $count }段
member_side = 所属
role_alone = 個人
role_spectator = 観戦
team =
    { $team ->
        [0] 赤チーム
        [1] 青チーム
        [2] 緑チーム
       *[3] 黄チーム
    }
handicap = ハンデ
handicap_note = 各ラウンド開始時のお邪魔です。ホストが設定します。
remove_member = ルームから退出させる
changes_between_matches = 試合中は変更できません。
room_options = ルーム設定
only_host_changes = 変更できるのはホストだけです。
room_game = ゲーム
race_of = { $mode }対決
last_one_in_wins = お邪魔を送り、最後まで生き残ろう
on_the_same_pieces = 全員同じツモ順
versus_rules_note = 保存したカスタムゲームのルールも使えます。
list_room = 公開
list_room_note = このサーバーの誰でも、見つけて参加できます。
say_something = ひとこと…
setting_phrases = ひとことを表示
phrase_hello = こんにちは！
phrase_ready = 準備OK
phrase_one_moment = 少し待って
phrase_good_luck = よろしく！
phrase_nice = ナイス！
phrase_wow = すごい！
phrase_oops = しまった
phrase_close = 接戦だった
phrase_good_game = 対ありでした
phrase_again = もう1戦？
phrase_thanks = ありがとう
phrase_goodbye = またね
member_says = { $name }：{ $phrase }
member_came = { $name }が入室しました
member_went = { $name }が退出しました
member_now_hosts = { $name }がホストになりました
you_now_host = あなたがホストになりました
in_a_room_of = ルームに参加中（{ $count }人）

## A round in a room

command_aim = 狙い
command_aim_at_next = 次の標的
hint_menu = メニュー
aim = 狙い
aim_random = ランダム
aim_attacker = カウンター
aim_nearest_the_top = とどめ
round_goes_on = ラウンド進行中
back_to_round = ラウンドに戻る
leaving_loses = このラウンドを棄権します。
large_well = 観戦対象
you_are_done = あなたのゲームは終了。ラウンドは続きます。
you_forfeited = ラグが続いたため、このラウンドは棄権扱いです。
has_forfeited = 棄権
players_left = 残り{ $left } / { $count }人
waiting_for_player = { $name }の通信が遅延中
you_won =
    { $prize ->
        [match] あなたの勝利
       *[round] あなたがラウンド獲得
    }
someone_won =
    { $prize ->
        [match] { $name }の勝利
       *[round] { $name }がラウンド獲得
    }
a_draw = 引き分け
rows_sent = 火力{ $count }
next_round_is_coming = まもなく次のラウンドが始まります。
rematch = 再戦
ask_for_rematch = 再戦を申し込む

## The ladder: the player

the_ladder = ランク戦
your_player = プレイヤー情報
no_player_yet = プレイヤー未作成
how_a_player_is_made = 初めてレート戦の相手を探すか「ランク登録」をオンにすると、今の名前で作成されます。メールアドレスやパスワードは不要です。
player_is_a_key = プレイヤーの実体は、この端末にある秘密鍵です。エクスポートには含まれないため、予備の端末を追加しておくと安心です。
your_page = マイページ
name_is_taken = その名前はすでに使われています。
add_device = 別の端末を追加
add_device_note = { $minutes }分以内に1回だけ使えるコードを発行します。
how_to_use_code = もう一方の端末で「オンライン」→「プレイヤー情報」→「コードを入力」を選んでください。あと{ $minutes }分、1回だけ有効です。他の人には見せないでください。
enter_code = コードを入力
enter_code_note = プレイヤー作成済みの端末で発行できます。
ask_for_code = もう一方の端末に表示されたコード：
code_is_misshapen = コードは英数字10文字です。
code_is_unknown = コードが違うか、使用済みか、期限切れです。もう一方の端末で再発行してください。
device_is_added = この端末は{ $name }としてプレイします。
replace_this_player = この端末は{ $name }で登録済み
replacing_costs = コードを入力すると別のプレイヤーに切り替わります。今のプレイヤーが他の端末になければ、そのレートと記録は二度と使えません。
keep_this_player = 今のままにする
delete_player = プレイヤーを削除
delete_this_player = { $name }を削除しますか？
deleting_costs = 名前、レート、試合、登録した記録、リプレイがサーバーから完全に消え、どの端末でも使えなくなります。この端末内の記録は残ります。
delete_it_all = すべて削除
player_is_deleted = プレイヤーをサーバーから削除しました。
player_is_unknown = この端末のプレイヤーがサーバーに見つかりません。削除された可能性があります。「オンライン」→「プレイヤー情報」を確認してください。
forget_player = 破棄して作り直す
player_is_banned = このプレイヤーは、サーバー管理者により利用停止中です。
too_many_players = このネットワークからのプレイヤー作成が多すぎます。時間をおいてお試しください。
database_is_down = サーバーのデータベースが応答しません。少し待ってからお試しください。

## The ladder: rated matches

rated_match = レート戦
rated_match_note = レートの近い相手との2本先取です。相手が見つかると通知され、双方が承諾すると始まります。
looking_for_opponent = 対戦相手を検索中
not_looking = マッチング停止中
play_meanwhile = 遊びながら待つ
stop_looking = 検索をやめる
find_opponent = 対戦相手を探す
in_the_queue = マッチング中
reconnecting_to_queue = マッチングに再接続中…
out_of_queue = マッチングを終了しました。
back_in_queue = マッチングを再開しました。
pause_to_accept = ポーズして承諾 残り{ $seconds }秒：{ $name } { $rating }
opponent_is_found = 相手が見つかりました
time_to_accept = 承諾の残り時間
accepting_leaves_room = 承諾すると、今のルームから退出します。
accept = 承諾
decline = 辞退
match_declined = 辞退したため、マッチングを終了しました。
offer_lapsed = 相手が見つかりましたが、承諾が間に合いませんでした。
waiting_to_accept = { $name }の承諾を待っています
leave_and_lose = 退出する（負け扱い）
rating = レート
provisional_rating = { $points }?
provisional_note = 「?」は暫定レートです。
rating_change = { $before } → { $after }
your_rating = 自分のレート
match_counted = 試合結果が反映されました。レート：{ $change }
match_is_void = 無効試合のため、レートは変動しません。
match_is_over = 試合は終了しました。
awaiting_verdict = サーバーのレート計算を待っています…
asking_about_match = 試合が成立したかサーバーに確認中… 成立していればマイページに載ります。
find_another_match = 次の相手を探す

## The ladder: ranked runs

setting_ranked = ランク登録
ranked_note = サーバーがツモを決めてプレイを確認し、ランキングに載せます。ポーズすると対象外です。
ranked_as = 記録は{ $name }としてランキングに載ります。ポーズすると対象外です。
ranked_not_so = この設定のランキングはないため、このゲームは登録されません。
run_is_ranked = 登録対象
run_is_unranked = 登録対象外
unranked_paused_short = 対象外：ポーズ
unranked_no_seed_short = 対象外：応答なし
awaiting_rank = サーバーの順位判定を待っています…
rank_and_week = 歴代{ $rank }、今週{ $week }
rank_today = 今日{ $rank }
ranked_best = ベスト更新：{ $ranks }。
ranked_below_best = 登録完了。{ $ranks }のままです。
time_was_added = 終了がサーバーに遅れて届いたため、{ $gap }秒の補正が入ります。
of_last_run = 前回のプレイ：{ $outcome }
rank_is_unsure = 登録結果をサーバーに確認できませんでした。登録されていればマイページに載ります。
unranked_because = 登録対象外。{ $why }
unranked_no_seed = サーバーの応答が間に合いませんでした。
unranked_paused = 途中でポーズしました。
unranked_scripted = スクリプトの入力がありました。
unranked_not_standard = このゲームのランキングはサーバーにありません。
unranked_unfinished = ゴールに届きませんでした。
unranked_too_short = 登録には{ $lines }ライン必要です。
unranked_too_fast = サーバーが人の操作と認める速さを超えました。
unranked_late = 操作がサーバーに届くのが遅すぎました。
unranked_copy = まったく同じゲームが登録済みです。
unranked_lost = サーバー側で記録が失われました。

## The ladder: leaderboards, and a player's page

leaderboards = ランキング
leaderboard = ランキング
board = 種目
ratings = レート
board_part = 表示
all_time = 歴代
everyone = 全員
today = 今日
this_week = 今週
around_you = 自分の周辺
next_page = 次のページ
play_ranked = ランキング挑戦
hint_player = プレイヤー詳細
rank_and_name = { $rank }.  { $name }
loading = 読み込み中…
board_is_empty = まだ誰も載っていません。
not_on_board = あなたは未登録です。
board_not_given = ランキングを取得できませんでした。
player_not_given = ページを取得できませんでした。名前が変更されたか、削除された可能性があります。
fetching_replay = リプレイを取得中…
replay_not_given = リプレイを取得できませんでした。サーバーに残っていない可能性があります。
place_on_ladder = レート{ $place }
no_rated_match_yet = レート戦の戦績なし
no_ranked_run_yet = 登録した記録なし。
rating_chart = 試合ごとのレート推移
rating_range = { $least }～{ $most }
rating_chart_note = 緑は勝ち、赤は負け。
rated_matches = レート戦
older_matches = 過去の試合
beat_player = { $name }に勝利
lost_to_player = { $name }に敗北
former_player = 退会プレイヤー
round_number = ラウンド{ $number }
opponents_page = 相手のページ
best_runs = ベスト
latest_runs = 最近の記録

## The connection

connecting = 接続中…
lagging = 通信が遅延しています
reconnecting = 再接続中…
try_once_more = 再試行
not_in_the_room = ルームに未接続
not_confirmed = 相手が承諾しなかったため、試合は成立しませんでした。
server_is_stopping = サーバーが停止するため、ルームは解散しました。
server_is_gone = サーバーの応答が途絶えました。接続を確認してください。
server_is_unavailable = サーバーの一部が停止中です。少し待ってからお試しください。
room_was_lost = サーバー側でルームが失われました。
round_is_void = 試合の残りは無効になります。
round_not_kept = このラウンドはサーバーに保存できませんでした。端末の記録には残っています。
server_is_older = サーバーのFourfallが古いバージョンです。管理者に更新を依頼してください。
server_is_newer = サーバーのFourfallのほうが新しいバージョンです。更新してから接続してください。
server_is_newer_than_page = サーバーのFourfallのほうが新しいバージョンです。Fourfallの他のタブを閉じて、再読み込みしてください。
room_is_gone = ルームが見つかりません。全員が退出するかサーバーが停止すると、ルームは解散します。
room_is_full = ルームは満員です。
you_were_removed = ホストの操作でルームから退出しました。
joined_elsewhere = 別のウィンドウからこのルームに入室しました。
away_too_long = サーバーとの通信が長時間途絶えました。
too_many_connections = このネットワークからの接続が多すぎます。1分ほど待ってからお試しください。
too_many_rooms = このネットワークからのルーム作成が多すぎます。1分ほど待ってからお試しください。
clock_ran_ahead = この端末の時計が、サーバーより速く進みました。
sent_too_much = 送信量がサーバーの上限を超えました。
server_misunderstood = サーバーとこのFourfallの間で、正しく通信できませんでした。

## Settings

settings = 設定
setting_language = 言語
setting_language_note = 英語以外はAIモデルによる翻訳です。修正方法はマニュアルにあります。
language_of_system = システム：{ $language }
language_did_not_come = { $language }を取得できませんでした。接続を確認して、選び直してください。
group_play = プレイ
group_look = 表示
group_screen_reader = 読み上げ
group_sound = サウンド
group_touch = タッチ画面
setting_countdown = 開始カウント
setting_countdown_note = 時間を計るゲーム、対戦、レトロ、マスターの前に。
countdown_seconds =
    { $seconds ->
        [0] なし
       *[other] { $seconds }秒
    }
setting_ghost = ゴースト
setting_hole_warning = 穴の警告
setting_hole_warning_note = 穴ができる位置でゴーストが警告します。使用したゲームは記録対象外です。
hole_warning_is_on = 「穴の警告」がオンのため、このゲームは記録対象外です。
setting_theme = テーマ
theme_name =
    { $theme ->
        [light] ライト
        [contrast] 高コントラスト
       *[dark] ダーク
    }
setting_skin = スキン
skin_name =
    { $skin ->
        [bevelled] 立体
        [retro] レトロ
       *[flat] フラット
    }
setting_effects = 演出
setting_effects_note = 「控えめ」は火花、揺れ、明滅なし。「動きを減らす」がオンなら演出は出ません。
effects_none = なし
effects_gentle = 控えめ
effects_full = フル
setting_patterns = ミノに模様を付ける
setting_grid = マス目
setting_reduced_motion = 動きを減らす
system_asks_for_calm = システムの設定に従い、揺れや点滅を止めています。
setting_captions = 操作を文字で表示
setting_captions_note = ZENと練習で、操作の内容を最下行に表示します。
setting_sound = サウンド
setting_volume = 効果音の音量
setting_tune = BGMの音量
setting_gestures = タッチ操作
setting_gestures_note = ジェスチャー：ドラッグで移動、下フリックでドロップ、上フリックでホールド。タップで右回転、盤面の左側タップで左回転。
touch_buttons = ボタン
touch_gestures = ジェスチャー
setting_left_handed = 左利き用ボタン
setting_rules = ルール
rules_name =
    { $rules ->
        [classic] クラシック
        [easy-spin] イージースピン
        [league] リーグ
        [retro] レトロ
        [master] マスター
       *[modern] モダン
    }
rules_note =
    { $rules ->
        [classic] ランダムなツモ、ネクスト1個、壁蹴り少なめ
        [easy-spin] 壁蹴り・ホールドなし
        [league] SRS+、全ミノのスピン、サージ
        [retro] 壁蹴り・ホールド・ゴースト・ハードドロップなし
        [master] 壁蹴りは左右1マス、ホールド・ハードドロップなし
       *[modern] SRS、Tスピン、REN
    }
setting_first_level = 開始レベル
setting_master_level_note = レベル0から始めたゲームだけが記録対象です。
setting_dig_goal = 段数
row_count = { $count }段
setting_opponent = 対戦相手
setting_first_to = 先取数
win_count = { $count }勝
setting_difficulty = 難易度
easy = 初級
medium = 中級
hard = 上級
your_data = データ
export = エクスポート
export_phrase = 設定、記録、リプレイ
import = インポート
import_phrase = 記録を追加し、設定を反映
storage_lasts = このブラウザでは、データの永続保存が有効です。
storage_may_go = このブラウザでは永続保存が無効のため、しばらく遊ばないとデータが消えることがあります。ときどきエクスポートしてください。
why_taps = このターミナルはキーを離したことを通知しないため、長押しができません。「左端へ」「右端へ」「床まで」のキーを使ってください。kitty、foot、Ghostty、Alacritty、iTerm2、Windows Terminalは対応しています（tmux内を除く）。
needs_releases = { $rules }にはキーを離した通知が必要ですが、このターミナルからは届いていません。
where_releases_are = 長押しが正しく動作しません。kitty、foot、Ghostty、Alacritty、iTerm2、Windows Terminalは対応しています（tmux内を除く）。

## Handling

handling = ハンドリング
handling_phrase = DAS { $das } ms、ARR { $arr } ms
handling_preset = プリセット
preset_relaxed = ゆっくり
preset_standard = 標準
preset_quick = 速め
preset_expert = 上級者
preset_own = カスタム
setting_units = 数値の形式
setting_units_note = 他のゲームの設定を移すには、そのゲームを選んで同じ数値を入力します。
frames_and_ms = { $frames } F · { $ms } ms
setting_sdf = SDF
setting_sdf_note = ソフトドロップの速度倍率。40を超えると一瞬で床まで落ちます。
setting_soft_speed = ソフトドロップ速度
soft_speed =
    { $speed ->
        [0] 遅い
        [1] 普通
        [2] 速い
        [3] 超速
       *[4] 一瞬
    }
setting_das = DAS
setting_das_note = 左右の長押しで連続移動が始まるまでの時間。
setting_arr = ARR
setting_arr_note = 連続移動の間隔。0なら一瞬で壁まで動きます。
setting_soft_das = ソフトドロップDAS
setting_soft_das_note = 長押しで連続落下が始まるまでの時間。
setting_soft_arr = ソフトドロップARR
setting_soft_arr_note = 1段落ちる時間。0なら一瞬で床まで落ちます。
setting_dcd = DCD
setting_dcd_note = ミノの出現や回転の直後に、連続移動を止める時間。
setting_drop_guard = 誤爆防止
setting_drop_guard_note = ミノの固定後、この時間はドロップを無視します。
setting_das_cancel = DASキャンセル
setting_das_cancel_note = 片方の方向キーを離すと、逆方向のDASをため直します。
setting_handling_everywhere = クラシック・イージースピンに適用
try_it = 試す
stop_trying = お試しを終了
hint_stop = 終了
back_to_defaults = 初期設定に戻す
applies_from_next_game = 変更は次のゲームから反映されます。

## Controls

controls = キー設定
controls_phrase = 操作の割り当て
two_on_left = 2人対戦：1P（左）
two_on_right = 2人対戦：2P（右）
no_key = 未設定
key_moved = { $key }を「{ $from }」から「{ $to }」に移しました。
capture_advice = 追加するキーか、ゲームパッドのボタン・スティックを入力してください。割り当て済みのものを押すと解除します。
take_all_away = すべて解除
reset_keys = 初期化
add_enter = Enterを追加
take_enter_away = Enterを解除
hint_clear = 解除、2回で初期化
hint_cancel = 中止

## Help. Each key is the message key_in_brackets, or nothing on a touch screen.

help = ヘルプ
picture = 図
key_in_brackets = （{ $key }）
topic_rows = ライン
topic_hold = ホールド
topic_t_spins = Tスピン
topic_spins = スピン
topic_surge = サージ
topic_combos = REN
topic_dropping = 落下
topic_shifting = 横移動
topic_levels = レベル
topic_instant_falling = 20G
topic_grades = 段位
help_rows = ミノを動かし、回して、ドロップ{ $key }。枠の位置に着地します。横一段がそろうと消え、天井まで積み上がると負けです。
help_hold = このSは、どこに置いても穴ができます。ホールド{ $key }で取っておきましょう。
help_held = 代わりに次のミノが出てきます。後でもう一度ホールドするとSが戻ります。ホールドは1手につき1回までです。
help_slot = 屋根のあるくぼみに、Tはそのままでは入りません。縦にして、ソフトドロップ{ $key }で下まで降ろします。
help_spin = ここで回転{ $key }。Tの四隅のうち3つが埋まっていればTスピンです。モダンルールでは、この2段が300点ではなく1,200点になります。
help_fault = 最適化とは、最少の入力でミノを置くこと。このOを3回押してここまで運ぶと、最適化ミスです。
help_finesse = 入力は2回で十分。左{ $left }の長押しで壁まで寄せ、右{ $right }を1回押します。ドリルで練習できます。
help_das = 左右を長押しすると、ミノは1マス動いて少し止まります。この待ち時間がDASです。
help_arr = その後はARRの間隔で連続移動し、0なら一瞬で壁に届きます。どちらも「設定」の「ハンドリング」で試せます。
help_league_spins = どのミノでもスピンできます。このSのように、まったく動けない位置へ回し入れるとミニになり、それで消せばB2Bが続きます。
help_league_surge = クアッドやスピンを続けるとB2Bがつながります。4回以上つないでから切るとサージが発動し、その回数と同じ段数を送ります。
help_league_combos = REN中の火力は、1回つなぐごとに元の25%ずつ上がります。大きな消去は最後に取っておきましょう。
help_retro_dropping = ハードドロップ、ゴースト、ホールド、壁蹴りはありません。ソフトドロップ{ $key }はミノごとに押し直します。接地したミノはすぐ固定されます。
help_retro_shifting = 左右の長押し{ $key }は動き出しが遅く、ハンドリング設定も効きません。次のミノまで押し続ければ、ためを維持できます。
help_retro_quads = クアッドの得点はシングルの30倍。盤面の横には、クアッドで消したラインの割合と、最後のIからのミノ数が出ます。
help_master_levels = レベルはミノとラインごとに1上がりますが、100の区切りはライン消去でしか越えられません。ハードドロップはなく、ソフトドロップ{ $key }で接地と同時に固定します。
help_master_falling = レベル500からはミノが接地した状態で出るので、中央を高く保ちましょう。回転{ $key }を押したままにすると、回転した状態で出ます。
help_master_grades = 段位は得点で9から1、さらにS1からS9へ上がります。GMの条件は、途中も好ペースを保ち、13:30以内に126,000点以上でレベル999に到達すること。

## About

about = 情報
about_title = Fourfall { $version }
about_text = MITライセンスの無料の落ち物パズルです。アカウントは不要で、設定と記録はこの端末に保存されます。
credits = クレジット
credit_classic = クラシックは Rafe/react-tetris のルールに準拠
credit_easy_spin = イージースピンは iameven.com で解説されたゲームに準拠
credit_modern = モダンルールは、テトリス系ゲームのプレイヤーたちが解明し、書き残してきたものです。テトリスは権利者の商標であり、権利者は本作と一切関係ありません。

## Other games' replays

reading_replay = リプレイを読み込み中…
reader_failed = 他ゲームのリプレイを開く機能を読み込めませんでした。接続を確認して、もう一度お試しください。
which_round = ラウンド
round_result = 結果
round_was_won = 勝利
match_rounds_won = 獲得ラウンド
scored_our_way = 得点はFourfallのルールで計算します。
moves_may_differ = 一部の手は不正確かもしれません。
not_exact = { $program }（不完全）
differs_from_record = このゲームは完全には再現できていません。結果が{ $program }の記録と違うため、一部の手は実際と異なる場合があります。

## Opening things

cannot_open_replay = リプレイを開けません（{ $why }）。
opened_nothing = 中身が空のため、開けません。
opened_plain_text = このテキストには、リプレイもリンクもテト譜も含まれていません。
opened_other_address = このアドレスにはリプレイもテト譜もありません。短縮リンクの場合は、転送先のアドレスを使ってください。
opened_foreign_address = 他のゲームのサイトにあるリプレイは、直接取得できません。そのサイトでダウンロードするか、リプレイコードをコピーして開いてください。
opened_other_json = JSONのようですが、"fourfall"フィールドがないため、リプレイやエクスポートのデータではありません。
opened_other_file = 対応していないファイルです。開けるのは、Fourfallのリプレイ・リンク・エクスポート、テト譜、TETR.IOとJstrisのリプレイです。
fumen_old = 古い形式のテト譜です。テト譜エディタで開き、v115@で始まる形式でコピーし直してください。
fumen_bad_character = テト譜を開けません。使えない文字が含まれています。
fumen_too_many_pages = テト譜を開けません。上限の10,000ページを超えています。
fumen_cut_short = テト譜を開けません。途中で切れています。
fumen_damaged_well = テト譜を開けません。盤面のデータが破損しています。
fumen_piece_outside = テト譜を開けません。盤面の外にミノがあります。
link_unknown_mode = リンクに指定されたモードはFourfallにありません。
link_bad_seed = リンクのシードは、0から4294967295までの整数にしてください。
bot_failed = CPUの読み込みに失敗したか、動作が止まりました。接続を確認して、もう一度お試しください。

## Saved data

imported = ゲーム{ $count }件をインポートしました。
imported_with_settings = ゲーム{ $count }件と設定をインポートしました。
import_damaged = インポートできません。ファイルが途中で切れているか、破損しています（{ $detail }）。
import_newer = インポートできません。新しいバージョンのFourfallで作られたファイルです。
import_bad_item = インポートできません。{ $number }番目の項目を読み込めません（{ $why }）。
saved_unreadable = 保存データ「{ $key }」を読み込めないため、そのまま残します（{ $why }）。
set_aside = 保存データ{ $count }件が破損しています：{ $keys }。別に保管してあり、エクスポートには含まれます。
and_more = ほか{ $count }件
no_desk = 設定とプレイ中のゲームを保存できません（{ $why }）。プレイは続けられ、データは「設定」からエクスポートできます。
settings_not_saved = 変更を保存できませんでした（{ $why }）。終了するまでは有効で、エクスポートにも含まれます。
game_not_saved = プレイ中のゲームを保存できませんでした（{ $why }）。プレイは続けられ、データは「設定」からエクスポートできます。
record_not_saved = このゲームの一部を保存できませんでした（{ $why }）。終了する前に「設定」からエクスポートしてください。
no_archive = 記録を更新できません（{ $why }）。データは消えていません。次回の起動時に再試行します。
importing = インポート中：{ $percent }%
imported_lessons = 合格したレッスンが{ $count }件増えました。
imported_paused = 中断したゲーム{ $count }件がメニューにあります。
import_stopped =
    { $count ->
        [0] 解析など一部の項目はインポートできませんでした（{ $why }）。
       *[other] ファイル内の残り{ $count }件のゲームはインポートできませんでした（{ $why }）。
    }
exporting = エクスポート中：{ $items }件完了
exported_in_parts = データが大きいため、{ $parts }個のファイルに分けました。すべてインポートしてください。
export_not_whole = 一部の記録を読み込めなかったため、エクスポートから漏れている可能性があります。
why_archive_is_newer = 新しいバージョンで保存されています
why_damaged = 破損しています
why_newer = 新しいバージョンで作られています
why_foreign = Fourfallが使わない項目名です
why_full = 空き容量がありません

## In a browser

why_storage_forbidden = ブラウザが保存を許可していません
ask_for_server = Fourfallサーバーのアドレス：
ask_for_text = リンク、テト譜、Jstrisのリプレイコードを貼り付け：
copied = コピーしました。
copy_this = クリップボードを使えないため、ここからコピーしてください。
copied_bare_link = コピーしました。このファイルには共有用のアドレスがないため、Fourfallの「リプレイ」→「リンクを貼る」で開いてください。
copy_this_bare_link = ここからコピーしてください。このファイルには共有用のアドレスがないため、Fourfallの「リプレイ」→「リンクを貼る」で開きます。
open_text = 開く
cancel = キャンセル
file_too_large = ファイルが大きすぎます。上限はリプレイが16 MiB、エクスポートが128 MiBです。
file_unreadable = ブラウザがファイルを読み込めませんでした。

## In a terminal

window_too_small = Fourfallには{ $least_width }×{ $least_height }が必要です（現在{ $width }×{ $height }）。ウィンドウを広げるか、Qで終了してください。
type_a_server = Fourfallサーバーのアドレスを入力か貼り付け。Escで中止。
server_is_not_secure = 安全な接続を確立できませんでした（{ $why }）。
more_wells = ほか{ $count }人
type_a_name = リンク、テト譜、ファイル名を入力か貼り付け。Escで中止。
copied_if_allowed = コピーしました（ターミナルが対応している場合）。終了時にも出力します。
saved_file = { $path } に保存しました
cannot_save_file = { $path } を保存できません（{ $why }）。
cannot_read_file = { $path } を読み込めません（{ $why }）。
