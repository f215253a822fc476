embed-new-game = 新規対局
embed-you-play = あなたの色
embed-both-sides = 両方
embed-level = レベル
embed-computer-level = コンピューターのレベル
embed-start = 開始
embed-help = 遊び方
embed-credit = goChessはJoe Joyceが考案したゲームです。
embed-changes = 標準ルールとの違い
embed-changes-titled = 「{ $title }」と標準ルールの違い
embed-pieces = 駒の動き

chapter-menu = 章
chapter-previous = 前の章
chapter-next = 次の章
chapter-untitled = 無題
chapter-author = 作者：{ $author }

embed-puzzle-to-play = { side }番
embed-puzzle-right = 正解。続けてください。
embed-puzzle-wrong = 不正解。もう一度どうぞ。
embed-puzzle-solved = 正解。解けました！
embed-puzzle-pass = パス
embed-puzzle-answer = 答えを見る
embed-puzzle-again = 最初から
error-no-solution = パズルには、{ $step }手目の後に正解の手がある棋譜が必要です。

error-worker-not-started = バックグラウンドスレッドを開始できませんでした。
