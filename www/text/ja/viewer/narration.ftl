control-first = 最初へ
control-previous = 1手戻る
control-next = 1手進む
control-last = 最後へ
control-flip = 盤を反転

hand-of = { side }の持ち駒
hand-piece = { $piece }、持ち駒に{ $count }枚

spoken-taken = 取った場所：{ $squares }。
spoken-used = 使った場所：{ $squares }。
spoken-territory = { side }は地から石を{ $count }個得ます。
spoken-check = { side }が{ last-phase.check }されています。
spoken-building-begins = 石打ちが終わり、駒作りが始まります。
spoken-chess-begins = { last-phase-title }が始まります。
spoken-result = { $headline }。{ $reason }
spoken-board = 縦{ $size }、横{ $size }の盤です。
spoken-side = { side }：{ $pieces }。
spoken-side-empty = { side }：なし。
spoken-hand = 持ち駒：{ $pieces }。
spoken-pile = { $stones }の山
spoken-held =
    { $count ->
        [1] { $piece }
       *[other] { $piece }{ $count }枚
    }
