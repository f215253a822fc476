error-game-over = 대국이 끝났습니다.
error-not-bare-king = 시간 초과는 상대에게 킹만 남았을 때만 무승부입니다.
error-game-too-long = 한 대국은 변화도를 포함해 최대 { $limit }수입니다.
error-too-many-variations = 한 포지션에서는 최대 { $limit }가지 수를 두어 볼 수 있습니다. 먼저 변화도를 하나 삭제하세요.
error-off-board = 이 판에는 그런 칸이 없습니다
error-empty-square = { $square }에는 아무것도 없습니다.
error-not-yours = { $square }에 있는 것은 내 것이 아닙니다. 지금은 { side } 차례입니다.
error-occupied = { $square } 칸은 이미 차 있습니다.
error-drops-over = 착수는 끝났습니다.
error-pair-unfinished = 먼저 한 쌍을 마무리하세요. 두 번째 돌을 두거나 건너뛰면 됩니다.
error-home-stone-owed = 한 쌍 중 하나는 내 진영에 두어야 합니다.
error-enemy-home = 상대 진영에는 둘 수 없습니다.
error-suicide = { $square }에 두면 그 무리에 활로가 없어 곧바로 잡힙니다.
error-ko = 패는 바로 되따낼 수 없습니다. 이번 차례에는 다른 곳에 두세요.
error-superko = 앞서 나온 흑백 배치가 되풀이되어 동형반복 금지에 걸립니다.
error-no-passing = { last-phase }가 시작된 뒤에는 패스할 수 없습니다.
error-still-dropping = 아직 착수 중이라 이동도 합성도 할 수 없습니다.
error-pile-cannot-move = 더미는 움직이지 않습니다.
error-king-must-wait = 킹은 { last-phase }가 시작될 때까지 움직이지 못합니다.
error-piece-must-wait = 완성된 기물은 { last-phase }가 시작될 때까지 움직이지 못합니다.
error-march-zone = { last-phase }가 시작되기 전에는 완성된 기물이 판의 내 쪽 절반으로만 갈 수 있습니다.
error-out-of-reach = { $from }의 { FORM($piece, "topic") } { $to }에 갈 수 없습니다.
error-blocked = { $from }에서 { $to }까지 가는 길이 막혀 있습니다.
error-no-capture-yet = { last-phase }가 시작되기 전에는 이동해서 잡을 수 없습니다.
error-passive-atom = 이 게임에서는 남은 돌로 잡을 수 없습니다.
error-no-retaliation = 돌은 방금 다른 돌을 잡은 기물만 잡을 수 있습니다.
error-kingless-capture = 킹을 만들기 전에는 이동해서 잡을 수 없습니다.
error-pawn-needs-victim = 폰은 잡을 때만 대각선으로 움직입니다.
error-pawn-zone = 폰은 판의 내 쪽 절반에서 만들어야 하고, { last-phase }가 시작될 때까지 그곳을 벗어날 수 없습니다.
error-pawn-on-last-rank = 폰은 마지막 가로줄에 만들 수 없고, { last-phase }가 시작되기 전에는 그곳에 갈 수도 없습니다.
error-promotion-needed = 마지막 가로줄에 닿은 폰은 승격해야 합니다. 기물을 고르세요.
error-not-a-promotion = 마지막 가로줄에 닿은 폰만 승격합니다.
error-bad-promotion = { FORM($piece, "topic") } 내 폰이 승격할 수 있는 기물이 아닙니다.
error-nothing-to-promote-to = 이 폰은 승격할 기물이 없어 마지막 가로줄에 들어갈 수 없습니다.
error-king-in-check = 그러면 내 킹이 { $square }의 { $piece }에게 체크를 당합니다.
error-king-open-to-retaliation = { $square }의 돌이 반격으로 내 킹을 잡을 수 있습니다.
error-truce =
    { $linedUp ->
        [yes] { last-phase }가 시작되기 전에는 킹을 공격할 수 없는데, 부대가 정렬하면 { $square }의 { FORM($piece, "subject") } { side } 킹을 공격하게 됩니다.
       *[no] { last-phase }가 시작되기 전에는 킹을 공격할 수 없는데, { $square }의 { FORM($piece, "subject") } { side } 킹을 공격하게 됩니다.
    }
