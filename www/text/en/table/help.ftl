## The rules in a few sentences. Each message reads the options of the open game.

# How long the drops last, for the sentences below. $limit says which limits the rules set.
help-until =
    { $limit ->
        [stones]
            { $stones ->
                [one] until { $stones } stone is down
               *[other] until { $stones } stones are down
            }
        [turns]
            { $dropTurns ->
                [one] for { $dropTurns } turn each
               *[other] for { $dropTurns } turns each
            }
        [both] until { $stones } stones are down or you have each had { $dropTurns } turns
       *[none] until you both pass
    }
help-home-rows =
    { $home ->
        [one] home row
       *[other] { $home } home rows
    }
help-drop-single =
    { $enemyHome ->
        [closed] Take turns to drop a stone, outside your opponent’s { help-home-rows }, { help-until }; as in Go, you capture what you surround.
       *[open] Take turns to drop a stone, { help-until }; as in Go, you capture what you surround.
    }
help-drop-paired =
    { $enemyHome ->
        [closed] Drop two stones a turn, at least one in your { help-home-rows } and none in your opponent’s, { help-until }; as in Go, you capture what you surround.
       *[open] Drop two stones a turn, at least one in your { help-home-rows }, { help-until }; as in Go, you capture what you surround.
    }
help-extra-stones =
    { $count ->
        [one] As a handicap, Black begins with { $count } extra stone.
       *[other] As a handicap, Black begins with { $count } extra stones.
    }
help-territory = You then get a stone on every empty point that is nearer to your stones.
help-territory-safe = You then get a stone on every empty point of your home, and on those between the homes that are nearer to your stones.
help-marks =
    { $mark ->
        [any] A stone beside any other is a wazir (+), and one on its own a ferz (×).
       *[friends] A stone beside one of yours is a wazir (+), and any other a ferz (×).
    }
# $cost is such as "1 wazir and 1 ferz".
help-king-cost = You need { $cost } for a king, or you lose.
help-build-early =
    { $count ->
        [0] From the start, you may move or build instead of dropping.
        [one] After { $count } stone, you may move or build instead of dropping.
       *[other] After { $count } stones, you may move or build instead of dropping.
    }

# How stones become pieces, for help-build.
help-fuse =
    { $combine ->
        [stacking] stack stones on one another to make pieces
        [both] stack stones, or fuse those that touch, to make pieces
       *[adjacency]
            { $touch ->
                [orthogonal] fuse stones that stand side by side into pieces
               *[any] fuse stones that touch, even at a corner, into pieces
            }
    }
# $count is 0 where the rules give no fixed number of turns.
help-build =
    { $count ->
        [0] Beginning with your king, { help-fuse }.
        [one] For { $count } turn each, { help-fuse }, your king first.
       *[other] For { $count } turns each, { help-fuse }, your king first.
    }
help-extra-turns =
    { $count ->
        [one] As a handicap, Black first has { $count } extra turn.
       *[other] As a handicap, Black first has { $count } extra turns.
    }
help-costs = Each piece has its cost in wazirs and ferzes.
# $count is 0 where the limits differ from piece to piece.
help-caps =
    { $count ->
        [0] Some pieces are limited in number.
        [one] You may have one of each piece.
       *[other] You may have { $count } of each piece.
    }
help-caps-shared =
    { $count ->
        [0] Some pieces are limited in number, and your opponent’s count toward that limit too.
        [one] There is one of each piece between you: what your opponent has built, you cannot.
       *[other] There are { $count } of each piece between you and your opponent.
    }
help-at-most = at most { $count }
help-ladder = Work your way up: a piece needs one of the next size down on the board.
help-needs = Some pieces need certain others on the board first.
help-fission = One build may have several results.
help-catalyst = Your other stones may link a chain without being used up.
help-march =
    { $march ->
        [none] Instead you may move a stone, but a piece stays where you build it.
        [half] Instead you may move a stone, or a piece within your half, but not your king.
       *[anywhere] Instead you may move a stone or a piece, but not your king.
    }
help-truce = No move captures yet, and no king may be attacked.

help-line-up = Your pieces fall back to your edge, and your leftover stones become pawns in front of them.
help-leftovers =
    { $atoms ->
        [removed] Leftover stones leave the board as { last-phase } begins.
        [capture] In { last-phase }, leftover stones move and capture like any piece.
        [retaliate] In { last-phase }, leftover stones move and block, and capture only a piece that has just taken a stone.
       *[passive] In { last-phase }, leftover stones move and block, but do not capture.
    }
help-chess =
    { $castling ->
        [yes] Play chess to checkmate.
       *[no] Play chess to checkmate, without castling.
    }
help-chess-own-promotions =
    { $castling ->
        [yes] Play chess to checkmate; a pawn promotes only to a piece that your army began with.
       *[no] Play chess to checkmate, without castling; a pawn promotes only to a piece that your army began with.
    }
help-shogi = Play shogi to checkmate: a piece that you capture is yours to drop, and pieces may promote in your opponent’s home.
help-grace =
    { $count ->
        [one] Neither side may give check on its first turn.
       *[other] Neither side may give check in its first { $count } turns.
    }
# $count is 0 where building never stops.
help-build-on =
    { $count ->
        [0] You may go on building, instead of moving.
        [one] For { $count } more turn, you may build instead of moving.
       *[other] For { $count } more turns, you may build instead of moving.
    }

help-together = On any turn you may drop, build or move, and checkmate wins.
help-together-king = Until you have a king, your pieces attack nothing; with none when the drops end, you lose.

## What a phase is for, as it begins.

help-goal-claim = Drop stones to claim more of the board than your opponent.
help-goal-points = Each point that you claim becomes a stone, and stones build your army.
help-goal-gather = Drop the stones for your army, and surround your opponent’s to capture them.
help-goal-pawns = Leftover stones will become pawns, one to a file.
help-goal-squares = { last-phase-title } will begin with the pieces where they stand.
