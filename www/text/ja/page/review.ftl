review-title = 振り返り
review-progress = 確認済みの局面
review-close = 振り返りを閉じる
review-previous = 前の悪手
review-next = 次の悪手
review-go-on = 続ける
review-summary = まとめ
review-failed = コンピューターが振り返りを行えません。{ $cause }
review-mistake = 悪手{ $number }/{ $count }
review-mistakes = 悪手{ $count }回
review-moment = 対局の場面
review-after = { $count }手目まで
review-after-evaluated = { review-after }：{ $evaluation }
review-accuracy = 正確さ
review-percent = { $percent }%
review-cost = −{ $percent }%
review-deciding = 勝負を分けた手
review-gravest = ここまでの大きな悪手
review-no-moments = コンピューターが理由を説明できる悪手は見つかりませんでした。

review-played = { $action }{ side }の勝率は{ $before }%から{ $after }%に下がりました。
review-better = より良い手：{ $action }（{ $percent }%）
review-worse-line = この後の進行例
review-better-line = より良い手順
review-try-again = 再挑戦
review-show-answer = 答えを見る
review-retry-task = { side }のもっと良い手を探しましょう。
review-retry-judging = 確認しています…
review-retry-best = 正解、最善手です。{ $action }（{ $percent }%）
review-retry-good = 正解、それも良い手です。{ $action }（{ $percent }%）
review-retry-same = それは実戦と同じ手です。ほかの手を試しましょう。
review-retry-bad = それでは{ side }の勝率は{ $percent }%です。ほかの手を試しましょう。
review-kept = この局面を自分のパズルに追加しました。

review-won = { side }の勝ち
review-wins-in = あと{ $turns }手で{ side }の勝ち
review-level = 互角
review-ahead = { side } { $percent }%

review-stones = 石{ $count }個
review-pieces =
    { $count ->
        [1] { $piece }
       *[other] { $piece }{ $count }個
    }
review-stone-on-square = { $square }の石
review-group = { $squares }の{ $pieces }
review-large-group = { $pieces }（{ $square }など）

review-loses-at-once = この手ですぐに負けになります。{ $reason }
review-draws-at-once = この手ですぐに引き分けになります。{ $reason }
review-no-king = この後の手順では、{ side }のキングが間に合いません。
review-allows-mate = { $turns }手でのメイトを許します。
review-allows-win = 相手に{ $turns }手で勝つ順を与えます。
review-misses-mate = { $turns }手でのメイトを逃しています。
review-misses-win = { $turns }手で勝つ順を逃しています。
review-short-of-king = { side }がキングを作るには、{ $missing }が足りなくなります。
review-will-hang = このままでは、{ last-phase }の開始時に{ $square }の{ $piece }が取られそうです。
review-spoils-build = { $pieces }の材料にできた{ $squares }を使ってしまいます。
review-idle-drop = 石を打つ機会を捨てています。石は1個でも部隊の力になります。
review-misses-capture = { $group }を取る機会を逃しています。
review-misses-gain = { $won }を得する手順を逃しています。
review-misses-trade = { $lost }と引き換えに{ $won }を取る手順を逃しています。
review-misses-promotion = { $square }で昇格する手順を逃しています。
review-loses = { $reply }の後、{ side }は{ $lost }を失うことになります。
review-loses-trade = { $reply }の後、{ side }は{ $lost }を失い、{ $won }しか得られません。
review-group-in-danger = { $group }が、取られる危険にさらされます。
review-stones-lost = { side }から見た石の数の見込みが、{ $oursBetter }対{ $theirsBetter }から{ $ours }対{ $theirs }になります。
review-worse-army = { side }の最善の部隊は、{ $pieces }が{ $others }に変わり、ポーン約{ $pawns }個分弱くなります。
review-smaller-army = { side }の最善の部隊から{ $pieces }が欠け、ポーン約{ $pawns }個分弱くなります。
review-builds-nothing = { $pieces }を作れるのに、何も作っていません。

review-taken-in-atari = { $group }がアタリのままで、{ side }に{ $square }で取られます。
review-hangs = { $square }の{ $piece }は、{ $from }にある{ side }の{ $attacker }に取られます。
review-hangs-after-line-up = 整列すると、{ $square }の{ $piece }は、{ $from }にある{ side }の{ $attacker }に取られます。
review-left-hanging = { $square }の{ $piece }を放置しているため、{ $from }にある{ side }の{ $attacker }に取られます。
review-given-away = { $won }と引き換えに、{ $piece }を{ $from }にある{ side }の{ $attacker }に取られます。
review-fork = フォークを許します。{ side }の{ $attacker }が{ $square }へ動き、{ $pieces }を攻撃します。
review-fork-by-drop = 両取りを許します。{ side }が{ $square }に{ $attacker }を打ち、{ $pieces }を攻撃します。
review-allows-promotion = { side }に{ $square }での昇格を許します。
review-group-escapes = { side }に{ $group }を助ける余裕を与えます。
review-gives-ground = { $squares }の地を{ side }に譲ってしまいます。
review-pass-gives-ground = 石を打つ機会を捨て、{ $squares }の地を{ side }に譲ってしまいます。
review-loses-race = 最後の{ $piece }を、{ side }に先に作られてしまいます。
review-enemy-army = { side }の最善の部隊は、{ $others }が{ $pieces }に変わります。
