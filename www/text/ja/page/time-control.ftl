time-owner =
    { $side ->
        [white] 白
        [black] 黒
       *[both] 双方
    }
time-minutes = { $count }分
time-seconds = { $count }秒
time-periods = { $period }秒の秒読み{ $periods }回
time-sudden-death = { time-owner }の持ち時間は{ $main }です。
time-increment = { time-owner }の持ち時間は{ $main }で、手番ごとに{ $increment }秒加算されます。
time-byo-yomi = { time-owner }の持ち時間は{ $main }で、使い切ると{ time-periods }です。
time-byo-yomi-alone = { time-owner }の持ち時間は{ time-periods }です。

time-field = 持ち時間
time-named-none = 無制限
time-named-blitz = ブリッツ：3分＋2秒
time-named-rapid = ラピッド：10分＋5秒
time-named-classical = クラシカル：30分＋20秒
time-named-sudden = 切れ負け：15分
time-named-byo-yomi = 秒読み：10分、以後30秒×5回
time-named-custom = カスタム…
time-sorts = 時計の方式
time-sort-sudden = 切れ負け
time-sort-increment = 加算
time-sort-byo-yomi = 秒読み
time-input-minutes = { side }の持ち時間（分）
time-input-periods = 回数
time-input-increment = 加算（秒）
time-input-period = 1回の秒数
time-bad-minutes = { side }の持ち時間は{ $min }〜{ $max }分にしてください。
time-bad-seconds = 秒数は{ $min }〜{ $max }にしてください。
time-bad-periods = 回数は{ $min }〜{ $max }にしてください。
