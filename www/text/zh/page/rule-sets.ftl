rules-untitled = 自定义规则
rules-standard = 标准规则。
rules-with-pieces = 含{ $pieces }。
rules-untitled-numbered = 自定义规则{ $number }
rules-options-and-bans = { $options }。{ $bans }
rules-menu = 规则
