clock-of = Часы { side.genitive }
clock-not-started = Часы пойдут, когда обе стороны сделают ход.
clock-low =
    У { side.genitive } { $seconds ->
        [one] осталась { $seconds } секунда
        [few] осталось { $seconds } секунды
        [many] осталось { $seconds } секунд
       *[other] осталось { $seconds } секунд
    }.
clock-low-period =
    У { side.genitive } в этом периоде { $seconds ->
        [one] осталась { $seconds } секунда
        [few] осталось { $seconds } секунды
        [many] осталось { $seconds } секунд
       *[other] осталось { $seconds } секунд
    }.
sounds-on = Звук включён.
sounds-off = Звук выключен.
