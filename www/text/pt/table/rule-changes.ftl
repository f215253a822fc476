rule-only-pieces = Só estas peças: { $pieces }.
rule-banned =
    { $count ->
        [one] Peça proibida: { $pieces }.
       *[other] Peças proibidas: { $pieces }.
    }
rule-own-piece = { $name } ({ $code }), em Betza { $betza }. { $description }
rule-cost = { FORM($name, "opening") } custa { $cost }.
rule-cap =
    { $shared ->
        [yes] { FORM($name, "opening") } tem limite de { $max }, somando os dois lados.
       *[no] { FORM($name, "opening") } tem limite de { $max } para cada lado.
    }
rule-needs = Para construir { FORM($name, "definite") }, você precisa de: { $needs }.
