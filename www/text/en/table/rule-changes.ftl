## What some rules say of their pieces. $pieces and $needs are lists of names.

rule-only-pieces = Only these pieces: { $pieces }.
rule-banned =
    { $count ->
        [one] The { $pieces } is banned.
       *[other] The { $pieces } are banned.
    }
rule-own-piece = { $name } ({ $code }), in Betza { $betza }. { $description }
rule-cost = The { $name } costs { $cost }.
rule-cap =
    { $shared ->
        [yes] The { $name } is limited to { $max } for both sides together.
       *[no] The { $name } is limited to { $max } for each side.
    }
rule-needs = To build the { $name } you need: { $needs }.
