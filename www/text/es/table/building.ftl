cue-select = Seleccionar
cue-select-instead = Cambiar a esta
cue-let-go = Soltar
cue-chain = Añadir a la cadena
cue-stack = Apilar aquí
cue-move = Mover aquí
cue-capture = Capturar
cue-castle = Enrocar
cue-place = { $piece } aquí
cue-drop =
    { $taken ->
        [0] Colocar un { FORM($piece, "bare") }
        [one] Colocar un { FORM($piece, "bare") } y capturar { $taken } piedra
       *[other] Colocar un { FORM($piece, "bare") } y capturar { $taken } piedras
    }
next-pair = Siguiente par: { $squares }
building-title = Construcción
palette-title = Piezas para construir
palette-tile =
    { $count ->
        [0] { $piece }: { $stones }.
       *[other] { $piece }: { $stones }. Tienes { $count }.
    }
palette-build = Construir
palette-wait = Podrás construir esta pieza en tu turno.
palette-taken = Ya la tienen { side.definite }: el cupo de esta pieza es compartido.
palette-too-few = No tienes piedras suficientes: necesitas { $stones } más.
palette-apart = Tienes las piedras, pero ahora no se tocan las que hacen falta.
palette-no-stack = Tienes las piedras, pero no puedes apilarlas en un solo turno.
palette-origin = Se construiría en { $square }, a partir de { $squares }.
palette-uses-up = Consume { $pieces }.
palette-leaves = Después podrías construir: { $pieces }.
palette-leaves-all = Aún podrías construir las demás piezas.
palette-leaves-nothing = Después no podrías construir nada más.
palette-rules-out = Después ya no podrías construir: { $pieces }.
budget-left = Te quedan
    .label = Piedras que te quedan: { $stones }.
budget-after = Quedarían
    .label = Piedras que te quedarían: { $stones }.
line-up-caption = Alineación al empezar el { last-phase }
armies-open = Ejércitos listos
armies-leave = Elegir pieza a pieza
armies-thinking = Planeando ejércitos…
armies-waiting = Se te ofrecerán ejércitos en tu turno.
armies-failed = La máquina no puede planear un ejército. { $reason }
armies-retry = Reintentar
armies-count =
    { $count ->
        [0] La máquina no construiría nada más.
        [one] Hay { $count } ejército para elegir o modificar.
       *[other] Hay { $count } ejércitos para elegir o modificar.
    }
armies-group =
    { $count ->
        [one] { $piece }
       *[other] { $piece } ×{ $count }
    }
armies-take = Elegir
    .label = Elegir este ejército: { $pieces }
armies-change = Modificar el ejército { $number }
draft-open = Planear un ejército
draft-title = Tu plan de ejército
draft-remove = Quitar { FORM($piece, "definite") }
draft-build = Construir este ejército
draft-turns =
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    } de sobra
plan-still-to-build = Por construir:
plan-army-waits = Tu ejército está completo y espera al otro.
plan-army-complete = Tu ejército está completo. Pasa cuando quieras.
plan-stopped-army = La construcción se detiene. { $reason }
plan-stopped-formation = La formación se detiene. { $reason }
plan-piece-taken = Tu rival se quedó con { FORM($pieces, "definite") }.
plan-piece-left-out = Se omite { FORM($piece, "definite") }. { $reason }
plan-action-left-out = Se omite { $action }. { $reason }
plan-other-mark = Ahora recibiría la otra marca.
plan-captured = Tu rival hizo una captura.
plan-atari = Tu piedra de { $square } está en atari.
plan-stones-down = Todas sus piedras están colocadas.
plan-complete = Ya está completa.
workshop-title = Taller
workshop-unit = { $piece } en { $square }
workshop-selected = Selección: { $count }
workshop-clear = Soltar
workshop-pile = para seguir apilando
    .title = Una pila nunca se mueve, pero se puede apilar más encima.
workshop-catalysts = Unión a través de { $squares }. Un catalizador se queda como está.
workshop-several = Varios resultados
workshop-or-several = O varios resultados
workshop-open-bench = Abrir la mesa de trabajo
workshop-stack-first = …o apilar antes en { $square }
workshop-add = Añadir { $square }
workshop-one-more =
    { $atom ->
        [W] Con un wazir más
       *[F] Con un ferz más
    }
workshop-none-at-hand =
    { $atom ->
        [W] No hay ningún wazir cerca
       *[F] No hay ningún ferz cerca
    }
workbench-title = Mesa de trabajo
workbench-pool = En la bolsa: { $stones }
workbench-take = Sacar de la bolsa
workbench-put-back = Devolver
workbench-empty = La bolsa está vacía.
workbench-place = La bolsa está vacía. Pon cada resultado en el tablero.
workbench-stuck = { $reason } Devuelve un resultado para intentarlo de nuevo.
workbench-unfinished = Termina en la mesa de trabajo o sal con «Volver».
