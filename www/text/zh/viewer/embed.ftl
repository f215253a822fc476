embed-full-page = 完整页面
embed-moves = 着法
embed-start-of-game = 对局开始。
embed-problem = goChess：{ $cause }
