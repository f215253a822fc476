embed-full-page = Página inteira
embed-moves = Lances
embed-start-of-game = O início da partida.
embed-problem = goChess: { $cause }
