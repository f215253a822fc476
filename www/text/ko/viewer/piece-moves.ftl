piece-moves = { $ways }.
piece-moves-royal = 가장 먼저 만들어야 하며, 체크에 노출되면 안 됩니다.
piece-moves-either = { $ways }, 또는 { $way }

way-twice-turning = 어느 방향으로든 한 칸 이동이나 점프를 두 번까지(중간에 방향 전환 가능)
way-twice-turning-orthogonally = 상하좌우로 한 칸 이동이나 점프를 두 번까지(중간에 방향 전환 가능)
way-twice-turning-diagonally = 대각선으로 한 칸 이동이나 점프를 두 번까지(중간에 방향 전환 가능)
way-one-of-each-turning-orthogonally = 상하좌우로 한 칸 이동이나 점프, 혹은 둘을 한 번씩(중간에 방향 전환 가능)
way-one-of-each-turning-diagonally = 대각선으로 한 칸 이동이나 점프, 혹은 둘을 한 번씩(중간에 방향 전환 가능)
way-twice-straight = 어느 방향으로든 한 칸 이동이나 점프를 일직선으로 두 번까지
way-twice-straight-orthogonally = 상하좌우로 한 칸 이동이나 점프를 일직선으로 두 번까지
way-twice-straight-diagonally = 대각선으로 한 칸 이동이나 점프를 일직선으로 두 번까지
way-one-of-each-straight-orthogonally = 상하좌우로 한 칸 이동이나 점프, 혹은 둘을 일직선으로 한 번씩
way-one-of-each-straight-diagonally = 대각선으로 한 칸 이동이나 점프, 혹은 둘을 일직선으로 한 번씩
way-step-or-jump = 어느 방향으로든 한 칸 이동이나 두 칸 점프
way-step-or-jump-orthogonally = 상하좌우로 한 칸 이동이나 두 칸 점프
way-step-or-jump-diagonally = 대각선으로 한 칸 이동이나 두 칸 점프
way-pawn = 앞으로 한 칸 이동, 잡을 때는 대각선 앞으로 한 칸
way-berolina-pawn = 대각선 앞으로 한 칸 이동, 잡을 때는 앞으로 한 칸
way-cannon = 상하좌우로 몇 칸이든 직진, 잡을 때는 기물이나 돌을 딱 하나 넘어서

way-step = { $directions } 한 칸 이동
way-slide =
    { $range ->
        [0] { $directions } 몇 칸이든 직진
       *[other] { $directions } 최대 { $range }칸 직진
    }
way-hop =
    { $range ->
        [0] { $directions } 기물이나 돌을 딱 하나 넘어 몇 칸이든 이동
       *[other] { $directions } 기물이나 돌을 딱 하나 넘어 최대 { $range }칸 이동
    }
way-short-hop =
    { $range ->
        [0] { $directions } 처음 만나는 기물이나 돌을 넘어 바로 뒤 칸으로 이동(거리 제한 없음)
       *[other] { $directions } 처음 만나는 기물이나 돌을 넘어 바로 뒤 칸으로 이동(최대 { $range }칸)
    }
way-jump =
    { $squares ->
        [2] { $directions } 두 칸 점프
       *[3] { $directions } 세 칸 점프
    }
way-leap =
    한쪽으로 { $long ->
        [2] 두
       *[3] 세
    } 칸, 그 옆으로 { $short ->
        [1] 한
       *[2] 두
    } 칸 도약
way-some-leaps = { $leaps } 도약
oblique-leap =
    { $forward ->
        [3] 앞으로 세 칸
        [2] 앞으로 두 칸
        [1] 앞으로 한 칸
        [-1] 뒤로 한 칸
        [-2] 뒤로 두 칸
       *[-3] 뒤로 세 칸
    }·{ $side ->
        [left] 왼쪽으로
        [right] 오른쪽으로
       *[sideways] 옆으로
    } { $aside ->
        [1] 한
        [2] 두
       *[3] 세
    } 칸
way-two-legs =
    { $firstDirection } { $first ->
        [step] 한 칸 이동해
       *[jump] 두 칸 점프해
    } 빈칸을 거친 뒤, { $course ->
        [any] { $secondDirection } 자유롭게 꺾어
        [straight] 같은 방향으로
       *[outward] 바깥쪽을 향해 { $secondDirection }
    } { $second ->
        [slide] 직진
        [step] 한 칸 이동
        [jump] 두 칸 점프
       *[alike] 같은 거리만큼 이동
    }

limit-lame-jump = { $way }(사이가 비어 있을 때만)
limit-lame-leap = { $way }(처음 지나는 상하좌우 칸이 비어 있을 때만)
limit-repeats =
    { $range ->
        [0] { $way }(빈칸을 따라 일직선으로 몇 번이든)
       *[other] { $way }(빈칸을 따라 일직선으로 최대 { $range }번)
    }
limit-moves-only = { $way }(잡기 불가)
limit-captures-only = { $way }(잡을 때만)

direction-any = 어느 방향으로든
direction-orthogonal = 상하좌우로
direction-diagonal = 대각선으로
direction-forward = 앞으로
direction-back = 뒤로
direction-sideways = 좌우로
direction-left = 왼쪽으로
direction-right = 오른쪽으로
direction-diagonally-forward = 대각선 앞으로
direction-diagonally-back = 대각선 뒤로
direction-forward-left = 왼쪽 대각선 앞으로
direction-forward-right = 오른쪽 대각선 앞으로
direction-back-left = 왼쪽 대각선 뒤로
direction-back-right = 오른쪽 대각선 뒤로
