clock-of = Reloj de { side.definite }
clock-not-started = Los relojes se ponen en marcha cuando han jugado ambos bandos.
clock-low =
    A { side.definite } { $seconds ->
        [one] les queda { $seconds } segundo
       *[other] les quedan { $seconds } segundos
    }.
clock-low-period =
    A { side.definite } { $seconds ->
        [one] les queda { $seconds } segundo
       *[other] les quedan { $seconds } segundos
    } en este periodo.
sounds-on = Sonido activado.
sounds-off = Sonido desactivado.
