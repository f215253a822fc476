phase-drop = 落子
phase-combine = 合成
phase-chess = { last-phase-title }
phase-together = 同时进行

wazirs = { $count }颗直石
ferzes = { $count }颗斜石
no-atoms = 0颗棋石
from-leftovers = 由剩余棋石变成
shared-caps-note = 共用上限把双方的棋子合在一起计算。
castling-dropped = 这套规则没有王车易位，因此已忽略该FEN中的易位权。

piece-on-square = { $piece }（{ $square }）
action-drop =
    { $taken ->
        [0] { side }在{ $square }落子。
        [1] { side }在{ $square }落子，提掉{ $victim }。
       *[other] { side }在{ $square }落子，提掉{ $taken }颗棋石。
    }
action-drop-pair =
    { $taken ->
        [0] { side }在{ $square }落子。
        [1] { side }在{ $square }落子，提掉{ $victim }。
       *[other] { side }在{ $square }落子，提掉{ $taken }颗棋石。
    }
action-move =
    { $taken ->
        [0] { side }的{ $piece }从{ $from }走到{ $to }。
        [1] { side }的{ $piece }从{ $from }走到{ $to }，吃掉{ $victim }。
       *[other] { side }的{ $piece }从{ $from }走到{ $to }，吃掉{ $taken }枚棋子。
    }
action-move-and-make =
    { $taken ->
        [0] { side }的{ $piece }从{ $from }走到{ $to }，变为{ $placed }。
       *[other] { side }的{ $piece }从{ $from }走到{ $to }，吃掉{ $victim }，并变为{ $placed }。
    }
action-castle = { side }的王与{ $rook }的车易位，从{ $from }走到{ $to }。
action-hand = { side }打入{ $placed }。
action-combine = { side }合成了{ $placed }。
action-pass = { side }停一手。
action-resign = { side }认输。
action-timeout = { side }超时。
action-draw = { side }同意和棋。
line-up-pawns = 两军列阵，白方有{ $white }个兵，黑方有{ $black }个兵。

result-win = { side }获胜
result-draw = 和棋
result-recorded = 棋谱记录的结果是{ $result }。
reason-checkmate = 将杀。
reason-stalemate = { side }无棋可走。
    .drawn = 逼和：无棋可走，又未被将军。
reason-material = 盘上已没有能将军的棋子。
reason-repetition = 同一局面反复出现。
reason-perpetual-check = { side }长将，造成局面反复出现。
reason-quiet = 长时间未吃子，也未动兵。
reason-resignation = { side }认输。
reason-time = { side }超时。
    .drawn = 一方超时，但对方只剩单王。
reason-agreement = 双方同意和棋。
reason-no-king = { side }未能及时合成王。
    .drawn = 双方都没有王。
