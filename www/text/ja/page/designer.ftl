designer-title = ルールデザイナー
designer-not-kept = このルールを保存できませんでした。{ $reason }先へ進む前に、ルールテキストをコピーしてください。
designer-forget = { $name }を削除
designer-forgotten = 「{ $name }」として保存したルールを削除しました。
designer-restore = 元に戻す
designer-resumed = 作りかけのルールです。
designer-discard = 破棄する
designer-start-from = 元にするルール
designer-own-pieces = 自作の駒
designer-costs = コスト・上限・禁止
designer-prerequisites = 前提条件
designer-as-text = テキスト
designer-rules-text = ルールテキスト
designer-undo = 直前の変更を元に戻す
designer-name = このルールの名前
designer-name-placeholder = 名前を付ける
designer-replace = 上書き
designer-keep = 保存
designer-playtest = テストプレイ
designer-use = このルールを使う

designer-flags = { $option }（種類別）
designer-no-effect = （ほかのオプションが今のままでは効果がありません）

designer-field-wazirs = { $piece }：ワジール
designer-field-ferzes = { $piece }：フェルズ
designer-field-cap = { $piece }：上限
designer-not-built = 作らずに、余った石からできます。
designer-banned = { $piece }：禁止
designer-no-cap = なし
designer-costs-by = コストの作者
designer-costs-by-placeholder = だれの表ですか？
designer-column-piece = 駒
designer-wazirs = ワジール
designer-ferzes = フェルズ
designer-column-shared-cap = 上限（共有）
designer-column-cap = 上限
designer-column-ban = 禁止

designer-needs = { $piece }には{ $needs }が必要
designer-drop-need = { $piece }：{ $need }を条件から外す
designer-needy-piece = 条件を付ける駒
designer-needed-piece = 必要になる駒
designer-needs-note = 必要な駒が盤上にある間だけ、その駒を作れます。必要な駒を材料にしてもかまいません。
designer-add-need = 追加

designer-change-piece = { $name }を編集
designer-remove-piece = { $name }を削除
designer-invent = 新しい駒を考えてみましょう。ほかの駒と同じように石から作れます。
designer-new-piece = 新しい駒
designer-full = { $reason }追加するには、どれかを削除してください。

designer-code-taken = コード{ $code }は、自作の{ $name }が使っています。
designer-bad-name = 名前にカンマと等号は使えません。
designer-no-move = まだ動きがありません。
designer-built-in = 既存の駒…
designer-copy-name = 新{ $piece }
designer-start-from-built-in = 既存の駒を元にする
designer-betza-prompt = 動きを入力するか、マス目をクリックするか、上の駒を元にしてください。
designer-betza = 動き（ベッツァ記法）
designer-betza-placeholder = 例：WN
designer-no-suggestion = 動きを決めると、コストの目安が表示されます。
designer-suggestion = 19×19でルークを5とすると、価値は約{ $worth }です。コストの目安は{ $cost }です。
designer-use-cost = このコストにする
designer-piece-name = 名前
designer-optional = 省略可
designer-piece-code = コード
designer-change-title = 自作の駒を編集
designer-piece-resumed = 作りかけの駒です。
designer-piece-discard = 破棄する
designer-try = 試す
designer-particulars = 名前とコスト
designer-piece-undo = 元に戻す
designer-piece-redo = やり直す
designer-save-piece = 駒を保存
designer-add-piece = 駒を追加

designer-gallery-nr = ナイトライダー
designer-gallery-ca = キャメル
designer-gallery-ze = ゼブラ
designer-gallery-cn = キャノン
designer-gallery-gh = グラスホッパー
designer-gallery-gr = グリフォン
designer-gallery-be = ベロリーナ
designer-gallery-st = スチュワード

designer-brush-both = 動く・取る
designer-brush-moves = 動くだけ
designer-brush-captures = 取るときだけ
designer-brush-once = 1回跳ぶ
designer-brush-rides = 繰り返す
designer-mirror-all = 全方向
designer-mirror-sides = 左右対称
designer-mirror-none = 1マスだけ
designer-offset =
    { $way ->
        [forward] 前に{ $count }
        [back] 後ろに{ $count }
        [right] 右に{ $count }
       *[left] 左に{ $count }
    }
designer-offsets = { $along }、{ $across }
designer-leap-both =
    { $rides ->
        [yes] 動く・取る（繰り返し）
       *[no] 動く・取る
    }
designer-leap-move-only =
    { $rides ->
        [yes] 動くだけ（繰り返し）
       *[no] 動くだけ
    }
designer-leap-capture-only =
    { $rides ->
        [yes] 取るときだけ（繰り返し）
       *[no] 取るときだけ
    }
designer-square = { $offset }：{ $leaps }
designer-unshown = 表示できない動き：{ $betza }
designer-unshown-title = { $betza }はマス目に表示できませんが、動きには含まれています。
designer-remove-unshown = { $betza }を動きから外す
designer-draw = 動きを描く
designer-grid = 行けるマス（上が前）
designer-brush-use = そのマスでできること
designer-brush-range = 跳ぶ回数
designer-mirror = クリックで印を付ける範囲

designer-blocker-enemy = 敵
designer-blocker-friend = 味方
designer-reach = { $square }から動けるマスは{ $moves }か所、取れるマスは{ $captures }か所です。
designer-blocker = クリックで置くもの
designer-clear = 盤を空にする
designer-hatched = 斜線のマスへは、取るときだけ行けます。
designer-try-note = クリックで邪魔な駒を置いたり外したりできます。自作の駒はドラッグするか、駒とマスを順にクリックして動かします。
designer-your-piece = 自作の駒

designer-help-steps = 縦横に1マス／斜めに1マス
designer-help-jumps = 縦横に2マス跳ぶ／斜めに2マス跳ぶ
designer-help-long-jumps = 縦横に3マス跳ぶ／斜めに3マス跳ぶ
designer-help-leaps = ナイト（1, 2）、キャメル（1, 3）、ゼブラ（2, 3）の跳び方
designer-help-chess-pieces = キング、ルーク、ビショップ、クイーンと同じ動き
designer-help-parts = 並べて書くと、そのどれの動きもできる
designer-help-riders = 同じ文字を重ねると一直線に繰り返す／数字はその回数まで
designer-help-directions = 文字の前に付けて、前、後ろ、左、右、縦、横に限定する
designer-help-knight-directions = 前へ跳ぶ4方向のうち、内側の2つ、外側の2つ、4つすべて
designer-help-modes = 空きマスへ動くだけ／取るときだけ
designer-help-lame = 足止めあり：途中のマスが空いていないと行けない
designer-help-hoppers = 駒か石を1個跳び越えて進む：その先のどのマスへも／すぐ先のマスへ
designer-help-two-legs = 空きマスを経由する2つの動作。同じ向きか外側へ進む
designer-help-optional-leg = 1つ目の動作で止まってもよい／「a」を付けると2つ目の向きは自由
designer-help = ベッツァ記法の書き方
