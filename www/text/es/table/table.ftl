player-you = Tú
player-edit = { $name }: cambiar el nombre o quién juega
player-level =
    { $style ->
        [fighter] Luchador { $level }
        [builder] Constructor { $level }
        [cavalry] Caballería { $level }
        [giants] Gigantes { $level }
       *[classic] Nivel { $level }
    }
player-captures =
    { $count ->
        [one] { $count } captura
       *[other] { $count } capturas
    }
player-taken = Capturas: { $pieces }
player-lead =
    { $pawns ->
        [one] Cerca de un peón de ventaja
       *[other] Unos { $pawns } peones de ventaja
    }
headline-turn =
    { $who ->
        [you] Tu turno
       *[other]
            { $name ->
                [Blancas] Juegan las blancas
                [Negras] Juegan las negras
               *[other] Juega { $name }
            }
    }
headline-check =
    { $who ->
        [you] Estás en jaque
       *[other]
            { $name ->
                [Blancas] Las blancas están en jaque
                [Negras] Las negras están en jaque
               *[other] { $name } está en jaque
            }
    }
headline-what-if = Hipótesis: { $standing }
headline-variation = Variante: { $standing }
headline-drops-over = Fin de la colocación
headline-chess-begins = Empieza el { last-phase }
left-stones =
    { $stones ->
        [one] Queda { $stones } piedra
       *[other] Quedan { $stones } piedras
    }
left-turns =
    { $turns ->
        [one] Queda { $turns } turno
       *[other] Quedan { $turns } turnos
    }
left-stones-or-turns =
    { $stones ->
        [one] Queda { $stones } piedra
       *[other] Quedan { $stones } piedras
    } o { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
left-to-build =
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    } para construir
left-until-passes = Hasta que ambos pasen
task-drop-single =
    { $home ->
        [closed] Coloca una piedra fuera de la base rival.
       *[open] Coloca una piedra.
    }
task-drop-first = Coloca dos piedras, al menos una en tu base.
task-drop-second =
    { $home ->
        [closed] Una piedra más, fuera de la base rival.
       *[open] Una piedra más, donde quieras.
    }
task-drop-second-home = Una piedra más, en tu base.
task-drop-extra = Coloca una piedra de hándicap. Seguirá siendo tu turno.
task-drop-or-move = Coloca una piedra en un punto vacío, o mueve o construye una pieza.
task-build =
    { $king ->
        [missing] Elige tu rey: se construye primero.
       *[built] Elige una pieza para construir, o pasa.
    }
task-build-or-army =
    { $king ->
        [missing] Pulsa «{ armies-open }» o elige tu rey para ir pieza a pieza.
       *[built] Pulsa «{ armies-open }» o elige las piezas una a una.
    }
task-planner-armies = Elige un ejército y se construirá solo.
task-planner-draft = Quita o añade piezas y pulsa «{ draft-build }».
task-spent = No se puede construir nada más. Pasa para continuar.
task-spent-or-move = Ahora no se puede construir nada. Junta piedras o pasa.
task-move = Mueve una pieza.
task-move-or-hand = Mueve una pieza o repón una de tu reserva.
task-move-or-build = Mueve una pieza o construye una.
task-check = Salva a tu rey, atacado por { $attackers }.
task-check-or-drop = Mueve o coloca para salvar a tu rey, atacado por { $attackers }.
task-tap-again = Toca { $square } otra vez para jugar ahí.
task-promote =
    { $game ->
        [shogi] Promociona la pieza o déjala como está.
       *[chess] Elige en qué se convierte tu peón.
    }
task-place-from-hand = Elige un punto marcado para { FORM($piece, "definite") }.
task-place = Elige una casilla marcada para tu { FORM($piece, "bare") }.
task-confirm-build = Pulsa «{ palette-build }» para crear { FORM($piece, "definite") } con las piedras marcadas.
task-choose-site = Elige la piedra con círculo donde irá { FORM($piece, "definite") }. Las casillas rayadas estarán atacadas.
task-empty-pool = Elige resultados hasta vaciar la bolsa.
task-choose-result = Elige en qué se convierten, o añade más.
task-move-or-chain = Elige un punto marcado para mover, o más piedras para construir.
task-move-or-stack = Elige un punto marcado para mover, o una piedra con círculo para apilar.
task-await-link =
    { $name ->
        [Blancas] Esperando el enlace de las blancas.
        [Negras] Esperando el enlace de las negras.
       *[other] Esperando el enlace de { $name }.
    }
task-await-friend =
    { $name ->
        [Blancas] Esperando a las blancas.
        [Negras] Esperando a las negras.
       *[other] Esperando a { $name }.
    }
