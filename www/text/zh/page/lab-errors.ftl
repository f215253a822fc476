report-unreadable = 这不是JSON格式的测试报告，或者报告已损坏

error-bad-level = 级别必须是1到8的整数。
error-bad-nodes = 节点数必须是1到4,294,967,295的整数。
error-bad-sweep-unreadable = 扫描应为“phases”、“kinds”，或带2到12个值的一个选项，如grace=1,2,3。
error-bad-sweep-with-vs = “vs”和扫描只能二选一。
error-bad-sweep-with-challenger = 此扫描自带挑战者，只能设置其级别。
error-bad-sweep-no-kinds = 这套规则除了王以外没有可合成的棋子。
error-unknown-piece = “{ $code }”不是棋子代码。合成范围应写作FN+Q、not-FN+Q、none或any。
error-unbuildable-piece = 挑战者不能只合成{ $code }：这套规则不允许。
error-limited-ladder = 设置build-order=ladder时，不能限制挑战者的合成范围。
error-finished-start = 起始局面下对局已经结束。
error-foreign-game = 种子{ NUMBER($seed, useGrouping: 0) }的第{ $index }局不是这套规则下的完整对局。
error-repeated-game = 种子{ NUMBER($seed, useGrouping: 0) }的第{ $index }局会被重复统计。请为每次运行使用不同的种子。
error-different-trials-rules = 这些报告无法合并：规则不同。
error-different-trials-start = 这些报告无法合并：起始局面不同。
error-different-trials-strength = 这些报告无法合并：棋力不同。
error-different-trials-challenger = 这些报告无法合并：挑战者不同。
error-different-trials-release = 这些报告无法合并：goChess的版本不同。
error-too-many-games = 一份报告中，每套规则最多有{ $limit }盘对局。
error-bad-report-unreadable = { report-unreadable }。
error-bad-report-other-format = { report-unreadable }：其中没有“format”: “gochess-playtest”。
error-bad-report-bad-field = { report-unreadable }：其中没有可读取的“{ $field }”。
error-bad-report-trial-count = { report-unreadable }：其中有{ $trials }组试验，而应为1到{ $limit }组。
error-later-report = 此报告由较新版本的goChess生成。
