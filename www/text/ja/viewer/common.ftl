side =
    { $side ->
        [white] 白
       *[black] 黒
    }
last-phase =
    { $game ->
        [shogi] 将棋
       *[chess] チェス
    }
last-phase-title =
    { $game ->
        [shogi] 将棋
       *[chess] チェス
    }

button-back = 戻る
button-cancel = キャンセル
button-close = 閉じる

list-comma = 、
