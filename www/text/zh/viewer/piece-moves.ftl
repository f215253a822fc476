piece-moves = { $ways }。
piece-moves-royal = 必须最先合成，且不能处于被将军的状态。
piece-moves-either = { $ways }；或{ $way }

way-twice-turning = 朝任意方向走或跳一到两次，中途可以转向
way-twice-turning-orthogonally = 沿直线走或跳一到两次，中途可以转向
way-twice-turning-diagonally = 沿斜线走或跳一到两次，中途可以转向
way-one-of-each-turning-orthogonally = 沿直线走、跳，或走跳各一次，中途可以转向
way-one-of-each-turning-diagonally = 沿斜线走、跳，或走跳各一次，中途可以转向
way-twice-straight = 朝任意方向走或跳一到两次，中途不能转向
way-twice-straight-orthogonally = 沿直线走或跳一到两次，中途不能转向
way-twice-straight-diagonally = 沿斜线走或跳一到两次，中途不能转向
way-one-of-each-straight-orthogonally = 沿直线走、跳，或走跳各一次，中途不能转向
way-one-of-each-straight-diagonally = 沿斜线走、跳，或走跳各一次，中途不能转向
way-step-or-jump = 朝任意方向走一格或跳两格
way-step-or-jump-orthogonally = 沿直线走一格或跳两格
way-step-or-jump-diagonally = 沿斜线走一格或跳两格
way-pawn = 向前直走，吃子时向斜前方走一格
way-berolina-pawn = 向斜前方走，吃子时向正前方走一格
way-cannon = 沿直线滑行任意格，吃子时必须恰好越过一枚棋子或一颗棋石

way-step = { $directions }走一格
way-slide =
    { $range ->
        [0] { $directions }滑行任意格
       *[other] { $directions }滑行最多{ $range }格
    }
way-hop =
    { $range ->
        [0] { $directions }隔子跳任意格，须恰好越过一枚棋子或一颗棋石
       *[other] { $directions }隔子跳最多{ $range }格，须恰好越过一枚棋子或一颗棋石
    }
way-short-hop =
    { $range ->
        [0] { $directions }隔子跳任意格，落在第一枚棋子或棋石的后一格
       *[other] { $directions }隔子跳最多{ $range }格，落在第一枚棋子或棋石的后一格
    }
way-jump =
    { $squares ->
        [2] { $directions }跳两格
       *[3] { $directions }跳三格
    }
way-leap =
    跃到一个方向{ $long ->
        [2] 两
       *[3] 三
    }格、再向侧面{ $short ->
        [1] 一
       *[2] 两
    }格的位置
way-some-leaps = 跃到{ $leaps }的位置
oblique-leap =
    { $forward ->
        [3] 向前三格
        [2] 向前两格
        [1] 向前一格
        [-1] 向后一格
        [-2] 向后两格
       *[-3] 向后三格
    }再向{ $side ->
        [left] 左
        [right] 右
       *[sideways] 侧面
    }{ $aside ->
        [1] 一
        [2] 两
       *[3] 三
    }格
way-two-legs =
    先{ $firstDirection }{ $first ->
        [step] 走一格
       *[jump] 跳两格
    }到空格，再{ $course ->
        [any] 任选一边{ $secondDirection }
        [straight] 沿原方向
       *[outward] { $secondDirection }往外
    }{ $second ->
        [slide] 滑行
        [step] 走一格
        [jump] 跳两格
       *[alike]
            { $first ->
                [step] 走一格
               *[jump] 跳两格
            }
    }

limit-lame-jump = { $way }（中间不能有子）
limit-lame-leap = { $way }（起步方向上紧邻的格子必须为空）
limit-repeats =
    { $range ->
        [0] { $way }，落点为空时可沿同一方向连跳
       *[other] { $way }，落点为空时可沿同一方向连跳，最多{ $range }次
    }
limit-moves-only = { $way }，但不能吃子
limit-captures-only = { $way }，但仅限吃子

direction-any = 朝任意方向
direction-orthogonal = 沿直线
direction-diagonal = 沿斜线
direction-forward = 向正前方
direction-back = 向正后方
direction-sideways = 向左右
direction-left = 向左
direction-right = 向右
direction-diagonally-forward = 向斜前方
direction-diagonally-back = 向斜后方
direction-forward-left = 向左前方
direction-forward-right = 向右前方
direction-back-left = 向左后方
direction-back-right = 向右后方
