lab-title = 规则实验室
lab-form = 测试内容
lab-about = 电脑按任意规则自我对弈，并汇报结果。
lab-rules = 规则
lab-edit-rules = 编辑…
lab-compare = 对比
lab-compare-nothing = 不对比
lab-compare-rules = 其他规则
lab-compare-option = 某个选项的不同取值
lab-compare-phases = 各阶段的重要性
lab-compare-kinds = 单一兵种的军队
lab-second-rules = 对比对象
lab-values = 取值
lab-option-and-values = 选项与取值
lab-games = 对局数
lab-games-heading = 对局
lab-players = 棋力、种子与挑战者
lab-nodes = 节点数
lab-level = 级别
lab-seed = 种子
lab-about-nodes = 节点数是每步棋考察的局面数：越多越强，也越慢。种子相同，对局就相同。
lab-challenger-level = 挑战者的级别
lab-same-level = 相同
lab-challenger-builds = 挑战者的合成范围
lab-about-challenger = 挑战者轮流执白、执黑，与常规棋手对弈。合成范围用代码表示，如FN+Q、not-FN+Q或none。
lab-start = 开始
lab-stop = 停止
lab-play-more = 追加对局
lab-open = 打开报告…
lab-differs = 此报告使用的是其他设置，不能追加当前设置下的对局。
lab-use-settings = 使用报告的设置

lab-working = 处理中
lab-games-played = 已完成的对局
lab-progress = 已下{ $done }盘，共{ $total }盘
lab-progress-seconds = { lab-progress }，约剩{ $seconds }秒
lab-progress-minutes = { lab-progress }，约剩{ $minutes }分钟
lab-status-playing = 正在对弈。
lab-status-working = 正在处理。
lab-status-report = 报告包含{ $count }盘对局。

lab-bad-number = “{ $field }”必须是{ $min }到{ $max }的整数。
lab-stopped = 测试已中止。{ $cause }
lab-bad-file = { $file }：{ $cause }
lab-stored-report = 已保存的报告
lab-report-changed = 另一个标签页追加或删除了那份报告。请重新选择。
lab-not-stored = 此浏览器未能保存报告，刷新后就会丢失。请存为JSON。

lab-archive = 其他报告（{ $count }）
lab-archive-unnamed = 之前的报告
lab-archive-option = { $rules }，按{ $over }对比
lab-archive-phases = { $rules }，按阶段对比
lab-archive-kinds = { $rules }，按兵种对比
lab-archive-save = 保存报告“{ $title }”
lab-archive-delete = 删除报告“{ $title }”
lab-archive-deleted = 报告“{ $title }”已删除。
lab-archive-undelete = 恢复

lab-game-count = { $count }盘
lab-game-count-each = 各{ $count }盘
lab-save-json = 存为JSON
lab-save-csv = 存为CSV
lab-results = 白胜{ $white }盘，黑胜{ $black }盘，和棋{ $draws }盘
lab-conditions = { $level }级，{ $nodes }个节点，种子{ $seeds }。
lab-seed-range = { $first }到{ $last }
lab-outside-challenger = 挑战者是{ $name }。
lab-challenger = 挑战者为{ $level }级，合成范围为{ $builds }。
lab-challenger-in-phase =
    { $phase ->
        [drop] 挑战者在落子阶段为{ $level }级，合成范围为{ $builds }。
        [combine] 挑战者在合成阶段为{ $level }级，合成范围为{ $builds }。
       *[chess] 挑战者在{ last-phase }阶段为{ $level }级，合成范围为{ $builds }。
    }
lab-start-position = 每盘对局都从{ $position }开始。
lab-about-intervals = 误差线和范围为95%置信区间。它们考虑了随机因素，但不包括真人下法的差异。

lab-trial-kind = 只用{ $piece }
lab-trial-phase =
    { $phase ->
        [drop] 落子阶段{ $level }级
        [combine] 合成阶段{ $level }级
       *[chess] { last-phase }阶段{ $level }级
    }
