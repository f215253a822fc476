side =
    { $side ->
        [white] 백
       *[black] 흑
    }
last-phase =
    { $game ->
        [shogi] 쇼기
       *[chess] 체스
    }
last-phase-title =
    { $game ->
        [shogi] 쇼기
       *[chess] 체스
    }

button-back = 뒤로
button-cancel = 취소
button-close = 닫기

list-comma = { ", " }
