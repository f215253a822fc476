field-misfits = 字段“{ $field }”与此局面不符

error-position-too-long = 局面文本超过了{ $limit }个字符。
error-position-syntax-empty = 局面是空的。
error-position-syntax-later-version = 此局面使用第{ $version }版格式。请更新goChess后再打开。
error-position-syntax-rank-count = 棋盘应有5到19行，以“/”分隔，而这里有{ $ranks }行。
error-position-syntax-rank-too-wide = 第{ $rank }行太长，任何棋盘都放不下。
error-position-syntax-bad-unit = 第{ $rank }行中的“{ $text }”既不是棋石，也不是棋子。
error-position-syntax-shogi-piece = { $square }上的棋子属于set=shogi。
error-position-syntax-foreign-piece = { $square }上的棋子属于其他规则。
error-position-syntax-no-side = 棋盘之后必须写明行棋方：w或b。
error-position-syntax-no-phase = 行棋方之后必须写明阶段：drop、combine、chess或together。
error-position-syntax-bad-side = 行棋方必须是w或b，不能是“{ $text }”。
error-position-syntax-bad-phase = 阶段必须是drop、combine、chess或together，不能是“{ $text }”。
error-position-syntax-bad-field = 局面中的字段“{ $text }”无法识别，或取值有误。
error-position-syntax-fen-en-passant = “{ $text }”不是有效的FEN吃过路兵目标格。
error-position-syntax-fen-clock = “{ $text }”不是有效的FEN半回合计数。
error-position-syntax-fen-move-number = “{ $text }”不是有效的FEN回合数。
error-position-syntax-fen-extra-field = FEN只有六个字段，“{ $text }”是多余的。
error-position-syntax-sfen-piece = SFEN中没有“{ $text }”这种棋子。
error-position-syntax-sfen-side = SFEN的行棋方应为b或w，不能是“{ $text }”。
error-position-syntax-sfen-hands = SFEN的持驹以数字结尾，后面缺少棋子。
error-position-syntax-sfen-move-number = “{ $text }”不是有效的SFEN手数。
error-position-syntax-sfen-extra-field = SFEN只有四个字段，“{ $text }”是多余的。
error-rank-width = 第{ $rank }行有{ $squares }格，但{ $ranks }行的棋盘每行都应有{ $ranks }格。
error-wrong-size = 棋盘有{ $found }行，但规则中写的是size={ $expected }。
error-bad-square = { $square }不在棋盘上，或被重复放了子。
error-bad-pile = { $square }上的石堆必须有2到12颗棋石。
error-no-such-phase = 这套规则没有“{ $phase }”阶段。
error-two-kings = { side }有两个王，分别在{ $first }和{ $second }。
error-missing-king = { side }没有王，而没有王就无法下{ last-phase }。
error-unpromoted-pawn = { $square }的兵位于对方底线。
error-opposite-check = { side }正被{ $square }的子将军，却没有轮到{ side }走。
error-broken-truce = 违反休战规则：{ last-phase }尚未开始，{ side }的王就受到了来自{ $square }的攻击。
error-impossible-field-no-hands = { field-misfits }：这套规则没有设置set=shogi。
error-impossible-field-early-hands = { field-misfits }：最后阶段之前不会吃子。
error-impossible-field-never-in-hand = { field-misfits }：持驹只能是未升变的棋子，且不能是王。
error-impossible-field-too-many-in-hand = { field-misfits }：持驹最多999枚。
error-impossible-field-first-stone-left-check = { field-misfits }：第一颗棋石落下后，己方的王仍被将军。
error-impossible-field-no-castling = { field-misfits }：这套规则没有设置castling=yes。
error-impossible-field-before-chess = { field-misfits }：它只用于国际象棋阶段。
error-impossible-field-misplaced-rook = { field-misfits }：可易位的车须与王在同一行，且相距至少三列。
error-impossible-field-no-pair = { field-misfits }：当前并没有在成对落子。
error-impossible-field-no-stone-yet = { field-misfits }：本回合还没有落子。
error-impossible-field-two-new-kos = { field-misfits }：一颗棋石最多形成一个劫。
error-impossible-field-drops-over = { field-misfits }：落子阶段已结束。
error-impossible-field-no-pass = { field-misfits }：上一回合不可能是停一手。
error-impossible-field-just-dropped = { field-misfits }：刚刚落下了一颗棋石。
error-impossible-field-no-repetition = { field-misfits }：只有国际象棋阶段的回合才会因局面重复而终局。
error-impossible-field-no-capture = { field-misfits }：那里不可能有刚吃掉棋石的对方棋子。
error-impossible-field-no-advance = { field-misfits }：不可能有对方的兵刚挺进到那里。
error-dead-piece = { $square }上的棋子再也无法移动，必须升变或放在别处。
error-doubled-pawns = { $first }和{ $second }的步兵在同一列。
error-early-promotion = { $square }上的棋子已升变，但合成阶段还没有结束。
error-early-pawn = { $square }上有一个兵，但本局的兵要到{ last-phase }开始时才出现。
error-camp-overfull = { side }有{ $pieces }枚棋子要列阵，但兵的后面只有{ $squares }个位置。
