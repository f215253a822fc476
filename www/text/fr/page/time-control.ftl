time-owner =
    { $side ->
        [white] Les Blancs ont
        [black] Les Noirs ont
       *[both] Chaque joueur a
    }
time-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
time-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
time-periods =
    { $periods ->
        [one] { $periods } période
       *[other] { $periods } périodes
    } de { $period ->
        [one] { $period } seconde
       *[other] { $period } secondes
    }
time-sudden-death = { time-owner } { $main }.
time-increment =
    { time-owner } { $main }, plus { $increment ->
        [one] { $increment } seconde
       *[other] { $increment } secondes
    } par tour.
time-byo-yomi = { time-owner } { $main }, puis { time-periods }.
time-byo-yomi-alone = { time-owner } { time-periods }.

time-field = Pendule
time-named-none = Sans pendule
time-named-blitz = Blitz : 3 min + 2 s
time-named-rapid = Rapide : 10 min + 5 s
time-named-classical = Classique : 30 min + 20 s
time-named-sudden = Mort subite : 15 min
time-named-byo-yomi = Byo-yomi : 10 min, puis 5 × 30 s
time-named-custom = Personnalisée…
time-sorts = Type de cadence
time-sort-sudden = Mort subite
time-sort-increment = Incrément
time-sort-byo-yomi = Byo-yomi
time-input-minutes = Minutes des { side }
time-input-periods = Périodes
time-input-increment = Secondes par tour
time-input-period = Secondes par période
time-bad-minutes = Les minutes des { side } doivent être un nombre de { $min } à { $max }.
time-bad-seconds = Les secondes doivent être un nombre de { $min } à { $max }.
time-bad-periods = Les périodes doivent être un nombre de { $min } à { $max }.
