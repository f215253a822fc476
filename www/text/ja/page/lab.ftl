lab-title = テストラボ
lab-form = テストの内容
lab-about = 好きなルールでコンピューターどうしを対局させ、結果をレポートにまとめます。
lab-rules = ルール
lab-edit-rules = 編集…
lab-compare = 比較
lab-compare-nothing = しない
lab-compare-rules = 別のルール
lab-compare-option = オプションの値
lab-compare-phases = 各フェーズの重み
lab-compare-kinds = 1種類だけの部隊
lab-second-rules = 比較するルール
lab-values = 値
lab-option-and-values = オプションと値
lab-games = 対局数
lab-games-heading = 対局
lab-players = 強さ・シード・挑戦者
lab-nodes = ノード数
lab-level = レベル
lab-seed = シード
lab-about-nodes = ノード数は、1手ごとに調べる局面の数です。多いほど強く、遅くなります。シードが同じなら、同じ対局になります。
lab-challenger-level = 挑戦者のレベル
lab-same-level = 同じ
lab-challenger-builds = 挑戦者が作る駒
lab-about-challenger = 挑戦者は白と黒を交互に持ち、通常のコンピューターと対局します。作る駒はFN+Q、not-FN+Q、noneのようにコードで指定します。
lab-start = 開始
lab-stop = 停止
lab-play-more = 対局を追加
lab-open = レポートを開く…
lab-differs = このレポートは別の設定で作られたため、今の設定の対局は追加できません。
lab-use-settings = レポートの設定を使う

lab-working = 処理中
lab-games-played = 終了した対局
lab-progress = { $total }局中{ $done }局
lab-progress-seconds = { lab-progress }、残り約{ $seconds }秒
lab-progress-minutes = { lab-progress }、残り約{ $minutes }分
lab-status-playing = 対局中です。
lab-status-working = 処理中です。
lab-status-report = レポートには{ $count }局あります。

lab-bad-number = 「{ $field }」は{ $min }から{ $max }までの整数にしてください。
lab-stopped = テストプレイが停止しました。{ $cause }
lab-bad-file = { $file }：{ $cause }
lab-stored-report = 保存済みのレポート
lab-report-changed = 別のタブで、そのレポートに対局が追加されたか、レポートが削除されました。選び直してください。
lab-not-stored = このブラウザーにレポートを保存できなかったため、再読み込みすると消えます。JSONで保存してください。

lab-archive = ほかのレポート（{ $count }）
lab-archive-unnamed = 以前のレポート
lab-archive-option = { $rules }（{ $over }で比較）
lab-archive-phases = { $rules }（フェーズ別）
lab-archive-kinds = { $rules }（駒の種類別）
lab-archive-save = レポート「{ $title }」を保存
lab-archive-delete = レポート「{ $title }」を削除
lab-archive-deleted = レポート「{ $title }」を削除しました。
lab-archive-undelete = 元に戻す

lab-game-count = { $count }局
lab-game-count-each = 各{ $count }局
lab-save-json = JSONで保存
lab-save-csv = CSVで保存
lab-results = 白{ $white }勝、黒{ $black }勝、引き分け{ $draws }
lab-conditions = レベル{ $level }、{ $nodes }ノード、シード{ $seeds }。
lab-seed-range = { $first }〜{ $last }
lab-outside-challenger = 挑戦者は{ $name }です。
lab-challenger = 挑戦者はレベル{ $level }で、作る駒は{ $builds }です。
lab-challenger-in-phase =
    { $phase ->
        [drop] 挑戦者は石打ちのフェーズでレベル{ $level }、作る駒は{ $builds }です。
        [combine] 挑戦者は駒作りのフェーズでレベル{ $level }、作る駒は{ $builds }です。
       *[chess] 挑戦者は{ last-phase }のフェーズでレベル{ $level }、作る駒は{ $builds }です。
    }
lab-start-position = すべての対局を{ $position }から始めます。
lab-about-intervals = ひげと範囲は95%信頼区間です。偶然のばらつきは見込んでいますが、人間の指し方との違いは含みません。

lab-trial-kind = { $piece }のみ
lab-trial-phase =
    { $phase ->
        [drop] 石打ちがレベル{ $level }
        [combine] 駒作りがレベル{ $level }
       *[chess] { last-phase }がレベル{ $level }
    }
