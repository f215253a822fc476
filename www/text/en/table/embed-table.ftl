## The buttons of a board to play on, and what they open.

embed-new-game = New game
embed-you-play = You play
embed-both-sides = Both sides
embed-level = Level
embed-computer-level = The computer’s level
embed-start = Start
embed-help = How to play
embed-credit = goChess is Joe Joyce’s game.
embed-changes = How these rules differ from the standard ones
embed-changes-titled = How “{ $title }” differs from the standard rules
embed-pieces = How the pieces move

## The heading of a study.

chapter-menu = Chapter
chapter-previous = Previous chapter
chapter-next = Next chapter
chapter-untitled = Untitled
chapter-author = by { $author }

## A puzzle.

embed-puzzle-to-play = { side } to play
embed-puzzle-right = Right. Go on.
embed-puzzle-wrong = Wrong. Try again.
embed-puzzle-solved = Right. Solved!
embed-puzzle-pass = Pass
embed-puzzle-answer = Show the answer
embed-puzzle-again = Start again
error-no-solution = A puzzle needs a record with an action to find after step { $step }.

## A worker other than the computer’s, such as the lab’s.

error-worker-not-started = A background thread could not be started.
