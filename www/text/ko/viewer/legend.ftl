legend-step = 한 칸 이동 또는 직진
legend-jump = 점프
legend-two-legs = 빈칸을 거쳐서
legend-screen = 넘을 기물
legend-hop = 넘은 뒤
legend-move-only = 이동만
legend-capture-only = 잡기만
legend-ride = 연속 점프
