time-days = 각자 턴마다 { $days }일이 주어집니다.
time-choice-days = 턴당 { $days }일

days-left-days =
    { $hours ->
        [0] { $days }일
       *[other] { $days }일 { $hours }시간
    }
days-left-hours =
    { $minutes ->
        [0] { $hours }시간
       *[other] { $hours }시간 { $minutes }분
    }
days-left-minutes = { $minutes }분
days-left-none = 기한 초과

page-title-count = ({ $count }) { $title }
summary-draw-offered = 무승부 제안
summary-time-left = { $time } 남음

queue-task-expect = 친구가 둘 것 같은 수를 두고, 이어서 내 응수를 두세요.
queue-task-reply = 이제 내 응수를 두세요.
queue-task-more = 이 수순을 예약하거나, 다음 예상 수를 이어서 두세요.
queue-no-ending = 기권이나 무승부는 예약할 수 없습니다.
queue-added = 수순을 예약했습니다.
queue-title = 예약한 수순
queue-remove = { $number }번 수순 삭제
queue-note = 예약한 수는 나만 볼 수 있고, goChess가 열려 있을 때 자동으로 둡니다.
