### Simplified Chinese. It is model-translated, and docs/languages.md says how to correct it.
###
### piece = 方块 (块), well = 场地, its open column = 井, stack = 堆叠 or 地形, hole = 空洞, cliff = 断崖
### hold = 暂存, next = 预览, ghost = 影子, hard and soft drop = 硬降, 软降, kick = 踢墙, tuck = 横插
### single to quad = 消一 to 消四, combo = 连击, back-to-back = B2B, perfect clear = 全消, surge = 浪涌
### T-spin = T-spin, slot = T 槽, roof = 屋檐, opener = 定式, finesse = 极简, top out = 触顶
### garbage = 垃圾行, meter = 垃圾条, cancel = 抵消, dig = 挖掘, margin time = 加时, bot = 电脑
### level = 等级, grade = 段位, game or round = 局, match = 比赛 (场), handling = 手感, controls = 键位
### Practice = 练习, drill = 训练, lesson = 课程, review = 复盘, replay = 回放, mistake = 失误 (错题 as a puzzle)
### ladder = 天梯, rating = 天梯分, rated match = 排位赛, ranked run = 冲榜, your player = 档案

## Numbers

thousands_separator = ,
decimal_separator = { "." }

## Joining

list_of_two = { $first }、{ $second }
two_sentences = { $first }{ $second }
side_by_side = { $first } · { $second }
place_of = { $place } / { $count }
ordinal = 第 { $place } 名
names_and_more = { $names } 及另外 { $count } 人
as_sentence = { $words }。
percent = { $percent }%
ms_and_frames = { $ms } ms · { $frames } 帧
level_number = { $level } 级
line_count = { $count } 行
just_now = 刚刚
minutes_ago = { $minutes } 分钟前
hours_ago = { $hours } 小时前
days_ago = { $days } 天前

## Any screen

back = 返回
done = 完成
play = 开始
next_one = 继续
on = 开
off = 关
less = 减少
more = 增加
play_mode = 开始{ $mode }
labelled_value = { $label }：{ $value }
hint_choose = 选择
hint_change = 调整
hint_type = 输入数值
hint_select = 确定
hint_back = 返回
hint_move = 移动
hint_drop = 硬降
hint_turn = 旋转
hint_hold = 暂存
hint_quit = 退出

## Keys

key_space = 空格
key_enter = 回车
key_escape = Esc
key_tab = Tab
key_backspace = 退格
key_shift = Shift
key_right_shift = 右 Shift
key_ctrl = Ctrl
key_right_ctrl = 右 Ctrl
key_alt = Alt
key_right_alt = 右 Alt
key_on_pad = 手柄 { $button }
key_on_stick = 摇杆 { $arrow }
key_axis_high = 轴 { $number } +
key_axis_low = 轴 { $number } −

command_left = 左移
command_right = 右移
command_soft = 软降
command_drop = 硬降
command_cw = 顺转
command_ccw = 逆转
command_flip = 转180°
command_hold = 暂存
command_wall_left = 左到底
command_wall_right = 右到底
command_floor = 降到底
command_say_heights = 朗读高度
command_say_landing = 朗读落点
pause = 暂停
restart = 重开
mute = 静音
unmute = 取消静音
undo = 撤销
redo = 重做
hint = 提示

## Modes

mode_classic = 经典
mode_classic_phrase = 看你能撑多久
mode_classic_sentence = 每消 20 行加速一次，看你能撑多久。
mode_easy_spin = 无限旋转
mode_easy_spin_phrase = 只要在动，就不下落
mode_easy_spin_sentence = 没有踢墙，但方块只要在动就不会下落。
mode_easy_spin_instructions = 填满一行即可消除。一次消 1、2、3、4 行分别得 1、4、9、16 分。方块只要在动就不会下落。
mode_marathon = 马拉松
mode_marathon_phrase = 150 行
mode_marathon_sentence = 在 150 行内争取高分，每 10 行加速一次。
mode_sprint = 竞速
mode_sprint_phrase = 40 行，争分夺秒
mode_sprint_sentence = 以最快速度消除 40 行。
mode_ultra = 限时
mode_ultra_phrase = 两分钟
mode_ultra_sentence = 在两分钟内争取高分。
mode_dig = 挖掘
mode_dig_phrase = 清除垃圾行
mode_dig_sentence = 以最快速度挖穿垃圾行。
mode_zen = 禅意
mode_zen_phrase = 悠然无尽
mode_zen_sentence = 方块不会自行下落，你也永远不会输。
mode_retro = 复古
mode_retro_phrase = 重回 1989 年
mode_retro_sentence = 红白机风格：没有暂存、影子和硬降。
mode_master = 大师
mode_master_phrase = 挑战段位
mode_master_sentence = 街机风格：冲到 999 级，赢取段位。
mode_custom = 自定义
mode_custom_phrase = 规则由你定
mode_custom_sentence = 自选规则和目标，还能用链接分享玩法。
mode_versus = 对战
mode_versus_phrase = 击败电脑
mode_versus_sentence = 消行发送垃圾行，比电脑撑得更久。
mode_practice = 练习
mode_practice_phrase = 可撤销，有提示
mode_practice_sentence = 方块不会下落，可随时撤销或查看提示。
mode_with_goal = { $mode } { $goal }

## Home, and behind its doors

solo = 单人
solo_phrase = { $first }，另有 { $count } 种
bot_or_friend = 挑战电脑或身边的朋友
bot_at_levels = 挑战电脑，共 { $count } 级难度
bot_or_two_people = 挑战电脑（共 { $count } 级），或双人共用键盘
learn = 学习
learn_phrase =
    { $mistakes ->
        [0] 课程、训练和练习
       *[other] 训练，另有 { $mistakes } 道错题待解
    }
drills_phrase = 极简、谜题和定式
learn_to_play = 新手入门
daily_race = 每日竞速
daily_race_phrase = 所有人同一局{ $mode }
best_today = 今日最佳 { $result }
watch_bot = 电脑演示
how_it_works = { $rules }规则说明
hint_watch_bot = 电脑演示
paused_game = 暂停的对局
piece_count = { $count } 块
quit = 退出
best_is = 最佳 { $result }
last_five = 近五局平均 { $mean }
seed_number = 种子 { $seed }
suggested_level = 根据最近的战绩，不妨试试 { $level } 级。

## Custom games

ready_sprint_20 = 竞速 20
ready_sprint_20_phrase = 20 行，争分夺秒
ready_sprint_100 = 竞速 100
ready_sprint_100_phrase = 100 行，争分夺秒
ready_endless = 无尽马拉松
ready_endless_phrase = 每 10 行加速一次，没有终点
ready_survival = 生存
ready_survival_phrase = 垃圾行每 3 秒上涨一次，撑住！
ready_combo = 连击
ready_combo_phrase = 四宽场地，两分钟内打出最长连击
ready_invisible = 隐形
ready_invisible_phrase = 方块锁定 3 秒后隐形
your_own = 我的玩法：{ $count } / { $most }
design_a_game = 设计玩法
hint_rules = 规则
hint_new = 新建
see_rules = 规则
custom_unnamed = 自定义玩法
custom_first_name = 我的玩法
custom_name = 名称
no_goal = 直到失败
garbage_row_count = { $count } 行垃圾
with_garbage = 每 { $time }涨一行垃圾
with_walls = 四宽
with_fading = 堆叠隐形
with_other_rules = { $name }（规则不同）
under_rules = { $rules }规则
under_changed_rules = { $rules }规则（有改动）
in_ms = { $count } ms
in_seconds = { $count } 秒
in_minutes = { $count } 分钟
ranked_by_score = 按分数排名
ranked_by_time = 按用时排名
ranked_by_survival = 按存活时间排名
ranked_by_combo = 按最长连击排名
ranked_by_lines = 按行数排名
combo = 连击
longest = 最长
make_a_copy = 复制
saved_as = 已保存为“{ $name }”，之后的修改会自动保存。
shelf_is_full = 未保存：自定义玩法已达 { $most } 个的上限，请先删除一个。
ask_for_name = 玩法名称（最多 { $most } 个字符）：
name_too_long = 名称未修改：最多只能有 { $most } 个字符。
delete = 删除
delete_this_game = 删除这个玩法？
records_stay = 相关记录和回放会保留。
keep_it = 保留
delete_it = 删除
save_this_game = 保存这个玩法？
leave_unsaved = 不保存并离开
imported_custom = 已添加 { $count } 个自定义玩法。
imported_no_room = 有 { $count } 个自定义玩法未导入，因为上限是 { $most } 个。

## A custom game's rules

