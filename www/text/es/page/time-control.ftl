time-owner =
    { $side ->
        [white] Las blancas
        [black] Las negras
       *[both] Cada bando
    }
    .has =
        { $side ->
            [white] tienen
            [black] tienen
           *[both] tiene
        }
time-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
time-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
time-periods =
    { $periods ->
        [one] { $periods } periodo
       *[other] { $periods } periodos
    } de { $period ->
        [one] { $period } segundo
       *[other] { $period } segundos
    }
time-sudden-death = { time-owner } { time-owner.has } { $main }.
time-increment =
    { time-owner } { time-owner.has } { $main }, más { $increment ->
        [one] { $increment } segundo
       *[other] { $increment } segundos
    } por turno.
time-byo-yomi = { time-owner } { time-owner.has } { $main }, y después { time-periods }.
time-byo-yomi-alone = { time-owner } { time-owner.has } { time-periods }.
time-field = Reloj
time-named-none = Sin reloj
time-named-blitz = Blitz: 3 min + 2 s
time-named-rapid = Rápida: 10 min + 5 s
time-named-classical = Clásica: 30 min + 20 s
time-named-sudden = Tiempo fijo: 15 min
time-named-byo-yomi = Byo-yomi: 10 min y 5 × 30 s
time-named-custom = Personalizado…
time-sorts = Tipo de reloj
time-sort-sudden = Tiempo fijo
time-sort-increment = Incremento
time-sort-byo-yomi = Byo-yomi
time-input-minutes = Minutos de { side.definite }
time-input-periods = Periodos
time-input-increment = Segundos por turno
time-input-period = Segundos por periodo
time-bad-minutes = Los minutos de { side.definite } deben ser un número de { $min } a { $max }.
time-bad-seconds = Los segundos deben ser un número de { $min } a { $max }.
time-bad-periods = Los periodos deben ser un número de { $min } a { $max }.
