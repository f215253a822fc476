phase-drop = Colocar
phase-combine = Construir
phase-chess = { last-phase-title }
phase-together = Todo a la vez
wazirs =
    { $count ->
        [one] { $count } wazir
       *[other] { $count } wazires
    }
ferzes =
    { $count ->
        [one] { $count } ferz
       *[other] { $count } ferzes
    }
no-atoms = ninguna piedra
from-leftovers = de piedras sobrantes
shared-caps-note = Un cupo compartido suma las piezas de ambos bandos.
castling-dropped = En estas reglas no hay enroque, así que se descartaron los derechos de enroque de ese FEN.
piece-on-square = { FORM($piece, "definite") } en { $square }
action-drop =
    { $taken ->
        [0] { side.opening } colocan una piedra en { $square }.
        [one] { side.opening } colocan una piedra en { $square } y capturan { FORM($victim, "definite") }.
       *[other] { side.opening } colocan una piedra en { $square } y capturan { $taken } piedras.
    }
action-drop-pair =
    { $taken ->
        [0] { side.opening } colocan piedras en { $square }.
        [one] { side.opening } colocan piedras en { $square } y capturan { FORM($victim, "definite") }.
       *[other] { side.opening } colocan piedras en { $square } y capturan { $taken } piedras.
    }
action-move =
    { $taken ->
        [0] { side.opening } mueven { FORM($piece, "definite") } de { $from } a { $to }.
        [one] { side.opening } mueven { FORM($piece, "definite") } de { $from } a { $to } y capturan { FORM($victim, "definite") }.
       *[other] { side.opening } mueven { FORM($piece, "definite") } de { $from } a { $to } y capturan { $taken } piezas.
    }
action-move-and-make =
    { $taken ->
        [0] { side.opening } mueven { FORM($piece, "definite") } de { $from } a { $to } y obtienen { $placed }.
       *[other] { side.opening } mueven { FORM($piece, "definite") } de { $from } a { $to }, capturan { FORM($victim, "definite") } y obtienen { $placed }.
    }
action-castle = { side.opening } enrocan de { $from } a { $to }, con la torre en { $rook }.
action-hand = { side.opening } reponen { $placed } desde la reserva.
action-combine = { side.opening } construyen { $placed }.
action-pass = { side.opening } pasan.
action-resign = { side.opening } abandonan.
action-timeout = { side.opening } se quedan sin tiempo.
action-draw = { side.opening } acuerdan tablas.
line-up-pawns =
    Los ejércitos se alinean, con { $white ->
        [one] { $white } peón
       *[other] { $white } peones
    } para las blancas y { $black ->
        [one] { $black } peón
       *[other] { $black } peones
    } para las negras.
result-win = Ganan { side.definite }
result-draw = Tablas
result-recorded = Según el registro, el resultado es { $result }.
reason-checkmate = Jaque mate.
reason-stalemate = { side.opening } no tienen jugadas legales.
    .drawn = Rey ahogado: no hay jugadas legales ni jaque.
reason-material = No queda nada que pueda dar jaque.
reason-repetition = La misma posición se repitió varias veces.
reason-perpetual-check = { side.opening } repitieron la posición con jaque perpetuo.
reason-quiet = Demasiados turnos sin capturas ni jugadas de peón.
reason-resignation = { side.opening } abandonaron.
reason-time = { side.opening } se quedaron sin tiempo.
    .drawn = El tiempo se agotó frente a un rey solo.
reason-agreement = Por mutuo acuerdo.
reason-no-king = { side.opening } no lograron construir un rey a tiempo.
    .drawn = Ningún bando tiene rey.
