option-size = 棋盘大小
option-size-number = 棋盘为{ $count }×{ $count }。

option-home = 营地深度
option-home-number =
    { $count ->
        [1] 己方底线所在的一行是你的营地。
       *[other] 最靠近你的{ $count }行是你的营地。
    }

option-drops = 落子
option-drops-single = 每回合落一颗棋石。
    .name = 单颗
option-drops-paired = 每回合落两颗棋石，至少一颗在己方营地。
    .name = 成对

option-enemy-home = 对方营地
option-enemy-home-open = 可以在对方营地落子。
    .name = 开放
option-enemy-home-closed = 不能在对方营地落子。
    .name = 封闭

option-mark = 标记
option-mark-friends = 紧挨己方棋石或棋子落下的是直石（+），其余都是斜石（×）。
    .name = 己方
option-mark-any = 紧挨任何一方的棋石或棋子落下的是直石（+），其余都是斜石（×）。
    .name = 任意

option-ko = 劫
option-ko-simple = 不能在紧接着的回合提回劫。
    .name = 普通
option-ko-superko = 除普通的劫以外，落子也不能重现之前的黑白棋形。
    .name = 禁全同

option-stones = 棋石数
option-stones-number = 双方共落下{ $count }颗棋石后，落子结束。
option-stones-none = 棋石数量不限。
    .name = 不限

option-drop-turns = 落子回合
option-drop-turns-number = 双方各下满{ $count }回合后，落子结束。
option-drop-turns-none = 落子回合数不限。
    .name = 不限

option-combine = 合成方式
option-combine-adjacency = 棋石和棋子相邻连成一条链时可以合成。
    .name = 相邻
option-combine-stacking = 棋石或棋子走到另一个上面时可以合成。
    .name = 叠放
option-combine-both = 棋石和棋子相邻成链，或一个走到另一个上面时，都可以合成。
    .name = 均可

option-touch = 相邻
option-touch-any = 棋石和棋子上下左右或斜角相接，都算相邻。
    .name = 任意
option-touch-orthogonal = 棋石和棋子只有上下左右相接才算相邻。
    .name = 仅直向

option-combine-turns = 合成回合
option-combine-turns-number =
    { $count ->
        [0] 落子一结束，{ last-phase-title }就开始。
       *[other] 双方各有{ $count }回合来组建军队。
    }
option-combine-turns-auto = 黑方每有两个落子回合，双方就各有三个合成回合。
    .name = 自动

option-fission = 裂变
option-fission-none = 每次合成只有一个结果。
    .name = 无
option-fission-free = 棋石和棋子可以任意重新组合，只要直石和斜石的数量不变。
    .name = 自由
option-fission-exchange = 两个棋石或棋子可以变成另外两个。
    .name = 置换
option-fission-regroup = 至少三个棋石或棋子可以变成另外至少三个。
    .name = 重组
option-fission-spill = 合成新棋子时，可以留下多余的棋石。
    .name = 留余
option-fission-split = 一枚棋子或一个石堆可以拆成多个。
    .name = 拆分

option-catalyst = 催化子
option-catalyst-yes = 你的其他棋石和棋子可以把链连起来，自身不会被用掉。
    .name = 有
option-catalyst-no = 链中的子会全部用掉。
    .name = 无

option-build-order = 合成顺序
option-build-order-free = 合成王之后，其他棋子顺序不限。
    .name = 自由
option-build-order-ladder = 要合成一种棋子，除了王以外，须先有一枚只小一级或更大的棋子。
    .name = 逐级

option-sliders = 滑行棋子
option-sliders-full = 没有九格象和九格车。
    .name = 不限距离
option-sliders-nine = 有九格象和九格车，每种不限距离的滑行要多花一颗棋石。
    .name = 九格

option-atoms = 散石
option-atoms-passive = 在{ last-phase }阶段，散石可以移动和挡路，但不能吃子或将军。
    .name = 被动
option-atoms-retaliate = 在{ last-phase }阶段，散石只能吃刚刚吃掉另一颗棋石的棋子。
    .name = 反击
option-atoms-capture = 在{ last-phase }阶段，散石和棋子一样可以吃子、将军。
    .name = 可吃子
option-atoms-removed =
    { $lineUp ->
        [yes] { last-phase }开始时，没能排进兵线的散石和石堆离开棋盘。
       *[no] { last-phase }开始时，散石和石堆离开棋盘。
    }
    .name = 移除

option-pawn-steps = 兵的步数
option-pawn-steps-number =
    { $count ->
        [1] 兵每次只能前进一格。
       *[other] 在己方营地的兵最多可以前进{ $count }格。
    }

option-pawn-zone = 兵的区域
option-pawn-zone-half = 兵在己方半场合成，{ last-phase }开始之前不能离开。
    .name = 半场
option-pawn-zone-anywhere = 除对方底线外，兵可以在任何位置合成。
    .name = 任意位置

