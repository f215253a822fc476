new-game = 新对局
new-game-start = 开始
new-game-design = 自己设计规则…

new-game-rules = 规则
new-game-about-starter = 适合第一盘棋：8×8，用你熟悉的国际象棋棋子。
new-game-about-draft = 9×9，争抢新奇的棋子，每种仅一枚。
new-game-about-full = Joe Joyce的19×19玩法，采用我们从他的选项中挑出的一组。
new-game-about-shogi = goShogi：棋石合成为将棋棋子，吃掉的棋子可以再打入。
new-game-more-games = 更多玩法
new-game-standard-note = 标准局最接近Joe Joyce本人的描述。
new-game-ready = 直接下国际象棋
new-game-ready-about = 跳过棋石：选两支现成军队，在9×9上下国际象棋。
new-game-army = { side }的军队
ready-army-familiar = 传统
ready-army-cavalry = 骑兵
ready-army-heroes = 英雄
ready-army-giants = 巨人

new-game-opponent = 对手
new-game-opponent-computer = 电脑
new-game-opponent-live = 朋友
new-game-opponent-screen = 本机
new-game-opponent-watch = 观战
new-game-how-live = 给朋友发一个链接，可以马上对弈，也可以分几天慢慢下。
new-game-how-screen = 两个人在这台设备上轮流下。
new-game-side = 你执
new-game-level = 级别
new-game-level-name = { $name }：

new-game-more-options = 更多选项
new-game-style = 棋风
new-game-style-random = 随机
new-game-style-by-lot = 它的棋风由抽签决定。
new-game-handicap = 让棋
new-game-handicap-none = 不让
new-game-handicap-extra-stones = 黑方多{ $count }颗棋石
new-game-handicap-extra-turns = 黑方多{ $count }个合成回合

new-game-summary = 玩法是{ $rules }，你执{ side.colour }。
new-game-change = 更改…
