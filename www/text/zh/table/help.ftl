help-until =
    { $limit ->
        [stones] 直到共落下{ $stones }颗
        [turns] 直到各下满{ $dropTurns }回合
        [both] 直到共落下{ $stones }颗或各下满{ $dropTurns }回合
       *[none] 直到双方都停一手
    }
help-home-rows = 营地（靠边的{ $home }行）
help-drop-single =
    { $enemyHome ->
        [closed] 双方轮流在对方{ help-home-rows }以外落下一颗棋石，{ help-until }；和围棋一样，围住的子会被提掉。
       *[open] 双方轮流落下一颗棋石，{ help-until }；和围棋一样，围住的子会被提掉。
    }
help-drop-paired =
    { $enemyHome ->
        [closed] 每回合落下两颗棋石，至少一颗在己方{ help-home-rows }，且都不能在对方营地，{ help-until }；和围棋一样，围住的子会被提掉。
       *[open] 每回合落下两颗棋石，至少一颗在己方{ help-home-rows }，{ help-until }；和围棋一样，围住的子会被提掉。
    }
help-extra-stones = 作为让棋，黑方开局多下{ $count }颗棋石。
help-territory = 之后，每个离你的棋石更近的空点，都会给你一颗棋石。
help-territory-safe = 之后，己方营地的每个空点，以及两个营地之间离你的棋石更近的空点，都会给你一颗棋石。
help-marks =
    { $mark ->
        [any] 紧挨任何棋石落下的是直石（+），单独落下的是斜石（×）。
       *[friends] 紧挨己方棋石落下的是直石（+），其余都是斜石（×）。
    }
help-king-cost = 你需要{ $cost }来合成王，否则判负。
help-build-early =
    { $count ->
        [0] 从一开始，你就可以不落子，改为走子或合成。
       *[other] 落下{ $count }颗棋石后，你可以不落子，改为走子或合成。
    }

help-fuse =
    { $combine ->
        [stacking] 把棋石叠放起来合成棋子
        [both] 用叠放或相邻的棋石合成棋子
       *[adjacency]
            { $touch ->
                [orthogonal] 把上下左右相邻的棋石合成棋子
               *[any] 把相邻（斜角也算）的棋石合成棋子
            }
    }
help-build =
    { $count ->
        [0] 从王开始，{ help-fuse }。
       *[other] 双方各有{ $count }回合，{ help-fuse }，王要最先合成。
    }
help-extra-turns = 作为让棋，黑方先多走{ $count }回合。
help-costs = 每种棋子都有造价，以直石和斜石计。
help-caps =
    { $count ->
        [0] 有些棋子有数量限制。
       *[other] 每种棋子你最多有{ $count }枚。
    }
help-caps-shared =
    { $count ->
        [0] 有些棋子有数量限制，对手的也计算在内。
        [1] 每种棋子双方合计只有一枚：对手合成了，你就不能再合成。
       *[other] 每种棋子双方合计只有{ $count }枚。
    }
help-at-most = 最多{ $count }枚
help-ladder = 逐级合成：要合成一种棋子，盘上须先有小一级的棋子。
help-needs = 有些棋子要求盘上先有特定的其他棋子。
help-fission = 一次合成可以有多个结果。
help-catalyst = 你的其他棋石可以把链连起来，自身不会被用掉。
help-march =
    { $march ->
        [none] 你也可以改为移动棋石，但棋子合成后须留在原地。
        [half] 你也可以改为移动棋石，或在己方半场移动棋子，但王不能动。
       *[anywhere] 你也可以改为移动棋石或棋子，但王不能动。
    }
help-truce = 此时还不能靠走子来吃子，双方的王也不能受到攻击。

help-line-up = 你的棋子退回己方底线一侧，剩余的棋石变成兵，排在它们前面。
help-leftovers =
    { $atoms ->
        [removed] { last-phase }开始时，剩余的棋石离开棋盘。
        [capture] 在{ last-phase }阶段，剩余的棋石和棋子一样可以走子、吃子。
        [retaliate] 在{ last-phase }阶段，剩余的棋石可以移动和挡路，但只能吃刚吃掉棋石的棋子。
       *[passive] 在{ last-phase }阶段，剩余的棋石可以移动和挡路，但不能吃子。
    }
help-chess =
    { $castling ->
        [yes] 下国际象棋，将杀者胜。
       *[no] 下国际象棋，将杀者胜，没有王车易位。
    }
help-chess-own-promotions =
    { $castling ->
        [yes] 下国际象棋，将杀者胜；兵只能升变为己方军队开战时拥有的棋子。
       *[no] 下国际象棋，将杀者胜，没有王车易位；兵只能升变为己方军队开战时拥有的棋子。
    }
help-shogi = 下将棋，将杀者胜：吃掉的棋子归你，可以再打入；棋子在对方营地可以升变。
help-grace =
    { $count ->
        [1] 双方在各自的第一回合都不能将军。
       *[other] 双方在各自的前{ $count }回合都不能将军。
    }
help-build-on =
    { $count ->
        [0] 你可以不走子，继续合成。
       *[other] 接下来的{ $count }回合，你仍可以不走子，改为合成。
    }

help-together = 每回合都可以落子、合成或走子，将杀者胜。
help-together-king = 有王之前，你的棋子不能攻击；落子结束时仍没有王，则判负。

help-goal-claim = 落下棋石，争取比对手占到更多地盘。
help-goal-points = 你占到的每个点都会变成棋石，棋石用来组建军队。
help-goal-gather = 落下组建军队所需的棋石，并围住对手的棋石把它们提掉。
help-goal-pawns = 剩余的棋石会变成兵，每列一个。
help-goal-squares = { last-phase-title }开始时，棋子就留在当时的位置。
