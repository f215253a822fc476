error-action-syntax-ambiguous-letter = { action-unreadable }：{ $letter }在本语言中表示{ $piece }，但也是棋子代码，因此既可能指{ $one }，也可能指{ $other }。
error-record-syntax-ambiguous-letters = “{ $text }”按英文棋子字母和本语言的写法都合法，却是两步不同的棋。请写出起点和终点两个格子。
error-record-syntax-foreign-letters = “{ $text }”似乎用了其他语言（如德语）的棋子字母。整局须使用英文的K、Q、R、B、N或棋子图形符号；在完整页面中也可以用王、后、车、象、马。
letters-example = Nf3
