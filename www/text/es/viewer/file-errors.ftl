fault-at-line = Línea { $number }: { $error }
fault-at-action = Acción { $number }: { $error }
fault-at-move = Jugada { $number }: { $error }
fault-at-after-move = Tras la jugada { $number }: { $error }
fault-at-go-move = Jugada { $number } ({ side }): { $error }
fault-at-set-up = Posición inicial: { $error }
fault-at-trial = En el ensayo { $trial }: { $error }
fault-at-game = En la partida { $game } del ensayo { $trial }: { $error }
action-unreadable = No se puede leer «{ $text }»
action-part =
    { $expected ->
        [square] una casilla como c3
        [code] el código de una pieza
        [color] «white» o «black»
        [parenthesis] «)»
        [outputs] «=» con lo que se construye
        [output-square] «@» con una casilla
       *[end] el final
    }
error-action-syntax-too-long = { action-unreadable }: tiene más de { $limit } caracteres.
error-action-syntax-missing = { action-unreadable }: falta { action-part }.
error-action-syntax-unexpected = { action-unreadable }: se esperaba { action-part }, pero aparece «{ $found }».
error-action-syntax-no-such-square = { action-unreadable }: no existe la casilla { $square }, pues van de a1 a s19.
error-action-syntax-no-such-code = { action-unreadable }: ninguna pieza tiene el código { $code }.
error-action-syntax-lone-square = { action-unreadable }: para colocar se escribe @{ $square }, y para mover hacen falta dos casillas.
error-action-syntax-no-castling = { action-unreadable }: estas reglas no incluyen castling=yes.
error-action-syntax-no-room-to-castle = { action-unreadable }: ningún rey tiene espacio para enrocar hacia ese lado.
error-action-syntax-no-mover =
    { action-unreadable }: { side.definite } no tienen { FORM($piece, "gender") ->
        [feminine] ninguna { FORM($piece, "bare") }
        [masculine] ningún { FORM($piece, "bare") }
       *[other] ninguna pieza «{ $piece }»
    } que llegue a { $to }.
error-action-syntax-ambiguous = { action-unreadable }: puede significar { $one } o { $other }.
error-action-syntax-off-board = { action-unreadable }: este tablero no tiene esa casilla.
error-illegal-action-illegal = { $action } es ilegal. { $why }
error-illegal-action-illegal-in-link = La acción { $number } de este enlace, { $action }, es ilegal. { $why }
error-illegal-action-after-draw =
    { $outcome ->
        [repetition] { $action } llega cuando la partida ya era tablas por repetición.
        [quiet] { $action } llega cuando la partida ya era tablas: demasiados turnos sin capturas ni jugadas de peón.
       *[material] { $action } llega cuando la partida ya era tablas: no queda nada que pueda dar jaque.
    }
error-unknown-format-empty = No hay nada que abrir: el texto está vacío.
error-unknown-format-not-text = Este archivo no es de texto, así que no es un enlace, un registro, un SGF ni una posición.
error-unknown-format-shogi = Es una partida de shogi en { $format }. Guárdala como SFEN o USI para abrirla aquí.
error-unknown-format-other-text = «{ $text }» no es el comienzo de un enlace, un registro, un archivo SGF ni una posición.
error-input-too-long-bytes = Es demasiado grande para ser una partida: el límite es de { $limit } bytes.
error-input-too-long-file-bytes = Este archivo es demasiado grande: el límite es de { $limit } bytes. Divídelo.
error-input-too-long-games = Este archivo tiene más de { $limit } partidas. Divídelo.
error-input-too-long-words = Es demasiado largo para una partida: el límite es de { $limit } palabras.
error-input-too-long-link-characters = Este enlace tiene más de { $limit } caracteres.
error-input-too-long-plus-signs = Este enlace tiene más de { $limit } signos «+».
error-input-too-long-sgf-steps = Este archivo SGF tiene más de { $limit } jugadas y piedras iniciales.
error-input-too-long-sgf-values = La partida de este archivo SGF tiene más de { $limit } valores.
error-no-such-game =
    { $games ->
        [one] Este archivo solo tiene una partida.
       *[other] Este archivo solo tiene { $games } partidas.
    }
