embed-full-page = Página completa
embed-moves = Lances
embed-start-of-game = O início da partida.
embed-problem = goChess: { $cause }
