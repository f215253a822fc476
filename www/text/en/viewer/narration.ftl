control-first = Go to the start
control-previous = Step back
control-next = Step forward
control-last = Go to the end
control-flip = Flip the board

hand-of = { side }’s hand
hand-piece = { $piece }, { $count } in hand

## The game in words, for screen readers.

spoken-taken = Taken: { $squares }.
spoken-used = Used: { $squares }.
spoken-territory =
    { $count ->
        [one] Territory gives { side } { $count } stone.
       *[other] Territory gives { side } { $count } stones.
    }
spoken-check = { side } is in check.
spoken-building-begins = The drops are over, and building begins.
spoken-chess-begins = { last-phase-title } begins.
# $headline has no full stop, and $reason is a sentence.
spoken-result = { $headline }. { $reason }
spoken-board = A board of { $size } by { $size }.
spoken-side = { side }: { $pieces }.
spoken-side-empty = { side }: nothing.
spoken-hand = In hand: { $pieces }.
spoken-pile = Pile of { $stones }
spoken-held =
    { $count ->
        [one] { $piece }
       *[other] { $piece } × { $count }
    }