knobs_game = 玩法
knobs_hazards = 障碍
knobs_pieces = 方块
knobs_timing = 节奏
changed_from = 已修改。{ $rules }规则下为：{ $value }。
choice_none = 无
choice_never = 从不
choice_at_once = 立即
every_so_long = 每 { $time }
after_so_long = { $time }后
knob_like = 基础规则
knob_like_note = 按此规则计分。下方未修改的各项也沿用此规则。
knob_goal = 目标
goal_garbage = 垃圾行
knob_goal_size = 长度
knob_levels = 等级提升
knob_garbage = 垃圾行上涨
knob_garbage_note = 垃圾行先在垃圾条中等待，落块未消行时上涨。
knob_walls = 围墙
knob_walls_note = 两侧填上垃圾，只留四列，用来打连击。
knob_fade = 堆叠隐形
knob_fade_note = 方块锁定后会隐形，也不显示影子。
knob_dealing = 出块
dealing_random = 纯随机
dealing_bags = 七块一包
dealing_retro = 同复古
dealing_master = 同大师
knob_previews = 预览数
knob_kicks = 踢墙
knob_kicks_note = 旋转受阻时，方块可以挪到哪里。
kicks_srs = SRS
kicks_srs_plus = SRS+
knob_spins = Spin
knob_spins_note = 仅当基础规则为现代或联赛时计分。
spins_t = 仅 T 块
spins_all = 所有方块
knob_attack_note = 消行能抵消垃圾条中的多少行。
knob_falling = 自动下落
knob_fall = 下落速度
fall_by_level = 随等级
fall_instant = 瞬间
fall_a_row = 每行 { $time }
knob_rest = 锁定延迟
knob_rest_note = 方块落地后多久锁定。
knob_wait = 出块延迟
wait_by_height = 随高度
knob_clear_wait = 消行额外延迟

## Beside the well

the_well = 场地
the_other_wells = 其他玩家的场地
held_piece = 暂存
next_pieces = 预览
score = 分数
level = 等级
lines = 行数
dug = 已挖
pieces = 块数
attack = 攻击
time = 时间
margin = 加时
pace = 差距
quads = 消四
since_i = 距上个I
grade = 段位
next_grade_at = 升 { $grade }
best = 最佳
pps = PPS
kpp = KPP
apm = APM
faults = 非极简
you = 你
bot = 电脑
left_player = 左方
right_player = 右方
series_score = { $own } – { $other }
versus_title = 对战 · { $level } 级
callout_quad = 消四
callout_t_spin =
    { $rows ->
        [1] T-spin 消一
        [2] T-spin 消二
        [3] T-spin 消三
       *[other] T-spin
    }
callout_mini =
    { $rows ->
        [1] Mini { $piece }-spin 消一
        [2] Mini { $piece }-spin 消二
        [3] Mini { $piece }-spin 消三
        [4] Mini { $piece }-spin 消四
       *[other] Mini { $piece }-spin
    }
callout_perfect_clear = 全消
callout_back_to_back =
    { $chain ->
        [1] B2B
       *[other] B2B ×{ $chain }
    }
callout_surge = 浪涌 +{ $rows }
callout_new_best = 新纪录
callout_margin_time = 进入加时
callout_combo = { $count } 连击
lesson_gestures = 填满一行即可消除。拖动可移动，下滑硬降。点按顺转，点左侧逆转。
lesson_buttons = 填满一行即可消除。移动、旋转方块，然后放下。
lesson_keys =
    填满一行即可消除。
    { $left } { $right } 移动，
    { $turn } 旋转，
    { $drop } 硬降。
lesson_hold = 按 { $key } 暂存方块，留着以后用。

## Paused, and over

paused = 已暂停
resume = 继续
finish = 结束
quit_to_menu = 返回菜单
end_game = 结束本局
end_match = 结束比赛
end_this_game = 结束本局？
end_this_match = 结束这场比赛？
round_counts_as_lost = 本局将在记录中算作负局。
game_is_kept = 保留进度
keep_playing = 继续游戏
end_it = 结束
match_given_up = 已退出比赛
playing_elsewhere = 这一局正在另一个窗口中进行。
played_on_elsewhere = 本局在另一个窗口中继续过，已为你同步到最新进度。
ended_elsewhere = 这一局已在另一个窗口中结束。
on_a_known_seed = { $verdict }（已知种子）
game_over = 游戏结束
lost_no_room = 新方块没有空间出现。
lost_locked_above = 方块锁定在了场地上方。
lost_pushed_out = 垃圾行把堆叠顶出了场地。
side_lost = { $side }：{ $why }
time_up = 时间到
finished = 完成
won_round =
    { $winner ->
        [you] 你赢下本局
        [bot] 电脑赢下本局
        [left] 左方赢下本局
        [right] 右方赢下本局
       *[nobody] 平局
    }
won_match =
    { $winner ->
        [you] 你赢得比赛
        [bot] 电脑赢得比赛
        [left] 左方赢得比赛
        [right] 右方赢得比赛
       *[nobody] 平局
    }
not_for_records = 不计入记录
first_record = 你的首个纪录
new_best = 新纪录！进步 { $margin }
new_best_grade = 新纪录！
your_best = 个人最佳 { $result }
lines_at_level = { $lines }（{ $level } 级）
lines_by_quads = 消四率
longest_drought = 最长无 I 间隔
pieces_a_second = 每秒块数
keys_a_piece = 每块按键数
finesse_faults = 极简错误
attack_a_minute = 每分钟攻击
quads_and_spins = 消四与 T-spin
round_lasted = 本局用时 { $time }。
count_singles = 消一 ×{ $count }
count_doubles = 消二 ×{ $count }
count_triples = 消三 ×{ $count }
count_quads = 消四 ×{ $count }
count_t_spins = T-spin ×{ $count }
count_minis = Mini ×{ $count }
count_back_to_backs = B2B ×{ $count }
count_perfect_clears = 全消 ×{ $count }
longest_combo = { $length } 连击
play_again = 再来一局
next_round = 下一局
try_level = 试试 { $level } 级
review = 复盘
watch = 回放
share = 分享
menu = 菜单

## Spoken. Columns count from the left, and rows from the floor.

say_pose =
    { $facing ->
        [flat] { $piece } 横放
        [upright] { $piece } 竖放
        [up] { $piece } 朝上
        [right] { $piece } 朝右
        [down] { $piece } 朝下
        [left] { $piece } 朝左
       *[none] { $piece }
    }，{ $width ->
        [1] 第 { $left } 列
       *[other] 第 { $left } 到 { $right } 列
    }。
say_columns =
    { $width ->
        [1] 第 { $left } 列。
       *[other] 第 { $left } 到 { $right } 列。
    }
say_rows =
    { $height ->
        [1] 第 { $bottom } 行。
       *[other] 第 { $bottom } 到 { $top } 行。
    }
say_placed =
    { $rows ->
        [0] 已放置。
       *[other] 消除 { $rows } 行。
    }
say_feat = { $name }。
say_emptied = 场地已满，现已清空。
say_holding = 暂存 { $piece }。
say_next = 后续 { $pieces }。
say_blocked = 被挡住了。
say_keys = 按 { $heights } 朗读高度，按 { $landing } 朗读落点。
say_heights = 各列高度 { $heights }。{ $holes } 个空洞。
say_landing =
    将落在{ $height ->
        [1] 第 { $bottom } 行
       *[other] 第 { $bottom } 到 { $top } 行
    }，{ $cleared ->
        [0] { "" }
       *[other] 消除 { $cleared } 行，
    }{ $holes ->
        [0] 不留空洞
       *[other] 留下 { $holes } 个空洞
    }。
say_cell = 第 { $column } 列，第 { $row } 行：{ $block }。
say_empty_cell = 第 { $column } 列，第 { $row } 行：空。

## Records and replays

