field-misfits = El campo «{ $field }» no encaja en esta posición
error-position-too-long = El texto de la posición tiene más de { $limit } caracteres.
error-position-syntax-empty = La posición está vacía.
error-position-syntax-later-version = Esta posición usa la versión { $version } del formato. Actualiza goChess para abrirla.
error-position-syntax-rank-count = Un tablero tiene de 5 a 19 filas, separadas por «/». Este tiene { $ranks }.
error-position-syntax-rank-too-wide = La fila { $rank } es demasiado ancha para cualquier tablero.
error-position-syntax-bad-unit = La fila { $rank } contiene «{ $text }», que no es una piedra ni una pieza.
error-position-syntax-shogi-piece = La pieza de { $square } pertenece a set=shogi.
error-position-syntax-foreign-piece = La pieza de { $square } pertenece a otras reglas.
error-position-syntax-no-side = Tras el tablero debe ir el bando que juega: w o b.
error-position-syntax-no-phase = Tras el bando que juega debe ir la fase: drop, combine, chess o together.
error-position-syntax-bad-side = El bando que juega debe ser w o b, no «{ $text }».
error-position-syntax-bad-phase = La fase debe ser drop, combine, chess o together, no «{ $text }».
error-position-syntax-bad-field = El campo «{ $text }» de la posición es desconocido o tiene un valor incorrecto.
error-position-syntax-fen-en-passant = «{ $text }» no sirve como casilla de captura al paso de un FEN.
error-position-syntax-fen-clock = «{ $text }» no sirve como contador de medias jugadas de un FEN.
error-position-syntax-fen-move-number = «{ $text }» no sirve como número de jugada de un FEN.
error-position-syntax-fen-extra-field = Un FEN tiene seis campos, así que sobra «{ $text }».
error-position-syntax-sfen-piece = En un SFEN no existe la pieza «{ $text }».
error-position-syntax-sfen-side = En un SFEN, el bando que juega es b o w, no «{ $text }».
error-position-syntax-sfen-hands = Las reservas del SFEN terminan en un número sin pieza.
error-position-syntax-sfen-move-number = «{ $text }» no sirve como número de jugada de un SFEN.
error-position-syntax-sfen-extra-field = Un SFEN tiene cuatro campos, así que sobra «{ $text }».
error-rank-width =
    La fila { $rank } tiene { $squares ->
        [one] { $squares } casilla
       *[other] { $squares } casillas
    }, pero un tablero de { $ranks } filas necesita { $ranks } en cada una.
error-wrong-size = El tablero tiene { $found } filas, pero las reglas indican size={ $expected }.
error-bad-square = La casilla { $square } está fuera del tablero o se ocupa dos veces.
error-bad-pile = La pila de { $square } debe tener de 2 a 12 piedras.
error-no-such-phase = Estas reglas no tienen la fase «{ $phase }».
error-two-kings = { side.opening } tienen dos reyes, en { $first } y { $second }.
error-missing-king = { side.opening } no tienen rey, y sin rey no se puede jugar al { last-phase }.
error-unpromoted-pawn = El peón de { $square } está en su última fila.
error-opposite-check = { side.opening } reciben jaque desde { $square }, pero no es su turno.
error-broken-truce = Se rompe la tregua: el rey de { side.definite } está atacado desde { $square } antes de empezar el { last-phase }.
error-impossible-field-no-hands = { field-misfits }: estas reglas no incluyen set=shogi.
error-impossible-field-early-hands = { field-misfits }: no se captura nada antes de la última fase.
error-impossible-field-never-in-hand = { field-misfits }: en la reserva solo hay piezas sin promocionar, y nunca un rey.
error-impossible-field-too-many-in-hand = { field-misfits }: en las reservas caben 999 piezas como máximo.
error-impossible-field-first-stone-left-check = { field-misfits }: la primera piedra dejó a su rey en jaque.
error-impossible-field-no-castling = { field-misfits }: estas reglas no incluyen castling=yes.
error-impossible-field-before-chess = { field-misfits }: corresponde a la fase de ajedrez.
error-impossible-field-misplaced-rook = { field-misfits }: una torre que puede enrocar está en la fila de su rey, a tres o más columnas.
error-impossible-field-no-pair = { field-misfits }: no se está colocando ningún par de piedras.
error-impossible-field-no-stone-yet = { field-misfits }: en este turno no se ha colocado ninguna piedra.
error-impossible-field-two-new-kos = { field-misfits }: una piedra crea un ko como máximo.
error-impossible-field-drops-over = { field-misfits }: la colocación ha terminado.
error-impossible-field-no-pass = { field-misfits }: es imposible que se acabe de pasar un turno.
error-impossible-field-just-dropped = { field-misfits }: se acaba de colocar una piedra.
error-impossible-field-no-repetition = { field-misfits }: solo un turno de ajedrez puede acabar en repetición.
error-impossible-field-no-capture = { field-misfits }: ninguna pieza rival puede acabar de capturar una piedra allí.
error-impossible-field-no-advance = { field-misfits }: ningún peón rival puede acabar de avanzar allí.
error-dead-piece = La pieza de { $square } nunca podría moverse: debe estar promocionada o en otra casilla.
error-doubled-pawns = Los peones de { $first } y { $second } comparten columna.
error-early-promotion = La pieza de { $square } está promocionada, pero aún se están construyendo las piezas.
error-early-pawn = Hay un peón en { $square }, pero en esta partida los peones no aparecen hasta que empieza el { last-phase }.
error-camp-overfull = { side.opening } tienen { $pieces } piezas que alinear, pero detrás de sus peones hay espacio para { $squares }.
