## A board in someone else's page.

embed-full-page = Full page
embed-moves = Moves
embed-start-of-game = The start of the game.
# $cause is a whole sentence.
embed-problem = goChess: { $cause }
