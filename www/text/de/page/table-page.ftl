clock-of = Uhr von { side }
clock-not-started = Die Uhren starten, sobald beide Seiten gespielt haben.
clock-low =
    { side } hat noch { $seconds ->
        [one] eine Sekunde
       *[other] { $seconds } Sekunden
    }.
clock-low-period =
    { side } hat in dieser Periode noch { $seconds ->
        [one] eine Sekunde
       *[other] { $seconds } Sekunden
    }.
sounds-on = Töne sind an.
sounds-off = Töne sind aus.
