phase-drop = 착수
phase-combine = 합성
phase-chess = { last-phase-title }
phase-together = 동시 진행

wazirs = 와지르 { $count }개
ferzes = 페르즈 { $count }개
no-atoms = 돌 0개
from-leftovers = 남은 돌에서 생김
shared-caps-note = 공유 상한은 양쪽 기물을 합쳐서 셉니다.
castling-dropped = 이 규칙에는 캐슬링이 없어서 FEN의 캐슬링 권리는 뺐습니다.

piece-on-square = { $square }의 { $piece }
action-drop =
    { $taken ->
        [0] { side }이 { $square }에 돌을 두었습니다.
        [1] { side }이 { $square }에 돌을 두어 { FORM($victim, "object") } 따냈습니다.
       *[other] { side }이 { $square }에 돌을 두어 돌 { $taken }개를 따냈습니다.
    }
action-drop-pair =
    { $taken ->
        [0] { side }이 { $square }에 돌을 두었습니다.
        [1] { side }이 { $square }에 돌을 두어 { FORM($victim, "object") } 따냈습니다.
       *[other] { side }이 { $square }에 돌을 두어 돌 { $taken }개를 따냈습니다.
    }
action-move =
    { $taken ->
        [0] { side }이 { FORM($piece, "object") } { $from }에서 { $to } 칸으로 옮겼습니다.
        [1] { side }이 { FORM($piece, "object") } { $from }에서 { $to } 칸으로 옮겨 { FORM($victim, "object") } 잡았습니다.
       *[other] { side }이 { FORM($piece, "object") } { $from }에서 { $to } 칸으로 옮겨 기물 { $taken }개를 잡았습니다.
    }
action-move-and-make =
    { $taken ->
        [0] { side }이 { FORM($piece, "object") } { $from }에서 { $to } 칸으로 옮겼습니다. 그 결과는 { $placed }입니다.
       *[other] { side }이 { FORM($piece, "object") } { $from }에서 { $to } 칸으로 옮겨 { FORM($victim, "object") } 잡았습니다. 그 결과는 { $placed }입니다.
    }
action-castle = { side }이 { $from }에서 { $to } 칸으로 캐슬링했습니다(룩: { $rook }).
action-hand = { side }이 가진 말을 투입했습니다: { $placed }.
action-combine = { side }이 합성했습니다: { $placed }.
action-pass = { side }이 패스했습니다.
action-resign = { side }이 기권했습니다.
action-timeout = { side }의 시간이 다 되었습니다.
action-draw = { side }이 무승부에 동의했습니다.
line-up-pawns = 부대가 정렬합니다. 폰은 백이 { $white }개, 흑이 { $black }개입니다.

result-win = { side } 승리
result-draw = 무승부
result-recorded = 기보에 적힌 결과는 { $result }입니다.
reason-checkmate = 체크메이트입니다.
reason-stalemate = { side }이 둘 수 있는 수가 없습니다.
    .drawn = 스테일메이트입니다. 체크가 아닌데 둘 수 있는 수가 없습니다.
reason-material = 체크할 수 있는 기물이 남아 있지 않습니다.
reason-repetition = 같은 포지션이 반복되었습니다.
reason-perpetual-check = { side }이 연속 체크로 같은 포지션을 반복했습니다.
reason-quiet = 잡기도 폰 이동도 없이 너무 오래 이어졌습니다.
reason-resignation = { side }이 기권했습니다.
reason-time = { side }의 시간이 다 되었습니다.
    .drawn = 시간이 다 되었지만 상대에게 킹만 남았습니다.
reason-agreement = 양쪽이 합의했습니다.
reason-no-king = { side }이 제때 킹을 만들지 못했습니다.
    .drawn = 양쪽 모두 킹이 없습니다.
