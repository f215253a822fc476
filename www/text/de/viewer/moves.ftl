moves-none = Noch wurde nichts gespielt.
moves-earlier = Frühere Aktionen
moves-later = Spätere Aktionen
moves-variation = Variante
moves-earlier-variations =
    { $count ->
        [one] { $count } frühere Variante
       *[other] { $count } frühere Varianten
    }
moves-more-variations =
    { $count ->
        [one] { $count } weitere Variante
       *[other] { $count } weitere Varianten
    }

moves-mover = { piece-of-side }
moves-built = { $piece } { $square }
moves-pass = Passen
moves-resign = { side } gibt auf
moves-timeout = { side } verliert auf Zeit
moves-timeout-draw = { side } überschreitet die Zeit
moves-draw = Remis vereinbart

moves-inputs = { $built }: gebaut aus { $inputs }.
moves-inputs-linked = { $built }: gebaut aus { $inputs }, verbunden über { $catalysts }.
