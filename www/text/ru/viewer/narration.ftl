control-first = В начало
control-previous = Шаг назад
control-next = Шаг вперёд
control-last = В конец
control-flip = Перевернуть доску
hand-of = Рука { side.genitive }
hand-piece = { $piece }, в руке: { $count }
spoken-taken = Взято: { $squares }.
spoken-used = Использовано: { $squares }.
spoken-territory =
    Территория даёт { side.dative } { $count ->
        [one] { $count } камень
        [few] { $count } камня
        [many] { $count } камней
       *[other] { $count } камней
    }.
spoken-check = Шах { side.dative }.
spoken-building-begins = Выставление окончено, начинается сборка.
spoken-chess-begins = Начинаются { last-phase }.
spoken-result = { $headline }. { $reason }
spoken-board = Доска { $size } на { $size }.
spoken-side = { side }: { $pieces }.
spoken-side-empty = { side }: ничего.
spoken-hand = В руке: { $pieces }.
spoken-pile = Стопка: { $stones }
spoken-held =
    { $count ->
        [1] { $piece }
       *[other] { $piece } × { $count }
    }
