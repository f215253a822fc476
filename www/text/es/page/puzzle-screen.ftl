puzzle-title = Problemas
puzzle-loading = Cargando los problemas…
puzzle-not-loaded = No se pudieron cargar los problemas. Comprueba tu conexión.
puzzle-load-again = Reintentar
puzzle-missing = No hay ningún problema en esta dirección. Los que salen de las partidas de un jugador solo se abren en su navegador.
puzzle-start = Resolver problemas
puzzle-intro = Problemas de todas las fases, elegidos a tu medida.
puzzle-tally = Resolviste { $solved } de { $tried } al primer intento.
puzzle-rating-note = No es un Elo de ajedrez.
puzzle-rating = Puntuación
puzzle-rating-settled = { $rating }
puzzle-rating-provisional = { $rating }?
puzzle-change-up = +{ $points }
puzzle-change-down = −{ $points }
puzzle-daily = Problema del día
    .about = El mismo para todos
puzzle-streak =
    Racha de { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
puzzle-again = Segunda oportunidad
    .none = Los problemas que falles volverán aquí.
    .due =
        { $count ->
            [one] Vuelve { $count } problema que fallaste.
           *[other] Vuelven { $count } problemas que fallaste.
        }
    .later =
        { $days ->
            [1] Hoy no hay ninguno. El próximo vuelve mañana.
           *[other] Hoy no hay ninguno. El próximo vuelve dentro de { $days } días.
        }
puzzle-personal = De tus partidas
    .about = Revisa una partida y reintenta uno de tus errores. Se guardará aquí como problema.
puzzle-learned = Este ya lo aprendiste.
puzzle-delete = Eliminar el problema del { $date }
puzzle-deleted = Problema eliminado.
puzzle-undelete = Deshacer
puzzle-tried = { $tried }/{ $count }
puzzle-section-drops = Colocación
puzzle-section-building = Construcción
puzzle-section-mates = Mates
puzzle-section-tactics = Táctica
puzzle-section-by-piece = Por pieza
puzzle-section-by-shogi-piece = Por pieza de shogi
puzzle-theme-drops = Colocación
    .about = Cualquier problema con piedras.
puzzle-theme-capture = Captura
    .about = Cierra la última salida de un grupo.
puzzle-theme-ladder = Escalera
    .about = Cada piedra deja al grupo una sola salida.
puzzle-theme-double-atari = Doble amenaza
    .about = Una piedra amenaza a dos grupos.
puzzle-theme-save = Rescate
    .about = Salva a un grupo en peligro.
puzzle-theme-cut = Corte
    .about = Una piedra mantiene separados dos grupos.
puzzle-theme-largest-point = El punto más grande
    .about = Encuentra el punto que más vale.
puzzle-theme-building = Construcción
    .about = Cualquier problema de crear piezas.
puzzle-theme-army = Crea este ejército
    .about = Reparte las piedras para que cada pieza tenga las suyas.
puzzle-theme-deny = Adelántate
    .about = Quédate con la pieza que necesita el rival.
puzzle-theme-mate = Mate
    .about = En cualquier número de jugadas.
puzzle-theme-mate-in-1 = Mate en 1
    .about = Termina de un solo golpe.
puzzle-theme-mate-in-2 = Mate en 2
    .about = Una jugada, y todas las defensas pierden.
puzzle-theme-mate-in-3 = Mate en 3
    .about = Calcula tres jugadas.
puzzle-theme-chess = Ajedrez
    .about = Cualquier problema con los ejércitos en el tablero.
puzzle-theme-shogi = Shogi
    .about = Cualquier problema con las piezas de goShogi.
puzzle-theme-material = Ganar material
    .about = Sal ganando del intercambio.
puzzle-theme-fork = Horquilla
    .about = Una pieza ataca a dos a la vez.
puzzle-theme-skewer = Enfilada
    .about = Una pieza debe apartarse, y cae la que tiene detrás.
puzzle-theme-discovered-attack = Ataque a la descubierta
    .about = Una pieza se mueve y abre paso a otra.
puzzle-theme-sacrifice = Sacrificio
    .about = Se entrega una pieza a cambio de algo mayor.
puzzle-theme-quiet-move = Jugada tranquila
    .about = La clave parece inofensiva, pero no tiene defensa.
puzzle-theme-promotion = Promoción
    .about = Una promoción lo decide todo.
puzzle-theme-from-hand = Desde la reserva
    .about = Una pieza capturada vuelve al tablero.
puzzle-theme-fairy-piece = Pieza de fantasía
    .about = Decide una pieza que el ajedrez no tiene.
puzzle-goal-mate =
    .task = Mate en { $turns }
    .text = Juegan { side.definite }.
puzzle-goal-material =
    .task = Gana material
    .text = Juegan { side.definite }. Encuentra la única forma de ganar el máximo.
puzzle-goal-capture =
    .task =
        { $turns ->
            [one] Captura con una piedra
           *[other] Captura con { $turns } piedras o menos
        }
    .text =
        { $marked ->
            [one] Colocan { side.definite }. Captura la piedra del círculo, en { $squares }.
           *[other] Colocan { side.definite }. Captura cualquiera de las piedras con círculo: { $squares }.
        }
puzzle-goal-save =
    .task =
        { $marked ->
            [one] Salva tu piedra
           *[other] Salva tus piedras
        }
    .text =
        { $marked ->
            [one] Colocan { side.definite }. La piedra del círculo, en { $squares }, está en peligro.
           *[other] Colocan { side.definite }. Las piedras con círculo están en peligro: { $squares }.
        }
puzzle-goal-point =
    .task = Encuentra el mejor punto
    .text = Colocan { side.definite }. Un punto vale claramente más que los demás.
puzzle-goal-army =
    .task = Crea este ejército
    .text = Reparte las piedras sueltas de { side.definite } entre estas piezas, en cualquier orden.
puzzle-goal-deny =
    .task = Adelántate
    .text = Con { side.definite }, construye la pieza más grande que tu rival podría construir a continuación. Solo un bando puede tenerla.
puzzle-goal-better =
    .task = Hazlo mejor que en la partida
    .text = Juegan { side.definite }. Aquí te equivocaste.
puzzle-all = Todos los problemas
puzzle-status-rated = Puntuable
puzzle-status-unrated = No puntuable
puzzle-status-repeat = Ya intentado: no puntúa
puzzle-recent = Tus últimos resultados
    .open = Volver a abrir este problema
puzzle-solution = Solución
puzzle-skip = Omitir
puzzle-right = Correcto. Sigue.
puzzle-ending-solved = Resuelto
puzzle-ending-hinted = Resuelto con una pista
puzzle-ending-failed = Resuelto al final
puzzle-ending-shown = La solución
puzzle-next = Siguiente problema
puzzle-returns =
    { $days ->
        [0] Toca repasarlo hoy.
        [1] Vuelve mañana.
       *[other] Vuelve dentro de { $days } días.
    }
puzzle-about = Dificultad { $rating }. { $themes }.
puzzle-address = Dirección de este problema
puzzle-copy = Copiar enlace
puzzle-spoken-ending = { $verdict }.
puzzle-spoken-rating = Tu puntuación en problemas es { $rating }, con un cambio de { $change }.
puzzle-nudge-move = Fíjate en { FORM($piece, "definite") } de { $square }.
puzzle-nudge-hand = Usa { FORM($piece, "definite") } de tu reserva.
puzzle-nudge-army = Empieza por { FORM($piece, "definite") }.
puzzle-nudge-build = La pieza se compone de { $stones } piedras.
puzzle-nudge-drop = Fíjate en la columna { $file }.
puzzle-nudge-pass = ¿Queda algo que valga la pena hacer?
puzzle-wrong-gives-up = No te rindas todavía. Prueba con una pista.
puzzle-wrong-ends = Así la partida termina sin que ganes.
puzzle-wrong-no-check = Eso no es jaque.
puzzle-wrong-only-check = Jaque, pero no mate.
puzzle-wrong-no-mate = Eso no fuerza el mate a tiempo.
puzzle-wrong-slow = Así también das mate, pero tardas más.
puzzle-wrong-mated = Así te dan mate.
puzzle-wrong-no-gain = Así dejas pasar la ocasión.
puzzle-wrong-small-gain = Se puede ganar más.
puzzle-wrong-point = Otro punto vale claramente más.
puzzle-wrong-no-capture = Eso no captura ninguna piedra con círculo.
puzzle-wrong-capture = Así no las atrapas a tiempo.
puzzle-wrong-save = Así no las salvas.
puzzle-wrong-no-build = Eso no construye nada.
puzzle-wrong-piece-army = No se pide { FORM($piece, "definite") }. Empieza de nuevo.
puzzle-wrong-piece-deny = { FORM($piece, "opening") } no es la pieza más grande que podría construir tu rival.
puzzle-wrong-uses-piece = Eso consume una pieza terminada. Empieza de nuevo, solo con piedras sueltas.
puzzle-wrong-stones = Ya no se puede construir { FORM($lost, "definite") }. Empieza de nuevo, con otras piedras.
puzzle-wrong-as-in-game = Eso es lo que jugaste en la partida.
puzzle-wrong-better = La revisión encontró algo claramente mejor.
puzzle-backup-attempts =
    { $count ->
        [one] { $count } intento de problema
       *[other] { $count } intentos de problemas
    }
puzzle-backup-personal =
    { $count ->
        [one] { $count } problema
       *[other] { $count } problemas
    } de tus partidas
