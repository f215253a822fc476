embed-full-page = Página completa
embed-moves = Jugadas
embed-start-of-game = Inicio de la partida.
embed-problem = goChess: { $cause }
