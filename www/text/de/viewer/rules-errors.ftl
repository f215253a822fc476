options-conflict = { $setting } passt nicht zu { $others }
code-refused = „{ $code }“ geht nicht als Kürzel einer eigenen Figur
betza-unreadable =
    { $key ->
        [none] Dieser Betza-Text ist nicht lesbar
       *[other] Der Betza-Text von { $key } ist nicht lesbar
    }

values-range = { NUMBER($min, useGrouping: 0) } bis { NUMBER($max, useGrouping: 0) }
values-flags = eine mit + verbundene Auswahl aus { $flags }

error-rules-too-long = Der Regeltext ist länger als { $limit } Zeichen.
error-unknown-preset = Es gibt keine Vorlage „{ $name }“. Eine Option schreibt man als Schlüssel=Wert.
error-misplaced-preset = Die Vorlage „{ $name }“ muss am Anfang stehen, vor allen Optionen.
error-unknown-option = Es gibt keine Option „{ $key }“.
error-bad-value-values = „{ $value }“ ist kein Wert für { $key }. Erlaubt: { $values }.
error-bad-value-cost = „{ $value }“ ist kein Wert für { $key }. Erlaubt sind 2 bis 12 Steine, etwa 2W1F oder 3F.
error-bad-value-cap = „{ $value }“ ist kein Wert für { $key }. Erlaubt sind 0 bis 99 oder none.
error-bad-value-name = „{ $value }“ ist kein Wert für { $key }. Erlaubt sind bis zu 30 Zeichen, ohne „,“ und „=“.
error-bad-value-needs = „{ $value }“ ist kein Wert für { $key }. Erlaubt sind Kürzel verschiedener Figuren, mit + verbunden wie R+B, oder none.
error-bad-value-no-needs = „{ $value }“ ist kein Wert für { $key }. Erlaubt ist nur none, denn der König wird zuerst gebaut.
error-bad-value-other-needs = „{ $value }“ ist kein Wert für { $key }. Erlaubt sind nur andere Figuren: Keine kann sich selbst voraussetzen.
error-conflicting-options-home-too-deep = { options-conflict }: Eine Heimat darf höchstens das halbe Brett einnehmen.
error-conflicting-options-stacked-catalyst = { options-conflict }: Beim Stapeln gibt es keine Kette, die ein Katalysator verbinden könnte.
error-conflicting-options-stacked-regroup = { options-conflict }: Zum Umgruppieren braucht es drei Steine oder Figuren, beim Stapeln sind es nur zwei.
error-conflicting-options-atoms-cannot-leave = { options-conflict }: Mit nur einer Phase gibt es keinen Moment, in dem die Steine das Brett verlassen könnten.
error-conflicting-options-always-combining = { options-conflict }: Mit nur einer Phase darf immer gebaut werden.
error-conflicting-options-needs-phases = { options-conflict }: Das gehört zu den Phasen vor dem { last-phase }.
error-conflicting-options-no-combine-phase = { options-conflict }: Es gibt keine Bauphase dafür.
error-conflicting-options-endless-drops = { options-conflict }: Die Setzphase würde nie enden.
error-conflicting-options-no-turn-for-king = { options-conflict }: Niemand hätte einen Zug, um einen König zu bauen.
error-conflicting-options-two-sorts-of-drops = { options-conflict }: Es würden zugleich Steine gesetzt und Figuren aus der Hand eingesetzt.
error-conflicting-options-needs-chess-set = { options-conflict }: Das gehört zu den Schachfiguren.
error-conflicting-options-needs-nine-sliders = { options-conflict }: Diese Figur gibt es nur mit sliders=nine.
error-conflicting-options-need-of-other-set = { options-conflict }: Die vorausgesetzte Figur gehört zum anderen Figurensatz.
error-conflicting-options-need-is-nine-slider = { options-conflict }: Die vorausgesetzte Figur gibt es nur mit sliders=nine.
error-conflicting-options-need-is-banned = { options-conflict }: Die vorausgesetzte Figur lässt sich nicht bauen.
error-conflicting-options-circular-needs = { options-conflict }: Keine dieser Figuren ließe sich zuerst bauen.
error-conflicting-options-line-up-needs-removed-atoms = { options-conflict }: Die Aufstellung macht aus losen Steinen Bauern und braucht daher atoms=removed.
error-conflicting-options-line-up-ends-combining = { options-conflict }: Nach der Aufstellung ist nichts mehr zum Bauen übrig.
error-conflicting-options-line-up-needs-two-ranks = { options-conflict }: Die Aufstellung braucht eine Reihe für die Figuren und eine für die Bauern.
error-conflicting-options-safe-home-needs-territory = { options-conflict }: Bei einer sicheren Heimat geht es um Gebiet, sie braucht daher territory=filled.
error-conflicting-options-safe-home-needs-closed-home = { options-conflict }: Eine Heimat ist nur sicher, wenn der Gegner dort nicht setzen darf, also mit enemy-home=closed.
error-bad-piece-code-taken = { code-refused }: { FORM($piece, "capitalised") } hat es schon.
error-bad-piece-code-shogi = { code-refused }: Es ist für eine Shogifigur reserviert.
error-bad-piece-code-malformed = { code-refused }: Ein Kürzel besteht aus ein oder zwei Buchstaben oder aus einem Buchstaben und einer Ziffer.
error-bad-betza-empty = { betza-unreadable }: Er ist leer und braucht eine Gangart wie N oder mRcpR.
error-bad-betza-too-long = { betza-unreadable }: „{ $sign }“ an Stelle { $place } liegt jenseits der Grenze von { $limit } Zeichen.
error-bad-betza-not-betza = { betza-unreadable }: „{ $sign }“ an Stelle { $place } ist keine Betza-Notation, die goChess kennt.
error-bad-betza-unknown-leap = { betza-unreadable }: „{ $sign }“ an Stelle { $place } ist kein Sprung, den goChess kennt. Verwende W F D N A H C Z G oder K R B Q.
error-bad-betza-unknown-modifier = { betza-unreadable }: „{ $sign }“ an Stelle { $place } ist kein Modifikator, den goChess kennt.
error-bad-betza-lone-modifier = { betza-unreadable }: „{ $sign }“ an Stelle { $place } ist ein Modifikator, auf den kein großgeschriebener Sprung folgt.
error-bad-betza-second-modifier = { betza-unreadable }: „{ $sign }“ an Stelle { $place } passt nicht zum „{ $earlier }“ davor.
error-bad-betza-cannot-be-lame = { betza-unreadable }: „{ $sign }“ an Stelle { $place } macht nur D, A, H, G und N lahm.
error-bad-betza-cannot-hop = { betza-unreadable }: „{ $sign }“ an Stelle { $place } macht nur W- oder F-Reiter wie R, B oder Q zu Hüpfern.
error-bad-betza-lone-half = { betza-unreadable }: „{ $sign }“ an Stelle { $place } braucht davor f, b, l oder r.
error-bad-betza-no-direction = { betza-unreadable }: „{ $sign }“ an Stelle { $place } ergibt mit „{ $earlier }“ keine Richtung dieses Sprungs.
error-bad-betza-lone-range = { betza-unreadable }: „{ $sign }“ an Stelle { $place } ist eine Reichweite, und die folgt auf einen einzelnen Buchstaben: N2.
error-bad-betza-bad-range = { betza-unreadable }: „{ $sign }“ an Stelle { $place } beginnt die Reichweite { $range }. Erlaubt sind 0 oder 2 bis 18.
error-bad-betza-outside-brackets = { betza-unreadable }: „{ $sign }“ an Stelle { $place } gehört in eckige Klammern, wie in [W?aD].
error-bad-betza-before-brackets = { betza-unreadable }: „{ $sign }“ an Stelle { $place } darf nicht vor Klammern stehen, das dürfen nur m und c.
error-bad-betza-unclosed = { betza-unreadable }: „{ $sign }“ an Stelle { $place } wird nie geschlossen. Schreibe zwei Etappen wie in [W-F].
error-bad-betza-not-first-leg = { betza-unreadable }: „{ $sign }“ an Stelle { $place } steht dort, wo die erste Etappe hingehört: W, F, D, A oder K.
error-bad-betza-not-joint = { betza-unreadable }: „{ $sign }“ an Stelle { $place } steht dort, wo „-“ oder „?“ hingehört.
error-bad-betza-not-second-leg = { betza-unreadable }: „{ $sign }“ an Stelle { $place } steht dort, wo die zweite Etappe hingehört: W, F, D, A, K, R oder B.
error-bad-betza-not-bracket = { betza-unreadable }: „{ $sign }“ an Stelle { $place } steht dort, wo „]“ hingehört.
error-missing-cost = Eine eigene Figur braucht Kosten, etwa { $key }=2W2F.
error-too-many-pieces = Ein Spiel darf höchstens { $limit } eigene Figuren haben.
