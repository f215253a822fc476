time-days =
    Cada bando tiene { $days ->
        [one] { $days } día
       *[other] { $days } días
    } por turno.
time-choice-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    } por turno

days-left-days =
    { $hours ->
        [0] { $days } d
       *[other] { $days } d { $hours } h
    }
days-left-hours =
    { $minutes ->
        [0] { $hours } h
       *[other] { $hours } h { $minutes } min
    }
days-left-minutes = { $minutes } min
days-left-none = Sin tiempo

page-title-count = ({ $count }) { $title }
summary-draw-offered = Oferta de tablas
summary-time-left = Tiempo: { $time }

queue-task-expect = Juega lo que esperas de tu amigo y luego tu respuesta.
queue-task-reply = Ahora juega tu respuesta.
queue-task-more = Programa esta línea o sigue con lo que esperas después.
queue-no-ending = No se puede programar un abandono ni unas tablas.
queue-added = Línea programada.
queue-title = Programado
queue-remove = Quitar la línea { $number }
queue-note = Lo que programas es privado y se juega cuando tienes goChess abierto.
