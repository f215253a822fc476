control-first = Zum Anfang
control-previous = Einen Schritt zurück
control-next = Einen Schritt vor
control-last = Zum Ende
control-flip = Brett drehen

hand-of = Hand von { side }
hand-piece = { $piece }, { $count } auf der Hand

spoken-taken = Geschlagen: { $squares }.
spoken-used = Verbraucht: { $squares }.
spoken-territory =
    Das Gebiet bringt { side } { $count ->
        [one] einen Stein
       *[other] { $count } Steine
    }.
spoken-check = { side } steht im Schach.
spoken-building-begins = Die Setzphase ist vorbei, die Bauphase beginnt.
spoken-chess-begins = Die { last-phase-title }phase beginnt.
spoken-result = { $headline }. { $reason }
spoken-board = Ein Brett von { $size } mal { $size }.
spoken-side = { side }: { $pieces }.
spoken-side-empty = { side }: nichts.
spoken-hand = Auf der Hand: { $pieces }.
spoken-pile = Stapel ({ $stones })
spoken-held =
    { $count ->
        [one] { $piece }
       *[other] { $piece } × { $count }
    }
