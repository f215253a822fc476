editor-title = Stellungseditor
back-to-game = Zurück zur Partie
editor-resumed = An dieser Stellung hast du zuletzt gearbeitet.
editor-take = Partiestellung nehmen
editor-colour = Farbe
editor-side-pieces = { side }e Figuren
editor-palette = Figuren
editor-erase = Löschen
editor-pile = Ein Stapel: { $wazirs }{ $ferzes }
editor-pile-wazirs = Wesire
editor-pile-ferzes = Ferse
editor-hand-hint = { $label }. Ein Klick fügt eine Figur hinzu, mit „Löschen“ entfernt er eine.
editor-size = Brettgröße
editor-undo = Rückgängig
editor-redo = Wiederholen
editor-clear = Brett leeren
editor-turn = Am Zug
editor-phase = Phase
editor-promotion-choices = { side }e Bauern wandeln um in
editor-promotes = { side }e Bauern wandeln um in: { $pieces }
editor-promotes-nothing = { side }e Bauern können nicht umwandeln
editor-text = Stellungstext
editor-playable = Diese Stellung ist spielbar.
editor-finished = In dieser Stellung ist die Partie schon vorbei.
editor-leaving =
    Nach diesen Regeln gibt es in der { last-phase }phase weder Steine noch Stapel, daher { $count ->
        [one] verlässt einer
       *[other] verlassen { $count }
    } das Brett.
editor-play = Ab hier spielen
editor-play-computer = Gegen den Computer
editor-level = Stufe
