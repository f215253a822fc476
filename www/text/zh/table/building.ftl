cue-select = 选中
cue-select-instead = 改选此子
cue-let-go = 取消选中
cue-chain = 加入链中
cue-stack = 叠放在此
cue-move = 走到这里
cue-capture = 吃子
cue-castle = 易位
cue-place = 在此放{ $piece }
cue-drop =
    { $taken ->
        [0] 落下{ $piece }
       *[other] 落下{ $piece }，提{ $taken }子
    }
next-pair = 下一对：{ $squares }

building-title = 合成
palette-title = 可合成的棋子
palette-tile =
    { $count ->
        [0] { $piece }：{ $stones }。
       *[other] { $piece }：{ $stones }。你已有{ $count }枚。
    }
palette-build = 合成
palette-wait = 轮到你时即可合成。
palette-taken = 已被{ side }抢先：它的上限由双方共用。
palette-too-few = 棋石不够：还差{ $stones }。
palette-apart = 棋石够了，但目前相邻的棋石凑不出它。
palette-no-stack = 棋石够了，但一回合内叠不出它。
palette-origin = 将用{ $squares }合成，放在{ $square }。
palette-uses-up = 会用掉{ $pieces }。
palette-leaves = 之后还能合成：{ $pieces }。
palette-leaves-all = 其他棋子仍然可以合成。
palette-leaves-nothing = 之后就无法再合成任何棋子了。
palette-rules-out = 之后将无法再合成：{ $pieces }。
budget-left = 剩余棋石
    .label = 你还剩{ $stones }。
budget-after = 合成后剩
    .label = 合成后将剩下{ $stones }。
line-up-caption = { last-phase }开始时的列阵

armies-open = 现成军队
armies-leave = 逐个挑选
armies-thinking = 正在规划军队…
armies-waiting = 轮到你时会列出可选的军队。
armies-failed = 电脑无法规划军队。{ $reason }
armies-retry = 重试
armies-count =
    { $count ->
        [0] 电脑认为不必再合成了。
       *[other] 有{ $count }支军队可供选用或调整。
    }
armies-group =
    { $count ->
        [1] { $piece }
       *[other] { $piece }×{ $count }
    }
armies-take = 选用
    .label = 选用这支军队：{ $pieces }
armies-change = 调整第{ $number }支军队
draft-open = 规划军队
draft-title = 你规划的军队
draft-remove = 去掉{ $piece }
draft-build = 组建这支军队
draft-turns = 富余{ $turns }回合

plan-still-to-build = 待合成：
plan-army-waits = 你的军队已组建完毕，正在等待对方。
plan-army-complete = 你的军队已组建完毕。准备好后请停一手。
plan-stopped-army = 合成已中止。{ $reason }
plan-stopped-formation = 阵型已中止。{ $reason }
plan-piece-taken = 对手抢先合成了{ $pieces }。
plan-piece-left-out = 已跳过{ $piece }。{ $reason }
plan-action-left-out = 已跳过{ $action }。{ $reason }
plan-other-mark = 现在落下会得到另一种标记。
plan-captured = 对手提了你的子。
plan-atari = 你在{ $square }的棋石被打吃了。
plan-stones-down = 它的棋石已全部落下。
plan-complete = 已全部完成。

workshop-title = 工坊
workshop-unit = { $square }的{ $piece }
workshop-selected = 已选{ $count }个
workshop-clear = 清除
workshop-pile = 留待合成
    .title = 石堆不能移动，但可以继续往上叠放。
workshop-catalysts = 经{ $squares }连接。催化子保持不变。
workshop-several = 合成多个
workshop-or-several = 或合成多个
workshop-open-bench = 打开工作台
workshop-stack-first = …或先叠放到{ $square }
workshop-add = 加入{ $square }
workshop-one-more =
    { $atom ->
        [W] 再加一颗直石
       *[F] 再加一颗斜石
    }
workshop-none-at-hand =
    { $atom ->
        [W] 附近没有直石
       *[F] 附近没有斜石
    }
workbench-title = 工作台
workbench-pool = 材料池里有{ $stones }
workbench-take = 从材料池取用
workbench-put-back = 放回
workbench-empty = 材料池已空。
workbench-place = 材料池已空。请把合成结果逐个放到棋盘上。
workbench-stuck = { $reason }请放回一个结果再试。
workbench-unfinished = 请先完成工作台上的操作，或按“返回”离开。
