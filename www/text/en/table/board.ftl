board-instructions = Board. Arrow keys move the cursor, Enter acts, and question mark lists all keys.
board-zoom-out = Show the whole board

## The label of the square under the pointer. $piece is a name such as "White Knight".

board-piece-hanging = { $piece }, hanging
board-piece-in-atari = { $piece }, in atari
board-tap-again = { $square }: tap again

## What a screen reader says of the square under the cursor, after its name, between commas.

board-empty = empty
board-for-piece = for a { $piece }
board-likely-owner = probably { side }’s
board-mark-selected = selected
board-mark-move = can move here
board-mark-capture = can be captured
board-mark-candidate = can be combined
board-mark-target = can be placed here
board-mark-catalyst = catalyst
board-mark-check = in check
board-mark-checker = attacking
board-mark-threatened = attacked
board-mark-hanging = hanging
board-mark-atari = in atari
board-mark-hint = hint
