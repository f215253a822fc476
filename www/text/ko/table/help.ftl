help-until =
    { $limit ->
        [stones] 돌이 모두 { $stones }개 놓일 때까지
        [turns] 각자 { $dropTurns }턴 동안
        [both] 돌이 모두 { $stones }개 놓이거나 각자 { $dropTurns }턴을 마칠 때까지
       *[none] 양쪽 모두 패스할 때까지
    }
help-home-rows = 진영({ $home }줄)
help-drop-single =
    { $enemyHome ->
        [closed] { help-until } 상대 { help-home-rows } 밖에 번갈아 돌을 하나씩 둡니다. 바둑처럼 상대 돌을 둘러싸면 따냅니다.
       *[open] { help-until } 번갈아 돌을 하나씩 둡니다. 바둑처럼 상대 돌을 둘러싸면 따냅니다.
    }
help-drop-paired =
    { $enemyHome ->
        [closed] { help-until } 한 턴에 돌을 두 개씩 둡니다. 적어도 하나는 내 { help-home-rows }에 두어야 하고, 상대 진영에는 둘 수 없습니다. 바둑처럼 상대 돌을 둘러싸면 따냅니다.
       *[open] { help-until } 한 턴에 돌을 두 개씩 둡니다. 적어도 하나는 내 { help-home-rows }에 두어야 합니다. 바둑처럼 상대 돌을 둘러싸면 따냅니다.
    }
help-extra-stones = 핸디캡으로 흑이 돌 { $count }개를 먼저 놓고 시작합니다.
help-territory = 그런 다음 내 돌에 더 가까운 빈자리마다 돌을 하나씩 얻습니다.
help-territory-safe = 그런 다음 내 진영의 모든 빈자리와, 두 진영 사이에서 내 돌에 더 가까운 빈자리마다 돌을 하나씩 얻습니다.
help-marks =
    { $mark ->
        [any] 다른 돌 옆에 둔 돌은 와지르(+), 따로 둔 돌은 페르즈(×)가 됩니다.
       *[friends] 내 돌 옆에 둔 돌은 와지르(+), 그 밖의 돌은 페르즈(×)가 됩니다.
    }
help-king-cost = 킹을 만들 { $cost }가 없으면 집니다.
help-build-early =
    { $count ->
        [0] 처음부터 착수 대신 이동하거나 합성할 수 있습니다.
       *[other] 돌이 { $count }개 놓인 뒤에는 착수 대신 이동하거나 합성할 수 있습니다.
    }

help-fuse =
    { $combine ->
        [stacking] 돌을 쌓아 기물을 만듭니다
        [both] 돌을 쌓거나 맞닿은 돌을 합쳐 기물을 만듭니다
       *[adjacency]
            { $touch ->
                [orthogonal] 상하좌우로 맞닿은 돌을 합쳐 기물을 만듭니다
               *[any] 맞닿은 돌(대각선 포함)을 합쳐 기물을 만듭니다
            }
    }
help-build =
    { $count ->
        [0] { help-fuse }. 킹이 가장 먼저입니다.
       *[other] 각자 { $count }턴 동안 { help-fuse }. 킹이 가장 먼저입니다.
    }
help-extra-turns = 핸디캡으로 흑이 먼저 { $count }턴을 더 씁니다.
help-costs = 기물마다 필요한 와지르와 페르즈의 수가 정해져 있습니다.
help-caps =
    { $count ->
        [0] 일부 기물은 개수에 상한이 있습니다.
       *[other] 기물은 종류마다 { $count }개까지 가질 수 있습니다.
    }
help-caps-shared =
    { $count ->
        [0] 일부 기물은 개수에 상한이 있고, 상대의 기물도 함께 셉니다.
        [1] 기물은 양쪽을 통틀어 종류마다 하나뿐입니다. 상대가 만든 기물은 내가 만들 수 없습니다.
       *[other] 기물은 양쪽을 통틀어 종류마다 { $count }개입니다.
    }
help-at-most = 최대 { $count }개
help-ladder = 작은 것부터 차례로 만듭니다. 기물을 만들려면 바로 아래 크기의 기물이 판에 있어야 합니다.
help-needs = 일부 기물은 특정 기물이 먼저 판에 있어야 만들 수 있습니다.
help-fission = 한 번의 합성으로 여러 개를 만들 수 있습니다.
help-catalyst = 내 다른 돌이 소모되지 않고 사슬을 이어 줄 수 있습니다.
help-march =
    { $march ->
        [none] 합성 대신 돌을 옮길 수도 있지만, 기물은 만든 자리에 머뭅니다.
        [half] 합성 대신 돌을 옮기거나, 판의 내 쪽 절반 안에서 기물을 옮길 수도 있습니다. 킹은 못 움직입니다.
       *[anywhere] 합성 대신 돌이나 기물을 옮길 수도 있습니다. 킹은 못 움직입니다.
    }
help-truce = 아직은 이동해서 잡을 수 없고, 킹을 공격해서도 안 됩니다.

help-line-up = 기물은 내 쪽 가장자리로 물러나고, 남은 돌은 그 앞에서 폰이 됩니다.
help-leftovers =
    { $atoms ->
        [removed] { last-phase }가 시작되면 남은 돌은 판에서 사라집니다.
        [capture] { last-phase }에서 남은 돌은 다른 기물처럼 움직이고 잡습니다.
        [retaliate] { last-phase }에서 남은 돌은 움직이고 길을 막으며, 방금 돌을 잡은 기물만 잡을 수 있습니다.
       *[passive] { last-phase }에서 남은 돌은 움직이고 길을 막지만 잡지는 못합니다.
    }
help-chess =
    { $castling ->
        [yes] 체크메이트할 때까지 체스를 둡니다.
       *[no] 체크메이트할 때까지 캐슬링 없이 체스를 둡니다.
    }
help-chess-own-promotions =
    { $castling ->
        [yes] 체크메이트할 때까지 체스를 둡니다. 폰은 처음 내 부대에 있던 기물로만 승격합니다.
       *[no] 체크메이트할 때까지 캐슬링 없이 체스를 둡니다. 폰은 처음 내 부대에 있던 기물로만 승격합니다.
    }
help-shogi = 체크메이트할 때까지 쇼기를 둡니다. 잡은 기물은 내 것으로 투입할 수 있고, 기물은 상대 진영에서 승격할 수 있습니다.
help-grace =
    { $count ->
        [1] 첫 턴에는 양쪽 모두 체크할 수 없습니다.
       *[other] 처음 { $count }턴 동안은 양쪽 모두 체크할 수 없습니다.
    }
help-build-on =
    { $count ->
        [0] 이동 대신 계속 합성할 수도 있습니다.
       *[other] { $count }턴 동안은 이동 대신 합성할 수도 있습니다.
    }

help-together = 어느 차례에나 착수, 합성, 이동 중 하나를 할 수 있고, 체크메이트하면 이깁니다.
help-together-king = 킹을 만들기 전에는 내 기물이 아무것도 공격하지 못합니다. 착수가 끝날 때 킹이 없으면 집니다.

help-goal-claim = 돌을 두어 상대보다 판을 넓게 차지하세요.
help-goal-points = 차지한 자리는 모두 돌이 되고, 그 돌로 부대를 만듭니다.
help-goal-gather = 부대의 재료가 될 돌을 두고, 상대 돌은 둘러싸서 따내세요.
help-goal-pawns = 남은 돌은 세로줄마다 하나씩 폰이 됩니다.
help-goal-squares = { last-phase-title }는 기물이 서 있는 자리 그대로 시작됩니다.
