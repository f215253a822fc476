embed-full-page = На всю страницу
embed-moves = Ходы
embed-start-of-game = Начало партии.
embed-problem = goChess: { $cause }