records = 记录
replays = 回放
mode = 模式
recent = 最近
no_games = 还没有对局。你玩的每一局都会连同回放保存在这里。
beat_level = 战胜 { $level } 级电脑
lost_to_level = 负于 { $level } 级电脑
level_beaten = { $level } 级
grade_name = 段位 { $grade }
grade_at_level = 段位 { $grade }，{ $level } 级
grade_level_and_time = 段位 { $grade }，{ $level } 级，{ $time }
two_people = 双人
unfinished = 未完成
game_details = { $pieces } 块 · { $when }
won_and_lost = { $won } 胜 { $lost } 负
last_games = 最近 { $count } 局
chart_range = { $least } 至 { $most }
mean_of_last = 近 { $count } 局平均
share_finished = 完成率
share_finished_value = { $percent }%，近 { $started } 局完成 { $finished } 局
finesse_trend = 极简率
lower_and_green = 越低越好，绿色表示刷新纪录。
higher_and_green = 越高越好，绿色表示刷新纪录。
accuracy_chart = 已复盘对局的准确率
last_accuracy = 最近 { $percent }%
commonest_mistake = 最常见的失误
commonest_value = { $habit }，{ $count } / { $all }
your_games = 我的对局
all_modes = 所有模式
page_of_games = 页码
older_games = 更早的对局
all_games = 全部 { $count } 局
best_on_known_seeds = 已知种子最佳成绩
marked_known_seed = { $result }（已知种子）
left_won = 双人：左方胜
right_won = 双人：右方胜
green_won_red_lost = 柱高表示电脑的等级，绿色为胜，红色为负。
rounds_in_rooms = 房间
place_among = { $place } 人，同场：{ $names }
higher_place_is_better = 越高名次越好，绿色为第一名。
open_replay_file = 打开回放文件
replay_file_note = 支持 Fourfall、TETR.IO（.ttr、.ttrm）和 Jstris
or_drop = 或拖放到本页
paste_link = 粘贴链接
paste_link_note = 也可以是 fumen 或 Jstris 回放代码
replay_missing = 这一局的回放没有保存。
replay_unreadable = 无法读取这一局的回放。
replay_title = 回放 · { $mode }
replay_of_one = 一局{ $mode }。
replay_of_two = { $mode }：{ $first } 对 { $second }。
replay_of_many = { $mode }，{ $count } 人参加。
replay_first = { $names } 获胜。
replay_came = { $name } 获得{ $place }。
shown_well = 场地
player = 玩家
other_player = 对手
has_lost = 落败
replay_is_last_part = 这只是整局的最后一段。
replay_stops = 在 { $time } 中止。
replay_lost = 在 { $time } 落败。
replay_finished = 用时 { $time } 完成。
replay_time_up = 时间到，得分 { $score }。
replay_won_by = { $winner } 在 { $time } 获胜。
replay_grade = 打到 { $level } 级，获得段位 { $grade }。
replay_drawn = 双方在 { $time } 同时落败。
link_would_not_open = 未生成链接，因为生成后也无法打开：{ $why }。
file_would_not_open = 未保存文件，因为保存后也无法打开：{ $why }。
position = 进度
opening_replay = 正在打开 { $percent }%
play_replay = 播放
last_piece = 上一块
next_piece = 下一块
speed = 速度
speed_value =
    { $quarters ->
        [1] ¼×
        [2] ½×
       *[other] { $times }×
    }
save = 保存

## Challenges

race_this_game = 挑战这一局
race_again = 再次挑战
send_result_back = 把成绩发回去
ghost_player = 幻影
challenger = 挑战者
to_beat = 目标
ahead = 领先
behind = 落后
even = 持平
dead_heat = 不分胜负
won_by = { $winner } 胜，领先 { $margin }
seconds_and_thousandths = { $seconds }{ $thousandths } 秒
longer_combo = { $count } 连击
point_count = { $count } 分
grade_count = { $count } 个段位
level_count = { $count } 级

## What a game shows

seconds_short = { $seconds } 秒
where_the_time_went = 时间花在哪
time_thinking = 思考 { $time }
time_moving = 操作 { $time }
work_on =
    { $habit ->
        [holes] 下一步改进：空洞
        [rough-stack] 下一步改进：地形不平
        [no-quads] 下一步改进：消四
        [wasted-ts] 下一步改进：浪费 T 块
        [slow-digging] 下一步改进：挖掘
        [hesitation] 下一步改进：犹豫
       *[finesse] 下一步改进：极简
    }
habit_measure =
    { $habit ->
        [holes] 留下空洞的方块
        [rough-stack] 留下断崖的方块
        [no-quads] 零散消除的行
        [wasted-ts] 没打出 T-spin 的 T
        [slow-digging] 每挖一行所用块数
        [hesitation] 停顿耗去的时间
       *[finesse] 不合极简的方块
    }
nothing_to_work_on = 没有明显短板
no_bad_habit = 本局没有坏习惯拖后腿，可在复盘中逐块查看。
too_short_to_tell = 本局太短，还看不出习惯。
see_the_first = 查看第一处
evidence_holes = { $pieces } 块中有 { $count } 块留下了空洞。尽量找不会盖住空格的位置，哪怕高一些。
evidence_rough_stack = { $pieces } 块中有 { $count } 块留下了至少两处三行高的断崖。先填低处。
evidence_no_quads = 消了 { $lines } 行，却没有一次消四。留出一列，用 I 一次消四行。
evidence_few_quads = { $lines } 行中有 { $count } 行是零散消除的。留出一列，用 I 一次消四行。
evidence_no_attack = 不算垃圾行和连击，{ $lines } 行中有 { $count } 行是零散消除的，攻击很低。留出一列来消四。
evidence_wasted_ts = { $ts } 个 T 中有 { $count } 个没用来 T-spin 消行。看到预览里有 T 就搭好 T 槽，或先把它暂存。
evidence_slow_digging =
    { $rows ->
        [0] 用了 { $pieces } 块，一行垃圾也没挖掉。别堵住下一个缺口的上方。
       *[other] 用了 { $pieces } 块，挖掉 { $rows } 行垃圾。别堵住接下来两个缺口的上方。
    }
evidence_pauses = { $count } 次停顿共耗去 { $time }。操作当前方块时，就想好下一块放哪。
evidence_stuck = { $count } 次停顿共耗去 { $time }，其中 { $stuck } 次是因为没有合适的位置。给 S 和 Z 留个台阶，给 O 留块平地。
evidence_finesse = { $pieces } 块中有 { $count } 块按键过多，共多按 { $extra } 次。记住到每个位置的最简操作。
instance_holes = 这一块盖住了标出的 { $count } 个空格。
instance_cliffs = 这一块放下后，地形有 { $count } 处至少三行高的断崖。
instance_small_clear = 这一块消了 { $rows } 行，本可以留着消四。
instance_wasted_t = 这个 T 没用来 T-spin 消行。
instance_stall = 从这里起，至少连续 { $count } 块没挖掉垃圾行。
brief_holes = 盖住 { $count } 格
brief_cliffs = 留下 { $count } 处断崖
brief_wasted_t = 无 Spin
brief_stall = 挖掘停滞
brief_fault = 按键 { $presses }，最简 { $fewest }
piece_time = 思考用了 { $thinking }，操作用了 { $moving }。
piece_was_a_pause = 通常只思考 { $usual }。
piece_had_no_place = 通常只思考 { $usual }，但这一块没有合适的位置。
keys_beside_shortest =
    实际：{ $pressed }。
    最简：{ $shortest }。
no_finesse_fault = 这一块没有极简错误。
keys_are_not_known = 本局没有可供评判的按键记录。
stroke =
    { $button ->
        [left] 左移
        [right] 右移
        [wall-left] 左到底
        [wall-right] 右到底
        [cw] 顺转
        [ccw] 逆转
        [flip] 转180°
       *[soft] 软降
    }
stroke_held =
    { $button ->
        [left] 长按左
       *[right] 长按右
    }
stroke_times =
    { $times ->
        [1] { $key }
       *[other] { $key } ×{ $times }
    }
stroke_none = 直接落下
strokes_and_more = { $keys }等
trend =
    { $way ->
        [improving] 有进步
        [slipping] 有退步
       *[steady] 基本持平
    }。{ $measure }：最近 { $games } 局为 { $lately }，此前为 { $before }。
less_is_better = 越低越好。
in_most_recent_games = 这是你最近的对局中最常需要改进的一项。

## Review

review_title = 复盘 · { $mode }
nothing_to_review = 没有放置任何方块，无法复盘。
too_long_to_review = 这一局太长，无法复盘：上限为 { $most } 块。
judging = 分析中
judging_piece = 第 { $piece } / { $pieces } 块
go_on_with_review = 继续复盘
accuracy = 准确率
review_summary = 共 { $pieces } 块，{ $mistakes } 次失误
finesse_share = 极简率 { $percent }%
look_at = 查看
topic_moves = 摆法
topic_focus = 待改进
topic_time = 用时
extra_keys_chart = 每块多按的次数
no_pauses = 没有哪一块用时明显偏长。
no_faults = 每一块都没有多余按键。
range_of = { $first }–{ $last } / { $count }
the_opponent = 对手
the_turning_point = 转折点
where_it_was_lost = 败局所在
turned_against = 局势在此转折：此后，本方堆叠加上垃圾条始终高于对方。
turned_for = 局势在此转折：此后，对方堆叠加上垃圾条始终高于本方。
cost_chart = 每块的损失
cost_shown = { $holes } 个空洞
cost_shown_is_the_game = 输掉整局
piece = 方块
hint_piece = 方块
try_again = 从这里重试
go_to_worst = 最差的一块
show_line = 查看后续摆法
next_in_line = 下一步
back_to_mistake = 回到失误处
nothing_wrong = 这一块没有问题。
not_judged = 尚未分析。
better_is =
    { $way ->
        [held] 更好的摆法：先暂存，再把 { $piece } 放在 + 号处。
       *[plain] 更好的摆法：把 { $piece } 放在 + 号处。
    }
line_goes_here =
    { $way ->
        [held] 更好的摆法，第 { $place } / { $length } 步：先暂存，再把 { $piece } 放在这里。
       *[plain] 更好的摆法，第 { $place } / { $length } 步：把 { $piece } 放在这里。
    }
