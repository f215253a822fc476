embed-full-page = Pleine page
embed-moves = Coups
embed-start-of-game = Début de la partie.
embed-problem = goChess : { $cause }
