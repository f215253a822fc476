new-game = Nueva partida
new-game-start = Empezar
new-game-design = Diseñar reglas…
new-game-rules = Reglas
new-game-about-starter = Para una primera partida: 8×8 y las piezas de ajedrez que ya conoces.
new-game-about-draft = En 9×9, una carrera por piezas insólitas: solo hay una de cada tipo.
new-game-about-full = El juego de Joe Joyce en 19×19, con nuestra selección de sus opciones.
new-game-about-shogi = goShogi: las piedras se vuelven piezas de shogi, y las capturadas se reponen.
new-game-more-games = Más modalidades
new-game-standard-note = Estándar es la más fiel a la descripción de Joe Joyce.
new-game-ready = Empezar en el ajedrez
new-game-ready-about = Sin piedras: elige dos ejércitos listos y juega al ajedrez en 9×9.
new-game-army = Ejército de { side.definite }
ready-army-familiar = Tradicional
ready-army-cavalry = Caballería
ready-army-heroes = Héroes
ready-army-giants = Gigantes
new-game-opponent = Rival
new-game-opponent-computer = Máquina
new-game-opponent-live = Amigo
new-game-opponent-screen = En persona
new-game-opponent-watch = Mirar
new-game-how-live = Envías un solo enlace a un amigo y juegas en el momento o durante días.
new-game-how-screen = Dos personas se turnan en este dispositivo.
new-game-side = Juegas con
new-game-level = Nivel
new-game-level-name = { $name }.
new-game-more-options = Más opciones
new-game-style = Estilo
new-game-style-random = Al azar
new-game-style-by-lot = Su estilo se decide por sorteo.
new-game-handicap = Hándicap
new-game-handicap-none = Ninguno
new-game-handicap-extra-stones =
    Negras con { $count ->
        [one] { $count } piedra
       *[other] { $count } piedras
    } extra
new-game-handicap-extra-turns =
    Negras con { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    } extra para construir
new-game-summary = La modalidad es { $rules }, y juegas con { side.definite }.
new-game-change = Cambiar…
