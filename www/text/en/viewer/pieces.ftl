## The stones and the chess set, by their codes.

piece-name-f = Ferz
piece-name-w = Wazir
piece-name-a = Alfil
piece-name-e = Elephant
piece-name-b3 = Three-square Bishop
piece-name-s = Shaman
piece-name-b = Bishop
piece-name-bs = Bent Shaman
piece-name-o = Oliphant
piece-name-tn = Twisted Knight
piece-name-b9 = Nine-square Bishop
piece-name-d = Dabbabah
piece-name-wm = Warmachine
piece-name-r3 = Three-square Rook
piece-name-h = Hero
piece-name-r = Rook
piece-name-bh = Bent Hero
piece-name-lw = Lightning Warmachine
piece-name-fn = Flexible Knight
piece-name-r9 = Nine-square Rook
piece-name-p = Pawn
piece-name-ho = Horse
piece-name-nw = Lame Knight (wazir first)
piece-name-nf = Lame Knight (ferz first)
piece-name-n = Knight
piece-name-g = Guard
piece-name-k = King
piece-name-hp = High Priestess
piece-name-m = Minister
piece-name-we = War Elephant
piece-name-jg = Jumping General
piece-name-ab = Archbishop
piece-name-c = Chancellor
piece-name-q = Queen
piece-name-pg = Parallel General
piece-name-am = Amazon
piece-name-zg = Zigzag General

## The shogi set.

piece-name-fu = Pawn
piece-name-ky = Lance
piece-name-ke = Knight
piece-name-gi = Silver General
piece-name-ki = Gold General
piece-name-ka = Bishop
piece-name-hi = Rook
piece-name-to = Tokin
piece-name-ny = Promoted Lance
piece-name-nk = Promoted Knight
piece-name-ng = Promoted Silver
piece-name-um = Dragon Horse
piece-name-ry = Dragon King

## What stands on a square.

pile-name = Pile
piece-of-side = { side } { $piece }
# $stones is a list of wazirs and ferzes.
pile-of-side = { side } pile of { $stones }

piece-cap =
    { $shared ->
        [yes] at most { $max } (shared)
       *[no] at most { $max }
    }
