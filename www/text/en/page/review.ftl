## The review's panel.

review-title = Review
review-progress = Positions reviewed
review-close = Close the review
review-previous = Previous turning point
review-next = Next turning point
review-failed = The computer cannot review. { $cause }
review-turning-point = Turning point { $number } of { $count }
review-turning-points =
    { $count ->
        [one] { $count } turning point
       *[other] { $count } turning points
    }
review-moment = Moment of the game
review-after =
    { $count ->
        [one] After { $count } action
       *[other] After { $count } actions
    }
review-after-evaluated = { review-after }: { $evaluation }
# $action is a whole sentence.
review-played = { $action } ({ $evaluation })
review-better = Better: { $action } ({ $evaluation })
review-worse-line = What could follow
review-better-line = The better line

## An evaluation.

review-won = { side } wins
review-wins-in = { side } wins in { $turns }
review-level = level
review-ahead = { side } +{ NUMBER($pawns, minimumFractionDigits: 1) }

## Parts of a list of what is won, lost or built.

review-stones =
    { $count ->
        [one] a stone
       *[other] { $count } stones
    }
review-pieces =
    { $count ->
        [one] the { $piece }
       *[other] { $count } × { $piece }
    }
review-stone-on-square = the stone on { $square }
review-group = { $pieces } on { $squares }
review-large-group = { $pieces } ({ $square } and others)

## Why an action was bad. "It" is the action, and { side } played it.
## $lost, $won, $pieces, $others and $group are lists made of the parts above.

# $reason is a whole sentence.
review-loses-at-once = It loses the game at once. { $reason }
review-draws-at-once = It draws the game at once. { $reason }
review-no-king = In the line that follows, { side } gets no King in time.
review-allows-mate = It allows mate in { $turns }.
review-allows-win =
    { $turns ->
        [one] It allows a forced win in { $turns } turn.
       *[other] It allows a forced win in { $turns } turns.
    }
review-misses-mate = It misses mate in { $turns }.
review-misses-win =
    { $turns ->
        [one] It misses a forced win in { $turns } turn.
       *[other] It misses a forced win in { $turns } turns.
    }
review-loses = In the line that follows, { side } loses { $lost }.
review-loses-trade = In the line that follows, { side } loses { $lost } for { $won }.
review-short-of-king = It leaves { side } { $missing } short of a King.
review-will-hang = As the board stands, the { $piece } on { $square } will hang when { last-phase } begins.
review-spoils-build = It uses up { $squares }, which could have gone into { $pieces }.
review-idle-drop = It gives up a drop, and each stone adds to the army.
review-idle-turn =
    { $count ->
        [one] It gives up a turn with { $count } stone still loose.
       *[other] It gives up a turn with { $count } stones still loose.
    }
review-idle-turn-line-up =
    { $count ->
        [one] It gives up a turn with { $count } stone more than the rank of pawns can use.
       *[other] It gives up a turn with { $count } stones more than the rank of pawns can use.
    }
review-idle-phase =
    { $count ->
        [one] It begins { last-phase } with { $count } stone still loose.
       *[other] It begins { last-phase } with { $count } stones still loose.
    }
review-idle-phase-line-up =
    { $count ->
        [one] It begins { last-phase } with { $count } stone more than the rank of pawns can use.
       *[other] It begins { last-phase } with { $count } stones more than the rank of pawns can use.
    }
review-misses-king = { side } could have built the King, and still has none.
review-misses-capture = It misses the capture of { $group }.
review-misses-gain = It misses a line that wins { $won }.
review-misses-trade = It misses a line that wins { $won } for { $lost }.
review-misses-build = It misses a line that builds { $pieces }.
review-misses-better-build = It misses a line that builds { $pieces }, in place of { $others }.
review-leaves-atari = It leaves { $group } in atari.
review-misses-atari = It misses an atari on { $group }.
review-builds-nothing = It builds nothing, when { $pieces } could be built.
review-less-ground =
    { $count ->
        [one] It holds less ground: as the board stands, { side } gets { $count } stone fewer to build from.
       *[other] It holds less ground: as the board stands, { side } gets { $count } stones fewer to build from.
    }
review-lone-stone = The stone stands apart from its friends, which makes it harder to build with.
review-other-mark =
    { $wanted ->
        [W] It leaves { side } { $stones } to build from, and the computer would rather add a wazir.
       *[F] It leaves { side } { $stones } to build from, and the computer would rather add a ferz.
    }
review-worse-start = The computer sees no quick punishment, but it expects { side } to begin { last-phase } worse off.
review-worse-position = The computer sees no quick punishment, but it thinks { side }’s position worse.

## What the reply does. Here { side } is the opponent, and $attacker is its piece.

review-taken-in-atari = It leaves { $group } in atari, and { side } captures at { $square }.
review-hangs = The { $piece } hangs on { $square }: { side }’s { $attacker } on { $from } takes it.
review-hangs-after-line-up = Once the armies line up, the { $piece } hangs on { $square }: { side }’s { $attacker } on { $from } takes it.
review-left-hanging = It leaves the { $piece } on { $square } hanging: { side }’s { $attacker } on { $from } takes it.
review-given-away = It gives the { $piece } for { $won }: { side }’s { $attacker } on { $from } takes it.
review-fork = It allows a fork: { side }’s { $attacker } goes to { $square }, and attacks { $pieces }.
review-fork-by-drop = It allows a fork: { side }’s { $attacker } is dropped on { $square }, and attacks { $pieces }.
