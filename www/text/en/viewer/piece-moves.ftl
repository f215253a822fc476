### How a piece moves. Each way is a predicate, of which piece-moves makes a sentence.

piece-moves = It { $ways }.
piece-moves-royal = It must be built first, and kept out of check.
# $ways is one way, or several that this message has joined already.
piece-moves-either = { $ways }, or { $way }

## Ways that are always the same.

way-twice-turning = steps or jumps once or twice in any direction, and may turn in between
way-twice-turning-orthogonally = steps or jumps once or twice orthogonally, and may turn in between
way-twice-turning-diagonally = steps or jumps once or twice diagonally, and may turn in between
way-one-of-each-turning-orthogonally = steps, jumps, or does one of each orthogonally, and may turn in between
way-one-of-each-turning-diagonally = steps, jumps, or does one of each diagonally, and may turn in between
way-twice-straight = steps or jumps once or twice in any direction, in a straight line
way-twice-straight-orthogonally = steps or jumps once or twice orthogonally, in a straight line
way-twice-straight-diagonally = steps or jumps once or twice diagonally, in a straight line
way-one-of-each-straight-orthogonally = steps, jumps, or does one of each orthogonally, in a straight line
way-one-of-each-straight-diagonally = steps, jumps, or does one of each diagonally, in a straight line
way-step-or-jump = steps one square or jumps two in any direction
way-step-or-jump-orthogonally = steps one square or jumps two orthogonally
way-step-or-jump-diagonally = steps one square or jumps two diagonally
way-pawn = steps forward, and captures one square diagonally forward
way-berolina-pawn = steps diagonally forward, and captures one square straight ahead
way-cannon = slides any distance orthogonally, and captures only by hopping over exactly one piece or stone

## The other ways. $directions is a list of those below, and $range is 0 where it has no limit.

way-step = steps one square { $directions }
way-slide =
    { $range ->
        [0] slides any distance { $directions }
       *[other] slides up to { $range } squares { $directions }
    }
way-hop =
    { $range ->
        [0] hops any distance { $directions } over exactly one piece or stone
       *[other] hops up to { $range } squares { $directions } over exactly one piece or stone
    }
way-short-hop =
    { $range ->
        [0] hops any distance { $directions } to the square right behind the first piece or stone
       *[other] hops up to { $range } squares { $directions } to the square right behind the first piece or stone
    }
way-jump =
    { $squares ->
        [2] jumps two squares { $directions }
       *[3] jumps three squares { $directions }
    }
way-leap =
    leaps { $long ->
        [2] two
       *[3] three
    } squares one way and { $short ->
        [1] one
       *[2] two
    } to the side
# $leaps is a list of oblique-leap.
way-some-leaps = leaps { $leaps }
oblique-leap =
    { $forward ->
        [3] three squares forward
        [2] two squares forward
        [1] one square forward
        [-1] one square back
        [-2] two squares back
       *[-3] three squares back
    } and { $aside ->
        [1] one
        [2] two
       *[3] three
    } to the { $side ->
        [left] left
        [right] right
       *[sideways] side
    }
# $second is "alike" if the second leg is as long as the first. $course tells where it may lead.
way-two-legs =
    { $first ->
        [step] steps
       *[jump] jumps two squares
    } { $firstDirection } to an empty square, { $second ->
        [slide] then slides
        [step] then steps
        [jump] then jumps two squares
       *[alike] then
    } { $course ->
        [any] { $secondDirection } any way
        [straight] straight on
       *[outward] { $secondDirection } outward
    }

## What limits a $way.

limit-lame-jump = { $way } if nothing stands between
limit-lame-leap = { $way } if the orthogonal square that it starts through is empty
limit-repeats =
    { $range ->
        [0] { $way }, again and again in one line over empty squares
       *[other] { $way }, up to { $range } times in one line over empty squares
    }
limit-moves-only = { $way } but never to capture
limit-captures-only = { $way } but only to capture

## Directions.

direction-any = in any direction
direction-orthogonal = orthogonally
direction-diagonal = diagonally
direction-forward = straight forward
direction-back = straight back
direction-sideways = sideways
direction-left = left
direction-right = right
direction-diagonally-forward = diagonally forward
direction-diagonally-back = diagonally back
direction-forward-left = diagonally forward-left
direction-forward-right = diagonally forward-right
direction-back-left = diagonally back-left
direction-back-right = diagonally back-right
