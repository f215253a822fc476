queue-army = 预约这支军队
queue-open = 预约应着
queue-line = 预约此变化
