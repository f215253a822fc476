### The options of the rules: a label, then the rule that each value puts in force. A word has the
### attribute .name for its button. The message that ends in -number is for a number, $count.

option-size = Board size
option-size-number = The board is { $count } by { $count }.

option-home = Home depth
option-home-number =
    { $count ->
        [1] Your home is the row along your edge.
       *[other] Your home is the { $count } rows nearest your edge.
    }

option-drops = Drops
option-drops-single = A turn drops one stone.
    .name = single
option-drops-paired = A turn drops two stones, at least one of them in your home.
    .name = paired

option-enemy-home = Enemy home
option-enemy-home-open = You may drop in your opponent’s home.
    .name = open
option-enemy-home-closed = You may not drop in your opponent’s home.
    .name = closed

option-mark = Marking
option-mark-friends = A stone dropped beside a stone or piece of yours is a wazir (+), any other a ferz (×).
    .name = friends
option-mark-any = A stone dropped beside a stone or piece of either side is a wazir (+), any other a ferz (×).
    .name = any

option-ko = Ko
option-ko-simple = A ko may not be retaken on the very next turn.
    .name = simple
option-ko-superko = Besides simple ko, no drop may bring back an earlier pattern of black and white.
    .name = superko

option-stones = Stones
option-stones-number =
    { $count ->
        [one] Drops end after { $count } stone, both sides together.
       *[other] Drops end after { $count } stones, both sides together.
    }
option-stones-none = There is no limit on the number of stones.
    .name = none

option-drop-turns = Drop turns
option-drop-turns-number =
    { $count ->
        [one] Drops end when each side has had { $count } turn.
       *[other] Drops end when each side has had { $count } turns.
    }
option-drop-turns-none = There is no limit on the number of drop turns.
    .name = none

option-combine = Building
option-combine-adjacency = Stones and pieces combine when they form one touching chain.
    .name = adjacency
option-combine-stacking = Stones and pieces combine when one moves onto another.
    .name = stacking
option-combine-both = Stones and pieces combine in a touching chain, or when one moves onto another.
    .name = both

option-touch = Touching
option-touch-any = Stones and pieces touch side by side and corner to corner.
    .name = any
option-touch-orthogonal = Stones and pieces touch only side by side.
    .name = orthogonal

option-combine-turns = Building turns
option-combine-turns-number =
    { $count ->
        [0] { last-phase-title } begins as soon as the drops end.
        [one] Each side has { $count } turn to build its army.
       *[other] Each side has { $count } turns to build its army.
    }
option-combine-turns-auto = Each side has three turns to build for every two that Black had to drop.
    .name = auto

option-fission = Fission
option-fission-none = A combination always has a single result.
    .name = none
option-fission-free = Stones and pieces may re-form into any others that hold the same wazirs and ferzes.
    .name = free
option-fission-exchange = Two stones or pieces may become two others.
    .name = exchange
option-fission-regroup = Three or more stones or pieces may become three or more others.
    .name = regroup
option-fission-spill = A new piece may leave its spare stones behind.
    .name = spill
option-fission-split = One piece or pile may break into several.
    .name = split

option-catalyst = Catalysts
option-catalyst-yes = Your other stones and pieces may link a chain without being used up.
    .name = yes
option-catalyst-no = Everything in a chain is used up.
    .name = no

option-build-order = Build order
option-build-order-free = After the king, pieces may be built in any order.
    .name = free
option-build-order-ladder = To build a piece you need one of the next smaller size, or larger, besides the king.
    .name = ladder

option-sliders = Sliders
option-sliders-full = There are no nine-square bishops or rooks.
    .name = full
option-sliders-nine = Nine-square bishops and rooks exist, and each unlimited slide costs a stone more.
    .name = nine

option-atoms = Loose stones
option-atoms-passive = In { last-phase }, loose stones move and block, but never capture or give check.
    .name = passive
option-atoms-retaliate = In { last-phase }, a loose stone captures only a piece that has just taken another stone.
    .name = retaliate
option-atoms-capture = In { last-phase }, loose stones capture and give check like any piece.
    .name = capture
option-atoms-removed =
    { $lineUp ->
        [yes] Loose stones and piles that find no place among the pawns leave when { last-phase } begins.
       *[no] Loose stones and piles leave the board when { last-phase } begins.
    }
    .name = removed

option-pawn-steps = Pawn steps
option-pawn-steps-number =
    { $count ->
        [1] A pawn always advances one square at a time.
       *[other] A pawn in its home may advance { $count } squares at most.
    }

option-pawn-zone = Pawn zone
option-pawn-zone-half = Pawns are built in your half of the board, and stay there until { last-phase } is played.
    .name = half
option-pawn-zone-anywhere = Pawns may be built anywhere but on the last rank.
    .name = anywhere

option-promotion = Promotion
option-promotion-army = A pawn promotes to a kind of piece that your army has had.
    .name = army
