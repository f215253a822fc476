clock-of = { side }의 시계
clock-not-started = 양쪽이 한 번씩 두면 시계가 갑니다.
clock-low = { side }의 시간이 { $seconds }초 남았습니다.
clock-low-period = { side }의 이번 초읽기가 { $seconds }초 남았습니다.
sounds-on = 소리를 켰습니다.
sounds-off = 소리를 껐습니다.
