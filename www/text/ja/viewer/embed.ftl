embed-full-page = ページで開く
embed-moves = 棋譜
embed-start-of-game = 開始局面です。
embed-problem = goChess：{ $cause }
