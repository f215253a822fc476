control-first = Ir al inicio
control-previous = Retroceder
control-next = Avanzar
control-last = Ir al final
control-flip = Girar el tablero
hand-of = Reserva de { side.definite }
hand-piece = { $piece }, { $count } en reserva
spoken-taken = Capturas: { $squares }.
spoken-used = Casillas usadas: { $squares }.
spoken-territory =
    El territorio da { $count ->
        [one] { $count } piedra
       *[other] { $count } piedras
    } a { side.definite }.
spoken-check = { side.opening } están en jaque.
spoken-building-begins = Termina la colocación y empieza la construcción.
spoken-chess-begins = Empieza el { last-phase }.
spoken-result = { $headline }. { $reason }
spoken-board = Tablero de { $size } por { $size }.
spoken-side = { side }: { $pieces }.
spoken-side-empty = { side }: nada.
spoken-hand = En reserva: { $pieces }.
spoken-pile = Pila de { $stones }
spoken-held =
    { $count ->
        [one] { $piece }
       *[other] { $piece } × { $count }
    }
