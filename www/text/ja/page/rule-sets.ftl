rules-untitled = カスタムルール
rules-standard = 標準ルールです。
rules-with-pieces = { $pieces }が加わります。
rules-untitled-numbered = カスタムルール{ $number }
rules-options-and-bans = { $options }。{ $bans }
rules-menu = ルール
