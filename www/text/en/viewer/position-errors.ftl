### Why a position was refused. What is written as key=value is notation, and stays as it is.

# The beginning of each error-impossible-field.
field-misfits = The field “{ $field }” does not fit this position

error-position-too-long = The position text is longer than { $limit } characters.
error-position-syntax-empty = The position is empty.
error-position-syntax-later-version = This position is in version { $version } of the format. Update goChess to open it.
error-position-syntax-rank-count = A board has 5 to 19 ranks, separated by “/”. This one has { $ranks }.
error-position-syntax-rank-too-wide = Rank { $rank } is far too wide for any board.
error-position-syntax-bad-unit = Rank { $rank } has “{ $text }”, which is not a stone or a piece.
error-position-syntax-shogi-piece = The piece on { $square } belongs to set=shogi.
error-position-syntax-foreign-piece = The piece on { $square } belongs to other rules.
error-position-syntax-no-side = The side to move, w or b, must follow the board.
error-position-syntax-no-phase = The phase must follow the side to move: drop, combine, chess or together.
error-position-syntax-bad-side = The side to move must be w or b, not “{ $text }”.
error-position-syntax-bad-phase = The phase must be drop, combine, chess or together, not “{ $text }”.
error-position-syntax-bad-field = The position’s field “{ $text }” is unknown, or has a bad value.
error-position-syntax-fen-en-passant = “{ $text }” is not a FEN’s en passant square.
error-position-syntax-fen-clock = “{ $text }” is not a FEN’s halfmove clock.
error-position-syntax-fen-move-number = “{ $text }” is not a FEN’s move number.
error-position-syntax-fen-extra-field = A FEN has six fields, so “{ $text }” is one too many.
error-position-syntax-sfen-piece = An SFEN has no piece “{ $text }”.
error-position-syntax-sfen-side = An SFEN’s side to move is b or w, not “{ $text }”.
error-position-syntax-sfen-hands = An SFEN’s hands end in a number without a piece.
error-position-syntax-sfen-move-number = “{ $text }” is not an SFEN’s move number.
error-position-syntax-sfen-extra-field = An SFEN has four fields, so “{ $text }” is one too many.
error-rank-width =
    { $squares ->
        [one] Rank { $rank } has { $squares } square, but a board of { $ranks } ranks needs { $ranks } in each.
       *[other] Rank { $rank } has { $squares } squares, but a board of { $ranks } ranks needs { $ranks } in each.
    }
error-wrong-size = The board has { $found } ranks, but the rules say size={ $expected }.
error-bad-square = The square { $square } is off the board, or is filled twice.
error-bad-pile = The pile on { $square } must hold 2 to 12 stones.
error-no-such-phase = These rules have no “{ $phase }” phase.
error-two-kings = { side } has two kings, on { $first } and { $second }.
error-missing-king = { side } has no king, and { last-phase } cannot be played without one.
error-unpromoted-pawn = The pawn on { $square } stands on its last rank.
error-opposite-check = { side } is in check from { $square }, but it is not { side }’s turn.
error-broken-truce = The truce is broken: { side }’s king is attacked from { $square } before { last-phase } has begun.
error-impossible-field-no-hands = { field-misfits }: these rules do not say set=shogi.
error-impossible-field-early-hands = { field-misfits }: nothing is captured before the last phase.
error-impossible-field-never-in-hand = { field-misfits }: a hand holds only unpromoted pieces, and no king.
error-impossible-field-too-many-in-hand = { field-misfits }: the hands may hold 999 pieces at most.
error-impossible-field-first-stone-left-check = { field-misfits }: the first stone left its king in check.
error-impossible-field-no-castling = { field-misfits }: these rules do not say castling=yes.
error-impossible-field-before-chess = { field-misfits }: it belongs to the chess phase.
error-impossible-field-misplaced-rook = { field-misfits }: a rook that may castle stands on its king’s rank, three or more files away.
error-impossible-field-no-pair = { field-misfits }: no pair of stones is being dropped.
error-impossible-field-no-stone-yet = { field-misfits }: no stone has been dropped in this turn.
error-impossible-field-two-new-kos = { field-misfits }: one stone makes one ko at most.
error-impossible-field-drops-over = { field-misfits }: the drops are over.
error-impossible-field-no-pass = { field-misfits }: no turn can just have been passed.
error-impossible-field-just-dropped = { field-misfits }: a stone has just been dropped.
error-impossible-field-no-repetition = { field-misfits }: only a turn of chess can end in repetition.
error-impossible-field-no-capture = { field-misfits }: no enemy piece there can just have taken a stone.
error-impossible-field-no-advance = { field-misfits }: no enemy pawn can just have advanced there.
error-dead-piece = The piece on { $square } could never move, so it must be promoted or stand elsewhere.
error-doubled-pawns = The pawns on { $first } and { $second } share a file.
error-early-promotion = The piece on { $square } is promoted, but the pieces are still being built.
error-early-pawn = There is a pawn on { $square }, but in this game pawns appear only when { last-phase } begins.
error-camp-overfull = { side } has { $pieces } pieces to line up, but behind its pawns there is room for { $squares }.
