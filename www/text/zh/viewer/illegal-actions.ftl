error-game-over = 对局已结束。
error-not-bare-king = 只有对方仅剩单王时，超时才判和。
error-game-too-long = 一盘对局连同变着最多{ $limit }步。
error-too-many-variations = 同一局面最多只能尝试{ $limit }种着法。请先删除一个变着。
error-off-board = 棋盘上没有这一格
error-empty-square = { $square }上没有子。
error-not-yours = { $square }上的子不是你的：现在轮到{ side }。
error-occupied = { $square }上已经有子了。
error-drops-over = 落子阶段已结束。
error-pair-unfinished = 请先下完这一对：落下第二颗棋石，或者放弃它。
error-home-stone-owed = 每对棋石必须有一颗落在己方营地。
error-enemy-home = 不能在对方营地落子。
error-suicide = 落在{ $square }会立刻被提掉：这块棋一口气也没有。
error-ko = 不能立刻提回这个劫。本回合请下在别处。
error-superko = 这会重现之前的黑白棋形，违反禁全同规则。
error-no-passing = 进入{ last-phase }阶段后不能停一手。
error-still-dropping = 现在仍是落子阶段，还不能走子或合成。
error-pile-cannot-move = 石堆不能移动。
error-king-must-wait = { last-phase }开始之前，王不能移动。
error-piece-must-wait = { last-phase }开始之前，合成好的棋子不能移动。
error-march-zone = { last-phase }开始之前，合成好的棋子只能走到己方半场。
error-out-of-reach = { $from }的{ $piece }走不到{ $to }。
error-blocked = 从{ $from }到{ $to }的路被挡住了。
error-no-capture-yet = { last-phase }开始之前，不能靠走子来吃子。
error-passive-atom = 本局中散石不能吃子。
error-no-retaliation = 棋石只能吃刚刚吃掉另一颗棋石的棋子。
error-kingless-capture = 合成王之前，你不能靠走子来吃子。
error-pawn-needs-victim = 兵只有吃子时才能斜走。
error-pawn-zone = 兵必须在己方半场合成，{ last-phase }开始之前不能离开。
error-pawn-on-last-rank = 兵不能在对方底线合成，{ last-phase }开始之前也不能走到那里。
error-promotion-needed = 兵到达对方底线必须升变：请选择一种棋子。
error-not-a-promotion = 只有到达对方底线的兵才能升变。
error-bad-promotion = 你的兵不能升变为{ $piece }。
error-nothing-to-promote-to = 这个兵没有可升变的棋子，因此不能进入对方底线。
error-king-in-check = 你的王会被{ $square }的{ $piece }将军。
error-king-open-to-retaliation = { $square }的棋石可以反击，吃掉你的王。
error-truce =
    { $linedUp ->
        [yes] { last-phase }开始之前，双方的王都不能受到攻击，而列阵后，{ $square }的{ $piece }会攻击{ side }的王。
       *[no] { last-phase }开始之前，双方的王都不能受到攻击，而{ $square }的{ $piece }会攻击{ side }的王。
    }
error-grace = 现在还不能将军：{ last-phase }开始时，双方的王有一段短暂的保护期。
error-combining-over = 合成时间已结束。
error-combining-in-check = 被将军时不能合成。
error-no-adjacency = 本局靠叠放来合成：把一颗棋石或一枚棋子走到另一个上面。
error-no-stacking = 本局不能叠放：请用相邻成链的子来合成。
error-no-catalysts = 本局没有催化子。
error-lone-catalysis = 催化子只用来连接其他子，单独一颗棋石或一枚棋子无需连接。
error-unit-count = 一次合成使用1到12个棋石或棋子，产出1到12个，催化子最多12个。
error-repeated-square = { $square }被用了两次。
error-king-cannot-combine = 王一旦合成，就不再参与合成。
error-not-touching = 这些子没有连成一条链。
error-atoms-mismatch = 这些子共含{ $held }，但需要恰好{ $needed }。
error-pile-too-large = 一个石堆最多有12颗棋石。
error-nothing-changes = 这样合成，结果和原来一样。
error-piece-to-piece = 棋子不能直接变成另一种棋子：请搭配其他子来合成。
error-fission-forbidden =
    { $phase ->
        [drop] 在落子阶段，合成只能{ $allowed }。
        [combine] 在合成阶段，合成只能{ $allowed }。
        [chess] 在{ last-phase }阶段，合成只能{ $allowed }。
       *[none] 在本局中，合成只能{ $allowed }。
    }
error-king-first = 你的第一枚棋子必须是王，需要{ $cost }。
error-second-king = 你只能有一个王。
error-not-in-this-game = 本局不能合成{ $piece }。
error-cap-reached =
    { $shared ->
        [yes] 本局中{ $piece }有数量限制：双方合计最多{ $cap }枚。
       *[no] 本局中{ $piece }有数量限制：你最多只能有{ $cap }枚。
    }
error-pawns-line-up = 本局不合成兵：{ last-phase }开始时，你剩余的棋石会变成兵。
error-camp-full = 你的棋子必须能排在兵的后面，那里只有{ $squares }个位置。
error-ladder = 要合成{ $piece }，除了王以外，你必须先有一枚至少含{ $size }颗棋石的棋子。
error-atoms-removed = 散石和石堆已退出本局：现在只能合成棋子。
error-bad-placement = 合成结果不能放在{ $square }。它应放在所用棋石原来的位置，只有放不下时，才能占用旁边的空格。
error-meeting-square-empty = 合成结果必须放在两子相遇的{ $square }。
error-no-room = 这里空格太少，放不下这么多合成结果。
error-no-such-piece = 没有棋子是由{ $atoms }合成的。
error-missing-prerequisite = 要合成{ $piece }，必须先有{ $needs }。
error-no-castling-right = 易位要求王和车都未动过，且相距至少三列。
error-castling-in-check = 被将军时不能易位。
error-castling-through-check = 易位时王不能经过受攻击的格子：它会在{ $square }受到攻击。
error-move-only = { $piece }可以走到{ $to }，但不能在那里吃子。
error-capture-only = { $piece }只有吃子时才能走到{ $to }。
error-no-screen = { $piece }没有可越过的子，跳不到{ $to }。
error-not-in-hand = 你的持驹中没有{ $piece }。
error-dead-end = 未升变的{ $piece }到了{ $square }就再也不能动了。
error-two-pawns = 这一列已经有你的步兵了，在{ $square }。
error-pawn-drop-mate = 不能打入步兵将杀（打步诘）。
error-outside-zone = 只有起点或终点在对方营地的着法才能升变。
error-no-promotion-yet = 合成阶段结束之前不能升变。
error-wrong-promotion =
    { $promoted ->
        [none] { $piece }不能升变。
       *[other] { $piece }只能升变为{ $promoted }。
    }

combination-fusion = 产出一枚棋子
combination-spill = 产出一枚棋子并留下多余的棋石
combination-exchange = 把两个棋石或棋子变成另外两个
combination-regroup = 把至少三个棋石或棋子重组为至少三个
combination-split = 拆开一枚棋子或一个石堆
