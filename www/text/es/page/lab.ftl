lab-title = Laboratorio
lab-form = Qué probar
lab-about = La máquina juega contra sí misma con las reglas que elijas, y el laboratorio informa de lo que ocurre.
lab-rules = Reglas
lab-edit-rules = Editar…
lab-compare = Comparar
lab-compare-nothing = Nada
lab-compare-rules = Otras reglas
lab-compare-option = Valores de una opción
lab-compare-phases = Cuánto pesa cada fase
lab-compare-kinds = Ejércitos de un solo tipo
lab-second-rules = Comparar con
lab-values = Valores
lab-option-and-values = Opción y valores
lab-games = Partidas
lab-games-heading = Partidas
lab-players = Fuerza, semilla y retador
lab-nodes = Nodos
lab-level = Nivel
lab-seed = Semilla
lab-about-nodes = Los nodos son las posiciones que se examinan para cada acción: con más, el juego es más fuerte y más lento. La misma semilla da las mismas partidas.
lab-challenger-level = Nivel del retador
lab-same-level = igual
lab-challenger-builds = El retador construye
lab-about-challenger = El retador alterna blancas y negras contra el jugador habitual. Lo que construye se indica con códigos como FN+Q, not-FN+Q o none.
lab-start = Empezar
lab-stop = Detener
lab-play-more = Jugar más
lab-open = Abrir informes…
lab-differs = El informe se jugó con otros ajustes, así que no se le pueden añadir partidas con estos.
lab-use-settings = Usar los ajustes del informe
lab-working = En marcha
lab-games-played = Partidas jugadas
lab-progress =
    { $done } de { $total ->
        [one] { $total } partida
       *[other] { $total } partidas
    }
lab-progress-seconds =
    { $seconds ->
        [one] { lab-progress }; queda cerca de { $seconds } segundo
       *[other] { lab-progress }; quedan unos { $seconds } segundos
    }
lab-progress-minutes =
    { $minutes ->
        [one] { lab-progress }; queda cerca de { $minutes } minuto
       *[other] { lab-progress }; quedan unos { $minutes } minutos
    }
lab-status-playing = Jugando.
lab-status-working = En marcha.
lab-status-report =
    El informe tiene { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }.
lab-bad-number = «{ $field }» debe ser un número entero de { $min } a { $max }.
lab-stopped = La prueba se detuvo. { $cause }
lab-bad-file = { $file }: { $cause }
lab-stored-report = El informe guardado
lab-report-changed = Otra pestaña amplió o eliminó ese informe. Elige de nuevo.
lab-not-stored = Este navegador no permitió guardar un informe, así que se perderá al recargar. Guárdalo como JSON.
lab-archive = Otros informes ({ $count })
lab-archive-unnamed = Un informe anterior
lab-archive-option = { $rules }, según { $over }
lab-archive-phases = { $rules }, por fases
lab-archive-kinds = { $rules }, por tipos
lab-archive-save = Guardar el informe { $title }
lab-archive-delete = Eliminar el informe { $title }
lab-archive-deleted = Se eliminó el informe «{ $title }».
lab-archive-undelete = Recuperarlo
lab-game-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
lab-game-count-each =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    } por ensayo
lab-save-json = Guardar JSON
lab-save-csv = Guardar CSV
lab-results =
    Las blancas ganaron { $white }, las negras { $black }, y { $draws ->
        [one] { $draws } terminó
       *[other] { $draws } terminaron
    } en tablas
lab-conditions =
    { $count ->
        [one] Nivel { $level } con { $nodes } nodos, semilla { $seeds }.
       *[other] Nivel { $level } con { $nodes } nodos, semillas { $seeds }.
    }
lab-seed-range = { $first } a { $last }
lab-outside-challenger = El retador es { $name }.
lab-challenger = Un retador de nivel { $level } construye { $builds }.
lab-challenger-in-phase =
    { $phase ->
        [drop] Un retador de nivel { $level } en la fase de colocación construye { $builds }.
        [combine] Un retador de nivel { $level } en la fase de construcción construye { $builds }.
       *[chess] Un retador de nivel { $level } en la fase de { last-phase } construye { $builds }.
    }
lab-start-position = Todas las partidas empiezan en { $position }.
lab-about-intervals = Las barras de error y los rangos son intervalos de confianza del 95 %. Tienen en cuenta el azar, pero no que las personas juegan de otra manera.
lab-trial-kind = Solo { FORM($piece, "bare") }
lab-trial-phase =
    { $phase ->
        [drop] Nivel { $level } en la colocación
        [combine] Nivel { $level } en la construcción
       *[chess] Nivel { $level } en el { last-phase }
    }
