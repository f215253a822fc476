piece-moves = { $ways }。
piece-moves-royal = 最初に作り、取られないように守らなければならない。
piece-moves-either = { $ways }。または、{ $way }

way-twice-turning = 全方向に、1マス進むか2マス跳ぶ動きを2回まで行う（途中で曲がれる）
way-twice-turning-orthogonally = 縦横に、1マス進むか2マス跳ぶ動きを2回まで行う（途中で曲がれる）
way-twice-turning-diagonally = 斜めに、1マス進むか2マス跳ぶ動きを2回まで行う（途中で曲がれる）
way-one-of-each-turning-orthogonally = 縦横に、1マス進むか、2マス跳ぶか、両方を1回ずつ行う（途中で曲がれる）
way-one-of-each-turning-diagonally = 斜めに、1マス進むか、2マス跳ぶか、両方を1回ずつ行う（途中で曲がれる）
way-twice-straight = 全方向に、1マス進むか2マス跳ぶ動きを一直線に2回まで行う
way-twice-straight-orthogonally = 縦横に、1マス進むか2マス跳ぶ動きを一直線に2回まで行う
way-twice-straight-diagonally = 斜めに、1マス進むか2マス跳ぶ動きを一直線に2回まで行う
way-one-of-each-straight-orthogonally = 縦横に、1マス進むか、2マス跳ぶか、両方を一直線に1回ずつ行う
way-one-of-each-straight-diagonally = 斜めに、1マス進むか、2マス跳ぶか、両方を一直線に1回ずつ行う
way-step-or-jump = 全方向に1マス進むか2マス跳ぶ
way-step-or-jump-orthogonally = 縦横に1マス進むか2マス跳ぶ
way-step-or-jump-diagonally = 斜めに1マス進むか2マス跳ぶ
way-pawn = 前に1マス進み、取るときは斜め前に1マス進む
way-berolina-pawn = 斜め前に1マス進み、取るときは前に1マス進む
way-cannon = 縦横に何マスでも進み、取るときは駒か石をちょうど1個跳び越える

way-step = { $directions }に1マス進む
way-slide =
    { $range ->
        [0] { $directions }に何マスでも進む
       *[other] { $directions }に{ $range }マスまで進む
    }
way-hop =
    { $range ->
        [0] 駒か石をちょうど1個跳び越えて、{ $directions }に何マスでも進む
       *[other] 駒か石をちょうど1個跳び越えて、{ $directions }に{ $range }マスまで進む
    }
way-short-hop =
    { $range ->
        [0] { $directions }に何マスでも進み、最初の駒か石を跳び越えたすぐ先に止まる
       *[other] { $directions }に{ $range }マスまで進み、最初の駒か石を跳び越えたすぐ先に止まる
    }
way-jump =
    { $squares ->
        [2] { $directions }に2マス跳ぶ
       *[3] { $directions }に3マス跳ぶ
    }
way-leap =
    縦横に{ $long ->
        [2] 2
       *[3] 3
    }マス、そこから直角に{ $short ->
        [1] 1
       *[2] 2
    }マスの位置へ跳ぶ
way-some-leaps = { $leaps }の位置へ跳ぶ
oblique-leap =
    { $forward ->
        [3] 前に3マス
        [2] 前に2マス
        [1] 前に1マス
        [-1] 後ろに1マス
        [-2] 後ろに2マス
       *[-3] 後ろに3マス
    }・{ $side ->
        [left] 左
        [right] 右
       *[sideways] 横
    }に{ $aside ->
        [1] 1
        [2] 2
       *[3] 3
    }マス
way-two-legs =
    { $firstDirection }の空きマスへ{ $first ->
        [step] 1マス進んで
       *[jump] 2マス跳んで
    }から、{ $course ->
        [any] { $secondDirection }の好きな向きに
        [straight] 同じ向きに
       *[outward] 外側へ{ $secondDirection }に
    }{ $second ->
        [slide] 何マスか進む
        [step] 1マス進む
        [jump] 2マス跳ぶ
       *[alike]
            { $first ->
                [step] 1マス進む
               *[jump] 2マス跳ぶ
            }
    }

limit-lame-jump = 間に何もなければ、{ $way }
limit-lame-leap = 最初に通る縦横のマスが空いていれば、{ $way }
limit-repeats =
    { $range ->
        [0] { $way }（空きマスを伝って、同じ向きに何回でも）
       *[other] { $way }（空きマスを伝って、同じ向きに{ $range }回まで）
    }
limit-moves-only = { $way }（取ることはできない）
limit-captures-only = 取るときに限り、{ $way }

direction-any = 全方向
direction-orthogonal = 縦横
direction-diagonal = 斜め
direction-forward = 前
direction-back = 後ろ
direction-sideways = 横
direction-left = 左
direction-right = 右
direction-diagonally-forward = 斜め前
direction-diagonally-back = 斜め後ろ
direction-forward-left = 左斜め前
direction-forward-right = 右斜め前
direction-back-left = 左斜め後ろ
direction-back-right = 右斜め後ろ
