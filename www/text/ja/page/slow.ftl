time-days = 双方の持ち時間は、手番ごとに{ $days }日です。
time-choice-days = 手番ごとに{ $days }日

days-left-days =
    { $hours ->
        [0] { $days }日
       *[other] { $days }日{ $hours }時間
    }
days-left-hours =
    { $minutes ->
        [0] { $hours }時間
       *[other] { $hours }時間{ $minutes }分
    }
days-left-minutes = { $minutes }分
days-left-none = 期限切れ

page-title-count = ({ $count }) { $title }
summary-draw-offered = 引き分けの提案あり
summary-time-left = 残り{ $time }

queue-task-expect = 予想する相手の手と、自分の応手を順に進めましょう。
queue-task-reply = 次に、自分の応手を選びましょう。
queue-task-more = この手順を予約するか、続きの予想を進めましょう。
queue-no-ending = 投了と引き分けは予約できません。
queue-added = 手順を予約しました。
queue-title = 予約済み
queue-remove = 手順{ $number }を削除
queue-note = 予約した手は相手には見えません。goChessを開いているときに着手されます。