mistake = { $reason }。
mistake_by_slip = { $reason }，多半是手滑。
fatal_mistake = { $reason }，触顶已无法避免。
reason_missed_spin =
    { $rows ->
        [1] 错过了 T-spin 消一
        [2] 错过了 T-spin 消二
       *[other] 错过了 T-spin 消三
    }
reason_missed_quad = 错过了消四
reason_covered_well = 堵住了井口
reason_left_holes = 多留了 { $count } 个空洞
reason_covered_garbage = 盖住了下一个垃圾行缺口
reason_broke_combo = 断了连击
reason_needs_is = 留下了要靠 { $count } 个 I 才能填的地形
reason_stacked_higher = 多堆高了 { $count } 行
reason_topped_out = 走进了必定触顶的死局
reason_blocked_entry = 堆在了中间的出块位置
reason_missed_finish = 错过了收尾的一块
reason_missed_perfect_clear = 错过了 { $count } 块就能完成的全消
reason_spoilt_slot =
    { $rows ->
        [2] 破坏了 T-spin 消二的 T 槽
       *[other] 破坏了 T-spin 消三的 T 槽
    }
reason_missed_tuck = 错过了屋檐下的横插
reason_sealed_overhang = 封死了本可横插补上的空位
reason_buried_hole = 压住了下一个要挖的空洞
reason_missed_dig = 没有消行挖开被盖住的空洞
reason_missed_clear = 能消 { $rows } 行却继续往上堆
reason_rough_stack = 把地形堆得高低不平
habit_missed_spin = 错过 T-spin
habit_missed_quad = 错过消四
habit_covered_well = 堵住井口
habit_left_holes = 留下空洞
habit_covered_garbage = 盖住垃圾行缺口
habit_needs_is = 同时等两个 I
habit_stacked_higher = 堆得太高
habit_broke_combo = 中断连击
habit_topped_out = 触顶
habit_blocked_entry = 中间堆得太高
habit_missed_finish = 错过收尾
habit_missed_perfect_clear = 错过全消
habit_spoilt_slot = 破坏 T 槽
habit_missed_tuck = 错过横插
habit_sealed_overhang = 封死屋檐下的空位
habit_buried_hole = 压住空洞
habit_missed_dig = 不挖开空洞
habit_missed_clear = 消行不及时
habit_rough_stack = 地形不平
principle_holes = 别盖住空格：不挖开，那一行就消不掉。
principle_flat = 堆得又低又平，来什么方块都有地方放。
principle_quads = 留出一列，把 I 留给它。
principle_spins = 别堵住 T 槽，把 T 留给它。
principle_digging = 别压住下一个空洞，往它旁边堆。
principle_survival = 堆得太高或垃圾行将至时，能消就消。
principle_finishing = 快结束时，数清还差几行，只填这几行。
principle_combos = 连击时，每一块都要消行。
rule_perfect_clear = 堆叠很低时，看看接下来的方块能否全消。
rule_tuck = 先把方块横插或转进屋檐下，再在那里继续堆。
rule_shafts = 深坑只留一个，因为只有 I 才能填。
rule_look_ahead = 快触顶时，每一块都要为后面的方块消行铺路。
rule_entry = 快触顶时，往两侧堆，中间四列保持低位。
rule_uncover = 先消掉压在空洞上的行，再往上堆。
praise_perfect_clear = 打出了全消。
praise_escape = 压低了堆叠，化险为夷。
praise_spin =
    { $rows ->
        [1] 抓住了 T-spin 消一的机会。
        [2] 抓住了 T-spin 消二的机会。
       *[other] 抓住了 T-spin 消三的机会。
    }
praise_combo = 连续 { $count } 块都消了行。
praise_tuck = 从侧面补上了空洞。
cost_in_holes = 损失相当于 { $holes } 个空洞。
cost_of_a_hole = 损失相当于一个空洞。
cost_of_the_game = 这一步葬送了整局。
piece_planned = 这一块是在为后续铺垫。
piece_too_late = 到了这一步，放哪里都救不回来了。
piece_costly = 没有明显失误，但换个位置收益更高。
lost_here = 本局就输在这里。

## Drills

drills = 训练
your_mistakes = 错题本
mistakes_to_solve =
    { $count ->
        [0] 题目来自你的复盘
       *[other] { $count } 道待解
    }
none_to_solve = 暂无错题。复盘自己的对局后，其中的失误会收录到这里。
keep_mistakes = 把最大的失误存为错题
mistakes_kept = 已存入“学习 → 错题本”。
none_due = 暂无要复习的错题，下一道将在 { $days } 天内出现。
next_is_due = 下一道在 { $days } 天内出现
finesse = 极简
finesse_phrase = 用最少的按键
puzzles = 谜题
openers = 开局定式
drill_t_spin = T-spin
drill_t_spin_phrase = 搭好 T 槽再转入
drill_dig = 挖掘
drill_dig_phrase = 清除垃圾行
drill_perfect_clear = 全消
drill_perfect_clear_phrase = 清空场地
drill_flat = 堆叠
drill_flat_phrase = 不留空洞和断崖
drill_quad_phrase = 一次消四行
drill_tki = TKI
drill_tki_phrase = 前两包各打一个 T-spin
drill_dt_cannon = DT 炮
drill_dt_cannon_phrase = 先消二，再消三
drill_perfect_clear_opener = 开局全消
drill_perfect_clear_opener_phrase = 用 10 块完成
setting_mirrored = 镜像
setting_outlines = 轮廓
drills_are_modern = 无论练习模式选了哪种规则，训练和课程都使用{ $rules }规则。
success_rate = 最近 { $tries } 次中有 { $right } 次一遍通过。
best_finesse = 个人最佳 { $score } / { $pieces }。
to_lesson = 课程：{ $name }
to_drill = 训练：{ $name }
one_moment = 请稍候…
set_up_position = 自制局面
set_up_position_phrase = 绘制场地，自选方块
paste_fumen_or_link = 粘贴 fumen 或链接
paste_fumen_or_link_phrase = 打开别人的局面

## Practice

orders_finesse = 用最少的按键把每一块放进轮廓。还剩 { $count } 块。
orders_finesse_by_gestures = 把每一块放进轮廓，手势操作不计按键数。还剩 { $count } 块。
orders_flat = 放置 { $count } 块，不留空洞，高低差不超过两行。
orders_quad = 在 { $count } 块内完成消四，且不留新的空洞。
orders_retry = 找一个更好的位置。
orders_comeback = 上次{ $reason }。找一个更好的位置。
orders_t_spin = 在 { $count } 块内完成 T-spin 消二。
orders_dig = 在 { $count } 块内清除所有垃圾行。
orders_perfect_clear = 在 { $count } 块内完成全消。
orders_opener = 把每一块放进轮廓。
orders_opener_from_memory = 凭记忆摆出定式。
orders_opener_spin = 现在把 T 转进槽里。
hold_this_one = 暂存这一块
undo_to_start_again = 撤销，重新放这一块。
step_to_wall = 长按 { $key } 到墙
step_to_floor = 长按 { $key } 到底
step_until_locked = 长按 { $key } 至锁定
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
remark_the_best = 最佳位置
remark_sound = 位置不错
remark_better = 更好了
remark_a_bit_better = 稍好一些
remark_no_better = 没有改善
remark_mistake = 失误
remark_tops_out = 这样会触顶
remark_still_possible = 仍然有解
remark_no_way_now = 已无解，请撤销
remark_too_soon = 还不好说
remark_too_many_keys = 按键过多
remark_not_there = 位置不对
remark_hole = 留下了空洞
remark_cliff = 落差太大
remark_no_clear = 没有消行
remark_no_spin = T 要最后转入
remark_short = 还差一点，再试试
back_to_review = 返回复盘
skip_this_one = 跳过这题
forget_this_one = 移除这题
edit = 编辑
copy_link = 复制链接
copy_fumen = 复制 fumen
solved = 已解出
will_come_back = 这题还会再出现，争取下次一遍通过。
comes_back_in = 这题将在 { $days } 天后再次出现。
is_retired = 这题你已经掌握，不会再出现了。
more_to_solve = 还有 { $count } 道待解。
finesse_score = { $score } / { $pieces }
finesse_result = 这是一遍放对的块数，用时 { $time }。
after_tki = 你连续打出了两个 T-spin 消二，形成 B2B。
after_dt_cannon = 你先打出了 T-spin 消二，又接上了消三。
after_perfect_clear_opener = 实战中，61% 的出块顺序都能这样全消。
next_is_coming = 请稍候…
again = 再来
play_on = 接着玩

## Lessons. A step's words and its "how" must fit in three lines on a phone: about 150 letters.

lessons = 课程
lesson_title = 第 { $number } 课：{ $name }
numbered_lesson = { $number }. { $name }
all_lessons_passed = 已全部通过
passed = 已通过
step = 步骤
pieces_to_place = 剩余
slips = 失误
step_done = 做得好
lesson_passed = 第 { $number } / { $count } 课通过
try_it_unaided = 选择“再来”，试试一遍通过。
on_to_check = 进入测验
on_to_drills = 前往训练
how_to_shift =
    { $way ->
        [gestures] 左右拖动即可移动。
        [buttons] 点箭头按钮移动。
       *[keys] 按 { $left } 和 { $right } 移动。
    }
