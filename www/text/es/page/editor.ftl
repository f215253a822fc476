editor-title = Editor de posiciones
back-to-game = Ir a la partida
editor-resumed = Esta es la posición que estabas componiendo.
editor-take = Usar la de la partida
editor-colour = Color
editor-side-pieces = { side }
editor-palette = Piezas
editor-erase = Borrar
editor-pile = Una pila de { $wazirs }{ $ferzes }
editor-pile-wazirs = Wazires
editor-pile-ferzes = Ferzes
editor-hand-hint = { $label }. Haz clic para añadir una pieza, o con «Borrar» para quitarla.
editor-size = Tamaño del tablero
editor-undo = Deshacer
editor-redo = Rehacer
editor-clear = Vaciar el tablero
editor-turn = Juegan
editor-phase = Fase
editor-promotion-choices = Los peones de { side.definite } coronan en
editor-promotes = Los peones de { side.definite } coronan en { $pieces }
editor-promotes-nothing = Los peones de { side.definite } no pueden coronar
editor-text = Texto de la posición
editor-playable = Esta posición se puede jugar.
editor-finished = En esta posición la partida ya ha terminado.
editor-leaving =
    Con estas reglas no hay piedras ni pilas en el { last-phase }, así que { $count ->
        [one] se retirará { $count }
       *[other] se retirarán { $count }
    } del tablero.
editor-play = Jugar desde aquí
editor-play-computer = Jugar contra la máquina
editor-level = Nivel
