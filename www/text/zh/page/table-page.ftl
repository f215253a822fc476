clock-of = { side }的棋钟
clock-not-started = 双方都下过之后，棋钟开始计时。
clock-low = { side }还剩{ $seconds }秒。
clock-low-period = { side }本次读秒还剩{ $seconds }秒。
sounds-on = 音效已开启。
sounds-off = 音效已关闭。
