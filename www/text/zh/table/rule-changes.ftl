rule-only-pieces = 只有这些棋子：{ $pieces }。
rule-banned = 禁用{ $pieces }。
rule-own-piece = { $name }（{ $code }），Betza记法为{ $betza }。{ $description }
rule-cost = { $name }的造价为{ $cost }。
rule-cap =
    { $shared ->
        [yes] { $name }双方合计最多{ $max }枚。
       *[no] { $name }每方最多{ $max }枚。
    }
rule-needs = 合成{ $name }须先有：{ $needs }。
