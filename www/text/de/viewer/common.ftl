side =
    { $side ->
        [white] Weiß
       *[black] Schwarz
    }
last-phase =
    { $game ->
        [shogi] Shogi
       *[chess] Schach
    }
last-phase-title =
    { $game ->
        [shogi] Shogi
       *[chess] Schach
    }

button-back = Zurück
button-cancel = Abbrechen
button-close = Schließen

list-comma = { ", " }
