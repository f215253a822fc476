rules-untitled = 사용자 규칙
rules-standard = 표준 규칙입니다.
rules-with-pieces = { $pieces } 포함.
rules-untitled-numbered = 사용자 규칙 { $number }
rules-options-and-bans = { $options }. { $bans }
rules-menu = 규칙
