### Why an action may not be played. An id is `error-` and the engine's code.

error-game-over = The game is over.
error-not-bare-king = Running out of time is a draw only against a bare king.
error-game-too-long = A game may have { $limit } actions at most, with its variations.
error-too-many-variations = A game may try { $limit } actions from one position at most. Remove a variation first.
error-off-board = this board has no such square
error-empty-square = There is nothing on { $square }.
error-not-yours = What stands on { $square } is not yours: it is { side }’s turn.
error-occupied = The square { $square } is occupied.
error-drops-over = The drops are over.
error-pair-unfinished = Finish your pair first: drop the second stone, or give it up.
error-home-stone-owed = One stone of each pair must go in your home rows.
error-enemy-home = You may not drop in your opponent’s home rows.
error-suicide = A stone on { $square } would be captured at once: its group would have no liberty.
error-ko = That would retake the ko at once. Play elsewhere this turn.
error-superko = That would repeat an earlier pattern of black and white, which superko forbids.
error-no-passing = You may not pass once { last-phase } is being played.
error-still-dropping = Nothing moves or is built yet: stones are still being dropped.
error-pile-cannot-move = A pile never moves.
error-king-must-wait = The king stands still until { last-phase } begins.
error-piece-must-wait = A finished piece stands still until { last-phase } begins.
error-march-zone = Until { last-phase } begins, a finished piece moves only to your half of the board.
error-out-of-reach = The { $piece } on { $from } does not reach { $to }.
error-blocked = The way from { $from } to { $to } is blocked.
error-no-capture-yet = Nothing is captured by moving until { last-phase } begins.
error-passive-atom = Loose stones do not capture in this game.
error-no-retaliation = A stone captures only a piece that has just taken another stone.
error-kingless-capture = You capture nothing by moving until you have built your king.
error-pawn-needs-victim = A pawn moves diagonally only to capture.
error-pawn-zone = A pawn must be built in your half of the board, and stay there until { last-phase } is played.
error-pawn-on-last-rank = A pawn may not be built on the last rank, nor go there before { last-phase } begins.
error-promotion-needed = A pawn that reaches the last rank must promote: choose a piece.
error-not-a-promotion = Only a pawn that reaches its last rank promotes.
error-bad-promotion = The { $piece } is not among the pieces that your pawn may become.
error-nothing-to-promote-to = There is no piece that this pawn could promote to, so it may not enter the last rank.
error-king-in-check = Your king would be in check from the { $piece } on { $square }.
error-king-open-to-retaliation = The stone on { $square } could take your king in retaliation.
error-truce =
    { $linedUp ->
        [yes] No king may be attacked before { last-phase } begins, and the { $piece } on { $square } would attack { side }’s once the armies line up.
       *[no] No king may be attacked before { last-phase } begins, and the { $piece } on { $square } would attack { side }’s.
    }
error-grace = You may not give check yet: { last-phase } opens with a short grace for both kings.
error-combining-over = The time for building is over.
error-combining-in-check = You may not build while in check.
error-no-adjacency = In this game you build by stacking: move one stone or piece onto another.
error-no-stacking = There is no stacking in this game: you build from a touching chain.
error-no-catalysts = This game has no catalysts.
error-lone-catalysis = A catalyst only links others, and one stone or piece alone needs no link.
error-unit-count = A combination uses 1 to 12 stones or pieces, makes 1 to 12, and has 12 catalysts at most.
error-repeated-square = The square { $square } is used twice.
error-king-cannot-combine = Once built, the king takes no part in combinations.
error-not-touching = These do not form one touching chain.
error-atoms-mismatch = These hold { $held }, but that takes exactly { $needed }.
error-pile-too-large = A pile holds 12 stones at most.
error-nothing-changes = That would only give you the same again.
error-piece-to-piece = A piece cannot simply turn into another: combine it with something.
error-fission-forbidden =
    { $phase ->
        [drop] During the drops a combination may only { $allowed }.
        [combine] While armies are built a combination may only { $allowed }.
        [chess] During { last-phase } a combination may only { $allowed }.
       *[none] In this game a combination may only { $allowed }.
    }
error-king-first = Your first piece must be your king, which takes { $cost }.
error-second-king = You may have only one king.
error-not-in-this-game = The { $piece } cannot be built in this game.
error-cap-reached =
    { $shared ->
        [yes] The { $piece } is limited in this game: you and your opponent together may have { $cap } at most.
       *[no] The { $piece } is limited in this game: you may have { $cap } at most.
    }
error-pawns-line-up = Pawns are not built in this game: your leftover stones become pawns when { last-phase } begins.
error-camp-full = Your pieces must fit behind your pawns, where there is room for { $squares }.
error-ladder = To build the { $piece } you must already have a piece of { $size } stones or more, besides the king.
error-atoms-removed = Loose stones and piles have left this game: only pieces may be made now.
error-bad-placement = Nothing new may go on { $square }. What you build stands where its stones were, and spreads to empty squares beside them only if it needs the room.
error-meeting-square-empty = What you build must go on { $square }, where the two meet.
error-no-room = There are too few free squares here for so many results.
error-no-such-piece = No piece is made of { $atoms }.
error-missing-prerequisite = To build the { $piece } you must first have the { $needs }.
error-no-castling-right = To castle you need a king and a rook that have not moved, three or more files apart.
error-castling-in-check = You may not castle out of check.
error-castling-through-check = You may not castle through check: your king would be attacked on { $square }.
error-move-only = The { $piece } can move to { $to }, but not capture there.
error-capture-only = The { $piece } goes to { $to } only to capture.
error-no-screen = The { $piece } has nothing to hop over to { $to }.
error-not-in-hand = You have no { $piece } in hand.
error-dead-end = An unpromoted { $piece } could never move from { $square }.
error-two-pawns = You already have a pawn on that file, on { $square }.
error-pawn-drop-mate = You may not give checkmate by dropping a pawn.
error-outside-zone = A piece promotes only on a move that begins or ends in your opponent’s home.
error-no-promotion-yet = Nothing promotes until the pieces are built.
error-wrong-promotion =
    { $promoted ->
        [none] The { $piece } does not promote.
       *[other] The { $piece } promotes only to the { $promoted }.
    }

## What a combination may do, for the list $allowed in error-fission-forbidden.

combination-fusion = make a single piece
combination-spill = make one piece and leave the spare stones
combination-exchange = turn two stones or pieces into two others
combination-regroup = turn three or more stones or pieces into three or more
combination-split = break up one piece or pile