how_to_turn =
    { $way ->
        [gestures] 点按即可旋转。
        [buttons] 点环形箭头旋转。
       *[keys] 按 { $key } 旋转。
    }
how_to_turn_back =
    { $way ->
        [gestures] 点左侧可反向旋转。
        [buttons] 两个环形箭头各转一个方向。
       *[keys] 按 { $key } 反向旋转。
    }
how_to_drop =
    { $way ->
        [gestures] 快速下滑即可落下。
        [buttons] 点“硬降”落下。
       *[keys] 按 { $key } 落下。
    }
how_to_lower =
    { $way ->
        [gestures] 慢慢向下拖动即可软降。
        [buttons] 长按向下箭头软降。
        [taps] 按 { $key } 软降。
       *[keys] 长按 { $key } 软降。
    }
how_to_hold =
    { $way ->
        [gestures] 上滑即可暂存。
        [buttons] 点“暂存”换块。
       *[keys] 按 { $key } 暂存。
    }
how_to_wall =
    { $way ->
        [gestures] 用手势时，拖一下就能到位。
        [buttons] 长按箭头可移到墙边。
        [taps] 按 { $left } 或 { $right } 移到墙边。
       *[keys] 长按 { $left } 或 { $right } 可移到墙边。
    }
how_to_hint =
    { $way ->
        [gestures] 卡住了？点“提示”。
        [buttons] 卡住了？点“提示”。
       *[keys] 卡住了？按 { $key }。
    }
how_to_undo =
    { $way ->
        [buttons] 这样已经无解了。点“撤销”退回一块。
       *[keys] 这样已经无解了。按 { $key } 退回一块。
    }
rows_name = 初次消行
rows_move = 填满的行会消除。把这一块放进缺口。
rows_turn = 这一块得竖起来。转一下，再放进缺口。
rows_check = 这次没有轮廓了：用这两块消掉两行。
rows_moral = 正式游戏中方块会自动下落，堆到顶就输了。不断消行，才能压住高度。
flat_name = 平整堆叠
flat_low = 先填低处。轮廓会为每一块标出合适的位置。
flat_lying = 长的方块要横着放。堆成高塔会留下深坑，没几种方块填得进。
flat_check = 放置七块，不留空洞，高低差不超过两行。
flat_moral = 地形大致平整，来什么方块都有地方放。
holes_name = 空洞
holes_steps = 被盖住的空格叫空洞，那一行就消不掉。S 和 Z 要放在台阶上。影子标出落点，变红表示会留洞。
holes_hooks = 两格深的坑，可以用 J 或 L 勾着边缘填上。
holes_check = 放置六块，不留空洞。
holes_moral = 落块前先看看影子下方。设置里可以开启空洞警告，但开启后成绩不计入记录。
digging_name = 挖掘
digging_roof = 要挖开空洞，先消掉盖住它的那一行，再把它填上。
digging_clear_way = 从上往下挖，别让方块盖住下一行的缺口。
digging_check = 在五块内消掉全部三行灰色方块。
digging_moral = 压在空洞上的方块都得先消掉，才能填洞。
quads_name = 消四
quads_drop = 一次消四行叫消四，得分远高于四次消一。只有 I 能做到。
quads_build = 填满九列，留出最后一列等 I。
quads_check = 堆好四行，再用 I 一次消掉。途中不要留下空洞。
quads_moral = 在边上留出一列，其余九列堆平。
hold_name = 暂存与预览
hold_aside = 这个 S 放哪都不合适，但下一块是 I。暂存 S，来一次消四。
hold_back = 暂存区里已有一个 I。先放好 O，再把 I 换回来。
hold_check = 落块前先看预览。三块中选对两块，就能消掉这两行。
hold_moral = 操作当前方块时就想好下一块放哪，便很少需要停顿。
finesse_wall = 极简就是用最少的按键。长按一次胜过点按四次。
finesse_back = 要放在离墙不远的位置，先移到墙边，再退回一格。
finesse_check = 用最少的按键把五块放进轮廓。旋转要选更近的方向。
finesse_moral = 几乎所有位置最多只需移动两次、旋转一次。极简训练能帮你养成习惯。
tucks_name = 横插
tucks_slide = 不要硬降，先软降到底，再把方块横移到屋檐下。
tucks_foot = J 和 L 可以把“脚”插进低矮的屋檐下。
tucks_check = 在每个屋檐下横插一块，消掉灰色的那一行。
tucks_moral = 侧面敞开的空位还不算空洞。趁没封死，横插一块补上。
spins_name = T-spin 消二
spins_turn = 把 T 转一次，软降到底，再转一次进槽。
spins_roof = T 槽的一角上方要有屋檐。用 O 搭出屋檐，再把 T 转进去。
spins_check = 填上缺口，搭好屋檐，再用 T-spin 消掉两行。
spins_moral = T-spin 消二只用一半的行数，攻击却和消四一样高。
combos_name = 连击
combos_twice = 一块接一块地连续消行，就是连击。让这两块都消行。
combos_shaft = 在四列宽的井里，每一块都能消一行，并给下一块留下三格。
combos_check = 连续五块，每一块都消一行。
combos_moral = 连击越长，每次消行的得分和攻击就越高。
cancelling_name = 抵消
cancelling_quad = 墙边的竖条是即将到来的垃圾行，不消行就会涨上来。消四能抵消其中四行。
cancelling_size = 消一不能抵消，消二抵消一行，消三抵消两行。把这两行都抵消掉。
cancelling_check = 抵消五行，且每一块都要消行。T-spin 消二能抵消四行。可以使用暂存。
cancelling_moral = 对战时先备好一次大消除，等垃圾条涨起来再出手。
opener_name = 开局定式
opener_shape = 七种方块各一个为一包，所以第一包可以事先规划。填好轮廓，最后把 T 转进去。
opener_order = 顺序不同，也能摆出同样的形状。把 T 暂存到最后。
opener_check = 现在凭记忆摆出来。先把 L 放在左下角。
opener_moral = 这就是 TKI。训练里会教你接上第二个 T-spin，还有另外两种定式。

## Positions

practise_from_here = 从这里开始练习
paint_with_keys = 用按键绘制
stop_painting = 停止绘制
or_drag = 也可以在场地上按住拖动。
colour = 颜色
garbage = 垃圾行
nothing = 无
queue = 序列
random = 随机
unqueue = 移除最后一块
empty_well = 清空场地
hint_paint = 绘制
hint_fill_row = 填满整行
hint_colour = 颜色
hint_done = 完成
fumen = Fumen
fumen_page = 页码
edit_position = 编辑局面

## Online

online = 联机
online_phrase = 发个链接就能一起玩
back_to_room = 返回房间
make_room = 创建房间
make_room_note = 你会得到一个链接，别人打开即可加入。
join_by_link = 用链接加入
your_name = 昵称
ask_for_your_name = 你的昵称（最多 { $most } 个字符）：
server = 服务器
public_rooms = 公开房间
looking = 查找中…
no_public_rooms = 暂时没有公开房间。
room_is_playing = 游戏中
count_players = { $count } 人
no_server_at = { $address } 上没有 Fourfall 服务器响应。
no_server_chosen = 房间需要服务器。请输入服务器地址，或用朋友的链接加入。
no_server_for_a_file = 房间需要服务器，而此文件没有。要加入房间，请在浏览器中打开房间链接。
how_to_get_a_server = 任何人都能架设：运行 fourfall-server --listen 0.0.0.0:4774，或在 Fourfall 源码目录中运行 cargo xtask play --lan。
challenge_needs_no_server = 没有服务器也没关系：分享一局回放，朋友就能来挑战。
bad_server_address = 这不是服务器地址。地址形如 http://192.168.1.5:4774。
bad_room_code = 房间号由十位字母和数字组成。链接可能不完整。
room_is_elsewhere = 该房间位于 { $address }。请在浏览器地址栏中打开它的链接。
room_link_has_no_site = 该链接没有指明房间所在的服务器。
made_up_name = { $manner }的{ $animal }
name_manners = 大胆 勇敢 轻快 开朗 冷静 聪明 无畏 灵巧 热情 正直 温柔 快乐 淘气 敏锐 善良 活泼 幸运 悠闲 威武 利落 敏捷 优雅 耐心 顽强 神气 机智 安静 犀利 沉稳 阳光 飞快 呆萌
name_animals = 浣熊 河狸 野牛 仙鹤 柴犬 猎鹰 雪貂 云雀 壁虎 野兔 白鹭 朱鹮 考拉 狐猴 猞猁 松鼠 驼鹿 海豚 水獭 猫头鹰 熊猫 企鹅 鹌鹑 渡鸦 喜鹊 海豹 水豚 天鹅 羊驼 老虎 海象 刺猬
bot_name = { $level } 级电脑
name_is_empty = 昵称不能为空。
name_is_too_long = 昵称最多 { $count } 个字符。
name_has_hidden = 昵称不能包含不可见字符。
name_is_only_dots = 昵称不能只有点号。

