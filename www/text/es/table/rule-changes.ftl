rule-only-pieces = Solo estas piezas: { $pieces }.
rule-banned =
    { $count ->
        [one] Pieza prohibida: { $pieces }.
       *[other] Piezas prohibidas: { $pieces }.
    }
rule-own-piece = { $name } ({ $code }), { $betza } en notación de Betza. { $description }
rule-cost = { FORM($name, "opening") } cuesta { $cost }.
rule-cap =
    { $shared ->
        [yes] { FORM($name, "opening") } tiene un cupo de { $max } entre ambos bandos.
       *[no] { FORM($name, "opening") } tiene un cupo de { $max } por bando.
    }
rule-needs = Para construir { FORM($name, "definite") } necesitas: { $needs }.
