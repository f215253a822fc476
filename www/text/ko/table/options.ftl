option-size = 판 크기
option-size-number = 판은 { $count }×{ $count }입니다.

option-home = 진영 깊이
option-home-number =
    { $count ->
        [1] 내 쪽 가장자리 한 줄이 내 진영입니다.
       *[other] 내 쪽 가장자리부터 { $count }줄이 내 진영입니다.
    }

option-drops = 착수
option-drops-single = 한 턴에 돌을 하나 둡니다.
    .name = 하나씩
option-drops-paired = 한 턴에 돌을 두 개 두며, 적어도 하나는 내 진영에 둡니다.
    .name = 한 쌍씩

option-enemy-home = 상대 진영
option-enemy-home-open = 상대 진영에도 둘 수 있습니다.
    .name = 개방
option-enemy-home-closed = 상대 진영에는 둘 수 없습니다.
    .name = 폐쇄

option-mark = 무늬
option-mark-friends = 내 돌이나 기물 옆에 둔 돌은 와지르(+), 그 밖의 돌은 페르즈(×)가 됩니다.
    .name = 아군 옆
option-mark-any = 어느 편이든 돌이나 기물 옆에 둔 돌은 와지르(+), 그 밖의 돌은 페르즈(×)가 됩니다.
    .name = 편 무관

option-ko = 패
option-ko-simple = 패는 바로 다음 차례에 되따낼 수 없습니다.
    .name = 기본
option-ko-superko = 기본 패 규칙에 더해, 앞서 나온 흑백 배치를 되풀이하는 착수를 금합니다.
    .name = 동형반복 금지

option-stones = 돌 수
option-stones-number = 양쪽 합쳐 돌 { $count }개를 두면 착수가 끝납니다.
option-stones-none = 돌 수에 제한이 없습니다.
    .name = 무제한

option-drop-turns = 착수 턴
option-drop-turns-number = 각자 { $count }턴을 마치면 착수가 끝납니다.
option-drop-turns-none = 착수 턴 수에 제한이 없습니다.
    .name = 무제한

option-combine = 합성
option-combine-adjacency = 돌과 기물이 하나의 사슬로 맞닿으면 합성할 수 있습니다.
    .name = 맞닿기
option-combine-stacking = 돌이나 기물을 다른 것 위로 옮겨 합성합니다.
    .name = 쌓기
option-combine-both = 돌과 기물을 맞닿은 사슬로 합성하거나, 다른 것 위로 옮겨 합성합니다.
    .name = 둘 다

option-touch = 맞닿는 방향
option-touch-any = 상하좌우와 대각선 모두 맞닿은 것으로 봅니다.
    .name = 모든 방향
option-touch-orthogonal = 상하좌우만 맞닿은 것으로 봅니다.
    .name = 상하좌우

option-combine-turns = 합성 턴
option-combine-turns-number =
    { $count ->
        [0] 착수가 끝나면 곧바로 { last-phase-title }가 시작됩니다.
       *[other] 각자 { $count }턴 동안 부대를 만듭니다.
    }
option-combine-turns-auto = 흑의 착수 2턴마다 양쪽에 합성 3턴이 주어집니다.
    .name = 자동

option-fission = 분열
option-fission-none = 합성의 결과물은 언제나 하나입니다.
    .name = 없음
option-fission-free = 와지르와 페르즈의 수만 같으면 돌과 기물을 무엇으로든 재구성할 수 있습니다.
    .name = 자유
option-fission-exchange = 돌이나 기물 둘을 다른 둘로 바꿀 수 있습니다.
    .name = 교환
option-fission-regroup = 돌이나 기물 셋 이상을 다른 셋 이상으로 바꿀 수 있습니다.
    .name = 재편
option-fission-spill = 새 기물을 만들면서 여분의 돌을 남길 수 있습니다.
    .name = 남기기
option-fission-split = 기물이나 더미 하나를 여럿으로 쪼갤 수 있습니다.
    .name = 쪼개기

option-catalyst = 촉매
option-catalyst-yes = 내 다른 돌과 기물이 소모되지 않고 사슬을 이어 줄 수 있습니다.
    .name = 있음
