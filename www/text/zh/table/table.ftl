player-you = 你
player-edit = { $name }：改名或更换棋手
player-level =
    { $style ->
       *[classic] { $level }级
        [fighter] 力战{ $level }级
        [builder] 工匠{ $level }级
        [cavalry] 骑兵{ $level }级
        [giants] 巨人{ $level }级
    }
player-captures = 提子{ $count }颗
player-taken = 已吃：{ $pieces }
player-lead = 领先约{ $pawns }个兵

headline-turn =
    { $who ->
        [you] 轮到你了
       *[other] 轮到{ $name }
    }
headline-check =
    { $who ->
        [you] 你被将军了
       *[other] { $name }被将军
    }
headline-what-if = 试下：{ $standing }
headline-variation = 变着：{ $standing }
headline-drops-over = 落子结束
headline-chess-begins = { last-phase-title }开始

left-stones = 还剩{ $stones }颗
left-turns = 还剩{ $turns }回合
left-stones-or-turns = 还剩{ $stones }颗或{ $turns }回合
left-to-build = 还可合成{ $turns }回合
left-until-passes = 直到双方都停一手

task-drop-single =
    { $home ->
        [closed] 在对方营地以外落一颗棋石。
       *[open] 落一颗棋石。
    }
task-drop-first = 落两颗棋石，至少一颗在己方营地。
task-drop-second =
    { $home ->
        [closed] 再落一颗，对方营地以外都可以。
       *[open] 再落一颗，位置不限。
    }
task-drop-second-home = 再落一颗，须在己方营地。
task-drop-extra = 落一颗让子。之后仍由你下。
task-drop-or-move = 在空点落一颗棋石，或者走子、合成。
task-build =
    { $king ->
        [missing] 请选择王：它要最先合成。
       *[built] 选择要合成的棋子，或停一手。
    }
task-build-or-army =
    { $king ->
        [missing] 按“{ armies-open }”，或从王开始逐个合成。
       *[built] 按“{ armies-open }”，或逐个挑选棋子。
    }
task-planner-armies = 选用一支军队，它会自动为你合成。
task-planner-draft = 增减棋子，然后按“{ draft-build }”。
task-spent = 已无法再合成。请停一手以继续。
task-spent-or-move = 目前无法合成。把棋石走到一起，或停一手。
task-move = 走一步棋。
task-move-or-hand = 走一步棋，或打入一枚持驹。
task-move-or-build = 走一步棋，或合成一枚棋子。
task-check = 你的王正受到{ $attackers }的攻击，请应将。
task-check-or-drop = 你的王正受到{ $attackers }的攻击，请走子或落子应将。
task-tap-again = 再点一次{ $square }以确认。
task-promote =
    { $game ->
        [shogi] 升变，或保持不变。
       *[chess] 选择兵要升变成什么。
    }
task-place-from-hand = 选一个圆点打入{ $piece }。
task-place = 为你的{ $piece }选一个标出的格子。
task-confirm-build = 按“{ palette-build }”，把标出的棋石变成{ $piece }。
task-choose-site = 选一颗带圈的棋石，作为{ $piece }的位置。带斜纹的格子会受到攻击。
task-empty-pool = 挑选合成结果，直到材料池用完。
task-choose-result = 选择把它们合成什么，或再多选几个。
task-move-or-chain = 选一个圆点走子，或再选些棋石来合成。
task-move-or-stack = 选一个圆点走子，或选一颗带圈的棋石叠放上去。
task-await-link = 正在等待{ $name }的链接。
task-await-friend = 正在等待{ $name }。
task-paused = 已暂停。
task-paused-clocks = 已暂停，棋钟已停。
task-computer-stopped = 电脑已停止。
task-thinking = 电脑正在思考…
task-following-army =
    { $who ->
        [you] 正在组建你的军队。
       *[other] 正在组建{ $name }的军队。
    }
task-following-formation =
    { $who ->
        [you] 你正在按阵型行棋。
       *[other] { $name }正在按阵型行棋。
    }
task-passing = { side }已完成，停一手。
task-start = 对局开始。
task-variation-only = 这只是此变着中的结果。
task-may-play-on = { side }仍可继续下。

alert-retaliation = 棋石可以在{ $square }反击：机会仅此一次。
alert-stones-leave = { last-phase }开始时，散石将离开棋盘。
alert-grace =
    { $turns ->
        [1] 保护期：本回合不能将军。
       *[other] 保护期：还有{ $turns }回合不能将军。
    }
alert-king-needs =
    { $who ->
        [you] 你还需要{ $stones }来合成王，否则判负。
       *[other] { $name }还需要{ $stones }来合成王，否则判负。
    }
alert-how-wazir = 紧挨己方棋石落下的是直石。
alert-how-ferz = 单独落下的是斜石。
alert-king-before-drops-end =
    { $who ->
        [you] 你必须在落子结束前合成王，否则判负。
       *[other] { $name }必须在落子结束前合成王，否则判负。
    }
