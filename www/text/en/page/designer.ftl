## The rule designer.

designer-title = Rule designer
# $reason is a whole sentence.
designer-not-kept = These rules could not be kept. { $reason } Copy their text before you go on.
designer-forget = Forget { $name }
designer-forgotten = The rules kept as “{ $name }” are gone.
designer-restore = Bring them back
designer-resumed = These are the rules that you left unfinished.
designer-discard = Discard them
designer-start-from = Start from
designer-own-pieces = Your own pieces
designer-costs = Costs, caps and bans
designer-prerequisites = Prerequisites
designer-as-text = As text
designer-rules-text = Rules text
designer-undo = Undo the last change
designer-name = Name for these rules
designer-name-placeholder = Name them
designer-replace = Replace
designer-keep = Keep
designer-playtest = Playtest
designer-use = Use these rules

## Its options.

designer-flags = { $option }, kind by kind
designer-no-effect = (No effect with the other options as they are.)

## Its chart of costs.

designer-field-wazirs = { $piece }: wazirs
designer-field-ferzes = { $piece }: ferzes
designer-field-cap = { $piece }: at most
designer-not-built = Not built: it comes from leftover stones.
designer-banned = { $piece }: banned
# In an empty field for a cap: any number of the piece.
designer-no-cap = any
designer-costs-by = Costs by
designer-costs-by-placeholder = Whose chart is it?
designer-column-piece = Piece
designer-wazirs = Wazirs
designer-ferzes = Ferzes
designer-column-shared-cap = At most (shared)
designer-column-cap = At most
designer-column-ban = Ban

## Its prerequisites.

designer-needs = { $piece } needs { $needs }
designer-drop-need = { $piece }: do without the { $need }
designer-needy-piece = The piece that needs another
designer-needed-piece = The piece that it needs
designer-needs-note = A piece may be built only while those that it needs stand on the board. They may be used up in building it.
designer-add-need = Add

## Its list of own pieces.

designer-change-piece = Change { $name }
designer-remove-piece = Remove { $name }
designer-invent = Invent a piece, and build it from stones like any other.
designer-new-piece = New piece
# $reason is a whole sentence.
designer-full = { $reason } Remove one to make room.

## The form for an own piece.

designer-code-taken = The code { $code } is taken by your { $name }.
designer-bad-name = A name cannot have a comma or an equals sign.
designer-no-move = It has no move yet.
designer-built-in = A built-in piece…
# The name that a piece gets when it starts as a copy of the $piece. It may have 30 characters, without “,” or “=”.
designer-copy-name = New { $piece }
designer-start-from-built-in = Start from a built-in piece
designer-betza-prompt = Type a move, click squares on the grid, or start from a piece above.
designer-betza = Move, in Betza notation
designer-betza-placeholder = such as WN
designer-no-suggestion = A cost is suggested once the piece has a move.
designer-suggestion = Worth about { $worth } on 19×19, with a rook at 5. That suggests { $cost }.
designer-use-cost = Use that cost
designer-piece-name = Name
designer-optional = optional
designer-piece-code = Code
designer-change-title = Change your piece
designer-piece-resumed = This is the piece that you left unfinished.
designer-piece-discard = Discard it
designer-try = Try it
designer-particulars = Name and cost
designer-piece-undo = Undo
designer-piece-redo = Redo
designer-save-piece = Save the piece
designer-add-piece = Add the piece

## The pieces to start from, by their codes.

designer-gallery-nr = Nightrider
designer-gallery-ca = Camel
designer-gallery-ze = Zebra
designer-gallery-cn = Cannon
designer-gallery-gh = Grasshopper
designer-gallery-gr = Griffon
designer-gallery-be = Berolina
designer-gallery-st = Steward

## The grid on which a move is drawn.

designer-brush-both = Move and capture
designer-brush-moves = Move only
designer-brush-captures = Capture only
designer-brush-once = One leap
designer-brush-rides = Slide or repeat
designer-mirror-all = All round
designer-mirror-sides = Left and right
designer-mirror-none = One square
# Where a square is, seen from the piece.
designer-offset =
    { $way ->
        [forward] { $count } forward
        [back] { $count } back
        [right] { $count } right
       *[left] { $count } left
    }
designer-offsets = { $along }, { $across }
designer-leap-both =
    { $rides ->
        [yes] moves and captures, again and again
       *[no] moves and captures
    }
designer-leap-move-only =
    { $rides ->
        [yes] moves only, again and again
       *[no] moves only
    }
designer-leap-capture-only =
    { $rides ->
        [yes] captures only, again and again
       *[no] captures only
    }
designer-square = { $offset }: { $leaps }
designer-unshown = Not shown: { $betza }
designer-unshown-title = The grid cannot show { $betza }, and leaves it in the move.
designer-remove-unshown = Take { $betza } out of the move
designer-draw = Draw its move
designer-grid = Squares that it reaches, with forward up
designer-brush-use = What it may do there
designer-brush-range = How often it leaps
designer-mirror = Which squares a click marks

## The board on which it is tried.

designer-blocker-enemy = Enemy
designer-blocker-friend = Friend
designer-reach =
    From { $square }: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } and { $captures ->
        [one] { $captures } capture
       *[other] { $captures } captures
    }.
designer-blocker = What a click places
designer-clear = Clear the board
designer-hatched = On hatched squares it could only capture.
designer-try-note = Click to place a blocker or take it off. Drag the piece, or click it and then a square.
designer-your-piece = your piece

## How to write Betza. Each message explains the notation beside it.

designer-help-steps = one square straight; one square diagonally
designer-help-jumps = a jump of two squares straight; diagonally
designer-help-long-jumps = a jump of three squares straight; diagonally
designer-help-leaps = the leaps of the knight (1, 2), the camel (1, 3) and the zebra (2, 3)
designer-help-chess-pieces = as the king, the rook, the bishop and the queen
designer-help-parts = parts side by side: it moves as any of them
designer-help-riders = a doubled letter repeats the leap in a line; a number, at most so many times
designer-help-directions = before a letter: only forward, back, left, right, vertically, sideways
designer-help-knight-directions = the two narrow leaps forward, the two wide ones, all four
designer-help-modes = only to an empty square; only to capture
designer-help-lame = lame: the squares on its way must be empty
designer-help-hoppers = a slide that hops over one piece or stone: to any square behind it; to the first
designer-help-two-legs = two legs, by way of an empty square, straight on or outward
designer-help-optional-leg = it may stop after the first leg; with “a”, the second goes any way
designer-help = How to write Betza