## A room

room = 房间
leave = 离开
leave_room = 离开房间
invite = 用此链接邀请
link_is_local = 此链接只能在本机打开。要让别人加入，请在启动服务器时加上 --lan 或 --listen 0.0.0.0:4774。
copy_the_link = 复制
start_match = 开始
add_bot = 添加电脑
warm_up = 热身
stop_warming_up = 结束热身
only_watch = 仅观战
join_in = 参战
waiting_for_host = 等待 { $name } 开始比赛。
needs_two_players = 至少需要两人。把链接发给别人，或添加电脑。
needs_two_teams = 所有人都在同一队。请选择一名玩家换队。
first_to = 先胜 { $wins } 局
change_room_options = 修改
count_playing = { $count } 人参战
count_watching = { $count } 人观战
member_is_you = 你
member_is_host = 房主
member_is_away = 重连中
member_is_gone = 该玩家已不在房间中。
starts_on_rows = 开局 { $count } 行垃圾
member_side = 队伍
role_alone = 个人
role_spectator = 观战
team =
    { $team ->
        [0] 红队
        [1] 蓝队
        [2] 绿队
       *[3] 黄队
    }
handicap = 开局垃圾
handicap_note = 每局开始时自带的垃圾行，由房主设置。
remove_member = 移出房间
changes_between_matches = 比赛进行中无法修改。
room_options = 房间设置
only_host_changes = 只有房主可以修改。
room_game = 玩法
race_of = 同场{ $mode }
last_one_in_wins = 互发垃圾行，撑到最后者胜
on_the_same_pieces = 所有人方块序列相同
versus_rules_note = 也可以套用你保存的自定义玩法的规则。
list_room = 公开
list_room_note = 此服务器上的任何人都能找到并加入。
say_something = 发言…
setting_phrases = 显示发言
phrase_hello = 你好！
phrase_ready = 就绪
phrase_one_moment = 稍等
phrase_good_luck = 祝好运！
phrase_nice = 漂亮！
phrase_wow = 哇！
phrase_oops = 哎呀
phrase_close = 好险
phrase_good_game = 打得不错
phrase_again = 再来？
phrase_thanks = 谢谢
phrase_goodbye = 再见
member_says = { $name }：{ $phrase }
member_came = { $name } 加入了
member_went = { $name } 离开了
member_now_hosts = { $name } 成为了房主
you_now_host = 你成为了房主
in_a_room_of = 房间中，共 { $count } 人

## A round in a room

command_aim = 瞄准
command_aim_at_next = 切换目标
hint_menu = 菜单
aim = 瞄准
aim_random = 随机
aim_attacker = 反击
aim_nearest_the_top = 最高者
round_goes_on = 本局仍在进行
back_to_round = 返回对局
leaving_loses = 本局将判为弃权。
large_well = 观战对象
you_are_done = 你的游戏已结束，本局仍在进行。
you_forfeited = 你卡顿太久，本局判为弃权。
has_forfeited = 弃权
players_left = 剩 { $left } / { $count } 人
waiting_for_player = { $name } 网络卡顿
you_won =
    { $prize ->
        [match] 你赢得比赛
       *[round] 你赢下本局
    }
someone_won =
    { $prize ->
        [match] { $name } 赢得比赛
       *[round] { $name } 赢下本局
    }
a_draw = 平局
rows_sent = 攻击 { $count }
next_round_is_coming = 下一局即将开始。
rematch = 再战
ask_for_rematch = 请求再战

## The ladder: the player

the_ladder = 天梯
your_player = 我的档案
no_player_yet = 还没有档案
how_a_player_is_made = 首次匹配排位赛或开启“冲榜”时，会以你的昵称创建档案，无需邮箱或密码。
player_is_a_key = 你的档案凭本设备上的一把密钥识别。导出的数据不含密钥，建议再添加一台设备，以防丢失。
your_page = 我的主页
name_is_taken = 该昵称已被其他玩家使用。
add_device = 添加其他设备
add_device_note = 你会得到一个绑定码，{ $minutes } 分钟内有效，仅限使用一次。
how_to_use_code = 在另一台设备上选择“联机 → 我的档案 → 输入绑定码”。绑定码仅限使用一次，{ $minutes } 分钟后失效，请勿透露给他人。
enter_code = 输入绑定码
enter_code_note = 从已有你档案的设备上获取。
ask_for_code = 另一台设备上显示的绑定码：
code_is_misshapen = 绑定码由十位字母和数字组成。
code_is_unknown = 绑定码有误、已使用或已过期。请在另一台设备上重新获取。
device_is_added = 本设备现在使用 { $name } 的档案。
replace_this_player = 本设备已绑定 { $name }
replacing_costs = 输入绑定码会换成另一份档案。除非还有别的设备绑定了当前档案，否则它的天梯分和记录将永远无法找回。
keep_this_player = 保留当前档案
delete_player = 删除我的档案
delete_this_player = 删除 { $name }？
deleting_costs = 服务器将永久删除你的昵称、天梯分、比赛、冲榜成绩和回放，对你的所有设备生效。本设备上的记录会保留。
delete_it_all = 全部删除
player_is_deleted = 你的档案已从服务器删除。
player_is_unknown = 服务器找不到本设备的档案，它可能已被删除。请查看“联机 → 我的档案”。
forget_player = 放弃档案，重新开始
player_is_banned = 你的档案已被此服务器的管理员封禁。
too_many_players = 你所在的网络创建的档案过多，请稍后再试。
database_is_down = 服务器的数据库没有响应，请稍后再试。

## The ladder: rated matches

rated_match = 排位赛
rated_match_note = 与天梯分相近的玩家对战，三局两胜。匹配成功时会通知你，双方都接受后开始。
looking_for_opponent = 正在匹配对手
not_looking = 未在匹配
play_meanwhile = 边玩边等
stop_looking = 取消匹配
find_opponent = 匹配对手
in_the_queue = 匹配中
reconnecting_to_queue = 正在恢复匹配…
out_of_queue = 你已退出匹配。
back_in_queue = 已为你重新匹配。
pause_to_accept = 请暂停后接受，{ $seconds } 秒：{ $name } { $rating }
opponent_is_found = 已找到对手
time_to_accept = 接受倒计时
accepting_leaves_room = 接受后将离开当前房间。
accept = 接受
decline = 拒绝
match_declined = 你已拒绝，并退出了匹配。
offer_lapsed = 匹配到了对手，但你没有及时接受。
waiting_to_accept = 等待 { $name } 接受
leave_and_lose = 认输并离开
rating = 天梯分
provisional_rating = { $points }?
provisional_note = 带 ? 的是暂定分。
rating_change = { $before } → { $after }
your_rating = 你的天梯分
match_counted = 比赛已结算。你的天梯分：{ $change }
match_is_void = 比赛无效，天梯分不变。
match_is_over = 比赛已结束。
awaiting_verdict = 正在等待服务器结算…
asking_about_match = 正在向服务器确认比赛是否有效… 若有效，它会显示在你的主页上。
find_another_match = 再匹配一场

## The ladder: ranked runs

setting_ranked = 冲榜
ranked_note = 由服务器发块并全程监督，成绩计入排行榜。一旦暂停，该局不计排名。
ranked_as = 你的成绩将以 { $name } 的名义上榜。一旦暂停，该局不计排名。
ranked_not_so = 这些选项没有对应的排行榜，本局不计排名。
run_is_ranked = 冲榜
run_is_unranked = 不计排名
unranked_paused_short = 不计排名：暂停过
unranked_no_seed_short = 不计排名：无响应
awaiting_rank = 正在等待服务器排名…
rank_and_week = 总榜{ $rank }，本周{ $week }
rank_today = 今日{ $rank }
ranked_best = 新纪录：{ $ranks }。
ranked_below_best = 成绩已计入，仍为{ $ranks }。
time_was_added = 结束信号到达服务器较晚，用时 { $gap } 秒。
of_last_run = 你的上一局：{ $outcome }
rank_is_unsure = 服务器未告知本局是否计入排名。若已计入，它会显示在你的主页上。
unranked_because = 不计排名。{ $why }
unranked_no_seed = 服务器未及时响应。
unranked_paused = 本局暂停过。
unranked_scripted = 有按键来自脚本。
unranked_not_standard = 服务器没有这种玩法的排行榜。
unranked_unfinished = 本局未达成目标。
unranked_too_short = 至少消除 { $lines } 行才计排名。
unranked_too_fast = 速度超出了服务器认可的人类极限。
unranked_late = 你的操作到达服务器太晚。
unranked_copy = 服务器上已有完全相同的一局。
unranked_lost = 服务器丢失了本局。

