## Days a turn.

time-days =
    { $days ->
        [one] Each side has { $days } day a turn.
       *[other] Each side has { $days } days a turn.
    }
time-choice-days =
    { $days ->
        [one] { $days } day a turn
       *[other] { $days } days a turn
    }

## The face of a clock that counts days. It has room for about ten letters.

days-left-days =
    { $hours ->
        [0] { $days } d
       *[other] { $days } d { $hours } h
    }
days-left-hours =
    { $minutes ->
        [0] { $hours } h
       *[other] { $hours } h { $minutes } min
    }
days-left-minutes = { $minutes } min
days-left-none = Overdue
