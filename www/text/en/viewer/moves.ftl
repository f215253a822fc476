moves-none = Nothing has been played yet.
moves-earlier = Earlier actions
moves-later = Later actions
moves-variation = Variation
moves-earlier-variations =
    { $count ->
        [one] { $count } earlier variation
       *[other] { $count } earlier variations
    }
moves-more-variations =
    { $count ->
        [one] { $count } more variation
       *[other] { $count } more variations
    }

## An action in the list, which is narrow.

# For screen readers, before a move.
moves-mover = { side } { $piece }
moves-built = { $piece } { $square }
moves-pass = Pass
moves-resign = { side } resigns
moves-timeout = { side } loses on time
moves-timeout-draw = { side } runs out of time
moves-draw = Draw agreed

## What went into a build. $built is a list of moves-built, and the others are lists of squares.

moves-inputs = { $built }: built from { $inputs }.
moves-inputs-linked = { $built }: built from { $inputs }, linked by { $catalysts }.
