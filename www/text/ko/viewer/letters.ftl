error-action-syntax-ambiguous-letter = { action-unreadable }. { $letter } 문자는 이 언어에서 { $piece }이지만 기물 코드이기도 해서 { $one }인지 { $other }인지 알 수 없습니다.
error-record-syntax-ambiguous-letters = “{ $text }” 표기는 영어 기물 문자로도 이 언어의 문자로도 둘 수 있지만 서로 다른 수가 됩니다. 출발 칸과 도착 칸을 모두 적으세요.
error-record-syntax-foreign-letters = “{ $text }” 표기는 독일어 등 다른 언어의 기물 문자를 쓴 것 같습니다. 영어의 K, Q, R, B, N이나 기물 그림 문자를 읽을 수 있으며, 전체 페이지에서는 그 언어로 바꾸면 읽을 수 있습니다.
letters-example = Nf3
