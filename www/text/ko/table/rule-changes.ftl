rule-only-pieces = 쓸 수 있는 기물: { $pieces }.
rule-banned = 금지된 기물: { $pieces }.
rule-own-piece = { $name }({ $code }), 베차 표기 { $betza }. { $description }
rule-cost = { $name }의 비용은 { $cost }입니다.
rule-cap =
    { $shared ->
        [yes] { $name }의 상한은 양쪽 합쳐 { $max }개입니다.
       *[no] { $name }의 상한은 각자 { $max }개입니다.
    }
rule-needs = { $name } 합성에 필요한 기물: { $needs }.