option-promotion = 升变
option-promotion-army = 兵可以升变为己方军队拥有过的棋子。
    .name = 己方兵种
option-promotion-any = 兵可以升变为任何能合成的棋子。
    .name = 任意

option-grace = 保护期
option-grace-number =
    { $count ->
        [0] 从{ last-phase }的第一步起就可以将军。
       *[other] { last-phase }开始后的{ $count }回合内，双方都不能将军。
    }

option-schedule = 阶段
option-schedule-phases = 先落子，再合成棋子，最后下{ last-phase }。
    .name = 分阶段
option-schedule-together = 只有一个阶段：每回合都可以落子、合成或走子。
    .name = 同时进行

option-combine-from = 提前合成
option-combine-from-number =
    { $count ->
        [0] 从一开始，就可以不落子，改为走子或合成。
       *[other] 落下{ $count }颗棋石后，可以不落子，改为走子或合成。
    }
option-combine-from-none = 落子结束之前，不能走子或合成。
    .name = 无

option-combine-until = 延长合成
option-combine-until-number =
    { $count ->
        [0] { last-phase }开始后就不能再合成。
       *[other] { last-phase }的前{ $count }回合仍可合成。
    }
option-combine-until-always = 整个{ last-phase }阶段都可以合成。
    .name = 始终

option-chess-fission = { last-phase }阶段的裂变
option-chess-fission-yes = 裂变规则在{ last-phase }阶段同样适用。
    .name = 有
option-chess-fission-no = 在{ last-phase }阶段，每次合成只有一个结果。
    .name = 无

option-quiet-turns = 自然限着
option-quiet-turns-number = 双方连续{ $count }回合没有吃子、动兵、落子或打入，判和。
quiet-turns-end-drops = 同样多的回合无人落子，则落子阶段结束。

option-castling = 王车易位
option-castling-yes = 未动过的王可以与同一行、相距至少三列且未动过的车易位。
    .name = 有
option-castling-no = 没有王车易位。
    .name = 无

option-territory = 地盘
option-territory-none = 空点不算数。
    .name = 不计
option-territory-filled = 落子结束时，每个空点填上离它较近一方的棋石。
    .name = 填子

option-cap = 上限
option-cap-number =
    { $shared ->
        [yes] { $ownCaps ->
                [yes] 每种棋子双方合计最多{ $count }枚，另设上限的除外。
               *[no] 每种棋子双方合计最多{ $count }枚。
            }
       *[no] { $ownCaps ->
                [yes] 每种棋子你最多有{ $count }枚，另设上限的除外。
               *[no] 每种棋子你最多有{ $count }枚。
            }
    }
option-cap-none =
    { $ownCaps ->
        [yes] 只有单独设了上限的棋子才有数量限制。
       *[no] 每种棋子的数量不限。
    }
    .name = 不限

option-march = 行军
option-march-anywhere = { last-phase }开始之前，合成好的棋子可以走到任何位置。
    .name = 任意位置
option-march-half = { last-phase }开始之前，合成好的棋子只能走到己方半场。
    .name = 半场
option-march-none = { last-phase }开始之前，合成好的棋子不能移动。
    .name = 禁止

option-extra-stones = 让子
option-extra-stones-number =
    { $count ->
        [0] 双方都没有额外的棋石。
       *[other] 作为让棋，黑方开局多下{ $count }颗棋石。
    }

option-extra-turns = 让回合
option-extra-turns-number =
    { $count ->
        [0] 双方的合成回合数相同。
       *[other] 作为让棋，黑方先合成，并多出{ $count }回合。
    }

option-set = 棋子
option-set-chess = 棋石合成为国际象棋棋子。
    .name = 国际象棋
option-set-shogi = 棋石合成为将棋棋子。吃掉的棋子可以再打入，多数棋子能在对方营地升变。
    .name = 将棋

option-draws = 和棋
option-draws-automatic = 同一局面反复出现，或双方都只剩单王时，对局结束。
    .name = 自动
option-draws-claimed = 局面重复或只剩单王时对局照常继续，直到棋手自行结束。
    .name = 须提出

option-line-up = 列阵
option-line-up-yes = { last-phase }开始时，你的棋子退回己方底线一侧，剩余的棋石变成兵，排在它们前面。
    .name = 有
option-line-up-no = 国际象棋开始时，棋子就留在当时的位置。
    .name = 无

option-shared-caps = 共用上限
option-shared-caps-yes = 上限把双方的棋子合在一起计算，对手占掉的名额，你就不能再用。
    .name = 是
option-shared-caps-no = 双方的棋子各自计算上限。
    .name = 否

option-safe-home = 安全营地
option-safe-home-yes = 营地归你所有：落子结束时，其中的空点全部归你。
    .name = 是
option-safe-home-no = 营地里的空点和其他空点一样，归较近的一方。
    .name = 否

options-section-game = 对局
options-section-drop = 落子
options-section-combine = 合成
options-section-chess = { last-phase-title }