lab-sweep-phases = 挑战者得分越低，说明该阶段越重要。
lab-sweep-kinds = 最强的单一兵种军队排在最前。候选这么多，领先者难免有运气成分。

lab-section-results = 结果
lab-figure-white-wins = 白胜
lab-figure-black-wins = 黑胜
lab-figure-draws = 和棋
lab-figure-white-points = 白方得分
lab-figure-challenger-points = 挑战者得分
lab-figure-early-mates = 速杀
    .note = 和棋计半分。速杀指{ last-phase }开始后五回合内的将杀；各阶段同时进行时，指最后一次落子之前的将杀。
lab-figure-mates-in-ten = 十回合内将杀
lab-figure-mates-in-fifteen = 保护期后十五回合内将杀
lab-figure-more-atoms-wins = 棋石多的一方获胜
    .note = 棋石数在落子结束时统计。双方相同的对局不计入。

lab-section-endings = 终局方式
lab-figure-checkmate = 将杀
lab-figure-no-king = 未及时合成王
lab-figure-repetition = 局面重复
lab-figure-quiet = 自然限着
lab-figure-material = 子力不足
lab-figure-stalemate = 逼和
lab-figure-unfinished = 未下完

lab-section-lengths = 长度（回合）
lab-figure-drop-turns = 落子
lab-figure-combine-turns = 合成
lab-figure-last-build-turn = 最后一次合成
lab-figure-turns-before-chess = { last-phase }之前合计
lab-figure-chess-turns = { last-phase-title }

lab-section-drops = 落子
lab-figure-stones-dropped = 每方落子数
lab-figure-stones-lost = 每方被提子数
lab-figure-go-captures = 有提子的对局
lab-figure-wipe-outs = 屠龙
    .note = 屠龙指一方至少一半的棋石被落子提掉。

lab-section-armies = 军队
lab-figure-pieces = 每支军队的棋子数
lab-figure-kinds = 每支军队的兵种数
lab-figure-kinds-in-game = 两军合计的兵种数
lab-figure-shared-kinds = 两军共有的兵种数
lab-figure-commonest-kind = 最多兵种的占比
lab-figure-atoms-left-over = 剩余棋石数
lab-figure-pawns = 每方兵数

lab-section-opening = { last-phase }的开局
lab-figure-opens-with-capture = 第一步就吃子
lab-figure-opening-captures = 十步内的吃子数
    .note = 指{ last-phase }的前十步，双方各五步。

lab-no-value = 无
lab-lengths = 按{ last-phase }回合数统计的对局
lab-lengths-plot = { last-phase }阶段的长度：{ $bars }
lab-no-lengths = 没有对局
lab-lengths-bar = { $turns }回合的有{ $count }盘
lab-pieces = 合成的棋子
lab-about-pieces = 平均每支军队拥有的数量。
lab-only-kings = 除了王，什么都没有合成。

lab-trial = 试验
lab-set-of-rules = 规则集
lab-filters = 筛选对局
lab-filter-all = 全部对局
lab-filter-white = 白胜
lab-filter-black = 黑胜
lab-filter-draws = 和棋
lab-filter-early-mates = 速杀
lab-filter-captures = 有提子
lab-filter-wipe-outs = 屠龙
lab-earlier-games = 之前的对局
lab-later-games = 之后的对局
lab-page = 第{ $first }–{ $last }盘，共{ $count }盘
lab-no-games = 没有这样的对局
lab-game = 第{ $index }局
lab-game-of-seed = 种子{ $seed }的第{ $index }局
lab-game-unfinished = 未下完。
lab-game-length = { last-phase-title }下了{ $turns }回合。
lab-army = { side }：{ $pieces }
lab-challenger-army = { side }（挑战者）：{ $pieces }
lab-army-pieces = { $count }枚{ $piece }
lab-no-pieces = 没有棋子
lab-back-to-report = 返回报告
lab-try-moves = 试下
