moves-none = Rien n’a encore été joué.
moves-earlier = Actions précédentes
moves-later = Actions suivantes
moves-variation = Variante
moves-earlier-variations =
    { $count ->
        [one] { $count } variante précédente
       *[other] { $count } variantes précédentes
    }
moves-more-variations =
    { $count ->
        [one] { $count } autre variante
       *[other] { $count } autres variantes
    }

moves-mover = { piece-of-side }
moves-built = { $piece } { $square }
moves-pass = Passe
moves-resign = Abandon des { side }
moves-timeout = Les { side } perdent au temps
moves-timeout-draw = Temps des { side } écoulé
moves-draw = Nulle par accord

moves-inputs = { $built } : construction avec { $inputs }.
moves-inputs-linked = { $built } : construction avec { $inputs }, via { $catalysts }.
