time-owner =
    { $side ->
        [white] 白方
        [black] 黑方
       *[both] 每方
    }
time-minutes = { $count }分钟
time-seconds = { $count }秒
time-periods = { $periods }次{ $period }秒读秒
time-sudden-death = { time-owner }用时{ $main }。
time-increment = { time-owner }用时{ $main }，每回合加{ $increment }秒。
time-byo-yomi = { time-owner }用时{ $main }，之后有{ time-periods }。
time-byo-yomi-alone = { time-owner }有{ time-periods }。

time-field = 棋钟
time-named-none = 不计时
time-named-blitz = 超快棋：3分+2秒
time-named-rapid = 快棋：10分+5秒
time-named-classical = 慢棋：30分+20秒
time-named-sudden = 包干：15分
time-named-byo-yomi = 读秒：10分，之后5次30秒
time-named-custom = 自定义…
time-sorts = 计时方式
time-sort-sudden = 包干
time-sort-increment = 加秒
time-sort-byo-yomi = 读秒
time-input-minutes = { side }用时（分钟）
time-input-periods = 读秒次数
time-input-increment = 每回合加秒
time-input-period = 每次秒数
time-bad-minutes = { side }的分钟数必须在{ $min }到{ $max }之间。
time-bad-seconds = 秒数必须在{ $min }到{ $max }之间。
time-bad-periods = 读秒次数必须在{ $min }到{ $max }之间。
