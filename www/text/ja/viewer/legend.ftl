legend-step = 進む
legend-jump = 跳ぶ
legend-two-legs = 空きマスを経由
legend-screen = 跳び越える駒
legend-hop = 跳び越えた先
legend-move-only = 動くだけ
legend-capture-only = 取るときだけ
legend-ride = 続けて跳ぶ