error-link-syntax-no-game = Este enlace no contiene ninguna partida. Tras su «#» debería venir «v1», «rules=» o «position=».
error-link-syntax-unknown-key = En este enlace, «{ $text }» no es rules=, position= ni actions=.
error-link-syntax-repeated-key = En este enlace, «{ $text }» repite una clave.
error-link-damaged = Este enlace está dañado: se cortó o se alteró por el camino. Pídelo de nuevo.
error-link-version = Este enlace es de una versión posterior de goChess. Actualiza goChess para abrirlo.
error-record-syntax-empty = Este registro está vacío: no tiene etiquetas ni acciones.
error-record-syntax-unclosed-comment = Un comentario se abre con «{ "{" }», pero falta el «{ "}" }» que lo cierra.
error-record-syntax-unclosed-variation = Una variante se abre con «(», pero falta el «)» que la cierra.
error-record-syntax-unopened-variation = Un «)» cierra una variante, pero falta el «(» que la abre.
error-record-syntax-empty-variation = Una variante debe tener una acción o un comentario.
error-record-syntax-misplaced-variation = Una variante debe ir tras la acción a la que sustituye.
error-record-syntax-variation-after-result = Hay una variante después del resultado.
error-record-syntax-stray-dashes = «--» solo va antes de una variante. Para pasar se escribe pass.
error-record-syntax-null-move = La línea principal tiene una jugada nula, imposible en una partida de ajedrez.
error-record-syntax-lost-line = La numeración salta de { $from } a { $to }, así que parece faltar una línea.
error-record-syntax-action-after-result =
    { $action ->
        [none] Hay una jugada después del resultado.
       *[other] { $action } aparece después del resultado.
    }
error-record-syntax-bad-tag = «{ $text }» no es una etiqueta como [White "Nombre"].
error-record-syntax-repeated-tag = La etiqueta { $name } tiene dos valores.
error-record-syntax-late-tag = La etiqueta { $name } llega demasiado tarde. Un registro contiene una sola partida, y sus etiquetas van al principio.
error-record-truncated = El registro está cortado: no termina en un resultado. Si lo acortaste tú, pon * al final.
error-record-version = Este registro usa la versión { $version } del formato. Actualiza goChess para abrirlo.
error-unknown-variant = Es una partida de { $variant }, un juego que goChess no admite.
error-variation-too-deep = Las variantes admiten { $limit } niveles de anidación como máximo.
error-sgf-syntax-no-game = No es un archivo SGF: no tiene ninguna partida que empiece por «(;».
error-sgf-syntax-cut-short = Este archivo SGF está cortado: falta el «)» que cierra la partida.
error-sgf-syntax-early-end = Este archivo SGF tiene un «)» en medio de las jugadas.
error-sgf-syntax-two-sizes = Este archivo SGF indica dos tamaños de tablero.
error-sgf-syntax-unclosed-value = A este archivo SGF le falta el «]» que cierra { $name }[{ $text }.
error-sgf-syntax-not-a-property = Este archivo SGF tiene «{ $text }» donde debería ir una propiedad.
error-sgf-not-go = Este archivo SGF no es de go: indica GM[{ $game }].
error-sgf-size-not-square = El tablero de este archivo SGF, SZ[{ $size }], no es cuadrado.
error-sgf-size-out-of-range = El tablero de este archivo SGF, SZ[{ $size }], no tiene un tamaño de 5 a 19.
error-sgf-point = { "[" }{ $point }] no es un punto de un tablero de { $size }×{ $size }.
error-sgf-no-such-move = La colocación no puede terminar tras la jugada { $number }: la partida tiene { $moves }.
error-sgf-no-such-game = Este archivo SGF no tiene tantas partidas.
error-stops-early = { $why } La partida se ofrece hasta la jugada { $playable } de { $moves }.
error-handicap-not-placed = El archivo indica un hándicap de { $stones } piedras, pero no dónde van. No se colocó ninguna.
error-too-many-to-list = Solo se muestran las primeras { $limit } partidas del archivo.
error-tag-name = El nombre de una etiqueta es una letra seguida de letras, cifras, «_» o «-»: { $limit } como máximo.
error-reserved-tag = La etiqueta { $name } se deduce de la propia partida y no se puede fijar.
error-bad-result = Un resultado es 1-0, 0-1, 1/2-1/2 o *.
error-wrong-result = El resultado indicado es { $claimed }, pero la partida terminó { $actual }.
error-notes-too-long = Una partida admite { $tags } etiquetas, y { $bytes } bytes entre etiquetas y comentarios.
error-not-a-variation = Esas acciones no llevan a una variante de esta partida.
error-different-start = Estas partidas tienen reglas distintas o empezaron en posiciones distintas.
engine-not-served = El sitio respondió { $status } al pedirle el motor.