error-grace = 아직 체크할 수 없습니다. { last-phase } 초반에는 양쪽 킹에게 짧은 유예가 있습니다.
error-combining-over = 합성할 시간은 끝났습니다.
error-combining-in-check = 체크 상태에서는 합성할 수 없습니다.
error-no-adjacency = 이 게임에서는 쌓아서 합성합니다. 돌이나 기물을 다른 것 위로 옮기세요.
error-no-stacking = 이 게임에는 쌓기가 없습니다. 맞닿은 사슬로 합성하세요.
error-no-catalysts = 이 게임에는 촉매가 없습니다.
error-lone-catalysis = 촉매는 다른 것들을 이어 줄 뿐입니다. 돌이나 기물이 하나뿐이면 이을 필요가 없습니다.
error-unit-count = 합성은 돌이나 기물 1~12개로 1~12개를 만들며, 촉매는 최대 12개입니다.
error-repeated-square = { $square } 칸이 두 번 쓰였습니다.
error-king-cannot-combine = 한번 만든 킹은 합성에 쓸 수 없습니다.
error-not-touching = 하나로 맞닿은 사슬이 아닙니다.
error-atoms-mismatch = 고른 재료는 { $held }인데, 정확히 { $needed }가 필요합니다.
error-pile-too-large = 더미에는 돌을 12개까지 쌓을 수 있습니다.
error-nothing-changes = 그렇게 하면 똑같은 것이 다시 나올 뿐입니다.
error-piece-to-piece = 기물이 그냥 다른 기물로 바뀔 수는 없습니다. 다른 것과 합성하세요.
error-fission-forbidden =
    { $phase ->
        [drop] 착수 중에 할 수 있는 합성은 { $allowed }뿐입니다.
        [combine] 부대를 만드는 동안 할 수 있는 합성은 { $allowed }뿐입니다.
        [chess] { last-phase } 중에 할 수 있는 합성은 { $allowed }뿐입니다.
       *[none] 이 게임에서 할 수 있는 합성은 { $allowed }뿐입니다.
    }
error-king-first = 첫 기물은 킹이어야 합니다. { $cost }가 듭니다.
error-second-king = 킹은 하나만 가질 수 있습니다.
error-not-in-this-game = 이 게임에서는 { FORM($piece, "object") } 만들 수 없습니다.
error-cap-reached =
    { $shared ->
        [yes] 이 게임에서 { FORM($piece, "topic") } 상대와 합쳐 { $cap }개까지만 가질 수 있습니다.
       *[no] 이 게임에서 { FORM($piece, "topic") } { $cap }개까지만 가질 수 있습니다.
    }
error-pawns-line-up = 이 게임에서는 폰을 만들지 않습니다. { last-phase }가 시작되면 남은 돌이 폰이 됩니다.
error-camp-full = 기물은 폰 뒤에 모두 들어가야 하는데, 자리가 { $squares }칸뿐입니다.
error-ladder = { FORM($piece, "object") } 만들려면 킹 말고도 돌 { $size }개 이상으로 된 기물이 있어야 합니다.
error-atoms-removed = 남은 돌과 더미는 이 대국에서 사라졌습니다. 이제 기물만 만들 수 있습니다.
error-bad-placement = { $square }에는 새로 놓을 수 없습니다. 만든 것은 재료가 있던 칸에 놓이고, 자리가 모자랄 때만 옆의 빈칸을 씁니다.
error-meeting-square-empty = 만든 것은 둘이 만나는 { $square }에 놓아야 합니다.
error-no-room = 결과물을 모두 놓기에는 빈칸이 모자랍니다.
error-no-such-piece = { $atoms }로 만드는 기물은 없습니다.
error-missing-prerequisite = { FORM($piece, "object") } 만들려면 먼저 다음 기물이 있어야 합니다: { $needs }.
error-no-castling-right = 캐슬링하려면 움직인 적 없는 킹과 룩이 세로줄 셋 이상 떨어져 있어야 합니다.
error-castling-in-check = 체크 상태에서는 캐슬링할 수 없습니다.
error-castling-through-check = 공격받는 칸을 지나 캐슬링할 수 없습니다. 킹이 { $square }에서 공격받습니다.
error-move-only = { FORM($piece, "topic") } { $to }에 갈 수는 있지만 거기서 잡지는 못합니다.
error-capture-only = { FORM($piece, "topic") } 잡을 때만 { $to }에 갈 수 있습니다.
error-no-screen = { FORM($piece, "subject") } { $to }까지 가는 길에 넘을 것이 없습니다.
error-not-in-hand = 가진 말에 { FORM($piece, "subject") } 없습니다.
error-dead-end = 승격하지 않은 { FORM($piece, "topic") } { $square }에서 더는 움직일 수 없습니다.
error-two-pawns = 그 세로줄의 { $square }에 이미 내 보병이 있습니다.
error-pawn-drop-mate = 보병을 투입해서 체크메이트할 수는 없습니다.
error-outside-zone = 상대 진영에서 시작하거나 끝나는 이동에서만 승격할 수 있습니다.
error-no-promotion-yet = 합성이 끝나기 전에는 승격할 수 없습니다.
error-wrong-promotion =
    { $promoted ->
        [none] { FORM($piece, "topic") } 승격하지 않습니다.
       *[other] { FORM($piece, "topic") } 승격하면 { $promoted }만 될 수 있습니다.
    }

combination-fusion = 기물 하나 만들기
combination-spill = 기물 하나를 만들고 여분의 돌 남기기
combination-exchange = 돌이나 기물 둘을 다른 둘로 바꾸기
combination-regroup = 돌이나 기물 셋 이상을 셋 이상으로 바꾸기
combination-split = 기물이나 더미 하나 쪼개기
