ladder-title = Escalafón
ladder-opponents = Rivales
ladder-facts = Nivel { $level } · { $style } · { $rating }
ladder-play = Jugar contra { $name }
ladder-meet = Conoce a { $name }
ladder-beaten = Superado
ladder-next = Siguiente
ladder-new-pieces =
    { $count ->
        [one] Una pieza nueva, para ambos bandos
       *[other] Piezas nuevas, para ambos bandos
    }
ladder-rated = Cualquier victoria te hace subir en el escalafón. Además, la partida puntúa, salvo que uses una pista, «Deshacer» o un ejército listo, o dejes que la máquina juegue por ti.
ladder-own-rating = Tu puntuación ronda los { $rating }.
ladder-rules-title = { $preset } con las piezas de { $name }
ladder-rung-1 = Guijarro llegó rodando de la playa esta mañana y es feliz solo con jugar. Deja sus piezas tiradas por ahí.
    .game = Se juega a Iniciación, con las piezas del ajedrez de siempre.
ladder-rung-2 = Tiza busca pelea con cada piedra que colocas. Captura todo lo que le dejas, pero rara vez mira qué amenazas.
    .game = Se juega a Iniciación, con dos piezas más.
ladder-rung-3 = Pizarra se queda bajo su techo y construye un poco de todo. Prevé tu próxima jugada, casi siempre.
    .game = Se juega a Iniciación, con las piezas de Tiza y tres más.
ladder-rung-4 = Pedernal saca chispas con las piezas que saltan y desprecia las que se deslizan. Adora las horquillas, y también cae en ellas.
    .game = Se juega a Iniciación, con las piezas de Pizarra y dos más.
ladder-rung-5 = Mármol lleva corona y no tolera otra. Marcha contra tu rey y rara vez se equivoca, así que necesitarás un plan.
    .game = Se juega a Iniciación, con las piezas de Pedernal y dos más.
ladder-rung-6 = Granito construye pocas piezas, tan pesadas como él. Deja una tuya indefensa y despídete de ella.
    .game = Se juega a Draft: 9×9, con una sola pieza de cada tipo para los dos y precios nuevos.
ladder-rung-7 = Jade nunca se desliza si puede abalanzarse, y antes calcula varias jugadas.
    .game = Se juega a Draft, con dos piezas más.
ladder-rung-8 = Diamante no tiene manías ni piedad. No hay nada más duro en el escalafón.
    .game = Se juega a Draft, con las piezas de Jade y dos más.
rating-provisional = { $rating }?
rating-rated = Esta partida puntúa. Tu puntuación ronda los { $rating }.
rating-rises = Tu puntuación sube { $points } y queda en { $rating }.
rating-falls = Tu puntuación baja { $points } y queda en { $rating }.
rating-stays = Tu puntuación se mantiene en { $rating }.
rating-played-on = Solo el primer desenlace de esta partida cuenta para tu puntuación.
rating-not-chess = La puntuación de goChess no se puede comparar con el Elo del ajedrez.
rating-unrated = No puntúa
rating-unrated-hint = No puntúa: usaste una pista.
rating-unrated-takeback = No puntúa: deshiciste una acción.
rating-unrated-delegation = No puntúa: la máquina jugó por ti.
rating-unrated-armies = No puntúa: abriste «Ejércitos listos».
rating-unrated-analysis = No puntúa: la partida se analizó antes de terminar.
rating-unrated-seats = No puntúa: se cambiaron los jugadores.
rating-unrated-elsewhere = No puntúa: parte de la partida se jugó en otro lugar o antes de que hubiera puntuaciones.
rating-unrated-handicap = No puntúa: esta partida tiene hándicap.
rating-unrated-position = No puntúa: esta partida no empezó con el tablero vacío.
rating-unrated-rules = No puntúa: solo cuentan el escalafón y las partidas de Iniciación o Draft contra el estilo Clásico.
progress-title = Progreso
progress-unsaved = Tus resultados solo durarán esta visita. { $reason }
progress-kept = Tu progreso se guarda en este navegador y en sus copias de seguridad, aunque elimines las partidas.
progress-game-rating = Puntuación en partidas
progress-rated-games =
    { $count ->
        [0] Aún no has terminado ninguna partida puntuable.
        [one] Tras { $count } partida puntuable.
       *[other] Tras { $count } partidas puntuables.
    }
progress-puzzle-rating = Puntuación en problemas
progress-puzzles-solved =
    { $tried ->
        [0] Aún no has intentado ningún problema.
       *[other] Resueltos al primer intento: { $solved } de { $tried }.
    }
progress-to-puzzles = Resolver problemas
progress-provisional = El signo de interrogación desaparece cuando se estabiliza.
progress-graph = La puntuación pasó de { $first } a { $last }. Su máximo fue { $best }.
progress-results = Contra la máquina
progress-tally =
    { $won ->
        [one] { $won } victoria
       *[other] { $won } victorias
    }, { $drawn ->
        [one] { $drawn } empate
       *[other] { $drawn } empates
    }, { $lost ->
        [one] { $lost } derrota
       *[other] { $lost } derrotas
    }
progress-game-won = Victoria contra { $name }
progress-game-drawn = Tablas con { $name }
progress-game-lost = Derrota ante { $name }
progress-phases = Fase por fase
progress-phase-drop = Colocación
    .measure = Quién terminó con más piedras
progress-phase-combine = Construcción
    .measure = Quién construyó el ejército más fuerte
progress-phase-chess = Ajedrez
    .measure = Quién capturó más material
progress-pieces = Tus mejores piezas
    .about = Tu rendimiento en las partidas en las que tuviste cada una.
progress-piece =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }, { $captures ->
        [one] { $captures } captura
       *[other] { $captures } capturas
    }
