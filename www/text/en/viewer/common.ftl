## Words that other messages refer to, as { side }. They read the arguments of that message.

# $side is "white" or "black".
side =
    { $side ->
        [white] White
       *[black] Black
    }
# $game is "chess" or "shogi": the last phase, under the name that it has with the set in play.
last-phase =
    { $game ->
        [shogi] shogi
       *[chess] chess
    }
last-phase-title =
    { $game ->
        [shogi] Shogi
       *[chess] Chess
    }

## Buttons that many screens have.

button-back = Back
button-cancel = Cancel
button-close = Close

# Between the items of a list that is no sentence, with any space.
list-comma = { ", " }
