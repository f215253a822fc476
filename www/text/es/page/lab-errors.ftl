report-unreadable = No es un informe de pruebas en JSON, o está dañado
error-bad-level = El nivel debe ser un número entero de 1 a 8.
error-bad-nodes = El número de nodos debe ser un entero de 1 a 4 294 967 295.
error-bad-sweep-unreadable = Un barrido es «phases», «kinds» o una opción con entre 2 y 12 valores, como grace=1,2,3.
error-bad-sweep-with-vs = Elige «vs» o un barrido.
error-bad-sweep-with-challenger = Este barrido tiene sus propios retadores. Solo se puede fijar su nivel.
error-bad-sweep-no-kinds = Con estas reglas no se puede construir más pieza que el rey.
error-unknown-piece = «{ $code }» no es el código de una pieza. Escribe lo que se construye como FN+Q, not-FN+Q, none o any.
error-unbuildable-piece = El retador no puede construir solo { $code }: estas reglas no lo permiten.
error-limited-ladder = Con build-order=ladder no se puede limitar lo que construye el retador.
error-finished-start = En la posición inicial la partida ya ha terminado.
error-foreign-game = La partida { $index } de la semilla { NUMBER($seed, useGrouping: 0) } no es una partida completa con estas reglas.
error-repeated-game = La partida { $index } de la semilla { NUMBER($seed, useGrouping: 0) } se contaría dos veces. Usa una semilla distinta en cada ejecución.
error-different-trials-rules = Estos informes no se pueden unificar: difieren en las reglas.
error-different-trials-start = Estos informes no se pueden unificar: difieren en la posición inicial.
error-different-trials-strength = Estos informes no se pueden unificar: difieren en la fuerza de juego.
error-different-trials-challenger = Estos informes no se pueden unificar: difieren en el retador.
error-different-trials-release = Estos informes no se pueden unificar: difieren en la versión de goChess.
error-too-many-games = Un informe admite como máximo { $limit } partidas por reglamento.
error-bad-report-unreadable = { report-unreadable }.
error-bad-report-other-format = { report-unreadable }: le falta "format": "gochess-playtest".
error-bad-report-bad-field = { report-unreadable }: no tiene un campo «{ $field }» legible.
error-bad-report-trial-count = { report-unreadable }: tiene { $trials } ensayos, y debería tener de 1 a { $limit }.
error-later-report = Este informe es de una versión posterior de goChess.
