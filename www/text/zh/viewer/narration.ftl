control-first = 回到开头
control-previous = 上一步
control-next = 下一步
control-last = 跳到最后
control-flip = 翻转棋盘

hand-of = { side }的持驹
hand-piece = { $piece }，持有{ $count }枚

spoken-taken = 被吃：{ $squares }。
spoken-used = 用掉：{ $squares }。
spoken-territory = { side }从地盘获得{ $count }颗棋石。
spoken-check = { side }被将军。
spoken-building-begins = 落子结束，开始合成。
spoken-chess-begins = { last-phase-title }开始。
spoken-result = { $headline }。{ $reason }
spoken-board = { $size }乘{ $size }的棋盘。
spoken-side = { side }：{ $pieces }。
spoken-side-empty = { side }：没有子。
spoken-hand = 持驹：{ $pieces }。
spoken-pile = 含{ $stones }的石堆
spoken-held =
    { $count ->
        [1] { $piece }
       *[other] { $count }枚{ $piece }
    }