option-catalyst-no = 사슬에 든 것은 모두 소모됩니다.
    .name = 없음

option-build-order = 합성 순서
option-build-order-free = 킹 다음에는 어떤 순서로든 만들 수 있습니다.
    .name = 자유
option-build-order-ladder = 기물을 만들려면 킹 말고도 바로 아래 크기 이상의 기물이 있어야 합니다.
    .name = 계단식

option-sliders = 직진 기물
option-sliders-full = 9칸 비숍과 9칸 룩이 없습니다.
    .name = 무제한
option-sliders-nine = 9칸 비숍과 9칸 룩이 있고, 거리 제한 없는 직진마다 돌이 하나 더 듭니다.
    .name = 9칸

option-atoms = 남은 돌
option-atoms-passive = { last-phase }에서 남은 돌은 움직이고 길을 막지만, 잡거나 체크하지 못합니다.
    .name = 비전투
option-atoms-retaliate = { last-phase }에서 남은 돌은 방금 다른 돌을 잡은 기물만 잡을 수 있습니다.
    .name = 반격
option-atoms-capture = { last-phase }에서 남은 돌은 다른 기물처럼 잡고 체크합니다.
    .name = 잡기
option-atoms-removed =
    { $lineUp ->
        [yes] 폰이 될 자리가 없는 남은 돌과 더미는 { last-phase }가 시작되면 사라집니다.
       *[no] 남은 돌과 더미는 { last-phase }가 시작되면 판에서 사라집니다.
    }
    .name = 제거

option-pawn-steps = 폰 전진
option-pawn-steps-number =
    { $count ->
        [1] 폰은 언제나 한 칸씩 전진합니다.
       *[other] 자기 진영에 있는 폰은 최대 { $count }칸 전진할 수 있습니다.
    }

option-pawn-zone = 폰 구역
option-pawn-zone-half = 폰은 판의 내 쪽 절반에서 만들고, { last-phase }가 시작될 때까지 그곳에 머뭅니다.
    .name = 절반
option-pawn-zone-anywhere = 폰은 마지막 가로줄만 빼고 어디서나 만들 수 있습니다.
    .name = 어디나

option-promotion = 승격
option-promotion-army = 폰은 내 부대에 있었던 종류의 기물로 승격합니다.
    .name = 부대 내
option-promotion-any = 폰은 만들 수 있는 어떤 기물로든 승격합니다.
    .name = 모두

option-grace = 유예
option-grace-number =
    { $count ->
        [0] { last-phase } 첫 수부터 체크할 수 있습니다.
       *[other] { last-phase } 시작 후 { $count }턴 동안은 양쪽 모두 체크할 수 없습니다.
    }

option-schedule = 단계
option-schedule-phases = 먼저 돌을 두고, 기물을 만든 다음, { last-phase }를 둡니다.
    .name = 차례로
option-schedule-together = 단계가 하나뿐입니다. 어느 차례에나 착수, 합성, 이동 중 하나를 합니다.
    .name = 동시에

option-combine-from = 조기 합성
option-combine-from-number =
    { $count ->
        [0] 처음부터 착수 대신 이동하거나 합성할 수 있습니다.
       *[other] 돌이 { $count }개 놓인 뒤에는 착수 대신 이동하거나 합성할 수 있습니다.
    }
option-combine-from-none = 착수가 끝나기 전에는 이동도 합성도 할 수 없습니다.
    .name = 없음

option-combine-until = 합성 연장
option-combine-until-number =
    { $count ->
        [0] { last-phase }가 시작되면 합성이 끝납니다.
       *[other] { last-phase } 시작 후 { $count }턴까지 합성할 수 있습니다.
    }
option-combine-until-always = { last-phase } 내내 합성할 수 있습니다.
    .name = 항상

option-chess-fission = { last-phase } 중 분열
option-chess-fission-yes = { last-phase }에서도 분열 규칙이 적용됩니다.
    .name = 허용
option-chess-fission-no = { last-phase }에서는 합성의 결과물이 언제나 하나입니다.
    .name = 금지

option-quiet-turns = 교착 한도
option-quiet-turns-number = 잡기, 폰 이동, 착수 없이 각자 { $count }턴이 지나면 무승부입니다.
quiet-turns-end-drops = 착수 없이 그만큼의 턴이 지나면 착수 단계가 끝납니다.