option-promotion-any = A pawn promotes to any kind of piece that can be built.
    .name = any

option-grace = Grace
option-grace-number =
    { $count ->
        [0] Check may be given from the first move of { last-phase }.
        [one] For { $count } turn at the start of { last-phase }, neither side may give check.
       *[other] For { $count } turns at the start of { last-phase }, neither side may give check.
    }

option-schedule = Phases
option-schedule-phases = First the stones are dropped, then pieces are built, then { last-phase } is played.
    .name = phases
option-schedule-together = There is one phase: any turn may drop, build or move.
    .name = together

option-combine-from = Early building
option-combine-from-number =
    { $count ->
        [0] From the start, a turn may move or build instead of dropping.
        [one] After { $count } stone, a turn may move or build instead of dropping.
       *[other] After { $count } stones, a turn may move or build instead of dropping.
    }
option-combine-from-none = Nothing moves or is built until the drops are over.
    .name = none

option-combine-until = Late building
option-combine-until-number =
    { $count ->
        [0] Building stops when { last-phase } begins.
        [one] Building stays open for { $count } turn of { last-phase }.
       *[other] Building stays open for { $count } turns of { last-phase }.
    }
option-combine-until-always = Building stays open throughout { last-phase }.
    .name = always

option-chess-fission = Fission in { last-phase }
option-chess-fission-yes = The fission rules hold in { last-phase } too.
    .name = yes
option-chess-fission-no = In { last-phase }, a combination always has a single result.
    .name = no

option-quiet-turns = Quiet limit
option-quiet-turns-number =
    { $count ->
        [one] After { $count } turn each without a capture, a pawn move or a drop, the game is drawn.
       *[other] After { $count } turns each without a capture, a pawn move or a drop, the game is drawn.
    }
quiet-turns-end-drops = As many turns without a drop end the drop phase.

option-castling = Castling
option-castling-yes = An unmoved king may castle with an unmoved rook on its rank, three or more files away.
    .name = yes
option-castling-no = There is no castling.
    .name = no

option-territory = Territory
option-territory-none = Empty points count for nothing.
    .name = none
option-territory-filled = When the drops end, each empty point gets a stone of the side that is nearer to it.
    .name = filled

option-cap = Cap
option-cap-number =
    { $shared ->
        [yes] { $ownCaps ->
                [yes] You and your opponent together may have { $count } of each piece at most, unless it has a cap of its own.
               *[no] You and your opponent together may have { $count } of each piece at most.
            }
       *[no] { $ownCaps ->
                [yes] You may have { $count } of each piece at most, unless it has a cap of its own.
               *[no] You may have { $count } of each piece at most.
            }
    }
option-cap-none =
    { $ownCaps ->
        [yes] Only the pieces that have a cap of their own are limited.
       *[no] You may have any number of each piece.
    }
    .name = none

option-march = Marching
option-march-anywhere = Before { last-phase }, a finished piece may move anywhere.
    .name = anywhere
option-march-half = Before { last-phase }, a finished piece may move only to your half of the board.
    .name = half
option-march-none = A finished piece stands still until { last-phase } begins.
    .name = none

option-extra-stones = Handicap stones
option-extra-stones-number =
    { $count ->
        [0] Neither side has extra stones.
        [one] As a handicap, Black begins with { $count } extra stone.
       *[other] As a handicap, Black begins with { $count } extra stones.
    }

option-extra-turns = Handicap turns
option-extra-turns-number =
    { $count ->
        [0] Both sides have as many turns to build.
        [one] As a handicap, Black builds first, with { $count } extra turn.
       *[other] As a handicap, Black builds first, with { $count } extra turns.
    }

option-set = Pieces
option-set-chess = The stones become chess pieces.
    .name = chess
option-set-shogi = The stones become shogi pieces. Captured ones can be dropped again, and most promote in the enemy’s home.
    .name = shogi

option-draws = Draws
option-draws-automatic = A position that keeps coming up ends the game, and so do two bare kings.
    .name = automatic
option-draws-claimed = Play goes on past a repetition or with bare kings, until the players end it.
    .name = claimed

option-line-up = Line-up
option-line-up-yes = When { last-phase } begins, your pieces fall back to your edge, and your leftover stones become pawns in front of them.
    .name = yes
option-line-up-no = Chess begins with the pieces where they stand.
    .name = no

option-shared-caps = Shared caps
option-shared-caps-yes = Caps count both sides’ pieces together, so what your opponent has built is no longer yours to build.
    .name = yes
option-shared-caps-no = A cap counts each side’s pieces by themselves.
    .name = no

option-safe-home = Safe homes
option-safe-home-yes = Your home is yours: when the drops end, you get all its empty points.
    .name = yes
option-safe-home-no = The empty points of a home go to the nearer side, like any others.
    .name = no

## The headings under which they are listed.

options-section-game = The game
options-section-drop = Dropping stones
options-section-combine = Building
options-section-chess = { last-phase-title }
