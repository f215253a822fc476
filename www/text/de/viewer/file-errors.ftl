fault-at-line = Zeile { $number }: { $error }
fault-at-action = Aktion { $number }: { $error }
fault-at-move = Zug { $number }: { $error }
fault-at-after-move = Nach Zug { $number }: { $error }
fault-at-go-move = Zug { $number } ({ side }): { $error }
fault-at-set-up = Ausgangsstellung: { $error }
fault-at-trial = In Versuch { $trial }: { $error }
fault-at-game = In Partie { $game } von Versuch { $trial }: { $error }

action-unreadable = „{ $text }“ ist nicht lesbar
action-part =
    { $expected ->
        [square] ein Feld wie c3
        [code] ein Figurenkürzel
        [color] „white“ oder „black“
        [parenthesis] „)“
        [outputs] „=“ mit dem, was gebaut wird
        [output-square] „@“ mit einem Feld
       *[end] das Ende
    }

error-action-syntax-too-long = { action-unreadable }: Der Text ist länger als { $limit } Zeichen.
error-action-syntax-missing = { action-unreadable }: Es fehlt { action-part }.
error-action-syntax-unexpected = { action-unreadable }: Erwartet wurde { action-part }, gefunden „{ $found }“.
error-action-syntax-no-such-square = { action-unreadable }: Es gibt kein Feld { $square }, denn die Felder reichen von a1 bis s19.
error-action-syntax-no-such-code = { action-unreadable }: Keine Figur hat das Kürzel { $code }.
error-action-syntax-lone-square = { action-unreadable }: Zum Setzen schreibt man @{ $square }, und ein Zug braucht zwei Felder.
error-action-syntax-no-castling = { action-unreadable }: In diesen Regeln steht nicht castling=yes.
error-action-syntax-no-room-to-castle = { action-unreadable }: Kein König hat Platz, dorthin zu rochieren.
error-action-syntax-no-mover =
    { action-unreadable }: { FORM($piece, "gender") ->
        [masculine] Kein { $piece }
        [neuter] Kein { $piece }
        [feminine] Keine { $piece }
       *[other] Keine Figur „{ $piece }“
    } von { side } erreicht { $to }.
error-action-syntax-ambiguous = { action-unreadable }: Es kann { $one } oder { $other } bedeuten.
error-action-syntax-off-board = { action-unreadable }: Dieses Brett hat kein solches Feld.
error-illegal-action-illegal = { $action } ist nicht erlaubt. { $why }
error-illegal-action-illegal-in-link = Aktion { $number } dieses Links, { $action }, ist nicht erlaubt. { $why }
error-illegal-action-after-draw =
    { $outcome ->
        [repetition] { $action } kommt nach dem Remis durch Stellungswiederholung.
        [quiet] { $action } kommt nach dem Remis: zu lange kein Schlagen und kein Bauernzug.
       *[material] { $action } kommt nach dem Remis: Nichts kann mehr Schach geben.
    }
error-unknown-format-empty = Es gibt nichts zu öffnen: Der Text ist leer.
error-unknown-format-not-text = Das ist keine Textdatei, also weder Link noch Protokoll, SGF-Datei oder Stellung.
error-unknown-format-shogi = Das ist eine Shogipartie im Format { $format }. Speichere sie als SFEN oder USI, um sie hier zu öffnen.
error-unknown-format-other-text = Mit „{ $text }“ beginnt kein Link, kein Protokoll, keine SGF-Datei und keine Stellung.
error-input-too-long-bytes = Das ist zu groß für eine Partie: Die Grenze liegt bei { $limit } Byte.
error-input-too-long-file-bytes = Diese Datei ist zu groß: Die Grenze liegt bei { $limit } Byte. Teile sie auf.
error-input-too-long-games = Diese Datei enthält mehr als { $limit } Partien. Teile sie auf.
error-input-too-long-words = Das ist zu lang für eine Partie: Die Grenze liegt bei { $limit } Wörtern.
error-input-too-long-link-characters = Dieser Link ist länger als { $limit } Zeichen.
error-input-too-long-plus-signs = Dieser Link hat mehr als { $limit } Pluszeichen.
error-input-too-long-sgf-steps = Diese SGF-Datei hat mehr als { $limit } Züge und vorab gesetzte Steine.
error-input-too-long-sgf-values = Die Partie in dieser SGF-Datei hat mehr als { $limit } Werte.
error-no-such-game =
    Diese Datei enthält nur { $games ->
        [one] eine Partie
       *[other] { $games } Partien
    }.
