embed-full-page = Ganze Seite
embed-moves = Züge
embed-start-of-game = Der Anfang der Partie.
embed-problem = goChess: { $cause }
