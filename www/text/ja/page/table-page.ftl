clock-of = { side }の時計
clock-not-started = 時計は、双方が着手すると動き出します。
clock-low = { side }の残り時間は{ $seconds }秒です。
clock-low-period = { side }の今回の秒読みは、残り{ $seconds }秒です。
sounds-on = 効果音をオンにしました。
sounds-off = 効果音をオフにしました。
