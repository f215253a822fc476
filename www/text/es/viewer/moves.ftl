moves-none = Aún no se ha jugado nada.
moves-earlier = Acciones anteriores
moves-later = Acciones posteriores
moves-variation = Variante
moves-earlier-variations =
    { $count ->
        [one] { $count } variante anterior
       *[other] { $count } variantes anteriores
    }
moves-more-variations =
    { $count ->
        [one] { $count } variante más
       *[other] { $count } variantes más
    }
moves-mover = { piece-of-side }
moves-built = { $piece } { $square }
moves-pass = Pasan
moves-resign = { side } abandonan
moves-timeout = { side } pierden por tiempo
moves-timeout-draw = { side } agotan su tiempo
moves-draw = Tablas acordadas
moves-inputs = { $built }: a partir de { $inputs }.
moves-inputs-linked = { $built }: a partir de { $inputs }, con unión por { $catalysts }.
