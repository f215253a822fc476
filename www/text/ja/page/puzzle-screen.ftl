puzzle-title = パズル
puzzle-loading = パズルを読み込んでいます…
puzzle-not-loaded = パズルを読み込めませんでした。接続を確認してください。
puzzle-load-again = 再試行
puzzle-missing = このアドレスにパズルはありません。自分の対局から作ったパズルは、本人のブラウザーでしか開けません。
puzzle-start = パズルを解く
puzzle-intro = すべてのフェーズから、あなたに合ったパズルを出題します。
puzzle-tally = { $tried }問中{ $solved }問を1回で正解しました。
puzzle-rating-note = チェスのレーティングとは別物です。
puzzle-rating = パズルのレーティング
puzzle-rating-settled = { $rating }
puzzle-rating-provisional = { $rating }?
puzzle-change-up = +{ $points }
puzzle-change-down = −{ $points }
puzzle-daily = 今日のパズル
    .about = みんなに同じ問題
puzzle-streak = { $days }日連続
puzzle-again = 再挑戦
    .none = 間違えたパズルは、ここでもう一度出題されます。
    .due = 間違えたパズル{ $count }問に再挑戦できます。
    .later =
        { $days ->
            [1] 今日はありません。次は明日です。
           *[other] 今日はありません。次は{ $days }日後です。
        }
puzzle-personal = 自分の対局から
    .about = 対局を振り返って悪手の局面に再挑戦すると、パズルとしてここに保存されます。
puzzle-learned = このパズルは習得済みです。
puzzle-delete = { $date }のパズルを削除
puzzle-deleted = パズルを削除しました。
puzzle-undelete = 元に戻す
puzzle-tried = { $tried }/{ $count }
puzzle-section-drops = 石打ち
puzzle-section-building = 駒作り
puzzle-section-mates = メイト
puzzle-section-tactics = 手筋
puzzle-section-by-piece = 駒別
puzzle-section-by-shogi-piece = 将棋の駒別

puzzle-theme-drops = 石打ち
    .about = 石を打つパズルすべて。
puzzle-theme-capture = 石を取る
    .about = 相手の石の最後の逃げ道をふさぎます。
puzzle-theme-ladder = シチョウ
    .about = 逃げ道を1つにしながら追い続けます。
puzzle-theme-double-atari = 両アタリ
    .about = 1手で、2か所の石を同時に狙います。
puzzle-theme-save = シノギ
    .about = 危ない石を助けます。
puzzle-theme-cut = 切り
    .about = 1手で、相手の石を2つに分断します。
puzzle-theme-largest-point = 大場
    .about = いちばん価値の大きい点を見つけます。
puzzle-theme-building = 駒作り
    .about = 駒を作るパズルすべて。
puzzle-theme-army = この部隊を作る
    .about = どの駒にも行き渡るように、石を配分します。
puzzle-theme-deny = 先取り
    .about = 相手の欲しい駒を先に作ります。
puzzle-theme-mate = メイト
    .about = 手数を問わず出題します。
puzzle-theme-mate-in-1 = 1手でメイト
    .about = 一撃で決めます。
puzzle-theme-mate-in-2 = 2手でメイト
    .about = どう受けても助からない一手を見つけます。
puzzle-theme-mate-in-3 = 3手でメイト
    .about = 3手先まで読みます。
puzzle-theme-chess = チェス
    .about = 部隊が盤上で戦うパズルすべて。
puzzle-theme-shogi = 将棋
    .about = goShogiの駒を使うパズルすべて。
puzzle-theme-material = 駒得
    .about = 最後に得をする手順を見つけます。
puzzle-theme-fork = フォーク
    .about = 1個の駒で、2個を同時に攻撃します。
puzzle-theme-skewer = スキュア
    .about = 手前の駒をどかせて、後ろの駒を取ります。
puzzle-theme-discovered-attack = ディスカバードアタック
    .about = 駒を動かして、別の駒の道を開けます。
puzzle-theme-sacrifice = 捨て駒
    .about = 駒を捨てて、もっと大きなものを得ます。
puzzle-theme-quiet-move = 静かな一手
    .about = 何気ない手に見えて、受けがありません。
puzzle-theme-promotion = 昇格
    .about = 昇格や成りが決め手になります。
puzzle-theme-from-hand = 持ち駒
    .about = 取った駒を打って使います。
puzzle-theme-fairy-piece = フェアリー駒
    .about = チェスにない駒が活躍します。

