settings-title = Settings
settings-servers = Servers for online games…

## Choices. Each attribute is one of the alternatives.

settings-theme = Theme
    .auto = As the device
    .light = Light
    .dark = Dark
settings-board = Board colour
    .wood = Wood
    .green = Green
    .blue = Blue
settings-look = Board
    .auto = Go, then chess
    .go = Always Go
    .chess = Always chess
settings-pieces = Pieces
    .pictures = Pictures
    .letters = Letters
settings-wedges = Shogi pieces
    .kanji = Kanji
    .moves = Their moves

## Switches. The attribute .note stands under the name.

settings-sound = Sounds
settings-coordinates = Coordinates
settings-tags = Letters on horse heads
    .note = When several kinds share the board

settings-aids = Help on the board
settings-forecast = Who is ahead in the drops
    .note = A bar, and shading on the points that each side will probably own
settings-evaluation = Analysis in every game
    .note = The computer’s best actions, drawn on the board. Such games are not rated
settings-atari = Groups in atari
    .note = An orange diamond: one more stone would capture
settings-hanging = Your pieces that hang
    .note = A red triangle: unguarded, or attacked by something cheaper
settings-attacked = Squares that the enemy attacks
    .note = Hatched in red
settings-checks = The path of a check
    .note = A red line from the attacker
settings-handover = A last look before chess
    .note = Asks first if a piece would hang, or you could be mated
