legend-step = 走或滑行
legend-jump = 跳
legend-two-legs = 途经空格
legend-screen = 可越过的子
legend-hop = 越子后的落点
legend-move-only = 只走不吃
legend-capture-only = 只吃不走
legend-ride = 连跳