error-link-syntax-no-game = Dieser Link enthält keine Partie. Nach dem „#“ muss „v1“, „rules=“ oder „position=“ kommen.
error-link-syntax-unknown-key = „{ $text }“ in diesem Link ist weder rules= noch position= noch actions=.
error-link-syntax-repeated-key = „{ $text }“ in diesem Link wiederholt einen Schlüssel.
error-link-damaged = Dieser Link ist beschädigt: Er wurde unterwegs gekürzt oder verändert. Lass ihn dir noch einmal schicken.
error-link-version = Dieser Link stammt aus einer neueren Version von goChess. Aktualisiere goChess, um ihn zu öffnen.
error-record-syntax-empty = Dieses Protokoll ist leer: Es hat weder Tags noch Aktionen.
error-record-syntax-unclosed-comment = Ein Kommentar beginnt mit „{ "{" }“, aber kein „{ "}" }“ beendet ihn.
error-record-syntax-unclosed-variation = Eine Variante beginnt mit „(“, aber kein „)“ beendet sie.
error-record-syntax-unopened-variation = Ein „)“ beendet eine Variante, aber kein „(“ hat eine begonnen.
error-record-syntax-empty-variation = Eine Variante braucht eine Aktion oder einen Kommentar.
error-record-syntax-misplaced-variation = Eine Variante muss auf die Aktion folgen, die sie ersetzt.
error-record-syntax-variation-after-result = Nach dem Ergebnis kommt noch eine Variante.
error-record-syntax-stray-dashes = „--“ steht nur vor einer Variante. Zum Passen schreibt man pass.
error-record-syntax-null-move = Die Hauptvariante enthält einen Nullzug, den es in keiner Schachpartie geben kann.
error-record-syntax-lost-line = Die Nummern springen von { $from } auf { $to }. Anscheinend fehlt eine Zeile.
error-record-syntax-action-after-result =
    { $action ->
        [none] Nach dem Ergebnis kommt noch ein Zug.
       *[other] Nach dem Ergebnis kommt noch { $action }.
    }
error-record-syntax-bad-tag = „{ $text }“ ist kein Tag wie [White "Name"].
error-record-syntax-repeated-tag = Das Tag { $name } hat zwei Werte.
error-record-syntax-late-tag = Das Tag { $name } kommt zu spät. Ein Protokoll enthält eine Partie, und ihre Tags stehen am Anfang.
error-record-truncated = Das Protokoll bricht ab: Es endet nicht mit einem Ergebnis. Wenn du es selbst gekürzt hast, setze * ans Ende.
error-record-version = Dieses Protokoll hat die Formatversion { $version }. Aktualisiere goChess, um es zu öffnen.
error-unknown-variant = Das ist eine Partie { $variant }, und das spielt goChess nicht.
error-variation-too-deep = Varianten dürfen höchstens { $limit } Ebenen tief verschachtelt sein.
error-sgf-syntax-no-game = Das ist keine SGF-Datei: Sie enthält keine Partie, die mit „(;“ beginnt.
error-sgf-syntax-cut-short = Diese SGF-Datei bricht ab: Kein „)“ beendet ihre Partie.
error-sgf-syntax-early-end = Diese SGF-Datei hat ein „)“ mitten in ihren Zügen.
error-sgf-syntax-two-sizes = Diese SGF-Datei nennt zwei Brettgrößen.
error-sgf-syntax-unclosed-value = In dieser SGF-Datei fehlt das „]“ zu { $name }[{ $text }.
error-sgf-syntax-not-a-property = In dieser SGF-Datei steht „{ $text }“ anstelle einer Eigenschaft.
error-sgf-not-go = Diese SGF-Datei enthält kein Go: Dort steht GM[{ $game }].
error-sgf-size-not-square = Das Brett dieser SGF-Datei, SZ[{ $size }], ist nicht quadratisch.
error-sgf-size-out-of-range = Das Brett dieser SGF-Datei, SZ[{ $size }], hat keine Größe von 5 bis 19.
error-sgf-point = { "[" }{ $point }] ist kein Punkt auf einem { $size }×{ $size }-Brett.
error-sgf-no-such-move = Die Setzphase kann nicht nach Zug { $number } enden: Die Partie hat nur { $moves }.
error-sgf-no-such-game = So viele Partien enthält diese SGF-Datei nicht.

error-stops-early = { $why } Die Partie steht bis Zug { $playable } von { $moves } zur Verfügung.
error-handicap-not-placed = Die Datei nennt eine Vorgabe von { $stones } Steinen, aber nicht, wo sie stehen. Es wurde keiner gesetzt.
error-too-many-to-list = Aufgeführt sind nur die ersten { $limit } Partien der Datei.

error-tag-name = Der Name eines Tags besteht aus einem Buchstaben, dann Buchstaben, Ziffern, „_“ oder „-“: höchstens { $limit } Zeichen.
error-reserved-tag = Das Tag { $name } ergibt sich aus der Partie selbst und lässt sich nicht festlegen.
error-bad-result = Ein Ergebnis ist 1-0, 0-1, 1/2-1/2 oder *.
error-wrong-result = Als Ergebnis ist { $claimed } angegeben, aber die Partie endete { $actual }.
error-notes-too-long = Eine Partie darf { $tags } Tags haben und { $bytes } Byte an Tags und Kommentaren.
error-not-a-variation = Diese Aktionen führen in keine Variante dieser Partie.
error-different-start = Diese Partien haben verschiedene Regeln oder Ausgangsstellungen.

engine-not-served = Die Website hat auf die Anfrage nach der Engine mit { $status } geantwortet.
