control-first = Aller au début
control-previous = Reculer
control-next = Avancer
control-last = Aller à la fin
control-flip = Retourner le plateau

hand-of = Main des { side }
hand-piece = { $piece }, { $count } en main

spoken-taken = Prises : { $squares }.
spoken-used = Cases utilisées : { $squares }.
spoken-territory =
    Le territoire donne { $count ->
        [one] { $count } pierre
       *[other] { $count } pierres
    } aux { side }.
spoken-check = Les { side } sont en échec.
spoken-building-begins = La pose est terminée, la construction commence.
spoken-chess-begins = Place { last-phase.at }.
spoken-result = { $headline }. { $reason }
spoken-board = Un plateau de { $size } sur { $size }.
spoken-side = { side } : { $pieces }.
spoken-side-empty = { side } : rien.
spoken-hand = En main : { $pieces }.
spoken-pile = Pile de { $stones }
spoken-held =
    { $count ->
        [one] { $piece }
       *[other] { $piece } × { $count }
    }
