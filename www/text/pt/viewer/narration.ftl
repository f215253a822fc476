control-first = Ir para o início
control-previous = Voltar um passo
control-next = Avançar um passo
control-last = Ir para o fim
control-flip = Girar o tabuleiro
hand-of = Mão das { side.lower }
hand-piece = { $piece }, { $count } na mão
spoken-taken = Capturas: { $squares }.
spoken-used = Usadas: { $squares }.
spoken-territory =
    O território dá às { side.lower } { $count ->
        [0] { $count } pedras
        [one] { $count } pedra
       *[other] { $count } pedras
    }.
spoken-check = As { side.lower } estão em xeque.
spoken-building-begins = A colocação terminou, e começa a construção.
spoken-chess-begins = Começa o { last-phase }.
spoken-result = { $headline }. { $reason }
spoken-board = Um tabuleiro de { $size } por { $size }.
spoken-side = { side }: { $pieces }.
spoken-side-empty = { side }: nada.
spoken-hand = Na mão: { $pieces }.
spoken-pile = Pilha de { $stones }
spoken-held =
    { $count ->
        [one] { $piece }
       *[other] { $piece } × { $count }
    }
