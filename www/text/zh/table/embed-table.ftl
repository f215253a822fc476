embed-new-game = 新对局
embed-you-play = 你执
embed-both-sides = 双方
embed-level = 级别
embed-computer-level = 电脑的级别
embed-start = 开始
embed-help = 玩法说明
embed-credit = goChess由Joe Joyce发明。
embed-changes = 这套规则与标准规则的区别
embed-changes-titled = “{ $title }”与标准规则的区别
embed-pieces = 棋子的走法

chapter-menu = 章节
chapter-previous = 上一章
chapter-next = 下一章
chapter-untitled = 未命名
chapter-author = 作者：{ $author }

embed-puzzle-to-play = 轮到{ side }
embed-puzzle-right = 对了，请继续。
embed-puzzle-wrong = 不对，再试一次。
embed-puzzle-solved = 对了，解题成功！
embed-puzzle-pass = 停一手
embed-puzzle-answer = 查看答案
embed-puzzle-again = 重新开始
error-no-solution = 谜题的棋谱在第{ $step }步之后必须有一步待找出的着法。

error-worker-not-started = 无法启动后台线程。
