review-title = 复盘
review-progress = 已复盘的局面
review-close = 关闭复盘
review-previous = 上一处失误
review-next = 下一处失误
review-go-on = 继续
review-summary = 总结
review-failed = 电脑无法复盘。{ $cause }
review-mistake = 第{ $number }处失误，共{ $count }处
review-mistakes = { $count }处失误
review-moment = 对局进程
review-after =
    { $count ->
        [0] 开局时
       *[other] 第{ $count }步之后
    }
review-after-evaluated = { review-after }：{ $evaluation }
review-accuracy = 准确率
review-percent = { $percent }%
review-cost = −{ $percent }%
review-deciding = 胜负关键
review-gravest = 目前最严重的失误
review-no-moments = 电脑没有发现它能解释的失误。

review-played = { $action }{ side }的胜率从{ $before }%降到了{ $after }%。
review-better = 更好的下法：{ $action }（{ $percent }%）
review-worse-line = 可能的后续
review-better-line = 更好的变化
review-try-again = 再试一次
review-show-answer = 查看答案
review-retry-task = 为{ side }找出更好的下法。
review-retry-judging = 我看看…
review-retry-best = 对，这就是最佳着法。{ $action }（{ $percent }%）
review-retry-good = 对，这样也不错。{ $action }（{ $percent }%）
review-retry-same = 实战就是这么下的。换一种试试。
review-retry-bad = 不对：这样{ side }的胜率只有{ $percent }%。换一种试试。
review-kept = 此局面已加入你的谜题。

review-won = { side }获胜
review-wins-in = { side }{ $turns }步取胜
review-level = 均势
review-ahead = { side }{ $percent }%

review-stones = { $count }颗棋石
review-pieces =
    { $count ->
        [1] { $piece }
       *[other] { $count }枚{ $piece }
    }
review-stone-on-square = 棋石（{ $square }）
review-group = { $pieces }（{ $squares }）
review-large-group = { $pieces }（{ $square }等处）

review-loses-at-once = 这步棋直接输掉了对局。{ $reason }
review-draws-at-once = 这步棋直接导致和棋。{ $reason }
review-no-king = 在后续变化中，{ side }来不及合成王。
review-allows-mate = 这步棋给了对方{ $turns }步杀的机会。
review-allows-win = 这步棋让对方可以在{ $turns }回合内强制取胜。
review-misses-mate = 这步棋错过了{ $turns }步杀。
review-misses-win = 这步棋错过了{ $turns }回合内强制取胜的机会。
review-short-of-king = 这步棋之后，{ side }要合成王还差{ $missing }。
review-will-hang = 照目前的局面，{ last-phase }开始时，{ $square }的{ $piece }会成为悬子。
review-spoils-build = 这步棋用掉了{ $squares }，而那本可以用来合成{ $pieces }。
review-idle-drop = 这步棋放弃了一次落子，而每颗棋石都能壮大军队。
review-misses-capture = 这步棋错过了提掉{ $group }的机会。
review-misses-gain = 这步棋错过了吃掉{ $won }的机会。
review-misses-trade = 这步棋错过了用{ $lost }换{ $won }的机会。
review-misses-promotion = 这步棋错过了在{ $square }升变的机会。
review-loses = { $reply }之后，{ side }会丢掉{ $lost }。
review-loses-trade = { $reply }之后，{ side }会丢掉{ $lost }，只换回{ $won }。
review-group-in-danger = 这步棋让{ $group }有被提掉的危险。
review-stones-lost = 现在{ side }与对方的预计棋石数为{ $ours }比{ $theirs }，本来可以是{ $oursBetter }比{ $theirsBetter }。
review-worse-army = { side }能组建的最强军队里，{ $pieces }变成了{ $others }，约亏{ $pawns }个兵。
review-smaller-army = { side }能组建的最强军队里少了{ $pieces }，约亏{ $pawns }个兵。
review-builds-nothing = 这步棋什么都没合成，而本来可以合成{ $pieces }。

review-taken-in-atari = 这步棋之后，{ $group }处于被打吃的状态，{ side }可以在{ $square }提子。
review-hangs = { $piece }在{ $square }成了悬子：{ side }{ $from }的{ $attacker }可以吃掉它。
review-hangs-after-line-up = 列阵后，{ $piece }在{ $square }成了悬子：{ side }{ $from }的{ $attacker }可以吃掉它。
review-left-hanging = 这步棋让{ $square }的{ $piece }悬着：{ side }{ $from }的{ $attacker }可以吃掉它。
review-given-away = 这步棋用{ $piece }只换来{ $won }：{ side }{ $from }的{ $attacker }可以吃掉它。
review-fork = 这步棋给了对方捉双的机会：{ side }的{ $attacker }走到{ $square }，同时攻击{ $pieces }。
review-fork-by-drop = 这步棋给了对方捉双的机会：{ side }在{ $square }打入{ $attacker }，同时攻击{ $pieces }。
review-allows-promotion = 这步棋让{ side }得以在{ $square }升变。
review-group-escapes = 这步棋让{ side }得以救出{ $group }。
review-gives-ground = 这步棋把{ $squares }一带的地盘让给了{ side }。
review-pass-gives-ground = 这步棋放弃了一次落子，把{ $squares }一带的地盘让给了{ side }。
review-loses-race = 这步棋让{ side }抢先拿走了最后一枚{ $piece }。
review-enemy-army = { side }能组建的最强军队里，{ $others }变成了{ $pieces }。