lab-sweep-phases = Cuantos menos puntos logra el retador, más pesa esa fase.
lab-sweep-kinds = El mejor ejército de un solo tipo aparece primero. Entre tantos, alguno destacará en parte por suerte.
lab-section-results = Resultados
lab-figure-white-wins = Ganan las blancas
lab-figure-black-wins = Ganan las negras
lab-figure-draws = Tablas
lab-figure-white-points = Puntos de las blancas
lab-figure-challenger-points = Puntos del retador
lab-figure-early-mates = Mates tempranos
    .note = Las tablas valen medio punto. Un mate es temprano si llega en los cinco primeros turnos de { last-phase } o, con todo a la vez, antes de colocar la última piedra.
lab-figure-mates-in-ten = Mates en diez turnos o menos
lab-figure-mates-in-fifteen = Mates en los quince turnos tras la gracia
lab-figure-more-atoms-wins = Gana el bando con más piedras
    .note = Las piedras se cuentan al terminar la colocación. Se excluyen las partidas con igual número.
lab-section-endings = Cómo terminan las partidas
lab-figure-checkmate = Jaque mate
lab-figure-no-king = Sin rey a tiempo
lab-figure-repetition = Repetición
lab-figure-quiet = Sin progreso
lab-figure-material = Material insuficiente
lab-figure-stalemate = Rey ahogado
lab-figure-unfinished = Sin terminar
lab-section-lengths = Duración en turnos
lab-figure-drop-turns = Colocación
lab-figure-combine-turns = Construcción
lab-figure-last-build-turn = Última pieza construida
lab-figure-turns-before-chess = Total antes del { last-phase }
lab-figure-chess-turns = { last-phase-title }
lab-section-drops = Colocación
lab-figure-stones-dropped = Piedras colocadas por bando
lab-figure-stones-lost = Piedras perdidas por bando
lab-figure-go-captures = Partidas con captura
lab-figure-wipe-outs = Debacles
    .note = En una debacle, un bando pierde al menos la mitad de sus piedras en la colocación.
lab-section-armies = Ejércitos
lab-figure-pieces = Piezas por ejército
lab-figure-kinds = Tipos por ejército
lab-figure-kinds-in-game = Tipos entre ambos ejércitos
lab-figure-shared-kinds = Tipos comunes a ambos ejércitos
lab-figure-commonest-kind = Proporción del tipo más frecuente
lab-figure-atoms-left-over = Piedras sobrantes
lab-figure-pawns = Peones por bando
lab-section-opening = Cómo empieza el { last-phase }
lab-figure-opens-with-capture = Con una captura
lab-figure-opening-captures = Capturas en diez jugadas
    .note = Son las diez primeras jugadas del { last-phase }, cinco de cada bando.
lab-no-value = sin datos
lab-lengths = Partidas según sus turnos de { last-phase }
lab-lengths-plot = Duración del { last-phase }: { $bars }
lab-no-lengths = ninguna partida
lab-lengths-bar =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    } de { $turns } turnos
lab-pieces = Piezas construidas
lab-about-pieces = Cuántas tiene un ejército, en promedio.
lab-only-kings = Solo se construyeron reyes.
lab-trial = Ensayo
lab-set-of-rules = Reglamento
lab-filters = Partidas que se muestran
lab-filter-all = Todas las partidas
lab-filter-white = Ganan las blancas
lab-filter-black = Ganan las negras
lab-filter-draws = Tablas
lab-filter-early-mates = Mates tempranos
lab-filter-captures = Capturas de go
lab-filter-wipe-outs = Debacles
lab-earlier-games = Partidas anteriores
lab-later-games = Partidas siguientes
lab-page = { $first }–{ $last } de { $count }
lab-no-games = No hay partidas así
lab-game = Partida { $index }
lab-game-of-seed = Partida { $index } de la semilla { $seed }
lab-game-unfinished = Sin terminar.
lab-game-length =
    El { last-phase } duró { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
lab-army = { side }: { $pieces }
lab-challenger-army = { side } (retador): { $pieces }
lab-army-pieces = { $count }×{ "\u00A0" }{ $piece }
lab-no-pieces = sin piezas
lab-back-to-report = Volver al informe
lab-try-moves = Probar jugadas
