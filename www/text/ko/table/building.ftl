cue-select = 선택
cue-select-instead = 대신 선택
cue-let-go = 선택 해제
cue-chain = 사슬에 추가
cue-stack = 여기에 쌓기
cue-move = 여기로 이동
cue-capture = 잡기
cue-castle = 캐슬링
cue-place = 여기에 { $piece }
cue-drop =
    { $taken ->
        [0] { $piece } 두기
       *[other] { $piece } 두고 돌 { $taken }개 따내기
    }
next-pair = 다음 쌍: { $squares }

building-title = 합성
palette-title = 만들 기물
palette-tile =
    { $count ->
        [0] { $piece }: { $stones }.
       *[other] { $piece }: { $stones }. 현재 { $count }개 보유.
    }
palette-build = 만들기
palette-wait = 내 차례에 만들 수 있습니다.
palette-taken = { side }이 가져갔습니다. 상한을 공유하는 기물입니다.
palette-too-few = 돌이 부족합니다. { $stones }가 더 필요합니다.
palette-apart = 돌은 충분하지만, 맞닿은 돌만으로는 지금 만들 수 없습니다.
palette-no-stack = 돌은 충분하지만, 한 턴에 쌓아서 만들 수는 없습니다.
palette-origin = { $squares }의 재료로 { $square }에 만듭니다.
palette-uses-up = 재료로 쓰이는 기물: { $pieces }.
palette-leaves = 그다음에 만들 수 있는 기물: { $pieces }.
palette-leaves-all = 다른 기물도 계속 만들 수 있습니다.
palette-leaves-nothing = 그다음에는 더 만들 수 있는 기물이 없습니다.
palette-rules-out = 만들 수 없게 되는 기물: { $pieces }.
budget-left = 남은 돌
    .label = { $stones }가 남았습니다.
budget-after = 만든 뒤
    .label = 만들면 { $stones }가 남습니다.
line-up-caption = { last-phase } 시작 시의 정렬

armies-open = 추천 부대
armies-leave = 하나씩 고르기
armies-thinking = 부대 구상 중…
armies-waiting = 내 차례가 되면 부대를 추천합니다.
armies-failed = 컴퓨터가 부대를 구상할 수 없습니다. { $reason }
armies-retry = 다시 시도
armies-count =
    { $count ->
        [0] 더 추천할 기물이 없습니다.
       *[other] 그대로 쓰거나 고칠 수 있는 부대가 { $count }개 있습니다.
    }
armies-group =
    { $count ->
        [1] { $piece }
       *[other] { $piece } ×{ $count }
    }
armies-take = 선택
    .label = 이 부대 선택: { $pieces }
armies-change = { $number }번 부대 수정
draft-open = 부대 구상
draft-title = 내가 구상한 부대
draft-remove = { $piece } 빼기
draft-build = 이 부대 만들기
draft-turns = { $turns }턴 여유

plan-still-to-build = 앞으로 만들 기물:
plan-army-waits = 내 부대가 완성되어 상대 부대를 기다립니다.
plan-army-complete = 내 부대가 완성되었습니다. 준비되면 패스하세요.
plan-stopped-army = 합성을 멈춥니다. { $reason }
plan-stopped-formation = 포진을 멈췄습니다. { $reason }
plan-piece-taken = 상대가 먼저 가져갔습니다: { $pieces }.
plan-piece-left-out = { FORM($piece, "topic") } 제외합니다. { $reason }
plan-action-left-out = { $action } 수는 건너뜁니다. { $reason }
plan-other-mark = 지금 두면 돌의 무늬가 달라집니다.
plan-captured = 상대가 돌을 따냈습니다.
plan-atari = { $square }의 내 돌이 단수에 몰렸습니다.
plan-stones-down = 포진의 돌을 모두 두었습니다.
plan-complete = 포진이 완성되었습니다.

workshop-title = 공방
workshop-unit = { $square }의 { $piece }
workshop-selected = { $count }개 선택
workshop-clear = 해제
workshop-pile = 쌓기 재료
    .title = 더미는 움직이지 않지만 그 위에 더 쌓을 수 있습니다.
workshop-catalysts = { $squares } 칸을 거쳐 이어집니다. 촉매는 그대로 남습니다.
workshop-several = 여러 개 만들기
workshop-or-several = 또는 여러 개 만들기
workshop-open-bench = 작업대 열기
workshop-stack-first = …또는 { $square }에 먼저 쌓기
workshop-add = { $square } 추가
workshop-one-more =
    { $atom ->
        [W] 와지르를 하나 더하면
       *[F] 페르즈를 하나 더하면
    }
workshop-none-at-hand =
    { $atom ->
        [W] 가까이에 와지르가 없습니다
       *[F] 가까이에 페르즈가 없습니다
    }
workbench-title = 작업대
workbench-pool = 재료함: { $stones }
workbench-take = 재료함에서 꺼내기
workbench-put-back = 되돌려 놓기
workbench-empty = 재료함이 비었습니다.
workbench-place = 재료함이 비었습니다. 결과물을 하나씩 판에 놓으세요.
workbench-stuck = { $reason } 결과물 하나를 되돌려 놓고 다시 해 보세요.
workbench-unfinished = 작업대에서 작업을 마치거나 “뒤로”를 눌러 나가세요.
