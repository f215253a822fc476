cue-select = 選ぶ
cue-select-instead = こちらを選ぶ
cue-let-go = 選択を解除
cue-chain = つながりに加える
cue-stack = ここに重ねる
cue-move = ここへ動かす
cue-capture = 取る
cue-castle = キャスリング
cue-place = ここに{ $piece }
cue-drop =
    { $taken ->
        [0] { $piece }を打つ
       *[other] { $piece }を打ち、石を{ $taken }個取る
    }
next-pair = 次の2個：{ $squares }

building-title = 駒作り
palette-title = 作る駒
palette-tile =
    { $count ->
        [0] { $piece }：{ $stones }。
       *[other] { $piece }：{ $stones }。現在{ $count }個あります。
    }
palette-build = 作る
palette-wait = 自分の手番になったら作れます。
palette-taken = 共有上限のある駒で、{ side }がすでに作りました。
palette-too-few = { $stones }が足りません。
palette-apart = 石は足りていますが、接している石だけでは今は作れません。
palette-no-stack = 石は足りていますが、1ターンで重ねて作ることはできません。
palette-origin = { $squares }を使って{ $square }に作ります。
palette-uses-up = { $pieces }を材料にします。
palette-leaves = その後も作れる駒：{ $pieces }。
palette-leaves-all = ほかの駒も引き続き作れます。
palette-leaves-nothing = その後は何も作れなくなります。
palette-rules-out = 作れなくなる駒：{ $pieces }。
budget-left = 残りの石
    .label = 残りは{ $stones }です。
budget-after = 作った後
    .label = 作ると残りは{ $stones }になります。
line-up-caption = { last-phase }開始時の整列

armies-open = おすすめ部隊
armies-leave = 1個ずつ選ぶ
armies-thinking = 部隊を考えています…
armies-waiting = 自分の手番になったら部隊を提案します。
armies-failed = コンピューターが部隊を計画できません。{ $reason }
armies-retry = 再試行
armies-count =
    { $count ->
        [0] コンピューターなら、これ以上は作りません。
       *[other] 部隊の案が{ $count }件あります。そのまま採用も、変更もできます。
    }
armies-group =
    { $count ->
        [1] { $piece }
       *[other] { $piece }×{ $count }
    }
armies-take = 採用
    .label = この部隊を採用：{ $pieces }
armies-change = 部隊{ $number }を変更
draft-open = 部隊を計画
draft-title = 計画中の部隊
draft-remove = { $piece }を外す
draft-build = この部隊を作る
draft-turns = { $turns }ターンの余裕

plan-still-to-build = これから作る駒：
plan-army-waits = 部隊が完成しました。相手を待っています。
plan-army-complete = 部隊が完成しました。準備ができたらパスしてください。
plan-stopped-army = 駒作りを中断しました。{ $reason }
plan-stopped-formation = 陣形の再現を中断しました。{ $reason }
plan-piece-taken = { $pieces }は相手が先に作りました。
plan-piece-left-out = { $piece }は省きます。{ $reason }
plan-action-left-out = { $action }は省きます。{ $reason }
plan-other-mark = 今打つと、石の印が変わってしまいます。
plan-captured = 相手に取られました。
plan-atari = { $square }の石がアタリです。
plan-stones-down = 石はすべて打ち終えました。
plan-complete = 完成しました。

workshop-title = 工房
workshop-unit = { $square }の{ $piece }
workshop-selected = { $count }個選択中
workshop-clear = 解除
workshop-pile = 後で駒にする
    .title = 山は動かせませんが、さらに上に重ねられます。
workshop-catalysts = { $squares }を触媒にしてつなぎます。触媒はそのまま残ります。
workshop-several = 複数作る
workshop-or-several = または複数作る
workshop-open-bench = 作業台を開く
workshop-stack-first = …または先に{ $square }に重ねる
workshop-add = { $square }を追加
workshop-one-more =
    { $atom ->
        [W] ワジールがあと1個あれば
       *[F] フェルズがあと1個あれば
    }
workshop-none-at-hand =
    { $atom ->
        [W] 近くにワジールがありません
       *[F] 近くにフェルズがありません
    }
workbench-title = 作業台
workbench-pool = 材料：{ $stones }
workbench-take = 材料から作る
workbench-put-back = 戻す
workbench-empty = 材料を使い切りました。
workbench-place = 材料を使い切りました。できたものを1個ずつ盤に置いてください。
workbench-stuck = { $reason }どれかを材料に戻して、やり直してください。
workbench-unfinished = 作業台での作業を終えるか、「戻る」で離れてください。
