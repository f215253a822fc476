time-owner =
    { $side ->
        [white] Weiß
        [black] Schwarz
       *[both] Jede Seite
    }
time-minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
time-seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
time-periods =
    { $periods ->
        [one] { $periods } Periode
       *[other] { $periods } Perioden
    } zu { $period ->
        [one] { $period } Sekunde
       *[other] { $period } Sekunden
    }
time-sudden-death = { time-owner } hat { $main }.
time-increment =
    { time-owner } hat { $main } und bekommt pro Zug { $increment ->
        [one] { $increment } Sekunde
       *[other] { $increment } Sekunden
    } dazu.
time-byo-yomi = { time-owner } hat { $main }, dann { time-periods }.
time-byo-yomi-alone = { time-owner } hat { time-periods }.

time-field = Uhr
time-named-none = Ohne Uhr
time-named-blitz = Blitz: 3 min + 2 s
time-named-rapid = Schnell: 10 min + 5 s
time-named-classical = Klassisch: 30 min + 20 s
time-named-sudden = Feste Zeit: 15 min
time-named-byo-yomi = Byoyomi: 10 min, dann 5 × 30 s
time-named-custom = Eigene…
time-sorts = Zeitmodus
time-sort-sudden = Feste Zeit
time-sort-increment = Inkrement
time-sort-byo-yomi = Byoyomi
time-input-minutes = Minuten für { side }
time-input-periods = Perioden
time-input-increment = Sekunden pro Zug
time-input-period = Sekunden je Periode
time-bad-minutes = Die Minuten für { side } müssen eine Zahl von { $min } bis { $max } sein.
time-bad-seconds = Die Sekunden müssen eine Zahl von { $min } bis { $max } sein.
time-bad-periods = Die Perioden müssen eine Zahl von { $min } bis { $max } sein.
