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
    .king =
        { $game ->
            [shogi] 玉
           *[chess] キング
        }
    .check =
        { $game ->
            [shogi] 王手
           *[chess] チェック
        }
    .mate =
        { $game ->
            [shogi] 詰み
           *[chess] チェックメイト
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
