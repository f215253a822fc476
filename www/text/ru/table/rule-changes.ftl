rule-only-pieces = Только эти фигуры: { $pieces }.
rule-banned =
    { $count ->
        [1] Запрещена фигура: { $pieces }.
       *[other] Запрещены фигуры: { $pieces }.
    }
rule-own-piece = { $name } ({ $code }), в нотации Бетцы { $betza }. { $description }
rule-cost = { $name }: цена — { $cost }.
rule-cap =
    { $shared ->
        [yes] { $name }: не больше { $max } на обе стороны.
       *[no] { $name }: не больше { $max } у каждой стороны.
    }
rule-needs = Чтобы собрать { FORM($name, "accusative") }, нужно иметь: { $needs }.
