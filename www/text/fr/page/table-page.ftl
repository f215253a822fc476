clock-of = Pendule des { side }
clock-not-started = Les pendules démarrent quand les deux joueurs ont joué.
clock-low =
    Il reste { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    } aux { side }.
clock-low-period =
    Il reste { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    } aux { side } dans cette période.
sounds-on = Le son est activé.
sounds-off = Le son est coupé.
