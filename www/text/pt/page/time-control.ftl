time-owner =
    { $side ->
        [white] As brancas têm
        [black] As pretas têm
       *[both] Cada lado tem
    }
time-minutes =
    { $count ->
        [0] { $count } minutos
        [one] { $count } minuto
       *[other] { $count } minutos
    }
time-seconds =
    { $count ->
        [0] { $count } segundos
        [one] { $count } segundo
       *[other] { $count } segundos
    }
time-periods =
    { $periods ->
        [one] { $periods } período
       *[other] { $periods } períodos
    } de { $period ->
        [one] { $period } segundo
       *[other] { $period } segundos
    }
time-sudden-death = { time-owner } { $main }.
time-increment =
    { time-owner } { $main }, mais { $increment ->
        [0] { $increment } segundos
        [one] { $increment } segundo
       *[other] { $increment } segundos
    } por turno.
time-byo-yomi = { time-owner } { $main } e, depois, { time-periods }.
time-byo-yomi-alone = { time-owner } { time-periods }.
time-field = Relógio
time-named-none = Sem relógio
time-named-blitz = Blitz: 3 min + 2 s
time-named-rapid = Rápido: 10 min + 5 s
time-named-classical = Clássico: 30 min + 20 s
time-named-sudden = Nocaute: 15 min
time-named-byo-yomi = Byo-yomi: 10 min, depois 5 × 30 s
time-named-custom = Personalizado…
time-sorts = Tipo de relógio
time-sort-sudden = Nocaute
time-sort-increment = Acréscimo
time-sort-byo-yomi = Byo-yomi
time-input-minutes = Minutos das { side.lower }
time-input-periods = Períodos
time-input-increment = Segundos por turno
time-input-period = Segundos por período
time-bad-minutes = Os minutos das { side.lower } devem ser um número de { $min } a { $max }.
time-bad-seconds = Os segundos devem ser um número de { $min } a { $max }.
time-bad-periods = Os períodos devem ser um número de { $min } a { $max }.
