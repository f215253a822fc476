field-misfits = Die Angabe „{ $field }“ passt nicht zu dieser Stellung

error-position-too-long = Der Stellungstext ist länger als { $limit } Zeichen.
error-position-syntax-empty = Die Stellung ist leer.
error-position-syntax-later-version = Diese Stellung hat die Formatversion { $version }. Aktualisiere goChess, um sie zu öffnen.
error-position-syntax-rank-count = Ein Brett hat 5 bis 19 Reihen, getrennt durch „/“. Dieses hat { $ranks }.
error-position-syntax-rank-too-wide = Reihe { $rank } ist für jedes Brett viel zu breit.
error-position-syntax-bad-unit = In Reihe { $rank } steht „{ $text }“, und das ist weder Stein noch Figur.
error-position-syntax-shogi-piece = Die Figur auf { $square } gehört zu set=shogi.
error-position-syntax-foreign-piece = Die Figur auf { $square } gehört zu anderen Regeln.
error-position-syntax-no-side = Auf das Brett muss die Seite am Zug folgen: w oder b.
error-position-syntax-no-phase = Auf die Seite am Zug muss die Phase folgen: drop, combine, chess oder together.
error-position-syntax-bad-side = Die Seite am Zug muss w oder b sein, nicht „{ $text }“.
error-position-syntax-bad-phase = Die Phase muss drop, combine, chess oder together sein, nicht „{ $text }“.
error-position-syntax-bad-field = Die Angabe „{ $text }“ der Stellung ist unbekannt oder hat einen ungültigen Wert.
error-position-syntax-fen-en-passant = „{ $text }“ ist kein En-passant-Feld einer FEN.
error-position-syntax-fen-clock = „{ $text }“ ist kein Halbzugzähler einer FEN.
error-position-syntax-fen-move-number = „{ $text }“ ist keine Zugnummer einer FEN.
error-position-syntax-fen-extra-field = Eine FEN hat sechs Angaben, „{ $text }“ ist also eine zu viel.
error-position-syntax-sfen-piece = In einer SFEN gibt es keine Figur „{ $text }“.
error-position-syntax-sfen-side = Die Seite am Zug ist in einer SFEN b oder w, nicht „{ $text }“.
error-position-syntax-sfen-hands = Die Hände in der SFEN enden mit einer Zahl ohne Figur.
error-position-syntax-sfen-move-number = „{ $text }“ ist keine Zugnummer einer SFEN.
error-position-syntax-sfen-extra-field = Eine SFEN hat vier Angaben, „{ $text }“ ist also eine zu viel.
error-rank-width =
    Reihe { $rank } hat { $squares ->
        [one] { $squares } Feld
       *[other] { $squares } Felder
    }, aber ein Brett mit { $ranks } Reihen braucht in jeder { $ranks }.
error-wrong-size = Das Brett hat { $found } Reihen, aber in den Regeln steht size={ $expected }.
error-bad-square = Das Feld { $square } liegt außerhalb des Bretts oder ist doppelt besetzt.
error-bad-pile = Der Stapel auf { $square } muss 2 bis 12 Steine enthalten.
error-no-such-phase = Diese Regeln haben keine Phase „{ $phase }“.
error-two-kings = { side } hat zwei Könige, auf { $first } und { $second }.
error-missing-king = { side } hat keinen König, und ohne ihn lässt sich kein { last-phase } spielen.
error-unpromoted-pawn = Der Bauer auf { $square } steht auf seiner letzten Reihe.
error-opposite-check = { side } steht von { $square } aus im Schach, ist aber nicht am Zug.
error-broken-truce = Die Waffenruhe ist gebrochen: Der König von { side } wird schon vor der { last-phase }phase von { $square } aus angegriffen.
error-impossible-field-no-hands = { field-misfits }: In diesen Regeln steht nicht set=shogi.
error-impossible-field-early-hands = { field-misfits }: Vor der letzten Phase wird nichts geschlagen.
error-impossible-field-never-in-hand = { field-misfits }: Auf der Hand gibt es nur unbeförderte Figuren und keinen König.
error-impossible-field-too-many-in-hand = { field-misfits }: Die Hände fassen höchstens 999 Figuren.
error-impossible-field-first-stone-left-check = { field-misfits }: Der erste Stein hat den eigenen König im Schach gelassen.
error-impossible-field-no-castling = { field-misfits }: In diesen Regeln steht nicht castling=yes.
error-impossible-field-before-chess = { field-misfits }: Sie gehört zur Schachphase.
error-impossible-field-misplaced-rook = { field-misfits }: Ein Turm mit Rochaderecht steht auf der Reihe seines Königs, mindestens drei Linien entfernt.
error-impossible-field-no-pair = { field-misfits }: Es wird gerade kein Steinpaar gesetzt.
error-impossible-field-no-stone-yet = { field-misfits }: In diesem Zug wurde noch kein Stein gesetzt.
error-impossible-field-two-new-kos = { field-misfits }: Ein Stein erzeugt höchstens ein Ko.
error-impossible-field-drops-over = { field-misfits }: Die Setzphase ist vorbei.
error-impossible-field-no-pass = { field-misfits }: Es kann nicht gerade gepasst worden sein.
error-impossible-field-just-dropped = { field-misfits }: Gerade wurde ein Stein gesetzt.
error-impossible-field-no-repetition = { field-misfits }: Nur ein Zug der Schachphase kann mit einer Stellungswiederholung enden.
error-impossible-field-no-capture = { field-misfits }: Dort kann keine gegnerische Figur gerade einen Stein geschlagen haben.
error-impossible-field-no-advance = { field-misfits }: Dorthin kann kein gegnerischer Bauer gerade vorgerückt sein.
error-dead-piece = Die Figur auf { $square } könnte nie ziehen. Sie muss befördert sein oder woanders stehen.
error-doubled-pawns = Die Bauern auf { $first } und { $second } stehen auf derselben Linie.
error-early-promotion = Die Figur auf { $square } ist befördert, aber es wird noch gebaut.
error-early-pawn = Auf { $square } steht ein Bauer, aber in diesem Spiel erscheinen Bauern erst zu Beginn der { last-phase }phase.
error-camp-overfull = { side } muss { $pieces } Figuren aufstellen, aber hinter den Bauern ist nur Platz für { $squares }.
