rule-only-pieces = Nur diese Figuren: { $pieces }.
rule-banned =
    { $count ->
        [one] { FORM($pieces, "capitalised") } ist verboten.
       *[other] Verboten sind: { $pieces }.
    }
rule-own-piece = { $name } ({ $code }), in Betza { $betza }. { $description }
rule-cost = { FORM($name, "capitalised") } kostet { $cost }.
rule-cap =
    { $shared ->
        [yes] { $name }: höchstens { $max } für beide Seiten zusammen.
       *[no] { $name }: höchstens { $max } pro Seite.
    }
rule-needs = Um { FORM($name, "accusative") } zu bauen, brauchst du: { $needs }.
