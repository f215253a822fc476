time-owner =
    { $side ->
        [white] У белых
        [black] У чёрных
       *[both] У каждой стороны
    }
time-minutes =
    { $count ->
        [one] { $count } минута
        [few] { $count } минуты
        [many] { $count } минут
       *[other] { $count } минуты
    }
time-seconds =
    { $count ->
        [one] { $count } секунда
        [few] { $count } секунды
        [many] { $count } секунд
       *[other] { $count } секунды
    }
time-periods =
    { $periods ->
        [one] { $periods } период
        [few] { $periods } периода
        [many] { $periods } периодов
       *[other] { $periods } периодов
    } по { $period ->
        [one] { $period } секунде
        [few] { $period } секунды
        [many] { $period } секунд
       *[other] { $period } секунды
    }
time-sudden-death = { time-owner } { $main }.
time-increment =
    { time-owner } { $main } и ещё { $increment ->
        [one] { $increment } секунда
        [few] { $increment } секунды
        [many] { $increment } секунд
       *[other] { $increment } секунды
    } на каждый ход.
time-byo-yomi = { time-owner } { $main }, затем { time-periods }.
time-byo-yomi-alone = { time-owner } { time-periods }.
time-field = Часы
time-named-none = Без часов
time-named-blitz = Блиц: 3 мин + 2 с
time-named-rapid = Рапид: 10 мин + 5 с
time-named-classical = Классика: 30 мин + 20 с
time-named-sudden = Без добавления: 15 мин
time-named-byo-yomi = Бёёми: 10 мин, затем 5 × 30 с
time-named-custom = Свой контроль…
time-sorts = Вид контроля
time-sort-sudden = Без добавления
time-sort-increment = С добавлением
time-sort-byo-yomi = Бёёми
time-input-minutes = Минуты { side.genitive }
time-input-periods = Периоды
time-input-increment = Секунд на ход
time-input-period = Секунд в периоде
time-bad-minutes = Число минут у { side.genitive } должно быть от { $min } до { $max }.
time-bad-seconds = Число секунд должно быть от { $min } до { $max }.
time-bad-periods = Число периодов должно быть от { $min } до { $max }.
