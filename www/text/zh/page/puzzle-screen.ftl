puzzle-title = 谜题
puzzle-loading = 正在加载谜题…
puzzle-not-loaded = 无法加载谜题。请检查网络连接。
puzzle-load-again = 重试
puzzle-missing = 这个地址没有谜题。取自棋手本人对局的谜题，只能在其本人的浏览器中打开。
puzzle-start = 开始解题
puzzle-intro = 涵盖各个阶段的谜题，按你的水平挑选。
puzzle-tally = 你做过{ $tried }道，一次解出{ $solved }道。
puzzle-rating-note = 这不是国际象棋等级分。
puzzle-rating = 谜题等级分
puzzle-rating-settled = { $rating }
puzzle-rating-provisional = { $rating }?
puzzle-change-up = +{ $points }
puzzle-change-down = −{ $points }
puzzle-daily = 每日一题
    .about = 人人都是同一题
puzzle-streak = 连续{ $days }天
puzzle-again = 错题重做
    .none = 做错的谜题会回到这里。
    .due = 有{ $count }道错题可以重做了。
    .later =
        { $days ->
            [1] 今天没有。下一道明天可以重做。
           *[other] 今天没有。下一道{ $days }天后可以重做。
        }
puzzle-personal = 来自你的对局
    .about = 复盘时重试自己的一处失误，它就会作为谜题保存在这里。
puzzle-learned = 这道题你已经掌握了。
puzzle-delete = 删除{ $date }的谜题
puzzle-deleted = 谜题已删除。
puzzle-undelete = 撤销
puzzle-tried = { $tried }/{ $count }
puzzle-section-drops = 落子
puzzle-section-building = 合成
puzzle-section-mates = 将杀
puzzle-section-tactics = 战术
puzzle-section-by-piece = 按棋子
puzzle-section-by-shogi-piece = 按将棋棋子

puzzle-theme-drops = 落子
    .about = 所有关于棋石的谜题。
puzzle-theme-capture = 提子
    .about = 堵住一块棋的最后一口气。
puzzle-theme-ladder = 征子
    .about = 每一手都只给对方留一口气。
puzzle-theme-double-atari = 双打吃
    .about = 一颗棋石同时威胁两块棋。
puzzle-theme-save = 救子
    .about = 救出陷入危险的一块棋。
puzzle-theme-cut = 切断
    .about = 一颗棋石分断两块棋。
puzzle-theme-largest-point = 大场
    .about = 找出价值最大的一点。
puzzle-theme-building = 合成
    .about = 所有关于合成棋子的谜题。
puzzle-theme-army = 组建这支军队
    .about = 分配好棋石，让每枚棋子都够用。
puzzle-theme-deny = 抢先一步
    .about = 抢走对手需要的棋子。
puzzle-theme-mate = 将杀
    .about = 步数不限。
puzzle-theme-mate-in-1 = 一步杀
    .about = 一击制胜。
puzzle-theme-mate-in-2 = 两步杀
    .about = 走对一步，对方怎么防都输。
puzzle-theme-mate-in-3 = 三步杀
    .about = 往后算三步。
puzzle-theme-chess = 国际象棋
    .about = 所有两军交战的谜题。
puzzle-theme-shogi = 将棋
    .about = 所有使用goShogi棋子的谜题。
puzzle-theme-material = 得子
    .about = 在交锋中赚到子力。
puzzle-theme-fork = 捉双
    .about = 一枚棋子同时攻击两枚。
puzzle-theme-skewer = 串击
    .about = 前面的棋子被迫躲开，后面的就丢了。
puzzle-theme-discovered-attack = 闪击
    .about = 一枚棋子闪开，为另一枚打通线路。
puzzle-theme-sacrifice = 弃子
    .about = 舍弃一子，换取更大的好处。
puzzle-theme-quiet-move = 冷着
    .about = 关键一步看似无害，却无法应对。
puzzle-theme-promotion = 升变
    .about = 升变决定胜负。
puzzle-theme-from-hand = 打入
    .about = 吃掉的棋子重返战场。
puzzle-theme-fairy-piece = 异形棋子
    .about = 国际象棋里没有的棋子大显身手。

puzzle-goal-mate =
    .task =
        { $turns ->
            [1] 一步杀
            [2] 两步杀
            [3] 三步杀
           *[other] { $turns }步杀
        }
    .text = { side }先走。
