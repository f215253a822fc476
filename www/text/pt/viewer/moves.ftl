moves-none = Nada foi jogado ainda.
moves-earlier = Ações anteriores
moves-later = Ações seguintes
moves-variation = Variante
moves-earlier-variations =
    { $count ->
        [one] { $count } variante anterior
       *[other] { $count } variantes anteriores
    }
moves-more-variations =
    { $count ->
        [one] Mais { $count } variante
       *[other] Mais { $count } variantes
    }
moves-mover = { piece-of-side }
moves-built = { $piece } { $square }
moves-pass = Passa
moves-resign = { side } abandonam
moves-timeout = { side } perdem por tempo
moves-timeout-draw = { side } ficam sem tempo
moves-draw = Empate por acordo
moves-inputs = { $built }: construção com { $inputs }.
moves-inputs-linked = { $built }: construção com { $inputs }, com ligação por { $catalysts }.
