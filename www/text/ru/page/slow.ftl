time-days =
    У каждой стороны { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    } на ход.
time-choice-days =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    } на ход

days-left-days =
    { $hours ->
        [0] { $days } д
       *[other] { $days } д { $hours } ч
    }
days-left-hours =
    { $minutes ->
        [0] { $hours } ч
       *[other] { $hours } ч { $minutes } мин
    }
days-left-minutes = { $minutes } мин
days-left-none = Срок истёк

page-title-count = ({ $count }) { $title }
summary-draw-offered = Предложена ничья
summary-time-left = Осталось { $time }

queue-task-expect = Сделайте ход, которого ждёте от друга, а затем свой ответ.
queue-task-reply = Теперь сделайте ответный ход.
queue-task-more = Нажмите «{ queue-line }» или продолжите её следующим ходом друга.
queue-no-ending = Сдачу и ничью нельзя задать заранее.
queue-added = Линия задана.
queue-title = Условные ходы
queue-remove = Удалить линию { $number }
queue-note = Условные ходы видны только вам и делаются, когда у вас открыт goChess.