lab-sweep-phases = 挑戦者の得点が低いほど、そのフェーズは重要です。
lab-sweep-kinds = 1種類だけの部隊を、成績のよい順に並べています。数が多いので、首位には運も含まれます。

lab-section-results = 結果
lab-figure-white-wins = 白の勝ち
lab-figure-black-wins = 黒の勝ち
lab-figure-draws = 引き分け
lab-figure-white-points = 白の得点
lab-figure-challenger-points = 挑戦者の得点
lab-figure-early-mates = 早いメイト
    .note = 引き分けは0.5点です。早いメイトとは、{ last-phase }の5ターン以内、同時進行なら最後の石より前のメイトです。
lab-figure-mates-in-ten = 10ターン以内のメイト
lab-figure-mates-in-fifteen = 猶予後15ターン以内のメイト
lab-figure-more-atoms-wins = 石の多い側の勝ち
    .note = 石は石打ちの終了時に数えます。同数の対局は除きます。

lab-section-endings = 対局の終わり方
lab-figure-checkmate = チェックメイト
lab-figure-no-king = キングが間に合わない
lab-figure-repetition = 同形反復
lab-figure-quiet = 長い膠着
lab-figure-material = 戦力不足
lab-figure-stalemate = ステイルメイト
lab-figure-unfinished = 打ち切り

lab-section-lengths = 長さ（ターン数）
lab-figure-drop-turns = 石打ち
lab-figure-combine-turns = 駒作り
lab-figure-last-build-turn = 最後の駒の完成
lab-figure-turns-before-chess = { last-phase }までの合計
lab-figure-chess-turns = { last-phase-title }

lab-section-drops = 石打ち
lab-figure-stones-dropped = 1人が打つ石の数
lab-figure-stones-lost = 1人が失う石の数
lab-figure-go-captures = 石取りのあった対局
lab-figure-wipe-outs = 壊滅
    .note = 壊滅とは、片方の石の半分以上が石打ちで取られることです。

lab-section-armies = 部隊
lab-figure-pieces = 1部隊の駒の数
lab-figure-kinds = 1部隊の駒の種類
lab-figure-kinds-in-game = 両部隊を合わせた種類
lab-figure-shared-kinds = 両部隊に共通の種類
lab-figure-commonest-kind = 最も多い種類の割合
lab-figure-atoms-left-over = 余った石
lab-figure-pawns = 1部隊のポーンの数

lab-section-opening = { last-phase }の出だし
lab-figure-opens-with-capture = 初手が駒取り
lab-figure-opening-captures = 10手以内の駒取り
    .note = { last-phase }の最初の10手（双方5手ずつ）で数えます。

lab-no-value = なし
lab-lengths = { last-phase }のターン数別の対局数
lab-lengths-plot = { last-phase }の長さ：{ $bars }
lab-no-lengths = 対局なし
lab-lengths-bar = { $turns }ターンが{ $count }局
lab-pieces = 作られた駒
lab-about-pieces = 1部隊あたりの平均個数です。
lab-only-kings = キング以外は作られませんでした。

lab-trial = 試行
lab-set-of-rules = ルール
lab-filters = 表示する対局
lab-filter-all = すべての対局
lab-filter-white = 白の勝ち
lab-filter-black = 黒の勝ち
lab-filter-draws = 引き分け
lab-filter-early-mates = 早いメイト
lab-filter-captures = 石取りあり
lab-filter-wipe-outs = 壊滅
lab-earlier-games = 前の対局
lab-later-games = 後の対局
lab-page = { $count }局中{ $first }〜{ $last }
lab-no-games = 該当する対局はありません
lab-game = 第{ $index }局
lab-game-of-seed = シード{ $seed }の第{ $index }局
lab-game-unfinished = 打ち切りました。
lab-game-length = { last-phase-title }は{ $turns }ターンでした。
lab-army = { side }：{ $pieces }
lab-challenger-army = { side }（挑戦者）：{ $pieces }
lab-army-pieces = { $piece }×{ $count }
lab-no-pieces = 駒なし
lab-back-to-report = レポートに戻る
lab-try-moves = 手を試す
