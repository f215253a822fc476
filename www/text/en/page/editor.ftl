## The position editor.

editor-title = Position editor
back-to-game = Back to the game
editor-resumed = This is the position that you were composing.
editor-take = Take the game’s instead
editor-colour = Colour
editor-side-pieces = { side } pieces
editor-palette = Pieces
editor-erase = Erase
# Both arguments are menus of a number of stones.
editor-pile = A pile of { $wazirs }{ $ferzes }
editor-pile-wazirs = Wazirs
editor-pile-ferzes = Ferzes
editor-hand-hint = { $label }. Click to add one, or with Erase to remove one.
editor-size = Board size
editor-undo = Undo
editor-redo = Redo
editor-clear = Clear the board
editor-turn = To move
editor-phase = Phase
editor-promotion-choices = { side }’s pawns promote to
editor-promotes = { side }’s pawns promote to { $pieces }
editor-promotes-nothing = { side }’s pawns promote to nothing
editor-text = Position text
editor-playable = This position can be played.
editor-finished = The game is already over in this position.
editor-leaving = These rules have no stones or piles in { last-phase }, so { $count } will leave the board.
editor-play = Play from here
# Follows the button above.
editor-play-computer = Play the computer
editor-level = Level
