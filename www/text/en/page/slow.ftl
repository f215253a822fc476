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

## The games in which a friend is waiting.

# $title is the tab's usual title.
page-title-count = ({ $count }) { $title }
summary-draw-offered = Draw offered
# $time is such as "2 d 5 h".
summary-time-left = { $time } left

## Replies that are queued. A line is one or more expected actions, each with its reply.

queue-task-expect = Play what you expect from your friend, and then your reply.
queue-task-reply = Now play your reply.
queue-task-more = Queue this line, or go on with what you expect next.
queue-no-ending = A resignation or a draw cannot be queued.
queue-added = The line is queued.
queue-title = Queued
queue-remove = Remove line { $number }
queue-note = What you have queued is private, and is played once goChess is open.
