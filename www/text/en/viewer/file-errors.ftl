### Why a link, a record or an SGF file cannot be opened, or a game cannot be annotated so.

## Where the fault is. $error is a whole sentence.

fault-at-line = Line { $number }: { $error }
fault-at-action = Action { $number }: { $error }
fault-at-move = Move { $number }: { $error }
fault-at-after-move = After move { $number }: { $error }
fault-at-go-move = Move { $number } ({ side }): { $error }
fault-at-set-up = Set-up: { $error }
fault-at-trial = In trial { $trial }: { $error }
fault-at-game = In game { $game } of trial { $trial }: { $error }

## Parts of the messages about an action's text.

action-unreadable = “{ $text }” cannot be read
action-part =
    { $expected ->
        [square] a square such as c3
        [code] a piece’s code
        [color] “white” or “black”
        [parenthesis] “)”
        [outputs] “=” and what is built
        [output-square] “@” and a square
       *[end] the end
    }

## The errors. $why is a whole sentence.

error-action-syntax-too-long = { action-unreadable }: it is longer than { $limit } characters.
error-action-syntax-missing = { action-unreadable }: { action-part } is missing.
error-action-syntax-unexpected = { action-unreadable }: expected { action-part }, but found “{ $found }”.
error-action-syntax-no-such-square = { action-unreadable }: there is no square { $square }, as squares run from a1 to s19.
error-action-syntax-no-such-code = { action-unreadable }: no piece has the code { $code }.
error-action-syntax-lone-square = { action-unreadable }: a drop is written @{ $square }, and a move needs two squares.
error-action-syntax-no-castling = { action-unreadable }: these rules do not say castling=yes.
error-action-syntax-no-room-to-castle = { action-unreadable }: no king has room to castle that way.
error-action-syntax-no-mover = { action-unreadable }: { side } has no { $piece } that reaches { $to }.
error-action-syntax-ambiguous = { action-unreadable }: it may mean { $one } or { $other }.
error-action-syntax-off-board = { action-unreadable }: this board has no such square.
error-illegal-action-illegal = { $action } is illegal. { $why }
error-illegal-action-illegal-in-link = Action { $number } of this link, { $action }, is illegal. { $why }
error-illegal-action-after-draw =
    { $outcome ->
        [repetition] { $action } comes after the game was drawn by repetition.
        [quiet] { $action } comes after the game was drawn: too long without a capture or a pawn move.
       *[material] { $action } comes after the game was drawn: nothing is left that could give check.
    }
error-unknown-format-empty = There is nothing to open: the text is empty.
error-unknown-format-not-text = This is not a text file, so it is no link, record, SGF file or position.
error-unknown-format-shogi = This is a game of shogi in { $format }. Save it as SFEN or USI to open it here.
error-unknown-format-other-text = “{ $text }” does not begin a link, a record, an SGF file or a position.
error-input-too-long-bytes = This is too large to be a game: the limit is { $limit } bytes.
error-input-too-long-file-bytes = This file is too large: the limit is { $limit } bytes. Split it.
error-input-too-long-games = This file has more than { $limit } games. Split it.
error-input-too-long-words = This is too long for a game: the limit is { $limit } words.
error-input-too-long-link-characters = This link is longer than { $limit } characters.
error-input-too-long-plus-signs = This link has more than { $limit } plus signs.
error-input-too-long-sgf-steps = This SGF file has more than { $limit } moves and set-up stones.
error-input-too-long-sgf-values = This SGF file’s game has over { $limit } values.
error-no-such-game =
    { $games ->
        [one] This file has only one game.
       *[other] This file has only { $games } games.
    }
error-link-syntax-no-game = This link holds no game. After its “#” should come “v1”, “rules=” or “position=”.
error-link-syntax-unknown-key = This link’s “{ $text }” is not rules=, position= or actions=.
error-link-syntax-repeated-key = This link’s “{ $text }” repeats a key.
error-link-damaged = This link is damaged: it was cut short or changed on its way. Ask for it again.
error-link-version = This link comes from a later version of goChess. Update goChess to open it.
error-record-syntax-empty = This record is empty: it has no tag and no action.
error-record-syntax-unclosed-comment = A comment begins with “{ "{" }”, but no “{ "}" }” ends it.
error-record-syntax-unclosed-variation = A variation begins with “(”, but no “)” ends it.
error-record-syntax-unopened-variation = A “)” ends a variation, but no “(” began one.
error-record-syntax-empty-variation = A variation must have an action or a comment.
error-record-syntax-misplaced-variation = A variation must follow the action that it replaces.
error-record-syntax-variation-after-result = A variation comes after the result.
error-record-syntax-stray-dashes = “--” stands only before a variation. A pass is written pass.
error-record-syntax-null-move = The main line has a null move, which no game of chess can have.
error-record-syntax-lost-line = The numbers jump from { $from } to { $to }, so a line seems to be lost.
error-record-syntax-action-after-result =
    { $action ->
        [none] A move comes after the result.
       *[other] { $action } comes after the result.
    }
error-record-syntax-bad-tag = “{ $text }” is not a tag such as [White "Name"].
error-record-syntax-repeated-tag = The tag { $name } has two values.
error-record-syntax-late-tag = The tag { $name } comes too late. A record holds one game, and its tags come first.
error-record-truncated = The record is cut short: it does not end in a result. If you shortened it yourself, put * at its end.
error-record-version = This record is in version { $version } of the format. Update goChess to open it.
error-unknown-variant = This is a game of { $variant }, which goChess does not play.
error-variation-too-deep = Variations may be nested { $limit } deep at most.
error-sgf-syntax-no-game = This is not an SGF file: it has no game that begins with “(;”.
error-sgf-syntax-cut-short = This SGF file is cut short: no “)” ends its game.
error-sgf-syntax-early-end = This SGF file has a “)” in the middle of its moves.
error-sgf-syntax-two-sizes = This SGF file gives two board sizes.
error-sgf-syntax-unclosed-value = This SGF file has no “]” to end { $name }[{ $text }.
error-sgf-syntax-not-a-property = This SGF file has “{ $text }” in place of a property.
error-sgf-not-go = This SGF file is not of Go: it says GM[{ $game }].
error-sgf-size-not-square = This SGF file’s board, SZ[{ $size }], is not square.
error-sgf-size-out-of-range = This SGF file’s board, SZ[{ $size }], is not of a size from 5 to 19.
error-sgf-point = { "[" }{ $point }] is not a point of a { $size }×{ $size } board.
error-sgf-no-such-move = The drops cannot end after move { $number }: the game has { $moves }.
error-sgf-no-such-game = This SGF file does not have so many games.

## Notes on an SGF file that opens in part.

error-stops-early = { $why } The game is offered up to move { $playable } of { $moves }.
error-handicap-not-placed = The file speaks of a handicap of { $stones } stones, but not of where they stand. None was placed.
error-too-many-to-list = Only the file’s first { $limit } games are listed.

## Tags, comments and variations.

error-tag-name = A tag’s name is a letter, then letters, digits, “_” or “-”: { $limit } at most.
error-reserved-tag = The tag { $name } follows from the game itself, and cannot be set.
error-bad-result = A result is 1-0, 0-1, 1/2-1/2 or *.
error-wrong-result = The result is given as { $claimed }, but the game ended { $actual }.
error-notes-too-long = A game may have { $tags } tags, and { $bytes } bytes of tags and comments.
error-not-a-variation = Those actions do not lead into a variation of this game.
error-different-start = These games have different rules, or began from different positions.

## When the engine does not load.

engine-not-served = The site answered { $status } for the engine.
