designer-title = Regeleditor
designer-not-kept = Diese Regeln ließen sich nicht speichern. { $reason } Kopiere ihren Text, bevor du weitermachst.
designer-forget = { $name } löschen
designer-forgotten = Die als „{ $name }“ gespeicherten Regeln sind gelöscht.
designer-restore = Zurückholen
designer-resumed = An diesen Regeln hast du zuletzt gearbeitet.
designer-discard = Verwerfen
designer-start-from = Ausgehen von
designer-own-pieces = Deine eigenen Figuren
designer-costs = Kosten, Limits und Verbote
designer-prerequisites = Voraussetzungen
designer-as-text = Als Text
designer-rules-text = Regeltext
designer-undo = Letzte Änderung rückgängig machen
designer-name = Name für diese Regeln
designer-name-placeholder = Name
designer-replace = Ersetzen
designer-keep = Speichern
designer-playtest = Testen
designer-use = Regeln verwenden

designer-flags = { $option }, Art für Art
designer-no-effect = (Mit den übrigen Optionen derzeit ohne Wirkung.)

designer-field-wazirs = { $piece }: Wesire
designer-field-ferzes = { $piece }: Ferse
designer-field-cap = { $piece }: höchstens
designer-not-built = Wird nicht gebaut, sondern entsteht aus übrigen Steinen.
designer-banned = { $piece }: verboten
designer-no-cap = frei
designer-costs-by = Kosten von
designer-costs-by-placeholder = Von wem ist die Tabelle?
designer-column-piece = Figur
designer-wazirs = Wesire
designer-ferzes = Ferse
designer-column-shared-cap = Limit (gemeinsam)
designer-column-cap = Limit
designer-column-ban = Verbot

designer-needs = { $piece } braucht { $needs }
designer-drop-need = { $piece }: auf { FORM($need, "accusative") } verzichten
designer-needy-piece = Die Figur, die eine andere braucht
designer-needed-piece = Die Figur, die sie braucht
designer-needs-note = Eine Figur darf nur gebaut werden, solange die Figuren, die sie braucht, auf dem Brett stehen. Sie dürfen dabei verbraucht werden.
designer-add-need = Hinzufügen

designer-change-piece = { $name } ändern
designer-remove-piece = { $name } entfernen
designer-invent = Erfinde eine Figur und baue sie aus Steinen wie jede andere.
designer-new-piece = Neue Figur
designer-full = { $reason } Entferne eine, um Platz zu schaffen.

designer-code-taken = Das Kürzel { $code } gehört schon deiner Figur „{ $name }“.
designer-bad-name = Ein Name darf weder Komma noch Gleichheitszeichen enthalten.
designer-no-move = Sie hat noch keine Gangart.
designer-built-in = Eine vorhandene Figur…
designer-copy-name = { $piece } 2
designer-start-from-built-in = Von einer vorhandenen Figur ausgehen
designer-betza-prompt = Tippe eine Gangart ein, klicke Felder im Raster an oder geh oben von einer Figur aus.
designer-betza = Gangart in Betza-Notation
designer-betza-placeholder = etwa WN
designer-no-suggestion = Kosten werden vorgeschlagen, sobald die Figur eine Gangart hat.
designer-suggestion = Auf 19×19 etwa { $worth } wert, wenn ein Turm 5 zählt. Vorschlag: { $cost }.
designer-use-cost = Kosten übernehmen
designer-piece-name = Name
designer-optional = optional
designer-piece-code = Kürzel
designer-change-title = Deine Figur ändern
designer-piece-resumed = An dieser Figur hast du zuletzt gearbeitet.
designer-piece-discard = Verwerfen
designer-try = Ausprobieren
designer-particulars = Name und Kosten
designer-piece-undo = Rückgängig
designer-piece-redo = Wiederholen
designer-save-piece = Figur speichern
designer-add-piece = Figur hinzufügen

designer-gallery-nr = Nachtreiter
designer-gallery-ca = Kamel
designer-gallery-ze = Zebra
designer-gallery-cn = Kanone
designer-gallery-gh = Grashüpfer
designer-gallery-gr = Greif
designer-gallery-be = Berolinabauer
designer-gallery-st = Steward

designer-brush-both = Ziehen und schlagen
designer-brush-moves = Nur ziehen
designer-brush-captures = Nur schlagen
designer-brush-once = Ein Sprung
designer-brush-rides = Gleiten oder wiederholen
designer-mirror-all = Rundum
designer-mirror-sides = Links und rechts
designer-mirror-none = Ein Feld
designer-offset =
    { $way ->
        [forward] { $count } vor
        [back] { $count } zurück
        [right] { $count } nach rechts
       *[left] { $count } nach links
    }
designer-offsets = { $along }, { $across }
designer-leap-both =
    { $rides ->
        [yes] zieht und schlägt, beliebig oft
       *[no] zieht und schlägt
    }
designer-leap-move-only =
    { $rides ->
        [yes] zieht nur, beliebig oft
       *[no] zieht nur
    }
designer-leap-capture-only =
    { $rides ->
        [yes] schlägt nur, beliebig oft
       *[no] schlägt nur
    }
designer-square = { $offset }: { $leaps }
designer-unshown = Nicht gezeigt: { $betza }
designer-unshown-title = Das Raster kann { $betza } nicht zeigen und lässt es in der Gangart.
designer-remove-unshown = { $betza } aus der Gangart entfernen
designer-draw = Gangart zeichnen
designer-grid = Felder, die sie erreicht; vorwärts ist oben
designer-brush-use = Was sie dort darf
designer-brush-range = Wie oft sie springt
designer-mirror = Welche Felder ein Klick markiert

designer-blocker-enemy = Gegner
designer-blocker-friend = Eigene
designer-reach =
    Von { $square }: { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } und { $captures ->
        [one] { $captures } Schlagzug
       *[other] { $captures } Schlagzüge
    }.
designer-blocker = Was ein Klick aufstellt
designer-clear = Brett leeren
designer-hatched = Auf schraffierten Feldern könnte sie nur schlagen.
designer-try-note = Ein Klick stellt ein Hindernis auf oder entfernt es. Ziehe die Figur, oder klicke erst sie und dann ein Feld an.
designer-your-piece = deine Figur

designer-help-steps = ein Feld gerade; ein Feld diagonal
designer-help-jumps = ein Sprung von zwei Feldern, gerade; diagonal
designer-help-long-jumps = ein Sprung von drei Feldern, gerade; diagonal
designer-help-leaps = die Sprünge von Springer (1, 2), Kamel (1, 3) und Zebra (2, 3)
designer-help-chess-pieces = wie König, Turm, Läufer und Dame
designer-help-parts = Teile nebeneinander: Sie zieht wahlweise wie jeder davon
designer-help-riders = ein doppelter Buchstabe wiederholt den Sprung in derselben Richtung; eine Zahl höchstens so oft
designer-help-directions = vor einem Buchstaben: nur vorwärts, rückwärts, links, rechts, senkrecht, seitwärts
designer-help-knight-directions = die zwei steilen Sprünge nach vorn, die zwei flachen, alle vier
designer-help-modes = nur auf ein leeres Feld; nur zum Schlagen
designer-help-lame = lahm: Die Felder auf dem Weg müssen leer sein
designer-help-hoppers = Gleiten, das über eine Figur oder einen Stein hüpft: auf jedes Feld dahinter; auf das erste
designer-help-two-legs = zwei Etappen über ein leeres Feld, geradeaus oder nach außen
designer-help-optional-leg = sie darf nach der ersten Etappe anhalten; mit „a“ führt die zweite in beliebige Richtung
designer-help = So schreibt man Betza