## The ladder: leaderboards, and a player's page

leaderboards = 排行榜
leaderboard = 排行榜
board = 榜单
ratings = 天梯分
board_part = 范围
all_time = 总榜
everyone = 所有人
today = 今日
this_week = 本周
around_you = 我的附近
next_page = 下一页
play_ranked = 开始冲榜
hint_player = 玩家主页
rank_and_name = { $rank }.  { $name }
loading = 加载中…
board_is_empty = 还没有人上榜。
not_on_board = 你还没有上榜。
board_not_given = 未能从服务器获取此榜单。
player_not_given = 未能从服务器获取此主页。该玩家可能已改名或注销。
fetching_replay = 正在获取回放…
replay_not_given = 未能从服务器获取该回放，它可能已不再保留。
place_on_ladder = 天梯{ $place }
no_rated_match_yet = 还没打过排位赛
no_ranked_run_yet = 还没有冲榜成绩。
rating_chart = 每场赛后的天梯分
rating_range = { $least } 至 { $most }
rating_chart_note = 绿色为胜，红色为负。
rated_matches = 排位赛
older_matches = 更早的比赛
beat_player = 战胜 { $name }
lost_to_player = 负于 { $name }
former_player = 已注销的玩家
round_number = 第 { $number } 局
opponents_page = 对手主页
best_runs = 最佳
latest_runs = 最近

## The connection

connecting = 连接中…
lagging = 你的网络卡顿
reconnecting = 重连中…
try_once_more = 重试
not_in_the_room = 不在房间中
not_confirmed = 对方没有接受，比赛取消。
server_is_stopping = 服务器正在停机，房间已关闭。
server_is_gone = 服务器失去响应，请检查网络连接。
server_is_unavailable = 服务器部分功能故障，请稍后再试。
room_was_lost = 服务器丢失了这个房间。
round_is_void = 比赛的剩余部分作废。
round_not_kept = 服务器未能保存本局，但你自己的记录中仍有保留。
server_is_older = 服务器的 Fourfall 版本比你的旧，请联系管理员更新。
server_is_newer = 服务器的 Fourfall 版本比你的新，请更新后再连接。
server_is_newer_than_page = 服务器的 Fourfall 版本比本页的新。请关闭游戏的其他标签页，然后刷新。
room_is_gone = 房间不存在。所有人离开或服务器停机后，房间就会关闭。
room_is_full = 房间已满。
you_were_removed = 你被房主移出了房间。
joined_elsewhere = 你已从另一个窗口进入该房间。
away_too_long = 服务器太久没有收到你的消息。
too_many_connections = 你所在的网络连接数过多，请一分钟后再试。
too_many_rooms = 你所在的网络创建的房间过多，请一分钟后再试。
clock_ran_ahead = 本设备的时钟走得比服务器快。
sent_too_much = 发送的数据超出了服务器的限制。
server_misunderstood = 服务器与此 Fourfall 无法正常通信。

## Settings

settings = 设置
setting_language = 语言
setting_language_note = 英语以外的语言均由 AI 模型翻译，纠错方法见手册。
language_of_system = 系统：{ $language }
language_did_not_come = 未能加载“{ $language }”。请检查网络连接后重新选择。
group_play = 游戏
group_look = 外观
group_screen_reader = 屏幕阅读器
group_sound = 声音
group_touch = 触屏
setting_countdown = 倒计时
setting_countdown_note = 用于计时模式、对战、复古和大师开局前。
countdown_seconds =
    { $seconds ->
        [0] 无
       *[other] { $seconds } 秒
    }
setting_ghost = 影子
setting_hole_warning = 空洞警告
setting_hole_warning_note = 落点会留下空洞时，影子会发出警示。开启后的对局不计入记录。
hole_warning_is_on = 空洞警告已开启，本局不计入记录。
setting_theme = 主题
theme_name =
    { $theme ->
        [light] 浅色
        [contrast] 高对比度
       *[dark] 深色
    }
setting_skin = 皮肤
skin_name =
    { $skin ->
        [bevelled] 立体
        [retro] 复古
       *[flat] 扁平
    }
setting_effects = 特效
setting_effects_note = “柔和”没有火花、震动和脉动。开启“减少动态效果”后不显示任何特效。
effects_none = 无
effects_gentle = 柔和
effects_full = 完整
setting_patterns = 方块花纹
setting_grid = 网格
setting_reduced_motion = 减少动态效果
system_asks_for_calm = 你的系统已开启此项，画面不会震动或闪烁。
setting_captions = 文字播报
setting_captions_note = 在禅意和练习模式中，最后一行会描述每步操作。
setting_sound = 声音
setting_volume = 音效音量
setting_tune = 音乐音量
setting_gestures = 触屏操作
setting_gestures_note = 手势：拖动可移动，下滑硬降，上滑暂存。点按顺转，点场地左侧逆转。
touch_buttons = 按钮
touch_gestures = 手势
setting_left_handed = 左手按钮布局
setting_rules = 规则
rules_name =
    { $rules ->
        [classic] 经典
        [easy-spin] 无限旋转
        [league] 联赛
        [retro] 复古
        [master] 大师
       *[modern] 现代
    }
rules_note =
    { $rules ->
        [classic] 随机出块，一个预览，少量踢墙
        [easy-spin] 没有踢墙和暂存
        [league] SRS+，所有方块可 Spin，有浪涌
        [retro] 没有踢墙、暂存、影子和硬降
        [master] 左右各一格踢墙，没有暂存和硬降
       *[modern] SRS 踢墙、T-spin 和连击
    }
setting_first_level = 起始等级
setting_master_level_note = 只有从 0 级开始的对局才计入记录。
setting_dig_goal = 行数
row_count = { $count } 行
setting_opponent = 对手
setting_first_to = 获胜条件
win_count = { $count } 胜
setting_difficulty = 难度
easy = 简单
medium = 中等
hard = 困难
your_data = 我的数据
export = 导出
export_phrase = 设置、记录和回放
import = 导入
import_phrase = 添加对局，应用设置
storage_lasts = 此浏览器已同意长期保留你的数据。
storage_may_go = 此浏览器未同意长期保留你的数据，久不访问可能会被清除。请不时导出备份。
why_taps = 此终端不报告按键松开，每次按键都算作点按，请使用左到底、右到底和降到底键。kitty、foot、Ghostty、Alacritty、iTerm2 和 Windows Terminal 在 tmux 之外可以报告。
needs_releases = { $rules }规则需要检测按键松开，而此终端尚未报告过。
where_releases_are = 长按将无法正常工作。kitty、foot、Ghostty、Alacritty、iTerm2 和 Windows Terminal 在 tmux 之外可以报告按键松开。

## Handling

handling = 手感
handling_phrase = DAS { $das } ms，ARR { $arr } ms
handling_preset = 预设
preset_relaxed = 休闲
preset_standard = 标准
preset_quick = 快速
preset_expert = 高手
preset_own = 自定义
setting_units = 数值格式
setting_units_note = 想沿用其他游戏的手感，就选择该游戏，再照着输入它的数值。
frames_and_ms = { $frames } 帧 · { $ms } ms
setting_sdf = SDF
setting_sdf_note = 软降的速度倍率。超过 40 则直接到底。
setting_soft_speed = 软降速度
soft_speed =
    { $speed ->
        [0] 慢
        [1] 中
        [2] 快
        [3] 极快
       *[4] 瞬间
    }
setting_das = DAS
setting_das_note = 长按左右键后，开始连续移动前的延迟。
setting_arr = ARR
setting_arr_note = 连续移动的间隔。设为 0 则直接到墙。
setting_soft_das = 软降 DAS
setting_soft_das_note = 长按软降后，开始连续下降前的延迟。
setting_soft_arr = 软降 ARR
setting_soft_arr_note = 每下降一行的时间。设为 0 则直接到底。
setting_dcd = DCD
setting_dcd_note = 方块出现或旋转后，已蓄力的 DAS 暂停多久。
setting_drop_guard = 防误硬降
setting_drop_guard_note = 方块锁定后，这段时间内的硬降会被忽略。
setting_das_cancel = DAS 打断
setting_das_cancel_note = 松开一个方向后，另一个方向要重新蓄力。
setting_handling_everywhere = 也用于经典和无限旋转
try_it = 试一试
stop_trying = 结束试玩
hint_stop = 结束
back_to_defaults = 恢复默认
applies_from_next_game = 修改从下一局起生效。

## Controls

controls = 键位
controls_phrase = 设置各按键的功能
two_on_left = 双人：左方
two_on_right = 双人：右方
no_key = 未绑定
key_moved = { $key } 已从“{ $from }”改绑到“{ $to }”。
capture_advice = 按下按键、手柄按钮或推动摇杆即可添加。按下已绑定的键则将其移除。
take_all_away = 全部移除
reset_keys = 重置
add_enter = 添加回车
take_enter_away = 移除回车
hint_clear = 清除，再按重置
hint_cancel = 取消

