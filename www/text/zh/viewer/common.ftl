side =
    { $side ->
        [white] 白方
       *[black] 黑方
    }
    .colour =
        { $side ->
            [white] 白
           *[black] 黑
        }
last-phase =
    { $game ->
        [shogi] 将棋
       *[chess] 国际象棋
    }
last-phase-title =
    { $game ->
        [shogi] 将棋
       *[chess] 国际象棋
    }

button-back = 返回
button-cancel = 取消
button-close = 关闭

list-comma = ，
