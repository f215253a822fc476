clock-of = Relógio das { side.lower }
clock-not-started = Os relógios começam a correr depois que os dois lados jogarem.
clock-low =
    As { side.lower } têm só { $seconds ->
        [0] { $seconds } segundos
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }.
clock-low-period =
    As { side.lower } têm só { $seconds ->
        [0] { $seconds } segundos
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    } neste período.
sounds-on = Sons ligados.
sounds-off = Sons desligados.