task-paused = En pausa.
task-paused-clocks = En pausa. Los relojes están detenidos.
task-computer-stopped = La máquina se ha detenido.
task-thinking = La máquina está pensando…
task-following-army =
    { $who ->
        [you] Se está construyendo tu ejército.
       *[other]
            { $name ->
                [Blancas] Se está construyendo el ejército de las blancas.
                [Negras] Se está construyendo el ejército de las negras.
               *[other] Se está construyendo el ejército de { $name }.
            }
    }
task-following-formation =
    { $who ->
        [you] Sigues una formación.
       *[other]
            { $name ->
                [Blancas] Las blancas siguen una formación.
                [Negras] Las negras siguen una formación.
               *[other] { $name } sigue una formación.
            }
    }
task-passing = { side.opening } ya terminaron y pasan.
task-start = Inicio de la partida.
task-variation-only = Eso solo ocurre en esta variante.
task-may-play-on = { side.opening } aún pueden seguir jugando.
alert-retaliation = Una piedra puede tomar represalias en { $square }: ahora o nunca.
alert-stones-leave = Las piedras que queden sueltas se retirarán al empezar el { last-phase }.
alert-grace =
    { $turns ->
        [one] Gracia: no se puede dar jaque en este turno.
       *[other] Gracia: no se puede dar jaque durante { $turns } turnos más.
    }
alert-king-needs =
    { $who ->
        [you] Aún necesitas { $stones } para el rey; si no, pierdes.
       *[other]
            { $name ->
                [Blancas] Las blancas aún necesitan { $stones } para el rey; si no, pierden.
                [Negras] Las negras aún necesitan { $stones } para el rey; si no, pierden.
               *[other] { $name } aún necesita { $stones } para el rey; si no, pierde.
            }
    }
alert-how-wazir = Una piedra colocada al lado de otra tuya es un wazir.
alert-how-ferz = Una piedra aislada es un ferz.
alert-king-before-drops-end =
    { $who ->
        [you] Debes construir un rey antes de que termine la colocación, o perderás.
       *[other]
            { $name ->
                [Blancas] Las blancas deben construir un rey antes de que termine la colocación, o perderán.
                [Negras] Las negras deben construir un rey antes de que termine la colocación, o perderán.
               *[other] { $name } debe construir un rey antes de que termine la colocación, o perderá.
            }
    }
alert-king-within =
    { $who ->
        [you]
            Tienes { $turns ->
                [one] { $turns } turno
               *[other] { $turns } turnos
            } para construir un rey, o perderás.
       *[other]
            { $name ->
                [Blancas]
                    Las blancas tienen { $turns ->
                        [one] { $turns } turno
                       *[other] { $turns } turnos
                    } para construir un rey, o perderán.
                [Negras]
                    Las negras tienen { $turns ->
                        [one] { $turns } turno
                       *[other] { $turns } turnos
                    } para construir un rey, o perderán.
               *[other]
                    { $name } tiene { $turns ->
                        [one] { $turns } turno
                       *[other] { $turns } turnos
                    } para construir un rey, o perderá.
            }
    }
story-go =
    { $who ->
        [you] Ganaste
       *[other]
            { $name ->
                [Blancas] Las blancas ganaron
                [Negras] Las negras ganaron
               *[other] { $name } ganó
            }
    } el go, por { $more } piedras a { $less }.
    .level = El go terminó igualado, con { $each } piedras por bando.
story-armies =
    { $who ->
        [you] Construiste
       *[other]
            { $name ->
                [Blancas] Las blancas construyeron
                [Negras] Las negras construyeron
               *[other] { $name } construyó
            }
    } el ejército más fuerte: unos { $more } puntos contra { $less }.
    .level = Los ejércitos quedaron igualados, con unos { $each } puntos cada uno.
story-chess =
    En { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } de { last-phase }, { $who ->
        [you]
            capturaste { $taken ->
                [one] { $taken } pieza
               *[other] { $taken } piezas
            } y perdiste { $lost }.
       *[other]
            { $name ->
                [Blancas]
                    las blancas capturaron { $taken ->
                        [one] { $taken } pieza
                       *[other] { $taken } piezas
                    } y perdieron { $lost }.
                [Negras]
                    las negras capturaron { $taken ->
                        [one] { $taken } pieza
                       *[other] { $taken } piezas
                    } y perdieron { $lost }.
               *[other]
                    { $name } capturó { $taken ->
                        [one] { $taken } pieza
                       *[other] { $taken } piezas
                    } y perdió { $lost }.
            }
    }
