## The list of pieces. $pieces is a list of names.

pieces-all = All pieces
pieces-on-board = On the board
pieces-others = Other pieces
pieces-stone = stone
pieces-promoted = from the { $piece }
pieces-needs = Needs { $pieces }
pieces-missing = Missing: { $pieces }
pieces-betza = Betza notation
pieces-worth = Worth { $worth }, or { NUMBER($each, minimumFractionDigits: 1, maximumFractionDigits: 1) } for each stone.
pieces-worth-about = Worth about { $worth }, or { NUMBER($each, minimumFractionDigits: 1, maximumFractionDigits: 1) } for each stone.
pieces-worth-in-brief = worth { NUMBER($worth, minimumFractionDigits: 1, maximumFractionDigits: 1) }, { NUMBER($each, minimumFractionDigits: 1, maximumFractionDigits: 1) }/stone
pieces-worth-note = A piece’s worth is the computer’s rough measure for a board of this size, with a rook at 5.