alert-king-within =
    { $who ->
        [you] 你
       *[other] { $name }
    }必须在{ $turns }回合内合成王，否则判负。

story-go =
    { $who ->
        [you] 你赢下了围棋阶段，棋石数{ $more }比{ $less }。
       *[other] { $name }赢下了围棋阶段，棋石数{ $more }比{ $less }。
    }
    .level = 围棋阶段打平，双方各有{ $each }颗棋石。
story-armies =
    { $who ->
        [you] 你的军队更强，约{ $more }分比{ $less }分。
       *[other] { $name }的军队更强，约{ $more }分比{ $less }分。
    }
    .level = 两军势均力敌，各约{ $each }分。
story-chess =
    在{ last-phase }的{ $moves }回合中，{ $who ->
        [you] 你
       *[other] { $name }
    }吃掉{ $taken }枚棋子，损失{ $lost }枚。
story-won =
    { $who ->
        [you] 你赢了
       *[other] { $name }获胜
    }
story-you-lost = 你输了

status-result = 结果
status-thinking = 思考中
status-depth = 深度{ $depth }
status-pinch = 双指张开可放大棋盘。
hint-ask = 提示
hint-thinking = 思考中…
hint-action = 电脑的下法：{ $action }
hint-play = 就这么下
hint-failed = 电脑无法提供提示。{ $why }

button-continue = 继续
button-pass = 停一手
button-skip-stone = 放弃这一颗
button-pass-drops = 停一手，结束落子
button-pass-building = 停一手，开始{ last-phase }
button-open-palette = 合成棋子
button-keep-passing = 自动停一手
button-do-phase = 本阶段替我下
button-play-on = 替我继续下
button-take-over =
    { $who ->
        [you] 换我来下
       *[other] 交还给{ $name }
    }
button-play-square = 下在{ $square }
button-pause = 暂停
button-resume = 继续
button-rematch = 再来一局
button-review = 复盘
button-next-action = 下一步
button-latest = 返回对局
button-play-from-here = 从这里开始下
button-delete-variation = 删除变着
button-leave-line = 退出此变化
button-keep-line = 保留为变着

control-undo = 悔棋
control-redo = 重做
control-draw = 提和
control-resign = 认输

area-choices = 可选操作
area-lists = 着法与棋子
tab-moves = 着法
tab-pieces = 棋子
tab-position = 局面
position-empty = 棋盘上没有子。

typing-label = 输入着法
typing-examples = { $drop }是落子，{ $move }是走子，{ $build }是合成，{ $pass }是停一手。国际象棋阶段也可以输入{ $short }。
typing-not-your-turn = 还没轮到你。

request-failure = 电脑无法行棋。{ $why }
request-try-again = 重试
request-draw = { side }提和。
request-agree = 同意和棋
request-play-on = 继续下
request-draw-declined = { $name }想继续下。
request-deleted = 变着已删除。
request-restore = 恢复
request-plan-go-on = 继续
request-plan-dismiss = 放弃计划

question-label = 请确认
question-keep-playing = 继续下
question-think-again = 再想想
question-pass-loses = 现在停一手，本阶段就会结束，你会因为没有王而判负。
question-pass-draws = 现在停一手，本阶段就会结束，双方都没有王，对局判和。
question-pass-at-opponents-mercy = 如果你停一手，对手也停一手，本阶段就会结束，你将来不及合成王。
question-pass-anyway = 仍然停一手
question-resign = { side }确定认输吗？
question-other-resigns = 改为{ side }认输
question-begin = 开始{ last-phase }
question-begins = { last-phase }将就此开始，{ side }先走。
question-mate = 届时{ side }可以在{ $turns }回合内强制将杀。
your-piece-on-square = 你的{ $piece }（{ $square }）
question-hanging = 这样{ $pieces }会成为悬子，可能被吃。
    .line-up = 这样列阵后，{ $pieces }会成为悬子，可能被吃。
question-many-hanging = 这样你会有{ $count }枚悬子，可能被吃。
    .line-up = 这样列阵后，你会有{ $count }枚悬子，可能被吃。
keyboard-title = 快捷键
promotion-label = 升变
promotion-title =
    { $game ->
        [shogi] 是否升变？
       *[chess] 升变为
    }

spoken-log = 着法
spoken-taken-back = 已悔棋{ $count }步。
spoken-selected = 已选中：{ $squares }。
spoken-moves = 可走到{ $squares }。
spoken-cannot-move = 它无法移动。
spoken-choice = { $key }，{ $piece }。
spoken-builds = 可合成：{ $choices }
spoken-squares = 可选格子：{ $squares }。
spoken-from-hand = 持驹{ $piece }，有{ $count }个格子可以打入。
