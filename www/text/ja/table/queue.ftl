queue-army = この部隊を予約
queue-open = 応手を予約
queue-line = この手順を予約
