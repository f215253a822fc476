queue-army = 이 부대 예약
queue-open = 응수 예약
queue-line = 이 수순 예약
