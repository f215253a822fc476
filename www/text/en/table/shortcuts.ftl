## The list of keys: what each does.

shortcut-board = Put the cursor on the board
shortcut-type = Type an action
shortcut-choose = Choose a piece to build or promote to
shortcut-hand = Take the next piece from your hand
shortcut-again = Drop the next pair of a row
shortcut-pass = Pass
shortcut-hint = Ask for a hint
shortcut-undo = Undo
shortcut-step = Step through the game
shortcut-ends = Go to its start or its end
shortcut-list = List the position
shortcut-flip = Flip the board
shortcut-mute = Mute or unmute
shortcut-close = Let go, or close
shortcut-keys = Show this list
shortcut-cursor-move = Move it; with Shift, to the next stone or piece
shortcut-cursor-next = Go to your next stone or piece, or the next marked square
shortcut-cursor-act = Drop, select or move there
shortcut-cursor = With the cursor on the board

## The names on keys.

shortcut-key-digits = 1 to 9
shortcut-key-home = Home
shortcut-key-end = End
shortcut-key-escape = Esc
shortcut-key-enter = Enter
shortcut-key-space = Space
