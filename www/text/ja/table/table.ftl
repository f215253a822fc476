player-you = あなた
player-edit = { $name }：名前や対局者を変更
player-level =
    { $style ->
       *[classic] レベル{ $level }
        [fighter] 武闘派{ $level }
        [builder] 職人{ $level }
        [cavalry] 騎兵{ $level }
        [giants] 巨人{ $level }
    }
player-captures = 取った数：{ $count }
player-taken = 取った駒：{ $pieces }
player-lead = ポーン約{ $pawns }個分の駒得

headline-turn =
    { $who ->
        [you] あなたの番です
       *[other] { $name }の番です
    }
headline-check =
    { $who ->
        [you] { last-phase.check }されています
       *[other] { $name }が{ last-phase.check }されています
    }
headline-what-if = 検討：{ $standing }
headline-variation = 変化：{ $standing }
headline-drops-over = 石打ち終了
headline-chess-begins = { last-phase-title }開始

left-stones = 残り{ $stones }個
left-turns = 残り{ $turns }ターン
left-stones-or-turns = 残り{ $stones }個か{ $turns }ターン
left-to-build = 駒作りは残り{ $turns }ターン
left-until-passes = 双方がパスするまで

task-drop-single =
    { $home ->
        [closed] 敵陣以外の好きな場所に石を打ちましょう。
       *[open] 石を打ちましょう。
    }
task-drop-first = 石を2個打ちましょう。少なくとも1個は自陣に。
task-drop-second =
    { $home ->
        [closed] もう1個、敵陣以外の好きな場所に打ちましょう。
       *[open] もう1個、好きな場所に打ちましょう。
    }
task-drop-second-home = もう1個、自陣に打ちましょう。
task-drop-extra = 置き石を打ちましょう。その後も手番は続きます。
task-drop-or-move = 空点に石を打つか、駒を動かすか、駒を作りましょう。
task-build =
    { $king ->
        [missing] まず{ last-phase.king }を選んで作りましょう。
       *[built] 作る駒を選ぶか、パスしましょう。
    }
task-build-or-army =
    { $king ->
        [missing] 「{ armies-open }」を押すか、{ last-phase.king }を選んで1個ずつ作りましょう。
       *[built] 「{ armies-open }」を押すか、駒を1個ずつ選びましょう。
    }
task-planner-armies = 部隊を採用すると、自動で作られます。
task-planner-draft = 駒を外したり加えたりして、「{ draft-build }」を押しましょう。
task-spent = もう作れる駒はありません。パスして先へ進みましょう。
task-spent-or-move = 今は何も作れません。石を寄せるか、パスしましょう。
task-move = 駒を動かしましょう。
task-move-or-hand = 駒を動かすか、持ち駒を打ちましょう。
task-move-or-build = 駒を動かすか、作りましょう。
task-check = { $attackers }から{ last-phase.king }を守りましょう。
task-check-or-drop = 動かすか打つかして、{ $attackers }から{ last-phase.king }を守りましょう。
task-tap-again = もう一度{ $square }をタップすると確定します。
task-promote =
    { $game ->
        [shogi] 成るか成らないかを選びましょう。
       *[chess] ポーンを何に昇格させるか選びましょう。
    }
task-place-from-hand = { $piece }を打つ場所を、丸印から選びましょう。
task-place = { $piece }を置く場所を、印のあるマスから選びましょう。
task-confirm-build = 「{ palette-build }」を押すと、印のある石から{ $piece }を作ります。
task-choose-site = { $piece }を置く場所を、輪の付いた石から選びましょう。斜線のマスは攻撃されます。
task-empty-pool = 材料がなくなるまで、作るものを選びましょう。
task-choose-result = 何を作るか選ぶか、材料を追加しましょう。
task-move-or-chain = 丸印を選んで動かすか、合成する石をさらに選びましょう。
task-move-or-stack = 丸印を選んで動かすか、輪の付いた石を選んで重ねましょう。
task-await-link = { $name }のリンクを待っています。
task-await-friend = { $name }を待っています。
task-paused = 一時停止中です。
task-paused-clocks = 一時停止中です。時計は止まっています。
task-computer-stopped = コンピューターが停止しました。
task-thinking = コンピューターが考えています…
task-following-army =
    { $who ->
        [you] あなたの部隊を作っています。
       *[other] { $name }の部隊を作っています。
    }
task-following-formation =
    { $who ->
        [you] 陣形を再現しています。
       *[other] { $name }が陣形を再現しています。
    }
task-passing = { side }は終わったのでパスします。
task-start = 開始局面です。
task-variation-only = これは、この変化だけの結果です。
task-may-play-on = { side }はまだ続けられます。

alert-retaliation = { $square }で石による取り返しができます。この手番限りです。
alert-stones-leave = 未合成の石は、{ last-phase }が始まるときに取り除かれます。
alert-grace =
    { $turns ->
        [1] 猶予中：このターンは{ last-phase.check }できません。
       *[other] 猶予中：あと{ $turns }ターンは{ last-phase.check }できません。
    }
alert-king-needs =
    { $who ->
        [you] { last-phase.king }用にあと{ $stones }が必要です。ないと負けになります。
       *[other] { $name }は{ last-phase.king }用にあと{ $stones }が必要です。ないと負けになります。
    }
