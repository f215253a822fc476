moves-none = Ходов пока не было.
moves-earlier = Предыдущие действия
moves-later = Следующие действия
moves-variation = Вариант
moves-earlier-variations =
    { $count ->
        [one] { $count } предыдущий вариант
        [few] { $count } предыдущих варианта
        [many] { $count } предыдущих вариантов
       *[other] { $count } предыдущих вариантов
    }
moves-more-variations =
    Ещё { $count ->
        [one] { $count } вариант
        [few] { $count } варианта
        [many] { $count } вариантов
       *[other] { $count } вариантов
    }
moves-mover = { piece-of-side }
moves-built = { $piece } { $square }
moves-pass = Пас
moves-resign = { side } сдались
moves-timeout = { side } проиграли по времени
moves-timeout-draw = У { side.genitive } вышло время
moves-draw = Согласились на ничью
moves-inputs = { $built }: сборка из { $inputs }.
moves-inputs-linked = { $built }: сборка из { $inputs }, связь через { $catalysts }.
