time-days = 双方每回合限时{ $days }天。
time-choice-days = 每回合{ $days }天

days-left-days =
    { $hours ->
        [0] { $days }天
       *[other] { $days }天{ $hours }小时
    }
days-left-hours =
    { $minutes ->
        [0] { $hours }小时
       *[other] { $hours }小时{ $minutes }分
    }
days-left-minutes = { $minutes }分钟
days-left-none = 已超时

page-title-count = ({ $count }) { $title }
summary-draw-offered = 对方提和
summary-time-left = 还剩{ $time }

queue-task-expect = 先摆出你预计朋友会下的棋，再下你的应着。
queue-task-reply = 现在下你的应着。
queue-task-more = 预约此变化，或接着摆出你预计的下一步。
queue-no-ending = 认输与和棋不能预约。
queue-added = 已预约此变化。
queue-title = 已预约
queue-remove = 移除变化{ $number }
queue-note = 预约的着法只有你能看到，goChess打开时才会下出。
