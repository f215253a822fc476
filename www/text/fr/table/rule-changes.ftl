rule-only-pieces = Seules pièces permises : { $pieces }.
rule-banned =
    { $count ->
        [one] Pièce interdite : { $pieces }.
       *[other] Pièces interdites : { $pieces }.
    }
rule-own-piece = { $name } ({ $code }), en Betza { $betza }. { $description }
rule-cost = { FORM($name, "initial") } coûte { $cost }.
rule-cap =
    { $shared ->
        [yes] { FORM($name, "initial") } a un quota de { $max } pour les deux joueurs réunis.
       *[no] { FORM($name, "initial") } a un quota de { $max } par joueur.
    }
rule-needs = Pour construire { FORM($name, "definite") }, il faut : { $needs }.