## Help. Each key is the message key_in_brackets, or nothing on a touch screen.

help = 帮助
picture = 图示
key_in_brackets = （{ $key }）
topic_rows = 消行
topic_hold = 暂存
topic_t_spins = T-spin
topic_spins = Spin
topic_surge = 浪涌
topic_combos = 连击
topic_dropping = 落块
topic_shifting = 横移
topic_levels = 等级
topic_instant_falling = 瞬间落地
topic_grades = 段位
help_rows = 移动、旋转方块，然后硬降{ $key }，它会落在轮廓处。填满的行会消除，堆到顶就输了。
help_hold = 这个 S 放哪都会留下空洞。用暂存{ $key }先把它收起来。
help_held = 下一块会顶替它，之后再暂存一次就能换回 S。每落一块只能暂存一次。
help_slot = T 无法直接落进带屋檐的槽。把它竖起来，软降{ $key }到底。
help_spin = 再把它转进去{ $key }。四角有三个被占，就是 T-spin：在现代规则下，这两行得 1,200 分，而不是 300 分。
help_fault = 极简就是用最少的按键放好每一块。点按三次才把这个 O 移到这里，就是极简错误。
help_finesse = 按两次就够了：长按左{ $left }到墙，再点一下右{ $right }。可以在“训练”中专门练习。
help_das = 按住方向键，方块会先移动一格，再停顿一下。这段停顿叫 DAS。
help_arr = 随后方块连续移动，每步的间隔就是 ARR，设为 0 则直接到墙。两项都可以在“设置 → 手感”中试调。
help_league_spins = 任何方块都能 Spin。像这个 S 一样转进完全动不了的位置，就算 Mini，用它消行可以延续 B2B。
help_league_surge = 连续的消四和 Spin 会累积 B2B。累积到四次或以上再中断，就会触发浪涌：累积几次，就发送几行。
help_league_combos = 连击中，此前每消一次，本次消行的攻击就增加基础值的四分之一。所以要把大消除留到最后。
help_retro_dropping = 没有硬降、影子、暂存和踢墙。按住软降{ $key }加速，每一块都要重新按。方块一旦无法下落就会锁定。
help_retro_shifting = 长按方向键{ $key }起步较慢，你的手感设置也不生效。换块时按住不放，就能保持蓄力。
help_retro_quads = 消四的得分是消一的 30 倍。场地旁会显示你的消四率，以及距上个 I 已过了多少块。
help_master_levels = 每出一块、每消一行都升一级，但只有消行才能跨过整百。没有硬降：软降{ $key }落地即锁定。
help_master_falling = 从 500 级起，方块一出现就已落地，所以要把中间堆高。出块时按住旋转{ $key }，方块就会预先转好。
help_master_grades = 得分决定段位：从 9 升到 1，再从 S1 升到 S9。GM 要求在 13:30 内到达 999 级并拿到 126,000 分，途中的进度也要达标。

## About

about = 关于
about_title = Fourfall { $version }
about_text = 一款下落式方块益智游戏，以 MIT 许可证免费开源。无需账号，你的设置和对局都保存在本设备上。
credits = 致谢
credit_classic = 经典模式沿用 Rafe 的 React 方块游戏的规则
credit_easy_spin = 无限旋转参照 iameven.com 上介绍的游戏
credit_modern = 现代规则由 Tetris 类游戏的玩家摸索、整理而成。Tetris 是其权利人的商标，权利人与本游戏无关。

## Other games' replays

reading_replay = 正在读取回放…
reader_failed = 未能加载其他游戏的回放读取器。请检查网络连接后重试。
which_round = 局次
round_result = 结果
round_was_won = 获胜
match_rounds_won = 获胜局数
scored_our_way = 按 Fourfall 的规则计分。
moves_may_differ = 部分操作可能有出入。
not_exact = { $program }，有出入
differs_from_record = 本局未能精确还原：结局与 { $program } 的记录不符，部分操作可能并非出自玩家本人。

## Opening things

cannot_open_replay = 无法打开该回放：{ $why }。
opened_nothing = 内容为空，没有可打开的东西。
opened_plain_text = 这只是普通文本，其中没有回放、链接或 fumen。
opened_other_address = 该网址中没有回放或 fumen。如果是短链接，请先访问它，取得完整网址。
opened_foreign_address = 该回放在其他游戏的网站上，Fourfall 无法访问。请在那里下载回放或复制回放代码，再回来打开。
opened_other_json = 这看起来是 JSON，但没有 "fourfall" 字段，因此不是回放或导出文件。
opened_other_file = 不支持这种文件。Fourfall 能打开 fumen、自己的回放、链接和导出文件，以及 TETR.IO 和 Jstris 的回放。
fumen_old = 这是旧版 fumen。请在 fumen 编辑器中打开后重新复制，使其以 v115@ 开头。
fumen_bad_character = 无法打开该 fumen：含有无效字符。
fumen_too_many_pages = 无法打开该 fumen：超过了 10,000 页的上限。
fumen_cut_short = 无法打开该 fumen：内容不完整。
fumen_damaged_well = 无法打开该 fumen：有场地数据已损坏。
fumen_piece_outside = 无法打开该 fumen：有方块位于场地之外。
link_unknown_mode = Fourfall 没有链接中指定的模式。
link_bad_seed = 链接中的种子必须是 0 到 4294967295 之间的整数。
bot_failed = 电脑玩家未能加载或已停止运行。请检查网络连接后重试。

## Saved data

imported = 已导入 { $count } 场新对局。
imported_with_settings = 已导入设置和 { $count } 场新对局。
import_damaged = 未导入任何内容：文件不完整或已损坏（{ $detail }）。
import_newer = 未导入任何内容：该文件来自更新版本的 Fourfall。
import_bad_item = 未导入任何内容：无法读取第 { $number } 项，因为{ $why }。
saved_unreadable = 无法读取已保存的“{ $key }”，已原样保留：{ $why }。
set_aside = 有 { $count } 项存档数据已损坏：{ $keys }。已单独存放，导出时仍会包含。
and_more = 另外 { $count } 项
no_desk = 无法在此保存设置和进行中的对局：{ $why }。你可以继续玩，并在“设置”中导出数据。
settings_not_saved = 未能保存此项修改：{ $why }。它在你退出前仍然有效，导出时也会包含。
game_not_saved = 未能保存进行中的对局：{ $why }。你可以继续玩，并在“设置”中导出数据。
record_not_saved = 本局的数据未能全部保存：{ $why }。退出前请在“设置”中导出数据。
no_archive = 无法更新你的记录：{ $why }。没有删除任何内容，下次启动时会重试。
importing = 正在导入：{ $percent }%
imported_lessons = 新增 { $count } 节已通过的课程。
imported_paused = 菜单中有 { $count } 场暂停的对局。
import_stopped =
    { $count ->
        [0] 部分复盘或其他内容未导入：{ $why }。
       *[other] 文件中还有 { $count } 局未导入：{ $why }。
    }
exporting = 正在导出：已完成 { $items } 项
exported_in_parts = 数据太大，已分成 { $parts } 个文件，届时请逐个导入。
export_not_whole = 部分记录无法读取，本次导出可能不包含它们。
why_archive_is_newer = 它们是由更新版本的 Fourfall 保存的
why_damaged = 数据已损坏
why_newer = 它来自更新版本的 Fourfall
why_foreign = 它的名称不属于 Fourfall 的存档项目
why_full = 存储空间已满

## In a browser

why_storage_forbidden = 浏览器不允许存储数据
ask_for_server = Fourfall 服务器地址：
ask_for_text = 粘贴链接、fumen 或 Jstris 回放代码：
copied = 已复制，可以粘贴了。
copy_this = 本页无法使用剪贴板，请从这里手动复制。
copied_bare_link = 已复制。此文件没有可分享的网址，请在任意 Fourfall 的“回放 → 粘贴链接”中粘贴。
copy_this_bare_link = 请从这里手动复制。此文件没有可分享的网址，请在任意 Fourfall 的“回放 → 粘贴链接”中粘贴。
open_text = 打开
cancel = 取消
file_too_large = 文件太大：回放的上限为 16 MiB，导出文件为 128 MiB。
file_unreadable = 浏览器无法读取该文件。

## In a terminal

window_too_small = Fourfall 需要 { $least_width }×{ $least_height } 的窗口，当前为 { $width }×{ $height }。请放大窗口，或按 Q 退出。
type_a_server = 输入或粘贴 Fourfall 服务器地址，按 Esc 取消。
server_is_not_secure = 无法建立安全连接：{ $why }。
more_wells = +{ $count } 人
type_a_name = 输入或粘贴链接、fumen 或文件名，按 Esc 取消。
copied_if_allowed = 已复制（需终端允许），退出时也会打印出来。
saved_file = 已保存 { $path }
cannot_save_file = 无法保存 { $path }：{ $why }。
cannot_read_file = 无法读取 { $path }：{ $why }。
