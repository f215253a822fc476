## What a click on the square under the pointer would do.

cue-select = Select
cue-select-instead = Select instead
cue-let-go = Let go
cue-chain = Add to the chain
cue-stack = Stack here
cue-move = Move here
cue-capture = Capture
cue-castle = Castle
cue-place = { $piece } here
# $piece is the Wazir or the Ferz.
cue-drop =
    { $taken ->
        [0] Drop a { $piece }
        [one] Drop a { $piece }, capturing { $taken } stone
       *[other] Drop a { $piece }, capturing { $taken } stones
    }
next-pair = Next pair: { $squares }

## The palette. $stones is like "2 wazirs and 1 ferz", and $pieces is a list of names.

building-title = Building
palette-title = Pieces to build
palette-tile =
    { $count ->
        [0] { $piece }: { $stones }.
       *[other] { $piece }: { $stones }. You have { $count }.
    }
palette-build = Build
palette-wait = You can build it on your turn.
palette-taken = Taken by { side }: its cap is shared.
palette-too-few = Too few stones: you lack { $stones }.
palette-apart = You have the stones, but none that touch can make it now.
palette-no-stack = You have the stones, but no stack can make it in one turn.
palette-origin = It would be built on { $square }, from { $squares }.
# $pieces is a list of piece-on-square.
palette-uses-up = It uses up { $pieces }.
palette-leaves = You could then build: { $pieces }.
palette-leaves-all = The other pieces would stay buildable.
palette-leaves-nothing = You could then build nothing more.
palette-rules-out = You could then no longer build: { $pieces }.
budget-left = Stones left
    .label = You have { $stones } left.
budget-after = Would leave
    .label = That would leave { $stones }.
line-up-caption = Line-up as { last-phase } would begin

## Whole armies, and the draft in which one is changed.

armies-open = Ready armies
armies-leave = Choose piece by piece
armies-thinking = Planning armies…
armies-waiting = Armies will be offered on your turn.
armies-failed = The computer cannot plan an army. { $reason }
armies-retry = Try again
armies-count =
    { $count ->
        [0] The computer would build nothing more.
        [one] There is { $count } army to take or change.
       *[other] There are { $count } armies to take or change.
    }
armies-group =
    { $count ->
        [one] { $piece }
       *[other] { $piece } ×{ $count }
    }
armies-take = Take
    .label = Take this army: { $pieces }
armies-change = Change army { $number }
draft-open = Plan an army
draft-title = Your planned army
draft-remove = Take out the { $piece }
draft-build = Build this army
draft-turns =
    { $turns ->
        [one] { $turns } spare turn
       *[other] { $turns } spare turns
    }

## An army or a formation that is played turn by turn. $reason is one or more whole sentences.

plan-still-to-build = Still to build:
plan-army-waits = Your army is complete, and waits for the other.
plan-army-complete = Your army is complete. Pass when you are ready.
plan-stopped-army = Building stops. { $reason }
plan-stopped-formation = The formation has stopped. { $reason }
plan-piece-taken = Your opponent got the { $pieces }.
plan-piece-left-out = The { $piece } is left out. { $reason }
plan-action-left-out = { $action } is left out. { $reason }
plan-other-mark = It would now get the other mark.
plan-captured = Your opponent has captured.
plan-atari = Your stone on { $square } is in atari.
plan-stones-down = Its stones are all down.
plan-complete = It is complete.

## Stones and pieces that are selected by hand. $atom is "W" or "F".

workshop-title = Workshop
workshop-unit = { $piece } on { $square }
workshop-selected = { $count } selected
workshop-clear = Clear
workshop-pile = to build on
    .title = A pile never moves, but more can be stacked on it.
workshop-catalysts = Linked through { $squares }. A catalyst stays as it is.
workshop-several = Several results
workshop-or-several = Or several results
workshop-open-bench = Open the workbench
workshop-stack-first = …or stack on { $square } first
workshop-add = Add { $square }
workshop-one-more =
    { $atom ->
        [W] With one more wazir
       *[F] With one more ferz
    }
workshop-none-at-hand =
    { $atom ->
        [W] No wazir is at hand
       *[F] No ferz is at hand
    }
workbench-title = Workbench
workbench-pool = The pool holds { $stones }
workbench-take = Take from the pool
workbench-put-back = Put back
workbench-empty = The pool is empty.
workbench-place = The pool is empty. Place each result on the board.
workbench-stuck = { $reason } Put a result back to try again.
workbench-unfinished = Finish at the workbench, or leave it with Back.
