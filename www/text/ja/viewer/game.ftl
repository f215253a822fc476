phase-drop = 石打ち
phase-combine = 駒作り
phase-chess = { last-phase-title }
phase-together = 同時進行

wazirs = ワジール{ $count }個
ferzes = フェルズ{ $count }個
no-atoms = 石0個
from-leftovers = 余った石から
shared-caps-note = 共有上限では、双方の駒を合わせて数えます。
castling-dropped = このルールにはキャスリングがないため、FENのキャスリング権は除きました。

piece-on-square = { $square }の{ $piece }
action-drop =
    { $taken ->
        [0] { side }が{ $square }に石を打ちました。
        [1] { side }が{ $square }に石を打ち、{ $victim }を取りました。
       *[other] { side }が{ $square }に石を打ち、石を{ $taken }個取りました。
    }
action-drop-pair =
    { $taken ->
        [0] { side }が{ $square }に石を打ちました。
        [1] { side }が{ $square }に石を打ち、{ $victim }を取りました。
       *[other] { side }が{ $square }に石を打ち、石を{ $taken }個取りました。
    }
action-move =
    { $taken ->
        [0] { side }が{ $piece }を{ $from }から{ $to }へ動かしました。
        [1] { side }が{ $piece }を{ $from }から{ $to }へ動かし、{ $victim }を取りました。
       *[other] { side }が{ $piece }を{ $from }から{ $to }へ動かし、駒を{ $taken }個取りました。
    }
action-move-and-make =
    { $taken ->
        [0] { side }が{ $piece }を{ $from }から{ $to }へ動かし、{ $placed }にしました。
       *[other] { side }が{ $piece }を{ $from }から{ $to }へ動かして{ $victim }を取り、{ $placed }にしました。
    }
action-castle = { side }が{ $from }から{ $to }へ、{ $rook }のルークとキャスリングしました。
action-hand = { side }が持ち駒から{ $placed }を打ちました。
action-combine = { side }が{ $placed }を作りました。
action-pass = { side }がパスしました。
action-resign = { side }が投了しました。
action-timeout = { side }の時間が切れました。
action-draw = { side }が引き分けに合意しました。
line-up-pawns = 両部隊が整列しました。ポーンは白{ $white }個、黒{ $black }個です。

result-win = { side }の勝ち
result-draw = 引き分け
result-recorded = 棋譜に記された結果は{ $result }です。
reason-checkmate = { last-phase.mate }です。
reason-stalemate = { side }に指せる手がありません。
    .drawn = ステイルメイトです。{ last-phase.check }されておらず、指せる手もありません。
reason-material = { last-phase.check }できる駒が残っていません。
reason-repetition = 同じ局面が繰り返されました。
reason-perpetual-check = { side }が連続{ last-phase.check }で同じ局面を繰り返しました。
reason-quiet = 駒取りもポーンの動きもない手が長く続きました。
reason-resignation = { side }が投了しました。
reason-time = { side }の時間が切れました。
    .drawn = 時間切れですが、相手には{ last-phase.king }しか残っていません。
reason-agreement = 双方が合意しました。
reason-no-king = { side }は期限までに{ last-phase.king }を作れませんでした。
    .drawn = どちらにも{ last-phase.king }がありません。
