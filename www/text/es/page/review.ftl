review-title = Revisión
review-progress = Posiciones revisadas
review-close = Cerrar la revisión
review-previous = Error anterior
review-next = Error siguiente
review-go-on = Seguir
review-summary = Resumen
review-failed = La máquina no puede revisar la partida. { $cause }
review-mistake = Error { $number } de { $count }
review-mistakes =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
review-moment = Momento de la partida
review-after =
    Tras { $count ->
        [one] { $count } acción
       *[other] { $count } acciones
    }
review-after-evaluated = { review-after }: { $evaluation }
review-accuracy = Precisión
review-percent = { $percent } %
review-cost = −{ $percent } %
review-deciding = Lo que decidió la partida
review-gravest = Los errores más graves hasta ahora
review-no-moments = La máquina no encontró ningún error que sepa explicar.
review-played = { $action } Las probabilidades de { side.definite } bajan del { $before } % al { $after } %.
review-better = Mejor: { $action } ({ $percent } %)
review-worse-line = Lo que podría seguir
review-better-line = La mejor línea
review-try-again = Reintentar
review-show-answer = Ver la respuesta
review-retry-task = Busca algo mejor para { side.definite }.
review-retry-judging = Veamos…
review-retry-best = Sí, es lo mejor. { $action } ({ $percent } %)
review-retry-good = Sí, eso también es bueno. { $action } ({ $percent } %)
review-retry-same = Eso es lo que se jugó. Prueba otra cosa.
review-retry-bad = Eso no: deja a { side.definite } con un { $percent } %. Prueba otra cosa.
review-kept = Esta posición ya está entre tus problemas.
review-won = Ganan { side.definite }
review-wins-in = { side } ganan en { $turns }
review-level = Igualdad
review-ahead = { side } { $percent } %
review-stones =
    { $count ->
        [one] una piedra
       *[other] { $count } piedras
    }
review-pieces =
    { $count ->
        [one] { FORM($piece, "definite") }
       *[other] { $count } × { FORM($piece, "bare") }
    }
review-stone-on-square = la piedra en { $square }
review-group = { $pieces } en { $squares }
review-large-group = { $pieces } ({ $square } y otras)
review-loses-at-once = Pierde la partida de inmediato. { $reason }
review-draws-at-once = Hace tablas de inmediato. { $reason }
review-no-king = En la línea que sigue, { side.definite } no consiguen su rey a tiempo.
review-allows-mate = Permite mate en { $turns }.
review-allows-win =
    Permite una victoria forzada en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
review-misses-mate = Deja escapar un mate en { $turns }.
review-misses-win =
    Deja escapar una victoria forzada en { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
review-short-of-king = Así, { side.definite } necesitan { $missing } más para el rey.
review-will-hang = Tal como está el tablero, { FORM($piece, "definite") } de { $square } quedará colgando al empezar el { last-phase }.
review-spoils-build = Consume { $squares }, con lo que se podía construir { $pieces }.
review-idle-drop = Renuncia a colocar una piedra, y cada piedra suma al ejército.
review-misses-capture = Pierde la ocasión de capturar { $group }.
review-misses-gain = Deja escapar una línea que gana { $won }.
review-misses-trade = Deja escapar una línea que gana { $won } por { $lost }.
review-misses-promotion = Deja escapar una línea que promociona en { $square }.
review-loses = Tras { $reply }, { side.definite } acaban perdiendo { $lost }.
review-loses-trade = Tras { $reply }, { side.definite } acaban perdiendo { $lost } y solo obtienen { $won }.
review-group-in-danger = Deja en peligro de captura { $group }.
review-stones-lost = { side.opening } pueden esperar ahora { $ours } piedras contra { $theirs }, en vez de { $oursBetter } contra { $theirsBetter }.
review-worse-army =
    El mejor ejército de { side.definite } tiene ahora { $others } en vez de tener { $pieces }: { $pawns ->
        [one] cerca de un peón menos
       *[other] unos { $pawns } peones menos
    }.
review-smaller-army =
    El mejor ejército de { side.definite } se queda sin { $pieces } y vale { $pawns ->
        [one] cerca de un peón menos
       *[other] unos { $pawns } peones menos
    }.
review-builds-nothing = No construye nada, cuando se podía construir { $pieces }.
review-taken-in-atari = Deja en atari { $group }, y { side.definite } capturan en { $square }.
review-hangs = { FORM($piece, "opening") } queda colgando en { $square }: { side.definite } capturan con { FORM($attacker, "definite") } de { $from }.
review-hangs-after-line-up = Al alinearse los ejércitos, { FORM($piece, "definite") } queda colgando en { $square }: { side.definite } capturan con { FORM($attacker, "definite") } de { $from }.
review-left-hanging = Deja colgando { FORM($piece, "definite") } de { $square }: { side.definite } capturan con { FORM($attacker, "definite") } de { $from }.
review-given-away = Entrega { FORM($piece, "definite") } por { $won }: { side.definite } capturan con { FORM($attacker, "definite") } de { $from }.
review-fork = Permite una horquilla: { FORM($attacker, "definite") } de { side.definite } va a { $square } y ataca { $pieces }.
review-fork-by-drop = Permite una horquilla: { side.definite } reponen { FORM($attacker, "definite") } en { $square } y atacan { $pieces }.
review-allows-promotion = Permite a { side.definite } promocionar en { $square }.
review-group-escapes = Permite a { side.definite } salvar { $group }.
review-gives-ground = Cede a { side.definite } el terreno de { $squares }.
review-pass-gives-ground = Renuncia a colocar una piedra y cede a { side.definite } el terreno de { $squares }.
review-loses-race = Permite a { side.definite } adelantarse y llevarse { FORM($piece, "definite") } que quedaba.
review-enemy-army = El mejor ejército de { side.definite } tiene ahora { $pieces } en vez de tener { $others }.