story-won =
    { $who ->
        [you] Ganaste
       *[other]
            { $name ->
                [Blancas] Ganan las blancas
                [Negras] Ganan las negras
               *[other] Gana { $name }
            }
    }
story-you-lost = Perdiste
status-result = Resultado
status-thinking = Pensando
status-depth = Profundidad { $depth }
status-pinch = Amplía el tablero con dos dedos.
hint-ask = Pista
hint-thinking = Pensando…
hint-action = En la línea de la máquina: { $action }
hint-play = Jugarla
hint-failed = La máquina no puede ayudar. { $why }
button-continue = Continuar
button-pass = Pasar
button-skip-stone = Omitir esta piedra
button-pass-drops = Pasar y cerrar la colocación
button-pass-building = Pasar y empezar el { last-phase }
button-open-palette = Construir una pieza
button-keep-passing = Seguir pasando
button-do-phase = Delegar esta fase
button-play-on = Delegar el resto
button-take-over =
    { $who ->
        [you] Volver a jugar yo
       *[other]
            { $name ->
                [Blancas] Devolver el control a las blancas
                [Negras] Devolver el control a las negras
               *[other] Devolver el control a { $name }
            }
    }
button-play-square = Jugar en { $square }
button-pause = Pausar
button-resume = Reanudar
button-rematch = Revancha
button-review = Revisar
button-next-action = Siguiente
button-latest = Volver a la partida
button-play-from-here = Jugar desde aquí
button-delete-variation = Eliminar variante
button-leave-line = Salir de esta línea
button-keep-line = Guardar como variante
control-undo = Deshacer
control-redo = Rehacer
control-draw = Ofrecer tablas
control-resign = Abandonar
area-choices = Opciones
area-lists = Jugadas y piezas
tab-moves = Jugadas
tab-pieces = Piezas
tab-position = Posición
position-empty = No hay nada en el tablero.
typing-label = Escribe una acción
typing-examples = { $drop } coloca, { $move } mueve, { $build } construye y { $pass } pasa. En el ajedrez también sirve { $short }.
typing-not-your-turn = No es tu turno.
request-failure = La máquina no puede jugar. { $why }
request-try-again = Reintentar
request-draw = { side.opening } ofrecen tablas.
request-agree = Aceptar tablas
request-play-on = Seguir jugando
request-draw-declined =
    { $name ->
        [Blancas] Las blancas prefieren seguir jugando.
        [Negras] Las negras prefieren seguir jugando.
       *[other] { $name } prefiere seguir jugando.
    }
request-deleted = Variante eliminada.
request-restore = Recuperarla
request-plan-go-on = Seguir
request-plan-dismiss = Dejar el plan
question-label = Pregunta
question-keep-playing = Seguir jugando
question-think-again = Pensarlo mejor
question-pass-loses = Si pasas ahora, la fase termina y pierdes por no tener rey.
question-pass-draws = Si pasas ahora, la fase termina sin rey en ningún bando y la partida es tablas.
question-pass-at-opponents-mercy = Si pasas y tu rival también, la fase terminará antes de que puedas tener rey.
question-pass-anyway = Pasar de todos modos
question-resign = ¿Abandonar esta partida con { side.definite }?
question-other-resigns = Abandonan { side.definite }
question-begin = Empezar el { last-phase }
question-begins = Con esto empieza el { last-phase }, y mueven primero { side.definite }.
question-mate =
    { side.opening } podrían entonces forzar el mate en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
your-piece-on-square = tu { FORM($piece, "bare") } de { $square }
question-hanging = Dejarías colgando { $pieces }.
    .line-up = Al alinearse los ejércitos, dejarías colgando { $pieces }.
question-many-hanging = Dejarías colgadas { $count } de tus piezas.
    .line-up = Al alinearse los ejércitos, dejarías colgadas { $count } de tus piezas.
keyboard-title = Teclado
promotion-label = Promoción
promotion-title =
    { $game ->
        [shogi] ¿Promocionar?
       *[chess] Coronar en
    }
spoken-log = Acciones
spoken-taken-back =
    { $count ->
        [one] { $count } acción deshecha
       *[other] { $count } acciones deshechas
    }.
spoken-selected = Selección: { $squares }.
spoken-moves = Puede ir a { $squares }.
spoken-cannot-move = No puede moverse.
spoken-choice = { $key }, { $piece }.
spoken-builds = Se puede construir: { $choices }
spoken-squares = Casillas: { $squares }.
spoken-from-hand =
    { $piece } de la reserva. Puede ir a { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }.