puzzle-goal-material =
    .task = 得子
    .text = { side }先走。找出获利最多的唯一下法。
puzzle-goal-capture =
    .task =
        { $turns ->
            [1] 一手提子
           *[other] { $turns }手之内提子
        }
    .text =
        { $marked ->
            [1] { side }先下。提掉{ $squares }带圈的棋石。
           *[other] { side }先下。提掉任意一颗带圈的棋石：{ $squares }。
        }
puzzle-goal-save =
    .task = 救出你的棋石
    .text =
        { $marked ->
            [1] { side }先下。{ $squares }带圈的棋石有危险。
           *[other] { side }先下。带圈的棋石有危险：{ $squares }。
        }
puzzle-goal-point =
    .task = 找出最佳的一点
    .text = { side }先下。有一点的价值明显高于其他各点。
puzzle-goal-army =
    .task = 组建这支军队
    .text = 用{ side }的散石合成这些棋子，顺序不限。
puzzle-goal-deny =
    .task = 抢先一步
    .text = 你执{ side.colour }，请抢先合成对手下一步能合成的最大棋子。它只能归一方所有。
puzzle-goal-better =
    .task = 下得比实战更好
    .text = 轮到{ side }。你当时在这里下错了。

puzzle-all = 全部谜题
puzzle-status-rated = 计分
puzzle-status-unrated = 不计分
puzzle-status-repeat = 已做过，不计分
puzzle-recent = 你最近的成绩
    .open = 重新打开这道题
puzzle-solution = 答案
puzzle-skip = 跳过
puzzle-right = 对了，请继续。
puzzle-ending-solved = 解题成功
puzzle-ending-hinted = 借助提示解出
puzzle-ending-failed = 终于解出
puzzle-ending-shown = 正解
puzzle-next = 下一题
puzzle-returns =
    { $days ->
        [0] 这道题今天可以重做。
        [1] 这道题明天会再出现。
       *[other] 这道题{ $days }天后会再出现。
    }
puzzle-about = 难度{ $rating }。{ $themes }。
puzzle-address = 这道题的地址
puzzle-copy = 复制链接
puzzle-spoken-ending = { $verdict }。
puzzle-spoken-rating = 你的谜题等级分为{ $rating }，变化为{ $change }。

puzzle-nudge-move = 看看{ $square }的{ $piece }。
puzzle-nudge-hand = 用持驹中的{ $piece }。
puzzle-nudge-army = 先合成{ $piece }。
puzzle-nudge-build = 这枚棋子由{ $stones }颗棋石合成。
puzzle-nudge-drop = 看看{ $file }列。
puzzle-nudge-pass = 还有什么值得下的吗？

puzzle-wrong-gives-up = 别急着放弃，看看提示吧。
puzzle-wrong-ends = 这样对局就结束了，你却没有赢。
puzzle-wrong-no-check = 这不是将军。
puzzle-wrong-only-check = 是将军，但不是将杀。
puzzle-wrong-no-mate = 这样无法在规定步数内强制将杀。
puzzle-wrong-slow = 这样也能将杀，但更慢。
puzzle-wrong-mated = 这样你会被将杀。
puzzle-wrong-no-gain = 这样就错过机会了。
puzzle-wrong-small-gain = 还能赚得更多。
puzzle-wrong-point = 另有一点的价值明显更大。
puzzle-wrong-no-capture = 这样没有提掉带圈的棋石。
puzzle-wrong-capture = 这样来不及吃住它们。
puzzle-wrong-save = 这样救不了它们。
puzzle-wrong-no-build = 这样什么都没有合成。
puzzle-wrong-piece-army = 这里不需要{ $piece }。请重新开始。
puzzle-wrong-piece-deny = { $piece }不是对手能合成的最大棋子。
puzzle-wrong-uses-piece = 这样用掉了合成好的棋子。请重新开始，只用散石。
puzzle-wrong-stones = 这样就合成不了{ $lost }了。请重新开始，换别的棋石试试。
puzzle-wrong-as-in-game = 你实战中就是这么下的。
puzzle-wrong-better = 复盘找到了明显更好的下法。

puzzle-backup-attempts = { $count }条解题记录
puzzle-backup-personal = { $count }道来自你对局的谜题