option-castling = 캐슬링
option-castling-yes = 움직인 적 없는 킹은 같은 가로줄에서 세로줄 셋 이상 떨어진, 움직인 적 없는 룩과 캐슬링할 수 있습니다.
    .name = 있음
option-castling-no = 캐슬링이 없습니다.
    .name = 없음

option-territory = 집
option-territory-none = 빈자리는 계산하지 않습니다.
    .name = 없음
option-territory-filled = 착수가 끝나면 빈자리마다 더 가까운 쪽의 돌이 채워집니다.
    .name = 채우기

option-cap = 상한
option-cap-number =
    { $shared ->
        [yes] { $ownCaps ->
                [yes] 상한이 따로 없는 기물은 상대와 합쳐 종류마다 { $count }개까지 가질 수 있습니다.
               *[no] 기물은 상대와 합쳐 종류마다 { $count }개까지 가질 수 있습니다.
            }
       *[no] { $ownCaps ->
                [yes] 상한이 따로 없는 기물은 종류마다 { $count }개까지 가질 수 있습니다.
               *[no] 기물은 종류마다 { $count }개까지 가질 수 있습니다.
            }
    }
option-cap-none =
    { $ownCaps ->
        [yes] 상한이 따로 있는 기물만 개수가 제한됩니다.
       *[no] 어느 기물이든 몇 개라도 가질 수 있습니다.
    }
    .name = 없음

option-march = 행군
option-march-anywhere = { last-phase } 전에도 완성된 기물이 어디로든 갈 수 있습니다.
    .name = 어디나
option-march-half = { last-phase } 전에는 완성된 기물이 판의 내 쪽 절반으로만 갈 수 있습니다.
    .name = 절반
option-march-none = 완성된 기물은 { last-phase }가 시작될 때까지 움직이지 못합니다.
    .name = 없음

option-extra-stones = 접바둑 돌
option-extra-stones-number =
    { $count ->
        [0] 어느 쪽도 돌을 더 받지 않습니다.
       *[other] 핸디캡으로 흑이 돌 { $count }개를 먼저 놓고 시작합니다.
    }

option-extra-turns = 핸디캡 턴
option-extra-turns-number =
    { $count ->
        [0] 양쪽의 합성 턴 수가 같습니다.
       *[other] 핸디캡으로 흑이 먼저 합성하며 { $count }턴을 더 씁니다.
    }

option-set = 기물
option-set-chess = 돌이 체스 기물이 됩니다.
    .name = 체스
option-set-shogi = 돌이 쇼기 기물이 됩니다. 잡은 기물은 다시 투입할 수 있고, 대부분 상대 진영에서 승격합니다.
    .name = 쇼기

option-draws = 무승부
option-draws-automatic = 같은 포지션이 반복되거나 양쪽에 킹만 남으면 대국이 끝납니다.
    .name = 자동
option-draws-claimed = 포지션이 반복되거나 킹만 남아도 대국자가 끝낼 때까지 계속합니다.
    .name = 선언

option-line-up = 정렬
option-line-up-yes = { last-phase }가 시작되면 기물은 내 쪽 가장자리로 물러나고, 남은 돌은 그 앞에서 폰이 됩니다.
    .name = 있음
option-line-up-no = 기물이 서 있는 자리 그대로 체스를 시작합니다.
    .name = 없음

option-shared-caps = 공유 상한
option-shared-caps-yes = 상한은 양쪽 기물을 합쳐서 셉니다. 상대가 만든 만큼 나는 만들 수 없습니다.
    .name = 공유
option-shared-caps-no = 상한은 양쪽 기물을 따로 셉니다.
    .name = 각자

option-safe-home = 진영 보장
option-safe-home-yes = 내 진영은 내 것입니다. 착수가 끝나면 그 안의 빈자리를 모두 얻습니다.
    .name = 있음
option-safe-home-no = 진영의 빈자리도 다른 곳처럼 더 가까운 쪽이 가져갑니다.
    .name = 없음

options-section-game = 게임
options-section-drop = 착수
options-section-combine = 합성
options-section-chess = { last-phase-title }