puzzle-goal-mate =
    .task = { $turns }手でメイト
    .text = { side }番です。
puzzle-goal-material =
    .task = 駒得しよう
    .text = { side }番です。いちばん得をする一手を見つけましょう。
puzzle-goal-capture =
    .task =
        { $turns ->
            [1] 1手で取ろう
           *[other] { $turns }手以内に取ろう
        }
    .text =
        { $marked ->
            [1] { side }番です。輪の付いた{ $squares }の石を取りましょう。
           *[other] { side }番です。輪の付いた石（{ $squares }）のどれかを取りましょう。
        }
puzzle-goal-save =
    .task = 自分の石を助けよう
    .text = { side }番です。輪の付いた石（{ $squares }）が危険です。
puzzle-goal-point =
    .task = 最善の点を見つけよう
    .text = { side }番です。ほかより明らかに大きい点が1つあります。
puzzle-goal-army =
    .task = この部隊を作ろう
    .text = { side }の未合成の石を配分して、これらの駒を作りましょう。順番は自由です。
puzzle-goal-deny =
    .task = 先取りしよう
    .text = { side }番です。相手が次に作れる最大の駒を、先に作りましょう。持てるのは片方だけです。
puzzle-goal-better =
    .task = 実戦より良い手を探そう
    .text = { side }番です。実戦ではここで間違えました。

puzzle-all = パズル一覧
puzzle-status-rated = レーティング対象
puzzle-status-unrated = レーティング対象外
puzzle-status-repeat = 挑戦済みのため対象外
puzzle-recent = 最近の結果
    .open = このパズルをもう一度開く
puzzle-solution = 解答
puzzle-skip = スキップ
puzzle-right = 正解です。続けてください。
puzzle-ending-solved = 正解
puzzle-ending-hinted = ヒントを使って正解
puzzle-ending-failed = やり直して正解
puzzle-ending-shown = 解答
puzzle-next = 次のパズル
puzzle-returns =
    { $days ->
        [0] 今日の出題対象です。
        [1] 明日もう一度出題されます。
       *[other] { $days }日後にもう一度出題されます。
    }
puzzle-about = 難易度{ $rating }。{ $themes }。
puzzle-address = このパズルのアドレス
puzzle-copy = リンクをコピー
puzzle-spoken-ending = { $verdict }。
puzzle-spoken-rating = パズルのレーティングは{ $rating }、変動は{ $change }です。

puzzle-nudge-move = { $square }の{ $piece }に注目しましょう。
puzzle-nudge-hand = 持ち駒の{ $piece }を使いましょう。
puzzle-nudge-army = { $piece }から作りましょう。
puzzle-nudge-build = 石{ $stones }個でできる駒です。
puzzle-nudge-drop = { $file }列に注目しましょう。
puzzle-nudge-pass = やる価値のある手は、まだ残っているでしょうか？

puzzle-wrong-gives-up = あきらめるのはまだ早いです。ヒントをどうぞ。
puzzle-wrong-ends = それでは勝てないまま終局します。
puzzle-wrong-no-check = それはチェックではありません。
puzzle-wrong-only-check = チェックですが、メイトではありません。
puzzle-wrong-no-mate = それでは手数内にメイトできません。
puzzle-wrong-slow = それでもメイトできますが、手数がかかります。
puzzle-wrong-mated = それでは逆にメイトされます。
puzzle-wrong-no-gain = それではチャンスを逃します。
puzzle-wrong-small-gain = もっと得をする手があります。
puzzle-wrong-point = 明らかにもっと大きい点があります。
puzzle-wrong-no-capture = それでは輪の付いた石を取れません。
puzzle-wrong-capture = それでは手数内に取れません。
puzzle-wrong-save = それでは助かりません。
puzzle-wrong-no-build = それでは何も作れません。
puzzle-wrong-piece-army = { $piece }は必要ありません。最初からやり直しましょう。
puzzle-wrong-piece-deny = { $piece }は、相手が作れる最大の駒ではありません。
puzzle-wrong-uses-piece = 完成した駒を材料にしています。未合成の石だけでやり直しましょう。
puzzle-wrong-stones = これでは{ $lost }を作れません。別の石でやり直しましょう。
puzzle-wrong-as-in-game = それは実戦と同じ手です。
puzzle-wrong-better = 振り返りでは、明らかにもっと良い手が見つかっています。

puzzle-backup-attempts = パズルの解答記録{ $count }件
puzzle-backup-personal = 自分の対局からのパズル{ $count }問
