field-misfits = フィールド「{ $field }」はこの局面に合いません

error-position-too-long = 局面テキストが{ $limit }文字を超えています。
error-position-syntax-empty = 局面が空です。
error-position-syntax-later-version = この局面の形式はバージョン{ $version }です。開くにはgoChessを更新してください。
error-position-syntax-rank-count = 盤は「/」で区切った5〜19段で表します。この盤は{ $ranks }段です。
error-position-syntax-rank-too-wide = { $rank }段目が長すぎて、どの盤にも収まりません。
error-position-syntax-bad-unit = { $rank }段目の「{ $text }」は、石でも駒でもありません。
error-position-syntax-shogi-piece = { $square }の駒はset=shogi用です。
error-position-syntax-foreign-piece = { $square }の駒は別のルールのものです。
error-position-syntax-no-side = 盤の後に手番（wかb）が必要です。
error-position-syntax-no-phase = 手番の後にフェーズ（drop、combine、chess、togetherのいずれか）が必要です。
error-position-syntax-bad-side = 手番はwかbです。「{ $text }」は使えません。
error-position-syntax-bad-phase = フェーズはdrop、combine、chess、togetherのいずれかです。「{ $text }」は使えません。
error-position-syntax-bad-field = 局面のフィールド「{ $text }」は不明か、値が正しくありません。
error-position-syntax-fen-en-passant = 「{ $text }」は、FENのアンパッサンのマスとして正しくありません。
error-position-syntax-fen-clock = 「{ $text }」は、FENのハーフムーブ数として正しくありません。
error-position-syntax-fen-move-number = 「{ $text }」は、FENの手数として正しくありません。
error-position-syntax-fen-extra-field = FENのフィールドは6つなので、「{ $text }」は余分です。
error-position-syntax-sfen-piece = SFENに「{ $text }」という駒はありません。
error-position-syntax-sfen-side = SFENの手番はbかwです。「{ $text }」は使えません。
error-position-syntax-sfen-hands = SFENの持ち駒が、駒のない数字で終わっています。
error-position-syntax-sfen-move-number = 「{ $text }」は、SFENの手数として正しくありません。
error-position-syntax-sfen-extra-field = SFENのフィールドは4つなので、「{ $text }」は余分です。
error-rank-width = { $rank }段目は{ $squares }マスですが、{ $ranks }段の盤では各段に{ $ranks }マスが必要です。
error-wrong-size = 盤は{ $found }段ですが、ルールはsize={ $expected }です。
error-bad-square = { $square }は盤の外にあるか、二重に置かれています。
error-bad-pile = { $square }の山の石は2〜12個にしてください。
error-no-such-phase = このルールに「{ $phase }」というフェーズはありません。
error-two-kings = { side }の{ last-phase.king }が、{ $first }と{ $second }に2個あります。
error-missing-king = { side }の{ last-phase.king }がありません。{ last-phase.king }なしでは{ last-phase }を指せません。
error-unpromoted-pawn = { $square }のポーンが最終段にいます。
error-opposite-check = { side }の手番ではないのに、{ side }が{ $square }から{ last-phase.check }されています。
error-broken-truce = 休戦違反です。{ last-phase }が始まる前に、{ side }の{ last-phase.king }が{ $square }から攻撃されています。
error-impossible-field-no-hands = { field-misfits }。このルールにはset=shogiがありません。
error-impossible-field-early-hands = { field-misfits }。最後のフェーズより前に持ち駒はできません。
error-impossible-field-never-in-hand = { field-misfits }。成駒と玉は持ち駒にできません。
error-impossible-field-too-many-in-hand = { field-misfits }。持ち駒は合わせて999枚までです。
error-impossible-field-first-stone-left-check = { field-misfits }。1個目の石の後も、自分の{ last-phase.king }が{ last-phase.check }されたままです。
error-impossible-field-no-castling = { field-misfits }。このルールにはcastling=yesがありません。
error-impossible-field-before-chess = { field-misfits }。これはチェスのフェーズ用です。
error-impossible-field-misplaced-rook = { field-misfits }。キャスリングできるルークは、キングと同じ段で3列以上離れている必要があります。
error-impossible-field-no-pair = { field-misfits }。石を2個打っている途中ではありません。
error-impossible-field-no-stone-yet = { field-misfits }。この手番ではまだ石を打っていません。
error-impossible-field-two-new-kos = { field-misfits }。1個の石でできるコウは1つまでです。
error-impossible-field-drops-over = { field-misfits }。石打ちは終わっています。
error-impossible-field-no-pass = { field-misfits }。直前の手番がパスだったはずはありません。
error-impossible-field-just-dropped = { field-misfits }。石が打たれた直後です。
error-impossible-field-no-repetition = { field-misfits }。同形反復はチェスの手番でしか起こりません。
error-impossible-field-no-capture = { field-misfits }。そこで相手の駒が直前に石を取ったはずはありません。
error-impossible-field-no-advance = { field-misfits }。そこへ相手のポーンが直前に進んだはずはありません。
error-dead-piece = { $square }の駒は行き所がありません。成駒にするか、別の場所に置いてください。
error-doubled-pawns = { $first }と{ $second }の歩が二歩になっています。
error-early-promotion = まだ駒作りの途中なのに、{ $square }の駒が成っています。
error-early-pawn = { $square }にポーンがありますが、このゲームでは{ last-phase }が始まるまでポーンは現れません。
error-camp-overfull = { side }には整列する駒が{ $pieces }個ありますが、ポーンの後ろに入るのは{ $squares }個までです。
