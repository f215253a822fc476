ladder-title = 天梯
ladder-opponents = 对手
ladder-facts = { $level }级 · { $style } · { $rating }
ladder-play = 挑战{ $name }
ladder-meet = 会一会{ $name }
ladder-beaten = 已战胜
ladder-next = 下一位
ladder-new-pieces = 新棋子，双方都能用
ladder-rated = 只要获胜就能在天梯上晋级。对局还会计分，除非你用了提示、悔棋或现成军队，或让电脑替你下。
ladder-own-rating = 你的等级分约为{ $rating }。
ladder-rules-title = { $preset }（{ $name }的棋子）

ladder-rung-1 = 鹅卵石今早刚从海滩滚来，有棋下就很开心。它总把棋子到处乱放。
    .game = 下的是入门局，用普通的国际象棋棋子。
ladder-rung-2 = 你每落一子，白垩都要来找碴。你送的子它都吃，却很少留意你的威胁。
    .game = 下的是入门局，增加两种棋子。
ladder-rung-3 = 板岩守在自家屋檐下，每种棋子都合成一枚。它会提防你的下一步——多数时候会。
    .game = 下的是入门局，在白垩的棋子之外再加三种。
ladder-rung-4 = 燧石爱用会跳的棋子擦出火花，瞧不上滑行的。它喜欢捉双，自己也常中招。
    .game = 下的是入门局，在板岩的棋子之外再加两种。
ladder-rung-5 = 大理石头戴王冠，容不下第二个王。它直扑你的王，又很少犯大错，你得有个计划。
    .game = 下的是入门局，在燧石的棋子之外再加两种。
ladder-rung-6 = 花岗岩棋子不多，却个个和它一样沉。你的棋子一没保护，转眼就没了。
    .game = 下的是抢选局：9×9，每种棋子双方合计只有一枚，造价也不同。
ladder-rung-7 = 翡翠能扑就绝不滑行，而且出手之前会先算好几步。
    .game = 下的是抢选局，增加两种棋子。
ladder-rung-8 = 钻石没有套路，也不留情面。天梯上没有比它更硬的对手。
    .game = 下的是抢选局，在翡翠的棋子之外再加两种。

rating-provisional = { $rating }?
rating-rated = 本局计分。你的等级分约为{ $rating }。
rating-rises = 你的等级分增加{ $points }分，升至{ $rating }。
rating-falls = 你的等级分减少{ $points }分，降至{ $rating }。
rating-stays = 你的等级分仍为{ $rating }。
rating-played-on = 只有本局第一次的结果计入等级分。
rating-not-chess = goChess的等级分不能与国际象棋的等级分相比。
rating-unrated = 不计分
rating-unrated-hint = 不计分：你用了提示。
rating-unrated-takeback = 不计分：你悔过棋。
rating-unrated-delegation = 不计分：电脑替你下过棋。
rating-unrated-armies = 不计分：你打开了“现成军队”。
rating-unrated-analysis = 不计分：对局结束前做过分析。
rating-unrated-seats = 不计分：中途更换过棋手。
rating-unrated-elsewhere = 不计分：本局有一部分是在别处下的，或是在有等级分之前下的。
rating-unrated-handicap = 不计分：本局是让棋。
rating-unrated-position = 不计分：本局不是从空棋盘开始的。
rating-unrated-rules = 不计分：只有天梯对局，以及对阵经典棋风的入门局或抢选局才计分。

progress-title = 进度
progress-unsaved = 你的战绩仅在本次访问中有效。{ $reason }
progress-kept = 你的进度保存在此浏览器及其备份中，删除对局也不受影响。
progress-game-rating = 对局等级分
progress-rated-games =
    { $count ->
        [0] 你还没有下完过计分对局。
       *[other] 已下{ $count }盘计分对局。
    }
progress-puzzle-rating = 谜题等级分
progress-puzzles-solved =
    { $tried ->
        [0] 你还没有做过谜题。
       *[other] 做过{ $tried }道，一次解出{ $solved }道。
    }
progress-to-puzzles = 去解题
progress-provisional = 等级分稳定后，问号就会消失。
progress-graph = 等级分从{ $first }变为{ $last }，最高达到{ $best }。
progress-results = 人机战绩
progress-tally = { $won }胜{ $drawn }和{ $lost }负
progress-game-won = 战胜{ $name }
progress-game-drawn = 战平{ $name }
progress-game-lost = 负于{ $name }
progress-phases = 各阶段表现
progress-phase-drop = 落子
    .measure = 谁最后的棋石更多
progress-phase-combine = 合成
    .measure = 谁的军队更强
progress-phase-chess = 国际象棋
    .measure = 谁吃掉的子力更多
progress-pieces = 你最拿手的棋子
    .about = 拥有各棋子时，你在对局中的得分率。
progress-piece = { $games }盘，吃子{ $captures }次
