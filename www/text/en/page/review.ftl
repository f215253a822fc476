## The review's panel.

review-title = Review
review-progress = Positions reviewed
review-close = Close the review
review-previous = Previous mistake
review-next = Next mistake
review-go-on = Go on
review-summary = Summary
review-failed = The computer cannot review. { $cause }
review-mistake = Mistake { $number } of { $count }
review-mistakes =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
review-moment = Moment of the game
review-after =
    { $count ->
        [one] After { $count } action
       *[other] After { $count } actions
    }
review-after-evaluated = { review-after }: { $evaluation }
review-accuracy = Accuracy
review-percent = { $percent }%
# The chances that a mistake has cost.
review-cost = −{ $percent }%
review-deciding = What decided the game
review-gravest = The gravest mistakes so far
review-no-moments = The computer found no mistake that it can explain.

## One mistake. $action is a whole sentence.

review-played = { $action } { side }’s chances fell from { $before }% to { $after }%.
review-better = Better: { $action } ({ $percent }%)
review-worse-line = What could follow
review-better-line = The better line
review-try-again = Try again
review-show-answer = Show the answer
review-retry-task = Find something better for { side }.
review-retry-judging = Let’s see…
review-retry-best = Yes, that is the best. { $action } ({ $percent }%)
review-retry-good = Yes, that is good too. { $action } ({ $percent }%)
review-retry-same = That is what was played. Try something else.
review-retry-bad = Not that: it leaves { side } { $percent }%. Try something else.
review-kept = This position is now among your puzzles.

## An evaluation.

review-won = { side } wins
review-wins-in = { side } wins in { $turns }
review-level = Level
review-ahead = { side } { $percent }%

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
review-short-of-king = It leaves { side } { $missing } short of a King.
review-will-hang = As the board stands, the { $piece } on { $square } will hang when { last-phase } begins.
review-spoils-build = It uses up { $squares }, which could have gone into { $pieces }.
review-idle-drop = It gives up a drop, and each stone adds to the army.
review-misses-capture = It misses the capture of { $group }.
review-misses-gain = It misses a line that wins { $won }.
review-misses-trade = It misses a line that wins { $won } for { $lost }.
review-misses-promotion = It misses a line that promotes on { $square }.
# $reply is the opponent's next move, in notation.
review-loses = After { $reply }, { side } goes on to lose { $lost }.
review-loses-trade = After { $reply }, { side } goes on to lose { $lost }, and gets only { $won }.
review-group-in-danger = It leaves { $group } in danger of capture.
review-stones-lost = { side } can now expect { $ours } stones to { $theirs }, in place of { $oursBetter } to { $theirsBetter }.
review-worse-army =
    { $pawns ->
        [one] { side }’s best army now has { $others } in place of { $pieces }: about a pawn less.
       *[other] { side }’s best army now has { $others } in place of { $pieces }: about { $pawns } pawns less.
    }
review-smaller-army =
    { $pawns ->
        [one] { side }’s best army now lacks { $pieces }, and is worth about a pawn less.
       *[other] { side }’s best army now lacks { $pieces }, and is worth about { $pawns } pawns less.
    }
review-builds-nothing = It builds nothing, when { $pieces } could be built.

## What the reply does. Here { side } is the opponent, and $attacker is its piece.

review-taken-in-atari = It leaves { $group } in atari, and { side } captures at { $square }.
review-hangs = The { $piece } hangs on { $square }: { side }’s { $attacker } on { $from } takes it.
review-hangs-after-line-up = Once the armies line up, the { $piece } hangs on { $square }: { side }’s { $attacker } on { $from } takes it.
review-left-hanging = It leaves the { $piece } on { $square } hanging: { side }’s { $attacker } on { $from } takes it.
review-given-away = It gives the { $piece } for { $won }: { side }’s { $attacker } on { $from } takes it.
review-fork = It allows a fork: { side }’s { $attacker } goes to { $square }, and attacks { $pieces }.
review-fork-by-drop = It allows a fork: { side }’s { $attacker } is dropped on { $square }, and attacks { $pieces }.
review-allows-promotion = It lets { side } promote on { $square }.
review-group-escapes = It lets { side } save { $group }.
review-gives-ground = It leaves { side } the ground at { $squares }.
review-pass-gives-ground = It gives up a drop, and leaves { side } the ground at { $squares }.
review-loses-race = It lets { side } take the last { $piece } first.
review-enemy-army = { side }’s best army now has { $pieces } in place of { $others }.