alert-how-wazir = 自分の石の縦横の隣に打つと、ワジールになります。
alert-how-ferz = 離して打つと、フェルズになります。
alert-king-before-drops-end =
    { $who ->
        [you] 石打ちが終わるまでに{ last-phase.king }を作らないと負けです。
       *[other] { $name }は、石打ちが終わるまでに{ last-phase.king }を作らないと負けです。
    }
alert-king-within =
    { $who ->
        [you] あと{ $turns }ターン以内に{ last-phase.king }を作らないと負けです。
       *[other] { $name }は、あと{ $turns }ターン以内に{ last-phase.king }を作らないと負けです。
    }

story-go =
    { $who ->
        [you] 囲碁は、石の数{ $more }対{ $less }であなたの勝ちでした。
       *[other] 囲碁は、石の数{ $more }対{ $less }で{ $name }の勝ちでした。
    }
    .level = 囲碁は、石{ $each }個ずつで互角でした。
story-armies =
    { $who ->
        [you] 部隊は、約{ $more }対{ $less }点であなたが上でした。
       *[other] 部隊は、約{ $more }対{ $less }点で{ $name }が上でした。
    }
    .level = 部隊は、双方約{ $each }点で互角でした。
story-chess =
    { last-phase }は{ $moves }手で、{ $who ->
        [you] あなた
       *[other] { $name }
    }は駒を{ $taken }個取り、{ $lost }個失いました。
story-won =
    { $who ->
        [you] あなたの勝ち
       *[other] { $name }の勝ち
    }
story-you-lost = あなたの負け

status-result = 結果
status-thinking = 思考中
status-depth = 深さ{ $depth }
status-pinch = 盤はピンチで拡大できます。
hint-ask = ヒント
hint-thinking = 思考中…
hint-action = コンピューターの読み筋：{ $action }
hint-play = この手にする
hint-failed = コンピューターがヒントを出せません。{ $why }

button-continue = 続ける
button-pass = パス
button-skip-stone = この石を見送る
button-pass-drops = パスして石打ちを終了
button-pass-building = パスして{ last-phase }へ
button-open-palette = 駒を作る
button-keep-passing = パスし続ける
button-do-phase = このフェーズをおまかせ
button-play-on = この先をおまかせ
button-take-over =
    { $who ->
        [you] 自分の操作に戻す
       *[other] { $name }の操作に戻す
    }
button-play-square = { $square }で確定
button-pause = 一時停止
button-resume = 再開
button-rematch = 再戦
button-review = 振り返り
button-next-action = 次へ
button-latest = 対局に戻る
button-play-from-here = ここから対局
button-delete-variation = 変化を削除
button-leave-line = この手順を閉じる
button-keep-line = 変化として残す

control-undo = 待った
control-redo = 待ったを取り消す
control-draw = 引き分けを提案
control-resign = 投了

area-choices = 選択肢
area-lists = 棋譜と駒
tab-moves = 棋譜
tab-pieces = 駒
tab-position = 局面
position-empty = 盤上には何もありません。

typing-label = 手を入力
typing-examples = { $drop }で打つ、{ $move }で動かす、{ $build }で作る、{ $pass }でパス。チェスでは{ $short }も使えます。
typing-not-your-turn = あなたの番ではありません。

request-failure = コンピューターが着手できません。{ $why }
request-try-again = 再試行
request-draw = { side }が引き分けを提案しています。
request-agree = 引き分けにする
request-play-on = 続ける
request-draw-declined = { $name }は続行を希望しています。
request-deleted = 変化を削除しました。
request-restore = 元に戻す
request-plan-go-on = 続ける
request-plan-dismiss = 計画をやめる

question-label = 確認
question-keep-playing = 対局を続ける
question-think-again = 考え直す
question-pass-loses = 今パスするとフェーズが終わり、キングを用意できないため負けになります。
question-pass-draws = 今パスすると、どちらにもキングがないままフェーズが終わり、引き分けになります。
question-pass-at-opponents-mercy = 続けて相手もパスすると、キングを用意できないままフェーズが終わります。
question-pass-anyway = それでもパス
question-resign = { side }の投了でよろしいですか？
question-other-resigns = { side }の投了にする
question-begin = { last-phase }を始める
question-begins = これで{ last-phase }が始まり、{ side }から指します。
question-mate = そうすると、{ side }に{ $turns }手でメイトされる順があります。
your-piece-on-square = { $square }の{ $piece }
question-hanging = このままでは、あなたの{ $pieces }が取られそうです。
    .line-up = このまま整列すると、あなたの{ $pieces }が取られそうです。
question-many-hanging = このままでは、あなたの駒が{ $count }個取られそうです。
    .line-up = このまま整列すると、あなたの駒が{ $count }個取られそうです。
keyboard-title = キーボード
promotion-label = 昇格
promotion-title =
    { $game ->
        [shogi] 成りますか？
       *[chess] 昇格する駒
    }

spoken-log = 手の記録
spoken-taken-back = { $count }手戻しました。
spoken-selected = 選択中：{ $squares }。
spoken-moves = 移動先：{ $squares }。
spoken-cannot-move = 動かせません。
spoken-choice = { $key }、{ $piece }。
spoken-builds = 作れる駒：{ $choices }
spoken-squares = マス：{ $squares }。
spoken-from-hand = 持ち駒の{ $piece }。打てるマスは{ $count }か所です。
