rule-only-pieces = 使える駒は{ $pieces }だけです。
rule-banned = { $pieces }は禁止です。
rule-own-piece = { $name }（{ $code }）、ベッツァ記法で{ $betza }。{ $description }
rule-cost = { $name }のコストは{ $cost }です。
rule-cap =
    { $shared ->
        [yes] { $name }は双方合わせて{ $max }個までです。
       *[no] { $name }はそれぞれ{ $max }個までです。
    }
rule-needs = { $name }を作るには、{ $needs }が必要です。
