control-first = 처음으로
control-previous = 이전 수
control-next = 다음 수
control-last = 끝으로
control-flip = 판 뒤집기

hand-of = { side }의 가진 말
hand-piece = { $piece }, 가진 말 { $count }개

spoken-taken = 잡힌 곳: { $squares }.
spoken-used = 쓰인 곳: { $squares }.
spoken-territory = { side }이 집에서 돌 { $count }개를 얻습니다.
spoken-check = { side }이 체크를 당했습니다.
spoken-building-begins = 착수가 끝나고 합성이 시작됩니다.
spoken-chess-begins = { last-phase-title }가 시작됩니다.
spoken-result = { $headline }. { $reason }
spoken-board = 가로 { $size }칸, 세로 { $size }칸의 판입니다.
spoken-side = { side }: { $pieces }.
spoken-side-empty = { side }: 없음.
spoken-hand = 가진 말: { $pieces }.
spoken-pile = { $stones } 더미
spoken-held =
    { $count ->
        [1] { $piece }
       *[other] { $piece } { $count }개
    }
