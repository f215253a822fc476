report-unreadable = JSON形式のテストプレイのレポートではないか、壊れています

error-bad-level = レベルは1から8までの整数にしてください。
error-bad-nodes = ノード数は1から4,294,967,295までの整数にしてください。
error-bad-sweep-unreadable = 一括比較には、「phases」か「kinds」、またはgrace=1,2,3のように2〜12個の値を並べたオプション1つを指定します。
error-bad-sweep-with-vs = 「vs」と一括比較のどちらかを選んでください。
error-bad-sweep-with-challenger = この一括比較には専用の挑戦者がいます。設定できるのはレベルだけです。
error-bad-sweep-no-kinds = このルールには、キング以外に作れる駒がありません。
error-unknown-piece = 「{ $code }」は駒のコードではありません。作る駒はFN+Q、not-FN+Q、none、anyのように書きます。
error-unbuildable-piece = このルールでは、挑戦者が{ $code }だけを作ることはできません。
error-limited-ladder = build-order=ladderでは、挑戦者の作る駒を制限できません。
error-finished-start = 開始局面で、すでに対局が終わっています。
error-foreign-game = シード{ NUMBER($seed, useGrouping: 0) }の第{ $index }局は、このルールの完全な対局ではありません。
error-repeated-game = シード{ NUMBER($seed, useGrouping: 0) }の第{ $index }局が二重に数えられてしまいます。実行ごとにシードを変えてください。
error-different-trials-rules = ルールが異なるため、これらのレポートは統合できません。
error-different-trials-start = 開始局面が異なるため、これらのレポートは統合できません。
error-different-trials-strength = 強さが異なるため、これらのレポートは統合できません。
error-different-trials-challenger = 挑戦者が異なるため、これらのレポートは統合できません。
error-different-trials-release = goChessのバージョンが異なるため、これらのレポートは統合できません。
error-too-many-games = レポートに入るのは、ルールごとに{ $limit }局までです。
error-bad-report-unreadable = { report-unreadable }。
error-bad-report-other-format = { report-unreadable }。「"format": "gochess-playtest"」がありません。
error-bad-report-bad-field = { report-unreadable }。「{ $field }」を読み取れません。
error-bad-report-trial-count = { report-unreadable }。試行は1〜{ $limit }件のはずですが、{ $trials }件あります。
error-later-report = このレポートは新しいバージョンのgoChessで作られています。
